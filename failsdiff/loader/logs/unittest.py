"""The console output of unittest, and so of Django's test command."""

import re
from dataclasses import replace

from failsdiff.loader.builder import EVERY_TEST, Record, ReportBuilder, stopped_early, unquoted
from failsdiff.loader.logs.cursor import Log, bounded, line_pattern
from failsdiff.loader.logs.runners import COMMAND_END, UNITTEST_CLOSING, UNITTEST_HEADING, Execution, checked
from failsdiff.loader.logs.tracebacks import crash_in
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Counts, Names, Report, Status
from failsdiff.model.text import OMISSION

_STATUSES = {
    "ok": Status.PASSED,
    "skipped": Status.SKIPPED,
    "expected failure": Status.SKIPPED,
    "FAIL": Status.FAILED,
    "ERROR": Status.FAILED,
    "unexpected success": Status.FAILED,
}
_RULE = "=" * 70 + "\n"
_FIXTURES = ("setUpClass", "tearDownClass", "setUpModule", "tearDownModule")
_STARTED = r"[\w.]++\ \([\w.]++\)(?:$|\ \.\.\.)"
_TEST = re.compile(r"(?P<name>[\w.]++) \((?P<owner>[\w.]++)\)")
# Before Python 3.11, a test with a failing subtest has no outcome and the next test begins on its line.
_NEXT_ON_LINE = re.compile(rf"(?<=\ \.\.\.\ )(?={_STARTED})", re.VERBOSE)
_OUTCOME = r"(?:(ok|FAIL|ERROR|expected failure|unexpected success)$|skipped ['\"])"
_OUTCOME_ALONE = re.compile(rf"^{_OUTCOME}", re.MULTILINE)
_OUTCOME_AFTER_OUTPUT = re.compile(_OUTCOME, re.MULTILINE)
_REASON = re.compile(r"""skipped (?P<reason>'.*'|".*")$""", re.MULTILINE)
# A subtest's line is indented, and the first line of the test's docstring may stand before its outcome.
_SKIPPED_SUBTEST = re.compile(
    r"""^  [\w.]++ \([\w.]++\) [\[(](?:.*\n(?! ))??.* \.\.\. skipped ['"].*\n""", re.MULTILINE
)
_TRACEBACK = re.compile(r"^-{70}\n(?P<body>(?s:.*?))(?:^Std(?:out|err):$|^={70}$|^-{70}\n\Z|\Z)", re.MULTILINE)

_HEADING = line_pattern(UNITTEST_HEADING)
_CLOSING = line_pattern(UNITTEST_CLOSING)
_START = line_pattern(_STARTED)
_END_OF_TEST = line_pattern(_STARTED, UNITTEST_HEADING, UNITTEST_CLOSING, *COMMAND_END)
_END_OF_FAILURE = line_pattern(UNITTEST_HEADING, UNITTEST_CLOSING, *COMMAND_END)
_NOT_BLANK = line_pattern(".")
_VERDICT = line_pattern(r"(?:OK|FAILED|NO\ TESTS\ RAN)(?:\ \(.*\))?$")
_GOES_ON = line_pattern(r"={70}$", r"-{70}$", r"Std(?:out|err):$", r"(?:ok|FAIL|ERROR)$")


class _Reader:
    def __init__(self, log: Log) -> None:
        self.log = log
        self.started: list[Record] = []
        self.failures: list[tuple[str, Failure]] = []
        self.skipped_subtests = 0
        self.text = ""  # since the last test began
        self.totals: Counts | None = None

    def scan(self) -> None:
        while self.totals is None:
            if self.log.at(_START):
                self.read_test()
            elif self.log.at(_HEADING):
                self.read_failure()
            elif self.log.at(_CLOSING):
                self.read_closing()
            else:
                return

    def read_test(self) -> None:
        *earlier, line = _NEXT_ON_LINE.split(self.log.take() or "")
        after_subtests = _SKIPPED_SUBTEST.search(self.text)
        self.text = f"{line}\n{_text(self.log, _END_OF_TEST)}"
        if self.started and self.started[-1].test == _identify(line) and after_subtests:
            del self.started[-1]  # after its subtests' lines, a test is named again with its own outcome
        self.started += map(_outcome, (*earlier, self.text))
        self.skipped_subtests += len(_SKIPPED_SUBTEST.findall(self.text))

    def read_failure(self) -> None:
        heading = (self.log.take() or "").partition(": ")[2]
        if not self.log.ended_mid_line:
            failure = _failure(_text(self.log, _END_OF_FAILURE), cut=self.log.peek() is None)
            phase = Phase.LOAD if "(unittest.loader." in heading else Phase.TEST
            subtest = _TEST.sub("", heading, count=1).strip()
            self.failures.append((_identify(heading), failure._replace(phase=phase, subtest=subtest)))

    def read_closing(self) -> None:
        totals = _totals(self.log)
        if totals and self.log.at(_GOES_ON):  # a test printed a run of its own
            del self.failures[max(len(self.failures) - totals.failed, 0) :]
            self.text = _text(self.log, _END_OF_TEST)
        elif totals:
            self.totals = totals._replace(skipped=max(totals.skipped - self.skipped_subtests, 0))


def read(log: Log, before: str) -> Execution | None:
    """Return one execution of unittest, or None if the sign misled."""
    if log.at(_HEADING) and not before.endswith(_RULE):
        return None
    reader = _Reader(log)
    reader.scan()
    started, failures = reader.started, reader.failures
    crash = None if reader.totals or failures else crash_in(f"{reader.text}{log.peek() or ''}")
    if crash and started:
        failures.append((started[-1].test, crash))
    report = _report(started, failures, reader.totals, crash)
    # --failfast leaves no trace but that the last mark is the failure.
    if report.counts.failed == 1 and before.endswith((f"F\n{_RULE}", f"E\n{_RULE}")):
        report = replace(report, unreached=(EVERY_TEST,))
    return Execution(report, frozenset(record.test for record in started))


def _text(log: Log, end: re.Pattern[str]) -> str:
    """Return what `Log.until` does, but pass what looks like a heading and has no rule above it."""
    text = log.until(end)
    while log.at(_HEADING) and not text.endswith(_RULE):
        text = bounded([text, f"{log.take()}\n", log.until(end)])
    return text


def _report(
    started: list[Record], failures: list[tuple[str, Failure]], totals: Counts | None, crash: Failure | None
) -> Report:
    builder = ReportBuilder()
    for test, failure in failures:
        builder.add(test, Status.FAILED, [failure])
    failed = {test for test, _ in failures}
    for index, record in enumerate(started, 1):
        test, status = record.test, record.status
        if test in failed or not status:
            continue
        if status != Status.FAILED:
            if totals or index < len(started):  # the last may yet fail in its clean-up
                builder.add(test, status, reason=record.reason)
        elif not totals or len(failures) < totals.failed:  # an unexpected success has no heading before Python 3.11
            builder.add(test, status, [Failure(cut=True)])
    gaps = [stopped_early(crash.message)] if crash else []
    report = checked(builder.report("unittest log"), totals, *gaps)
    if not totals:
        return report
    failing = report.results.statuses.count(Status.FAILED)
    return replace(
        report,
        counts=totals._replace(failed=failing),
        names=Names.ALL if started and len(report.results) >= totals.records else Names.FAILURES,
        unreached=() if started or totals.records > failing + totals.skipped else (EVERY_TEST,),
    )


def _identify(text: str) -> str:
    """Return the ID for "test_x (module.Class.test_x)", where the name is repeated only since Python 3.11."""
    found = _TEST.match(text)
    name, owner = found.group("name", "owner") if found else (text, "")
    if name in _FIXTURES:
        return owner
    if owner.startswith("unittest.loader."):  # stands for a module that did not load
        return name
    return test_id.join(owner.removesuffix(f".{name}"), name)


def _outcome(text: str) -> Record:
    """Return the record of the test that a text of -v begins with. One that skipped a subtest gets no "ok"."""
    own, skipped_subtests = _SKIPPED_SUBTEST.subn("", text)
    status = _status(own)
    if skipped_subtests and status is not Status.FAILED:
        status = Status.PASSED
    found = _REASON.search(own) if status is Status.SKIPPED else None
    return Record(_identify(text), status, reason=unquoted(found["reason"]) if found else "")


def _status(text: str) -> Status:
    """Return the outcome in a test's text, or ABSENT if there is none.

    The outcome may follow the test's own output, and be followed by that of the next class's set-up.
    """
    rest = text.partition(" ... ")[2]
    found = _OUTCOME_ALONE.search(rest) or _OUTCOME_AFTER_OUTPUT.search(rest)
    if re.search(r"(?m)^  \S+ \(.* \.\.\. (?:FAIL|ERROR)$", text):
        return Status.FAILED
    return _STATUSES[found[1] or "skipped"] if found else Status.ABSENT


def _failure(text: str, cut: bool) -> Failure:
    found = _TRACEBACK.search(text)
    body = found["body"].strip("\n") if found else ""
    return Failure(body=body, cut=cut or OMISSION in body) if body or cut else Failure("Unexpected success")


def _totals(log: Log) -> Counts | None:
    records = int((log.take() or "").split()[1])
    log.until(_NOT_BLANK, 0)
    if not log.at(_VERDICT):
        return None
    verdict = log.take() or ""
    counts = {word: int(number) for word, number in re.findall(r"[(,] ?([a-z ]+)=(\d{1,12})", verdict)}
    failed = sum(counts.get(word, 0) for word in ("failures", "errors", "unexpected successes"))
    if verdict.startswith("FAILED") and not failed:
        return None
    log.until(_NOT_BLANK, 0)
    return Counts(records, failed, counts.get("skipped", 0) + counts.get("expected failures", 0))
