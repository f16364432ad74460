"""What `make test` prints: that it fits, and that it tells what the program did."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import samples
from lifekit.kit.loading import load_kit
from lifekit.model.result import CompilerWarning, Example, Finding, Panel
from lifekit.output.terminal.one_screen import ROWS, one_screen
from made_results import made_result
from programs import submission

COMMAND = "make show CHECK=next-generation"


def screen(result):
    return [line.text for line in one_screen(result, saved=True)]


@given(*[st.integers(0, most) for most in (7, 9, 30, 3, 20)])
def test_any_result_fits_and_ends_with_the_thing_to_fix(height, said, quoted, warnings, notes):
    panels = [Panel(title, ["........."] * (height + 1)) for title in ("world", "yours", "right")]
    finding = Finding(
        id="wrong-generation",
        criterion="generation",
        check="next-generation",
        file="life.c",
        line=70,
        pinpointed=True,
        message="nextGeneration is wrong. " * 5,
        hint="Why is that so? " * 8,
        excerpt="\n".join(["x" * 130] * quoted),
        dialogue="\n".join(["printed"] * said),
        warnings=[CompilerWarning("life.c", 3, "a long warning " * 8)] * warnings,
        example=Example(top=1, left=1, panels=panels, file="a.dat", dat="", command=COMMAND),
    )
    remarks = [f"Note {number}. " * 12 for number in range(notes)]
    rows = screen(made_result(lost={"generation": 1}, findings=[finding] * 3, notes=remarks))
    assert len(rows) <= ROWS
    assert max(map(len, rows)) < 80
    assert rows[-1] == f"  Run it: {COMMAND}"
    text = " ".join(" ".join(rows).split())
    for words in ("Score 9 / 10", "CHECK=all", "(life.c:70)", finding.hint.strip()):
        assert words in text


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("newline-in-file-name", ["«dot.dat»", "| Could not open the file"]),
        ("waits-at-a-banner", ["takes Enter, then the file's name to load"]),
        ("only-the-functions", ["load_world is not written yet."]),
        ("reads-and-prints", ["The loop is not written yet."]),
    ],
)
def test_a_whole_program_is_told_what_it_did_or_lacks(quick, full_kit, name, words):
    grader = replace(quick, kit=load_kit(full_kit))
    text = "\n".join(screen(grader.grade(submission(samples.named(name).source))))
    assert [each for each in words if each not in text] == []
    assert "\\r" not in text


def test_leftover_debug_output_is_mentioned_and_free(quick):
    result = quick.grade(submission(samples.named("debug-printf").source))
    (note,) = [note for note in result.notes if "debugging" in note]
    assert (result.score, note.startswith("count_neighbors prints")) == (10, True)
