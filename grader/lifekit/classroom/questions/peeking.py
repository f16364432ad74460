"""Questions on what a variable holds. The edit prints it, with the loop counters around it."""

import re
from collections.abc import Iterator
from functools import partial
from random import Random

from tree_sitter import Node

from lifekit.classroom.questions.drafts import Answered, QuestionDraft, function_around, quoted
from lifekit.csource import edits, syntax
from lifekit.csource.expressions import CHANGES, target_of
from lifekit.grading.observe.jobs import Job
from lifekit.model.life import World
from lifekit.model.phrases import listed
from lifekit.model.run import Run

_WHOLE_NUMBER = re.compile(r"\b(?:int|short|long|unsigned|size_t|u?int\d+_t)\b")
_NEAR = 6
"""A counter beyond this is far from the live cells, in the top left corner."""
_MOST_PEEKS = 2000
_DRAFTS_OF_EACH = 2
_PEEK = re.compile(rb"\x1e([-\d ]*)\x1f")
_Counters = tuple[int, ...]


def peeks(
    file: str, statement: Node, world: World, jobs: list[Job], chance: Random
) -> Iterator[QuestionDraft]:
    """The second of the `jobs` has another world: what is the same there is not worth asking."""
    numbers = _whole_numbers(function_around(statement))
    returns = statement.type == "return_statement"
    named = syntax.tokens(statement)[1:2] if returns else _changed_by(statement)
    counters = [name for name in _counters(statement) if name in numbers]
    subject = next((name for name in named if name in numbers and name not in counters), "")
    if not counters or (statement.type == "declaration" and not subject):
        return
    code = _printing(counters, subject or "0")
    edit = (edits.after if subject and not returns else edits.before)(statement, code)
    for _ in range(_DRAFTS_OF_EACH):
        read = partial(_read, statement, counters, subject, world, chance.random())
        yield QuestionDraft(file, statement, edit, jobs, read)


def _whole_numbers(function: Node) -> set[str]:
    """The plain integers that the function can see, less any name that is also something else."""
    outside = function.parent.children if function.parent else []
    declared = [
        (node, declarator)
        for node in (*outside, *syntax.walk(function))
        if node.type in ("declaration", "parameter_declaration")
        for declarator in node.children_by_field_name("declarator")
    ]
    others = {
        syntax.declared_name(declarator)
        for node, declarator in declared
        if not _WHOLE_NUMBER.search(syntax.text(syntax.field(node, "type")))
        or _variable_of(declarator).type != "identifier"
    }
    return {syntax.declared_name(declarator) for _, declarator in declared} - others


def _variable_of(declarator: Node) -> Node:
    has_value = declarator.type == "init_declarator"
    return syntax.field(declarator, "declarator") if has_value else declarator


def _changed_by(code: Node) -> list[str]:
    return [
        syntax.text(_variable_of(node) if node.type == "init_declarator" else target_of(node))
        for node in syntax.walk(code)
        if node.type in (*CHANGES, "init_declarator")
    ]


def _counters(statement: Node) -> list[str]:
    """The function's parameters, and what each loop around the statement both tests and changes."""
    head = syntax.field(function_around(statement), "declarator")
    names = [
        syntax.declared_name(n) for n in syntax.walk(head) if n.type == "parameter_declaration"
    ]
    for loop in reversed(syntax.loops_around(statement)):
        tested = syntax.tokens(loop.child_by_field_name("condition") or "")
        names += [name for name in _changed_by(loop) if name in tested]
    return list(dict.fromkeys(names))


def _printing(counters: list[str], subject: str) -> str:
    """Always the first time. Later, only while each counter is small or as it was then."""
    values = ", ".join(f"(double)({name})" for name in (*counters, subject))
    size = len(counters)
    return (
        f"{{ static double lifekit_first[{size}]; static int lifekit_peeks; "
        f"double lifekit_now[] = {{{values}}}; int lifekit_far = lifekit_peeks > {_MOST_PEEKS}; "
        + "".join(
            f"if (!lifekit_peeks) lifekit_first[{n}] = lifekit_now[{n}]; lifekit_far |= "
            f"lifekit_now[{n}] > {_NEAR} && lifekit_now[{n}] != lifekit_first[{n}]; "
            for n in range(size)
        )
        + f'if (!lifekit_far) lifekit_peeks++, __builtin_printf("\\36{"%.0f " * (size + 1)}\\37\\n"'
        + "".join(f", lifekit_now[{n}]" for n in range(size + 1))
        + "); }"
    )


def _peeks(run: Run) -> dict[_Counters, int]:
    """The value at the first time that the counters were so, in the order of those times."""
    seen: dict[_Counters, int] = {}
    for printed in _PEEK.findall(b"".join(run.outputs)):
        *counters, value = map(int, printed.split())
        seen.setdefault(tuple(counters), value)
    return seen


def _read(
    statement: Node,
    counters: list[str],
    subject: str,
    world: World,
    seed: float,
    _unedited: list[Run],
    runs: list[Run],
) -> Answered | None:
    seen, elsewhere = map(_peeks, runs)
    if not seen:
        return None
    first, everywhere = next(iter(seen)), [*seen, *elsewhere]
    varying = [n for n in range(len(counters)) if any(at[n] != first[n] for at in everywhere)]
    if not varying:
        return None

    def holding(values: _Counters) -> str:
        return listed([f"`{counters[n]}` = {values[n]}" for n in varying])

    # One that is 0 or 1 can be guessed, and one that is large takes long to work out.
    telling = [at for at, value in seen.items() if value != elsewhere.get(at) and 1 < value < 13]
    returns = statement.type == "return_statement"
    if subject and telling:
        at = Random(seed).choice(telling)
        question = (
            f"The first time that {quoted(statement)} runs with {holding(at)}, "
            f"what does `{subject}` hold {'then' if returns else 'just after it'}?"
        )
        # What a function returns can be read off the picture, by one who knows only the rules.
        is_dull = returns or (
            syntax.holds(statement, "call_expression") and "=" in syntax.tokens(statement)
        )
        return Answered("value", world, question, str(seen[at]), is_dull)
    names = listed([f"`{counters[n]}`" for n in varying])
    question = f"The very first time that {quoted(statement)} runs, what is in {names}?"
    is_dull = first == next(iter(elsewhere), None) or max(first[n] for n in varying) > _NEAR
    return Answered("first", world, question, holding(first), is_dull)
