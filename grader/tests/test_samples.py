"""The sample classes against their labels, through the command line."""

import csv

import msgspec
import pytest

from programs import SAMPLES, lifekit, stored

LABELS = msgspec.toml.decode((SAMPLES / "labels.toml").read_bytes())


@pytest.mark.parametrize("folder", sorted(path.name for path in SAMPLES.iterdir() if path.is_dir()))
def test_every_sample_gets_its_label(folder, full_kit, tmp_path):
    kit = [] if folder.startswith("guided") else ["--kit", full_kit]
    ran = lifekit("grade", SAMPLES / folder, "-o", tmp_path, *kit)
    assert ran.returncode == 0, ran.stderr
    students = sorted(path.stem for path in (SAMPLES / folder).glob("*.c"))
    got, wanted = {}, {}
    for student in students:
        result, label = stored(tmp_path, student), LABELS[student]
        got[student], wanted[student] = [result["status"]], [label["status"]]
        if label["status"] == "graded":
            names = {f["id"] for f in result["findings"] if f["criterion"] != "style"}
            lost = {c["id"] for c in result["criteria"] if c["score"] < c["max_score"]}
            got[student] += [names, lost, result["unchecked_points"]]
            wanted[student] += [set(label["findings"]), set(label["loses"]), 0]
        assert (tmp_path / "students" / f"{student}.html").stat().st_size < 200_000
    assert got == wanted
    with (tmp_path / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = {row["id"]: row["score"] for row in csv.DictReader(file)}
    assert rows == {student: str(stored(tmp_path, student)["score"]) for student in students}
