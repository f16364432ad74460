"""What to type to play a program. The defaults are the handout's keys."""

from dataclasses import dataclass

from lifekit.model.errors import LifekitError
from lifekit.model.phrases import listed
from lifekit.model.scenario import Scenario

FILE = "FILE"
STEM = "STEM"
"""These two stand for the file's name, with and without its .dat."""
ENTER = ""

_MOST_KEYS = 8
_LONGEST_KEY = 40
_KEY_WORDS = {FILE: "the file's name", STEM: "the file's name without .dat", ENTER: "Enter"}


@dataclass(frozen=True)
class Dialogue:
    """Each key is a whole line."""

    start: tuple[str, ...] = (FILE,)
    """All that is typed before generation 0 is shown."""
    go_on: str = "y"
    quit: str = "q"
    after_quit: tuple[str, ...] = ()
    after_end: tuple[str, ...] = ()
    """These two are the way out, as past "Another file?"."""
    last_questions: frozenset[bytes] = frozenset()
    """The gist of what it asks once the game is over."""
    finds_the_file_itself: bool = False
    """In a folder, or from a menu. Whatever it opens is then given the scenario's world."""
    fixed_name: str = ""
    """The file that it opens whatever is typed."""
    is_guessed: bool = False
    """No run showed a key to go on, so these are the keys that its words promise."""

    def opening(self, file: str) -> list[str]:
        stem = file.removesuffix(".dat")
        return [key.replace(FILE, file).replace(STEM, stem) for key in self.start]

    def lines(self, scenario: Scenario) -> list[str]:
        steps = [self.go_on for _ in scenario.boards[1:]]
        way_out = (self.quit, *self.after_quit) if scenario.ending == "quit" else self.after_end
        return [*self.opening(scenario.file), *steps, *way_out]

    def lines_and_spares(self, scenario: Scenario) -> list[str]:
        """The spare ones show what a program does next when it should have ended."""
        return [*self.lines(scenario), self.go_on, self.quit]

    def in_words(self) -> str:
        start = ", then ".join(map(key_name, self.start)) or "nothing"
        way_out = ", then ".join(map(key_name, (self.quit, *self.after_quit)))
        return listed(
            [f"{start} to load", f"{key_name(self.go_on)} to go on", f"{way_out} to quit"]
        )


HANDOUT_KEYS = Dialogue()


def key_name(key: str) -> str:
    return _KEY_WORDS.get(key, key.replace(FILE, "NAME.dat").replace(STEM, "NAME"))


def read_keys(text: str) -> Dialogue:
    """As a TA writes them: what loads a file, what goes on and what quits, with commas between."""
    keys = [key.strip() for key in text.split(",")]
    if not 3 <= len(keys) <= _MOST_KEYS or not all(map(_is_a_key, keys)):
        raise LifekitError(
            f"The keys must be 3 to {_MOST_KEYS} short lines with commas between: those that load "
            f"a file, the one that goes on, and the one that quits, as in 1,{FILE},Enter,q. "
            f"{FILE} is the file's name, and {STEM} that name without .dat."
        )
    *start, go_on, quit_key = (ENTER if key.lower() == "enter" else key for key in keys)
    if go_on == quit_key:
        raise LifekitError(f"{key_name(go_on)} cannot both go on and quit.")
    return Dialogue(tuple(start), go_on, quit_key)


def _is_a_key(key: str) -> bool:
    return 0 < len(key) <= _LONGEST_KEY and key.isprintable()
