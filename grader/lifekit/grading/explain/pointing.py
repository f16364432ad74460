"""Putting a finding on its line, and what of that a student may see before the deadline."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from lifekit.csource import syntax
from lifekit.csource.edits import NEW_LINE
from lifekit.model.result import Finding, Replay, Result

_MOST_QUOTED = 3
_WIDEST_QUOTE = 120


def point_at(
    finding: Finding, files: Mapping[str, bytes], file: str, line: int, also: Iterable[int] = ()
) -> None:
    """Only for a line that is proven to be at fault. It is quoted, with any like it."""
    finding.file, finding.line, finding.pinpointed = file, line, True
    finding.function = syntax.function_at(files[file], line) or finding.function
    lines = files[file].decode(errors="replace").split("\n")
    quoted = [line, *sorted(set(also) - {line})][:_MOST_QUOTED]
    texts = ("".join(lines[n - 1 : n]).replace(NEW_LINE, " ").strip() for n in quoted)
    finding.excerpt = "\n".join(
        f"{file}:{number}    {text[:_WIDEST_QUOTE]}"
        for number, text in zip(quoted, texts, strict=True)
    )


def point_at_function(finding: Finding, files: Mapping[str, bytes], name: str) -> None:
    for file, source in files.items():
        for node in syntax.functions(syntax.parse(source)):
            if syntax.declared_name(node) == name:
                finding.file, finding.function, finding.line = file, name, syntax.first_line(node)


def before_deadline(result: Result, show_lines: bool) -> Result:
    """The student gets a question, never the edit; the line only if the kit allows it;
    and nothing of a hidden world."""
    files = {source.file: source.text.encode() for source in result.sources}
    findings = [replace(finding, edits=[]) for finding in result.findings]
    for finding in findings:
        if not show_lines and finding.check and not finding.is_style:
            finding.pinpointed, finding.line, finding.excerpt = False, None, ""
            finding.warnings = [replace(warning, line=None) for warning in finding.warnings]
            point_at_function(finding, files, finding.function or "")
    replays = [
        Replay(scenario=r.scenario, hidden=True, status=r.status) if r.hidden else r
        for r in result.replays
    ]
    fix = result.fix and replace(result.fix, diff="")
    return replace(result, findings=findings, replays=replays, fix=fix)
