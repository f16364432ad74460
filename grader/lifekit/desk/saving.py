"""What the forms do. Each answers only once its act is on disk, by naming the screen to show."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from flask import Blueprint, redirect, request
from werkzeug import Response

from lifekit.classroom import deciding, marks
from lifekit.classroom.acts import Act, Seen, acting
from lifekit.classroom.marks import MarkDraft
from lifekit.classroom.regrading import regrade_one
from lifekit.desk.live_class import LiveClass, cause_of, short_key
from lifekit.desk.view import View, ta_name
from lifekit.model.decisions import ACCEPTANCE, CORRECTION, KEYS, MARKER, PROGRAM, STAFF
from lifekit.model.errors import LifekitError
from lifekit.model.result import Result
from lifekit.model.submission import MAIN_FILE

_SEE_OTHER = 303


def saving_routes(live: LiveClass, default_who: str, on_save: Callable[[], None]) -> Blueprint:
    routes = Blueprint("saving", __name__)

    @contextmanager
    def saving(topic: str = ACCEPTANCE) -> Iterator[tuple[Act, list[str]]]:
        """Also gives the students whom the form names, each as KEY:FINGERPRINT."""
        pairs = (field.partition(":") for field in request.form.getlist("student"))
        work = {live.student(key): seen for key, _, seen in pairs}
        seen = Seen(request.form.get("seen", 0, type=int), work)
        view = View.of_request()
        try:
            with acting(live.folder, view.who(default_who), seen) as act:
                for student in work:
                    act.demand_seen(student, topic)
                yield act, list(work)
        except LifekitError as error:
            for student in work if view.hide else ():
                error.args = (str(error).replace(repr(student), "This student"),)
            raise
        on_save()

    def regrade(student: str) -> Response:
        try:
            regrade_one(live.folder, student)
        except LifekitError as error:
            raise LifekitError(f"Saved, but not graded. {error}") from error
        on_save()
        return _to_student(student)

    @routes.post("/accept")
    def accept() -> Response:
        with saving() as (act, students):
            deciding.settle(act, _one(students), is_attempt="attempt" in request.form)
        now = live.look()
        paper = now.paper(short_key(students[0]))
        if paper.reasons:
            raise LifekitError(f"Accepted, but not yet settled. {paper.reasons[0]}")
        before, after = View.of_request().around(now.papers, paper)
        waiting = after + [other for other in before if other.is_queued and not other.is_done]
        return _to_student(waiting[0].id) if waiting else _to("screens.queue")

    @routes.post("/mark")
    def mark() -> Response:
        with saving() as (act, students):
            draft = _draft(act)
            if "keep" in request.form:
                draft = marks.save_comment(act, draft, act.result(_one(students)))
            marks.give(act, _one(students), draft)
        return _to_student(students[0])

    @routes.post("/mark-cause")
    def mark_cause() -> Response:
        cause = View.of_request().cause
        with saving() as (act, students):
            if not students:
                raise LifekitError("No student is ticked.")
            draft = _draft(act)
            if not draft.saved:
                draft = marks.save_comment(act, draft, act.result(students[0]))
            for student in students:
                placed = _at_cause(draft, act.result(student), cause)
                marks.give(act, student, placed, has_looked=False)
        return _to("screens.cause")

    @routes.post("/remove")
    def remove() -> Response:
        with saving() as (act, students):
            deciding.remove(act, _one(students), request.form["topic"])
        return _to_student(students[0])

    @routes.post("/edit-saved")
    def edit_saved() -> Response:
        with saving() as (act, students):
            saved = marks.saved_comment(act, request.form["key"])
            if "retire" in request.form:
                marks.retire_comment(act, saved.key)
            else:
                draft = replace(_draft(act, saved.criterion), saved=saved.key)
                marks.save_comment(act, draft, act.result(_one(students)))
        return _to_student(_one(students))

    @routes.post("/choose")
    def choose() -> Response:
        with saving() as (act, students):
            deciding.choose_program(act, _one(students), request.form["file"])
        return regrade(students[0])

    @routes.post("/keys")
    def keys() -> Response:
        with saving() as (act, students):
            deciding.give_keys(act, _one(students), request.form["keys"])
        return regrade(students[0])

    @routes.post("/correct")
    def correct() -> Response:
        code = request.form["code"].replace("\r\n", "\n")
        with saving() as (act, students):
            result = act.result(_one(students))
            graded = next((file.text for file in result.sources if file.file == MAIN_FILE), "")
            original = result.fix.original if result.fix else graded
            is_no_copy = "delete" in request.form or code == original
            deciding.edit_copy(act, students[0], None if is_no_copy else code.encode())
        return regrade(students[0])

    @routes.post("/regrade")
    def grade_again() -> Response:
        return regrade(live.student(request.form["student"].partition(":")[0]))

    @routes.post("/share")
    def share() -> Response:
        tas = list(dict.fromkeys(filter(None, map(ta_name, request.form["tas"].split(",")))))
        papers = live.look().papers
        with saving(MARKER) as (act, students):
            staying = (p for p in papers if p.is_queued and p.id not in students)
            deciding.share_out(act, students, tas, Counter(paper.marker for paper in staying))
        return _to_student(students[0]) if "stay" in request.form else _to("screens.queue")

    @routes.post("/undo")
    def undo() -> Response:
        with saving() as (act, _):
            entries = act.undo_act(request.form.get("act", type=int))
        # The one through whom it was decided, unless they have left the team.
        owners = [(entry.student, entry.owners(act.graded.teams)) for entry in entries]
        students = list({s if s in own else own[0] for s, own in owners if own} - {STAFF})
        if students and entries[-1].topic in (CORRECTION, PROGRAM, KEYS):
            return regrade(students[0])
        if len(students) == 1:
            return _to_student(students[0])
        here = request.form.get("here")
        return _to_student(live.student(here)) if here else _to("screens.queue")

    return routes


def _draft(act: Act, target: str | None = None) -> MarkDraft:
    form = request.form
    file, line, only = form.get("file", ""), form.get("line", 0, type=int), "only" in form
    if key := form.get("saved"):
        saved = marks.saved_comment(act, key)
        return MarkDraft(saved.criterion, saved.points, saved.why, key, file, line, only)
    target = form.get("target", "") if target is None else target
    typed = form.get("points", "").strip().replace("−", "-")
    points = marks.read_points(typed if target else typed or "0")
    if target in ("", marks.EXTRA) and points.is_finite() and points and typed[0] not in "+-":
        raise LifekitError(f"Not saved. Write -{typed} to deduct, or +{typed} to add points.")
    return MarkDraft(
        target, points, form.get("why", "").replace("\r\n", "\n"), "", file, line, only
    )


def _at_cause(draft: MarkDraft, result: Result, cause: str) -> MarkDraft:
    """On the finding's line, if that line is known to be the faulty one."""
    for finding in result.findings:
        is_exact = finding.pinpointed or finding.is_style
        if cause_of(finding) == cause and is_exact and finding.file and finding.line:
            return replace(draft, file=finding.file, line=finding.line)
    return draft


def _one(students: list[str]) -> str:
    if len(students) != 1:
        raise LifekitError("This is for one student at a time.")
    return students[0]


def _to(endpoint: str, **values: str) -> Response:
    return redirect(View.of_request().url(endpoint, **values), _SEE_OTHER)


def _to_student(student: str) -> Response:
    return _to("screens.mark", key=short_key(student))
