"""Output that looks left over from debugging. It costs nothing, and buries the boards."""

import re
from collections.abc import Iterator, Sequence

from lifekit.csource import syntax
from lifekit.csource.library import PRINTING
from lifekit.grading.build.built import Built
from lifekit.grading.judge.faults import Verdict

_MOST_LINES_OF_A_STEP = 40
_LITERAL_TEXT = re.compile(r'%[-+ #\d.l]*\w|\\.|"')


def leftover_output(program: Built, verdicts: Sequence[Verdict]) -> list[str]:
    printouts = [v.printout for v in verdicts if not v.printout.run.was_stopped]
    steps = [[*t.before, *t.after] for printout in printouts for t in printout.turns[1:]]
    busiest = max(steps, key=len, default=[])
    is_noisy = len(busiest) > _MOST_LINES_OF_A_STEP
    amount = f" A step prints {len(busiest):,} lines beside the board." if is_noisy else ""
    question = "That costs nothing. Is it left over from debugging?"
    said = "\n".join({line for step in steps for line in step})
    for function, place, words in _prints_in_required_functions(program):
        if is_noisy or (len(words) > 1 and words in said):
            return [f"{function} prints something ({place}).{amount} {question}"]
    return [f"{amount.strip()} {question}"] if is_noisy else []


def _prints_in_required_functions(program: Built) -> Iterator[tuple[str, str, str]]:
    """Each one's function, its place, and the longest fixed text that it prints."""
    required = {function.name for function in program.hooked}
    for file, source in program.files.items():
        for function in syntax.functions(syntax.parse(source)):
            name = syntax.declared_name(function)
            for call in syntax.walk(function) if name in required else ():
                callee = call.child_by_field_name("function")
                if callee and syntax.text(callee) in PRINTING:
                    texts = (n for n in syntax.walk(call) if n.type == "string_literal")
                    pieces = _LITERAL_TEXT.split("".join(map(syntax.text, texts)))
                    yield name, f"{file}:{syntax.first_line(call)}", max(pieces, key=len).strip()
