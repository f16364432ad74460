"""Two things that are plain from the code alone, and that no run would point to."""

from collections.abc import Iterator

from lifekit.csource import syntax
from lifekit.grading.build.built import Built
from lifekit.grading.build.hooks import definitions
from lifekit.model.assignment import STEP
from lifekit.model.result import Finding

_STUB = syntax.tokens("memcpy(next, current, sizeof(char[ROWS + 2][COLS + 2]));")
_READING_ONE = ("fgetc", "getc", "getchar")


def hint_at_the_stub(program: Built, findings: list[Finding]) -> None:
    """As the first statement, the skeleton's copy does no harm."""
    found = (node for code in program.files.values() for _, node in definitions(code, [STEP]))
    later = (part for node in found for part in syntax.parts_of(syntax.body(node))[1:])
    finding = next((finding for finding in findings if finding.check == STEP.check), None)
    if finding and any(syntax.tokens(n) == _STUB for part in later for n in syntax.walk(part)):
        finding.hint = "The memcpy that came with the stub overwrites your work. Delete that line."


def chars_that_hold_eof(program: Built) -> Iterator[str]:
    for file, source in program.files.items():
        for function in syntax.functions(syntax.parse(source)):
            nodes = list(syntax.walk(function)) if "EOF" in syntax.text(function) else []
            code = " ".join(syntax.tokens(function)) if nodes else ""
            for node in nodes:
                is_char = node.type == "declaration" and syntax.tokens(node)[0] == "char"
                for part in node.children_by_field_name("declarator") if is_char else ():
                    name = syntax.tokens(part)[0]
                    if any(f" {name} = {reader} (" in code for reader in _READING_ONE):
                        yield (
                            f"Make {name} an int ({file}:{syntax.first_line(node)}). That costs "
                            "nothing here, but on some machines a char never equals EOF."
                        )
