"""Lists of things, in words."""


def listed(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def numbers_in_words(numbers: frozenset[int]) -> str:
    return listed([str(n) for n in sorted(numbers)]).replace(" and ", " or ") or "no number of"
