"""TAP, as node:test, bats, tape and Perl write it."""

import re
from collections.abc import Iterator
from dataclasses import replace

from failsdiff.loader.logs.cursor import Log, line_pattern
from failsdiff.loader.logs.runners import COMMAND_END, Execution, any_sign
from failsdiff.loader.logs.tap_stream import LINES, Level, Point, Stream
from failsdiff.loader.logs.totals import CUT_OFF
from failsdiff.loader.records import Record, count_failed, report_of, stopped_early, unnamed_failures
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Gap, ProblemKind, Status
from failsdiff.model.text import OMISSION

_STOP = line_pattern(*LINES, *COMMAND_END)
_TOTAL = re.compile(r"^(?:fail|cancelled) +(\d{1,12})$", re.MULTILINE)
_NEXT_TOPIC = re.compile(r"^(?:Subtest\b|Looks like |tests +\d+$)", re.MULTILINE)
_TIMINGS = re.compile(r"^(?:duration_ms|time):.*\n", re.MULTILINE)


def read(log: Log, before: str) -> Execution | None:
    stream = Stream()
    stream.read(log, _STOP, any_sign(*LINES, *COMMAND_END))
    top = stream.top
    if not stream.versioned and (not top.points or (top.plan is None and len(top.points) == 1 and top.points[0].ok)):
        return None
    records = list(records_of(top, ()))
    gaps = [*gaps_of(stream)]
    if stream.last and not gaps:
        gaps += unnamed_failures(sum(map(int, _TOTAL.findall(stream.last.after))), count_failed(records))
    # node:test reports a file that failed to load or crashed, and its tests' IDs do not tell the file.
    crashed = any(not point.ok and "exitCode" in point.fields() for point in top.points)
    report = replace(report_of("tap", records, gaps), unreached=("",) if crashed else ())
    return Execution(report, frozenset(record.test for record in records))


def gaps_of(stream: Stream) -> Iterator[Gap]:
    plan, ran = stream.top.plan, len(stream.top.points)
    if stream.bail_out is not None:
        yield stopped_early(stream.bail_out[:200], max((plan or 0) - ran, 0))
    elif plan is None:
        yield CUT_OFF
    elif ran < plan:
        yield stopped_early(f"it plans {plan} tests and reports {ran}", plan - ran)
    elif ran > plan:
        yield Gap(ProblemKind.UNREADABLE, f"plans {plan} tests but reports {ran}")


def records_of(level: Level, parents: tuple[str, ...], excused: bool = False) -> Iterator[Record]:
    """Subtests whose parent never reported are left out, since their IDs are not known."""
    for point in level.points:
        fields, subtests = point.fields(), point.subtests
        inner = list(records_of(subtests, (*parents, point.name), excused or point.excused)) if subtests else []
        if fields.get("failureType") == "hookFailed" and subtests and all(map(_cancelled, subtests.points)) and inner:
            yield from (each._replace(failures=(_failure(point, fields),)) for each in inner)
            continue
        yield from inner
        if "duration_ms" in fields:  # the IDs of node's JUnit reporter
            test = test_id.join("test", point.name)
            record = Record(test, Status.PASSED, longer=test_id.join(" ".join(parents), test))
        else:
            record = Record("::".join(filter(None, (*parents, point.heading, point.name))), Status.PASSED)
        kept_plan = subtests is not None and subtests.plan == len(subtests.points)
        if point.excused or (excused and not point.ok):
            record = record._replace(status=Status.SKIPPED, reason=point.reason)
        elif count_failed(inner) and kept_plan and fields.get("failureType", "subtestsFailed") == "subtestsFailed":
            record = record._replace(status=Status.FAILED, echo=True)
        elif not point.ok:
            record = record._replace(status=Status.FAILED, failures=(_failure(point, fields),))
        if record.failures or fields.get("type") != "suite":
            yield record


def _cancelled(point: Point) -> bool:
    return point.fields().get("failureType") == "cancelledByParent"


def _failure(point: Point, fields: dict[str, str]) -> Failure:
    if "exitCode" in fields:  # what the process wrote stands before its point
        body = point.before.rpartition("Subtest: ")[0].strip() or fields.get("error", "")
        return Failure(body=body, phase=Phase.TEST if point.subtests and point.subtests.points else Phase.LOAD)
    cut = OMISSION in point.yaml + point.after
    if "failureType" in fields:
        stack = "".join(f"    at {frame}\n" for frame in fields.get("stack", "").splitlines())
        return Failure(fields.get("error", ""), stack.rstrip(), fields.get("name", ""), cut=cut)
    body = _TIMINGS.sub("", point.yaml) if point.yaml or point.heading else _NEXT_TOPIC.split(point.after)[0]
    return Failure(body=body.strip("\n"), cut=cut)
