"""Reading a kit's TOML files into checked records."""

from pathlib import Path
from typing import TypeVar

import msgspec

from lifekit.kit.migrations import migrate
from lifekit.model.errors import LifekitError

T = TypeVar("T")


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """A misspelt key is an error, never a silent default."""


def read_text(path: Path) -> str:
    try:
        return path.read_text("utf-8-sig")
    except OSError as error:
        raise LifekitError(f"Cannot read {path}: {error.strerror}.") from error
    except UnicodeDecodeError as error:
        raise LifekitError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error


def read_toml(path: Path, shape: type[T]) -> T:
    try:
        content = msgspec.toml.decode(read_text(path))
    except msgspec.DecodeError as error:
        raise LifekitError(f"{path}: {error}") from error
    migrate(path, content)
    return convert(content, shape, str(path))


def convert(content: object, shape: type[T], where: str) -> T:
    """Tables with keys of the user's choosing are converted one by one, to name the key."""
    try:
        return msgspec.convert(content, shape)
    except msgspec.ValidationError as error:
        cause = str(error).replace("Object contains unknown field", "unknown key")
        cause = cause.replace("Object missing required field", "missing key")
        raise LifekitError(f"{where}: {cause.replace('`$.', '`')}") from error
