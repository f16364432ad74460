"""The scenarios of a kit's data/ folder."""

import os
import re
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta

from lifekit.kit.tomlfile import Table, convert, read_toml
from lifekit.model.datfile import MAX_BYTES, read_dat
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life
from lifekit.model.pattern_files import SUFFIXES, read_pattern
from lifekit.model.scenario import Scenario, plan, typed_name


class _ScenariosFile(Table, frozen=True):
    scenarios: dict[str, Any] = {}  # noqa: RUF012


class _Entry(Table, frozen=True):
    world: str
    steps: Annotated[int, Meta(ge=0, le=200)] | None = None
    missing: bool = False
    memory: bool = False
    graded: bool = True


def world_files(folder: Path) -> list[Path]:
    """The .dat files come first."""
    files = sorted(p for p in folder.glob("*") if p.is_file() and not p.name.startswith("."))
    dat_files = [path for path in files if path.suffix.lower() == ".dat"]
    return dat_files + list(filter(is_pattern, files))


def is_pattern(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def read_world_file(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def file_scenario(life: Life, name: str, path: Path, steps: int | None = None) -> Scenario:
    content = read_world_file(path)
    if is_pattern(path):
        file = "world.dat" if path.with_suffix(".dat").exists() else f"{path.stem}.dat"
        return plan(life, name, read_pattern(life, content, str(path)), steps, file=file)
    world = read_dat(life, content, str(path))
    return plan(life, name, world, steps, file=path.name, like=content)


def _listed_scenarios(listing: Path) -> dict[str, _Entry]:
    tables = read_toml(listing, _ScenariosFile).scenarios if listing.exists() else {}
    entries = {}
    for name, table in tables.items():
        if not re.fullmatch(r"\w[\w .-]*", name):
            raise LifekitError(f"{listing}: {name!r} cannot name a file. Use letters and digits.")
        entries[name] = convert(table, _Entry, f"{listing}: scenarios.{name}")
    return entries


def named_worlds(listing: Path) -> list[Path]:
    """The files that scenarios.toml names, wherever in the kit they lie."""
    names = (os.path.normpath(f"data/{e.world}") for e in _listed_scenarios(listing).values())
    return [listing.parents[1] / name for name in names if not name.startswith("..")]


def public_scenarios(life: Life, data: Path) -> list[Scenario]:
    """Those in scenarios.toml, and a default one for each world that it does not mention."""
    listing = data / "scenarios.toml"
    entries = _listed_scenarios(listing)
    absent = [
        name for name, e in entries.items() if not e.missing and not (data / e.world).is_file()
    ]
    if absent:
        raise LifekitError(
            f"{listing}: {data / entries[absent[0]].world} does not exist. "
            f"Mend or delete the lines of: {', '.join(absent)}."
        )
    mentioned = {data / entry.world for entry in entries.values()}
    for path in world_files(data):
        if path not in mentioned:
            name = path.name if path.stem in entries else path.stem
            entries[name] = _Entry(world=path.name)
    return [_scenario(life, name, entry, listing) for name, entry in entries.items()]


def _scenario(life: Life, name: str, entry: _Entry, listing: Path) -> Scenario:
    path = listing.parent / entry.world
    if entry.missing and path.exists():
        raise LifekitError(f"{listing}: scenarios.{name} is marked missing, but {path} exists.")
    if entry.missing:
        scenario = Scenario(name, typed_name(path.name), None)
    elif entry.graded:
        scenario = file_scenario(life, name, path, entry.steps)
    else:
        scenario = Scenario(name, typed_name(path.name), read_world_file(path), ending="quit")
    return replace(scenario, memory=entry.memory, graded=entry.graded)
