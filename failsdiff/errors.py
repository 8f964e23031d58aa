"""Errors that are the user's to fix. Any other exception is a bug in failsdiff."""

from collections.abc import Collection


class FailsdiffError(Exception):
    """The message names the file or option, the cause and the next step."""


class UsageError(FailsdiffError):
    """A bad option or configuration value."""


class InputError(FailsdiffError):
    """A run that is absent, holds no results or is past a limit."""


def nearest(word: str, choices: Collection[str]) -> str:
    """Return the next step for a mistyped word."""
    from difflib import get_close_matches

    close = get_close_matches(word.lower(), choices, n=1)
    return f"did you mean {close[0]!r}?" if close else f"choose from {', '.join(choices)}"
