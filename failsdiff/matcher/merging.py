"""Merge the files, shards and attempts of one job."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce

from failsdiff.loader.builder import joined, retried, total
from failsdiff.matcher.axes import axes_of
from failsdiff.matcher.paths import Placed
from failsdiff.model import test_id
from failsdiff.model.coverage import Coverage, Parts, ReportFile
from failsdiff.model.job import OTHER_JOBS, UNNAMED, Job
from failsdiff.model.run import Gap, Names, ProblemKind, Report, Results, Status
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
            item.is_hashed,
            item.report.last_test,
            item.module,
        )
        for item in items
        if not item.supplement
    )
    # A retry adds failures but no tests, so each shard's tests are counted by its largest try.
    largest = (max(tries.values(), key=lambda each: each.counts.records) for tries in attempts.values())
    counts = total(largest)._replace(failed=total(item.report for item in items).failed)
    coverage = replace(
        Coverage.of(whole),
        counts=counts,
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
        tries=max(*map(len, attempts.values()), 1 + any(map(_has_retries, items))),
    )


def _has_retries(item: Placed) -> bool:
    return any(item.report.results.status(test) is Status.FLAKY for test in item.report.retried)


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
    """Return two tries as one report. A module that failed to load has passed its retry if its tests ran."""
    loaded = dict.fromkeys(Coverage.of(later).scopes_that_ran.intersection(first.results.failures), Status.PASSED)
    for test in first.results.failures.keys() - later.results.failures.keys():
        if hook := test_id.HOOK.search(test):  # a hook has a case only when it fails
            ran = (name for name in later.results.tests if later.results.status(name) > Status.SKIPPED)
            if any(test_id.name_of(name).startswith(test[: hook.start()]) for name in ran):
                loaded[test] = Status.PASSED
    results = Results.of(loaded | later.results.by_test(), later.results.failures, later.results.reasons_by_test())
    suites = tuple(dict.fromkeys(first.suites + later.suites))
    return replace(later, results=retried(first.results, replace(later, results=results)), suites=suites)
