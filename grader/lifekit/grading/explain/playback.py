"""The record of each replay that reports show: its first difference, its frames and its diff."""

from difflib import unified_diff
from itertools import islice, takewhile, zip_longest

from lifekit.grading.judge.faults import Verdict
from lifekit.grading.judge.replays import JudgedReplays
from lifekit.kit.loading import Kit
from lifekit.model.life import Life, World
from lifekit.model.result import Frame, Replay
from lifekit.model.transcript import write_transcript

_KEPT_IN_FULL = 3
_FRAMES_EACH_WAY = 4
_DIFF_LINES = 80
_LONGEST_LINE = 200


def record_replays(kit: Kit, replays: JudgedReplays) -> list[Replay]:
    life, verdicts = kit.life, [v for v in replays.verdicts if v.scenario in kit.scenarios]
    records = [_record(life, verdict) for verdict in verdicts]
    unsound = [pair for pair in zip(records, verdicts, strict=True) if pair[0].status != "passed"]
    # "four corners" is the least inviting to read, and hidden worlds cannot be shown to students.
    unsound.sort(key=lambda pair: (pair[0].hidden, pair[1] is replays.verdicts[0]))
    for record, verdict in unsound[:_KEPT_IN_FULL]:
        _add_frames(life, record, verdict)
        record.diff = _diff(verdict)
    return records


def _record(life: Life, verdict: Verdict) -> Replay:
    scenario, run = verdict.scenario, verdict.printout.run
    record = Replay(scenario=scenario.name, hidden=scenario.hidden, status="passed", keys=run.keys)
    shown = (board.world for board in verdict.printout.boards)
    for number, (expected, actual) in enumerate(zip(scenario.boards, shown, strict=False)):
        if actual is None:
            break
        if actual != expected:
            row, col = life.differences(expected, actual)[0]
            record.status = "failed"
            record.summary = f"Generation {number} first differs at row {row}, column {col}."
            return record
    if verdict.faults:
        record.status, record.summary = "failed", f"The program {verdict.faults[0].what}."
    elif verdict.unreadable:
        record.status, record.summary = "not_checked", "A board could not be read with certainty."
    elif run.end == "not-run":
        record.status, record.summary = "not_checked", "The time ran out before this replay."
    return record


def _add_frames(life: Life, record: Replay, verdict: Verdict) -> None:
    def rows(world: World | None) -> list[str] | None:
        return [row.rstrip(".") for row in life.to_rows(world)] if world else None

    pairs = list(zip_longest(verdict.scenario.boards, (b.world for b in verdict.printout.boards)))
    if not pairs:
        return
    at_fault = min(verdict.faults[0].generation if verdict.faults else 0, len(pairs) - 1)
    first = next((n for n, (expected, actual) in enumerate(pairs) if expected != actual), at_fault)
    kept = range(max(0, first - _FRAMES_EACH_WAY), min(len(pairs), first + _FRAMES_EACH_WAY + 1))
    record.frames = [Frame(number, *map(rows, pairs[number])) for number in kept]
    record.first_difference = kept.index(first)


def _diff(verdict: Verdict) -> str:
    texts = (verdict.scenario.transcript or "", write_transcript(verdict.printout.run))
    expected, actual = (text.splitlines() for text in texts)
    same = len(list(takewhile(bool, map(str.__eq__, expected, actual))))
    # Only a window on the first difference: comparing a flood line by line would take minutes.
    window = slice(max(0, same - 2), same + _DIFF_LINES)
    start = f", from line {window.start + 1}"
    lines = unified_diff(
        expected[window], actual[window], f"expected{start}", f"yours{start}", n=2, lineterm=""
    )
    return "\n".join(line[:_LONGEST_LINE] for line in islice(lines, _DIFF_LINES))
