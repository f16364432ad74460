"""A short feedback comment for a platform's comment box, which takes HTML."""

import html
import re

from lifekit.model.result import ZERO, points
from lifekit.model.standing import Standing
from lifekit.model.visible import printable

_START = "Automatic feedback:"
_END = "End of automatic feedback."
_EARLIER = re.compile(f"{re.escape(_START)}.*?{re.escape(_END)}", re.DOTALL)
_MOST_FINDINGS = 8
_LONGEST_LINE = 2100  # A TA's longest comment fits whole.


def comment_on(standing: Standing) -> str:
    """All ASCII, so that it is right in whatever encoding the worksheet was saved."""
    result = standing.result
    provisional = " (provisional)" if standing.unchecked_points else ""
    lines = [f"{_START} {points(standing.score or ZERO)} / {points(result.max_score)}{provisional}"]
    lines += standing.staff_lines
    for criterion in result.criteria:
        earned = standing.points(criterion)
        out_of = f" / {points(criterion.max_score)}" if criterion.max_score else ""
        if earned or out_of:
            lines.append(f"{criterion.title or criterion.id}: {points(earned)}{out_of}")
    if result.fix:
        lines.append(f"A corrected copy was graded, at a cost of {points(result.fix.penalty)}.")
    if standing.late_line:
        lines.append(standing.late_line)
    for finding in result.findings[:_MOST_FINDINGS]:
        place = f" ({finding.place})" if finding.place else ""
        lines.append(" ".join(finding.message.split()) + place)
    if len(result.findings) > _MOST_FINDINGS:
        lines.append(f"Your report has {len(result.findings) - _MOST_FINDINGS} more.")
    text = "<br>".join(html.escape(printable(line[:_LONGEST_LINE])) for line in [*lines, _END])
    return text.encode("ascii", "xmlcharrefreplace").decode()


def merged(existing: str, comment: str) -> str:
    """Replaces the comment of an earlier export, and keeps what a person wrote."""
    updated, replaced = _EARLIER.subn(lambda _: comment, existing, count=1)
    if replaced:
        return updated
    return f"{existing}<br>{comment}" if existing else comment
