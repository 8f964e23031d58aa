"""Bisect stored runs: for each test that fails in the newest, where each way of failing began."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile
from pathlib import PurePath

from failsdiff.bisect.changes import Runs, phases
from failsdiff.bisect.onsets import JobOnset, gather, unanswered
from failsdiff.bisect.stories import with_stories
from failsdiff.errors import UsageError
from failsdiff.history.chance import Chance, ended_streaks
from failsdiff.history.series import PASSES, Outcome, Series, Trail, list_runs
from failsdiff.history.streaks import Likeness, find_streaks, merge_marks
from failsdiff.loader import Progress, load_runs, require_results
from failsdiff.model.failure import Trend
from failsdiff.model.onset import Bisection, Flake, Onset
from failsdiff.model.settings import Settings
from failsdiff.model.text import count
from failsdiff.workers import Workers


def bisect_runs(
    paths: Sequence[str], settings: Settings, workers: int = 1, progress: Progress | None = None
) -> Bisection:
    """`paths` is one folder of runs, or the runs themselves, oldest first."""
    names = list_runs(paths)
    with Workers(workers) as pool:
        runs = load_runs(names, pool, progress)
    if len(runs) < 2:
        raise UsageError(f"{' '.join(paths)} gives {count(len(runs), 'run')}; name a folder of runs, or two or more")
    if list(paths) != names:  # a stray file in the folder is no lost night
        runs = [run for run in runs if run.reports or run.passed_over != (run.name,)] or runs
    require_results(runs[-1])
    series = Series(runs, _labels([run.name for run in runs]), settings)
    chance = Chance(series)
    onsets: list[Onset] = []
    flakes: list[Flake] = []
    for test in series.failing():
        trails = series.trails(test)
        likeness = Likeness(test, settings.rules_for(test))
        job_onsets: list[JobOnset] = []
        flaky: dict[str, list[Flake]] = defaultdict(list)
        for trail in trails:
            if trail.outcomes[-1] is not Outcome.FAILED or trail.job not in series.selected:
                continue
            found, varied = phases(find_streaks(trail.outcomes)[-1].runs, trail.failures, likeness)
            if len(found) > 1 and chance.flake(trail, found[0], likeness):  # it only happened to strike just before
                del found[0]
            if len(found) == 1 and (flake := chance.flake(trail, found[0], likeness)):
                flaky[flake.cause.id].append(flake)
            else:
                job_onsets += _job_onsets(trail, found, varied, likeness, series.names)
        onsets += gather(job_onsets, trails, series.jobs, likeness)
        flakes += map(_in_all_jobs, flaky.values())
    result = Bisection(
        runs=tuple(run.name for run in runs),
        labels=tuple(series.names),
        jobs=series.selected,
        onsets=tuple(onsets),
        flakes=tuple(flakes),
        problems=tuple(series.problems()),
        guesses=tuple(sorted(series.guesses)),
        settings=settings,
    )
    return with_stories(result)


def _labels(names: Sequence[str]) -> list[str]:
    """The names without the folders that they all begin with."""
    paths = [PurePath(name).parts for name in names]
    shared = len(list(takewhile(lambda level: len(set(level)) == 1, zip(*(p[:-1] for p in paths), strict=False))))
    return [str(PurePath(*parts[shared:])) for parts in paths]


def _job_onsets(
    trail: Trail, found: Sequence[Runs], varied: set[int], likeness: Likeness, names: Sequence[str]
) -> Iterator[JobOnset]:
    outcomes, failures = trail.outcomes, trail.failures
    for index, phase in enumerate(found):
        first, notes = phase[0], []
        last_good = found[index - 1][-1] if index else _last_good(outcomes[:first])
        if last_good is not None and outcomes[last_good] is Outcome.ABSENT:
            notes.append("the test is new, and has never passed")
        between = range(0 if last_good is None else last_good + 1, first)
        notes += unanswered({names[run]: outcomes[run] for run in between})
        if varies := not varied.isdisjoint(phase[1:]):
            notes.append("the message differs from run to run")
        elif likeness.trend(failures[first], failures[phase[-1]]) is Trend.WORSE:
            notes.append("the error has crept up since, without a jump")
        earlier = [each.streak.runs for each in ended_streaks(trail) if likeness.same(each.failures, failures[first])]
        if earlier:
            notes.append(f"it failed this way before, last in {names[earlier[-1][-1]]}, and then passed")
        # A cause stays in view under a later jump of its own error, or beside a further failure.
        later = found[index + 1 :]
        hidden = bool(later) and likeness.causes(failures[phase[-1]]).isdisjoint(likeness.causes(failures[-1]))
        struck = {*phase, *(run for runs in (*earlier, *([] if hidden else later)) for run in runs)}
        yield JobOnset(trail, last_good, first, phase[-1], hidden, varies, trail.marks(struck), tuple(notes))


def _last_good(outcomes: Sequence[Outcome]) -> int | None:
    """The last pass or, for a test that no run had before, the last whole run without it."""
    new = not {Outcome.FAILED, Outcome.SKIPPED, *PASSES}.intersection(outcomes)
    good = (Outcome.ABSENT,) if new else PASSES
    return next((run for run in reversed(range(len(outcomes))) if outcomes[run] in good), None)


def _in_all_jobs(flakes: Sequence[Flake]) -> Flake:
    jobs = tuple(job for flake in flakes for job in flake.jobs)
    return replace(flakes[0], jobs=jobs, marks=merge_marks(flake.marks for flake in flakes))
