"""Cut a red streak wherever the test begins to fail in another way."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from failsdiff.history.streaks import STEADY, Failures, Likeness
from failsdiff.model.failure import Trend

Runs = list[int]  # runs
_SAMPLES = 12  # reading failure texts is the cost of a long streak, so two alike vouch for the few runs between them
_MEMORY = 4  # phases back that a returning failure is looked for


def phases(streak: Sequence[int], failures: Sequence[Failures], likeness: Likeness) -> tuple[list[Runs], set[int]]:
    """The phases of the failing runs `streak`, and the runs whose message varied. An interlude is in no phase."""
    pieces, varied = _without_variation(_pieces(streak, failures, likeness), failures, likeness)

    def resumes(phase: Runs, piece: Runs) -> bool:
        both_vary = phase[-1] in varied and piece[-1] in varied
        return (likeness.reworded if both_vary else likeness.same)(failures[phase[-1]], failures[piece[0]])

    def worsens(phase: Runs, piece: Runs) -> bool:
        return likeness.trend(failures[phase[-1]], failures[piece[0]]) is Trend.WORSE

    found: list[Runs] = []
    for piece in pieces:
        recent = range(len(found) - 1, max(len(found) - 1 - _MEMORY, -1), -1)
        back = next((index for index in recent if resumes(found[index], piece)), None)
        # An error that was smaller for a good while, and is large again, has jumped anew.
        if back is None or (len(found[-1]) >= STEADY and worsens(found[-1], piece)):
            found.append(piece)
        else:
            found[back:] = [found[back] + piece]
    merged = found[:1]
    for phase in found[1:]:  # the same causes with a smaller error are no new breakage
        old, new = failures[merged[-1][-1]], failures[phase[0]]
        if likeness.trend(old, new) is Trend.BETTER and likeness.causes(new) <= likeness.causes(old):
            merged[-1] = merged[-1] + phase
        else:
            merged.append(phase)
    return merged, varied


def _pieces(streak: Sequence[int], failures: Sequence[Failures], likeness: Likeness) -> list[Runs]:
    """Cut wherever a run does not fail as the one before it."""
    told = [at for at, run in enumerate(streak) if any(f.message or f.body or f.kind for f in failures[run])]

    def cuts(low: int, high: int) -> Iterator[int]:
        if likeness.same(failures[streak[told[low]]], failures[streak[told[high]]]):
            return
        if high - low == 1:
            yield told[high]
        else:
            for step in range(low, high):
                yield from cuts(step, step + 1)

    samples = [*range(0, len(told) - 1, 1 + len(told) // _SAMPLES), len(told) - 1]
    edges = [0, *(cut for low, high in pairwise(samples) for cut in cuts(low, high)), len(streak)]
    return [list(streak[start:end]) for start, end in pairwise(edges)]


def _without_variation(
    pieces: list[Runs], failures: Sequence[Failures], likeness: Likeness
) -> tuple[list[Runs], set[int]]:
    """Join short pieces that differ only in their message: many in a row, or two that differ by a generated word."""
    steps = [(failures[old[-1]], failures[new[0]]) for old, new in pairwise(pieces)]
    restless = [
        max(map(len, pair)) < STEADY and likeness.reworded(*step)
        for pair, step in zip(pairwise(pieces), steps, strict=True)
    ]
    joins: list[bool] = []
    for is_restless, group in groupby(restless):
        start, size = len(joins), len(list(group))
        stretch = pieces[start : start + size + 1]
        mostly_single = 2 * sum(len(piece) == 1 for piece in stretch) > len(stretch)
        joins += [
            is_restless and mostly_single and (size > 1 or likeness.same(*steps[step]))
            for step in range(start, start + size)
        ]
    joined, varied = pieces[:1], set()
    for piece, join in zip(pieces[1:], joins, strict=True):
        if join:
            joined[-1] = joined[-1] + piece
            varied.add(piece[0])
        else:
            joined.append(piece)
    return joined, varied
