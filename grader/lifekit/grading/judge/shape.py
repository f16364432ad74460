"""What the shape of the code says, where its behaviour says too little."""

from collections.abc import Collection
from difflib import get_close_matches

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.library import PRINTING
from lifekit.csource.syntax import LOOPS, with_helpers
from lifekit.grading.build.built import Built
from lifekit.model.assignment import COUNT, STEP, Function

_CHOICES = ("if_statement", "conditional_expression", "switch_statement")
_TESTS = ("==", "!=")


def has_main_loop(program: Built) -> bool:
    """A loop or a recursion that could come to the step."""
    files = program.files
    functions = [n for code in files.values() for n in syntax.functions(syntax.parse(code))]
    for node in functions:
        repeated = [syntax.body(inner) for inner in syntax.walk(node) if inner.type in LOOPS]
        is_recursive = syntax.declared_name(node) in syntax.called_names(node)
        if is_recursive or syntax.holds(node, "goto_statement"):
            repeated.append(node)
        for part in repeated:
            called = syntax.called_names(part)
            reached = {name for callee in called for name in with_helpers(files, callee, ())}
            code = [part, *(f for f in functions if syntax.declared_name(f) in reached)]
            if STEP.name in reached if STEP in program.hooked else _could_play(code):
                return True
    return _has_function_pointers(functions)


def _has_function_pointers(functions: list[Node]) -> bool:
    """Then what its loops lead to cannot be read from the code."""
    names = set(map(syntax.declared_name, functions))
    nodes = (node for function in functions for node in syntax.walk(syntax.body(function)))
    mentions = (n for n in nodes if n.type == "identifier" and syntax.text(n) in names)
    return any(
        n.parent and n.parent.type in ("initializer_list", "argument_list") for n in mentions
    )


def _could_play(code: list[Node]) -> bool:
    """It prints, and has more loops than one row of a board takes."""
    loops = sum(node.type in LOOPS for part in code for node in syntax.walk(part))
    return loops > 1 and any(syntax.called_names(part) & PRINTING for part in code)


def similar_name(program: Built, function: Function) -> str:
    roots = map(syntax.parse, program.files.values())
    names = [syntax.declared_name(node) for root in roots for node in syntax.functions(root)]
    return next(iter(get_close_matches(function.name, names, 1, 0.75)), "")


def _bodies(program: Built, name: str, apart: Collection[str]) -> list[Node]:
    files = program.files
    reached = with_helpers(files, name, apart)
    nodes = (node for code in files.values() for node in syntax.functions(syntax.parse(code)))
    return [syntax.body(node) for node in nodes if syntax.declared_name(node) in reached]


def calls(program: Built, name: str, apart: Collection[str]) -> set[str]:
    return {
        called for body in _bodies(program, name, apart) for called in syntax.called_names(body)
    }


def looks_serious(program: Built, function: Function) -> bool:
    """It has what the job takes. That earns nothing by itself: it only calls for a person."""
    nodes = [
        node
        for body in _bodies(program, function.name, program.names)
        for node in syntax.walk(body)
    ]
    kinds = [node.type for node in nodes]
    loops = sum(kind in LOOPS for kind in kinds)
    cells = kinds.count("subscript_expression") // 2 + kinds.count("pointer_expression")
    decides = any(kind in (*_CHOICES, *_TESTS) for kind in kinds)
    called = calls(program, function.name, program.names)
    if function.writes:
        counts = COUNT.name in called or loops > 3 or cells > 6
        return bool(loops and cells and counts and decides)
    return bool(cells and (loops or cells > 3)) or bool({"memchr", "memcmp"} & called)
