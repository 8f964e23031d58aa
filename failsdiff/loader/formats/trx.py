"""TRX, the report of `dotnet test`, VSTest and Microsoft.Testing.Platform."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple, TextIO
from xml.etree.ElementTree import Element

from failsdiff.loader.builder import (
    EVERY_TEST,
    Record,
    ReportBuilder,
    count_failed,
    number,
    stopped_early,
    unnamed_failures,
)
from failsdiff.loader.formats import dotnet, xml
from failsdiff.model.failure import Failure
from failsdiff.model.run import Gap, Report, Status
from failsdiff.model.test_id import WHOLE_RUN

# Any other outcome fails: Error, Timeout, Aborted, NotRunnable, Disconnected, InProgress.
OUTCOMES = {
    "Passed": Status.PASSED,
    "PassedButRunAborted": Status.PASSED,
    "Completed": Status.PASSED,
    "Warning": Status.PASSED,
    "NotExecuted": Status.SKIPPED,
    "Inconclusive": Status.SKIPPED,
    "Pending": Status.SKIPPED,
}
UNFINISHED_RUNS = {"Aborted", "Timeout", "Error", "Disconnected", "InProgress", "PassedButRunAborted"}
FAILING_COUNTERS = ("failed", "error", "timeout", "aborted")
RESULTS = {"UnitTestResult", "TestResult", "TestResultAggregation", "GenericTestResult", "WebTestResult"}

# VSTest calls a run whose host crashed "Failed", like any other, and says the rest in a message.
_ABORTED = re.compile(
    r"""(?: The\ active\ test\ run\ was\ (?:aborted|cancell?ed) | Aborting\ test\ run | Test\ host\ process\ crashed
          | Testhost\ process .* exited\ with\ error | \[xUnit\.net\ [\d:.]+\] .* Catastrophic\ failure
          | Exit\ code\ indicates\ failure:\ '(?:3|7|11|13)' )""",
    re.VERBOSE | re.IGNORECASE,
)
_TEAR_DOWN = re.compile(r"TearDown failed for test fixture (?P<fixture>.+)\s*")
_FRAME = re.compile(r"^ *\w+ (?P<classname>[\w.+`]+)\.(?P<method>\w+)\(", re.MULTILINE)


class _Result(NamedTuple):
    key: str
    shown: str
    status: Status
    failures: tuple[Failure, ...]
    echo: bool
    reason: str


class _Definition(NamedTuple):
    classname: str
    xunit_method: str = ""


class _Reader:
    def __init__(self) -> None:
        self.results: list[_Result] = []
        self.definitions: dict[str, _Definition] = {}
        self.failed_rows: set[Element] = set()  # the open results of which a data row has failed
        self.errors: list[str] = []
        self.summary: Element | None = None

    def visit(self, element: Element, ancestors: Sequence[Element]) -> None:
        if element.tag in RESULTS:
            self.add_result(element, ancestors)
        elif element.tag == "UnitTest" and (method := element.find("TestMethod")) is not None:
            classname = re.sub(r", [^,()]+, Version=.*", "", method.get("className", ""))
            is_xunit = "xunit" in method.get("adapterTypeName", "").lower()
            self.definitions[element.get("id", "")] = _Definition(classname, method.get("name", "") if is_xunit else "")
        elif element.tag == "RunInfo" and element.get("outcome") == "Error":
            self.errors.append(element.findtext("Text", "").strip())
        elif element.tag == "ResultSummary":
            self.summary = element

    def add_result(self, element: Element, ancestors: Sequence[Element]) -> None:
        outcome = element.get("outcome", "Error")  # the serializer leaves out the default value
        status, echo = OUTCOMES.get(outcome, Status.FAILED), False
        failures: tuple[Failure, ...] = ()
        if status is Status.FAILED:
            message = element.findtext("Output/ErrorInfo/Message") or outcome
            failures = (dotnet.failure(message, element.findtext("Output/ErrorInfo/StackTrace", "")),)
            echo = element in self.failed_rows
            self.failed_rows.update(parent for parent in ancestors if parent.tag in RESULTS)
        reason = element.findtext("Output/ErrorInfo/Message", "").strip() if status is Status.SKIPPED else ""
        key, shown = element.get("testId", ""), element.get("testName", "")
        self.results.append(_Result(key, shown, status, failures, echo, reason))

    def tests(self) -> Iterator[Record]:
        for result in self.results:
            classname, method = self.definitions.get(result.key) or _Definition(_class_in_trace(result))
            test, longer = dotnet.xunit_ids(classname, result.shown, method)
            yield Record(test, result.status, result.failures, longer, result.echo, result.reason)

    def fixtures(self) -> Iterator[Record]:
        """Yield each failed one-time tear-down, for which NUnit's adapter has no result."""
        for error in self.errors:
            if found := _TEAR_DOWN.match(error):
                yield Record(found["fixture"].strip(), Status.FAILED, (dotnet.failure(error[found.end() :] or error),))

    def gaps(self, summary: Element, named: int) -> Iterator[Gap]:
        total = sum(number(counters.get("total")) for counters in summary.iter("Counters"))
        tests_left = max(total - len(self.results), 0)
        if abort := next(filter(_ABORTED.match, self.errors), None):
            yield stopped_early(abort.splitlines()[0][:200], tests_left)
        elif (outcome := summary.get("outcome")) in UNFINISHED_RUNS:
            yield stopped_early(f"the outcome of the run is {outcome}", tests_left)
        for counters in summary.iter("Counters"):
            yield from unnamed_failures(sum(number(counters.get(name)) for name in FAILING_COUNTERS), named)


def _class_in_trace(result: _Result) -> str:
    """Return the class of a test's method in its stack trace, if it stands there.

    Classes are listed after the results, so a cut-off file names a test's class only in its stack trace.
    """
    frames = (frame for failure in result.failures for frame in _FRAME.finditer(failure.body))
    method = result.shown.partition("(")[0].strip()
    return next((frame["classname"] for frame in frames if frame["method"] == method), "")


def read(text: TextIO) -> Iterable[Report]:
    """Return the report of a TRX file."""
    reader = _Reader()
    gaps = xml.walk(text, {*RESULTS, "UnitTest", "RunInfo", "ResultSummary"}, reader.visit, mute={"StdOut", "StdErr"})
    records = [*reader.tests(), *reader.fixtures()]
    if reader.summary is not None:
        gaps += tuple(reader.gaps(reader.summary, named := count_failed(records)))
        if reader.summary.get("outcome") == "Failed" and not named and not gaps:
            # An adapter's error, or an abort in another language than English.
            failures = tuple(map(dotnet.failure, reader.errors or ["The run failed, though no test did."]))
            return [
                replace(
                    ReportBuilder([*records, Record(WHOLE_RUN, Status.FAILED, failures)]).report("trx"),
                    unreached=(EVERY_TEST,),
                )
            ]
    return [ReportBuilder(records).report("trx", gaps)]
