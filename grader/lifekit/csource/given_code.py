"""Whether a program is lifekit's own given code, around the student's three functions.

The tests show that this code is clean under the memory tools, so only the rest needs a look.
"""

import hashlib
from functools import lru_cache

from tree_sitter import Node

from lifekit.csource import syntax
from lifekit.model.assignment import FUNCTIONS

# The guided skeleton. Only a digest: at the full level it is an answer.
_CLEAN = "a720fb9db90b2d08"
_REQUIRED = {function.name for function in FUNCTIONS}
_DEFINITIONS = ("function_definition", "preproc_def", "preproc_function_def")


@lru_cache(maxsize=2)
def has_untouched_given_code(source: bytes, skeleton: str) -> bool:
    """All of it is there, and no function or macro of the student's takes a name that it uses."""
    root = syntax.parse(source)
    in_skeleton = set(map(syntax.tokens, syntax.parse(skeleton).children))
    given = [
        item
        for item in root.children
        if item.type in _DEFINITIONS
        and _name(item) not in _REQUIRED
        and syntax.tokens(item) in in_skeleton
    ]
    functions = sorted(syntax.tokens(item) for item in given if item.type == "function_definition")
    code = [word for function in functions for word in function]
    names_used = sorted(set(map(_name, given)).intersection(code))
    if hashlib.sha256(" ".join(code + names_used).encode()).hexdigest()[:16] != _CLEAN:
        return False
    own = (node for item in root.children if item not in given for node in syntax.walk(item))
    own_names = {_name(node) for node in own if node.type in _DEFINITIONS}
    return not root.has_error and (own_names - _REQUIRED).isdisjoint(code)


@lru_cache(maxsize=2)
def keeps_state(source: bytes) -> bool:
    """Whether a variable outlasts a call, which none of the given code's does."""
    declarations = (n for n in syntax.walk(syntax.parse(source)) if n.type == "declaration")
    for declaration in declarations:
        tokens = syntax.tokens(declaration)
        is_local = any(n.type == "function_definition" for n in syntax.ancestors(declaration))
        is_constant = "const" in tokens and "*" not in tokens
        named = declaration.children_by_field_name("declarator")
        is_prototype = all(
            n.type == "function_declarator" and syntax.field(n, "declarator").type == "identifier"
            for n in named
        )
        if ("static" in tokens or not is_local) and not is_constant and not is_prototype:
            return True
    return False


def _name(definition: Node) -> str:
    return syntax.declared_name(definition) or syntax.text(syntax.field(definition, "name"))
