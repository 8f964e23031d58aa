"""JUnit XML, in the dialects that runners write."""

from collections import Counter, deque
from collections.abc import Iterator, MutableSequence
from dataclasses import replace
from typing import NamedTuple, TextIO
from xml.etree.ElementTree import Element, SubElement

from junitparser import Skipped, xunit2

from failsdiff.failures.messages import is_only_an_outcome
from failsdiff.loader.builder import Tally, number, stopped_early, unnamed_failures
from failsdiff.loader.environment import commit_in
from failsdiff.loader.formats import junit_dialects as dialects
from failsdiff.loader.formats import xml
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
_MODULE = dialects.PYTEST_MODULE_SKIPPED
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
        self.suite_names: set[str] = set()
        self.depth = 0
        self.failures_named = 0
        self.miscount: tuple[Gap, ...] = ()
        self.stops: list[Gap] = []
        self.commit = ""
        self.skip_text: list[str] | None = None  # of the open `<skipped>`, where its message does not give the reason
        self.annotations: dict[int, str] = {}  # by record: Playwright's reason for a skip
        self.root: dict[str, str] = {}
        self.is_go = self.is_vitest = False
        self.untimed: list[int] = []  # Vitest's records that took no time at all

    def read(self, text: TextIO) -> Report:
        self.parser.StartElementHandler, self.parser.EndElementHandler = self._start, self._end
        gaps = xml.feed(self.parser, text)
        self.parser.StartElementHandler = self.parser.EndElementHandler = None
        if self.case is not None:  # cut off inside a case, whose outcome is not known
            self.suite_starts.pop(len(self.tally.tests), None)  # of a suite within it
            del self.tally.tests[-1], self.tally.statuses[-1]
            self.tally.reasons.pop(len(self.tally.tests), None)
        while self.suites:
            self._close_suite()
        if dialects.is_playwright(self.root):
            self.stops += dialects.drop_unrun_playwright(self.tally, self.annotations)
        self.stops += dialects.drop_unrun_vitest(self.tally, self.untimed)
        if "Root Suite" in self.suite_names:
            self.stops += dialects.mocha_bail(self.tally, self.root)
        suites = dialects.mend_go(self.tally) if self.is_go else ()
        self.stops += dialects.go_panics(self.tally) if self.is_go else ()
        self._tell_apart()
        echoes = dialects.pass_go_parents(self.tally)
        report = self.tally.report("junit")
        counts = report.counts._replace(failed=report.counts.failed + echoes)
        gaps = gaps or (*self.miscount, *dict.fromkeys(self.stops))
        return replace(report, counts=counts, gaps=gaps, suites=suites)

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
            elif self.is_vitest and attributes.get("time") == "0":
                self.untimed.append(len(self.tally.tests) - 1)
        elif tag == "skipped":
            tally, message = self.tally, attributes.get("message")
            record = len(tally.tests) - 1
            if self.case is None:
                pass
            elif message and tally.statuses[record] == _PASSED and record not in tally.reasons and message != _MODULE:
                tally.statuses[record], tally.reasons[record] = _SKIPPED, message
            else:
                self._read_unusual_skip(self.case, attributes)
        elif tag != (name := xml.local_name(tag).lower()):
            self.depth -= 1
            self._start(name, attributes)
        elif tag in _SUITES:
            if not self.suites:
                self.root, self.is_vitest = attributes, attributes.get("name") == "vitest tests"
            self.suite_names.add(attributes.get("name", ""))
            self.suites.append(_Suite(attributes, len(self.tally.tests), self.failures_named))
            self._note_suite()
        elif tag in _DETAILS and (self.case is not None or tag in _RESULTS):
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
            self.is_go |= name == "go.version"
            self.commit = self.commit or commit_in(name, value)
        elif name in ("skip", "fixme"):
            self.annotations[len(self.tally.tests) - 1] = value

    def _read_unusual_skip(self, case: dict[str, str], attributes: dict[str, str]) -> None:
        tally, message = self.tally, attributes.get("message", "")
        record = len(tally.tests) - 1
        if dialects.is_ctest_not_run(case, message):
            self.details = Element("testcase", case)
            SubElement(self.details, "error", message=f"Not Run: {message}")
            self.stops.append(stopped_early(f"CTest could not run {tally.tests[record]} ({message})", 1))
        elif record in tally.reasons and attributes.get("type") == "pytest.skip":
            tally.statuses[record] = _PASSED  # a test is skipped only once, so these are its subtests
        elif tally.statuses[record] <= _PASSED:
            tally.statuses[record], tally.reasons[record] = _SKIPPED, message or self.annotations.get(record, "")
            if not self.open and message in ("", _MODULE):
                self.skip_text = []
                self.parser.CharacterDataHandler = self.skip_text.append

    def _close_skip(self, text: list[str]) -> None:
        self.skip_text = self.parser.CharacterDataHandler = None
        if text and (reason := dialects.skip_reason("".join(text))):
            self.tally.reasons[len(self.tally.tests) - 1] = reason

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
        in_header = number(header.get("tests"))
        is_pytest = header.get("name") == "pytest" or (
            self.suites and self.suites[-1].attributes.get("name") == "pytest tests"
        )
        if is_pytest or ("hostname" in header and in_header < len(self.tally.tests) - first):  # or under another name
            self.stops += dialects.drop_interrupted(self.tally, first)
        if is_pytest:
            dialects.mend_pytest(self.tally, first, in_header)
        if self.failures_named > failures_before:
            self.stops += dialects.pytest_aborts(self.tally, first)
            dialects.mark_load_failure(self.tally, first)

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
        Failure(
            result.message or "", result.text or "", result.type or "", phase=dialects.phase_of(result.message or "")
        )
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
    if not (is_only_an_outcome(failure.body) and is_only_an_outcome(failure.message)):
        return failure
    outputs = [child for child in case if child.tag in _OUTPUT]
    body = "\n".join(filter(None, [failure.body.strip(), *(output.text for output in outputs)]))
    return failure._replace(body=body, cut=any(output.get("cut") for output in outputs))
