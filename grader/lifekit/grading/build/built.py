"""What is known of a program that compiles, short of how to run it."""

from dataclasses import dataclass

from lifekit.csource.diagnostics import Diagnostic
from lifekit.model.assignment import Function
from lifekit.model.dialogue import HANDOUT_KEYS, Dialogue
from lifekit.model.life import Life


@dataclass(frozen=True, kw_only=True)
class Built:
    life: Life
    files: dict[str, bytes]
    functions: tuple[Function, ...]
    """Those that the assignment asks for, each under the student's name once that is learned."""
    defined: frozenset[Function]
    """Under the name that the handout fixes."""
    hooked: frozenset[Function]
    """Those that have the right signature too, and so can be called by themselves."""
    supplied: frozenset[Function]
    """Those that it calls and never defines. It runs only because stand-ins are linked in.
    An instructor's own function that cannot be called is among them: no replay shows its work."""
    found: frozenset[Function] = frozenset()
    """Of those that cannot be called, the ones for which it was seen to have a function."""
    idle: frozenset[Function] = frozenset()
    """Of those, the ones that return without a look at the world."""
    is_obscure: bool
    """It compiles, but we could not follow it, so a function that seems missing may not be."""
    warnings: list[Diagnostic]
    dialogue: Dialogue = HANDOUT_KEYS
    keys_tried: str = ""
    """Set if no keys were found that play it."""

    @property
    def by_replay(self) -> list[Function]:
        """Those whose work can be judged only by what the whole program does."""
        return [f for f in self.functions if f not in self.hooked | self.supplied]

    @property
    def names(self) -> list[str]:
        """Of the functions that do one job alone. A step may be taken anywhere, even in main."""
        alone = self.hooked | {function for function in self.found if not function.writes}
        return [function.name for function in self.functions if function in alone]

    def function_of(self, check: str) -> Function | None:
        return next((function for function in self.functions if function.check == check), None)
