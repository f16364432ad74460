"""Whether a program is lifekit's own given code, around the student's three functions.

The tests show that this code is clean under Valgrind, so only the rest needs a look.
"""

import hashlib
from functools import lru_cache

from lifekit.csource import syntax
from lifekit.csource.authorship import Tokens
from lifekit.model.assignment import FUNCTIONS

# The given functions of the guided skeleton. Only a digest: at the full level they are an answer.
_CLEAN = "33c6db12178dc62f"
_REQUIRED = {function.name for function in FUNCTIONS}
_DEFINITIONS = ("function_definition", "preproc_def", "preproc_function_def")


def has_untouched_given_code(source: bytes, skeleton: str) -> bool:
    """All of it is there, and no function or macro of the student's takes a name that it uses."""
    given, words, digest = given_definitions(skeleton)
    if digest != _CLEAN:
        return False
    root = syntax.parse(source)
    own = [item for item in root.children if syntax.tokens(item) not in given]
    defined = {
        syntax.declared_name(node) or syntax.text(syntax.field(node, "name"))
        for item in own
        for node in syntax.walk(item)
        if node.type in _DEFINITIONS
    }
    is_whole = given <= set(map(syntax.tokens, root.children))
    return is_whole and not root.has_error and words.isdisjoint(defined - _REQUIRED)


@lru_cache(maxsize=2)
def given_definitions(skeleton: str) -> tuple[set[Tokens], set[str], str]:
    """The functions and macros, the words in those functions, and their digest."""
    items = [
        item
        for item in syntax.parse(skeleton).children
        if item.type in _DEFINITIONS and syntax.declared_name(item) not in _REQUIRED
    ]
    functions = (item for item in items if item.type == "function_definition")
    words = [word for function in functions for word in syntax.tokens(function)]
    digest = hashlib.sha256(b" ".join(words)).hexdigest()[:16]
    return set(map(syntax.tokens, items)), {word.decode() for word in words}, digest
