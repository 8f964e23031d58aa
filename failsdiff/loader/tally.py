"""Collect the records of one report. Every reader ends here."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress

from failsdiff.model.runs import Counts, Failure, Report, Results, Status

LONGEST_NAME = 4096


@lru_cache(maxsize=16)
def shortened(name: str) -> str:
    """A huge name keeps its beginning, and a digest that tells it from others."""
    if len(name) <= LONGEST_NAME:
        return name
    from hashlib import sha256

    return f"{name[: LONGEST_NAME // 2]}...{sha256(name.encode(errors='replace')).hexdigest()[:16]}"


def test_id(classname: str, name: str) -> str:
    """Jest and CTest repeat the name as the class; a failure outside any test has only one of the two."""
    if classname and name and classname != name:
        # One suite's name may be repeated in the ID of any number of tests.
        return f"{classname}::{name}" if len(classname) <= LONGEST_NAME else f"{shortened(classname)}::{name}"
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
        if counts.failed > sum(self.statuses[record] == Status.FAILED for record in self.failures):  # some have no text
            for test in compress(self.tests, map(Status.FAILED.value.__eq__, self.statuses)):
                failures.setdefault(test, [Failure()])
        return Report(format, Results.of(statuses, {test: tuple(found) for test, found in failures.items()}), counts)
