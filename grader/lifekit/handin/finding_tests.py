"""Finding a student's own tests, wherever a platform has put them and however it has named them."""

import re
from collections import defaultdict
from collections.abc import Iterable

from lifekit.handin.archives import read_entry
from lifekit.handin.entries import Entry, Parts
from lifekit.handin.file_names import COPY
from lifekit.handin.limits import RefusedError
from lifekit.model.own_tests import FOLDER, MAX_BYTES, NEXT
from lifekit.model.visible import printable

_NAME = re.compile(rf"(.{{1,100}}?)(\.dat|\.next)(?:{COPY}\.txt)?", re.IGNORECASE)
_MOST_FILES = 100


def find_tests(files: Iterable[Entry], near: Parts = ()) -> tuple[dict[str, bytes], list[str]]:
    """Those of the one folder that is nearest to the program, and notes on what was left out."""
    folders: defaultdict[Parts, dict[tuple[str, str], Entry]] = defaultdict(dict)
    for file in files:
        if named := _NAME.fullmatch(printable(file.name)):
            folders[file.parts[:-1]].setdefault((named[1], named[2].lower()), file)
    found = {folder: kept for folder, own in folders.items() if (kept := _tests(folder, own))}
    if not found:
        return {}, []
    nearest = min(found, key=lambda folder: _distance(folder, near, found[folder]))
    chosen = sorted(found[nearest].items())
    tests, notes = {}, []
    for name, file in chosen[:_MOST_FILES]:
        try:
            tests[name] = read_entry(file._replace(size=min(file.size, MAX_BYTES + 1)))
        except RefusedError as refusal:
            notes.append(f"Left out: {refusal}")
    if chosen[_MOST_FILES:]:
        notes.append(f"Only the first {_MOST_FILES} files of tests were read.")
    return tests, notes[-3:]


def _tests(folder: Parts, files: dict[tuple[str, str], Entry]) -> dict[str, Entry]:
    """Outside a folder of tests, a .dat file with no .next is only a world."""
    halves: defaultdict[str, dict[str, Entry]] = defaultdict(dict)
    for (stem, ending), file in sorted(files.items()):
        halves[stem][ending] = file
    for stem in [stem for stem, own in halves.items() if own.keys() == {NEXT}]:
        # A platform may have numbered one of the two as a second upload.
        mates = [s for s, own in halves.items() if NEXT not in own and _plain(s) == _plain(stem)]
        if len(mates) == 1 and folder[-1:] != (FOLDER,):
            halves[stem] |= halves.pop(mates[0])
    return {
        stem + ending: file
        for stem, own in halves.items()
        for ending, file in own.items()
        if NEXT in own or folder[-1:] == (FOLDER,)
    }


def _plain(stem: str) -> str:
    return re.sub(rf"{COPY}\Z", "", stem).casefold()


def _distance(folder: Parts, near: Parts, tests: dict[str, Entry]) -> tuple[object, ...]:
    is_only_worlds = not any(name.endswith(NEXT) for name in tests)
    shared = sum(folder[:depth] == near[:depth] for depth in range(1, len(near) + 1))
    return is_only_worlds, -shared, folder[-1:] != (FOLDER,), len(folder), folder
