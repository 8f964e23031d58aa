"""How amounts and lists are put into words, and text is made plain and short, so that every message agrees."""

import re
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

ALL = 10**9  # as a limit, shows everything
OMISSION = "\n[...]\n"  # stands for the middle of a text that was too long to keep

# The escape character, and what pytest, newer gh and a wrong encoding write for it.
_ESCAPES = ("\x1b", "#x1B", "^[", "\ufffd", "\u241b")
_COLOUR = re.compile(rf"(?:{'|'.join(map(re.escape, _ESCAPES))})\[[\d;]*+[mK]")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(items: Sequence[str], limit: int = 3) -> str:
    rest = len(items) - limit
    return ", ".join(items[:limit]) + (f" and {rest:,} more" if rest > 0 else "")


def shown_and_rest(items: Sequence[Item], most: int) -> tuple[Sequence[Item], Sequence[Item]]:
    """Return the first `most` items and the others. A line that says "and 1 more" could as well show it."""
    return (items, ()) if len(items) <= most + 1 else (items[:most], items[most:])


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + " ..."


def without_colour(text: str) -> str:
    if any(escape[0] in text and escape in text for escape in _ESCAPES):  # one character is found much faster
        return _COLOUR.sub("", text)
    return text
