"""The search for the likeliest few edits after which a program builds. It counts work, not time."""

import heapq
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from lifekit.csource import syntax
from lifekit.csource.diagnostics import Diagnostic, read_diagnostics
from lifekit.csource.edits import apply, changed_lines
from lifekit.grading.build.compiling import BuildFailure, build_program, translation_units
from lifekit.grading.mend.causes import spots_of
from lifekit.grading.mend.causes.declarations import UNDEFINED, captured
from lifekit.grading.mend.typos import GUESS, Mending
from lifekit.grading.mend.typos.braces import UNPAIRED, brace_mendings
from lifekit.grading.mend.typos.symbols import symbol_mendings
from lifekit.grading.mend.typos.words import word_mendings
from lifekit.kit.loading import Kit
from lifekit.system.process import Allowance
from lifekit.system.toolchain import toolchain
from lifekit.system.workspace import Workspace

_MOST_TYPOS = 5
_MOST_BYTES = 60_000
# For each typo: bytes parsed, launches of the compiler, and versions that the next is sought in.
_PARSED_BYTES, _LAUNCHES, _KEPT = 3_000_000, 6, 3
_PER_LAUNCH = 6
_MOST_RIVALS = 8
_MARGIN = 3
"""How much rarer than the likeliest version a rival may be."""


class MendingStep(NamedTuple):
    before: "Version"
    file: str
    mending: Mending

    @property
    def lines(self) -> list[int]:
        code = self.before.files[self.file]
        return changed_lines(code, apply(code, self.mending.changes))


@dataclass(frozen=True)
class Version:
    """The program after some mendings."""

    files: dict[str, bytes]
    output: str = ""
    """The compiler's."""
    steps: tuple[MendingStep, ...] = ()

    @property
    def rarity(self) -> float:
        return sum(step.mending.rarity for step in self.steps)

    @property
    def guesses(self) -> int:
        return sum(step.mending.rarity >= GUESS for step in self.steps)

    @property
    def is_plain(self) -> bool:
        """No mending is a guess, and the compiler has no warning about a mended line."""
        warned = {(found.file, found.line) for found in read_diagnostics(self.output)}
        mended = {(step.file, line) for step in self.steps for line in step.lines}
        return not self.guesses and not warned & mended

    @cached_property
    def errors(self) -> list[Diagnostic]:
        return [found for found in read_diagnostics(self.output) if found.is_error]

    @cached_property
    def rank(self) -> float:
        """What was meant seldom draws a warning, such as for a value that nothing uses."""
        warnings = self.output.count(": warning: ") + self.output.count("-Wunused-value")
        return self.rarity + 1.5 * (warnings + len(self.errors))


class Searched(NamedTuple):
    building: list[Version]
    """The likeliest first. Of its rivals it is only known that they compile, not that they link."""
    begun: Version | None
    """With the first typo mended, where that only leads to the next error."""


@dataclass(frozen=True)
class Mender:
    workspace: Workspace
    kit: Kit

    def search(self, files: dict[str, bytes], output: str) -> Searched:
        """`files` are valid UTF-8 with LF line ends, and `output` is from their failed build."""
        building: list[Version] = []
        kept, begun = [Version(files, output)], None
        for _ in range(_MOST_TYPOS if sum(map(len, files.values())) <= _MOST_BYTES else 0):
            advanced = sorted(self._advance(kept), key=lambda version: version.rank)
            kept = [version for version in advanced if version.errors]
            passing = _rivals([version for version in advanced if not version.errors])
            for number, version in enumerate(passing):
                if (failure := self.build(version)) is None:
                    building += passing[number:]
                    break
                earlier = version.steps[-1].before.output
                if captured(UNDEFINED, failure) != captured(UNDEFINED, earlier):
                    kept.insert(0, replace(version, output=failure))
            begun = begun or next(iter(kept), None)
            to_beat = min((version.rarity for version in building), default=float("inf"))
            kept = [version for version in kept if version.rarity + 1 < to_beat][:_KEPT]
        return Searched(_rivals(building), begun)

    def _advance(self, versions: list[Version]) -> list[Version]:
        """Those with one more mending that get past the first error."""
        advanced: list[Version] = []
        candidates, limit = _candidates(versions), float("inf")
        for _ in range(_LAUNCHES):
            batch = [pair for pair in islice(candidates, _PER_LAUNCH) if pair[0] <= limit]
            outputs = self._check([version for _, version in batch]) if batch else []
            if not outputs:
                break
            for (order, version), output in zip(batch, outputs, strict=True):
                if _is_past_the_error(checked := replace(version, output=output)):
                    advanced.append(checked)
                    is_good = checked.is_plain and not checked.errors
                    limit = min(limit, order + _MARGIN + (0 if is_good else 2))
        return advanced

    def _check(self, versions: list[Version]) -> list[str]:
        """What the compiler says of each, from one launch. Nothing if it passes a limit."""
        tools, limits, units = toolchain(), self.kit.settings.limits, []
        for number, version in enumerate(versions):
            for name, code in version.files.items():
                self.workspace.write(f"version-{number}/{name}", code)
            units += [f"version-{number}/{unit}" for unit in translation_units(version.files)]
        brief = "-ferror-limit=4" if tools.is_clang else "-fmax-errors=4"
        argv = [tools.compiler, *tools.flags, "-fsyntax-only", "-Wall", brief, *units]
        memory_mb = min(2 * limits.memory_mb, limits.for_tools_mb)
        ran = self.workspace.run(argv, Allowance(limits.compile_cpu_seconds, memory_mb))
        outputs, number = [""] * len(versions), 0
        for line in ran.output.decode(errors="replace").split("\n"):
            if named := re.match(r"(?:In file included from )?version-(\d)/", line):
                number = min(int(named[1]), len(versions) - 1)
            outputs[number] += line.replace(f"version-{number}/", "") + "\n"
        return outputs if ran.verdict == "exited" else []

    def build(self, version: Version) -> str | None:
        """What the real build says, if it fails: only that one links."""
        built = build_program(self.workspace, self.kit, version.files)
        return built.output if isinstance(built, BuildFailure) else None


def _rivals(versions: list[Version]) -> list[Version]:
    ranked = sorted(versions, key=lambda version: version.rank)[:_MOST_RIVALS]
    return [version for version in ranked if version.rank <= ranked[0].rank + _MARGIN]


def _candidates(versions: list[Version]) -> Iterator[tuple[float, Version]]:
    """In the order worth compiling: by rarity, and later if the parser finds no fewer faults."""
    steps = [step for version in versions for step in _steps(version)]
    faults = {code: _faults(code) for version in versions for code in version.files.values()}
    queue = [(s.before.rank + s.mending.rarity, n, False) for n, s in enumerate(steps)]
    heapq.heapify(queue)
    seen, parsed = set(), 0
    while queue:
        order, number, is_parsed = heapq.heappop(queue)
        before, file, mending = step = steps[number]
        if is_parsed or parsed < _PARSED_BYTES:
            code = apply(before.files[file], mending.changes)
        else:
            continue
        if is_parsed:
            yield order, Version({**before.files, file: code}, "", (*before.steps, step))
        elif (dense := b" ".join(re.findall(rb"\w+|[^\s=<>&|+-]|[=<>&|+-]+", code))) not in seen:
            seen.add(dense)
            parsed += len(code)
            now, was = _faults(code), faults[before.files[file]]
            delay = 0 if not now else 1 if now < was else 4 if now == was else 6
            heapq.heappush(queue, (order + delay, number, True))


def _steps(version: Version) -> Iterator[MendingStep]:
    for number, spot in enumerate(spots_of(version.files, version.output)):
        families = (symbol_mendings, word_mendings, *([] if number else [brace_mendings]))
        for family in families:
            for mending in family(spot):
                if not version.guesses or mending.rarity < GUESS:  # One guess is the most.
                    yield MendingStep(version, spot.source.path, mending)


def _faults(code: bytes) -> int:
    count, pending = 0, [syntax.parse(code)]
    while pending:
        node = pending.pop()
        count += node.is_error or node.is_missing
        pending += [child for child in node.children if child.has_error]
    return count


def _is_past_the_error(version: Version) -> bool:
    before, _, mending = version.steps[-1]
    now, was = version.errors, before.errors
    if not now or not was:
        return not now
    if (now[0].file, now[0].line) != (was[0].file, was[0].line):
        return now[0].file != was[0].file or now[0].line > was[0].line
    grown = sum(max(0, len(text) - (end - start)) for start, end, text in mending.changes)
    is_later = now[0].column > was[0].column + grown and len(now) <= len(was)
    return is_later or len(now) < len(was) or mending.why == UNPAIRED
