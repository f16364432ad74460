"""A class's code as MOSS and JPlag take it: a folder for each program, and one of given code."""

from pathlib import Path

from lifekit.classroom.similarity.works import distinct_results
from lifekit.model.errors import LifekitError
from lifekit.model.submission import MAIN_FILE
from lifekit.system.shared_file import write_report

GIVEN = "_given"


def write_sources(folder: Path, target: Path, skeleton: str) -> int:
    """Returns how many programs there are. A team's is there once."""
    if target.is_dir() and any(target.iterdir()) and not (target / GIVEN).is_dir():
        raise LifekitError(f"{target} holds other files. Give --sources a new folder.")
    write_report(target / GIVEN / MAIN_FILE, skeleton.encode())
    count = 0
    for result in distinct_results(folder):
        sources = result.sources_handed_in()
        if any(sources.values()) and result.status != "not_attempted":
            count += 1
            for file, text in sources.items():
                # MOSS takes a folder for a program, so the files of one lie side by side.
                write_report(target / result.id / file.replace("/", "__"), text.encode())
    return count
