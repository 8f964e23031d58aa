"""Spread work over processes.

Each has a pipe of its own. The pools of the standard library share one, and wait for ever if a worker is killed while
it writes to that.
"""

import gc
import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Self, TypeVar

from failsdiff.errors import InputError

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

Item = TypeVar("Item")
Answer = TypeVar("Answer")
Pipe = Any  # Windows has a class of its own

# Seconds of work from which it pays to start the processes, and to use those that run already.
WORTH_STARTING, WORTH_SENDING = 0.15, 0.02
_BATCHES_A_WORKER = 16  # enough that the workers end together, few enough that small items are sent in bulk


class Workers:
    """Processes that start when there is work enough for them. None outlives the `with` block."""

    def __init__(self, count: int = 1) -> None:
        self.count = count
        self._processes: dict[Pipe, BaseProcess] = {}
        self._busy: dict[Pipe, list[bytes]] = {}  # with the place for its reply

    def map(self, function: Callable[[Item], Answer], items: Sequence[Item], seconds: float) -> Iterator[Answer]:
        """Like `map`. `seconds` is a rough guess at the time that one process would take."""
        if min(self.count, len(items)) < 2 or seconds < (WORTH_SENDING if self._processes else WORTH_STARTING):
            return map(function, items)
        import multiprocessing

        while len(self._processes) < self.count:
            ours, theirs = multiprocessing.Pipe()
            with theirs:
                process = multiprocessing.get_context().Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
            self._processes[ours] = process
        size = 1 + len(items) // (self.count * _BATCHES_A_WORKER)
        return self._answers([(function, items[start : start + size]) for start in range(0, len(items), size)])

    def _answers(self, batches: Sequence[object]) -> Iterator[Any]:
        import pickle
        from multiprocessing.connection import wait

        replies: list[list[bytes]] = [[] for _ in batches]
        unsent = zip(batches, replies, strict=True)
        for reply in replies:
            try:
                while True:
                    for pipe in wait(self._busy, None if self._busy and not reply else 0):
                        self._busy.pop(pipe).append(pipe.recv_bytes())  # type: ignore[union-attr]
                    for pipe, (batch, place) in zip(self._processes.keys() - self._busy, unsent, strict=False):
                        self._busy[pipe] = place
                        pipe.send(batch)
                    if reply:
                        break
            except (EOFError, OSError):
                raise InputError("a worker process was killed, perhaps for lack of memory") from None
            answers = pickle.loads(reply.pop())
            if isinstance(answers, Exception):
                raise answers
            yield from answers

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes.values():
            process.kill()
        while self._processes:
            pipe, process = self._processes.popitem()
            process.join()
            pipe.close()


ALONE = Workers()


def _serve(pipe: Pipe) -> None:
    import multiprocessing
    import threading
    import traceback

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    gc.disable()  # the work leaves no cycles, and collections would walk every record
    threading.Thread(target=end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError, MemoryError):
        while True:
            function, batch = pipe.recv()
            try:
                pipe.send(list(map(function, batch)))
            except Exception as error:
                error.add_note(traceback.format_exc())  # a traceback is not pickled
                pipe.send(error)
