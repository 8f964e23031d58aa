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

EVERY_TEST = ""  # how every ID begins; among `unreached`, no test is known to have run

_UNFIT = "[\0\ud800-\udfff]"
_ESCAPE = r"""\\(?:[\\'"nrt]|x[0-9a-f]{2}|u[0-9a-f]{4})"""


class Record(NamedTuple):
    """One result of one test, as a reader found it. A test may have several."""

    test: str
    status: Status
    failures: tuple[Failure, ...] = ()
    longer: str = ""  # the ID to use if `test` turns out to stand for several different tests
    echo: bool = False  # a parent that fails only because a named subtest did
    reason: str = ""  # why it was skipped


class ReportBuilder:
    """Records in the order read. Of several records of one test the worst status wins and all failures count.

    They are held as columns, so that the reader of JUnit can add a passing test with two appends.
    """

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self.tests: list[str] = []
        self.statuses = bytearray()
        self.failures: dict[int, tuple[Failure, ...]] = {}  # by index in `tests`, as are the next two
        self.reasons: dict[int, str] = {}
        self._longer: dict[int, str] = {}
        self._echoes = 0
        for record in records:
            self.add(*record)

    def add(
        self,
        test: str,
        status: Status,
        failures: Iterable[Failure] = (),
        longer: str = "",
        echo: bool = False,
        reason: str = "",
    ) -> None:
        """Add a record, given as the fields of a `Record`."""
        index = len(self.tests)
        self.tests.append(fit(test))
        self.statuses.append(status)
        if found := tuple(failures):
            self.failures[index] = found
        if longer:
            self._longer[index] = fit(longer)
        if echo:
            self.mark_echo(index)
        elif reason and status is Status.SKIPPED:
            self.reasons[index] = fit(reason)

    def mark_echo(self, index: int) -> None:
        """Store a record as passed, so that it is never a finding, but count it as the failure that was read."""
        self.statuses[index] = Status.PASSED
        self._echoes += 1

    def drop_last(self) -> None:
        """Forget the last record, whose outcome was never read."""
        del self.tests[-1], self.statuses[-1]
        self.reasons.pop(len(self.tests), None)

    def part(self, indexes: Iterable[int]) -> "ReportBuilder":
        """Return a builder with only these records."""
        return ReportBuilder(
            Record(self.tests[i], Status(self.statuses[i]), self.failures.get(i, ()), reason=self.reasons.get(i, ""))
            for i in indexes
        )

    def report(self, format: str, gaps: Iterable[Gap] = ()) -> Report:
        """Return the plainest report. A reader states what else it knows with `dataclasses.replace`."""
        tests = self._distinct_ids()
        statuses = self._worst_statuses(tests)
        reasons = dict(zip(map(tests.__getitem__, self.reasons), self.reasons.values(), strict=True))
        failed = self.statuses.count(Status.FAILED) + self._echoes
        return Report(
            format,
            Results.of(statuses, self._failures_by_test(tests, statuses), reasons),
            Counts(len(tests), failed, self.statuses.count(Status.SKIPPED)),
            gaps=tuple(dict.fromkeys(gaps)),
            last_test=tests[-1] if tests and self.statuses[-1] != Status.ABSENT else "",
        )

    def _distinct_ids(self) -> list[str]:
        """Return each record's ID, which is its longer one where the short one stands for several tests."""
        if not self._longer:
            return self.tests
        pairs = [(test, self._longer.get(index, "")) for index, test in enumerate(self.tests)]
        meanings = Counter(test for test, _ in set(pairs))
        return [longer if longer and meanings[test] > 1 else test for test, longer in pairs]

    def _worst_statuses(self, tests: list[str]) -> dict[str, int]:
        """Return the worst status of each test that ran."""
        worst = dict(zip(tests, self.statuses, strict=True))
        if len(worst) < len(tests):
            for status in Status:
                worst.update(dict.fromkeys(self._having(status, tests), status))
        if Status.ABSENT in self.statuses:  # records of tests that turned out not to have run
            return {test: status for test, status in worst.items() if status != Status.ABSENT}
        return worst

    def _failures_by_test(self, tests: list[str], worst: dict[str, int]) -> dict[str, tuple[Failure, ...]]:
        """Return the failures of each test's worst records. A failed test has at least one, which may be empty."""
        failures: dict[str, list[Failure]] = {}
        for index, found in self.failures.items():
            test, status = tests[index], self.statuses[index]
            if status >= Status.FLAKY and status == worst[test]:
                failures.setdefault(test, []).extend(found)
        with_text = sum(self.statuses[index] == Status.FAILED for index in self.failures)
        if with_text < self.statuses.count(Status.FAILED):
            for test in self._having(Status.FAILED, tests):
                failures.setdefault(test, [Failure()])
        return {test: tuple(found) for test, found in failures.items()}

    def _having(self, status: Status, tests: list[str]) -> Iterable[str]:
        return compress(tests, map(status.value.__eq__, self.statuses))


def fit(text: str) -> str:
    """Return the text without NUL, which separates IDs, and lone surrogates, which cannot be written out."""
    return text if str.isascii(text) and "\0" not in text else re.sub(_UNFIT, "\ufffd", text)


def unquoted(literal: str) -> str:
    """Return the string that Python's `repr` wrote as `literal`."""
    return fit(re.sub(_ESCAPE, lambda found: found[0].encode().decode("unicode_escape"), literal[1:-1]))


def count_failed(records: Iterable[Record]) -> int:
    return sum(record.status is Status.FAILED for record in records)


def unnamed_failures(counted: int, named: int) -> tuple[Gap, ...]:
    """Return a gap if a source counts more failures than it names."""
    if counted <= named:
        return ()
    return (
        Gap(ProblemKind.UNNAMED_FAILURES, f"counts {count(counted, 'failure')} but names {named:,}", counted - named),
    )


def stopped_early(reason: str, tests_left: int = 0) -> Gap:
    return Gap(ProblemKind.STOPPED_EARLY, f"stopped early: {reason}", tests_left)


def go_crash(package: str) -> Gap:
    """Return the gap that a crash of a Go package's test binary leaves."""
    return stopped_early(f"the test binary of {package} crashed, and ran no further tests")


def number(value: object) -> int:
    """Return the count in a header's value, or 0 if the value is nonsense."""
    return int(str(value)) if isinstance(value, int | str) and re.fullmatch(r"[0-9]{1,15}", str(value)) else 0


def joined(parts: Sequence[Report]) -> Report:
    """Return one report for parts that ran side by side. Of two records of one test, the worse wins."""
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
    """Return the sum of the reports' counts."""
    return Counts(*map(sum, zip(*(report.counts for report in reports), strict=True)))


def retried(first: Results, retry: Report) -> Results:
    """Return the results of a first try as a retry leaves them.

    A later try supersedes test by test, for it may have run only what failed. Only a pass lifts a failure.
    """
    earlier, later = first.by_test(), retry.results.by_test()
    coverage = Coverage.of(retry)
    for test, status in earlier.items():
        if status >= Status.FLAKY:
            unnamed_pass = coverage.ran(test) is Ran.PASSED_UNNAMED and coverage.tests_run != 0
            now = later.get(test, Status.PASSED if unnamed_pass else Status.ABSENT)
            later[test] = max(now, Status.FLAKY) if now >= Status.PASSED else status
    reasons = first.reasons_by_test() | retry.results.reasons_by_test()
    return Results.of(earlier | later, {**first.failures, **retry.results.failures}, reasons)
