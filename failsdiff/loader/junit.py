"""JUnit XML, in the dialects that runners write."""

import re
from collections import Counter, deque
from collections.abc import Iterator, MutableSequence
from dataclasses import replace
from typing import NamedTuple, TextIO
from xml.etree.ElementTree import Element, SubElement

from junitparser import Skipped, xunit2

from failsdiff.loader import xml
from failsdiff.loader.environment import commit_in
from failsdiff.loader.records import number, unnamed_failures
from failsdiff.loader.tally import Tally
from failsdiff.model import test_id
from failsdiff.model.runs import Environment, Failure, Gap, Report, Status
from failsdiff.model.test_id import shortened

_SUITES = {"testsuite", "testsuites"}
_OUTPUT = {"system-out", "system-err"}
_RESULTS = {"failure", "error"}
# What junitparser knows as a child of a test case, by lower-case name.
_DETAILS = {tag.lower(): tag for tag in (*xunit2.TestCase.ITER_TYPES, "stackTrace") if tag != "skipped"}
_STATUS_WORDS = {
    **dict.fromkeys(["skip", "skipped", "disabled", "notrun", "ignored", "pending", "suppressed"], Status.SKIPPED),
    **dict.fromkeys(["fail", "failed", "failure", "error", "errored", "broken"], Status.FAILED),
    **dict.fromkeys(["aborted", "crashed", "timeout", "timedout"], Status.FAILED),
}
_SAYS_NOTHING = re.compile(r"\s*(?:\w*|tests? failed\.?|exit(?:ed)?[a-z ]+-?\d+)\s*", re.IGNORECASE)
_XDIST_GROUP = re.compile(r"(?<=[\w\]])@[^\[\]:]+$")
_GO_ECHO = re.compile(r"(?:\s*+(?:===|---) .*+)*+\s*+")
_OUTPUT_PIECES = 32  # of 8 KB or more each: the end of captured output, where a failure's reason stands
_PASSED, _SKIPPED = int(Status.PASSED), int(Status.SKIPPED)


class _Suite(NamedTuple):
    attributes: dict[str, str]
    first_record: int
    failures_before: int


def read(text: TextIO) -> Iterator[Report | Environment]:
    reader = _Reader()
    yield reader.read(text)
    if reader.commit:
        yield Environment(commit=reader.commit)


class _Reader:
    """A passing or skipped case costs two appends. Only one with details is built as an element."""

    def __init__(self) -> None:
        self.parser = xml.new_parser()
        self.tally = Tally()
        self.suites: list[_Suite] = []
        self.suite_starts = {0: ""}  # the suite that holds the records from each index on
        self.case: dict[str, str] | None = None
        self.details: Element | None = None
        self.open: list[tuple[Element, MutableSequence[str]]] = []
        self.depth = 0
        self.failures_named = 0
        self.miscount: tuple[Gap, ...] = ()
        self.commit = ""

    def read(self, text: TextIO) -> Report:
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        gaps = xml.feed(self.parser, text)
        self.parser.StartElementHandler = self.parser.EndElementHandler = None
        if self.case is not None:  # cut off inside a case, whose outcome is not known
            self.suite_starts.pop(len(self.tally.tests), None)  # of a suite within it
            del self.tally.tests[-1], self.tally.statuses[-1]
        while self.suites:
            self._close_suite()
        self._tell_apart()
        echoes = self._pass_go_parents()
        report = self.tally.report("junit")
        counts = report.counts._replace(failed=report.counts.failed + echoes)
        return replace(report, counts=counts, gaps=gaps or self.miscount)

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        self.depth += 1
        if self.depth > xml.MAX_DEPTH:
            xml.check_depth(self.depth)
        if tag == "testcase":
            if self.case is not None:  # converted TAP nests cases
                self._close_case()
            self.case = attributes
            self.tally.tests.append(test_id.join(attributes.get("classname", ""), attributes.get("name", "")))
            self.tally.statuses.append(_PASSED)
            if "status" in attributes or "result" in attributes:
                self._read_status(attributes)
        elif tag == "skipped":
            if self.case is not None and self.tally.statuses[-1] == _PASSED:
                self.tally.statuses[-1] = _SKIPPED
        elif tag != (name := xml.local_name(tag).lower()):
            self.depth -= 1
            self._start(name, attributes)
        elif tag in _SUITES:
            self.suites.append(_Suite(attributes, len(self.tally.tests), self.failures_named))
            self._note_suite()
        elif tag in _DETAILS and (self.case is not None or tag in _RESULTS):
            self._open_detail(tag, attributes)
        elif tag == "property" and self.case is None and not self.commit:
            self.commit = commit_in(attributes.get("name", ""), attributes.get("value", ""))

    def _end(self, tag: str) -> None:
        self.depth -= 1
        if tag == "testcase":
            if self.details is None:
                self.case = None
            else:
                self._close_case()
        elif tag == "skipped":
            pass
        elif tag != (name := xml.local_name(tag).lower()):
            self.depth += 1
            self._end(name)
        elif tag in _SUITES:
            self._close_suite()
        elif tag in _DETAILS and self.open:
            self._close_detail()

    def _read_status(self, attributes: dict[str, str]) -> None:
        words = (attributes.get(key, "").lower().replace(" ", "").replace("_", "") for key in ("status", "result"))
        self.tally.statuses[-1] = max(_STATUS_WORDS.get(word, 0) for word in words) or _PASSED
        if self.tally.statuses[-1] == Status.FAILED:
            self.details = Element("testcase", attributes)

    def _open_detail(self, tag: str, attributes: dict[str, str]) -> None:
        if self.details is None:
            self.details = Element("testcase", self.case or {})
        element = SubElement(self.open[-1][0] if self.open else self.details, _DETAILS[tag], attributes)
        pieces: deque[str] = deque(maxlen=_OUTPUT_PIECES if tag in _OUTPUT else None)
        self.open.append((element, pieces))
        self.parser.CharacterDataHandler = pieces.append

    def _close_detail(self) -> None:
        element, pieces = self.open.pop()
        element.text = "".join(pieces)
        if element.tag in _OUTPUT and len(pieces) == _OUTPUT_PIECES:
            element.set("cut", "true")
        self.parser.CharacterDataHandler = self.open[-1][1].append if self.open else None
        if self.case is None and not self.open:  # a failure outside any test stands as a test named for its suite
            self.tally.add(
                test_id.join("", self.suites[-1].attributes.get("name", "") if self.suites else ""), Status.FAILED
            )
            self._close_case()

    def _close_case(self) -> None:
        case, self.case, self.details = self.details, None, None
        if case is None:
            return
        marked_failed = self.tally.statuses[-1] == Status.FAILED
        if self.tally.statuses[-1] == _SKIPPED and "failure" in case.attrib:  # Node's expected failure, a `todo`
            self.failures_named += 1
        elif marked_failed or any(child.tag not in _OUTPUT for child in case):
            status, failures = _outcome(case, marked_failed)
            if failures:
                self.tally.statuses[-1] = status
                self.tally.failures[len(self.tally.tests) - 1] = failures
                self.failures_named += max(1, sum(child.tag not in _OUTPUT for child in case))

    def _note_suite(self) -> None:
        names = (shortened(suite.attributes.get("name", "")) for suite in self.suites[1:] or self.suites)
        self.suite_starts[len(self.tally.tests)] = shortened(" ".join(filter(None, names)))

    def _close_suite(self) -> None:
        header, first, failures_before = self.suites.pop()
        self._note_suite()
        counted = number(header.get("failures")) + number(header.get("errors"))
        self.miscount = unnamed_failures(counted, self.failures_named - failures_before) or self.miscount
        if header.get("name") == "pytest" or (self.suites and self.suites[-1].attributes.get("name") == "pytest tests"):
            self._mend_pytest(first, number(header.get("tests")))

    def _mend_pytest(self, first: int, counted: int) -> None:
        tests, statuses = self.tally.tests, self.tally.statuses
        if "@" in "".join(tests[first:]):
            tests[first:] = [_XDIST_GROUP.sub("", test) for test in tests[first:]]
        # pytest-rerunfailures leaves a failed try as an empty record that the header does not count. Subtests, which
        # it does count, may turn the difference the other way.
        if counted not in (0, len(tests) - first):
            tries: dict[str, int] = {}
            for record in range(first, len(tests)):
                if (earlier := tries.get(tests[record])) is not None and statuses[earlier] in (_PASSED, Status.FLAKY):
                    statuses[record] = Status.FLAKY if statuses[record] == _PASSED else statuses[record]
                tries[tests[record]] = record

    def _pass_go_parents(self) -> int:
        """A parent that fails only because a named subtest did is no second finding."""
        tests, failures = self.tally.tests, self.tally.failures
        parents = {tests[record].rpartition("/")[0] for record in failures}
        echoes = [
            record
            for record, found in failures.items()
            if tests[record] in parents and all(_GO_ECHO.fullmatch(failure.body) for failure in found)
        ]
        for record in echoes:
            self.tally.statuses[record] = _PASSED
        return len(echoes)

    def _tell_apart(self) -> None:
        """Put the suite's name before each ID that stands in more than one suite."""
        tests = self.tally.tests
        ends = [*list(self.suite_starts)[1:], len(tests)]
        spans = [
            (suite, range(start, end)) for (start, suite), end in zip(self.suite_starts.items(), ends, strict=True)
        ]
        if sum(bool(span) for _, span in spans) < 2 or len(set(tests)) == len(tests):
            return
        homes = Counter(test for test, _ in {(tests[record], suite) for suite, span in spans for record in span})
        for suite, span in spans:
            for record in span:
                if homes[tests[record]] > 1:
                    tests[record] = test_id.join(suite, tests[record])


def _outcome(element: Element, marked_failed: bool) -> tuple[Status, tuple[Failure, ...]]:
    case = xunit2.TestCase.fromelem(element)  # type: ignore[no-untyped-call]
    failures = [
        Failure(result.message or "", result.text or "", result.type or "")
        for result in case.result
        if not isinstance(result, Skipped)
    ]
    status = Status.FAILED
    if not failures:  # more tries are not more failures
        tries = case.interim_result
        failures = [Failure(t.message or "", t.stack_trace or t.text or "", t.type or "") for t in tries[:1]]
        if marked_failed:
            failures = failures or [Failure()]
        elif all(isinstance(t, xunit2.FlakyFailure | xunit2.FlakyError) for t in tries):
            status = Status.FLAKY
    file, line = element.get("file", ""), number(element.get("line"))
    return status, tuple(_with_output(failure, element)._replace(file=file, line=line) for failure in failures)


def _with_output(failure: Failure, case: Element) -> Failure:
    """CTest and others give the reason only in the captured output."""
    if not (_SAYS_NOTHING.fullmatch(failure.body[:100]) and _SAYS_NOTHING.fullmatch(failure.message[:100])):
        return failure
    outputs = [child for child in case if child.tag in _OUTPUT]
    body = "\n".join(filter(None, [failure.body.strip(), *(output.text for output in outputs)]))
    return failure._replace(body=body, cut=any(output.get("cut") for output in outputs))
