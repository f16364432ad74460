"""The one folder in which a submission is built and run."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from lifekit.model.errors import LifekitError
from lifekit.system import process
from lifekit.system.locks import locked
from lifekit.system.process import Allowance, Finished, Sandbox

_PREFIX = "lifekit-work-"
_LEAST_FREE_BYTES = 16 << 20


def _parent() -> str:
    # Root's own TMPDIR may be closed to the unprivileged user.
    own = Path(tempfile.gettempdir()).resolve()
    is_open = all(folder.stat().st_mode & 1 for folder in (own, *own.parents))
    return str(own) if is_open or os.geteuid() else "/tmp"


@contextmanager
def scratch_folder(sandbox: Sandbox | None) -> Iterator[Path]:
    """Locked while in use, so that sweep() can tell it from one left by a killed grader."""
    with tempfile.TemporaryDirectory(prefix=_PREFIX, dir=_parent()) as name, locked(Path(name)):
        if sandbox and sandbox.user:
            os.chown(name, sandbox.user, sandbox.user)
        yield Path(name)
        # On a full disk a program fails through no fault of its own, so trust nothing that it did.
        if shutil.disk_usage(name).free < _LEAST_FREE_BYTES:
            raise LifekitError(f"The disk that holds {Path(name).parent} is full.")


def sweep() -> None:
    for folder in Path(_parent()).glob(f"{_PREFIX}*"):
        with suppress(OSError):
            # A new folder is unlocked for an instant, and empty then.
            if any(folder.iterdir()) or time.time() - folder.stat().st_mtime > 60:
                with locked(folder, wait=False):
                    shutil.rmtree(folder)


@dataclass(frozen=True)
class Workspace:
    folder: Path
    sandbox: Sandbox | None

    def make_folder(self, name: str | Path) -> Path:
        path = self.folder / name
        if not path.is_dir():
            self.make_folder(path.parent)
            path.mkdir(exist_ok=True)
            self._hand_over(path)
        return path

    def write(self, name: str, content: bytes) -> Path:
        path = self.folder / name
        self.make_folder(path.parent)
        path.write_bytes(content)
        self._hand_over(path)
        return path

    def remove(self, folder: str) -> None:
        shutil.rmtree(self.folder / folder, ignore_errors=True)

    def run(
        self,
        argv: Sequence[str | Path],
        allowance: Allowance,
        cwd: str = ".",
        env: Mapping[str, str] | None = None,
        stdin: bytes = b"",
    ) -> Finished:
        where = self.folder / cwd
        return process.run(
            argv,
            allowance,
            folder=self.folder,
            cwd=where,
            sandbox=self.sandbox,
            env=env,
            stdin=stdin,
        )

    def _hand_over(self, path: Path) -> None:
        if self.sandbox and self.sandbox.user:
            os.chown(path, self.sandbox.user, self.sandbox.user)
