"""A class of the samples with disguised copies planted in it, for measuring `lifekit similar`."""

import random
import re
from collections.abc import Callable

from tree_sitter import Node

from lifekit.csource import syntax
from samples import GROUPS, SKELETON, load
from samples.textbook import textbook_program

_KEPT_NAMES = {"main", "count_neighbors", "nextGeneration", "is_empty"}
_GIVEN = {syntax.tokens(item) for item in syntax.parse(SKELETON).children}
_MIRRORED = {"<": ">", "<=": ">=", ">": "<", ">=": "<=", "==": "==", "!=": "!="}
_COMMENTS = ("check this cell", "go on to the next one", "work out the answer", "now the loop")

Disguise = Callable[[Node, random.Random], str]


def _rebuilt(node: Node, change: Callable[[Node, list[str]], str | None]) -> str:
    """The node's text. `change` gets each node with its children's new texts, and may reword it."""
    source, parts, pieces, done = node.text or b"", [], [], 0
    for child in node.children:
        parts.append(_rebuilt(child, change))
        pieces += [source[done : child.start_byte - node.start_byte].decode(), parts[-1]]
        done = child.end_byte - node.start_byte
    changed = change(node, parts)
    return "".join(pieces) + source[done:].decode() if changed is None else changed


def _own_functions(root: Node, change: Callable[[Node, list[str]], str | None]) -> str:
    own = {f for f in syntax.functions(root) if syntax.tokens(f) not in _GIVEN}
    items = (_rebuilt(i, change) if i in own else syntax.text(i) for i in root.children)
    return "\n".join(items) + "\n"


def rename(root: Node, chance: random.Random) -> str:
    kinds = ("declaration", "parameter_declaration")
    declared = {
        syntax.declared_name(declarator)
        for function in syntax.functions(root)
        for node in syntax.walk(function)
        if node.type in kinds
        for declarator in node.children_by_field_name("declarator")
    }
    old = sorted(declared - _KEPT_NAMES)
    numbers = chance.sample(range(10_000), len(old))
    new = {name: f"{chance.choice('abkmptz')}{n}" for name, n in zip(old, numbers, strict=True)}
    return _own_functions(
        root, lambda node, _: new.get(syntax.text(node)) if node.type == "identifier" else None
    )


def recomment(root: Node, chance: random.Random) -> str:
    def change(node: Node, parts: list[str]) -> str | None:
        if node.type == "compound_statement" and chance.random() < 0.3:
            return "\n".join([f"{{ /* {chance.choice(_COMMENTS)} */", *parts[1:]])
        return "" if node.type == "comment" else None

    return _own_functions(root, change)


def reformat(root: Node, chance: random.Random) -> str:
    """Braces come and go, and every block is laid out anew."""

    def change(node: Node, parts: list[str]) -> str | None:
        if node.type != "compound_statement" or not node.parent:
            return None
        is_simple = [child.type for child in node.named_children] == ["expression_statement"]
        if is_simple and node.parent.type != "function_definition" and chance.random() < 0.7:
            return parts[1]
        return "\n" + "\n\t".join(parts)

    return _own_functions(root, change)


def reorder(root: Node, chance: random.Random) -> str:
    """The sides of comparisons change places, and so do functions where all are declared first."""

    def change(node: Node, parts: list[str]) -> str | None:
        if node.type == "binary_expression" and parts[1] in _MIRRORED and chance.random() < 0.5:
            return f"{parts[2]} {_MIRRORED[parts[1]]} {parts[0]}"
        return None

    root = syntax.parse(_own_functions(root, change))
    functions = [item for item in root.children if item.type == "function_definition"]
    rest = [syntax.text(item) for item in root.children if item not in functions]
    heads = [syntax.text(f).removesuffix(syntax.text(syntax.body(f))) + ";" for f in functions]
    chance.shuffle(functions)
    return "\n".join([*rest, *heads, *map(syntax.text, functions)]) + "\n"


def rewrite(root: Node, chance: random.Random) -> str:
    """Some `for` loops become `while` loops, steps are respelled, and idle statements are added."""

    def change(node: Node, parts: list[str]) -> str | None:
        if chance.random() < 0.5:
            return None
        if node.type == "for_statement" and "continue" not in parts[-1]:
            head = " ".join(parts[2:-2]).split(";")
            if len(head) == 3 and head[1].strip():
                return f"{{ {head[0]}; while ({head[1]}) {{ {parts[-1]}\n{head[2]}; }} }}"
        if node.type == "expression_statement" and re.fullmatch(r"\w+\+\+", parts[0]):
            return f"{parts[0][:-2]} += 1;"
        if node.type == "compound_statement" and chance.random() < 0.4:
            idle = f"spare{chance.randrange(10_000)}"
            return "\n".join([f"{{ int {idle} = {chance.randrange(99)}; (void){idle};", *parts[1:]])
        return None

    return _own_functions(root, change)


DISGUISES: list[list[Disguise]] = [
    [recomment, reformat],
    [rename, recomment],
    [rename, recomment, reformat, reorder],
    [rename, recomment, reformat, reorder, rewrite],
]


def honest_programs(level: str) -> list[str]:
    """The samples that were written apart from each other, and are C throughout."""
    samples = (s for group in GROUPS if group.startswith(level) for s in load(group))
    apart = (s for s in samples if not s.label.base and s.label.status != "not_attempted")
    apart = (sample for sample in apart if sample.label.mark is None)
    return [sample.source for sample in apart if not syntax.parse(sample.source).has_error]


def disguised(source: str, steps: list[Disguise], chance: random.Random) -> str:
    for step in steps:
        source = step(syntax.parse(source), chance)
    return source


def planted_class(
    level: str, seed: int, copies: int, textbook: int = 0
) -> tuple[dict[str, str], set[frozenset[str]]]:
    """Each student's program, and the pairs of ids that are an original and its copy.

    `textbook` adds that many look-alikes. None of them is copied: such a copy leaves no evidence.
    """
    chance = random.Random(seed)
    programs = honest_programs(level)
    planted = set()
    for number, original in enumerate(chance.sample(range(len(programs)), copies)):
        planted.add(frozenset((f"s{original:04}", f"s{len(programs):04}")))
        programs.append(disguised(programs[original], DISGUISES[number % len(DISGUISES)], chance))
    programs += [textbook_program(chance) for _ in range(textbook)]
    return {f"s{number:04}": text for number, text in enumerate(programs)}, planted
