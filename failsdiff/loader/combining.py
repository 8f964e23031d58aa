"""Several reports as one: parts that ran side by side, and tries that ran one after another."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from failsdiff.model.coverage import Coverage, Ran
from failsdiff.model.failure import Failure
from failsdiff.model.run import Counts, Report, Results, Status


def joined(parts: Sequence[Report]) -> Report:
    """Of two records of one test, the worse wins."""
    if len(parts) == 1:
        return parts[0]
    statuses: dict[str, int] = {}
    for part in parts:
        own = part.results.by_test()
        own.update({test: max(own[test], statuses[test]) for test in own if test in statuses})
        statuses.update(own)
    failures: dict[str, tuple[Failure, ...]] = {}
    for part in parts:
        for test, found in part.results.failures.items():
            if part.results.status(test) == statuses[test]:
                failures[test] = failures.get(test, ()) + found
    reasons = {test: reason for part in parts for test, reason in part.results.reasons_by_test().items()}
    return replace(
        parts[0],
        results=Results.of(statuses, failures, reasons),
        counts=total(parts),
        names=min(part.names for part in parts),
        gaps=tuple(dict.fromkeys(gap for part in parts for gap in part.gaps)),
        unreached=tuple(dict.fromkeys(prefix for part in parts for prefix in part.unreached)),
        reached=tuple(dict.fromkeys(prefix for part in parts for prefix in part.reached)),
        last_test=parts[-1].last_test,
        suites=tuple(dict.fromkeys(suite for part in parts for suite in part.suites)),
    )


def total(reports: Iterable[Report]) -> Counts:
    return Counts(*map(sum, zip(*(report.counts for report in reports), strict=True)))


def retried(first: Results, retry: Report) -> Results:
    """A later try supersedes test by test, for it may have run only what failed. Only a pass lifts a failure."""
    earlier, later = first.by_test(), retry.results.by_test()
    coverage = Coverage.of(retry)
    for test, status in earlier.items():
        if status >= Status.FLAKY:
            unnamed_pass = coverage.ran(test) is Ran.PASSED_UNNAMED and coverage.tests_run != 0
            now = later.get(test, Status.PASSED if unnamed_pass else Status.ABSENT)
            later[test] = max(now, Status.FLAKY) if now >= Status.PASSED else status
    reasons = first.reasons_by_test() | retry.results.reasons_by_test()
    return Results.of(earlier | later, {**first.failures, **retry.results.failures}, reasons)
