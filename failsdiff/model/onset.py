"""What a bisection concludes. A run is given by its place in the series, oldest first."""

from dataclasses import dataclass
from enum import StrEnum

from failsdiff.model.failure import Cause, Failure
from failsdiff.model.job import Job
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
