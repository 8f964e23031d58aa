"""Jobs, and the pairs of them that are compared."""

from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import dataclass, field

from failsdiff.model.runs import Counts, Failure, Gap, Names, Results, Status

UNNAMED = "default"  # the job of a run whose paths say nothing
OTHER_JOBS = "other jobs"  # those that a check page leaves out for having no failure


@dataclass(frozen=True)
class Job:
    """One cell of the matrix, with its files, shards and attempts merged."""

    name: str
    axes: Mapping[str, str] = field(default_factory=dict)
    results: Results = field(default_factory=Results)
    counts: Counts = field(default_factory=Counts)
    names: Names = Names.ALL
    gaps: tuple[Gap, ...] = ()  # each text names its file
    unreached: tuple[str, ...] = ()
    reached: tuple[str, ...] = ()
    unnamed_skips: bool = False  # a log may name every test that ran, and only count the others
    shards: Mapping[int, Results] = field(default_factory=dict)  # where it has numbered ones
    shards_stated: bool = False  # their paths give the total
    copies: int = 0  # reports that hold each test, as of jobs that no path tells apart; 0 if unknown
    files: tuple[tuple[str, ...], ...] = ()
    other_jobs: bool = False  # stands for every job that its source leaves out
    packages: Mapping[str, str] = field(default_factory=dict)  # normalised name to version; empty if unknown
    commit: str = ""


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

    def beginning_with(self, prefix: str) -> tuple[str, ...]:
        return self.tests[bisect_left(self.tests, prefix) : bisect_left(self.tests, prefix + "\U0010ffff")]

    def failures(self, test: str) -> tuple[tuple[Failure, ...], tuple[Failure, ...]]:
        return self.base.results.failures.get(self.old_ids.get(test, test), ()), self.head.results.failures.get(
            test, ()
        )


@dataclass(frozen=True)
class Matching:
    base: tuple[Job, ...]
    head: tuple[Job, ...]
    pairs: tuple[Pair, ...]
    guesses: tuple[str, ...]
