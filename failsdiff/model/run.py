"""The evidence: what the files of one CI run say, before anything is concluded from it."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import IntEnum, StrEnum
from functools import cached_property, lru_cache
from itertools import repeat
from typing import NamedTuple, Self

from failsdiff.model.failure import Failure

SEPARATOR = "\0"  # sorts before every other character, and the loader lets none into a test ID
NO_REASON = "0"
_MOST_REASONS = 50_000  # different ones in one job; this many characters follow NO_REASON before the surrogates do


class Status(IntEnum):
    """A test's outcome in one job. Of two records of one test, the greater wins."""

    ABSENT = 0
    SKIPPED = 1
    PASSED = 2
    FLAKY = 3  # failed, then passed on a retry
    FAILED = 4


@dataclass(frozen=True)
class Results:
    """Many tests as one value that is cheap to send, store and compare."""

    ids: str = ""  # sorted and joined by SEPARATOR
    statuses: bytes = b""  # one Status for each ID
    failures: Mapping[str, tuple[Failure, ...]] = field(default_factory=dict)  # of failed and flaky tests
    reasons: tuple[str, ...] = ()  # why tests were skipped, each text once
    reason_codes: str = ""  # a character for each ID, if there are reasons: "0" for none, "1" for the first, and so on

    @classmethod
    def of(
        cls,
        statuses: Mapping[str, int],
        failures: Mapping[str, tuple[Failure, ...]],
        reasons: Mapping[str, str] | None = None,
    ) -> Self:
        """Return the results that hold these statuses, failures and reasons for skips, each given by test."""
        tests, ids = _in_order(frozenset(statuses))
        results = cls(ids, bytes(map(statuses.__getitem__, tests)), failures)
        if not reasons or not (texts := tuple(sorted(filter(None, set(reasons.values()))))[:_MOST_REASONS]):
            return results
        codes: dict[str | None, str] = {text: chr(ord(NO_REASON) + number) for number, text in enumerate(texts, 1)}
        coded = "".join(map(codes.get, map(reasons.get, tests), repeat(NO_REASON)))
        return replace(results, reasons=texts, reason_codes=coded)

    @cached_property
    def tests(self) -> tuple[str, ...]:
        return _split(self.ids)

    def status(self, test: str) -> Status:
        index = bisect_left(self.tests, test)
        return _STATUSES[self.statuses[index]] if self.tests[index : index + 1] == (test,) else Status.ABSENT

    def beginning_with(self, prefix: str) -> tuple[str, ...]:
        return beginning_with(prefix, self.tests)

    def reason(self, test: str) -> str:
        """Return why a test was skipped, which is empty if the source does not say."""
        if not self.reasons or self.status(test) is not Status.SKIPPED:
            return ""
        number = ord(self.reason_codes[bisect_left(self.tests, test)]) - ord(NO_REASON)
        return self.reasons[number - 1] if number else ""

    def reasons_by_test(self) -> dict[str, str]:
        coded = zip(self.tests, self.reason_codes, strict=False)
        return {test: self.reasons[ord(code) - ord(NO_REASON) - 1] for test, code in coded if code != NO_REASON}

    def failing(self) -> dict[str, tuple[Failure, ...]]:
        """Return the failures of the tests that did not go on to pass."""
        return {test: found for test, found in self.failures.items() if self.status(test) is Status.FAILED}

    def by_test(self) -> dict[str, int]:
        return dict(zip(self.tests, self.statuses, strict=True))

    def __len__(self) -> int:
        return len(self.statuses)


_STATUSES = tuple(Status)


def beginning_with(prefix: str, tests: tuple[str, ...]) -> tuple[str, ...]:
    """Return those of the sorted IDs that have this beginning."""
    return tests[bisect_left(tests, prefix) : bisect_left(tests, prefix + "\U0010ffff")]


# Most jobs of a matrix hold the same tests, which are then sorted once and share one string and one tuple.
@lru_cache(maxsize=2)
def _in_order(tests: frozenset[str]) -> tuple[list[str], str]:
    ordered = sorted(tests)
    return ordered, SEPARATOR.join(ordered)


@lru_cache(maxsize=32)
def _split(ids: str) -> tuple[str, ...]:
    return tuple(ids.split(SEPARATOR)) if ids else ()


class Names(IntEnum):
    """Which tests a source names. A job is as weak as its weakest report."""

    NONE = 0  # bare failure text: every failure stands under the test ID NAMELESS
    FAILURES = 1  # every failing test, but not every passing one
    ALL = 2


NAMELESS = "(no test name)"


class ProblemKind(StrEnum):
    MISSING_JOB = "missing_job"
    MISSING_SHARD = "missing_shard"
    EMPTY_REPORT = "empty_report"
    CUT_OFF = "cut_off"
    UNREADABLE = "unreadable"
    STOPPED_EARLY = "stopped_early"
    UNNAMED_FAILURES = "unnamed_failures"
    NO_TEST_NAMES = "no_test_names"
    LOST_TESTS = "lost_tests"
    SKIPPED_TESTS = "skipped_tests"


class Gap(NamedTuple):
    """Why evidence is incomplete. The text follows the file's name: "ends before its closing summary"."""

    kind: ProblemKind
    text: str
    size: int = 0  # how many tests or failures it is about, where the source says


class Counts(NamedTuple):
    """Records as read, before those of one test are merged; a log's own totals where it names only failures."""

    records: int = 0
    failed: int = 0
    skipped: int = 0


@dataclass(frozen=True)
class Report:
    """What one file says of one execution of a test runner."""

    format: str
    results: Results = Results()
    counts: Counts = field(default_factory=Counts)
    names: Names = Names.ALL
    gaps: tuple[Gap, ...] = ()
    # Beginnings of the IDs of tests that may not have run, though the runner finished (a module failed to import,
    # a package panicked); "" covers every test. Absence under one proves nothing, but is no problem by itself.
    unreached: tuple[str, ...] = ()
    reached: tuple[str, ...] = ()  # beginnings within those, of tests that are known to have run
    last_test: str = ""  # the ID of its last record, if known: a runner that stops at a failure ends with that
    suites: tuple[str, ...] = ()  # the Go packages that had tests to run; each is the class in its tests' IDs
    # Tests with several records, whose names can hardly be defined twice. Other runs may yet show that they are.
    retried: tuple[str, ...] = ()  # they failed, and then passed once
    refailed: tuple[str, ...] = ()  # they failed alike each time
    repeated: tuple[str, ...] = ()  # they passed before their last record
    # Folders and file name within the run. A reader gives only what it found inside the file (the job column of a
    # CI log, a tox environment), and the loader puts the file's own path before that.
    path: tuple[str, ...] = ()
    log: bool = False  # console output, which yields to a report of the same tests
    other_jobs: bool = False  # stands for every job that its source leaves out for having no failure


@dataclass(frozen=True)
class Environment:
    """What one file says of the packages or the commit that tests ran with. Its path decides for which jobs."""

    path: tuple[str, ...] = ()  # as a report's
    packages: Mapping[str, str] = field(default_factory=dict)  # normalised name to version
    commit: str = ""
    log: bool = False  # from a log, which names only the packages that it installed


class Content(StrEnum):
    """What a file holds that gave no named results."""

    NOTHING = "nothing"  # an empty log or archive
    TEXT = "text"  # a log in which no runner speaks
    TOTALS = "totals"  # the output of a runner that is not known, with its counts
    RESULTS = "results"  # test results in a format that is not known
    OTHER = "other"


class Unread(NamedTuple):
    """A file that was not understood, and may be all that a job left behind."""

    path: tuple[str, ...]
    content: Content
    failures: int = 0  # how many it seems to count
    unrun: int = 0  # tests that it says were due and did not run


@dataclass(frozen=True)
class Run:
    name: str  # as the user gave it
    reports: tuple[Report, ...]
    passed_over: tuple[str, ...] = ()
    environments: tuple[Environment, ...] = ()
    unread: tuple[Unread, ...] = ()
    changed_files: tuple[str, ...] | None = None  # what the change under test touches, if the run says
