"""The settings in rubric/style.toml. authoring/templates/style.md.j2 states them to students."""

from decimal import Decimal
from typing import Annotated, Literal

import msgspec

Limit = Annotated[int, msgspec.Meta(ge=1)]
Count = Annotated[int, msgspec.Meta(ge=0)]
Construct = Literal[
    "goto", "break", "continue", "switch", "do-while", "while", "ternary", "pointers", "structs",
    "recursion",
]  # fmt: skip


STRAY = "stray_indentation"


class Rule(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """`cost` is the share of the style points that breaking it loses, however often."""

    enabled: bool = True
    cost: Decimal = Decimal("0.1")

    def __post_init__(self) -> None:
        for key, value in msgspec.structs.asdict(self).items():
            if isinstance(value, Decimal) and not (value.is_finite() and 0 <= value <= 1):
                raise ValueError(f"`{key}` must be between 0 and 1")


class Indentation(Rule, frozen=True):
    cost: Decimal = Decimal("0.4")
    stray_lines: Count = 3
    stray_cost: Decimal = Decimal("0.1")


class LineLength(Rule, frozen=True):
    limit: Limit = 120


class CrowdedLines(Rule, frozen=True):
    cost: Decimal = Decimal("0.2")
    limit: Limit = 4


class FunctionLength(Rule, frozen=True):
    cost: Decimal = Decimal("0.2")
    limit: Limit = 80


class Nesting(Rule, frozen=True):
    limit: Limit = 6


class Comments(Rule, frozen=True):
    cost: Decimal = Decimal("0.2")
    every_function: bool = False


class Todos(Rule, frozen=True):
    cost: Decimal = Decimal(0)
    markers: tuple[str, ...] = ("TODO", "FIXME")


class Names(Rule, frozen=True):
    cost: Decimal = Decimal("0.2")
    usual_letters: str = "ijkmnrcxyfp"
    other_letters: Count = 3
    placeholders: tuple[str, ...] = ("foo", "baz", "asdf", "qwerty", "blah", "stuff", "thing")


class MagicNumbers(Rule, frozen=True):
    cost: Decimal = Decimal("0.2")
    every_number: bool = False
    allowed: tuple[int, ...] = (0, 1, 2, 3, 4, 8, 9)


class Globals(Rule, frozen=True):
    cost: Decimal = Decimal("0.2")


class Warnings(Rule, frozen=True):
    # Not listed: whatever may be the symptom of a mistake that another criterion charges.
    flags: tuple[str, ...] = (
        "-Wunused-variable",
        "-Wunused-function",
        "-Wunused-label",
        "-Wimplicit-int",
        "-Wimplicit-function-declaration",
    )


class Banned(Rule, frozen=True):
    cost: Decimal = Decimal("0.3")
    constructs: tuple[Construct, ...] = ()
    functions: tuple[str, ...] = ()
    headers: tuple[str, ...] = ()


class Advice(Rule, frozen=True):
    cost: Decimal = Decimal(0)


class StyleRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    indentation: Indentation = Indentation()
    line_length: LineLength = LineLength()
    crowded_lines: CrowdedLines = CrowdedLines()
    function_length: FunctionLength = FunctionLength()
    nesting: Nesting = Nesting()
    comments: Comments = Comments()
    todos: Todos = Todos()
    names: Names = Names()
    magic_numbers: MagicNumbers = MagicNumbers()
    globals: Globals = Globals()
    warnings: Warnings = Warnings()
    banned: Banned = Banned()
    layout: Advice = Advice()
    unreachable: Advice = Advice()
    commented_code: Advice = Advice()
    rule_numbers: Advice = Advice()

    def in_force(self) -> dict[str, Rule]:
        """By the name of their table."""
        return {name: rule for name, rule in msgspec.structs.asdict(self).items() if rule.enabled}

    def costs(self) -> dict[str, Decimal]:
        """By the id of the finding."""
        costs = {finding_id(name): rule.cost for name, rule in self.in_force().items()}
        return costs | {finding_id(STRAY): self.indentation.stray_cost}


def finding_id(rule_name: str) -> str:
    return "style-" + rule_name.replace("_", "-")
