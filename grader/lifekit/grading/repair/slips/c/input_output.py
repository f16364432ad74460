"""Mistakes with line ends, formats, strings and files."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.edits import after, before, one_line, remove, swap
from lifekit.csource.expressions import bare, condition_of, is_tested, operator_of, user_of
from lifekit.csource.syntax import LOOPS, field, loops_around, statement_of, text, tokens
from lifekit.grading.repair.slips.function_code import FunctionCode
from lifekit.grading.repair.slips.rewriting import find, rewrite
from lifekit.grading.repair.slips.slip import Edits, edit, slip

COMPLAINT = 'puts("Cannot open the file.");'


def _scans(code: FunctionCode) -> Iterator[tuple[Node, Node]]:
    """The format of each, and the last thing that it fills."""
    for _, arguments in code.calls("scanf", "fscanf"):
        yield from ((n, arguments[-1]) for n in arguments[:-1] if n.type == "string_literal")


def _character_reads(code: FunctionCode) -> Iterator[tuple[Node, str]]:
    """Each with its stream."""
    for call, arguments in code.calls("getchar", "getc", "fgetc"):
        yield call, one_line(arguments[0]) if arguments else "stdin"


def _past_blanks(call: Node, stream: str) -> Edits:
    statement, skip = statement_of(call), f'fscanf({stream}, " ")'
    is_in_a_head = statement == field(statement.parent or call, "initializer")
    if statement.type in ("expression_statement", "declaration") and not is_in_a_head:
        yield edit(1.1, before(statement, f"{skip};"), like=stream)
    else:
        yield edit(1.3, swap(call, f"({skip}, {text(call)})"))


def keyboard_reads(code: FunctionCode) -> Edits:
    """For each read of an answer, the edit that makes it pass over a line end."""
    yield from rewrite(code, 1, 'scanf(«"%c" → " %c"», $a)')
    for call, stream in _character_reads(code):
        if stream == "stdin" and user_of(call).type in ("assignment_expression", "init_declarator"):
            yield from _past_blanks(call, stream)


@slip('scanf(«"%c" → " %c"», &ch);', '«→ fscanf(stdin, " ");» ch = getchar();')
def takes_newline(code: FunctionCode) -> Edits:
    """The end of a line is a character too. Which read gets it?"""
    yield from (edit(1, swap(f, '" %c"'), like="%c") for f, _ in _scans(code) if text(f) == '"%c"')
    for call, stream in _character_reads(code):
        if user_of(call).type != "expression_statement":
            yield from _past_blanks(call, stream)
    skipping = '«fgets($a, $b, $c) → (fscanf($c, " "), fgets($a, $b, $c))»'
    yield from rewrite(code, 1.8, skipping, when=lambda call: "stdin" in tokens(call))
    yield from rewrite(code, 2.2, skipping)


@slip(r'n = strcmp(line, «"k" → "k\n"»);')
def keeps_newline(code: FunctionCode) -> Edits:
    """A line that was read may still have its newline. What is in this one?"""
    for call, line, _ in find(code, "fgets($a, $b, stdin)"):
        if statement_of(call).type not in LOOPS:
            cut = f"{one_line(line)}[strcspn({one_line(line)}, \"\\n\")] = '\\0';"
            yield edit(1.2, after(statement_of(call), cut), at=call)
    for _, arguments in code.calls("strcmp"):
        for word in (node for node in arguments if node.type == "string_literal"):
            cut = text(word).replace("\\n", "")
            yield edit(1, swap(word, cut if cut != text(word) else cut[:-1] + '\\n"'), like="\\n")


@slip(r'n = strcspn(line, «"\n" → "\r\n"»);', r"if («ch == '\n' → ch == '\n' || ch == '\r'») r++;")
def line_end(code: FunctionCode) -> Edits:
    r"""A line may end in \n, in \r\n, or in nothing. What does this do in each case?"""
    yield from rewrite(code, 1, r'strcspn($a, «"\n" → "\r\n"»)', r'strtok($a, «"\n" → "\r\n"»)')
    for call, stream in _character_reads(code):
        if stream != "stdin" and user_of(call).type == "expression_statement":
            yield edit(1, swap(call, rf'fscanf({stream}, "%*[\r\n]")'))
    for cost, length in ((1.4, "strlen($a) - $b"), (1.6, "strlen($a)")):
        yield from rewrite(code, cost, rf'«{length} → strcspn($a, "\r\n")»', when=loops_around)
    for operator, joiner in (("==", "||"), ("!=", "&&")):
        for test, read in find(code, rf"$a {operator} '\n'"):
            name, statement = text(field(bare(read), "left")), statement_of(test)
            both = swap(test, rf"({text(test)} {joiner} {name} {operator} '\r')")
            yield edit(1.6, both)
            if loops_around(test) and statement.type == "if_statement":
                yield edit(1.7, before(statement, rf"if ({name} == '\r') continue;"))
                if not statement.child_by_field_name("alternative"):  # It passes over only one.
                    yield edit(1.05, swap(statement.children[0], "while"), both)


@slip(
    "while (!feof(file)) { ch = fgetc(file); «→ if (feof(file)) break;» }",
    "«fgets(line, 9, file); →» while («!feof(file) → fgets(line, 9, file)») "
    "{ r++; «fgets(line, 9, file); →» }",
)
def end_of_file(code: FunctionCode) -> Edits:
    """The end of a file is known only after a read has failed. What does this loop do then?"""
    for call, file in find(code, "feof($a)"):
        loop = statement_of(call)
        for read in syntax.statements_of(loop) if loop.type in LOOPS else ():
            if text(file) in tokens(read) and read.type not in LOOPS:
                yield edit(1.2, after(read, f"if ({text(call)}) break;"), at=loop)
            earlier = syntax.parts_of(loop.parent or loop)
            for first in (s for s in earlier if tokens(s) == tokens(read) and "fgets" in tokens(s)):
                as_test = swap(condition_of(loop), one_line(read).rstrip(";"))
                yield edit(1.2, remove(first), as_test, remove(read), at=loop)
    for test, read in find(code, r"$a != '\n'"):
        if statement_of(test).type in LOOPS:
            name = text(field(bare(read), "left"))
            yield edit(1.5, swap(test, f"({text(test)} && {name} != EOF)"))


@slip('scanf(" %c", «ch → &ch»);')
def no_address(code: FunctionCode) -> Edits:
    """To fill a variable, the function must know where it is. What does it get here?"""
    for _, target in _scans(code):
        if code.shape(target) in ("char", "number"):
            yield edit(0.5, swap(target, f"&{text(target)}"), like="&")


@slip('scanf(«"%s" → " %c"», &ch);', 'printf(«"%d" → "%c"», a[r][c]);')
def format_(code: FunctionCode) -> Edits:
    """What does this format expect, and what is it given?"""
    for form, target in _scans(code):
        if text(form) != '"%c"' and code.shape(field(target, "argument")) == "char":
            yield edit(1, swap(form, '" %c"'), like="%c")
        elif "\\n" in text(form) or text(form).endswith(' "'):
            yield edit(1, swap(form, '"%s"'), like="%s")
    for _, form, _ in find(code, "printf($string_literal, $cell)"):
        if code.grid.holds_characters and "%c" not in text(form):
            yield edit(0.9, swap(form, re.sub(r"%[ds]", "%c", text(form))))


@slip('file = fopen(line, «"w" → "r"»);')
def file_mode(code: FunctionCode) -> Edits:
    """What does this mode do to the file?"""
    for _, _, mode in find(code, "fopen($a, $string_literal)"):
        if "r" not in text(mode):
            yield edit(0.5, swap(mode, '"r"'))


@slip("«→ if (file != NULL)» fclose(file);")
def no_null_test(code: FunctionCode) -> Edits:
    """What does this call return when there is no such file?"""
    yield from rewrite(code, 1.7, "«fclose → if ($a != NULL) fclose»($a);")
    for call, _ in code.calls("fopen"):
        store = user_of(call)
        name = syntax.declared_name(store) or one_line(field(store, "left"))
        later = (n for n in code.of("identifier") if n.start_byte > call.end_byte)
        uses = store, next((node for node in later if text(node) == name), store)
        if not any(is_tested(use) or operator_of(user_of(use)) in ("==", "!=") for use in uses):
            guard = f"if ({name} == NULL) {{ {COMPLAINT} exit(1); }}"
            yield edit(1.8, after(statement_of(call), guard))
