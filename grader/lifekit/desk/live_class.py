"""The class as it is on disk now. Only the results whose files have changed are read again."""

import hashlib
import os
import threading
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from lifekit.classroom.folder import GradedFolder
from lifekit.classroom.history import live_acts
from lifekit.classroom.history_text import ActSummary, act_summaries
from lifekit.model.decisions import STAFF, Allocation, Comment, Mark, SavedComment
from lifekit.model.errors import LifekitError
from lifekit.model.result import Finding, Result
from lifekit.model.standing import Standing
from lifekit.output.pages.overview import reasons_to_look

FileStamp = tuple[int, int, int]


def short_key(text: str) -> str:
    return hashlib.sha256(os.fsencode(text)).hexdigest()[:12]


@dataclass(frozen=True)
class Paper:
    """One student's work on the desk. Its result lacks the replays, to save memory."""

    standing: Standing

    @property
    def id(self) -> str:
        return self.standing.result.id

    @cached_property
    def key(self) -> str:
        """Stands for the id in addresses, since an id is often a name."""
        return short_key(self.id)

    @cached_property
    def reasons(self) -> list[str]:
        return reasons_to_look(self.standing)

    @cached_property
    def is_accepted(self) -> bool:
        accepted = self.standing.acceptance
        return bool(accepted and not self.standing.is_outdated(accepted) and not self.reasons)

    @cached_property
    def is_done(self) -> bool:
        """A person has dealt with it. A comment may have come by cause, with nobody looking."""
        made = self.standing.decisions.values()
        return not self.reasons and any(not isinstance(d, Allocation | Comment) for d in made)

    @cached_property
    def is_queued(self) -> bool:
        """It needs a person or was shared out, whether or not it is done."""
        return bool(self.reasons or self.is_done or self.standing.made(Allocation))

    @cached_property
    def marker(self) -> str:
        return self.standing.marker

    @cached_property
    def causes(self) -> dict[str, Finding]:
        """The first finding of each kind."""
        return {cause_of(finding): finding for finding in self.standing.result.findings[::-1]}


def cause_of(finding: Finding) -> str:
    return short_key(f"{finding.id} {finding.title}")


@dataclass(frozen=True)
class Snapshot:
    graded: GradedFolder
    live_acts: set[int]
    papers: list[Paper]
    """In order of id."""

    @cached_property
    def by_key(self) -> dict[str, Paper]:
        return {paper.key: paper for paper in self.papers}

    def paper(self, key: str) -> Paper:
        if key not in self.by_key:
            raise LifekitError("That student is not in this class.")
        return self.by_key[key]

    def acts(self, student: str | None = None) -> Iterator[ActSummary]:
        """The latest first: of the whole class, or of a student's team."""
        return act_summaries(self.graded.history, self.live_acts, self.graded.teams, student)

    def whole(self, paper: Paper) -> Standing:
        return self.graded.standing(self.graded.result(paper.id))

    def saved_comments(self) -> list[SavedComment]:
        """The oldest first, the retired too."""
        return [c for c in self.graded.decisions_on(STAFF).values() if isinstance(c, SavedComment)]

    def uses(self) -> Counter[str]:
        """How many students have each saved comment."""
        made = (decision for own in self.graded.decisions.values() for decision in own.values())
        return Counter(mark.saved for mark in made if isinstance(mark, Mark))

    def cause_counts(self) -> Counter[str]:
        return Counter(cause for paper in self.papers for cause in paper.causes)


class LiveClass:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = threading.Lock()
        self._latest: Snapshot | None = None
        self._known: dict[str, tuple[FileStamp | None, Result, Paper]] = {}

    def look(self) -> Snapshot:
        with self._lock:
            graded, last = GradedFolder(self.folder), self._latest
            if last and (last.graded.history, last.graded.register) == (
                graded.history,
                graded.register,
            ):
                graded.decisions, live = last.graded.decisions, last.live_acts
            else:
                live = live_acts(graded.history)
            ids = graded.ids()
            with os.scandir(self.folder / "results") as files:
                stamps = {file.name: _stamp(file) for file in files}
            papers = [self._paper(graded, s, stamps.get(f"{s}.json")) for s in ids]
            self._latest = Snapshot(graded, live, papers)
            return self._latest

    def student(self, key: str) -> str:
        """The id behind a key that a page showed."""
        known = self._latest and self._latest.by_key.get(key)
        return (known or self.look().paper(key)).id

    def _paper(self, graded: GradedFolder, student: str, stamp: FileStamp | None) -> Paper:
        known_stamp, result, paper = self._known.get(student, (None, None, None))
        if not result or known_stamp != stamp:
            result = replace(graded.result(student), replays=[])
        standing = graded.standing(result)
        if not paper or paper.standing != standing:
            paper = Paper(standing)
        self._known[student] = stamp, result, paper
        return paper


def _stamp(file: os.DirEntry[str]) -> FileStamp | None:
    try:
        status = file.stat()
    except FileNotFoundError:  # A partial file, since renamed.
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
