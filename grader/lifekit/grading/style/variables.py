"""Global variables. A constant or a table that lacks only the word const is not one."""

from collections.abc import Iterator
from itertools import takewhile

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.grading.style.code import Code, File, OwnFunction, declarators, has_keyword
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import Globals
from lifekit.model.result import Finding


def judge_globals(code: Code, rule: Globals) -> list[Finding]:
    changed = {name for function in code.functions for name in _changed_globals(function)}
    breaches = [
        Breach(file, syntax.first_line(declarator), f"Your variable {name} is global.")
        for file in code.files
        for declaration in _own_declarations(file)
        for name, declarator in declarators(declaration)
        if name in changed or not (has_keyword(declaration, "const") or _has_content(declarator))
    ]
    hint = "Declare it inside the function that needs it, and pass it to others as a parameter."
    return remark("globals", "Global variable", breaches, hint)


def _own_declarations(file: File) -> Iterator[Node]:
    # After a misread brace, a function's locals would look global.
    for node in takewhile(lambda node: not node.has_error, file.root.children):
        if node.type == "declaration" and file.owns(node) and not has_keyword(node, "extern"):
            yield node


def _has_content(declarator: Node) -> bool:
    """{0} and "" only clear an array that is filled later."""
    value = declarator.child_by_field_name("value")
    if value is None:
        return False
    return (
        not {"{", "}", '""', "0"}.issuperset(syntax.tokens(value)) or value.type == "number_literal"
    )


def _changed_globals(function: OwnFunction) -> set[str]:
    targets = [node.child_by_field_name("left") for node in function.of("assignment_expression")]
    targets += [node.child_by_field_name("argument") for node in function.of("update_expression")]
    changed = set()
    for target in targets:
        while target is not None and target.type != "identifier":
            target = target.child_by_field_name("argument")
        if target is not None:
            changed.add(syntax.text(target))
    declarations = function.of("parameter_declaration", "declaration")
    return changed - {name for node in declarations for name, _ in declarators(node)}
