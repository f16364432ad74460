"""Each kind of slip proposes the edit that mends its examples. Nothing is compiled here."""

import re
from dataclasses import replace

import pytest

from lifekit.csource import syntax
from lifekit.csource.edits import apply, changed_lines, line_edits
from lifekit.grading.repair.proposing import SLIPS, Proposer
from lifekit.grading.repair.slips.rewriting import MARK
from lifekit.model.assignment import COUNT, EMPTY, STEP
from lifekit.model.life import Life

# No name here is the handout's, so a slip that relies on one of those fails its example.
HEAD = """#define H 25
#define W 75
#define ON 'X'
#define OFF '.'
#define LOW 2
#define HIGH 3
int is_bare(char a[H + 2][W + 2]) { return a[1][1] == OFF; }
"""
STEPPER = """void step(char a[H + 2][W + 2], char b[H + 2][W + 2], int r, int c)
{
    int n = 0, k = 0;
    char ch, line[9]; FILE *file;
    %s
}
"""
FUNCTIONS = [
    replace(COUNT, name="around"),
    replace(STEP, name="step"),
    replace(EMPTY, name="is_bare"),
]


def program(code):
    """Statements go into `step`; a macro, or a function called f, stands by itself."""
    return HEAD + (f"{code}\n" if code.startswith("#") or " f(" in code else STEPPER % code)


def proposals(source, life=None, functions=FUNCTIONS):
    proposer = Proposer(life or Life(), HEAD, {"life.c": range(99)}, [], functions)
    return proposer.propose({"life.c": source.encode()}, {"f": 0, "step": 0, "main": 0})


def mending(marked, **options):
    """The likeliest edit that turns each «wrong → right» into its right side."""
    wrong, right = MARK.sub(r"\1", marked), syntax.tokens(MARK.sub(r"\2", marked))
    assert not syntax.parse(wrong).has_error or "[r, c]" in wrong  # Only the grammar minds that.
    for edit in proposals(wrong, **options):
        if syntax.tokens(apply(wrong.encode(), edit.replacements).decode()) == right:
            return edit
    pytest.fail("no edit mends it")


@pytest.mark.parametrize("slip", SLIPS, ids=lambda slip: slip.name)
def test_a_slip_mends_its_examples_under_its_own_question(slip):
    assert slip.examples
    for marked in map(program, slip.examples):
        edit = mending(marked, life=Life(wraps=slip.name == "does-not-wrap"))
        assert (edit.slip, edit.line) == (slip.name, marked.count("\n", 0, marked.index("«")) + 1)
        assert edit.question.endswith(("?", ".")) and "{}" not in edit.question
        assert edit.subject or "{}" not in slip.question
        assert not re.search(r"scanf|fgets|getc|fopen|memc|strc|printf", edit.question)


GLOBAL_INTS = """enum { TALL = 25, WIDE = 75 };
int now[TALL][WIDE], later[TALL][WIDE];
"""
ALL_IN_MAIN = """int main(void)
{
    bool now[25][75], later[25][75];
    int n = 0;
    for (int y = 0; y < 25; y++) for (int x = 0; x < 75; x++) now[y][x] = getchar() == 'X';
    for (int y = 0; y < 25; y++) for (int x = 0; x < 75; x++) { %s }
}"""
SWEEP = "for (int y = 0; y < TALL; y++) for (int x = 0; x < WIDE; x++)"


OTHER_STORAGE = [
    ("range", GLOBAL_INTS + "void f() { for (int y = «1; y <= TALL → 0; y < TALL»; y++) g(); }"),
    ("row-column", GLOBAL_INTS + "void f(int x) { while (x < «TALL → WIDE») x++; }"),
    ("cell-value", GLOBAL_INTS + """void f(void) {
        now[0][0] = 0; later[0][0] = 1; if (now[1][1] == «'X' → 1») g(); }"""),
    ("unwritten", GLOBAL_INTS + "void step(void) {" + SWEEP + """
        if (around(now, y, x) == 3) later[y][x] = 1; «→ else later[y][x] = 0;» }"""),
    ("never-advances", GLOBAL_INTS + "void step(int to[][WIDE], int from[][WIDE]) {" + SWEEP + """
        to[y][x] = around(from, y, x) == 3; }
        int main(void) { while (g()) {
            step(later, now); «→ memcpy(now, later, sizeof(int[TALL][WIDE]));» } }"""),
    ("never-advances", GLOBAL_INTS + """void step(void) { g(); }
        int main(void) { while (g()) {
            step(); «→ memcpy(now, later, sizeof(int[TALL][WIDE]));» } }"""),
    ("dead-centre", """int f(char g[25][75], int y, int x, int *n) {
        if (g[y][x + 1] == '@') g[0][0] = *n; return *n - «1 → (g[y][x] == '@')»; }"""),
    ("centre", GLOBAL_INTS + """int f(int x, int y) { int n = 0;
        for (int i = y - 1; i <= y + 1; i++) for (int j = x - 1; j <= x + 1; j++)
            if («→ (i != y || j != x) &&» now[i][j]) n++;
        return n; }"""),
    ("unset-grid", """typedef char Board[26][76];
        void f(Board b) { char spare[26][76]; «→ memset(spare, ' ', sizeof spare);»
        b[1][1] = b[2][2] == '*' ? '*' : ' '; }"""),
    ("in-place", ALL_IN_MAIN % """n = now[y - 1][x] + now[y + 1][x];
        if (n == 3 || (n == 2 && now[y][x])) «now → later»[y][x] = true;
        else «now → later»[y][x] = false;"""),
    ("centre", ALL_IN_MAIN % """for (int i = -1; i < 2; i++) for (int j = -1; j < 2; j++)
        if («→ (i != 0 || j != 0) &&» now[y + i][x + j]) n++;"""),
]  # fmt: skip


@pytest.mark.parametrize(("slip", "marked"), OTHER_STORAGE, ids=[slip for slip, _ in OTHER_STORAGE])
def test_a_program_is_mended_in_its_own_names_and_types(slip, marked):
    kinds = ("next", "world") if "step(int to" in marked else ()
    functions = [replace(STEP, name="step", parameters=kinds)] if "void step" in marked else []
    assert mending(marked, functions=functions).slip == slip


def test_no_statement_is_moved_to_where_it_never_runs():
    source = program("int f(int n) { n = 1; n *= 3; return n; }")
    moves = [edit for edit in proposals(source) if edit.slip == "order"]
    moved = [syntax.tokens(apply(source.encode(), edit.replacements).decode()) for edit in moves]
    assert {tokens[-4:] for tokens in moved} == {("return", "n", ";", "}")}


def test_a_cell_that_holds_a_number_may_be_added():
    edits = proposals(GLOBAL_INTS + "int f(void) { now[0][0] = 1; return now[1][1] + now[1][2]; }")
    assert edits and min(edit.cost for edit in edits) >= 1


def test_on_a_wrapping_world_the_edges_are_joined_and_never_parted():
    edits = proposals(program("ch = a[(r + H) % H][c];"), Life(wraps=True))
    assert {"does-not-wrap", "wraps"} & {edit.slip for edit in edits} == {"does-not-wrap"}


def test_no_edit_moves_a_line_or_takes_out_a_loop_or_an_assertion():
    code = "assert(n);\nfor (n = 0; n < 3; n++) { // why\nif (c)\nr++;\nelse k++;\n}\nc = 1;"
    source = program(code + "\nwhile (c) { if (n) return n +\n1; }")
    edits = proposals(source)
    assert len(edits) > 40
    for edit in edits:
        edited = apply(source.encode(), edit.replacements).decode()
        assert edited.count("\n") == source.count("\n")
        assert {"assert", "for"} <= set(syntax.tokens(edited))


def test_an_added_statement_gets_a_line_of_its_own_in_the_diff():
    source = program("while (r) {\n        while (c) n++;\n    }")
    reset = next(edit for edit in proposals(source) if edit.slip == "reset")
    edited = apply(source.encode(), reset.replacements)
    (change,) = line_edits(
        "life.c", source.encode(), edited, changed_lines(source.encode(), edited)
    )
    assert change.after == "        n = 0;\n        while (c) n++;"


def test_a_function_that_is_nested_absurdly_deep_gets_no_edits():
    assert proposals(program("n = " + "1 + " * 9 + "1;"))
    assert not proposals(program("n = " + "1 + " * 900 + "1;"))
