"""Questions on what a small change would do: to the next board, or to when the game ends."""

from collections.abc import Iterator
from functools import partial

from tree_sitter import Node

from lifekit.classroom.questions.drafts import (
    Answered,
    QuestionDraft,
    QuestionKind,
    cells_in_words,
    function_around,
    quoted,
)
from lifekit.csource import edits, syntax
from lifekit.csource.edits import Replacement
from lifekit.csource.expressions import LOOKALIKES, operator_of
from lifekit.grading.observe.jobs import Job
from lifekit.model.dialogue import key_name
from lifekit.model.life import ALIVE, World
from lifekit.model.run import MISHAPS, Run
from lifekit.screen.presentation import Presentation
from lifekit.screen.printout import read_printout

STEPS_TO_END = 3
_MOST_CELLS = 5
_FEW_CELLS = 3


def changes(node: Node) -> Iterator[tuple[Replacement, str]]:
    """Each with the words that tell it."""
    if node.type.endswith("statement") and not _is_needed_return(node):
        yield edits.remove(node), f"without {quoted(node)}"
    if node.type != "binary_expression":
        return
    operator, right = syntax.field(node, "operator"), syntax.field(node, "right")
    swaps = [edits.swap(operator, other) for other in LOOKALIKES.get(operator_of(node), ())[:1]]
    if (number := syntax.text(right)).isdecimal() and len(number) == 1:
        swaps.append(edits.swap(right, str(int(number) + 1)))
    for swap in swaps:
        new = edits.apply(node.text or b"", [swap], node.start_byte).decode(errors="replace")
        yield swap, f"if {quoted(node)} became `{new}`"


def _is_needed_return(statement: Node) -> bool:
    """Without it the function could run off its end, and C does not say what it then returns."""
    last = syntax.parts_of(syntax.body(function_around(statement)))[-1]
    return statement.type == "return_statement" and (
        last == statement or last.type != statement.type
    )


def alterations(
    file: str, node: Node, presentation: Presentation, steps: list[Job], ending: list[Job]
) -> Iterator[QuestionDraft]:
    for edit, words in changes(node):
        for job in steps:
            yield QuestionDraft(
                file, node, edit, [job], partial(_cells, presentation, _world(job), words)
            )
        for job in ending:
            yield QuestionDraft(
                file, node, edit, [job], partial(_ending, presentation, _world(job), words)
            )


def _world(job: Job) -> World:
    assert job.scenario
    return job.scenario.boards[0]


def _cells(
    presentation: Presentation, world: World, words: str, unedited: list[Run], runs: list[Run]
) -> Answered | None:
    (usual,), (run,), life = unedited, runs, presentation.life
    if run.outputs == usual.outputs or {run.end, usual.end} & {*MISHAPS}:
        return None
    # A change in how it draws could pass for a change in what it draws.
    if not presentation.starts_late and run.outputs[:2] != usual.outputs[:2]:
        return None
    old, new = (_first_step(presentation, each) for each in (usual, run))
    if not old or not new or not 0 < len(cells := life.differences(old, new)) <= _MOST_CELLS:
        return None
    born = [cell for cell in cells if new[life.at(cell)] == ALIVE]
    parts = {"alive": born, "dead": [cell for cell in cells if cell not in born]}
    answer = "; ".join(f"{cells_in_words(c)} would be {state}" for state, c in parts.items() if c)
    alive = life.live_cells(old)
    if len(alive) > 2 * _MOST_CELLS:
        return None
    question = (
        f"Your generation 1 has {f'life at {cells_in_words(alive)}' if alive else 'no life'}. "
        f"Which of its cells would be different {words}?"
    )
    is_dull = len(cells) > _FEW_CELLS or ALIVE not in new  # That all die is everyone's guess.
    kind: QuestionKind = "without" if words.startswith("without") else "change"
    return Answered(kind, world, question, answer, is_dull, old)


def _first_step(presentation: Presentation, run: Run) -> World | None:
    boards = read_printout(presentation, run).boards[not presentation.starts_late :]
    return boards[0].world if boards and b"?" not in (boards[0].world or b"") else None


def _ending(
    presentation: Presentation, world: World, words: str, unedited: list[Run], runs: list[Run]
) -> Answered | None:
    old, new = _answers_taken(*unedited), _answers_taken(*runs)
    if old is None or new is None or old == new:
        return None
    if len({_first_step(presentation, run) for run in (*unedited, *runs)} - {None}) > 1:
        return None  # Several steps by a wrong rule take too long to work out.
    key = key_name(runs[0].dialogue.go_on)
    question = (
        f"The user answers {key} whenever asked to go on, and your game {_when(old)}. "
        f"When would it end, if at all, {words}?"
    )
    return Answered("ending", world, question, f"It {_when(new)}.")


def _answers_taken(run: Run) -> int | None:
    """None where the run does not tell."""
    taken = min(len(run.keys) - 1, STEPS_TO_END + 1)
    return taken if taken > STEPS_TO_END or (taken >= 0 and run.end == "exited") else None


def _when(taken: int) -> str:
    if taken > STEPS_TO_END:
        return f"is still asking after {STEPS_TO_END} answers"
    return f"ends after {taken} answer{'s' * (taken > 1)}" if taken else "ends before any answer"
