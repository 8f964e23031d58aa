"""Cut a red streak into phases, in each of which a test fails in one way."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from failsdiff.failures import causes_of, facts_of, judge
from failsdiff.model.judgements import Rules, Trend
from failsdiff.model.runs import Failure

Failures = Sequence[Failure]
Phase = list[int]  # runs

_STEADY = 3  # runs in a row that fail alike, which chance seldom gives a message that varies
_SAMPLES = 12  # reading failure texts is the cost of a long streak, so two alike vouch for the few runs between them
_MEMORY = 4  # phases back that a returning failure is looked for
_WORD = re.compile(r"\S+")
_GENERATED = re.compile(r"\d{8}|\A(?=.*\d).{16}")  # a word that may be an ID, a token or a hash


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

    def alike(self, old: Failures, new: Failures) -> bool:
        """The same, or so but for words that look generated. Two runs can show no more of a message that varies."""
        return self.same(old, new) or (self.reworded(old, new) and self._outlines(old) == self._outlines(new) != [])

    def varies(self, reworded: Sequence[Failures]) -> bool:
        """Whether failures that differ only in their message show that it is another each time."""
        return len(reworded) >= _STEADY and not any(self.same(old, new) for old, new in pairwise(reworded))

    def _origins(self, failures: Failures) -> set[tuple[str, str]]:
        return {(f.root.kind, str(f.root.raised)) for failure in failures for f in facts_of(failure, self.rules)}

    def _outlines(self, failures: Failures) -> list[str]:
        # Floats and tolerances are facts that the judgement has weighed, not generated words.
        shapes = [facts.shape for failure in failures for facts in facts_of(failure, self.rules)]
        outlines = [_WORD.sub(lambda word: "*" if _GENERATED.search(word[0]) else word[0], text) for text in shapes]
        return sorted(outlines) if outlines != shapes else []


def phases(streak: Sequence[int], failures: Sequence[Failures], likeness: Likeness) -> tuple[list[Phase], set[int]]:
    """The phases of the failing runs `streak`, and the runs whose message varied. An interlude is in no phase."""
    pieces, varied = _without_variation(_pieces(streak, failures, likeness), failures, likeness)

    def resumes(phase: Phase, piece: Phase) -> bool:
        both_vary = phase[-1] in varied and piece[-1] in varied
        return (likeness.reworded if both_vary else likeness.same)(failures[phase[-1]], failures[piece[0]])

    def worsens(phase: Phase, piece: Phase) -> bool:
        return likeness.trend(failures[phase[-1]], failures[piece[0]]) is Trend.WORSE

    found: list[Phase] = []
    for piece in pieces:
        recent = range(len(found) - 1, max(len(found) - 1 - _MEMORY, -1), -1)
        back = next((index for index in recent if resumes(found[index], piece)), None)
        # An error that was smaller for a good while, and is large again, has jumped anew.
        if back is None or (len(found[-1]) >= _STEADY and worsens(found[-1], piece)):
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


def _pieces(streak: Sequence[int], failures: Sequence[Failures], likeness: Likeness) -> list[Phase]:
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
    pieces: list[Phase], failures: Sequence[Failures], likeness: Likeness
) -> tuple[list[Phase], set[int]]:
    """Join short pieces that differ only in their message: many in a row, or two that differ by a generated word."""
    steps = [(failures[old[-1]], failures[new[0]]) for old, new in pairwise(pieces)]
    restless = [
        max(map(len, pair)) < _STEADY and likeness.reworded(*step)
        for pair, step in zip(pairwise(pieces), steps, strict=True)
    ]
    joins: list[bool] = []
    for is_restless, group in groupby(restless):
        start, size = len(joins), len(list(group))
        stretch = pieces[start : start + size + 1]
        mostly_single = 2 * sum(len(piece) == 1 for piece in stretch) > len(stretch)
        joins += [
            is_restless and mostly_single and (size > 1 or likeness.alike(*steps[step]))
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
