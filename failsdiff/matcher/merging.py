"""Merge the files, shards and attempts of one job."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from failsdiff.loader.combining import joined, retried, total
from failsdiff.matcher.outer import scopes_that_ran
from failsdiff.matcher.paths import Placed
from failsdiff.matrix import axes_of
from failsdiff.model.jobs import OTHER_JOBS, UNNAMED, Job
from failsdiff.model.runs import Gap, Names, ProblemKind, Report, Results, Status
from failsdiff.model.wording import some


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
    gaps = whole.gaps
    if len(numbered) < stated:
        first = 0 if 0 in numbered else 1
        absent = some([str(shard) for shard in range(first, first + stated) if shard not in numbered])
        gaps += (Gap(ProblemKind.MISSING_SHARD, f"shard {absent} of {stated} has no report"),)
    return Job(
        name=name,
        axes=items[0].axes or ({} if name in (UNNAMED, OTHER_JOBS) else axes_of(name)),
        results=whole.results,
        counts=total(item.report for item in items),
        names=whole.names,
        gaps=gaps,
        unreached=whole.unreached,
        reached=whole.reached,
        unnamed_skips=any(
            item.report.log and item.report.counts.skipped > item.report.results.statuses.count(Status.SKIPPED)
            for item in items
        ),
        shards=numbered,
        shards_stated=bool(stated),
        copies=copies if whole.names is Names.ALL else 0,
        files=tuple(item.report.path for item in items),
        other_jobs=whole.other_jobs,
    )


def _retried(first: Report, later: Report) -> Report:
    """A module that failed to load has passed its retry when its tests ran."""
    loaded = dict.fromkeys(scopes_that_ran(later.results).intersection(first.results.failures), Status.PASSED)
    results = Results.of(loaded | later.results.by_test(), later.results.failures, later.results.reasons_by_test())
    return replace(later, results=retried(first.results, replace(later, results=results)))
