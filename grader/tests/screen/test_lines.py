"""Output that steers the terminal reads as it looks."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lifekit.screen.lines import screen_lines

BOARD = ["X.X", "...", ".XX"]
CELLS = [(row, col) for row in range(3) for col in range(3)]


def placed(cells, board=BOARD):
    return "".join(f"\x1b[{row + 2};{col + 1}H{board[row][col]}" for row, col in cells)


def lines(text, by_color=False):
    return screen_lines(text.encode(), by_color)


@given(st.permutations(CELLS))
def test_cells_may_come_in_any_order(cells):
    assert lines(f"\x1b[2J{placed(cells)}\x1b[1;1HGen 0") == ["Gen 0", *BOARD]


def test_live_cells_may_go_over_dead_ones_or_stand_alone():
    live = placed((row, col) for row, col in CELLS if BOARD[row][col] == "X")
    assert lines("Gen 0\n...\n...\n...\n" + live) == ["Gen 0", *BOARD]
    assert lines("Gen 0" + live) == ["Gen 0", "X X", "", " XX"]
    assert lines("X\x1b[CX\n\x1b[3C\n\x1b[CXX") == ["X X", "", " XX"]


@pytest.mark.parametrize("wipe", ["", "\x1b[2J", "\x1b[H\x1b[J"])
def test_a_board_that_is_drawn_over_or_wiped_is_not_lost(wipe):
    later = [".X.", "...", "XX."]
    assert lines(placed(CELLS) + wipe + placed(CELLS, later)) == ["", *BOARD, "", *later]


def test_colours_and_wide_characters_keep_their_places():
    (row,) = lines("\x1b[1;2H\x1b[31m#\x1b[1;1H\x1b[34m#\x1b[1;3H#", by_color=True)
    assert row[0] == row[2] != row[1]
    assert lines("\x1b[1;3H⬛\x1b[1;1H🟩") == ["🟩🟩⬛⬛"]


@given(st.lists(st.sampled_from([*"\x1b[;?019HAJGmX\n\r\t\b\x9b²", "\x1b[", "\x1b[999;999H"])))
def test_no_control_code_is_left_or_breaks_it(pieces):
    assert all(line.isprintable() for line in lines("".join(pieces)))
