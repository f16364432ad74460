"""grades.csv: a row for each student, with the TAs' adjustments applied."""

import csv
import io

from lifekit.model.result import points
from lifekit.model.standing import Standing
from lifekit.model.visible import printable

_FIRST = ("id", "name", "status")
_LAST = ("score", "late", "unchecked_points", "needs_review", "days_late", "late_penalty", "extra")


class GradesTable:
    def __init__(self) -> None:
        self._criteria: dict[str, None] = {}
        self._rows: list[tuple[list[str], dict[str, str], list[str]]] = []

    def add(self, standing: Standing) -> Standing:
        """Hands it on, so that one reading of the results serves the pages too."""
        result = standing.result
        earned = {c.id: points(standing.points(c)) for c in result.criteria}
        self._criteria.update(dict.fromkeys(earned))
        first = [_as_text(result.id), _as_text(result.name), result.status]
        self._rows.append((first, earned, _last_cells(standing)))
        return standing

    def content(self) -> bytes:
        text = io.StringIO()
        writer = csv.writer(text)
        writer.writerow([*_FIRST, *map(_as_text, self._criteria), *_LAST])
        for first, earned, last in self._rows:
            writer.writerow([*first, *(earned.get(name, "") for name in self._criteria), *last])
        return text.getvalue().encode()


def _last_cells(standing: Standing) -> list[str]:
    return [
        "" if standing.score is None else points(standing.score),
        {True: "yes", False: "no", None: "unknown"}[standing.is_late],
        points(standing.unchecked_points),
        _as_text(" ".join(standing.needs_review)),
        "" if standing.days_late is None else str(standing.days_late),
        points(standing.late_penalty) if standing.days_late is not None else "",
        points(standing.extra_points),
    ]


def _as_text(cell: str) -> str:
    """A leading apostrophe keeps a spreadsheet from running the cell as a formula."""
    cell = printable(cell)
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
