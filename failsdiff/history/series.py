"""Follow the jobs and tests of the newest run back through a series, across renames and lost runs."""

import os
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cached_property, lru_cache
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from failsdiff.differ.losses import is_many
from failsdiff.errors import InputError, UsageError
from failsdiff.failures.varying import Failures, Variation
from failsdiff.loader.files import is_clutter
from failsdiff.matcher import find_jobs
from failsdiff.matcher.pairing import Partners, pair_jobs
from failsdiff.matcher.renames import find_renames
from failsdiff.matcher.tests import by_cause, select_tests
from failsdiff.model.coverage import Ran
from failsdiff.model.failure import Failure
from failsdiff.model.job import Job
from failsdiff.model.onset import Mark
from failsdiff.model.run import Run
from failsdiff.model.settings import Settings
from failsdiff.model.test_id import family_of
from failsdiff.model.text import some


class Outcome(StrEnum):
    """One test in one job of one run, in words that follow the run's name."""

    FAILED = "fails another way"
    PASSED = "passes"
    RETRIED = "passes on a retry"
    LOST = "has no report of the job"
    CUT_OFF = "is incomplete"
    UNREACHED = "did not get to the test"
    SKIPPED = "skips the test"
    ABSENT = "lacks the test"
    NOT_RUN = "was not tried"


PASSES = (Outcome.PASSED, Outcome.RETRIED)
_MARKS = {Outcome.FAILED: Mark.OTHER, Outcome.NOT_RUN: Mark.NOT_RUN, **dict.fromkeys(PASSES, Mark.PASSES)}
_BY_STATUS = (Outcome.ABSENT, Outcome.SKIPPED, Outcome.PASSED, Outcome.RETRIED, Outcome.FAILED)

_BY_RAN = {
    Ran.PASSED_UNNAMED: Outcome.PASSED,
    Ran.SKIPPED: Outcome.SKIPPED,
    Ran.SKIPPED_OR_REMOVED: Outcome.SKIPPED,
    Ran.REMOVED: Outcome.ABSENT,
    Ran.UNREACHED: Outcome.UNREACHED,
    Ran.UNKNOWN: Outcome.CUT_OFF,
}


class Trail(NamedTuple):
    """One test in one job, through every run."""

    test: str
    job: str
    outcomes: tuple[Outcome, ...]
    failures: Sequence[tuple[Failure, ...]]

    def marks(self, struck: Iterable[int]) -> str:
        """A mark for each run, given those in which the cause struck."""
        return _marks(self.outcomes, frozenset(struck))


@lru_cache(maxsize=256)  # the tests of one cause mostly fare alike
def _marks(outcomes: tuple[Outcome, ...], struck: frozenset[int]) -> str:
    return "".join(
        Mark.FAILS if run in struck else _MARKS.get(outcome, Mark.NO_ANSWER) for run, outcome in enumerate(outcomes)
    )


class _Marked(Sequence[Failures]):
    """A trail's failures with the tokens marked that vary from run to run. A text is read only once it is asked for."""

    def __init__(self, failures: list[Failures], test: str, settings: Settings) -> None:
        self._failures, self._test, self._settings = failures, test, settings

    def __len__(self) -> int:
        return len(self._failures)

    def __getitem__(self, run: int) -> Failures:  # type: ignore[override]
        return self._failures[run] and self._variation.marked(self._failures[run])

    @cached_property
    def _variation(self) -> Variation:
        return Variation([[each] for each in self._failures if each], self._settings.rules_for(self._test))


class Series:
    def __init__(self, runs: Sequence[Run], names: Sequence[str], settings: Settings) -> None:
        self.names = names
        self.settings = settings
        self.guesses: dict[str, None] = {}
        self.found = find_jobs(runs, settings.job_pattern, "tries" not in settings.no_guess)
        self.jobs = self._lines()  # each job of the newest run, as it was in each run
        # The others are still evidence: of a flake, or of a package that did no harm.
        self.selected = tuple(filter(settings.selects_job, self.jobs))
        if self.jobs and not self.selected:
            raise UsageError(f"the options leave no job to bisect; {self.names[-1]} has {some([*self.jobs], 6)}")
        self._name_by_cause()
        # Newest first, the runs in a row in which a job holds the same tests, so that each is looked up once.
        self._stretches = {
            name: [list(jobs) for _, jobs in groupby(reversed(line), key=lambda job: job and job.results.ids)]
            for name, line in self.jobs.items()
        }
        self._from_logs = {name for name, line in self.jobs.items() if any(map(_names_only_failures, line))}
        self._renames: dict[tuple[str, str, bool], dict[str, str]] = {}
        self._short = {id(job) for line in self.jobs.values() for job in _fallen_short(line)}

    def failing(self, last: int = 1) -> list[str]:
        """The selected tests that fail in the `last` runs."""
        newest = [job for name in self.selected for job in self.jobs[name][-last:] if job]
        settings = self.settings
        tests = {test for job in newest for test in job.results.failing()}
        if not settings.tests:
            return sorted(filter(settings.selects_test, tests))
        every = {job.results.ids: job for line in self.jobs.values() for job in line if job}.values()
        selected = select_tests(set().union(*(job.results.tests for job in every)), settings)
        if not selected and all(job.coverage.names_all for job in newest):
            raise UsageError(f"no test matches {', '.join(settings.tests)}; a glob covers a whole ID or name")
        return sorted(tests & selected)

    @cached_property
    def struck(self) -> dict[str, list[str]]:
        """The tests that ever failed, by family."""
        families = defaultdict(list)
        for test in sorted(set().union(*(job.results.failures for line in self.jobs.values() for job in line if job))):
            families[family_of(test)].append(test)
        return families

    def trails(self, test: str) -> list[Trail]:
        return [self.trail(test, name) for name in self.jobs]

    def trail(self, test: str, name: str) -> Trail:
        outcomes: list[Outcome] = []
        failures: list[tuple[Failure, ...]] = []
        known_as, holder = test, None  # the test's ID in the last job that held it
        for stretch in self._stretches[name]:
            job = stretch[0]
            if job and (old_id := known_as if job.results.status(known_as) else self._old_id(known_as, job, holder)):
                known_as, holder, row = old_id, stretch[-1], bisect_left(job.results.tests, old_id)
                outcomes += [_BY_STATUS[each.results.statuses[row]] for each in stretch if each]
                failures += [each.results.failures.get(old_id, ()) for each in stretch if each]
            else:
                outcomes += [self._absent(known_as, each) if each else Outcome.LOST for each in stretch]
                failures += [()] * len(stretch)
        outcomes.reverse()
        if name in self._from_logs:
            _infer_skips(outcomes, self.jobs[name])
        return Trail(test, name, tuple(outcomes), _Marked(failures[::-1], test, self.settings))

    def problems(self) -> Iterator[str]:
        """What the newest run does not show, and so may fail unseen."""
        for job in self.found[-1]:
            if job.name in self.selected:
                yield from (f"{self.names[-1]}, job {job.name}: {gap.text}" for gap in job.coverage.gaps)
        followed = {job.name for line in self.jobs.values() for job in line if job}
        before = next(filter(None, reversed(self.found[:-1])), ())
        if not any(job.other_jobs for job in self.found[-1]):
            for job in before:
                if job.name not in followed and self.settings.selects_job(job.name) and not job.other_jobs:
                    yield f"{self.names[-1]} has no report of job {job.name}"

    def _lines(self) -> dict[str, list[Job | None]]:
        seen_in = defaultdict(set)
        for run, jobs in enumerate(self.found):
            for job in jobs:
                seen_in[job.name].add(run)
        latest = {job.name: job for job in self.found[-1] if not job.other_jobs}
        lines: dict[str, list[Job | None]] = {name: [job] for name, job in latest.items()}
        for run, jobs in reversed(list(enumerate(self.found[:-1]))):
            earlier = {job.name: job for job in jobs}
            later = {job.name: job for job in latest.values()}
            if jobs and not later.keys() <= earlier.keys():
                for base, head, guess, new in pair_jobs(jobs, list(later.values()), self.settings.job_aliases):
                    # A job that was only lost here is not new, nor another name for one that has run beside it.
                    if head and (
                        base.name == head.name
                        or min(seen_in[head.name]) > run
                        or (not new and seen_in[base.name].isdisjoint(seen_in[head.name]))
                    ):
                        earlier[head.name] = base
                        self.guesses.update(dict.fromkeys(filter(None, [guess])))
            for name, job in latest.items():
                lines[name].append(earlier.get(job.name))
                latest[name] = earlier.get(job.name, job)
        return {name: line[::-1] for name, line in lines.items()}

    def _name_by_cause(self) -> None:
        """Where the newest run names no tests, each cause stands as a test throughout."""
        slots = [
            (line, run, Partners(job, newest))
            for line in self.jobs.values()
            if (newest := line[-1]) and newest.coverage.names_none
            for run, job in enumerate(line)
            if job
        ]
        for (line, run, _), named in zip(slots, by_cause([slot[2] for slot in slots], self.settings), strict=True):
            line[run] = named.base

    def _old_id(self, test: str, earlier: Job, later: Job | None) -> str | None:
        if not later:
            return None
        key = earlier.results.ids, later.results.ids, earlier.coverage.names_all and later.coverage.names_all
        if key not in self._renames:
            self._renames[key], guesses = find_renames(earlier.results.tests, later.results.tests, key[2])
            self.guesses.update(dict.fromkeys(guesses))
        return self._renames[key].get(test)

    def _absent(self, test: str, job: Job) -> Outcome:
        ran = job.coverage.ran(test)
        if id(job) in self._short and ran is not Ran.SKIPPED:
            return Outcome.CUT_OFF
        if not ran.is_unknown and job.coverage.ran_within(test):  # a module that loaded
            return Outcome.PASSED
        return _BY_RAN[ran]


def _fallen_short(line: Sequence[Job | None]) -> Iterator[Job]:
    """Yield the runs of a job that list no tests, or count many fewer than both an earlier and a later run."""
    jobs = [job for job in line if job and job.coverage.tests_run is not None]
    sizes = [job.coverage.tests_run or 0 for job in jobs]
    most_before = accumulate(sizes[1:2] + sizes[:-1], max)  # the first run has only the second to go by
    most_after = list(accumulate(reversed(sizes), max))[::-1]
    for job, size, before, after in zip(jobs, sizes, most_before, most_after, strict=False):
        usual = min(before, after)
        if _names_only_failures(job) and is_many(usual - size, usual):
            yield job
    yield from (job for job in jobs if job.coverage.names_all and not job.results)


def _names_only_failures(job: Job | None) -> bool:
    return bool(job and not job.coverage.names_all and not job.coverage.names_none)


def _infer_skips(outcomes: list[Outcome], line: Sequence[Job | None]) -> None:
    """A log only counts its skips. If it counts more for just as long as a failure is away, that is no pass."""
    skips = [job.coverage.counts.skipped if job else 0 for job in line]
    for before, after in pairwise(run for run, outcome in enumerate(outcomes) if outcome is Outcome.FAILED):
        passes = [run for run in range(before + 1, after) if outcomes[run] in PASSES]
        if all(_names_only_failures(line[run]) and skips[run] > max(skips[before], skips[after]) for run in passes):
            for run in passes:
                outcomes[run] = Outcome.SKIPPED


def list_runs(paths: Sequence[str]) -> list[str]:
    """Oldest first. One folder stands for its entries, in natural order; several paths are runs themselves."""
    if len(paths) != 1 or not (paths[0] and (folder := Path(paths[0])).is_dir()):
        return list(paths)
    try:
        names = [entry.name for entry in folder.iterdir() if _may_be_a_run(entry.name)]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    return [str(folder / name) for name in sorted(names, key=_natural)]


def list_history(folder: str) -> list[str]:
    if not (folder and os.path.isdir(folder)):  # noqa: PTH112 - unlike Path's method, it never raises
        raise InputError(
            f"--history {folder}: no such folder; it should hold a folder, archive or snapshot for each run"
        )
    if not (runs := list_runs([folder])):
        raise InputError(f"--history {folder}: the folder holds no runs")
    return runs


def _may_be_a_run(name: str) -> bool:
    return not (is_clutter(name) or name.startswith(".") or name.lower().endswith((".md", ".rst")))


def _natural(name: str) -> tuple[list[str | int], str]:
    """`night-9` comes before `night-10`, and `night-9.zip` before `night-9-again`."""
    pieces = re.split(r"([0-9]+)", re.sub(r"(?:\.[a-z][a-z0-9]*)+$", "", name.casefold()))
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name
