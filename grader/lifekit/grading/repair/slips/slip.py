"""What a kind of slip consists of, and the edits that it proposes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from inspect import getdoc
from typing import NamedTuple

from tree_sitter import Node

from lifekit.csource.edits import Replacement
from lifekit.csource.syntax import first_line
from lifekit.grading.repair.slips.function_code import FunctionCode


@dataclass(frozen=True)
class Edit:
    cost: float
    """How far-fetched it is, from 1 to 4. Under 1, the code is almost surely wrong there."""
    replacements: tuple[Replacement, ...]
    line: int
    """The faulty line, or 0 for that of the first replacement."""
    like: str
    """A slip's edits of one function that agree in this are also tried together, as one."""
    subject: str
    """The variable that it is about."""
    slip: str = ""
    question: str = ""
    file: str = ""


Edits = Iterator[Edit]
FindEdits = Callable[[FunctionCode], Edits]


def edit(
    cost: float, *changes: Replacement, like: str = "", at: Node | None = None, subject: str = ""
) -> Edit:
    return Edit(cost, changes, first_line(at) if at else 0, like, subject)


class Slip(NamedTuple):
    name: str
    question: str
    examples: tuple[str, ...]
    find: FindEdits
    is_of_file: bool
    """It looks at a whole file, and not at each function."""

    def edits(self, code: FunctionCode) -> Edits:
        for found in self.find(code):
            yield replace(found, slip=self.name, question=self.question.format(found.subject))


def slip(*examples: str, is_of_file: bool = False) -> Callable[[FindEdits], Slip]:
    """Makes a kind of slip of the function that finds its edits.

    The function's docstring is the question that leads the student there, with {} for the edit's
    subject. It gives no answer, and names no library function: they may not have met it.
    An example marks its mistake as «wrong → right». tests/grading/test_slips.py runs each, and
    declares the names that they use.
    """

    def defined(find: FindEdits) -> Slip:
        question = " ".join((getdoc(find) or "").split())
        name = find.__name__.strip("_").replace("_", "-")
        return Slip(name, question, examples, find, is_of_file)

    return defined
