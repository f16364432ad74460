"""Measures what the search for repairs costs on the faulty samples, in F (docs/measurements.md)."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median
from typing import Any

import samples
from lifekit.grading.pipeline import Grader
from lifekit.grading.repair.repairing import Repairer
from lifekit.kit.loading import load_kit
from lifekit.model.submission import MAIN_FILE, Submission
from lifekit.system.sandbox import open_sandbox
from rig import Bench


def cpu_s() -> float:
    return sum(os.times()[:4])


def timed(method: Callable[..., Any], spent: list[float]) -> Callable[..., Any]:
    def with_clock(*arguments: Any) -> Any:
        started = cpu_s()
        made = method(*arguments)
        spent[-1] += cpu_s() - started
        return made

    return with_clock


def main(folder: Path) -> None:
    bench, sandbox = Bench(folder), open_sandbox([])
    spent: list[float] = []
    for name in ("repair_behaviour", "repair_memory"):
        setattr(Repairer, name, timed(getattr(Repairer, name), spent))
    for level, kit in (("guided", load_kit()), ("full", load_kit(bench.full_kit))):
        everyone = [sample for group in samples.GROUPS for sample in samples.load(group)]
        spent.clear()
        before = bench.unit()
        for sample in (s for s in everyone if s.level == level and s.label.findings):
            spent.append(0)
            Grader(kit, sandbox).grade(
                Submission(id="s", files={MAIN_FILE: sample.source.encode()})
            )
        unit = (before + bench.unit()) / 2
        figures = (f"{f.__name__} {f(spent) / unit:.1f} F" for f in (mean, median, max))
        print(f"Search for repairs, {len(spent)} faulty {level} samples: {', '.join(figures)}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
