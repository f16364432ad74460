"""Colouring C, a line at a time. The parser is many times quicker than a general lexer."""

from collections.abc import Iterator
from functools import cache, lru_cache

from markupsafe import escape

from lifekit.csource.syntax import parse

_CLASSES = {
    "comment": "c",
    "string_literal": "s",
    "char_literal": "s",
    "system_lib_string": "s",
    "number_literal": "n",
    "true": "n",
    "false": "n",
    "null": "n",
    "primitive_type": "t",
    "type_identifier": "t",
    "sized_type_specifier": "t",
}
_FUNCTION_END = "\n}\n"


def highlight(text: str) -> list[str]:
    """One piece of HTML for each line.

    It goes a function at a time, so that the given ones are parsed once for a whole class.
    """
    *functions, rest = text.split(_FUNCTION_END)
    parts = []
    for part in [*(function + _FUNCTION_END for function in functions), rest]:
        if (html := _coloured_alone(part)) is None:
            return _coloured(text.encode()).split("\n")
        parts.append(html)
    return "".join(parts).split("\n")


@lru_cache(maxsize=64)
def _coloured_alone(part: str) -> str | None:
    """None if it is not whole C, as when the cut fell inside a comment."""
    source = part.encode()
    return None if parse(source).has_error else _coloured(source)


def _coloured(source: bytes) -> str:
    pieces = []
    done = 0
    for kind, start, end in _spans(source):
        pieces += [_html("", source[done:start]), _html(kind, source[start:end])]
        done = end
    return "".join(pieces) + _html("", source[done:])


def _spans(source: bytes) -> Iterator[tuple[str, int, int]]:
    """Those that have a colour. A cursor is several times quicker than syntax.walk."""
    cursor = parse(source).walk()
    while node := cursor.node:
        if kind := _class_of(node.type, node.is_named):
            yield kind, node.start_byte, node.end_byte
        elif cursor.goto_first_child():
            continue
        while not cursor.goto_next_sibling():
            if not cursor.goto_parent():
                return


@cache
def _class_of(node_type: str, is_named: bool) -> str:
    if is_named:
        return _CLASSES.get(node_type, "")
    return "k" if node_type.lstrip("#").isalpha() else ""


@lru_cache(maxsize=1024)  # Keywords, punctuation and given comments come in every program.
def _html(kind: str, content: bytes) -> str:
    html = str(escape(content.decode("utf-8", "replace")))
    if not kind:
        return html
    opening = f"<i class={kind}>"
    return opening + html.replace("\n", f"</i>\n{opening}") + "</i>"
