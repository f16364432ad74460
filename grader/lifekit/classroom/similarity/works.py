"""The programs to compare: those of a graded folder, or of a download that was never graded."""

from collections.abc import Iterator
from pathlib import Path

from lifekit.classroom.course_files import kit_of
from lifekit.classroom.folder import standings
from lifekit.classroom.runs import load_intake
from lifekit.classroom.similarity.ranking import Work
from lifekit.classroom.similarity.traits import GivenCode, traits_of
from lifekit.intake.download import read_class
from lifekit.kit.loading import default_root
from lifekit.kit.tomlfile import read_text
from lifekit.model.errors import LifekitError
from lifekit.model.result import Result


def skeleton_of(folder: Path, kit_root: Path | None) -> str:
    """That of the kit that the folder was graded with, unless another is named."""
    root = kit_root or kit_of(folder, load_intake(folder))
    if not (root / "skeleton" / "life.c").is_file():
        raise LifekitError(f"{root} has no skeleton/life.c. Say where the kit is with --kit.")
    return read_text(root / "skeleton" / "life.c")


def read_works(folder: Path, others: list[Path], skeleton: str) -> list[Work]:
    given = GivenCode([skeleton, read_text(default_root() / "skeleton" / "life.c")])
    works = _graded(folder, given, "")
    for other in {path.resolve(): path for path in others}.values():
        if other.resolve() == folder.resolve():
            raise LifekitError(f"--also takes another class than {folder} itself.")
        if (other / "grades.csv").is_file() and (other / "results").is_dir():
            works += _graded(other, given, f"{other}/")
        else:
            for found in read_class(other).submissions:
                sources = found.sources()
                traits = traits_of(sources, [], given)
                works.append(Work(f"{other}/{found.id}", found.name, sources, traits, False))
    return [work for work in works if work.traits]


def distinct_results(folder: Path) -> Iterator[Result]:
    """A team's or a group's program comes once, under its first member's id."""
    seen: set[tuple[str, str]] = set()
    for standing in standings(folder):
        seat = standing.seat
        bonds = {("work", seat.work or standing.result.id), ("group", seat.group)} - {("group", "")}
        if not bonds & seen:
            yield standing.result
        seen |= bonds


def _graded(folder: Path, given: GivenCode, prefix: str) -> list[Work]:
    works = []
    for result in distinct_results(folder):
        sources = result.sources_handed_in()
        traits = traits_of(sources, result.findings, given)
        works.append(Work(prefix + result.id, result.name, sources, traits, not prefix))
    return works
