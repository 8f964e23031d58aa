"""Several executions in one log: which are parts of one whole, and which are runs of their own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from failsdiff.loader.logs.runners import Execution
from failsdiff.loader.tally import Tally
from failsdiff.model.runs import Counts, Names, Report, Results, Status


@dataclass
class _Whole:
    parts: list[Report] = field(default_factory=list)
    scope: set[str] = field(default_factory=set)


def reports(executions: Iterable[tuple[tuple[str, ...], Execution]]) -> Iterator[Report]:
    """Turn executions, each with the labels it stood under, into reports whose paths tell them apart."""
    wholes: dict[tuple[tuple[str, ...], str], list[_Whole]] = {}
    whole = _Whole()
    for path, (report, scope, retry) in executions:
        known = wholes.setdefault((path, report.format), [])
        if retry and any(whole is other for other in known):
            whole.parts[-1] = _retried(whole.parts[-1], report)
            continue
        # One that broke off before showing its scope may have been a part, and the whole must then bear its gap.
        if not (known and known[-1].scope and (scope or report.gaps) and known[-1].scope.isdisjoint(scope)):
            known.append(_Whole())
        whole = known[-1]
        whole.parts.append(report)
        whole.scope |= scope
    for (path, _), known in wholes.items():
        for number, whole in enumerate(known, 1):
            yield replace(_joined(whole.parts), path=path if number == 1 else (*path, f"run {number}"), log=True)


def _joined(parts: list[Report]) -> Report:
    if len(parts) == 1:
        return parts[0]
    tally = Tally()
    for part in parts:
        for test, status in part.results.by_test().items():
            tally.add(test, Status(status), part.results.failures.get(test, ()))
    return replace(
        tally.report(parts[0].format),
        counts=Counts(*map(sum, zip(*(part.counts for part in parts), strict=True))),
        names=min(part.names for part in parts),
        gaps=tuple(dict.fromkeys(gap for part in parts for gap in part.gaps)),
        unreached=tuple(prefix for part in parts for prefix in part.unreached),
    )


def _retried(first: Report, retry: Report) -> Report:
    statuses = retry.results.by_test() | first.results.by_test()
    failures = {**first.results.failures, **retry.results.failures}
    unnamed_passed = retry.names == Names.FAILURES and not retry.gaps and not retry.counts.skipped
    for test in failures:
        status = retry.results.status(test)
        if status == Status.FAILED:
            statuses[test] = status
        elif status >= Status.PASSED or (status == Status.ABSENT and unnamed_passed):
            statuses[test] = Status.FLAKY
    return replace(first, results=Results.of(statuses, failures), gaps=tuple(dict.fromkeys(first.gaps + retry.gaps)))
