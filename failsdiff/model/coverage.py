"""Did this test run in this job? The differ, history and the reports ask only here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

from failsdiff.model import test_id
from failsdiff.model.failure import Phase
from failsdiff.model.run import Counts, Gap, Names, ProblemKind, Report, Results, Status


class Ran(Enum):
    """Whether a test ran in a job and, if that is not known, why not."""

    YES = auto()
    PASSED_UNNAMED = auto()  # a finished log names only failures, and not this test
    SKIPPED = auto()  # by itself, or with its whole module
    SKIPPED_OR_REMOVED = auto()  # a log names every test that ran, and only counts the others
    REMOVED = auto()
    UNREACHED = auto()  # a failure of its module or package may have kept it from running
    UNKNOWN = auto()  # the job's evidence is incomplete

    @property
    def is_unknown(self) -> bool:
        return self in (Ran.UNREACHED, Ran.UNKNOWN)


class ReportFile(NamedTuple):
    """One of a job's reports, which can be lost as a whole."""

    path: str
    stem: str  # the part of its name that is the same in every run
    shard: int | None
    results: Results
    hashed: bool  # its name holds a hash
    last_test: str  # as a report's
    module: str = ""  # the folders within its job that it lies in


@dataclass(frozen=True)
class Parts:
    """What a job's evidence came in. A part that base has and head lacks is lost, whatever its size."""

    files: tuple[ReportFile, ...] = ()
    shards: Mapping[int, Results] = field(default_factory=dict)  # where it has numbered ones
    shards_stated: bool = False  # their paths give the total
    suites: tuple[str, ...] = ()  # as a report's
    copies: int = 0  # reports that hold each test, as of jobs that no path tells apart; 0 if unknown


@dataclass(frozen=True)
class Coverage:
    """A job's results, with all that says what the lack of a result means. The fields are those of a `Report`."""

    results: Results = field(default_factory=Results)
    counts: Counts = field(default_factory=Counts)
    names: Names = Names.ALL
    gaps: tuple[Gap, ...] = ()  # each text names its file
    unreached: tuple[str, ...] = ()
    reached: tuple[str, ...] = ()
    unnamed_skips: bool = False  # a log counts more skips than it names
    parts: Parts = field(default_factory=Parts)

    @classmethod
    def of(cls, report: Report) -> Self:
        return cls(report.results, report.counts, report.names, report.gaps, report.unreached, report.reached)

    def with_gaps(self, *gaps: Gap) -> Self:
        return replace(self, gaps=self.gaps + gaps) if gaps else self

    def ran(self, test: str) -> Ran:
        """Return whether the test ran."""
        if status := self.results.status(test):
            return Ran.SKIPPED if status is Status.SKIPPED else Ran.YES
        if self.skipped_scope(test):
            return Ran.SKIPPED
        if self.names is Names.FAILURES and test.startswith(self.reached):
            return Ran.PASSED_UNNAMED
        if not self.complete:
            return Ran.UNKNOWN
        if self.is_unreached(test):
            return Ran.UNREACHED
        if self.names is Names.FAILURES:
            return Ran.PASSED_UNNAMED
        return Ran.SKIPPED_OR_REMOVED if self.unnamed_skips else Ran.REMOVED

    def skip_reason(self, test: str) -> str:
        """Return why the test or its module was skipped, which is empty if no source says."""
        return self.results.reason(test if self.results.status(test) else self.skipped_scope(test))

    def skipped_scope(self, test: str) -> str:
        """Return the ID of the test's module or class if that was skipped as a whole, and else an empty text."""
        return self._scope_with(Status.SKIPPED, test)

    def is_unreached(self, test: str) -> bool:
        """Return whether the test lies in a module or package whose failure may have kept tests from running."""
        if test.startswith(self.unreached) and not test.startswith(self.reached):
            return True
        return bool(self._scope_with(Status.FAILED, test))

    def ran_within(self, scope: str) -> bool:
        """Return whether the ID is that of the run, or of a module, class or package, in which a test ran."""
        return self.tests_run != 0 if scope == test_id.WHOLE_RUN else scope in self.scopes_that_ran

    @cached_property
    def complete(self) -> bool:
        """Whether a test's absence means anything. Many skips leave it so, as long as each is named."""
        return self.names is not Names.NONE and all(
            gap.kind is ProblemKind.SKIPPED_TESTS and not self.unnamed_skips for gap in self.gaps
        )

    @property
    def names_all(self) -> bool:
        """Whether every test that ran has a result."""
        return self.names is Names.ALL

    @property
    def names_none(self) -> bool:
        return self.names is Names.NONE

    @cached_property
    def tests_run(self) -> int | None:
        """How many tests ran, or None if the source neither names nor counts them."""
        if self.names_all:
            ran = len(self.results) - self.results.statuses.count(Status.SKIPPED)
        elif self.counts.records and not self.names_none:
            ran = self.counts.records - self.counts.skipped
        else:
            return None
        outside = self.unloaded | ({test_id.WHOLE_RUN} & self.results.failures.keys())
        return max(ran - len(outside), 0)

    @cached_property
    def unloaded(self) -> frozenset[str]:
        """The IDs of the files and packages that failed to load, which stand among the tests and are none."""
        failing = self.results.failing().items()
        return frozenset(test for test, found in failing if all(each.phase is Phase.LOAD for each in found))

    @cached_property
    def scopes_that_ran(self) -> set[str]:
        statuses = self.results.by_test().items()
        classes = {test_id.class_of(test) for test, status in statuses if status > Status.SKIPPED}
        return {scope for classname in classes for scope in test_id.scopes_of_class(classname)}

    def _scope_with(self, status: Status, test: str) -> str:
        key = status, test_id.class_of(test)
        if key not in self._scopes:
            scopes = test_id.scopes(test)
            self._scopes[key] = next((scope for scope in scopes if self.results.status(scope) is status), "")
        return self._scopes[key]

    @cached_property
    def _scopes(self) -> dict[tuple[Status, str], str]:
        """The answers of `_scope_with` so far, since the tests of a class all have the same."""
        return {}
