"""The command with which a student sees a mistake for themselves."""

from lifekit.grading.build.built import Built
from lifekit.grading.explain.drawing import draw
from lifekit.grading.observe.cases import three_in_a_row
from lifekit.model.assignment import EMPTY, MEMORY_CHECKS, Function
from lifekit.model.life import Life
from lifekit.model.result import Example, Finding


def offer_commands(program: Built, findings: list[Finding]) -> None:
    for finding in findings:
        function = called_alone(program, finding)
        is_alone = not any(other.example for other in findings if other.check == finding.check)
        if function and finding.id == "uninitialized" and is_alone:
            finding.example = _example_of_unset_value(program.life, function)
        example = finding.example
        is_of_memory = finding.check in MEMORY_CHECKS or finding.id == "uninitialized"
        if example or finding.dialogue or (is_of_memory and not function):
            finding.command = f"make show CHECK={finding.check}"
        if function and function.is_per_cell and example and example.cell:
            finding.command += " AT={},{}".format(*example.cell)
        elif earlier := sum(_is_shown_first(other, finding) for other in findings):
            finding.command += f" FINDING={earlier + 1}"
        if example:
            example.command = finding.command


def _is_shown_first(other: Finding, finding: Finding) -> bool:
    are_shown = bool(other.command and finding.command)
    return are_shown and other is not finding and other.check == finding.check


def called_alone(program: Built, finding: Finding) -> Function | None:
    """A run of the whole program may never make a function's failing call."""
    function = program.function_of(finding.check)
    return function if function in program.hooked and not finding.dialogue else None


def _example_of_unset_value(life: Life, function: Function) -> Example:
    world = life.empty if function == EMPTY else three_in_a_row(life)
    facts = ["An unset variable holds garbage. The command below tries that on this world."]
    return draw(life, function.check, world, {}, None, facts)
