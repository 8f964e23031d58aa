"""The XML of NUnit and xUnit.net, and how all reports of .NET, TRX among them, name tests and write exceptions."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import TextIO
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
from failsdiff.loader.formats import xml
from failsdiff.model import test_id
from failsdiff.model.failure import Failure
from failsdiff.model.run import Gap, Report, Status

_NAME_TOKEN = re.compile(r""" "(?:[^"\\]|\\.)*+"? | '\\?.' | [.(<\[\]>)] """, re.VERBOSE | re.DOTALL)
_EXCEPTION = re.compile(r"(?P<kind>\w+(?:[.+`]\w+)++) : ")

# Any other result fails: Failed, Failure, Error, NotRunnable, Cancelled.
NUNIT_RESULTS = {
    "Passed": Status.PASSED,
    "Success": Status.PASSED,
    "Warning": Status.PASSED,
    "Skipped": Status.SKIPPED,
    "Ignored": Status.SKIPPED,
    "Inconclusive": Status.SKIPPED,
}
NUNIT_FAILING_COUNTERS = ("failed", "failures", "errors")
NUNIT_ASSEMBLIES = {"Assembly", "Project"}

XUNIT_RESULTS = {"Pass": Status.PASSED, "Skip": Status.SKIPPED, "NotRun": Status.SKIPPED}  # any other fails


def split_name(full: str) -> tuple[str, str]:
    """Return the class and the test in `Shop.Cart("a.b").Adds(1.5)`, split at the last dot outside any arguments."""
    depth, dot = 0, -1
    for token in _NAME_TOKEN.finditer(full):
        if token[0] == "." and depth == 0:
            dot = token.start()
        elif token[0] in "(<[":
            depth += 1
        elif token[0] in ")>]":
            depth = max(depth - 1, 0)
    return full[: max(dot, 0)], full[dot + 1 :]


def case_id(classname: str, shown: str) -> str:
    """Return the ID of a test whose shown name may or may not begin with its class."""
    if classname:
        return test_id.join(classname, shown.removeprefix(f"{classname}."))
    is_sentence = " " in shown.partition("(")[0]
    return test_id.join("", shown) if is_sentence else test_id.join(*split_name(shown))


def xunit_ids(classname: str, shown: str, method: str) -> tuple[str, str]:
    """Return the ID by method and arguments, as the JUnit logger gives it, and the ID by display name."""
    name = shown.removeprefix(f"{classname}.")
    if classname and method.isidentifier() and not name.startswith((f"{method}(", f"{method}<")):
        _, bracket, arguments = name.partition("(")
        name = method + bracket + arguments
    return case_id(classname, name), case_id(classname, shown)


def assembly_id(path: str) -> str:
    """Return the ID of an assembly, without its folder, which differs from machine to machine."""
    return test_id.join("", PureWindowsPath(path).name)


def failure(message: str, stack_trace: str = "", kind: str = "") -> Failure:
    """Return a failure whose type, unless given, is the one that its message begins with."""
    found = _EXCEPTION.match(message := message.strip())
    return Failure(message, stack_trace.strip("\r\n").rstrip(), kind or (found["kind"] if found else ""))


def reason_in(element: Element) -> str:
    """Return why a test was skipped. xUnit.net 2 has no `<message>` within its `<reason>`."""
    return (element.findtext("reason/message") or element.findtext("reason", "")).strip()


def failure_in(element: Element, otherwise: str) -> Failure:
    """Return the `<failure>` of NUnit and xUnit.net, or the `<reason>` that a test could not run."""
    found = element.find("failure")
    if found is None:
        return failure(element.findtext("reason/message") or otherwise)
    return failure(found.findtext("message", ""), found.findtext("stack-trace", ""), found.get("exception-type", ""))


class _NUnitReader:
    def __init__(self) -> None:
        self.format = "nunit3"
        self.records: list[Record] = []
        self.gaps: list[Gap] = []
        self.unreached: list[str] = []
        self.explained: set[Element] = set()  # the suites in which something has failed

    def visit(self, element: Element, ancestors: Sequence[Element]) -> None:
        if (ancestors[0] if ancestors else element).tag == "test-results":
            self.format = "nunit2"
        if "Cancelled" in (element.get("label"), element.get("result")):
            self.gaps.append(stopped_early("the run was cancelled"))
        if element.tag == "test-case":
            self.add(_nunit_case_id(element, ancestors), element, ancestors)
        elif element.tag == "test-suite" and self.fails_by_itself(element):
            self.add(suite := _nunit_suite_id(element, ancestors), element, ancestors)
            if element.get("site") != "TearDown":
                is_assembly = element.get("type") in NUNIT_ASSEMBLIES
                self.unreached += (EVERY_TEST,) if is_assembly else test_id.prefixes_within(suite)
        if not ancestors:
            counted = sum(number(element.get(name)) for name in NUNIT_FAILING_COUNTERS)
            self.gaps += unnamed_failures(counted, count_failed(self.records))

    def fails_by_itself(self, suite: Element) -> bool:
        """Return whether a suite has a failure that none of its tests shows.

        A failed set-up is repeated in each test of the suite, where there are any; a failed tear-down is not.
        """
        if _nunit_status(suite) is not Status.FAILED or suite.get("site") in ("Child", "Parent"):
            return False
        has_cause = suite.find("failure") is not None or suite.find("reason") is not None
        return suite.get("site") == "TearDown" or (has_cause and suite not in self.explained)

    def add(self, test: str, element: Element, ancestors: Sequence[Element]) -> None:
        status = _nunit_status(element)
        if status is Status.FAILED:
            self.explained.update(ancestors)
            outcome = element.get("label") or element.get("result", "Failed")
            self.records.append(Record(test, status, (failure_in(element, outcome),)))
        else:
            self.records.append(Record(test, status, reason=reason_in(element)))


def _nunit_status(element: Element) -> Status:
    if result := element.get("result"):
        return NUNIT_RESULTS.get(result, Status.FAILED)
    # Before 2.5 there is no `result`, and other tools that write the format leave out `success` too.
    if element.find("failure") is not None:
        return Status.FAILED
    if element.get("executed", "").lower() == "false":
        return Status.SKIPPED
    return Status.FAILED if element.get("success", "").lower() == "false" else Status.PASSED


def _nunit_case_id(case: Element, ancestors: Sequence[Element]) -> str:
    """Return a test's ID, from its full name where possible.

    `classname` lacks a fixture's arguments, and names the base class of an inherited test.
    """
    name, full = case.get("name", ""), case.get("fullname", "")
    if full.endswith(f".{name}"):
        return test_id.join(full.removesuffix(f".{name}"), name)
    test = case_id(case.get("classname", ""), full or name)
    suite = next((parent for parent in reversed(ancestors) if parent.tag == "test-suite"), None)
    return test if test_id.class_of(test) or suite is None else test_id.join(_nunit_suite_id(suite, ()), test)


def _nunit_suite_id(suite: Element, ancestors: Sequence[Element]) -> str:
    name = suite.get("name", "")
    if suite.get("type") in NUNIT_ASSEMBLIES or name.lower().endswith((".dll", ".exe")):
        return assembly_id(name)
    namespaces = [parent.get("name", "") for parent in ancestors if parent.get("type") in ("Namespace", "SetUpFixture")]
    return test_id.join("", suite.get("fullname") or ".".join([*namespaces, name]))


def read_nunit(text: TextIO) -> Iterable[Report]:
    """Return the report of NUnit 2 (`<test-results>`), or of NUnit 3 and later (`<test-run>`)."""
    reader = _NUnitReader()
    gaps = xml.walk(text, {"test-case", "test-suite", "test-run", "test-results"}, reader.visit, mute={"output"})
    return [
        replace(
            ReportBuilder(reader.records).report(reader.format, (*gaps, *reader.gaps)),
            unreached=tuple(reader.unreached),
        )
    ]


class _XUnitReader:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.gaps: list[Gap] = []
        self.counted = 0

    def visit(self, element: Element, ancestors: Sequence[Element]) -> None:
        name, kind = element.get("name", ""), element.get("type", "")
        if element.tag == "test":
            status = XUNIT_RESULTS.get(result := element.get("result", "No result"), Status.FAILED)
            test, longer = xunit_ids(kind, name, element.get("method", ""))
            failures = (failure_in(element, result),) if status is Status.FAILED else ()
            self.records.append(Record(test, status, failures, longer, reason=reason_in(element)))
        elif element.tag == "error":  # a failed clean-up, or an exception that ended the run
            assembly = next((parent.get("name", "") for parent in ancestors if parent.tag == "assembly"), "")
            suite = assembly_id(assembly) if kind == "assembly-cleanup" or not name else name
            self.records.append(Record(suite, Status.FAILED, (failure_in(element, kind),)))
            if kind == "fatal":
                self.gaps.append(stopped_early(f"a fatal error in {suite}"))
        elif element.tag == "class" and element.find("failure") is not None:  # version 1's failed fixture
            self.records.append(Record(test_id.join(name, ""), Status.FAILED, (failure_in(element, ""),)))
        elif element.tag == "assembly":
            self.counted += number(element.get("failed")) + number(element.get("errors"))


def read_xunit(text: TextIO) -> Iterable[Report]:
    """Return the report of xUnit.net 1 (`<assembly>`), or of version 2 and later (`<assemblies>`)."""
    reader = _XUnitReader()
    gaps = xml.walk(text, {"test", "error", "class", "assembly"}, reader.visit, mute={"output"})
    gaps += (*reader.gaps, *unnamed_failures(reader.counted, count_failed(reader.records)))
    return [ReportBuilder(reader.records).report("xunit", gaps)]
