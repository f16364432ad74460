"""Beginners' build failures, as the real compilers report them."""

import os
import shutil
import subprocess
from dataclasses import replace
from decimal import Decimal
from pathlib import Path

import pytest

import programs
from lifekit.grading.mend import mending
from lifekit.grading.mend.causes import explain_build_failure
from lifekit.grading.mend.causes.source import SourceCode
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import load_kit
from lifekit.system.toolchain import toolchain
from lifekit.system.workspace import Workspace, scratch_folder
from programs import submission, with_edits

PROGRAM = """\
#include <stdbool.h>
#include <stdio.h>
#define ALIVE 'X'
bool is_empty(char world[27][77]);
int twice(int n);

bool is_empty(char world[27][77])
{
    int count = 0;

    for (int row = 1; row <= 25; row++) {
        if (world[row][1] == ALIVE) {
            count++; /* “{” is no brace */
        }
    }
    return count == 0;
}

int twice(int n)
{
    return n + n;
}

int main(void)
{
    char world[27][77] = {{0}};
    printf("Empty: %d", twice(is_empty(world)));
    return 0;
}
"""
HEAD = "bool is_empty(char world[27][77])\n"


def edited(old, new):
    assert PROGRAM.count(old) == 1
    return PROGRAM.replace(old, new)


@pytest.fixture(params=["gcc", "clang"])
def compiler(request):
    return shutil.which(request.param) or pytest.skip(f"{request.param} is not installed")


@pytest.fixture
def refused(compiler, tmp_path):
    def build(source, **others):
        files = {"life.c": source, **{f"{name}.c": text for name, text in others.items()}}
        files = {path: s.encode() if isinstance(s, str) else s for path, s in files.items()}
        for path, content in files.items():
            (tmp_path / path).write_bytes(content)
        command = [compiler, "-std=gnu17", "-Wall", "-Wextra", *files]
        environment = {**os.environ, "LC_ALL": "C"}
        built = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True)
        assert built.returncode
        return files, built.stderr.decode(errors="replace")

    return build


@pytest.fixture
def explain(refused):
    return lambda source, **others: explain_build_failure(*refused(source, **others))


@pytest.fixture
def search(compiler, refused, quick, monkeypatch):
    is_clang = compiler.endswith("clang")
    tools = replace(toolchain(), compiler=compiler, is_clang=is_clang, flags=("-std=gnu17",))
    monkeypatch.setattr(mending, "toolchain", lambda: tools)
    with scratch_folder(quick.sandbox) as folder:
        mender = mending.Mender(Workspace(folder, quick.sandbox), quick.kit)
        yield lambda source, **others: mender.search(*refused(source, **others)).building


EXPLAINED = [
    ("curly-quotes", 27, edited('"Empty: %d"', "“Empty: %d”")),
    ("curly-quotes", 3, edited("'X'", "‘X’")),
    ("pasted-character", 21, edited("n + n", "n – n")),
    ("pasted-character", 27, edited('"Empty: %d"', "“Empty”").encode("cp1252")),
    ("utf-16", 1, PROGRAM.encode("utf-16")),
    ("utf-16", 1, PROGRAM.encode("utf-16-be")),
    ("not-plain-text", 1, "{\\rtf1\\ansi\n" + PROGRAM),
    ("windows-header", 2, edited("stdio.h", "conio.h")),
    ("missing-include", 2, edited("<stdio.h>", '"life.h"')),
    ("missing-include", 2, edited("stdio.h", "string")),
    ("missing-function", 7, edited(HEAD, HEAD.replace("77", "75"))),
    ("missing-function", 7, edited(HEAD, "static " + HEAD)),
    ("missing-function", 4, edited(HEAD, HEAD.replace("is_empty", "isEmpty"))),
    ("conflicting-types", 19, edited("int twice(int n)\n", "long twice(int n)\n")),
    ("undeclared-name", 13, edited("count++", "Count++")),
    ("missing-stdbool", 4, edited("#include <stdbool.h>", "")),
    ("wrong-language", 1, "#include <iostream>\nint main() { std::cout << 1; }\n"),
    ("wrong-language", 1, "public class Life {\n  public static void main(String[] a) {}\n}\n"),
    ("no-main", 24, edited("main", "Main")),
    ("no-main", None, edited("main", "start")),
    ("undefined-function", 5, edited("int twice(int n)\n", "int thrice(int n)\n")),
    ("defined-twice", 30, PROGRAM + "int twice(int n) { return 2 * n; }\n"),
]
NOT_EXPLAINED = {
    "curly quotes in an open comment": edited("brace */", "brace"),
    "harmless curly quotes": edited("count++;", 'count = "“" +;'),
    "C++ only in a comment": edited("n + n;", "n +; // using namespace std;"),
}


@pytest.mark.parametrize(
    ("name", "line", "source"), EXPLAINED, ids=[f"{name}-{line}" for name, line, _ in EXPLAINED]
)
def test_a_common_failure_is_named_at_its_line(explain, name, line, source):
    finding = explain(source)
    assert (finding.id, finding.file, finding.line) == (name, "life.c", line)
    assert finding.criterion == "build"


@pytest.mark.parametrize("case", NOT_EXPLAINED)
def test_a_look_alike_gets_the_plain_finding(explain, case):
    assert explain(NOT_EXPLAINED[case]).id == "compile-error"


def test_the_excerpt_has_the_line_a_caret_and_the_compilers_words(explain):
    finding = explain(edited("    return n + n;", "\treturn n +\tm;"))
    line, caret, words = finding.excerpt.split("\n")
    assert line.split() == ["return", "n", "+", "m;"]
    assert caret.index("^") == line.index("m")
    assert words.startswith("life.c:21: error:") and "'m'" in words


def test_a_clash_between_files_reads_the_same_every_time(explain):
    first, second = (explain(PROGRAM, old="int main(void) { return 0; }") for _ in range(2))
    assert first.id == "defined-twice"
    assert first == second


@pytest.mark.parametrize("output", ["", "cc1: out of memory", "life.c:99:99: error: expected ';'"])
def test_output_that_fits_no_line_is_still_a_finding(output):
    assert explain_build_failure({"life.c": b""}, output).id == "compile-error"


def tokens(code):
    return [token.text for token in SourceCode("life.c", code.encode()).tokens]


TYPOS = [
    ("count++;", "count++"),
    ("int count = 0;", "\tint count = 0:"),
    ("[77]);", "[77])"),
    ("brace */\n        }", "brace */"),
    ("count == 0;\n}", "count == 0;"),
    ("ALIVE) {", "ALIVE)"),
    ("n + n;\n}", "n + n;\n}\n}"),
    ("world)));", "world));"),
    ("(world[row][1] == ALIVE)", "world[row][1] == ALIVE"),
    ('%d", ', '%d" '),
    ('%d", ', "%d, "),
    ('"Empty: %d"', "“Empty: %d”"),
    ("brace */", "brace"),
    ("<= 25", "=< 25"),
    ("'X'", "= 'X'"),
    ("'X'", "X"),
    ("count++", "cuont++"),
    ("return count", "retrun count"),
    ("printf", "print"),
    ("stdio.h>", "stdio.h"),
    ("main", "Main"),
    ("#include <stdbool.h>", ""),
    (HEAD, HEAD.replace("[27][77]", "[][]")),
]


BY_COMPILER = [("gcc", *typo) for typo in TYPOS] + [("clang", *typo) for typo in TYPOS[2::3]]


@pytest.mark.parametrize(("compiler", "right", "typed"), BY_COMPILER, indirect=["compiler"])
def test_the_likeliest_mending_undoes_the_typo_and_moves_no_line(search, right, typed):
    source = edited(right, typed)
    mended = search(source)[0].files["life.c"].decode()
    assert tokens(mended.replace("[][77]", "[27][77]")) == tokens(PROGRAM)
    assert mended.count("\n") == source.count("\n")


def test_a_function_that_is_called_too_early_gets_a_prototype(search):
    source = "int main(void)\n{\n    return half(1);\n}\ndouble half(int n) { return n / 2; }\n"
    mended = search(source)[0].files["life.c"].decode()
    assert tokens(mended) == tokens("double half(int n);" + source)


def test_a_typo_in_another_file_is_mended_there(search):
    files = search(PROGRAM, extra="int one(void)\n{\n    return 1\n}\n")[0].files
    assert files == {"life.c": PROGRAM.encode(), "extra.c": b"int one(void)\n{\n    return 1;\n}\n"}


WHOLE = Path(__file__).with_name("whole_program.c").read_text()
DRAWING = "    for (int r = 1; r <= ROWS; r++) {\n        printf"
OUTDENTED = [
    ("    }\n        next", "}\n        next"),
    ("sizeof now);\n    }\n", "sizeof now);\n"),
]
ONE_CHANGE = {
    "assign-in-test": [("now) == 0", "now) = 0")],
    "commas-in-for": [(DRAWING, "    int r;\n    for (r = 1, r <= ROWS, r++) {\n        printf")],
    "counter-undeclared": [(DRAWING, DRAWING.replace("int ", ""))],
    "define-semicolon": [("COLS 75", "COLS 75;")],
    "else-with-condition": [
        ("return 1;\n", 'return 1;\n    } else (in != NULL) {\n        printf("Opened.\\n");\n')
    ],
    "misspelt-header": [("stdio.h", "studio.h")],
    "percent-for-ampersand": [("&key", "%key")],
    "outdented-closer": OUTDENTED,
    "indentation misleads": [("    }\n    return total", "        return total")],
    "only behaviour tells which name": [("    int total = 0;\n", "    int live = 0;\n")],
}


def doubts(result):
    """But for that about memory, which these graders leave out."""
    return [reason.kind for reason in result.review if reason.kind != "incomplete"]


@pytest.fixture(scope="module")
def full(full_kit, quick):
    return Grader(load_kit(full_kit), quick.sandbox, checks_memory=False)


@pytest.mark.parametrize("case", ONE_CHANGE)
def test_a_right_program_with_a_typo_costs_only_the_penalty(full, case):
    source = programs.edited(*ONE_CHANGE[case], source=WHOLE)
    result = full.grade(submission(source))
    assert (programs.failed_checks(result), doubts(result)) == (set(), [])
    assert sum(check.score for check in result.checks) - result.score == Decimal("0.5")
    assert result.sources[0].text == source


def test_at_home_each_typo_gets_a_sentence_and_the_program_does_not_compile(quick):
    source = programs.edited(("count++;", "cuont++;"), ("return count;", "return count"))
    result = replace(quick, mends_builds=False).grade(submission(source))
    assert (result.status, result.score) == ("not_compiled", 0)
    assert [(finding.id, finding.hint) for finding in result.findings] == [
        ("undeclared-name", "Write `count` in place of `cuont`."),
        ("missing-semicolon", "Put `;` after `count`."),
    ]
    assert with_edits(source, result.findings) == programs.REFERENCE
    line, caret, _ = result.findings[1].excerpt.split("\n")
    assert (line.strip(), caret.index("^")) == ("return count", len(line))


def test_a_guess_that_does_not_make_the_program_right_is_graded_and_goes_to_a_ta(quick):
    source = programs.edited(programs.COUNTS_SELF, ("count++;", "total++;"))
    result = quick.grade(submission(source))
    assert (result.status, doubts(result)) == ("graded", ["doubtful-mending"])
    assert "may have meant something else" in result.findings[0].hint
    assert result.fix.automatic and result.score > 0


def test_a_plain_typo_is_settled_though_the_program_is_wrong(quick):
    source = programs.edited(programs.COUNTS_SELF, ("count++;", "count++"))
    result = quick.grade(submission(source))
    assert (result.status, doubts(result)) == ("graded", [])
    assert programs.failed_checks(result) == {"count-neighbors"}


def test_what_is_not_mended_scores_nothing_and_its_first_typo_is_still_told(quick):
    source = programs.edited(("count++;", "count++")) + "int a = b;\nint c = d;\nint e = f;\n"
    result = quick.grade(submission(source))
    (finding,) = result.findings
    assert (result.status, result.score, finding.edits) == ("not_compiled", 0, [])
    assert (finding.id, result.review[0].kind) == ("missing-semicolon", "not-compiled")


def test_a_like_name_that_draws_a_warning_does_not_end_the_search(quick):
    source = programs.edited(("int neighbors =", "int live ="))
    result = quick.grade(submission(source))
    assert result.findings[0].hint == "Write `live` in place of `neighbors`."
    assert (programs.failed_checks(result), doubts(result)) == (set(), [])


def test_a_mistake_on_a_mended_line_goes_to_a_ta(grader):
    result = grader.grade(submission(edited("int count = 0;", "int count = ;")))
    assert result.score == 9.5 or "doubtful-mending" in [reason.kind for reason in result.review]
