"""Mistakes with line ends, scanf, strings and files."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from lifekit.csource.edits import after, before, one_line, swap
from lifekit.csource.syntax import LOOPS, field, text
from lifekit.grading.repair.slips.function_code import (
    Edit,
    FunctionCode,
    bare,
    edit,
    loops_around,
    operator_of,
    sides,
    statement_of,
    statements_of,
    user_of,
)

TAKES_NEWLINE = "takes-newline"


def propose(code: FunctionCode) -> Iterator[Edit]:
    for _, arguments in code.calls("scanf", "fscanf"):
        yield from _scanning(code, arguments)
    for call, arguments in code.calls("getchar", "getc", "fgetc"):
        yield from _characters(call, text(arguments[0]) if arguments else "stdin")
    for call, arguments in code.calls("fgets"):
        yield from _lines(code, call, arguments)
    for call, _ in code.calls("fopen"):
        yield from _opening(code, call)
    for call, arguments in code.calls("fclose"):
        if arguments and user_of(call).type == "expression_statement":
            guarded = f"if ({text(arguments[0])} != NULL) {text(call)};"
            yield edit("no-null-test", 1.7, swap(user_of(call), guarded))
    for _, arguments in code.calls(
        "fgets", "fscanf", "fread", "memcpy", "strcpy", "strncpy", "printf"
    ):
        rows = (
            a for a in arguments if a.type == "subscript_expression" and code.shape(a) == "array"
        )
        for row in rows:
            yield edit("column-zero", 1.3, swap(row, f"{text(row)} + 1"), like="+")
    yield from _strings(code)
    yield from _line_ends(code)
    yield from _printing(code)


def keyboard_reads(code: FunctionCode) -> Iterator[Edit]:
    """For each read of an answer, the edit that makes it pass over a line end."""
    for _, arguments in code.calls("scanf"):
        yield from (e for e in _scanning(code, arguments) if e.slip == TAKES_NEWLINE)
    for call, arguments in code.calls("getchar", "getc", "fgetc"):
        is_kept = user_of(call).type in ("assignment_expression", "init_declarator")
        if is_kept and all(text(stream) == "stdin" for stream in arguments):
            yield from _characters(call, "stdin")


def _scanning(code: FunctionCode, arguments: list[Node]) -> Iterator[Edit]:
    form = next((node for node in arguments if node.type == "string_literal"), None)
    if form is None or form == arguments[-1]:
        return
    target, old = arguments[-1], text(form)
    if code.shape(target) in ("char", "number"):
        yield edit("no-address", 0.5, swap(target, f"&{text(target)}"), like="&")
    if old == '"%c"':
        yield edit(TAKES_NEWLINE, 1, swap(form, '" %c"'), like="%c")
    elif code.shape(field(target, "argument")) == "char":
        yield edit("format", 1, swap(form, '" %c"'), like="%c")
    elif "\\n" in old or old.endswith(' "'):
        yield edit("format", 1, swap(form, '"%s"'), like="%s")


def _characters(call: Node, stream: str) -> Iterator[Edit]:
    statement, user = statement_of(call), user_of(call)
    is_keyboard = stream == "stdin"
    is_in_a_head = statement == field(statement.parent or call, "initializer")
    if user.type == "expression_statement":
        to_next_row = f'fscanf({stream}, "%*[\\r\\n]")'
        if not is_keyboard:
            yield edit("line-end", 1, swap(call, to_next_row))
    elif statement.type in ("expression_statement", "declaration") and not is_in_a_head:
        skipping = f'fscanf({stream}, " ");'
        yield edit(TAKES_NEWLINE, 1.1, before(statement, skipping), like=stream)
    else:
        yield edit(TAKES_NEWLINE, 1.3, swap(call, f'(fscanf({stream}, " "), {text(call)})'))


def _lines(code: FunctionCode, call: Node, arguments: list[Node]) -> Iterator[Edit]:
    if len(arguments) != 3:
        return
    line, room, stream = map(one_line, arguments)
    statement = statement_of(call)
    if stream == "stdin" and statement.type not in LOOPS:
        cut = f"{line}[strcspn({line}, \"\\n\")] = '\\0';"
        yield edit("keeps-newline", 1.2, after(statement, cut), at=call)
    skipping = f'(fscanf({stream}, " "), {text(call)})'
    yield edit(TAKES_NEWLINE, 1.8 if stream == "stdin" else 2.2, swap(call, skipping))
    variable = code.variable(arguments[0])
    if variable and not variable.is_parameter and "sizeof" not in room:
        yield edit("too-small", 1.4, swap(arguments[1], f"sizeof {line}"))
        size = field(variable.declarator, "size")
        if size != variable.declarator:
            larger = swap(size, "COLS + 3"), swap(arguments[1], "COLS + 3")
            yield edit("too-small", 1.6, *larger)


def _opening(code: FunctionCode, call: Node) -> Iterator[Edit]:
    user, arguments = user_of(call), field(call, "arguments").named_children
    if len(arguments) == 2 and "r" not in text(arguments[1]):
        yield edit("file-mode", 0.5, swap(arguments[1], '"r"'))
    target = field(user, "left" if user.type == "assignment_expression" else "declarator")
    name = text(target).lstrip("* ")
    complaint = 'puts("Cannot open the file."); exit(1);'
    test = f"if ({name} == NULL) {{ {complaint} }}"
    following = text(code.body)[call.start_byte - code.body.start_byte :][:200]
    if not re.search(rf"NULL|if\s*\(\s*(!|{re.escape(name)}\s*\))", following):
        yield edit("no-null-test", 1.8, after(statement_of(call), test))
    for statement in code.of("if_statement"):
        if statement.end_byte > call.end_byte and name in text(statement):
            for first in statements_of(field(statement, "consequence"))[:1]:
                yield edit("silent", 2, before(first, 'puts("Cannot open the file.");'))


def _strings(code: FunctionCode) -> Iterator[Edit]:
    for node in code.of("binary_expression"):
        left, right = sides(node)
        is_letter = re.fullmatch(r"(\".(\\n)?\"|'.')", text(right))
        if operator_of(node) in ("==", "!=") and code.shape(left) == "array" and is_letter:
            first = f"{text(left)}[0] {operator_of(node)} '{text(right)[1]}'"
            yield edit("compares-arrays", 0.5, swap(node, first), like="[0]")
    for _, arguments in code.calls("strcmp"):
        for word in (node for node in arguments if node.type == "string_literal"):
            bare_word = text(word).replace("\\n", "")
            other = bare_word if bare_word != text(word) else bare_word[:-1] + '\\n"'
            yield edit("keeps-newline", 1, swap(word, other), like="\\n")
    for _, arguments in code.calls("strcspn", "strtok"):
        for ends in (node for node in arguments if text(node) == '"\\n"'):
            yield edit("line-end", 1, swap(ends, '"\\r\\n"'))
    for call, arguments in code.calls("feof"):
        loop = statement_of(call)
        for read in statements_of(field(loop, "body")) if loop.type in LOOPS and arguments else ():
            if text(arguments[0]) in text(read) and read.type not in LOOPS:
                yield edit("end-of-file", 1.2, after(read, f"if ({text(call)}) break;"), at=loop)
    for call, arguments in code.calls("strlen"):
        if arguments and loops_around(call):
            until_end = f'strcspn({text(arguments[0])}, "\\r\\n")'
            yield edit("line-end", 1.6, swap(call, until_end))
            if operator_of(user_of(call)) == "-":
                yield edit("line-end", 1.4, swap(user_of(call), until_end))


def _line_ends(code: FunctionCode) -> Iterator[Edit]:
    """A reader that knows of \\n, and not of the \\r before it."""
    for node in code.of("binary_expression"):
        left, right = sides(node)
        if operator_of(node) not in ("==", "!=") or text(right) != "'\\n'":
            continue
        name = text(field(bare(left), "left"))
        joiner = "||" if operator_of(node) == "==" else "&&"
        both = f"({text(node)} {joiner} {name} {operator_of(node)} '\\r')"
        yield edit("line-end", 1.6, swap(node, both))
        if operator_of(node) == "!=" and statement_of(node).type in LOOPS:
            yield edit("no-end-of-file", 1.5, swap(node, f"({text(node)} && {name} != EOF)"))
        if loops_around(node) and statement_of(node).type == "if_statement":
            yield from _repeated(statement_of(node), node, both)
            passing = f"if ({name} == '\\r') continue;"
            yield edit("line-end", 1.7, before(statement_of(node), passing))


def _repeated(statement: Node, test: Node, both: str) -> Iterator[Edit]:
    """It passes over one character, where a line may end in two."""
    if statement.child_by_field_name("alternative") is None:
        looping = "while" + text(statement)[2:].replace(text(test), both[1:-1], 1)
        yield edit("line-end", 1.05, swap(statement, looping))


def _printing(code: FunctionCode) -> Iterator[Edit]:
    for call, _ in code.calls("printf", "putchar"):
        loops = loops_around(call)
        if len(loops) > 1 and code.cells(loops[0]):
            yield edit("no-row-end", 2, after(loops[0], "putchar('\\n');"))
    for call, _ in code.calls("is_empty"):
        statement = statement_of(call)
        saying = 'puts("The world is empty.");'
        if statement.type == "if_statement":
            for first in statements_of(field(statement, "consequence"))[:1]:
                yield edit("silent", 2, before(first, saying), like="empty")
    for _, arguments in code.calls("printf"):
        for form in (node for node in arguments[:1] if node.type == "string_literal"):
            if len(arguments) == 2 and arguments[1] in code.cells() and "%c" not in text(form):
                yield edit("format", 0.9, swap(form, re.sub(r"%[ds]", "%c", text(form))))
