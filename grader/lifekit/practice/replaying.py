"""The run of the whole program that shows a finding, played with the keys that were learned."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lifekit.csource.edits import NEW_LINE
from lifekit.grading.examine.examination import Examined
from lifekit.grading.examine.memory_checks import check_memory
from lifekit.grading.judge.faults import Fault, Verdict
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.observe.jobs import play
from lifekit.grading.observe.sanitizers import check_with_sanitizers
from lifekit.kit.loading import Kit
from lifekit.model.assignment import MEMORY_CHECKS, REPLAY_CHECKS, RIGHT_STEPS
from lifekit.model.datfile import read_dat
from lifekit.model.life import World, population
from lifekit.model.result import Finding
from lifekit.model.run import MISHAPS
from lifekit.model.scenario import Scenario, plan

ENDED = "shows no more"
_STEPS_AT_ONCE = 60


@dataclass(frozen=True)
class Replayed:
    verdict: Verdict
    fault: Fault | None = None
    misuse: MemoryFault | None = None
    """What a memory tool saw in this run."""
    is_the_finding: bool = True
    strays_after: int = 0
    """How many keys had been typed when the sanitizers stopped it, if they did."""

    @property
    def typed(self) -> int:
        """How many lines have been typed when the step that goes wrong begins."""
        fault, run = self.fault, self.verdict.printout.run
        if not fault:
            return self.strays_after and len(run.dialogue.start) + self.strays_after - 1
        is_later = fault.check == "quits" or (fault.check == RIGHT_STEPS and fault.id in MISHAPS)
        return len(run.dialogue.start) + min(fault.generation + is_later, len(run.keys) - 1)


def replay_world(seen: Examined, scenario: Scenario) -> Replayed:
    (verdict,) = seen.replay([scenario])
    return _with_misuse(seen, Replayed(verdict, next(iter(verdict.faults), None)))


def replay_finding(kit: Kit, seen: Examined, finding: Finding) -> Replayed:
    """On the finding's own small world if that shows it, and never on a hidden one."""
    if finding.check in MEMORY_CHECKS or finding.id == "uninitialized":
        return _replay_misuse(kit, seen, finding)
    scenario = kit.scenarios[0]
    if example := finding.example:
        content = example.dat.encode()
        world = read_dat(kit.life, content, example.file)
        scenario = plan(kit.life, f"examples/{example.file}", world, example.steps, like=content)
    (own,) = seen.replay([scenario])
    function = seen.program.function_of(finding.check)
    verdicts = [own, *(v for v in seen.replays.verdicts if not v.scenario.hidden)]

    def is_it(fault: Fault) -> bool:
        checks = (fault.check, REPLAY_CHECKS[fault.check].otherwise)
        is_its_work = function and function.shown_by == fault.check
        return bool(fault.id == finding.id or finding.check in checks or is_its_work)

    def distance(run: Replayed) -> tuple[bool, bool, bool, int]:
        cells = sum(map(population, run.verdict.scenario.boards[:1]))
        return not run.is_the_finding, not (example and run.verdict is own), not cells, cells

    failing = [Replayed(v, fault, None, is_it(fault)) for v in verdicts for fault in v.faults]
    return _with_misuse(seen, min(failing, key=distance, default=Replayed(own, None, None, False)))


def _with_misuse(seen: Examined, replayed: Replayed) -> Replayed:
    if replayed.verdict.printout.run.end != "crash" or seen.program.build("sanitized"):
        return replayed
    report = check_with_sanitizers(seen.program, [play(replayed.verdict.scenario, seen.stand_ins)])
    return replace(replayed, misuse=next(iter(report.faults), None))


def _replay_misuse(kit: Kit, seen: Examined, finding: Finding) -> Replayed:
    evidence = check_memory(kit, seen, None)
    faults = [fault for fault in evidence.faults if fault.kind == finding.id]
    faults.sort(key=lambda f: (finding.function not in (f.function, f.origin), -f.job))
    for fault in faults:
        if (scenario := evidence.job_of(fault).scenario) and not scenario.hidden:
            was_stopped = fault in evidence.sanitizers.faults
            keys = len(evidence.sanitizers.runs[fault.job].keys) if was_stopped else 0
            return Replayed(seen.replay([scenario])[0], misuse=fault, strays_after=keys)
    return Replayed(seen.replays.verdicts[0], None, next(iter(faults), None), bool(faults))


def with_others_mended(files: dict[str, bytes], others: list[Finding]) -> dict[str, bytes]:
    """One mistake can keep a program from ever coming to the next."""
    lines = {name: code.split(b"\n") for name, code in files.items()}
    for edit in (edit for finding in others for edit in finding.edits):
        lines[edit.file][edit.line - 1] = edit.after.replace("\n", NEW_LINE).encode()
    return {name: b"\n".join(code) for name, code in lines.items()}


def generations(seen: Examined, world: World) -> Iterator[World | str]:
    """The boards that the program shows after this one, and at last why there are no more."""
    life = seen.program.life
    while True:
        # Its own rule may be another, so it is asked to go on whatever ours says.
        asked = replace(plan(life, "", world, 0), boards=(world,) * _STEPS_AT_ONCE, ending="quit")
        printout = replace(seen, stand_ins=seen.program.supplied).replay([asked])[0].printout
        boards = [board.world for board in printout.boards]
        for board in boards[1:]:
            if not board:
                yield "shows a board that cannot be read"
                return
            yield (world := board.replace(b"?", b"."))
        if len(boards) < 2 or printout.run.how or len(printout.run.keys) < _STEPS_AT_ONCE:
            yield printout.run.how or (ENDED if boards else "shows no world")
            return
