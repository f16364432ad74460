"""All the edits worth trying on some of the student's functions, the most natural first."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import accumulate, combinations, pairwise

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.diagnostics import Diagnostic
from lifekit.csource.edits import Replacement
from lifekit.grading.repair.slips.c import input_output, operators, state, statements, values
from lifekit.grading.repair.slips.function_code import FunctionCode, ProgramCode
from lifekit.grading.repair.slips.life import arrays, cells, game, neighbors, stepping
from lifekit.grading.repair.slips.slip import Edit, Slip
from lifekit.model.assignment import FUNCTIONS, Function
from lifekit.model.life import Life

_FAMILIES = (
    operators,
    values,
    cells,
    arrays,
    statements,
    state,
    neighbors,
    stepping,
    game,
    input_output,
)
SLIPS = [slip for family in _FAMILIES for slip in vars(family).values() if isinstance(slip, Slip)]
LIKELY_COST = 1.9
PRIME_SUSPECT = -1
"""In place of a surcharge: all edits of this function count as likely, in their usual order."""
_LONGEST_FUNCTION = 2500
"""In tokens."""
_DEEPEST_FUNCTION = 80
_MOST_PAIRED = 4
_ALIKE_COST = 0.05
_WARNED_SHARE = 0.75


@dataclass(frozen=True)
class Proposer:
    life: Life
    skeleton: str
    own_lines: Mapping[str, Collection[int]]
    warnings: list[Diagnostic]
    functions: Collection[Function] = FUNCTIONS
    spared: frozenset[tuple[str, int]] = frozenset()
    """Lines whose edits have proved false."""

    def propose(self, files: Mapping[str, bytes], suspects: Mapping[str, float]) -> list[Edit]:
        """`suspects` names functions, each with what an edit of it costs more than usual."""
        warned = {(warning.file, warning.line) for warning in self.warnings}
        proposed: dict[object, Edit] = {}
        program = ProgramCode(files, self.life, self.functions, self.skeleton)
        for file, source in files.items():
            for found in _in_file(source, program, suspects):
                first = found.replacements[0]
                line = found.line or source.count(b"\n", 0, first.start) + 1
                cost = found.cost * (_WARNED_SHARE if (file, line) in warned else 1)
                changes = _effective(source, found.replacements)
                key = file, *((start, end, syntax.tokens(new)) for start, end, new in changes)
                is_cheapest = key not in proposed or cost < proposed[key].cost
                is_spared = self.spared and self._is_spared(file, source, found)
                if changes and is_cheapest and line in self.own_lines[file] and not is_spared:
                    proposed[key] = replace(
                        found, cost=cost, replacements=changes, line=line, file=file
                    )
        return sorted(proposed.values(), key=lambda e: (e.cost, e.file, e.line))

    def _is_spared(self, file: str, source: bytes, edit: Edit) -> bool:
        """One that also changes another line, and in another way, is a new idea."""
        lines = (source.count(b"\n", 0, change.start) + 1 for change in edit.replacements)
        return (any if edit.like else all)((file, line) in self.spared for line in lines)


def _in_file(source: bytes, program: ProgramCode, suspects: Mapping[str, float]) -> Iterator[Edit]:
    whole = FunctionCode(syntax.parse(source), program)
    yield from (found for slip in SLIPS if slip.is_of_file for found in slip.edits(whole))
    for node in syntax.functions(whole.node):
        surcharge = suspects.get(syntax.declared_name(node))
        if surcharge is None or node.has_error or _is_too_large(node):
            continue
        code = FunctionCode(node, program)
        proposed = (found for slip in SLIPS if not slip.is_of_file for found in slip.edits(code))
        single = [e for e in proposed if all(map(code.has_names_for, e.replacements))]
        for found in [*single, *_together(single)]:
            if surcharge == PRIME_SUSPECT:
                yield replace(found, cost=min(found.cost, LIKELY_COST - (5 - found.cost) / 100))
            else:
                yield replace(found, cost=found.cost + surcharge) if surcharge else found


def _is_too_large(function: Node) -> bool:
    """The time that proposing takes grows with the cube of the depth."""
    level = [function]
    for _ in range(_DEEPEST_FUNCTION):
        level = [child for node in level for child in node.children]
    return bool(level) or len(syntax.tokens(function)) > _LONGEST_FUNCTION


def _together(single: list[Edit]) -> Iterator[Edit]:
    """The same edit in several like places counts as one."""
    kinds: defaultdict[tuple[str, str], list[Edit]] = defaultdict(list)
    for found in single:
        kinds[found.slip, found.like].append(found)
    for (_, like), alike in kinds.items():
        if not like or len(alike) < 2:
            continue
        pairs = combinations(alike, 2) if len(alike) <= _MOST_PAIRED else pairwise(alike)
        for group in (alike, *pairs):
            everywhere = tuple(change for found in group for change in found.replacements)
            cost = max(found.cost for found in group) + _ALIKE_COST * len(group)
            yield replace(group[0], cost=cost, replacements=everywhere)


def _tidy(source: bytes, change: Replacement) -> Replacement:
    """Without brackets of its own where it fills a pair already."""
    if change.text.startswith("(") and "," not in (new := syntax.tokens(change.text)):
        old = syntax.parse(source).descendant_for_byte_range(change.start, change.end)
        is_bracketed = old and old.parent and old.parent.type == "parenthesized_expression"
        depths = accumulate({"(": 1, ")": -1}.get(word, 0) for word in new[:-1])
        if old and is_bracketed and old.byte_range == change[:2] and all(depths):
            return change._replace(text=change.text[1:-1])
    return change


def _effective(source: bytes, replacements: tuple[Replacement, ...]) -> tuple[Replacement, ...]:
    """Those that change more than the layout; none at all if any two overlap."""
    olds = (syntax.tokens(source[r.start : r.end].decode(errors="replace")) for r in replacements)
    tidied = (_tidy(source, change) for change in replacements)
    real = sorted({r for r, old in zip(tidied, olds, strict=True) if old != syntax.tokens(r.text)})
    return () if any(a.end > b.start for a, b in pairwise(real)) else tuple(real)
