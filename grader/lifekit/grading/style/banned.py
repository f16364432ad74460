"""Constructs, functions and headers that the course has not taught yet."""

from collections.abc import Iterator

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.grading.style.code import Code, File, OwnFunction, field_text
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import Banned, Construct
from lifekit.model.result import Finding

_NODE_TYPES = {
    "goto": "goto_statement",
    "continue": "continue_statement",
    "switch": "switch_statement",
    "do-while": "do_statement",
    "while": "while_statement",
    "ternary": "conditional_expression",
    "structs": "struct_specifier",
}
_WORDS = {"ternary": "the ?: operator", "break": "break to leave a loop"}


def judge(code: Code, rule: Banned) -> list[Finding]:
    uses: dict[str, list[Breach]] = {}
    for file in code.files:
        for thing, node in _uses(file, rule):
            message = f"You use {thing}, which this assignment does not allow."
            uses.setdefault(thing, []).append(Breach(file, syntax.first_line(node), message))
    return [
        finding
        for thing, breaches in uses.items()
        for finding in remark("banned", "Not allowed", breaches, f"Do the same without {thing}.")
    ]


def _uses(file: File, rule: Banned) -> Iterator[tuple[str, Node]]:
    for construct in rule.constructs:
        for node in _occurrences(construct, file):
            yield _WORDS.get(construct, construct), node
    for call in file.of("call_expression"):
        if (name := field_text(call, "function")) in rule.functions:
            yield name, call
    for include in file.of("preproc_include"):
        if (header := field_text(include, "path").strip('<>"')) in rule.headers:
            yield header, include


def _occurrences(construct: Construct, file: File) -> list[Node]:
    if construct == "break":
        return [node for node in file.of("break_statement") if _leaves_loop(node)]
    if construct == "pointers":
        declarators = [node for node in file.of("pointer_declarator") if not _is_unavoidable(node)]
        operators = file.of("pointer_expression")
        return declarators + [node for node in operators if field_text(node, "operator") == "*"]
    if construct == "recursion":
        return _recursive_calls(file.functions)
    return file.of(_NODE_TYPES[construct])


def _leaves_loop(statement: Node) -> bool:
    node: Node | None = statement
    while node is not None and node.type not in (*syntax.LOOPS, "switch_statement"):
        node = node.parent
    return node is not None and node.type in syntax.LOOPS


def _is_unavoidable(pointer: Node) -> bool:
    """No file can be read without a FILE *, and argv is boilerplate."""
    node = pointer
    while node.parent is not None and node.type.endswith("_declarator"):
        node = node.parent
    return field_text(node, "type") == "FILE" or syntax.declared_name(pointer) == "argv"


def _recursive_calls(functions: list[OwnFunction]) -> list[Node]:
    callees = {
        function.name: {field_text(call, "function") for call in function.of("call_expression")}
        for function in functions
    }
    recursive = []
    for function in functions:
        for call in function.of("call_expression"):
            reached: set[str] = set()
            frontier = {field_text(call, "function")}
            while frontier:
                reached |= frontier
                frontier = {name for at in frontier for name in callees.get(at, ())} - reached
            if function.name in reached:
                recursive.append(call)
    return recursive
