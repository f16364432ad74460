"""A new kit: the default one, with the files that follow from its settings made anew.

A file is made from templates/LEVEL/FILE.j2, or else templates/guided/FILE.j2, or else is copied.
"""

import secrets
from decimal import Decimal
from pathlib import Path

from lifekit.authoring.briefing import briefing
from lifekit.authoring.new_worlds import new_worlds
from lifekit.authoring.rule_in_c import condition, rule_constants
from lifekit.authoring.scaling import scaled_rubric
from lifekit.authoring.templating import TEMPLATES, filled
from lifekit.csource import syntax
from lifekit.grading.proof import record_reference
from lifekit.kit.loading import default_root, grading_files, load_draft
from lifekit.model.datfile import read_dat, write_dat
from lifekit.model.errors import LifekitError
from lifekit.model.life import USUAL, Life, World
from lifekit.model.rules import rule_name
from lifekit.system.files import write_atomically
from lifekit.system.sandbox import strongest_sandbox

HIDDEN, RUBRIC = "rubric/hidden.toml", "rubric/rubric.toml"
_BESIDE_GRADING = (
    *("reference/life.c", "reference/Makefile", "reference/harmless-mutants.toml"),
    *("skeleton/Makefile", "skeleton/README.md", "skeleton/GRADING.md"),
)


def create_kit(
    folder: Path, level: str, life: Life = USUAL, total: Decimal | None = None
) -> list[str]:
    """Returns what the kit's worlds do not show, as no such world was found for its rule."""
    files, lacking = kit_files(level, life, total)
    write_kit(folder, files)
    kit = load_draft(folder)
    generated = briefing(kit)
    if life != USUAL:  # The usual transcripts are ready, so that kit needs no compiler.
        generated |= record_reference(kit, strongest_sandbox([folder]))[1]
    for path, text in generated.items():
        write_atomically(path, text.encode())
    return lacking


def write_kit(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise LifekitError(f"{folder} exists already. Name a new or an empty folder.")
    for name, content in files.items():
        write_atomically(folder / name, content)


def kit_files(level: str, life: Life, total: Decimal | None) -> tuple[dict[str, bytes], list[str]]:
    default = default_root()
    paths = [*grading_files(default), *(default / name for name in _BESIDE_GRADING)]
    files = {path.relative_to(default).as_posix(): path.read_bytes() for path in paths}
    lacking = [] if life == USUAL else _replace_worlds(files, life)
    if level == "open":
        _drop_odd_files(files)
    values = _template_values(files, level, life)
    for name in files:
        templates = (f"{source}/{name}.j2" for source in (level, "guided"))
        if template := next((t for t in templates if (TEMPLATES / t).exists()), None):
            files[name] = filled(template, **values).encode()
    if total:
        files[RUBRIC] = scaled_rubric(files[RUBRIC].decode(), total).encode()
    return files, lacking


def _replace_worlds(files: dict[str, bytes], life: Life) -> list[str]:
    wanted = new_worlds(life)
    for name in list(files):
        if Path(name).match("data/*.dat") or name.startswith("expected/"):
            del files[name]
    for new in wanted:
        if new.world:
            files[f"data/{new.name}.dat"] = write_dat(life, new.world, new.like)
    files["data/odd/wide.dat"] = b"." * life.cols + b"X\n"
    found = [new for new in wanted if new.world]
    files["data/scenarios.toml"] = filled("scenarios.toml.j2", worlds=found).encode()
    return [new.about for new in wanted if not new.world]


def _drop_odd_files(files: dict[str, bytes]) -> None:
    """The open handout says nothing of a file that is missing, misshapen or from Windows."""
    odd = ("crlf", "noeol", "missing", "messy", "wide", "typo")
    for name in [name for name in files if Path(name).stem in odd]:
        del files[name]
    lines = (
        files["data/scenarios.toml"].decode().partition("\n# The given code")[0].splitlines(True)
    )
    files["data/scenarios.toml"] = "".join(n for n in lines if not n.startswith(odd)).encode()


def _template_values(files: dict[str, bytes], level: str, life: Life) -> dict[str, object]:
    return {
        "level": level,
        "seed": secrets.token_hex(16),
        "life": life,
        "is_usual": life == USUAL,
        "rule": rule_name(life),
        "is_conway": rule_name(life) == rule_name(USUAL),
        "constants": rule_constants(life),
        "is_born": condition("BIRTH", life.birth),
        "survives": condition("SURVIVE", life.survival),
        "example": _two_generations(life, read_dat(life, files["data/life0.dat"], "life0.dat")),
        "given_functions": _after_the_stubs(files["skeleton/life.c"]),
    }


def _two_generations(life: Life, world: World) -> list[tuple[str, str]]:
    """Side by side under their headings, and cut down to where there is life."""
    worlds = (world, life.step(world))
    rows, cols = zip(*(cell for each in worlds for cell in life.live_cells(each)), strict=True)
    down, across = slice(min(rows) - 1, max(rows)), slice(min(cols) - 2, max(cols) + 1)
    left, right = ([row[across] for row in life.to_rows(each)[down]] for each in worlds)
    return [("generation 0", "generation 1"), *zip(left, right, strict=True)]


def _after_the_stubs(skeleton: bytes) -> str:
    """No setting changes this code, so it is kept in the default skeleton alone."""
    stubs = [f for f in syntax.functions(syntax.parse(skeleton)) if "TODO" in syntax.text(f)]
    return skeleton[stubs[-1].end_byte :].decode().strip()
