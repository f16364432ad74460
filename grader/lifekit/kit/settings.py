"""rubric/kit.toml and rubric/hidden.toml."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from lifekit.kit.tomlfile import Table
from lifekit.model.life import Life

Level = Literal["guided", "full", "open"]
Edges = Literal["dead", "wrap"]
ROWS = range(15, 61)
COLS = range(30, 121)


class WorldSettings(Table, frozen=True):
    rows: Annotated[int, Meta(ge=ROWS[0], le=ROWS[-1])]
    cols: Annotated[int, Meta(ge=COLS[0], le=COLS[-1])]
    birth: frozenset[Annotated[int, Meta(ge=1, le=8)]]
    survival: frozenset[Annotated[int, Meta(ge=0, le=8)]]
    edges: Edges = "dead"

    def life(self) -> Life:
        return Life(self.rows, self.cols, self.birth, self.survival, self.edges == "wrap")


class Limits(Table, frozen=True):
    step_cpu_seconds: Annotated[float, Meta(ge=0.1, le=60)] = 1
    step_output_kb: Annotated[int, Meta(ge=16, le=4096)] = 256
    run_cpu_seconds: Annotated[float, Meta(ge=5, le=3600)] = 30
    compile_cpu_seconds: Annotated[float, Meta(ge=1, le=600)] = 5
    memory_mb: Annotated[int, Meta(ge=256, le=65536)] = 512
    tool_memory_mb: Annotated[int, Meta(ge=256, le=65536)] | None = None

    @property
    def for_tools_mb(self) -> int:
        """For the compiler and the memory tools."""
        return self.tool_memory_mb or 3 * self.memory_mb


class Feedback(Table, frozen=True):
    show_lines: bool = True


class Settings(Table, frozen=True, kw_only=True):
    level: Level
    world: WorldSettings
    limits: Limits = Limits()
    feedback: Feedback = Feedback()
    functions: dict[str, Any] = {}  # noqa: RUF012


class Hidden(Table, frozen=True, kw_only=True):
    seed: Annotated[str, Meta(min_length=1)]
    worlds: Annotated[int, Meta(ge=0, le=50)] = 4
