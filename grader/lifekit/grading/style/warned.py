"""The compiler's warnings that are about tidiness and not about behaviour."""

from lifekit.csource.diagnostics import Diagnostic
from lifekit.grading.style.code import Code
from lifekit.grading.style.remarks import Breach, remark
from lifekit.kit.style_rules import Warnings
from lifekit.model.assignment import FUNCTIONS
from lifekit.model.result import Finding

_DECLARE = "Include the header that declares the function, or put its prototype above the call."
_REMEDIES = {
    "-Wunused-variable": "Delete the variable if you do not need it.",
    "-Wunused-function": "Delete the function if you do not need it.",
    "-Wunused-label": "Delete the label.",
    "-Wimplicit-int": "Write the type in front of the name.",
    "-Wimplicit-function-declaration": _DECLARE,
}
_ANY_REMEDY = "Run make, and change the line until the warning goes away."


def judge(code: Code, rule: Warnings) -> list[Finding]:
    findings = []
    for flag in dict.fromkeys(rule.flags):
        breaches = [
            Breach(file, warning.line, f"The compiler warns you: {warning.message.rstrip('.?')}.")
            for file in code.files
            for warning in code.warnings
            if warning.flag.rstrip("=") == flag.rstrip("=")
            and warning.file == file.path
            and warning.line in file.own_lines
            and not _is_excused(warning)
        ]
        findings += remark(
            "warnings", "Compiler warning", breaches, _REMEDIES.get(flag, _ANY_REMEDY)
        )
    return findings


def _is_excused(warning: Diagnostic) -> bool:
    """A required function has to be there, and may be static, even if nothing calls it."""
    required = (f"'{function.name}'" for function in FUNCTIONS)
    return warning.flag == "-Wunused-function" and any(name in warning.message for name in required)
