"""rubric.toml for another total, with its comments and layout as they are."""

import re
from decimal import Decimal
from itertools import count

import msgspec

from lifekit.model.result import points

_CENT = Decimal("0.01")
_NUMBER = re.compile(r"""#.*|"(?:\\.|[^"\\])*"|'[^']*'|(?<==)( *)([\d_]+(?:\.\d+)?)\b""")


def scaled_rubric(text: str, total: Decimal) -> str:
    """To the cent. What rounding leaves over goes to the largest part, so that all adds up."""
    numbers = [Decimal(found[2]) for found in _NUMBER.finditer(text) if found[2]]
    # With its place in the file put for each number, parsing tells which key has which.
    places = msgspec.toml.decode(_with_numbers(text, list(map(Decimal, range(len(numbers))))))
    old = numbers[places["total"]]
    if not old or old == total:
        return text
    new = list(numbers)

    def share_out(whole: int | None, parts: list[int]) -> None:
        for place in parts:
            new[place] = (numbers[place] * total / old).quantize(_CENT)
        if whole is not None and parts and numbers[whole] == sum(numbers[p] for p in parts):
            new[max(parts, key=numbers.__getitem__)] += new[whole] - sum(new[p] for p in parts)

    new[places["total"]] = total
    criteria = places["criteria"].values()
    share_out(places["total"], [criterion["points"] for criterion in criteria])
    for criterion in criteria:
        share_out(criterion["points"], [*criterion.get("checks", {}).values()])
    memory = places.get("memory", {})
    deductions = places.get("fix_penalty"), memory.get("points"), *memory.get("checks", {}).values()
    share_out(None, [place for place in deductions if place is not None])
    return _with_numbers(text, new)


def _with_numbers(text: str, numbers: list[Decimal]) -> str:
    place = count()
    return _NUMBER.sub(lambda f: f[1] + points(numbers[next(place)]) if f[2] else f[0], text)
