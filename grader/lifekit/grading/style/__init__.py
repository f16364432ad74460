"""Style, judged on what the student wrote. When in doubt, a rule says nothing."""

from collections.abc import Callable
from typing import Any

from lifekit.csource.diagnostics import Diagnostic
from lifekit.grading.style import (
    banned,
    bulk,
    comments,
    dead_code,
    identifiers,
    indentation,
    numbers,
    rule_numbers,
    spacing,
    variables,
    warned,
)
from lifekit.grading.style.code import Code, File
from lifekit.kit.style_rules import StyleRules
from lifekit.model.result import Finding

_JUDGES: dict[str, Callable[[Code, Any], list[Finding]]] = {
    "indentation": indentation.judge,
    "line_length": bulk.judge_line_length,
    "crowded_lines": bulk.judge_crowded_lines,
    "function_length": bulk.judge_function_length,
    "nesting": bulk.judge_nesting,
    "comments": comments.judge_comments,
    "todos": comments.judge_todos,
    "names": identifiers.judge,
    "magic_numbers": numbers.judge,
    "globals": variables.judge_globals,
    "warnings": warned.judge,
    "banned": banned.judge,
    "layout": spacing.judge,
    "unreachable": dead_code.judge_unreachable,
    "commented_code": dead_code.judge_commented_code,
    "rule_numbers": rule_numbers.judge,
}


def review(
    sources: dict[str, str],
    own_lines: dict[str, set[int]],
    warnings: list[Diagnostic],
    rules: StyleRules,
    size: tuple[int, int],
) -> list[Finding]:
    """What to mend on the student's own lines. `size` is the world's rows and columns."""
    files = [File(path, text, own_lines.get(path, set())) for path, text in sorted(sources.items())]
    code = Code(files, warnings, size)
    return [
        finding for name, rule in rules.in_force().items() for finding in _JUDGES[name](code, rule)
    ]
