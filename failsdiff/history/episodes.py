"""Streaks of failures, and what they add up to. The gate and bisection both tell a flake by them."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from failsdiff.history.phases import Failures, Likeness
from failsdiff.history.series import PASSES, Outcome
from failsdiff.model.judgements import Trend

BRIEF = 3  # runs in a row: one flake in five fails four times running in fewer than 1% of its streaks
_COMPARED = 50  # episodes that an error's size is held against, which keeps a large family linear


class Streak(NamedTuple):
    """Failures with no pass between them. One that passed on a retry is a streak by itself."""

    runs: tuple[int, ...]
    room: float  # runs between the passes around it: 0 for a retry, infinite if either pass is not seen
    ended: bool


class Episode(NamedTuple):
    """A streak, where it was, and how it last failed."""

    test: str
    job: str
    streak: Streak
    failures: Failures


class Record:
    """The episodes of one cause. A bad night that struck many tests or jobs is one incident."""

    def __init__(self, episodes: Iterable[Episode]) -> None:
        self.episodes = list(episodes)
        self.incidents = {each.streak.runs for each in self.episodes}
        self.tests = {each.test for each in self.episodes}

    @cached_property
    def at_once(self) -> Counter[int]:
        return Counter(run for each in self.episodes for run in each.streak.runs)

    @cached_property
    def width(self) -> int:
        """How many it struck at once as a flake. A lone incident that struck many may have been a breakage."""
        recurs = len(self.incidents) > 1 or any(not each.streak.room for each in self.episodes)
        return max(self.at_once.values()) if recurs else 1

    def never_as_bad(self, failures: Failures, likeness: Likeness) -> bool:
        return all(likeness.trend(each.failures, failures) is Trend.WORSE for each in self._latest)

    @cached_property
    def _latest(self) -> list[Episode]:
        return sorted(self.episodes, key=lambda each: each.streak.runs[-1])[-_COMPARED:]


@lru_cache(maxsize=256)  # the tests of one cause mostly fare alike
def streaks(outcomes: tuple[Outcome, ...]) -> Sequence[Streak]:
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
