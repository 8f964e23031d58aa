"""Apply the noise rules to a message or a test ID."""

import re
from functools import cache, partial

from failsdiff.failures.noise import HEX, NOISE, Noise
from failsdiff.failures.patterns import pattern
from failsdiff.model.facts import Masked

_DIGITS_AS_ZERO = bytes.maketrans(b"123456789", b"0" * 9)
_HEX_AS_ZERO = bytes.maketrans(b"123456789abcdefABCDEF", b"0" * 21)


def mask(text: str, ignored: tuple[str, ...] = (), seen: list[Masked] | None = None, *, name: bool = False) -> str:
    """The text without its noise. What was replaced is added to `seen`."""
    for expression in ignored:
        if seen is not None:
            seen += (Masked("--ignore-text", found[0], "") for found in re.finditer(expression, text) if found[0])
        text = re.sub(expression, "", text)
    outline = _outline(text)
    last = None
    for hint, rule in _hints(name):
        if hint in outline and rule is not last:
            last = rule
            masked = pattern(rule.pattern).sub(partial(_replace, rule, seen), text)
            if masked != text:
                text, outline = masked, _outline(masked)
    return text


def _outline(text: str) -> str:
    """The text with 0 for every digit, and HEX after it if it may hold a UUID."""
    raw = text.encode(errors="replace")
    hexadecimal = raw.translate(_HEX_AS_ZERO)
    uuid = b"0-0000-0000-0" in hexadecimal or b"0" * 32 in hexadecimal
    return raw.translate(_DIGITS_AS_ZERO).decode() + (HEX if uuid else "")


@cache
def _hints(name: bool) -> tuple[tuple[str, Noise], ...]:
    return tuple((hint, rule) for rule in NOISE if rule.in_names or not name for hint in rule.hints)


def _replace(rule: Noise, seen: list[Masked] | None, found: re.Match[str]) -> str:
    noise = found["noise"]
    if noise is None:
        return found[0]
    replacement = rule.replacement if isinstance(rule.replacement, str) else rule.replacement(noise)
    if seen is not None and replacement != noise:
        seen.append(Masked(rule.name, noise, replacement))
    start, end = found.span("noise")
    return found.string[found.start() : start] + replacement + found.string[end : found.end()]


def mask_name(test: str) -> str:
    """A test ID without the noise that names can hold."""
    if "(line " in test:  # a Rust doctest
        test = pattern(r"\(line\ \d+\)").sub("(line <line>)", test)
    return mask(test, name=True)
