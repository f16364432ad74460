"""Consistent indentation, in whichever convention fits each function best.

The tree finds the lines that break the function's own convention. The formatter, told that
convention, then clears any that it would leave where they are, and shows the remedy.
"""

from collections import Counter
from dataclasses import dataclass

from lifekit.grading.style.code import Code, OwnFunction
from lifekit.grading.style.formatter import Convention, reformat
from lifekit.grading.style.placement import Placement, Role, placements
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import STRAY, Indentation
from lifekit.model.result import Finding

_TAB_WIDTHS = (4, 8, 2, 3)
_COMMON_STEPS = (4, 2, 3, 8)
_STEPS = range(2, 9)


@dataclass(frozen=True)
class _Fit:
    function: OwnFunction
    convention: Convention
    indents: dict[int, int]
    misplaced: dict[int, int]
    """For each line that is out of place, the indentation that it should have."""


def judge(code: Code, rule: Indentation) -> list[Finding]:
    fits = [fit for fit in map(_best_fit, code.functions) if fit.misplaced]
    if not fits:
        return []
    layouts = reformat([fit.function for fit in fits], fits[0].convention)
    faults = [
        (fit, layout, line)
        for fit, layout in zip(fits, layouts, strict=True)
        for line in fit.misplaced
        if layout.indent_of(line) != fit.indents[line]
    ]
    if not faults:
        return []
    breaches = [Breach(fit.function.file, line, _message(fit, line)) for fit, _, line in faults]
    fit, layout, line = faults[0]
    hint = (
        f"Line up the statements of a block, {fit.convention.step} columns further in than the "
        "line that opens it. Your editor's command to format code does this for you."
    )
    if len(breaches) <= rule.stray_lines:
        [finding] = remark(STRAY, "Stray indentation", breaches, hint)
    else:
        [finding] = remark("indentation", "Inconsistent indentation", breaches, hint)
    if tidy := layout.lines_around(line):
        finding.excerpt = f"/* Tidied, that part reads: */\n{tidy}"
    return [finding]


def _message(fit: _Fit, line: int) -> str:
    found, wanted = fit.indents[line], fit.misplaced[line]
    return f"You indented this line by {found}, where its place in the code calls for {wanted}."


def _best_fit(function: OwnFunction) -> _Fit:
    """Each function is fitted alone, as some may keep the given code's convention."""
    placed = placements(function)
    numbers = range(function.line, function.last_line + 1)
    lines = {number: function.file.lines[number - 1] for number in numbers}
    margins = {n: line[: len(line) - len(line.lstrip(" \t"))] for n, line in lines.items()}
    has_tabs = any("\t" in margin for margin in margins.values())
    fits = []
    for tab_width in _TAB_WIDTHS if has_tabs else _TAB_WIDTHS[:1]:
        indents = {number: len(margin.expandtabs(tab_width)) for number, margin in margins.items()}
        first_step = _first_step(placed, indents)
        for step in dict.fromkeys((first_step, *_COMMON_STEPS)):
            convention = Convention(step, _brace_style(placed, indents))
            misplaced = _misplaced(placed, indents, first_step, step)
            fits.append(_Fit(function, convention, indents, misplaced))
            if not misplaced:
                return fits[-1]
    return min(fits, key=lambda fit: len(fit.misplaced))


def _first_step(placed: list[Placement], indents: dict[int, int]) -> int:
    """It may differ from the other steps: an editor carries on where the stub began."""
    steps = Counter(indents[p.line] - indents[p.anchor] for p in placed if p.role is Role.OUTERMOST)
    plausible = [step for step in steps if step in _STEPS]
    return max(plausible, key=lambda step: (steps[step], step in _COMMON_STEPS), default=4)


def _brace_style(placed: list[Placement], indents: dict[int, int]) -> str:
    votes: Counter[str] = Counter()
    for placement in placed:
        if placement.role is Role.INSIDE and placement.brace:
            brace = indents[placement.brace]
            stepped = "GNU" if indents[placement.line] > brace else "Whitesmiths"
            votes[stepped if brace > indents[placement.anchor] else "Allman"] += 1
    return max(votes, key=votes.__getitem__, default="Linux")


def _misplaced(
    placed: list[Placement], indents: dict[int, int], first_step: int, step: int
) -> dict[int, int]:
    offsets = {
        Role.OUTERMOST: [first_step],
        Role.INSIDE: [step],
        Role.LEVEL: [0],
        Role.EITHER: [0, step, step // 2, first_step],
        Role.CASE: [step],
    }
    misplaced: dict[int, int] = {}
    for placement in placed:
        found, anchor = indents[placement.line], placement.anchor
        # A line may follow its anchor or where that belongs, so that one breach counts once.
        bases = [misplaced.get(anchor, indents[anchor]), indents[anchor]]
        if placement.role is Role.CASE and found >= min(bases):
            continue
        if placement.brace and placement.brace not in misplaced:
            bases.append(indents[placement.brace])
        allowed = [base + offset for base in bases for offset in offsets[placement.role]]
        if found not in allowed:
            misplaced[placement.line] = allowed[0]
    return misplaced
