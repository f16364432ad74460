"""Runs lifekit and check50 as their users do, and measures them beside F."""

import os
import shutil
import sys
import zipfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from statistics import mean, median

import samples
from lifekit.authoring.new_kit import create_kit
from lifekit.kit.loading import load_kit
from measuring import Cost, measure, typical
from workloads import write_check50_checks, write_class

BIN = Path(sys.executable).parent
FULL_MARKS = r"Score +10 / 10\n"
SECONDS_BETWEEN_UNITS = 2


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.kit = load_kit()
        self.full_kit = folder / "full"
        create_kit(self.full_kit, "full")
        self.open_kit = folder / "open"
        create_kit(self.open_kit, "open")
        self.env = {**os.environ, "PATH": f"{BIN}:{os.environ['PATH']}"}
        self.env |= {
            "XDG_CACHE_HOME": str(folder / "cache"),
            "PYTHONPYCACHEPREFIX": str(folder / "pyc"),
        }
        for name in ("PYTHONDONTWRITEBYTECODE", "MAKEFLAGS", "MAKELEVEL"):
            self.env.pop(name, None)
        self.one = folder / "one"
        self.one.mkdir()
        (self.one / "life.c").write_text(samples.named("correct-nested-loops").source)

    def timed(
        self, *command: str | Path, expecting: str, times: int = 1, cwd: Path | None = None
    ) -> Cost:
        return typical(lambda: measure(command, cwd or self.folder, self.env), times, expecting)

    def unit(self, times: int = 9) -> float:
        """F. It is measured again beside each figure, as a shared machine's speed drifts."""
        typed = f"{self.kit.root}/data/life3.dat" + "\\ny" * 6 + "\\n"
        script = 'gcc -g "$0" -o by-hand && printf "$1" | valgrind ./by-hand'
        reference = self.kit.root / "reference" / "life.c"
        return self.timed(
            "sh", "-c", script, reference, typed, expecting="is empty", times=times
        ).cpu_s

    def beside_unit(self, run: Callable[[], Cost]) -> tuple[Cost, float]:
        """With the mean of F meanwhile, so that both meet the same load and the same drift."""
        units: list[float] = []
        with ThreadPoolExecutor(1) as pool:
            running = pool.submit(run)
            while not wait([running], timeout=SECONDS_BETWEEN_UNITS).done or not units:
                units.append(self.unit(times=1))
        return running.result(), mean(units)

    def grade(self, name: str, programs: list[str], kit: Path, jobs: int) -> Cost:
        submissions = write_class(self.folder / name, programs)
        command = ("lifekit", "grade", submissions, "-o", f"{name}-out", "--kit", kit)
        # Pinned, as even one job spreads over two cores: a compiler's stages overlap, for one.
        cores = ",".join(map(str, sorted(os.sched_getaffinity(0))[:jobs]))
        all_graded = f"{len(programs)} in all: {len(programs)} graded. 0 to review"
        return self.timed("taskset", "-c", cores, *command, "-j", str(jobs), expecting=all_graded)

    def grade_from_nothing(self, name: str, programs: list[str], kit: Path) -> tuple[Cost, float]:
        """Not even lifekit's own C parts are built yet. Returns F too."""
        shutil.rmtree(self.folder / "cache", ignore_errors=True)
        return self.beside_unit(lambda: self.grade(name, programs, kit, jobs=2))

    def check_runaway(self, source: str) -> float:
        """The wall time of `lifekit check`, in F."""
        program = self.folder / "runaway.c"
        program.write_text(source)
        command = ("lifekit", "check", program, "--kit", self.full_kit, "--json")
        ratios = []
        for _ in range(3):
            cost = self.timed(*command, expecting="endless-loop|output-flood|too much memory")
            ratios.append(cost.wall_s / self.unit(times=3))
        return median(ratios)

    def rerun(self, name: str, size: int) -> Cost:
        command = ("lifekit", "grade", name, "-o", f"{name}-out", "--kit", self.kit.root)
        return self.timed(*command, expecting=f"Graded 0 now; {size} unchanged", times=5)

    def make_test(self) -> float:
        """Its wall time, in F, taking turns with measuring F."""
        self.timed("lifekit", "handout", "-o", "life.zip", expecting="Wrote")
        with zipfile.ZipFile(self.folder / "life.zip") as handout:
            handout.extractall(self.folder)
        shutil.copy(self.one / "life.c", self.folder / "life")
        ratios = []
        for _ in range(15):
            cost = self.timed("make", "test", expecting=FULL_MARKS, cwd=self.folder / "life")
            ratios.append(cost.wall_s / self.unit(times=1))
        return median(ratios)

    def check50(self, program: Path, under_valgrind: int, times: int) -> Cost:
        checks = write_check50_checks(
            self.folder / f"checks-{under_valgrind}", self.kit, under_valgrind
        )
        # Without --dev, check50 would upload the code.
        command = (program, "--dev", checks, "-o", "ansi", "--log-level", "error")
        all_passed = r"(?s)\A(?!.*:[(|]).*:\) scenario 20"
        return self.timed(*command, expecting=all_passed, times=times, cwd=self.one)
