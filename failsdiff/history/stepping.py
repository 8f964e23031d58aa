"""Binary search over points of which some give no answer."""

from collections.abc import Mapping
from itertools import pairwise

Answers = Mapping[int, bool | None]  # by point: whether it is bad, or None for no answer

IN_VAIN = 16  # points without an answer in one range, after which the rest of a broken stretch is left untried


def bounds(answers: Answers) -> tuple[int | None, int]:
    """The last good point, and the first bad one after it. The last point is bad."""
    good = max((point for point, bad in answers.items() if bad is False), default=None)
    return good, min(point for point, bad in answers.items() if bad and (good is None or point > good))


def next_point(answers: Answers) -> int | None:
    """The point to try next, or None when the range is as narrow as it gets. Both ends have been tried."""
    good, bad = bounds(answers)
    tried = sorted(point for point in answers if (good or 0) <= point <= bad)
    gaps = [(low, high) for low, high in pairwise(tried) if high - low > 1]
    # Points without an answer tend to lie together, so the gaps beside the bounds are the likelier to give one.
    outer = [(low, high) for low, high in gaps if low == good or high == bad]
    if not gaps or (not outer and len(tried) - 2 >= IN_VAIN):
        return None
    return sum(max(outer or gaps, key=lambda gap: gap[1] - gap[0])) // 2
