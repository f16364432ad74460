"""make test, show, debug and watch, as a student runs them, in a terminal of 80 by 24."""

import json
import os
import re
import shutil
import subprocess
import sys
import termios
from pathlib import Path

import pexpect
import pyte
import pytest

import samples
from lifekit.authoring.bundles import handout_files
from lifekit.cli.home.submission_commands import checks_named
from lifekit.grading.observe.sanitizers import _extent
from lifekit.kit.loading import load_kit
from lifekit.practice.example_files import save_examples
from lifekit.system.files import write_atomically
from lifekit.system.installing import how_to_install
from programs import (
    COUNTS_SELF,
    REFERENCE,
    ROOT,
    body_of,
    edited,
    starting_with,
    submission,
    with_body,
)

OURS = f"LIFEKIT={sys.executable} -m lifekit"
FAULTY = [
    sample
    for sample in samples.load("guided-hard")
    if sample.label.faulty_lines and sample.name != "debug-printf"
]


@pytest.fixture
def home(tmp_path):
    shutil.copy(ROOT / "skeleton" / "Makefile", tmp_path)
    (tmp_path / "life.c").write_text(REFERENCE)
    (tmp_path / "data").mkdir()
    return tmp_path


class Terminal:
    def __init__(self, home, *arguments, **env):
        self.screen = pyte.HistoryScreen(80, 24)
        self.stream, self.raw = pyte.ByteStream(self.screen), b""
        usual = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES", "NO_COLOR")}
        env = {**usual, "TERM": "xterm", "MAKELEVEL": "", "MAKEFLAGS": "", **env}
        options = {"cwd": home, "env": env, "dimensions": (24, 80)}
        self.child = pexpect.spawn("make", [OURS, *arguments], **options)

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display).rstrip()

    def until(self, words=None):
        """Without words, until the command ends."""
        try:
            while words is None or words not in self.text:
                chunk = self.child.read_nonblocking(65536, timeout=120)
                self.raw += chunk
                self.stream.feed(chunk)
        except pexpect.EOF:
            assert words is None, self.text
        assert not self.screen.history.top, "it scrolled"
        return self.text

    def is_restored(self):
        flags = termios.tcgetattr(self.child.child_fd)[3]
        is_usual = all(flags & flag for flag in (termios.ECHO, termios.ICANON, termios.ISIG))
        return is_usual and b"\x1b[?1049l" in self.raw and not self.screen.cursor.hidden


def mended(source, findings):
    lines = source.split("\n")
    for edit in (edit for finding in findings for edit in finding.edits):
        lines[edit.line - 1] = edit.after
    return "\n".join(lines)


@pytest.mark.slow
@pytest.mark.parametrize("sample", FAULTY, ids=lambda sample: sample.name)
def test_the_command_shows_the_mistake(grader, home, sample):
    result = grader.grade(submission(sample.source))
    save_examples(home / "examples", result)
    command = next(finding.example.command for finding in result.findings if finding.example)
    outputs = []
    has_repair = any(finding.edits for finding in result.findings)
    for source in (
        sample.source,
        mended(sample.source, result.findings) if has_repair else REFERENCE,
    ):
        (home / "life.c").write_text(source)
        ran = subprocess.run([*command.split(), OURS], cwd=home, capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr
        outputs.append(ran.stdout)
    assert ["That is right" in text for text in outputs] == [False, True], outputs


@pytest.mark.parametrize("target", ["show", "debug", "watch"])
def test_a_worlds_name_reaches_the_checker_as_typed(home, target):
    name = "it's $5, or so.dat"
    argv = ["make", "-s", target, "LIFEKIT=printf '%s\\n'", f"WORLD={name}"]
    ran = subprocess.run(argv, cwd=home, capture_output=True, text=True, check=True)
    assert name in ran.stdout.split("\n")


def test_from_the_report_to_the_call_to_the_debugger(home):
    talking = starting_with(
        "count_neighbors", 'printf("at %d\\n", row);', source=edited(COUNTS_SELF)
    )
    (home / "life.c").write_text(talking)
    *_, command, makes_own = Terminal(home, "test").until().split("\n")
    assert (command, "Error 1" in makes_own) == (
        "  Run it: make show CHECK=count-neighbors AT=13,38",
        True,
    )
    shown = Terminal(home, *command.split()[3:]).until()
    assert "\nat 13\n" in shown
    assert "You returned 1. Expected 0." in " ".join(shown.split())
    if shutil.which("gdb"):
        debugger = Terminal(home, "debug")
        assert "row=13, col=38" in " ".join(debugger.until("(gdb)").split())
        debugger.child.close(force=True)


@pytest.fixture
def handout(open_kit, tmp_path, monkeypatch):
    for name, content in handout_files(load_kit(open_kit)).items():
        write_atomically(tmp_path / name, content)
    monkeypatch.setenv("PATH", f"{Path(sys.executable).parent}:{os.environ['PATH']}")
    return tmp_path / "life"


def printed(command, home, typed=""):
    options = {"input": typed, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    return subprocess.run(command, shell=True, cwd=home, timeout=120, **options).stdout


def test_a_whole_program_in_the_editor_and_at_the_terminal(handout):
    (handout / "life.c").write_text(samples.named("counts-itself").source)
    checking, preparing = json.loads((handout / ".vscode/tasks.json").read_text())["tasks"]
    report = printed(checking["command"], handout)
    marks = re.findall(checking["problemMatcher"]["pattern"]["regexp"], report, re.MULTILINE)
    assert [mark[:4] for mark in marks] == [("life.c", "25", "1", "error")]
    assert "Played with the file's name to load, y to go on and n to quit" in report
    assert "count_neighbors" not in report

    shown = Terminal(handout, "show", "CHECK=liveNeighbors").until()
    for words in ("Typed: world.dat, y.", "(y/n): «y»", "wrong generation 1", "[X]"):
        assert words in shown

    terminal = Terminal(handout, "watch", "WORLD=pulsar")
    terminal.until("Wrong cells")
    terminal.child.send("q")
    terminal.until()

    printed(preparing["command"], handout)
    (launch,) = json.loads((handout / ".vscode/launch.json").read_text())["configurations"]
    assert launch["preLaunchTask"] == preparing["label"]
    steps = [launch["linux"]["setupCommands"][0]["text"], f"file {launch['program']}", "run"]
    typed = "\n".join([*steps, "grid board", ""]).replace("${workspaceFolder}", str(handout))
    stopped = printed("gdb -q -nx", handout, typed).partition("(y/n): «y»")[2]
    assert "at life.c:25" in stopped
    assert re.search(r"\n 0 \.+X\.+\n 1 \.+X\.+\n 2 \.{75}\nA row", stopped)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        (
            "char row[3][5]; int at = 5; row[1][at] = 0;",
            "index 5, but the indices there are 0 to 4",
        ),
        ('char name[4]; scanf("%s", name);', "writes to byte 4 of name, which has 4 bytes"),
    ],
)
def test_make_run_explains_a_crash(handout, code, words):
    (handout / "life.c").write_text(f"#include <stdio.h>\nint main(void) {{\n  {code}\n}}\n")
    said = printed("make -s run", handout, "life1.dat\n")
    assert words in said
    assert f"life.c:3    {code}" in said
    assert "called it" not in said


def test_make_run_names_the_caller_that_passed_the_index(handout):
    look = "int look(char grid[3][5], int at) { return grid[1][at]; }"
    call = "int main(void) { char grid[3][5] = {0}; return look(grid, -1); }"
    (handout / "life.c").write_text(f"{look}\n{call}\n")
    said = printed("make -s run", handout)
    assert f"life.c:1    {look}\n\nmain called it here:\n\n    life.c:2    {call}" in said


def test_make_show_explains_a_crash(home):
    (home / "life.c").write_text(starting_with("is_empty", "world[1][-9999999] = 0;"))
    shown = printed(f"make -s '{OURS}' show CHECK=is_empty WORLD=life1", home)
    assert re.search(r"is_empty uses index -9999999, .*\(life.c:\d+\)", " ".join(shown.split()))


def test_make_test_tells_what_make_warns_of(home):
    (home / "life.c").write_text(with_body("count_neighbors", "return world[row][1] == ALIVE;"))
    assert "unused parameter 'col'" in " ".join(Terminal(home, "test").until().split())


def test_a_check_is_known_by_every_name_in_the_report(quick):
    result = quick.grade(submission(REFERENCE))
    assert checks_named(result, "ending") == checks_named(result, "termination")
    assert checks_named(result, "Reading the file") == checks_named(result, "reading")
    assert checks_named(result, "nextGeneration") == {"next-generation"}


def test_the_stubs_memcpy_and_a_char_for_eof_are_pointed_out(quick):
    copy = "memcpy(next, current, sizeof(char[ROWS + 2][COLS + 2]));"
    source = with_body("nextGeneration", f"{body_of('nextGeneration')} {copy}")
    source += "int ended(FILE *file) { char c; c = getc(file); return c == EOF; }\n"
    result = quick.grade(submission(source))
    assert "memcpy that came with the stub" in result.findings[0].hint
    assert f"Make c an int (life.c:{source.count(chr(10))})" in " ".join(result.notes)


@pytest.mark.parametrize(
    ("system", "manager", "tool", "hint"),
    [
        ("linux", "dnf", "Check", "sudo dnf install check-devel pkgconf"),
        ("darwin", "brew", "Check", "brew install check pkgconf"),
        ("darwin", "apt", "gdb", "xcode-select --install"),
        ("darwin", "brew", "Valgrind", "there is none for a Mac"),
        ("linux", "", "gdb", "install gdb with your package manager"),
    ],
)
def test_an_install_hint_fits_the_system(monkeypatch, system, manager, tool, hint):
    monkeypatch.setattr(sys, "platform", system)
    monkeypatch.setattr(shutil, "which", lambda name, path: name == manager)
    monkeypatch.setattr(os, "geteuid", lambda: 1000)
    assert how_to_install(tool) == hint
    monkeypatch.setattr(os, "geteuid", lambda: 0)  # A container's root has no sudo.
    assert how_to_install(tool) == hint.removeprefix("sudo ")


def test_watching_a_pattern_with_pause_step_and_speed(home):
    (home / "ship.rle").write_text("x = 3, y = 3\nbob$2bo$3o!\n")
    terminal = Terminal(home, "watch", "WORLD=ship.rle")
    terminal.until("Generation 2")
    terminal.child.send(" r")
    terminal.until("Generation 0   5 alive   paused")
    terminal.child.send("nnnn")
    terminal.until("Generation 4   5 alive   paused")
    picture = terminal.until("This step is right.")
    assert picture.count("▀") + picture.count("▄") + 2 * picture.count("█") == 5
    terminal.child.send("+ ")
    terminal.until("15 a second")
    terminal.child.send("q")
    terminal.until()
    assert terminal.is_restored()


def test_watching_marks_wrong_cells_unless_told_not_to(home):
    (home / "life.c").write_text(edited(COUNTS_SELF))
    terminal = Terminal(home, "watch", "WORLD=pulsar", NO_COLOR="1")
    assert "!" in "".join(terminal.until("Wrong cells").split("\n")[1:15])
    terminal.child.send("m")
    assert "!" not in "".join(terminal.until("Marks are off.").split("\n")[1:15])
    terminal.child.send("\x03")
    terminal.until()
    assert terminal.is_restored()


@pytest.mark.parametrize(
    ("code", "words"), [("*(volatile int *)0 = 1;", "crashed"), ("for (;;) {}", "had not returned")]
)
def test_a_crash_or_a_hang_restores_the_terminal(home, code, words):
    (home / "life.c").write_text(starting_with("nextGeneration", code))
    terminal = Terminal(home, "watch")
    terminal.until()
    assert f"nextGeneration {words}".encode() in terminal.raw
    assert terminal.is_restored()


@pytest.mark.parametrize(
    ("report", "words"),
    [
        ("[32, 42) 'name' (line 9) <== Memory access at offset 42 over", "byte 10 of name, which"),
        ("0x1 is located 77 bytes to the left of 2079-byte region", "byte -77 of a block of 2079"),
        ("0x1 is located 0 bytes after 10-byte region", "byte 10 of a block of 10"),
    ],
)
def test_a_stray_access_is_placed_against_the_arrays_size(report, words):
    assert words in _extent(report)
