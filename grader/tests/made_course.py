"""A course that is run through the command line, with a grader that starts no process."""

import csv
import io
import os
import shutil
import zipfile

from click.testing import CliRunner

from lifekit.classroom import regrading
from lifekit.cli import class_commands, commands
from lifekit.grading.pipeline import Grader
from lifekit.model.result import Source
from made_results import made_result


class Course:
    """A program's text is first the number of points that it loses. Style loses the whole
    part of the rubric's fix_penalty, so that an edit of the rubric shows in the scores. Each x
    in a TA's keys loses a point."""

    def __init__(self, root, kit):
        self.root, self.kit, self.out, self.graded = root, kit, root / "out", []

    def hand_in(self, files):
        shutil.rmtree(self.root / "class", ignore_errors=True)
        for name, content in files.items():
            path = self.root / "class" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def run(self, *words):
        done = CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)
        return " ".join(done.output.split())

    def grade(self, roster=None, policy=None):
        self.graded.clear()
        options = ["--kit", self.kit, "--no-sandbox"]
        if roster:
            (self.root / "roster.csv").write_text(roster)
            options += ["--roster", self.root / "roster.csv"]
        if policy:
            (self.kit / "rubric" / "late.toml").write_text(policy)
        return self.run("grade", self.root / "class", "-o", self.out, *options)

    def column(self, *titles):
        rows = csv.DictReader(io.StringIO((self.out / "grades.csv").read_text()))
        return {row["id"]: " ".join(row[title] for title in titles).strip() for row in rows}

    def export(self, book, *options, platform="canvas"):
        """The grades that the file would import, by id, and what was printed."""
        (self.root / "book.csv").write_text(book)
        said = self.run("export", self.out, f"--{platform}", self.root / "book.csv", *options)
        rows = list(csv.DictReader(io.StringIO((self.out / f"{platform}.csv").read_text())))
        if platform == "canvas":
            return {row["ID"]: row["Life (8)"] for row in rows[1:]}, said
        return {row["Identifier"].split()[1]: row["Grade"] for row in rows if row["Grade"]}, said

    def page(self, student):
        return (self.out / "feedback" / f"{student}.html").read_text()

    def feedback(self, *options):
        said = self.run("export", self.out, "--feedback", self.root / "back.zip", *options)
        with zipfile.ZipFile(self.root / "back.zip") as archive:
            return {name: archive.read(name) for name in archive.namelist()}, said


def grade_by_text(monkeypatch, graded):
    class CountingGrader(Grader):
        def grade(self, submission):
            if not submission.files:
                return super().grade(submission)
            graded.append(submission.id)
            text = submission.sources()["life.c"]
            return made_result(
                submission.id,
                {
                    "generation": int(text.split()[0]) + submission.keys.count("x"),
                    "style": int(self.kit.rubric.fix_penalty),
                },
                kit=self.kit.digest,
                name=submission.name,
                late=submission.late,
                review=submission.review,
                submission=submission.digest(),
                sources=[Source(file="life.c", text=text)],
            )

    for name in ("prove", "suite_worlds", "sweep", "tools_in_use", "open_sandbox"):
        monkeypatch.setattr(regrading, name, lambda *_, **__: None)
    monkeypatch.setattr(regrading, "in_processes", lambda do, due, _: ((s, do(s)) for s in due))
    for module in (class_commands, regrading):
        monkeypatch.setattr(module, "Grader", CountingGrader)
    monkeypatch.setattr(os, "fsync", lambda _: None)
