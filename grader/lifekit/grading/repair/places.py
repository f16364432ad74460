"""Where no edit passes: the place that a named mistake has in the program's own structure.

Each finder gives all the places that fit, and a place is claimed only if there is no other.
"""

import re
from collections.abc import Callable, Iterator

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.constants import value_of
from lifekit.csource.expressions import bare, condition_of, operator_of, sides, target_of
from lifekit.csource.library import PRINTING
from lifekit.csource.syntax import called_names, contains, field, loops_around, text, tokens, walk
from lifekit.grading.build.built import Built
from lifekit.grading.repair.diagnosis import Clue
from lifekit.grading.repair.slips import anatomy
from lifekit.grading.repair.slips.anatomy import names_in, reached
from lifekit.grading.repair.slips.function_code import ProgramCode
from lifekit.model.assignment import COUNT, EMPTY, STEP

Places = Iterator[tuple[Node, str]]
"""Each with what can be said of it."""

_OF_CHANGE = re.compile(r"same|equal|chang|stable|stead|static|diff|compar|ident", re.IGNORECASE)
_OF_EMPTINESS = re.compile(r"empty|extinct|died|dead|no (more )?(life|liv|cells)", re.IGNORECASE)
_MOST_LEFT_OUT = 2


class Structure:
    def __init__(self, program: Built) -> None:
        self._files = program.files
        known = [f for f in program.functions if f in program.hooked | program.found]
        self.code = ProgramCode(program.files, program.life, known)
        self.loop = anatomy.game_loop(self.code)
        self.played = reached(self.code, self.loop) if self.loop else []

    def place_of(self, mistake: str) -> Clue | None:
        """By the id of a finding, or by the check of a function that is lacking."""
        finder = _MISSING_CODE.get(mistake) or _WRONG_CODE.get(mistake)
        return self.only(finder(self)) if finder else None

    def lacks_code_for(self, mistake: str) -> bool:
        return mistake in _MISSING_CODE and self.place_of(mistake) is not None

    def only(
        self, places: Places, line_of: Callable[[Node], int] = syntax.first_line
    ) -> Clue | None:
        clues = {Clue(self.file_of(node), line_of(node), says, "") for node, says in places}
        return clues.pop() if len(clues) == 1 else None

    def file_of(self, node: Node) -> str:
        root = [node, *syntax.ancestors(node)][-1]
        return next(
            name
            for name, code in self._files.items()
            if root.text == code[root.start_byte : root.end_byte]
        )

    def within(self, name: str) -> list[Node]:
        function = self.code.definitions.get(name)
        return reached(self.code, function) if function else []

    def words(self) -> list[Node]:
        return [node for node in self.code.nodes if node.type == "string_literal"]


def _no_unchanged_ending(game: Structure) -> Places:
    is_spoken_of = any(map(_OF_CHANGE.search, [*names_in(game.played), *map(text, game.words())]))
    tests = [
        sides(node)
        for node in walk(game.loop or game.code.nodes[0])
        if operator_of(node) in ("==", "!=")
    ]
    is_tried = any(a.type == b.type and value_of(b, game.code.constants) is None for a, b in tests)
    if game.loop and not (is_spoken_of or is_tried or anatomy.compares_worlds(game.played)):
        yield game.loop, "Nothing in this loop compares a generation with the one before."


def _no_empty_ending(game: Structure) -> Places:
    if EMPTY in game.code.roles:
        is_tested = game.code.name_of(EMPTY) in names_in(game.played)
    else:
        is_tested = any(_OF_EMPTINESS.search(text(word)) for word in game.words())
    if game.loop and not is_tested:
        yield game.loop, "An ending for an empty world is missing from this loop."


def _no_empty_message(game: Structure) -> Places:
    name = game.code.name_of(EMPTY)
    if not any(_OF_EMPTINESS.search(text(word)) for word in game.words()):
        calls = (node for node in game.played if node.type == "call_expression")
        for call in (call for call in calls if text(field(call, "function")) == name):
            if not _prints_after(game, syntax.statement_of(call)):
                yield call, "This finds the world empty, and no message follows."


def _prints_after(game: Structure, test: Node) -> bool:
    """In its branches or, if it is the game's own loop, once that is over."""
    following = [test]
    if test == game.loop:
        block = syntax.parts_of(test.parent or test)
        following = [statement for statement in block if statement.start_byte >= test.end_byte]
    return any(called_names(statement) & PRINTING for statement in following)


def _no_first_board(game: Structure) -> Places:
    steps = (n for n in game.within("main") if n.type == "call_expression")
    steps = (call for call in steps if text(field(call, "function")) == game.code.name_of(STEP))
    if (loop := game.loop) and all(call in game.played for call in steps):
        earlier = (s for s in syntax.parts_of(loop.parent or loop) if s.end_byte <= loop.start_byte)
        if not any(anatomy.draws(reached(game.code, statement)) for statement in earlier):
            yield loop, "Showing generation 0 belongs before this loop's first step."


def _no_question(game: Structure) -> Places:
    if game.loop and not anatomy.reads_keys(game.played):
        yield game.loop, "Nothing in this loop reads an answer."


def _no_number(game: Structure) -> Places:
    said = (text(node) for node in game.played if node.type == "string_literal")
    if game.loop and not any(re.search(r"%[-\d.*lz]*[diu]", words) for words in said):
        for statement in syntax.statements_of(game.loop):
            if anatomy.draws(reached(game.code, statement)):
                yield statement, "This shows the board, and nothing prints a number with it."


def _no_step(game: Structure) -> Places:
    for function in (node for node in game.played if node.type == "function_definition"):
        if all(part.type == "declaration" for part in syntax.parts_of(syntax.body(function))):
            yield function, f"{syntax.declared_name(function)} does nothing yet."


def _additions(game: Structure) -> list[Node]:
    """What makes a cell's count of neighbours grow."""
    nodes = game.within(game.code.name_of(COUNT))
    changes = [n for n in nodes or game.played if operator_of(n) in ("++", "+=", "=")]
    counted = {text(tally) for tally in anatomy.tallies(game.code, game.played)}
    return [
        change
        for change in changes
        if (change.parent or change).type == "expression_statement"
        and (nodes or text(target_of(change)) in counted)
        and (operator_of(change) != "=" or text(target_of(change)) in tokens(change)[1:])
    ]


def _counts_self(game: Structure) -> Places:
    for addition in filter(loops_around, _additions(game)):
        guards = (n for n in syntax.ancestors(addition) if n.type == "if_statement")
        guard = next((n for n in guards if contains(loops_around(addition)[0], n)), addition)
        yield guard, "This decides what is counted."


def _counts_inline(game: Structure) -> Places:
    for addition in _additions(game)[:1] if COUNT not in game.code.roles else ():
        if game.loop and len(loops_around(addition)) > 1:
            yield addition, "The counting is done here."


def _tests_empty_inline(game: Structure) -> Places:
    for word in (word for word in game.words() if _OF_EMPTINESS.search(text(word))):
        tests = [node for node in syntax.ancestors(word) if node.type == "if_statement"]
        is_of_game = game.loop and (word in game.played or word.start_byte > game.loop.end_byte)
        if is_of_game and tests and not called_names(condition_of(tests[0])):
            yield tests[0], "The test is made here."
            return


def _joins_edges(game: Structure) -> Places:
    nodes = game.within(game.code.name_of(COUNT)) or game.played
    joins = [node for node in nodes if operator_of(node) == "%"]
    for join in joins:
        if (value_of(sides(join)[1], game.code.constants) or 99) > 9:
            yield join, "This % leads from one edge to the opposite one."
            return


def _stores_in_place(game: Structure) -> Places:
    counter = game.code.name_of(COUNT)
    calls = [n for n in game.played if text(field(n, "function")) == counter]
    for count in (calls or _additions(game))[:1]:
        read = names_in(
            reached(game.code, syntax.statement_of(count) if calls else _guarded(count))
        )
        for loop in loops_around(count):
            stored = [sides(node)[0] for node in walk(loop) if operator_of(node) == "="]
            if cells := [cell for cell in stored if cell.type == "subscript_expression"]:
                for cell in [c for c in cells if tokens(field(c, "argument"))[0] in read][:1]:
                    yield cell, "This changes a cell that later counts will read."
                return


def _guarded(addition: Node) -> Node:
    return next((n for n in syntax.ancestors(addition) if n.type == "if_statement"), addition)


def _short_loop(game: Structure) -> Places:
    life, known = game.code.life, game.code.constants
    for loop in (n for n in game.within(game.code.name_of(STEP)) if n.type == "for_statement"):
        test, starts = condition_of(loop), list(walk(field(loop, "initializer")))
        first, last = (
            value_of(starts[-1] if starts[-1].is_named else starts[-2], known),
            value_of(bare(sides(test)[1]), known),
        )
        if first is not None and last is not None and operator_of(test) in ("<", "<="):
            rounds = last - first + (operator_of(test) == "<=")
            for size in (life.rows, life.cols):
                if 0 < size - rounds <= _MOST_LEFT_OUT and rounds not in (life.rows, life.cols):
                    yield loop, f"This loop makes {rounds} rounds, where there are {size} to do."
                    return


def _overwritten_parameter(game: Structure) -> Places:
    function = game.code.definitions.get(game.code.name_of(COUNT))
    given = names_in(list(walk(field(function, "declarator")))) if function else set()
    for node in walk(syntax.body(function)) if function else ():
        if node.type == "identifier" and (name := text(node)) in given:
            given.remove(name)
            store = node.parent or node
            if (
                operator_of(store) == "="
                and tokens(store).count(name) == 1 == tokens(store).index("=")
                and sides(store)[0] == node
            ):
                yield store, f"This overwrites {name} before it is used, so the caller's is lost."
                return


def comparisons_of_totals(game: Structure) -> Places:
    def varies(side: Node) -> bool:
        if side.type == "call_expression":
            return text(field(side, "function")) in game.code.definitions
        is_constant = text(side).isupper() or text(side) in game.code.constants
        return side.type == "identifier" and not is_constant

    if not game.loop or anatomy.compares_worlds(game.played):
        return
    for test in (node for node in game.played if operator_of(node) in ("==", "!=")):
        is_once_a_round = all(contains(loop, game.loop) for loop in loops_around(test))
        if is_once_a_round and all(map(varies, sides(test))):
            yield test, "It does so only where the number of live cells stays the same."


def _whole_test(game: Structure) -> Places:
    name, nodes = game.code.name_of(EMPTY), game.within(game.code.name_of(EMPTY))
    statements = [node for node in nodes if node.type.endswith(("statement", "declaration"))]
    done = [s for s in statements if s.type not in ("compound_statement", "parameter_declaration")]
    if len(done) == 1:
        yield done[0], f"This is all that {name} does."


_MISSING_CODE: dict[str, Callable[[Structure], Places]] = {
    "misses-stable": _no_unchanged_ending,
    "misses-empty": _no_empty_ending,
    "no-empty-message": _no_empty_message,
    "skips-start": _no_first_board,
    "skips-prompt": _no_question,
    "ignores-quit": _no_question,
    "numbering": _no_number,
    "wrong-generation": _no_step,
}
_WRONG_CODE: dict[str, Callable[[Structure], Places]] = {
    "counts-self": _counts_self,
    "wraps-around": _joins_edges,
    "updates-in-place": _stores_in_place,
    "skips-edge": _short_loop,
    "wrong-count": _overwritten_parameter,
    "wrong-is-empty": _whole_test,
    COUNT.check: _counts_inline,
    EMPTY.check: _tests_empty_inline,
}
