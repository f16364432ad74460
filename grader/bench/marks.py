"""Measures how close the grader comes to the marks and faulty lines in the samples' labels."""

import argparse
import os
import tempfile
from collections import Counter
from pathlib import Path

import samples
from lifekit.authoring.new_kit import create_kit
from lifekit.grading.pipeline import Grader
from lifekit.kit.loading import load_kit
from lifekit.model.result import Result
from lifekit.model.submission import MAIN_FILE, Submission
from lifekit.system.sandbox import open_sandbox
from lifekit.system.workers import in_processes

ALL_POINTS = 9


def facts(label: samples.Label, result: Result) -> list[tuple[str, bool]]:
    """Each is a question on this program, or on one of its mistakes or findings, and its answer."""
    score = float(sum(c.score for c in result.criteria if c.id != "style"))
    claimed = [f.line for f in result.findings if f.pinpointed and not f.is_style]
    faulty = {line for mistake in label.mistakes for line in mistake.lines}
    return [
        (f"{'Wrong' if label.mistakes else 'Right'} programs with all points", score == ALL_POINTS),
        ("Within one point of the careful mark", abs(score - (label.mark or 0)) <= 1),
        ("Sent to a TA", bool(result.review)),
        *(("Mistakes whose line is found", bool({*m.lines} & {*claimed})) for m in label.mistakes),
        *(("Claimed lines that the label does not have", line not in faulty) for line in claimed),
    ]


def measure(group: str, folder: Path) -> None:
    marked = [sample for sample in samples.load(group) if sample.label.mark is not None]
    if not marked:
        return
    create_kit(folder / group, marked[0].level)
    grader = Grader(load_kit(folder / group), open_sandbox([]))

    def graded(sample: samples.Sample) -> Result:
        return grader.grade(Submission(id="s", files={MAIN_FILE: sample.source.encode()}))

    tally: Counter[tuple[str, bool]] = Counter()
    for sample, result in in_processes(graded, marked, os.cpu_count() or 1):
        if isinstance(result, Exception):
            raise result
        tally.update(facts(sample.label, result))
    print(f"{group}, {len(marked)} programs")
    for what in sorted({what for what, _ in tally}):
        print(f"  {what:<48}{tally[what, True]} of {tally[what, True] + tally[what, False]}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("groups", nargs="*", default=[g for g in samples.GROUPS if "marked" in g])
    with tempfile.TemporaryDirectory() as scratch:
        for name in parser.parse_args().groups:
            measure(name, Path(scratch))
