"""A kit of any release opens whole, and is graded by today's rules."""

import zipfile
from decimal import Decimal

import pytest

from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import load_kit
from programs import (
    COUNTS_SELF,
    ROOT,
    body_of,
    edited,
    failed_checks,
    lifekit,
    rewrite,
    submission,
)


@pytest.fixture(params=sorted(ROOT.glob("grader/tests/formats/format-[12].zip")), ids=["1", "2"])
def old_root(request, tmp_path):
    with zipfile.ZipFile(request.param) as archive:
        archive.extractall(tmp_path)
    return tmp_path / "kit"


def test_it_opens_with_its_policy_and_all_the_advice(old_root, kit):
    old = load_kit(old_root)
    has_policy = "edge_share" in (old_root / "rubric" / "rubric.toml").read_text()
    assert (bool(old.rubric.edge_share), old.rubric.repair_build) == (has_policy, has_policy)
    assert (old.rubric.sections, old.style) == (kit.rubric.sections, kit.style)
    assert not old.life.wraps


def test_it_is_graded_by_todays_rules_whatever_it_switched_off(old_root):
    rubric = old_root / "rubric" / "rubric.toml"
    rubric.write_text(rubric.read_text().replace("_credit = true", "_credit = false"))
    old = load_kit(old_root)
    grader = Grader(old, None, checks_memory=False)
    only_empty = edited(
        (body_of("is_empty", old.skeleton), body_of("is_empty")), source=old.skeleton
    )
    counts_self, counts_down = (
        edited(slip, source=old.reference)
        for slip in (COUNTS_SELF, ('%d\\n", generation', '%d\\n", -generation'))
    )
    assert grader.grade(submission(only_empty)).score == 2
    assert grader.grade(submission(counts_self)).score == Decimal("8.5")
    assert "numbering" in failed_checks(grader.grade(submission(counts_down)))


def test_its_handout_is_brought_up_to_date(old_root):
    ran = lifekit("expected", "--kit", old_root)
    assert "the reference earns full marks" in ran.stdout, ran.stderr
    assert any("really attempt" in page.read_text() for page in old_root.glob("skeleton/*.md"))


@pytest.mark.parametrize(("enabled", "cost"), [("", "0"), ("enabled = true", "0.3")])
def test_a_cost_that_was_not_in_force_does_not_come_alive(own_kit, enabled, cost):
    style = own_kit / "rubric" / "style.toml"
    rewrite(style, "format = 2", "format = 1")
    rewrite(style, "[layout]\nenabled = true", f"[layout]\ncost = 0.3\n{enabled}")
    assert load_kit(own_kit).style.layout.cost == Decimal(cost)
