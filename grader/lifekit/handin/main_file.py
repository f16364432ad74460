"""Which of a student's files is the program."""

import re

from lifekit.handin.contents import SourceFile
from lifekit.handin.file_names import intended_name, is_c_file, source_name
from lifekit.handin.outline import external_functions
from lifekit.model.submission import MAIN_FILE, source_text

_SIDELINE = re.compile(r"(?<![a-z])(?:test|old|backup|bak|copy)", re.IGNORECASE)


def is_named_main(source: SourceFile) -> bool:
    return intended_name(source.name) == MAIN_FILE


def is_sideline(source: SourceFile) -> bool:
    """Named like a test driver or a backup."""
    return bool(_SIDELINE.search(source.name))


def same_code(one: bytes, other: bytes) -> bool:
    return one == other or source_text(one).rstrip() == source_text(other).rstrip()


def candidates(sources: list[SourceFile]) -> list[SourceFile]:
    """The files that could be the program, the likeliest first."""
    found = [s for s in sources if is_c_file(s.name) and source_text(s.content).strip()]
    if len(found) > 1:
        found = [source for source in found if is_named_main(source)] or _programs(found)
    return sorted(found, key=_unlikeliness)


def _programs(sources: list[SourceFile]) -> list[SourceFile]:
    programs = [s for s in sources if "main" in external_functions(s.content)] or sources
    return [program for program in programs if not is_sideline(program)] or programs


def _unlikeliness(source: SourceFile) -> tuple[bool, int, bool, list[int], bool]:
    """The exact name comes first, then the file nearest the top, then the latest copy."""
    copy_numbers = [-int(number) for number in re.findall(r"\d+", source.name)]
    return (
        source.name != MAIN_FILE,
        len(source.parts),
        "life" not in source.name.lower(),
        [*copy_numbers, 1],
        source_name(source.name) != source.name,
    )
