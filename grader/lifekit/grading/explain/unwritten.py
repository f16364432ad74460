"""Where students write all, the step of the handout that a student has not come to yet."""

from lifekit.csource.syntax import with_helpers
from lifekit.grading.explain.catalog import named
from lifekit.grading.explain.pointing import point_at_function
from lifekit.grading.judge.shape import has_main_loop
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.grading.score.decided import Outcome
from lifekit.kit.loading import Kit
from lifekit.model.assignment import FILE_CHECKS, REPLAY_CHECKS
from lifekit.model.result import Finding

_STUBS_IN_ORDER = ("load_world", "print_world", "main")


def unwritten_step(
    kit: Kit, diagnosis: Diagnosis, outcomes: dict[str, Outcome]
) -> tuple[Finding | None, list[str]]:
    """One finding, and the failed checks whose many symptoms it takes the place of."""
    if kit.settings.level == "guided":
        return None, []
    program, stubs = diagnosis.written.program, diagnosis.stubs
    failing = [c for c in REPLAY_CHECKS if c in outcomes and outcomes[c].status == "failed"]
    in_use = stubs if "main" in stubs else stubs & with_helpers(program.files, "main", ())
    stub = next((name for name in _STUBS_IN_ORDER if name in in_use), None)
    if stub and "reads-worlds" in failing:
        finding = named("not-written", "reads-worlds", f"{stub} is not written yet.")
        point_at_function(finding, program.files, stub)
        return finding, failing
    later = [check for check in failing if check not in FILE_CHECKS]
    if not later or any(map(diagnosis.is_repaired, later)) or has_main_loop(program):
        return None, []
    hint = (
        "No loop makes the next generation. The dialogue in README.md asks, steps and prints, "
        "again and again. The endings come after that."
    )
    finding = named("not-written", later[0], "The loop is not written yet.", hint)
    finding.title = "The loop is not written yet"
    point_at_function(finding, program.files, "main")
    return finding, later
