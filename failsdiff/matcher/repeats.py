"""Evidence that a run holds twice: a log beside its report, an archive beside what was unpacked from it."""

from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import replace

from failsdiff.loader.records import unnamed_failures
from failsdiff.loader.tally import Tally
from failsdiff.matcher.paths import Placed, grouped, is_packed, names_tests, tests_of
from failsdiff.model.runs import Counts, Names, ProblemKind, Report, Status


def without_repeating_logs(run: list[Placed], name: Callable[[Placed], str]) -> Iterator[Placed]:
    """A log beside a report of the same tests counts once, and the report wins."""
    has_logs = any(item.report.log for item in run)
    reports = [item for item in run if has_logs and not item.report.log and item.report.results]
    by_job, by_folder = grouped(reports, name), grouped(reports, lambda item: item.folder)
    for log in run:
        if not (log.report.log and names_tests(log)):
            yield log
            continue
        beside = by_job.get(name(log)) or ([] if log.stem_has_axis else by_folder.get(log.folder, []))
        beside = [item for item in beside if item.attempt == log.attempt and log.shard in (None, item.shard)]
        results, reported = log.report.results, tests_of(beside)
        # A log that broke off beside a whole report may be of a later command, whose failure must not be lost.
        repeats = 2 * len(reported.intersection(results.tests)) > len(results) or not (results or log.report.gaps)
        if not (beside and repeats):
            yield log
            continue
        if log.report.suites and log.report.names is Names.ALL:  # Go's JUnit lists failures first, and its log in order
            beside[-1].report = replace(beside[-1].report, last_test=log.report.last_test)
        supplement = _supplement(log.report, [item.report for item in beside], reported)
        if supplement.results or supplement.gaps:
            yield replace(beside[0], report=supplement, supplement=True)


def _supplement(log: Report, reports: Sequence[Report], reported: Container[str]) -> Report:
    """Return what a log adds to the reports beside it. They win on results, but either source can prove a gap."""
    added = Tally()
    for test, failures in log.results.failing().items():
        if test not in reported:  # of a further command, which wrote no report
            added.add(test, Status.FAILED, failures)
    gaps = [gap for gap in log.gaps if gap.kind is ProblemKind.STOPPED_EARLY]
    if any(gap.kind is ProblemKind.STOPPED_EARLY for report in reports for gap in report.gaps):
        gaps = []
    if any(gap.kind is ProblemKind.UNNAMED_FAILURES for gap in log.gaps):
        named = len(added.tests) + sum(len(found) for each in reports for found in each.results.failures.values())
        gaps += unnamed_failures(log.counts.failed, named)
    # pytest's report has one skipped subtest as a skip of the whole test.
    passed = {test for test, status in log.results.by_test().items() if status == Status.PASSED}
    for report in reports:
        for test in sorted(passed.intersection(report.results.reasons_by_test())):
            added.add(test, Status.PASSED)
    supplement = added.report(log.format)
    failed = supplement.counts.failed
    return replace(supplement, counts=Counts(failed, failed), gaps=tuple(gaps), path=log.path)


def without_packed_copies(items: list[Placed]) -> list[Placed]:
    """An archive often lies beside what was unpacked from it."""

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
