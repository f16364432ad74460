"""Over any term, each exported cell is the grade of an independent model, or is held with a cause.

For a long run: LIFEKIT_TERMS=500 pytest grader/tests/classroom/test_any_term.py
"""

import os
import shutil
import tempfile
from collections import Counter, namedtuple
from pathlib import Path

import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from lifekit.classroom import regrading
from lifekit.model.errors import LifekitError
from lifekit.output import reports
from made_course import Course, grade_by_text
from programs import rewrite

IDS = ["1", "2", "3", "4"]
BOOK = "Student,ID,Life (8)\nPoints Possible,,10\n" + "".join(f"S,{s},\n" for s in IDS)
students, often = st.sampled_from(IDS), st.sampled_from([True, True, False])

Attempt = namedtuple("Attempt", "number lost days_late")
Row = namedtuple("Row", "team extension timed", defaults=("", 0, None))
Mark = namedtuple("Mark", "points attempt holders only")


class Model:
    """What the instructor has shown to lifekit, and the grades that follow from it."""

    def __init__(self):
        self.work, self.marks = {}, []
        self.roster = dict.fromkeys(IDS, Row())
        self.percent, self.is_strict = 10, False

    def team(self, student):
        name = self.roster.get(student, Row()).team
        return [s for s, row in self.roster.items() if row.team == name] if name else [student]

    def attempt(self, student):
        """None unless the team handed in exactly one program."""
        attempts = {self.work[s] for s in self.team(student) if s in self.work}
        return attempts.pop() if len(attempts) == 1 else None

    def grade(self, student):
        """None where only a person can say."""
        if not (attempt := self.attempt(student)):
            return None
        team, points = self.team(student), 4 - attempt.lost
        rows = {s: self.roster.get(s, Row()) for s in team}
        for mark in sorted(self.marks, key=lambda mark: bool(mark.only)):
            keepers = [s for s in mark.holders if self.work[s] == mark.attempt]
            if mark.only == student or (not mark.only and {*team} & {*(keepers or mark.holders)}):
                points = mark.points if mark.attempt == attempt else None
        penalty = 0
        if self.percent and attempt.days_late:
            if {row.timed for row in rows.values()} - {None} != {attempt}:
                return None
            days = attempt.days_late - max(row.extension for row in rows.values())
            penalty = max(0, days) * self.percent // 10
        return None if points is None else max(0, 6 - self.is_strict + points - penalty)


class Term(RuleBasedStateMachine):
    kit, seen = None, Counter()

    def __init__(self):
        super().__init__()
        self.top = Path(tempfile.mkdtemp())
        shutil.copytree(self.kit, self.top / "0" / "kit")
        self.course = Course(self.top / "0", self.top / "0" / "kit")
        self.model, self.canvas, self.downloads, self.clock = Model(), {}, [], 0
        self.is_graded = False

    def teardown(self):
        shutil.rmtree(self.top)

    @initialize()
    def begin(self):
        """With a late team that has a mark, since a short run seldom gets that far by chance."""
        self.model.roster = {"1": Row("red"), "2": Row("red"), "3": Row("blue"), "4": Row()}
        self.resubmit("1", 1, 1, for_team=True, then_grade=False)
        self.resubmit("3", 2, 0, for_team=True, then_grade=False)
        self.edit_policy(10, then_grade=False)
        self.download(with_times=True, stop_after=None)
        self.mark("1", 0, for_team=True)

    @rule(
        student=students,
        lost=st.integers(0, 4),
        later=st.integers(0, 1),
        for_team=often,
        then_grade=often,
    )
    def resubmit(self, student, lost, later, for_team, then_grade):
        self.clock += 1
        owners = self.model.team(student) if for_team else [student]
        days = max((self.canvas[s].days_late for s in owners if s in self.canvas), default=0)
        self.canvas |= dict.fromkeys(owners, Attempt(self.clock, lost, min(days + later, 9)))
        if then_grade:
            self.download(with_times=lost % 2, stop_after=None)

    @rule(with_times=often, stop_after=st.sampled_from([None, 0, 1]))
    def download(self, with_times, stop_after):
        """It may be interrupted."""
        self.downloads.append(dict(self.canvas))
        self.model.work = dict(self.canvas)
        for student, row in self.model.roster.items() if with_times else ():
            self.model.roster[student] = row._replace(timed=self.canvas.get(student))
        self.grade(self.downloads[-1], stop_after)

    @rule(back=st.integers(1, 5))
    def old_download(self, back):
        self.grade(self.downloads[-back:][0])

    def grade(self, download, stop_after=None):
        def one_by_one(work, items, _):
            for done, item in enumerate(items):
                if done == stop_after:
                    self.is_graded = False
                    raise KeyboardInterrupt
                yield item, work(item)

        files = {
            f"s{s}{'_LATE' * bool(a.days_late)}_{s}_{100 + a.number}_life.c": f"{a.lost} {a.number}"
            for s, a in download.items()
        }
        self.course.hand_in(files)
        self.write_roster()
        self.is_graded = True
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(regrading, "in_processes", one_by_one)
            self.course.grade(None if self.downloads[1:] else self.write_roster())

    def write_roster(self):
        text = "id,team,Extension (days),submitted\n"
        for s, (team, extension, a) in self.model.roster.items():
            time = f"2026-10-{10 + a.days_late} 10:{a.number % 60:02}" if a else ""
            text += f"{s},{team},{extension},{time}\n"
        (self.course.root / "roster.csv").write_text(text)
        return text

    def edited(self, then_grade):
        self.is_graded = False
        if then_grade:
            self.grade(self.downloads[-1])

    @rule(
        student=students,
        team=st.sampled_from(["", "red", "blue", None]),
        extension=st.integers(0, 1),
        then_grade=often,
    )
    def edit_roster(self, student, team, extension, then_grade):
        row = self.model.roster.pop(student, Row())
        if team is not None or student == "1":
            self.model.roster[student] = Row(team or "", extension, row.timed)
        self.write_roster()
        self.edited(then_grade)

    @rule(percent=st.sampled_from([0, 10, 20]), then_grade=often)
    def edit_policy(self, percent, then_grade):
        self.model.percent, path = percent, self.course.kit / "rubric" / "late.toml"
        path.write_text(f"due = 2026-10-10T23:59:00-04:00\npercent_per_day = {percent}\n")
        if not percent:
            path.unlink()
        self.edited(then_grade)

    @rule(then_grade=often)
    def edit_rubric(self, then_grade):
        lines = ["fix_penalty = 0.5", "fix_penalty = 1"][:: -1 if self.model.is_strict else 1]
        rewrite(self.course.kit / "rubric" / "rubric.toml", *lines)
        self.model.is_strict ^= True
        self.edited(then_grade)

    @precondition(lambda self: self.is_graded)
    @rule(student=students, points=st.integers(0, 4), for_team=often)
    def mark(self, student, points, for_team):
        if attempt := self.model.attempt(student):
            options = [f"--points={points}", "--why=w", *([] if for_team else ["--only"])]
            self.course.run("adjust", self.course.out, student, "generation", *options)
            holders = [s for s in self.model.team(student) if s in self.model.work]
            self.model.marks.append(Mark(points, attempt, holders, None if for_team else student))

    @precondition(lambda self: self.model.marks)
    @rule()
    def undo(self):
        self.course.run("undo", self.course.out)
        self.model.marks.pop()

    @rule()
    def move_the_folder(self):
        root = self.course.root.rename(self.top / str(int(self.course.root.name) + 1))
        self.course = Course(root, root / "kit")

    @invariant()
    def export(self):
        try:
            cells, said = self.course.export(BOOK)
        except LifekitError as error:
            assert not self.is_graded and "lifekit grade again" in str(error)
            self.seen["refused"] += 1
            return
        for student in IDS:
            right = self.model.grade(student)
            if student in cells:
                assert cells[student] == str(right)
            else:
                assert f" {student} (" in said
                assert right is None or not self.is_graded, said
            self.seen["exported" if student in cells else "held"] += 1


def test_any_term(own_kit, monkeypatch):
    grade_by_text(monkeypatch, [])
    monkeypatch.setattr("lifekit.cli.class_commands.pack_ahead", lambda *_: None)
    monkeypatch.setattr(reports, "write_pages", lambda _, standings, *__: list(standings))
    monkeypatch.setattr(Term, "kit", own_kit)
    terms = int(os.environ.get("LIFEKIT_TERMS", "8"))
    # Shrinking a failure would take minutes.
    limits = settings(
        max_examples=terms,
        stateful_step_count=20,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(Term, settings=limits)
    print(dict(Term.seen))
    assert Term.seen["exported"] > Term.seen["held"] > 0
