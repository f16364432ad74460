"""What one program can have in common with another, and on which lines."""

import re
from collections import defaultdict
from collections.abc import Iterator
from difflib import SequenceMatcher
from hashlib import blake2b
from typing import Literal, NamedTuple

from tree_sitter import Node

from lifekit.classroom.similarity.shapes import FunctionShapes, Shape, file_names, lines_of
from lifekit.csource import syntax
from lifekit.model.result import Finding, LineEdit

TraitKind = Literal["mistake", "repair", "comment", "message", "name", "code"]
FileLine = tuple[str, int]

_FEWEST_WORDS = 3
_TOKEN = re.compile(r"\w+|[-+*/<>=!&|]+|\S")
_WORD = re.compile(r"\w+")


class Trait(NamedTuple):
    kind: TraitKind
    text: str
    """As a person reads it, except for code, where it is a digest."""


Traits = dict[Trait, set[FileLine]]


class GivenCode:
    """Nothing that a skeleton holds is a trait."""

    def __init__(self, skeletons: list[str]) -> None:
        self.items = {item.text for text in skeletons for item in syntax.parse(text).children}
        self.traits = {trait for text in skeletons for trait, _ in _file_traits(text, set())}


def traits_of(sources: dict[str, str], findings: list[Finding], given: GivenCode) -> Traits:
    traits: Traits = defaultdict(set)
    for file, source in sources.items():
        for trait, lines in _file_traits(source, given.items):
            if trait not in given.traits:
                traits[trait].update((file, line) for line in lines)
    for finding in findings:
        if not finding.is_style:
            places = {(edit.file, edit.line) for edit in finding.edits}
            traits[Trait("mistake", finding.title or finding.id)] |= places
            for edit in finding.edits:
                traits[Trait("repair", _change(edit))].add((edit.file, edit.line))
    return dict(traits)


def _file_traits(source: str, skipped: set[bytes | None]) -> Iterator[tuple[Trait, range]]:
    root = syntax.parse(source)
    names = file_names(root)
    for item in root.children:
        if item.text not in skipped:
            yield from _prose(item)
    for function in syntax.functions(root):
        if function.text not in skipped:
            shapes = FunctionShapes(function, names)
            for name in (syntax.declared_name(function), *shapes.parameters, *shapes.variables):
                yield Trait("name", name), range(0)
            for statement in shapes.statements:
                yield from _code(statement, "")


def _prose(item: Node) -> Iterator[tuple[Trait, range]]:
    """Sentence by sentence, so that neither rewrapping nor adding to a comment hides it."""
    for node in syntax.walk(item):
        if node.type in ("comment", "string_literal"):
            kind: TraitKind = "comment" if node.type == "comment" else "message"
            for sentence in re.split(r"[.!?]\s|\\n", syntax.text(node)):
                if len(words := _WORD.findall(sentence.casefold())) >= _FEWEST_WORDS:
                    yield Trait(kind, " ".join(words)), lines_of(node)


def _code(statement: Shape, around: str) -> Iterator[tuple[Trait, range]]:
    """Alone, under its head, and with what is directly under it. Order never counts."""
    views = [statement.text, f"{around} > {statement.text}"]
    if statement.inner:
        views.append(f"{statement.text} < {sorted(inner.text for inner in statement.inner)}")
    for view in views:
        yield Trait("code", blake2b(view.encode(), digest_size=8).hexdigest()), statement.lines
    for inner in statement.inner:
        yield from _code(inner, statement.text)


def _change(edit: LineEdit) -> str:
    """Only the tokens that change, as the rest of the line may be renamed or laid out anew."""
    before, after = _TOKEN.findall(edit.before), _TOKEN.findall(edit.after)
    steps = SequenceMatcher(None, before, after, autojunk=False).get_opcodes()
    change = "; ".join(
        f"{_spelled(before[start:end])} becomes {_spelled(after[new_start:new_end])}"
        for step, start, end, new_start, new_end in steps
        if step != "equal"
    )
    # `a < b` and `b > a` have the same repair.
    return min(change, change.translate(str.maketrans("<>", "><")))


def _spelled(tokens: list[str]) -> str:
    return " ".join("name" if token.isidentifier() else token for token in tokens) or "nothing"
