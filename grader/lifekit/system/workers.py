"""Doing many jobs at once, in processes. Unlike Python's own pool, Pebble's outlives a worker."""

import multiprocessing
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, as_completed
from multiprocessing.util import is_exiting
from typing import Any, TypeVar

from lifekit.system.workspace import sweep

Item = TypeVar("Item")
Made = TypeVar("Made")

_work: Callable[[int], object]


def in_processes(
    work: Callable[[Item], Made], items: Sequence[Item], at_once: int
) -> Iterator[tuple[Item, Made | Exception]]:
    """In order of finishing. What `work` raises is handed back, not raised."""
    from pebble import ProcessExpired, ProcessPool  # Students do not install it.

    if not items:
        return
    # Workers are forked, so they inherit the work and the items, and are sent only numbers.
    pool = ProcessPool(
        min(at_once, len(items)),
        initializer=_start_worker,
        initargs=[lambda number: work(items[number])],
        context=multiprocessing.get_context("fork"),
    )
    try:
        pending: dict[Future[Made], Item] = {
            pool.schedule(_do, [number]): item for number, item in enumerate(items)
        }
        for future in as_completed(pending):
            item = pending.pop(future)
            error = future.exception()
            if isinstance(error, ProcessExpired):
                yield item, RuntimeError("the grading process was killed")
            elif error:
                yield item, RuntimeError(f"{type(error).__name__}: {error}")
            else:
                yield item, future.result()
    finally:
        pool.stop()  # type: ignore[no-untyped-call]
        pool.join()
        sweep()  # A worker that is stopped does not always get to tidy up.


def _start_worker(work: Callable[[int], object]) -> None:
    global _work
    _work = work
    signal.signal(signal.SIGTERM, _unwind)


def _unwind(*_: object) -> None:
    """That tidies up. The signal may also come while the worker is tidying up already."""
    if not is_exiting():
        sys.exit(1)


def _do(number: int) -> Any:
    return _work(number)
