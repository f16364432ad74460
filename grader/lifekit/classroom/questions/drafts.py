"""A question, and the draft from which it is made once the program has run."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random
from typing import Literal

import msgspec
from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.edits import Replacement, one_line
from lifekit.grading.explain.drawing import draw
from lifekit.grading.observe.jobs import Job
from lifekit.model.life import Cell, Life, World
from lifekit.model.phrases import listed
from lifekit.model.result import Example
from lifekit.model.run import Run

QuestionKind = Literal["value", "change", "without", "first", "ending"]
LONGEST_QUOTE = 80
_MOST_DRAWS = 200


class TutorQuestion(msgspec.Struct, kw_only=True):
    file: str
    line: int
    function: str
    kind: QuestionKind
    question: str
    answer: str
    picture: Example
    """The world that the question names, which gives nothing away."""


@dataclass(frozen=True)
class Answered:
    kind: QuestionKind
    world: World
    question: str
    answer: str
    is_dull: bool = False
    """It is asked only for lack of a better one."""
    shown_next: World | None = None


@dataclass(frozen=True)
class QuestionDraft:
    file: str
    node: Node
    edit: Replacement
    jobs: list[Job]
    read: Callable[[list[Run], list[Run]], Answered | None]
    """Given the runs of those jobs without the edit, and with it."""

    def question(self, life: Life, found: Answered, premise: str) -> TutorQuestion:
        others = {"generation 1": found.shown_next} if found.shown_next else {}
        picture = draw(life, "question", found.world, others, None, [])
        picture.dat = picture.file = ""
        for function in self.jobs[0].functions:
            how = "for each cell, row by row" if function.is_per_cell else "on this world"
            premise += f"Suppose that {function.name} is called {how}. "
        alive = cells_in_words(life.live_cells(found.world))
        return TutorQuestion(
            file=self.file,
            line=syntax.first_line(self.node),
            function=syntax.declared_name(function_around(self.node)),
            kind=found.kind,
            question=f"{premise}The world has life only at {alive}. {found.question}",
            answer=found.answer,
            picture=picture,
        )


def function_around(node: Node) -> Node:
    return next(outer for outer in syntax.ancestors(node) if outer.type == "function_definition")


def quoted(node: Node) -> str:
    return f"`{one_line(node)}` on line {syntax.first_line(node)}"


def cells_in_words(cells: list[Cell]) -> str:
    return listed([f"({row},{col})" for row, col in cells])


def small_world(life: Life, chance: Random, top: int, left: int, ends: bool = False) -> World:
    """A few cells of one square of nine, and not many more after a step.

    Either some die and some are born, or the game `ends` at once: all die, or nothing changes.
    """

    def suits(world: World) -> bool:
        old, new = (set(life.live_cells(w)) for w in (world, life.step(world)))
        return new in (old, set()) if ends else bool(old - new and new - old) and 2 < len(new) < 7

    def drawn() -> Iterator[World]:
        square = [(top + down, left + right) for down in range(3) for right in range(3)]
        for _ in range(_MOST_DRAWS):
            yield life.world_of(chance.sample(square, chance.randint(2, 4) if ends else 4))

    return next(filter(suits, drawn()), None) or next(drawn())
