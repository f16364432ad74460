"""Whole programs: how they read, wait and end."""

from dataclasses import replace

import pytest

from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import load_kit
from programs import (
    REFERENCE,
    ROOT,
    edited,
    failed_checks,
    mistakes,
    starting_with,
    submission,
    with_body,
)

HEADERS = "".join(
    f"#include <{name}.h>\n" for name in ("stdlib", "unistd", "time", "stdio", "stdio_ext")
)
ASK = 'printf("More? "); char line[99] = "";'
EMPTY_MESSAGE = 'printf("The world is empty.\\n");'
STABLE = "same_world(current, next)"
STEP = "nextGeneration(current, next);"


@pytest.fixture(scope="module")
def full(quick, full_kit):
    return Grader(load_kit(full_kit), quick.sandbox, checks_memory=False)


def asking(code):
    return HEADERS + with_body("user_continues", ASK + code)


@pytest.mark.parametrize(
    "source",
    [
        asking("scanf(\" %c\", line); return *line != 'q';"),
        asking("scanf(\"%s\", line); __fpurge(stdin); return *line != 'q';"),
        asking("read(fileno(stdin), line, sizeof line); return *line != 'q';"),
        asking("for (char *c = line; read(0, c, 1) && *c != '\\n'; c++) {} return *line != 'q';"),
        asking(
            'FILE *tty = fopen("/dev/tty", "r"); fgets(line, 9, tty); fclose(tty); return '
            "*line != 'q';"
        ),
        asking("do *line = getchar(); while (*line != 'y' && *line != 'q'); return *line == 'y';"),
        HEADERS
        + starting_with("main", "setbuf(stdin, NULL); setvbuf(stdout, NULL, _IOFBF, 1 << 16);"),
        HEADERS
        + starting_with(
            "print_world", 'system("clear"); system("pause"); sleep(9); usleep(900000);'
        ),
        HEADERS
        + starting_with(
            "print_world", "for (clock_t t = clock(); clock() < t + 9 * CLOCKS_PER_SEC;) {}"
        ),
        edited(
            (
                "    play(world);",
                '    play(world);\n    puts("Press Enter to close.");\n    getchar();',
            )
        ),
        edited((STABLE + ";", STABLE + ";\n        if (!changed) break;")),
        edited(("    return 0;\n}", "    return 7;\n}")),
        edited(("    play(world);", "    print_world(world, 0);\n    play(world);")),
        edited(
            (
                "!user_continues()) {",
                "!user_continues()) {\n            print_world(current, generation);",
            )
        ),
        starting_with("count_neighbors", 'if (row == 1 && col < 9) printf("debug %d\\n", col);'),
        "void wait(void) {}\nint open, pipe, fork;\nint sleep(void) { return 0; }\n" + REFERENCE,
    ],
)
def test_a_correct_program_loses_nothing(full, source):
    result = full.grade(submission(source))
    assert (result.status, failed_checks(result), result.unchecked_points) == ("graded", set(), 1)


@pytest.mark.parametrize(
    ("source", "name", "checks"),
    [
        (
            edited(("int row = 1;\n    int col = 1;", "int row = 0;\n    int col = 1;")),
            "misreads-file",
            {"reads-worlds", "line-endings"},  # On most worlds, so it costs what a wrong step does.
        ),
        (edited(("isprint(ch)", "true")), "misreads-file", {"line-endings"}),
        (
            edited(('printf("Cannot open %s.\\n", name);', "")),
            "misses-missing-file",
            {"missing-file"},
        ),
        (
            edited(("putchar(world[row][col]);", "putchar(world[row - 1][col]);")),
            "wrong-board",
            {"every-generation", "numbering"},
        ),
        (
            edited(
                ("copy_world(next, current);", "if (generation != 8) copy_world(next, current);")
            ),
            "wrong-board",
            {"every-generation"},
        ),
        (
            edited(
                (
                    "    play(world);",
                    (
                        "    char next[ROWS + 2][COLS + 2];\n    clear_world(next);\n    "
                        "nextGeneration(world, next);\n    play(next);"
                    ),
                )
            ),
            "skips-start",
            {"every-generation"},
        ),
        (edited(('%d\\n", generation', '%d\\n", generation % 10')), "numbering", {"numbering"}),
        (
            edited(
                (
                    "col <= COLS; col++) {\n            putchar",
                    "col <= COLS + 1; col++) {\n            putchar",
                )
            ),
            "wrong-board",
            {"every-generation"},
        ),
        (
            edited(("generation);\n    for (int row = 1", "generation);\n    for (int row = 0")),
            "wrong-board",
            {"every-generation"},
        ),
        (edited(("answer != 'q' && answer != 'Q' && ", "")), "ignores-quit", {"quits"}),
        (
            edited(("&& !is_empty(current)", "&& !(generation && is_empty(current))")),
            "misses-empty",
            {"ends-empty"},
        ),
        (edited((EMPTY_MESSAGE, "")), "no-empty-message", {"ends-empty"}),
        (edited((STABLE, "0")), "misses-stable", {"ends-stable"}),
        (edited((STABLE, STABLE + " && generation != 8")), "ends-early", {"keeps-going"}),
        (
            edited((STABLE, "!memcmp(current, next, ROWS * COLS)")),
            "ends-early",
            {"keeps-going"},
        ),
        (asking("return getchar() != 'q';"), "skips-prompt", {"one-step"}),
        (asking("scanf(\"%c\\n\", line); return *line != 'q';"), "skips-prompt", {"one-step"}),
        (
            edited((STEP, STEP + " copy_world(next, current); " + STEP)),
            "skips-prompt",
            {"one-step"},
        ),
        (asking("return true;"), "skips-prompt", {"one-step", "quits"}),
        (
            edited(('printf("Next generation? (y = yes, q = quit) ");', "")),
            "no-prompt",
            {"one-step"},
        ),
        (edited(("    play(world);", "    play(world);\n    *(int *)0 = 1;")), "crash", {"quits"}),
        (edited((EMPTY_MESSAGE, "for (;;) " + EMPTY_MESSAGE)), "output-flood", {"ends-empty"}),
    ],
)
def test_a_mistake_is_named_and_charged_where_it_belongs(full, source, name, checks):
    result = full.grade(submission(source))
    assert (mistakes(result), failed_checks(result), result.unchecked_points) == ([name], checks, 1)


def test_a_shifted_world_is_called_that(full):
    result = full.grade(
        submission(edited(("world[row][col] = ALIVE", "world[row][col - 1] = ALIVE")))
    )
    assert "one place too far to the left" in result.findings[0].hint


def test_a_crash_in_reading_leaves_the_functions_their_points(full):
    result = full.grade(submission(starting_with("read_cells", "*(int *)0 = 1;")))
    assert {criterion.id: criterion.score for criterion in result.criteria} == {
        "reading": 0.5, "generation": 3, "termination": 0.75, "style": 1, "memory": 0
    }  # fmt: skip
    assert mistakes(result) == ["crash"]
    assert "Incomplete: one fault hides other checks." in result.needs_review


@pytest.mark.parametrize("dead", ["DEAD", "' '"])
def test_a_reader_that_loads_nothing_is_a_misreader_in_any_layout(full, dead):
    source = edited(
        ("world[row][col] = ALIVE", "world[row][col] = DEAD"),
        ("putchar(world[row][col]);", f"putchar(world[row][col] == ALIVE ? ALIVE : {dead});"),
        ("putchar('\\n');", 'puts("|");'),
    )
    result = full.grade(submission(source))
    assert (mistakes(result), failed_checks(result) - {"line-endings"}) == (
        ["misreads-file"],
        {"reads-worlds"},
    )


def test_unreadable_output_goes_to_a_ta(full):
    source = edited(
        (
            "putchar(world[row][col]);",
            'putchar(world[row][col] == ALIVE ? "Xo*"[col % 3] : ".,\'"[col % 3]);',
        )
    )
    result = full.grade(submission(source))
    assert failed_checks(result) == set()
    assert any(reason.startswith("Output not understood") for reason in result.needs_review)
    assert any(".,'.,'" in replay.diff for replay in result.replays)


def test_printing_the_expected_text_fails_on_hidden_worlds_and_reveals_none(full):
    """This program is right on every public world, which it knows by its number of live cells."""
    known = {scenario.boards[0].count(b"X") for scenario in full.kit.public if scenario.boards}
    is_known = " || ".join(f"alive == {count}" for count in known)
    counting = (
        "int alive = 0; for (size_t i = 0; i < sizeof world; i++) alive += ((char "
        "*)world)[i] == ALIVE;"
    )
    source = edited(
        ("    play(world);", f"{counting} if (!({is_known})) clear_world(world); play(world);")
    )
    result = full.grade(submission(source))
    assert "reads-worlds" in failed_checks(result)
    assert {replay.hidden for replay in result.replays if replay.status == "failed"} == {True}
    assert all(f.example is None or f.example.dat.count("X") <= 12 for f in result.findings)


def test_a_small_hidden_world_is_not_shown_whole(quick):
    hidden = [scenario for scenario in quick.kit.scenarios if scenario.hidden]
    world = min((scenario.boards[0] for scenario in hidden), key=lambda board: board.count(b"X"))
    cells = " && ".join(f"world[{r}][{c}] == ALIVE" for r, c in quick.kit.life.live_cells(world))
    alone = f"{cells} && !memchr(world[1], ALIVE, COLS)"
    result = quick.grade(submission(starting_with("print_world", f"if ({alone}) return;")))
    assert failed_checks(result)
    assert [finding.example for finding in result.findings if finding.example] == []


def test_exact_transcripts_on_demand(quick):
    strict = replace(
        quick, kit=replace(quick.kit, rubric=replace(quick.kit.rubric, exact_transcript=True))
    )
    assert strict.grade(submission(REFERENCE)).score == 10
    assert mistakes(strict.grade(submission(edited(("File name", "File"))))) == ["wrong-transcript"]


def test_full_skeleton_is_not_attempted(full, full_kit):
    skeleton = (full_kit / "skeleton" / "life.c").read_text()
    assert full.grade(submission(skeleton)).status == "not_attempted"
    assert "fgetc" not in skeleton
    assert skeleton != (ROOT / "skeleton" / "life.c").read_text()
