"""How far a test's own function got before it failed."""

from typing import NamedTuple

from failsdiff.failures.patterns import pattern
from failsdiff.failures.traces import python, stacks
from failsdiff.failures.traces.frames import holds_tests
from failsdiff.model.failure import Failure, Place
from failsdiff.model.text import without_colour


class _Progress(NamedTuple):
    place: Place
    passed: list[str]  # the source lines above it, where the traceback shows them


def gets_further(base: Failure, head: Failure, alike: bool) -> bool | None:
    """Return whether head fails at a later statement of the test, or at an earlier one; None if neither is known."""
    old, new = _progress(base.body), _progress(head.body)
    if not (old and new) or old.place.function != new.place.function:
        return None
    if alike and old.place.statement.startswith("with ") != new.place.statement.startswith("with "):
        return None  # before 3.10, Python blames a block's last line for what its `with` raises
    if old.passed and new.passed:
        return True if _got_past(new, old) else False if _got_past(old, new) else None
    # Edits shift lines, so a line number tells only beside another statement.
    statements = {"".join(progress.place.statement.split()) for progress in (old, new)}
    return (
        None
        if "" in statements or len(statements) == 1 or old.place.line == new.place.line
        else new.place.line > old.place.line
    )


def _got_past(further: _Progress, other: _Progress) -> bool:
    if other.place.statement == further.place.statement:  # which the test has twice
        return further.passed[: len(other.passed) + 1] == [*other.passed, other.place.statement]
    return other.place.statement in further.passed and further.place.statement not in other.passed


def _progress(body: str) -> _Progress | None:
    """Return the outermost frame in a test file, of the exception that reached the runner."""
    text = pattern(python.LINK).split("\n" + without_colour(body).replace("\r\n", "\n"))[-1]
    frames = [frame for frame in (*python.frames_in(text), *stacks.frames_in(text)) if holds_tests(frame.file)]
    if not frames:
        return None
    place = frames[-1]
    excerpt, marker, _ = text.partition("\n>   ")
    above = excerpt.partition(f"def {place.function}(")[2] if marker and place.function else ""
    return _Progress(place, [line.strip() for line in above.split("\n") if line.strip()])
