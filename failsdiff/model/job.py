"""Jobs, and the pairs of them that are compared."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from failsdiff.model.coverage import Coverage, Ran
from failsdiff.model.failure import Failure
from failsdiff.model.run import Results, Status, beginning_with

UNNAMED = "default"  # the job of a run whose paths say nothing
OTHER_JOBS = "other jobs"  # those that a check page leaves out for having no failure


@dataclass(frozen=True)
class Job:
    """One cell of the matrix, with its files, shards and attempts merged."""

    name: str
    axes: Mapping[str, str] = field(default_factory=dict)
    coverage: Coverage = field(default_factory=Coverage)
    files: tuple[tuple[str, ...], ...] = ()
    other_jobs: bool = False  # stands for every job that its source leaves out
    packages: Mapping[str, str] = field(default_factory=dict)  # normalised name to version; empty if unknown
    commit: str = ""
    tries: int = 1

    @property
    def setting(self) -> tuple[tuple[str, str], ...]:
        """Its known axes, such as the OS: what its tests run on."""
        return tuple(sorted(each for each in self.axes.items() if each[0] != "variant"))

    @property
    def results(self) -> Results:
        return self.coverage.results


@dataclass(frozen=True)
class Pair:
    """A job's tests in base and in head, side by side."""

    name: str
    base: Job
    head: Job
    tests: tuple[str, ...]  # sorted; one that both sides have goes by its ID in head
    before: bytes  # a Status for each test
    after: bytes
    old_ids: Mapping[str, str] = field(default_factory=dict)  # where a test's ID in base is another
    new: bool = False  # base lacks the job, and its nearest one stands in
    missing: bool = False  # head lacks the job

    def statuses(self, test: str) -> tuple[Status, Status]:
        index = bisect_left(self.tests, test)
        if self.tests[index : index + 1] != (test,):
            return Status.ABSENT, Status.ABSENT
        return Status(self.before[index]), Status(self.after[index])

    def may_hand_tests_to(self, other: "Pair") -> bool:
        """Return whether a test may have moved to the other job. Jobs that shared tests are cells of one matrix."""
        sample = self.base.results.tests[:: 1 + len(self.base.results) // 200]
        return self.base.setting == other.head.setting and not any(map(other.base.results.status, sample))

    def beginning_with(self, prefix: str) -> tuple[str, ...]:
        return beginning_with(prefix, self.tests)

    def ran_a_case_of(self, function: str) -> bool:
        """Return whether head ran the test function with any parameters."""
        return any(self.statuses(test)[1] > Status.SKIPPED for test in (function, *self.beginning_with(f"{function}[")))

    def ran_in_base(self, test: str) -> Ran:
        return self.base.coverage.ran(self.old_ids.get(test, test))

    def ran_in_head(self, test: str) -> Ran:
        return self.head.coverage.ran(test)

    def failures(self, test: str) -> tuple[tuple[Failure, ...], tuple[Failure, ...]]:
        return self.base.results.failures.get(self.old_ids.get(test, test), ()), self.head.results.failures.get(
            test, ()
        )


class LeftOut(NamedTuple):
    """What the filters kept out of a comparison."""

    jobs: tuple[str, ...] = ()
    tests: int = 0
    failing: int = 0  # of those tests, in head


@dataclass(frozen=True)
class Matching:
    base: tuple[Job, ...]
    head: tuple[Job, ...]
    pairs: tuple[Pair, ...]
    guesses: tuple[str, ...]
    left_out: LeftOut


class PackageChange(NamedTuple):
    name: str
    before: str | None  # None: not in the list
    after: str | None

    def __str__(self) -> str:
        if self.before and self.after:
            return f"{self.name} {self.before} -> {self.after}"
        return f"{self.name} {self.after} added" if self.after else f"{self.name} {self.before} removed"


class Suspect(NamedTuple):
    change: PackageChange
    failing: int  # failing jobs with this change
    passing: int  # passing jobs with it
    only_failing: bool  # every failing job has it, and there are passing jobs, of which none has
    named: bool  # in a failure's text

    @property
    def why(self) -> str:
        """What points to the change, in words; empty if nothing does."""
        reasons = {"only in the failing jobs": self.only_failing, "in the traceback": self.named}
        return ", ".join(reason for reason, holds in reasons.items() if holds)
