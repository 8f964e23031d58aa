"""The last words of a Python process that died in a test, or of the shell that ran it."""

import re

from failsdiff.model.runs import Failure

# Each may begin in the middle of the runner's line.
_CRASH = re.compile(
    r"""
      (?P<fault>(?:Fatal\ Python\ error|Windows\ fatal\ exception):\ .*)
    | \+\+\+\ (?P<timeout>Timeout)\ \+\+\+.*
    | (?P<signal>Segmentation\ fault|Bus\ error|Illegal\ instruction|Aborted|Killed)
        (?:\ \(core\ dumped\)|:\ \d+)?(?:$|\ \ .*|(?<=\))\ .*)
    | (?P<status>exit\ (?:code\ )?(?:13[2-79]|-(?:[46789]|11)))\b.*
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
