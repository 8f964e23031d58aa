"""Errors by which a runner fails a run after its tests have passed, and which no report holds."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from failsdiff.loader.tally import Tally
from failsdiff.model.failure import Failure
from failsdiff.model.run import Report, Status
from failsdiff.model.test_id import WHOLE_RUN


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
_MOST = 20  # lines; there is one for each threshold that is missed


class RunErrors:
    """Gathers such lines from a log, as one failing test that stands for the whole run."""

    def __init__(self) -> None:
        self._lines: dict[str, None] = {}

    def watching(self, chunks: Iterable[str]) -> Iterator[str]:
        """Pass chunks of whole lines on, keeping the errors among them."""
        for chunk in chunks:
            for row in RUN_ERRORS:
                if row.hint in chunk and len(self._lines) < _MOST:
                    self._lines.update(dict.fromkeys(re.findall(f"^{row.pattern}", chunk, re.VERBOSE | re.MULTILINE)))
            yield chunk

    def reports(self, path: tuple[str, ...]) -> Iterator[Report]:
        if self._lines:
            tally = Tally()
            tally.add(WHOLE_RUN, Status.FAILED, map(Failure, list(self._lines)[:_MOST]))
            yield replace(tally.report("run errors"), path=path, log=True)
