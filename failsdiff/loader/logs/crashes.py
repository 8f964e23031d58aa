"""The last words of a Python process that died in a test, or of the shell that ran it."""

import re

from failsdiff.failures.messages import FATAL_STATUS, PYTHON_FAULT, SHELL_SIGNAL
from failsdiff.model.failure import Failure

# Each may begin in the middle of the runner's line.
_CRASH = re.compile(
    rf"""
      (?P<fault>{PYTHON_FAULT}\ .*)
    | \+\+\+\ (?P<timeout>Timeout)\ \+\+\+.*
    | (?P<signal>{SHELL_SIGNAL}) (?:\ \(core\ dumped\)|:\ \d+)?(?:$|\ \ .*|(?<=\))\ .*)
    | (?P<status>exit\ (?:code\ )?{FATAL_STATUS}).*
    """,
    re.VERBOSE | re.MULTILINE,
)
_DUMP = re.compile(r"(?:\n(?:[ ~+].*|Thread .*|Current thread .*|Extension modules: .*|(?=\n)))*+")


def crash_in(text: str) -> Failure | None:
    """Return the crash that the text after a test's start shows, with its dump of the stack."""
    found = _CRASH.search(text)
    if not found:
        return None
    message = found[found.lastgroup or 0]
    dump = _DUMP.match(text, found.end()) if found["fault"] or found["timeout"] else None
    if found["status"]:
        message = f"Process crashed with {message}"
    return Failure(message, (message + (dump[0] if dump else "")).rstrip())
