"""Several executions in one log: which are parts of one whole, and which are runs of their own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from failsdiff.loader.combining import joined, retried
from failsdiff.loader.logs.runners import Execution
from failsdiff.model.run import Report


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
            first = whole.parts[-1]
            gaps = tuple(dict.fromkeys(first.gaps + report.gaps))
            whole.parts[-1] = replace(first, results=retried(first.results, report), gaps=gaps)
            continue
        # One that broke off before showing its scope may have been a part, and the whole must then bear its gap.
        if not (known and known[-1].scope and (scope or report.gaps) and known[-1].scope.isdisjoint(scope)):
            known.append(_Whole())
        whole = known[-1]
        whole.parts.append(report)
        whole.scope |= scope
    for (path, _), known in wholes.items():
        for number, whole in enumerate(known, 1):
            yield replace(joined(whole.parts), path=path if number == 1 else (*path, f"run {number}"), log=True)
