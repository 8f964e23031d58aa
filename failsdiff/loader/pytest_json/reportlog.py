"""pytest-reportlog (`--report-log`): a line of JSON for each stage of each test, written as the run goes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import TextIO

from failsdiff.loader.combining import joined
from failsdiff.loader.jsontext import DECODER, ERRORS, Fields, as_object, text_at, unindented
from failsdiff.loader.logs.pytest.nodes import file_of
from failsdiff.loader.pytest_json.longrepr import printed
from failsdiff.loader.pytest_json.stages import COLLECT, OUTCOMES, Node, Stage, gaps_of, records_of
from failsdiff.loader.records import Record, fit, report_of
from failsdiff.model.run import Gap, ProblemKind, Report
from failsdiff.model.text import count

FORMAT = "pytest-reportlog"


class _Session:
    def __init__(self) -> None:
        self.nodes: defaultdict[str, Node] = defaultdict(Node)
        self.files: list[str] = []  # in the order collected; xdist lists none
        self.last_test = ""
        self.start: Fields = {}
        self.finish: Fields = {}
        self.damaged = 0  # lines

    def add(self, event: Fields) -> None:
        kind, node_id = text_at(event, "$report_type"), text_at(event, "nodeid")
        if kind == "SessionStart":
            self.start = event
        elif kind == "SessionFinish":
            self.finish = event
        elif kind not in ("TestReport", "SubTestReport", "CollectReport"):
            self.damaged += not kind  # any other kind is a warning, or a plugin's
        elif event.get("outcome") not in OUTCOMES:
            self.damaged += 1
        elif kind != "CollectReport":
            self.nodes[node_id].add(_stage(event, text_at(event, "when")))
            self.last_test = node_id
        elif event["outcome"] != "passed":
            self.nodes[node_id].add(_stage(event, COLLECT))
        elif node_id.endswith(".py"):
            self.files.append(node_id)

    def report(self) -> Report:
        records = records_of(self.nodes)
        return report_of(FORMAT, records, self.gaps(records))

    def gaps(self, records: list[Record]) -> Iterator[Gap]:
        if self.damaged and not (self.start or self.finish or self.nodes):
            yield Gap(ProblemKind.UNREADABLE, "does not hold one JSON object a line")
            return
        if not self.finish:
            yield Gap(ProblemKind.CUT_OFF, "ends before the session does")
            return
        if not self.start:
            yield Gap(ProblemKind.CUT_OFF, "lacks the beginning of the session")
        if self.damaged:
            yield Gap(ProblemKind.UNREADABLE, f"has damaged JSON in {self.damaged} of its lines")
        yield from gaps_of(self.finish.get("exitstatus"), records, self.stop())

    def ends_in_failure(self) -> bool:
        """Whether the last test failed, which is the only trace that -x and --maxfail leave."""
        return bool(self.last_test and self.nodes[self.last_test].failures)

    def stop(self) -> str:
        """Return what shows that tests were left out, if anything does. The log does not list the tests selected."""
        if unfinished := sum(not node.finished for node in self.nodes.values()):
            return f"{count(unfinished, 'test')} began and did not finish"
        last_file = file_of(self.last_test)
        if self.ends_in_failure() and last_file in self.files:
            later = set(self.files[self.files.index(last_file) + 1 :])
            if idle := later - set(map(file_of, self.nodes)):
                return f"its last test failed and {count(len(idle), 'later file')} ran nothing, as with -x"
        return ""


def read(text: TextIO) -> Iterable[Report]:
    """Return one report, also for the logs of several sessions that were joined into one file."""
    reports: list[Report] = []
    session = _Session()
    for line in unindented(text):
        if not (line := line.lstrip("\ufeff").strip()):
            continue
        try:
            event = as_object(DECODER.decode(line))
        except ERRORS:
            event = {}
        if event.get("$report_type") == "SessionStart" and (session.start or session.nodes):
            reports.append(session.report())
            session = _Session()
        session.add(event)
    return [joined([*reports, session.report()])]


def _stage(event: Fields, when: str) -> Stage:
    stage = Stage(when, event["outcome"], of_subtest=event["$report_type"] == "SubTestReport")
    if "wasxfail" in event and stage.outcome == "skipped":
        return stage._replace(message=text_at(event, "wasxfail").removeprefix("reason: "))
    match event.get("longrepr"):
        case [_, _, str(reason)]:
            return stage._replace(message=fit(reason))
        case dict(longrepr):
            message = text_at(as_object(longrepr.get("reprcrash")), "message")
            return stage._replace(message=message, body=printed(longrepr))
    return stage._replace(body=text_at(event, "longrepr"))
