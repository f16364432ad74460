"""Names that tell the reader nothing."""

from collections.abc import Iterator
from string import digits

from lifekit.csource import syntax
from lifekit.grading.style.code import Code, OwnFunction, declarators
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import Names
from lifekit.model.result import Finding


def judge(code: Code, rule: Names) -> list[Finding]:
    breaches = [breach for function in code.functions for breach in _breaches(function, rule)]
    hint = "Name a variable after what it holds, and a function after what it does."
    return remark("names", "Unclear names", breaches, hint)


def _breaches(function: OwnFunction, rule: Names) -> Iterator[Breach]:
    file = function.file
    if len(function.name.rstrip(digits)) == 1 or _is_filler(function.name, rule):
        yield Breach(file, function.line, f"Your name {function.name} does not say what it does.")

    lines: dict[str, int] = {}
    for declaration in function.of("parameter_declaration", "declaration"):
        for name, declarator in declarators(declaration):
            lines.setdefault(name, syntax.first_line(declarator))
    for name, line in lines.items():
        if _is_filler(name, rule):
            yield Breach(file, line, f"Your name {name} does not say what it holds.")

    usual = set(rule.usual_letters) | _loop_counters(function)
    letters = [name for name in lines if len(name) == 1 and name not in usual]
    if len(letters) > rule.other_letters:
        message = f"Your one-letter names ({', '.join(letters)}) do not say what they hold."
        yield Breach(file, lines[letters[0]], message)


def _is_filler(name: str, rule: Names) -> bool:
    stem = name.rstrip(digits).lower()
    return stem in rule.placeholders or (len(stem) > 2 and len(set(stem)) == 1)


def _loop_counters(function: OwnFunction) -> set[str]:
    updates = (loop.child_by_field_name("update") for loop in function.of("for_statement"))
    return {
        syntax.text(node)
        for update in updates
        if update
        for node in syntax.walk(update)
        if node.type == "identifier"
    }
