"""Tell a streak that has an onset from one that is the latest episode of a flake."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, lru_cache

from failsdiff.failures.cause import causes_of
from failsdiff.history.series import Outcome, Series, Trail
from failsdiff.history.streaks import BRIEF, Failures, Likeness, PlacedStreak, StreakSet, far_more, find_streaks
from failsdiff.model.failure import Cause, Failure
from failsdiff.model.onset import Flake
from failsdiff.model.test_id import family_of

_CHANCE = 0.05  # a streak that the earlier streaks make less likely than this is a breakage
_OFTEN = 4  # with fewer streaks, long ones are breakages that were fixed


def by_chance(streak: int, incidents: Collection[Sequence[int]]) -> bool:
    """Whether a flake that struck in these runs could well give a streak of this length."""
    number, runs = len(incidents), sum(map(len, incidents))
    if number < 2:  # a lone one must be of one run, and the series must have seen it begin
        return streak == runs == 1 and (0,) not in incidents
    if number < _OFTEN and runs > BRIEF * number:
        return False
    goes_on = (runs - number + 1) / (runs + 2)  # Laplace's rule of succession
    return goes_on ** (streak - 1) >= _CHANCE


def ended_streaks(trail: Trail) -> Iterator[PlacedStreak]:
    for streak in find_streaks(trail.outcomes):
        if streak.ended:
            yield PlacedStreak(trail.test, trail.job, streak, trail.failures[streak.runs[-1]])


class Chance:
    def __init__(self, series: Series) -> None:
        self.series = series
        self._in_test = lru_cache(maxsize=1)(self._ended_streaks)
        self._in_family = cache(self._records)
        self._newly_struck = cache(self._count)

    def flake(self, trail: Trail, streak: Sequence[int], likeness: Likeness) -> Flake | None:
        test, failures = trail.test, trail.failures[streak[-1]]
        # A rare flake seldom strikes one place twice. But what has lasted here is not explained by other places.
        brief = len(streak) <= BRIEF
        own = _like(self._in_test(test) if brief else list(ended_streaks(trail)), failures, likeness)
        if not (brief or by_chance(len(streak), own.incidents)):
            return None
        cause = self._cause(test, failures)
        kin = self._in_family(family_of(test)).get(cause.id, StreakSet(()))
        roams = brief and not kin.tests <= {test} and not kin.never_as_bad(failures, likeness)
        evidence = [{each.streak.runs for each in own.streaks if each.job == trail.job}, own.incidents]
        if roams and len(kin.incidents) > 1:
            evidence.append(kin.incidents)
        if not any(by_chance(len(streak), incidents) for incidents in evidence):
            return None
        if far_more(self._newly_struck(family_of(test), streak[0], streak[-1])[cause.id], max(own.width, kin.width)):
            return None
        return Flake(
            test, (trail.job,), cause, roams, trail.marks({*streak, *own.at_once, *(kin.at_once if roams else ())})
        )

    def _ended_streaks(self, test: str) -> list[PlacedStreak]:
        return [each for trail in self.series.trails(test) for each in ended_streaks(trail)]

    def _records(self, kin: str) -> dict[str, StreakSet]:
        by_cause = defaultdict(list)
        for test in self.series.struck[kin]:
            for each in self._ended_streaks(test):
                by_cause[self._cause(test, each.failures).id].append(each)
        return {cause: StreakSet(streaks) for cause, streaks in by_cause.items()}

    def _count(self, kin: str, first: int, last: int) -> Counter[str]:
        """By cause, the tests and jobs that fail in run `last`, and have not done so since before run `first`."""
        return Counter(
            self._cause(test, trail.failures[last]).id
            for test in self.series.struck[kin]
            for trail in self.series.trails(test)
            if trail.outcomes[last] is Outcome.FAILED and find_streaks(trail.outcomes[: last + 1])[-1].runs[0] >= first
        )

    def _cause(self, test: str, failures: Failures) -> Cause:
        return causes_of(failures or (Failure(),), test, self.series.settings.rules_for(test))[0]


def _like(streaks: Sequence[PlacedStreak], failures: Failures, likeness: Likeness) -> StreakSet:
    """Those that failed this way, or with any wording if it was another each time."""
    alike = [each for each in streaks if likeness.same(each.failures, failures)]
    reworded = [] if alike else [each for each in streaks if likeness.reworded(each.failures, failures)]
    return StreakSet(reworded if likeness.varies([*(each.failures for each in reworded), failures]) else alike)
