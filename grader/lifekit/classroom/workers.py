"""Doing many jobs at once, each in a process of its own, so that none can bring down another."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

Item = TypeVar("Item")
Made = TypeVar("Made")
_STOPPING = (signal.SIGINT, signal.SIGTERM)


def each_in_a_process(
    work: Callable[[Item], Made], items: Iterable[Item], at_once: int
) -> Iterator[tuple[Item, Made | Exception]]:
    """In order of finishing. What `work` raises is handed back, not raised."""
    context = multiprocessing.get_context("fork")
    pending = list(items)[::-1]
    running: dict[Connection, tuple[Item, BaseProcess]] = {}
    try:
        while pending or running:
            while pending and len(running) < at_once:
                item = pending.pop()
                receiver, sender = context.Pipe(duplex=False)
                unused = [receiver, *running]
                started = context.Process(target=_serve, args=(work, item, sender, unused))
                # Python would swallow an interrupt that came in the middle of forking.
                signal.pthread_sigmask(signal.SIG_BLOCK, _STOPPING)
                try:
                    started.start()
                    running[receiver] = item, started
                finally:
                    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPPING)
                sender.close()
            for ready in cast(list[Connection], wait(running)):
                item, process = running[ready]
                try:
                    made = ready.recv()
                except (EOFError, OSError):
                    made = RuntimeError("the grading process was killed")
                process.join()
                del running[ready]
                ready.close()
                yield item, made
    finally:
        for _, process in running.values():
            process.terminate()
        for _, process in running.values():
            process.join()


def _serve(
    work: Callable[[Item], Made], item: Item, sender: Connection, unused: list[Connection]
) -> None:
    # With these closed, sending fails once the parent is gone, rather than waiting for ever.
    for connection in unused:
        connection.close()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # Unwinds, and so tidies up.
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOPPING)
    made: Made | Exception
    try:
        made = work(item)
    except Exception as error:
        made = RuntimeError(f"{type(error).__name__}: {error}")
    with suppress(BrokenPipeError):
        sender.send(made)
