"""Judging when one replay waits and when it ends.

An ending is wrong only if it is wrong both for the boards that the program showed and for the
right ones. So a wrong step or a misread file is not charged here a second time.
"""

import re

from lifekit.grading.judge.faults import Fault, Verdict
from lifekit.model.assignment import RIGHT_STEPS, ReplayCheck
from lifekit.model.dialogue import key_name
from lifekit.model.life import Life, World, population
from lifekit.model.run import MISHAPS, Run
from lifekit.model.scenario import Ending, ending_at
from lifekit.screen.presentation import Presentation
from lifekit.screen.printout import Turn

_OF_BOARDS: tuple[ReplayCheck, ...] = ("every-generation", RIGHT_STEPS)
_MISSED: dict[Ending, tuple[ReplayCheck, str, str]] = {
    "empty": ("ends-empty", "misses-empty", "goes on although the world is empty"),
    "stable": ("ends-stable", "misses-stable", "goes on although the world no longer changes"),
    "quit": ("quits", "ignores-quit", "goes on after {quit}"),
}


def judge_missing_file(life: Life, verdict: Verdict) -> None:
    printout = verdict.printout
    reply = printout.turns[1] if len(printout.turns) > 1 else None
    asks_again = len(printout.turns) > 2
    name: str
    if printout.run.end in MISHAPS:
        name, what = printout.run.end, f"{printout.run.how} when the file does not exist"
    elif printout.boards or _prints_a_block(life, printout.run):
        name, what = "misses-missing-file", "shows a world for a file that does not exist"
    elif (
        not reply or not reply.after or (asks_again and reply.after == printout.turns[0].after[-1:])
    ):
        name, what = "misses-missing-file", "prints no message for a file that does not exist"
    else:
        verdict.shown.add("missing-file")
        return
    verdict.faults.append(Fault("missing-file", name, what))


def _prints_a_block(life: Life, run: Run) -> bool:
    """An array that was never filled looks like no board, but has a board's size."""
    lines = b"".join(run.outputs[1:2]).split(b"\n")
    return sum(len(line) >= life.cols and b"\0" in line for line in lines) >= life.rows


def judge_endings(presentation: Presentation, verdict: Verdict) -> None:
    boards = verdict.printout.boards
    if not boards and population(verdict.scenario.boards[0]):
        return
    if not boards and verdict.printout.run.end in MISHAPS:
        return
    if verdict.has_other_boards and boards and boards[-1].world is None:
        verdict.unreadable |= {"quits", "ends-empty", "ends-stable", "keeps-going", "one-step"}
        return
    _Walk(presentation, verdict).through_turns()


class _Walk:
    def __init__(self, presentation: Presentation, verdict: Verdict) -> None:
        self.life, self.verdict, self.run = presentation.life, verdict, verdict.printout.run
        self.is_open = presentation.is_open
        self.last = -1
        """The index of the latest board."""
        self.due: list[Ending | None] = [None]
        """Why the program must now end, by the right boards and then by its own."""
        self.out_of_step = False

    def through_turns(self) -> None:
        boards = self.verdict.printout.boards
        for turn, key in enumerate(self.run.keys, 1):
            here = [number for number, board in enumerate(boards) if board.turn == turn]
            is_final = turn == len(self.run.keys) and self.run.end != "waiting"
            if key == self.run.dialogue.quit and turn > 1:
                self._quit(turn)
                return
            for number in here:
                if ending := self._must_end():
                    self._fault(*_MISSED[ending])
                    return
                self.last = number
                self.due = self._endings(number)
                if number != here[0] and not (is_final and number == here[-1] and self._must_end()):
                    self._lose_step("shows another generation without waiting for a line")
            if not here:
                self.due = self._endings(self.last + 1)
            if self.verdict.printout.is_cut and self.out_of_step:
                return
            if is_final or (self._must_end() and self._only_pauses(turn)):
                self._end(turn, shows_board=bool(here))
                return
            if ending := self._must_end():
                self._fault(*_MISSED[ending], is_doubtful=not here)
                return
            if here:
                self.verdict.shown |= {"keeps-going", "one-step"}
                if self.last > 0:
                    self.verdict.asked_ahead |= set(filter(None, self._endings(self.last + 1)))
            elif self.is_open and turn == 1 and not population(self.verdict.truth[0]):
                self.last = 0  # Drawn in blanks, an empty generation 0 cannot be seen.
            else:
                self._lose_step("waits for another line before it shows the generation")

    def _endings(self, number: int) -> list[Ending | None]:
        """At the board with this index, which may be one past the last that was shown."""
        truth = self.verdict.truth
        views = [ending_at(truth[number - 1] if number else None, truth[number])]
        shown = [board.world for board in self.verdict.printout.boards[: self.last + 1]]
        if number > self.last and shown:
            shown.append(shown[-1] and self.life.step(shown[-1]))
        if shown and (world := _known(shown[-1])):
            views.append(ending_at(_known(shown[-2]) if len(shown) > 1 else None, world))
        elif self.verdict.has_other_boards:
            views.append(None)
        if self.is_open and not number:  # An empty generation 0 may be noticed after one step.
            views.append(None)
        return views

    def _must_end(self) -> Ending | None:
        return None if None in self.due else self.due[-1]

    def _only_pauses(self, turn: int) -> bool:
        """As in "Press Enter to close"."""
        boards = self.verdict.printout.boards
        then_exits = len(self.run.keys) == turn + 1 and self.run.end == "exited"
        shows_no_more = not boards or boards[-1].turn <= turn
        return then_exits and shows_no_more and not self.verdict.printout.turns[turn].ends_as_usual

    def _quit(self, turn: int) -> None:
        goes_on = any(board.turn >= turn for board in self.verdict.printout.boards)
        at_once = len(self.run.keys) == turn and not goes_on
        if at_once and self.run.end in MISHAPS:
            self._fault("quits", self.run.end, f"{self.run.how} after {{quit}}")
        elif self.run.end == "exited" and (at_once or self.out_of_step or self._only_pauses(turn)):
            self.verdict.shown.add("quits")
        elif turn <= self.verdict.scenario.turns:
            self._fault(*_MISSED["quit"], is_doubtful=self.out_of_step or not goes_on)

    def _end(self, turn: int, shows_board: bool) -> None:
        # A program may look ahead, and end on the last board that differs from its successor.
        due = self.due if any(self.due) or not shows_board else self._endings(self.last + 1)
        ending = min(filter(None, due), default=None)
        if self.run.end in MISHAPS:
            self._mishap(ending if due is self.due else None, shows_board)
        elif not ending:
            unforeseeable = not shows_board and any(map(self.verdict.fault_of, _OF_BOARDS))
            if not unforeseeable:
                self.verdict.faults.append(self._early())
        elif set(due) == {"empty"} and not _speaks(self.verdict.printout.turns[turn]):
            what = "ends on an empty world without saying so"
            unseen = due is not self.due or not shows_board
            self._fault("ends-empty", "no-empty-message", what, is_doubtful=unseen)
        else:
            self.verdict.shown.add(_MISSED[ending][0])
            if due is not self.due:
                self.verdict.ended_ahead[ending] = self._early()

    def _mishap(self, ending: Ending | None, shows_board: bool) -> None:
        """Charged to the work that it stopped."""
        if ending:
            self._fault(_MISSED[ending][0], self.run.end, f"{self.run.how} when it was to end")
        elif not shows_board:
            self._fault(RIGHT_STEPS, self.run.end, f"{self.run.how} on the next generation")
        elif not self.out_of_step:
            self._fault("keeps-going", self.run.end, f"{self.run.how} when it was to ask")

    def _early(self) -> Fault:
        although = (
            f"although the world changes and {key_name(self.run.dialogue.quit)} was not typed"
        )
        what = f"ends after generation {self.last}, {although}"
        return Fault("keeps-going", "ends-early", what, self.last)

    def _lose_step(self, what: str) -> None:
        if not self.out_of_step:
            self._fault("one-step", "skips-prompt", what)
        self.out_of_step = True
        self.verdict.shown.add("keeps-going")

    def _fault(self, check: ReplayCheck, name: str, what: str, is_doubtful: bool = False) -> None:
        generation = max(self.last, 0)
        what = what.replace("{quit}", key_name(self.run.dialogue.quit))
        self.verdict.faults.append(Fault(check, name, what, generation, is_doubtful=is_doubtful))


def _known(world: World | None) -> World | None:
    return world and world.replace(b"?", b".")


def _speaks(turn: Turn) -> bool:
    """Any words will do, even "Alive: 0", but not the frame or caption that every board has."""
    return turn.is_unusual or any(re.search(r"\w\W+0\b|\b0 \w", line) for line in turn.after)
