"""The verdict table: one test in one job."""

from functools import cached_property
from itertools import compress
from operator import ne

from failsdiff.matcher import scopes, scopes_that_ran
from failsdiff.model.findings import Evidence, Verdict
from failsdiff.model.jobs import Job, Pair
from failsdiff.model.runs import Names, Status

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


class Absence:
    """What it proves that a job has no result for a test."""

    def __init__(self, job: Job, incomplete: bool) -> None:
        self.job, self.incomplete = job, incomplete or job.names is Names.NONE
        self._class_failed: dict[str, bool] = {}

    def unreached(self, test: str) -> bool:
        """Whether a failure of its module or package kept the test from running."""
        if test.startswith(self.job.unreached) and not test.startswith(self.job.reached):
            return True
        classname = test[: test.find("::") + 2] if "::" in test else ""
        if classname not in self._class_failed:
            self._class_failed[classname] = any(scope in self.job.results.failures for scope in scopes(classname))
        return self._class_failed[classname]

    def proves_nothing(self, test: str) -> bool:
        return self.incomplete or self.unreached(test)

    def ran_within(self, scope: str) -> bool:
        return scope in self._scopes

    @cached_property
    def _scopes(self) -> set[str]:
        return scopes_that_ran(self.job.results)


def differing(pair: Pair) -> list[tuple[str, Status, Status]]:
    """The tests that fail, are flaky or changed their status. The others are never looked at one by one."""
    rows = range(len(pair.tests))
    found = set(compress(rows, pair.after.translate(_NEWS_IN_ITSELF)))
    if pair.before != pair.after:
        found.update(compress(rows, map(ne, pair.before, pair.after)))
    alike = {(_SKIPPED, _ABSENT): pair.head.unnamed_skips, (_ABSENT, _SKIPPED): pair.base.unnamed_skips}
    listed = ((pair.tests[row], _STATUSES[pair.before[row]], _STATUSES[pair.after[row]]) for row in sorted(found))
    return [row for row in listed if not alike.get(row[1:])]


def decide(
    pair: Pair, row: tuple[str, Status, Status], base: Absence, head: Absence
) -> tuple[Verdict, Evidence] | None:
    """By statuses alone: a test that fails on both sides is still failing until its failures are judged."""
    test, before, after = row
    verdict = _TABLE.get((_PASSED if before is _FLAKY else before, after))
    inferred = False
    if after is _ABSENT:
        if head.proves_nothing(test):
            verdict = Verdict.UNKNOWN if before is _FAILED else None
        elif pair.head.names is Names.FAILURES:
            verdict, inferred = Verdict.FIXED if before is _FAILED else None, True
        elif before is _FAILED and head.ran_within(test):  # a module that failed to import now runs its tests
            verdict = Verdict.FIXED
    elif before is _ABSENT:
        inferred = base.proves_nothing(test) and after is _FAILED
        if verdict is Verdict.ADDED and (base.proves_nothing(test) or pair.base.names is not Names.ALL):
            verdict = None
    if verdict is None:
        return None
    old, new = pair.failures(test)
    return verdict, Evidence(pair.name, before, after, old if before is _FAILED else (), new, inferred=inferred)
