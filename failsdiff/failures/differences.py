"""How one failure differs from another. Only facts that both have are compared."""

import math
from collections.abc import Iterator

from failsdiff.failures.alignment import ROUNDING, is_close, token_changes
from failsdiff.failures.analyse import reduce
from failsdiff.failures.messages import says_nothing
from failsdiff.failures.numbers import magnitude
from failsdiff.failures.tokens import significant_digits
from failsdiff.failures.traces.frames import holds_tests, module_of
from failsdiff.model.failure import Difference, Facts, Measurement, Place, Relation, Role, Root, Rules, Severity, Trend

# Counts of rare mismatches scatter like a Poisson variable: two are apart if this many standard deviations lie between.
_CHANCE = 2.5
_MOVED = 0.25  # of a measured value; less than that is jitter, however near its bound it lay
_SMALL = 10  # integers below this are counted, not measured
_HTTP_ERRORS = {*range(400, 418), *range(422, 430), *range(500, 505)}
_TYPED_DIGITS = 3  # a bound with more may have been computed


def differences(base: Facts, head: Facts, test: str, rules: Rules) -> list[Difference]:
    """Return how two failures differ, at both ends of their chains and in what follows their frames."""
    if not (base.root.kind or base.root.message) or not (head.root.kind or head.root.message):
        return []
    found = [*_exception(base, head, test, rules), *_place(base, head)]
    for short, full in (base, head), (head, base):
        if full.outer and not short.outer and (short.root.cut or not short.root.deepest.function):
            # A one-line summary, or what a cut left, shows one end only.
            return found if any(_exception(short, full.outer, test, rules)) else []
    if base.outer or head.outer:
        found += (each._replace(part="outer") for each in _exception(base.ends[-1], head.ends[-1], test, rules))
    if base.root.after != head.root.after and base.root.deepest.file and head.root.deepest.file:
        old, new = (after_frames(facts, rules) for facts in (base, head))
        found += (each._replace(part="after") for each in _exception(old, new, test, rules))
    return found


def after_frames(facts: Facts, rules: Rules) -> Facts:
    """Return the facts of what follows the frames, which may repeat the numbers of the message."""
    after = reduce(Root("", facts.root.after, cut=facts.root.cut), rules.ignore_text)
    return (
        after
        if after.numbers or after.measurements
        else after._replace(numbers=facts.numbers, measurements=facts.measurements)
    )


def _exception(base: Facts, head: Facts, test: str, rules: Rules) -> Iterator[Difference]:
    old, new = base.root, head.root
    if base.severe != head.severe and not (old.cut and not base.text) and not (new.cut and not head.text):
        yield from _severity(base.severe, head.severe)
    if old.kind != new.kind and old.kind and new.kind:
        yield Difference("type", f"the type changed from {old.kind} to {new.kind}")
    if base.numbers and head.numbers:
        yield from _error_sizes(base, head, rules)
        yield from _specifications(base, head, rules)
    if base.measurements != head.measurements and len(base.measurements) == len(head.measurements):
        for was, now in zip(base.measurements, head.measurements, strict=True):
            yield from _measurement(was.turned_as(now), now, rules, alike=base.shape == head.shape)
    if changes := [change for change in token_changes(base, head, test, rules) if change.matters]:
        lead = min(changes, key=lambda change: (change.trend is not Trend.WORSE, change.trend is None))
        yield Difference("message", lead.reason, lead.trend)


def _severity(old: Severity | None, new: Severity | None) -> Iterator[Difference]:
    if new and not old:
        yield Difference("severe", f"it became a {new}", Trend.WORSE)
    elif not new and old is not Severity.OUT_OF_MEMORY:  # which may as well have become an earlier failure
        yield Difference("severe", f"it is no longer a {old}", Trend.BETTER)


def _measurement(old: Measurement, new: Measurement, rules: Rules, *, alike: bool) -> Iterator[Difference]:
    """Yield how a value moved against its bound. Unless the messages are `alike`, only the bound ties the two."""
    if old.bound != new.bound:
        if old.value != new.value and not alike:
            return
        if max(map(_digits, (old.bound, new.bound))) <= _TYPED_DIGITS:
            yield Difference("bound", "the bound changed")
        if old.value == new.value:
            if _digits(new.value) > max(map(_digits, (old.bound, new.bound))):
                return
            old, new = (each._replace(value=each.bound, bound=each.value) for each in (old, new))  # as in "50 > 60"
    low, high = sorted((old.distance, new.distance))
    leeway = {Relation.BOUND: _MOVED, Relation.EQUAL: rules.rtol, Relation.CLOSE: 0}[new.relation]
    size = min(magnitude(abs(each.value)) for each in (old, new))
    # Under a floor the distance cannot outgrow the floor itself, so the value's own collapse counts.
    least, most = sorted((old.value, new.value))
    collapsed = least >= 0 and least * rules.drift < most < new.bound and high - low > _MOVED * new.bound
    if _are_statuses(old, new):
        yield Difference("distance", "the HTTP status changed")
    elif high > low * rules.drift and high - low > max(leeway * size, rules.atol):
        yield _grown("distance", "the distance from the bound", old.distance, new.distance, rules)
    elif collapsed:
        how, trend = ("fell", Trend.WORSE) if new.value < old.value else ("rose", Trend.BETTER)
        yield Difference("distance", f"the measured value {how} by more than --drift {rules.drift:g}", trend)
    elif new.whole and old.value != new.value and max(abs(old.value), abs(new.value)) < _SMALL:
        yield Difference("distance", "a small integer changed, and those are exact")


def _are_statuses(old: Measurement, new: Measurement) -> bool:
    """Return whether two values are HTTP errors, as in `assert 404 < 400`."""
    is_limit = new.whole and new.bound in (299, 300, 399, 400, 500)
    return is_limit and old.value != new.value and {old.value, new.value} <= _HTTP_ERRORS


def _digits(value: float) -> int:
    return significant_digits(repr(value))


def _place(base: Facts, head: Facts) -> Iterator[Difference]:
    old, new = base.root, head.root
    if _apart(old.raised, new.raised):
        if old.deepest == old.raised or _apart(old.deepest, new.deepest) or says_nothing(head.text):
            yield Difference("raised", f"it is raised in {new.raised}, not in {old.raised}")
    elif old.raised.statement != new.raised.statement and says_nothing(head.text) and not head.numbers:
        before, after = ("".join(root.raised.statement.partition("  #")[0].split()) for root in (old, new))
        if not (before.startswith(after) or after.startswith(before)) or _both_whole(before, after):
            yield Difference("statement", "the message says nothing, and another statement failed")


def _both_whole(before: str, after: str) -> bool:
    """Of a statement that spans lines, only the first is known."""
    return before != after and all(text and text[-1] not in "([{,\\" for text in (before, after))


def _apart(old: Place, new: Place) -> bool:
    if not old.file or not new.file:
        return False
    renamed = old.function != new.function and bool(old.function and new.function)
    if holds_tests(old.file) and holds_tests(new.file):  # the test itself may have been moved or renamed
        return renamed and not (old.function.startswith("test") and new.function.startswith("test"))
    return renamed or module_of(old.file) != module_of(new.file)


def _error_sizes(base: Facts, head: Facts, rules: Rules) -> Iterator[Difference]:
    absolute = base.value("max abs") is not None and head.value("max abs") is not None
    for label in ("max abs" if absolute else "max rel", "max ULP", "share"):
        for old, new in zip(_sizes(base, label), _sizes(head, label), strict=False):
            low, high = sorted((old, new))
            if high <= low * rules.drift or (label == "max abs" and high - low <= rules.atol):
                continue
            if label == "share" and _by_chance(base.value("mismatched"), head.value("mismatched")):
                continue
            yield _grown(label, "the share of mismatched elements" if label == "share" else label, old, new, rules)


def _grown(fact: str, name: str, old: float, new: float, rules: Rules) -> Difference:
    low, high = sorted((old, new))
    if math.isinf(high):
        rule = f"{name} {'became' if new > old else 'is no longer'} NaN or infinite"
    else:
        amount = times(high / low) if low else "from 0" if new else "to 0"
        rule = f"{name} {'grew' if new > old else 'shrank'} {amount}, past --drift {rules.drift:g}"
    return Difference(fact, rule, Trend.WORSE if new > old else Trend.BETTER)


def _sizes(facts: Facts, label: str) -> list[float]:
    return sorted((magnitude(number.value) for number in facts.numbers if number.label == label), reverse=True)


def _by_chance(old: float | None, new: float | None) -> bool:
    return old is not None and new is not None and abs(new - old) <= _CHANCE * math.sqrt(old + new)


def times(factor: float) -> str:
    return f"{factor:.2g}x" if factor < 10 or factor >= 1e6 else f"{factor:,.0f}x"


def _specifications(base: Facts, head: Facts, rules: Rules) -> Iterator[Difference]:
    before = {number.label: number for number in reversed(base.numbers)}
    expected = []
    for label, (role, _, new) in {number.label: number for number in reversed(head.numbers)}.items():
        if label not in before:
            continue
        old = before[label].value
        if role is Role.EXPECTED and before[label].role is role:
            expected.append((label, is_close(old, new, rules)))
        elif old == new:
            continue
        elif role is Role.TOLERANCE and not _scaled(base, head, old, new):
            looser = (new < old) if label in ("places", "digits") else (new > old)
            yield Difference(label, f"the tolerance was {'loosened' if looser else 'tightened'}", loosened=looser)
        elif role is Role.COUNT:
            rule = f"the failures that it counts went from {old:g} to {new:g}"
            yield Difference(label, rule, Trend.WORSE if new > old else Trend.BETTER)
        elif role is Role.SPECIFICATION:
            yield Difference(label, f"the number of {label} changed")
        elif role is Role.FLOAT and not is_close(old, new, rules):
            yield Difference(label, f"a value moved past --rtol {rules.rtol:g}")
    if expected and not any(close for _, close in expected):
        yield Difference(expected[-1][0], "the expected value changed")


def _scaled(base: Facts, head: Facts, old: float, new: float) -> bool:
    """Whether a printed tolerance only followed the value that it is relative to."""
    before, after = (facts.value("scale") or facts.value("want") or 0 for facts in (base, head))
    return before != after and math.isclose(abs(old * after), abs(new * before), rel_tol=ROUNDING)
