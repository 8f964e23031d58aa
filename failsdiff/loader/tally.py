"""Collect the records of one report. Every reader ends here."""

from collections.abc import Iterable
from itertools import compress

from failsdiff.model.failure import Failure
from failsdiff.model.run import Counts, Report, Results, Status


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
