"""Measures lifekit's speed as ratios within one run. docs/measurements.md explains each figure."""

import argparse
import tempfile
from pathlib import Path
from typing import NamedTuple

from reporting import GRADEBOOKS, large_class_costs
from rig import FULL_MARKS, Bench
from runaways import EVERYWHERE, runaways
from workloads import correct_programs, mixed_programs


class Sizes(NamedTuple):
    small: int = 100
    large: int = 300
    reported: int = 3000


def at_most(what: str, measured: float, target: float, unit: str = "F") -> None:
    show(what, f"{measured:.2f} {unit}", f"at most {target:g}", measured <= target)


def at_least(what: str, measured: float, target: float) -> None:
    show(what, f"{measured:.2f} times", f"at least {target:g}", measured >= target)


def show(what: str, measured: str, target: str, is_met: bool) -> None:
    print(f"{what:<64}{measured:<16}{target:<16}{'met' if is_met else 'MISSED'}", flush=True)


def classes(bench: Bench, sizes: Sizes, check50: Path) -> None:
    size, guided = sizes.small, bench.kit.root
    each = {}
    for name, programs, kit, target in (
        ("guided-correct", correct_programs("guided", size), guided, 0.85),
        ("full-correct", correct_programs("full", size), bench.full_kit, 1.2),
        ("open-correct", correct_programs("open", size), bench.open_kit, 1.6),
        ("guided-mixed", mixed_programs(size), guided, 1.1),
    ):
        cost, unit = bench.grade_from_nothing(name, programs, kit)
        each[name] = cost.cpu_s / size / unit
        at_most(f"CPU per submission, {size} {name} (F = {unit:.2f} s)", each[name], target)
    rival, unit = bench.beside_unit(lambda: bench.check50(check50, len(bench.kit.scenarios), 1))
    at_least("check50's CPU, all under Valgrind", rival.cpu_s / unit / each["guided-correct"], 10)

    cost, unit = bench.grade_from_nothing("large", mixed_programs(sizes.large), guided)
    at_most(f"CPU per submission, {sizes.large} guided-mixed", cost.cpu_s / sizes.large / unit, 1.1)
    at_most(f"The grader's memory, class of {sizes.large}", cost.peak_mb, 100, "MB")
    again = bench.rerun("large", sizes.large).cpu_s / bench.unit()
    at_most(f"CPU of a rerun of {sizes.large} with nothing changed", again, 3)

    large_classes(bench, sizes.reported)

    programs = mixed_programs(size // 2)
    two, one = (bench.grade(f"cores-{jobs}", programs, guided, jobs) for jobs in (2, 1))
    at_least("Two cores against one", one.wall_s / two.wall_s, 1.8)


def large_classes(bench: Bench, size: int) -> None:
    for platform in GRADEBOOKS:
        for what, cost, unit, target in large_class_costs(bench, size, platform):
            if target:
                at_most(f"CPU of {what}, {size} on {platform}", cost.cpu_s / unit, target)
            at_most(f"Memory of {what}, {size} on {platform}", cost.peak_mb, 100, "MB")


def one_program(bench: Bench, check50: Path) -> None:
    rival = bench.check50(check50, 1, times=3)
    ours = bench.timed("lifekit", "check", bench.one, expecting=FULL_MARKS, times=5)
    at_least("check50's CPU, one scenario under Valgrind", rival.cpu_s / ours.cpu_s, 1)
    at_least("check50's wall time, the same", rival.wall_s / ours.wall_s, 1)
    at_most("Wall time of make test", bench.make_test(), 2)
    for name, source in runaways(bench.kit.reference or "").items():
        target = 8 if name == EVERYWHERE else 6
        at_most(f"Wall time of a program that {name}", bench.check_runaway(source), target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check50", type=Path, required=True)
    parser.add_argument("--quick", action="store_true", help="with small classes")
    arguments = parser.parse_args()
    sizes = Sizes(30, 60, 300) if arguments.quick else Sizes()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        # This compiles Python's bytecode.
        bench.timed("lifekit", "check", bench.one, expecting=FULL_MARKS)
        classes(bench, sizes, arguments.check50.absolute())
        one_program(bench, arguments.check50.absolute())


if __name__ == "__main__":
    main()
