"""From a failure to its facts. Each distinct text is analysed once."""

from collections.abc import Sequence
from functools import lru_cache

from failsdiff.failures.messages import severity
from failsdiff.failures.noise import mask
from failsdiff.failures.numbers import is_integer, read_numbers, split_numbers, without_floats
from failsdiff.failures.patterns import pattern
from failsdiff.failures.traces import roots_of
from failsdiff.model.failure import (
    ErrorSize,
    Facts,
    Failure,
    Masked,
    Number,
    Reading,
    Role,
    Root,
    Rules,
    Severity,
    StandIn,
)

VARIES = "<varies>"  # in a stand-in name, the word that differs among the failures that it stands for
_TOLERANCES = {"max abs": "atol", "max rel": "rtol", "max ULP": "ULP"}  # of each error size, in the same unit


def analyse(failures: Sequence[Failure], rules: Rules) -> Sequence[Facts]:
    if len(failures) == 1:
        return _analyse(failures[0], rules.ignore_text)
    return [facts for failure in failures for facts in _analyse(failure, rules.ignore_text)]


@lru_cache(maxsize=4096)
def _analyse(failure: Failure, ignored: tuple[str, ...]) -> tuple[Facts, ...]:
    found = tuple([reduce(root, ignored) for root in roots_of(failure)])
    return tuple(as_stand_in(facts, failure.stand_in) for facts in found) if failure.stand_in else found


def as_stand_in(facts: Facts, stand_in: StandIn) -> Facts:
    """Return the facts of a failure whose test is named for it, with the word masked that varies under that name."""
    text = varied(facts.text, stand_in.varying_word) if stand_in.varying_word else facts.text
    return facts._replace(text=text, shape=without_floats(text), stands_in=True)


def varied(text: str, word: str) -> str:
    """Return the text with VARIES for this word."""
    return pattern(r"\w+").sub(lambda found: VARIES if found[0] == word else found[0], text)


def reduce(root: Root, ignored: tuple[str, ...]) -> Facts:
    return Facts(root, *_read(root.kind, mask(root.message, ignored)))


@lru_cache(maxsize=4096)
def _read(kind: str, masked: str) -> tuple[str, str, tuple[Number, ...], Severity | None]:
    rest, numbers = read_numbers(masked)
    text = " ".join(rest.split())
    return text, without_floats(text), numbers, severity(kind, text)


def facts_of(failure: Failure, rules: Rules) -> tuple[Facts, ...]:
    """Return the facts of each failure in the text, with the numbers that are left in its message listed too."""
    return tuple(
        facts._replace(numbers=(*facts.numbers, *map(_free_number, split_numbers(facts.text)[1::2])))
        for facts in analyse((failure,), rules)
    )


def _free_number(text: str) -> Number:
    role, label = (Role.SPECIFICATION, "integer") if is_integer(text) else (Role.FLOAT, "float")
    return Number(role, label, float(text))


def masked_in(failure: Failure, rules: Rules) -> tuple[Masked, ...]:
    """Return what the noise rules replaced in the failure's messages."""
    seen: list[Masked] = []
    for root in roots_of(failure):
        mask(root.message, rules.ignore_text, seen)
    return tuple(dict.fromkeys(seen))


def reading_of(failure: Failure, rules: Rules) -> Reading:
    """Return the failure's unmasked messages, and each error size with its tolerance."""
    found = analyse((failure,), rules)
    errors = (
        ErrorSize(number.label, number.value, _TOLERANCES[number.label], facts.value(_TOLERANCES[number.label]))
        for facts in found
        for number in facts.numbers
        if number.label in _TOLERANCES and number.role in (Role.ERROR, Role.UNSTEADY)
    )
    return Reading(tuple(str(facts.root) for facts in found) or (failure.message,), tuple(errors))
