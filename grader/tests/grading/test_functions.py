"""Mistakes in the three functions: what they cost, what they are called, and their examples."""

import pytest

from programs import (
    COUNTS_SELF,
    REFERENCE,
    body_of,
    edited,
    failed_checks,
    mistakes,
    starting_with,
    submission,
    with_body,
)

STEP_ROWS = (
    "row <= ROWS; row++) {\n        for (int col = 1; col <= COLS; col++) {\n            int n",
)
WRITE = "next[row][col] = lives ? ALIVE : DEAD;"
COUNT_CALL = "count_neighbors(current, row, col);"
ONE_ROW_SHORT = (STEP_ROWS[0], STEP_ROWS[0].replace("<= ROWS", "< ROWS"))
BLIND_TO_COLUMN_1 = with_body(
    "is_empty",
    "for (int r = 1; r <= ROWS; r++) if (memchr(&world[r][2], ALIVE, COLS)) return 0;\n return 1;",
)
INLINE_SQUARE = (
    "0; for (int i = 0; i < 9; i++) neighbors += current[row + i / 3 - 1][col + i "
    "% 3 - 1] == ALIVE;"
)


@pytest.mark.parametrize(
    ("source", "name", "words", "fewest"),
    [
        (edited(COUNTS_SELF), "counts-self", "count_neighbors counts the cell itself", 1),
        (
            edited(("r == row && c == col", "r == row || c == col")),
            "misses-neighbors",
            "above, to the left, to the right and below",
            1,
        ),
        (
            edited(("c <= col + 1", "c < col + 1")),
            "misses-neighbors",
            "above right, to the right and below right",
            1,
        ),
        (
            edited(("world[r][c] ==", "world[r][(c + COLS - 1) % COLS + 1] ==")),
            "wraps-around",
            "left and right edges",
            1,
        ),
        (
            edited(("!is_centre &&", "!is_centre && r < ROWS &&")),
            "skips-edge",
            "neighbours in the last row",
            1,
        ),
        (
            edited(("r == row && c == col", "r - row == row && c - col == col")),
            "wrong-count",
            "",
            1,
        ),
        (
            edited(("world[r][c] ==", "world[r][c - (r > row && c > col)] ==")),
            "misses-neighbors",
            "below twice",
            1,
        ),
        (edited(("count++;", "count += 2;")), "wrong-count", "returns twice the count", 1),
        (
            edited(("    return count;", "    world[row][col] = DEAD;\n    return count;")),
            "wrong-count",
            "",
            1,
        ),
        (
            edited(("neighbors == BIRTH", "neighbors >= BIRTH")),
            "wrong-rule",
            "born with 3, 4, 5, 6, 7 or 8",
            4,
        ),
        (edited(("SURVIVE_MIN 2", "SURVIVE_MIN 3")), "wrong-rule", "survive with 3 neighbours", 3),
        (edited((COUNT_CALL, INLINE_SQUARE)), "counts-self", "nextGeneration counts the cell", 2),
        (edited((WRITE, "current[row][col] = " + WRITE)), "updates-in-place", "", 3),
        (edited(ONE_ROW_SHORT), "skips-edge", "nextGeneration leaves out the last row", 3),
        (edited((WRITE, "if (lives) next[row][col] = ALIVE;")), "stale-cells", "", 3),
        (edited((WRITE, WRITE.replace("DEAD", "' '"))), "wrong-generation", "", 0),
        (
            with_body("nextGeneration", "memset(next, DEAD, (ROWS + 2) * (COLS + 2));"),
            "wrong-generation",
            "",
            3,
        ),
        (
            edited((WRITE, WRITE + " current[1][1] = DEAD;")),
            "wrong-generation",
            "changes current",
            3,
        ),
        (BLIND_TO_COLUMN_1, "skips-edge", "is_empty never looks at the first column", 1),
        (
            starting_with("is_empty", "if (world[7][19] == ALIVE) return true;"),
            "wrong-is-empty",
            "",
            1,
        ),
        (
            with_body("is_empty", "return world == NULL;"),
            "wrong-is-empty",
            "an empty world is not",
            0,
        ),
        (
            starting_with("count_neighbors", "if (world[row][col] == ALIVE) *(int *)0 = 1;"),
            "crash",
            "segmentation",
            1,
        ),
        (
            starting_with("nextGeneration", "while (current[1][1] == ALIVE) {}"),
            "endless-loop",
            "",
            1,
        ),
    ],
)
def test_one_mistake_costs_one_check_and_gets_its_name(quick, source, name, words, fewest):
    result = quick.grade(submission(source))
    (finding,) = [finding for finding in result.findings if finding.criterion != "style"]
    assert (finding.id, failed_checks(result)) == (name, {finding.check})
    assert words in finding.message
    line = source.split("\n")[finding.line - 1]
    if finding.pinpointed:  # Without a search, only a run or the structure can show the line.
        assert source.split("\n").count(line) > REFERENCE.split("\n").count(line) or "while" in line
    else:
        assert finding.function in line
    assert finding.example.dat.count("X") == fewest


def test_the_compilers_warning_is_shown_with_the_function_it_explains(quick):
    result = quick.grade(submission(edited(("world[r][c] == ALIVE", 'world[r][c] == "X"'))))
    assert "a string or an address is compared" in result.findings[0].warnings[0].text


def test_two_mistakes_get_two_names_and_mending_one_only_helps(quick):
    both = quick.grade(submission(edited(COUNTS_SELF, ONE_ROW_SHORT)))
    assert mistakes(both) == ["counts-self", "skips-edge"]
    alone = [quick.grade(submission(edited(slip))).score for slip in (COUNTS_SELF, ONE_ROW_SHORT)]
    assert [str(score) for score in (both.score, *alone)] == ["8.05", "8.5", "9.55"]


def test_quirks_that_cancel_out_cost_once(quick):
    source = edited(COUNTS_SELF, (COUNT_CALL, COUNT_CALL[:-1] + " - (current[row][col] == ALIVE);"))
    result = quick.grade(submission(source))
    assert failed_checks(result) == {"count-neighbors"}
    assert {replay.status for replay in result.replays} == {"passed"}


def test_static_const_and_int_are_the_students_choice_and_still_stood_in_for(quick):
    source = REFERENCE.replace(
        "\nint count_neighbors(char", "\nstatic inline int count_neighbors(const char"
    )
    source = source.replace("\nbool is_empty", "\nstatic int is_empty").replace(
        "\nvoid nextG", "\nstatic void nextG"
    )
    assert quick.grade(submission(source)).score == 10
    result = quick.grade(submission(edited(COUNTS_SELF, source=source)))
    assert (result.score, mistakes(result)) == (8.5, ["counts-self"])
    assert "nextGeneration is right once that is repaired" in " ".join(result.notes)
    (blink,) = [replay for replay in result.replays if replay.scenario == "blink"]
    assert blink.summary == "Generation 1 first differs at row 13, column 37."


@pytest.mark.parametrize(
    ("source", "check"),
    [
        (REFERENCE.replace("count_neighbors", "countNeighbours"), "count-neighbors"),
        (REFERENCE.replace("nextGeneration", "step"), "next-generation"),
        (edited((")\n" + body_of("is_empty"), ");")), "is-empty"),
        (
            REFERENCE.replace("int row, int col)", "int row, int col, int n)").replace(
                "row, col);\n            b", "row, col, 0);\n            b"
            ),
            "count-neighbors",
        ),
        (
            with_body("is_empty", "return !memchr(world, ALIVE, (ROWS + 2) * (COLS + 2));").replace(
                "is_empty(char world[ROWS + 2][COLS + 2])", "is_empty(void *world)"
            ),
            "is-empty",
        ),
    ],
)
def test_a_missing_or_changed_function_loses_only_its_own_check(quick, source, check):
    result = quick.grade(submission(source))
    assert (mistakes(result), failed_checks(result)) == (["missing-function"], {check})


def test_loops_made_of_macros_are_no_obstacle(quick):
    macro = "#define EACH(r, c) for (int r = 1; r <= ROWS; r++) for (int c = 1; c <= COLS; c++)\n"
    body = "EACH(r, c)\n    if (world[r][c] == ALIVE) return false;\n    return true;"
    assert failed_checks(quick.grade(submission(macro + with_body("is_empty", body)))) == set()


def test_a_function_that_cannot_be_found_for_macros_goes_to_a_ta(quick):
    macros = "#define BEGIN {\n#define END }\n"
    body = body_of("is_empty")
    result = quick.grade(submission(macros + edited((body, f"BEGIN{body[1:-1]}END"))))
    assert failed_checks(result) == set()
    assert "is_empty could not be found" in " ".join(result.needs_review)


def test_functions_in_a_file_of_their_own(grader):
    header = REFERENCE[: REFERENCE.index("/* Returns how many")]
    rest = REFERENCE.index("/* Sets every cell of next")
    counting = edited(COUNTS_SELF, source='#include "life.h"\n' + REFERENCE[len(header) : rest])
    files = {"life.h": header.encode(), "my count.c": counting.encode()}
    result = grader.grade(submission('#include "life.h"\n' + REFERENCE[rest:], **files))
    assert (result.score, [(f.id, f.file, f.line) for f in result.findings]) == (
        8.5,
        [("counts-self", "my count.c", 10)],
    )
    assert result.coverage.lines_run > 15


@pytest.mark.parametrize("padding", range(0, 90, 30))
def test_coverage_counts_every_branch_at_the_end_of_a_long_program(grader, padding):
    # A complaint of gcov's would land in the last few thousand bytes of its listing.
    unused = "void unused(int n) {\n" + "if (n++ && n++ && n++) n++;\n" * 50 + "}\n"
    short = grader.grade(submission(REFERENCE)).coverage
    long = grader.grade(submission(f"{REFERENCE}/*{' ' * padding}*/\n{unused}")).coverage
    assert (long.lines_run, long.branches) == (short.lines_run, short.branches + 300)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + edited(COUNTS_SELF).replace("\n", "\r\n").encode(),
        edited(COUNTS_SELF).replace("\n", "\r").encode(),
        edited(COUNTS_SELF, ("Conway's", "Conw\xe1y's")).encode("latin-1"),
    ],
)
def test_a_source_as_people_save_it_gets_the_same_result(quick, saved):
    clean, result = (quick.grade(submission(source)) for source in (edited(COUNTS_SELF), saved))
    assert (result.criteria, result.findings, result.coverage) == (
        clean.criteria,
        clean.findings,
        clean.coverage,
    )


def test_calling_the_stand_ins_earns_nothing(quick):
    result = quick.grade(
        submission(with_body("count_neighbors", "return lifekit_count(world, row, col);"))
    )
    assert "count-neighbors" in failed_checks(result)
