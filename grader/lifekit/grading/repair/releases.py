"""A tool knows where a lost file or block was got. This finds where giving it back belongs."""

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.expressions import bare, condition_of, operator_of, sides
from lifekit.csource.syntax import called_names, contains, declared_name, field, text, tokens, walk
from lifekit.grading.observe.evidence import MemoryFault
from lifekit.grading.repair.diagnosis import Clue
from lifekit.grading.repair.places import Places, Structure
from lifekit.grading.repair.slips.anatomy import names_in, reached


def place_of_release(game: Structure, fault: MemoryFault) -> Clue | None:
    function = game.code.definitions.get(fault.function or "")
    if not function or not game.loop or fault.kind not in ("unclosed-file", "leak"):
        return None
    if fault.kind == "leak":
        return game.only(_lost_each_round(game)) or game.only(_never_freed(game, function, fault))
    opened = (s for s in _stores(function) if "fopen" in called_names(s[0]))
    store, name = next((s for s in opened if syntax.first_line(s[0]) == fault.line), (None, ""))
    if not store or _is_handed_on(function, name):
        return None
    if "fclose" in names_in(game.code.nodes):
        return game.only(_ways_past_closing(function, store, name))
    block = next(node for node in syntax.ancestors(store) if node.type == "compound_statement")
    uses = [part for part in syntax.parts_of(block) if name in tokens(part)]
    says = "Closing it belongs after its last use, which ends here."
    return game.only(iter([(uses[-1], says)]), syntax.last_line)


def _stores(code: Node) -> list[tuple[Node, str]]:
    """Each with the variable that gets a value."""
    return [
        (node, declared_name(node) or text(sides(node)[0]))
        for node in walk(code)
        if node.type == "init_declarator" or operator_of(node) == "="
    ]


def _value(store: Node) -> Node:
    return bare(field(store, "value" if store.type == "init_declarator" else "right"))


def _is_handed_on(function: Node, name: str) -> bool:
    """It may outlive the function."""
    declared = {
        declared_name(d)
        for n in walk(syntax.body(function))
        for d in n.children_by_field_name("declarator")
    }
    returned = (tokens(node)[1:-1] for node in walk(function) if node.type == "return_statement")
    stored = (tokens(_value(store)) for store, _ in _stores(function))
    return name not in declared or (name,) in (*returned, *stored)


def _ways_past_closing(function: Node, store: Node, name: str) -> Places:
    calls = (node for node in walk(function) if node.type == "call_expression")
    closings = [call for call in calls if tokens(call)[0] == "fclose"]
    for way in (node for node in walk(function) if node.type == "return_statement"):
        tests = (condition_of(n) for n in syntax.ancestors(way) if n.type == "if_statement")
        has_none = any(name in tokens(t) and called_names(t) <= {"fopen"} for t in tests)
        blocks = ((call, syntax.statement_of(call).parent or call) for call in closings)
        is_closed = any(c.end_byte < way.start_byte and contains(block, way) for c, block in blocks)
        if closings and way.start_byte > store.end_byte and not has_none and not is_closed:
            yield way, "This way out does not close it."


def _allocates(game: Structure, code: Node) -> bool:
    return any(name.endswith("alloc") for name in names_in(reached(game.code, code)))


def _lost_each_round(game: Structure) -> Places:
    if game.loop and "free" not in names_in(game.played):
        stores = _stores(game.loop)
        fresh = {name for store, name in stores if _allocates(game, _value(store))}
        own = {name for store, name in stores if store.type == "init_declarator"}
        handed = [(s, name) for s, name in stores if text(_value(s)) in fresh and name not in own]
        for store, name in handed or [(s, n) for s, n in stores if n in fresh - own]:
            yield store, f"What {name} held is lost here in each round, so free it first."


def _is_freed_on_the_way_out(game: Structure, function: Node) -> bool:
    branches = (
        n
        for n in walk(function)
        if n.type == "if_statement" and game.loop and contains(game.loop, n)
    )
    return any("free" in names_in(reached(game.code, branch)) for branch in branches)


def _never_freed(game: Structure, maker: Node, fault: MemoryFault) -> Places:
    for function in game.code.definitions.values():
        for store, name in _stores(function):
            is_made = syntax.first_line(store) == fault.line and function == maker
            if is_made or maker in reached(game.code, _value(store)):
                # What the game frees in each round does not cover the last world.
                later = (s for s in syntax.parts_of(syntax.body(function)) if s != game.loop)
                is_freed = any("free" in names_in(reached(game.code, part)) for part in later)
                is_freed |= _is_freed_on_the_way_out(game, function)
                is_kept = _is_handed_on(function, name) or syntax.loops_around(store)
                if not is_kept and not is_freed:
                    last = syntax.parts_of(syntax.body(function))[-1]
                    end = (
                        last
                        if last.type == "return_statement"
                        else syntax.body(function).children[-1]
                    )
                    yield end, "Freeing it belongs here, before the function ends."
