"""The source as reports show it: who wrote which line, and which lines ran."""

from lifekit.csource.authorship import Authorship
from lifekit.grading.observe.evidence import FileCoverage
from lifekit.model.result import Coverage, Source


def source_records(
    sources: dict[str, str], authorship: Authorship, coverage: dict[str, FileCoverage]
) -> list[Source]:
    records = []
    for file, text in sources.items():
        record = Source(file=file, text=text, own_lines=sorted(authorship.own_lines[file]))
        if measured := coverage.get(file):
            record.lines_never_run = [line for line, ran in measured.ran.items() if not ran]
            partly = (line for line, taken in measured.branches.items() if not all(taken))
            record.lines_partly_run = [line for line in partly if measured.ran.get(line)]
        records.append(record)
    return records


def own_coverage(authorship: Authorship, coverage: dict[str, FileCoverage]) -> Coverage | None:
    lines: list[bool] = []
    branches: list[bool] = []
    for file, measured in coverage.items():
        for line in authorship.own_lines[file] & measured.ran.keys():
            lines.append(measured.ran[line])
            branches += measured.branches.get(line, [])
    return Coverage(sum(lines), len(lines), sum(branches), len(branches)) if coverage else None
