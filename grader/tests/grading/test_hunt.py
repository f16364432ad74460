"""The student's own tests: reading them, the bugs that they catch, and what they earn."""

import json
import zipfile
from dataclasses import replace
from decimal import Decimal

import pytest
from click.testing import CliRunner
from msgspec import structs

from lifekit.authoring.catching import model_tests
from lifekit.cli import commands
from lifekit.grading.judge.bugs import hidden_bugs
from lifekit.grading.judge.hunting import hunt_bugs
from lifekit.grading.proof import prove
from lifekit.kit.loading import load_kit
from lifekit.model.life import Life
from lifekit.model.own_tests import read_test
from lifekit.output.terminal.hunt_report import hunt_lines
from lifekit.output.terminal.text import plain_text
from programs import COUNTS_SELF, REFERENCE, SKELETON, edited, lifekit, rewrite, submission

LIFE = Life()
BLINKER = {"blinker.dat": b"...\nXXX\n", "blinker.next": b".X.\n.X.\n.X.\n"}
CORNER = {"corner.dat": b".X#\nXX#\n###\n", "corner.next": b"XX#\nXX#\n###\n"}
WRONG = {"wrong.dat": b"...\nXXX\n", "wrong.next": b".X.\n.X.\n"}


def caught(files, life=LIFE):
    return {bug.id for bug, tests in hunt_bugs(life, files).caught_by.items() if tests}


def write_tests(folder, files):
    (folder / "tests").mkdir()
    for name, content in files.items():
        (folder / "tests" / name).write_bytes(content)


@pytest.mark.parametrize(
    ("drawn", "cells"),
    [
        (b".X\nX", [(1, 2), (2, 1)]),
        (b"\n.X\n", [(2, 2)]),
        (b"X.#\n.X#\n", [(1, 74), (2, 75)]),
        (b"X.\n..\n##\n", [(24, 1)]),
        (b"\xef\xbb\xbf.x# \r\nX.#\r\n###\r\n\r\n", [(24, 75), (25, 74)]),
        (b"", []),
    ],
)
def test_a_drawing_starts_at_the_top_left_or_stands_against_its_walls(drawn, cells):
    world, expected = read_test(LIFE, {"a.dat": drawn, "a.next": drawn}, "a")
    assert LIFE.live_cells(world) == LIFE.live_cells(expected) == cells


@pytest.mark.parametrize(
    ("drawn", "said"),
    [
        (b"..\n.O\n", "tests/a.dat, line 2, column 2: strange character 'O'"),
        (b"# a blinker\nXXX\n", "tests/a.dat, line 1: # is only for the world's edge"),
        (b"XX#\nXX\n", "line 2: other rows end in #"),
        (b"XX#\nX#\n", "line 2: its # is not in line"),
        (b"..\n. X .\n", "line 2: leave out the spaces"),
        (b"X" * 13, "has 13 live cells"),
        (b"." * 76 + b"#", "line 1, column 76"),
        (b"X" * 20_000, "over 16 KB"),
    ],
)
def test_a_malformed_test_is_told_why_and_stops_no_other(drawn, said):
    hunt = hunt_bugs(LIFE, {"a.dat": drawn, "a.next": b"", **BLINKER})
    assert said in hunt.problems["a"]
    assert list(hunt.right) == ["blinker"]


def test_a_wrong_test_catches_nothing_and_is_shown_one_cell():
    assert not caught(WRONG)
    assert "wrong at row 3, column 2." in hunt_bugs(LIFE, WRONG).problems["wrong"]
    assert "needs wrong.next" in hunt_bugs(LIFE, {"wrong.dat": b"X"}).problems["wrong"]
    assert "same # walls" in hunt_bugs(LIFE, CORNER | {"corner.next": b"XX\nXX"}).problems["corner"]


def test_a_test_catches_the_bugs_that_its_world_shows():
    assert caught({"a.dat": b"X", "a.next": b""}) == {"survives-alone", "never-clears"}
    assert {"counts-self", "updates-in-place", "skips-first-row"} <= caught(BLINKER)
    assert {name for name in caught(CORNER) if name.startswith("skips-l")} == {
        "skips-last-row",
        "skips-last-column",
    }
    assert not caught({"a.dat": b"", "a.next": b""})


def test_ten_right_tests_count_and_the_screen_holds_them():
    files = {f"{'long' * 9}{n:02}{name}": text for n in range(14) for name, text in BLINKER.items()}
    hunt = hunt_bugs(LIFE, files | {"a.dat": b"# a", "a.next": b""})
    assert len(hunt.right) == 10
    assert sum("one too many" in problem for problem in hunt.problems.values()) == 4
    rows = "\n".join(plain_text(line, 79) for line in hunt_lines(LIFE, hunt)).split("\n")
    assert len(rows) <= 23
    assert max(map(len, rows)) <= 79


@pytest.mark.parametrize(
    "life",
    [LIFE, Life(15, 30, frozenset({3, 6}), wraps=True), Life(15, 30, frozenset({2}), frozenset())],
)
def test_small_tests_can_catch_every_bug_under_the_kits_rule(life):
    hunt = hunt_bugs(life, model_tests(life))
    assert hunt.caught == len(hidden_bugs(life)) >= 12
    assert not hunt.problems


def test_the_proof_fails_where_no_small_test_shows_a_bug():
    life = Life(15, 30, frozenset({8}), frozenset({8}), wraps=True)
    assert hunt_bugs(life, model_tests(life)).at_large


def test_the_hunt_needs_no_program(tmp_path):
    write_tests(tmp_path, BLINKER | WRONG)
    printed = json.loads(CliRunner().invoke(commands, ["hunt", str(tmp_path), "--json"]).stdout)
    assert [(t["name"], t["valid"]) for t in printed["tests"]] == [
        ("blinker", True),
        ("wrong", False),
    ]
    assert {bug["id"]: bug["caught_by"] for bug in printed["bugs"]}["counts-self"] == ["blinker"]


def test_tests_earn_by_the_bugs_that_they_catch_only_where_the_rubric_says(quick, own_kit):
    def score(grader, source, tests):
        return grader.grade(structs.replace(submission(source), tests=tests)).score

    assert score(quick, SKELETON, BLINKER) == 0
    paid = '[criteria.tests]\ntitle = "Tests"\npoints = 19\nchecks.own-tests = 19\n'
    rubric = own_kit / "rubric" / "rubric.toml"
    rewrite(rubric, "total = 10", "total = 29")
    rubric.write_text(rubric.read_text() + paid)
    paying = replace(quick, kit=load_kit(own_kit))
    prove(paying.kit, paying.sandbox)  # The reference has no tests, and needs none.
    assert score(paying, REFERENCE, model_tests(LIFE)) == 29
    assert score(paying, SKELETON, BLINKER | WRONG) == Decimal(len(caught(BLINKER)))


def test_make_test_tries_the_program_on_them_and_submit_packs_them(tmp_path):
    write_tests(tmp_path, BLINKER | WRONG)
    (tmp_path / "life.c").write_text(edited(COUNTS_SELF))
    notes = json.loads(lifekit("check", "--worlds", ".", "--json", cwd=tmp_path).stdout)["notes"]
    assert notes[0].startswith("Your program passes 0 of your 1 tests. In your test blinker:")
    (tmp_path / "life.c").write_text(SKELETON)
    lifekit("submit", cwd=tmp_path)
    assert zipfile.Path(tmp_path / "submission.zip", "tests/wrong.next").exists()
