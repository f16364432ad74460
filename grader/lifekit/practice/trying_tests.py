"""Trying a student's program on their own tests."""

from collections.abc import Mapping

from lifekit.grading.judge.hunting import hunt_bugs
from lifekit.kit.loading import Kit
from lifekit.model.result import Result
from lifekit.model.scenario import Scenario, plan

_PREFIX = "your test "


def own_test_scenarios(kit: Kit, files: Mapping[str, bytes]) -> tuple[list[Scenario], list[str]]:
    """One for each right test, and the names of the others."""
    if not files:
        return [], []
    hunt = hunt_bugs(kit.life, files)
    scenarios = [plan(kit.life, _PREFIX + name, world, 1) for name, world in hunt.right.items()]
    return scenarios, list(hunt.problems)


def own_test_notes(result: Result, scenarios: list[Scenario], untried: list[str]) -> list[str]:
    names = {scenario.name for scenario in scenarios}
    tried = [replay for replay in result.replays if replay.scenario in names]
    failed = [replay for replay in tried if replay.status == "failed"]
    passed = sum(replay.status == "passed" for replay in tried)
    said = [f"Your program passes {passed} of your {len(tried)} tests."] if tried else []
    said += [f"In {replay.scenario}: {replay.summary}" for replay in failed[:1]]
    said += [f"Not tried (make hunt says why): {', '.join(untried[:5])}."] if untried else []
    return [" ".join(said)] if said else []
