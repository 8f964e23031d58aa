"""Whether a test fails in head as it did in base, however many failures it holds."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from failsdiff.failures.analyse import analyse
from failsdiff.failures.cause import cause_of, causes_of
from failsdiff.failures.differences import differences
from failsdiff.failures.noise import mask
from failsdiff.failures.numbers import magnitude
from failsdiff.failures.patterns import pattern
from failsdiff.failures.tokens import is_float, shape_of, split_tokens
from failsdiff.failures.traces.progress import Progress, progress_of
from failsdiff.model.failure import Cause, Difference, Facts, Failure, Judgement, Phase, Role, Rules, Trend

_IDENTICAL = Judgement(True, None, "the texts are identical")
_NO_TEXT = Judgement(True, None, "one side has no failure text to compare")
_NOISE = Judgement(True, None, "the facts that both sides have are equal, once noise is masked")
_SEARCH = 30  # failures that a leftover is tried against, which keeps pairing linear
_EARLY = {Phase.LOAD: "on import", Phase.SETUP: "in set-up"}  # before the test itself
_ORDER = (Phase.LOAD, Phase.SETUP, Phase.TEST, Phase.TEARDOWN)
_RANK = {Trend.WORSE: 0, Trend.BETTER: 1, None: 2}


class ChangedFailure(NamedTuple):
    base: Facts
    head: Facts
    differences: list[Difference]


class Pairing(NamedTuple):
    changed: list[ChangedFailure]  # the worst first
    gone: list[Facts]
    new: list[Facts]
    before: int
    after: int
    pairs: list[tuple[Facts, Facts]]  # all that were compared


def judge(base: Sequence[Failure], head: Sequence[Failure], test: str, rules: Rules) -> Judgement:
    """Compare the failures of one test in one job."""
    if base == head:
        return _IDENTICAL
    if not base or not head:
        return _NO_TEXT
    changed, gone, new, before, after, _ = pair_failures(base, head, test, rules)
    decisive = changed[0].differences[0] if changed else None
    if decisive and decisive.trend is Trend.WORSE:
        return Judgement(False, Trend.WORSE, decisive.rule)
    if subtests := other_subtests(base, head):
        return Judgement(False, Trend.WORSE, f"the subtest {subtests[0]} fails, and did not in base")
    if not all(facts.root.teardown for facts in (*new, *gone)):
        return Judgement(False, Trend.WORSE if new else Trend.BETTER, f"the failures went from {before} to {after}")
    if decisive:
        return Judgement(False, decisive.trend, decisive.rule)
    if new or gone:  # often the failure's own consequence, and so no further failure
        return Judgement(False, None, f"an error in teardown {'now follows' if new else 'no longer follows'} it")
    found = analyse(head, rules)
    if any(facts.measurements or any(number.role is Role.ERROR for number in facts.numbers) for facts in found):
        return Judgement(True, None, f"error sizes are within --drift {rules.drift:g}, and the other facts are equal")
    return _NOISE


def lead_cause(base: Sequence[Failure], head: Sequence[Failure], test: str, rules: Rules) -> Cause:
    """The cause of the failure in head that decided the judgement."""
    changed, _, new, *_ = pair_failures(base, head, test, rules)
    if changed and (not new or changed[0].differences[0].trend is Trend.WORSE):
        return cause_of(changed[0].head, test)
    return cause_of(new[0], test) if new else causes_of(head or (Failure(),), test, rules)[0]


def pair_failures(base: Sequence[Failure], head: Sequence[Failure], test: str, rules: Rules) -> Pairing:
    old, new = analyse(base, rules), analyse(head, rules)
    before, after = len(old), len(new)
    if before == after == 1:
        found = _with_progress(base[0], head[0], differences(old[0], new[0], test, rules))
        only = [ChangedFailure(old[0], new[0], sorted(found, key=_rank))] if found else []
        return Pairing(only, gone=[], new=[], before=1, after=1, pairs=[(old[0], new[0])])
    pairs, gone, added = _pair_by_cause(old, new, test, rules)
    for facts in added[:_SEARCH]:  # equal, though one side lacks a fact
        for index, other in enumerate(gone[:_SEARCH]):
            if not differences(other, facts, test, rules):
                del gone[index]
                added.remove(facts)
                break
    for leftovers in gone, added:
        leftovers.sort(key=lambda facts: facts.root.teardown)
    pairs += zip(gone, added, strict=False)
    gone, added = gone[len(added) :], added[len(gone) :]
    compared = (ChangedFailure(was, now, sorted(differences(was, now, test, rules), key=_rank)) for was, now in pairs)
    changed = sorted((pair for pair in compared if pair.differences), key=lambda pair: _rank(pair.differences[0]))
    if not _can_count(old, len(head) <= len(base), base):
        added = []
    if not _can_count(new, len(base) <= len(head), head):
        gone = []
    return Pairing(changed, gone, added, before, after, pairs)


def other_subtests(base: Sequence[Failure], head: Sequence[Failure]) -> list[str]:
    """Return the labels of the subtests that fail only in head, if both sides label theirs."""
    before = {_subtest_key(failure.subtest) for failure in base if failure.subtest}
    return [each.subtest for each in head if before and each.subtest and _subtest_key(each.subtest) not in before]


def _subtest_key(label: str) -> tuple[str, ...]:
    """Return a label without its noise. A short float in it is a parameter, where a long one may have been drawn."""
    label = pattern(r"\w++=").sub("", mask(label)) if "seed=" not in label else mask(label)
    return shape_of(label), *(token for token in split_tokens(label)[1::2] if is_float(token) and len(token) < 10)


def _with_progress(base: Failure, head: Failure, found: list[Difference]) -> list[Difference]:
    """Return the differences, led by how far the test got if that changed. Sizes at two statements do not compare."""
    if found and head.phase in _EARLY and _ORDER.index(head.phase) < _ORDER.index(base.phase):
        return [Difference("progress", f"it now fails {_EARLY[head.phase]}", Trend.WORSE), *found]
    progress = progress_of(base, head, alike=not found) if base.phase is head.phase else None
    if found and base.phase in _EARLY and head.phase is Phase.TEST:
        progress = Progress.FURTHER
    if progress is Progress.FURTHER:
        found = [
            each if (each.fact, each.trend) == ("severe", Trend.WORSE) else each._replace(trend=None) for each in found
        ]
    if progress is None or (progress is Progress.ELSEWHERE and found):
        return found
    return [Difference("progress", progress.value, Trend.WORSE if progress is Progress.LESS_FAR else None), *found]


def _can_count(found: Sequence[Facts], as_many_records: bool, failures: Sequence[Failure]) -> bool:
    """Whether a side that shows fewer failures had fewer: text that is cut or missing may have held more."""
    textless = not any(facts.root.kind or facts.root.message for facts in found)
    cut = any(failure.cut for failure in failures) or any(facts.root.cut for facts in found)
    return bool(found) and not (as_many_records and (textless or cut))


def _rank(difference: Difference) -> int:
    return _RANK[difference.trend]


def _pair_by_cause(
    old: Sequence[Facts], new: Sequence[Facts], test: str, rules: Rules
) -> tuple[list[tuple[Facts, Facts]], list[Facts], list[Facts]]:
    """Pairs of one cause in order of error size, then what is left of base and of head."""
    groups: defaultdict[tuple[object, ...], tuple[list[Facts], list[Facts]]] = defaultdict(lambda: ([], []))
    for side, found in enumerate((old, new)):
        for facts in sorted(found, key=_size):
            specification = [number for number in facts.numbers if number.role in (Role.SPECIFICATION, Role.EXPECTED)]
            groups[facts.root.kind, facts.shape, facts.root.raised.function, str(specification)][side].append(facts)
    pairs, gone, added = [], [], []
    for key in sorted(groups):
        was, now = groups[key]
        while was and now:
            if len(was) == len(now) or not differences(was[-1], now[-1], test, rules):
                pairs.append((was.pop(), now.pop()))
            elif len(was) > len(now):
                gone.append(was.pop())
            else:
                added.append(now.pop())
        gone += was
        added += now
    # Leftovers that have an error size meet each other first.
    return pairs, sorted(gone, key=_size, reverse=True), sorted(added, key=_size, reverse=True)


def _size(facts: Facts) -> tuple[list[float], list[float], str, str]:
    sizes = [magnitude(facts.value(label) or 0) for label in ("max abs", "max ULP", "share", "max rel")]
    tokens = split_tokens(facts.text)[1::2] if "#" in facts.shape else []
    floats = [each.distance for each in facts.measurements] + [
        magnitude(float(each)) for each in tokens if is_float(each)
    ]
    return sizes, floats, facts.text, facts.root.raised.statement
