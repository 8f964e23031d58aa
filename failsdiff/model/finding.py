"""The conclusions: what every report prints."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal, NamedTuple

from failsdiff.model.failure import Analysis, Cause, Dissection, Failure, Judgement, TokenChange, Trend, WhatChanged
from failsdiff.model.job import Matching, PackageChange, Suspect
from failsdiff.model.run import ProblemKind, Status
from failsdiff.model.settings import Settings, Waiver


class Verdict(StrEnum):
    NEWLY_FAILING = "newly_failing"
    CHANGED = "changed"
    STILL_FAILING = "still_failing"
    FIXED = "fixed"
    FLAKY = "flaky"
    NEWLY_SKIPPED = "newly_skipped"
    REMOVED = "removed"
    ADDED = "added"
    UNKNOWN = "unknown"


class Category(StrEnum):
    """A verdict as a report heads it, from the least to the most important."""

    STILL_FAILING = "still fails"
    ADDED = "added"
    REMOVED = "removed"
    SKIPPED = "skipped"
    FIXED = "fixed"
    BETTER = "better"
    FLAKY = "flaky"
    UNKNOWN = "unknown"
    SILENCED = "silenced"
    CHANGED = "changed"
    WORSE = "worse"
    NEW = "new fail"

    @property
    def importance(self) -> int:
        return _IMPORTANCE[self]


_IMPORTANCE = {category: number for number, category in enumerate(Category)}
_CATEGORIES = {
    Verdict.NEWLY_FAILING: Category.NEW,
    Verdict.CHANGED: Category.CHANGED,
    Verdict.STILL_FAILING: Category.STILL_FAILING,
    Verdict.FIXED: Category.FIXED,
    Verdict.FLAKY: Category.FLAKY,
    Verdict.NEWLY_SKIPPED: Category.SKIPPED,
    Verdict.REMOVED: Category.REMOVED,
    Verdict.ADDED: Category.ADDED,
    Verdict.UNKNOWN: Category.UNKNOWN,
}


class Precedent(NamedTuple):
    """What earlier runs of the main branch say of a failure."""

    failed: int  # runs that failed this way; for an old failure, those of its present streak
    runs: int  # with a result
    since: str  # the first of those that failed
    text: str  # "failed this way in 4 of 30 runs"
    flaky: bool = False


class Evidence(NamedTuple):
    """One test in one job."""

    job: str
    before: Status
    after: Status
    base: tuple[Failure, ...] = ()
    head: tuple[Failure, ...] = ()
    judgement: Judgement | None = None  # where it fails on both sides
    inferred: bool = False
    history: Precedent | None = None
    skip_reason: str = ""  # in head
    analysis: Analysis = Analysis()

    @property
    def trend(self) -> Trend | None:
        return self.judgement.trend if self.judgement else None

    @property
    def silenced(self) -> bool:
        return self.before is Status.FAILED and self.after in (Status.SKIPPED, Status.ABSENT)


class Unwaived(NamedTuple):
    """What a waiver would have to cover for a finding to pass."""

    job: str
    cause: Cause | None
    error: float | None = None


@dataclass(frozen=True)
class Finding:
    """One test with one verdict, in all the jobs where it has that verdict."""

    test: str
    verdict: Verdict
    evidence: tuple[Evidence, ...]  # the most telling first
    where: str
    where_says_all: bool = False  # as in "both jobs" or "all but macos", which need no count beside them
    passes_in: int = 0  # other jobs of head
    cause: Cause | None = None
    trend: Trend | None = None
    known: str = ""  # where base already had a new failure's cause: "in 3 other tests"
    roaming: bool = False
    blocks: bool = False
    excuse: str = ""  # why it does not block although its verdict would
    expired: Waiver | None = None  # it blocks again
    unwaived: tuple[Unwaived, ...] = ()

    @property
    def jobs(self) -> list[str]:
        return sorted(evidence.job for evidence in self.evidence)

    @property
    def category(self) -> Category:
        if self.silenced:
            return Category.SILENCED
        if self.trend:
            return Category.WORSE if self.trend is Trend.WORSE else Category.BETTER
        return _CATEGORIES[self.verdict]

    @property
    def is_new_failure(self) -> bool:
        """Whether head fails in a way that base did not, and not merely less badly."""
        return self.category in (Category.NEW, Category.WORSE, Category.CHANGED)

    @property
    def is_stand_in(self) -> bool:
        """Whether the test is only a cause's summary, since its source names no tests."""
        return any(failure.stand_in for failure in self.evidence[0].head or self.evidence[0].base)

    @property
    def changes(self) -> WhatChanged:
        """What differs in the most telling job."""
        return self.evidence[0].analysis.changes

    @property
    def skip_reason(self) -> str:
        return next(filter(None, (evidence.skip_reason for evidence in self.evidence)), "")

    @property
    def inferred(self) -> bool:
        return all(evidence.inferred for evidence in self.evidence)

    @property
    def silenced(self) -> bool:
        return self.verdict in (Verdict.NEWLY_SKIPPED, Verdict.REMOVED) and any(e.silenced for e in self.evidence)


@dataclass(frozen=True)
class Group:
    """The findings that one change would probably fix: a block of a report. They have one category and one fate."""

    findings: tuple[Finding, ...]
    id: str = ""  # the least id among the causes that belong together; "" for findings without a failure
    summary: str = ""  # what the summaries of its causes have in common
    variants: tuple[
        tuple[str, int], ...
    ] = ()  # what they differ in, each with its number of tests; the commonest first
    overall: str = ""  # where they are, taken together, if their places differ
    parameters: tuple[str, ...] = ()  # that all its tests have, and some of their siblings lack
    suspects: tuple[Suspect, ...] = ()  # the likeliest first

    @property
    def category(self) -> Category:
        return self.findings[0].category

    @property
    def causes(self) -> list[Cause]:
        return list({finding.cause.id: finding.cause for finding in self.findings if finding.cause}.values())

    @property
    def blocks(self) -> bool:
        return self.findings[0].blocks

    @property
    def excuse(self) -> str:
        return self.findings[0].excuse


@dataclass(frozen=True)
class Problem:
    """Evidence that is incomplete."""

    kind: ProblemKind
    side: Literal["base", "head"]
    job: str
    message: str
    size: int = 0  # how many tests did not run, or how many failures are not named; 0 if that is not known
    tests: tuple[str, ...] = ()  # those that ran in base and not in head, where the sources name them
    blocks: bool = False
    excuse: str = ""
    expired: Waiver | None = None


@dataclass(frozen=True)
class Comparison:
    """What differs, before any policy."""

    matching: Matching
    findings: tuple[Finding, ...]
    problems: tuple[Problem, ...]

    @property
    def summary(self) -> dict[Verdict, int]:
        counts = Counter(finding.verdict for finding in self.findings)
        return {verdict: counts[verdict] for verdict in Verdict}


class GateStatus(StrEnum):
    PASS = "pass"
    REGRESSION = "regression"
    INCOMPLETE = "incomplete"


@dataclass(frozen=True)
class Gate:
    status: GateStatus
    reasons: tuple[str, ...]
    notes: tuple[str, ...] = ()  # on waivers that are unused or expired

    @property
    def exit_code(self) -> int:
        return {GateStatus.PASS: 0, GateStatus.REGRESSION: 1, GateStatus.INCOMPLETE: 3}[self.status]


@dataclass(frozen=True)
class Result(Comparison):
    """A comparison with the gate's decision, in which findings and problems say whether they block."""

    gate: Gate
    settings: Settings
    passed_over: tuple[str, ...] = ()
    groups: tuple[Group, ...] = ()  # those that block first, then by category, then the largest
    packages: Mapping[str, tuple[PackageChange, ...]] = field(default_factory=dict)  # by job with new failures


class ExplainedJobs(NamedTuple):
    """How a test fared in one job, and alike in others."""

    finding: Finding
    evidence: Evidence
    others: tuple[str, ...]
    base: tuple[Dissection, ...]
    head: tuple[Dissection, ...]
    causes: tuple[Cause, ...]
    tokens: tuple[TokenChange, ...]  # that differ between base and head


class Explanation(NamedTuple):
    test: str
    result: Result
    jobs: tuple[ExplainedJobs, ...]
