"""The student's whole way from the zip, as a user who is not root and has no lifekit."""

import os
import pty
import re
import subprocess
import sys
import zipfile

import pytest

import samples
from lifekit.csource import syntax
from lifekit.kit.loading import load_kit
from lifekit.model.assignment import FUNCTIONS
from programs import (
    COUNTS_SELF,
    LIFEKIT,
    REFERENCE,
    as_ordinary_user,
    body_of,
    edited,
    lifekit,
    starting_with,
    stored,
)


def squeezed(text):
    return "".join(text.split())


@pytest.mark.parametrize("command", ["handout", "gradescope"])
def test_a_bundle_holds_no_answer(command, full_kit, tmp_path):
    assert lifekit(command, "--kit", full_kit, "-o", tmp_path / "out.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "out.zip") as bundle:
        files = {name: bundle.read(name).decode(errors="replace") for name in bundle.namelist()}
    everything = squeezed("".join(files.values()))
    for function in syntax.functions(syntax.parse(REFERENCE)):
        assert squeezed(syntax.text(syntax.body(function))) not in everything
    assert "is_centre" not in everything
    seed = (full_kit / "rubric" / "hidden.toml").read_text().split('"')[1]
    assert (seed in everything) == (command == "gradescope")
    for scenario in (s for s in load_kit(full_kit).scenarios if s.hidden):
        assert squeezed(scenario.content.decode()) not in everything

    # The checker's own C could be pasted in only if some function there worked without tables.
    ours = "".join(text for name, text in files.items() if "/native/" in name)
    assert "look_up(" in ours
    assert not any(rule in squeezed(ours) for rule in ("==3", "==2", "BIRTH", "SURVIVE"))


def unpacked_handout(kit, folder):
    assert lifekit("handout", "--kit", kit, "-o", folder / "life.zip").returncode == 0
    with zipfile.ZipFile(folder / "life.zip") as handout:
        handout.extractall(folder)
    return folder / "life"


def graded_submission(work, kit, folder):
    (folder / "class").mkdir()
    (folder / "class" / "s01.zip").write_bytes((work / "submission.zip").read_bytes())
    lifekit("grade", folder / "class", "-o", folder / "out", "--kit", kit)
    result = stored(folder / "out", "s01")
    return result["score"], result["unchecked_points"], result["needs_review"]


@pytest.mark.slow
def test_the_students_whole_way(own_kit, open_folder, tmp_path):
    work = unpacked_handout(own_kit, open_folder)
    source = work / "life.c"

    tried = {"watch"}

    def make(*arguments, status=0, typed=""):
        tried.update(arguments[:1])
        ran = as_ordinary_user(["make", "-s", *arguments], work, open_folder, input=typed)
        assert ran.returncode == status, ran.stdout + ran.stderr
        assert "\x1b" not in ran.stdout
        return ran.stdout + ran.stderr * (not arguments)

    assert make() == ""
    assert "make submit" in make("help")
    greeting = make("test", status=2)
    assert "write count_neighbors" in greeting
    assert "FAIL" not in greeting

    stubs = source.read_text()
    solved = edited(*((body_of(f.name, stubs), body_of(f.name)) for f in FUNCTIONS), source=stubs)
    source.write_text(edited(("int count = 0;", "int count = 0"), source=solved))
    assert "was not written" in make("submit", status=2)
    source.write_text(edited(COUNTS_SELF, source=solved))
    feedback = make("test", status=2)
    assert feedback.index("counts the cell itself") > feedback.index("8.5 / 10")
    assert len(feedback.splitlines()) <= 22
    assert ": error: count_neighbors counts the cell" in make("problems", status=2)
    assert "FAIL count-neighbors" in make("test", "CHECK=count-neighbors", status=2)
    assert "ok   is-empty" in make("test", "CHECK=is-empty")
    assert "judged with a correct count_neighbors" in make("memcheck")
    assert "still fail: count-neighbors" in make("submit")
    assert "Calling count_neighbors" in make("show")
    debugger = open_folder / "gdb"  # test_at_home.py runs the real one.
    debugger.write_text('#!/bin/sh\necho "$@"\n')
    debugger.chmod(0o755)
    assert "examples/debug/commands" in make("debug", f"PATH={open_folder}:/usr/bin:/bin")
    assert "tbreak count_neighbors" in (work / "examples/debug/commands").read_text()
    source.write_text(starting_with("nextGeneration", "abort();", ["stdlib.h"], solved))
    on_a_terminal = ["python3", "-c", "import pty; pty.spawn(['make', 'watch'])"]
    assert "See it happen" in as_ordinary_user(on_a_terminal, work, open_folder, input="").stdout

    source.write_text(solved)
    (work / "data" / "mine.dat").write_text("\n")
    (work / "data" / "oops.dat").write_text("O\n")
    assert "Generation 1" in make("run", typed="data/life1.dat\ny\nq\n")
    feedback = make("test")
    for words in ("10 / 10\n", "your world mine.dat: All is right", "oops.dat, line 1, column 1"):
        assert words in feedback
    assert "never ran: count++;" in make("coverage")
    assert make("style") == "Looks good!\n"
    assert make("memcheck").count("ok ") == 2
    make("submit")

    assert graded_submission(work, own_kit, tmp_path) == (10, 0, [])
    assert "no tests yet" in make("hunt")
    make("clean")
    assert set(re.findall(r"^make (\w+)", make("help"), re.MULTILINE)) < tried
    usage = as_ordinary_user(["sh", ".checker/run.sh", "--help"], work, open_folder).stdout
    listed = re.findall(r"^  (\w+)", usage.partition("Commands:")[2], re.MULTILINE)
    assert set(listed) == set(re.findall(r"LIFEKIT\) (\w+)", (work / "Makefile").read_text()))
    assert sorted(path.name for path in work.iterdir()) == [
        ".checker",
        ".devcontainer",
        ".vscode",
        "GRADING.md",
        "Makefile",
        "README.md",
        "data",
        "expected",
        "life.c",
        "tests",
    ]


def test_the_same_targets_inside_a_kit(own_kit):
    def make(*arguments, typed=""):
        command = ["make", "-s", f"LIFEKIT={sys.executable} -m lifekit", *arguments]
        return subprocess.run(
            command, cwd=own_kit / "skeleton", input=typed, capture_output=True, text=True
        ).stdout

    assert "nothing is written yet" in make("test")
    (own_kit / "data" / "new.dat").write_text("X\n")
    assert "Generation 0\nX." in make("run", typed="data/new.dat\nq\n")


@pytest.mark.slow
def test_the_full_level_from_the_handout(full_kit, tmp_path):
    work = unpacked_handout(full_kit, tmp_path)
    env = os.environ | {"PYTHONPATH": ".checker"}

    def make(*arguments, status=0):
        command = ["make", "-s", f"LIFEKIT={sys.executable} -m lifekit", *arguments]
        ran = subprocess.run(command, cwd=work, env=env, capture_output=True, text=True)
        assert ran.returncode == status, ran.stdout + ran.stderr
        return ran.stdout + ran.stderr

    assert make() == ""
    greeting = make("test", status=2)
    assert "nothing is written yet" in greeting
    assert "write count_neighbors" in greeting
    assert "FAIL" not in greeting
    (work / "life.c").write_text(edited(COUNTS_SELF))
    feedback = make("test", status=2)
    assert feedback.index("counts the cell itself") > feedback.index("8.5 / 10")
    (work / "life.c").write_text(REFERENCE)
    make("submit")
    assert graded_submission(work, full_kit, tmp_path) == (10, 0, [])


@pytest.mark.parametrize(("no_color", "is_colored"), [("", True), ("1", False)])
def test_colour_on_a_terminal_unless_refused(tmp_path, no_color, is_colored):
    screen, terminal = pty.openpty()
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": no_color}
    (tmp_path / "life.c").write_text(samples.named("counts-self-by-offsets").source)
    command = [*LIFEKIT, "check", tmp_path / "life.c", "--only", "count_neighbors"]
    subprocess.run(command, stdout=terminal, env=env, cwd=tmp_path, timeout=120)
    printed = os.read(screen, 4096)
    os.close(screen)
    os.close(terminal)
    assert (b"FAIL" in printed, b"\x1b[" in printed) == (True, is_colored)
