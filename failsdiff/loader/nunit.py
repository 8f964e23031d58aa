"""NUnit's XML: version 2 (`<test-results>`) and version 3 and later (`<test-run>`)."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TextIO
from xml.etree.ElementTree import Element

from failsdiff.loader import dotnet, xml
from failsdiff.loader.records import Record, count_failed, number, report_of, stopped_early, unnamed_failures
from failsdiff.model import test_id
from failsdiff.model.run import Gap, Report, Status

# Any other result fails: Failed, Failure, Error, NotRunnable, Cancelled.
RESULTS = {
    "Passed": Status.PASSED,
    "Success": Status.PASSED,
    "Warning": Status.PASSED,
    "Skipped": Status.SKIPPED,
    "Ignored": Status.SKIPPED,
    "Inconclusive": Status.SKIPPED,
}
FAILING_COUNTERS = ("failed", "failures", "errors")
ASSEMBLIES = {"Assembly", "Project"}


class _Run:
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
            self.add(_case_id(element, ancestors), element, ancestors)
        elif element.tag == "test-suite" and self.fails_by_itself(element):
            self.add(suite := _suite_id(element, ancestors), element, ancestors)
            if element.get("site") != "TearDown":
                self.unreached += [""] if element.get("type") in ASSEMBLIES else [f"{suite}::", f"{suite}."]
        if not ancestors:
            counted = sum(number(element.get(name)) for name in FAILING_COUNTERS)
            self.gaps += unnamed_failures(counted, count_failed(self.records))

    def fails_by_itself(self, suite: Element) -> bool:
        """A failed set-up is repeated in each test of the suite, where there are any; a failed tear-down is not."""
        if _status(suite) is not Status.FAILED or suite.get("site") in ("Child", "Parent"):
            return False
        has_cause = suite.find("failure") is not None or suite.find("reason") is not None
        return suite.get("site") == "TearDown" or (has_cause and suite not in self.explained)

    def add(self, test: str, element: Element, ancestors: Sequence[Element]) -> None:
        status = _status(element)
        if status is Status.FAILED:
            self.explained.update(ancestors)
            outcome = element.get("label") or element.get("result", "Failed")
            self.records.append(Record(test, status, (dotnet.failure_in(element, outcome),)))
        else:
            self.records.append(Record(test, status, reason=dotnet.reason_in(element)))


def _status(element: Element) -> Status:
    if result := element.get("result"):
        return RESULTS.get(result, Status.FAILED)
    # Before 2.5 there is no `result`, and other tools that write the format leave out `success` too.
    if element.find("failure") is not None:
        return Status.FAILED
    if element.get("executed", "").lower() == "false":
        return Status.SKIPPED
    return Status.FAILED if element.get("success", "").lower() == "false" else Status.PASSED


def _case_id(case: Element, ancestors: Sequence[Element]) -> str:
    """`classname` lacks a fixture's arguments, and names the base class of an inherited test."""
    name, full = case.get("name", ""), case.get("fullname", "")
    if full.endswith(f".{name}"):
        return test_id.join(full.removesuffix(f".{name}"), name)
    test = dotnet.case_id(case.get("classname", ""), full or name)
    suite = next((parent for parent in reversed(ancestors) if parent.tag == "test-suite"), None)
    return test if "::" in test or suite is None else test_id.join(_suite_id(suite, ()), test)


def _suite_id(suite: Element, ancestors: Sequence[Element]) -> str:
    name = suite.get("name", "")
    if suite.get("type") in ASSEMBLIES or name.lower().endswith((".dll", ".exe")):
        return dotnet.assembly_id(name)
    namespaces = [parent.get("name", "") for parent in ancestors if parent.get("type") in ("Namespace", "SetUpFixture")]
    return test_id.join("", suite.get("fullname") or ".".join([*namespaces, name]))


def read(text: TextIO) -> Iterable[Report]:
    run = _Run()
    gaps = xml.walk(text, {"test-case", "test-suite", "test-run", "test-results"}, run.visit, mute={"output"})
    return [replace(report_of(run.format, run.records, (*gaps, *run.gaps)), unreached=tuple(run.unreached))]
