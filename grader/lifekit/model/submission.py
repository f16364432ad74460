"""What one student handed in, reduced to the files that will be compiled."""

import hashlib

import msgspec

from lifekit.model.own_tests import NEXT
from lifekit.model.review import ReviewReason

MAIN_FILE = "life.c"
NOTHING_HANDED_IN = "Nothing was handed in."
"""The problem of the submission that stands in for that of a student on the roster."""


class Candidate(msgspec.Struct, kw_only=True):
    """What a Submission holds if one of several rival files is taken for the program."""

    files: dict[str, bytes]
    graded_file: str
    unused_work: list[str]
    notes: list[str]
    review: list[ReviewReason]


class Submission(msgspec.Struct, kw_only=True):
    id: str
    """Unique in its class, even ignoring case, and usable as a file name."""
    name: str = ""
    keys: str = ""
    """How to play it, as a TA has typed them (see dialogue.read_keys)."""
    late: bool = False
    files: dict[str, bytes] = {}
    """MAIN_FILE and the student's other .c and .h files, byte for byte, by relative path.
    Empty when nothing gradable was handed in."""
    tests: dict[str, bytes] = {}
    """The student's own, as NAME.dat and NAME.next."""
    graded_file: str = ""
    """Where MAIN_FILE came from, under the name that the student gave it."""
    problem: str = ""
    """Why `files` is empty."""
    unused_work: list[str] = []
    """The files that are not among `files` and could hold the student's work."""
    notes: list[str] = []
    review: list[ReviewReason] = []
    candidates: list[Candidate] = []
    """Empty unless different files could be the program. The first is the one in `files`."""

    @property
    def needs_review(self) -> list[str]:
        return [reason.text for reason in self.review]

    def digest(self) -> str:
        """Changes exactly when the code or the tests do. Worlds alone are no tests."""
        has_tests = any(name.endswith(NEXT) for name in self.tests)
        work = [self.files, self.tests] if has_tests else self.files
        return hashlib.sha256(msgspec.json.encode(work, order="sorted")).hexdigest()[:16]

    def program(self) -> str:
        """The digest, or empty if there is no code."""
        return self.digest() if self.files else ""

    def rivalry(self) -> str:
        """Changes exactly when one of the candidates does."""
        rivals = {candidate.graded_file: candidate.files for candidate in self.candidates}
        return hashlib.sha256(msgspec.json.encode(rivals, order="sorted")).hexdigest()[:16]

    def with_program(self, file: str) -> "Submission":
        """As if a candidate's file had been the program beyond doubt."""
        usual = self.candidates[0]
        chosen = next(found for found in self.candidates if found.graded_file == file)
        notes = [f"The course staff chose {file} as the program.", *chosen.notes]
        return msgspec.structs.replace(
            self,
            files=chosen.files,
            graded_file=file,
            unused_work=chosen.unused_work,
            notes=notes + [note for note in self.notes if note not in usual.notes],
            review=chosen.review + [r for r in self.review if not _is_of_files(r, usual)],
        )

    def sources(self) -> dict[str, str]:
        """The files as text with LF line ends, for reading and showing but not for compiling."""
        return {path: source_text(content) for path, content in self.files.items()}


def _is_of_files(reason: ReviewReason, candidate: Candidate) -> bool:
    return reason.kind == "ambiguous-files" or reason in candidate.review


def source_text(content: bytes) -> str:
    return content.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")
