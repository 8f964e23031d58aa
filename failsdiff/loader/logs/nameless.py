"""Text of no known runner: bare failures, or the log of a build that broke before any test ran."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from failsdiff.loader.logs import tracebacks
from failsdiff.loader.tally import Tally
from failsdiff.loader.unknown import Totals
from failsdiff.model.run import NAMELESS, Names, Report, Status

_BEFORE = 1 << 12  # room for the frames above pytest's message
_AFTER = 1 << 14  # room for the longest traceback or compiler's note
_MOST = 1 << 23  # a build with more errors than fit has shown enough


class Excerpts:
    """The surroundings of the error lines in a text of any size."""

    def __init__(self, beginning: str) -> None:
        self._bare = tracebacks.is_bare(beginning)
        self._parts: list[str] = []
        self.totals = Totals()
        self._size = 0
        self._owed = 0  # how much of the next chunk belongs to the last excerpt

    def watching(self, chunks: Iterable[str]) -> Iterator[str]:
        """Pass chunks of whole lines on, keeping what matters of them."""
        for chunk in chunks:
            self.keep(chunk)
            yield chunk

    def reports(self, path: tuple[str, ...]) -> Iterator[Report]:
        if failures := tracebacks.split("".join(self._parts), self._bare):
            tally = Tally()
            for failure in failures:
                tally.add(NAMELESS, Status.FAILED, [failure])
            yield replace(tally.report("error lines"), names=Names.NONE, path=path, log=True)

    def keep(self, chunk: str) -> None:
        self.totals.watch(chunk)
        if self._size > _MOST:
            return
        text = "\n" + chunk
        spans = [[1, self._owed]] if self._owed > 0 else []
        for found in tracebacks.SIGN.finditer(text):
            if not spans or found.start() - _BEFORE > spans[-1][1]:
                spans.append([text.rfind("\n", 0, max(found.start() - _BEFORE, 1)) + 1, 0])
            spans[-1][1] = found.start() + _AFTER
        done = 0
        for start, end in spans:
            start, done = max(start, done), text.find("\n", end) + 1 or len(text)
            self._parts.append(text[start:done])
            self._size += done - start
        self._owed = spans[-1][1] - len(text) if spans else 0
