"""Whether a program is lifekit's own given code, around the student's three functions.

The tests show that this code is clean under the memory tools, so only the rest needs a look.
"""

import hashlib
from collections.abc import Callable
from functools import lru_cache

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.csource.authorship import Tokens
from lifekit.csource.released_skeletons import was_ever_given
from lifekit.model.assignment import FUNCTIONS

# The guided skeleton, today and in format 1. Only digests: at the full level it is an answer.
_CLEAN = ("ee4429e8b116a38b", "bb4c48ef5fe94597")
_REQUIRED = {function.name for function in FUNCTIONS}
_DEFINITIONS = ("function_definition", "preproc_def", "preproc_function_def")


@lru_cache(maxsize=2)
def has_untouched_given_code(source: bytes, skeleton: str) -> bool:
    root = syntax.parse(source)
    in_skeleton = set(map(syntax.tokens, syntax.parse(skeleton).children))
    return not root.has_error and (
        _is_whole(root, in_skeleton.__contains__) or _is_whole(root, was_ever_given)
    )


@lru_cache(maxsize=2)
def keeps_state(source: bytes) -> bool:
    """Whether a variable outlasts a call, which none of the given code's does."""
    declarations = (n for n in syntax.walk(syntax.parse(source)) if n.type == "declaration")
    for declaration in declarations:
        words = syntax.tokens(declaration)
        is_local = any(n.type == "function_definition" for n in syntax.ancestors(declaration))
        is_constant = b"const" in words and b"*" not in words
        named = declaration.children_by_field_name("declarator")
        is_prototype = all(
            n.type == "function_declarator" and syntax.field(n, "declarator").type == "identifier"
            for n in named
        )
        if (b"static" in words or not is_local) and not is_constant and not is_prototype:
            return True
    return False


def _is_whole(root: Node, is_given: Callable[[Tokens], bool]) -> bool:
    """All of it is there, and no function or macro of the student's takes a name that it uses."""
    given = [
        item
        for item in root.children
        if item.type in _DEFINITIONS
        and _name(item) not in _REQUIRED
        and is_given(syntax.tokens(item))
    ]
    functions = sorted(syntax.tokens(item) for item in given if item.type == "function_definition")
    code = [word.decode(errors="replace") for function in functions for word in function]
    names_used = sorted(set(map(_name, given)).intersection(code))
    if hashlib.sha256(" ".join(code + names_used).encode()).hexdigest()[:16] not in _CLEAN:
        return False
    own = (node for item in root.children if item not in given for node in syntax.walk(item))
    own_names = {_name(node) for node in own if node.type in _DEFINITIONS}
    return (own_names - _REQUIRED).isdisjoint(code)


def _name(definition: Node) -> str:
    return syntax.declared_name(definition) or syntax.text(syntax.field(definition, "name"))
