"""What to say of a student's own tests, where they earn points."""

from lifekit.grading.judge.hunting import Hunt
from lifekit.model.assignment import OWN_TESTS
from lifekit.model.result import Finding


def explain_hunt(hunt: Hunt, criterion: str) -> list[Finding]:
    if not hunt.at_large:
        return []
    tally = f"Your tests catch {hunt.caught} of the {len(hunt.caught_by)} hidden bugs."
    if not hunt.right and not hunt.problems:
        tally = "There are no tests of your own."
    finding = Finding(
        id="bugs-at-large",
        criterion=criterion,
        check=OWN_TESTS,
        title="Own tests miss some bugs",
        message=" ".join([tally, *list(hunt.problems.values())[:2]]),
        hint=f"{hunt.at_large[0].hint if hunt.right else ''} Run: make hunt".strip(),
    )
    return [finding]
