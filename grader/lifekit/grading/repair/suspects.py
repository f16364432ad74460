"""Which code to edit first when a check of the whole program fails, and which to leave alone."""

from collections.abc import Collection, Mapping

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.expressions import CHANGES, target_of, user_of
from lifekit.csource.library import PRINTING, READING
from lifekit.grading.repair.places import Structure
from lifekit.grading.repair.slips import anatomy
from lifekit.model.assignment import COUNT, EMPTY, FILE_CHECKS, RIGHT_STEPS

_UNRELATED_COST = 1


def suspects_of(
    files: Mapping[str, bytes], check: str, tested: Collection[str], counter: str
) -> dict[str, float]:
    """All that main reaches but those tested alone, and what an edit of each costs extra."""
    reached = syntax.with_helpers(files, "main", tested)
    counting = syntax.with_helpers(files, counter, ())
    suspects: dict[str, float] = {}
    for node in (n for code in files.values() for n in syntax.functions(syntax.parse(code))):
        name, calls, code = (
            syntax.declared_name(node),
            syntax.called_names(node),
            syntax.tokens(node),
        )
        reads_keys = bool(calls & {"scanf", "getchar"}) or "stdin" in code
        if check in FILE_CHECKS:
            is_related = reads_keys or "FILE" in code
        elif check == RIGHT_STEPS:
            is_related = bool(calls & reached) or not ("FILE" in code or calls & PRINTING)
        else:
            is_related = reads_keys or "FILE" not in code or bool(calls & reached)
            is_related = is_related and name not in counting
        if name in reached:
            suspects[name] = 0 if is_related or name == "main" else _UNRELATED_COST
        elif name in tested and _changes_a_global(node):
            suspects[name] = 0  # Right when it is tested by itself, and wrong on a later call.
    return suspects


def cleared_lines(game: Structure, steps_rightly: bool) -> set[tuple[str, int]]:
    """The loops that do nothing but what right boards have shown to work: read, draw or step."""
    code, counter = game.code, game.code.name_of(COUNT)
    cleared = [code.definitions[counter]] if steps_rightly and counter in code.definitions else []
    for loop in (node for node in game.within("main") if game.loop and node.type in syntax.LOOPS):
        nodes, own = anatomy.reached(code, loop), list(syntax.walk(loop))
        tallies = set(map(syntax.text, anatomy.tallies(code, own)))
        changes = (n for n in own if n.type in CHANGES and user_of(n).type != "for_statement")
        stored = [target for n in changes if syntax.text(target := target_of(n)) not in tallies]
        reads = anatomy.names_in(own) & READING
        draws = anatomy.draws(own) and not stored
        makes_boards = steps_rightly and all(n.type == "subscript_expression" for n in stored)
        steps = makes_boards and (tallies or anatomy.draws(own))
        if (reads or draws or steps) and game.loop not in nodes and not anatomy.reads_keys(nodes):
            cleared.append(loop)
    return {
        (game.file_of(node), line)
        for node in cleared
        for line in range(syntax.first_line(node), syntax.last_line(node) + 1)
        if not game.loop or line != syntax.first_line(game.loop)
    }


def deciders(game: Structure, check: str) -> set[str]:
    """The functions whose answer says whether the game goes on, for a check that is about that."""
    found = set()
    for name, function in game.code.definitions.items():
        own = list(syntax.walk(function))
        is_a_test = game.loop not in own and anatomy.compares_worlds(own)
        if is_a_test and check in ("ends-stable", "keeps-going"):
            found.add(name)
    return found | ({game.code.name_of(EMPTY)} if check in ("ends-empty", "keeps-going") else set())


def _changes_a_global(function: Node) -> bool:
    nodes = list(syntax.walk(function))
    declarators = (d for node in nodes for d in node.children_by_field_name("declarator"))
    changes = (n for n in nodes if n.type in CHANGES)
    changed = {
        syntax.text(target) for n in changes if (target := target_of(n)).type == "identifier"
    }
    return bool(changed - set(map(syntax.declared_name, declarators)))
