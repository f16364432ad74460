"""Names that are undeclared, declared in two ways or defined twice, by the compiler's words."""

import re

from lifekit.grading.mend.causes.wording import Cause
from lifekit.model.assignment import FUNCTIONS

SIGNATURES = {function.name: function.signature for function in FUNCTIONS}
_UNDECLARED = r"^'(\w+)' undeclared|(?:undeclared identifier|unknown type name) '(\w+)'"
CONFLICT = r"^conflicting types for '(\w+)'|^static declaration of '(\w+)' follows non-static"
UNDEFINED = r"undefined reference to [`'](\w+)'|undefined symbol: (\w+)|\"_(\w+)\", referenced"
UNKNOWN = rf"{_UNDECLARED}|{UNDEFINED}|no member named '(\w+)'"
_REDEFINED = r"^redefinition of '(\w+)'"


def captured(pattern: str, words: str) -> str:
    found = re.search(pattern, words)
    return next(filter(None, found.groups())) if found else ""


def misused_name(message: str) -> Cause | None:
    if name := captured(CONFLICT, message):
        how = "differs here from an earlier declaration or use of it"
        if message.startswith("static"):
            how = "is static here, but not where it is first declared or used"
        if name in SIGNATURES:
            return Cause("missing-function", (name, how, SIGNATURES[name]))
        return Cause("conflicting-types", (name, how))
    if name := captured(_UNDECLARED, message):
        is_bool = name in ("bool", "true", "false")
        return Cause("missing-stdbool" if is_bool else "undeclared-name", (name,))
    if name := captured(_REDEFINED, message):
        return Cause("defined-twice", (name,))
    return None
