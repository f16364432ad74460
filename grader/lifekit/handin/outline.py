"""What a C file defines and includes, which is all that intake needs to know of it."""

from functools import lru_cache

from lifekit.csource import syntax
from lifekit.handin.limits import SOURCE_FILES


@lru_cache(maxsize=SOURCE_FILES)
def external_functions(content: bytes) -> set[str]:
    """Those that would clash with another file's."""
    return {
        syntax.declared_name(function)
        for function in syntax.functions(syntax.parse(content))
        if not any(child.text in (b"static", b"inline") for child in function.children)
    } - {""}


def included_paths(content: bytes) -> list[str]:
    """The paths of its #include "..." lines."""
    tokens = syntax.tokens(content.decode(errors="replace"))
    named = (path for at, path in enumerate(tokens) if tokens[at - 2 : at] == ("#", "include"))
    return [path.strip('"') for path in named if path.startswith('"')]
