"""In any order of ordinary work, export writes the right grade or none, and no decision is lost.

Only the grading of one program is replaced: here a program's text says what it earns.
"""

import csv
import io
import os
import shutil
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from lifekit.classroom import deciding, regrading
from lifekit.classroom.folder import GradedFolder, standings
from lifekit.classroom.runs import reading_download
from lifekit.intake.platforms import canvas
from lifekit.model.decisions import ACCEPTANCE
from lifekit.model.errors import LifekitError
from lifekit.model.result import Criterion, Result, Source
from lifekit.model.review import ReviewReason
from lifekit.model.submission import Submission
from lifekit.output.export.filling import fill_gradebook

IDS = ["1", "2"]
EARNS = {"broken": 0, "also broken": 0, "half": 2, "right": 4}
GRADEBOOK = "Student,ID,Life (7)\nPoints Possible,,100\nA,1,\nB,2,\n"
students = st.sampled_from(IDS)


@dataclass
class TextGrader:
    scale: int
    mends_builds: bool = True
    sandbox = None

    @property
    def kit(self):
        rubric = SimpleNamespace(fix_penalty=Decimal(self.scale))
        return SimpleNamespace(digest=str(self.scale), life=None, rubric=rubric)

    def blank(self, submission, status):
        return Result(
            id=submission.id,
            kit=self.kit.digest,
            level="guided",
            status=status,
            score=None,
            max_score=Decimal(4 * self.scale),
            review=submission.review,
            submission=submission.digest(),
        )

    def grade(self, submission):
        result, text = self.blank(submission, "graded"), submission.sources()["life.c"]
        result.score = Decimal(EARNS.get(text, 4) * self.scale)
        result.criteria = [Criterion(id="all", score=result.score, max_score=result.max_score)]
        result.sources = [Source(file="life.c", text=text)]
        if not result.score:
            result.flag("not-compiled", "Did not compile.")
        return result


@dataclass(frozen=True)
class Work:
    """All that one grade rests on, as the test's own account of it."""

    code: str
    rival: str
    is_corrected: bool
    scale: int

    @property
    def source(self):
        return self.code, self.is_corrected, self.scale

    @property
    def reasons(self):
        is_broken = not EARNS[self.code] and not self.is_corrected
        return {self.rival, "broken" if is_broken else ""} - {""}


class Course(RuleBasedStateMachine):
    exported = 0

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        (self.folder / "book.csv").write_text(GRADEBOOK)
        self.download = dict.fromkeys(IDS, ("half", ""))
        self.scale = 1
        self.corrected = set()
        self.asked, self.graded = {}, {}
        self.is_cut_short = False
        self.adjusted = {student: [] for student in IDS}
        self.accepted = {student: [] for student in IDS}

    def teardown(self):
        shutil.rmtree(self.folder)

    @initialize()
    def begin(self):
        self.run()

    @rule()
    def grade(self):
        self.run()

    @rule(after=st.integers(0, 1))
    def interrupt(self, after):
        self.run(stop_after=after)

    @rule(student=students)
    def meet_an_error(self, student):
        self.run(failing=student)

    @rule()
    def interrupt_the_reading(self):
        with suppress(KeyboardInterrupt), reading_download(self.folder):
            raise KeyboardInterrupt
        self.is_cut_short = True

    def run(self, stop_after=None, failing=None):
        def one_by_one(work, items, _):
            for done, item in enumerate(items):
                if done == stop_after:
                    raise KeyboardInterrupt
                yield item, RuntimeError("failed") if item.id == failing else work(item)
                if item.id != failing:
                    self.graded[item.id] = self.asked[item.id]

        submissions = []
        for student, (code, rival) in self.download.items():
            self.asked[student] = Work(code, rival, student in self.corrected, self.scale)
            review = [ReviewReason("ambiguous-files", "Two files.", rival)] if rival else []
            files = {"life.c": code.encode()}
            submissions.append(Submission(id=student, files=files, review=review))
        self.is_cut_short = False
        with pytest.MonkeyPatch.context() as patch, suppress(KeyboardInterrupt):
            patch.setattr(regrading, "in_processes", one_by_one)
            regrading.regrade(TextGrader(self.scale), submissions, self.folder, 1, lambda *_: None)
            if stop_after is None and failing is None:
                assert not any(s.folder_reasons for s in standings(self.folder))

    @rule(student=students, code=st.sampled_from(list(EARNS)), then_grade=st.booleans())
    def resubmit(self, student, code, then_grade):
        self.download[student] = code, self.download[student][1]
        if then_grade:
            self.run()

    @rule(student=students, rival=st.sampled_from(["", "one", "another"]))
    def hand_in_a_rival(self, student, rival):
        self.download[student] = self.download[student][0], rival
        self.run()

    @rule(then_grade=st.booleans())
    def rescale(self, then_grade):
        self.scale = 10 if self.scale == 1 else 1
        if then_grade:
            self.run()

    @rule(student=students)
    def correct_or_take_back(self, student):
        self.corrected ^= {student}
        copy = self.folder / "fixes" / f"{student}.c"
        if student in self.corrected:
            copy.write_text("mended")
        else:
            copy.unlink()

    @rule(student=students, points=st.integers(0, 4))
    def adjust(self, student, points):
        deciding.adjust(self.folder, student, "all", Decimal(points), "Why.", "ta")
        self.adjusted[student].append((points, self.graded[student]))

    @rule(student=students)
    def accept(self, student):
        with suppress(LifekitError):
            deciding.accept(self.folder, student, "ta")
            self.accepted[student].append((self.graded[student], self.adjusted[student][-1:]))

    @rule(student=students, topic=st.sampled_from(["all", ACCEPTANCE]))
    def undo(self, student, topic):
        if made := (self.adjusted if topic else self.accepted)[student]:
            deciding.undo(self.folder, student, topic, "ta")
            made.pop()

    def right_grade(self, student):
        """Out of 100, or None where no grade may leave."""
        work = self.asked[student]
        is_copy_graded = work.is_corrected == (student in self.corrected)
        if self.is_cut_short or work != self.graded[student] or not is_copy_graded:
            return None
        has_penalty = work.is_corrected
        earned, seen, confirmed = Decimal(4 if has_penalty else EARNS[work.code]), set(), []
        for looked_at, adjustments in self.accepted[student][-1:]:
            if looked_at.source == work.source:
                seen |= looked_at.reasons
                confirmed = [(points, on.code) for points, on in adjustments]
        for points, looked_at in self.adjusted[student][-1:]:
            if looked_at.source == work.source:
                seen |= looked_at.reasons
            elif looked_at.scale != work.scale or (points, looked_at.code) not in confirmed:
                return None
            earned = Decimal(points) / work.scale
        return None if work.reasons - seen else max(0, earned - has_penalty) * 25

    @invariant()
    def export_writes_the_right_grade_or_none(self):
        content = fill_gradebook(
            canvas.PLATFORM, self.folder / "book.csv", standings(self.folder)
        ).content
        for _, student, cell in list(csv.reader(io.StringIO(content.decode())))[2:]:
            if cell:
                assert Decimal(cell) == self.right_grade(student)
                Course.exported += 1

    @invariant()
    def no_decision_is_lost(self):
        decisions = GradedFolder(self.folder).decisions
        for student in IDS:
            made = decisions.get(student, {})
            latest = [points for points, _ in self.adjusted[student][-1:]]
            assert ([made["all"].points] if "all" in made else []) == latest
            assert (ACCEPTANCE in made) == bool(self.accepted[student])


def test_any_order_of_work(monkeypatch):
    for name in ("prove", "suite_worlds", "sweep", "tools_in_use"):
        monkeypatch.setattr(regrading, name, lambda *_, **__: None)
    monkeypatch.setattr(os, "fsync", lambda _: None)
    run_state_machine_as_test(Course, settings=settings(max_examples=60, stateful_step_count=30))
    assert Course.exported > 500  # Holding everything back would pass too.
