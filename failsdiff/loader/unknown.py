"""Learn what can be learnt of output that no reader knows: whether it is of tests, and whether any failed."""

import re
from typing import TextIO

from failsdiff.model.run import Content, Unread

_LOG_NAME = re.compile(r"\.(?:log|txt|out)(?:\.\w{2,3})?$", re.IGNORECASE)
_DATA_NAME = re.compile(r"\.(?:(?:nd)?jsonl?|xml|csv|tsv|ya?ml)(?:\.\w{2,3})?$", re.IGNORECASE)
_STATUS = r"""(?: (?:status|outcome|result|state)["']?\ ?[:=>]\ ?["']? | [,\t] )"""
_RESULT = re.compile(rf"{_STATUS}(?:pass(?:ed)?|fail(?:ed)?|broken)\b", re.IGNORECASE | re.VERBOSE)
_FAILURE = re.compile(rf"{_STATUS}(?:fail(?:ed)?|broken)\b", re.IGNORECASE | re.VERBOSE)
# The totals of Jest and Vitest, Mocha, Playwright and RSpec.
_JSON_TOTAL = re.compile(r'"(?:numFailedTests|failures|unexpected|failure_count)": ?(\d{1,9})')
_PIECE = 1 << 20  # characters

# A line of a runner's closing counts: "Tests  1 failed | 5 passed", "3 failing", "Tests run: 9, Failures: 1".
_SUMMARY = re.compile(
    r"""\n [\ \t\[]*+ (?: (?:Tests?|Files|Errors|run|Summary|Failed|Passed|INFO|ERROR|WARNING) [\ \t\]:!-]++ ){0,4}+
        \d++ (?: ,\  | %?\ [a-z] | /\d++\ Test\  ) .*""",
    re.VERBOSE,
)
_OF_TESTS = re.compile(
    r"""\d\ (?: passed | passing | failing | (?:examples?|specs?|tests?|runs),\ \d | tests?\ completed )
      | tests\ passed, | Tests\ run:\ \d | Passed:\ ++\d | Assertions:\ \d | Tests\ ++\d | ^\s*\d+\ failed$""",
    re.VERBOSE,
)
_FAILED = re.compile(r"(\d{1,9}) (?:tests? )?(?:failed|failing|failures?)\b|(?:Failures|Failed): ++(\d{1,9})")
_ERRORS = re.compile(r"(\d{1,9}) errors?\b|Errors: ++(\d{1,9})")
_CTEST_PROGRESS = re.compile(r"\s*(?P<done>\d{1,9})/(?P<due>\d{1,9}) Test ")
_OUTSIDE_TESTS = re.compile(r"^\s*Errors ++\d|not a part of any test")  # Vitest, Playwright


def results_in(name: str, start: str, text: TextIO) -> Unread | None:
    """Return what a data file says if its beginning, `start`, looks like test results. Only then is `text` read."""
    if not _DATA_NAME.search(name):
        return None
    if total := _JSON_TOTAL.search(start):
        return Unread((), Content.TOTALS, int(total[1]))
    if not _RESULT.search(start):
        return None
    return Unread((), Content.RESULTS, int(any(map(_FAILURE.search, iter(lambda: text.read(_PIECE), "")))))


def content_of(name: str, start: str) -> Content:
    """Return what a file is that shows no results at all."""
    if not start.strip() and (_LOG_NAME.search(name) or _DATA_NAME.search(name)):
        return Content.NOTHING
    return Content.TEXT if _LOG_NAME.search(name) else Content.OTHER


class Totals:
    """The closing counts of runners that are not known, gathered from the pieces of a log.

    A runner may count one failure on several lines, so the greatest count stands for all.
    """

    def __init__(self) -> None:
        self._of_tests = False
        self._failed = self._errors = self._unrun = 0

    def watch(self, chunk: str) -> None:
        for line in _SUMMARY.findall("\n" + chunk):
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
