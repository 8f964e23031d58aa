"""Tell a streak that is a breakage from one that is the latest episode of a flake."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from failsdiff.differ import family
from failsdiff.failures import causes_of
from failsdiff.history.phases import Likeness
from failsdiff.history.series import PASSES, Outcome, Series, Trail
from failsdiff.model.onsets import Flake

_CHANCE = 0.05  # a streak that the earlier episodes make less likely than this is a breakage
_BRIEF = 3  # runs; longer episodes are breakages that were fixed,
_OFTEN = 4  # unless there are this many
_SPREAD = 3  # a cause that strikes this many times as widely as it ever did is no longer the flake that it was


class _Episode(NamedTuple):
    trail: Trail
    runs: tuple[int, ...]


def episodes_of(trail: Trail) -> Iterator[tuple[int, ...]]:
    """The runs of each red streak that has ended. A failure that passed on a retry is one by itself."""
    streak: list[int] = []
    for run, outcome in enumerate(trail.outcomes):
        if outcome is Outcome.FAILED:
            streak.append(run)
        elif outcome in PASSES:
            if streak:
                yield tuple(streak)
                streak = []
            if outcome is Outcome.RETRIED:
                yield (run,)


def by_chance(streak: int, episodes: Collection[int]) -> bool:
    """Whether a flake whose episodes had these lengths could well give a streak of this one."""
    if len(episodes) < 2:
        return list(episodes) == [streak] == [1]
    if len(episodes) < _OFTEN and sum(episodes) > _BRIEF * len(episodes):
        return False
    goes_on = (sum(episodes) - len(episodes) + 1) / (sum(episodes) + 2)  # Laplace's rule of succession
    return goes_on ** (streak - 1) >= _CHANCE


class Episodes:
    """Episodes are pooled over jobs, since a rare flake seldom strikes one job twice."""

    def __init__(self, series: Series) -> None:
        self.series = series
        self._of_test: dict[str, list[_Episode]] = {}
        self._of_family: dict[str, dict[str, list[_Episode]]] = {}
        self._widths: dict[tuple[str, int], Counter[str]] = {}

    def flake(self, trail: Trail, streak: Sequence[int]) -> Flake | None:
        test, failures = trail.test, trail.failures[streak[-1]]
        likeness = Likeness(test, self.series.settings.rules_for(test))
        cause = causes_of(failures, test, likeness.rules)[0]
        own = [each for each in self._own(test) if likeness.alike(each.trail.failures[each.runs[-1]], failures)]
        kin = self._kin(family(test)).get(cause.id, []) if len(streak) <= _BRIEF else []
        kin = [each for each in kin if each.trail.test != test]
        for episodes in ([each for each in own if each.trail.job == trail.job], own, own + kin):
            # One bad night that struck many tests or jobs is one episode.
            distinct = {each.runs for each in episodes}
            # A lone one shows a flake only in this very test, and if the series saw it begin.
            too_little = len(distinct) == 1 and (distinct == {(0,)} or not own)
            if too_little or not by_chance(len(streak), [len(runs) for runs in distinct]):
                continue
            if all(each.trail.job == trail.job and each.trail.test == test for each in episodes) or not self._spread(
                test, cause.id, streak[-1], own + kin
            ):
                struck = {*streak, *(run for each in own + kin for run in each.runs)}
                return Flake(test, (trail.job,), cause, bool(kin), trail.marks(struck))
        return None

    def _spread(self, test: str, cause: str, run: int, episodes: Sequence[_Episode]) -> bool:
        key = family(test), run
        if key not in self._widths:
            self._widths[key] = Counter(
                self._cause(trail, run)
                for kin in self._struck[key[0]]
                for trail in self._trails(kin)
                if trail.outcomes[run] is Outcome.FAILED
            )
        widest = max(Counter(run for each in episodes for run in each.runs).values())
        return self._widths[key][cause] > _SPREAD * widest

    def _own(self, test: str) -> list[_Episode]:
        if test not in self._of_test:
            self._of_test[test] = [_Episode(trail, runs) for trail in self._trails(test) for runs in episodes_of(trail)]
        return self._of_test[test]

    def _kin(self, name: str) -> dict[str, list[_Episode]]:
        """By cause."""
        if name not in self._of_family:
            self._of_family[name] = defaultdict(list)
            for test in sorted(self._struck[name]):
                for each in self._own(test):
                    self._of_family[name][self._cause(each.trail, each.runs[-1])].append(each)
        return self._of_family[name]

    def _trails(self, test: str) -> Iterator[Trail]:
        return (self.series.trail(test, job) for job in self.series.jobs)

    def _cause(self, trail: Trail, run: int) -> str:
        causes = causes_of(trail.failures[run], trail.test, self.series.settings.rules_for(trail.test))
        return causes[0].id if causes else ""

    @cached_property
    def _struck(self) -> dict[str, set[str]]:
        """The tests that ever failed, by family."""
        families = defaultdict(set)
        for test in {
            test for line in self.series.jobs.values() for job in line if job for test in job.results.failures
        }:
            families[family(test)].add(test)
        return families
