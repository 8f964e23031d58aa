"""How far a test's own function got before it failed."""

from enum import StrEnum
from typing import NamedTuple

from failsdiff.failures.patterns import pattern
from failsdiff.failures.traces import python, stacks
from failsdiff.failures.traces.frames import holds_tests
from failsdiff.model.failure import Failure, Place
from failsdiff.model.text import without_colour


class Progress(StrEnum):
    LESS_FAR = "it fails at a statement that base got past"
    FURTHER = "it gets past the point where base failed"
    ELSEWHERE = "it fails at another statement, or at one that was edited"


class _Reach(NamedTuple):
    place: Place
    passed: list[str]  # the source lines above it, where the traceback shows them


def progress_of(base: Failure, head: Failure, alike: bool) -> Progress | None:
    """Return where in the test head fails, if not where base did. Failures are `alike` if their facts are equal."""
    old = _reach(base.body)
    if not (old and (new := _reach(head.body))) or old.place.function != new.place.function:
        return None
    if alike and old.place.statement.startswith("with ") != new.place.statement.startswith("with "):
        return None  # before 3.10, Python blames a block's last line for what its `with` raises
    if old.passed and new.passed:
        return Progress.FURTHER if _got_past(new, old) else Progress.LESS_FAR if _got_past(old, new) else None
    # Edits shift lines, so a line number tells only beside another statement, and best beside another message.
    if old.place.line == new.place.line or old.place.statement == new.place.statement:
        return None
    before, after = (pattern(r"\w++").findall(each.place.statement.partition("  #")[0]) for each in (old, new))
    shortest = min(len(before), len(after))
    if before[:shortest] == after[:shortest]:  # one may be the other, wrapped
        return None
    maybe_edited = alike and 2 * len(set(before) & set(after)) >= shortest
    return Progress.LESS_FAR if new.place.line < old.place.line and not maybe_edited else Progress.ELSEWHERE


def _got_past(further: _Reach, other: _Reach) -> bool:
    if other.place.statement == further.place.statement:  # which the test has twice
        return further.passed[: len(other.passed) + 1] == [*other.passed, other.place.statement]
    return other.place.statement in further.passed and further.place.statement not in other.passed


def _reach(body: str) -> _Reach | None:
    """Return the outermost frame in a test file, of the exception that reached the runner."""
    is_python = "\nE   " in body or "Traceback (most" in body
    if is_python and not pattern(r"test\w*+\.py").search(body):
        return None
    text = "\n" + without_colour(body).rpartition(python.LINK)[2].replace("\r\n", "\n")
    frames = python.frames_in(text) if is_python else stacks.frames_in(text)
    if not (place := next((frame for frame in frames if holds_tests(frame.file)), None)):
        return None
    excerpt, marker, _ = text.partition("\n>   ")
    above = excerpt.partition(f"def {place.function}(")[2] if marker and place.function else ""
    return _Reach(place, [line.strip() for line in above.split("\n") if line.strip()])
