"""From what each job says of a test to its onsets. Stored runs and searches both end here."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from failsdiff.failures.cause import causes_of
from failsdiff.failures.compare import lead_cause
from failsdiff.history.series import PASSES, Outcome, Trail
from failsdiff.history.streaks import Likeness, merge_marks
from failsdiff.model.failure import Cause, Trend
from failsdiff.model.job import Job
from failsdiff.model.onset import Kind, Onset
from failsdiff.model.text import some


class JobOnset(NamedTuple):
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
    job_onsets: Iterable[JobOnset],
    trails: Sequence[Trail],
    jobs: Mapping[str, Sequence[Job | None]],
    likeness: Likeness,
) -> Iterator[Onset]:
    """`trails` are the test's in every job, and `jobs` holds each job as it was in each run."""
    groups: dict[tuple[object, ...], list[tuple[JobOnset, Kind, Cause]]] = defaultdict(list)
    for onset in job_onsets:
        kind, cause = _what_began(onset, likeness)
        groups[onset.first_bad, onset.last_good, onset.hidden, kind, onset.varies or cause.id].append(
            (onset, kind, cause)
        )
    for group in sorted(groups.values(), key=lambda group: group[0][0].first_bad):
        lead, kind, cause = group[0]
        alike = [onset for onset, _, _ in group]
        failing = tuple(onset.trail.job for onset in alike)
        passing = [trail.job for trail in trails if _spared(trail, lead, cause, likeness)]
        yield Onset(
            test=likeness.test,
            jobs=failing,
            cause=cause,
            kind=kind,
            last_good=lead.last_good,
            first_bad=lead.first_bad,
            hidden=lead.hidden,
            marks=merge_marks(onset.marks for onset in alike),
            notes=tuple(dict.fromkeys(note for onset in alike for note in onset.notes)),
            failures=tuple(lead.trail.failures),
            failing=_across(lead, [jobs[name] for name in failing]),
            passing=_across(lead, [jobs[name] for name in passing]),
        )


def unanswered(reasons: Mapping[str, str]) -> list[str]:
    """Why a range is wider than one step, from the reason of each run in it."""
    runs = defaultdict(list)
    for name, reason in reasons.items():
        runs[reason].append(name)
    return [
        f"no answer from {some(names)}: {'it' if len(names) == 1 else 'each'} {reason}"
        for reason, names in runs.items()
    ]


def _what_began(onset: JobOnset, likeness: Likeness) -> tuple[Kind, Cause]:
    failures, test, rules = onset.trail.failures, likeness.test, likeness.rules
    if onset.last_good is None or onset.trail.outcomes[onset.last_good] is not Outcome.FAILED:
        return Kind.BROKE, causes_of(failures[onset.last_bad], test, rules)[0]
    old, new = failures[onset.last_good], failures[onset.first_bad]
    kind = Kind.WORSE if likeness.trend(old, new) is Trend.WORSE else Kind.CHANGED
    return kind, lead_cause(old, failures[onset.last_bad], test, rules)


def _spared(trail: Trail, onset: JobOnset, cause: Cause, likeness: Likeness) -> bool:
    """Whether a job shows that the cause did not strike there, which speaks for the packages that changed in it."""
    if onset.last_good is None or trail.outcomes[onset.first_bad] is not Outcome.FAILED:
        return trail.outcomes[onset.first_bad] in PASSES
    return not onset.varies and cause.id not in likeness.causes(trail.failures[onset.first_bad])


def _across(onset: JobOnset, lines: Iterable[Sequence[Job | None]]) -> tuple[tuple[Job, Job], ...]:
    if onset.last_good is None:
        return ()
    return tuple((old, new) for line in lines if (old := line[onset.last_good]) and (new := line[onset.first_bad]))
