"""From a failure to its facts. Each distinct text is analysed once."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from failsdiff.failures.measurements import failures_counted, measurements_in
from failsdiff.failures.messages import severity
from failsdiff.failures.noise import mask, without_ignored
from failsdiff.failures.numbers import read_numbers
from failsdiff.failures.patterns import pattern
from failsdiff.failures.tokens import is_float, is_integer, shape_of, split_tokens, without_literals
from failsdiff.failures.traces import roots_of
from failsdiff.model.failure import (
    ErrorSize,
    Facts,
    Failure,
    Masked,
    Measurement,
    Number,
    Reading,
    Role,
    Root,
    Rules,
    Severity,
    StandIn,
)

VARIES = "<varies>"  # stands for a word that differs among the jobs and runs of a test, or under a stand-in name
# How property-based testers announce the example that they drew.
_DRAWN = r"""
    ^\W*+(?:Falsifying\ (?:explicit\ )?example | Failing\ test\ case | Counterexample | minimal\ failing\ input):
"""
# A value may move by a quarter and be the same, which is three of these parts: a waiver allows four times its `error`.
_PARTS_OF_A_VALUE = 12
_TOLERANCES = {"max abs": "atol", "max rel": "rtol", "max ULP": "ULP"}  # of each error size, in the same unit


def analyse(failures: Sequence[Failure], rules: Rules) -> Sequence[Facts]:
    if len(failures) == 1:
        return _analyse(failures[0], rules.ignore_text)
    return [facts for failure in failures for facts in _analyse(failure, rules.ignore_text)]


@lru_cache(maxsize=4096)
def _analyse(failure: Failure, ignored: tuple[str, ...]) -> tuple[Facts, ...]:
    found = tuple([reduce(root, ignored) for root in roots_of(failure)])
    if (failure.varying or failure.steady) and len(found) == 1:
        parts = split_tokens(found[0].text)
        text = "".join(VARIES if place in failure.varying else part for place, part in enumerate(parts))
        found = (_with_text(found[0], text)._replace(steady=failure.steady),)
    return tuple(as_stand_in(facts, failure.stand_in) for facts in found) if failure.stand_in else found


def as_stand_in(facts: Facts, stand_in: StandIn) -> Facts:
    """Return the facts of a failure whose test is named for it, with the word masked that varies under that name."""
    text = varied(facts.text, stand_in.varying_word) if stand_in.varying_word else facts.text
    return _with_text(facts, text)._replace(stands_in=True)


def _with_text(facts: Facts, text: str) -> Facts:
    return facts._replace(text=text, shape=shape_of(text, facts.is_measured))


def varied(text: str, word: str) -> str:
    """Return the text with VARIES for this word."""
    return pattern(r"\w+").sub(lambda found: VARIES if found[0] == word else found[0], text)


def reduce(root: Root, ignored: tuple[str, ...]) -> Facts:
    message = without_ignored(root.message, ignored)
    if root.outer and _is_drawn(root.outer.message) and not _is_drawn(message):
        message += "\nCounterexample:"  # only the outer exception announces it, but the root's values were drawn too
    masked = mask(message)
    measurable = message if "<duration>" in masked else masked  # a duration that is measured is no noise
    return Facts(
        root, *_read(root.kind, masked, measurable), outer=root.outer and reduce(_own_words(root.outer, root), ignored)
    )


def _own_words(outer: Root, root: Root) -> Root:
    """Return the outer exception. If it quotes the root, only what it says before that is its own."""
    quoted = root.message.partition("\n")[0]
    if not quoted or quoted not in outer.message or outer.kind == "AssertionError":
        return outer
    return outer._replace(message=outer.message.partition(quoted)[0].partition("(Caused by")[0])


def _is_drawn(message: str) -> bool:
    return ("xample:" in message or "ailing " in message) and bool(pattern(_DRAWN).search(message))


@lru_cache(maxsize=4096)
def _read(
    kind: str, message: str, measurable: str
) -> tuple[str, str, tuple[Number, ...], Severity | None, tuple[Measurement, ...]]:
    numbers: tuple[Number, ...] = ()
    measurements: tuple[Measurement, ...] = ()
    if _is_drawn(message):
        before, after = pattern(_DRAWN).split(message, 1)
        said = pattern(r"^\ *+Got\ (?:error:\ )?(.*)").search(after)  # fast-check tells the error last
        line = said[1] if said else before.strip().partition("\n")[0]
        # An assertion's values follow from the example. Elsewhere a string that the example lacks is a fact.
        is_assertion = "Assertion" in kind or line.startswith(("assert ", "expect"))
        rest = without_literals(line, None if is_assertion else lambda string: string not in after)
        rest += " for drawn values"
    else:
        rest, numbers = read_numbers(message)
        if not numbers:
            measurements = measurements_in(measurable)
        if (counted := failures_counted(message)) is not None:
            numbers += (Number(Role.COUNT, "failures", counted),)
    text = " ".join(rest.split())
    return text, shape_of(text, bool(measurements)), numbers, severity(kind, text), measurements


def facts_of(failure: Failure, rules: Rules) -> tuple[Facts, ...]:
    """Return the facts at both ends of each chain in the text, with every number of their messages listed."""
    ends = (end for facts in analyse((failure,), rules) for end in facts.ends if end is facts or end.text)
    return tuple(facts._replace(numbers=(*facts.numbers, *_other_numbers(facts))) for facts in ends)


def _other_numbers(facts: Facts) -> Iterator[Number]:
    listed = set()
    for measurement in facts.measurements:
        listed |= {measurement.value, measurement.bound}
        yield Number(Role.MEASURED, "measured", measurement.value)
        yield Number(Role.BOUND, "bound", measurement.bound)
    for token in split_tokens(facts.text)[1::2]:
        if is_integer(token) and float(token) not in listed:
            yield Number(Role.SPECIFICATION, "integer", float(token))
        elif is_float(token) and float(token) not in listed:
            yield Number(Role.FLOAT, "float", float(token))


def masked_in(failure: Failure, rules: Rules) -> tuple[Masked, ...]:
    """Return what the noise rules replaced in the failure's messages."""
    seen: list[Masked] = []
    for root in roots_of(failure):
        mask(root.message, rules.ignore_text, seen)
    return tuple(dict.fromkeys(seen))


def reading_of(failure: Failure, rules: Rules) -> Reading:
    """Return the failure's unmasked messages, and each error size with its tolerance."""
    found = analyse((failure,), rules)
    ends = [end for facts in found for end in facts.ends]
    errors = (
        ErrorSize(number.label, number.value, _TOLERANCES[number.label], facts.value(_TOLERANCES[number.label]))
        for facts in ends
        for number in facts.numbers
        if number.label in _TOLERANCES and number.role in (Role.ERROR, Role.UNSTEADY)
    )
    misses = (
        max(each.distance, abs(each.value) / _PARTS_OF_A_VALUE, abs(each.bound) / _PARTS_OF_A_VALUE)
        for facts in ends
        for each in facts.measurements
    )
    messages = tuple(str(facts.root) for facts in found) or (failure.message,)
    return Reading(messages, tuple(dict.fromkeys(errors)), max(misses, default=None))
