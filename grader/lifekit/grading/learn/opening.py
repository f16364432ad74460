"""Learning what to type until a program shows its first board."""

import re
from dataclasses import replace

from lifekit.grading.learn.candidates import GOING_ON, by_habit, keys_stated
from lifekit.grading.learn.trying import Tester
from lifekit.grading.observe.folding import last_question
from lifekit.model.dialogue import ENTER, FILE, STEM, Dialogue
from lifekit.model.run import Run
from lifekit.screen.fitting import fit_layout
from lifekit.screen.lines import screen_lines

Start = tuple[str, ...]

_DEEPEST_MENU = 2
_MOST_MENUS = 3
_MOST_CHOICES = 14
_COMMAND = re.compile(r"\b([a-z]+) (?:[<\[]\w|[A-Z]{4}|\w+\.dat)")
_HABITS = (ENTER, "1", "y")


def learn_opening(tester: Tester, in_code: list[str]) -> tuple[Dialogue, Run] | None:
    """With a run that has typed just so much. None if nothing makes it read a file."""
    file = tester.crowded.file
    tried = _type(tester, [(), (FILE,)])
    named = tried[(FILE,)]
    if not named.opened and named.keys and _shows_generation_0(tester, named):
        return Dialogue(), named  # Only fopen is watched, and there are other ways to open a file.
    menus: list[Start] = [()]
    for _ in range(_DEEPEST_MENU):
        if any(_opens_the_name(start, run, file) for start, run in tried.items()):
            break
        chosen = [(*menu, key) for menu in menus for key in _choices(tester, tried[menu], in_code)]
        starts = [start for keys in chosen for start in (keys, (*keys, FILE))]
        if menus == [()]:
            starts += _other_ways_to_name_it(tester, tried, in_code)
        tried |= _type(tester, starts)
        menus = _with_new_questions(chosen, tried)[:_MOST_MENUS]
    opening = {start: run for start, run in tried.items() if run.opened}
    if not opening:
        return None
    paths = {run.opened[0] for start, run in opening.items() if start and FILE not in start}
    # A name that is typed comes first, and then a file that is chosen from a menu.
    by_name = [start for start, run in opening.items() if _opens_the_name(start, run, file)]
    is_chosen = len({path for path in paths if path.endswith(".dat")}) > 1
    by_choice = [start for start in opening if FILE not in start and is_chosen]
    start = [*by_name, *by_choice, *opening][0]
    if tried[start].opened[0] in (*start, ""):
        return None  # It took one of our guesses for the name.
    return _how_it_opens(start, tried[start].opened[0], file, is_chosen), tried[start]


def try_opening(tester: Tester, given: Dialogue) -> tuple[Dialogue, Run]:
    """Unless the keys name the file, whatever it then opens is the one that was meant."""
    (run,) = _type(tester, [given.start]).values()
    if run.opened and FILE in "".join(given.start):
        opening = _how_it_opens(given.start, run.opened[0], tester.crowded.file, False)
        return replace(opening, go_on=given.go_on, quit=given.quit), run
    is_plain = run.opened[:1] == (tester.crowded.file,)
    return replace(given, finds_the_file_itself=not is_plain), run


def _type(tester: Tester, starts: list[Start]) -> dict[Start, Run]:
    runs = tester.type([Dialogue(start).opening(tester.crowded.file) for start in starts])
    return dict(zip(starts, runs, strict=True))


def _choices(tester: Tester, run: Run, in_code: list[str]) -> list[str]:
    if run.end != "waiting" or run.opened:
        return []
    stated = keys_stated(tester.words(run.outputs[-1]), in_code)
    return list(dict.fromkeys([*stated, *_HABITS]))[:_MOST_CHOICES]


def _other_ways_to_name_it(
    tester: Tester, tried: dict[Start, Run], in_code: list[str]
) -> list[Start]:
    """After a command on the same line, or with a question to confirm it."""
    commands = _COMMAND.findall(tester.words(tried[()].outputs[-1]))[:_MOST_MENUS]
    confirmed = [(FILE, key) for key in _choices(tester, tried[(FILE,)], in_code)]
    return [*((f"{command} {FILE}",) for command in commands), *confirmed]


def _with_new_questions(chosen: list[Start], tried: dict[Start, Run]) -> list[Start]:
    first = {last_question(tried[start].outputs[-1]): start for start in reversed(chosen)}
    return [
        start
        for start in chosen
        if start in first.values() and len(tried[start].keys) == len(start)
    ]


def _opens_the_name(start: Start, run: Run, file: str) -> bool:
    """Even with the line's end still on it, or a second .dat."""
    paths = (path.rpartition("/")[2] for path in run.opened)
    return FILE in "".join(start) and any(path.startswith(file) for path in paths)


def _how_it_opens(start: Start, path: str, file: str, has_a_choice: bool) -> Dialogue:
    folder, _, name = path.rpartition("/")
    if FILE in "".join(start) and name.startswith(file):
        if name.startswith(f"{file}.dat"):
            start = tuple(key.replace(FILE, STEM) for key in start)
        return Dialogue(start, finds_the_file_itself=bool(folder))
    if FILE in start and (name.strip() in file or name.startswith(file[:2])):
        return Dialogue(start)  # It mangles the name, which is a mistake to be repaired.
    if has_a_choice and FILE not in start:
        return Dialogue(start, finds_the_file_itself=True)
    return Dialogue(start, fixed_name=path)


def past_a_pause(
    tester: Tester, dialogue: Dialogue, run: Run, in_code: list[str]
) -> tuple[Dialogue, Run]:
    """As in "Press Enter to begin". Not if generation 0 is simply never shown."""
    if run.end != "waiting" or tester.rows(b"".join(run.outputs)):
        return dialogue, run
    keys = [*by_habit(keys_stated(tester.words(run.outputs[-1]), in_code), GOING_ON), *_HABITS]
    starts = [(*dialogue.start, key) for key in keys[:_MOST_CHOICES]]
    for start, later in _type(tester, starts).items():
        lines = tester.rows(later.outputs[-1])
        is_another_question = last_question(later.outputs[-1]) != last_question(run.outputs[-1])
        if lines and (is_another_question or _shows_generation_0(tester, later)):
            return replace(dialogue, start=start), later
    return dialogue, run


def _shows_generation_0(tester: Tester, run: Run) -> bool:
    lines = screen_lines(run.outputs[-1])
    return bool(fit_layout(tester.program.life, lines, tester.crowded.boards[0]))
