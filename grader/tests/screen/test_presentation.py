"""Reading boards by structure, on made-up output: no process is started here."""

from dataclasses import dataclass, replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lifekit.grading.judge.replays import judge_replays
from lifekit.kit.loading import load_kit
from lifekit.model.assignment import REPLAY_CHECKS
from lifekit.model.dialogue import Dialogue
from lifekit.model.run import Run

KIT = load_kit()


@dataclass(frozen=True)
class Look:
    alive: str = "X"
    dead: str = "."
    gap: str = ""
    frame: str = ""
    border: bool = False
    label: str = ""
    between: str = ""
    group: int = 0
    trimmed: bool = False
    header: str = "Generation {n}\n"
    footer: str = ""
    prompt: str = "More? "
    clear: str = ""
    newline: str = "\n"
    shows_last: bool = True
    farewell: str = "All gone.\n"
    first_number: int = 0

    def draw(self, rows, number):
        if self.border:
            rows = [f".{row}." for row in ["." * 75, *rows, "." * 75]]
        if self.group:
            rows = [
                " ".join(row[at : at + self.group] for at in range(0, len(row), self.group))
                for row in rows
            ]
        glyphs = {ord("X"): self.alive + self.gap, ord("."): self.dead + self.gap}
        lines = [
            self.label.format(n) + self.frame + row.translate(glyphs) + self.frame
            for n, row in enumerate(rows, 1)
        ]
        if self.frame:
            bar = self.frame * (2 + len(rows[0]) * (1 + len(self.gap)))
            lines = [bar, *lines, bar]
        lines = [
            line + "\n" * bool(self.group and n % self.group == 0)
            for n, line in enumerate(lines, 1)
        ]
        board = "".join(
            (line.rstrip() if self.trimmed else line) + "\n" + self.between for line in lines
        )
        facts = {
            "n": number + self.first_number,
            "next": number + 1,
            "alive": "".join(rows).count("X"),
        }
        return self.clear + self.header.format(**facts) + board + self.footer.format(
            **facts
        ), self.prompt.format(**facts)


def run_of(life, scenario, look, spoil=None):
    outputs = ["File? "] + ["No such file.\n"] * (scenario.content is None)
    for number, world in enumerate(scenario.boards):
        rows = life.to_rows(world)
        board, prompt = look.draw(spoil(scenario.name, number, rows) if spoil else rows, number)
        if number < len(scenario.boards) - 1 or scenario.ending == "quit":
            outputs.append(board + prompt)
        else:
            outputs.append(board * look.shows_last + look.farewell * (scenario.ending == "empty"))
    outputs += [""] * (scenario.ending == "quit")
    return Run(
        [text.replace("\n", look.newline).encode() for text in outputs],
        Dialogue().lines(scenario),
        "exited",
    )


def judged(look, spoil=None, exact=False):
    wanted = ("four corners", "edges", "crlf", "empty", "full", "last", "missing", "blink")
    scenarios = [scenario for scenario in KIT.scenarios if scenario.name in wanted]
    return judge_replays(
        KIT.life, scenarios, [run_of(KIT.life, s, look, spoil) for s in scenarios], exact
    )


def lost(look, spoil=None, exact=False):
    replays = judged(look, spoil, exact)
    return {check for check in REPLAY_CHECKS if not replays.passes(check)}


def flipping(scenario, generation, row, col):
    def spoil(name, number, rows):
        if (name, number) == (scenario, generation):
            rows[row] = (
                rows[row][:col] + {"X": ".", ".": "X"}[rows[row][col]] + rows[row][col + 1 :]
            )
        return rows

    return spoil


GLYPHS = [
    ("X", "."),
    ("*", " "),
    ("#", "-"),
    ("1", "0"),
    ("█", "·"),
    ("[]", "  "),
    ("🟩", "⬛"),
    ("\x1b[1;32mO\x1b[0m", "\x1b[2m.\x1b[m"),
    ("\x1b[42m \x1b[0m", " "),
    ("\x1b[31m#\x1b[0m", "\x1b[34m#\x1b[0m"),
]
HABITS = {
    "gap": ["", " "],
    "frame": ["", "|", "#", "*"],
    "border": [False, True],
    "label": ["", "{:2} ", "{}: "],
    "between": ["", "\n"],
    "trimmed": [False, True],
    "header": [
        "Generation {n}\n",
        "\n\n------GENERATION #{n}------\n\n",
        "{alive} alive at t={n:03}\n",
    ],
    "footer": ["", "\nPopulation: {alive}\n"],
    "prompt": ["More? ", "\n1) y: generation {next}\n2) q: quit\n> "],
    "clear": ["", "\x1b[2J\x1b[H", "\n" * 50, "\f"],
    "newline": ["\n", "\r\n"],
    "shows_last": [True, False],
}
EACH_HABIT = [Look(*pair) for pair in GLYPHS] + [
    replace(Look("X", dead), **{habit: choice})
    for dead in ". "
    for habit, choices in HABITS.items()
    for choice in choices[1:]
]
looks = st.builds(
    lambda glyphs, **habits: Look(*glyphs, **habits),
    st.sampled_from(GLYPHS),
    **{habit: st.sampled_from(choices) for habit, choices in HABITS.items()},
)


@pytest.mark.slow
@pytest.mark.parametrize(
    "look",
    [
        *EACH_HABIT,
        Look(header="", footer="That was {n}.\n"),
        Look(group=5),
        Look(group=10, frame="|"),
        Look("#", " ", gap="|", between="-+" * 75 + "\n"),
    ],
)
def test_each_habit_is_free_but_hides_no_wrong_cell(look):
    assert lost(look) == set()
    assert lost(look, flipping("edges", 2, 24, 74)) == {"right-steps"}
    assert lost(look, flipping("edges", 0, 0, 0)) >= {"reads-worlds"}


@pytest.mark.slow
@settings(max_examples=15)
@given(
    looks,
    st.sampled_from(["edges", "blink", "four corners"]),
    st.integers(0, 2),
    st.integers(0, 24),
    st.integers(0, 74),
)
def test_any_mix_of_habits_is_free_but_hides_no_wrong_cell(look, scenario, generation, row, col):
    assert lost(look) == set()
    assert lost(look, flipping(scenario, generation, row, col))


@pytest.mark.parametrize(
    "look",
    [Look(), Look("X", " ", trimmed=True), Look(border=True), Look("X", " ", clear="\n" * 50)],
)
@pytest.mark.parametrize(
    "moved",
    [
        lambda rows: [*rows[1:], rows[0]],
        lambda rows: [rows[-1], *rows[:-1]],
        lambda rows: ["." + row[:-1] for row in rows],
    ],
)
def test_a_shifted_board_is_wrong_even_with_no_frame_to_place_it(look, moved):
    assert "right-steps" in lost(
        look, lambda name, n, rows: moved(rows) if (name, n) == ("blink", 2) else rows
    )


@pytest.mark.parametrize(
    "look",
    [
        Look(first_number=1),
        Look(first_number=1, prompt="0 or q to quit, y for generation {next}: "),
        Look(header="Generation 0\n"),
        Look(header=" ".join(map(str, range(75))) + "\n", label="{:2} "),
        Look(header="Population {alive}\n"),
    ],
)
def test_stray_digits_are_no_generation_number(look):
    assert lost(look) == {"numbering"}


@pytest.mark.parametrize(
    "look",
    [
        Look(),
        Look(frame="#"),
        Look(shows_last=False),
        Look(border=True),
        Look(header="", footer="gen {n:03}\n"),
    ],
)
def test_a_frame_or_silence_is_no_message(look):
    assert lost(replace(look, farewell="")) == {"ends-empty"}
    assert lost(replace(look, farewell=":(\n")) == set()


def test_an_extra_live_cell_beside_the_board_is_no_frame():
    def spoil(name, number, rows):
        return [rows[0] + "X", *rows[1:]] if (name, number) == ("blink", 1) else rows

    assert lost(Look(), spoil) == {"every-generation", "right-steps"}


def test_output_that_cannot_be_read_is_neither_right_nor_wrong():
    def in_three_glyphs(name, number, rows):
        return [row.replace("XX", "oo").replace("..", ",,").replace(".X", "-+") for row in rows]

    replays = judged(Look(), in_three_glyphs)
    assert not any(replays.failures.values())
    assert not replays.passes("reads-worlds")
    assert "reads-worlds" in replays.unreadable


def test_exact_transcript_switch():
    assert lost(Look(), exact=True) == {"every-generation"}
