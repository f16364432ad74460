"""The learn stage."""

from collections.abc import Collection
from dataclasses import replace

from lifekit.csource import syntax
from lifekit.grading.build.compiling import Program
from lifekit.grading.learn.candidates import keys_in_code
from lifekit.grading.learn.keys import KeyLearner
from lifekit.grading.learn.opening import learn_opening, past_a_pause, try_opening
from lifekit.grading.learn.roles import with_roles
from lifekit.grading.learn.trying import Tester
from lifekit.grading.observe.cases import middle
from lifekit.model.assignment import Function
from lifekit.model.dialogue import Dialogue, key_name
from lifekit.model.life import Life
from lifekit.model.scenario import Scenario, plan
from lifekit.model.visible import printable

_OPENING = {"fopen", "freopen", "open"}


def learn_dialogue(
    program: Program, crowded: Scenario, stand_ins: Collection[Function], given: Dialogue | None
) -> Program:
    """The keys that a TA has `given` are taken on trust."""
    tester, in_code = Tester(program, crowded, stand_ins), keys_in_code(program.files)
    opening = try_opening(tester, given) if given else learn_opening(tester, in_code)
    roots = map(syntax.parse, program.files.values())
    if not opening and _OPENING.isdisjoint(
        name for root in roots for name in syntax.called_names(root)
    ):
        return replace(program, dialogue=Dialogue(is_guessed=True))  # That is not written yet.
    if not opening:
        return replace(program, keys_tried=_tried(tester, "opens no file"))
    if crowded.is_open and not given:
        opening = past_a_pause(tester, *opening, in_code)
    learner = KeyLearner(tester, *opening, in_code)
    dialogue = learner.accept() if given else learner.learn()
    if dialogue.is_guessed:
        tried = "" if opening[1].end != "waiting" else _tried(tester, "shows no other generation")
        return replace(program, dialogue=dialogue, keys_tried=tried)
    dying = _dying(program.life)
    (ended,) = tester.type([[*dialogue.opening(dying.file), dialogue.go_on]], dying)
    return replace(program, dialogue=learner.with_way_out_after(dialogue, ended, dying))


def learn_roles(
    program: Program, crowded: Scenario, stand_ins: Collection[Function], done: Collection[Function]
) -> Program:
    if not program.by_replay:
        return program
    life, dialogue = program.life, program.dialogue
    step = (dialogue.go_on, dialogue.quit)
    plays = [(crowded, step), (_dying(life), step[:1]), (plan(life, "empty", life.empty), ())]
    tries = [(scenario, [*dialogue.opening(scenario.file), *keys]) for scenario, keys in plays]
    busy, *emptied = Tester(program, crowded, stand_ins).play(tries)
    return with_roles(program, crowded.boards[0], busy, emptied, done)


def _dying(life: Life) -> Scenario:
    """Where a lone cell survives, the world starts empty."""
    lone = life.world_of([middle(life)])
    return plan(life, "dying", lone if life.step(lone) == life.empty else life.empty)


def _tried(tester: Tester, goal: str) -> str:
    keys = ", ".join(map(key_name, tester.keys_typed))
    return printable(f"It {goal} after any of these: {keys}.", " ")
