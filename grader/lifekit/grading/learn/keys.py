"""Learning what goes on, what quits, and the way out once the game is over."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from lifekit.grading.learn.candidates import (
    GOING_ON,
    QUITTING,
    by_habit,
    by_wording,
    keys_stated,
    plainly_offers_to_go_on,
)
from lifekit.grading.learn.trying import Tester
from lifekit.grading.observe.folding import last_question
from lifekit.model.dialogue import ENTER, Dialogue
from lifekit.model.run import Run
from lifekit.model.scenario import Scenario

WayOut = list[tuple[bytes, str]]
"""Each question, and the key that answers it."""

_MOST_STATED = 16
_MOST_QUESTIONS = 3
_LONGEST_WAY_OUT = 2


@dataclass(frozen=True)
class _Effect:
    """Of one key, typed at the first question."""

    run: Run
    rows: int
    """Of the new boards that it showed."""
    is_over: bool
    asks_something_else: bool


class KeyLearner:
    def __init__(self, tester: Tester, dialogue: Dialogue, loaded: Run, in_code: list[str]) -> None:
        self._tester, self._dialogue, self._loaded = tester, dialogue, loaded
        self._in_code = in_code
        self._start = dialogue.opening(tester.crowded.file)
        self._question = tester.question(loaded.outputs[-1])
        self._stated = keys_stated(self._question, in_code)[:_MOST_STATED]
        self._effects: dict[str, _Effect] = {}
        if len({key.lower() for key in self._stated if not key.isdigit()}) < 2:  # Try the banner.
            said = "\n".join([self._question, *map(tester.words, loaded.outputs)])
            self._stated = keys_stated(said, in_code)[:_MOST_STATED]
            self._question = self._question if keys_stated(self._question, in_code)[1:] else said

    def learn(self) -> Dialogue:
        """Where no run confirms a key, the one that its words promise."""
        promised = by_wording(self._question, self._stated)
        as_promised = replace(self._dialogue, go_on=promised[0], quit=promised[1])
        go_on = self._going_on(promised) if self._loaded.end == "waiting" else None
        if go_on is None:
            return replace(as_promised, is_guessed=True)
        if self._breaks_its_promise(go_on, *promised):
            return as_promised
        quit_key, way_out = self._quitting(go_on, promised[1])
        dialogue = replace(self._dialogue, go_on=go_on, quit=quit_key)
        return replace(dialogue, after_quit=_keys(way_out), last_questions=_asked(way_out))

    def accept(self) -> Dialogue:
        """With the keys as they were given, and only the way out learned."""
        effect = self._effects_of([self._dialogue.quit])[self._dialogue.quit]
        way_out = (
            self._way_out(self._tester.crowded, effect.run) if effect.asks_something_else else []
        )
        return replace(self._dialogue, after_quit=_keys(way_out), last_questions=_asked(way_out))

    def _going_on(self, promised: tuple[str, str]) -> str | None:
        """A key that it states is believed even if it steps twice: that is then its mistake."""
        habitual = [key for key in by_habit(self._stated, GOING_ON) if key.lower() in GOING_ON]
        stated = [key for key in (promised[0], *habitual) if key in self._stated]
        if not any(self._effects_of(self._stated)[key].rows for key in stated):
            self._effects_of([*GOING_ON, *self._in_code])

        def doubt(key: str) -> tuple[bool, bool, int, int, bool]:
            effect, place = self._effects[key], [*stated, key].index(key)
            return effect.is_over, key == promised[1], place, effect.rows, key not in self._stated

        stepping = (key for key, effect in self._effects.items() if effect.rows)
        return min(stepping, key=doubt, default=None)

    def _quitting(self, go_on: str, promised: str) -> tuple[str, WayOut]:
        """A key that it promises for quitting must work: no other is looked for."""
        tiers = [sorted(by_habit(self._stated, QUITTING), key=promised.__ne__)]
        if promised not in self._stated or promised.lower() == go_on.lower():
            tiers.append([*by_habit(self._in_code, QUITTING), *QUITTING, ENTER])
        for keys in tiers:
            effects = self._effects_of(key for key in keys if key.lower() != go_on.lower())
            for key, effect in effects.items():
                if effect.is_over and not effect.rows and effect.run.end == "exited":
                    return key, []
            asking = [key for key, e in effects.items() if e.asks_something_else and not e.rows]
            for key in asking[:_MOST_QUESTIONS]:
                if way_out := self._way_out(self._tester.crowded, effects[key].run):
                    return key, way_out
        effects = self._effects_of(key for key in (promised, *self._effects) if key != go_on)
        return next(
            (key for key in effects if effects[key].run.end == "exited"), next(iter(effects))
        ), []

    def _breaks_its_promise(self, go_on: str, promised_go_on: str, promised_quit: str) -> bool:
        """Its words leave no doubt, and yet the key to quit goes on, or y quits."""
        is_plain = plainly_offers_to_go_on(self._question) or promised_quit.lower() in ("q", "quit")
        if not is_plain or promised_quit not in self._stated:
            return False
        yes = self._effects.get("y") if promised_go_on == "y" and "y" in self._stated else None
        return go_on.lower() == promised_quit.lower() or bool(yes and yes.is_over and not yes.rows)

    def _effects_of(self, keys: Iterable[str]) -> dict[str, _Effect]:
        keys = list(dict.fromkeys(keys))
        new = [key for key in keys if key not in self._effects]
        runs = self._tester.type([[*self._start, key] for key in new])
        self._effects |= {key: self._effect(run) for key, run in zip(new, runs, strict=True)}
        return {key: self._effects[key] for key in keys}

    def _effect(self, run: Run) -> _Effect:
        tester, before, output = self._tester, b"\n".join(self._loaded.outputs), run.outputs[-1]
        if len(run.keys) <= len(self._start):
            return _Effect(run, 0, False, False)
        rows, is_over = tester.rows(output), run.end != "waiting"
        # The same board again is new only under a new number, and not as a goodbye.
        numbers = [set(re.findall(r"\d+", tester.words(text))) for text in (output, before)]
        is_new = set(rows) - set(tester.rows(before)) or (numbers[0] - numbers[1] and not is_over)
        is_other = last_question(output) not in (b"", last_question(before))
        return _Effect(run, len(rows) if is_new else 0, is_over, is_other and not is_over)

    def with_way_out_after(self, dialogue: Dialogue, ended: Run, scenario: Scenario) -> Dialogue:
        """`ended` has played a world to its end. It may then ask what it does not on quitting."""
        asked = last_question(ended.outputs[-1])
        if ended.end != "waiting" or asked in (b"", last_question(self._loaded.outputs[-1])):
            return dialogue
        way_out = self._way_out(scenario, ended)
        questions = dialogue.last_questions | _asked(way_out)
        return replace(dialogue, after_end=_keys(way_out), last_questions=questions)

    def _way_out(self, scenario: Scenario, run: Run) -> WayOut:
        """The keys after which it has ended without a new board."""
        way_out: WayOut = []
        for _ in range(_LONGEST_WAY_OUT):
            question = self._tester.question(run.outputs[-1])
            stated = keys_stated(question, self._in_code)[:_MOST_STATED]
            keys = list(dict.fromkeys([*by_habit(stated, QUITTING), ENTER, "n", "q"]))
            runs = self._tester.type([[*run.keys, key] for key in keys], scenario)
            asked = last_question(run.outputs[-1])
            shown = set(self._tester.rows(b"\n".join(run.outputs)))
            quiet = {
                key: later
                for key, later in zip(keys, runs, strict=True)
                if later.opened == run.opened and set(self._tester.rows(later.outputs[-1])) <= shown
            }
            if out := [key for key, later in quiet.items() if later.end == "exited"]:
                return [*way_out, (asked, out[0])]
            usual = (b"", asked, last_question(self._loaded.outputs[-1]))
            onward = [
                k for k, later in quiet.items() if last_question(later.outputs[-1]) not in usual
            ]
            if not onward:
                break
            way_out.append((asked, onward[0]))
            run = quiet[onward[0]]
        return []


def _asked(way_out: WayOut) -> frozenset[bytes]:
    return frozenset(question for question, _ in way_out)


def _keys(way_out: WayOut) -> tuple[str, ...]:
    return tuple(key for _, key in way_out)
