"""From a failure to its facts. Each distinct text is analysed once."""

from collections.abc import Sequence
from functools import lru_cache

from failsdiff.failures.messages import severity
from failsdiff.failures.noise import mask
from failsdiff.failures.numbers import is_integer, read_numbers, split_numbers, without_floats
from failsdiff.failures.traces import roots_of
from failsdiff.model.failure import Facts, Failure, Masked, Number, Role, Root, Rules, Severity


def analyse(failures: Sequence[Failure], rules: Rules) -> Sequence[Facts]:
    if len(failures) == 1:
        return _analyse(failures[0], rules.ignore_text)
    return [facts for failure in failures for facts in _analyse(failure, rules.ignore_text)]


@lru_cache(maxsize=4096)
def _analyse(failure: Failure, ignored: tuple[str, ...]) -> tuple[Facts, ...]:
    return tuple([reduce(root, ignored) for root in roots_of(failure)])


def reduce(root: Root, ignored: tuple[str, ...]) -> Facts:
    return Facts(root, *_read(root.kind, mask(root.message, ignored)))


@lru_cache(maxsize=4096)
def _read(kind: str, masked: str) -> tuple[str, str, tuple[Number, ...], Severity | None]:
    rest, numbers = read_numbers(masked)
    text = " ".join(rest.split())
    return text, without_floats(text), numbers, severity(kind, text)


def facts_of(failure: Failure, rules: Rules) -> tuple[Facts, ...]:
    """The facts of each failure in the text, with the numbers that are left in its message listed too."""
    return tuple(
        facts._replace(numbers=(*facts.numbers, *map(_free_number, split_numbers(facts.text)[1::2])))
        for facts in analyse((failure,), rules)
    )


def _free_number(text: str) -> Number:
    role, label = (Role.SPECIFICATION, "integer") if is_integer(text) else (Role.FLOAT, "float")
    return Number(role, label, float(text))


def masked_in(failure: Failure, rules: Rules) -> tuple[Masked, ...]:
    """What the noise rules replaced in the failure's messages."""
    seen: list[Masked] = []
    for root in roots_of(failure):
        mask(root.message, rules.ignore_text, seen)
    return tuple(dict.fromkeys(seen))


def root_message(failure: Failure) -> str:
    """The unmasked "Type: message" at the root of the failure."""
    roots = roots_of(failure)
    return str(roots[0]) if roots else failure.message
