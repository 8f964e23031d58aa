"""Merge the files, shards and attempts of one job, counting once what a run holds twice."""

from collections import defaultdict
from collections.abc import Callable, Collection, Container, Iterator, Sequence
from dataclasses import replace
from functools import reduce

from failsdiff.loader.combining import joined, retried, total
from failsdiff.loader.records import unnamed_failures
from failsdiff.loader.tally import Tally
from failsdiff.matcher.axes import axes_of
from failsdiff.matcher.paths import Placed, grouped, is_packed, names_tests, tests_of
from failsdiff.model.coverage import Coverage, Parts, ReportFile
from failsdiff.model.job import OTHER_JOBS, UNNAMED, Job
from failsdiff.model.run import Counts, Gap, Names, ProblemKind, Report, Results, Status
from failsdiff.model.text import some


def merge(name: str, items: Sequence[Placed], run: str) -> Job:
    shards: dict[int | None, dict[int, list[Report]]] = defaultdict(lambda: defaultdict(list))
    for item in items:
        file = "/".join(item.report.path) or run
        gaps = tuple(gap._replace(text=f"{file} {gap.text}") for gap in item.report.gaps)
        shards[item.shard][item.attempt].append(replace(item.report, gaps=gaps) if gaps else item.report)
    attempts = {shard: {n: joined(tries[n]) for n in sorted(tries)} for shard, tries in shards.items()}
    latest = {shard: reduce(_retried, tries.values()) for shard, tries in attempts.items()}
    copies = max(
        round(sum(len(part.results) for part in shards[shard][n]) / max(len(report.results), 1))
        for shard, tries in attempts.items()
        for n, report in tries.items()
    )
    whole = joined(list(latest.values()))
    numbered = {shard: report.results for shard, report in latest.items() if shard is not None}
    stated = max(item.shards or 0 for item in items)
    files = (
        ReportFile(
            "/".join(item.report.path) or run,
            item.stem,
            item.shard,
            item.report.results,
            item.is_stamped,
            item.report.last_test,
        )
        for item in items
        if not item.supplement
    )
    coverage = replace(
        Coverage.of(whole),
        counts=total(item.report for item in items),
        unnamed_skips=any(
            item.report.log and item.report.counts.skipped > item.report.results.statuses.count(Status.SKIPPED)
            for item in items
        ),
        parts=Parts(tuple(files), numbered, bool(stated), whole.suites, copies if whole.names is Names.ALL else 0),
    )
    coverage = coverage.with_gaps(*_absent_shards(numbered, stated))
    if coverage.unloaded and coverage.tests_run == 0 and not coverage.gaps:
        text = f"no test ran, as {some(sorted(coverage.unloaded), 1)} failed to load"
        coverage = coverage.with_gaps(Gap(ProblemKind.STOPPED_EARLY, text))
    return Job(
        name=name,
        axes=items[0].axes or ({} if name in (UNNAMED, OTHER_JOBS) else axes_of(name)),
        coverage=coverage,
        files=tuple(item.report.path for item in items),
        other_jobs=whole.other_jobs,
    )


def _absent_shards(present: Collection[int], stated: int) -> Iterator[Gap]:
    """Yield a gap for the shards that a stated total lacks, or for the holes among numbers that plainly count."""
    first = 0 if 0 in present else 1
    if stated:
        expected = range(first, first + stated) if len(present) < stated else range(0)
    else:
        counts_up = len(present) > 1 and max(present) < 2 * len(present)
        expected = range(first, max(present)) if counts_up else range(0)
    if absent := [str(shard) for shard in expected if shard not in present]:
        of_total = f" of {stated}" if stated else ""
        yield Gap(ProblemKind.MISSING_SHARD, f"shard {some(absent)}{of_total} has no report")


def _retried(first: Report, later: Report) -> Report:
    """A module that failed to load has passed its retry when its tests ran."""
    loaded = dict.fromkeys(Coverage.of(later).scopes_that_ran.intersection(first.results.failures), Status.PASSED)
    results = Results.of(loaded | later.results.by_test(), later.results.failures, later.results.reasons_by_test())
    suites = tuple(dict.fromkeys(first.suites + later.suites))
    return replace(later, results=retried(first.results, replace(later, results=results)), suites=suites)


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
