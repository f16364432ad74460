"""Learning any program's keys and functions, at the open level and at the others."""

from dataclasses import replace
from decimal import Decimal

import msgspec
import pytest

from lifekit.authoring.new_kit import create_kit
from lifekit.grading.learn import trying
from lifekit.grading.observe.cases import packed_worlds
from lifekit.kit.loading import load_kit
from lifekit.model.dialogue import Dialogue, read_keys
from lifekit.model.errors import LifekitError
from lifekit.model.life import ALIVE, Life
from programs import (
    COUNTS_SELF,
    REFERENCE,
    WHOLE,
    edited,
    failed_checks,
    lifekit,
    mistakes,
    starting_with,
    stored,
    submission,
    with_body,
    write_class,
)

LINE = 'char s[99] = ""; if (!fgets(s, sizeof s, stdin)) return 0;'
OPENS = 'fopen(name, "r")'
AGAIN = """    play(world);
    printf("Another file? (y/n) "); char s[9]; if (fgets(s, 9, stdin) && *s == 'y') main();"""
RENAMED = (
    REFERENCE.replace("count_neighbors", "tally")
    .replace("nextGeneration", "advance")
    .replace("is_empty", "bare")
)


@pytest.fixture(scope="module")
def anyhow(quick, open_kit):
    return replace(quick, kit=load_kit(open_kit))


def asking(prompt, goes_on, source=REFERENCE):
    return with_body("user_continues", f'printf("{prompt}"); {LINE} return {goes_on};', source)


def behind_a_menu(menu, key):
    ask = f'for (char s[99] = ""; *s != \'{key}\';) {{ puts("{menu}"); fgets(s, 99, stdin); }}'
    return starting_with("main", ask)


def renaming(pattern):
    """It opens what the format makes of the name that is typed."""
    opened = f'(sprintf(path, "{pattern}", name), fopen(path, "r"))'
    return "static char path[2000];\n" + edited((OPENS, opened))


def opening_by(call):
    source = asking("More? (y/n) ", "*s != 'n'", edited((OPENS, call)))
    return "#include <fcntl.h>\n#include <unistd.h>\n" + source


INLINE_EMPTY = RENAMED.replace("bare(current)", "!memchr(current, ALIVE, sizeof next)")
SAYS_Y_OR_N = (
    "#include <string.h>\nchar check(void *w) { return memchr(w, 'X', 27 * 77) ? 'n' : 'y'; }\n"
)
PASSWORD = edited(("answer != 'q' && answer != 'Q' && answer != EOF", "answer == 'z' + 4"))


@pytest.mark.parametrize(
    ("source", "keys"),
    [
        (asking("Enter to step, x to leave: ", "*s != 'x'"), "FILE,Enter,x"),
        (asking("1.Next\\n2.Exit\\nChoice:", "*s == '1'"), "FILE,1,2"),
        (asking("Quit? (Y/N) ", "*s == 'N'"), "FILE,N,Y"),
        (asking("Continue? (s = yes, n = no) ", "*s != 'n'"), "FILE,s,n"),
        (asking("Continue? 0 for yes, 1 for no: ", "*s == '0'"), "FILE,0,1"),
        (asking("> ", 'strcmp(s, "halt\\n")'), "FILE,y,halt"),
        (asking("[a]dvance or [h]alt? ", "*s == 'a'"), "FILE,a,h"),
        (behind_a_menu("r) Rules  p) Play", "p"), "p,FILE,y,q"),
        (
            edited(("    play(world);", '    puts("Press Enter."); getchar(); play(world);')),
            "FILE,Enter,y,q",
        ),
        (
            edited(
                (
                    '"File name: ");',
                    '"Type load NAME: "); if (getchar() != 108) return 1; scanf("oad ");',
                )
            ),
            "load FILE,y,q",
        ),
        (
            edited(
                (
                    "    if (!load_world",
                    '    puts("Sure? (y/n)"); getchar(); getchar(); if (!load_world',
                )
            ),
            "FILE,y,y,q",
        ),
        (renaming("%s.dat"), "STEM,y,q"),
        (opening_by('access(name, R_OK) ? NULL : fopen(name, "r")'), "FILE,y,n"),
        (opening_by('fdopen(open(name, O_RDONLY), "r")'), "FILE,y,n"),
        (REFERENCE.replace("is_empty", "same_as_empty"), "FILE,y,q"),
        (SAYS_Y_OR_N + RENAMED.replace("bare(current)", "(check(current) == 'y')"), "FILE,y,q"),
        (renaming("/home/me/worlds/%s"), "FILE,y,q"),
        (edited(("    play(world);", AGAIN)), "FILE,y,q"),
        (edited(('%d\\n", generation', '%d\\n", generation + 1')), "FILE,y,q"),
        (edited(("&& !is_empty(current)", "&& !(generation && is_empty(current))")), "FILE,y,q"),
        (edited(("isprint(ch)", "true"), ('printf("Cannot open %s.\\n", name);', "")), "FILE,y,q"),
    ],
)
def test_a_right_program_is_played_in_its_own_way(anyhow, source, keys):
    result, wanted = anyhow.grade(submission(source)), read_keys(keys)
    learned = result.learned
    assert Dialogue(tuple(learned.start), learned.go_on, learned.quit) == wanted
    assert (failed_checks(result), result.unchecked_points) == (set(), 1)
    assert learned.summary in result.notes


@pytest.mark.parametrize(
    ("source", "name", "check"),
    [
        (asking("y to go on, q to quit: ", "1"), "ignores-quit", "quits"),
        (asking("y to go on, q to quit: ", "*s != '7'"), "ignores-quit", "quits"),
        (
            with_body("user_continues", "printf(\"More? (y/n) \"); return getchar() != 'n';"),
            "skips-prompt",
            "one-step",
        ),
        (
            with_body(
                "user_continues",
                'for (;;) { printf("More? (y/n) "); int c = getchar();'
                "if (c > 99) return c == 'y'; }",
            ),
            "skips-prompt",
            "one-step",
        ),
        (edited((OPENS, 'fopen("life1.dat", "r")')), "fixed-file-name", "asks-for-file"),
        (edited(COUNTS_SELF, source=RENAMED), "counts-self", "count-neighbors"),
        (
            edited(
                ('printf("The world is empty.\\n");', ""),
                ("play(world);", 'play(world); puts("Bye");'),
            ),
            "no-empty-message",
            "ends-empty",
        ),
        (edited(("neighbors == BIRTH", "neighbors >= BIRTH")), "wrong-rule", "next-generation"),
        (
            edited(("&& !is_empty(", "&& generation < 50 && !is_empty(")),
            "ends-early",
            "keeps-going",
        ),
        (INLINE_EMPTY, "missing-function", "is-empty"),
    ],
)
def test_a_mistake_is_no_dialogue_and_costs_once(anyhow, source, name, check):
    result = anyhow.grade(submission(source))
    assert (mistakes(result), failed_checks(result), result.unchecked_points) == (
        [name],
        {check},
        1,
    )


@pytest.mark.parametrize(
    ("prompt", "key"),
    [("Continue? (y/n) ", "n"), ("y = yes, q = quit ", "Q"), ("More? (y/n) ", "Y")],
)
def test_keys_that_do_the_opposite_of_what_is_promised_are_a_mistake(anyhow, prompt, key):
    result = anyhow.grade(submission(asking(prompt, f"*s == '{key}'")))
    assert "keeps-going" in failed_checks(result)


def test_a_stub_earns_nothing_and_its_caller_is_not_blamed(anyhow):
    stubs = with_body("count_neighbors", "return 0;", with_body("is_empty", "return false;"))
    failed = failed_checks(anyhow.grade(submission(stubs)))
    assert ({"count-neighbors", "is-empty"} <= failed, "next-generation" in failed) == (True, False)


def test_feedback_uses_the_students_names_and_a_small_world(anyhow):
    result = anyhow.grade(submission(edited(COUNTS_SELF, source=RENAMED)))
    assert list(result.learned.functions.values()) == ["tally", "advance", "bare"]
    assert result.findings[0].message.startswith("tally counts the cell itself.")
    assert result.findings[0].example.dat.count("X") == 2


def test_a_name_alone_does_not_earn_a_job_that_is_done_elsewhere(anyhow):
    helpers = "int greet_life(void) { return 0; }\nint is_neighbor(char c) { return c == 'X'; }\n"
    count = (
        "({ int n = -is_neighbor(current[row][col]); for (int k = 0; k < 9; k++) "
        "n += is_neighbor(current[row + k / 3 - 1][col + k % 3 - 1]); n; })"
    )
    source = edited(("tally(current, row, col)", count), source=INLINE_EMPTY)
    result = anyhow.grade(submission(helpers + starting_with("main", "greet_life();", (), source)))
    assert failed_checks(result) == {"count-neighbors", "is-empty"}
    assert not result.learned.functions


def test_other_names_cost_half_a_point_in_all_and_so_do_other_keys(quick, full_kit):
    full = replace(quick, kit=load_kit(full_kit))
    result = full.grade(submission(asking("1 goes on, 2 stops: ", "*s == '1'", RENAMED)))
    assert (mistakes(result), result.score) == (["missing-function", "own-keys"], 9)
    assert "tally is to be count_neighbors" in result.findings[0].message
    assert "y to go on and q to quit" in result.findings[1].message


def test_learning_is_bounded_and_the_same_each_time(anyhow, monkeypatch):
    maze = 'for (char s[99]; fgets(s, 99, stdin);) printf("1 2 3 4 5 6 7 8 9 or %s", s);'
    jobs, run_jobs = [], trying.run_jobs
    monkeypatch.setattr(
        trying, "run_jobs", lambda p, j, *rest: jobs.extend(j) or run_jobs(p, j, *rest)
    )
    first = anyhow.grade(submission(starting_with("main", maze)))
    assert 20 < len(jobs) <= 203
    assert first == anyhow.grade(submission(starting_with("main", maze)))
    assert "dialogue-not-learned" in [reason.kind for reason in first.review]


def test_a_ta_sees_what_was_tried_and_gives_the_keys(open_kit, tmp_path):
    out = tmp_path / "out"
    grade = ("grade", write_class(tmp_path / "class", s01=PASSWORD), "-o", out, "--kit", open_kit)
    lifekit(*grade)
    assert "y, yes, q" in stored(out, "s01")["needs_review"][0]
    assert "3 to 8" in lifekit("keys", out, "s01", "zz").stderr
    assert "s01 now has 10 / 10" in lifekit("keys", out, "s01", "FILE, ~, no").stdout
    lifekit(*grade)
    assert (stored(out, "s01")["score"], stored(out, "s01")["needs_review"]) == (10, [])
    assert "Keys not found" in lifekit("keys", out, "s01", "--undo").stdout


def test_given_keys_do_not_excuse_a_fixed_file_name(anyhow):
    handed_in = submission(edited((OPENS, 'fopen("life1.dat", "r")'), source=PASSWORD))
    result = anyhow.grade(msgspec.structs.replace(handed_in, keys="FILE,~,no"))
    assert mistakes(result) == ["fixed-file-name"]


def test_no_keys_are_claimed_for_a_program_that_opens_nothing_yet(anyhow):
    source = '#include <stdio.h>\nint main(void) { printf("File: "); return getchar(); }'
    assert anyhow.grade(submission(source)).learned.summary.startswith("No key was seen")


@pytest.mark.parametrize(
    "text", ["", "y,q", "FILE,y,y", "FILE,,q", "FILE,a\tb,q", "FILE," * 9 + "q"]
)
def test_keys_that_cannot_be_typed_are_refused(text):
    with pytest.raises(LifekitError):
        read_keys(text)


@pytest.mark.parametrize("life", [Life(), Life(15, 30), Life(60, 120), Life(16, 31)])
def test_the_packed_worlds_hold_every_neighbourhood_everywhere(life):
    seen = {}
    for world in packed_worlds(life):
        for row, col in life.cells:
            kind = (row if row in (1, life.rows) else 0, col if col in (1, life.cols) else 0)
            pattern = tuple(world[life.at(c)] == ALIVE for c in life.square_around((row, col)))
            seen.setdefault(kind, set()).add(pattern)
    assert sorted(map(len, seen.values())) == [16] * 4 + [64] * 4 + [512]


@pytest.mark.slow
def test_another_rule_size_and_edge(quick, tmp_path):
    create_kit(tmp_path / "kit", "open", Life(20, 40, frozenset({3, 6}), wraps=True))
    grader = replace(quick, kit=load_kit(tmp_path / "kit"))
    right = grader.kit.reference
    assert (
        failed_checks(grader.grade(submission(asking("Stop? y/n ", "*s == 'n'", right)))) == set()
    )
    usual = edited(("ROWS 25", "ROWS 20"), ("COLS 75", "COLS 40"), source=RENAMED)
    assert grader.grade(submission(usual)).score <= Decimal("8.5")


def test_counting_from_one_is_not_confused_by_a_zero_beside_the_number(anyhow):
    heading = 'printf("Generation %d\\n", generation);'
    with_changes = 'printf("Changes: %d, generation %d\\n", generation ? 1000 : 0, generation + 1);'
    assert not failed_checks(anyhow.grade(submission(edited((heading, with_changes)))))


def test_a_rule_is_repaired_though_the_last_board_is_not_shown(grader, open_kit):
    changes = ("(r != row || c != col) && ", ""), ("        draw(later);\n", "")
    shown_later = ("        memcpy(now, later", "        draw(later);\n        memcpy(now, later")
    source = edited(*changes, shown_later, source=WHOLE)
    result = replace(grader, kit=load_kit(open_kit)).grade(submission(source))
    assert (mistakes(result), result.review) == (["counts-self"], [])
    assert result.findings[0].edits


def test_a_repeated_last_board_may_keep_its_number_when_counting_from_one(anyhow):
    step = ("++age);", "age += memcmp(now, later, sizeof now) != 0);")
    source = edited(("int age = 0;", "int age = 1;"), step, source=WHOLE)
    assert not failed_checks(anyhow.grade(submission(source)))


def test_an_empty_start_that_is_drawn_in_blanks_may_be_noticed_late(anyhow):
    blanks = (
        "for (int c = 1; c <= COLS; c++) putchar(world[r][c] == ALIVE ? 'O' : ' '); puts(\"\");"
    )
    source = edited(
        ('printf("%.*s\\n", COLS, &world[r][1]);', blanks),
        ("while (!is_empty(now))", "while (age == 0 || !is_empty(now))"),
        ("sizeof now) == 0", "sizeof now) == 0 && !is_empty(now)"),
        source=WHOLE,
    )
    assert not failed_checks(anyhow.grade(submission(source)))
