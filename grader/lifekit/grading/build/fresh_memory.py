"""Marking where a program comes by fresh memory or an open file (native/driver/fresh.c)."""

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.edits import Replacement, apply
from lifekit.grading.build.hooks import ends_of_answering_functions

_ALLOCATING = ("malloc", "calloc", "realloc", "strdup", "getline")
Kind = Literal["variable", "array", "answer", "block", "file"]


class FreshSite(NamedTuple):
    kind: Kind
    name: str
    file: str
    line: int
    function: str


def marked(files: Mapping[str, bytes]) -> tuple[dict[str, bytes], list[FreshSite]]:
    """A site's number is its place in the list. No line moves."""
    sources: dict[str, bytes] = {}
    sites: list[FreshSite] = []
    for file, source in files.items():
        added, answering = [], set(ends_of_answering_functions(source))
        for function in syntax.functions(syntax.parse(source)):
            first, body = len(sites), syntax.body(function)
            for kind, node in _sites_in(body, function.end_byte - 1 in answering):
                name = syntax.declared_name(node)
                added += _marks(kind, node, name, len(sites), len(sites) - first)
                line = syntax.last_line(node) if kind == "answer" else syntax.first_line(node)
                sites.append(FreshSite(kind, name, file, line, syntax.declared_name(function)))
            if count := len(sites) - first:
                added.append((body.start_byte + 1, f"char lifekit_filled[{count}] = {{0}};"))
        sources[file] = apply(source, (Replacement(at, at, code) for at, code in added))
    return sources, sites


def _sites_in(body: Node, answers: bool) -> Iterator[tuple[Kind, Node]]:
    for node in syntax.walk(body):
        if node.type == "declaration" and not {"static", "extern"} & set(syntax.tokens(node)):
            for part in node.children_by_field_name("declarator"):
                if not syntax.holds(part, "init_declarator", "function_declarator", "ERROR"):
                    yield "array" if syntax.holds(part, "array_declarator") else "variable", part
        elif node.type == "call_expression":
            called = syntax.text(syntax.field(node, "function"))
            if called in (*_ALLOCATING, "fopen"):
                yield "file" if called == "fopen" else "block", node
    if answers:
        yield "answer", body


def _marks(kind: Kind, node: Node, name: str, site: int, flag: int) -> list[tuple[int, str]]:
    """One more declarator fits wherever a declaration does, even in a `for`."""
    name = name or "lifekit_answer"
    filling = f"lifekit_fresh({site}, lifekit_filled + {flag}, (void *)&{name}, sizeof {name})"
    if kind == "answer":
        return [(node.end_byte - 1, f"{{ int {name}; {filling}; return {name}; }}")]
    if kind in ("variable", "array"):
        return [(node.end_byte, f", *lifekit_{site} = {filling}")]
    opening = f"lifekit_opened({site}, " if kind == "file" else f"(lifekit_site = {site}, "
    return [(node.start_byte, opening), (node.end_byte, ")")]
