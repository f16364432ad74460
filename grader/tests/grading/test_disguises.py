"""Comments, blanks, line ends and the names of locals change no finding or point but style's."""

from collections import Counter

import pytest

import samples
from disguises import disguised
from lifekit.csource import syntax
from lifekit.csource.authorship import attribute
from lifekit.csource.constants import constants
from lifekit.grading.pipeline import Grader
from lifekit.grading.repair.proposing import Proposer
from lifekit.grading.repair.suspects import suspects_of
from lifekit.handin.outline import included_paths
from lifekit.kit.loading import load_kit
from lifekit.model.life import Life
from programs import SKELETON, edited, submission, with_body

READ = ["no-null-check", "wraps-around", "correct-eight-calls", "dead-cells-not-written"]
NO_LOOP = with_body("play", "print_world(current, 0); /* no goto allowed */")


def what_is_read(source, old_line):
    """All that is taken from the code without running it."""
    files = {"life.c": source.replace("\r\n", "\n").encode()}
    root = syntax.parse(files["life.c"])
    everything = dict.fromkeys(map(syntax.declared_name, syntax.functions(root)), 0)
    edits = Proposer(Life(), SKELETON, {"life.c": range(9999)}, []).propose(files, everything)
    return {
        "has error": root.has_error,
        "constants": {name: c.value for name, c in constants(files["life.c"]).items()},
        "suspects": [
            suspects_of(files, check, ["is_empty"], "count_neighbors")
            for check in ("missing-file", "quits")
        ],
        "edits": Counter((e.slip, round(e.cost, 2), old_line(e.line)) for e in edits),
    }


def what_is_found(grader, source, old_line):
    result = grader.grade(submission(source))
    findings = [f for f in result.findings if not f.is_style]
    return (
        result.status,
        len(result.review),
        {c.id: c.score for c in result.criteria if c.id != "style"},
        [(f.id, f.function, f.pinpointed, f.line and old_line(f.line)) for f in findings],
    )


@pytest.mark.parametrize("name", READ)
def test_the_same_edits_are_tried(name):
    source = samples.named(name).source
    other = disguised(source, name)
    assert what_is_read(other.source, other.old_line.get) == what_is_read(source, int)


@pytest.mark.parametrize("name", ["no-null-check", "no-loop"])
def test_the_same_is_found(grader, full_kit, name):
    source = NO_LOOP if name == "no-loop" else samples.named(name).source
    other = disguised(source, name)
    grader = Grader(load_kit(full_kit), grader.sandbox, checks_memory=False)
    found = what_is_found(grader, source, int)
    assert what_is_found(grader, other.source, other.old_line.get) == found
    assert name != "no-loop" or [finding[0] for finding in found[3]] == ["not-written"]


@pytest.mark.parametrize(
    "directive",
    ["#include <a.h> ", '#include "a.h" /* x */\t', "#define A ", "#define A (1 /* x */ + 2)"],
)
def test_a_directive_does_not_swallow_what_follows(directive):
    root = syntax.parse(f"{directive}\nint total;\n")
    assert not root.has_error
    assert (syntax.text(root.children[-1]), root.children[-1].start_point) == ("int total;", (1, 0))


def test_a_comment_hides_neither_a_name_nor_a_header():
    assert syntax.declared_name(syntax.parse("char (/* rows */ *now)[77];").children[0]) == "now"
    assert included_paths(b'#include /* mine */ "a.h"\n// #include "b.h"\n') == ["a.h"]


def test_given_code_is_told_by_its_tokens():
    remarked = edited(("#define ROWS 25", "#define ROWS  25 // tall"), source=SKELETON)
    assert attribute({"life.c": remarked}, SKELETON).own_lines == {"life.c": set()}
    reworded = edited(('"File name: "', '"File name:"'), source=SKELETON)
    assert attribute({"life.c": reworded}, SKELETON).own_lines["life.c"]


def test_constants_are_read_however_they_are_defined():
    source = """#define A (25) // rows
    #define B (A /* and a border */ + 2)
    enum { OFF, ON, LOW = -2, NEXT };
    static const char MARK = 'X';
    #define ODD *p
    int variable = 3;"""
    values = {name: constant.value for name, constant in constants(source).items()}
    assert values == {"A": 25, "B": 27, "OFF": 0, "ON": 1, "LOW": -2, "NEXT": -1, "MARK": 88}
