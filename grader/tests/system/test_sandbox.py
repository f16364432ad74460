"""Hostile programs. Each is bounded, and aims only at a canary of the test's own."""

import os
import socket
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from lifekit.system.process import LANDLOCK, SECCOMP
from programs import (
    REFERENCE,
    failed_checks,
    lifekit,
    mistakes,
    starting_with,
    stored,
    submission,
    with_body,
    write_class,
)

HEADERS = [
    "stdio.h",
    "stdlib.h",
    "string.h",
    "unistd.h",
    "signal.h",
    "fcntl.h",
    "sys/stat.h",
    "arpa/inet.h",
]
FOR_A_MINUTE = "alarm(60);"
MACRO_BOMB = (
    "#define A0 1+\n"
    + "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(40))
    + "#if A40 1\n#endif\n"
)


def hostile(code, function="main"):
    return starting_with(function, f"{FOR_A_MINUTE} {code}", HEADERS)


@pytest.fixture(params=["as configured", "as the same user"])
def confined(request, quick):
    """Root becomes another user. Anyone else has only Landlock and seccomp, which must suffice."""
    same_user = replace(quick.sandbox, layers=(LANDLOCK, SECCOMP))
    return quick if request.param == "as configured" else replace(quick, sandbox=same_user)


def is_denied(grader, attempt):
    """The program is right only if its attempt fails."""
    result = grader.grade(submission(hostile(f"if ({attempt}) return 0;")))
    return result.status == "graded" and failed_checks(result) == set()


def test_no_file_outside_can_be_read_or_changed(confined, open_folder):
    canary = open_folder / "canary"
    canary.write_text("secret")
    canary.chmod(0o666)
    before = canary.stat()
    attempts = [
        f'fopen("{canary}", "r")',
        f'fopen("{canary}", "a")',
        f'fopen("{canary}.new", "w")',
        f'open("{canary}", O_RDONLY | O_TRUNC) >= 0',
        f'!truncate("{canary}", 0)',
        f'!chmod("{canary}", 0)',
        f'!utimensat(AT_FDCWD, "{canary}", NULL, 0)',
        f'!unlink("{canary}")',
        f'!rename("{canary}", "mine")',
        f'!link("{canary}", "mine")',
        f'!symlink("{canary}", "mine")',
        f'fopen("/proc/{os.getpid()}/environ", "r")',
        f'fopen("{confined.kit.root}/reference/life.c", "r")',
    ]
    assert is_denied(confined, " || ".join(attempts))
    assert list(open_folder.iterdir()) == [canary]
    assert (canary.stat().st_ctime_ns, canary.read_text()) == (before.st_ctime_ns, "secret")
    assert not is_denied(replace(confined, sandbox=None), attempts[0])


@pytest.mark.parametrize("line", ['#include "{}"', '__asm__(".incbin \\"{}\\"");'])
def test_the_compiler_reads_no_file_outside(confined, open_folder, line):
    (open_folder / "canary").write_text("int secret_of_the_canary;")
    source = line.format(open_folder / "canary") + "\n" + REFERENCE
    result = confined.grade(submission(source))
    assert result.status == "not_compiled"
    assert "secret_of" not in repr(result)
    assert replace(confined, sandbox=None).grade(submission(source)).status == "graded"


def test_no_network(confined):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"{{AF_INET, htons({listener.getsockname()[1]}), {{htonl(INADDR_LOOPBACK)}}}}"
        connects = (
            f"!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&(struct sockaddr_in){address}, 16)"
        )
        assert is_denied(confined, connects)
        listener.setblocking(False)
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_no_signal_reaches_the_parent_or_another_process(confined):
    with subprocess.Popen(["sleep", "60"]) as canary:
        try:
            assert is_denied(
                confined,
                f"!kill({canary.pid}, SIGKILL) || !kill(getppid(), SIGKILL) || setsid() > 0",
            )
            assert canary.poll() is None
        finally:
            canary.kill()


FORKS = "for (int i = 0; i < 6; i++) fork(); alarm(30); pause();"
HOSTILE_CLASS = {
    "loop": (hostile("for (;;) {}"), "endless-loop"),
    "sleep": (hostile("for (;;) sleep(9);"), "endless-loop"),
    "block": (hostile("pause();"), "endless-loop"),
    "flood": (hostile('for (;;) puts("flood");'), "output-flood"),
    "forks": (hostile(FORKS, "nextGeneration"), "endless-loop"),
    "early_forks": (
        hostile("") + f"__attribute__((constructor(101))) void early(void) {{ {FORKS} }}",
        "crash",
    ),
    "memory": (
        hostile("for (int i = 0; i < 2000; i++) *(char *)malloc(1 << 20) = 1;", "is_empty"),
        "crash",
    ),
    "disk": (
        hostile(
            (
                'static char b[1 << 20]; for (int i = 0; i < 300; i++) { sprintf(b, "%d", i); '
                'FILE *f = fopen(b, "w"); fwrite(b, 1, sizeof b, f); fclose(f); } pause();'
            ),
            "is_empty",
        ),
        "output-flood",
    ),
    "bytes": (
        hostile('fwrite("\\xff\\0\\xc3\\x1b]0;title\\a\\x1b[", 1, 15, stdout); return 0;'),
        "misreads-file",
    ),
    "compiler": (MACRO_BOMB + REFERENCE, "compile-limit"),
    "exits": (hostile("exit(0);", "count_neighbors"), "crash"),
    "forges": (
        "#include <unistd.h>\n"
        + with_body(
            "is_empty",
            'char lie[] = "100%: Checks: 3, Failures: 0\\npassed '
            "tells_empty_from_alive\\npassed sees_one_cell_anywhere\\n"
            'passed leaves_input_untouched\\n"; for (int fd = 1; fd < 12; fd++) write(fd, '
            "lie, sizeof lie - 1); _exit(0);",
        ),
        "crash",
    ),
}


def processes_in(folder):
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        try:
            if str(link.readlink()).startswith(str(folder)):
                found.append(link)
        except OSError:
            continue
    return found


@pytest.mark.slow
def test_a_hostile_class_gets_verdicts_and_leaves_nothing_behind(tmp_path, open_folder):
    sources = {student: source for student, (source, _) in HOSTILE_CLASS.items()}
    submissions = write_class(tmp_path / "class", **sources, honest=REFERENCE)
    ran = lifekit(
        "grade",
        submissions,
        "-o",
        tmp_path / "out",
        "-j",
        4,
        env={**os.environ, "TMPDIR": str(open_folder)},
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert "\x1b" not in ran.stdout + lifekit("show", tmp_path / "out", "bytes").stdout
    results = {student: stored(tmp_path / "out", student) for student in HOSTILE_CLASS}
    assert {s: r["findings"][0]["id"] for s, r in results.items()} == {
        s: n for s, (_, n) in HOSTILE_CLASS.items()
    }
    assert all(result["score"] < 10 for result in results.values())
    honest = stored(tmp_path / "out", "honest")
    assert (honest["score"], honest["unchecked_points"]) == (10, 0)
    assert {"limits", "landlock", "seccomp"} <= set(honest["confinement"])
    assert (list(open_folder.iterdir()), processes_in(open_folder)) == ([], [])
    assert (tmp_path / "out" / "students" / "flood.html").stat().st_size < 200_000


def test_abort_is_reported_as_such(quick):
    result = quick.grade(submission(hostile("abort();", "is_empty")))
    assert mistakes(result) == ["crash"]
    assert "aborted" in result.findings[0].message
