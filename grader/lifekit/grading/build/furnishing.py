"""Putting our own C, and the stand-ins' tables, into a workspace."""

from lifekit.model.life import SQUARE, Life
from lifekit.system import native_code
from lifekit.system.workspace import Workspace


def furnish(workspace: Workspace, life: Life) -> None:
    """Copies, since the cache is out of a confined process's reach."""
    ours = {
        "driver.so": native_code.driver(life.rows, life.cols),
        "suites.so": native_code.suites(life.rows, life.cols),
        "start.o": native_code.start(),
        "bare.o": native_code.bare(life.rows, life.cols),
        "hooks.h": native_code.NATIVE / "hooks.h",
    }
    for name, path in ours.items():
        if path:
            workspace.write(name, path.read_bytes())
    workspace.write("tables", _stand_in_tables(life))


def _stand_in_tables(life: Life) -> bytes:
    """For each of the 512 neighbourhoods: the count, the next state, and whether it is alive.

    One more byte says whether the edges join.
    """
    centre = 1 << SQUARE.index((0, 0))
    patterns = [(bool(bits & centre), (bits & ~centre).bit_count()) for bits in range(512)]
    counts = bytes(count for _, count in patterns)
    fates = "".join("X" if life.lives(*pattern) else "." for pattern in patterns)
    centres = bytes(alive for alive, _ in patterns)
    return counts + fates.encode() + centres + bytes([life.wraps])
