"""Grading into a folder: reruns, interruptions, fixes, adjustments and exports."""

import errno
import os
import shutil
import signal
import subprocess
import sys
import time
import zipfile

import pytest

from lifekit.classroom import regrading
from lifekit.classroom.regrading import exclusive, regrade
from lifekit.classroom.store import load_result
from lifekit.grading.pipeline import Grader
from lifekit.model.errors import LifekitError
from programs import (
    COUNTS_SELF,
    LIFEKIT,
    NO_FCLOSE,
    REFERENCE,
    SKELETON,
    edited,
    lifekit,
    stored,
    submission,
    write_class,
)

BROKEN = edited(("int count = 0;", "let count be zero, and then;"))
CLASS = {
    "s01": REFERENCE,
    "s02": edited(COUNTS_SELF),
    "s03": BROKEN,
    "s04": edited(NO_FCLOSE),
    "s05": SKELETON,
}


def results_of(folder):
    return {
        path.name: path.read_bytes()
        for path in [*(folder / "results").iterdir(), folder / "grades.csv"]
    }


@pytest.fixture(scope="module")
def undisturbed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("undisturbed")
    assert (
        lifekit("grade", write_class(folder / "class", **CLASS), "-o", folder / "out").returncode
        == 0
    )
    return folder


@pytest.fixture
def graded(undisturbed, tmp_path):
    shutil.copytree(undisturbed, tmp_path, dirs_exist_ok=True)
    return tmp_path / "class", tmp_path / "out"


def test_a_rerun_grades_only_what_changed_and_says_who_moved(graded):
    submissions, out = graded
    assert "Graded 0 now; 5 unchanged." in lifekit("grade", submissions, "-o", out).stdout
    write_class(submissions, s02=REFERENCE)
    (submissions / "s05.c").unlink()
    printed = lifekit("grade", submissions, "-o", out).stdout
    for line in ("Graded 1 now; 3 unchanged.", "Moved: s02 8.5 -> 10", "not in this download: s05"):
        assert line in printed
    assert "counts the cell" not in (out / "students" / "s02.html").read_text()


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGKILL])
def test_the_same_command_finishes_an_interrupted_run(undisturbed, tmp_path, open_folder, blow):
    arguments = ["grade", undisturbed / "class", "-o", tmp_path, "-j", "2"]
    env = {**os.environ, "TMPDIR": str(open_folder)}
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
    # Tests that are started in the background inherit an ignored Ctrl-C.
    command = ["env", "--default-signal=INT", *LIFEKIT, *arguments]
    with subprocess.Popen(command, env=env, start_new_session=True, **quiet) as run:
        while not list(tmp_path.glob("results/*.json")) and run.poll() is None:
            time.sleep(0.02)
        os.killpg(run.pid, blow)
        assert b"Traceback" not in run.communicate()[1]
    assert not (tmp_path / "grades.csv").exists()
    assert lifekit(*arguments, env=env).returncode == 0
    assert results_of(tmp_path) == results_of(undisturbed / "out")
    assert [folder for folder in open_folder.iterdir() if any(folder.iterdir())] == []


def test_an_overloaded_machine_gives_the_same_results(undisturbed, tmp_path):
    spin = "import time\nend = time.time() + 90\nwhile time.time() < end: pass"
    core = {min(os.sched_getaffinity(0))}
    on_one_core = {"preexec_fn": lambda: os.sched_setaffinity(0, core)}
    load = [subprocess.Popen([sys.executable, "-c", spin], **on_one_core) for _ in range(2)]
    try:
        assert (
            lifekit(
                "grade", undisturbed / "class", "-o", tmp_path, "-j", 4, **on_one_core
            ).returncode
            == 0
        )
    finally:
        for process in load:
            process.kill()
            process.wait()
    assert results_of(tmp_path) == results_of(undisturbed / "out")


def test_forgetting_the_kit_regrades_nobody(own_kit, tmp_path):
    grade = ("grade", write_class(tmp_path / "class", s05=SKELETON), "-o", tmp_path / "out")
    assert lifekit(*grade, "--kit", own_kit).returncode == 0
    ran = lifekit(*grade)
    assert (ran.returncode, f"--kit {own_kit}" in ran.stderr) == (2, True)


def test_a_second_run_on_one_folder_is_refused(graded):
    submissions, out = graded
    with exclusive(out):
        ran = lifekit("grade", submissions, "-o", out)
    assert (ran.returncode, "Another lifekit grade" in ran.stderr) == (2, True)


@pytest.mark.parametrize("failure", [lambda: 1 / 0, lambda: os.kill(os.getpid(), signal.SIGKILL)])
def test_an_error_stops_nobody_else_and_replaces_no_result(grader, graded, monkeypatch, failure):
    _, out = graded
    works = Grader.grade
    monkeypatch.setattr(
        Grader, "grade", lambda self, s: failure() if s.id in ("s02", "new") else works(self, s)
    )
    students = [submission(SKELETON) for _ in range(3)]
    students[1].id, students[2].id = "s02", "new"
    changes = regrade(grader, students, out, 2, lambda *_: None)
    assert (changes.graded, sorted(dict(changes.errors))) == (["s01"], ["new", "s02"])
    assert (stored(out, "new")["status"], stored(out, "new")["score"]) == ("error", None)
    assert stored(out, "s02")["score"] == 8.5
    assert "earlier submission" in stored(out, "s02")["needs_review"][0]


def test_a_full_disk_leaves_the_earlier_result_whole(grader, graded, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    _, out = graded
    before = results_of(out)
    monkeypatch.setattr(regrading, "prove", lambda *_: None)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match="No space"):
        regrade(grader, [submission(SKELETON)], out, 1, lambda *_: None)
    assert results_of(out) == before


def test_nothing_is_concluded_from_a_run_on_a_full_disk(quick, monkeypatch):
    usage = shutil.disk_usage("/")._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    with pytest.raises(LifekitError, match="is full"):
        quick.grade(submission(BROKEN))


def test_a_damaged_result_is_graded_again_but_a_later_format_is_left_alone(graded):
    submissions, out = graded
    (out / "results" / "s05.json").write_text('{"format": 1, "id"')
    assert "Graded 1 now" in lifekit("grade", submissions, "-o", out).stdout
    (out / "results" / "s05.json").write_text('{"format": 2}')
    assert "later lifekit" in lifekit("grade", submissions, "-o", out).stderr
    assert (out / "results" / "s05.json").read_text() == '{"format": 2}'


def test_a_corrected_copy_is_graded_with_the_penalty(graded):
    submissions, out = graded
    assert lifekit("show", out, "s03", "--source").stdout == BROKEN
    write_class(out / "fixes", s03=REFERENCE, s99=REFERENCE)
    printed = lifekit("grade", submissions, "-o", out).stdout
    assert "Moved: s03 0 -> 9.5" in printed
    assert "fixes/s99.c matches no student" in printed
    result = load_result(out, "s03")
    assert (result.status, result.needs_review, result.fix.original) == ("graded", [], BROKEN)
    assert "+    int count = 0;" in lifekit("show", out, "s03").stdout

    write_class(submissions, s03=BROKEN + "\n")
    lifekit("grade", submissions, "-o", out)
    assert "changed after its corrected copy" in load_result(out, "s03").needs_review[0]


def test_an_adjustment_reaches_every_output_and_survives_a_regrade(graded, tmp_path):
    submissions, out = graded
    gradebook = tmp_path / "gradebook.csv"
    gradebook.write_text("Student,ID,Section,Life (7)\nPoints Possible,,,20\nStudent 2,s02,A,\n")
    ran = lifekit(
        "adjust", out, "s02", "generation", "--points=3.5", "--why", "One slip", "--by", "ta1"
    )
    assert ran.stdout == "s02 now has 9.5 / 10.\n"
    assert "s02,,graded,2,3.5,3,1,0,9.5" in (out / "grades.csv").read_text()
    assert "One slip" in (out / "feedback" / "s02.html").read_text()
    assert "Adjusted from 2.5 by ta1" in lifekit("show", out, "s02").stdout
    lifekit("export", out, "--canvas", gradebook)
    assert "Student 2,s02,A,19\n" in (out / "canvas.csv").read_text()

    write_class(submissions, s02=CLASS["s02"] + "\n")
    lifekit("grade", submissions, "-o", out)
    assert stored(out, "s02")["score"] == 8.5
    assert (
        "The submission changed after generation was adjusted" in lifekit("show", out, "s02").stdout
    )
    assert lifekit("adjust", out, "s02", "generation", "--undo").stdout == "s02 now has 8.5 / 10.\n"


def test_reports_are_rendered_again_from_the_results_alone(graded):
    submissions, out = graded
    shutil.rmtree(submissions)
    shutil.rmtree(out / "students")
    assert lifekit("report", out).returncode == 0
    assert "counts the cell itself" in (out / "students" / "s02.html").read_text()


def test_a_canvas_download_from_end_to_end(tmp_path):
    with zipfile.ZipFile(tmp_path / "submissions.zip", "w") as download:
        download.writestr("studenta_LATE_101_9001_life-2.c", REFERENCE)
        download.writestr("studentb_102_9002_Life.docx", "")
    assert lifekit("grade", tmp_path / "submissions.zip", "-o", tmp_path / "out").returncode == 0
    first, second = (stored(tmp_path / "out", student) for student in ("101", "102"))
    assert (first["score"], first["late"], second["status"]) == (10, True, "missing")
