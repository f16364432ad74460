"""Lines that are crowded or unevenly spaced, and how they look once tidied."""

from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.grading.style.code import Code, OwnFunction
from lifekit.grading.style.formatter import Convention, reformat
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import Advice
from lifekit.model.result import Finding

_MOST_TIDIED_LINES = 8
_STEP = 4


def judge(code: Code, rule: Advice) -> list[Finding]:
    breaches = [breach for function in code.functions for breach in _breaches(function)]
    hint = "Give each statement a line, and each operator a space on both sides, as shown."
    findings = remark("layout", "Crowded or uneven layout", breaches, hint)
    for finding in findings:
        place = (finding.file, finding.function)
        function = next(f for f in code.functions if (f.file.path, f.name) == place)
        finding.excerpt = _tidied(function, finding.line or 0)
    return findings


def _breaches(function: OwnFunction) -> Iterator[Breach]:
    for block in function.of("compound_statement"):
        if syntax.first_line(block) == syntax.last_line(block):
            continue  # A short block on one line is a convention of its own.
        statements = [node for node in block.named_children if node.type != "comment"]
        for first, second in pairwise(statements):
            line = syntax.first_line(second)
            if syntax.last_line(first) == line and syntax.text(second) != ";":
                yield Breach(function.file, line, "Several statements share this line.")
    for node in function.of("binary_expression", "assignment_expression"):
        if len(node.children) == 3 and _is_lopsided(*node.children):
            message = f"The {node.children[1].type} has a space on one side only."
            yield Breach(function.file, syntax.first_line(node.children[1]), message)


def _is_lopsided(left: Node, operator: Node, right: Node) -> bool:
    is_one_line = syntax.last_line(left) == syntax.first_line(right)
    touches_left = left.end_byte == operator.start_byte
    touches_right = operator.end_byte == right.start_byte
    return is_one_line and touches_left != touches_right


def _tidied(function: OwnFunction, line: int) -> str:
    """From that line on, short of the function's closing brace."""
    (layout,) = reformat([function], Convention(_STEP, "Linux"))
    starts = [at for number, at in layout.positions.items() if number <= line]
    rest = [text for text in layout.lines[max(starts, default=0) :] if text.strip()]
    return "\n".join(rest[:-1][:_MOST_TIDIED_LINES] or rest)
