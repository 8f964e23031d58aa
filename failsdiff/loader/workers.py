"""Spread the reading of files over processes."""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from failsdiff.errors import InputError

Item = TypeVar("Item")
Answer = TypeVar("Answer")

_BATCHES_A_WORKER = 8  # enough that the workers end together, few enough that small files are sent in bulk


@contextmanager
def map_in_workers(
    function: Callable[[Item], Answer], items: Sequence[Item], workers: int
) -> Iterator[Iterator[Answer]]:
    """Like `map`. No worker outlives the block."""
    workers = min(workers, len(items))
    if workers < 2:
        yield map(function, items)
        return

    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(workers, initializer=_prepare) as pool:
        try:
            yield pool.map(function, items, chunksize=1 + len(items) // (workers * _BATCHES_A_WORKER))
        except BrokenProcessPool:
            raise InputError("a process that was reading reports was killed, perhaps for lack of memory") from None
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                worker.kill()
            raise


def _prepare() -> None:
    import multiprocessing
    import threading

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    gc.disable()  # readers leave no cycles, and collections would walk every record
    threading.Thread(target=end_with_parent, daemon=True).start()
