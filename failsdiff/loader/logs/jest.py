"""Jest's default reporter, with or without `--verbose`."""

import re
import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from failsdiff.loader.builder import EVERY_TEST, Record, ReportBuilder, stopped_early
from failsdiff.loader.logs.cursor import LONGEST_TEXT, Log, line_pattern
from failsdiff.loader.logs.runners import COMMAND_END, CUT_OFF, SIGNS, Execution, checked, counted
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Counts, Gap, Names, ProblemKind, Report, Status
from failsdiff.model.text import OMISSION

MARKS = {"✓": Status.PASSED, "√": Status.PASSED, "✕": Status.FAILED, "\u00d7": Status.FAILED}  # any other is a skip
ANCESTOR = " \u203a "
LONGEST_TREE = 1 << 23  # characters: about 100,000 tests in one file
SUITE_FAILED = "Test suite failed to run"

# Jest indents messages and console output by four, so they cannot pass for any of these.
_OWN = (*SIGNS["jest"], r"\ \ ●\ \S", r"Summary\ of\ all\ failing\ tests$")
_STOP, _OURS = line_pattern(*_OWN, *COMMAND_END), line_pattern(*_OWN)
_FILE = re.compile(r" ?(?P<status>PASS|FAIL) +(?P<file>.+?)(?: \([^()]*\))?")
_LEAF = re.compile(r"(?P<mark>[✓√✕\u00d7]|○(?: skipped)?|✎ todo) (?P<title>.*)", re.DOTALL)
_DURATION = re.compile(r" \([\d.]+ ?m?s\)$")
_MESSAGE = re.compile(r"(?:(?:    .*)?\n)*+")


@dataclass
class _File:
    failed: bool
    listed: list[tuple[str, Status]] = field(default_factory=list)  # by --verbose
    failures: dict[str, list[Failure]] = field(default_factory=dict)
    retried: dict[str, Failure] = field(default_factory=dict)


def read(log: Log, before: str) -> Execution | None:
    """Return one execution of Jest, or None if the sign misled."""
    files = _read_files(log)
    suites = counted(log.take() or "") if (log.peek() or "").startswith("Test Suites:") else None
    tests = counted(log.take() or "") if suites and re.match(r"Tests: .*\d total", log.peek() or "") else None
    if not files and "Ran all test suites" in before:  # --bail prints the totals twice
        return None
    return Execution(_report(files, suites, tests), frozenset(files))


def _report(files: dict[str, _File], suites: Counter[str] | None, tests: Counter[str] | None) -> Report:
    """Return the report of the files, held against Jest's totals of files and of tests if both came."""
    records = [record for name, file in files.items() for record in _records(name, file)]
    broken = [(name, file.failures[SUITE_FAILED]) for name, file in files.items() if SUITE_FAILED in file.failures]
    records += [Record(name, Status.FAILED, tuple(failures)) for name, failures in broken]
    report = ReportBuilder(records).report("jest")
    if broken:  # an ID does not tell the file
        report = replace(report, unreached=(EVERY_TEST,))
    if suites is None or tests is None:
        return checked(report, None, CUT_OFF)
    totals = Counts(tests["total"] + len(broken), tests["failed"] + len(broken), tests["skipped"] + tests["todo"])
    # Two tests of one title look like one test that failed twice, as it does if a hook fails too.
    most = sum(len(record.failures) for record in records if record.status is Status.FAILED)
    counts = report.counts._replace(failed=max(report.counts.failed, min(most, totals.failed)))
    report = checked(replace(report, counts=counts), totals, *_gaps(suites, files))
    is_verbose = any(file.listed for file in files.values())
    if is_verbose and report.names is Names.FAILURES and suites["skipped"]:  # it lists no test of a skipped file
        return replace(report, unreached=(EVERY_TEST,))
    return report


def _gaps(suites: dict[str, int], files: dict[str, _File]) -> Iterator[Gap]:
    if (ran := suites["failed"] + suites["passed"] + suites["skipped"]) < suites["total"]:
        yield stopped_early(f"it ran {ran} of {suites['total']} test files")
    if (named := sum(bool(file.failures) for file in files.values())) < suites["failed"]:
        yield Gap(ProblemKind.UNNAMED_FAILURES, f"counts {suites['failed']} failing test files but names {named}")


def _read_files(log: Log) -> dict[str, _File]:
    files: dict[str, _File] = {}
    retried: dict[str, Failure] = {}
    file, repeating = _File(False), False
    while log.at(_OURS) and not (log.peek() or "").startswith("Test Suites:"):
        line = log.take() or ""
        if log.ended_mid_line:
            break
        header = _FILE.fullmatch(line)
        text = log.until(_STOP, LONGEST_TREE if header else LONGEST_TEXT)
        if header:
            name = " ".join(header["file"].replace("\\", "/").split())
            file = _File(header["status"] == "FAIL")
            if not (repeating and name in files):
                file = files.setdefault(name, file)
                if "\n\n" in text or log.peek() is not None:  # or else the log ends within the tree
                    file.listed += _listed(text)
                file.retried, retried = file.retried | retried, {}
        elif line.startswith("Summary"):
            repeating = True
        elif "LOGGING RETRY ERRORS" in line[:22]:  # stands before the line of its file
            retried[line.partition("ERRORS")[2].strip()] = _failure(text.partition("\n")[2], cut=False)
        elif file.failed and line != "  ● Console":
            title, _, message = f"{line[4:]}\n{text}".partition("\n\n")
            failure = _failure(message, cut=log.peek() is None)
            if title.strip() == SUITE_FAILED:
                failure = failure._replace(phase=Phase.LOAD)
            file.failures.setdefault(title.replace(ANCESTOR, " ").strip(), []).append(failure)
    return files


def _listed(text: str) -> Iterator[tuple[str, Status]]:
    """Yield each test in the tree of `--verbose`, with its status. A line that is not indented continues a title."""
    ancestors: list[str] = []
    for entry in re.split(r"\n(?=  )", f"\n{text}".partition("\n\n")[0].rstrip("\n"))[1:]:
        title = entry.lstrip(" ")
        del ancestors[(len(entry) - len(title)) // 2 - 1 :]
        if leaf := _LEAF.fullmatch(title):
            name = " ".join([*ancestors, _DURATION.sub("", leaf["title"])])
            yield name.replace(ANCESTOR, " ").strip(), MARKS.get(leaf["mark"], Status.SKIPPED)
        else:
            ancestors.append(title)


def _records(name: str, file: _File) -> Iterator[Record]:
    def record(title: str, status: Status, *failures: Failure) -> Record:
        placed = tuple(failure._replace(file=name) for failure in failures)
        return Record(test_id.join("", title), status, placed, test_id.join(name, title))

    for title, failures in file.failures.items():
        if title != SUITE_FAILED:
            yield record(title, Status.FAILED, *failures)
    for title, failure in file.retried.items():
        if title not in file.failures:
            yield record(title, Status.FLAKY, failure)
    described = {*file.failures, *file.retried}
    for title, status in file.listed:
        if title in described:
            described.remove(title)
        elif status is not Status.FAILED or title in file.failures:
            yield record(title, status)
        elif not file.failures:  # the log ends before the messages
            yield record(title, status, Failure(cut=True))


def _failure(text: str, cut: bool) -> Failure:
    message = text[: found.end()] if (found := _MESSAGE.match(text)) and OMISSION not in text else text
    return Failure(body=textwrap.dedent(message).strip("\n"), cut=cut or OMISSION in text)
