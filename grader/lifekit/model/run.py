"""One run of a program: what it printed, what was typed, and how it ended."""

from dataclasses import dataclass
from typing import Literal

from lifekit.model.dialogue import HANDOUT_KEYS, Dialogue

End = Literal["exited", "waiting", "crash", "endless-loop", "output-flood", "not-run"]
"""`waiting`: it asked for more keys than there were. `not-run`: the batch ran out of time first."""
MISHAPS = ("crash", "endless-loop", "output-flood")


@dataclass(frozen=True)
class Run:
    outputs: list[bytes]
    """What was printed before the first key, and after each."""
    keys: list[str]
    end: End
    how: str = ""
    """For a mishap, a phrase to follow the program's name: "was stopped after ..."."""
    was_stopped: bool = False
    """By a limit, which it would only run into again."""
    slowest_step_ms: int = 0
    """Of the steps that came to an end."""
    answers: bytes = b""
    pid: int = 0
    first_world: bytes = b""
    """What the program first passed to one of the three functions."""
    reached: frozenset[int] | None = None
    """For trial 0: the trials whose edits it came past."""
    dialogue: Dialogue = HANDOUT_KEYS
    """What the keys mean."""
    opened: tuple[str, ...] = ()
    """While a program is being learned: the files that it tried to read,"""
    returned: bytes = b""
    """and what its functions returned (native/driver/watching.c)."""
    last_words: str = ""
    """Lines of FILE:LINE:TEXT, for an assertion that failed or loops that ran out of fuel."""
    was_cut_off: bool = False
    """A trial that printed too much, and so lost its output."""

    @property
    def ran_away(self) -> bool:
        """Of a trial too, which crashes where its fuel or its room to print ends."""
        return self.was_stopped or self.was_cut_off or self.last_words.endswith(":\n")

    @property
    def is_cut_short(self) -> bool:
        """For lack of time or memory, so a memory tool cannot have seen all of it."""
        return self.end == "not-run" or (self.was_stopped and self.end != "output-flood")
