"""What users stored with an earlier release must open whole. Never regenerate these archives."""

import csv
import json
import zipfile
from decimal import Decimal
from pathlib import Path

import pytest

from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.history import upgrade_history
from lifekit.classroom.register import Register, save_register
from lifekit.classroom.store import load_result
from lifekit.kit.loading import load_kit
from lifekit.model.enrollment import Receipt, Seat
from lifekit.model.result import to_json
from programs import lifekit


def unpacked(name, folder):
    with zipfile.ZipFile(Path(__file__).parents[1] / "formats" / name) as archive:
        archive.extractall(folder)
    return folder


@pytest.fixture
def format_1(tmp_path):
    return unpacked("format-1.zip", tmp_path)


@pytest.fixture
def format_2(tmp_path):
    """A class with a roster, a team, late work, a resubmission, a corrected copy and decisions."""
    return unpacked("format-2.zip", tmp_path)


def holds(new, old):
    if isinstance(old, dict):
        return all(key in new and holds(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


def opens_whole(graded, student):
    old = (graded / "results" / f"{student}.json").read_bytes()
    new = to_json(load_result(graded, student))
    return holds(*(json.loads(text, parse_float=Decimal) for text in (new, old)))


def take_grades(graded):
    """The file is deleted, so that the next one must be written anew."""
    rows = list(csv.DictReader((graded / "grades.csv").read_text().splitlines()))
    (graded / "grades.csv").unlink()
    return rows


def test_results_and_adjustments_of_format_1(format_1):
    graded = format_1 / "graded"
    assert all(opens_whole(graded, student) for student in ("s04", "s13"))
    assert lifekit("report", graded).returncode == 0
    rows = (graded / "grades.csv").read_text().splitlines()
    assert rows[1].startswith("s04,,graded,2,3,3,1,0,9,")
    assert rows[2].startswith("s13,,graded,2,4,3,1,0,9.5,")


def test_a_graded_class_of_format_2(format_2):
    graded = format_2 / "graded"
    stored = take_grades(graded)
    assert [row["score"] for row in stored] == ["8.8", "8.8", "6", "9.5", "0"]
    assert all(opens_whole(graded, row["id"]) for row in stored)
    assert lifekit("report", graded).returncode == 0
    assert holds(take_grades(graded), stored)
    assert len(lifekit("history", graded).stdout.splitlines()) == 7
    assert "Well named." in (graded / "feedback" / "s02.html").read_text()


def test_a_kit_of_format_2_gives_its_old_grades(format_2):
    stored = take_grades(format_2 / "graded")
    for result in (format_2 / "graded" / "results").iterdir():
        result.unlink()
    arguments = ("class", "-o", "graded", "--kit", "kit", "--roster", "roster.csv")
    ran = lifekit("grade", *arguments, cwd=format_2)
    assert "0 unchanged" in ran.stdout, ran.stderr
    assert holds(take_grades(format_2 / "graded"), stored)


@pytest.mark.parametrize(("archive", "student"), [("format-1.zip", "s04"), ("format-2.zip", "s01")])
def test_decisions_migrate_to_the_work_that_they_were_made_on(tmp_path, archive, student):
    graded = unpacked(archive, tmp_path) / "graded"
    before = GradedFolder(graded)
    marks, work = before.decisions_on(student), before.teams.work_of(student).uploads[0]
    upgrade_history(graded)
    assert json.loads((graded / "adjustments.json").read_text())["format"] == 3
    assert GradedFolder(graded).decisions == before.decisions
    program = before.result(student).submission
    seats = {"heir": Seat(work=work), student: Seat(work="other")}
    receipts = {work: Receipt(program=program), "other": Receipt(program="another")}
    save_register(graded, Register(seats=seats, receipts=receipts))
    after = GradedFolder(graded)
    assert after.decisions_on("heir") == marks != {} == after.decisions_on(student)


def test_a_kit_and_a_graded_class_of_format_3(tmp_path):
    """An open kit out of 20, with a zone, a mark for one member alone, and a TA's keys."""
    graded = unpacked("format-3.zip", tmp_path) / "graded"
    stored = take_grades(graded)
    assert [row["score"] for row in stored] == ["19", "18.5", "13", "20", "0"]
    assert all(opens_whole(graded, row["id"]) for row in stored)
    assert lifekit("report", graded).returncode == 0
    assert holds(take_grades(graded), stored)
    assert "gave the keys FILE,Enter,q" in lifekit("history", graded).stdout
    assert load_kit(tmp_path / "kit").is_open
