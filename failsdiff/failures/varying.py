"""Let the evidence show what varies: a token that is another in each job or run is noise; one that recurs, a fact."""

from collections.abc import Sequence
from functools import cached_property

from failsdiff.failures.analyse import analyse
from failsdiff.failures.tokens import VARYING_MARK, is_comparison, is_float, is_integer, is_named_a_fact, split_tokens
from failsdiff.model.failure import Facts, Failure, Rules

Failures = tuple[Failure, ...]

_FEWEST = 3  # jobs of one run
_ENOUGH_FOR_IDS = 4  # failures, as of two jobs in base and in head, whose values are long and hold digits
_ENOUGH = 6  # failures with words or short numbers, in which two jobs often differ for a reason
_ASKED = 12  # of the newest failures, which keeps a long history quick
_DISTINCT = 0.9  # of the values, since among many chance repeats one
_MOST_VARYING = 1 / 3  # of a message's tokens; with more, the messages are about different things
_SHORTEST_STEADY = 5  # characters; a shorter token may stand in a neighbour's text by chance


class Variation:
    """What the failures of one test show of its message. They come run by run, oldest first, and in each by job."""

    def __init__(self, runs: Sequence[Sequence[Failures]], rules: Rules) -> None:
        self._runs = [own for run in runs if (own := [failures[0] for failures in run if len(failures) == 1])]
        self._all = [failure for run in self._runs for failure in run]
        self._rules = rules

    def marked(self, failures: Failures) -> Failures:
        """Return one job's failures, with the tokens marked that vary and those that are steady."""
        if len(self._all) < _FEWEST or len(failures) != 1 or not (facts := self._facts(failures[0])):
            return failures
        (failure,) = failures
        if not self._varying and VARYING_MARK not in facts.shape:
            return failures
        parts = split_tokens(facts.text)
        varying = self._varying.get(_outline(facts, parts), ())
        unsure = {token for token in parts[1::2] if len(token) >= _SHORTEST_STEADY and token not in facts.shape}
        steady = tuple(token for token in sorted(unsure) if not is_float(token) and self._recurs(failure, token))
        return (failure._replace(varying=varying, steady=steady),)

    def _facts(self, failure: Failure) -> Facts | None:
        found = analyse((failure,), self._rules)
        return found[0] if len(found) == 1 else None

    def _recurs(self, failure: Failure, token: str) -> bool:
        place = self._places[failure]
        neighbours = (self._all[each] for each in (place - 1, place + 1) if 0 <= each < len(self._all))
        return any(token in other.body or token in other.message for other in neighbours)

    @cached_property
    def _places(self) -> dict[Failure, int]:
        return {failure: place for place, failure in enumerate(self._all)}

    @cached_property
    def _varying(self) -> dict[tuple[str, ...], tuple[int, ...]]:
        """By a message's outline, the places of its tokens that are others in each job, or else in each run."""
        return self._learn(self._all[-_ASKED:], len(self._runs[-1])) or self._learn(
            [run[0] for run in self._runs[-_ASKED:]], 1
        )

    def _learn(self, failures: Sequence[Failure], jobs: int) -> dict[tuple[str, ...], tuple[int, ...]]:
        if len(failures) < _FEWEST:
            return {}
        newest = self._facts(failures[-1])
        # Mostly the last two read alike, and the others need not be read.
        if not newest or ((before := self._facts(failures[-2])) and before.text == newest.text):
            return {}
        outline = _outline(newest, split_tokens(newest.text))
        split = ((facts, split_tokens(facts.text)) for failure in failures if (facts := self._facts(failure)))
        columns = list(zip(*(parts for facts, parts in split if _outline(facts, parts) == outline), strict=True))
        parts = split_tokens(newest.text)
        # A number that is measured or compared is never noise, and neither is a code.
        exact = bool(newest.numbers or newest.measurements) or is_comparison(newest.text)
        places = tuple(
            place
            for place in range(1, len(columns), 2)
            if _never_recur(columns[place], jobs)
            and not (exact and is_integer(parts[place]))
            and not is_named_a_fact(parts, place)
        )
        return {outline: places} if 0 < len(places) <= max(1, _MOST_VARYING * (len(columns) // 2)) else {}


def _outline(facts: Facts, parts: list[str]) -> tuple[str, ...]:
    return facts.root.kind, *parts[::2]


def _never_recur(values: Sequence[str], jobs: int) -> bool:
    """Return whether the values of one place are each another, and enough to show that."""
    if len(set(values)) < _DISTINCT * len(values) or any(map(is_float, values)):
        return False
    like_ids = all(len(value) > 3 and not value.isalpha() for value in values)
    return len(values) >= (_FEWEST if jobs >= _FEWEST else _ENOUGH_FOR_IDS if like_ids else _ENOUGH)
