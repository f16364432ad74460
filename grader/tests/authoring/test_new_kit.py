"""Kits with their own size, rule and edges, and kits that contradict themselves."""

import re
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from lifekit.authoring.agreement import handout_contradictions
from lifekit.authoring.bundles import handout_files
from lifekit.authoring.expected import agreeing_draft
from lifekit.authoring.new_kit import create_kit
from lifekit.authoring.new_worlds import new_worlds
from lifekit.grading.observe.cases import rim, suite_worlds
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import load_draft, load_kit
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life
from lifekit.model.rules import read_rule
from lifekit.model.scenario import plan
from lifekit.practice.own_worlds import own_scenarios
from programs import (
    COUNTS_SELF,
    REFERENCE,
    ROOT,
    edited,
    failed_checks,
    lifekit,
    mistakes,
    rewrite,
    submission,
)

SMALL = Life(15, 30, *read_rule("B36/S23"), wraps=True)
GLIDER = "x = 3, y = 3\nbo$2bo$3o!\n"


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    folder = tmp_path_factory.mktemp("small") / "kit"
    ran = lifekit("init", folder, "--rule", "B36/S23", "--size", "15x30", "--edges", "wrap")
    assert ran.returncode == 0, ran.stderr
    return Grader(load_kit(folder), None, checks_memory=False)


def test_the_committed_files_are_what_the_templates_give(own_kit):
    rewrite(own_kit / "rubric" / "hidden.toml", "0123456789abcdef" * 2, "public-default")
    for path in filter(Path.is_file, own_kit.rglob("*")):
        assert path.read_bytes() == (ROOT / path.relative_to(own_kit)).read_bytes(), path


def test_each_statement_of_the_handout_is_held_against_the_settings(own_kit):
    other = Life(15, 30, *read_rule("B36/S2"), wraps=True)
    assert sum(" says " in line for line in handout_contradictions(own_kit, other)) == 8


def test_a_new_kit_is_true_throughout(small):
    assert small.kit.life == SMALL
    ran = lifekit("expected", "--check", "--kit", small.kit.root)
    assert "the reference earns full marks" in ran.stdout, ran.stderr
    handout = (small.kit.root / "skeleton" / "README.md").read_text()
    assert "with 3 or 6 live neighbours is born" in handout
    assert not re.search(r"(?<![.\d])[27]5\b|exactly 3|do not join|Conway", handout)


@pytest.mark.parametrize(
    ("slip", "name", "words"),
    [
        (("[real_row][real_col]", "[r][real_col]"), "does-not-wrap", "not join the top and bottom"),
        (("[real_row][real_col]", "[real_row][c]"), "does-not-wrap", "not join the left and"),
        (("(r - 1 + ROWS) % ROWS + 1", "r % ROWS"), "does-not-wrap", "not fully join the top"),
        ((" || neighbors == BIRTH_B", ""), "wrong-rule", "where the rule says 3 or 6"),
        (("next[row][col] =", "current[row][col] = next[row][col] ="), "updates-in-place", ""),
        (COUNTS_SELF, "counts-self", ""),
    ],
)
def test_a_mistake_on_a_wrapping_world_is_named_and_costs_once(small, slip, name, words):
    result = small.grade(submission(edited(slip, source=small.kit.reference)))
    assert (mistakes(result), len(failed_checks(result))) == ([name], 1)
    assert words in result.findings[0].message


@pytest.mark.parametrize(
    "slip",
    [("[real_row][real_col]", "[r][c]"), ("[real_row][real_col]", "[real_row][c]")],
)
def test_what_the_kit_changed_is_never_a_small_part(small, slip):
    source = edited(slip, source=small.kit.reference)
    (count,) = (c for c in small.grade(submission(source)).checks if c.id == "count-neighbors")
    assert count.score == 0


def test_who_solves_the_usual_assignment_is_shown(small):
    slips = ("[real_row][real_col]", "[r][c]"), (" || neighbors == BIRTH_B", "")
    usual = small.grade(submission(edited(*slips, source=small.kit.reference)))
    assert mistakes(usual) == ["does-not-wrap", "wrong-rule", "usual-assignment"]
    assert "usual-assignment" in mistakes(small.grade(submission(REFERENCE)))


def test_a_program_of_another_size_is_told_so(small):
    result = small.grade(submission(REFERENCE))
    assert "missing-function" not in mistakes(result)
    assert "ROWS is 25 (life.c:13) and COLS is 75 (life.c:14)" in result.findings[0].message


@pytest.mark.parametrize(
    ("slip", "lost"),
    [(("generation++", "generation--"), {"numbering"}), (("Generation %d", "Step -%d-"), set())],
)
def test_a_minus_sign_is_read_but_a_dash_is_not(small, slip, lost):
    assert failed_checks(small.grade(submission(edited(slip, source=small.kit.reference)))) == lost


def test_suites_meet_every_count_on_joined_edges():
    seen = [(world, SMALL.counts(world)) for world in suite_worlds(SMALL)]
    for at in map(SMALL.at, rim(SMALL)):
        assert len({(world[at], counts[at]) for world, counts in seen}) == 18


@pytest.mark.parametrize("wraps", [False, True])
@pytest.mark.parametrize("rule", ["B3/S23", "B3678/S34678", "B36/S125", "B3/S0234"])
def test_worlds_probe_the_kits_own_edges_and_endings(rule, wraps):
    life = Life(16, 31, *read_rule(rule), wraps)
    made = {new.name: plan(life, "", new.world, new.steps) for new in new_worlds(life) if new.world}
    endings = [made[name].ending for name in ("life2", "life3", "life4", "still")]
    assert endings == ["quit", "empty", "stable", "stable"]
    for name, corner in (("first", (1, 1)), ("last", (16, 31))):
        for axis, line in enumerate(("row", "column")):
            probe = made.get(name) or made[f"{name}-{line}"]
            assert {cell[axis] for cell in life.differences(*probe.boards[:2])} == {corner[axis]}


@pytest.mark.parametrize(
    ("rule", "reason"),
    [
        ("B2/S", "ends on an unchanged world"),
        ("B3/S012345678", "no world was found that dies out"),
        ("B03/S23", "an empty world comes to life"),
        ("B/S23", "no cell is ever born"),
    ],
)
def test_a_rule_without_an_ending_is_refused_before_anything_is_written(rule, reason, tmp_path):
    with pytest.raises(LifekitError, match=reason):
        create_kit(tmp_path / "kit", "guided", Life(15, 30, *read_rule(rule)))
    assert not (tmp_path / "kit").exists()


@pytest.mark.parametrize(
    ("old", "new", "causes"),
    [
        ("rows = 25", "rows = 20", ["life.c, line 13 defines ROWS as 25", "has rows = 20"]),
        ("birth = [3]", "birth = [3, 6]", ["rule says 3 or 6", 'says "a dead cell with']),
        ('edges = "dead"', 'edges = "wrap"', ["count_neighbors does not join", "do not join up"]),
    ],
)
def test_settings_changed_by_hand_are_held_against_code_and_handout(own_kit, old, new, causes):
    rewrite(own_kit / "rubric" / "kit.toml", old, new)
    with pytest.raises(LifekitError) as refusal:
        agreeing_draft(own_kit, None)
    assert [cause for cause in causes if cause not in str(refusal.value)] == []


def test_an_instructors_own_wording_stands_unless_it_is_false(own_kit):
    readme = own_kit / "skeleton" / "README.md"
    rewrite(readme, "with 2 or 3 live", "with 2 to 3\n  live")
    rewrite(readme, "## For fun", "Draw 3 rows first, on a grid of squared rows.\n\n## For fun")
    assert handout_contradictions(own_kit, Life()) == []
    rewrite(readme, "..X.................XX", "..X.................X.")
    (contradiction,) = handout_contradictions(own_kit, Life())
    assert "the picture is not part of data/life0.dat" in contradiction


def test_a_pattern_is_a_world_for_instructors_and_students(own_kit, tmp_path):
    (own_kit / "data" / "ship.rle").write_text(GLIDER)
    kit = load_draft(own_kit)
    ship = next(scenario for scenario in kit.public if scenario.name == "ship")
    assert (ship.file, kit.life.live_cells(ship.boards[0])[0]) == ("ship.dat", (12, 38))
    files = handout_files(replace(kit, scenarios=()))
    assert files["life/data/ship.dat"] == ship.content
    assert "life/.checker/kit/data/ship.rle" in files

    data = shutil.copytree(own_kit / "data", tmp_path / "data")
    (data / "ship.dat").write_bytes(ship.content)
    (data / "mine.cells").write_text("OOO\n")
    (data / "huge.rle").write_text("76o!")
    own, (complaint,) = own_scenarios(kit, data)
    assert [scenario.name for scenario in own] == ["your world mine.cells"]
    assert "huge.rle is too large" in complaint
