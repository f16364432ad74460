"""Judging made-up runs. Each test changes a right program's runs, and says what is charged."""

from dataclasses import replace

import pytest

from lifekit.grading.judge.replays import judge_replays
from lifekit.kit.loading import load_kit
from lifekit.model.assignment import REPLAY_CHECKS
from lifekit.model.dialogue import Dialogue
from lifekit.model.run import Run
from lifekit.model.scenario import Scenario, plan

KIT = load_kit()
LIFE = KIT.life
GLIDER = LIFE.world_of([(10, 11), (11, 12), (12, 10), (12, 11), (12, 12)])
BLOCK = LIFE.world_of([(5, 5), (5, 6), (6, 5), (6, 6)])
LINE = LIFE.world_of([(5, 5), (6, 6), (7, 7)])
SCENARIOS = {
    "corners": KIT.scenarios[0],
    "glider": plan(LIFE, "glider", GLIDER, 3),
    "crlf": plan(LIFE, "crlf", GLIDER, 3, like=b"\r\n"),
    "dies": plan(LIFE, "dies", LINE),
    "still": plan(LIFE, "still", BLOCK),
    "missing": Scenario("missing", "no.dat", None),
}
ASK = "More? "


def board(number, world):
    return f"Generation {number}\n" + "".join(f"{row}\n" for row in LIFE.to_rows(world))


def asking(*worlds, first=0):
    return [board(number, world) + ASK for number, world in enumerate(worlds, first)]


def run(name, replies, end="exited"):
    """One reply to each line typed. Past the scenario's own keys, y is typed."""
    keys = [*Dialogue().lines(SCENARIOS[name]), "y", "y"][: len(replies)]
    how = "crashed" if end == "crash" else ""
    return Run([text.encode() for text in ["File? ", *replies]], keys, end, how)


def right_run(name, end="exited"):
    scenario = SCENARIOS[name]
    if scenario.ending == "missing":
        return run(name, ["No such file.\n"], end)
    replies = asking(*scenario.boards)
    if scenario.ending == "quit":
        return run(name, [*replies, ""], end)
    farewell = "All gone.\n" if scenario.ending == "empty" else ""
    return run(name, [*replies[:-1], replies[-1].removesuffix(ASK) + farewell], end)


def judged(**changed):
    runs = [changed.get(name) or right_run(name) for name in SCENARIOS]
    return judge_replays(LIFE, list(SCENARIOS.values()), runs)


def charged(**changed):
    replays = judged(**changed)
    faults = [fault for failures in replays.failures.values() for _, fault in failures]
    return [f"{fault.check}, {fault.id}: {fault.what}" for fault in faults]


def glider_from(world):
    return [*asking(*plan(LIFE, "", world, 3).boards), ""]


G0, G1, G2, G3 = SCENARIOS["glider"].boards
DYING = SCENARIOS["dies"].boards
SHIFTED = LIFE.world_of((row, col + 1) for row, col in LIFE.live_cells(GLIDER))


def test_a_right_program_passes_every_check():
    replays = judged()
    assert [check for check in REPLAY_CHECKS if not replays.passes(check)] == []


def test_a_run_that_never_happened_is_no_fault_and_passes_nothing():
    replays = judged(still=Run([], [], "not-run"))
    assert not any(replays.failures.values())
    assert [check for check in REPLAY_CHECKS if replays.passes(check)] == []


MISTAKES = [
    ("glider", glider_from(SHIFTED), "exited",
     "reads-worlds, misreads-file: shows a generation 0 that is not the file's world"),
    ("crlf", glider_from(SHIFTED), "exited",
     "line-endings, misreads-file: shows a generation 0 that is not the file's world"),
    ("glider", [""], "crash",
     "reads-worlds, crash: crashed before it showed the world"),
    ("glider", [*asking(G0, G1, G2, SHIFTED), ""], "exited",
     "right-steps, wrong-board: shows a wrong generation 3"),
    ("glider", [*asking(G0, G1), ""], "crash",
     "right-steps, crash: crashed on the next generation"),
    ("glider", [*asking(G0, G1, G3, LIFE.step(G3)), ""], "exited",
     "one-step, skips-prompt: moves on two generations for one line typed"),
    ("glider", [*asking(G0, G1, G2, G3, first=1), ""], "exited",
     "numbering, numbering: prints the number 1 for generation 0"),
    ("glider", [*asking(G0), board(1, G1)], "exited",
     "keeps-going, ends-early: "
     "ends after generation 1, although the world changes and q was not typed"),
    ("glider", asking(G0, G1, G2, G3, LIFE.step(G3)), "waiting",
     "quits, ignores-quit: goes on after q"),
    ("dies", asking(*DYING, LIFE.empty), "waiting",
     "ends-empty, misses-empty: goes on although the world is empty"),
    ("dies", [*asking(*DYING[:2]), board(2, LIFE.empty)], "exited",
     "ends-empty, no-empty-message: ends on an empty world without saying so"),
    ("still", asking(BLOCK, BLOCK, BLOCK), "waiting",
     "ends-stable, misses-stable: goes on although the world no longer changes"),
    ("missing", [""], "exited",
     "missing-file, misses-missing-file: prints no message for a file that does not exist"),
    ("missing", asking(BLOCK), "waiting",
     "missing-file, misses-missing-file: shows a world for a file that does not exist"),
    ("missing", [""], "crash",
     "missing-file, crash: crashed when the file does not exist"),
]  # fmt: skip


@pytest.mark.parametrize(("name", "replies", "end", "charge"), MISTAKES)
def test_one_mistake_is_charged_to_one_check(name, replies, end, charge):
    assert charged(**{name: run(name, replies, end)}) == [charge]


@pytest.mark.parametrize(
    ("name", "replies"),
    [
        pytest.param("dies", [*asking(*DYING[:2]), "All gone.\n"], id="no empty board"),
        pytest.param("still", [*asking(BLOCK), ""], id="no repeated board"),
        pytest.param(
            "still", [*asking(BLOCK), board(1, BLOCK) + "Press Enter.", ""], id="a last pause"
        ),
    ],
)
def test_an_ending_that_is_free(name, replies):
    assert charged(**{name: run(name, replies)}) == []


def test_printing_is_to_blame_if_the_right_world_is_in_memory():
    shifted = replace(run("glider", glider_from(SHIFTED)), first_world=GLIDER)
    assert charged(glider=shifted) == [
        "every-generation, wrong-board: shows a generation 0 that is not the file's world"
    ]


def test_the_same_misreading_is_not_charged_again_for_other_line_ends():
    replays = judged(**{name: run(name, glider_from(SHIFTED)) for name in ("glider", "crlf")})
    assert [check for check in REPLAY_CHECKS if not replays.passes(check)] == ["reads-worlds"]


def test_a_crash_on_every_way_out_is_charged_once():
    crashing = {name: right_run(name, "crash") for name in ("glider", "dies", "still")}
    assert charged(**crashing) == ["quits, crash: crashed after q"]
