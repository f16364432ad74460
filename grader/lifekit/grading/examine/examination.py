"""What a program does: its functions by themselves, and every scenario replayed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product

from lifekit.grading.build.compiling import Program
from lifekit.grading.judge.answers import FunctionTests, shows_no_fault
from lifekit.grading.judge.behaviour import Behaviour
from lifekit.grading.judge.by_record import study_recorded
from lifekit.grading.judge.faults import Verdict
from lifekit.grading.judge.replays import judge_replay, judge_replays
from lifekit.grading.judge.wrong_function import WrongFunction, study
from lifekit.grading.learn.learning import learn_dialogue, learn_roles
from lifekit.grading.observe.batch import run_jobs
from lifekit.grading.observe.cases import every_world, packed_worlds
from lifekit.grading.observe.evidence import SuiteRun
from lifekit.grading.observe.jobs import play
from lifekit.grading.observe.units import ask, try_functions
from lifekit.kit.loading import Kit
from lifekit.model.assignment import EMPTY, REPLAY_CHECKS, RIGHT_STEPS, STEP, Function
from lifekit.model.dialogue import Dialogue
from lifekit.model.life import population
from lifekit.model.own_function import AddedFunction
from lifekit.model.run import Run
from lifekit.model.scenario import Scenario, plan

_LONG_GAME = 105
_PLAYS_ON = ("reads-worlds", RIGHT_STEPS, "keeps-going", "one-step")


@dataclass(frozen=True)
class Examined(Behaviour):
    program: Program
    scenarios: tuple[Scenario, ...]
    """The kit's come first."""
    runs: list[Run]
    """One for each, with the stand-ins."""

    def replay(self, scenarios: Sequence[Scenario]) -> list[Verdict]:
        pairs = zip(scenarios, play_all(self.program, scenarios, self.stand_ins), strict=True)
        return [judge_replay(self.replays.presentation, scenario, run) for scenario, run in pairs]


def examine(kit: Kit, program: Program, keys: Dialogue | None = None) -> Examined:
    """The handout's keys are the first guess, unless it has none or a TA has given `keys`."""
    functions, crowded = run_suites(program), kit.scenarios[0]
    learn = partial(learn_dialogue, program, crowded, functions.stand_ins, keys)
    examined = _replayed(kit, learn() if kit.is_open or keys else program, functions)
    if not (kit.is_open or keys or all(map(examined.passes, ("quits", "keeps-going")))):
        learned = learn()
        if learned.dialogue != program.dialogue and not learned.dialogue.is_guessed:
            other = _replayed(kit, learned, functions)
            examined = other if _passed(other) > _passed(examined) else examined
    if kit.settings.level != "guided" and all(map(examined.replays.passes, _PLAYS_ON)):
        examined = _with_a_long_game(kit, examined)
    return with_roles(examined)


def _with_a_long_game(kit: Kit, examined: Examined) -> Examined:
    """A loop may have a limit of its own. The many boards are read only if it ends too soon."""
    public = (s for s in kit.scenarios if s.graded and not s.hidden)
    lasting = (s.boards[0] for s in public if s.ending == "quit")
    world = min(lasting, key=population, default=kit.life.empty)
    game = plan(kit.life, "a long game", world, _LONG_GAME)
    (run,) = play_all(examined.program, [game], examined.stand_ins)
    if run.end in ("exited", "crash") and len(run.keys) < game.turns:
        return _replayed(kit, examined.program, examined.functions, game)
    return examined


def with_roles(examined: Examined) -> Examined:
    indispensable = examined.functions.stopped | examined.program.supplied
    done = [f for f in examined.program.by_replay if examined.own_replays.passes(f.shown_by)]
    program = learn_roles(examined.program, examined.scenarios[0], indispensable, done)
    return replace(examined, program=program)


def _passed(examined: Examined) -> int:
    return sum(map(examined.passes, REPLAY_CHECKS))


def _replayed(kit: Kit, program: Program, functions: FunctionTests, *more: Scenario) -> Examined:
    # Without these the program could not run at all, or would hang in every scenario.
    indispensable = functions.stopped | program.supplied
    stand_ins = functions.stand_ins | indispensable
    scenarios = (*kit.scenarios, *_in_place_of_suites(program), *more)
    judge = partial(judge_replays, kit.life, scenarios, exact=kit.rubric.exact_transcript)
    runs = play_all(program, scenarios, stand_ins)
    own = helped = judge(runs)
    if stand_ins != indispensable:
        own = judge(play_all(program, scenarios, indispensable))
    return Examined(program, functions, stand_ins, helped, own, scenarios, runs)


def _in_place_of_suites(program: Program) -> Iterator[Scenario]:
    """For the functions that cannot be called: every neighbourhood, and a cell in each corner."""
    life = program.life
    for number, world in enumerate(packed_worlds(life) if STEP in program.by_replay else (), 1):
        yield replace(plan(life, f"neighbourhoods {number}", world, 1), hidden=True)
    for cell in product((1, life.rows), (1, life.cols)) if EMPTY in program.by_replay else ():
        yield plan(life, "one cell at row {}, column {}".format(*cell), life.world_of([cell]), 1)


def play_all(
    program: Program, scenarios: Sequence[Scenario], stand_ins: Collection[Function]
) -> list[Run]:
    return run_jobs(program, [play(scenario, stand_ins) for scenario in scenarios])


def run_suites(program: Program) -> FunctionTests:
    """Where several functions fail, each is tried again with correct ones around it."""
    present = [function for function in program.functions if function in program.hooked]
    absent = program.supplied

    def failing(runs: dict[Function, SuiteRun]) -> frozenset[Function]:
        return frozenset(f for f, run in runs.items() if not shows_no_fault(program.life, f, run))

    own = try_functions(program, dict.fromkeys(present, absent))
    at_fault = failing(own)
    retried = [function for function in present if function in at_fault and len(at_fault) > 1]
    helped = try_functions(program, {f: set(program.functions) - {f} for f in retried})
    rescued = frozenset(helped) - failing(helped)
    suite_runs = own | helped
    stopped = frozenset(function for function, run in suite_runs.items() if run.was_stopped)
    return FunctionTests(suite_runs, absent | (at_fault - rescued), rescued, stopped)


def study_function(program: Program, function: Function) -> WrongFunction:
    asker = partial(ask, program, function)
    answers = asker(every_world(program.life, function))
    if isinstance(function, AddedFunction):
        return study_recorded(program.life, function, answers)
    return study(program.life, function, answers, asker)
