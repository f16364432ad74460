"""A count of neighbours that is compared with a bare number, where the file has a name for it."""

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.constants import constants
from lifekit.grading.style.code import Code, OwnFunction, field_text
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import Advice
from lifekit.model.assignment import COUNT
from lifekit.model.result import Finding

_COMPARISONS = ("==", "!=", "<", "<=", ">", ">=")


def judge(code: Code, rule: Advice) -> list[Finding]:
    breaches = []
    for file in code.files:
        names: dict[str, list[str]] = {}
        for macro in constants("\n".join(file.lines)).values():
            if macro.name.startswith(("BIRTH", "SURVIVE")):
                names.setdefault(str(macro.value), []).append(macro.name)
        for function in file.functions:
            for number in _compared_with_counts(function):
                if given := names.get(value := syntax.text(number)):
                    message = f"You wrote the rule's {value}, where {' or '.join(given)} names it."
                    breaches.append(Breach(file, syntax.first_line(number), message))
    hint = "The name says which rule this is, and lets you try other rules with one edit."
    return remark("rule_numbers", "Bare numbers for the rules", breaches, hint)


def _compared_with_counts(function: OwnFunction) -> list[Node]:
    counts = {
        field_text(node, "declarator") or field_text(node, "left")
        for node in function.of("init_declarator", "assignment_expression")
        if COUNT.name in syntax.called_names(node)
    }

    def is_count(node: Node) -> bool:
        return syntax.text(node) in counts or "neighb" in syntax.text(node).lower()

    compared = []
    for node in function.of("binary_expression"):
        if field_text(node, "operator") in _COMPARISONS:
            left, right = syntax.field(node, "left"), syntax.field(node, "right")
            compared += [b for a, b in ((left, right), (right, left)) if is_count(a)]
    return compared
