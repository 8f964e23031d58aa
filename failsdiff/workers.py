"""Spread work over processes."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from types import TracebackType
from typing import TYPE_CHECKING, Self, TypeVar

from failsdiff.errors import InputError

if TYPE_CHECKING:
    from concurrent.futures import Executor

Item = TypeVar("Item")
Answer = TypeVar("Answer")

# Seconds of work from which it pays to start the processes, and to use those that run already.
WORTH_STARTING, WORTH_SENDING = 0.15, 0.02
_BATCHES_A_WORKER = 16  # enough that the workers end together, few enough that small items are sent in bulk


class Workers:
    """Processes that start when there is work enough for them. None outlives the `with` block."""

    def __init__(self, count: int = 1) -> None:
        self.count = count
        self._pool: Executor | None = None
        self._others: set[object] = set()

    def map(self, function: Callable[[Item], Answer], items: Sequence[Item], seconds: float) -> Iterator[Answer]:
        """Like `map`. `seconds` is a rough guess at the time that one process would take."""
        if min(self.count, len(items)) < 2 or seconds < (WORTH_SENDING if self._pool else WORTH_STARTING):
            return map(function, items)
        if not self._pool:
            from concurrent.futures import ProcessPoolExecutor
            from multiprocessing import active_children

            self._others = set(active_children())
            self._pool = ProcessPoolExecutor(self.count, initializer=_prepare)
        return self._pool.map(function, items, chunksize=1 + len(items) // (self.count * _BATCHES_A_WORKER))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, traceback: TracebackType | None) -> None:
        if not self._pool:
            return
        from concurrent.futures import BrokenExecutor
        from multiprocessing import active_children

        for worker in active_children() if error else ():
            if worker not in self._others:
                worker.kill()
        self._pool.shutdown()
        if isinstance(error, BrokenExecutor):
            raise InputError("a worker process was killed, perhaps for lack of memory") from None


ALONE = Workers()


def _prepare() -> None:
    import multiprocessing
    import threading

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    gc.disable()  # the work leaves no cycles, and collections would walk every record
    threading.Thread(target=end_with_parent, daemon=True).start()
