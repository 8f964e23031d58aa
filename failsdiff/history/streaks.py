"""Streaks of failures, and what they add up to. The gate and bisection both tell a flake by them."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from failsdiff.failures.analyse import facts_of
from failsdiff.failures.cause import causes_of
from failsdiff.failures.compare import judge
from failsdiff.history.series import PASSES, Outcome
from failsdiff.model.failure import Failure, Rules, Trend
from failsdiff.model.onset import Mark

Failures = Sequence[Failure]

STEADY = 3  # runs in a row that fail alike, which chance seldom gives a message that varies

BRIEF = 3  # runs in a row: one flake in five fails four times running in fewer than 1% of its streaks
_COMPARED = 50  # streaks that an error's size is held against, which keeps a large family linear

_PRECEDENCE = "".join(Mark)


class Likeness:
    """How the failures of one test relate."""

    def __init__(self, test: str, rules: Rules) -> None:
        self.test, self.rules = test, rules

    def same(self, old: Failures, new: Failures) -> bool:
        return judge(old, new, self.test, self.rules).same

    def trend(self, old: Failures, new: Failures) -> Trend | None:
        return judge(old, new, self.test, self.rules).trend

    def causes(self, failures: Failures) -> set[str]:
        return {cause.id for cause in causes_of(failures, self.test, self.rules)}

    def reworded(self, old: Failures, new: Failures) -> bool:
        """Whether nothing differs but the message: not the type, the place or the size of the error."""
        return self._origins(old) == self._origins(new) and not self.trend(old, new)

    def varies(self, reworded: Sequence[Failures]) -> bool:
        """Whether failures that differ only in their message show that it is another each time."""
        return len(reworded) >= STEADY and not any(self.same(old, new) for old, new in pairwise(reworded))

    def _origins(self, failures: Failures) -> set[tuple[str, str]]:
        return {(f.root.kind, str(f.root.raised)) for failure in failures for f in facts_of(failure, self.rules)}


class Streak(NamedTuple):
    """Failures with no pass between them. One that passed on a retry is a streak by itself."""

    runs: tuple[int, ...]
    room: float  # runs between the passes around it: 0 for a retry, infinite if either pass is not seen
    ended: bool


class PlacedStreak(NamedTuple):
    """A streak, where it was, and how it last failed."""

    test: str
    job: str
    streak: Streak
    failures: Failures


class StreakSet:
    """The streaks of one cause. A bad night that struck many tests or jobs is one incident."""

    def __init__(self, streaks: Iterable[PlacedStreak]) -> None:
        self.streaks = list(streaks)
        self.incidents = {each.streak.runs for each in self.streaks}
        self.tests = {each.test for each in self.streaks}

    @cached_property
    def at_once(self) -> Counter[int]:
        return Counter(run for each in self.streaks for run in each.streak.runs)

    @cached_property
    def width(self) -> int:
        """How many it struck at once as a flake. A lone incident that struck many may have been a breakage."""
        recurs = len(self.incidents) > 1 or any(not each.streak.room for each in self.streaks)
        return max(self.at_once.values()) if recurs else 1

    def never_as_bad(self, failures: Failures, likeness: Likeness) -> bool:
        return all(likeness.trend(each.failures, failures) is Trend.WORSE for each in self._latest)

    @cached_property
    def _latest(self) -> list[PlacedStreak]:
        return sorted(self.streaks, key=lambda each: each.streak.runs[-1])[-_COMPARED:]


@lru_cache(maxsize=256)  # the tests of one cause mostly fare alike
def find_streaks(outcomes: tuple[Outcome, ...]) -> Sequence[Streak]:
    """Oldest first. Only a pass ends one: a run without an answer does not."""
    found, runs, passed = [], [], -math.inf
    for run, outcome in enumerate(outcomes):
        if outcome is Outcome.FAILED:
            runs.append(run)
        elif outcome in PASSES:
            if runs:
                found.append(Streak(tuple(runs), run - passed - 1, ended=True))
            if outcome is Outcome.RETRIED:
                found.append(Streak((run,), 0, ended=True))
            runs, passed = [], run
    return (*found, Streak(tuple(runs), math.inf, ended=False)) if runs else tuple(found)


def far_more(now: int, most: int) -> bool:
    """Whether a cause strikes so many more tests or jobs that it is no longer the flake that it was."""
    return now > 2 * most + 1  # chance turns one into three often enough


def merge_marks(strips: Iterable[str]) -> str:
    return "".join(min(marks, key=_PRECEDENCE.index) for marks in zip(*set(strips), strict=True))
