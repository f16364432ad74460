"""Too much in one place: long or crowded lines, long functions and deep nesting."""

from collections import Counter

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.grading.style.code import Code, OwnFunction
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import CrowdedLines, FunctionLength, LineLength, Nesting
from lifekit.model.result import Finding

TAB_WIDTH = 4
_CONTROL = ("if_statement", "for_statement", "while_statement", "do_statement", "switch_statement")
_SIMPLE = ("expression_statement", "return_statement")


def judge_line_length(code: Code, rule: LineLength) -> list[Finding]:
    breaches = [
        Breach(file, number, f"Your line has {width} characters, and the limit is {rule.limit}.")
        for file in code.files
        for number, line in enumerate(file.lines, 1)
        if number in file.own_lines
        and (width := len(line.rstrip().expandtabs(TAB_WIDTH))) > rule.limit
    ]
    hint = "Break the line after a comma or an operator, or give a part of it a name of its own."
    return remark("line_length", "Overlong line", breaches, hint)


def judge_crowded_lines(code: Code, rule: CrowdedLines) -> list[Finding]:
    breaches = [
        Breach(function.file, line, f"You have {count} statements on one line.")
        for function in code.functions
        for line, count in Counter(
            syntax.first_line(node)
            for node in function.of(*_CONTROL, *_SIMPLE)
            if not _is_else_if(node)
        ).items()
        if count > rule.limit
    ]
    hint = "Give each statement a line of its own, so that its indentation shows when it runs."
    return remark("crowded_lines", "Crowded line", breaches, hint)


def judge_function_length(code: Code, rule: FunctionLength) -> list[Finding]:
    breaches = [
        Breach(
            function.file,
            function.line,
            f"Your function {function.name} has {length} lines of code, "
            f"and the limit is {rule.limit}.",
        )
        for function in code.functions
        if function.last_line - function.line >= rule.limit
        and (length := _lines_of_code(function)) > rule.limit
    ]
    hint = "Find a part that does one job, and move it into a function named after that job."
    return remark("function_length", "Overlong function", breaches, hint)


def judge_nesting(code: Code, rule: Nesting) -> list[Finding]:
    message = f"Your loops and conditions are nested more than {rule.limit} deep here."
    breaches = [
        Breach(function.file, syntax.first_line(node), message)
        for function in code.functions
        for node in _first_too_deep(function, rule.limit)
    ]
    hint = "Move the inner loops into a function of their own, or join conditions with &&."
    return remark("nesting", "Deep nesting", breaches, hint)


def _is_else_if(node: Node) -> bool:
    return node.type == "if_statement" and (node.parent or node).type == "else_clause"


def _lines_of_code(function: OwnFunction) -> int:
    leaves = (node for node in syntax.walk(function.node) if not node.child_count)
    return len({syntax.first_line(n) for n in leaves if n.type not in ("comment", "{", "}")})


def _first_too_deep(function: OwnFunction, limit: int) -> list[Node]:
    too_deep = []
    enclosing_ends: list[int] = []
    for node in sorted(function.of(*_CONTROL), key=lambda node: node.start_byte):
        while enclosing_ends and enclosing_ends[-1] <= node.start_byte:
            enclosing_ends.pop()
        if len(enclosing_ends) <= limit and not _is_else_if(node):
            if len(enclosing_ends) == limit:
                too_deep.append(node)
            enclosing_ends.append(node.end_byte)
    return too_deep
