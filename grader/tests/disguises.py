"""The same program with other comments, blanks, line ends and names of local variables."""

from random import Random
from typing import NamedTuple

from lifekit.csource import syntax

COMMENTS = (
    "no goto allowed", "NULL", "TODO", "from stdin", "FILE", "static", "memcmp", "ALIVE + 1",
    "if (!file)", "[ROWS + 2][COLS + 2]", "it's \"é", "} {", "\n#define ROWS 3\n", "long " * 60,
)  # fmt: skip
NAMES = ["world", "empty", "file", "the", "next", "col", "row", "i", "n", "count", "Q", "a_stdin"]
WHOLE = ("string_literal", "char_literal", "preproc_arg", "comment")


class Disguised(NamedTuple):
    source: str
    old_line: dict[int, int]


def disguised(source, seed):
    chance, code = Random(seed), source.encode()
    root = syntax.parse(code)
    renamed = _renamed(root, chance)
    pieces, done, added, old_line = [], 0, 0, {}
    for node in _tokens(root):
        line, following = syntax.first_line(node), code[node.end_byte : node.end_byte + 1]
        old_line[line + added] = line
        extra, comment = "", chance.choice(COMMENTS)
        one_line = comment.replace("\n", " ")
        names_a_macro = node.parent.type == "preproc_function_def"  # A blank would end its name.
        if node.type == "comment" or names_a_macro:
            pass
        elif following == b"\n" and chance.random() < 0.5:
            extra = chance.choice(
                [" ", "\t ", f" // {one_line}", f" /* {one_line} */ ", f"\n/* {comment} */"]
            )
        elif chance.random() < 0.1:
            extra = chance.choice(["  ", f" /* {one_line} */"])
        added += extra.count("\n")
        pieces += [
            code[done : node.start_byte].decode(),
            renamed.get(node, syntax.text(node)),
            extra,
        ]
        done = node.end_byte
    text = "".join(pieces) + code[done:].decode()
    return Disguised(text.replace("\n", chance.choice(["\n", "\r\n"])), old_line)


def _tokens(node):
    if node.child_count and node.type not in WHOLE:
        for child in node.children:
            yield from _tokens(child)
    elif syntax.text(node).strip():
        yield node


def _renamed(root, chance):
    """A name that a macro or a global has too is left alone."""
    functions = list(syntax.functions(root))
    reserved = set(map(syntax.declared_name, functions))
    for item in root.children:
        if item not in functions and not syntax.holds(item, "function_declarator"):
            reserved.update(syntax.tokens(item))
    renamed = {}
    for function in functions:
        declarations = (n for n in syntax.walk(function) if n.type.endswith("declaration"))
        declarators = (d for n in declarations for d in n.children_by_field_name("declarator"))
        old = sorted(set(map(syntax.declared_name, declarators)) - reserved - {""})
        free = [name for name in NAMES if name not in reserved] + [
            f"v{n}_" for n in range(len(old))
        ]
        new = dict(zip(old, chance.sample(free, len(old)), strict=True))
        uses = (n for n in syntax.walk(function) if n.type == "identifier")
        renamed |= {node: new[syntax.text(node)] for node in uses if syntax.text(node) in new}
    return renamed
