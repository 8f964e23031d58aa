"""How amounts and lists are put into words, so that every message agrees."""

from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

ALL = 10**9  # as a limit, shows everything


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(items: Sequence[str], limit: int = 3) -> str:
    rest = len(items) - limit
    return ", ".join(items[:limit]) + (f" and {rest:,} more" if rest > 0 else "")


def shown_and_rest(items: Sequence[Item], most: int) -> tuple[Sequence[Item], Sequence[Item]]:
    """A line that says "and 1 more" could as well show it."""
    return (items, ()) if len(items) <= most + 1 else (items[:most], items[most:])


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + " ..."
