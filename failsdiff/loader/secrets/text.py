"""Replace the secrets in a text, and their echoes: the places where the same value stands with nothing to name it."""

import re
from collections.abc import Iterable, Iterator, Sequence

from failsdiff.loader.secrets.assertions import find_asserted
from failsdiff.loader.secrets.names import find_named
from failsdiff.loader.secrets.shapes import find_shapes
from failsdiff.loader.secrets.values import REDACTED, Span, is_odd

__all__ = ["REDACTED", "redact", "redact_together"]

_MOST_PASSES = 4  # a replacement can bring a name next to a value; in real texts the second pass finds nothing
_MOST_ECHOED = 64  # values, each of which costs one search of the text
_SHORTEST_PIECE = 4  # characters of a value that was cut; fewer match by chance
_LONGEST_PIECE = 120  # pytest keeps this many on each side of its dots
_AROUND_DOTS = r"""(?<![^\s'":=]) (?P<head>[^\s'":=]{0,120}?) \.\.\. (?P<tail>[^\s'"@;,&)\\]{0,120})"""


def redact(text: str) -> str:
    """Return the text with each secret replaced by REDACTED."""
    return redact_together([text])[0]


def redact_together(texts: Sequence[str]) -> Sequence[str]:
    """Return the texts without secrets. A value that is a secret in one of them is removed from all."""
    for _ in range(_MOST_PASSES):
        found = [_find(text) if text else [] for text in texts]
        if not any(found):
            break
        values = (text[start:end] for text, spans in zip(texts, found, strict=True) for start, end in spans)
        # A password such as "postgres" is also a word, and the text needs its other uses.
        echoed = list(filter(is_odd, dict.fromkeys(values)))[:_MOST_ECHOED]
        texts = [_replace(text, [*spans, *_echoes(text, echoed)]) for text, spans in zip(texts, found, strict=True)]
    return texts


def _find(text: str) -> list[Span]:
    """Return where the text holds secrets that are not yet redacted."""
    lower = text.replace("\u0130", "I").lower()  # a dotted capital I would become two characters
    spans = [*find_shapes(text, lower), *find_named(text, lower), *find_asserted(text)]
    return [(start, end) for start, end in spans if not REDACTED.startswith(text[start:end])]


def _echoes(text: str, values: Sequence[str]) -> Iterator[Span]:
    """Yield where the values stand, whole or as the ends that pytest leaves around `...`."""
    for value in values:
        start = text.find(value)
        while start >= 0:
            end = start + len(value)
            starts_word = not text[start - 1 : start].isalnum() or text.endswith(("\\n", "\\t"), 0, start)
            if starts_word and not text[end : end + 1].isalnum():
                yield start, end
            start = text.find(value, end)
    if not values or "..." not in text:
        return
    sizes = range(_SHORTEST_PIECE, _LONGEST_PIECE + 1)
    heads = {value[:size] for value in values for size in sizes[: len(value)]}
    tails = {value[-size:] for value in values for size in sizes[: len(value)]}
    for found in re.finditer(_AROUND_DOTS, text, re.VERBOSE):
        if found["head"] in heads:
            yield found.span("head")
        if found["tail"] in tails:
            yield found.span("tail")


def _replace(text: str, spans: Iterable[Span]) -> str:
    """Return the text with one REDACTED for each stretch that the spans cover."""
    parts: list[str] = []
    done = 0
    for start, end in sorted(spans):
        if start > done or not parts:
            parts += text[done:start], REDACTED
        done = max(done, end)
    return "".join([*parts, text[done:]])
