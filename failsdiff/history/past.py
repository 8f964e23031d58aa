"""What earlier runs say of the tests and jobs of head, one cause at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache
from pathlib import PurePath
from typing import NamedTuple

from failsdiff.differ import family
from failsdiff.failures import causes_of
from failsdiff.history.rhythm import HIT, OTHER, PASS, RETRY, UNKNOWN
from failsdiff.history.series import PASSES, Outcome, Series
from failsdiff.matcher.pairing import without_versions
from failsdiff.model.jobs import UNNAMED, Job, Pair
from failsdiff.model.runs import Failure, Run
from failsdiff.model.settings import Settings

Failures = tuple[Failure, ...]


class Track(NamedTuple):
    """One cause in one test and job."""

    test: str
    job: str
    marks: str  # one for each earlier run
    hits: Mapping[int, Failures]  # by run

    @property
    def known(self) -> list[int]:
        return [run for run, mark in enumerate(self.marks) if mark != UNKNOWN]

    @property
    def runs(self) -> int:
        return len(self.known)

    @property
    def streak(self) -> list[int]:
        """The runs that it has struck since the test last did anything else."""
        start = len(self.marks.rstrip(HIT + UNKNOWN))
        return [run for run in self.hits if run >= start]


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
        self._lines: dict[str, list[Job | None]] = {}
        for own, (*line, newest) in self._series.jobs.items():
            pair = compared.get(newest.files) if newest else None
            name = pair.name if pair else own
            was = {pair.base.name} if pair and not pair.new else set()
            self._own[name] = own
            self._lines[name] = [job if job and self._stands_for(job.name, own, was) else None for job in line]
        self.track = cache(self._track)
        self.causes = cache(self._causes)

    def like(self, job: str) -> list[str]:
        """The job, then those whose names differ from its name only in versions."""
        kind = without_versions(job)
        return [job, *(other for other in sorted(self._lines) if other != job and without_versions(other) == kind)]

    def in_head(self, test: str, job: str) -> Failures:
        return self._series.trail(test, self._own[job]).failures[-1] if job in self._own else ()

    def red_for(self, test: str, job: str) -> int:
        """How many runs have failed, for any cause, since the test last passed."""
        outcomes = self._series.trail(test, self._own[job]).outcomes if job in self._own else []
        start = max((run for run, outcome in enumerate(outcomes) if outcome in PASSES), default=0)
        return outcomes[start:].count(Outcome.FAILED)

    def struck(self, job: str, cause: str, kin: str | None = None) -> list[Track]:
        """The tests that the cause ever struck, of one family or of all."""
        tests = {test for each in self._lines.get(job, ()) if each for test in each.results.failures}
        tracks = (self.track(test, job, cause) for test in sorted(tests) if kin in (None, family(test)))
        return [track for track in tracks if track.hits]

    def of_cause(self, test: str, failures: Failures, cause: str) -> Failures:
        return tuple(failure for failure in failures if cause in self.causes(test, (failure,)))

    def _causes(self, test: str, failures: Failures) -> list[str]:
        return [cause.id for cause in causes_of(failures, test, self.settings.rules_for(test))]

    def _track(self, test: str, job: str, cause: str) -> Track:
        marks, hits = [UNKNOWN] * len(self.names), {}
        if job in self._own:
            trail = self._series.trail(test, self._own[job])
            for run, (was, outcome) in enumerate(zip(self._lines[job], trail.outcomes, strict=False)):
                if was and (found := self.of_cause(test, trail.failures[run], cause)):
                    marks[run], hits[run] = HIT if outcome is Outcome.FAILED else RETRY, found
                elif was and outcome is Outcome.FAILED:
                    marks[run] = OTHER
                elif was and outcome in PASSES and not was.gaps:
                    marks[run] = PASS
        return Track(test, job, "".join(marks), hits)

    def _stands_for(self, old: str, name: str, in_base: set[str]) -> bool:
        """A series pairs any two lone jobs, and a new job with the nearest. That is too little to excuse a failure."""
        known = old in in_base or self.settings.job_aliases.get(old) == name
        nameless = UNNAMED in (old, name) and len(self._series.jobs) == 1
        return known or nameless or without_versions(old) == without_versions(name)
