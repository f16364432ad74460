"""Other people's compilers, played by this machine's gcc behind a script."""

import json
import os
import shutil

import pytest

import samples
from programs import edited, lifekit

GCC = shutil.which("gcc")
UBUNTUS_GCC_11 = f"""
case "$*" in
    -dumpversion) echo 11; exit ;;
    *-ftrivial-auto-var-init*|*-fuse-ld=gold*) echo unknown option >&2; exit 1 ;;
esac
exec {GCC} -fstack-protector-all "$@"
"""
BROKEN = f"""
case "$*" in
    *suites.c*|*WITH_SECCOMP*) echo "the disk is on fire" >&2; exit 1 ;;
    *-fsanitize*) exec {GCC} "$@" -fno-sanitize=all ;;
esac
exec {GCC} "$@"
"""


def machine_with(folder, **scripts):
    """It has the usual tools, but for gcc-12, and these scripts in place of some."""
    (folder / "bin").mkdir(exist_ok=True)
    for name, script in scripts.items():
        (folder / "bin" / name).write_text(f"#!/bin/sh{script}")
        (folder / "bin" / name).chmod(0o755)
    for tool in ("as", "ld", "gcov", "pkg-config", "valgrind", "valgrind.bin"):
        if tool not in scripts and shutil.which(tool) and not (folder / "bin" / tool).exists():
            (folder / "bin" / tool).symlink_to(shutil.which(tool))
    return {"PATH": str(folder / "bin"), "XDG_CACHE_HOME": str(folder / "cache")}


def diagnosis(env):
    ran = lifekit("doctor", env=env)
    rows = (line.split(maxsplit=2) for line in ran.stdout.splitlines())
    return ran.returncode, {name: (state, detail) for state, name, detail in rows}


@pytest.mark.slow
def test_an_old_ubuntu_compiler(open_folder, full_kit):
    env = machine_with(open_folder, gcc=UBUNTUS_GCC_11)
    status, rows = diagnosis(env)
    assert (status, rows["compiler"][0], rows["sanitizers"][0]) == (1, "MISSING", "ok")
    assert "apt install gcc-12" in rows["compiler"][1]

    def checked(source, *options):
        (open_folder / "life.c").write_text(source)
        ran = lifekit("check", open_folder / "life.c", "--json", *options, env=env)
        return json.loads(ran.stdout)

    overrun = checked(samples.named("overruns-a-small-buffer").source, "--kit", full_kit)
    assert (overrun["score"], overrun["needs_review"]) == (9, [])
    unset = checked(edited(("    clear_world(next);\n", "")))
    assert "gcc-12" in unset["needs_review"][0]

    (open_folder / "bin" / "gcc-12").symlink_to(GCC)
    usual_cache = {k: v for k, v in os.environ.items() if k in ("HOME", "XDG_CACHE_HOME")}
    assert diagnosis({"PATH": env["PATH"], **usual_cache})[1]["compiler"][0] == "ok"


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("ld.gold"), reason="there is no gold linker to remove")
def test_removing_the_gold_linker_changes_no_grade(open_folder):
    env = machine_with(open_folder)
    for tool in ("gcc", "ld.gold"):
        (open_folder / "bin" / tool).symlink_to(shutil.which(tool))
    (open_folder / "life.c").write_text(edited())

    def checked():
        result = json.loads(lifekit("check", open_folder / "life.c", "--json", env=env).stdout)
        return result["score"], result["needs_review"]

    assert checked() == (10, [])
    (open_folder / "bin" / "ld.gold").unlink()
    assert checked() == (10, [])


def test_doctor_tells_what_fails_from_what_is_missing(open_folder):
    status, rows = diagnosis(machine_with(open_folder, gcc=BROKEN, **{"valgrind.bin": "\nexit 1"}))
    failed = {name for name, (state, _) in rows.items() if state == "FAILED"}
    assert (status, failed) == (1, {"Check", "sandbox", "sanitizers", "Valgrind"})
    assert "the disk is on fire" in rows["Check"][1]
    assert "the disk is on fire" in rows["sandbox"][1]
