"""The finding for a check that failed in replay."""

from collections.abc import Sequence
from dataclasses import replace

from lifekit.grading.explain.catalog import named
from lifekit.grading.explain.drawing import draw, rule_at, state
from lifekit.grading.explain.quoting import dialogue, hint_without_a_board
from lifekit.grading.judge.behaviour import Behaviour
from lifekit.grading.judge.faults import Fault, Verdict
from lifekit.grading.judge.replays import Failure
from lifekit.grading.judge.shrinking import shrink
from lifekit.model.dialogue import key_name
from lifekit.model.life import NEIGHBORS, Life, World, population
from lifekit.model.result import Example, Finding
from lifekit.model.scenario import plan

_TOO_SLOW_TO_SHRINK = ("endless-loop", "output-flood")
_THE_SAME_ON_ANY_WORLD = ("wrong-transcript", "no-prompt", "fixed-file-name")
_ABOUT_ENDING = ("quits", "ends-empty", "ends-stable", "keeps-going")
_SMALL_ENOUGH_TO_REVEAL = 12


def explain_replays(written: Behaviour, seen: Behaviour, check: str, payer: str) -> Finding:
    """One finding however many scenarios failed. Only what was handed in is ever quoted."""
    if seen.program.files == written.program.files or not seen.replays.failures[check]:
        return _explain(seen, check, payer)
    verdict, fault = seen.replays.plainest(check)
    same = [failure for failure in written.replays.failures[check] if failure[1].id == fault.id]
    if same:
        failures = {**written.replays.failures, check: same}
        return _explain(
            replace(written, replays=replace(written.replays, failures=failures)), check, payer
        )
    where = _where(verdict, fault, seen.replays.failures[check])
    message = (
        f"Another mistake hides this one. Once that is mended, your program {fault.what}{where}."
    )
    return named(fault.id, payer, message)


def _explain(seen: Behaviour, check: str, payer: str) -> Finding:
    life, failures = seen.program.life, seen.replays.failures[check]
    if not failures:  # Its boards could not even be read until it was repaired.
        return named("misreads-file", payer, "Your program shows the file's world garbled.")
    verdict, fault = seen.replays.plainest(check)
    name = fault.id
    finding = named(name, payer, f"Your program {fault.what}{_where(verdict, fault, failures)}.")
    if (fault.check, name) == ("missing-file", "crash"):
        finding.hint = "Opening a file that is not there gives NULL. Do you test for that?"
    finding.hint = _shift_hint(life, fault) or finding.hint
    if name == "misreads-file":
        finding.hint = hint_without_a_board(verdict) or finding.hint
    if not verdict.scenario.hidden:
        finding.dialogue = dialogue(verdict, fault)
    if fault.check != "missing-file" and name not in _THE_SAME_ON_ANY_WORLD:
        original = verdict.scenario.boards[0]
        if name not in _TOO_SLOW_TO_SHRINK:
            verdict, fault = _shrunk(seen, (verdict, fault))
        start = verdict.scenario.boards[0]
        if not verdict.scenario.hidden or _is_a_fragment(start, original):
            finding.example = example_of(life, verdict, fault, payer)
            if start != original:
                finding.example.facts.append("This is that world, cut down.")
    return finding


def _is_a_fragment(shrunk: World, hidden: World) -> bool:
    """Only so little of a hidden world may be shown that the rest cannot be guessed."""
    return population(shrunk) <= min(_SMALL_ENOUGH_TO_REVEAL, population(hidden) // 2)


def _shift_hint(life: Life, fault: Fault) -> str:
    if not (fault.actual and fault.expected and population(fault.actual)):
        return ""
    cells = life.live_cells(fault.expected)
    for down, right in NEIGHBORS:
        if life.world_of((row + down, col + right) for row, col in cells) == fault.actual:
            ways = [("up", "", "down")[down + 1], ("to the left", "", "to the right")[right + 1]]
            way = " and ".join(filter(None, ways))
            return (
                f"Every cell is one place too far {way}. At which index do your real cells start?"
            )
    return ""


def _where(verdict: Verdict, fault: Fault, failures: list[Failure]) -> str:
    if fault.check in ("missing-file", "asks-for-file"):
        return ""
    scenario = verdict.scenario
    place = scenario.file if scenario.file == f"{scenario.name}.dat" else f'"{scenario.name}"'
    place = "a hidden world" if scenario.hidden else place
    if fault.check == "line-endings":
        has_returns = b"\r" in (scenario.content or b"")
        place += ", whose lines end in \\r\\n" if has_returns else ", which has no final newline"
    others = len({failure[0].scenario.name for failure in failures}) - 1
    return f", as seen in {place}{f', and in {others} more' if others else ''}"


def _shrunk(seen: Behaviour, failure: Failure) -> Failure:
    life = seen.program.life
    scenario, original = failure[0].scenario, failure[1]
    found = {scenario.boards[0]: failure}
    steps = max(1, min(original.generation + 1, len(scenario.boards) - 1))

    def first_failing(worlds: Sequence[World]) -> World | None:
        like = scenario.content or b"\n"
        plans = [plan(life, scenario.name, world, steps, like=like) for world in worlds]
        for verdict in seen.replay([replace(made, hidden=scenario.hidden) for made in plans]):
            fault = verdict.fault_of(original.check)
            if fault and fault.id == original.id:
                found[verdict.scenario.boards[0]] = verdict, fault
                return verdict.scenario.boards[0]
        return None

    near = _wrong_cell(life, original)
    return found[shrink(life, scenario.boards[0], first_failing, near)]


def _wrong_cell(life: Life, fault: Fault) -> tuple[int, int] | None:
    if not (fault.actual and fault.expected):
        return None
    return next(iter(life.differences(fault.actual, fault.expected)), None)


def example_of(life: Life, verdict: Verdict, fault: Fault, payer: str) -> Example:
    scenario, cell = verdict.scenario, _wrong_cell(life, fault)
    others, facts, keys = {}, [], verdict.printout.run.dialogue
    if cell and fault.actual and fault.expected:
        if fault.before:
            facts = rule_at(life, fault.before, cell)
            others = (
                {f"generation {fault.generation - 1}": fault.before} if fault.generation > 1 else {}
            )
        others |= {"yours": fault.actual, "expected": fault.expected}
        yours = state(fault.actual[life.at(cell)]).replace("unwritten", "not shown")
        facts.append(f"Yours is {yours}; expected {state(fault.expected[life.at(cell)])}.")
    elif fault.check in _ABOUT_ENDING:
        last = len(scenario.boards) - 1
        endings = {
            "quit": f"The world keeps changing, so only {key_name(keys.quit)} should end it.",
            "empty": f"Generation {last} is empty, so the program should say so and end there.",
            "stable": f"Generation {last} equals the one before, so the program should end there.",
        }
        facts = [endings[scenario.ending]]
    steps, like = len(scenario.boards) - 1, scenario.content or b"\n"
    return draw(life, payer, scenario.boards[0], others, cell, facts, steps, like)
