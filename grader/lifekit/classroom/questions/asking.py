"""Three to five questions for one student. Their id decides the worlds and the choice."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import get_args

from tree_sitter import Node

from lifekit.classroom.questions.altering import STEPS_TO_END, alterations
from lifekit.classroom.questions.drafts import (
    LONGEST_QUOTE,
    Answered,
    QuestionDraft,
    QuestionKind,
    TutorQuestion,
    function_around,
    small_world,
)
from lifekit.classroom.questions.peeking import peeks
from lifekit.csource import syntax
from lifekit.csource.authorship import attribute
from lifekit.grading.build.compiling import Build, Program
from lifekit.grading.examine.examination import Examined
from lifekit.grading.observe.batch import Launch, run_jobs
from lifekit.grading.observe.jobs import Job, as_trial, call, play
from lifekit.grading.observe.sanitizers import check_with_sanitizers
from lifekit.grading.repair.slips.slip import Edit
from lifekit.grading.repair.trial_build import trials_of
from lifekit.model.assignment import FUNCTIONS, Function
from lifekit.model.life import World
from lifekit.model.phrases import listed
from lifekit.model.run import MISHAPS, Run
from lifekit.model.scenario import plan
from lifekit.system.toolchain import toolchain

FEWEST, MOST = 3, 5
_MOST_NODES = 60
_FINALISTS = 12
_STATEMENTS = ("expression", "return", "continue", "break")
_QUOTABLE = ("binary_expression", "declaration", *(f"{kind}_statement" for kind in _STATEMENTS))
_Found = dict[int, Answered]
"""By the number of the draft."""


def ask_about(examined: Examined, skeleton: str, student: str) -> list[TutorQuestion]:
    """Where the program as it is yields too few, the questions grant it something, and say so."""
    nodes = list(_own_nodes(examined.program, skeleton))
    own, helped = examined.program.supplied, examined.stand_ins
    best: list[TutorQuestion] = []
    for stand_ins, zeroes in dict.fromkeys([(own, False), (helped, False), (helped, True)]):
        if len(best) < FEWEST:
            best = max(best, _ask(examined, nodes, Random(student), stand_ins, zeroes), key=len)
    return sorted(best, key=lambda question: (question.file, question.line))


def _ask(
    examined: Examined,
    nodes: list[tuple[str, Node]],
    chance: Random,
    stand_ins: frozenset[Function],
    zeroes: bool,
) -> list[TutorQuestion]:
    program = examined.program
    nodes = chance.sample(nodes, min(len(nodes), _MOST_NODES))
    drafts = list(_drafts(examined, nodes, chance, stand_ins))
    found = _answer(program, dict(enumerate(drafts)), "plain")
    # No answer may rest on luck: it must hold with garbage in unset variables, and bounds checked.
    again = _answer(
        replace(program, has_garbage=not zeroes),
        {n: drafts[n] for n in _varied(drafts, found, _FINALISTS)},
        "sanitized" if toolchain().sanitizing else "plain",
    )
    chosen = _varied(drafts, {n: answer for n, answer in again.items() if answer == found[n]}, MOST)
    answers = [found[n].answer for n in chosen]
    chosen[FEWEST:] = [
        n for n in chosen[FEWEST:] if not found[n].is_dull and answers.count(found[n].answer) == 1
    ]
    premise = "Suppose that unset variables hold 0. " * zeroes
    if names := sorted(function.name for function in stand_ins):
        premise += f"Suppose that other functions call a correct {listed(names)}. "
    return [drafts[n].question(program.life, found[n], premise) for n in chosen]


def _own_nodes(program: Program, skeleton: str) -> Iterator[tuple[str, Node]]:
    """Short pieces that the student wrote, and that a line's number and a quotation identify."""
    sources = {file: code.decode(errors="replace") for file, code in program.files.items()}
    authorship = attribute(sources, skeleton)
    given = {
        (syntax.declared_name(function), syntax.tokens(node))
        for function in syntax.functions(syntax.parse(skeleton))
        for node in syntax.walk(function)
        if node.type in _QUOTABLE and syntax.declared_name(function) not in program.names
    }
    for file, code in program.files.items():
        lines = code.split(b"\n")
        for function in syntax.functions(syntax.parse(code)):
            name = syntax.declared_name(function)
            for node in () if function.has_error else syntax.walk(syntax.body(function)):
                line, text = syntax.first_line(node), node.text or b""
                if (
                    node.type in _QUOTABLE
                    and line in authorship.own_lines[file]
                    and len(text) <= LONGEST_QUOTE
                    and lines[line - 1].count(text) == 1
                    and (name, syntax.tokens(node)) not in given
                ):
                    yield file, node


def _drafts(
    examined: Examined,
    nodes: list[tuple[str, Node]],
    chance: Random,
    stand_ins: frozenset[Function],
) -> Iterator[QuestionDraft]:
    program = examined.program
    presentation = (examined.replays if stand_ins else examined.own_replays).presentation
    life = program.life
    near = small_world(life, chance, chance.randint(1, 2), chance.randint(1, 2))
    far = small_world(life, chance, life.rows - 2, life.cols - 2)
    last = small_world(life, chance, chance.randint(1, 3), chance.randint(1, 3), ends=True)

    def playing(world: World, steps: int) -> Job:
        """For so many steps even if it should end, as a changed program may not."""
        scenario = replace(plan(life, "question", world), ending="quit")
        return play(replace(scenario, boards=(world,) * (steps + 1)), stand_ins)

    can_step = not program.dialogue.is_guessed
    shows_step = can_step and presentation.is_exact and not presentation.hides_start
    steps = [playing(near, 1), playing(far, 1)]
    endings = [playing(last, STEPS_TO_END + 1)] * can_step
    played = syntax.with_helpers(program.files, "main", [f.name for f in stand_ins])
    for file, node in nodes:
        name = syntax.declared_name(function_around(node))
        jobs = steps
        if name not in played:  # The game never calls it, but the handout says how to.
            called = [f for f in FUNCTIONS if f in program.hooked and f.name == name]
            jobs = [
                call("overhear", called, [world], stand_ins - {*called}) for world in (near, far)
            ]
        is_statement = (
            node.type != "binary_expression"
            and syntax.field(node.parent or node, "initializer") != node
        )
        if is_statement:
            yield from peeks(file, node, near, jobs, chance)
        if name in played:
            yield from alterations(file, node, presentation, steps * shows_step, endings)


def _answer(program: Program, drafts: dict[int, QuestionDraft], build: Build) -> _Found:
    places = list(dict.fromkeys((draft.file, draft.edit) for draft in drafts.values()))
    edits = [Edit(0, (edit,), 0, "", "", file=file) for file, edit in places]
    with trials_of(program, program.files, edits, build) as trials:
        if not trials:
            return {}
        numbers = {(e.file, e.replacements[0]): number for number, e in trials.edits.items()}
        live = {n: t for n, d in drafts.items() if (t := numbers.get((d.file, d.edit)))}
        wanted = {
            (id(job), trial): as_trial(job, trial, program.life)
            for n in live
            for job in drafts[n].jobs
            for trial in (0, live[n])
        }
        runs = dict(zip(wanted, _run(trials.program, list(wanted.values()), build), strict=True))
    if build == "sanitized" and any(r.end in MISHAPS for (_, t), r in runs.items() if not t):
        return _answer(program, drafts, "plain")  # It has faults of its own, whatever the edit.
    answers = {
        n: drafts[n].read(*([runs[id(job), t] for job in drafts[n].jobs] for t in (0, trial)))
        for n, trial in live.items()
    }
    return {n: answer for answer, n in {a: n for n, a in answers.items() if a}.items()}


def _run(program: Program, jobs: list[Job], build: Build) -> list[Run]:
    if build == "sanitized":
        return check_with_sanitizers(program, jobs).runs
    return run_jobs(program, jobs, Launch(cut_off_kb=program.limits.step_output_kb))


def _varied(drafts: list[QuestionDraft], found: _Found, count: int) -> list[int]:
    """The best first. Each is as unlike those before it as it can be."""
    kinds = get_args(QuestionKind)
    traits = {
        n: (
            (drafts[n].file, syntax.first_line(drafts[n].node)),
            (answer.world, answer.answer),
            answer.kind,
            function_around(drafts[n].node).start_byte,
        )
        for n, answer in found.items()
    }
    chosen: list[int] = []

    def likeness(n: int) -> tuple[int, ...]:
        line, answer, kind, function = (
            sum(traits[other][place] == trait for other in chosen)
            for place, trait in enumerate(traits[n])
        )
        return found[n].is_dull, line + answer, kind, function, kinds.index(found[n].kind)

    while len(chosen) < min(count, len(found)):
        chosen.append(min((n for n in found if n not in chosen), key=likeness))
    return chosen
