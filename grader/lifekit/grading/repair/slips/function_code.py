"""A program and one of its functions, as the slips see them."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.constants import constants, value_of
from lifekit.csource.edits import Replacement
from lifekit.csource.expressions import CHANGES, is_cell, operator_of, target_of
from lifekit.csource.syntax import contains, declared_name, field, text, tokens, walk
from lifekit.grading.repair.slips.grid import read_grid
from lifekit.model.assignment import Function
from lifekit.model.life import Life

VariableKind = Literal["grid", "array", "char", "number", "file"]


class Variable(NamedTuple):
    name: str
    shape: VariableKind
    declarator: Node
    declaration: Node
    is_parameter: bool


class ProgramCode:
    def __init__(
        self,
        files: Mapping[str, bytes],
        life: Life,
        functions: Collection[Function] = (),
        skeleton: str = "",
    ) -> None:
        """`functions` are those of Life's three that the program has, under its names for them."""
        self.life, self.roles = life, {function: function for function in functions}
        """For each job, the program's own record: it has the name and the parameters."""
        self.constants, self.given = constants(*files.values()), constants(skeleton)
        self.nodes = [node for source in files.values() for node in walk(syntax.parse(source))]
        self.grid = read_grid(self.nodes, self.constants, life)
        self.definitions = {
            declared_name(n): n for n in self.nodes if n.type == "function_definition"
        }
        typedefs = (field(n, "declarator") for n in self.nodes if n.type == "type_definition")
        self.depths = {tokens(named)[:1]: _depth(named) for named in typedefs}

    def name_of(self, role: Function) -> str:
        """That of the program's function for this job; empty if it has none."""
        return self.roles[role].name if role in self.roles else ""


class FunctionCode:
    """Given a file's root in place of a function, it is the whole file."""

    def __init__(self, node: Node, program: ProgramCode) -> None:
        self.node, self.program, self.life, self.grid = node, program, program.life, program.grid
        self.name, self.body = declared_name(node), syntax.body(node)
        self.result = text(field(node, "type"))
        self._nodes: defaultdict[str, list[Node]] = defaultdict(list)
        for inner in walk(self.body):
            self._nodes[inner.type].append(inner)
        self.cells = list(filter(is_cell, self.of("subscript_expression")))
        head = walk(field(node, "declarator"))
        parameters = [n for n in head if n.type == "parameter_declaration"]
        outer = [n for n in [node, *syntax.ancestors(node)][-1].children if n.type == "declaration"]
        declarations = [*outer, *parameters, *self.of("declaration")]
        self.variables = [v for d in declarations for v in _declared(d, program.depths)]
        self.locals = [v for v in self.variables if contains(self.body, v.declaration)]

    def of(self, *types: str) -> list[Node]:
        nodes = [node for kind in types for node in self._nodes[kind]]
        return sorted(nodes, key=lambda node: node.start_byte) if types[1:] else nodes

    def calls(self, *names: str) -> Iterator[tuple[Node, list[Node]]]:
        """Each with its arguments."""
        for call in self.of("call_expression"):
            if not names or text(field(call, "function")) in names:
                yield call, syntax.parts_of(field(call, "arguments"))

    def cells_in(self, node: Node) -> list[Node]:
        return [cell for cell in self.cells if contains(node, cell)]

    def changes_of(self, name: str, within: Node) -> list[Node]:
        changes = self.of(*CHANGES)
        return [n for n in changes if contains(within, n) and text(target_of(n)) == name]

    def in_scope(self, node: Node) -> dict[str, Variable]:
        return {
            variable.name: variable
            for variable in self.variables
            if variable.declarator.end_byte <= node.start_byte
            and (variable.is_parameter or contains(variable.declaration.parent or node, node))
        }

    def has_names_for(self, change: Replacement) -> bool:
        """The new code uses no variable outside its scope."""
        unknown = {v.name for v in self.variables}.intersection(tokens(change.text))
        for variable in self.variables if unknown else ():
            declared_at, block = variable.declarator.start_byte, variable.declaration.parent
            is_within = variable.is_parameter or not block or change.start < block.end_byte
            if declared_at < change.end and (is_within or change.start <= declared_at):
                unknown.discard(variable.name)
        return not unknown

    def variable(self, node: Node) -> Variable | None:
        return self.in_scope(node).get(text(node)) if node.type == "identifier" else None

    def parameters(self, shape: VariableKind) -> list[str]:
        return [v.name for v in self.variables if v.is_parameter and v.shape == shape]

    def shape(self, node: Node) -> VariableKind | None:
        """An array's element counts as a char, whatever its type."""
        if node.type == "subscript_expression":
            whole = self.shape(field(node, "argument"))
            return "array" if whole == "grid" else "char" if whole or is_cell(node) else None
        variable = self.variable(node)
        return variable.shape if variable else None

    def value(self, node: Node) -> int | None:
        return value_of(node, self.program.constants)

    def is_a(self, kind: str, node: Node) -> bool:
        """A kind is a type of node, a shape, or one of the three below."""
        if kind == "cell":
            return is_cell(node)
        if kind == "constant":
            return not operator_of(node) and self.value(node) is not None
        if kind == "character":
            named = self.program.constants.get(text(node))
            return named.is_character if named else node.type == "char_literal"
        return kind in (node.type, self.shape(node))

    def is_about_size(self, node: Node) -> bool:
        return not {*self.grid.sizes, self.grid.rows, self.grid.cols}.isdisjoint(tokens(node))


def _depth(declarator: Node) -> int:
    return sum(n.type in ("array_declarator", "pointer_declarator") for n in walk(declarator))


def _declared(declaration: Node, depths: Mapping[tuple[str, ...], int]) -> Iterator[Variable]:
    base = tokens(field(declaration, "type"))
    shapes: list[VariableKind] = ["char" if base == ("char",) else "number", "array", "grid"]
    for declarator in declaration.children_by_field_name("declarator"):
        is_set = declarator.type == "init_declarator"
        named = field(declarator, "declarator") if is_set else declarator
        depth = _depth(named) + depths.get(base, 0)
        if not syntax.holds(named, "function_declarator") and depth < len(shapes):
            shape = "file" if base == ("FILE",) else shapes[depth]
            is_parameter = declaration.type == "parameter_declaration"
            yield Variable(declared_name(named), shape, declarator, declaration, is_parameter)
