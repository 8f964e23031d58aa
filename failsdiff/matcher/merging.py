"""Merge the files, shards and attempts of one job."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from failsdiff.matcher.paths import Placed
from failsdiff.matrix import axes_of
from failsdiff.model.jobs import Job
from failsdiff.model.runs import Counts, Failure, Gap, Names, ProblemKind, Report, Results, Status
from failsdiff.model.wording import some


def merge(name: str, items: Sequence[Placed], run: str) -> Job:
    shards: dict[int | None, dict[int, list[Report]]] = defaultdict(lambda: defaultdict(list))
    for item in items:
        file = "/".join(item.report.path) or run
        gaps = tuple(Gap(kind, f"{file} {text}") for kind, text in item.report.gaps)
        shards[item.shard][item.attempt].append(replace(item.report, gaps=gaps) if gaps else item.report)
    latest = {shard: _last_word([_sum(tries[n]) for n in sorted(tries)]) for shard, tries in shards.items()}
    whole = _sum(list(latest.values()))
    numbered = {shard: report.results for shard, report in latest.items() if shard is not None}
    total = max(item.shards or 0 for item in items)
    gaps = whole.gaps
    if len(numbered) < total:
        first = 0 if 0 in numbered else 1
        absent = some([str(shard) for shard in range(first, first + total) if shard not in numbered])
        gaps += (Gap(ProblemKind.MISSING_SHARD, f"shard {absent} of {total} has no report"),)
    return Job(
        name=name,
        axes=items[0].axes or ({} if whole.other_jobs or name == "default" else axes_of(name)),
        results=whole.results,
        counts=_sum_counts([item.report for item in items]),
        names=whole.names,
        gaps=gaps,
        unreached=whole.unreached,
        shards={} if total else numbered,
        files=tuple(item.report.path for item in items),
        other_jobs=whole.other_jobs,
    )


def _sum(parts: Sequence[Report]) -> Report:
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
    return replace(
        parts[0],
        results=Results.of(statuses, failures),
        names=min(part.names for part in parts),
        gaps=tuple(dict.fromkeys(gap for part in parts for gap in part.gaps)),
        unreached=tuple(dict.fromkeys(prefix for part in parts for prefix in part.unreached)),
    )


def _sum_counts(reports: Sequence[Report]) -> Counts:
    return Counts(*map(sum, zip(*(report.counts for report in reports), strict=True)))


def _last_word(attempts: Sequence[Report]) -> Report:
    """A later attempt supersedes an earlier one test by test, for it may have run only those that failed."""
    merged = attempts[0]
    for attempt in attempts[1:]:
        statuses, later = merged.results.by_test(), attempt.results.by_test()
        passes_unnamed = attempt.names is Names.FAILURES and not attempt.gaps
        for test, status in statuses.items():
            unsaid = Status.PASSED if passes_unnamed and not test.startswith(attempt.unreached) else Status.ABSENT
            if status >= Status.FLAKY and later.get(test, unsaid) == Status.PASSED:
                later[test] = Status.FLAKY
        statuses.update(later)
        failures = {**merged.results.failures, **attempt.results.failures}
        failing = {test: found for test, found in failures.items() if statuses[test] >= Status.FLAKY}
        merged = replace(attempt, results=Results.of(statuses, failing))
    return merged
