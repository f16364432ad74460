"""Each style rule: what breaks it, what only looks as if it did, and what it costs."""

from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

import msgspec
import pytest

import samples
from lifekit.authoring.templating import filled
from lifekit.csource.diagnostics import Diagnostic
from lifekit.grading.score.charging import style_share
from lifekit.grading.style import review
from lifekit.kit.style_rules import StyleRules

ROOT = Path(__file__).parents[3]
DEFAULTS = StyleRules()


def rules(toml):
    return msgspec.toml.decode(toml, type=StyleRules)


def remarks(source, rules=DEFAULTS, warnings=(), own=None):
    own = set(range(1, source.count("\n") + 2)) if own is None else own
    found = review({"life.c": source}, {"life.c": own}, list(warnings), rules, (25, 75))
    return [finding for finding in found if finding.id != "style-layout"]  # Free, and tested apart.


def function(*lines, name="work"):
    body = "".join(f"    {line}\n" for line in lines)
    return f"/* Works. */\nint {name}(char world[ROWS + 2][COLS + 2])\n{{\n{body}}}\n"


def nested(depth):
    return function(*("    " * level + "if (n)" for level in range(depth)), "    " * depth + "n++;")


FINE = {
    "buffers": function("char name[25], path[256];", "fgets(name, 25, stdin);"),
    "escape key": function("if (key == 27) world[1][1] = DEAD;"),
    "scrolling": function("for (int i = 0; i < 25; i++) putchar('\\n');"),
    "named size": function("const int rows = 25;", "int cols = 75;"),
    "rule numbers": function("if (n == 2 || n == 3) world[r - 1][c + 1] = 'X';"),
    "short names": function("int i, j, r, c, n, dr, dc, ii, liveCount, live_count;"),
    "loop counters": function("int a, b, u, v;", "for (;; a++, b++, u++, v++) n++;"),
    "tables": "const int DR[] = {-1, 0};\nint dc[] = {-1, 0};\nint rows = 25;\n" + function(),
    "shadowed constant": "int rows = 25;\n" + function("int rows;", "rows = 1;"),
    "prototype": "char *helper(int n);\n" + function(),
    "one-line if": function("if (!file) { puts(name); return 1; }"),
    "else-if chain": function("if (n) n++;", *["else if (n) n--;"] * 10),
    "five deep": nested(5),
    "sixty lines": function(*["n++;"] * 60),
    "helper without a comment": function() + "int helper(void) { return 1; }\n",
    "comment on the prototype": "int helper(void); // One.\n\nint n(), m();\nint helper(void) {}\n",
    "prose": function("// Recorre todo el mundo, caf\ufffd: XXX", 'puts("TODO");'),
    "loop macro": function(
        "EACH(r, c) {", "    int n = 0;", "}", "int total;", "EACH(r, c)", "n++;"
    ),
}
BREACHES = {
    "line-length": (4, function("n = " + "n + " * 30 + "n;")),
    "crowded-lines": (4, function("a++; b++; c++; d++; e++;")),
    "function-length": (2, function(*["n++;"] * 81)),
    "nesting": (10, nested(7)),
    "comments": (1, "int helper(void) { return 1; }\n"),
    "todos": (5, function("/*", " * TODO: write this.", " */")),
    "names": (4, function("int a, b, q, z;")),
    "names/filler": (4, function("int aaa;")),
    "names/function": (2, function(name="f2")),
    "magic-numbers": (4, function("for (int c = 1; c < 75 + 1; c++) world[1][c] = DEAD;")),
    "magic-numbers/grid": (4, function("char copy[27][77];")),
    "magic-numbers/cell": (4, function("return world[1][1] == 88;")),
    "globals": (1, "char grid[ROWS][COLS] = {{0}};\n" + function()),
    "globals/changed": (1, "int generation = 1;\n" + function("generation++;")),
}


@pytest.mark.parametrize("case", FINE)
def test_ordinary_code_gets_no_remark(case):
    assert remarks(FINE[case]) == []


@pytest.mark.parametrize("case", BREACHES)
def test_a_breach_gets_one_remark_and_keeps_most_of_the_point(case):
    line, source = BREACHES[case]
    [finding] = remarks(source)
    assert (finding.id, finding.line) == ("style-" + case.partition("/")[0], line)
    assert finding.title and finding.hint
    assert style_share([finding], DEFAULTS) >= Decimal("0.8")


@pytest.mark.parametrize("case", BREACHES)
def test_a_breach_is_ignored_in_given_code_or_with_its_rule_off(case):
    source = BREACHES[case][1]
    table = case.partition("/")[0].replace("-", "_")
    assert remarks(source, own=set()) == []
    assert remarks(source, rules(f"[{table}]\nenabled = false")) == []


def test_the_reference_gets_no_remark():
    assert remarks((ROOT / "reference/life.c").read_text()) == []


def test_sloppy_code_loses_much_but_never_more_than_all():
    findings = remarks(samples.named("correct-but-sloppy").source)
    assert 0 <= style_share(findings, DEFAULTS) <= Decimal("0.3")


def test_repeats_collapse_and_cost_once():
    [finding] = remarks(function(*["world[25][1] = DEAD;"] * 3))
    assert (finding.line, finding.function) == (4, "work")
    assert finding.message.endswith("See also lines 5 and 6.")
    assert style_share([finding], DEFAULTS) == Decimal("0.8")


@pytest.mark.parametrize(
    ("flag", "message", "line", "counts"),
    [
        ("-Wunused-variable", "unused variable 'n'", 2, True),
        ("-Wunused-variable", "unused variable 'n'", 99, False),
        ("-Wunused-function", "'helper' defined but not used", 2, True),
        ("-Wunused-function", "'count_neighbors' defined but not used", 2, False),
        ("-Wunused-parameter", "unused parameter 'argc'", 2, False),
        ("-Wuninitialized", "'n' is used uninitialized", 2, False),
    ],
)
def test_only_warnings_about_tidiness_count(flag, message, line, counts):
    found = remarks(function(), warnings=[Diagnostic("life.c", line, 1, False, message, flag)])
    assert [finding.id for finding in found] == ["style-warnings"] * counts


@pytest.mark.parametrize(
    ("setting", "guilty", "innocent"),
    [
        ('constructs = ["goto"]', "goto end;", "// goto end;"),
        ('constructs = ["break"]', "while (n) break;", "while (n) switch (n) { case 1: break; }"),
        ('constructs = ["pointers"]', "char *cell;", 'FILE *file; scanf("%d", &n);'),
        ('constructs = ["ternary"]', "n = n ? 1 : 0;", 'puts("more? y:n");'),
        ('constructs = ["recursion"]', "work(world);", "other(world);"),
        ('functions = ["system"]', 'system("clear");', "int system;"),
        ('headers = ["unistd.h"]', "#include <unistd.h>", "#include <stdio.h>"),
    ],
)
def test_an_instructor_can_ban(setting, guilty, innocent):
    strict = rules(f"[banned]\n{setting}")
    assert [(f.id, f.line) for f in remarks(function(guilty), strict)] == [("style-banned", 4)]
    assert remarks(function(innocent), strict) == []
    banned = setting.split('"')[1]
    assert any(f"Do not use `{banned}`" in line for line in describe(strict))


def describe(style):
    return filled("style.md.j2", kit=SimpleNamespace(style=style)).splitlines()


def test_an_instructor_can_tighten_rules():
    strict = rules("comments.every_function = true\nmagic_numbers.every_number = true")
    found = remarks(function() + "int size(void) { return 256; }\n", strict)
    assert [finding.id for finding in found] == ["style-comments", "style-magic-numbers"]


def test_the_kit_spells_out_the_defaults(kit):
    assert kit.style == DEFAULTS


def test_the_handout_has_a_line_for_every_rule():
    every = rules('banned.functions = ["system"]\nmagic_numbers.every_number = true')
    assert len(describe(every)) == len(every.in_force())
    assert "- Give every whole number but `0`, `1`, " in "\n".join(describe(every))


def test_the_handout_states_what_is_in_force():
    stated = describe(rules("line_length = {limit = 90, cost = 0.25}\nglobals.enabled = false"))
    assert any("90 characters" in bullet and "25%" in bullet for bullet in stated)
    assert not any("global" in bullet for bullet in stated)


@pytest.mark.parametrize(
    ("toml", "named"),
    [("nesting.limt = 3", "limt"), ("names.cost = 2", "cost"), ("names.cost = nan", "cost")],
)
def test_a_bad_setting_is_named(toml, named):
    with pytest.raises(msgspec.ValidationError, match=named):
        rules(toml)


@pytest.mark.parametrize(
    "source",
    [
        "",
        "}{\0\ufffd",
        function("n = " + "(\n" * 3000 + "25" + "\n)" * 3000 + ";"),
        function() * 3500,
    ],
    ids=["empty", "junk", "deep", "large"],
)
def test_odd_input_gets_no_remark(source):
    assert remarks(source, rules("function_length.enabled = false")) == []
