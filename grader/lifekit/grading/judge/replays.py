"""From the runs of all scenarios to an outcome for each check that is judged by replay."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lifekit.grading.judge.endings import judge_endings, judge_missing_file
from lifekit.grading.judge.faults import Fault, Verdict
from lifekit.grading.judge.generations import judge_generations
from lifekit.model.assignment import REPLAY_CHECKS, RIGHT_STEPS
from lifekit.model.life import Life, population
from lifekit.model.run import MISHAPS, Run
from lifekit.model.scenario import Scenario
from lifekit.model.transcript import write_transcript
from lifekit.model.visible import printable
from lifekit.screen.presentation import Presentation, gist, learn_presentation
from lifekit.screen.printout import Printout, read_printout

Failure = tuple[Verdict, Fault]
"""A fault, and the replay in which it was seen."""
_ON_ANY_BOARDS = ("no-empty-message", *MISHAPS)


@dataclass(frozen=True)
class JudgedReplays:
    """All scenarios, with one choice of stand-ins."""

    presentation: Presentation
    verdicts: list[Verdict]
    failures: dict[str, list[Failure]]
    """The faults in the work of each check."""
    shown: set[str]
    unreadable: set[str]
    is_complete: bool

    def passes(self, check: str) -> bool:
        is_certain = self.is_complete and check not in self.unreadable
        return is_certain and check in self.shown and not self.failures[check]

    @property
    def faultless(self) -> set[str]:
        """The names of the scenarios that it plays rightly."""
        return {v.scenario.name for v in self.verdicts if v.shown and not v.faults}

    def plainest(self, check: str) -> Failure:
        """The one of the check's failures that is the easiest to follow."""
        return min(self.failures[check], key=_difficulty)


def _difficulty(failure: Failure) -> tuple[bool, bool, bool, int]:
    verdict, fault = failure
    cells = population(verdict.scenario.boards[0]) if verdict.scenario.boards else 0
    shows_no_life = fault.actual is not None and not population(fault.actual)
    return fault.is_doubtful, verdict.scenario.hidden, not cells or shows_no_life, cells


def judge_replay(presentation: Presentation, scenario: Scenario, run: Run) -> Verdict:
    verdict = Verdict(scenario, read_printout(presentation, run))
    if run.end == "not-run":
        return verdict
    if scenario.content is None:
        judge_missing_file(presentation.life, verdict)
    else:
        judge_generations(presentation, verdict)
        judge_endings(presentation, verdict)
    return verdict


def judge_replays(
    life: Life, scenarios: Sequence[Scenario], runs: Sequence[Run], exact: bool = False
) -> JudgedReplays:
    """The first scenario must be the "four corners" scenario."""
    presentation = learn_presentation(life, scenarios[0], runs[0])
    pairs = [(s, run) for s, run in zip(scenarios, runs, strict=True) if s.graded]
    verdicts = [judge_replay(presentation, scenario, run) for scenario, run in pairs]
    _judge_asking(verdicts[0])
    if presentation.is_lopsided:
        what = "shows a row or a column too many: the border, but on one side only"
        verdicts[0].faults.append(Fault("every-generation", "wrong-board", what))
    _expose_false_foresight(verdicts)
    if exact and not any(verdict.faults for verdict in verdicts):
        _demand_exact_text(verdicts)
    failures: dict[str, list[Failure]] = {check: [] for check in REPLAY_CHECKS}
    for verdict in verdicts:
        for fault in verdict.faults:
            failures[fault.check].append((verdict, fault))
    shown: set[str] = {check for verdict in verdicts for check in verdict.shown}
    replays = JudgedReplays(
        presentation,
        verdicts,
        failures,
        shown,
        {check for verdict in verdicts for check in verdict.unreadable},
        all(run.end != "not-run" for _, run in pairs),
    )
    _drop_echoes(replays)
    return replays


def _expose_false_foresight(verdicts: list[Verdict]) -> None:
    """Ending a board early is a habit if it is always done, and a blind spot if only sometimes."""
    if not any(verdict.fault_of("one-step") for verdict in verdicts):
        asked = {ending for verdict in verdicts for ending in verdict.asked_ahead}
        for verdict in verdicts:
            verdict.faults += [f for ending, f in verdict.ended_ahead.items() if ending in asked]


def _judge_asking(corners: Verdict) -> None:
    printout = corners.printout
    if name := printout.run.dialogue.fixed_name:
        what = f"always opens {printable(name[:60], ' ')}, and not a file that the user names"
        corners.faults.append(Fault("asks-for-file", "fixed-file-name", what))
    elif printout.run.keys:
        corners.shown.add("asks-for-file")
    if unasked := _unasked(printout):
        corners.faults.append(Fault("one-step", "no-prompt", f"prints no question {unasked}"))
    elif _asks_twice(printout) and not corners.fault_of("one-step"):
        what = "asks twice where one line is typed"
        corners.faults.append(Fault("one-step", "skips-prompt", what, 1))


def _asks_twice(corners: Printout) -> bool:
    """It has taken the end of a line for an answer, and passed over that."""
    *earlier, last = [gist(line, "") for turn in corners.turns[2:3] for line in turn.after] or [""]
    half = last[: len(last) // 2]
    is_repeated = last == half * 2 or any(line.startswith(last) for line in earlier)
    return (
        is_repeated and len(re.findall(r"[A-Za-z]", half)) > 3 and corners.run.end != "output-flood"
    )


def _unasked(corners: Printout) -> str:
    """Wording is free, so only plain silence counts as not asking."""
    if len(corners.turns) < 3 or not corners.boards:
        return ""
    if not corners.turns[0].after and not corners.run.dialogue.fixed_name:
        return "before it waits for the file's name"
    said = "\n".join(line for turn in corners.turns[:3] for line in (*turn.before, *turn.after))
    keys = {corners.run.dialogue.go_on.lower(), corners.run.dialogue.quit.lower()}
    hints = "?" in said or keys & set(re.findall(r"\w+", said.lower()))
    return (
        "" if corners.turns[1].after or hints else "between generation 0 and its wait for an answer"
    )


def _demand_exact_text(verdicts: list[Verdict]) -> None:
    for verdict in verdicts:
        if verdict.scenario.transcript not in (None, write_transcript(verdict.printout.run)):
            what = "does not print exactly the text in expected/, as this course demands"
            verdict.faults.append(Fault("every-generation", "wrong-transcript", what))


def _drop_echoes(replays: JudgedReplays) -> None:
    """A fault that is only another one, seen again in another replay, is no evidence of its own."""
    failures = replays.failures

    def excuse(check: str, is_echo: Callable[[Fault], bool]) -> None:
        remaining = [(verdict, fault) for verdict, fault in failures[check] if not is_echo(fault)]
        if len(remaining) < len(failures[check]):
            failures[check] = remaining
            replays.shown.add(check)

    # The same world, misread in the same way whatever its line ends.
    misread = {(f.expected, f.actual) for _, f in failures["reads-worlds"] if f.actual}
    excuse("line-endings", lambda fault: (fault.expected, fault.actual) in misread)

    if failures[RIGHT_STEPS]:  # A wrong step can look like two right ones.
        excuse("one-step", lambda fault: fault.is_doubtful)
        # Where the boards go wrong, it is not known what the program takes for its world.
        spoilt = [other for verdict, _ in failures[RIGHT_STEPS] for other in verdict.faults]
        for check in ("ends-empty", "ends-stable", "keeps-going"):
            if check in replays.shown and any(map(_is_stuck, spoilt)):
                excuse(check, lambda fault: fault.id not in _ON_ANY_BOARDS)
            excuse(
                check,
                lambda fault: fault.id not in _ON_ANY_BOARDS and any(fault is f for f in spoilt),
            )

    names = {fault.id for charged in failures.values() for _, fault in charged}
    if "ends-early" in names:
        excuse("ends-empty", lambda fault: fault.is_doubtful and fault.id == "no-empty-message")
    if "skips-prompt" in names:
        for check in ({"quits"} & replays.shown) | {"ends-empty", "ends-stable"}:
            excuse(check, lambda fault: fault.is_doubtful and fault.id != "no-empty-message")

    # A crash on the way out strikes every ending alike.
    endings = ("quits", "ends-empty", "ends-stable")
    crashing = [check for check in endings if any(f.id == "crash" for _, f in failures[check])]
    for check in crashing[1:]:
        excuse(check, lambda fault: fault.id == "crash")


def _is_stuck(fault: Fault) -> bool:
    """It steps from the first world again and again, and so tests that one for the endings."""
    return fault.generation == 2 and fault.before is not None and fault.actual == fault.before


def says_the_same_of_any_file(replays: JudgedReplays) -> bool:
    def reply(verdict: Verdict) -> list[str]:
        turns = verdict.printout.turns[1:2]
        return [gist(line, verdict.scenario.file) for turn in turns for line in turn.after]

    corners = replays.verdicts[0]
    missing = [reply(verdict) for verdict in replays.verdicts if verdict.scenario.content is None]
    return not corners.printout.boards and reply(corners) in missing
