"""What a bisection concludes. A run is given by its place in the series, oldest first."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from failsdiff.model.failure import Cause, Failure, WhatChanged
from failsdiff.model.job import Job, Suspect
from failsdiff.model.settings import Settings


class Mark(StrEnum):
    """How one run stands to one cause. Where tests or jobs disagree, the first of these holds."""

    FAILS = "X"
    OTHER = "o"  # fails another way
    PASSES = "."
    NO_ANSWER = "?"
    NOT_RUN = "_"  # a point that the search did not need


class Kind(StrEnum):
    BROKE = "broke"
    WORSE = "worse"  # the cause stayed, and its error jumped
    CHANGED = "changed"  # it took over from another cause


class Bounds(NamedTuple):
    """The runs between which something began."""

    after: int  # the last good run, or -1 if none is known
    first_bad: int

    @property
    def is_dated(self) -> bool:
        return self.after >= 0

    @property
    def width(self) -> int:
        return self.first_bad - self.after

    def contain(self, other: "Bounds") -> bool:
        return self.after <= other.after and other.first_bad <= self.first_bad


@dataclass(frozen=True)
class Onset:
    """Where one test began to fail in one way, in all the jobs that agree on it."""

    test: str
    jobs: tuple[str, ...]  # by their names in the newest run
    cause: Cause
    kind: Kind
    last_good: int | None  # the last run that did not fail this way; None if none shows that
    first_bad: int
    hidden: bool  # a later cause has taken over
    marks: str
    notes: tuple[str, ...]
    failures: tuple[tuple[Failure, ...], ...]  # of its first job, in each run
    failing: tuple[tuple[Job, Job], ...]  # its jobs, in the last good and the first bad run
    passing: tuple[tuple[Job, Job], ...]  # likewise the jobs that the cause spared
    suspects: tuple[Suspect, ...] = ()  # the likeliest first
    commits: tuple[str, str] | None = None  # of those two runs

    @property
    def bounds(self) -> Bounds:
        return Bounds(-1 if self.last_good is None else self.last_good, self.first_bad)


class Curve(NamedTuple):
    """The size of an error, run by run."""

    label: str
    sizes: Mapping[int, float]


@dataclass(frozen=True)
class OnsetGroup:
    """The tests that one cause struck in one story."""

    onsets: tuple[Onset, ...]  # the most telling first
    marks: str
    where: str
    changes: WhatChanged  # of the first, if it failed before too
    hidden: str  # which of them a later cause hides, in words
    notes: tuple[str, ...]
    errors: Curve | None  # of the first

    @property
    def lead(self) -> Onset:
        return self.onsets[0]

    @property
    def cause(self) -> Cause:
        return self.lead.cause

    @property
    def is_hidden(self) -> bool:
        return all(onset.hidden for onset in self.onsets)

    @cached_property
    def tests(self) -> list[str]:
        return sorted({onset.test for onset in self.onsets})

    @cached_property
    def jobs(self) -> set[str]:
        return {job for onset in self.onsets for job in onset.jobs}


@dataclass(frozen=True)
class Story:
    """All that began between two runs."""

    bounds: Bounds
    groups: tuple[OnsetGroup, ...]  # the largest first
    where: str
    suspects: tuple[Suspect, ...]
    knows_packages: bool  # both runs list them, so that having no suspects means that none changed
    commits: tuple[str, str] | None

    @cached_property
    def tests(self) -> set[str]:
        return {test for group in self.groups for test in group.tests}

    @cached_property
    def jobs(self) -> set[str]:
        return {job for group in self.groups for job in group.jobs}


@dataclass(frozen=True)
class Flake:
    """A failure that comes and goes, and so has no onset."""

    test: str
    jobs: tuple[str, ...]
    cause: Cause
    roaming: bool  # the marks are of the test's whole family
    marks: str

    @property
    def failed(self) -> int:
        return self.marks.count(Mark.FAILS)

    @property
    def runs(self) -> int:
        return sum(mark in (Mark.FAILS, Mark.OTHER, Mark.PASSES) for mark in self.marks)


class FlakeGroup(NamedTuple):
    """Flakes with one cause and one record."""

    flake: Flake  # the first
    tests: tuple[str, ...]
    where: str


@dataclass(frozen=True)
class Bisection:
    runs: tuple[str, ...]  # as the user named them; a search's points
    labels: tuple[str, ...]  # the same, shortened for a reader
    jobs: tuple[str, ...]
    onsets: tuple[Onset, ...]
    flakes: tuple[Flake, ...]
    problems: tuple[str, ...]
    guesses: tuple[str, ...]
    settings: Settings
    probes: int | None = None  # how many points a search tried
    subjects: tuple[str, ...] = ()  # where the points are commits
    stories: tuple[Story, ...] = ()  # oldest first
    flake_groups: tuple[FlakeGroup, ...] = ()  # the largest first
