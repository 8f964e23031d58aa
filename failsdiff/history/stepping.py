"""Binary search over points of which some give no answer."""

import math
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise

Answers = Mapping[int, bool | None]  # by point: whether it is bad, or None for no answer

IN_VAIN = 16  # points without an answer in one range, after which the rest of a broken stretch is left untried
# How far a broken stretch is expected to reach: by each point without an answer, and by each point in the range.
# In simulations of 64 points, halving or doubling either moves the mean by less than half a probe.
_REACH, _REACH_BY_SIZE = 2, 0.02


def bounds(answers: Answers) -> tuple[int | None, int]:
    """The last good point, and the first bad one after it. The last point is bad."""
    good = max((point for point, bad in answers.items() if bad is False), default=None)
    return good, min(point for point, bad in answers.items() if bad and (good is None or point > good))


def next_point(answers: Answers) -> int | None:
    """The point to try next, or None when the range is as narrow as it gets. Both ends have been tried."""
    good, bad = bounds(answers)
    low = good or 0
    return _best(low, bad, frozenset(at for at in answers if low <= at < bad and at != good))


@lru_cache(maxsize=256)  # the tests of one cause all ask the same
def _best(low: int, high: int, unanswered: frozenset[int]) -> int | None:
    """Weigh how evenly a point splits the range against how near it lies to those that gave no answer."""
    gaps = list(pairwise(sorted({low, high, *unanswered})))
    if len(unanswered) >= IN_VAIN:
        gaps = [gaps[0], gaps[-1]]
    reach = _REACH * len(unanswered) + _REACH_BY_SIZE * (high - low)

    def worth(option: tuple[int, tuple[int, int]]) -> float:
        point, neighbours = option
        share = (point - low) / (high - low)
        entropy = -share * math.log(share) - (1 - share) * math.log(1 - share)
        return entropy * math.prod(1 - reach / (reach + abs(point - at)) for at in neighbours if at in unanswered)

    options = [(point, gap) for gap in gaps for point in range(gap[0] + 1, gap[1])]
    return max(options, key=worth)[0] if options else None
