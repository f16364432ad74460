"""The desk's screens: the queue, one student, one cause, and the editor."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import unified_diff
from functools import cache
from itertools import islice
from string import ascii_uppercase

from flask import Blueprint, url_for
from jinja2 import ChoiceLoader, Environment, PackageLoader
from markupsafe import escape
from msgspec.structs import replace

from lifekit.classroom.acts import fingerprint
from lifekit.classroom.corrected_copies import read_copy
from lifekit.classroom.history import latest_act
from lifekit.classroom.store import load_submission
from lifekit.desk.live_class import LiveClass, Paper, Snapshot, cause_of, short_key
from lifekit.desk.view import NOBODY, SELECTIONS, View
from lifekit.model.decisions import Mark, SavedComment, is_by_hand
from lifekit.model.errors import LifekitError
from lifekit.model.result import Finding, Result, Source
from lifekit.model.submission import MAIN_FILE, source_text
from lifekit.output.pages.listing import listings
from lifekit.output.pages.rendering import environment
from lifekit.output.pages.student_pages import MAX_MISTAKES, MAX_REMARKS

_HOTKEYS = "123456789" + ascii_uppercase
_ACTS_SHOWN = 12
_LINES_COMPARED = 1000


@dataclass
class Share:
    """One TA's part of the queue."""

    done: int = 0
    total: int = 0


def screen_routes(live: LiveClass, default_who: str) -> Blueprint:
    routes = Blueprint("screens", __name__)

    def screen(template: str, now: Snapshot, view: View, **values: object) -> str:
        who = view.who(default_who)
        own_acts = (a for a in now.acts() if a.who == who and a.can_be_undone)
        common = {
            "view": view,
            "who": who,
            "seen": latest_act(now.graded.history),
            "own_act": next(own_acts, None),
            "shares": _shares(now.papers),
            "fingerprint": lambda result: fingerprint(now.graded, result),
            "saved": _with_hotkeys(now.saved_comments()),
        }
        return _templates().get_template(template).render(common | values)

    @routes.get("/")
    def queue() -> str:
        now, view = live.look(), View.of_request()
        findings = {cause: f for paper in now.papers for cause, f in paper.causes.items()}
        counts = now.cause_counts().most_common()
        causes = [(cause, findings[cause], count) for cause, count in counts]
        return screen(
            "queue.html",
            now,
            view,
            title=live.folder.name,
            papers=view.selected(now.papers),
            causes=sorted(causes, key=lambda cause: cause[1].is_style),
            acts=list(islice(now.acts(), _ACTS_SHOWN)),
            labels_by_id={paper.id: view.label(paper) for paper in now.papers},
        )

    @routes.get("/mark/<key>")
    def mark(key: str) -> str:
        now, view = live.look(), View.of_request()
        paper = now.paper(key)
        standing = now.whole(paper)
        result = standing.result
        findings = _shown_findings(result)
        sources = [replace(s, text=view.masked_code(paper, s.text)) for s in result.sources]
        before, after = view.around(now.papers, paper)
        return screen(
            "mark.html",
            now,
            view,
            paper=paper,
            standing=standing,
            result=result,
            findings=findings,
            listings=listings(sources, findings, standing.comments),
            before=before,
            after=after,
            team=now.graded.teams.of(paper.id),
            marks=standing.made(Mark),
            uses=now.uses(),
            cause_counts=now.cause_counts(),
            rivals=_rivals(live, result),
            acts=list(islice(now.acts(paper.id), _ACTS_SHOWN)),
        )

    @routes.get("/cause")
    def cause() -> str:
        now, view = live.look(), View.of_request()
        papers = [paper for paper in view.ordered(now.papers) if view.cause in paper.causes]
        if not papers:
            raise LifekitError("Nobody has that finding now.")
        return screen("cause.html", now, view, papers=papers, line_of=_line_of)

    @routes.get("/correct/<key>")
    def correct(key: str) -> str:
        now, view = live.look(), View.of_request()
        team = now.graded.teams.of(now.paper(key).id)
        # A team has one copy, under the id of any member.
        holders = (short_key(s) for s in team if read_copy(live.folder, s) is not None)
        paper = now.paper(next(holders, key))
        result = paper.standing.result
        copy = read_copy(live.folder, paper.id)
        code = source_text(copy) if copy else _text_of(result.sources, MAIN_FILE)
        return screen(
            "correct.html",
            now,
            view,
            paper=paper,
            result=result,
            findings=_shown_findings(result),
            code=escape(code),  # Whole and exact, unlike any other text in a page.
            has_copy=copy is not None,
        )

    return routes


@cache
def _templates() -> Environment:
    loaders = [PackageLoader("lifekit.desk"), PackageLoader("lifekit.output.pages")]
    made = environment().overlay(loader=ChoiceLoader(loaders))
    made.globals = {
        **made.globals,
        "url_for": url_for,
        "cause_of": cause_of,
        "selections": SELECTIONS,
        "nobody": NOBODY,
    }
    made.tests = {**made.tests, "by_hand": is_by_hand}
    return made


def _shares(papers: list[Paper]) -> dict[str, Share]:
    shares: dict[str, Share] = defaultdict(Share)
    for paper in papers:
        share = shares[paper.marker]
        if paper.is_queued:
            share.total += 1
            share.done += paper.is_done
    return dict(sorted(shares.items()))


def _with_hotkeys(comments: Iterable[SavedComment]) -> list[tuple[str, SavedComment]]:
    """A retired comment keeps its key, so that no key comes to mean another comment."""
    return [(_HOTKEYS[n : n + 1], c) for n, c in enumerate(comments) if not c.is_retired]


def _shown_findings(result: Result) -> list[Finding]:
    mistakes = [finding for finding in result.findings if not finding.is_style]
    return mistakes[:MAX_MISTAKES] + [f for f in result.findings if f.is_style][:MAX_REMARKS]


def _rivals(live: LiveClass, result: Result) -> dict[str, str]:
    """Each file that could be the program, with how it differs from the one that was graded."""
    try:
        candidates = load_submission(live.folder, result.id).candidates
    except LifekitError:
        return {}
    code = {
        candidate.graded_file: source_text(candidate.files[MAIN_FILE]).split("\n")[:_LINES_COMPARED]
        for candidate in candidates
    }
    graded = code.get(result.graded_file, [])
    return {
        file: "\n".join(unified_diff(graded, lines, "graded", "this file", n=1, lineterm=""))
        for file, lines in code.items()
    }


def _text_of(sources: list[Source], file: str | None) -> str:
    return next((source.text for source in sources if source.file == file), "")


def _line_of(result: Result, finding: Finding) -> str:
    lines = _text_of(result.sources, finding.file).split("\n")
    return lines[finding.line - 1].strip() if finding.line and finding.line <= len(lines) else ""
