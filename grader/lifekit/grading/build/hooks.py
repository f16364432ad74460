"""Hooks in the student's functions, which work however those are declared.

Each gains a first statement that hands over to a stand-in when the driver has chosen one, and is
followed by its adapter (native/adapter.h). Where the handout's functions are not all there, every
function that returns a value gains one that tells the driver what it returns. #line keeps the
student's line numbers and files the added code under a name of its own, so that errors and coverage
tell the two apart.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.model.assignment import Function, ParameterKind
from lifekit.model.own_function import AddedFunction

HOOK_FILE_PREFIX = "lifekit-hook-"
MOST_WATCHED = 64
_C_TYPES: dict[ParameterKind, str] = {
    "world": "void *",
    "next": "void *",
    "row": "int ",
    "col": "int ",
}
_GRIDS = ("world", "next", "second")


def definitions(source: bytes, wanted: Collection[Function]) -> list[tuple[Function, Node]]:
    required = {function.name: function for function in wanted}
    named = ((syntax.declared_name(node), node) for node in syntax.functions(syntax.parse(source)))
    return [(required[name], node) for name, node in named if name in required]


def watchable(files: Mapping[str, bytes]) -> tuple[str, ...]:
    """The functions that return a value. The driver knows each by its place here."""
    nodes = (node for code in files.values() for node in syntax.functions(syntax.parse(code)))
    names = (syntax.declared_name(node) for node in nodes if _may_return_a_number(node))
    return tuple(dict.fromkeys(name for name in names if name not in ("main", "")))[:MOST_WATCHED]


def _may_return_a_number(definition: Node) -> bool:
    is_plain = syntax.field(definition, "declarator").type == "function_declarator"
    return is_plain and syntax.text(syntax.field(definition, "type")) != "void"


def add_hooks(
    file: str, source: bytes, wanted: Collection[Function], watched: Sequence[str] = ()
) -> bytes:
    quoted = file.replace("\\", "\\\\").replace('"', '\\"')
    additions = [(at, " LIFEKIT_NO_RETURN ") for at in ends_of_answering_functions(source)]
    hooks = list(_hooks(source, wanted, watched))
    for at, name, code in hooks:
        line = source.count(b"\n", 0, at) + 1
        column = at - source.rfind(b"\n", 0, at) - 1
        added = f'\n#line 1 "{HOOK_FILE_PREFIX}{name}"\n{code}\n#line {line} "{quoted}"\n'
        additions.append((at, added + " " * column))
    for at, added in sorted(additions, reverse=True) if wanted or watched else ():
        source = source[:at] + added.encode() + source[at:]
    return source


def _hooks(
    source: bytes, wanted: Collection[Function], watched: Sequence[str]
) -> Iterator[tuple[int, str, str]]:
    """Where each goes, in which function, and its code."""
    required = {node: function for function, node in definitions(source, wanted)}
    for node in syntax.functions(syntax.parse(source)):
        name, names, body = syntax.declared_name(node), _parameter_names(node), syntax.body(node)
        if function := required.get(node):
            yield body.start_byte + 1, name, _handover(function, node, names)
            yield body.end_byte, name, adapter(function)
        elif name in watched:
            yield body.start_byte + 1, name, _watcher(watched.index(name), name, names)


def _watcher(number: int, name: str, parameters: list[str]) -> str:
    call = f"{name}({', '.join(filter(None, parameters))})"
    return (
        f"if (lifekit_watches()) {{ __auto_type lifekit_value = {call}; "
        f"lifekit_returned({number}, LIFEKIT_NUMBER(lifekit_value)); return lifekit_value; }}"
    )


def ends_of_answering_functions(source: bytes) -> Iterator[int]:
    for node in syntax.functions(syntax.parse(source)):
        result, declarator = map(node.child_by_field_name, ("type", "declarator"))
        is_plain = declarator and declarator.type == "function_declarator" and not node.has_error
        is_main = syntax.declared_name(node) == "main"
        if result and syntax.text(result) in ("int", "bool") and is_plain and not is_main:
            yield node.end_byte - 1


def _parameter_names(definition: Node) -> list[str]:
    declarator = definition.child_by_field_name("declarator") or definition
    lists = (node for node in syntax.walk(declarator) if node.type == "parameter_list")
    parameters = next(lists, declarator).named_children
    return [syntax.declared_name(node) for node in parameters if node.type != "comment"]


def _handover(function: Function, definition: Node, names: list[str]) -> str:
    names = names if any(names) else []  # As in f(void).
    if len(names) != len(function.parameters):
        return '_Static_assert(0, "signature");'
    pairs = list(zip(function.parameters, names, strict=True))
    tests = (f"LIFEKIT_IS_{'GRID' if kind in _GRIDS else 'INDEX'}({name})" for kind, name in pairs)
    fits = f'_Static_assert({" && ".join(tests) or 1}, "signature");'
    if isinstance(function, AddedFunction):  # Nothing can stand in for it.
        return fits
    named = dict(pairs)
    call = _stand_in_call(function, named)
    statements = f"return {call};"
    if function.result == "void":
        is_void = syntax.text(syntax.field(definition, "type")) == "void"
        statements = f"{call}; return{'' if is_void else ' 1'};"
    chosen = f"lifekit_stands_in({function.index}, {named['world']})"
    return f"{fits} if ({chosen}) {{ {statements} }}"


def _stand_in_call(function: Function, names: Mapping[ParameterKind, str]) -> str:
    arguments = ", ".join(f"({c_type}){names.get(kind, 0)}" for kind, c_type in _C_TYPES.items())
    return f"lifekit_stand_in({function.index}, {function.is_per_cell:d}, {arguments})"


def adapter(function: Function) -> str:
    parameters = ", ".join(f"{c_type}lifekit_{kind}" for kind, c_type in _C_TYPES.items())
    unused = "".join(f"(void)lifekit_{kind}; " for kind in _C_TYPES)
    arguments = [f"lifekit_{kind}" for kind in function.parameters]
    shape = [function.is_per_cell, function.writes, 0, 0, 0]
    if isinstance(function, AddedFunction):
        arguments = list(_listed_arguments(function))
        shape[2:] = len(function.arguments), function.second_worlds, bool(function.written)
    call = f"{function.name}({', '.join(arguments)})"
    value = {"int": call, "bool": f"!!{call}", "void": f"{call}, 0"}[function.result]
    number = function.index
    return (
        f"static int lifekit_call_{number}({parameters}) {{ {unused}return {value}; }} "
        f"LIFEKIT_EXPORT const struct lifekit_adapter lifekit_adapter_{number} = "
        f"{{lifekit_call_{number}, {', '.join(f'{value:d}' for value in shape)}}};"
    )


def _listed_arguments(function: AddedFunction) -> Iterator[str]:
    """A number is looked up in a string of all that its parameter gets, which compiles fast."""
    columns = zip(*function.arguments, strict=True)
    for kind in function.parameters:
        if kind == "number":
            values = "".join(f"\\{value & 0xFF:o}" for value in next(columns))
            yield f'(signed char)"{values}"[lifekit_row]'
        else:
            yield "lifekit_world" if kind == "world" else "lifekit_next"


def fallback(function: Function) -> str:
    """With it, a program links although it lacks a function that the given code calls."""
    if isinstance(function, AddedFunction):
        return f"__attribute__((weak)) int {function.name}(void) {{ return 0; }}"
    parameters = ", ".join(_C_TYPES[kind] + kind for kind in function.parameters)
    call = _stand_in_call(function, {kind: kind for kind in function.parameters})
    return f"__attribute__((weak)) int {function.name}({parameters}) {{ return {call}; }}"
