"""Lay two messages side by side, and judge each token in which they differ."""

import math
from collections.abc import Iterator

from failsdiff.failures.assertions.rewordings import ADDED_DETAIL
from failsdiff.failures.cause import without_test_name
from failsdiff.failures.noise import mask
from failsdiff.failures.patterns import pattern
from failsdiff.failures.tokens import (
    FLOAT_MARK,
    GENERATED,
    is_comparison,
    is_float,
    is_integer,
    is_number,
    shape_of,
    significant_digits,
    split_tokens,
    why_it_varies,
)
from failsdiff.model.failure import Facts, Masked, Relation, Rules, Severity, TokenChange, Trend

# approx prints two digits of a tolerance, as a message may of an error, so such numbers are only this good.
ROUNDING = 0.1
_COMPUTED_DIGITS = 4  # nobody types that many for a setting
_SCRAMBLED = 4  # characters in which two generated tokens differ, at the least: conv2d and conv3d are names
_LONGER_THAN_A_NAME = 14  # characters; such a token may hold a counter or a clock, and differ in little
_COMPARED = "a value changed that is compared with a constant of its shape"
_REWORDED = TokenChange("", "", "the message changed", matters=True)


def is_close(old: float, new: float, rules: Rules) -> bool:
    return math.isclose(old, new, rel_tol=rules.rtol, abs_tol=rules.atol) or (math.isnan(old) and math.isnan(new))


def token_changes(base: Facts, head: Facts, test: str, rules: Rules) -> list[TokenChange]:
    """Return each token that differs, with its verdict. Messages that do not line up give one change, of no token."""
    if compared := _compared_with_a_constant(base, head):
        return [compared]
    if base.text == head.text or _adds_detail(base, head) or _adds_detail(head, base):
        return []
    old, new = (split_tokens(without_test_name(facts.text, test)) for facts in (base, head))
    if _ends_early(base, head):
        old, new = _as_far_as(old, new)
    if _ends_early(head, base):
        new, old = _as_far_as(new, old)
    changes = list(_Alignment(base, head, old, new, rules).changes()) if old[::2] == new[::2] else [_REWORDED]
    abridged = any(change.matters for change in changes) and (_abridges(base, head) or _abridges(head, base))
    return [] if abridged else changes


def _compared_with_a_constant(base: Facts, head: Facts) -> TokenChange | None:
    """Return the change of a masked time or UUID that an assertion holds against one which stays."""
    for mark in "<time>", "<uuid>":
        if head.text.count(mark) > 1 and base.root.message != head.root.message and is_comparison(head.text):
            old, new = (_masked_as(mark, facts.root.message) for facts in (base, head))
            if len(old) == len(new) == 2 and (old[0] == new[0]) != (old[1] == new[1]):
                was, now = next(pair for pair in zip(old, new, strict=True) if pair[0] != pair[1])
                return TokenChange(was, now, _COMPARED, matters=True)
    return None


def _masked_as(mark: str, message: str) -> list[str]:
    seen: list[Masked] = []
    mask(message, seen=seen)
    return list(dict.fromkeys(each.text for each in seen if each.replacement == mark))


class _Alignment:
    """Two messages that differ only in their tokens."""

    def __init__(self, base: Facts, head: Facts, old: list[str], new: list[str], rules: Rules) -> None:
        self.base, self.head, self.old, self.new, self.rules = base, head, old, new, rules
        self.compares = is_comparison(base.text)
        self.measured = base.is_measured and head.is_measured
        self.echoes = _echoes(base, head)
        # The lengths of the generated-looking tokens that both runs have.
        self.constants = {
            len(old[place])
            for place in range(1, len(old), 2)
            if old[place] == new[place]
            and (why := why_it_varies(old, place, compares=False))
            and (self.compares or why == GENERATED)
        }

    def changes(self) -> Iterator[TokenChange]:
        for place in range(1, len(self.old), 2):
            if (was := self.old[place]) != (now := self.new[place]):
                floats = is_float(was) and is_float(now)
                if floats or (self.measured and is_number(was) and is_number(now)):
                    yield self._quantity(place)
                else:
                    yield self._name(place)

    def _quantity(self, place: int) -> TokenChange:
        was, now = self.old[place], self.new[place]
        old, new = float(was), float(now)
        whole = is_integer(was) and is_integer(now)
        if math.isfinite(old) != math.isfinite(new):
            if math.isfinite(old):
                return TokenChange(was, now, "NaN or infinity appeared", True, Trend.WORSE)
            return TokenChange(was, now, "NaN or infinity is gone", True, Trend.BETTER)
        if any(_repeats(old, before, whole) and _repeats(new, after, whole) for before, after in self.echoes):
            return TokenChange(was, now, "it is judged as a measured value, or repeats one")
        if whole:
            return self._name(place)
        if is_close(old, new, self.rules):
            return TokenChange(was, now, f"it is within --rtol {self.rules.rtol:g}")
        if self.echoes and max(map(significant_digits, (was, now))) >= _COMPUTED_DIGITS:
            return TokenChange(was, now, "it was computed along with the measured value")
        if self.base.severe is self.head.severe is Severity.OUT_OF_MEMORY:
            return TokenChange(was, now, "it tells how much memory happened to be in use")
        return TokenChange(was, now, f"a float moved past --rtol {self.rules.rtol:g}", matters=True)

    def _name(self, place: int) -> TokenChange:
        was, now = self.old[place], self.new[place]
        reason = why_it_varies(self.new, place, self.compares)
        marked_alike = not self.measured or is_integer(was) == is_integer(now)
        varies = reason and why_it_varies(self.old, place, self.compares) and marked_alike
        if varies and not (is_float(was) or is_float(now)):
            if len(was) in self.constants:
                return TokenChange(was, now, _COMPARED, matters=True)
            if reason == GENERATED and was in self.base.steady and now in self.head.steady:
                return TokenChange(was, now, "a value changed that other jobs or runs agree on", matters=True)
            if reason != GENERATED or _is_scrambled(was, now):
                return TokenChange(was, now, reason)
        if is_integer(was) and is_integer(now):
            return TokenChange(was, now, "an integer changed, and integers are exact", matters=True)
        return TokenChange(was, now, _REWORDED.reason, matters=True)


def _is_scrambled(was: str, now: str) -> bool:
    """Return whether two tokens could come from one generator: about one length, one alphabet, little in common."""
    differing = sum(old != new for old, new in zip(was, now, strict=False))
    is_unlike = differing >= _SCRAMBLED or len(was) >= _LONGER_THAN_A_NAME
    other_case = (was.islower() and now.isupper()) or (was.isupper() and now.islower())
    return abs(len(was) - len(now)) <= max(len(was), len(now)) // 7 and is_unlike and not other_case


def _echoes(base: Facts, head: Facts) -> list[tuple[float, float]]:
    """Return what a message is apt to repeat of the sizes that are judged by themselves, in base and in head."""
    values = ((base.value(label), head.value(label)) for label in ("max abs", "max rel", "got", "left", "right"))
    echoes = [(old, new) for old, new in values if old is not None and new is not None]
    for old, new in zip(base.measurements, head.measurements, strict=False):
        if new.relation is not Relation.EQUAL:
            old = old.turned_as(new)
            echoes += (old.value, new.value), (old.bound, new.bound), (old.distance, new.distance)
    return echoes


def _repeats(printed: float, value: float, whole: bool) -> bool:
    """Return whether a printed number may be the value, rounded, as a percentage or in another unit."""
    scaled = (abs(value) * factor for factor in (1, 100, 1000, 0.001))
    return any(
        math.isclose(abs(printed), each, rel_tol=0.01 if whole else ROUNDING, abs_tol=whole * 0.99) for each in scaled
    )


def _adds_detail(older: Facts, newer: Facts) -> bool:
    is_longer = older.root.kind in ("TypeError", "ValueError") and len(older.text) < len(newer.text)
    return is_longer and pattern(ADDED_DETAIL).sub("", newer.text) == older.text


def _ends_early(short: Facts, full: Facts) -> bool:
    """Return whether one side was cut, or may be a summary of the other: a single line and no frames."""
    summary = not short.root.deepest.file and "\n" not in short.root.message
    return short.root.cut or (summary and bool(full.root.deepest.file) and "\n" in full.root.message)


def _as_far_as(cut: list[str], other: list[str]) -> tuple[list[str], list[str]]:
    """Return both messages up to where the first ends, if the other goes on from there."""
    for kept in range(len(cut) - 3, len(cut)):  # the end may tear its last token, or be whole
        if 0 <= kept < len(other) and "".join(other[kept:]).startswith("".join(cut[kept:])):
            end = [] if kept % 2 else [""]
            return cut[:kept] + end, other[:kept] + end
    return cut, other


def _abridges(short: Facts, full: Facts) -> bool:
    """Return whether one side's first line is the other's with parts left out, at its "..." or at its end.

    pytest shortens values so without -vv. A closeness assertion that is torn no longer reads as one.
    """
    opening, whole = (mask(facts.root.message.partition("\n")[0]) for facts in (short, full))
    if full.numbers:
        torn = _ends_early(short, full) and len(short.numbers) <= len(full.numbers)
        begun, complete = (shape_of(line, measured=True).replace(FLOAT_MARK, "") for line in (opening, whole))
        return torn and complete.startswith(begun.rstrip(" ."))
    first, *pieces = opening.split("...")
    if not (pieces and opening.startswith("assert ") and whole.startswith(first)) or "..." in whole:
        return False
    position = len(first)
    for piece in pieces:
        if (found := whole.find(piece, position)) < 0:
            return False
        position = found + len(piece)
    return len(whole) > len(opening) and whole.endswith(pieces[-1])
