"""TAP, as node:test, bats, tape, Mocha and Perl write it."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from failsdiff.loader.builder import EVERY_TEST, Record, ReportBuilder, count_failed, stopped_early, unnamed_failures
from failsdiff.loader.logs.cursor import Log, bounded, line_pattern
from failsdiff.loader.logs.runners import COMMAND_END, CUT_OFF, Execution, any_sign
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Gap, ProblemKind, Status
from failsdiff.model.test_id import shortened
from failsdiff.model.text import OMISSION

LINES = (r"\ *+(?:(?:not\ )?ok(?:\ |$)|1\.\.\d|\#|Bail\ out!|\}$)", r"TAP\ version\ \d")
DEEPEST = 100  # columns of indentation, at four for each level of subtests

_OURS = line_pattern(*LINES)
_PLAN = re.compile(r"1\.\.(?P<count>\d{1,12})\s*(?:#.*)?")
_POINT = re.compile(
    r"""(?P<not>not\ )?ok (?:\ +(?P<number>\d{1,12})\b)? (?:\ +(?P<dash>-)(?=\ |$))? (?:\ +|$)
        (?P<text>.*)""",
    re.VERBOSE,
)
_DIRECTIVE = re.compile(r"(?:^|(?<=\s))#\s*(?:(?P<skip>skip\S*|todo\b)|time=|timeout\ after)", re.IGNORECASE)
_BEFORE_REASON = re.compile(r"^[ :]*+(?:-(?: +|$))?")  # Mocha writes "# SKIP -"
_SUBTEST_NAME = re.compile(r"^Subtest: (.*)", re.MULTILINE)
_BATS_TIME = re.compile(r" in \d+ ?(?:ms|sec)$")
_FIELD = re.compile(r"^(?P<key>\w+):[ ]*+(?P<value>.*)\n(?P<block>(?:(?:[ ].*)?\n)*+)", re.MULTILINE)

_STOP = line_pattern(*LINES, *COMMAND_END)
_TOTAL = re.compile(r"^(?:fail|cancelled) +(\d{1,12})$", re.MULTILINE)
_NEXT_TOPIC = re.compile(r"^(?:Subtest\b|Looks like |tests +\d+$)", re.MULTILINE)
_TIMINGS = re.compile(r"^(?:duration_ms|time):.*\n", re.MULTILINE)


@dataclass
class Level:
    indent: int
    points: list["Point"] = field(default_factory=list)
    plan: int | None = None


@dataclass
class Point:
    name: str
    ok: bool
    excused: bool  # by SKIP or TODO
    heading: str  # the comment under which tape groups its assertions
    before: str  # the comments before it
    subtests: Level | None
    yaml: str = ""
    indented: str = ""  # the plain text under it, where Mocha writes the error
    after: str = ""  # the comments after it
    reason: str = ""  # what follows SKIP or TODO

    def fields(self) -> dict[str, str]:
        """Return the scalars at the top of the YAML block. What producers write there is often no valid YAML."""
        return {found["key"]: _scalar(found["value"], found["block"]) for found in _FIELD.finditer(self.yaml)}


class Stream:
    """The grammar of TAP 12 to 14: a tree of test points, each level with its plan."""

    def __init__(self) -> None:
        self.levels = [Level(0)]
        self.top = self.levels[0]
        self.versioned = False
        self.bail_out: str | None = None
        self.comments: list[str] = []  # since the last point
        self.heading = ""
        self.last: Point | None = None
        self.braced: list[Point] = []  # parents that stand before their subtests, as in `ok 1 - parent {`

    @property
    def complete(self) -> bool:
        return self.top.plan is not None and len(self.top.points) >= self.top.plan

    def read(self, log: Log, stop: re.Pattern[str], stop_when_complete: re.Pattern[str]) -> None:
        """Both patterns must match LINES too. Reading ends at whatever else they match."""
        while log.at(_OURS) and self.bail_out is None and not self._begins_again(line := log.peek() or ""):
            log.take()
            text = line.lstrip(" ")
            is_last = self.top.plan == len(self.top.points) + 1
            if not log.ended_mid_line or is_last or not _POINT.match(text):
                self._add(text, min(len(line) - len(text), DEEPEST), log)
            log.until(stop_when_complete if self.complete else stop)
        self._flush()

    def _begins_again(self, line: str) -> bool:
        if line.startswith("TAP version"):
            return self.versioned or bool(self.top.points)
        if _PLAN.fullmatch(line):
            return self.top.plan is not None
        return self.complete and re.match(r"(?:not )?ok(?! +(?!1\b)\d)", line) is not None

    def _add(self, text: str, indent: int, log: Log) -> None:
        if text.startswith("#"):
            self.comments.append(text[1:].removeprefix(" "))
        elif text.startswith("TAP version"):
            self.versioned = True
        elif text.startswith("Bail out!"):
            self.bail_out = text
        elif plan := _PLAN.fullmatch(text):
            self._level(indent).plan = int(plan["count"])
        elif text == "}" and self.braced:
            self.braced.pop().subtests = self._subtests(indent)
        elif found := _POINT.match(text):
            self._add_point(found, indent, log)

    def _add_point(self, found: re.Match[str], indent: int, log: Log) -> None:
        if self.versioned and not found["dash"] and self.comments and (self.heading or self.last is None):
            self.heading = shortened(self.comments[-1])
        text = found["text"].removesuffix(" {")
        directive = _DIRECTIVE.search(text)
        description = text[: directive.start()] if directive else text
        name = _unescaped(_BATS_TIME.sub("", description.strip()))
        before, subtests, level = self._flush(), self._subtests(indent), self._level(indent)
        if not name and subtests and subtests.plan == 0 and (announced := _SUBTEST_NAME.findall(before)):
            name = announced[-1].strip()  # Test::More names a skipped subtest only in the comment that opens it
        name = shortened(name) or found["number"] or str(len(level.points) + 1)
        self.last = Point(name, not found["not"], bool(directive and directive["skip"]), self.heading, before, subtests)
        if directive and directive["skip"]:
            self.last.reason = _unescaped(_BEFORE_REASON.sub("", text[directive.end() :]).rstrip(" :"))
        level.points.append(self.last)
        if found["text"].endswith(" {") and directive:
            self.braced.append(self.last)
        if (opening := log.peek() or "").strip() == "---" and opening.startswith(" "):
            self.last.yaml = _yaml(log, min(opening.index("-"), DEEPEST))
        elif found["not"] and not log.at(_OURS):
            self.last.indented = _indented_text(log, indent)

    def _flush(self) -> str:
        comments, self.comments = bounded(["".join(f"{line}\n" for line in self.comments)]), []
        if self.last:
            self.last.after = comments
        return comments

    def _subtests(self, indent: int) -> Level | None:
        deeper = [level for level in self.levels if level.indent > indent]
        del self.levels[len(self.levels) - len(deeper) :]
        for level in deeper[1:]:  # their parent never reported
            deeper[0].points += level.points
        return deeper[0] if deeper else None

    def _level(self, indent: int) -> Level:
        if all(level.indent != indent for level in self.levels):
            self.levels = sorted([*self.levels, Level(indent)], key=lambda level: level.indent)
        return next(level for level in self.levels if level.indent == indent)


def _unescaped(text: str) -> str:
    return re.sub(r"\\([\\#])", r"\1", text)


def _yaml(log: Log, indent: int) -> str:
    log.take()
    block = log.until(line_pattern(rf"\ {{{indent}}}\.\.\.$", rf"\ {{0,{indent - 1}}}\S"))
    if (log.peek() or "").strip() == "...":
        log.take()
    return textwrap.dedent(block)


def _indented_text(log: Log, indent: int) -> str:
    """Take and return the lines that stand deeper than a point at `indent`, up to the subtests of the next point."""
    no_deeper = rf"\ {{0,{indent + 1}}}\S"
    of_subtests = rf"\ {{{indent + 4},}}+(?:(?:not\ )?ok(?:\ |$)|1\.\.\d|\#\ Subtest\b|Bail\ out!)"
    return textwrap.dedent(log.until(line_pattern(no_deeper, of_subtests))).strip("\n")


def _scalar(value: str, block: str) -> str:
    if not value or value.startswith(("|", ">")):
        return textwrap.dedent(block).strip("\n")
    return value[1:-1] if value[0] in "'\"`" and value.endswith(value[0]) else value


def read(log: Log, before: str) -> Execution | None:
    """Return one execution of a TAP producer, or None if the sign misled."""
    stream = Stream()
    stream.read(log, _STOP, any_sign(*LINES, *COMMAND_END))
    top = stream.top
    is_stray_ok = top.plan is None and len(top.points) == 1 and top.points[0].ok
    if not stream.versioned and (is_stray_ok or not top.points):
        return None
    records = list(records_of(top, ()))
    gaps = [*gaps_of(stream)]
    if stream.last and not gaps:
        gaps += unnamed_failures(sum(map(int, _TOTAL.findall(stream.last.after))), count_failed(records))
    # node:test reports a file that failed to load or crashed, and its tests' IDs do not tell the file.
    crashed = any(not point.ok and "exitCode" in point.fields() for point in top.points)
    report = replace(ReportBuilder(records).report("tap", gaps), unreached=(EVERY_TEST,) if crashed else ())
    return Execution(report, frozenset(record.test for record in records))


def gaps_of(stream: Stream) -> Iterator[Gap]:
    """Yield the signs that the stream did not keep its plan."""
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
    """Yield a record for each point. Subtests whose parent never reported are left out: their IDs are not known."""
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
            record = Record(test_id.from_parts(*parents, point.heading, point.name), Status.PASSED)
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
    cut = OMISSION in point.yaml + point.indented + point.after
    if "failureType" in fields:
        stack = "".join(f"    at {frame}\n" for frame in fields.get("stack", "").splitlines())
        return Failure(fields.get("error", ""), stack.rstrip(), fields.get("name", ""), cut=cut)
    body = _TIMINGS.sub("", point.yaml) if point.yaml or point.heading else _NEXT_TOPIC.split(point.after)[0]
    return Failure(body=f"{point.indented}\n{body}".strip("\n"), cut=cut)
