"""Why a person should look at a result. To add a reason, add its kind here and use Result.flag."""

from typing import Literal

import msgspec

ReviewKind = Literal[
    # From the download.
    "nothing-to-grade",
    "ambiguous-files",
    "unplaced-file",
    "unused-code",
    "unclear-owner",
    # From grading.
    "not-compiled",
    "doubtful-mending",
    "output-not-understood",
    "dialogue-not-learned",
    "incomplete",
    "unexplained-attempt",
    "copy-outdated",
    "copy-scores-less",
    "grader-error",
    # From the class's folder. These are never stored in a Result.
    "not-graded-yet",
    "adjustment-outdated",
    "adjustment-unfit",
    "late-unknown",
    "too-late",
    "unclear-time",
    "unclear-attempt",
    "older-attempt",
    "unclear-team",
    # Stored as a bare sentence by the first release.
    "other",
]

_FIRST_RELEASE: dict[str, ReviewKind] = {
    "Did not compile": "not-compiled",
    "Output not understood": "output-not-understood",
    "Incomplete": "incomplete",
    "Grader error": "grader-error",
    "The submission changed after its corrected copy": "copy-outdated",
    "The original scores more": "copy-scores-less",
}


class ReviewReason(msgspec.Struct, frozen=True):
    """It is known by its kind and subject, so that rewording `text` reopens no review."""

    kind: ReviewKind
    text: str
    subject: str = ""
    """What it rests on besides the graded source and the points, such as a rival file."""

    def is_same(self, other: "ReviewReason") -> bool:
        if "other" in (self.kind, other.kind):
            return self.text == other.text
        return (self.kind, self.subject) == (other.kind, other.subject)


def from_sentence(text: str) -> ReviewReason:
    kinds = (kind for start, kind in _FIRST_RELEASE.items() if text.startswith(start))
    return ReviewReason(next(kinds, "other"), text)
