"""Keeps grades.csv and the static pages up to date, without making a save wait for them."""

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from lifekit.system.spawn import spawn

_PAUSE_SECONDS = 2
# python -m looks in the working folder first, where a student may have left a lifekit.py.
_ABOVE_PACKAGE = Path(__file__).parents[2]


class ReportKeeper:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._is_due = threading.Event()
        self._is_closing = threading.Event()

    def wake(self) -> None:
        self._is_due.set()

    @contextmanager
    def running(self) -> Iterator[None]:
        self.wake()  # An earlier desk may have been killed with reports to write.
        thread = threading.Thread(target=self._keep, daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._is_closing.set()
            thread.join()
            if self._is_due.is_set():
                self._write()

    def _keep(self) -> None:
        while not self._is_closing.wait(_PAUSE_SECONDS):
            if self._is_due.is_set():
                self._is_due.clear()
                self._write()

    def _write(self) -> None:
        """In a process of its own: a thread would hold Python's lock against every request."""
        command = [sys.executable, "-m", "lifekit", "report", str(self._folder)]
        ran = spawn(["nice", *command], cwd=_ABOVE_PACKAGE)
        if ran.returncode and self._is_closing.wait(0.1):
            self.wake()  # Ctrl-C reached that process too.
        elif ran.returncode:
            print("The reports are behind:", ran.stderr.decode(errors="replace"), file=sys.stderr)
