"""The compiler's warnings that could explain a failure, in plain words."""

from collections.abc import Collection, Mapping

from lifekit.csource.diagnostics import Diagnostic
from lifekit.model.result import CompilerWarning

# Some words of gcc's or clang's message or flag, and what they mean. The first that fits is used.
_MEANINGS = (
    (("assignment used as truth", "assignment as a condition"), "an = is used as a test"),
    (("no effect", "result unused", "computed is not used"), "a value is worked out and dropped"),
    (("pointer and integer", "string literal"), "a string or an address is compared with =="),
    (("-Wreturn-type",), "the function can end without returning a value"),
    (("uninitialized",), "a variable is used before it has a value"),
    (("-Wformat",), "the format does not fit the value or address that it is given"),
    (("-Wsizeof",), "sizeof measures a pointer here, and not the array"),
    (("-Wempty-body",), "a ; ends the statement, so what follows does not belong to it"),
    (("-Wmisleading-indentation",), "a line is indented as if it belonged here, and does not"),
    (("dangling",), "an else belongs to the nearest if, whatever its indentation"),
    (("fallthrough",), "one case runs on into the next"),
    (("X<=Y<=Z",), "two comparisons are chained, which C does not read as mathematics does"),
    (("parentheses",), "C may group these operators in another way than you think"),
    (("always", "-Wtautological", "-Wconstant-logical"), "this test always has the same result"),
    (("-Wsequence-point", "-Wunsequenced"), "a variable is changed twice in one expression"),
    (("-Wint-conversion",), "an address is used as a number, or a number as an address"),
    (("-Wincompatible-pointer", "-Warray-parameter"), "an array of another shape is expected"),
    (("overflow", "overread", "-Warray-bounds"), "this reaches past the end of an array or type"),
    (("-Wmultichar",), "single quotes hold more than one character"),
    (("local variable", "-Wreturn-stack"), "this address is of a variable that is about to go"),
    (("-Wunused-but-set",), "a variable is given a value that is never used"),
)  # fmt: skip
_HARMLESS = ("-Wunused", "-Wsign-compare", "-Wcomment", "-Wimplicit", "-Wchar-subscripts")


def suspicious(
    warnings: list[Diagnostic], own_lines: Mapping[str, Collection[int]]
) -> list[Diagnostic]:
    return [w for w in warnings if w.line in own_lines.get(w.file, ()) and _meaning(w)]


def in_plain_words(warning: Diagnostic) -> CompilerWarning:
    return CompilerWarning(
        warning.file, warning.line, f"{_meaning(warning) or warning.message[:200]}."
    )


def _meaning(warning: Diagnostic) -> str:
    said = f"{warning.message} {warning.flag}"
    for clues, meaning in _MEANINGS:
        if any(clue in said for clue in clues):
            return meaning
    return "" if warning.flag.startswith(_HARMLESS) else warning.message[:200]
