"""From what each job says of a test to its onsets. Stored runs and searches both end here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from failsdiff.failures import causes_of, lead_cause
from failsdiff.history.phases import Likeness
from failsdiff.history.series import PASSES, Outcome, Trail
from failsdiff.model.jobs import Job
from failsdiff.model.judgements import Cause, Trend
from failsdiff.model.onsets import Kind, Mark, Onset
from failsdiff.model.wording import some

_PRECEDENCE = "".join(Mark)


class Span(NamedTuple):
    """One onset in one job."""

    trail: Trail
    last_good: int | None
    first_bad: int
    last_bad: int
    hidden: bool
    varies: bool  # its message, and with that its cause's id, differs from run to run
    marks: str
    notes: tuple[str, ...]


def gather(
    spans: Iterable[Span], trails: Sequence[Trail], jobs: Mapping[str, Sequence[Job | None]], likeness: Likeness
) -> Iterator[Onset]:
    """`trails` are the test's in every job, and `jobs` holds each job as it was in each run."""
    groups: dict[tuple[object, ...], list[tuple[Span, Kind, Cause]]] = defaultdict(list)
    for span in spans:
        kind, cause = _what_began(span, likeness)
        groups[span.first_bad, span.last_good, span.hidden, kind, span.varies or cause.id].append((span, kind, cause))
    for group in sorted(groups.values(), key=lambda group: group[0][0].first_bad):
        lead, kind, cause = group[0]
        alike = [span for span, _, _ in group]
        failing = tuple(span.trail.job for span in alike)
        passing = [trail.job for trail in trails if _spared(trail, lead, cause, likeness)]
        yield Onset(
            test=likeness.test,
            jobs=failing,
            cause=cause,
            kind=kind,
            last_good=lead.last_good,
            first_bad=lead.first_bad,
            hidden=lead.hidden,
            marks=merge_marks(span.marks for span in alike),
            notes=tuple(dict.fromkeys(note for span in alike for note in span.notes)),
            failures=tuple(lead.trail.failures),
            failing=_across(lead, [jobs[name] for name in failing]),
            passing=_across(lead, [jobs[name] for name in passing]),
        )


def merge_marks(strips: Iterable[str]) -> str:
    return "".join(min(marks, key=_PRECEDENCE.index) for marks in zip(*set(strips), strict=True))


def unanswered(reasons: Mapping[str, str]) -> list[str]:
    """Why a range is wider than one step, from the reason of each run in it."""
    runs = defaultdict(list)
    for name, reason in reasons.items():
        runs[reason].append(name)
    return [
        f"no answer from {some(names)}: {'it' if len(names) == 1 else 'each'} {reason}"
        for reason, names in runs.items()
    ]


def _what_began(span: Span, likeness: Likeness) -> tuple[Kind, Cause]:
    failures, test, rules = span.trail.failures, likeness.test, likeness.rules
    if span.last_good is None or span.trail.outcomes[span.last_good] is not Outcome.FAILED:
        return Kind.BROKE, causes_of(failures[span.last_bad], test, rules)[0]
    old, new = failures[span.last_good], failures[span.first_bad]
    kind = Kind.WORSE if likeness.trend(old, new) is Trend.WORSE else Kind.CHANGED
    return kind, lead_cause(old, failures[span.last_bad], test, rules)


def _spared(trail: Trail, span: Span, cause: Cause, likeness: Likeness) -> bool:
    """Whether a job shows that the cause did not strike there, which speaks for the packages that changed in it."""
    if span.last_good is None or trail.outcomes[span.first_bad] is not Outcome.FAILED:
        return trail.outcomes[span.first_bad] in PASSES
    return not span.varies and cause.id not in likeness.causes(trail.failures[span.first_bad])


def _across(span: Span, lines: Iterable[Sequence[Job | None]]) -> tuple[tuple[Job, Job], ...]:
    if span.last_good is None:
        return ()
    return tuple((old, new) for line in lines if (old := line[span.last_good]) and (new := line[span.first_bad]))
