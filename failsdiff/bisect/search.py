"""Bisect where no runs exist yet, by running a command at the points that a binary search needs."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from failsdiff.bisect.onsets import JobOnset, gather, unanswered
from failsdiff.bisect.stories import with_stories
from failsdiff.errors import InputError
from failsdiff.history.series import PASSES, Outcome, Series, Trail
from failsdiff.history.streaks import Likeness
from failsdiff.model.failure import Trend
from failsdiff.model.onset import Bisection, Onset
from failsdiff.model.settings import Settings
from failsdiff.model.text import count
from failsdiff.running.probes import Probe, Prober

Tries = Mapping[int, Sequence[int]]  # by point: the runs of the series that were made there

Answers = Mapping[int, bool | None]  # by point: whether it is bad, or None for no answer

IN_VAIN = 16  # points without an answer in one range, after which the rest of a broken stretch is left untried
# How far a broken stretch is expected to reach: by each point without an answer, and by each point in the range.
# In simulations of 64 points, halving or doubling either moves the mean by less than half a probe.
_REACH, _REACH_BY_SIZE = 2, 0.02


class Point(NamedTuple):
    value: str
    label: str
    subject: str = ""
    note: str = ""  # for an onset at this point


class _Reading(NamedTuple):
    """What a point says of one failure."""

    bad: bool | None
    run: int  # the try that shows it
    struck: int  # tries that failed this way


class _Hunt(NamedTuple):
    """The search for one failure of one test in one job."""

    trail: Trail  # through the tries
    readings: Mapping[int, _Reading]

    @property
    def answers(self) -> dict[int, bool | None]:
        return {point: reading.bad for point, reading in self.readings.items()}


class _State(NamedTuple):
    """What the probes so far show."""

    series: Series
    tries: Tries
    hunts: Mapping[str, Sequence[_Hunt]]  # by test

    def next_point(self) -> int | None:
        """Return the point that most hunts want tried, or None when all are over."""
        votes = Counter(next_point(hunt.answers) for found in self.hunts.values() for hunt in found)
        return next((at for at, _ in votes.most_common() if at is not None), None)


def search(points: Sequence[Point], prober: Prober, repeat: int, settings: Settings) -> Bisection:
    """Return where each failure of the last point began. All are hunted at once, and each probe serves them all."""
    probes: dict[int, list[Probe]] = {}

    def probe(at: int) -> None:
        probes[at] = _probe(points[at], f"probe {len(probes) + 1}", prober, repeat)
        _check_end(at, points, probes[at])

    probe(len(points) - 1)
    probe(0)
    while (wanted := (state := _state(points, probes, repeat, settings)).next_point()) is not None:
        probe(wanted)
    series, onsets = state.series, list(_onsets(state, points, probes))
    result = Bisection(
        runs=tuple(point.value for point in points),
        labels=tuple(point.label for point in points),
        jobs=series.selected,
        onsets=tuple(onsets),
        flakes=(),
        problems=tuple(series.problems()),
        guesses=tuple(sorted(series.guesses)),
        settings=settings,
        probes=len(probes),
        subjects=tuple(point.subject for point in points) if prober.commits else (),
    )
    return with_stories(result)


def _state(points: Sequence[Point], probes: Mapping[int, Sequence[Probe]], repeat: int, settings: Settings) -> _State:
    order = sorted(probes)
    runs = [replace(probe.run, name=points[at].label) for at in order for probe in probes[at]]
    series = Series(runs, [run.name for run in runs], settings)
    tries = {at: range(index * repeat, (index + 1) * repeat) for index, at in enumerate(order)}
    hunts = {
        test: [hunt for job in series.selected for hunt in _hunts(series.trail(test, job), tries, settings)]
        for test in series.failing(last=repeat)
    }
    return _State(series, tries, hunts)


def _onsets(state: _State, points: Sequence[Point], probes: Mapping[int, Sequence[Probe]]) -> Iterator[Onset]:
    series = state.series
    shown = {at: made[-1] for at, made in state.tries.items()}
    jobs = {
        name: [line[shown[at]] if at in shown else None for at in range(len(points))]
        for name, line in series.jobs.items()
    }
    for test, hunts in state.hunts.items():
        trails = [_by_point(trail, shown, len(points)) for trail in series.trails(test)]
        job_onsets = [_job_onset(hunt, points, probes) for hunt in hunts]
        yield from gather(job_onsets, trails, jobs, Likeness(test, series.settings.rules_for(test)))


def _probe(point: Point, title: str, prober: Prober, repeat: int) -> list[Probe]:
    """The tries of one point, with the most complete last."""
    title = f"{title} at {point.label}"
    titles = [f"{title}, try {n + 1} of {repeat}" for n in range(repeat)] if repeat > 1 else [title]
    found = [prober.probe(point.value, attempt, each) for attempt, each in enumerate(titles)]
    return sorted(found, key=lambda probe: (probe.names_tests, not probe.fault, len(probe.run.reports)))


def _check_end(at: int, points: Sequence[Point], tries: Sequence[Probe]) -> None:
    """The bad end may be a broken build, whose error lines are then what is hunted."""
    best = tries[-1]
    if best.names_tests or 0 < at < len(points) - 1 or (at and any(report.results for report in best.run.reports)):
        return
    for probe in tries:  # the next step is to mend the command, after which these would mislead
        probe.record.unlink(missing_ok=True)
    raise InputError(
        f"at the {'bad' if at else 'good'} end, {points[at].label}, the command {best.fault}. It must write reports"
        f" into $FAILSDIFF_OUTPUT or print a test runner's log; see {best.log}"
    )


def _hunts(trail: Trail, tries: Tries, settings: Settings) -> Iterator[_Hunt]:
    """One for the failure at the bad end and, where that is a jump, one for the smaller error before it."""
    likeness = Likeness(trail.test, settings.rules_for(trail.test))
    end = max(tries)
    while failed := [run for run in tries[end] if trail.outcomes[run] is Outcome.FAILED]:
        model = max(failed, key=lambda run: sum(likeness.same(trail.failures[run], trail.failures[o]) for o in failed))
        hunt = _Hunt(trail, _readings(trail, model, {at: runs for at, runs in tries.items() if at <= end}, likeness))
        yield hunt
        good, _ = bounds(hunt.answers)
        if good is None or next_point(hunt.answers) is not None:
            return
        before = hunt.readings[good].run
        if trail.outcomes[before] is not Outcome.FAILED or not _smaller(trail, before, model, likeness):
            return
        end = good


def _readings(trail: Trail, model: int, tries: Tries, likeness: Likeness) -> dict[int, _Reading]:
    outcomes, failures = trail.outcomes, trail.failures
    at_good_end = [failures[run] for run in tries[0] if outcomes[run] is Outcome.FAILED]
    first_held = next(run for run, outcome in enumerate(outcomes) if outcome in (*PASSES, Outcome.FAILED))
    akin = [
        run
        for runs in tries.values()
        for run in runs
        if outcomes[run] is Outcome.FAILED and likeness.reworded(failures[run], failures[model])
    ]
    varies = likeness.varies([failures[run] for run in akin])

    def is_bad(run: int) -> bool | None:
        if outcomes[run] is not Outcome.FAILED:
            not_yet_written = outcomes[run] is Outcome.ABSENT and run < first_held
            return False if outcomes[run] in PASSES or not_yet_written else None
        if (
            (varies and run in akin)
            or likeness.same(failures[run], failures[model])
            or _smaller(trail, model, run, likeness)
        ):
            return True
        as_before = any(likeness.same(old, failures[run]) for old in at_good_end)
        return False if as_before or _smaller(trail, run, model, likeness) else None

    votes = {at: [is_bad(run) for run in runs] for at, runs in tries.items()}
    # A failure that the bad end shows only at times is proved by one try. Of a steady one, the odd try is the flake.
    intermittent = False in votes[max(tries)]
    readings = {}
    for at, cast in votes.items():
        lead = cast.count(True) - cast.count(False)
        bad = True if intermittent and True in cast else lead > 0 if lead else None
        readings[at] = _Reading(bad, tries[at][cast.index(bad) if bad in cast else -1], cast.count(True))
    return readings


def _smaller(trail: Trail, run: int, other: int, likeness: Likeness) -> bool:
    """Whether one run has the other's cause with a smaller error."""
    small, large = trail.failures[run], trail.failures[other]
    return likeness.trend(small, large) is Trend.WORSE and likeness.causes(small) == likeness.causes(large)


def _by_point(trail: Trail, shown: Mapping[int, int], size: int) -> Trail:
    return trail._replace(
        outcomes=tuple(trail.outcomes[shown[at]] if at in shown else Outcome.NOT_RUN for at in range(size)),
        failures=[trail.failures[shown[at]] if at in shown else () for at in range(size)],
    )


def _job_onset(hunt: _Hunt, points: Sequence[Point], probes: Mapping[int, Sequence[Probe]]) -> JobOnset:
    readings, repeat = hunt.readings, len(probes[0])
    good, bad = bounds(hunt.answers)
    trail = _by_point(hunt.trail, {at: reading.run for at, reading in readings.items()}, len(points))

    def reason(at: int) -> str:
        if at in readings and readings[at].struck:
            return "fails as often as it passes"
        return (at in probes and probes[at][-1].fault) or trail.outcomes[at]

    notes = unanswered({points[at].label: reason(at) for at in range(0 if good is None else good + 1, bad)})
    if good is not None and trail.outcomes[good] is Outcome.ABSENT:
        notes.append("the test is new, and has never passed")
    if unsure := [at for at in sorted(readings) if 0 < readings[at].struck < repeat]:
        shown = unsure[-1]
        notes.append(
            f"its tries disagree at {count(len(unsure), 'point')} ({points[shown].label} fails in"
            f" {readings[shown].struck} of {repeat}); a larger --repeat makes the range surer"
        )
    marks = trail.marks({at for at, reading in readings.items() if reading.bad})
    return JobOnset(
        trail, good, bad, max(readings), False, False, marks, tuple(filter(None, (*notes, points[bad].note)))
    )


def bounds(answers: Answers) -> tuple[int | None, int]:
    """The last good point, and the first bad one after it. The last point is bad."""
    good = max((point for point, bad in answers.items() if bad is False), default=None)
    return good, min(point for point, bad in answers.items() if bad and (good is None or point > good))


def next_point(answers: Answers) -> int | None:
    """The point to try next, or None when the range is as narrow as it gets. Both ends have been tried."""
    good, bad = bounds(answers)
    low = good or 0
    return _best(low, bad, frozenset(at for at in answers if low <= at < bad and at != good))


@lru_cache(maxsize=256)  # the tests of one cause all ask the same
def _best(low: int, high: int, unanswered: frozenset[int]) -> int | None:
    """Weigh how evenly a point splits the range against how near it lies to those that gave no answer."""
    gaps = list(pairwise(sorted({low, high, *unanswered})))
    if len(unanswered) >= IN_VAIN:
        gaps = [gaps[0], gaps[-1]]
    reach = _REACH * len(unanswered) + _REACH_BY_SIZE * (high - low)

    def worth(option: tuple[int, tuple[int, int]]) -> float:
        point, neighbours = option
        share = (point - low) / (high - low)
        entropy = -share * math.log(share) - (1 - share) * math.log(1 - share)
        return entropy * math.prod(1 - reach / (reach + abs(point - at)) for at in neighbours if at in unanswered)

    options = [(point, gap) for gap in gaps for point in range(gap[0] + 1, gap[1])]
    return max(options, key=worth)[0] if options else None
