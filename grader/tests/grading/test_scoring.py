"""From made-up outcomes to points."""

from decimal import Decimal

import pytest

from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.score.decided import PASSED, Outcome
from lifekit.grading.score.points import score_criteria, total
from lifekit.kit.rubric import Rubric, Section


def section(name, points, checks):
    return Section(name, name, Decimal(points), {c: Decimal(worth) for c, worth in checks.items()})


SECTIONS = (
    section("ending", "3", {"quits": "0.5", "ends-empty": "2.5"}),
    section("style", "1", {"style": "1"}),
    section("memory", "1.25", {"invalid-access": "1", "leaks": "0.5"}),
)
RUBRIC = Rubric(Decimal(4), False, Decimal(0), SECTIONS)
CHECKS = [check for part in SECTIONS for check in part.checks]
FAILED = Outcome("failed", "It crashes.", faults=(MemoryFault("leak", "", None, None, None),))
UNCHECKED = Outcome("not_checked", "A tool is missing.")


def scored(outcomes):
    return score_criteria(RUBRIC, dict.fromkeys(CHECKS, PASSED) | outcomes)


@pytest.mark.parametrize(
    ("outcomes", "scores", "unchecked", "in_all"),
    [
        ({}, "3 1 0", "0 0 0", "4"),
        ({"quits": FAILED}, "2.5 1 0", "0 0 0", "3.5"),
        ({"quits": UNCHECKED}, "2.5 1 0", "0.5 0 0", "3.5"),
        ({"leaks": FAILED}, "3 1 -0.5", "0 0 0", "3.5"),
        ({"leaks": UNCHECKED}, "3 1 0", "0 0 0.5", "4"),
        ({"invalid-access": FAILED, "leaks": FAILED}, "3 1 -1.25", "0 0 0", "2.75"),
        ({"invalid-access": FAILED, "leaks": UNCHECKED}, "3 1 -1", "0 0 0.25", "3"),
        ({"leaks": Outcome("failed", "It does not compile.")}, "3 1 0", "0 0 0", "4"),
        (dict.fromkeys(CHECKS, FAILED), "0 0 -1.25", "0 0 0", "0"),
    ],
)
def test_points_as_they_are_written(outcomes, scores, unchecked, in_all):
    criteria = scored(outcomes)
    assert " ".join(str(criterion.score) for criterion in criteria) == scores
    assert " ".join(str(criterion.unchecked_points) for criterion in criteria) == unchecked
    assert str(total(criteria)) == in_all


@pytest.mark.parametrize(("share", "score"), [("0.5", "0.5"), ("0.331", "0.34"), ("1.5", "1")])
def test_a_share_is_rounded_up_to_a_cent_but_never_past_the_whole(share, score):
    _, style, _ = scored({"style": Outcome("failed", share=Decimal(share))})
    assert str(style.score) == score


def test_each_check_has_its_own_points_and_reason():
    ending, _, memory = scored({"quits": FAILED, "invalid-access": FAILED, "leaks": FAILED})
    checks = [*ending.checks, *memory.checks]
    assert [(c.id, c.status, str(c.score), str(c.max_score), c.reason) for c in checks] == [
        ("quits", "failed", "0", "0.5", "It crashes."),
        ("ends-empty", "passed", "2.5", "2.5", ""),
        ("invalid-access", "failed", "-1", "0", "It crashes."),
        ("leaks", "failed", "-0.25", "0", "It crashes."),
    ]
    assert (memory.min_score, memory.max_score) == (Decimal("-1.25"), 0)
