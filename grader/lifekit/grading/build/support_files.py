"""Putting our own C, and the stand-ins' tables, into a workspace."""

from collections.abc import Collection

from lifekit.grading.build.hooks import fallback
from lifekit.model.assignment import Function
from lifekit.model.life import SQUARE, Life
from lifekit.system import native_code
from lifekit.system.workspace import Workspace


def copy_support_files(workspace: Workspace, life: Life, functions: Collection[Function]) -> None:
    """Copies, since the cache is out of a confined process's reach."""
    ours = {
        "driver.so": native_code.driver(life.rows, life.cols),
        "suites.so": native_code.suites(life.rows, life.cols),
        "start.o": native_code.start(" ".join(map(fallback, functions))),
        "bare.o": native_code.bare(life.rows, life.cols),
        **{name: native_code.NATIVE / name for name in ("hooks.h", "adapter.h", "fresh.h")},
    }
    for name, path in ours.items():
        if path:
            workspace.write(name, path.read_bytes())
    workspace.write("tables", stand_in_tables(life))


def stand_in_tables(life: Life) -> bytes:
    """Whether the edges join, and then a table for each of Life's functions.

    For each of the 512 neighbourhoods they hold the count, the next state, and the cell's own.
    """
    centre = 1 << SQUARE.index((0, 0))
    patterns = [(bool(bits & centre), (bits & ~centre).bit_count()) for bits in range(512)]
    counts = bytes(count for _, count in patterns)
    fates = "".join("X" if life.lives(*pattern) else "." for pattern in patterns)
    centres = bytes(alive for alive, _ in patterns)
    return bytes([life.wraps]) + counts + fates.encode() + centres
