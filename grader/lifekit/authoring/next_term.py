"""A new kit that keeps the instructor's work on an old one.

That work is whatever differs from the files that `init` writes for the old kit's settings.
"""

import re
import secrets
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from lifekit.authoring.briefing import without_rubric
from lifekit.authoring.merging import merged
from lifekit.authoring.new_kit import HIDDEN, RUBRIC, kit_files, write_kit
from lifekit.authoring.scaling import scaled_rubric
from lifekit.kit.loading import Kit
from lifekit.model.datfile import read_dat, write_dat
from lifekit.model.errors import LifekitError
from lifekit.model.life import Life

_FOLDERS = ("reference", "skeleton", "data", "rubric")
_BUILT = re.compile(r"(reference|skeleton)/(life|submission\.zip|(data|examples|life\.dSYM)/.*)")
_TEXTS = (".c", ".md", ".toml")
_SEED = re.compile(rb"""^(\s*seed\s*=\s*)(".*?"|'.*?')""", re.MULTILINE)
_LONGEST_QUOTE = 3


def continue_kit(
    folder: Path, old: Kit, level: str, life: Life, total: Decimal | None
) -> tuple[list[str], list[str]]:
    """Returns what the new worlds do not show, and where an edit collides with the settings."""
    if folder.resolve().is_relative_to(old.root.resolve()):
        raise LifekitError(f"{folder} is inside {old.root}, which is to stay as it is.")
    edited = dict(_own_files(old.root))
    base, lacking = kit_files(old.settings.level, old.life, None)
    made_with = _first_total(base[RUBRIC].decode(), edited[RUBRIC].decode(), old)
    new = base
    if (level, life) != (old.settings.level, old.life):
        new, lacking = kit_files(level, life, None)
    base, new = (
        each | {RUBRIC: scaled_rubric(each[RUBRIC].decode(), made_with).encode()}
        for each in (base, new)
    )
    files, collisions = {}, []
    for name in sorted({*base, *edited, *new} - {HIDDEN}):
        was, ours, theirs = (_comparable(name, each.get(name)) for each in (base, edited, new))
        kept = theirs if ours == was else ours
        if was and ours and theirs and was not in (ours, theirs) and name.endswith(_TEXTS):
            kept, colliding = _merged_file(name, was, ours, theirs)
            collisions += colliding
        elif kept and ours != was and name.lower().endswith(".dat"):
            kept = _resized(kept, old.life, life)
        if kept is not None and not name.startswith("expected/"):
            files[name] = kept
    if HIDDEN in edited:
        seed = secrets.token_hex(16).encode()
        files[HIDDEN] = _SEED.sub(lambda found: b'%s"%s"' % (found[1], seed), edited[HIDDEN])
    if total:
        files[RUBRIC] = scaled_rubric(files[RUBRIC].decode(), total).encode()
    write_kit(folder, files)
    return lacking, collisions


def _first_total(usual: str, edited: str, old: Kit) -> Decimal:
    """That of its own `init`. Points may have been added or moved since."""
    lines = set(edited.splitlines())
    guesses = (Decimal(10), old.rubric.total, old.rubric.fix_penalty * 20 or Decimal(10))
    return max(guesses, key=lambda n: len(lines.intersection(scaled_rubric(usual, n).splitlines())))


def _own_files(root: Path) -> Iterator[tuple[str, bytes]]:
    for path in (path for folder in _FOLDERS for path in (root / folder).rglob("*")):
        name = path.relative_to(root).as_posix()
        if path.is_file() and not _BUILT.fullmatch(name):
            yield name, path.read_bytes()


def _comparable(name: str, content: bytes | None) -> bytes | None:
    """Neither an editor's line ends nor what `lifekit expected` writes is an edit."""
    if content is None or not name.endswith(_TEXTS):
        return content
    if not name.endswith(".md"):  # There, blanks at the end of a line have a meaning.
        content = b"".join(line.rstrip() + b"\n" for line in content.splitlines())
    text = re.sub(r"\r\n?", "\n", content.decode("utf-8-sig", "surrogateescape"))
    return without_rubric(text).encode(errors="surrogateescape")


def _merged_file(name: str, *versions: bytes) -> tuple[bytes, list[str]]:
    base, edited, new = (version.decode(errors="surrogateescape") for version in versions)
    text, collisions = "", []
    for passage, rival in merged(base, edited, new):
        if rival is not None and name == "rubric/kit.toml":
            passage = rival  # The options decide these.
        elif rival is not None:
            first = text.count("\n") + 1
            last = first + passage.count("\n") - 1
            place = f"lines {first} to {last}" if last > first else f"line {first}"
            lines = [f"    {line}" for line in rival.splitlines() if line.strip()]
            lines[_LONGEST_QUOTE:] = ["    ..."] * (len(lines) > _LONGEST_QUOTE)
            want = "call for:" if lines else "leave it out."
            collisions.append(
                "\n".join([f"{name}, {place}: your edit stands, but the settings {want}", *lines])
            )
        text += passage
    return text.encode(errors="surrogateescape"), collisions


def _resized(content: bytes, old: Life, life: Life) -> bytes:
    """A world that does not fit stays as it is, and loading the kit names it."""
    with suppress(LifekitError):
        alive = old.live_cells(read_dat(old, content, ""))
        if (old.rows, old.cols) != (life.rows, life.cols) and all(map(life.is_inside, alive)):
            return write_dat(life, life.world_of(alive), content)
    return content
