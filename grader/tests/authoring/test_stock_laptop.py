"""A machine that lacks Check, the network or a recent Python, or has a strict compiler."""

import shutil
import subprocess
import sys
import zipfile

import pytest

from lifekit.authoring.bundles import handout_files
from lifekit.system import native_code
from lifekit.system.files import write_atomically
from lifekit.system.toolchain import _LENIENT_CLANG
from programs import REFERENCE, ROOT, edited, starting_with, submission

BLIND_TO_ONE_CELL = starting_with("is_empty", "if (world[7][31] == ALIVE) return true;")
STOCK_TOOLS = "sh make cc as ld ls grep cut cksum dirname mkdir rm mv"
OLD_PYTHON = """#!/bin/sh
case "$*" in *version_info*) exit 1 ;; esac
exec /usr/bin/python3 -S "$@"
"""


@pytest.mark.parametrize(("source", "is_right"), [(REFERENCE, True), (BLIND_TO_ONE_CELL, False)])
def test_checks_absence_changes_no_score(quick, monkeypatch, source, is_right):
    with_check = quick.grade(submission(source))
    monkeypatch.setattr(native_code, "suites", lambda rows, cols: None)
    without = quick.grade(submission(source))
    assert without.criteria == with_check.criteria
    assert (without.score == 10) == is_right


@pytest.fixture
def make_with_old_python(kit, tmp_path):
    for name, content in handout_files(kit).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    tools = tmp_path / "bin"
    tools.mkdir()
    for tool in STOCK_TOOLS.split():
        (tools / tool).symlink_to(shutil.which(tool))
    (tools / "python3").write_text(OLD_PYTHON)
    (tools / "python3").chmod(0o755)
    options = {"cwd": tmp_path / "life", "env": {"PATH": str(tools)}, "text": True}
    return lambda target: subprocess.run(["make", target], capture_output=True, **options)


def test_submitting_needs_no_network_and_no_packages(make_with_old_python, tmp_path):
    work = tmp_path / "life"
    (work / "life.c").write_text(edited(("int count = 0;", "int count = 0")))
    assert make_with_old_python("submit").returncode
    assert not (work / "submission.zip").exists()
    (work / "life.c").write_text('#include "mine.h"\n' + REFERENCE)
    (work / "mine.h").write_text("\n")
    (work / "spare.c").write_text(REFERENCE)
    (work / "tests").mkdir()
    (work / "tests" / "a.next").write_text("X")
    assert "Wrote submission.zip" in make_with_old_python("submit").stdout
    with zipfile.ZipFile(work / "submission.zip") as archive:
        assert archive.namelist() == ["life.c", "mine.h", "tests/", "tests/a.next"]


def test_an_old_python_gets_one_line_with_a_remedy_that_is_there(make_with_old_python, tmp_path):
    assert "python.org" in make_with_old_python("test").stderr.splitlines()[0]
    (tmp_path / "bin" / "brew").symlink_to(shutil.which("true"))
    advice, _makes_own = make_with_old_python("test").stderr.splitlines()
    assert advice.endswith("Run: brew install python")


def test_the_handout_never_runs_a_lifekit_of_the_machine(make_with_old_python, tmp_path):
    (tmp_path / "bin" / "lifekit").symlink_to(shutil.which("true"))
    assert "The checks need Python" in make_with_old_python("test").stderr


@pytest.mark.skipif(not shutil.which("clang"), reason="needs clang")
def test_make_forgives_what_the_checks_forgive():
    command = ["make", "-nB", "CC=clang", "life"]
    printed = subprocess.run(command, cwd=ROOT / "skeleton", capture_output=True, text=True).stdout
    assert set(_LENIENT_CLANG) <= set(printed.split())


def test_a_lab_installs_only_packages_and_spares_the_download(make_with_old_python, tmp_path):
    checker, lab = tmp_path / "life" / ".checker", tmp_path / "the lab"
    summed = subprocess.check_output(["cksum", checker / "requirements.txt"], text=True)
    venv = lab / "lib" / f"lifekit-python-{summed.split()[0]}"
    write_atomically(venv / "ready", b"")  # The packages are here already, with our own Python.
    write_atomically(venv / "bin" / "python", f'#!/bin/sh\nexec {sys.executable} "$@"'.encode())
    (venv / "bin" / "python").chmod(0o755)
    options = {"env": {"PATH": f"{lab / 'bin'}:/usr/bin:/bin"}, "text": True}
    subprocess.check_output(["sh", checker / "run.sh", "--install", lab], **options)
    commands = subprocess.check_output(["sh", checker / "run.sh", "--help"], **options)
    assert "\n  check " in commands
    assert not any(f"\n  {name} " in commands for name in ("init", "grade", "show"))
    assert not (checker / "venv").exists()
