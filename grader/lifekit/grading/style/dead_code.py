"""Code that can never run, and code that was turned into a comment."""

import re
from itertools import pairwise

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.grading.style.code import Code
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import Advice
from lifekit.model.result import Finding

_JUMPS = ("return_statement", "break_statement", "continue_statement", "goto_statement")
_ENTRIES = ("labeled_statement", "case_statement")
_MARKERS = re.compile(r"^\s*(//+|/\*+|\*+(?!/))|\*+/\s*$")
_LIKE_CODE = re.compile(r"(\w\s*[(\[=]|\+\+|--|^return\b).*[;{]$")


def judge_unreachable(code: Code, rule: Advice) -> list[Finding]:
    breaches = []
    for function in code.functions:
        for block in function.of("compound_statement"):
            statements = [node for node in block.named_children if node.type != "comment"]
            for jump, after in pairwise(statements):
                if jump.type in _JUMPS and _does_something(after):
                    word = jump.type.removesuffix("_statement")
                    message = f"This line never runs, because of the {word} before it."
                    breaches.append(Breach(function.file, syntax.first_line(after), message))
    hint = "Delete it. If it was meant to run, should it come earlier?"
    return remark("unreachable", "Unreachable code", breaches, hint)


def _does_something(node: Node) -> bool:
    is_statement = node.type.endswith("_statement") or node.type == "declaration"
    return is_statement and node.type not in _ENTRIES and syntax.text(node) != ";"


def judge_commented_code(code: Code, rule: Advice) -> list[Finding]:
    breaches = [
        Breach(file, number, "You left code in a comment.")
        for file in code.files
        for comment in file.of("comment")
        for number, line in enumerate(syntax.text(comment).split("\n"), syntax.first_line(comment))
        if _is_code(_MARKERS.sub("", line).strip())
    ]
    hint = "Delete it. A reader cannot tell whether it is wrong, or is meant to come back."
    return remark("commented_code", "Commented-out code", breaches, hint)


def _is_code(text: str) -> bool:
    closing = "}" if text.endswith("{") else ""
    in_function = f"void f(void) {{ {text} {closing} }}"
    return bool(_LIKE_CODE.search(text[:200])) and not syntax.parse(in_function).has_error
