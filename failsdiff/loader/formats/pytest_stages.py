"""Turn what pytest stores of each stage of a test (set-up, call, teardown) into one record and its traceback."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from failsdiff.loader.builder import Record, count_failed, fit, number, stopped_early
from failsdiff.loader.formats.jsontext import Fields, as_object, list_at, text_at
from failsdiff.loader.logs.cursor import bounded
from failsdiff.loader.logs.pytest.nodes import ungrouped
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Gap, ProblemKind, Status
from failsdiff.model.text import OMISSION

COLLECT = "collect"  # the one stage of a file, class or folder
CRASH = "???"  # xdist's name for the stage in which a worker died
OUTCOMES = ("passed", "failed", "skipped", "rerun")

_LONGEST_TEXT = 1 << 24  # as in a JUnit report
_PHASES = {COLLECT: Phase.LOAD, "setup": Phase.SETUP, "teardown": Phase.TEARDOWN}
_TESTS_FAILED = 1
_STOPS = {2: "pytest was interrupted", 3: "pytest had an internal error", 4: "pytest had a usage error"}
_ENDED_BY_ITSELF = (0, _TESTS_FAILED, 5)  # 5: there was no test to run
_NOT_IN_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f]")

_WIDTH = 80  # of pytest's output where there is no terminal
_BETWEEN_FRAMES = "_ " * (_WIDTH // 2)


class Stage(NamedTuple):
    when: str  # "setup", "call", "teardown", COLLECT or CRASH
    outcome: str  # one of OUTCOMES
    message: str = ""  # the exception, or the reason for a skip
    body: str = ""
    of_subtest: bool = False


@dataclass
class Node:
    """A test, or a file that was not collected, with what its stages have shown so far."""

    status: Status = Status.ABSENT  # of its own stages, leaving failures aside
    reason: str = ""
    failures: list[Failure] = field(default_factory=list)
    retried: Failure | None = None  # the first try's, if there was another
    over: bool = False  # no further stage is due

    def add(self, stage: Stage) -> None:
        if stage.outcome == "failed":
            self.failures.append(_failure(stage))
        elif stage.of_subtest:
            return
        elif stage.outcome == "rerun":
            self.retried = self.retried or _failure(stage)
            self.status = Status.ABSENT
        elif stage.outcome == "skipped":
            self.status, self.reason = Status.SKIPPED, stage.message.removeprefix("Skipped: ")
        elif stage.when == "call":
            self.status = Status.PASSED
        self.over = stage.when in ("teardown", COLLECT, CRASH)

    @property
    def finished(self) -> bool:
        """Return whether the test ran to its end. pytest tears down a test that was interrupted, too."""
        return self.over and bool(self.failures or self.status)

    def record(self, node_id: str) -> Record | None:
        """Return the test's record, or None if it has not failed and might have, had it finished."""
        test = id_of(node_id)
        if self.failures:
            return Record(test, Status.FAILED, tuple(self.failures))
        if not self.finished:
            return None
        if self.retried and self.status is Status.PASSED:
            return Record(test, Status.FLAKY, (self.retried,))
        return Record(test, self.status, reason=self.reason)


def id_of(node_id: str) -> str:
    """Return the ID that the JUnit report gives to a node."""
    return test_id.from_node(_as_in_xml(ungrouped(node_id)))


def records_of(nodes: dict[str, Node]) -> list[Record]:
    """Return a record for each node that has a verdict."""
    return [record for node_id, node in nodes.items() if (record := node.record(node_id))]


def gaps_of(exit_code: object, records: Sequence[Record], stop: str = "", tests_left: int = 0) -> Iterator[Gap]:
    """Yield what the exit code shows to be missing. `stop` is the reader's own evidence of an early end."""
    if not isinstance(exit_code, int):
        yield Gap(ProblemKind.UNREADABLE, "has no exit code")
    elif exit_code not in _ENDED_BY_ITSELF:
        yield stopped_early(f"{_STOPS.get(exit_code, 'pytest exited')} (exit code {exit_code})", tests_left)
    elif stop:
        yield stopped_early(stop, tests_left)
    elif exit_code == _TESTS_FAILED and not count_failed(records):
        yield Gap(ProblemKind.UNNAMED_FAILURES, "says that the run failed but names no failure")
    elif not records:
        yield Gap(ProblemKind.EMPTY_REPORT, "ran no tests")


def _failure(stage: Stage) -> Failure:
    message, body = (_as_in_xml(bounded([text], _LONGEST_TEXT)) for text in (stage.message or stage.body, stage.body))
    return Failure(message, body, cut=not body or OMISSION in body, phase=_PHASES.get(stage.when, Phase.TEST))


def _as_in_xml(text: str) -> str:
    """Return the text with control characters spelled as pytest's JUnit report spells them."""
    return _NOT_IN_XML.sub(lambda found: f"#x{ord(found[0]):02X}", text)


def printed_traceback(longrepr: Fields) -> str:
    """Return the text of an exception, after those that led to it."""
    lines: list[str] = []
    for link in list_at(longrepr, "chain") or [[longrepr.get("reprtraceback"), None, None]]:
        match link:
            case [traceback, _, description]:
                lines += _traceback(as_object(traceback))
                if isinstance(description, str):
                    lines += ["", description]
    for section in list_at(longrepr, "sections"):
        match section:
            case [str(title), str(content), *_]:
                lines += [f" {title} ".center(_WIDTH, "-"), content]
    return fit("\n".join(lines).strip())


def _traceback(traceback: Fields) -> Iterator[str]:
    frames = [as_object(as_object(entry).get("data")) for entry in list_at(traceback, "reprentries")]
    for frame, following in pairwise([*frames, {}]):
        if frame.get("style") == "long":
            yield ""
        yield from _frame(frame)
        if following and "long" in (frame.get("style"), following.get("style")):
            yield _BETWEEN_FRAMES
    if extra := text_at(traceback, "extraline"):
        yield extra


def _frame(frame: Fields) -> Iterator[str]:
    source, variables = _lines(frame), _lines(as_object(frame.get("reprlocals")))
    place = _place(as_object(frame.get("reprfileloc")))
    if "style" not in frame:  # --tb=native, whose lines bring their own ends
        yield "".join(source).removesuffix("\n")
    elif frame["style"] == "short":
        yield from (*place, *source, *(" " * 8 + line for line in variables))
    else:
        yield from _arguments(as_object(frame.get("reprfuncargs")))
        yield from source
        if variables:
            yield from ("", *variables)
        if place and source:
            yield ""
        yield from place


def _arguments(arguments: Fields) -> list[str]:
    """Return the lines of `name = value`, filled to the width and followed by an empty one."""
    lines: list[str] = []
    for argument in list_at(arguments, "args"):
        match argument:
            case [str(name), str(value)]:
                shown = f"{name} = {value}"
                if lines and len(f"{lines[-1]}, {shown}") <= _WIDTH:
                    lines[-1] += f", {shown}"
                else:
                    lines.append(shown)
    return [*lines, ""] if lines else []


def _place(location: Fields) -> list[str]:
    """Return the line `file:number: message`, if there is a location."""
    message = text_at(location, "message").partition("\n")[0]
    return [f"{text_at(location, 'path')}:{number(location.get('lineno'))}: {message}"] if location else []


def _lines(fields: Fields) -> list[str]:
    return [line for line in list_at(fields, "lines") if isinstance(line, str)]
