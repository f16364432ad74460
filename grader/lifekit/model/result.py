"""The stored outcome of grading one submission. Every output is rendered from it alone.

Fields are a public format (docs/result-format.md): add to them, never rename or remove.
"""

from decimal import Decimal
from typing import Literal

import msgspec

from lifekit.model.assignment import STYLE
from lifekit.model.review import ReviewKind, ReviewReason, from_sentence
from lifekit.model.submission import MAIN_FILE

FORMAT = 1
ZERO = Decimal(0)

Status = Literal["graded", "not_attempted", "not_compiled", "missing", "error"]
CheckStatus = Literal["passed", "failed", "not_checked"]


class Check(msgspec.Struct, kw_only=True):
    """A memory check has a max_score of 0 and a score of 0 or less."""

    id: str
    label: str = ""
    status: CheckStatus
    score: Decimal
    max_score: Decimal
    unchecked_points: Decimal = ZERO
    reason: str = ""


class Criterion(msgspec.Struct, kw_only=True):
    id: str
    title: str = ""
    score: Decimal
    max_score: Decimal
    min_score: Decimal = ZERO
    unchecked_points: Decimal = ZERO
    checks: list[Check] = []


class Panel(msgspec.Struct):
    """A window on a world. X is alive, . dead, # the border, ? unwritten or not a cell."""

    title: str
    rows: list[str]


class Example(msgspec.Struct, kw_only=True):
    """The smallest world found that shows a mistake. Its panels share one window."""

    top: int
    left: int
    """The world's row and column of each panel's first character."""
    panels: list[Panel]
    cell: tuple[int, int] | None = None
    """The wrong cell's row and column in the world."""
    facts: list[str] = []
    """Short lines to show beside the panels."""
    file: str
    dat: str
    """The whole world, to be saved under the name `file` in a folder called examples."""
    arguments: tuple[int, ...] = ()
    """Those of the wrong call that are no worlds, for a function of the kit's own."""
    command: str = ""
    steps: int = 1
    """How many steps from that world show the mistake."""


class LineEdit(msgspec.Struct):
    """One whole line as it was handed in, and the lines, if any, that take its place."""

    file: str
    line: int
    before: str
    after: str


def diff_of(edits: list[LineEdit]) -> str:
    lines = []
    for edit in edits:
        lines += [f"@@ {edit.file}:{edit.line}", f"-{edit.before}"]
        lines += [f"+{line}" for line in edit.after.splitlines()]
    return "\n".join(lines)


class CompilerWarning(msgspec.Struct):
    file: str
    line: int | None
    text: str
    """In plain words."""

    @property
    def sentence(self) -> str:
        where = f" on line {self.line}" if self.line else ""
        return f"The compiler warns{where}: {self.text}"


class Finding(msgspec.Struct, kw_only=True):
    id: str
    criterion: str
    check: str = ""
    file: str | None = None
    function: str | None = None
    line: int | None = None
    pinpointed: bool = False
    """`line` is the faulty line, by a verified repair or a tool's own report."""
    edits: list[LineEdit] = []
    """The verified repair. Students do not see it before the deadline."""
    title: str = ""
    """The kind of mistake in a few words, the same for everyone who makes it."""
    message: str
    """Never reveals a hidden world."""
    hint: str = ""
    excerpt: str = ""
    """Preformatted lines, such as the source line of a compiler's error."""
    dialogue: str = ""
    """For a replay: what was typed, and the few lines that the program printed there."""
    example: Example | None = None
    command: str = ""
    """With which the student sees it happen."""
    warnings: list[CompilerWarning] = []

    @property
    def diff(self) -> str:
        return diff_of(self.edits)

    @property
    def place(self) -> str:
        """A line's number only where that line is at fault."""
        is_of_behaviour = self.check and not self.is_style
        if self.file and self.line and (self.pinpointed or not is_of_behaviour):
            return f"{self.file}:{self.line}"
        return f"in {self.function}" if self.function and self.line else ""

    @property
    def is_style(self) -> bool:
        """By its check, since a rubric may call the criterion anything."""
        return self.check == STYLE


class Frame(msgspec.Struct):
    """One generation. Rows lack their trailing dots; None is a board that is not there."""

    generation: int
    expected: list[str] | None
    actual: list[str] | None


class Replay(msgspec.Struct, kw_only=True):
    """A scenario that was replayed. Only the first few that failed keep frames and a diff."""

    scenario: str
    hidden: bool = False
    status: CheckStatus
    summary: str = ""
    keys: list[str] = []
    frames: list[Frame] = []
    first_difference: int | None = None
    """An index into `frames`."""
    diff: str = ""
    """A unified diff from the expected transcript to the program's, cut to a few kilobytes."""


class Source(msgspec.Struct, kw_only=True):
    file: str
    text: str
    own_lines: list[int] = []
    """The lines that the student wrote, as against the given code."""
    lines_never_run: list[int] = []
    lines_partly_run: list[int] = []
    """Lines that ran, with a branch that was never taken."""


class Coverage(msgspec.Struct):
    """Counted over the student's own lines."""

    lines_run: int
    lines: int
    branches_taken: int
    branches: int


class Learned(msgspec.Struct, kw_only=True):
    """How a program was played, where that is its own choice."""

    start: list[str]
    go_on: str
    quit: str
    """Lines to type. FILE is the file's name, and STEM that name without .dat."""
    functions: dict[str, str] = {}
    """By check, the student's own name for each function that was found."""
    summary: str = ""


class Fix(msgspec.Struct, kw_only=True):
    """A TA's corrected copy was graded in the original's place. `score` has the penalty off."""

    penalty: Decimal
    diff: str
    original: str
    original_status: Status
    original_score: Decimal | None
    corrected: str = ""
    """A digest of the corrected copy."""
    made_for: str = ""
    """The digest of the submission when that copy was first seen."""
    automatic: bool = False
    """The grader made the correction, so it has no file in fixes/."""


class Attempt(msgspec.Struct, kw_only=True):
    """A submission that a later one replaced, with its final score at that time."""

    submission: str
    status: Status
    score: Decimal | None
    max_score: Decimal


class Result(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    id: str
    name: str = ""
    kit: str
    level: str
    status: Status
    late: bool = False
    score: Decimal | None
    max_score: Decimal
    unchecked_points: Decimal = ZERO
    needs_review: list[str] = []
    """The text of each reason in `review`. Add to both with `flag`."""
    review: list[ReviewReason] = []
    tool_failures: list[str] = []
    """A tool was installed but did not work, so the next run makes this result again."""
    criteria: list[Criterion] = []
    findings: list[Finding] = []
    notes: list[str] = []
    """What else a reader should know, such as what stood in for a wrong function."""
    learned: Learned | None = None
    graded_file: str = ""
    sources: list[Source] = []
    coverage: Coverage | None = None
    replays: list[Replay] = []
    rows: int = 25
    cols: int = 75
    fix: Fix | None = None
    earlier: list[Attempt] = []
    """The oldest first."""
    confinement: list[str] = []
    submission: str = ""
    """A digest of the code as it was handed in."""
    grader: str = ""
    inputs: str = ""
    """A digest of all that went into this result; a rerun skips it while that is unchanged."""

    def __post_init__(self) -> None:
        self.review = list(self.review) or [from_sentence(text) for text in self.needs_review]
        self.needs_review = [reason.text for reason in self.review]

    def flag(self, kind: ReviewKind, text: str, subject: str = "") -> None:
        """Asks a person to look."""
        reason = ReviewReason(kind, text, subject)
        if reason not in self.review:
            self.review.append(reason)
            self.needs_review.append(text)

    def sources_handed_in(self) -> dict[str, str]:
        """As they were before any correction."""
        sources = {source.file: source.text for source in self.sources}
        return sources | {MAIN_FILE: self.fix.original} if self.fix else sources

    @property
    def checks(self) -> list[Check]:
        return [check for criterion in self.criteria for check in criterion.checks]


def points(value: Decimal) -> str:
    """2.50 as 2.5, 10.0 as 10, and never -0."""
    return f"{value.normalize() + 0:f}"


def tidy(value: Decimal) -> Decimal:
    return Decimal(points(value))


def to_json(record: msgspec.Struct) -> bytes:
    encoded = msgspec.json.Encoder(decimal_format="number").encode(record)
    return encoded + b"\n"
