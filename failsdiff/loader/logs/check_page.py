"""A GitHub check page of publish-unit-test-result-action, copied from the browser as text."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from failsdiff.loader.builder import EVERY_TEST, ReportBuilder, unnamed_failures
from failsdiff.loader.logs import tracebacks
from failsdiff.loader.logs.cursor import Log, line_pattern
from failsdiff.loader.logs.runners import CUT_OFF
from failsdiff.model import test_id
from failsdiff.model.failure import Failure
from failsdiff.model.run import Counts, Gap, Names, ProblemKind, Report, Status

FORMAT = "GitHub check page"
_NUMBER = r"\d{1,3}(?:[^\w\n]?\d{3}){0,3}"  # thousands are set off by one of several kinds of space
_TOTALS = re.compile(
    rf"""^(?:All\ {_NUMBER}\ tests\ pass(?:,\ {_NUMBER}\ skipped)?
    |(?:{_NUMBER}\ (?:parse\ errors|errors|fail|skipped|pass)(?:,\ )?)++)\ in\ \d+[dhms]\b.*""",
    re.VERBOSE | re.MULTILINE,
)
_ANNOTATION = line_pattern(r"Check\ (?:warning|failure|notice)\ on\ line\ \d+\ in\ ", r"View\ more\ details\ on\ ")
_TITLE = re.compile(
    r"""^(?:(?:All|\d+\ out\ of)\ \d+\ runs\ (?:failed|with\ error):\ (?P<of_many>.*\S)
    |(?P<of_one>.*\S)\ (?:failed|with\ error))\ *$""",
    re.VERBOSE | re.MULTILINE,
)
_RAW_OUTPUT = re.compile(r"^Raw output *\n", re.MULTILINE)
_LONGEST_OUTPUT = 64_000  # the action puts "…" in place of the middle of a longer one
_CUT_LENGTH = _LONGEST_OUTPUT * 3 // 4  # a browser may copy less white space than there was


def is_page(beginning: str) -> bool:
    """Return whether a text that begins so is a check page."""
    annotated = "\nCheck " in beginning and _ANNOTATION.search(beginning) and _TITLE.search(beginning)
    return bool(annotated or ("Results for commit" in beginning and _TOTALS.search(beginning)))


def read(log: Log) -> Iterator[Report]:
    """Yield a report for each job with a failure, and one that stands for all other jobs."""
    totals = _TOTALS.search(log.until(_ANNOTATION))
    jobs: defaultdict[tuple[str, ...], ReportBuilder] = defaultdict(ReportBuilder)
    named = set()
    while (heading := log.take()) is not None:
        text, *output = _RAW_OUTPUT.split(log.until(_ANNOTATION), maxsplit=1)
        if heading.startswith(("Check warning", "Check failure")) and (title := _TITLE.search(text)):
            test = _identify(title["of_many"] or title["of_one"])
            named.add(test)
            failures = _failures("".join(output), at_end=log.peek() is None)
            for path in _paths(text[title.end() :]):
                jobs[path].add(test, Status.FAILED, failures)
    gaps = tuple(_gaps(totals[0], len(named))) if totals else (CUT_OFF,)
    # The page's totals are of all jobs together, so it does not say how many tests any one job ran.
    page = Report(FORMAT, names=Names.FAILURES, unreached=(EVERY_TEST,) if gaps else (), log=True)
    for path, builder in jobs.items():
        results = builder.report(FORMAT).results
        yield replace(page, results=results, counts=Counts(failed=len(results)), path=path)
    yield replace(page, gaps=gaps, other_jobs=True)


def _gaps(totals: str, named: int) -> Iterator[Gap]:
    pairs = re.findall(rf"({_NUMBER}) (parse errors|errors|fail)", totals)
    counts = defaultdict(int, {word: int(re.sub(r"\D", "", number)) for number, word in pairs})
    yield from unnamed_failures(counts["fail"] + counts["errors"], named)
    if unread := counts["parse errors"]:
        yield Gap(ProblemKind.UNREADABLE, f"says that {unread} of its reports could not be parsed")


def _identify(title: str) -> str:
    """Return the ID for "name (class)", where the class may be missing."""
    name, bracket, owner = title.rpartition(" (")
    return test_id.join(owner[:-1], name) if bracket and owner.endswith(")") else title


def _paths(text: str) -> list[tuple[str, ...]]:
    lines = (re.sub(r"\s\[took [^\]]*\]$", "", line.strip()) for line in text.splitlines())
    return list(dict.fromkeys(tuple(re.split(r"[/\\]", line)) for line in lines if line)) or [()]


def _failures(output: str, at_end: bool) -> list[Failure]:
    """Return the failures in an annotation's raw output.

    The raw output is one job's: all messages of a test's failures, then all their tracebacks.
    """
    abridged = "…" in output and len(output) > _CUT_LENGTH
    failures = tracebacks.split(output, bare=True) if "\nE   " in output else []
    if abridged:  # the failure with the "…" is the beginning of one and the end of another
        failures = [failure for failure in failures if "…" not in failure.body] or failures
    failures = failures or [Failure(body=output.strip("\n"))]
    return [failure._replace(cut=abridged or at_end or not failure.body) for failure in failures]
