"""Mistakes with the arrays: their sizes, their rows and columns, and using one as a whole."""

from collections.abc import Iterator

from tree_sitter import Node

from lifekit.csource import expressions
from lifekit.csource.constants import value_of
from lifekit.csource.edits import after, swap
from lifekit.csource.expressions import bare, operator_of, sides, user_of
from lifekit.csource.syntax import called_names, field, loops_around, parts_of, text, tokens, walk
from lifekit.grading.repair.slips.c.values import substitutes, values
from lifekit.grading.repair.slips.function_code import FunctionCode, ProgramCode
from lifekit.grading.repair.slips.rewriting import find, rewrite
from lifekit.grading.repair.slips.slip import Edits, edit, slip

_ROOMY_BYTES = 256


def _sizes(declarator: Node) -> list[Node]:
    """The last dimension first."""
    return [size for node in walk(declarator) if (size := node.child_by_field_name("size"))]


@slip("for (r = «0; r < H → 1; r <= H»; r++) for (c = «0; c < W → 1; c <= W»; c++) n++;")
def range_(code: FunctionCode) -> Edits:
    """Which are the first and the last value of this loop, and which should they be?"""
    for loop in code.of("for_statement"):
        start, test = field(loop, "initializer"), field(loop, "condition")
        start = field(start, "declarator") if start.type == "declaration" else start
        first = field(start, "value" if start.type == "init_declarator" else "right")
        if first != start and operator_of(test) in expressions.COMPARISONS:
            counter, limit = sides(test)
            for rank, (lowest, highest) in enumerate(_ranges(code, first, limit)):
                ends = swap(first, lowest), swap(test, f"{text(counter)} {highest}")
                yield edit(1.8 if rank else 1.1, *ends, like=str(rank))


def _ranges(code: FunctionCode, first: Node, limit: Node) -> Iterator[tuple[str, str]]:
    """Those of a world's rows or columns, or else those around a cell. The likeliest first."""
    grid, value = code.grid, code.value(limit) or -9
    sized = ((grid.rows, code.life.rows), (grid.cols, code.life.cols))
    sizes = [name for name, _ in sized if name in tokens(limit)]
    sizes = sizes or [name for name, size in sized if abs(value - size) <= 2 < value]
    for size in sizes:
        if grid.has_border:
            yield from [("1", f"<= {size}"), ("0", f"< {size}"), ("0", f"< {size} + 2")]
        else:
            yield "0", f"< {size}"
    if not sizes:
        names = [word for word in tokens(first) + tokens(limit) if word.isidentifier()]
        yield from ((f"{centre} - 1", f"<= {centre} + 1") for centre in names[:1])
        yield "-1", "<= 1"


@slip("ch = a[«c][r → r][c»];", "while (c <= «H → W») c++;")
def row_column(code: FunctionCode) -> Edits:
    """Which of these is a row, and which a column?"""
    yield from rewrite(code, 1.5, "$g[«$a → $b»][«$b → $a»]", alike=True)
    other = {code.grid.rows: code.grid.cols, code.grid.cols: code.grid.rows}
    for node in values(code, "identifier", "number_literal"):
        if text(node) in other:
            yield edit(1.2, swap(node, other[text(node)]), like="size")
    for loop in code.of("for_statement"):
        for outer in loops_around(loop)[:1]:
            first, second = (sides(expressions.condition_of(each))[1] for each in (outer, loop))
            if all(
                operator_of(user_of(limit)) in expressions.COMPARISONS for limit in (first, second)
            ):
                yield edit(1.15, swap(first, text(second)), swap(second, text(first)))


@slip("n = around(«b → a», r, c);")
def wrong_array(code: FunctionCode) -> Edits:
    """Which array should this line use: which holds the world that it needs?"""
    for node, other in substitutes(code, "grid"):
        is_written = field(user_of(user_of(user_of(node))), "left").start_byte == node.start_byte
        yield edit(1.5, swap(node, other), like=f"{text(node)} {other} {is_written}")


@slip("fgets(«a[r] → a[r] + 1», W, file);")
def column_zero(code: FunctionCode) -> Edits:
    """In which column of the array does the first cell of a row belong?"""
    of_lines = ("fgets", "fscanf", "fread", "memcpy", "strcpy", "strncpy", "printf")
    for _, arguments in code.calls(*of_lines):
        for row in arguments:
            if row.type == "subscript_expression" and code.shape(row) == "array":
                yield edit(1.3, swap(row, f"{text(row)} + 1"), like="+")


@slip("char name[«9 → 256»];", "char spare[«H][W → H + 2][W + 2»];")
def too_small(code: FunctionCode) -> Edits:
    r"""Count what must fit here, with any line end, '\0' or border. Is there room?"""
    roomy = str(max(_ROOMY_BYTES, 2 * code.life.cols))
    for _, shape, declarator, *_ in code.locals:
        sizes, table = _sizes(declarator), field(declarator, "value")
        if shape == "array" and sizes:
            yield edit(1.4, swap(sizes[0], roomy))
        elif shape == "array" and table.type == "initializer_list":
            for last in parts_of(table)[-1:]:
                yield edit(1.8, swap(last, f"{text(last)}, {text(last)}"), like="table")
        elif shape == "grid" and len(sizes) == 2:
            bordered = f"{code.grid.rows} + 2", f"{code.grid.cols} + 2"
            yield edit(1.4, *map(swap, sizes[::-1], bordered), like="grid")
    for _, line, room, _ in find(code, "fgets($array, $a, $b)"):
        variable = code.variable(line)
        if variable and not variable.is_parameter and "sizeof" not in tokens(room):
            yield edit(1.4, swap(room, f"sizeof {text(line)}"))
            for size in _sizes(variable.declarator):
                yield edit(1.6, *(swap(node, f"{code.grid.cols} + 3") for node in (size, room)))


@slip("char spare[H + 2][W + 2]; «→ memset(spare, OFF, sizeof spare);»")
def unset_grid(code: FunctionCode) -> Edits:
    """A local array starts with garbage in it. Is all of {} set, any border too?"""
    for name, shape, declarator, declaration, _ in code.locals:
        if shape == "grid" and len(_sizes(declarator)) == 2:
            callees = {tokens(call)[0] for call, _ in code.calls() if name in tokens(call)}
            if not callees & clearing_functions(code.program):  # Else the mistake is in there.
                clear = after(declaration, f"memset({name}, {code.grid.dead}, sizeof {name});")
                yield edit(2, clear, like="memset", subject=name)


def clearing_functions(program: ProgramCode) -> set[str]:
    """Those that do nothing but make cells dead."""
    clearing = set()
    for name, node in program.definitions.items():
        stores = (sides(n) for n in walk(node) if operator_of(n) == "=")
        stored = {
            value_of(new, program.constants) for cell, new in stores if expressions.is_cell(cell)
        }
        if stored == {program.grid.values[1]} and not called_names(node):
            clearing.add(name)
    return clearing


@slip("«a = b → memcpy(a, b, sizeof(char[H + 2][W + 2]))»;", "void f(char *s) { «sizeof s → W»; }")
def array_parameter(code: FunctionCode) -> Edits:
    """An array parameter is really a pointer. What does this line copy or measure?"""
    yield from rewrite(code, 1.2, f"«$grid1 = $grid2 → memcpy($grid1, $grid2, {code.grid.bytes})»")
    for size in code.of("sizeof_expression"):
        measured = text(bare(field(size, "value")))
        if measured in code.parameters("grid"):
            yield edit(0.5, swap(size, code.grid.bytes), like="grid")
        elif measured in code.parameters("array"):
            yield edit(1, swap(size, code.grid.cols))


@slip(
    """if («line == "k" → line[0] == 'k'») n++;""",
    "if («a[r] != b[r] → memcmp(a[r], b[r], sizeof a[r]) != 0») n++;",
)
def compares_arrays(code: FunctionCode) -> Edits:
    """== on arrays or strings compares where they are. Is that what you meant?"""
    for sign in ("==", "!="):
        compared = f"«$grid1 {sign} $grid2 → memcmp($grid1, $grid2, {code.grid.bytes}) {sign} 0»"
        yield from rewrite(code, 0.5, compared)
        of_rows = f"«$array1 {sign} $array2 → memcmp($array1, $array2, sizeof $array1) {sign} 0»"
        yield from rewrite(code, 0.6, of_rows, when=lambda test: "[" in tokens(test))
        for test, line, key in find(code, f"$array {sign} $a"):
            letter = text(key)[1:-1].removesuffix("\\n")
            if key.type in ("string_literal", "char_literal") and len(letter) == 1:
                yield edit(0.5, swap(test, f"{text(line)}[0] {sign} '{letter}'"), like="[0]")
