"""The sample classes against their labels, through the command line."""

import csv
import math

import pytest

import samples
from claims import false_claims
from programs import lifekit, stored

CLASS_SIZE = 16


def small_classes():
    """No class is so large that one worker is still at it when the others have finished."""
    for group in samples.GROUPS:
        everyone = [sample for sample in samples.load(group) if sample.label.status]
        count = math.ceil(len(everyone) / CLASS_SIZE)
        for number in range(count):
            yield pytest.param(everyone[number::count], id=f"{group}-{number + 1}")


@pytest.mark.slow
@pytest.mark.parametrize("students", list(small_classes()))
def test_every_sample_gets_its_label(students, request, tmp_path):
    out = tmp_path / "out"
    level = students[0].level
    kit = [] if level == "guided" else ["--kit", request.getfixturevalue(f"{level}_kit")]
    ran = lifekit("grade", samples.write(students, tmp_path / "class"), "-o", out, *kit)
    assert ran.returncode == 0, ran.stderr
    got, wanted = {}, {}
    for sample in students:
        student, label = sample.name, sample.label
        result = stored(out, student)
        got[student], wanted[student] = [result["status"]], [label.status]
        if label.status == "graded":
            names = {f["id"] for f in result["findings"] if f["criterion"] != "style"}
            lost = {c["id"] for c in result["criteria"] if c["score"] < c["max_score"]}
            if label.mark is not None:  # Such a label leaves style out.
                lost -= {"style"}
            got[student] += [names, lost, result["unchecked_points"]]
            wanted[student] += [set(label.findings), set(label.loses), 0]
        if label.faulty_lines and label.findings:
            first = result["findings"][0]
            assert first["pinpointed"], student
            assert sample.source.split("\n")[first["line"] - 1].strip() in label.faulty_lines
        if label.mistakes:
            assert_lines_are_labelled(label, result["findings"])
        assert not false_claims(result), student
        assert_edits_fit(sample.source, result["findings"])
        assert (out / "students" / f"{student}.html").stat().st_size < 200_000
    assert got == wanted
    with (out / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = {row["id"]: row["score"] for row in csv.DictReader(file)}
    assert rows == {sample.name: str(stored(out, sample.name)["score"]) for sample in students}


def assert_lines_are_labelled(label, findings):
    """Each finding has a line, and it is one where a correction could go."""
    labelled = {line for mistake in label.mistakes for line in mistake.lines}
    claimed = {f["line"] for f in findings if f["pinpointed"] and f["criterion"] != "style"}
    assert claimed <= labelled and len(claimed) >= len(label.findings), label.about


def assert_edits_fit(source, findings):
    """They are numbered as in the submitted file, and no two treat one line differently."""
    lines, made = source.split("\n"), {}
    for edit in (edit for finding in findings for edit in finding["edits"]):
        assert lines[edit["line"] - 1] == edit["before"]
        assert made.setdefault(edit["line"], edit["after"]) == edit["after"]


def test_labels_and_files_agree():
    everyone = [sample for group in samples.GROUPS for sample in samples.load(group)]
    assert len({sample.name for sample in everyone}) == len(everyone)
    used = {sample.label.base or sample.name for sample in everyone} - {"skeleton"}
    assert used == {path.stem for path in samples.FOLDER.glob("*/*.c")}
    for sample in everyone:
        lines = {line.strip() for line in sample.source.splitlines()}
        assert set(sample.label.faulty_lines) <= lines, sample.name
