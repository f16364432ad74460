"""The keys worth trying: those that a program states, those in its code, and common habits."""

import re
from collections.abc import Iterable, Mapping

from lifekit.csource import syntax
from lifekit.csource.constants import constants, value_of
from lifekit.model.dialogue import ENTER

GOING_ON = ("y", "yes", "c", "g", ENTER, "1", "next", "continue", "n", "no")
QUITTING = ("q", "quit", "n", "no", "x", "exit", "e", "stop", "s", "t", "0", "2", "y", "yes")
"""Habits, the commonest first."""
_ALWAYS_OPTIONS = ("y", "n", "q", "yes", "no")
_MOST_CONSTANTS = 24
_NAMES_ENTER = re.compile(
    r"(?<!then )(?<!and )\b(press|hit|push|tap|just|or)\W+(the )?(enter|return)\b(?! ['\"(]?\w\b)"
    r"|(?<!then )(?<!and )(?<!press )(?<!hit )\b(enter|return)\W? ?(=|-|to\b|for\b|key)"
    r"|[\[<(](enter|return)[\]>)]|\bany ?(key|thing|other)|\b(blank|empty) line",
    re.IGNORECASE,
)
_OFFERED = re.compile(
    r"""[(\['"<](\w{1,12})[)\]'">]|\b([b-hj-z]) *(?:to|for|if|=|:|-|\)) """
    r"|\b(?:type|write|enter|press) (?!enter|return|key|any)(\w{1,12}) (?:to|for|or) ",
    re.IGNORECASE,
)
_NUMBER_OF_A_BOARD = re.compile(
    r"(gen\w*|day|step|round|year|turn|no)[ :#=.]{0,4}\d+(?! *([).=-] *[a-z]|to |for ))|\d\d+",
    re.IGNORECASE,
)
_EXPLAINED = re.compile(r"""\b(\w)['"\])]? *(?:[=:)-]|for) *(yes|no)\b""", re.IGNORECASE)
"""As in "s = yes", where the word is not what to type."""
_QUITS = re.compile(r"quit|stop|exit|\bend\b|halt|leave|done|finish|terminate|enough", re.I)
_GOES_ON = re.compile(r"continu|next|another|again|go on|more|keep|advance|proceed", re.I)


def keys_in_code(files: Mapping[str, bytes]) -> list[str]:
    """Its characters, its strings of one word, and the small numbers that it compares with."""
    known = constants(*files.values())
    found = [chr(constant.value) for constant in known.values() if constant.is_character]
    numbers = []
    for node in (node for code in files.values() for node in syntax.walk(syntax.parse(code))):
        if node.type in ("char_literal", "string_literal", "preproc_arg"):
            found += re.findall(r"""^['"](\w{1,12}|[^\w\s\\.'"])(?:\\n)?['"]$""", syntax.text(node))
        elif node.type in ("==", "!=", "case") and node.parent:
            numbers += [value_of(side, known) for side in node.parent.named_children]
    found += [str(number) for number in numbers if number is not None and -1 <= number <= 99]
    return list(dict.fromkeys(found))[:_MOST_CONSTANTS]


def keys_stated(text: str, in_code: Iterable[str]) -> list[str]:
    """As the text writes them, and then in the other case, which it may have meant."""
    options = {key.lower() for key in (*in_code, *_ALWAYS_OPTIONS)}
    text = _NUMBER_OF_A_BOARD.sub("", text)
    offered = {found[found.lastindex or 0] for found in _OFFERED.finditer(text)}
    words = re.findall(r"(?<![\w.])(?<!\w')(?:-\d|\w+)(?!\w|'\w|\.dat)", text)
    keys = [w for w in dict.fromkeys(words) if w.lower() in options or w in offered or w.isdigit()]
    other_case = [key.lower() if key != key.lower() else key.upper() for key in keys]
    return list(dict.fromkeys([*keys, *[ENTER] * bool(_NAMES_ENTER.search(text)), *other_case]))


def by_habit(keys: Iterable[str], habits: tuple[str, ...]) -> list[str]:
    def place(key: str) -> int:
        return habits.index(key.lower()) if key.lower() in habits else len(habits)

    return sorted(dict.fromkeys(keys), key=place)


def by_wording(text: str, stated: list[str]) -> tuple[str, str]:
    """The keys to go on and to quit that a reader of the text would choose."""
    lowered = {key.lower(): key for key in reversed(stated)}
    lowered |= {word.lower(): key for key, word in _EXPLAINED.findall(text) if key in stated}
    for yes, no in (("y", "n"), ("yes", "no")):
        if yes in lowered and no in lowered:
            is_reversed = _QUITS.search(text) and not _GOES_ON.search(text)
            return (lowered[no], lowered[yes]) if is_reversed else (lowered[yes], lowered[no])
    clauses = re.split(r"[,;/|\n]| or |  |(?= [(\[]?\w[)\].] )", text)
    said_to_quit = [
        key for clause in clauses if _QUITS.search(clause) for key in keys_stated(clause, stated)
    ]
    habitual = [key for key in stated if key.lower() in QUITTING[:-2]]
    quit_key = [*by_habit(said_to_quit or habitual, QUITTING), "q"][0]
    others = (key for key in stated if key.lower() != quit_key.lower())
    return [*by_habit(others, GOING_ON), "y"][0], quit_key


def plainly_offers_to_go_on(text: str) -> bool:
    return bool(_GOES_ON.search(text)) and not _QUITS.search(text)
