"""The finding for a fault that a memory tool saw."""

from lifekit.grading.explain.catalog import named
from lifekit.grading.explain.pinpointing import show_place, show_repair
from lifekit.grading.explain.pointing import point_at, point_at_function
from lifekit.grading.observe.evidence import MemoryFault, StackFrame
from lifekit.grading.repair.diagnosis import Diagnosis
from lifekit.grading.repair.places import Structure
from lifekit.grading.repair.releases import place_of_release
from lifekit.model.result import Finding


def explain_memory_fault(diagnosis: Diagnosis, check: str, fault: MemoryFault) -> Finding:
    program = diagnosis.written.program
    origin = f", made in {fault.origin}" if fault.origin not in ("", fault.function) else ""
    finding = named(fault.kind, check, f"{fault.function or 'Your program'} {fault.what}{origin}.")
    finding.function = fault.function
    place = StackFrame(fault.file, fault.line, fault.function)
    # Had the function strayed on its own, that would have been seen first, with no caller.
    if fault.callers and fault.function in {function.name for function in program.hooked}:
        place = fault.callers[0]
        finding.message += f" {place.function} gave it what leads there."
    if fault.kind == "uninitialized" and not fault.is_declared_there:
        # The line that uses the value is seldom the faulty one.
        point_at_function(finding, program.files, fault.origin or fault.function or "")
    elif place.file and place.line:
        point_at(finding, program.files, place.file, place.line)
    if release := place_of_release(Structure(program), fault):
        where_it_was_got = finding.excerpt
        show_place(finding, release, program.files)
        if finding.excerpt != where_it_was_got:
            finding.excerpt += f"\n{where_it_was_got}"
    if repair := diagnosis.memory_repairs.get(fault):
        show_repair(finding, repair, program.files)
        if fault.kind == "uninitialized" and (name := repair.steps[0].edit.subject):
            finding.message = f"{finding.function} uses {name} before it has a value."
    return finding
