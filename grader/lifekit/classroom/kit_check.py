"""Noticing that a class worked on another kit's assignment, by the given code that it handed in."""

import re
from collections import Counter

from lifekit.csource import syntax
from lifekit.csource.constants import constants
from lifekit.handin.file_names import listing
from lifekit.kit.loading import Kit
from lifekit.model.errors import LifekitError
from lifekit.model.rules import rule_name
from lifekit.model.submission import MAIN_FILE, Submission

_OF_THE_WORLD = re.compile(r"ROWS|COLS|(BIRTH|SURVIVE)(_[A-Z]+)?")
_KIND = re.compile("[_ ]")
_SAMPLE = 30
_FEWEST = 2
_PLAIN_SHARE = 2 / 3


def kit_line(kit: Kit) -> str:
    life = kit.life
    edges = "wrapping" if life.wraps else "dead"
    return f"Kit: {kit.root} ({rule_name(life)}, {life.rows}x{life.cols}, {edges} edges)"


def demand_same_kit(kit: Kit, submissions: list[Submission]) -> None:
    """One student may have changed a constant, but most do not change it in the same way."""
    programs = [s.files[MAIN_FILE] for s in submissions if s.files][:_SAMPLE]
    given = _settings(kit.skeleton.encode())
    kinds = {_KIND.split(setting)[0] for setting in given}
    foreign = Counter(
        tuple(sorted(s for s in _settings(code) - given if _KIND.split(s)[0] in kinds))
        for code in programs
    )
    for theirs, count in foreign.most_common(1):
        if theirs and count >= max(_FEWEST, _PLAIN_SHARE * len(programs)):
            raise LifekitError(
                f"These submissions seem to come from another kit: {count} of the first "
                f"{len(programs)} have {listing(list(theirs))}, which the skeleton of "
                f"{kit.root} has not. Name their kit with --kit, or insist with --kit and --force."
            )


def _settings(code: bytes) -> frozenset[str]:
    """Wrapping has no constant, but the skeleton's comment on the border tells of it."""
    found = {
        f"{m.name} {m.value}" for m in constants(code).values() if _OF_THE_WORLD.fullmatch(m.name)
    }
    comments = b" ".join(n.text or b"" for n in syntax.parse(code).children if n.type == "comment")
    edges = {b"the edges join": "edges that join", b"every cell has eight": "edges that are dead"}
    return frozenset(found | {name for words, name in edges.items() if words in comments})
