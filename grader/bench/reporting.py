"""What `lifekit report` costs for a large class, which is made from a small one's results."""

from itertools import cycle
from pathlib import Path

from msgspec.structs import replace

from lifekit.classroom.runs import expect
from lifekit.classroom.store import load_result, result_path, stored_ids
from lifekit.model.result import Source, to_json
from measuring import Cost
from rig import Bench


def measure_report(bench: Bench, graded_folder: Path, size: int) -> Cost:
    """From results alone, so that every page is written."""
    folder = write_graded_class(bench.folder / f"report-{size}", graded_folder, size)
    cost = bench.timed("lifekit", "report", folder, expecting="Report: ")
    if len(list(folder.glob("feedback/*.html"))) != size:
        raise SystemExit(f"Expected {size} pages in {folder / 'feedback'}.")
    return cost


def write_graded_class(folder: Path, graded_folder: Path, size: int) -> Path:
    """Students share only what they do in a real class: the given code, and what passed."""
    (folder / "results").mkdir(parents=True)
    inputs = {}
    for number, model in zip(range(size), cycle(stored_ids(graded_folder))):
        student, result = f"s{number:04}", load_result(graded_folder, model)
        sources = [_made_distinct(source, student) for source in result.sources]
        for check in result.checks:
            check.reason = check.reason and f"{check.reason} {student}"
        for replay in result.replays:
            replay.summary = replay.summary and f"{replay.summary} {student}"
        copy = replace(result, id=student, sources=sources)
        result_path(folder, student).write_bytes(to_json(copy))
        inputs[student] = result.inputs
    expect(folder, inputs)
    return folder


def _made_distinct(source: Source, student: str) -> Source:
    lines = source.text.split("\n")
    for number in source.own_lines:
        if lines[number - 1].endswith(";"):
            lines[number - 1] += f" // {student}"
    return replace(source, text="\n".join(lines))
