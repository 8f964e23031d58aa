"""The verdict table: one test in one job."""

from itertools import compress
from operator import ne
from typing import NamedTuple

from failsdiff.model.coverage import Ran
from failsdiff.model.finding import Evidence, Verdict
from failsdiff.model.job import Pair
from failsdiff.model.run import Status

_ABSENT, _SKIPPED, _PASSED, _FLAKY, _FAILED = Status
_STATUSES = tuple(Status)
_NEWS_IN_ITSELF = bytes(status >= _FLAKY for status in range(256))

# By status in base and in head. A test that passed on a retry in base counts as passing there.
_TABLE = {
    (_PASSED, _FAILED): Verdict.NEWLY_FAILING,
    (_PASSED, _SKIPPED): Verdict.NEWLY_SKIPPED,
    (_PASSED, _ABSENT): Verdict.REMOVED,
    (_FAILED, _PASSED): Verdict.FIXED,
    (_FAILED, _FAILED): Verdict.STILL_FAILING,
    (_FAILED, _SKIPPED): Verdict.NEWLY_SKIPPED,
    (_FAILED, _ABSENT): Verdict.REMOVED,
    (_SKIPPED, _FAILED): Verdict.NEWLY_FAILING,
    (_SKIPPED, _ABSENT): Verdict.REMOVED,
    (_ABSENT, _PASSED): Verdict.ADDED,
    (_ABSENT, _SKIPPED): Verdict.ADDED,
    (_ABSENT, _FAILED): Verdict.NEWLY_FAILING,
    **{(before, _FLAKY): Verdict.FLAKY for before in Status},
}


class Row(NamedTuple):
    """One test's statuses in one job."""

    test: str
    before: Status
    after: Status

    @property
    def ran_before(self) -> bool:
        return self.before > _SKIPPED

    @property
    def is_fix(self) -> bool:
        return self.before is _FAILED and self.after is _PASSED


def differing(pair: Pair) -> list[Row]:
    """Return the tests that fail, are flaky or changed their status. The others are never looked at one by one."""
    indexes = range(len(pair.tests))
    found = set(compress(indexes, pair.after.translate(_NEWS_IN_ITSELF)))
    if pair.before != pair.after:
        found.update(compress(indexes, map(ne, pair.before, pair.after)))
    rows = []
    for index in sorted(found):
        test, before, after = pair.tests[index], _STATUSES[pair.before[index]], _STATUSES[pair.after[index]]
        if after is _ABSENT and pair.head.coverage.skipped_scope(test):
            after = _SKIPPED
        if not _is_skip_without_news(pair, row := Row(test, before, after)):
            rows.append(row)
    return rows


def _is_skip_without_news(pair: Pair, row: Row) -> bool:
    """Return whether the row only shows one skip in two ways.

    A skip that one side names may be one that the other only counts, or a module whose tests tell the story.
    """
    if row.before is row.after is _SKIPPED:
        return True
    if {row.before, row.after} != {_ABSENT, _SKIPPED}:
        return False
    lacking = (pair.base if row.before is _ABSENT else pair.head).coverage
    return lacking.unnamed_skips or lacking.ran_within(row.test) or bool(lacking.skipped_scope(row.test))


def verdict_of(pair: Pair, row: Row) -> tuple[Verdict, Evidence] | None:
    """Return the verdict by statuses alone: a test that fails on both sides is still failing until it is judged."""
    test, before, after = row
    verdict = _TABLE.get((_PASSED if before is _FLAKY else before, after))
    inferred = False
    if after is _ABSENT:
        ran = pair.ran_in_head(test)
        if ran.is_unknown or ran is Ran.YES:  # which is a pass in too few of the job's reports
            verdict = Verdict.UNKNOWN if before is _FAILED else None
        elif ran is Ran.PASSED_UNNAMED:
            verdict, inferred = Verdict.FIXED if before is _FAILED else None, True
        elif before is _FAILED and pair.head.coverage.ran_within(test):  # a module that failed to import now runs
            verdict = Verdict.FIXED
    elif before is _ABSENT:
        ran = pair.ran_in_base(test)
        inferred = ran.is_unknown and after is _FAILED
        if verdict is Verdict.ADDED and ran not in (Ran.REMOVED, Ran.SKIPPED_OR_REMOVED):
            verdict = None
    if verdict is None:
        return None
    old, new = pair.failures(test)
    reason = pair.head.coverage.skip_reason(test) if after is _SKIPPED else ""
    evidence = Evidence(pair.name, before, after, old if before is _FAILED else (), new)
    return verdict, evidence._replace(inferred=inferred, skip_reason=reason) if inferred or reason else evidence
