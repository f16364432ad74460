"""How life.c names the numbers of a rule, and tests them."""

from lifekit.model.life import Life

_TERMS_ON_A_LINE = 2


def rule_constants(life: Life) -> dict[str, int]:
    return _named("BIRTH", life.birth) | _named("SURVIVE", life.survival)


def condition(prefix: str, counts: frozenset[int]) -> str:
    comparisons = {"MIN": ">=", "MAX": "<="}
    terms = [f"neighbors {comparisons.get(n[-3:], '==')} {n}" for n in _named(prefix, counts)]
    if "==" not in terms[0]:
        return " && ".join(terms)
    starts = range(0, len(terms), _TERMS_ON_A_LINE)
    return " ||\n".join(" || ".join(terms[at : at + _TERMS_ON_A_LINE]) for at in starts)


def _named(prefix: str, counts: frozenset[int]) -> dict[str, int]:
    """One count, the ends of a range, or a list. An end that every cell meets is left out."""
    low, high = min(counts), max(counts)
    if low == high:
        return {prefix: low}
    if counts != set(range(low, high + 1)):
        return {f"{prefix}_{'ABCDEFGH'[place]}": n for place, n in enumerate(sorted(counts))}
    ends = {f"{prefix}_MIN": low, f"{prefix}_MAX": high}
    return {name: count for name, count in ends.items() if 0 < count < 8}
