"""What the memory tools found, as distinct faults."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from lifekit.grading.observe.evidence import LEAK_KINDS, MemoryFault, MemoryReport
from lifekit.grading.observe.jobs import Job
from lifekit.model.assignment import INVALID_ACCESS, LEAKS

_KINDS = {INVALID_ACCESS: ("out-of-bounds", "uninitialized"), LEAKS: LEAK_KINDS}
_MOST_OF_A_KIND = 3


@dataclass(frozen=True)
class MemoryEvidence:
    sanitizers: MemoryReport
    valgrind: MemoryReport
    sanitizer_jobs: Sequence[Job] = ()
    valgrind_jobs: Sequence[Job] = ()
    long_name_fault: MemoryFault | None = None
    """Seen only with a file name longer than the checks type, and so not charged."""
    not_zeroed: str = ""
    """Why an unset variable may have held anything in the other runs, and not 0."""

    @property
    def faults(self) -> list[MemoryFault]:
        return [*self.sanitizers.faults, *self.valgrind.faults]

    def faults_of(self, check: str) -> list[MemoryFault]:
        return [fault for fault in _each_once(self.faults) if fault.kind in _KINDS[check]]

    def without(self, faults: list[MemoryFault]) -> "MemoryEvidence":
        sanitizers, valgrind = (
            replace(report, faults=[fault for fault in report.faults if fault not in faults])
            for report in (self.sanitizers, self.valgrind)
        )
        return replace(self, sanitizers=sanitizers, valgrind=valgrind)

    def job_of(self, fault: MemoryFault) -> Job:
        by_valgrind = fault in self.valgrind.faults
        return (self.valgrind_jobs if by_valgrind else self.sanitizer_jobs)[fault.job]


def _each_once(faults: list[MemoryFault]) -> list[MemoryFault]:
    """One for each kind and function, whichever tool saw it and however often."""
    overreaching = {fault.function for fault in faults if fault.kind == "out-of-bounds"}
    kept: dict[tuple[str, str | None], MemoryFault] = {}
    for fault in faults:
        # What lies beyond an array is often unset, and that is no second mistake.
        is_echo = fault.kind == "uninitialized" and fault.function in overreaching
        # Nor is reading back what was written there.
        is_spilt = any(other.what.startswith("writes") for other in kept.values())
        is_echo |= is_spilt and fault.what == "reads memory that is not its own"
        others = [other for other in kept.values() if other.kind == fault.kind]
        if not is_echo and len(others) < _MOST_OF_A_KIND and (fault.line or not others):
            kept.setdefault((fault.kind, fault.origin or fault.function), fault)
    return list(kept.values())
