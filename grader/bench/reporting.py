"""What the commands cost for a large class, which is made from a small one's results."""

import zipfile
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from unittest.mock import patch

from click.testing import CliRunner
from msgspec.structs import replace

from lifekit.classroom import regrading
from lifekit.classroom.store import load_result, stored_ids
from lifekit.cli import commands
from lifekit.model.result import Result, Source
from lifekit.model.submission import MAIN_FILE, Submission
from measuring import Cost
from rig import Bench

GRADEBOOKS = {
    "canvas": ("Student,ID,Life (8)\nPoints Possible,,10\n", "Student {0},{0},\n"),
    "moodle": (
        "Identifier,Full name,Grade,Maximum Grade,Feedback comments\n",
        "Participant {0},Student {0},,10,\n",
    ),
}
_UPLOADS = {
    "canvas": "student_{0}_90{0}_life.c",
    "moodle": "Student {0}_{0}_assignsubmission_file/life.c",
}
_FIRST_ID = 10_000


def large_class_costs(
    bench: Bench, size: int, platform: str
) -> Iterator[tuple[str, Cost, float, float | None]]:
    """Each command on a class that has not changed: its cost, F, and any target in F."""
    folder = bench.folder / f"large-{platform}"
    write_large_class(folder, bench.folder / "guided-mixed-out", size, platform)
    export = f"export out --{platform} book.csv --feedback feedback.zip"
    exported = f"(?s)Filled {size} grades.*feedback of {size} students"
    for what, words, expecting, target in (
        ("report", "report out", "Report: ", 5),
        ("export", export, exported, 5),
        ("grade again", "grade class.zip -o out", f"Graded 0 now; {size} unchanged", None),
    ):
        cost = bench.timed("lifekit", *words.split(), expecting=expecting, cwd=folder)
        yield what, cost, bench.unit(times=3), target


def write_large_class(folder: Path, graded_folder: Path, size: int, platform: str) -> None:
    """Writes class.zip, book.csv and out. Nothing is compiled: each result is a model's."""
    models = [load_result(graded_folder, student) for student in stored_ids(graded_folder)]
    model_of = dict(zip(map(str, range(_FIRST_ID, _FIRST_ID + size)), cycle(models)))
    folder.mkdir()
    header, row = GRADEBOOKS[platform]
    (folder / "book.csv").write_text(header + "".join(map(row.format, model_of)))
    with zipfile.ZipFile(folder / "class.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for student, model in model_of.items():
            program = f"{model.sources_handed_in()[MAIN_FILE]}// {student}\n"
            download.writestr(_UPLOADS[platform].format(student), program)

    def copies(_: object, due: list[Submission], __: int) -> Iterator[tuple[Submission, Result]]:
        return ((s, _result_of(s, load_result(graded_folder, model_of[s.id].id))) for s in due)

    words = ["grade", folder / "class.zip", "-o", folder / "out", "--roster", folder / "book.csv"]
    with patch.object(regrading, "in_processes", copies), patch("os.fsync"):
        CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)


def _result_of(submission: Submission, model: Result) -> Result:
    """Students share only what they do in a real class: the given code, and what passed."""
    student = submission.id
    for check in model.checks:
        check.reason = check.reason and f"{check.reason} {student}"
    for replay in model.replays:
        replay.summary = replay.summary and f"{replay.summary} {student}"
    sources = [_made_distinct(source, student) for source in model.sources]
    return replace(model, id=student, submission=submission.digest(), sources=sources)


def _made_distinct(source: Source, student: str) -> Source:
    lines = source.text.split("\n")
    for number in source.own_lines:
        if lines[number - 1].endswith(";"):
            lines[number - 1] += f" // {student}"
    return replace(source, text="\n".join(lines))
