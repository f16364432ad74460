"""The explain stage: the findings and the reason for each check."""

import dataclasses

from msgspec.structs import replace

from lifekit.csource.authorship import Authorship
from lifekit.grading.build.built import Built
from lifekit.grading.explain.advice import hint_at_the_stub
from lifekit.grading.explain.commands import offer_commands
from lifekit.grading.explain.departures import explain_departure, explain_usual
from lifekit.grading.explain.function_findings import (
    explain_answers,
    explain_function,
    explain_steps,
)
from lifekit.grading.explain.memory_findings import explain_memory_fault
from lifekit.grading.explain.pinpointing import place, show_warnings
from lifekit.grading.explain.replay_findings import explain_replays
from lifekit.grading.explain.unwritten import unwritten_step
from lifekit.grading.repair.diagnosis import Diagnosis, Repair
from lifekit.grading.score.decided import Mistake, Outcome
from lifekit.kit.loading import Kit
from lifekit.model.assignment import RIGHT_STEPS, STYLE
from lifekit.model.result import Finding


@dataclasses.dataclass(frozen=True)
class Account:
    findings: list[Finding]
    reasons: dict[str, str]


def explain(
    kit: Kit,
    diagnosis: Diagnosis,
    outcomes: dict[str, Outcome],
    remarks: list[Finding],
    authorship: Authorship,
) -> Account:
    """`remarks` are those on style."""
    stub, symptoms = unwritten_step(kit, diagnosis, outcomes)
    findings: list[Finding] = []
    reasons = {}
    for section in kit.rubric.sections:
        for check in section.checks:
            outcome = outcomes[check]
            if check == STYLE:
                own, said = remarks, _titles(remarks)
            elif stub and check in symptoms:
                own, said = [stub] if check == stub.check else [], stub.message
            else:
                own = _findings(kit, diagnosis, check, outcome)
                said = own[0].message if own else ""
            reasons[check] = said if check in symptoms else f"{said} {outcome.reason}".strip()
            for finding in own:
                if not _repeats(finding, findings):
                    findings.append(replace(finding, criterion=section.id))
    show_warnings(findings, diagnosis.written.program, authorship)
    hint_at_the_stub(diagnosis.written.program, findings)
    offer_commands(diagnosis.written.program, findings)
    return Account(findings + explain_usual(diagnosis, findings), reasons)


def _findings(kit: Kit, diagnosis: Diagnosis, check: str, outcome: Outcome) -> list[Finding]:
    findings = [f for mistake in outcome.mistakes for f in _of_mistake(diagnosis, check, mistake)]
    if outcome.departure:
        findings.append(explain_departure(kit, diagnosis.written.program, check, outcome.departure))
    return findings + [explain_memory_fault(diagnosis, check, fault) for fault in outcome.faults]


def _of_mistake(diagnosis: Diagnosis, payer: str, mistake: Mistake) -> list[Finding]:
    """With one finding for each repair, where it has several."""
    program, steps = diagnosis.written.program, diagnosis.wrong_steps
    function = program.function_of(payer)
    if function and mistake.check == payer:
        findings = explain_function(diagnosis, function)
    elif function and mistake.check == RIGHT_STEPS and steps and steps.smallest:
        findings = explain_steps(program, function, steps)
    else:
        findings = [explain_replays(diagnosis.written, mistake.seen_in, mistake.check, payer)]
    joint = findings[0]
    if len(mistake.repairs) > 1 or any(repair.alone for repair in mistake.repairs):
        repairs = tuple(sorted(mistake.repairs, key=lambda repair: not repair.is_pictured))
        mistake = dataclasses.replace(mistake, repairs=repairs)
        findings = [_of_one_repair(program, joint, repair) for repair in repairs]
        findings[0].example = joint.example
    place(findings, mistake, diagnosis)
    return findings


def _of_one_repair(program: Built, joint: Finding, repair: Repair) -> Finding:
    function, named = program.function_of(joint.check), joint
    if function and repair.alone and repair.check == RIGHT_STEPS:
        named = explain_steps(program, function, repair.alone)[0]
    elif function and repair.alone:
        named = explain_answers(program.life, function, repair.alone)[0]
    return Finding(
        id=named.id, criterion="", check=joint.check, title=named.title, message=named.message
    )


def _titles(remarks: list[Finding]) -> str:
    return "; ".join(dict.fromkeys(remark.title for remark in remarks)) + "." * bool(remarks)


def _repeats(finding: Finding, earlier: list[Finding]) -> bool:
    """One cause can fail two checks, or lose two blocks of memory, and is told once."""
    cause = (finding.id, finding.function, finding.line)
    alike = (other for other in earlier if (other.id, other.function, other.line) == cause)
    return any(finding.pinpointed or finding.id != "wrong-board" for _ in alike)
