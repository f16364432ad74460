"""The faulty line: proven by a repair, narrowed down by a run, or not claimed at all."""

import json

import pytest

import samples
from lifekit.grading.explain.pointing import before_deadline
from lifekit.grading.pipeline import Grader
from lifekit.grading.repair import repairing
from lifekit.grading.repair.search import Searcher
from lifekit.kit.loading import load_kit
from lifekit.output.terminal.findings import finding_lines
from programs import (
    REFERENCE,
    WHOLE,
    edited,
    failed_checks,
    lifekit,
    starting_with,
    submission,
    with_body,
    with_edits,
)

ASSIGNS = ("neighbors == BIRTH", "(neighbors = BIRTH)")
SHORT_COLUMN = ("c <= col + 1", "c < col + 1")


def findings_of(result):
    return [finding for finding in result.findings if not finding.is_style]


def line_of(source, finding):
    return source.split("\n")[finding.line - 1].strip()


@pytest.fixture
def no_repairs(monkeypatch):
    monkeypatch.setattr(Searcher, "search", lambda *_: None)


def test_two_mistakes_in_one_function_get_a_line_and_a_name_each(grader, quick):
    body = """int count = 0;
    for (int r = row - 1; r <= row + 1; r++)
        for (int c = col - 1; c < col + 1; c++)
            if (world[r][c] == ALIVE)
                count++;
    return count;"""
    source = with_body("count_neighbors", body)
    result = grader.grade(submission(source))
    assert {finding.id: line_of(source, finding) for finding in findings_of(result)} == {
        "misses-neighbors": "for (int c = col - 1; c < col + 1; c++)",
        "counts-self": "if (world[r][c] == ALIVE)",
    }
    assert result.score == 8.5
    assert quick.grade(submission(with_edits(source, result.findings))).score == 10
    assert grader.grade(submission(source)) == result


def test_a_faulty_special_case_is_taken_out_and_not_switched_off(grader):
    wraps = "if (c < 1)\n                c = COLS;\n            "
    body = f"""int count = 0;
    for (int k = 0; k < 9; k++) {{
        int r = row + k / 3 - 1, c = col + k % 3 - 1;
        {wraps}count += k != 4 && world[r][c] == ALIVE;
    }}
    return count;"""
    (finding,) = findings_of(grader.grade(submission(with_body("count_neighbors", body))))
    assert [(edit.before.strip(), edit.after) for edit in finding.edits] == [
        ("if (c < 1)", ""),
        ("c = COLS;", ""),
    ]


def test_no_line_is_blamed_for_leading_into_a_faulty_branch(grader):
    body = """int count = 0;
    if (row == 1) {
        for (int c = col - 1; c <= col + 1; c++)
            count += world[2][c] == ALIVE;
        if (world[1][col - 1] == ALIVE)
            count++;
        else if (world[1][col + 1] == ALIVE)
            count++;
        return count;
    }
    for (int k = 0; k < 9; k++)
        count += k != 4 && world[row + k / 3 - 1][col + k % 3 - 1] == ALIVE;
    return count;"""
    source = with_body("count_neighbors", body)
    (finding,) = findings_of(grader.grade(submission(source)))
    assert line_of(source, finding) == "else if (world[1][col + 1] == ALIVE)"


def test_the_student_gets_the_line_and_a_question_but_never_the_edit(grader, tmp_path):
    (tmp_path / "life.c").write_text(edited(ASSIGNS))
    printed = lifekit("check", tmp_path, "--json").stdout
    (finding,) = json.loads(printed)["findings"]
    assert (finding["pinpointed"], finding["edits"]) == (True, [])
    assert finding["excerpt"].endswith("lives = (neighbors = BIRTH);")
    assert finding["hint"] == "= stores a value and == compares two. Which did you mean?"
    assert "neighbors == BIRTH" not in printed


def test_a_kit_can_keep_the_line_from_students_and_staff_still_get_the_diff(grader):
    source = edited(SHORT_COLUMN)
    result = grader.grade(submission(source))
    (shown,) = before_deadline(result, show_lines=False).findings
    assert (shown.pinpointed, shown.excerpt, shown.place) == (False, "", "in count_neighbors")
    assert line_of(source, shown).startswith("int count_neighbors(")
    for_staff = "\n".join(line.text for line in finding_lines(result.findings[0], False))
    assert "+        for (int c = col - 1; c <= col + 1; c++) {" in for_staff


def test_a_faulty_helper_that_printing_shares_costs_once(grader):
    source = edited(
        (
            "/* Returns how many",
            "bool is_alive(char cell)\n{\n    return cell != ALIVE;\n}\n\n/* Returns how many",
        ),
        ("world[r][c] == ALIVE", "is_alive(world[r][c])"),
        ("putchar(world[row][col]);", "putchar(is_alive(world[row][col]) ? ALIVE : DEAD);"),
    )
    result = grader.grade(submission(source))
    assert (result.score, result.needs_review) == (8.5, [])
    assert [line_of(source, finding) for finding in result.findings] == ["return cell != ALIVE;"]


def test_a_correct_program_is_not_searched(grader, monkeypatch):
    monkeypatch.setattr(Searcher, "search", lambda *_: pytest.fail("It searched."))
    assert grader.grade(submission(REFERENCE)).score == 10


def test_an_edit_that_fails_on_unseen_worlds_proves_nothing(grader, monkeypatch):
    monkeypatch.setattr(repairing, "is_right", lambda *_: False)
    (finding,) = grader.grade(submission(edited(SHORT_COLUMN))).findings
    assert (finding.pinpointed, finding.edits, finding.place) == (False, [], "in count_neighbors")


@pytest.mark.parametrize(
    ("name", "line", "says"),
    [
        ("failed-assert", "assert(row < ROWS);", "An assertion failed."),
        ("scanf-reads-newline", 'scanf("%c", &answer);', "This read gets the newline"),
        ("is-empty-never-ends", "while (y <= ROWS) {", "This loop never ends."),
    ],
)
def test_without_a_repair_a_run_still_points_at_the_line(quick, name, line, says):
    source = samples.named(name).source
    (finding,) = findings_of(quick.grade(submission(source)))
    assert (finding.pinpointed, line_of(source, finding), finding.edits) == (True, line, [])
    assert says in finding.message


def test_a_bad_index_is_blamed_on_the_caller_that_passed_it(grader, no_repairs):
    source = starting_with("nextGeneration", "count_neighbors(current, 0, 1);")
    (finding,) = findings_of(grader.grade(submission(source)))
    assert (finding.function, line_of(source, finding)) == (
        "nextGeneration",
        "count_neighbors(current, 0, 1);",
    )


def test_with_no_proof_no_line_is_claimed(quick):
    (finding,) = findings_of(quick.grade(submission(samples.named("sizeof-parameter").source)))[:1]
    assert (finding.pinpointed, finding.place) == (False, "")
    assert "sizeof measures a pointer" in finding.warnings[0].text


SHOWS_START = ('    printf("Generation %d\\n", age);\n    draw(now);\n', "")
NEVER_COPIES = ("memcpy(now, later, sizeof now);", "")
MANGLES_NAME = ("FILE *in", 'strcat(name, "!"); FILE *in')


@pytest.fixture
def whole(grader, full_kit):
    """Grades that program with some changes, and gives each finding's line by its id."""

    def grade(*changes):
        source = edited(*changes, source=WHOLE)
        result = Grader(load_kit(full_kit), grader.sandbox).grade(submission(source))
        assert not result.review
        return result, {f.id: f.pinpointed and line_of(source, f) for f in findings_of(result)}

    return grade


def test_a_mistake_that_is_not_repaired_still_costs_once(whole, no_repairs):
    result, lines = whole(NEVER_COPIES)
    assert (list(lines), result.criteria[1].score) == (["wrong-board"], 2.5)
    assert result.criteria[2].score == result.criteria[2].max_score


def test_a_program_that_can_open_no_file_loses_only_its_reading(whole, no_repairs):
    result, lines = whole(MANGLES_NAME)
    assert list(lines) == ["misreads-file"]
    assert [c.id for c in result.criteria[:3] if c.score < c.max_score] == ["reading"]


def test_a_skipped_start_is_shown_on_a_world_where_the_program_asks(whole, no_repairs):
    result, _ = whole(SHOWS_START)
    (finding,) = findings_of(result)
    assert (finding.id, "X" in finding.example.dat) == ("skips-start", True)


def test_a_short_prompt_is_not_quoted_as_a_row_of_the_board(whole, no_repairs):
    result, _ = whole(("++age", "age"), ("y for more, q to stop: ", "y/q> "))
    assert "| (a board of 25 lines)\n| y/q> «y»" in findings_of(result)[0].dialogue


def test_several_mistakes_get_a_line_each_and_no_edited_copy_is_quoted(whole):
    limit = ("while (!is_empty(now))", "while (age < 8 && !is_empty(now))")
    result, lines = whole(SHOWS_START, ("== NULL) {", "!= NULL) {"), ("++age", "age"), limit)
    assert lines["misreads-file"] == "if (in != NULL) {"
    assert lines["skips-start"].startswith("while (age < 8")
    for hidden in findings_of(result)[1:]:
        assert "hides this one" in hidden.message and not (hidden.dialogue or hidden.example)


def test_an_endless_loop_is_not_repaired_by_moving_it(grader):
    loop = "for (;;) { poll(NULL, 0, 100); }"
    source = "#include <poll.h>\n" + edited(("    play(world);", f"    {loop}\n    play(world);"))
    (finding,) = findings_of(grader.grade(submission(source)))
    assert (finding.id, line_of(source, finding), finding.edits) == ("endless-loop", loop, [])


def test_a_last_generation_is_found_beside_another_mistake(whole):
    limit = ("while (!is_empty(now))", "while (age < 50 && !is_empty(now))")
    _, lines = whole(limit, ('printf("Cannot open it.\\n");', ""))
    assert lines["ends-early"].startswith("while (age < 50")
    assert lines["misses-missing-file"] == "return 1;"


def test_a_sure_mistake_that_mends_one_world_gets_its_line_without_a_repair(whole, monkeypatch):
    monkeypatch.setattr(repairing.Repairer, "_built", lambda *_: None)
    result, lines = whole(("memcmp(now, later, sizeof now) == 0", "now == later"))
    assert lines == {"misses-stable": "if (now == later) {"}
    assert not findings_of(result)[0].edits


def test_of_two_mistakes_the_picture_goes_with_the_one_that_it_shows(grader):
    body = """for (int row = 1; row <= ROWS; row++)
        for (int col = 1; col < COLS; col++) {
            int n = count_neighbors(current, row, col);
            if (n == BIRTH || (current[row][col] == ALIVE && n == SURVIVE_MIN))
                next[row][col] = ALIVE;
        }"""
    source = with_body("nextGeneration", body)
    first, second = findings_of(grader.grade(submission(source)))
    assert (first.id, first.example.cell[1], second.id) == ("skips-edge", 75, "stale-cells")
    assert "col < COLS" in line_of(source, first)


TOTAL = "int total(char *w) { int n = 0; for (int i = 0; i < 27 * 77; i++) n += w[i]; return n; }\n"


@pytest.mark.parametrize(
    ("test", "is_placed"), [("total(*now) == total(*later)", True), ("age == last", False)]
)
def test_a_comparison_of_totals_is_blamed_only_if_the_runs_agree(
    whole, no_repairs, test, is_placed
):
    _, lines = whole(
        ("memcmp(now, later, sizeof now) == 0", test),
        ("int age = 0;", "int age = 0, last = 2;"),
        ("/* Draws", f"{TOTAL}/* Draws"),
    )
    assert lines["ends-early"] == (is_placed and f"if ({test}) {{")


def test_a_crash_after_an_endless_loop_does_not_stand_in_the_way_of_its_repair(whole):
    endless = ("c++) {\n            fscanf", "c += 0) {\n            fscanf")
    _, lines = whole(endless, ("'q') {\n", "'q') {\n            *(int *)0 = 1;\n"))
    assert lines == {
        "endless-loop": "for (int c = 1; c <= COLS; c += 0) {",
        "crash": "*(int *)0 = 1;",
    }


def test_a_message_that_is_there_is_not_said_to_be_missing(whole, no_repairs):
    _, lines = whole(
        ("sizeof now) == 0", "sizeof now) == 0 || !memchr(later, ALIVE, sizeof later)")
    )
    assert lines == {"no-empty-message": False}


@pytest.mark.parametrize("is_repaired", [True, False])
def test_a_border_that_only_its_own_step_fills_in_costs_nothing(whole, is_repaired, monkeypatch):
    if not is_repaired:
        monkeypatch.setattr(repairing.Repairer, "_repair_function", lambda *_: None)
    head = "next[ROWS + 2][COLS + 2])\n{"
    result, _ = whole(
        ("memset(later, DEAD, sizeof later);", ""),
        (head, f"{head} memcpy(next, current, 27 * 77);"),
        ("around == 3", "around >= 3"),
        ('printf("Cannot open it.\\n");', ""),
    )
    assert failed_checks(result) == {"next-generation", "missing-file"}


def test_printing_an_unfilled_array_is_no_message_about_a_missing_file(whole):
    result, _ = whole(
        (
            'printf("%.*s\\n", COLS, &world[r][1]);',
            'fwrite(&world[r][1], 1, COLS, stdout); puts("");',
        ),
        ('printf("Cannot open it.\\n");', 'memset(now, 0, sizeof now); draw(now); puts("Bye");'),
    )
    assert failed_checks(result) == {"missing-file"}
