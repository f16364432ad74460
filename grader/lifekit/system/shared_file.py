"""Changing a file that several people, each under their own account, may change at once."""

import os
import stat
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lifekit.model.errors import LifekitError
from lifekit.system.files import write_atomically
from lifekit.system.locks import locked


@contextmanager
def sole_writer(path: Path, *, refusal: str = "") -> Iterator[None]:
    """Waits for other writers or, given a `refusal`, raises it instead."""
    lock = path.with_name(f".{path.name}.lock")  # A file of its own, as writing replaces `path`.
    try:
        if not lock.exists():
            _create_shared(lock)
        with locked(lock, wait=not refusal):
            yield
    except BlockingIOError as error:
        raise LifekitError(refusal) from error
    except OSError as error:
        raise LifekitError(f"Cannot change {path}: {error}.") from error


def _create_shared(path: Path) -> None:
    """The file is shared before it has its name, so that nobody finds it closed to them."""
    with tempfile.NamedTemporaryFile(dir=path.parent, prefix=".") as file:
        share_with_group(Path(file.name))
        with suppress(OSError):  # Someone was quicker, or this file system has no links.
            os.link(file.name, path)
    if not path.exists():
        path.touch()


def write_report(path: Path, content: bytes | Iterable[bytes]) -> None:
    """For what can be made again, and so need not wait for the disk."""
    write_atomically(path, content, prepare=share_with_group)


def write_shared(path: Path, content: bytes) -> None:
    """Returns once both the content and its name are on the disk."""
    write_atomically(path, content, durable=True, prepare=share_with_group)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def share_with_group(path: Path) -> None:
    """Whoever may write in the folder may use this entry of it, whatever its maker's umask."""
    folder = path.parent.stat()
    if folder.st_mode & stat.S_IWGRP:
        with suppress(PermissionError):  # It is someone else's, who has shared it already.
            os.chown(path, -1, folder.st_gid)
            access = stat.S_IRWXG if path.is_dir() else stat.S_IRGRP | stat.S_IWGRP
            path.chmod(path.stat().st_mode | access)
