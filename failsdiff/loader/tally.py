"""Collect the records of one report. Every reader ends here."""

from collections.abc import Iterable
from itertools import compress

from failsdiff.model.runs import Counts, Failure, Report, Results, Status


def test_id(classname: str, name: str) -> str:
    """Jest and CTest repeat the name as the class; a failure outside any test has only one of the two."""
    if classname and name and classname != name:
        return f"{classname}::{name}"
    return name.strip() or classname or "(unnamed)"


class Tally:
    """Records in the order read. Of several records of one test the worst status wins and all failures count."""

    def __init__(self) -> None:
        self.tests: list[str] = []
        self.statuses = bytearray()
        self.failures: dict[int, tuple[Failure, ...]] = {}  # by record

    def add(self, test: str, status: Status, failures: Iterable[Failure] = ()) -> None:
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
        failures: dict[str, list[Failure]] = {}
        for record, found in self.failures.items():
            if self.statuses[record] == statuses[test := self.tests[record]] >= Status.FLAKY:
                failures.setdefault(test, []).extend(found)
        counts = Counts(len(self.tests), self.statuses.count(Status.FAILED), self.statuses.count(Status.SKIPPED))
        return Report(format, Results.of(statuses, {test: tuple(found) for test, found in failures.items()}), counts)
