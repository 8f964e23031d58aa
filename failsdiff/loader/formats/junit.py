"""JUnit XML, in the dialects that runners write."""

from collections import Counter, deque
from collections.abc import Iterator, MutableSequence
from dataclasses import replace
from typing import NamedTuple, TextIO
from xml.etree.ElementTree import Element, SubElement

from junitparser import Skipped, xunit2

from failsdiff.failures.messages import is_only_an_outcome
from failsdiff.loader.builder import ReportBuilder, number, stopped_early, unnamed_failures
from failsdiff.loader.environment import commit_in
from failsdiff.loader.formats import junit_dialects as dialects
from failsdiff.loader.formats import xml
from failsdiff.loader.formats.junit_dialects import PYTEST_MODULE_SKIPPED
from failsdiff.loader.formats.junit_repeats import number_twins, with_repeats
from failsdiff.model import test_id
from failsdiff.model.failure import Failure
from failsdiff.model.run import Environment, Gap, Report, Status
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
_OUTPUT_PIECES = 32  # of 8 KB or more each: the end of captured output, where a failure's reason stands
_PASSED, _SKIPPED = int(Status.PASSED), int(Status.SKIPPED)


class _Suite(NamedTuple):
    attributes: dict[str, str]
    first_index: int
    failures_before: int


class _Detail(NamedTuple):
    """An open child of a case, and its text so far."""

    element: Element
    pieces: MutableSequence[str]


def read(text: TextIO) -> Iterator[Report | Environment]:
    """Yield the file's report, or one for each Playwright project, and then the commit if a property names one."""
    reader = _Reader()
    yield from reader.read(text)
    if reader.commit:
        yield Environment(commit=reader.commit)


class _Reader:
    """A passing or skipped case costs two appends. Only one with details is built as an element."""

    def __init__(self) -> None:
        self.parser = xml.new_parser()
        self.builder = ReportBuilder()
        self.clues = dialects.Clues()
        self.depth = 0
        self.suites: list[_Suite] = []  # those that are open
        self.suite_starts = {0: ""}  # the suite that holds the records from each index on
        self.files: dict[int, str] = {}  # by index, of the cases that name theirs
        self.case: dict[str, str] | None = None  # the attributes of the open case
        self.details: Element | None = None  # the open case, if it has failures or output
        self.open: list[_Detail] = []
        self.skip_text: list[str] | None = None  # of the open `<skipped>`, where its message does not give the reason
        self.failures_named = 0
        self.miscount: tuple[Gap, ...] = ()
        self.stops: list[Gap] = []
        self.commit = ""

    def read(self, text: TextIO) -> list[Report]:
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        fault = xml.feed(self.parser, text)
        self.parser.StartElementHandler = self.parser.EndElementHandler = None
        if self.case is not None:  # cut off inside a case, whose outcome is not known
            self.suite_starts.pop(len(self.builder.tests), None)  # of a suite within it
            self.builder.drop_last()
        while self.suites:
            self._close_suite()
        self.stops += dialects.mend_file(self.builder, self.clues)
        packages = dialects.go_packages(self.builder) if self.clues.is_go else ()
        self._tell_apart_by_file()
        gaps = fault or (*self.miscount, *self.stops)
        if projects := dialects.playwright_projects(self.builder, self.clues):
            return [
                replace(self.builder.part(indexes).report("junit", gaps), path=(name,))
                for name, indexes in projects.items()
            ]
        self._tell_apart()
        dialects.mark_go_echoes(self.builder)
        report = self.builder.report("junit", gaps)
        if len(report.results) < len(self.builder.tests):
            number_twins(self.builder, self.clues)
            report = with_repeats(self.builder.report("junit", gaps), self.builder, self.clues)
        return [replace(report, suites=packages)]

    def _start(self, tag: str, attributes: dict[str, str]) -> None:
        """Read an opening tag. The two that most of a report consists of take no further call."""
        self.depth += 1
        if self.depth > xml.MAX_DEPTH:
            xml.check_depth(self.depth)
        builder = self.builder
        if tag == "testcase":
            if self.case is not None:  # converted TAP nests cases
                self._close_case()
            self.case = attributes
            builder.tests.append(test_id.join(attributes.get("classname", ""), attributes.get("name", "")))
            builder.statuses.append(_PASSED)
            if "file" in attributes:
                self.files[len(builder.tests) - 1] = attributes["file"]
            if "status" in attributes or "result" in attributes:
                self._read_status(attributes)
            elif self.clues.is_vitest and attributes.get("time") == "0":
                self.clues.untimed.append(len(builder.tests) - 1)
        elif tag == "skipped" and self.case is not None:
            index, message = len(builder.tests) - 1, attributes.get("message")
            is_first_outcome = builder.statuses[index] == _PASSED and index not in builder.reasons
            if is_first_outcome and message and message != PYTEST_MODULE_SKIPPED:
                builder.statuses[index] = _SKIPPED
                builder.reasons[index] = message
            else:
                self._read_unusual_skip(self.case, attributes)
        else:
            self._start_other(tag, attributes)

    def _start_other(self, tag: str, attributes: dict[str, str]) -> None:
        if tag != (name := xml.local_name(tag).lower()):
            self.depth -= 1
            self._start(name, attributes)
        elif tag in _SUITES:
            self.clues.note_suite(attributes, len(self.builder.tests), is_root=not self.suites)
            self.suites.append(_Suite(attributes, len(self.builder.tests), self.failures_named))
            self._note_suite()
        elif (tag in _DETAILS and (self.case is not None or tag in _RESULTS)) or (
            tag in _OUTPUT and self._has_one_failed_case()
        ):
            self._open_detail(tag, attributes)
        elif tag == "property":
            self._read_property(attributes.get("name", ""), attributes.get("value", ""))

    def _end(self, tag: str) -> None:
        self.depth -= 1
        if tag == "testcase":
            if self.details is None:
                self.case = None
            else:
                self._close_case()
        elif tag == "skipped":
            if self.skip_text is not None:
                self._close_skip(self.skip_text)
        elif tag != (name := xml.local_name(tag).lower()):
            self.depth += 1
            self._end(name)
        elif tag in _SUITES:
            self._close_suite()
        elif tag in _DETAILS and self.open:
            self._close_detail()

    def _read_property(self, name: str, value: str) -> None:
        if self.case is None:
            self.clues.is_go |= name == "go.version"
            self.commit = self.commit or commit_in(name, value)
        elif name in ("skip", "fixme"):
            self.clues.annotations[len(self.builder.tests) - 1] = value

    def _read_unusual_skip(self, case: dict[str, str], attributes: dict[str, str]) -> None:
        builder, message = self.builder, attributes.get("message", "")
        index = len(builder.tests) - 1
        if dialects.is_ctest_not_run(case, message):
            self.details = Element("testcase", case)
            SubElement(self.details, "error", message=f"Not Run: {message}")
            self.stops.append(stopped_early(f"CTest could not run {builder.tests[index]} ({message})", 1))
        elif index in builder.reasons and attributes.get("type") == "pytest.skip":
            builder.statuses[index] = _PASSED  # a test is skipped only once, so these are its subtests
        elif builder.statuses[index] <= _PASSED:
            builder.statuses[index], builder.reasons[index] = _SKIPPED, message or self.clues.annotations.get(index, "")
            if not self.open and message in ("", PYTEST_MODULE_SKIPPED):
                self.skip_text = []
                self.parser.CharacterDataHandler = self.skip_text.append

    def _close_skip(self, text: list[str]) -> None:
        self.skip_text = self.parser.CharacterDataHandler = None
        if text and (reason := dialects.skip_reason("".join(text))):
            self.builder.reasons[len(self.builder.tests) - 1] = reason

    def _read_status(self, attributes: dict[str, str]) -> None:
        words = (attributes.get(key, "").lower().replace(" ", "").replace("_", "") for key in ("status", "result"))
        self.builder.statuses[-1] = max((_STATUS_WORDS[w] for w in words if w in _STATUS_WORDS), default=_PASSED)
        if self.builder.statuses[-1] == Status.FAILED:
            self.details = Element("testcase", attributes)

    def _has_one_failed_case(self) -> bool:
        index = len(self.builder.tests) - 1
        return bool(self.suites) and self.suites[-1].first_index == index and index in self.builder.failures

    def _open_detail(self, tag: str, attributes: dict[str, str]) -> None:
        if self.details is None:
            self.details = Element("testcase", self.case or {})
        element = SubElement(self.open[-1].element if self.open else self.details, _DETAILS[tag], attributes)
        pieces: deque[str] = deque(maxlen=_OUTPUT_PIECES if tag in _OUTPUT else None)
        self.open.append(_Detail(element, pieces))
        self.parser.CharacterDataHandler = pieces.append

    def _close_detail(self) -> None:
        element, pieces = self.open.pop()
        element.text = "".join(pieces)
        if element.tag in _OUTPUT and len(pieces) == _OUTPUT_PIECES:
            element.set("cut", "true")
        self.parser.CharacterDataHandler = self.open[-1].pieces.append if self.open else None
        if self.case is None and element.tag in _OUTPUT and not self.open:  # Bazel's wrapper prints beside its case
            index, output, self.details = len(self.builder.tests) - 1, self.details, None
            if output is not None:
                self.builder.failures[index] = tuple(
                    _with_output(each, output) for each in self.builder.failures[index]
                )
        elif self.case is None and not self.open:  # a failure outside any test stands as a test named for its suite
            suite = self.suites[-1].attributes.get("name", "") if self.suites else ""
            self.builder.add(test_id.join("", suite), Status.FAILED)
            self._close_case()

    def _close_case(self) -> None:
        case, self.case, self.details = self.details, None, None
        if case is None:
            return
        marked_failed = self.builder.statuses[-1] == Status.FAILED
        if (self.builder.statuses[-1] == _SKIPPED and "failure" in case.attrib) or dialects.may_fail(
            self.builder.reasons.get(len(self.builder.tests) - 1, "")
        ):  # Node's expected failure, a `todo`
            self.failures_named += 1
        elif marked_failed or any(child.tag not in _OUTPUT for child in case):
            status, failures = _outcome(case, marked_failed)
            if failures:
                self.builder.statuses[-1] = status
                self.builder.failures[len(self.builder.tests) - 1] = failures
                self.failures_named += max(1, sum(child.tag not in _OUTPUT for child in case))
        elif self.builder.statuses[-1] == _SKIPPED:
            self._read_output_of_skip(case)

    def _read_output_of_skip(self, case: Element) -> None:
        index = len(self.builder.tests) - 1
        output = "\n".join(child.text or "" for child in case)
        if reason := dialects.reason_in_output(self.builder.reasons.get(index, ""), output):
            self.builder.reasons[index] = reason

    def _note_suite(self) -> None:
        named = self.suites[1:] if len(self.suites) > 1 else self.suites  # the root's name is common to all
        names = (shortened(suite.attributes.get("name", "")) for suite in named)
        self.suite_starts[len(self.builder.tests)] = shortened(" ".join(filter(None, names)))

    def _close_suite(self) -> None:
        header, first, failures_before = self.suites.pop()
        self._note_suite()
        counted = number(header.get("failures")) + number(header.get("errors"))
        named = self.failures_named - failures_before
        self.miscount = unnamed_failures(counted, named) or self.miscount
        outer = self.suites[-1].attributes if self.suites else {}
        self.stops += dialects.mend_suite(self.builder, first, header, outer, has_failures=named > 0)

    def _tell_apart_by_file(self) -> None:
        """Put the file's name before each ID that stands in more than one file."""
        tests = self.builder.tests
        if not self.files or len(set(tests)) == len(tests):
            return
        files = {index: shortened(file) for index, file in self.files.items() if index < len(tests)}
        homes = Counter(test for test, _ in {(tests[index], file) for index, file in files.items()})
        for index, file in files.items():
            if homes[tests[index]] > 1:
                tests[index] = test_id.join(file.replace("\\", "/"), tests[index])

    def _tell_apart(self) -> None:
        """Put the suite's name before each ID that stands in more than one suite."""
        tests = self.builder.tests
        ends = [*list(self.suite_starts)[1:], len(tests)]
        spans = [
            (suite, range(start, end)) for (start, suite), end in zip(self.suite_starts.items(), ends, strict=True)
        ]
        if sum(bool(span) for _, span in spans) < 2 or len(set(tests)) == len(tests):
            return
        homes = Counter(test for test, _ in {(tests[index], suite) for suite, span in spans for index in span})
        for suite, span in spans:
            for index in span:
                if homes[tests[index]] > 1:
                    tests[index] = test_id.join(suite, tests[index])


def _outcome(element: Element, marked_failed: bool) -> tuple[Status, tuple[Failure, ...]]:
    case = xunit2.TestCase.fromelem(element)  # type: ignore[no-untyped-call]
    failures = [
        Failure(
            result.message or "", result.text or "", result.type or "", phase=dialects.phase_of(result.message or "")
        )
        for result in case.result
        if not isinstance(result, Skipped)
    ]
    status = Status.FAILED
    if not failures:  # more tries are not more failures
        tries = case.interim_result
        if tries:
            first = tries[0]
            failures = [Failure(first.message or "", first.stack_trace or first.text or "", first.type or "")]
        if marked_failed:
            failures = failures or [Failure()]
        elif all(isinstance(t, xunit2.FlakyFailure | xunit2.FlakyError) for t in tries):
            status = Status.FLAKY
    if element.get("flaky") == "true":  # Flank keeps the failure of an earlier try
        status = Status.FLAKY
    file, line = element.get("file", ""), number(element.get("line"))
    return status, tuple(_with_output(failure, element)._replace(file=file, line=line) for failure in failures)


def _with_output(failure: Failure, case: Element) -> Failure:
    """Return the failure with the captured output as its body, if it gives no reason itself, as with CTest."""
    if not (is_only_an_outcome(failure.body) and is_only_an_outcome(failure.message)):
        return failure
    outputs = [child for child in case if child.tag in _OUTPUT]
    body = "\n".join(filter(None, [failure.body.strip(), *(output.text for output in outputs)]))
    return failure._replace(body=body, cut=any(output.get("cut") for output in outputs))
