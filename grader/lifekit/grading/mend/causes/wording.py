"""What a beginner is told about each cause of a failed build."""

from dataclasses import dataclass

_SAVE_AS_TEXT = "Open it in a code editor, and save it as plain text in UTF-8."
# By id: the title, the message and the hint.
WORDS = {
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


@dataclass(frozen=True)
class Cause:
    id: str
    details: tuple[str, ...] = ()
    offset: int | None = None
    """Where to point, if not where the compiler does."""
