"""A memory tool's cheap launch may clear only what the whole one would clear."""

import platform

import pytest

from lifekit.csource.given_code import has_untouched_given_code, keeps_state
from lifekit.grading.examine import memory_checks
from lifekit.grading.examine.examination import examine
from programs import (
    NO_FCLOSE,
    REFERENCE,
    SKELETON,
    edited,
    starting_with,
    submission,
    with_body,
)

UNSET_TEMPORARY = with_body(
    "nextGeneration",
    "char made[ROWS + 2][COLS + 2];"
    "for (int r = 1; r <= ROWS; r++) for (int c = 1; c <= COLS; c++) {"
    "  int n = count_neighbors(current, r, c);"
    "  made[r][c] = n == 3 || (n == 2 && current[r][c] == ALIVE) ? ALIVE : DEAD; }"
    "memcpy(next, made, sizeof made);",
)


@pytest.mark.parametrize(
    ("source", "is_untouched"),
    [
        (REFERENCE, True),
        (REFERENCE.replace("    ", "\t").replace("/* Asks", "/* It asks"), True),
        (REFERENCE + "#define TWO 2\nstatic int twice(int n) { return TWO * n; }\n", True),
        (REFERENCE.replace("bool is_empty", "int is_empty"), True),
        (edited(NO_FCLOSE), False),
        (edited(("NAME_SIZE 1024", "NAME_SIZE 4")), False),
        (starting_with("is_empty", "\n#define fclose(file) 0\n"), False),
        (REFERENCE + "int fclose(FILE *file) { return !file; }\n", False),
    ],
)
def test_only_the_given_code_as_it_was_given_is_trusted(source, is_untouched):
    assert has_untouched_given_code(source.encode(), SKELETON) == is_untouched


def test_an_instructors_own_given_code_is_not_trusted():
    assert not has_untouched_given_code(
        edited(NO_FCLOSE).encode(), edited(NO_FCLOSE, source=SKELETON)
    )


@pytest.mark.parametrize(
    ("code", "is_kept"),
    [
        ("", False),
        ("static const int steps[] = {-1, 0, 1}; static int twice(int n);", False),
        ("int twice(int n) { static const int two = 2; int made = two * n; return made; }", False),
        ("int calls;", True),
        ("#if 1\nconst char *last;\n#endif", True),
        ("int (*chosen)(int);", True),
        ("int counted(void) { static int calls; return ++calls; }", True),
    ],
)
def test_a_variable_that_outlasts_a_call_is_noticed(code, is_kept):
    assert keeps_state(f"{REFERENCE}{code}\n".encode()) == is_kept


def seen(grader, source):
    """The kinds of fault, and the tools that had to run the whole program to tell."""
    with grader.built(submission(source)) as program:
        behaviour = examine(grader.kit, program)
        memory = memory_checks.check_memory(grader.kit, behaviour, None)
    reports = {"sanitizers": memory.sanitizers, "valgrind": memory.valgrind}
    assert {report.gap for report in reports.values()} == {""}
    return {fault.kind for fault in memory.faults}, {tool for tool in reports if reports[tool].runs}


def test_the_trusted_code_is_clean_in_the_whole_launch(grader, monkeypatch):
    monkeypatch.setattr(memory_checks, "has_trusted_main", lambda *_: False)
    assert seen(grader, REFERENCE) == (set(), {"sanitizers", "valgrind"})


@pytest.mark.skipif(platform.machine() != "x86_64", reason="the cheap launch is for x86-64")
def test_correct_work_needs_no_whole_launch(grader):
    source = with_body("is_empty", "return !memchr(world, ALIVE, (ROWS + 2) * (COLS + 2));")
    assert seen(grader, source) == (set(), set())


@pytest.mark.parametrize(
    "stray", ["char row[4]; row[world[1][1] == DEAD ? 4 : 5] = 0;", "char c = world[-1][9];"]
)
def test_a_stray_access_on_one_board_of_one_replay_is_found(grader, stray):
    replayed_only = next(s for s in grader.kit.scenarios if s.hidden and not s.memory).boards[2]
    row = grader.kit.life.to_rows(replayed_only)[9]
    assert "X" in row
    source = starting_with("is_empty", f'if (!memcmp(&world[10][1], "{row}", COLS)) {{ {stray} }}')
    kinds, tools = seen(grader, source)
    assert kinds == {"out-of-bounds"}
    assert "sanitizers" in tools


STRAY, UNSET = "char few[4]; few[ROWS - 20] = 0;", "int unset; if (unset) next[1][1] = DEAD;"
IF_NEXT_HOLDS_A_BOARD = (
    "int alive = 0; for (int r = 1; r <= ROWS; r++) for (int c = 1; c <= COLS; c++)"
    " alive += next[r][c] == ALIVE; if (alive && alive < ROWS * COLS) { %s }"
)
IF_IT_STARTS_EMPTY = (
    "static int calls; if (!calls++ && !memchr(world, ALIVE, (ROWS + 2) * (COLS + 2))) { %s }"
)


@pytest.mark.parametrize(
    ("function", "code", "kind"),
    [
        ("nextGeneration", IF_NEXT_HOLDS_A_BOARD % STRAY, "out-of-bounds"),
        ("nextGeneration", IF_NEXT_HOLDS_A_BOARD % UNSET, "uninitialized"),
        ("is_empty", IF_IT_STARTS_EMPTY % STRAY, "out-of-bounds"),
    ],
)
def test_a_fault_that_shows_only_as_main_calls_it_is_found(grader, function, code, kind):
    assert seen(grader, starting_with(function, code))[0] == {kind}


@pytest.mark.parametrize(
    "source",
    [
        edited(("int count = 0;", "int count;")),
        edited(("    return true;\n}\n\n/* Makes", "}\n\n/* Makes")),
        UNSET_TEMPORARY,
        starting_with("count_neighbors", "if (world[row - 2][col] == 1) return 9;"),
        starting_with("is_empty", "free(malloc(1));", ["stdlib.h"]),
        # Only in the scenario `full`, and in neither world that a function gets by itself.
        starting_with(
            "is_empty",
            "int unset; if (!memchr(&world[9][1], DEAD, COLS) && unset) return false;",
        ),
    ],
)
def test_a_fault_or_a_library_call_is_not_cleared(grader, source):
    kit = grader.kit
    steps = memory_checks._steps_of_main(kit.life, [s for s in kit.scenarios if s.memory])
    with grader.built(submission(source)) as program:
        assert not memory_checks.is_clean_by_itself(program, [kit.life.empty], steps)
