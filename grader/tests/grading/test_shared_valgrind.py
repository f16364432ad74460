"""Submissions that share a start of Valgrind get their own verdicts, and stay apart."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from lifekit.grading.observe.jobs import play
from lifekit.grading.observe.shared_valgrind import check_as_guest
from lifekit.system.process import LANDLOCK, SECCOMP
from lifekit.system.standby import Standby
from programs import (
    NO_FCLOSE,
    REFERENCE,
    edited,
    lifekit,
    mistakes,
    starting_with,
    submission,
    write_class,
)

HEADERS = ["fcntl.h", "stdlib.h", "sys/stat.h", "sys/wait.h", "unistd.h"]


def in_main(code):
    return starting_with("main", code, HEADERS)


def before_main(code):
    """It runs as the guest is loaded, where it can still fork. Main leaks if it sets `did`."""
    constructor = f"int did; __attribute__((constructor)) void early(void) {{ {code} }}\n"
    return in_main("extern int did; if (did) malloc(9);") + constructor


@pytest.fixture
def host():
    with Standby() as standby:
        yield standby


def as_guest(host, grader, source):
    """The kinds of fault, or None if it is left to a launch of its own."""
    with grader.built(submission(source)) as program:
        report = check_as_guest(host, program, [play(grader.kit.scenarios[0])])
    return report and [fault.kind for fault in report.faults]


def test_one_start_serves_each_guest_by_its_own_code(grader, host):
    assert as_guest(host, grader, REFERENCE) == []
    folder = host.workspace.folder
    for source, verdict in [
        (edited(NO_FCLOSE), ["unclosed-file"]),
        (in_main("malloc(9);"), ["leak"]),
        # The library's oldest version of this function would allocate nothing.
        (in_main('realpath(".", NULL);'), ["leak"]),
        (in_main('int unset; if (unset) puts("");'), None),
        (in_main("char *block = malloc(9); block[9] = 0; free(block);"), None),
        (in_main("abort();"), None),
        (in_main("double sqrt(double), two = 2; if (sqrt(two) > 2) malloc(9);"), []),
        (REFERENCE + "int open, fork;\n", []),
    ]:
        assert as_guest(host, grader, source) == verdict
    assert host.workspace.folder == folder


@pytest.mark.parametrize(
    ("source", "found"),
    [
        (edited(NO_FCLOSE), ["unclosed-file"]),
        (in_main("int unset; if (unset) fflush(stdout);"), ["uninitialized"]),
    ],
)
def test_the_result_is_the_same_as_without_sharing(grader, host, source, found):
    shared = replace(grader, valgrind_host=host).grade(submission(source))
    assert host.is_ready()
    assert mistakes(shared) == found
    assert shared == grader.grade(submission(source))


def test_a_guest_finds_no_file_of_the_one_before(grader, host):
    source = before_main('did = !access("note", F_OK); close(creat("note", 0644));')
    for _ in range(2):
        assert as_guest(host, grader, source) == []
        assert (host.workspace.folder / "note").exists()


def test_a_folder_that_a_guest_has_spoilt_is_given_up(grader, host):
    unconfined = replace(grader, sandbox=None)
    assert as_guest(host, unconfined, before_main('symlink(".", "link");')) == []
    assert [as_guest(host, unconfined, REFERENCE) for _ in range(2)] == [None, []]


def working_folders():
    for link in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            yield str((link / "cwd").readlink())


def test_a_process_that_is_left_behind_ends_before_the_next_guest(grader, host):
    lingers = "if (!fork()) { if (fork()) _exit(0); alarm(30); pause(); } wait(NULL);"
    assert as_guest(host, grader, before_main(lingers)) is None
    assert not any(folder.startswith(str(host.workspace.folder)) for folder in working_folders())
    assert as_guest(host, grader, REFERENCE) == []


@pytest.mark.parametrize("is_same_user", [False, True])
def test_a_guest_can_reach_neither_the_hosts_line_nor_its_code(grader, host, is_same_user):
    if is_same_user:
        grader = replace(grader, sandbox=replace(grader.sandbox, layers=(LANDLOCK, SECCOMP)))
    tries_each_file = (
        "for (int fd = 0; fd < 99; fd++) { char path[99]; struct stat about;"
        ' sprintf(path, "/proc/%d/fd/%d", getppid(), fd); int again = open(path, O_WRONLY);'
        " did |= !fstat(fd, &about) && S_ISSOCK(about.st_mode);"
        " did |= !fstat(again, &about) && (S_ISSOCK(about.st_mode) || about.st_mode & S_IXUSR);"
        " close(again); }"
    )
    assert as_guest(host, grader, before_main(tries_each_file)) == []


def test_grading_a_class_leaves_no_host_behind(tmp_path, open_folder):
    work = write_class(tmp_path / "class", s01=edited(NO_FCLOSE), s02=in_main(""))
    env = {**os.environ, "TMPDIR": str(open_folder)}
    ran = lifekit("grade", work, "-o", tmp_path / "out", env=env)
    assert (ran.returncode, list(open_folder.iterdir())) == (0, [])
    assert "Traceback" not in ran.stderr
