import json
import os
import shutil
from dataclasses import replace
from types import SimpleNamespace
from xml.etree.ElementTree import ParseError, fromstring

import pytest

import samples
from lifekit.cli.machine.autograde import within_a_container
from lifekit.grading.observe import valgrind
from lifekit.system import toolchain
from programs import (
    COUNTS_SELF,
    NO_FCLOSE,
    REFERENCE,
    edited,
    failed_checks,
    lifekit,
    mistakes,
    starting_with,
    submission,
    with_body,
)

LEAK = starting_with("nextGeneration", "char *spare = malloc(9); (void)spare;", ["stdlib.h"])
ROW_MINUS_ONE = starting_with(
    "count_neighbors", "volatile char far = world[row - 2][col];\n    (void)far;"
)


@pytest.mark.parametrize(
    ("source", "name", "code", "deducted"),
    [
        (ROW_MINUS_ONE, "out-of-bounds", "world[row - 2]", 1),
        (
            starting_with("is_empty", "volatile char far = world[1][COLS + 2]; (void)far;"),
            "out-of-bounds",
            "far",
            1,
        ),
        (
            starting_with("print_world", "char pad[4]; memset(pad, 0, 5 + generation % 2);"),
            "out-of-bounds",
            "pad",
            1,
        ),
        (edited(("    clear_world(next);\n", "")), "uninitialized", "char next[", 1),
        (edited(("    return true;\n}\n\n/* Prints", "}\n\n/* Prints")), "uninitialized", "}", 1),
        (LEAK, "leak", "malloc", 0.5),
        (edited(NO_FCLOSE), "unclosed-file", "fopen", 0.5),
    ],
)
def test_a_fault_is_found_once_at_its_line(grader, source, name, code, deducted):
    result = grader.grade(submission(source))
    (finding,) = [finding for finding in result.findings if finding.criterion != "style"]
    assert (finding.id, finding.criterion, finding.file) == (name, "memory", "life.c")
    if deducted == 1:
        assert code in source.split("\n")[finding.line - 1]
    else:  # The line is where giving it back belongs, and where it was got is quoted too.
        assert code in finding.excerpt and source.split("\n")[finding.line - 1].strip() == "}"
    assert [criterion.score for criterion in result.criteria] == [2, 4, 3, 1, -deducted]


@pytest.fixture
def laptop(grader, monkeypatch):
    monkeypatch.setattr(toolchain, "_valgrind", lambda: None)
    toolchain.toolchain.cache_clear()
    yield grader
    toolchain.toolchain.cache_clear()


def in_main(code):
    return starting_with("main", code, ["stdlib.h"])


@pytest.mark.parametrize(
    ("source", "found", "score"),
    [
        (edited(("int count = 0;", "int count;")), ["uninitialized"], 8.5),
        (edited(("    clear_world(next);\n", "")), ["uninitialized"], 9),
        (edited(("    return true;\n}\n\n/* Prints", "}\n\n/* Prints")), ["uninitialized"], 9),
        (in_main("int *n = malloc(4); if (*n == 7) {return 0;} free(n);"), ["uninitialized"], 9),
        (edited(NO_FCLOSE, source=LEAK), ["leak", "unclosed-file"], 9.5),
        (
            "#define DROP(p) free(p)\n"
            + in_main(
                "static char **kept; kept = malloc(8); *kept = malloc(9); "
                "char unread[2], copy[2]; memcpy(copy, unread, 2); "
                "register char *own = realloc(malloc(1), 9); DROP(own);"
            ),
            [],
            10,
        ),
    ],
    ids=["counter", "border", "no return", "heap", "leak and file", "no fault"],
)
def test_without_valgrind_the_compiler_finds_the_same(laptop, source, found, score):
    result = laptop.grade(submission(source))
    style = next(criterion for criterion in result.criteria if criterion.id == "style")
    assert (sorted(mistakes(result)), result.unchecked_points) == (found, 0)
    assert result.score - style.score + 1 == score


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (("int count = 0;", "int count;"), "int count;"),
        (("    clear_world(next);\n", ""), "char next["),
    ],
)
def test_without_valgrind_an_unset_value_gets_the_line_that_declares_it(laptop, change, code):
    source = edited(change)
    finding = laptop.grade(submission(source)).findings[0]
    assert finding.pinpointed and code in source.split("\n")[finding.line - 1]


def test_the_sanitizers_place_a_fault_by_themselves(grader):
    result = grader.grade(submission(ROW_MINUS_ONE))
    assert result.findings[0].message.startswith("count_neighbors reads memory outside its array")


def test_deductions_stop_at_their_most(grader):
    result = grader.grade(
        submission(edited(NO_FCLOSE, ("    clear_world(next);\n", ""), source=LEAK))
    )
    assert sorted(mistakes(result)) == ["leak", "unclosed-file", "uninitialized"]
    assert result.score == 9


def test_a_crash_that_no_edit_mends_leaves_memory_checked(grader):
    result = grader.grade(submission(with_body("is_empty", "char *none = NULL; return *none;")))
    assert [check.status for check in result.criteria[-1].checks] == ["passed", "passed"]


def test_a_crashing_function_hides_no_leak(grader):
    source = starting_with("is_empty", "*(int *)0 = 1;", source=LEAK)
    result = grader.grade(submission(source))
    assert (mistakes(result), failed_checks(result)) == (["crash", "leak"], {"is-empty", "leaks"})
    assert "(int *)0" in source.split("\n")[result.findings[0].line - 1]


@pytest.mark.parametrize(
    "source",
    [
        REFERENCE.replace("void print_world", "int print_world"),
        starting_with("main", "char large[3000000]; memset(large, 0, sizeof large);"),
        starting_with("main", "static char *kept; kept = malloc(9); (void)kept;", ["stdlib.h"]),
    ],
)
def test_what_is_no_fault(grader, source):
    assert grader.grade(submission(source)).score == 10


def test_clang_gives_the_same_verdicts(tmp_path):
    (tmp_path / "life.c").write_text(edited(COUNTS_SELF, NO_FCLOSE, source=ROW_MINUS_ONE))
    result = json.loads(
        lifekit("check", tmp_path, "--json", env={**os.environ, "CC": "clang"}).stdout
    )
    findings = {finding["id"]: finding for finding in result["findings"]}
    assert list(findings) == ["counts-self", "out-of-bounds", "unclosed-file"]
    assert "outside its array" in findings["out-of-bounds"]["message"]
    assert (result["score"], result["unchecked_points"]) == (7.5, 0)
    assert result["coverage"]["lines_run"] == result["coverage"]["lines"] > 15


def test_without_valgrind_check_or_sandbox_the_rest_runs(tmp_path):
    (tmp_path / "bin").mkdir()
    for tool in ("gcc", "as", "ld"):
        (tmp_path / "bin" / tool).symlink_to(shutil.which(tool))
    env = {"PATH": str(tmp_path / "bin"), "XDG_CACHE_HOME": str(tmp_path / "cache")}
    (tmp_path / "class").mkdir()
    (tmp_path / "class" / "life.c").write_text(edited(COUNTS_SELF))
    result = json.loads(lifekit("check", tmp_path / "class", "--json", env=env).stdout)
    assert [finding["id"] for finding in result["findings"]] == ["counts-self"]
    assert (result["score"], result["unchecked_points"]) == (8.5, 0)
    assert "landlock" not in result["confinement"]

    (tmp_path / "class" / "life.c").write_text(REFERENCE)
    report = " ".join(lifekit("check", tmp_path / "class", env=env).stdout.split())
    assert ("provisional" in report, "without a sandbox" in report) == (False, True)
    doctor = lifekit("doctor", env=env)
    assert "apt install valgrind" in doctor.stdout
    assert (doctor.returncode, doctor.stdout.count("MISSING")) == (1, 3)
    grade = ("grade", tmp_path / "class", "-o", tmp_path / "out")
    refused = lifekit(*grade, env=env)
    assert (refused.returncode, "--no-sandbox" in refused.stderr) == (2, True)
    assert lifekit(*grade, "--no-sandbox", env=env).returncode == 0


@pytest.mark.parametrize(
    ("kind", "told"),
    [
        ("InvalidRead", "reads memory that is not its own"),
        ("FishyValue", "asks for a negative amount of memory"),
        ("ReallocSizeZero", None),
        ("OfALaterVersion", None),
    ],
)
def test_only_known_kinds_of_valgrind_error_are_charged(kind, told):
    program = SimpleNamespace(workspace=SimpleNamespace(folder="/w"), files={"life.c": b""})
    frame = "<frame><dir>/w/src</dir><file>life.c</file><line>7</line></frame>"
    error = fromstring(f"<error><kind>{kind}</kind><stack>{frame}</stack></error>")
    fault = valgrind._fault(program, error, ended=True)
    assert (fault and fault.what) == told


def test_a_report_cut_off_anywhere_gives_its_whole_errors_and_a_garbled_one_is_no_pass(tmp_path):
    error = b"<error><kind>InvalidRead</kind><what>caf\xe9 &lt;/error&gt;</what></error>"
    whole = b'<?xml version="1.0"?>\n<valgrindoutput>' + error * 2 + b"</valgrindoutput>"
    report = tmp_path / "1.xml"
    for end in range(len(whole) + 1):
        report.write_bytes(whole[:end])
        assert [each.tag for each in valgrind._elements(report)].count("error") == whole[
            :end
        ].count(error)
    report.write_bytes(whole.replace(b"caf", b"\x01"))
    with pytest.raises(ParseError):
        list(valgrind._elements(report))


def test_a_tool_that_outgrows_a_small_container_decides_nothing(grader):
    code = "static char *big; big = calloc(600, 1 << 20); for (int i = 0; i < 50000000; i++) {}"
    source = edited(('printf("Cannot open', f'{code} printf("Cannot open'))
    contained = replace(grader, kit=within_a_container(grader.kit))
    result = contained.grade(submission("#include <stdlib.h>\n" + source))
    assert (failed_checks(result), result.unchecked_points) == (set(), 1)


def test_what_an_overrun_spoils_beside_it_costs_nothing_more(tmp_path, full_kit):
    """Here clang puts the generation's number just past the array, and gcc does not."""
    (tmp_path / "life.c").write_text(samples.named("overruns-a-small-buffer").source)
    ran = lifekit("check", tmp_path, "--json", "--kit", full_kit, env={**os.environ, "CC": "clang"})
    result = json.loads(ran.stdout)
    found = [finding["id"] for finding in result["findings"] if finding["criterion"] != "style"]
    assert (found, result["score"]) == (["out-of-bounds"], 9)
