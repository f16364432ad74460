"""Changing a file that several people, each under their own account, may change at once."""

import fcntl
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from lifekit.errors import LifekitError
from lifekit.files import write_atomically


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for other writers. The lock is a file of its own, as writing replaces `path`."""
    lock = path.with_name(f".{path.name}.lock")
    try:
        # NFS grants an exclusive lock only on a file that is open for writing.
        with lock.open("ab") as file:
            _share_with_group(lock)
            fcntl.flock(file, fcntl.LOCK_EX)
            yield
    except OSError as error:
        raise LifekitError(f"Cannot change {path}: {error}.") from error


def write_shared(path: Path, content: bytes) -> None:
    """Returns once both the content and its name are on the disk."""
    write_atomically(path, content, durable=True)
    _share_with_group(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def _share_with_group(path: Path) -> None:
    """Whoever may write in the folder may use the file, whatever its maker's umask."""
    folder = path.parent.stat()
    if folder.st_mode & stat.S_IWGRP:
        with suppress(PermissionError):  # It is someone else's, who has shared it already.
            os.chown(path, -1, folder.st_gid)
            path.chmod(path.stat().st_mode | stat.S_IRGRP | stat.S_IWGRP)
