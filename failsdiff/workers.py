"""Spread work over processes.

Each worker has a pipe of its own, which ends when the worker does. The pools of the standard library share one pipe,
and wait for ever if a worker is killed while it writes its answer.
"""

import gc
import os
import signal
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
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


@dataclass
class _Batch:
    """Items that one worker handles in one go."""

    function: Callable[[Any], Any]
    items: Sequence[Any]
    reply: bytes | None = None  # the pickled answers or exception, once they have come


class Workers:
    """Processes that start when there is work enough for them. None outlives the `with` block."""

    def __init__(self, count: int = 1) -> None:
        self.count = count
        self._processes: dict[Pipe, BaseProcess] = {}
        self._busy: dict[Pipe, _Batch] = {}

    def map(self, function: Callable[[Item], Answer], items: Sequence[Item], seconds: float) -> Iterator[Answer]:
        """Return the answers in order, as `map` does. `seconds` is a rough guess at the time for one process."""
        threshold = WORTH_SENDING if self._processes else WORTH_STARTING
        if self.count < 2 or len(items) < 2 or seconds < threshold:
            return map(function, items)
        self._start()
        size = 1 + len(items) // (self.count * _BATCHES_A_WORKER)
        return self._answers([_Batch(function, items[start : start + size]) for start in range(0, len(items), size)])

    def _start(self) -> None:
        import multiprocessing

        while len(self._processes) < self.count:
            ours, theirs = multiprocessing.Pipe()
            with theirs:  # closed here, so that the worker's death ends the pipe
                process = multiprocessing.get_context().Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
            self._processes[ours] = process

    def _answers(self, batches: Sequence[_Batch]) -> Iterator[Any]:
        """Yield the answers of each batch in turn, and keep the workers busy with later batches meanwhile."""
        import pickle

        unsent = deque(batches)
        for batch in batches:
            self._exchange(unsent, timeout=0)
            while batch.reply is None:
                self._exchange(unsent, timeout=None)
            answers = pickle.loads(batch.reply)
            batch.reply = None  # it may be large
            if isinstance(answers, Exception):
                raise answers
            yield from answers

    def _exchange(self, unsent: deque[_Batch], timeout: float | None) -> None:
        """Take the replies that are ready within the timeout, then give each idle worker a batch."""
        from multiprocessing.connection import wait

        try:
            ready: list[Pipe] = wait(self._busy, timeout)
            for pipe in ready:
                self._busy.pop(pipe).reply = pipe.recv_bytes()
            for pipe in self._processes:
                if unsent and pipe not in self._busy:
                    batch = self._busy[pipe] = unsent.popleft()
                    pipe.send((batch.function, batch.items))
        except (EOFError, OSError):
            raise InputError("a worker process was killed, perhaps for lack of memory") from None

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
    """Answer the batches that come through the pipe, until the parent ends."""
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
            function, items = pipe.recv()
            try:
                pipe.send(list(map(function, items)))
            except Exception as error:
                error.add_note(traceback.format_exc())  # a traceback is not pickled
                pipe.send(error)
