"""The staff's page of similar pairs, each side by side with the evidence marked."""

from dataclasses import dataclass
from itertools import chain

from markupsafe import Markup

from lifekit.classroom.similarity.ranking import Pair, SharedTrait, Work
from lifekit.classroom.similarity.shapes import lines_of
from lifekit.classroom.similarity.traits import FileLine
from lifekit.csource import syntax
from lifekit.model.visible import shown
from lifekit.output.pages.highlight import highlight
from lifekit.output.pages.listing import LINE_CHARS, MAX_FILES
from lifekit.output.pages.rendering import render

_MOST_LINES = 600
_RARE_SHARE = 0.05
_RARE_IN_ANY_CLASS = 4


@dataclass(frozen=True)
class ComparedLine:
    place: FileLine
    html: Markup
    mark: str
    follows_gap: bool


def similar_page(title: str, pairs: list[Pair], programs: int) -> bytes:
    rare = max(_RARE_IN_ANY_CLASS, int(programs * _RARE_SHARE))
    sides = [[_lines(work, pair.shared, rare) for work in pair.works] for pair in pairs]
    return render(
        "similar.html", title=title, pairs=pairs, sides=sides, programs=programs, rare=rare
    )


def _lines(work: Work, shared: list[SharedTrait], rare: int) -> list[ComparedLine]:
    """The student's own functions by name, so that both sides have them in one order."""
    marks: dict[FileLine, str] = {}
    for found in reversed(shared):
        mark = "rare" if found.holders <= rare else "common"
        marks |= dict.fromkeys(work.traits[found.trait], mark)
    own = {place for places in work.traits.values() for place in places}
    lines: list[ComparedLine] = []
    for file, source in list(work.sources.items())[:MAX_FILES]:
        html = highlight("\n".join(shown(line, LINE_CHARS) for line in source.split("\n")))
        functions = sorted(syntax.functions(syntax.parse(source)), key=syntax.declared_name)
        spans = [s for s in map(lines_of, functions) if any((file, n) in own for n in s)]
        elsewhere = sorted(number for name, number in own if name == file)
        last = -1
        for number in dict.fromkeys(chain(*spans, elsewhere)):
            if 0 < number <= len(html):
                mark = marks.get((file, number), "")
                code = Markup(html[number - 1])
                lines.append(ComparedLine((file, number), code, mark, number != last + 1))
                last = number
    return lines[:_MOST_LINES]
