"""A failed build's first error, in plain words where its cause is certain."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from tree_sitter import Node

from lifekit import syntax
from lifekit.assignment import FUNCTIONS
from lifekit.diagnostics import Diagnostic, read_diagnostics
from lifekit.result import Finding
from lifekit.submission import MAIN_FILE, source_text

_SAVE_AS_TEXT = "Open it in a code editor, and save it as plain text in UTF-8."
# By id: the title, the message and the hint.
_WORDS = {
    "compile-error": (
        "Does not compile",
        "Your program does not compile.",
        "Mend this error first and run make again: later errors often follow from the first.",
    ),
    "utf-16": ("Saved as UTF-16", "Your file is saved as UTF-16, not as C text.", _SAVE_AS_TEXT),
    "not-plain-text": (
        "Saved as a document",
        "Your file is a formatted document or an archive, not plain text.",
        "Copy the code into a code editor, and save it from there.",
    ),
    "wrong-language": (
        "Not written in C",
        "Your file holds {0}, and this assignment is in C.",
        "Start from the given life.c, and use only C and its library, such as printf.",
    ),
    "curly-quotes": (
        "Curly quotes",
        "Your code has a curly quote, as word processors and web pages make them.",
        "Type each one again in your code editor, as a straight \" or '.",
    ),
    "pasted-character": (
        "A character that C does not know",
        "Your code has a character that is not part of C ({0}). It may be hard to see.",
        "Such characters come with pasted text. Delete the line and type it again.",
    ),
    "windows-header": (
        "A header that only Windows has",
        "You include {0}, which is not standard C and exists only on Windows.",
        "Remove it and the calls that need it. getchar and fgets from stdio.h read the keyboard.",
    ),
    "missing-include": (
        "An include cannot be read",
        "You include {0}, which the compiler cannot find or may not read.",
        "Check its spelling. Hand in a header of your own with life.c, and give it no full path.",
    ),
    "missing-semicolon": (
        "A semicolon is missing",
        "You left out the semicolon at the end of this statement or declaration.",
        "Put a ; where the caret points.",
    ),
    "missing-brace": (
        "Braces do not pair up",
        "Your file has more {0} than {1}.{2}",
        "Check that each block has both its braces. Reindenting in your editor shows where.",
    ),
    "missing-function": (
        "A required function is missing or changed",
        "Your {0} {1}.",
        "Write it as `{2}`, both in its prototype and in its definition.",
    ),
    "conflicting-types": (
        "Declared in two ways",
        "Your {0} {1}.",
        "Make the two agree. A function needs a matching prototype above its first call, "
        "and a name that no standard header has taken.",
    ),
    "missing-stdbool": (
        "bool without stdbool.h",
        "You use {0}, which C knows only once stdbool.h is included.",
        "Put #include <stdbool.h> at the top of the file.",
    ),
    "undeclared-name": (
        "An undeclared name",
        "You use {0}, which is not declared at this point.",
        "Check its spelling and capitals, and that its declaration or #include comes first. "
        "A variable exists only inside the block that declares it.",
    ),
    "no-main": (
        "No main function",
        "Your program has no function called {0}, so it has nowhere to start.",
        "Hand in the whole of life.c, and check that main is spelt in small letters.",
    ),
    "undefined-function": (
        "Used but never defined",
        "You use {0}, but neither your files nor the libraries that are linked define it.",
        "Check its spelling and capitals, and that you handed in the file that defines it.",
    ),
    "defined-twice": (
        "Defined twice",
        "You define {0} more than once.",
        "Keep one definition. Look for an old copy, also in other files that you handed in.",
    ),
}
_SIGNATURES = {function.name: function.signature for function in FUNCTIONS}
_WINDOWS_HEADERS = ("conio.h", "windows.h", "dos.h", "io.h", "direct.h", "process.h", "tchar.h")
_CPP_HEADERS = (
    "iostream", "fstream", "sstream", "iomanip", "string", "vector", "array", "algorithm",
    "cstdio", "cstdlib", "cstring", "bits/stdc++.h",
)  # fmt: skip
_FOREIGN_PHRASES = {
    "Java": ("import java .", "static void main ( String", "System . out ."),
    "C++": ("using namespace", "std ::", "std : :", "cout <<", "cin >>"),
}
_CURLY_QUOTES = "‘’“”„"
_LITERALS = ("comment", "string_literal", "char_literal")
_EXCERPT_WIDTH = 120

# These read the words of gcc, clang and their linkers.
_NO_INCLUDE = r"^(.+): (?:No such file|Permission denied)|^'(.+)' file not found|open file '(.+?)'"
_UNDECLARED = r"^'(\w+)' undeclared|(?:undeclared identifier|unknown type name) '(\w+)'"
_CONFLICT = r"^conflicting types for '(\w+)'|^static declaration of '(\w+)' follows non-static"
_REDEFINED = r"^redefinition of '(\w+)'"
_UNDEFINED = r"undefined reference to [`'](\w+)'|undefined symbol: (\w+)|\"_(\w+)\", referenced"
_LINKED_TWICE = r"multiple definition of [`'](\w+)'|duplicate symbol:? (?:'_)?(\w+)"


@dataclass(frozen=True)
class _Cause:
    id: str
    details: tuple[str, ...] = ()
    offset: int | None = None
    """Where to point, if not where the compiler does."""


@dataclass(frozen=True)
class _Source:
    """Offsets count the bytes of `code`, which is valid UTF-8 with LF line ends."""

    path: str
    code: bytes

    @cached_property
    def tokens(self) -> list[Node]:
        return list(_tokens(syntax.parse(self.code)))

    def line_at(self, offset: int) -> int:
        return self.code.count(b"\n", 0, offset) + 1

    def around(self, offset: int) -> tuple[str, str]:
        """The line, cut in two at the offset, as far as an excerpt can show it."""
        before = self.code[max(0, offset - _EXCERPT_WIDTH) : offset].rpartition(b"\n")[2]
        after = self.code[offset : offset + _EXCERPT_WIDTH].partition(b"\n")[0]
        return before.decode(errors="ignore"), after.decode(errors="ignore")

    def begins_line(self, token: Node) -> bool:
        return not self.around(token.start_byte)[0].strip()

    def indent_at(self, offset: int) -> int:
        line = self.around(self.code.rfind(b"\n", 0, offset) + 1)[1].expandtabs(4)
        return len(line) - len(line.lstrip())


def explain_build_failure(files: dict[str, bytes], output: str) -> Finding:
    """`output` is what gcc or clang printed under LC_ALL=C."""
    errors = [found for found in read_diagnostics(output) if found.is_error]
    sources = {path: _Source(path, source_text(raw).encode()) for path, raw in files.items()}
    error = next(iter(errors), None)
    for path, content in files.items():
        if (cause := _wrong_format(content)) and (error is None or error.file == path):
            finding = _finding(cause, "")
            finding.file, finding.line = path, 1
            return finding
    if error is None or error.file not in files:
        return _explain_unplaced(sources, output, is_link=error is None)

    source = sources[error.file]
    offset = _offset(files[error.file], error, output)
    cause = (
        _pasted_character(source, error, output)
        or _wrong_language(source, error)
        or _unreadable_include(error)
        or _missing_semicolon(source, error, offset)
        or _unpaired_brace(source, error, offset, output)
        or _misused_name(error.message)
        or _Cause("compile-error")
    )
    words = f"{error.file}:{error.line}: error: {error.message}"
    return _placed(_finding(cause, words), source, offset if cause.offset is None else cause.offset)


def _finding(cause: _Cause, words: str) -> Finding:
    title, message, hint = _WORDS[cause.id]
    return Finding(
        id=cause.id,
        criterion="build",
        title=title,
        message=message.format(*cause.details),
        hint=hint.format(*cause.details),
        function=cause.details[0] if cause.id == "missing-function" else None,
        excerpt=_printable(words[: 3 * _EXCERPT_WIDTH]),
    )


def _placed(finding: Finding, source: _Source, offset: int) -> Finding:
    before, after = source.around(offset)
    line = _printable((before + after).expandtabs(4))
    finding.file, finding.line = source.path, source.line_at(offset)
    finding.excerpt = f"{line}\n{' ' * len(before.expandtabs(4))}^\n{finding.excerpt}"
    return finding


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else "?" for character in text)


def _captured(pattern: str, words: str) -> str:
    found = re.search(pattern, words)
    return next(filter(None, found.groups())) if found else ""


def _tokens(root: Node) -> Iterator[Node]:
    """With each string or character literal as one, and without comments."""
    end = 0
    for node in syntax.walk(root):
        is_whole = node.type in _LITERALS or not node.child_count
        if is_whole and end <= node.start_byte < node.end_byte:
            end = node.end_byte
            if node.type != "comment":
                yield node


def _offset(content: bytes, error: Diagnostic, output: str) -> int:
    """clang's columns count bytes; gcc's count places on a screen with tab stops of 8."""
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines()[: error.line] or [b""]
    before = source_text(lines[-1][: max(error.column - 1, 0)])
    if not re.search(r"^\d+ .*errors? generated\.$", output, re.MULTILINE):
        before = source_text(lines[-1])[: error.column]
        while before and len(before.expandtabs(8)) >= error.column:
            excess = len(before.expandtabs(8)) - error.column
            before = before[: -max(1, excess // 8)]
    return sum(len(source_text(line).encode()) + 1 for line in lines[:-1]) + len(before.encode())


def _explain_unplaced(sources: dict[str, _Source], output: str, is_link: bool) -> Finding:
    """The linker names no line, and an error in a system header none of the student's."""
    cause, pattern = _Cause("compile-error"), r"error"
    name = ""
    if is_link and (name := _captured(_LINKED_TWICE, output)):
        cause, pattern = _Cause("defined-twice", (name,)), _LINKED_TWICE
    elif is_link and (name := _captured(_UNDEFINED, output)):
        cause = _Cause("no-main" if name == "main" else "undefined-function", (name,))
        pattern = _UNDEFINED
        if name in _SIGNATURES:
            cause = _Cause("missing-function", (name, "is never defined", _SIGNATURES[name]))
    lines = output.strip().split("\n")
    words = next((line for line in lines if re.search(pattern, line)), lines[-1])
    # The rest of the linker's line names temporary files, which differ from run to run.
    finding = _finding(cause, found[0] if name and (found := re.search(pattern, words)) else words)
    mentions = [
        (source, token.start_byte)
        for source in sources.values()
        for token in (source.tokens if name and cause.id != "no-main" else [])
        if syntax.text(token) == name
    ]
    if mentions:
        return _placed(finding, *mentions[0])
    finding.file = MAIN_FILE
    return finding


def _wrong_format(content: bytes) -> _Cause | None:
    start = content[:40]
    if start.startswith((b"{\\rtf", b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF")):
        return _Cause("not-plain-text")
    has_gaps = any(any(start[i::2]) and not any(start[1 - i :: 2]) for i in (0, 1))
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or (has_gaps and 0 in start):
        return _Cause("utf-16")
    return None


def _pasted_character(source: _Source, error: Diagnostic, output: str) -> _Cause | None:
    """On the line of the first error, or in a macro that clang says it came from."""
    if error.message.startswith("unterminated"):  # Then a comment's prose would be read as code.
        return None
    first_error = output.partition(f"error: {error.message}")[2].partition("error: ")[0]
    macros = re.findall(rf"{re.escape(source.path)}:(\d+):\d+: note: expanded from", first_error)
    lines = {error.line, *map(int, macros)}
    for token in source.tokens:
        if syntax.first_line(token) not in lines:
            continue
        is_macro = token.type == "preproc_arg"
        for part in _tokens(syntax.parse(syntax.text(token))) if is_macro else [token]:
            odd = [c for c in syntax.text(part) if not c.isascii() and not c.isalnum()]
            if odd and part.type not in _LITERALS:
                offset = source.code.find(odd[0].encode(), token.start_byte)
                if odd[0] in _CURLY_QUOTES:
                    return _Cause("curly-quotes", offset=offset)
                name = unicodedata.name(odd[0], "unnamed").lower()
                detail = "a byte that is not UTF-8" if odd[0] == "\ufffd" else name
                return _Cause("pasted-character", (detail,), offset)
    return None


def _wrong_language(source: _Source, error: Diagnostic) -> _Cause | None:
    if _captured(_NO_INCLUDE, error.message) in _CPP_HEADERS:
        is_alone = sum(token.type == "system_lib_string" for token in source.tokens) == 1
        # <string> among C's headers is more likely a slip for <string.h>.
        if is_alone or "string" not in error.message:
            return _Cause("wrong-language", ("C++",))
    code = " ".join(syntax.text(token) for token in source.tokens if token.type not in _LITERALS)
    for language, phrases in _FOREIGN_PHRASES.items():
        if any(f" {phrase} " in f" {code} " for phrase in phrases):
            return _Cause("wrong-language", (language,))
    return None


def _unreadable_include(error: Diagnostic) -> _Cause | None:
    if header := _captured(_NO_INCLUDE, error.message):
        is_windows = header.lower() in _WINDOWS_HEADERS
        return _Cause("windows-header" if is_windows else "missing-include", (header,))
    return None


def _missing_semicolon(source: _Source, error: Diagnostic, offset: int) -> _Cause | None:
    """Compilers also expect one where an operator is missing, and may point a line too far."""
    if "expected" not in error.message or "';'" not in error.message:
        return None
    earlier = [token for token in source.tokens if token.end_byte <= offset]
    candidates = earlier[-1:]
    if error.message.endswith("'__attribute__' before '{' token"):
        # After a prototype that lacks one, gcc reads on as far as the next function's body.
        candidates = [
            token
            for token, after in pairwise(earlier)
            if token.type == ")" and after.start_point[1] == 0 and after.type != "{"
        ][-1:]
    for end in (token.end_byte for token in candidates):
        following = next((token for token in source.tokens if token.start_byte >= end), None)
        if following and following.type != "}":
            start = following.start_byte
            runs_on = source.line_at(start) == source.line_at(end) or following.type == "{"
            if runs_on or source.indent_at(start) > source.indent_at(end):
                continue
        mended = syntax.parse(source.code[:end] + b";" + source.code[end:])
        semicolon = mended.descendant_for_byte_range(end, end + 1)
        ended = semicolon.parent if semicolon else None
        if ended and not ended.has_error and ended.type != "for_statement":
            return _Cause("missing-semicolon", offset=end)
    return None


def _unpaired_brace(source: _Source, error: Diagnostic, offset: int, output: str) -> _Cause | None:
    braces = _braces(source)
    surplus = sum(1 if brace.type == "{" else -1 for brace, _ in braces)
    # An open quote, an open comment or the two halves of an #if may hide or repeat braces.
    is_unsure = "missing terminating" in output or "unterminated" in output
    if not surplus or is_unsure or any(token.type == "#else" for token in source.tokens):
        return None
    more, fewer = ("{", "}") if surplus > 0 else ("}", "{")
    odd = _first_odd_brace(source, braces)
    is_syntax = any(words in error.message for words in ("expected", "brace", "not allowed here"))
    if (
        odd is not None
        and odd.type == more
        and (is_syntax or odd.start_byte <= offset)
        and not _first_odd_brace(source, [pair for pair in braces if pair[0] != odd])
    ):
        where = f" Going by your indentation, the {more} on this line has no {fewer}."
        return _Cause("missing-brace", (more, fewer, where), odd.start_byte)
    return _Cause("missing-brace", (more, fewer, "")) if is_syntax else None


def _braces(source: _Source) -> list[tuple[Node, int]]:
    """Each with its line's indentation, or that of the line where its condition began."""
    braces = []
    parentheses = start = 0
    for token in source.tokens:
        if parentheses == 0 and (token.type != "{" or source.begins_line(token)):
            start = token.start_byte
        parentheses = max(0, parentheses + {"(": 1, ")": -1}.get(token.type, 0))
        if token.type in ("{", "}"):
            braces.append((token, source.indent_at(start)))
    return braces


def _first_odd_brace(source: _Source, braces: list[tuple[Node, int]]) -> Node | None:
    """The first brace that indentation leaves without a partner."""
    opened: list[tuple[Node, int]] = []
    for brace, indent in braces:
        if brace.type == "{":
            opened.append((brace, indent))
        elif not opened:
            return brace
        else:
            partner, partner_indent = opened.pop()
            if indent != partner_indent and source.begins_line(brace):
                return brace if indent > partner_indent else partner
    return opened[-1][0] if opened else None


def _misused_name(message: str) -> _Cause | None:
    if name := _captured(_CONFLICT, message):
        how = "differs here from an earlier declaration or use of it"
        if message.startswith("static"):
            how = "is static here, but not where it is first declared or used"
        if name in _SIGNATURES:
            return _Cause("missing-function", (name, how, _SIGNATURES[name]))
        return _Cause("conflicting-types", (name, how))
    if name := _captured(_UNDECLARED, message):
        is_bool = name in ("bool", "true", "false")
        return _Cause("missing-stdbool" if is_bool else "undeclared-name", (name,))
    if name := _captured(_REDEFINED, message):
        return _Cause("defined-twice", (name,))
    return None
