"""Move through a log of any size, by lines where they matter and by chunks where they don't."""

import re
from collections.abc import Iterable, Iterator

from failsdiff.model.text import OMISSION

LONGEST_TEXT = 1 << 18  # of one failure: far more than anyone reads, and a thousand of them still fit in memory


def line_pattern(*beginnings: str) -> re.Pattern[str]:
    """Return one pattern for `Log.until` from verbose ones, each for the beginning of a line (`$` is its end).

    The search is fastest where each begins with a literal. None may match across lines.
    """
    return re.compile("\\n(?:" + "\n|".join(beginnings) + "\n)", re.VERBOSE | re.MULTILINE)


def bounded(parts: Iterable[str], limit: int = LONGEST_TEXT) -> str:
    """Return the texts joined, keeping of too much only the beginning and the end, with OMISSION between them."""
    text = ""
    for part in parts:
        text += part
        if len(text) > limit:
            text = text[: limit // 2] + OMISSION + text[len(text) - limit // 2 :]
    return text


class Log:
    """A cursor that stands before a line of one job's unwrapped output. Lines come without their newline."""

    def __init__(self, chunks: Iterable[str]) -> None:
        self._chunks = iter(chunks)
        self._text = "\n"
        self._at = 0  # the newline before the next line
        self._passed = 0
        self._unterminated = False

    @property
    def position(self) -> int:
        """Return how many characters lie behind the cursor."""
        return self._passed + self._at

    @property
    def ended_mid_line(self) -> bool:
        """Return whether the line just taken was the last and had no newline, so that it may have been cut anywhere."""
        return not self._fill() and self._unterminated

    def peek(self) -> str | None:
        """Return the next line without taking it, or None at the end."""
        if not self._fill():
            return None
        return self._text[self._at + 1 : self._text.index("\n", self._at + 1)]

    def take(self) -> str | None:
        """Take the next line, or return None at the end."""
        line = self.peek()
        if line is not None:
            self._at += len(line) + 1
        return line

    def at(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Return the match of a `line_pattern` against the next line, without taking the line."""
        return pattern.match(self._text, self._at) if self._fill() else None

    def until(self, pattern: re.Pattern[str], limit: int = LONGEST_TEXT) -> str:
        """Take all lines before the next that matches a `line_pattern`, or to the end, and return them `bounded`.

        This is the way through text that may be long, such as the output of tests.
        """
        return bounded(self.chunks_until(pattern), limit)

    def chunks_until(self, pattern: re.Pattern[str]) -> Iterator[str]:
        """Like `until`, but yield all of the text, some whole lines at a time."""
        while self._fill():
            last = len(self._text) - 1
            found = pattern.search(self._text, self._at)
            start, self._at = self._at, found.start() if found else last
            arrived = self._at < last
            if start < self._at:
                yield self._text[start + 1 : self._at + 1]
            if arrived:
                return

    def _fill(self) -> bool:
        while self._at == len(self._text) - 1:
            chunk = next(self._chunks, None)
            if chunk is None:
                return False
            self._unterminated = bool(chunk) and not chunk.endswith("\n")
            self._passed += self._at
            self._text = f"\n{chunk}\n" if self._unterminated else f"\n{chunk}"
            self._at = 0
        return True
