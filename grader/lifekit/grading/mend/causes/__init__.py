"""A failed build's first error, in plain words where its cause is certain."""

import re
from dataclasses import replace

from lifekit.csource.diagnostics import read_diagnostics
from lifekit.grading.mend.causes.declarations import SIGNATURES, UNDEFINED, captured, misused_name
from lifekit.grading.mend.causes.foreign import (
    pasted_character,
    unreadable_include,
    wrong_format,
    wrong_language,
)
from lifekit.grading.mend.causes.source import EXCERPT_WIDTH, SourceCode, Spot, error_offset
from lifekit.grading.mend.causes.wording import WORDS, Cause
from lifekit.model.result import Finding
from lifekit.model.submission import MAIN_FILE, source_text
from lifekit.model.visible import printable

_LINKED_TWICE = r"multiple definition of [`'](\w+)'|duplicate symbol:? (?:'_)?(\w+)"
_NOTE = re.compile(r"^(?:\./)?([^:\n]+):(\d+):(\d+): note: ", re.MULTILINE)


def explain_build_failure(files: dict[str, bytes], output: str) -> Finding:
    """`output` is what gcc or clang printed under LC_ALL=C."""
    error = next((found for found in read_diagnostics(output) if found.is_error), None)
    for path, content in files.items():
        if (cause := wrong_format(content)) and (error is None or error.file == path):
            finding = _finding(cause, "")
            finding.file, finding.line = path, 1
            return finding
    spots = spots_of(files, output)
    if error is None or error.file not in files:
        finding = _explain_unplaced(output, is_link=error is None)
        return placed(finding, spots[0].source, spots[0].offset) if spots else finding
    source = spots[0].source
    cause = (
        next(filter(None, map(pasted_character, spots)), None)
        or wrong_language(source, error)
        or unreadable_include(error)
        or misused_name(error.message)
        or Cause("compile-error")
    )
    finding = _finding(cause, f"{error.file}:{error.line}: error: {error.message}")
    finding.pinpointed = True
    return placed(finding, source, spots[0].offset if cause.offset is None else cause.offset)


def spots_of(files: dict[str, bytes], output: str) -> list[Spot]:
    """Where the first error is, and what its notes point to in that file, such as a macro."""
    sources = {path: SourceCode(path, source_text(raw).encode()) for path, raw in files.items()}
    error = next((found for found in read_diagnostics(output) if found.is_error), None)
    if error is None or error.file not in files:
        said = re.search(f"{_LINKED_TWICE}|{UNDEFINED}", output)
        name = said[said.lastindex or 0] if said else None
        return [
            Spot(source, token.start, said[0])
            for spelt in (str, str.lower)  # A missing main may be there as Main.
            for source in sources.values()
            for token in source.tokens
            if said and spelt(token.text) == name
        ][:1]
    remarks = re.split(r": (?:error|warning): ", output.partition(f"error: {error.message}")[2])[0]
    notes = [note for note in _NOTE.findall(remarks) if note[0] == error.file][:2]
    places = [error, *(replace(error, line=int(n[1]), column=int(n[2])) for n in notes)]
    offsets = dict.fromkeys(error_offset(files[error.file], place, output) for place in places)
    return [Spot(sources[error.file], offset, error.message) for offset in offsets]


def _finding(cause: Cause, words: str) -> Finding:
    title, message, hint = WORDS[cause.id]
    return Finding(
        id=cause.id,
        criterion="build",
        title=title,
        message=message.format(*cause.details),
        hint=hint.format(*cause.details),
        function=cause.details[0] if cause.id == "missing-function" else None,
        excerpt=printable(words[: 3 * EXCERPT_WIDTH], "?"),
    )


def placed(finding: Finding, source: SourceCode, offset: int) -> Finding:
    before, after = source.around(offset)
    line = printable((before + after).expandtabs(4), "?")
    finding.file, finding.line = source.path, source.line_at(offset)
    finding.excerpt = f"{line}\n{' ' * len(before.expandtabs(4))}^\n{finding.excerpt}"
    return finding


def _explain_unplaced(output: str, is_link: bool) -> Finding:
    """The linker names no line, and an error in a system header none of the student's."""
    cause, pattern = Cause("compile-error"), r"error"
    name = ""
    if is_link and (name := captured(_LINKED_TWICE, output)):
        cause, pattern = Cause("defined-twice", (name,)), _LINKED_TWICE
    elif is_link and (name := captured(UNDEFINED, output)):
        cause = Cause("no-main" if name == "main" else "undefined-function", (name,))
        pattern = UNDEFINED
        if name in SIGNATURES:
            cause = Cause("missing-function", (name, "is never defined", SIGNATURES[name]))
    lines = output.strip().split("\n")
    words = next((line for line in lines if re.search(pattern, line)), lines[-1])
    # The rest of the linker's line names temporary files, which differ from run to run.
    finding = _finding(cause, found[0] if name and (found := re.search(pattern, words)) else words)
    finding.file = MAIN_FILE
    return finding
