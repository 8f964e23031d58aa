"""How one failure differs from another. Only facts that both have are compared."""

import math
from collections.abc import Iterator

from failsdiff.failures.analyse import reduce
from failsdiff.failures.assertions.rewordings import ADDED_DETAIL
from failsdiff.failures.cause import without_test_name
from failsdiff.failures.messages import says_nothing
from failsdiff.failures.noise import mask
from failsdiff.failures.numbers import is_integer, magnitude, split_numbers
from failsdiff.failures.patterns import pattern
from failsdiff.failures.traces.frames import holds_tests, module_of
from failsdiff.model.failure import Difference, Facts, Place, Role, Rules, Trend

# Counts of rare mismatches scatter like a Poisson variable: two are apart if this many standard deviations lie between.
_CHANCE = 2.5
# approx prints two digits of a tolerance, as a message may of an error, so such numbers are only this good.
_ROUNDING = 0.1


def differences(base: Facts, head: Facts, test: str, rules: Rules) -> list[Difference]:
    if not (base.root.kind or base.root.message) or not (head.root.kind or head.root.message):
        return []
    found = list(_differences(base, head, test, rules))
    if found:  # a one-line summary, or what a cut left, shows only the outermost exception
        for short, full in (base, head), (head, base):
            if full.root.outer and not short.root.outer and (short.root.cut or not short.root.deepest.function):
                outer = reduce(full.root.outer, rules.ignore_text)
                if not any(_differences(short, outer, test, rules)):
                    return []
    return found


def _differences(base: Facts, head: Facts, test: str, rules: Rules) -> Iterator[Difference]:
    old, new = base.root, head.root
    if bool(base.severe) != bool(head.severe) and not (old.cut and not base.text) and not (new.cut and not head.text):
        rule = f"it became a {head.severe}" if head.severe else f"it is no longer a {base.severe}"
        yield Difference("severe", rule, Trend.WORSE if head.severe else Trend.BETTER)
    if old.kind != new.kind and old.kind and new.kind:
        yield Difference("type", f"the type changed from {old.kind} to {new.kind}")
    if base.numbers and head.numbers:
        yield from _error_sizes(base, head, rules)
        yield from _specifications(base, head, rules)
    if base.text != head.text:
        yield from _messages(base, head, test, rules)
    if _apart(old.raised, new.raised):
        if old.deepest == old.raised or _apart(old.deepest, new.deepest) or says_nothing(head.text):
            yield Difference("raised", f"it is raised in {new.raised}, not in {old.raised}")
    elif old.raised.statement != new.raised.statement and says_nothing(head.text) and not head.numbers:
        before, after = ("".join(root.raised.statement.partition("  #")[0].split()) for root in (old, new))
        if not (before.startswith(after) or after.startswith(before)) or _both_whole(before, after):
            yield Difference("statement", "the message says nothing, and another statement failed")
    if old.handled and new.handled and old.outer and new.outer and old.outer.kind != new.outer.kind:
        yield Difference("then", f"handling it raised {new.outer.kind}, not {old.outer.kind}")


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
            name = "the share of mismatched elements" if label == "share" else label
            if math.isinf(high):
                rule = f"{name} {'became' if new > old else 'is no longer'} NaN or infinite"
            else:
                verb = "grew" if new > old else "shrank"
                amount = times(high / low) if low else "from 0" if new else "to 0"
                rule = f"{name} {verb} {amount}, past --drift {rules.drift:g}"
            yield Difference(label, rule, Trend.WORSE if new > old else Trend.BETTER)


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
            expected.append((label, _close(old, new, rules)))
        elif old == new:
            continue
        elif role is Role.TOLERANCE and not _scaled(base, head, old, new):
            looser = (new < old) if label in ("places", "digits") else (new > old)
            yield Difference(label, f"the tolerance was {'loosened' if looser else 'tightened'}", loosened=looser)
        elif role is Role.SPECIFICATION:
            yield Difference(label, f"the number of {label} changed")
        elif role is Role.FLOAT and not _close(old, new, rules):
            yield Difference(label, f"a value moved past --rtol {rules.rtol:g}")
    if expected and not any(close for _, close in expected):
        yield Difference(expected[-1][0], "the expected value changed")


def _scaled(base: Facts, head: Facts, old: float, new: float) -> bool:
    """Whether a printed tolerance only followed the value that it is relative to."""
    before, after = (facts.value("scale") or facts.value("want") or 0 for facts in (base, head))
    return before != after and math.isclose(abs(old * after), abs(new * before), rel_tol=_ROUNDING)


def _close(old: float, new: float, rules: Rules) -> bool:
    return math.isclose(old, new, rel_tol=rules.rtol, abs_tol=rules.atol) or (math.isnan(old) and math.isnan(new))


def same_number(old: str, new: str, rules: Rules) -> bool:
    return old == new or (not (is_integer(old) and is_integer(new)) and _close(float(old), float(new), rules))


def _messages(base: Facts, head: Facts, test: str, rules: Rules) -> Iterator[Difference]:
    if base.root.kind in ("TypeError", "ValueError") and (_adds_detail(base, head) or _adds_detail(head, base)):
        return
    old, new = (split_numbers(without_test_name(facts.text, test)) for facts in (base, head))
    if base.root.cut or _first_line_of(base, head):
        new = _as_far_as(old, new)
    if head.root.cut or _first_line_of(head, base):
        old = _as_far_as(new, old)
    abridged = (_torn_style(*sides) or _less_verbose(*sides) for sides in ((base, head), (head, base)))
    if old[::2] != new[::2] and any(abridged):
        return
    if old[::2] != new[::2]:
        yield Difference("message", "the message changed")
        return
    moved = [pair for pair in zip(old[1::2], new[1::2], strict=True) if not same_number(*pair, rules)]
    if base.numbers and head.numbers:
        echoes = _echoes(base, head)
        moved = [pair for pair in moved if not _is_echo(pair, echoes)]
    if not moved:
        return
    finite = {(math.isfinite(float(was)), math.isfinite(float(now))) for was, now in moved}
    if (True, False) in finite:
        yield Difference("message", "NaN or infinity appeared", Trend.WORSE)
    elif (False, True) in finite:
        yield Difference("message", "NaN or infinity is gone", Trend.BETTER)
    elif all(map(is_integer, moved[0])):
        yield Difference("message", "an integer changed, and integers are exact")
    else:
        yield Difference("message", f"a float moved past --rtol {rules.rtol:g}")


def _echoes(base: Facts, head: Facts) -> list[tuple[float, float]]:
    """What a test's own message is apt to repeat, in base and in head."""
    values = ((base.value(label), head.value(label)) for label in ("max abs", "max rel", "got", "left", "right"))
    return [(old, new) for old, new in values if old is not None and new is not None]


def _is_echo(printed: tuple[str, str], echoes: list[tuple[float, float]]) -> bool:
    old, new = (abs(float(number)) for number in printed)
    return not all(map(is_integer, printed)) and any(
        math.isclose(old, abs(was), rel_tol=_ROUNDING) and math.isclose(new, abs(now), rel_tol=_ROUNDING)
        for was, now in echoes
    )


def _adds_detail(older: Facts, newer: Facts) -> bool:
    return len(older.text) < len(newer.text) and pattern(ADDED_DETAIL).sub("", newer.text) == older.text


def _first_line_of(short: Facts, full: Facts) -> bool:
    """Whether one side may be a summary, which keeps a single line and no frames, of the other."""
    summary = not short.root.deepest.file and "\n" not in short.root.message
    return summary and bool(full.root.deepest.file) and "\n" in full.root.message


def _as_far_as(cut: list[str], other: list[str]) -> list[str]:
    """The other text, up to where the first was cut."""
    last = len(cut) - 1
    return [*other[:last], cut[last]] if last < len(other) and "".join(other[last:]).startswith(cut[last]) else other


def _less_verbose(short: Facts, full: Facts) -> bool:
    """Whether one side is the other's assertion with values shortened, as pytest does without -vv."""
    if not short.text.startswith("assert ") or short.numbers or full.numbers:
        return False
    opening, whole = (mask(facts.root.message.partition("\n")[0]) for facts in (short, full))
    first, *pieces = opening.split("...")
    if not pieces or "..." in whole or len(whole) <= len(opening) or not whole.startswith(first):
        return False
    position = len(first)
    for piece in pieces:
        if (found := whole.find(piece, position)) < 0:
            return False
        position = found + len(piece)
    return whole.endswith(pieces[-1])


def _torn_style(short: Facts, full: Facts) -> bool:
    """Whether one side is the beginning of the other's closeness assertion, and too short to be read as one."""
    if (
        not full.numbers
        or len(short.numbers) > len(full.numbers)
        or not (short.root.cut or _first_line_of(short, full))
    ):
        return False
    opening, whole = ("".join(filter(str.isalpha, facts.root.message.partition("\n")[0])) for facts in (short, full))
    return whole.replace("e", "").startswith(opening.replace("e", ""))  # an "e" may be an exponent's
