"""What earlier runs say of the tests and jobs of head, one cause at a time."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import PurePath
from typing import NamedTuple

from failsdiff.failures.cause import causes_of
from failsdiff.history.series import PASSES, Outcome, Series, Trail
from failsdiff.history.streaks import BRIEF, Failures, Likeness, PlacedStreak, Streak, find_streaks
from failsdiff.matcher.pairing import without_versions
from failsdiff.model.job import UNNAMED, Pair
from failsdiff.model.onset import Mark
from failsdiff.model.run import Run
from failsdiff.model.settings import Settings


class Track(NamedTuple):
    """One cause in one test and job."""

    test: str
    job: str
    marks: str  # one for each earlier run
    streaks: Sequence[PlacedStreak]  # with only the runs and failures of this cause

    @property
    def runs(self) -> int:
        return len(self.marks) - self.marks.count(Mark.NO_ANSWER)

    @property
    def current(self) -> list[int]:
        """The runs that it has struck since the test last did anything else."""
        start = self.marks.rfind(Mark.OTHER)
        return [run for each in self.streaks[-1:] if not each.streak.ended for run in each.streak.runs if run > start]

    @property
    def was_steady(self) -> bool:
        """Whether the latest streak was too long for chance, whatever came before it."""
        return next((len(each.streak.runs) > BRIEF for each in reversed(self.streaks) if each.streak.room), False)

    @property
    def came_and_went(self) -> bool:
        room = BRIEF if len(self.streaks) > 1 else 1
        return not self.was_steady and any(each.streak.room <= room for each in self.streaks)

    @property
    def brief(self) -> list[PlacedStreak]:
        """A long streak was a breakage, and says nothing of how badly or widely a flake strikes."""
        return [each for each in self.streaks if len(each.streak.runs) <= BRIEF]


class Past:
    """Jobs go by their names in the comparison."""

    def __init__(self, earlier: Sequence[Run], head: Run, pairs: Sequence[Pair], settings: Settings) -> None:
        self.settings = settings
        self.names = [PurePath(run.name).name for run in earlier]
        # Without the selection, so that narrowing a comparison changes no verdict.
        self._series = Series([*earlier, head], [*self.names, head.name], replace(settings, jobs=(), ignore_jobs=()))
        # More runs may tell jobs apart in other words, so a job is known by its files.
        compared = {pair.head.files: pair for pair in pairs if not pair.missing}
        self._own: dict[str, str] = {}
        self._doubts: dict[str, dict[int, Outcome]] = {}
        for own, (*line, newest) in self._series.jobs.items():
            pair = compared.get(newest.files) if newest else None
            name = pair.name if pair else own
            was = {pair.base.name} if pair and not pair.new else set()
            self._own[name] = own
            self._doubts[name] = {run: Outcome.CUT_OFF for run, job in enumerate(line) if job and job.coverage.gaps} | {
                run: Outcome.LOST for run, job in enumerate(line) if job and not self._stands_for(job.name, own, was)
            }
        self.jobs = tuple(sorted(self._own))
        self.causes = lru_cache(maxsize=4096)(self._causes)
        self.like = cache(self._like)
        self.flickers = cache(self._flickers)

    def likeness(self, test: str) -> Likeness:
        return Likeness(test, self.settings.rules_for(test))

    def in_head(self, test: str, job: str) -> Failures:
        return self._series.trail(test, self._own[job]).failures[-1]

    def red_for(self, test: str, job: str) -> int:
        """How many runs have failed, for any cause, since the test last passed."""
        return sum(len(last.runs) for last in find_streaks(self._trail(test, job).outcomes)[-1:] if not last.ended)

    def of_cause(self, test: str, failures: Failures, cause: str) -> Failures:
        return tuple(failure for failure in failures if cause in self.causes(test, (failure,)))

    def track(self, test: str, job: str, cause: str) -> Track:
        trail, streaks = self._trail(test, job), []
        for runs, room, ended in find_streaks(trail.outcomes):
            if hits := tuple(run for run in runs if cause in self.causes(test, trail.failures[run])):
                failures = self.of_cause(test, trail.failures[hits[-1]], cause)
                streaks.append(PlacedStreak(test, job, Streak(hits, room, ended), failures))
        return Track(test, job, trail.marks({run for each in streaks for run in each.streak.runs}), streaks)

    def _like(self, job: str) -> tuple[str, ...]:
        """The job, then those whose names differ from its name only in versions."""
        kind = without_versions(job)
        return job, *(other for other in self.jobs if other != job and without_versions(other) == kind)

    def _flickers(self, job: str) -> dict[str, list[Track]]:
        """By cause, the tests of a job that it struck briefly, and did not then stay in."""
        found = defaultdict(list)
        for test in (test for tests in self._series.struck.values() for test in tests):
            trail = self._trail(test, job)
            runs = (run for streak in find_streaks(trail.outcomes) if len(streak.runs) <= BRIEF for run in streak.runs)
            for cause in {cause for run in runs for cause in self.causes(test, trail.failures[run])}:
                if not (track := self.track(test, job, cause)).was_steady:
                    found[cause].append(track)
        return found

    def _causes(self, test: str, failures: Failures) -> list[str]:
        return [cause.id for cause in causes_of(failures, test, self.settings.rules_for(test))]

    def _trail(self, test: str, job: str) -> Trail:
        """Through the earlier runs, of which an incomplete one shows no pass."""
        if job not in self._own:
            return Trail(test, job, (), ())
        trail = self._series.trail(test, self._own[job])
        outcomes = list(trail.outcomes[:-1])
        for run, doubt in self._doubts[job].items():
            if doubt is Outcome.LOST or outcomes[run] in PASSES:
                outcomes[run] = doubt
        return Trail(test, job, tuple(outcomes), trail.failures)

    def _stands_for(self, old: str, name: str, in_base: set[str]) -> bool:
        """A series pairs any two lone jobs, and a new job with the nearest. That is too little to excuse a failure."""
        known = old in in_base or self.settings.job_aliases.get(old) == name
        nameless = UNNAMED in (old, name) and len(self._series.jobs) == 1
        return known or nameless or without_versions(old) == without_versions(name)
