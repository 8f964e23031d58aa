"""`go test`: plain, `-v` and `-json`, alone or under gotestsum. The text names a package only after its tests."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from failsdiff.loader.builder import (
    EVERY_TEST,
    Record,
    ReportBuilder,
    count_failed,
    go_crash,
    stopped_early,
    unnamed_failures,
)
from failsdiff.loader.logs import gotestsum
from failsdiff.loader.logs.cursor import Log, bounded, line_pattern
from failsdiff.loader.logs.go_packages import RESULT, STATUSES, Events, Package, Try, records
from failsdiff.loader.logs.runners import COMMAND_END, CUT_OFF, GO_EVENT_LINE, SIGNS, Execution, any_sign
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Gap, Names, ProblemKind, Report, Status
from failsdiff.model.test_id import WHOLE_RUN

# A result follows a test's own output on the same line if that ended without a newline.
_OWN = (*SIGNS["go"], r"===\ ", r"(?:PASS|FAIL)$", r"exit\ status\ \d+$", r".*---\ (?:PASS|FAIL|SKIP):\ ")
_WITHIN_PACKAGE = line_pattern(*_OWN, *COMMAND_END)
_OURS = line_pattern(*_OWN)
_FAILED_COMMAND = line_pattern(r"Process\ completed\ with\ exit\ code\ [1-9]", r"The\ operation\ was", "ERROR:")
_SUMMARY = line_pattern(gotestsum.HEADING, gotestsum.DONE)
_FAIL_FAST = re.compile(r"\s--?(?:test\.)?failfast(?!=false)\b")
_EVENT = re.compile(GO_EVENT_LINE, re.VERBOSE)
_MARK = re.compile(r"=== (?P<action>RUN|PAUSE|CONT|NAME) +(?P<test>\S*)$")
_VERDICT = re.compile(
    r"""(?P<status>ok\ \ |FAIL|\?\ \ \ ) \s+ (?P<package>\S+) \s+
        (?: [\d.]+s | \(cached\) | \[(?P<note>[a-z\ ]+)\] | coverage: )""",
    re.VERBOSE,
)
_VERDICTS = {"ok": Status.PASSED, "FAIL": Status.FAILED, "?": Status.SKIPPED}
_BUILD_ERRORS = re.compile(r"^# (?P<package>\S++).*\n(?:(?>\S+:\d|\s|package |vet: |imports ).*\n)+", re.MULTILINE)


class _Writer(NamedTuple):
    """A reported test, to which the lines belong that are indented further than its result."""

    indent: int
    test: Try


class _Reader:
    def __init__(self) -> None:
        self.packages: list[Package] = []
        self.events = Events(self.packages)
        self.package = Package()
        self.writers: list[_Writer] = []  # outermost first
        self.speaker: Try | None = None  # under -v
        self.builds: dict[str, str] = {}
        self.verbose = False
        self.local = False  # run without a list of packages, and so without a closing FAIL
        self.rerunning = False
        self.ended = False
        self.summary: gotestsum.Summary | None = None

    @property
    def by_summary(self) -> bool:
        """Return whether gotestsum's summary is all that names tests."""
        return self.summary is not None and not self.rerunning and not any(each.tries for each in self.packages)

    @property
    def names_all(self) -> bool:
        """Return whether tests that passed are named too."""
        return bool(self.events.read or self.verbose) and not self.by_summary

    def all_packages(self) -> list[Package]:
        """Return the packages that were read, with those of the summary or the one that has no verdict yet."""
        if self.summary and self.by_summary:
            listed = self.summary.packages
            return [each for each in self.packages if each.build_errors or not listed] + listed
        return [*self.packages, self.package] if self.package.tries else self.packages

    def scan(self, log: Log) -> None:
        between = any_sign(*_OWN, *COMMAND_END)
        while not self.ended:
            self.write(log.until(_WITHIN_PACKAGE if self.package.tries else between))
            if not log.at(_OURS):
                return
            if log.at(_SUMMARY) and not self.package.running:
                self.read_summary(log)
            elif self.begins_again(log.peek() or ""):
                return
            else:
                self.read_line(log.take() or "", log)

    def begins_again(self, line: str) -> bool:
        verdict = None if self.package.tries or self.rerunning else _VERDICT.match(line)
        return verdict is not None and bool(self.packages) and self.packages[0].name == verdict["package"]

    def read_summary(self, log: Log) -> None:
        self.summary = summary = gotestsum.read_summary(log, [package.name for package in self.packages])
        # Before each round of retries comes a line of totals alone.
        self.rerunning = bool(summary.totals and summary.totals.failed and not summary.packages)
        self.ended = not self.rerunning

    def read_line(self, line: str, log: Log) -> None:
        package = self.package
        if _EVENT.match(line) and not package.tries:
            self.events.add(line)
        elif line in ("PASS", "FAIL") and not package.running:
            last = line == "FAIL" and self.packages and not package.tries and not _VERDICT.match(log.peek() or "")
            self.ended, package.closed, self.writers = bool(last), True, []
        elif line.startswith("exit status ") and not package.running:
            self.local = True
        elif not (self.mark(line) or self.result(line) or self.verdict(line)):
            self.write(line + "\n")

    def mark(self, line: str) -> bool:
        if not (mark := _MARK.match(line)):
            return False
        package, test = self.package, mark["test"]
        known = package.latest.get(test)
        if mark["action"] == "RUN":
            # While a test runs, only its subtests can begin: anything else is what it prints.
            if package.running and package.latest.get(test.partition("/")[0]) not in package.running:
                return False
            self.speaker, self.verbose, package.closed = package.start(test), True, False
        elif known is None or known.status is not None:
            return not test
        elif mark["action"] == "PAUSE":
            package.pause(known)
            self.speaker = known.parent
        else:
            package.running.add(known)
            self.speaker = known
        self.writers = []
        return True

    def result(self, line: str) -> bool:
        if not (result := RESULT.match(line, max(line.rfind("--- "), 0))):
            return False
        test, lead = result["test"], line[: result.start()]
        if not self.package.tries and self.packages and self.packages[-1].latest.get(test) in self.packages[-1].running:
            self.package = self.packages.pop()  # what looked like its verdict was printed by this test
            self.package.name, self.package.status = "", None
        known = self.package.latest.get(test)
        indent = 0 if lead.strip() else len(lead)
        outer = [writer for writer in self.writers if writer.indent < indent]
        if self.package.running and (known is None or known.status is not None):
            return False
        if known not in self.package.running and indent and not (outer and test.startswith(f"{outer[-1].test.name}/")):
            return False
        if lead.strip():
            self.write(lead + "\n")
        self.writers = [*outer, _Writer(indent, self.package.finish(test, STATUSES[result["status"].lower()]))]
        self.speaker, self.package.closed = None, False
        return True

    def verdict(self, line: str) -> bool:
        if not (verdict := _VERDICT.match(line)):
            return False
        package, status = self.package, _VERDICTS[verdict["status"].strip()]
        failed = any(each.status is Status.FAILED for each in package.tries)
        if status is not Status.FAILED and (package.running or failed):
            return False
        package.name, package.status = verdict["package"], status
        if verdict["note"] in ("build failed", "setup failed"):
            package.build_errors = (
                self.builds.get(package.name) or bounded(["".join(self.builds.values())]) or verdict["note"]
            )
        elif "[no tests to run]" in line:
            package.status = Status.SKIPPED
        self.packages.append(package)
        self.package, self.writers, self.speaker = Package(), [], None
        return True

    def write(self, text: str) -> None:
        if "# " in text:
            for errors in _BUILD_ERRORS.finditer(text):
                self.builds[errors["package"].removesuffix("_test")] = errors[0]
        start = 0
        while self.writers and start < len(text):
            line = text[start : text.index("\n", start) + 1]
            indent = len(line) - len(line.lstrip(" \t"))
            if not self.writers[0].test.name.startswith("Example"):  # whose "got" and "want" are not indented
                self.writers = [writer for writer in self.writers if writer.indent < indent]
            if self.writers:
                self.package.write(self.writers[-1].test, line)
                start += len(line)
        if start < len(text):
            self.package.write(self.speaker, text[start:])


def read(log: Log, before: str) -> Execution | None:
    """Return one execution of `go test`, or None if the sign misled."""
    reader = _Reader()
    # What stands before the first sign may be build errors, a panic, or a result in mid-line.
    reader.scan(Log([line_pattern(*COMMAND_END).split(before)[-1]]))
    reader.scan(log)
    packages, summary = reader.all_packages(), reader.summary
    if not (packages or summary or reader.events.damaged):
        return None
    found = records(packages)
    unreached = [_prefix(each) for each in packages if _may_hide(each, reader.names_all)]
    if summary and summary.errors and not any(each.build_errors for each in packages):
        found.append(Record(WHOLE_RUN, Status.FAILED, (Failure(body=summary.errors.strip(), phase=Phase.LOAD),)))
        unreached.append(EVERY_TEST)
    gaps = [*_gaps_in_text(reader, packages, count_failed(found), log), *_gaps_in_run(summary, packages, found, before)]
    report = ReportBuilder(found).report("go-json" if reader.events.read else "go", gaps)
    report = replace(report, unreached=tuple(unreached), suites=_suites(reader))
    if not reader.names_all:
        report = _naming_only_failures(report, summary, packages)
    return Execution(report, frozenset(each.name for each in packages))


def _naming_only_failures(report: Report, summary: gotestsum.Summary | None, packages: list[Package]) -> Report:
    """Return the report as that of plain output, which neither names nor counts the tests that passed."""
    if not (report.counts.failed or summary):  # a green run has no closing line, so more packages may have been due
        reached = tuple(_prefix(each) for each in packages if not _may_hide(each, names_all=False))
        report = replace(report, unreached=(*report.unreached, EVERY_TEST), reached=reached)
    counts = summary.totals if summary and summary.totals else report.counts._replace(records=0)
    return replace(report, counts=counts, names=Names.FAILURES)


def _prefix(package: Package) -> str:
    return test_id.prefix_of(package.name) if package.name else EVERY_TEST


def _suites(reader: _Reader) -> tuple[str, ...]:
    """Return the packages that had tests to run, or none if the output leaves out those that passed."""
    if reader.by_summary and all(each.build_errors for each in reader.packages):
        return ()
    # A TestMain can pass without tests.
    verdicts = (Status.FAILED,) if reader.names_all else (Status.PASSED, Status.FAILED)
    tested = (each for each in reader.packages if each.tries or each.status in verdicts)
    return tuple(dict.fromkeys(each.name for each in tested if each.name))


def _may_hide(package: Package, names_all: bool) -> bool:
    """Return whether a test of this package can be absent for another reason than that it passed or is gone."""
    untested = package.status is Status.SKIPPED and not names_all
    unfinished = package.status is Status.FAILED and bool(package.running)
    return package.crashed or untested or unfinished or not package.name


def _gaps_in_text(reader: _Reader, packages: list[Package], failed: int, log: Log) -> Iterator[Gap]:
    """Yield the signs that the output is incomplete or damaged."""
    events = reader.events
    if reader.summary:
        yield from _gaps_in_summary(reader.summary, reader.rerunning)
    elif reader.package.tries:
        if len(packages) > 1 or not reader.package.closed:  # a test binary run by itself ends with no verdict
            yield CUT_OFF
    elif events.open or (failed and not (events.read or reader.ended or reader.local)):
        yield CUT_OFF
    elif not failed and log.at(_FAILED_COMMAND) and not str(reader.package.output).strip():
        yield stopped_early("the command failed, though no package did")
    if events.damaged and not events.open:
        yield Gap(ProblemKind.UNREADABLE, f"has damaged JSON in {events.damaged} of its lines")


def _gaps_in_summary(summary: gotestsum.Summary, rerunning: bool) -> tuple[Gap, ...]:
    if summary.totals is None or rerunning:
        return (CUT_OFF,)
    listed = sum(each.status is Status.FAILED for package in summary.packages for each in package.tries)
    crashes = sum(not package.closed for package in summary.packages)
    return unnamed_failures(summary.totals.failed, listed + crashes)


def _gaps_in_run(
    summary: gotestsum.Summary | None, packages: list[Package], found: list[Record], before: str
) -> Iterator[Gap]:
    """Yield the signs that tests did not run."""
    failed = count_failed(found)
    unloaded = {record.test for record in found if any(each.phase is Phase.LOAD for each in record.failures)}
    yield from (go_crash(each.name) for each in packages if each.crashed and each.name not in unloaded)
    if summary and summary.totals and not (summary.totals.records or failed):
        yield Gap(ProblemKind.EMPTY_REPORT, "ran no tests")
    if failed and _FAIL_FAST.search(before):
        yield stopped_early("-failfast starts no test after the first failure")
