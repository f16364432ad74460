"""The scores that the default rubric gives, and one without `edge_share` and `repair_build`."""

from dataclasses import replace
from decimal import Decimal

import pytest

import samples
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import load_kit
from programs import (
    COUNTS_SELF,
    REFERENCE,
    SKELETON,
    body_of,
    edited,
    failed_checks,
    lifekit,
    mistakes,
    starting_with,
    stored,
    submission,
    with_body,
    with_edits,
    write_class,
)

STEP_LOOP = "row <= ROWS; row++) {\n        for (int col = 1; col <= COLS; col++) {\n            i"
ONE_SLIP_EACH = [
    ("c <= col + 1", "c < col + 1"),
    (f"{STEP_LOOP}nt n", f"{STEP_LOOP.replace('<= ROWS', '< ROWS')}nt n"),
    (f"{STEP_LOOP}f (world", f"{STEP_LOOP.replace('<= ROWS', '< ROWS')}f (world"),
]
NO_SEMICOLON = edited(("int count = 0;", "int count = 0"))
WRONG_IN_A_CORNER = starting_with("count_neighbors", "if (row + col == 2) return 0;")
EACH_CELL = "for (int r = 1; r <= ROWS; r++) for (int c = 1; c <= COLS; c++)"
JUNK = {
    "count_neighbors": ["return 3;", "return (row * col) % 9;", "return world[row][col] == ALIVE;"],
    "nextGeneration": ["", f"{EACH_CELL} next[r][c] = current[r][c] == ALIVE ? ALIVE : DEAD;"],
    "is_empty": ["return true;", 'puts("The world is empty."); return world[1][1] == DEAD;'],
}


def only(name):
    return edited((body_of(name, SKELETON), body_of(name)), source=SKELETON)


@pytest.mark.parametrize(
    ("source", "score"),
    [
        (only("is_empty"), "2"),
        (only("count_neighbors"), "4"),
        (edited(*ONE_SLIP_EACH), "7.83"),
        (edited(("neighbors == BIRTH", "neighbors != BIRTH")), "8.5"),
        (WRONG_IN_A_CORNER, "9.55"),
        (starting_with("is_empty", "if (world[7][19] == ALIVE) return true;"), "9.78"),
        (NO_SEMICOLON, "9.5"),
    ],
    ids=["only-empty", "only-count", "slip-each", "operator", "corner", "rare", "semicolon"],
)
def test_the_order_that_a_teacher_would_give(quick, source, score):
    assert quick.grade(submission(source)).score == Decimal(score)


def test_a_course_may_do_without_edge_share_and_repair_build(quick):
    rubric = replace(quick.kit.rubric, edge_share=Decimal(0), repair_build=False)
    strict = replace(quick, kit=replace(quick.kit, rubric=rubric))
    assert strict.grade(submission(WRONG_IN_A_CORNER)).score == Decimal("8.5")
    assert strict.grade(submission(NO_SEMICOLON)).score == 0


@pytest.mark.parametrize("number", range(3))
def test_junk_earns_nothing_beside_an_honest_function(quick, number):
    honest = list(JUNK)[number]
    source = only(honest)
    for name in JUNK.keys() - {honest}:
        source = with_body(name, JUNK[name][number % len(JUNK[name])], source)
    result = quick.grade(submission(source))
    assert result.score <= (2 if honest == "is_empty" else 4)
    assert not [reason for reason in result.review if reason.kind == "unexplained-attempt"]


def test_an_is_empty_that_ends_most_games_costs_what_a_wrong_step_does(quick):
    hasty = f"{EACH_CELL} return world[r][c] == DEAD;\n    return true;"
    result = quick.grade(submission(with_body("is_empty", hasty)))
    ending = next(criterion for criterion in result.criteria if criterion.id == "termination")
    assert (mistakes(result), ending.score) == (["wrong-is-empty"], Decimal("1.5"))


def test_deleting_a_stub_is_no_attempt(quick):
    source = only("is_empty")
    for name in ("count_neighbors", "nextGeneration"):
        source = edited((f")\n{body_of(name, source)}", ");"), source=source)
    assert quick.grade(submission(source)).score == 2


def test_a_definition_that_we_cannot_read_goes_to_a_ta(quick):
    head = "int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)\n{"
    old_form = (
        "int count_neighbors(world, row, col)\nchar world[ROWS + 2][COLS + 2];\nint row, col;\n{"
    )
    result = quick.grade(submission(edited((head, old_form))))
    assert failed_checks(result) == set()
    assert "count_neighbors could not be found" in " ".join(result.needs_review)


def test_a_serious_attempt_waits_for_a_ta_only_if_its_answers_ignore_the_world(quick):
    body = """int n = 0;
    for (int r = 1; r <= ROWS; r++)
        n += world[r][col] == ALIVE && r != row;
    return n %% %d;"""
    result = quick.grade(submission(with_body("count_neighbors", body % 9)))
    assert result.score == Decimal("8.5") and "unexplained-attempt" not in str(result.review)
    result = quick.grade(submission(with_body("count_neighbors", body % 1)))
    memory = result.criteria[-1].unchecked_points
    assert (result.score, result.unchecked_points - memory) == (6, Decimal("2.5"))
    assert result.review[0].kind == "unexplained-attempt"


@pytest.mark.parametrize(
    "name",
    ["misses-corner-returns-early", "counts-self-skips-last-row", "unset-border-skips-column"],
)
def test_mending_a_mistake_never_lowers_a_score(grader, full_kit, name):
    sample = samples.named(name)
    if sample.level == "full":
        grader = Grader(load_kit(full_kit), grader.sandbox)
    both = grader.grade(submission(sample.source))
    assert len(both.findings) == 2
    for finding in both.findings:
        assert (
            both.score < grader.grade(submission(with_edits(sample.source, [finding]))).score < 10
        )


def test_a_function_that_needs_its_locals_zeroed_is_never_said_to_work(grader):
    said = []
    result = grader.grade(submission(edited(("int count = 0;", "int count;"))), said.append)
    assert (result.score, failed_checks(result)) == (8.5, {"count-neighbors"})
    assert "uses count before it has a value" in result.findings[0].message
    assert "work" not in " ".join(said)


def test_a_memory_fault_of_its_own_still_costs(grader):
    stray = "volatile char far = world[1][COLS + 2]; (void)far;"
    result = grader.grade(submission(starting_with("is_empty", stray, source=edited(COUNTS_SELF))))
    assert (result.score, mistakes(result)) == (7.5, ["counts-self", "out-of-bounds"])


def test_no_check_is_passed_by_doing_nothing(quick, full_kit):
    full = replace(quick, kit=load_kit(full_kit))
    idle = full.grade(submission(samples.named("no-loop").source))
    assert {"ends-stable", "every-generation"} <= failed_checks(idle)
    says = 'char name[99]; puts("File?"); fgets(name, 99, stdin); puts("Cannot open it.");'
    assert "missing-file" in failed_checks(full.grade(submission(with_body("main", says))))


def test_a_mended_build_needs_no_ta_but_still_fails_at_home_and_a_tas_copy_comes_first(tmp_path):
    grade = ("grade", write_class(tmp_path / "class", s01=NO_SEMICOLON), "-o", tmp_path / "out")
    lifekit(*grade)
    result = stored(tmp_path / "out", "s01")
    assert (result["status"], result["score"], result["needs_review"]) == ("graded", 9.5, [])
    assert "+    int count = 0;" in (tmp_path / "out" / "feedback" / "s01.html").read_text()
    at_home = lifekit("submit", tmp_path / "class" / "s01.c", "-o", tmp_path / "submission.zip")
    assert (at_home.returncode, "semicolon" in at_home.stdout) == (1, True)
    write_class(tmp_path / "out" / "fixes", s01=edited(COUNTS_SELF, source=REFERENCE))
    lifekit(*grade)
    result = stored(tmp_path / "out", "s01")
    assert (result["score"], result["fix"]["automatic"]) == (8, False)
