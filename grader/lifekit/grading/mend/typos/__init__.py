"""The small edits that might mend a compile error, each with how rarely people need it."""

from typing import NamedTuple

from lifekit.csource.edits import Replacement
from lifekit.grading.mend.causes.source import Token

GUESS = 6
"""An edit that is this rare is no longer a plain typo's, but a guess at what was meant."""


class Mending(NamedTuple):
    rarity: float
    """1 for a semicolon at the end of a line. One more is about half as common."""
    changes: list[Replacement]
    advice: str
    """What to do, as in "remove `;`"."""
    why: str = ""


def put_after(token: Token, text: str) -> Replacement:
    return Replacement(token.end, token.end, text)


def put_before(token: Token, text: str) -> Replacement:
    return Replacement(token.start, token.start, text)


def rewrite(token: Token, text: str) -> Replacement:
    return Replacement(token.start, token.end, text)
