"""The JSON of pytest-json-report and pytest-reportlog, read to agree with pytest's JUnit report."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TextIO

from failsdiff.loader.builder import (
    Record,
    ReportBuilder,
    count_failed,
    fit,
    joined,
    number,
    unnamed_failures,
    unquoted,
)
from failsdiff.loader.formats.jsontext import (
    DECODER,
    ERRORS,
    Fields,
    as_object,
    fault,
    list_at,
    mended,
    text_at,
    unindented,
    whole_items,
)
from failsdiff.loader.formats.pytest_stages import (
    COLLECT,
    CRASH,
    OUTCOMES,
    Node,
    Stage,
    gaps_of,
    id_of,
    printed_traceback,
    records_of,
)
from failsdiff.loader.logs.pytest.nodes import file_of, without_worker
from failsdiff.model.failure import Failure
from failsdiff.model.run import Content, Gap, ProblemKind, Report, Status, Unread
from failsdiff.model.text import count

JSON_REPORT = "pytest-json-report"

_STAGES = ("setup", "call", "teardown", CRASH)
_FAILING = ("failed", "error", "subtests failed")
# The plugin writes a skip as Python prints the tuple of file, line and reason.
_SKIP = re.compile(r"""\(['"].*?['"], (?:\d+|None), (?P<reason>['"].*['"])\)""")

REPORT_LOG = "pytest-reportlog"


def read_json_report(text: TextIO) -> Iterable[Report | Unread]:
    """Return the report of `--json-report`: one document, written when the session ends."""
    source = mended(text.read())
    gaps: list[Gap] = []
    try:
        document = as_object(DECODER.decode(source))
    except ERRORS as error:
        document = {key: whole_items(source, key) for key in ("collectors", "tests")}
        gaps.append(fault(source, error))
    if not isinstance(document.get("tests"), list):
        return [_totals_alone(as_object(document.get("summary")))]
    tests = [test for test in map(as_object, document["tests"]) if text_at(test, "nodeid")]
    if unread := len(document["tests"]) - len(tests):
        gaps.append(Gap(ProblemKind.UNREADABLE, f"gives no name for {unread} of its {len(document['tests'])} tests"))
    nodes: defaultdict[str, Node] = defaultdict(Node)
    for collector in map(as_object, list_at(document, "collectors")):
        if collector.get("outcome") in ("failed", "skipped"):
            nodes[text_at(collector, "nodeid")].add(_stage_in_test(collector, COLLECT))
    test_nodes = {text_at(test, "nodeid"): _node(test) for test in tests}
    records = records_of(nodes) + records_of(test_nodes)
    if not gaps:
        gaps += _gaps(document, records, finished=sum(node.finished for node in test_nodes.values()))
    green = document.get("exitcode") == 0
    doubtful = {id_of(text_at(test, "nodeid")) for test in tests if not green and _may_hide_a_failure(test)}
    if doubtful:
        doubt = f"does not say whether subtests failed in {count(len(doubtful), 'test')}; use --junitxml instead"
        gaps.append(Gap(ProblemKind.UNNAMED_FAILURES, doubt, len(doubtful)))
    report = ReportBuilder([record for record in records if record.test not in doubtful]).report(JSON_REPORT, gaps)
    return [replace(report, unreached=tuple(sorted(doubtful)))]


def _totals_alone(summary: Fields) -> Unread:
    """Return what a document says that lists no tests, as with --json-report-summary."""
    failed = sum(number(summary.get(word)) for word in _FAILING)
    return Unread((), Content.TOTALS, failed)


def _gaps(document: Fields, records: list[Record], finished: int) -> Iterator[Gap]:
    summary = as_object(document.get("summary"))
    selected = number(summary.get("collected")) - number(summary.get("deselected"))
    due = max(selected, number(summary.get("total")), len(document["tests"]))
    stop = f"{finished} of {due} tests ran" if finished < due else ""
    yield from gaps_of(document.get("exitcode"), records, stop, due - finished)
    yield from unnamed_failures(sum(number(summary.get(word)) for word in _FAILING), count_failed(records))


def _node(test: Fields) -> Node:
    """Return a test's node. Its stages are those of its last try, and its `outcome` is the last that was no pass."""
    node = Node()
    for when in _STAGES:
        fields = as_object(test.get(when))
        if fields.get("outcome") in ("passed", "failed", "skipped"):  # a "rerun" is left over from an earlier try
            node.add(_stage_in_test(fields, when))
    if test.get("outcome") == "rerun":
        node.retried = Failure(cut=True)
    elif test.get("outcome") in _FAILING and not node.failures:  # a subtest failed, and its text was not kept
        node.failures.append(Failure(cut=True))
    return node


def _may_hide_a_failure(test: Fields) -> bool:
    """Return whether the test's outcome is that of its last subtest, which overwrites an earlier subtest's failure."""
    outcome = text_at(test, "outcome")
    of_subtest = outcome in ("skipped", "xfailed") or outcome.startswith("subtests ")
    return of_subtest and (node := _node(test)).status is Status.PASSED and not node.failures


def _stage_in_test(fields: Fields, when: str) -> Stage:
    outcome, body = fields["outcome"], without_worker(text_at(fields, "longrepr")).strip()
    if outcome == "skipped":  # an expected failure has a traceback here, and no reason
        skip = _SKIP.match(body)
        return Stage(when, outcome, unquoted(skip["reason"]) if skip else "")
    return Stage(when, outcome, text_at(as_object(fields.get("crash")), "message"), body)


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
            if not kind:  # any other kind is a warning, or a plugin's
                self.damaged += 1
        elif event.get("outcome") not in OUTCOMES:
            self.damaged += 1
        elif kind != "CollectReport":
            self.nodes[node_id].add(_stage_in_event(event, text_at(event, "when")))
            self.last_test = node_id
        elif event["outcome"] != "passed":
            self.nodes[node_id].add(_stage_in_event(event, COLLECT))
        elif node_id.endswith(".py"):
            self.files.append(node_id)

    def report(self) -> Report:
        records = records_of(self.nodes)
        return ReportBuilder(records).report(REPORT_LOG, self.gaps(records))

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
        """Return whether the last test failed, which is the only trace that -x and --maxfail leave."""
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


def read_report_log(text: TextIO) -> Iterable[Report]:
    """Return one report for `--report-log`, a line for each stage of each test, even if it holds several sessions."""
    reports: list[Report] = []
    session = _Session()
    for line in unindented(text):
        if not (line := mended(line).strip()):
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


def _stage_in_event(event: Fields, when: str) -> Stage:
    stage = Stage(when, event["outcome"], of_subtest=event["$report_type"] == "SubTestReport")
    if "wasxfail" in event and stage.outcome == "skipped":
        return stage._replace(message=text_at(event, "wasxfail").removeprefix("reason: "))
    match event.get("longrepr"):
        case [_, _, str(reason)]:
            return stage._replace(message=fit(reason))
        case dict(longrepr):
            message = text_at(as_object(longrepr.get("reprcrash")), "message")
            return stage._replace(message=message, body=printed_traceback(longrepr))
    return stage._replace(body=text_at(event, "longrepr"))
