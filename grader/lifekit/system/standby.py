"""A confined program that starts once, and then serves one submission after another."""

import shutil
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from socket import MSG_DONTWAIT, socket

from lifekit.model.errors import LifekitError
from lifekit.system import process
from lifekit.system.process import Allowance, Sandbox
from lifekit.system.workspace import Workspace, scratch_folder


class Standby(ExitStack):
    """The program sends a byte when it is ready for a turn, and gets one when that may begin."""

    workspace: Workspace
    _line: socket | None = None

    def move_in(self, sandbox: Sandbox | None, own_files: Iterable[Path]) -> None:
        """Into a new folder. Read-only, or one submission could change what serves the next."""
        from multiprocessing.util import Finalize  # It would slow the start of every `check`.

        self.retire()
        Finalize(None, self.retire, exitpriority=0)  # Unlike atexit, it runs when a worker ends.
        self.workspace = Workspace(self.enter_context(scratch_folder(sandbox)), sandbox)
        for file in own_files:
            self.workspace.write(file.name, file.read_bytes()).chmod(0o555)

    def start(self, argv: Sequence[str], allowance: Allowance, env: Mapping[str, str]) -> None:
        """The allowance is for all its turns together."""
        folder, sandbox = self.workspace.folder, self.workspace.sandbox
        self._line = self.enter_context(process.started(argv, allowance, folder, sandbox, env))
        self._line.recv(1)

    def is_ready(self) -> bool:
        """Not once it has ended, as it does when it is left idle."""
        try:
            if self._line:
                self._line.recv(1, MSG_DONTWAIT)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False

    def clear_folder(self) -> None:
        for path in self.workspace.folder.iterdir():
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink()

    def take_turn(self) -> None:
        if not (self._line and self._line.send(b"!") and self._line.recv(1)):
            raise ConnectionError("the program ended in its turn")

    def retire(self) -> None:
        with suppress(LifekitError):  # A full disk, which each submission's own folder reports.
            self.close()
