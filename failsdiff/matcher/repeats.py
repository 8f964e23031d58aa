"""Count once what a run holds twice: a log beside its report, an archive beside what was unpacked from it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain, repeat

from failsdiff.loader.builder import unnamed_failures
from failsdiff.matcher.paths import Placed, grouped, is_packed, names_tests, plain_name, tests_of
from failsdiff.model.run import Counts, Names, ProblemKind, Report, Results, Status

_MERGED = frozenset(("merged", "combined", "aggregate", "aggregated"))


class _Beside:
    """The reports that a log may repeat."""

    def __init__(self, items: Sequence[Placed]) -> None:
        self.items = items
        reports = [item.report for item in items]
        self.tests = tests_of(items)
        self.skipped = {test for report in reports for test in report.results.reasons_by_test()}
        self.failures = sum(len(found) for report in reports for found in report.results.failures.values())
        self.stopped = any(gap.kind is ProblemKind.STOPPED_EARLY for report in reports for gap in report.gaps)
        self.smallest = min((report.counts.records for report in reports), default=0)
        self.stems = {item.stem for item in items}

    def are_repeated_by(self, log: Report) -> bool:
        """Return whether the log is of the same tests.

        A log that broke off beside a whole report may be of a later command, whose failure must not be lost.
        """
        named = log.results.tests
        return 2 * len(self.tests.intersection(named)) > len(named) if named else not log.gaps

    def are_of_another_suite_than(self, log: Placed) -> bool:
        """Return whether a log that names no test counts far fewer than any report, and goes by a name of its own."""
        is_smaller = 0 < 2 * log.report.counts.records < self.smallest
        return is_smaller and not log.report.results and log.stem not in ("", *self.stems)


def without_repeating_logs(run: list[Placed], name: Callable[[Placed], str]) -> Iterator[Placed]:
    """Yield the run's reports, with only a supplement for each log that stands beside a report of the same tests."""
    has_logs = any(item.report.log for item in run)
    reports = [item for item in run if has_logs and not item.report.log and item.report.results]
    by_job, by_folder = grouped(reports, name), grouped(reports, lambda item: item.folder)

    @cache
    def reports_beside(job: str, folder: str | None, attempt: int, shard: int | None) -> _Beside:
        near = by_job.get(job) or ([] if folder is None else by_folder.get(folder, []))
        return _Beside([item for item in near if item.attempt == attempt and shard in (None, item.shard)])

    def beside_log(item: Placed) -> _Beside:
        return reports_beside(name(item), None if item.stem_has_axis else item.folder, item.attempt, item.shard)

    for item in run:
        if item.report.log and names_tests(item) and (labels := _subtest_labels(item.report)):
            for other in beside_log(item).items:
                other.report = _with_labels(other.report, labels)
    for item in run:
        if not (item.report.log and names_tests(item)):
            yield item
            continue
        beside = beside_log(item)
        if not (beside.items and beside.are_repeated_by(item.report)):
            yield item
        elif beside.are_of_another_suite_than(item):
            yield replace(item, folders=(*item.folders, item.stem), stem="")  # a job of its own, which can be missed
        else:
            yield from _supplement(item.report, beside)


def _subtest_labels(log: Report) -> dict[str, list[str]]:
    labels = {test: [each.subtest for each in found if each.subtest] for test, found in log.results.failures.items()}
    return {test: found for test, found in labels.items() if found}


def _with_labels(report: Report, labels: dict[str, list[str]]) -> Report:
    """Return the report with the labels of its failed subtests, which only the log has. Both list them in order."""
    failures = dict(report.results.failures)
    for test in labels.keys() & failures.keys():
        padded = chain(labels[test], repeat(""))
        failures[test] = tuple(
            each._replace(subtest=each.subtest or label) for each, label in zip(failures[test], padded, strict=False)
        )
    return replace(report, results=replace(report.results, failures=failures))


def _supplement(log: Report, beside: _Beside) -> Iterator[Placed]:
    """Yield what a log adds to the reports beside it. They win on results, but either source can prove a gap."""
    if log.suites and log.names is Names.ALL:  # Go's JUnit lists failures first, and its log in order
        beside.items[-1].report = replace(beside.items[-1].report, last_test=log.last_test)
    # Of a further command, which wrote no report.
    failures = {test: found for test, found in log.results.failing().items() if test not in beside.tests}
    # pytest's report has one skipped subtest as a skip of the whole test.
    passed = [
        test for test in log.results.tests if test in beside.skipped and log.results.status(test) is Status.PASSED
    ]
    gaps = [gap for gap in log.gaps if gap.kind is ProblemKind.STOPPED_EARLY and not beside.stopped]
    if any(gap.kind is ProblemKind.UNNAMED_FAILURES for gap in log.gaps):
        gaps += unnamed_failures(log.counts.failed, len(failures) + beside.failures)
    if failures or passed or gaps:
        statuses = dict.fromkeys(passed, Status.PASSED) | dict.fromkeys(failures, Status.FAILED)
        counts = Counts(len(failures), len(failures))
        report = Report(log.format, Results.of(statuses, failures), counts, gaps=tuple(gaps), path=log.path)
        yield replace(beside.items[0], report=report, supplement=True)


def without_merged_copies(reports: list[Report]) -> list[Report]:
    """Return the reports less those that hold others again: in an artifact of `all`, or `merged` into one file."""
    by_path = {report.path: report for report in reports}

    @cache
    def elsewhere() -> set[tuple[str, int]]:
        others = (report for report in reports if _MERGED.isdisjoint(map(plain_name, report.path)))
        return {result for report in others for result in report.results.by_test().items()}

    def is_a_copy(report: Report) -> bool:
        path, names = report.path, list(map(plain_name, report.path))
        twins = (
            by_path.get(path[:depth] + path[depth + 1 :]) for depth, name in enumerate(names[:-2]) if name == "all"
        )
        if any(twin and twin.results == report.results for twin in twins):
            return True
        is_merged = report.results and not report.gaps and not _MERGED.isdisjoint(names)
        return bool(is_merged) and elsewhere().issuperset(report.results.by_test().items())

    return [report for report in reports if not is_a_copy(report)]


def without_packed_copies(items: list[Placed]) -> list[Placed]:
    """Return the reports less those in an archive that lies beside what was unpacked from it."""

    def key(item: Placed) -> tuple[object, ...]:
        return item.report.path[-1:], item.shard, item.attempt

    if not any(map(is_packed, {item.report.path[:-1] for item in items})):
        return items
    unpacked = {key(item): item.report for item in items if not is_packed(item.report.path[:-1])}
    return [
        item
        for item in items
        if (twin := unpacked.get(key(item))) is None
        or not is_packed(item.report.path[:-1])
        or replace(item.report, path=twin.path) != twin
    ]
