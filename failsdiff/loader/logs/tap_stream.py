"""The grammar of TAP 12 to 14: a tree of test points, each level with its plan."""

import re
import textwrap
from dataclasses import dataclass, field

from failsdiff.loader.logs.cursor import Log, bounded, line_pattern
from failsdiff.model.test_id import shortened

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
_BATS_TIME = re.compile(r" in \d+ ?(?:ms|sec)$")
_FIELD = re.compile(r"^(?P<key>\w+):[ ]*+(?P<value>.*)\n(?P<block>(?:(?:[ ].*)?\n)*+)", re.MULTILINE)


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
    after: str = ""  # the comments after it
    reason: str = ""  # what follows SKIP or TODO

    def fields(self) -> dict[str, str]:
        """Read the scalars at the top of the YAML block. What producers write there is often no valid YAML."""
        return {found["key"]: _scalar(found["value"], found["block"]) for found in _FIELD.finditer(self.yaml)}


class Stream:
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
        name = _unescaped(_BATS_TIME.sub("", text[: directive.start() if directive else None].strip()))
        before, subtests, level = self._flush(), self._subtests(indent), self._level(indent)
        name = shortened(name) or found["number"] or str(len(level.points) + 1)
        self.last = Point(name, not found["not"], bool(directive and directive["skip"]), self.heading, before, subtests)
        if directive and directive["skip"]:
            self.last.reason = _unescaped(text[directive.end() :].strip(" :"))
        level.points.append(self.last)
        if found["text"].endswith(" {") and directive:
            self.braced.append(self.last)
        if (opening := log.peek() or "").strip() == "---" and opening.startswith(" "):
            self.last.yaml = _yaml(log, min(opening.index("-"), DEEPEST))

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


def _scalar(value: str, block: str) -> str:
    if value[:1] in "|>":
        return textwrap.dedent(block).strip("\n")
    return value[1:-1] if value[0] in "'\"`" and value.endswith(value[0]) else value
