"""What `make test` prints: one screen, which ends with the thing to fix next."""

from dataclasses import dataclass, replace
from enum import IntEnum

from lifekit.model.assignment import FUNCTIONS
from lifekit.model.result import ZERO, Finding, Result, points
from lifekit.model.standing import Standing
from lifekit.output.terminal.findings import command_lines, headline, picture_lines, quoted
from lifekit.output.terminal.student_report import criterion_line, total_line, unread_output
from lifekit.output.terminal.text import Line, plain_text, screen_width, wrapped

# Of 23, one is for make's own last line, and one for the checker's first setting up.
ROWS = 21
WIDTH = 79
_ORDER_OF_WORK = ("", *(function.check for function in FUNCTIONS))
_WARNINGS_IN_FULL = 2
_THE_REST = "make test CHECK=all"


class Need(IntEnum):
    """When the screen is full, the lowest goes first."""

    SPACING = 0
    BACKGROUND = 1
    NOTE = 2
    SECOND_VIEW = 3
    EVIDENCE = 4
    ESSENTIAL = 5


@dataclass(frozen=True)
class Part:
    need: Need
    lines: list[Line]


GAP = Part(Need.SPACING, [Line()])


def one_screen(result: Result, saved: bool) -> list[Line]:
    """`saved` says that each example's file is where its command looks for it."""
    if result.status == "not_attempted":
        return _welcome(result)
    standing, findings = Standing(result), in_order_of_work(result)
    mistakes = [finding for finding in findings if not _is_advice(result, finding)]
    parts = [*_scores(standing, has_room=not findings), *_notes(result, bool(mistakes))]
    if not mistakes:
        parts.append(Part(Need.EVIDENCE, unread_output(result)))
        parts.append(Part(Need.ESSENTIAL, _closing(standing)))
    if further := len(findings[1:]):
        rest = f"There {'is 1' if further == 1 else f'are {further}'} more after this one."
        parts.append(Part(Need.ESSENTIAL, [Line(f"{rest} See everything: {_THE_REST}")]))
    elif mistakes and result.status == "graded":
        parts.append(Part(Need.ESSENTIAL, [Line(f"See everything: {_THE_REST}")]))
    if findings:
        title = "Fix this next" if mistakes else "Advice, which costs nothing"
        parts += [GAP, Part(Need.ESSENTIAL, [Line(title, bold=True)])]
        parts += _finding_parts(findings[0], saved)
    return fitted(parts, is_rest_named=bool(mistakes or further))


def in_order_of_work(result: Result) -> list[Finding]:
    def urgency(finding: Finding) -> tuple[bool, int, bool, bool]:
        order = _ORDER_OF_WORK
        place = order.index(finding.check) if finding.check in order else len(order)
        return _is_advice(result, finding), place, finding.is_style, finding.criterion == "memory"

    return sorted(result.findings, key=urgency)


def _is_advice(result: Result, finding: Finding) -> bool:
    return any(c.id == finding.check and c.status == "passed" for c in result.checks)


def _scores(standing: Standing, has_room: bool) -> list[Part]:
    criteria = standing.result.criteria if standing.result.status == "graded" else []
    table = [criterion_line(standing, criterion) for criterion in criteria]
    total = total_line(standing)
    if has_room:
        return [Part(Need.BACKGROUND, table), Part(Need.ESSENTIAL, [total])]
    lacking = [" ".join(line.text.split()) for line in table if line.color != "green"]
    return [
        Part(Need.ESSENTIAL, [replace(total, text=" ".join(total.text.split()))]),
        Part(Need.BACKGROUND, wrapped("; ".join(lacking))),
    ]


def _notes(result: Result, has_mistakes: bool) -> list[Part]:
    explained = {finding.check for finding in result.findings}
    checks_by_reason: dict[str, list[str]] = {}
    for check in result.checks if result.status == "graded" else ():
        is_unexplained = check.status == "failed" and check.id not in explained and not has_mistakes
        if is_unexplained or check.status == "not_checked":
            checks_by_reason.setdefault(check.reason, []).append(check.id)
    unchecked = {check.id for check in result.checks if check.status == "not_checked"}
    notes = [
        f"{'Not checked' if checks[0] in unchecked else 'Failed'} ({', '.join(checks)}): {reason}"
        for reason, checks in checks_by_reason.items()
    ]
    learned = result.learned.summary if result.learned else ""
    return [
        Part(Need.ESSENTIAL if note == learned else Need.NOTE, wrapped(note, 0))
        for note in dict.fromkeys(notes + result.notes)
    ]


def _closing(standing: Standing) -> list[Line]:
    by_hand = sum(criterion.max_score for criterion in standing.unmarked)
    if standing.result.score != standing.result.max_score - by_hand:
        return []
    done = "All that could be checked here is right" if standing.unchecked_points else "All done"
    return [Line(f"{done}. Hand it in with: make submit", "green")]


def _finding_parts(finding: Finding, saved: bool) -> list[Part]:
    example = finding.example
    picture, dialogue = picture_lines(example, WIDTH) if example else [], quoted(finding.dialogue)
    picture_need, dialogue_need = Need.EVIDENCE, Need.SECOND_VIEW
    if dialogue and not (example and example.cell):
        picture_need, dialogue_need = Need.BACKGROUND, Need.EVIDENCE
    return [
        Part(Need.ESSENTIAL, wrapped(headline(finding), color=None if finding.is_style else "red")),
        GAP,
        Part(picture_need, picture),
        Part(Need.SPACING, [Line()] if picture else []),
        Part(dialogue_need, dialogue),
        Part(Need.SPACING, [Line()] if dialogue else []),
        Part(Need.ESSENTIAL, quoted(finding.excerpt)),
        Part(Need.SPACING, [Line()] if finding.excerpt else []),
        Part(Need.ESSENTIAL, _warning_lines(finding)),
        Part(Need.ESSENTIAL, wrapped(finding.hint)),
        Part(Need.ESSENTIAL, command_lines(finding) if saved else []),
    ]


def _warning_lines(finding: Finding) -> list[Line]:
    told, more = finding.warnings[:_WARNINGS_IN_FULL], finding.warnings[_WARNINGS_IN_FULL:]
    sentences = [warning.sentence for warning in told]
    if more:
        sentences.append(f"It has {len(more)} more to say: make test CHECK={finding.check}")
    return wrapped(" ".join(sentences))


def fitted(parts: list[Part], is_rest_named: bool = True) -> list[Line]:
    width = min(WIDTH, screen_width())
    parts = [Part(part.need, _rows(part.lines, width)) for part in parts if part.lines]
    while sum(len(part.lines) for part in parts) > ROWS:
        least = min(reversed(range(len(parts))), key=lambda at: parts[at].need)
        if parts[least].need < Need.EVIDENCE:
            del parts[least]
        else:
            cuttable = [part for part in parts if part.need == Need.EVIDENCE and part.lines]
            max(cuttable or parts, key=lambda part: len(part.lines)).lines.pop()
        if not is_rest_named:
            parts.insert(0, Part(Need.ESSENTIAL, [Line(f"See everything: {_THE_REST}")]))
            is_rest_named = True
    return [line for part in parts for line in part.lines]


def _rows(lines: list[Line], width: int) -> list[Line]:
    """One for each row of the screen. What must not wrap is cut."""
    return [
        Line(row if len(row) <= WIDTH else f"{row[: WIDTH - 3]}...", line.color, line.bold)
        for line in lines
        for row in plain_text(line, width).split("\n")
    ]


def _welcome(result: Result) -> list[Line]:
    first = "count_neighbors, at the first TODO"
    if result.level == "open":
        first = "the part that reads a file and shows its world"
    return [
        Line(f"Score so far: {points(result.score or ZERO)} / {points(result.max_score)}"),
        Line("Everything builds, and nothing is written yet.", bold=True),
        Line("  1. Read README.md, if you have not."),
        Line(f"  2. Open life.c and write {first}."),
        Line("  3. Run make test again. It will tell you what to do next."),
    ]
