"""xUnit.net's XML: version 1 (`<assembly>`) and version 2 and later (`<assemblies>`)."""

from collections.abc import Iterable, Sequence
from typing import TextIO
from xml.etree.ElementTree import Element

from failsdiff.loader import dotnet, xml
from failsdiff.loader.records import Record, count_failed, number, report_of, stopped_early, unnamed_failures
from failsdiff.model import test_id
from failsdiff.model.run import Gap, Report, Status

RESULTS = {"Pass": Status.PASSED, "Skip": Status.SKIPPED, "NotRun": Status.SKIPPED}  # any other fails


class _Run:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self.gaps: list[Gap] = []
        self.counted = 0

    def visit(self, element: Element, ancestors: Sequence[Element]) -> None:
        name, kind = element.get("name", ""), element.get("type", "")
        if element.tag == "test":
            status = RESULTS.get(result := element.get("result", "No result"), Status.FAILED)
            test, longer = dotnet.xunit_ids(kind, name, element.get("method", ""))
            failures = (dotnet.failure_in(element, result),) if status is Status.FAILED else ()
            self.records.append(Record(test, status, failures, longer, reason=dotnet.reason_in(element)))
        elif element.tag == "error":  # a failed clean-up, or an exception that ended the run
            assembly = next((parent.get("name", "") for parent in ancestors if parent.tag == "assembly"), "")
            suite = dotnet.assembly_id(assembly) if kind == "assembly-cleanup" or not name else name
            self.records.append(Record(suite, Status.FAILED, (dotnet.failure_in(element, kind),)))
            if kind == "fatal":
                self.gaps.append(stopped_early(f"a fatal error in {suite}"))
        elif element.tag == "class" and element.find("failure") is not None:  # version 1's failed fixture
            self.records.append(Record(test_id.join(name, ""), Status.FAILED, (dotnet.failure_in(element, ""),)))
        elif element.tag == "assembly":
            self.counted += number(element.get("failed")) + number(element.get("errors"))


def read(text: TextIO) -> Iterable[Report]:
    run = _Run()
    gaps = xml.walk(text, {"test", "error", "class", "assembly"}, run.visit, mute={"output"})
    gaps += (*run.gaps, *unnamed_failures(run.counted, count_failed(run.records)))
    return [report_of("xunit", run.records, gaps)]
