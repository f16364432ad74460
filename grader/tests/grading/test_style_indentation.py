"""Any common convention passes; a line out of step with the student's own does not."""

import subprocess
from decimal import Decimal
from importlib.resources import files

import pytest
from test_style import DEFAULTS, ROOT, function, remarks

from lifekit.grading.score.charging import style_share
from lifekit.grading.style import formatter
from lifekit.system.process import Finished

REFERENCE = (ROOT / "reference/life.c").read_text()
OTHER_STATEMENTS = """
int others(int n) {
do { n--; } while (n > 0);
switch (n) { case 1: n++; break; case 2: { n--; break; } default: if (n) n++; }
if (n) n++; else if (n > 1) n--; else while (n) n--;
again: n++;
#ifdef DEBUG
if (n) { n++; }
#endif
return n; }
"""
CONVENTIONS = [
    "BasedOnStyle: GNU",
    "BasedOnStyle: Google",
    "BasedOnStyle: Mozilla",
    "BasedOnStyle: Microsoft, ColumnLimit: 100",
    "IndentWidth: 3, BreakBeforeBraces: Stroustrup",
    "IndentWidth: 4, BreakBeforeBraces: Whitesmiths",
    "IndentWidth: 8, BreakBeforeBraces: Linux, UseTab: Always",
    "IndentWidth: 4, TabWidth: 4, BreakBeforeBraces: Allman, UseTab: ForIndentation",
    "BasedOnStyle: GNU, UseTab: Always",
]
HABITS = {
    "stacked loops": ["for (;;)", "for (;;) {", "    n++;", "}"],
    "banner braces": ["if (n) {", "    n++;", "    }", "else {", "    n--;", "    }"],
    "code beside the brace": ["if (n)", "{   n++;", "    n++;", "}"],
    "two spaces inside the stub's four": ["if (n) {", "  if (n)", "    n++;", "}"],
    "continuation lines": [
        "n = a +",
        " b +",
        "            c;",
        "if (a &&",
        "  b) {",
        "    n++;",
        "}",
    ],
    "if below else": ["if (n)", "    n++;", "else", "if (m)", "    n--;"],
}


@pytest.fixture
def no_formatter(monkeypatch):
    def gives_up_on_code(_, source):
        return Finished("exited", 0, b"") if source == b"int x;" else Finished("signaled", 11, b"")

    monkeypatch.setattr(formatter, "run_tool", gives_up_on_code)


@pytest.mark.parametrize("convention", CONVENTIONS)
def test_the_tree_alone_accepts_a_common_convention(convention, no_formatter):
    command = [str(files("clang_format") / "data/bin/clang-format"), f"--style={{{convention}}}"]
    source = subprocess.check_output(command, input=REFERENCE + OTHER_STATEMENTS, text=True)
    assert remarks(source) == []


@pytest.mark.parametrize("habit", HABITS)
def test_a_consistent_habit_is_accepted(habit):
    assert remarks(function(*HABITS[habit])) == []


def test_tabs_may_stand_beside_the_stubs_spaces():
    source = function("if (n)", "    n++;", "return n;").replace("    ", "\t", 3)
    assert remarks(source) == []


def test_one_misplaced_line_counts_once_and_is_shown_mended():
    [finding] = remarks(function("n++;", "n++;", " if (n) {", "    n--;", "}"))
    assert (finding.id, finding.line) == ("style-stray-indentation", 6)
    assert "See also" not in finding.message
    assert "\n    if (n) {\n        n--;" in finding.excerpt
    assert style_share([finding], DEFAULTS) == Decimal("0.9")


def test_indentation_that_misleads_is_caught():
    [finding] = remarks(function("n++;", "if (n)", "    n++;", "    m++;"))
    assert finding.line == 7


def test_code_without_indentation_loses_more():
    [finding] = remarks("\n".join(line.strip() for line in REFERENCE.split("\n")))
    assert finding.id == "style-indentation"
    assert style_share([finding], DEFAULTS) == Decimal("0.6")


def test_a_formatter_that_gives_up_is_no_free_pass(no_formatter):
    [finding] = remarks(function("n++;", "n++;", " n--;"))
    assert (finding.line, finding.excerpt) == (6, "")


def test_very_deep_blocks_are_judged():
    found = remarks(function(*["if (n) {"] * 1500, *["}"] * 1500))
    assert "style-nesting" in [finding.id for finding in found]
