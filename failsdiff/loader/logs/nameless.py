"""What a log says without naming a test: an unknown runner's totals, bare failures, and errors of the whole run."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

from failsdiff.loader.builder import ReportBuilder
from failsdiff.loader.logs import tracebacks
from failsdiff.model.failure import Failure
from failsdiff.model.run import NAMELESS, Content, Names, Report, Status, Unread
from failsdiff.model.test_id import WHOLE_RUN

# A line of a runner's closing counts: "Tests  1 failed | 5 passed", "3 failing", "Tests run: 9, Failures: 1".
_COUNTS_LINE = re.compile(
    r"""\n (?: [\w@/-]++:[\w:-]++\  )?  # the package and task that a monorepo's tool puts first
        [\ \t\[\u2139]*+
        (?P<counts> (?: (?:Tests?|Files|Errors|run|Summary|Failed|Passed|INFO|ERROR|WARNING) [\ \t\]:!-]++ ){0,4}+
                        \d++ (?: ,\  | %?\ [a-z] | /\d++\ Test\  ) .*
                  | (?:pass|fail)\ \d++ (?=\n) | test\ result:\ .* | (?:Chrome|Firefox|Safari) .*\ Executed\ .* )""",
    re.VERBOSE,
)
_OF_TESTS = re.compile(
    r"""\d\ (?: (?:tests?\ )?(?:passed|failed$) | pass(?:ing)?\b | fail(?:ing)?\b | tests?\ completed )
      | \d\ (?:examples?|specs?|tests?|runs),\ \d | tests\ passed, | Executed\ \d | ^(?:pass|fail)\ \d
      | (?: Tests\ run: | Passed: | Assertions: | Tests )\ ++\d""",
    re.VERBOSE,
)
_FAILED = re.compile(
    r"(\d{1,9}) (?:tests? )?(?:failed|FAILED|failing|failures?|fail)\b|(?:Failures:|Failed:|^fail) ++(\d{1,9})"
)
_ERRORS = re.compile(r"(\d{1,9}) (?:errors?|unhandled|uncaught)\b|Errors: ++(\d{1,9})")
_CTEST_PROGRESS = re.compile(r"(?P<done>\d{1,9})/(?P<due>\d{1,9}) Test ")
# As Vitest, Playwright, Bun and AVA count the errors that belong to no test.
_OUTSIDE_TESTS = re.compile(r"^Errors ++\d|not a part of any test|^\d+ (?:errors?$|unhandled|uncaught)")

_BEFORE = 1 << 12  # room for the frames above pytest's message
_AFTER = 1 << 14  # room for the longest traceback or compiler's note
_MOST_KEPT = 1 << 23  # a build with more errors than fit has shown enough


class Totals:
    """The closing counts of runners that are not known, gathered from the pieces of a log.

    A runner may count one failure on several lines, so the greatest count stands for all.
    """

    def __init__(self) -> None:
        self._of_tests = False
        self._failed = self._errors = self._unrun = 0

    def watch(self, chunk: str) -> None:
        for line in _COUNTS_LINE.findall("\n" + chunk):
            if progress := _CTEST_PROGRESS.match(line):
                self._of_tests, self._unrun = True, max(int(progress["due"]) - int(progress["done"]), 0)
                continue
            of_tests = bool(_OF_TESTS.search(line)) and "Time elapsed" not in line  # Maven counts each try there
            self._of_tests |= of_tests
            if of_tests:
                self._failed = max(self._failed, _number(_FAILED, line))
            if of_tests or _OUTSIDE_TESTS.search(line):
                self._errors = max(self._errors, _number(_ERRORS, line))

    def found(self, path: tuple[str, ...]) -> list[Unread]:
        return [Unread(path, Content.TOTALS, self._failed + self._errors, self._unrun)] if self._of_tests else []


def _number(pattern: re.Pattern[str], line: str) -> int:
    found = pattern.search(line)
    return int(found[1] or found[2]) if found else 0


@dataclass
class _Span:
    start: int
    end: int


class Excerpts:
    """The surroundings of the error lines in a text of any size."""

    def __init__(self, beginning: str) -> None:
        self._bare = tracebacks.is_bare(beginning)
        self._parts: list[str] = []
        self.totals = Totals()
        self._size = 0
        self._owed = 0  # how much of the next chunk belongs to the last excerpt

    def watching(self, chunks: Iterable[str]) -> Iterator[str]:
        """Yield chunks of whole lines unchanged, keeping what matters of them."""
        for chunk in chunks:
            self.keep(chunk)
            yield chunk

    def reports(self, path: tuple[str, ...]) -> Iterator[Report]:
        if failures := tracebacks.split("".join(self._parts), self._bare):
            builder = ReportBuilder()
            for failure in failures:
                builder.add(NAMELESS, Status.FAILED, [failure])
            yield replace(builder.report("error lines"), names=Names.NONE, path=path, log=True)

    def keep(self, chunk: str) -> None:
        self.totals.watch(chunk)
        if self._size > _MOST_KEPT:
            return
        text = "\n" + chunk
        spans = [_Span(1, self._owed)] if self._owed > 0 else []
        for found in tracebacks.SIGN.finditer(text):
            if not spans or found.start() - _BEFORE > spans[-1].end:
                spans.append(_Span(text.rfind("\n", 0, max(found.start() - _BEFORE, 1)) + 1, 0))
            spans[-1].end = found.start() + _AFTER
        done = 0
        for span in spans:
            start = max(span.start, done)
            done = text.find("\n", span.end) + 1 or len(text)
            self._parts.append(text[start:done])
            self._size += done - start
        self._owed = spans[-1].end - len(text) if spans else 0


class RunError(NamedTuple):
    name: str
    hint: str  # text without which the pattern cannot match, and which is much faster to look for
    pattern: str  # verbose, for a line
    example: str


RUN_ERRORS = (
    RunError(
        "pytest-cov's threshold",
        "Required test coverage",
        r"FAIL\ Required\ test\ coverage\ .*",
        "FAIL Required test coverage of 90% not reached. Total coverage: 71.00%",
    ),
    RunError(
        "Jest's or Vitest's coverage threshold",
        " threshold",
        r"(?:Jest|ERROR):\ (?=.*[Cc]overage).*\ threshold\b.*",
        'Jest: Coverage for lines (71%) does not meet "global" threshold (90%)',
    ),
    RunError(
        "Jest's global teardown",
        "running globalTeardown",
        r"\w+:\ Jest:\ Got\ error\ running\ globalTeardown.*",
        "Error: Jest: Got error running globalTeardown - /app/down.js, reason: no database",
    ),
)
_MOST_RUN_ERRORS = 20  # lines; there is one for each threshold that is missed


class RunErrors:
    """Gathers such lines from a log, as one failing test that stands for the whole run."""

    def __init__(self) -> None:
        self._lines: dict[str, None] = {}

    def watching(self, chunks: Iterable[str]) -> Iterator[str]:
        """Yield chunks of whole lines unchanged, keeping the errors among them."""
        for chunk in chunks:
            for row in RUN_ERRORS:
                if row.hint in chunk and len(self._lines) < _MOST_RUN_ERRORS:
                    self._lines.update(dict.fromkeys(re.findall(f"^{row.pattern}", chunk, re.VERBOSE | re.MULTILINE)))
            yield chunk

    def reports(self, path: tuple[str, ...]) -> Iterator[Report]:
        if self._lines:
            builder = ReportBuilder()
            builder.add(WHOLE_RUN, Status.FAILED, map(Failure, list(self._lines)[:_MOST_RUN_ERRORS]))
            yield replace(builder.report("run errors"), path=path, log=True)
