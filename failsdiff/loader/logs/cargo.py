"""`cargo test`, which runs one binary after another and by default stops after the first that fails."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from failsdiff.loader.builder import EVERY_TEST, ReportBuilder, stopped_early
from failsdiff.loader.logs.cursor import Log, bounded, line_pattern
from failsdiff.loader.logs.runners import COMMAND_END, CUT_OFF, SIGNS, Execution, any_sign, checked, counted
from failsdiff.model import test_id
from failsdiff.model.failure import Failure
from failsdiff.model.run import Counts, Gap, Names, Status
from failsdiff.model.test_id import WHOLE_RUN
from failsdiff.model.text import OMISSION

# Beginnings of the lines that matter. A test's captured output may hold any of them.
_BINARY_LINES = (
    r"test\ ",
    r"(?:failures|successes):$",
    r"----\ ",
    r".*\ ---\ FAILED$",
    r"thread\ '",
    r"(?:ok|FAILED)$",
)
WORDS = {"ok": Status.PASSED, "bench:": Status.PASSED, "FAILED": Status.FAILED, "ignored": Status.SKIPPED}

_TEST = re.compile(r"test (?P<test>.*?\S)(?: - (?:should panic|compile fail|compile))? ++\.\.\. ?(?P<rest>.*)")
_WORD = re.compile(r"(?P<word>ok|FAILED|ignored|bench:)(?:$|, | +[<(\d])")
_TERSE = re.compile(r"(?P<test>.+) --- FAILED")
_SECTION = re.compile(r"---- (?P<test>.+) stdout ----")
_THREAD = re.compile(r"thread '(?P<test>[^']+)' (?:\(\d+\) )?(?P<what>panicked|has overflowed)")
# Only the first panic of a process gets this hint, so it moves from test to test.
_HINT = re.compile(r"^note: (?:run with `RUST_BACKTRACE=1`|Some details are omitted).*\n?", re.MULTILINE)

_FAILED = r"[.i]*+(?:test\ \S+\ \.\.\.\ )?error:\ (?:doc)?test\ failed,\ to\ rerun"
_CLOSING = r"error:\ \d+\ targets?\ failed:$"
_OWN = (*SIGNS["cargo"], _FAILED, _CLOSING)
_WITHIN_BINARY = line_pattern(*_OWN, *_BINARY_LINES, *COMMAND_END)
_OURS = line_pattern(*_OWN, *_BINARY_LINES)
_RUNNING = re.compile(r"running (?P<count>\d{1,12}) tests?")
_HEADER = re.compile(r" +Running (?:unittests )?(?:(?P<source>\S+) \()?.*deps[/\\](?P<name>[\w-]+)-[0-9a-f]{16}\b")
_DOC_HEADER = re.compile(r" +Doc-tests ")
_CAUSE = re.compile(r"(?m)^ *+process didn't exit successfully: `(?>.*` \()(?P<cause>.*)\)")
_DOC_TEST = re.compile(r".*\(line \d+\)")


@dataclass
class Binary:
    """The output of one test binary, from "running 3 tests" to "test result:"."""

    announced: int
    pieces: list[tuple[str, str]] = field(default_factory=list)  # a line that matters, and the text after it
    in_details: bool = False  # past the progress lines, among captured output
    reported: set[str] = field(default_factory=set)  # as failing, by the progress lines
    totals: Counts | None = None
    failed: list[str] = field(default_factory=list)  # as listed at the end
    crash: str | None = None

    def add(self, line: str, text: str) -> None:
        if line.startswith("test result: "):
            self._close(line)
        elif line.endswith("FAILED") and not self.in_details and (found := _TERSE.fullmatch(line) or _TEST.match(line)):
            self.reported.add(found["test"])
        self.in_details |= line in ("failures:", "successes:")
        self.pieces.append((line, text))

    def _close(self, line: str) -> None:
        """The binary's own totals add up to what it announced, and follow the list of the failures it reported."""
        totals = counted(line)
        heading, text = self.pieces[-1] if self.pieces else ("", "")
        listed = re.findall(r"(?m)^    (\S.*)", text) if heading == "failures:" else []
        records = sum(totals[word] for word in ("passed", "failed", "ignored", "measured"))
        agrees = not (self.in_details and self.reported) or not self.reported.isdisjoint(listed)
        if records == self.announced and agrees and (totals["failed"] or not listed):
            self.totals, self.failed = Counts(records, totals["failed"], totals["ignored"]), listed

    def outcomes(self) -> Iterator[tuple[str, Status, tuple[Failure, ...]]]:
        progress, output = self._progress()
        failed = dict.fromkeys(self.failed or (test for test, status in progress.items() if status is Status.FAILED))
        if self.totals and not self.totals.failed:
            failed.clear()
        captured = self._captured(failed)
        for test in failed:
            text = captured.get(test) or output.get(test, "")
            cut = OMISSION in text or not text or (self.totals is None and test in captured)
            yield test, Status.FAILED, (_failure(test, text, cut),)
        others = {test: status for test, status in progress.items() if status in (Status.PASSED, Status.SKIPPED)}
        if len(others.keys() | failed) <= self.announced:  # or else a test printed some of them
            yield from ((test, status, ()) for test, status in others.items() if test not in failed)

    def reasons(self) -> dict[str, str]:
        """Return the reason of each test that has `#[ignore = "reason"]`."""
        lines = filter(None, (_TEST.match(line) for line, _ in self.pieces if "ignored, " in line))
        return {found["test"]: found["rest"].partition("ignored, ")[2] for found in lines}

    def victim(self) -> str | None:
        """Return the test that a crash struck, where the output shows it."""
        overflow = (_THREAD.match(line) for line, _ in self.pieces)
        names = [found["test"] for found in overflow if found and found["what"] != "panicked"]
        if names:
            return names[0]
        statuses, _ = self._progress()
        return next((test for test, status in statuses.items() if status is None), None)

    def _progress(self) -> tuple[dict[str, Status | None], dict[str, str]]:
        """Return each test's status, and what it wrote uncaptured. On one thread that comes before its status."""
        statuses: dict[str, Status | None] = {}
        output: dict[str, str] = {}
        waiting = ""
        for line, text in self.pieces:
            if line in ("failures:", "successes:") and not waiting:
                break
            if waiting and line in WORDS:
                statuses[waiting], waiting = WORDS[line], ""
            elif thread := _THREAD.match(line):
                test = waiting or thread["test"]
                output[test] = bounded([output.get(test, ""), f"{line}\n{text}"])
            elif found := _TEST.match(line):
                word = _WORD.match(found["rest"])
                statuses[found["test"]] = WORDS[word["word"]] if word else None
                if not word:
                    waiting = found["test"]
                    output[waiting] = f"{found['rest']}\n{text}"
            elif found := _TERSE.fullmatch(line):
                statuses[found["test"]] = Status.FAILED
        return statuses, output

    def _captured(self, failed: dict[str, None]) -> dict[str, str]:
        sections: dict[str, list[str]] = {}
        current: list[str] = []
        # The last two pieces of a binary with failures are their list and the totals.
        for line, text in self.pieces[:-2] if self.failed else self.pieces:
            if (section := _SECTION.fullmatch(line)) and section["test"] in failed and section["test"] not in sections:
                current = sections[section["test"]] = [text]
            else:
                current.append(f"{line}\n{text}")
        return {test: bounded(parts) for test, parts in sections.items()}


def _failure(test: str, text: str, cut: bool) -> Failure:
    """Return a test's failure, without what the test printed before its own panic."""
    return Failure(body=_HINT.sub("", text[max(text.find(f"thread '{test}' "), 0) :]).strip("\n"), cut=cut)


class _Header(NamedTuple):
    name: str  # of the binary, without its hash; empty for doc tests, whose names hold their file
    source: str
    after: int  # how many binaries had begun


class _Reader:
    def __init__(self) -> None:
        self.headers: list[_Header] = []
        self.binaries: list[Binary] = []
        self.open: Binary | None = None
        self.errors: list[str] = []  # cargo's line for each failed binary
        self.header_waits = False  # the last header has had no output yet
        self.closed = False

    def scan(self, log: Log) -> None:
        between = any_sign(*_OWN, *COMMAND_END)
        while (line := log.peek()) is not None and log.at(_OURS) and not self.closed and not self.begins_again(line):
            log.take()
            if log.ended_mid_line and line.startswith("test ") and not re.search(r"filtered out|\.\.\. FAILED$", line):
                return
            if running := _RUNNING.fullmatch(line):
                self.begin(int(running["count"]))
            self.closed = not self.open and re.match(_CLOSING, line, re.VERBOSE) is not None
            text = "" if self.closed else log.until(_WITHIN_BINARY if self.open else between)
            self.read_line(line, text)

    def begins_again(self, line: str) -> bool:
        """Return whether the line belongs to the next command, as a binary after the doc tests does."""
        return not self.open and bool(self.headers and not self.headers[-1].name and _HEADER.match(line))

    def begin(self, count: int) -> None:
        if self.open and not self.open.in_details and self.header_waits:
            self.open.crash, self.open = "The test binary exited before its tests had finished.", None
        if self.open is None:
            self.open, self.header_waits = Binary(count), False
            self.binaries.append(self.open)

    def read_line(self, line: str, text: str) -> None:
        captured = self.open is not None and self.open.in_details
        if (header := _HEADER.match(line)) or _DOC_HEADER.match(line):
            name, source = (header["name"], header["source"] or "") if header else ("", "")
            self.headers.append(_Header(name, source, len(self.binaries)))
            self.header_waits = not text.strip()  # a binary without the standard harness writes what it likes
        elif re.match(_FAILED, line, re.VERBOSE):
            self.fail(line, None if captured else _CAUSE.search(text))
        elif self.open:
            self.open.add(line, text)
            if self.open.totals:
                self.open = None

    def fail(self, line: str, cause: re.Match[str] | None) -> None:
        self.errors.append(line)
        if not self.open and self.headers and self.headers[-1].after == len(self.binaries) and cause:
            self.begin(0)
        if self.open and cause:
            if line.startswith("test "):
                self.open.add(line.partition("error: ")[0], "")
            self.open.crash, self.open = f"The test binary crashed ({cause['cause']})", None

    def named_binaries(self) -> Iterator[tuple[_Header, Binary]]:
        """Yield each binary with its header.

        Headers go to standard error, which a CI log may show a few lines early or late.
        """
        programs = [header for header in self.headers if header.name]
        docs = [any(_DOC_TEST.match(line) for line, _ in binary.pieces) for binary in self.binaries]
        in_step = len(self.binaries) >= len(self.headers) and not any(docs[: len(programs)])
        latest = {header.after: header for header in self.headers}
        nameless = _Header("", "", 0)
        for index, binary in enumerate(self.binaries):
            if docs[index]:
                yield nameless, binary
            elif in_step and index < len(programs):
                yield programs[index], binary
            else:
                yield latest.get(index, nameless), binary

    def gaps(self) -> Iterator[Gap]:
        failed = [bool(binary.failed or binary.crash) for binary in self.binaries]
        libraries = sum(header.source.endswith("lib.rs") for header in self.headers)
        docs_were_last = (
            bool(self.errors)
            and "--doc" in self.errors[-1]
            and libraries <= sum(not header.name for header in self.headers)
        )
        if self.open or self.header_waits:
            yield CUT_OFF
        elif self.closed or (not self.errors and not any(failed)) or (docs_were_last and len(self.errors) == 1):
            return
        elif self.errors and failed and failed[-1]:
            yield stopped_early("cargo runs no binary after one that fails, unless it is given --no-fail-fast")
        elif self.headers or self.errors:  # a binary run by itself has no line of cargo's round it
            yield CUT_OFF


def read(log: Log, before: str) -> Execution | None:
    """Return one execution of `cargo test`, or None if the sign misled."""
    reader = _Reader()
    reader.scan(log)
    if not reader.headers and not any(binary.pieces or binary.crash for binary in reader.binaries):
        return None
    builder = ReportBuilder()
    totals: list[Counts] = []
    unreached: list[str] = []
    crate = ""
    for header, binary in reader.named_binaries():
        if header.source.startswith("src"):
            crate = header.name
        totals.append(_add_binary(builder, header, binary, crate))
        if binary.crash:
            unreached.append(test_id.prefix_of(header.name) if header.name else EVERY_TEST)
    counts = Counts(*map(sum, zip(*totals, strict=True)))
    report = checked(builder.report("cargo"), counts, *reader.gaps())
    if report.names is Names.FAILURES and not reader.closed and not reader.errors:
        unreached.append(EVERY_TEST)  # a green run has no closing line, so more binaries may have been due
    scope = frozenset(header.name or "--doc" for header in reader.headers)
    return Execution(replace(report, unreached=tuple(unreached)), scope)


def _add_binary(builder: ReportBuilder, header: _Header, binary: Binary, crate: str) -> Counts:
    """Add a binary's records, and return its totals."""
    found = list(binary.outcomes())
    if binary.crash:
        found.append((binary.victim() or "", Status.FAILED, (Failure(binary.crash),)))
    # A library and its program share a name, and so may the integration tests of two crates.
    longer = f"{crate}/{header.source}".replace("\\", "/") if header.name else ""
    reasons = binary.reasons()
    for test, status, failures in found:
        short = test_id.join(header.name, test or header.name or WHOLE_RUN)
        builder.add(short, status, failures, test_id.join(longer, test), reason=reasons.get(test, ""))
    statuses = [status for _, status, _ in found]
    return binary.totals or Counts(len(found), statuses.count(Status.FAILED), statuses.count(Status.SKIPPED))
