"""Build a report: from the records that a reader finds, or from the reports of several parts or tries."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from failsdiff.model.coverage import Coverage, Ran
from failsdiff.model.failure import Failure
from failsdiff.model.run import Counts, Gap, ProblemKind, Report, Results, Status
from failsdiff.model.text import count

_UNFIT = re.compile("[\0\ud800-\udfff]")
_ESCAPE = re.compile(r"""\\(?:[\\'"nrt]|x[0-9a-f]{2}|u[0-9a-f]{4})""")


class Record(NamedTuple):
    test: str
    status: Status
    failures: tuple[Failure, ...] = ()
    longer: str = ""  # the ID to use if `test` turns out to stand for several different tests
    echo: bool = False  # a parent that fails only because a named subtest did
    reason: str = ""  # why it was skipped


def fit(text: str) -> str:
    """JSON can spell NUL, which separates IDs, and lone surrogates, which cannot be written out."""
    return text if str.isascii(text) and "\0" not in text else _UNFIT.sub("\ufffd", text)


def unquoted(literal: str) -> str:
    """Return the string that Python's `repr` wrote as `literal`."""
    return fit(_ESCAPE.sub(lambda found: found[0].encode().decode("unicode_escape"), literal[1:-1]))


def report_of(format: str, records: Sequence[Record], gaps: Iterable[Gap] = ()) -> Report:
    """An echo is stored as passed, so that it is never a finding, and counted as the failure that was read."""
    meanings = Counter(test for test, _ in {(record.test, record.longer) for record in records})
    tally = Tally()
    for record in records:
        test = record.longer if record.longer and meanings[record.test] > 1 else record.test
        tally.add(fit(test), Status.PASSED if record.echo else record.status, record.failures, fit(record.reason))
    report = tally.report(format)
    counts = report.counts._replace(failed=report.counts.failed + sum(record.echo for record in records))
    return replace(report, counts=counts, gaps=tuple(dict.fromkeys(gaps)))


def count_failed(records: Iterable[Record]) -> int:
    return sum(record.status is Status.FAILED for record in records)


def unnamed_failures(counted: int, named: int) -> tuple[Gap, ...]:
    if counted <= named:
        return ()
    return (
        Gap(ProblemKind.UNNAMED_FAILURES, f"counts {count(counted, 'failure')} but names {named:,}", counted - named),
    )


def stopped_early(reason: str, tests_left: int = 0) -> Gap:
    return Gap(ProblemKind.STOPPED_EARLY, f"stopped early: {reason}", tests_left)


def go_crash(package: str) -> Gap:
    return stopped_early(f"the test binary of {package} crashed, and ran no further tests")


def number(value: object) -> int:
    """Read a count from a header, where nonsense counts as none."""
    return int(str(value)) if isinstance(value, int | str) and re.fullmatch(r"[0-9]{1,15}", str(value)) else 0


class Tally:
    """Records in the order read. Of several records of one test the worst status wins and all failures count."""

    def __init__(self) -> None:
        self.tests: list[str] = []
        self.statuses = bytearray()
        self.failures: dict[int, tuple[Failure, ...]] = {}  # by record
        self.reasons: dict[int, str] = {}  # why it was skipped, by record

    def add(self, test: str, status: Status, failures: Iterable[Failure] = (), reason: str = "") -> None:
        if reason and status is Status.SKIPPED:
            self.reasons[len(self.tests)] = reason
        if found := tuple(failures):
            self.failures[len(self.tests)] = found
        self.tests.append(test)
        self.statuses.append(status)

    def report(self, format: str) -> Report:
        """Return the plainest report. A reader states what else it knows with `dataclasses.replace`."""
        statuses = dict(zip(self.tests, self.statuses, strict=True))
        if len(statuses) < len(self.tests):
            for status in Status:
                statuses.update(dict.fromkeys(compress(self.tests, map(status.value.__eq__, self.statuses)), status))
        if Status.ABSENT in self.statuses:  # records of tests that turned out not to have run
            statuses = {test: status for test, status in statuses.items() if status}
        failures: dict[str, list[Failure]] = {}
        for record, found in self.failures.items():
            if self.statuses[record] == statuses.get(test := self.tests[record], Status.ABSENT) >= Status.FLAKY:
                failures.setdefault(test, []).extend(found)
        counts = Counts(len(self.tests), self.statuses.count(Status.FAILED), self.statuses.count(Status.SKIPPED))
        if counts.failed > sum(self.statuses[record] == Status.FAILED for record in self.failures):  # some have no text
            for test in compress(self.tests, map(Status.FAILED.value.__eq__, self.statuses)):
                failures.setdefault(test, [Failure()])
        reasons = dict(zip(map(self.tests.__getitem__, self.reasons), self.reasons.values(), strict=True))
        results = Results.of(statuses, {test: tuple(found) for test, found in failures.items()}, reasons)
        return Report(format, results, counts, last_test=self.tests[-1] if self.tests and self.statuses[-1] else "")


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
