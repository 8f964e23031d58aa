"""pytest-json-report (`--json-report`): one JSON document, written when the session ends."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TextIO

from failsdiff.loader.jsontext import DECODER, ERRORS, Fields, as_object, fault, list_at, text_at, whole_items
from failsdiff.loader.logs.pytest.nodes import without_worker
from failsdiff.loader.pytest_json.stages import COLLECT, CRASH, Node, Stage, gaps_of, id_of, records_of
from failsdiff.loader.records import Record, count_failed, number, report_of, unnamed_failures, unquoted
from failsdiff.model.failure import Failure
from failsdiff.model.run import Counts, Gap, Names, ProblemKind, Report, Status
from failsdiff.model.text import count

FORMAT = "pytest-json-report"

_STAGES = ("setup", "call", "teardown", CRASH)
_FAILING = ("failed", "error", "subtests failed")
# The plugin writes a skip as Python prints the tuple of file, line and reason.
_SKIP = re.compile(r"""\(['"].*?['"], (?:\d+|None), (?P<reason>['"].*['"])\)""")


def read(text: TextIO) -> Iterable[Report]:
    source = text.read().lstrip("\ufeff")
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
            nodes[text_at(collector, "nodeid")].add(_stage(collector, COLLECT))
    test_nodes = {text_at(test, "nodeid"): _node(test) for test in tests}
    records = records_of(nodes) + records_of(test_nodes)
    if not gaps:
        gaps += _gaps(document, records, finished=sum(node.finished for node in test_nodes.values()))
    green = document.get("exitcode") == 0
    doubtful = {id_of(text_at(test, "nodeid")) for test in tests if not green and _may_hide_a_failure(test)}
    if doubtful:
        doubt = f"does not say whether subtests failed in {count(len(doubtful), 'test')}; use --junitxml instead"
        gaps.append(Gap(ProblemKind.UNNAMED_FAILURES, doubt, len(doubtful)))
    report = report_of(FORMAT, [record for record in records if record.test not in doubtful], gaps)
    return [replace(report, unreached=tuple(sorted(doubtful)))]


def _totals_alone(summary: Fields) -> Report:
    """Return the report of a document that lists no tests."""
    failed = sum(number(summary.get(word)) for word in _FAILING)
    skipped = number(summary.get("skipped")) + number(summary.get("xfailed"))
    gap = Gap(ProblemKind.UNREADABLE, "has no list of tests; run pytest without --json-report-summary")
    counts = Counts(number(summary.get("total")), failed, skipped)
    return replace(report_of(FORMAT, [], [gap]), counts=counts, names=Names.FAILURES)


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
            node.add(_stage(fields, when))
    if test.get("outcome") == "rerun":
        node.retried = Failure(cut=True)
    elif test.get("outcome") in _FAILING and not node.failures:  # a subtest failed, and its text was not kept
        node.failures.append(Failure(cut=True))
    return node


def _may_hide_a_failure(test: Fields) -> bool:
    """Whether the test's outcome is that of its last subtest, which overwrites an earlier subtest's failure."""
    outcome = text_at(test, "outcome")
    of_subtest = outcome in ("skipped", "xfailed") or outcome.startswith("subtests ")
    return of_subtest and (node := _node(test)).status is Status.PASSED and not node.failures


def _stage(fields: Fields, when: str) -> Stage:
    outcome, body = fields["outcome"], without_worker(text_at(fields, "longrepr")).strip()
    if outcome == "skipped":  # an expected failure has a traceback here, and no reason
        skip = _SKIP.match(body)
        return Stage(when, outcome, unquoted(skip["reason"]) if skip else "")
    return Stage(when, outcome, text_at(as_object(fields.get("crash")), "message"), body)
