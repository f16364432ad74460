"""The style stage."""

from lifekit.csource.authorship import Authorship
from lifekit.csource.diagnostics import Diagnostic
from lifekit.grading.judge.style_verdict import StyleVerdict
from lifekit.grading.style import review
from lifekit.grading.style.formatter import FormatterError
from lifekit.kit.loading import Kit


def judge_style(
    kit: Kit, sources: dict[str, str], authorship: Authorship, warnings: list[Diagnostic]
) -> StyleVerdict:
    size = (kit.life.rows, kit.life.cols)
    try:
        remarks = review(sources, authorship.own_lines, warnings, kit.style, size)
    except FormatterError as error:
        return StyleVerdict([], str(error))
    for remark in remarks:
        remark.pinpointed = bool(remark.line)
    return StyleVerdict(remarks)
