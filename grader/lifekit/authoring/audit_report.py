"""What lifekit audit prints."""

from lifekit.authoring.audit import HARMLESS_FILE, Audit
from lifekit.model.result import ZERO, points
from lifekit.output.terminal.text import Line, wrapped


def audit_lines(audit: Audit, verbose: bool) -> list[Line]:
    fates = audit.fates
    harmless = [mutant for mutant in fates["survived"] if mutant not in audit.unexplained]
    lines = []
    for mutant in harmless if verbose else ():
        lines += [Line(f"harmless  life.c:{mutant.line}  {mutant.name}")]
        lines += wrapped(audit.reasons[mutant.name], indent=10)
    lines += [Line(f"flagged   life.c:{m.line}  {m.name}", "yellow") for m in fates["flagged"]]
    lines += [Line(f"SURVIVED  life.c:{m.line}  {m.name}", "red") for m in audit.unexplained]
    never, partly = audit.reference.lines_never_run, audit.reference.lines_partly_run
    summary = [
        f"{sum(map(len, fates.values()))} mutants: {len(fates['caught'])} caught, "
        f"{len(fates['flagged'])} flagged for a TA, {len(fates['not compiled'])} did not compile, "
        f"{len(harmless)} harmless, {len(audit.unexplained)} survived.",
        f"Coverage of the reference: {_listed(never, 'never ran') or 'every line ran'}; "
        f"{_listed(partly, 'had a branch never taken') or 'every branch was taken'}.",
        f"The hunt: small tests catch {audit.hunt.caught} of its {len(audit.hunt.caught_by)} bugs. "
        f"It takes {len(audit.hunt.right)}.",
        f"lifekit's public solution scores {points(audit.public.score or ZERO)} of "
        f"{points(audit.public.max_score)} on this kit.",
    ]
    lines += [Line(f"UNCAUGHT  by any small test: {bug.id}", "red") for bug in audit.hunt.at_large]
    if audit.unexplained:
        summary.append(
            "A student with a surviving mistake would get full marks. Add a world that shows it, "
            f"or, if it breaks nothing that the handout demands, say why in {HARMLESS_FILE}."
        )
    return lines + [line for text in summary for line in wrapped(text, indent=0)]


def _listed(numbers: list[int], what: str) -> str:
    return f"lines {', '.join(map(str, numbers))} {what}" if numbers else ""
