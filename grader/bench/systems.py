"""Grades every sample on other systems, with clang and without Valgrind, and compares."""

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import samples
from lifekit.authoring.new_kit import create_kit

ROOT = Path(__file__).parents[2]
TREES = ROOT / ".systems"
LEVELS = ("guided", "full", "open")
CLANG = ("clang", "libclang-rt-dev", "llvm")
INSTALL = ("sh", "grader/scripts/install-packages.sh")


class System(NamedTuple):
    suite: str
    """Empty for this machine with Valgrind hidden, as on a laptop."""
    compiler: str = ""
    packages: tuple[str, ...] = ()


SYSTEMS = {
    "debian-stable": System("stable"),
    "ubuntu-22.04": System("jammy"),
    "ubuntu-26.10": System("stonking"),
    "clang": System("stable", "clang", CLANG),
    "no-valgrind": System(""),
    "no-valgrind-clang": System("", "clang", CLANG),
}

Grades = dict[str, str]


def write_work(folder: Path) -> None:
    """One kit and one class for each level, so that all systems see the same hidden worlds."""
    shutil.rmtree(folder, ignore_errors=True)
    everyone = [sample for group in samples.GROUPS for sample in samples.load(group)]
    for level in LEVELS:
        samples.write([s for s in everyone if s.level == level], folder / level / "class")
        create_kit(folder / level / "kit", level)
        shutil.copy(ROOT / "rubric" / "hidden.toml", folder / level / "kit" / "rubric")


def grade(prefix: list[str], seen_as: Path, folder: Path, has_all_tools: bool = True) -> Grades:
    """`seen_as` is the folder's path for a command that begins with `prefix`."""
    kit = ["--kit", str(seen_as / "guided" / "kit")]
    subprocess.run([*prefix, "lifekit", "doctor", *kit], check=has_all_tools, cwd=ROOT)
    for work in (seen_as / level for level in LEVELS):
        arguments = [work / "class", "-o", work / "out", "--kit", work / "kit"]
        command = [*prefix, "lifekit", "grade", *map(str, arguments)]
        subprocess.run(command, check=True, cwd=ROOT, stdout=subprocess.DEVNULL)
    return {path.stem: summary(path) for path in folder.glob("*/out/results/*.json")}


def summary(path: Path) -> str:
    result = json.loads(path.read_text())
    lost = [
        c["id"] for part in result["criteria"] for c in part["checks"] if c["status"] != "passed"
    ]
    return f"{result['score']} with {result['unchecked_points']} unchecked, not passing {lost}"


def grade_without_valgrind(system: System, work: Path) -> Grades:
    subprocess.run([*INSTALL, *system.packages], check=True, cwd=ROOT, stdout=subprocess.DEVNULL)
    folder = fresh_copy(work, TREES / "laptop")
    (folder / "bin").mkdir()
    for tool in Path("/usr/bin").iterdir():
        if not tool.name.startswith("valgrind"):
            (folder / "bin" / tool.name).symlink_to(tool)
    path = f"PATH={Path(sys.executable).parent}:{folder / 'bin'}"
    return grade(["env", path, f"CC={system.compiler}"], folder, folder, has_all_tools=False)


def fresh_copy(work: Path, folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    shutil.copytree(work, folder, ignore=shutil.ignore_patterns("out"))
    return folder


def grade_in(system: System, work: Path) -> Grades:
    inside = ["sh", "grader/scripts/in-system.sh", system.suite]
    for command in (["make", "setup"], [*INSTALL, *system.packages]):
        subprocess.run([*inside, *command], check=True, cwd=ROOT, stdout=subprocess.DEVNULL)
    folder = fresh_copy(work, TREES / system.suite / "work")
    return grade([*inside, "env", f"CC={system.compiler}"], Path("/work"), folder)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SYSTEM", help=", ".join(SYSTEMS))
    names = parser.parse_args().names or list(SYSTEMS)
    if unknown := set(names) - SYSTEMS.keys():
        parser.error(f"unknown system: {', '.join(sorted(unknown))}")
    work = TREES / "work"
    write_work(work)
    print("== This machine", flush=True)
    here = grade(["env", f"PATH={Path(sys.executable).parent}:/usr/bin:/bin"], work, work)
    all_agree = True
    for name in names:
        print(f"== {name}", flush=True)
        system = SYSTEMS[name]
        there = (grade_in if system.suite else grade_without_valgrind)(system, work)
        differing = [sample for sample in sorted(here) if there.get(sample) != here[sample]]
        for sample in differing:
            print(f"{sample}\n  here:  {here[sample]}\n  there: {there.get(sample)}")
        print(
            f"{len(here) - len(differing)} of {len(here)} samples get the same grade.", flush=True
        )
        all_agree = all_agree and not differing
    return 0 if all_agree else 1


if __name__ == "__main__":
    sys.exit(main())
