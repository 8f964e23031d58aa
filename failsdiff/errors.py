"""Errors that are the user's to fix. Any other exception is a bug in failsdiff."""


class FailsdiffError(Exception):
    """The message names the file or option, the cause and the next step."""


class UsageError(FailsdiffError):
    """A bad option or configuration value."""


class InputError(FailsdiffError):
    """A run that is absent, holds no results or is past a limit."""
