"""The runners whose console output is understood, and what their readers share. To add one, give SIGNS a row."""

import re
from collections import Counter
from dataclasses import replace
from typing import NamedTuple, Protocol

from failsdiff.loader.builder import unnamed_failures
from failsdiff.loader.formats import GO_EVENT
from failsdiff.loader.logs.cursor import Log, line_pattern
from failsdiff.model.run import Counts, Gap, Names, ProblemKind, Report

CUT_OFF = Gap(ProblemKind.CUT_OFF, "ends before its closing summary")


class Execution(NamedTuple):
    """One execution of a runner, or of one package or binary where the runner totals each by itself."""

    report: Report  # `path` and `log` are filled in later
    # What it ran: files, packages, binaries or tests. Executions of one runner in one log become one report where
    # their scopes are known and disjoint, and otherwise stay apart as "run 2" and so on.
    scope: frozenset[str] = frozenset()
    retry: bool = False  # it ran only what failed in the execution before it


class LogReader(Protocol):
    """A module of this package, imported when one of its signs is first seen."""

    def read(self, log: Log, before: str) -> Execution | None:
        """Read one execution. `log` stands before a line with a sign; `before` is the text passed on the way, bounded.

        Take lines up to the closing summary and no further, since another runner may follow. Without a summary, stop
        at the log's end or at COMMAND_END and give a gap. Pass whatever may be long with `log.until`. Return None,
        having taken as little as possible, if the sign misled. Never raise.
        """


PYTEST_OPENING = (r"=++\ test\ session\ starts\ =+$", r"platform\ \S++\ --\ Python\ .*pytest-")
PYTEST_SECTION = r"""=++\ (?:ERRORS|FAILURES|PASSES|XFAILURES|XPASSES|warnings\ summary
    |(?:short|rerun)\ test\ summary\ info)\ =+$"""
PYTEST_CLOSING = r"""(?:=++\ )?(?:(?:[\d/]++\ (?:subtests\ |tests?\ )?(?:passed|failed|skipped|deselected
    |xfailed|xpassed|warnings?|errors?|collected)|no\ tests\ (?:ran|collected))
    (?:,\ \d++\ [a-z\ ]+?|\ \(\d+\ deselected\))*)
    \ in\ \d++\.\d\d(?:s|\ seconds)(?:\ \([\w:,\ ]++\))?(?:\ =++)?$"""
UNITTEST_HEADING = r"(?:FAIL|ERROR|UNEXPECTED\ SUCCESS):\ [\w.]++\ \([\w.]++\)"
UNITTEST_CLOSING = r"Ran\ \d{1,12}\ tests?\ in\ [\d.]++s$"
# The second form is how Go begins an event, and finds one whose line is damaged further on.
GO_EVENT_LINE = rf"""(?=\{{.)(?:{GO_EVENT}|\{{"(?:Time":"[^"\n]*+","Action|Action|ImportPath)":)"""

# Module name, and verbose patterns without named groups for the beginning of a line that can open its output. Every
# line of a log meets all of them, so each should begin with a literal or fail within a few characters.
SIGNS: dict[str, tuple[str, ...]] = {
    "pytest": (
        *PYTEST_OPENING,
        PYTEST_SECTION,
        PYTEST_CLOSING,
        r"[uy,-]*+[.FEsxXR][.FEsxXRuy,-]*+\ ++\[\ *+\d++(?:%|/\d++)\]$",  # subtests' marks precede their test's
        r"FAILED\ [^\s:]++(?<=\.py)::",
    ),
    "unittest": (r"test\w*+\ \(\w++\.[\w.]++\)(?:$|\ \.\.\.)", UNITTEST_HEADING, UNITTEST_CLOSING),
    "go": (
        r"===\ (?:RUN\ \ \ \S|(?:Failed|Skipped|Errors)$)",
        r"---\ FAIL:\ \S++\ \([\d.]++s\)$",
        r"""(?:ok\ \ |FAIL|\?\ \ \ )[\ \t]++\S++[\ \t]++
            (?:[\d.]++s|\(cached\)|\[(?:no\ test\ files|(?:build|setup)\ failed)\])""",
        GO_EVENT_LINE,
        r"DONE\ (?:\d++\ runs,\ )?\d++\ tests?\b.*\ in\ [\d.]++s$",
    ),
    "cargo": (
        r"running\ \d++\ tests?$",
        r"\ \ \ (?:Doc-tests\ \S++$|\ \ Running\ (?:unittests\ )?(?:\S++\ \(|`)?\S*deps[/\\][\w-]+-[0-9a-f]{16}\b)",
    ),
    "jest": (
        r"\ ?(?:PASS|FAIL)\ [^>\n]*\.(?:[cm]?[jt]sx?|coffee|vue|feature)(?:\ \([^()\n]*+\))?$",
        r"\ ?LOGGING\ RETRY\ ERRORS\ ",
        r"Test\ Suites:\ .*\d\ total$",
    ),
    "tap": (r"TAP\ version\ 1\d$", r"1\.\.\d++(?:$|\ \#)", r"(?:not\ )?ok\ 1(?:\ |$)", r"\#\ Subtest:\ "),
    "prove": (r"(?:t|xt|test|tests|\.)/\S+\.t\ \.\.",),
}

# Lines by which a CI service, a shell or a task runner says that the command before them is over.
COMMAND_END = (
    r"Process\ completed\ with\ exit\ code\ \d",
    r"The\ operation\ was\ canceled\.",
    r"ERROR:\ Job\ failed",
    r"Bash\ exited\ with\ code\ ",
    r"ERROR:\ InvocationError\ for\ command\ ",
    r"nox\ >\ (?:Command|Session|Running\ session)\ ",
    r"[\w.-]++:\ (?:exit\ -?\d+\ \(|commands\[\d+\]>)",
)


def any_sign(*more: str) -> re.Pattern[str]:
    """Return the pattern of a line that opens any runner's output, or matches one of `more`."""
    return line_pattern(*(sign for signs in SIGNS.values() for sign in signs), *more)


def counted(summary: str) -> Counter[str]:
    """Return {"failed": 2, "subtests passed": 1} for "2 failed, 1 subtests passed in 3s"."""
    pairs = re.findall(r"(?<![\w.])(\d{1,12}) ((?:subtests? )?[a-z]+)", summary)
    return Counter({word: int(number) for number, word in pairs})


def checked(report: Report, totals: Counts | None, *gaps: Gap) -> Report:
    """Return the report with the runner's totals, `gaps`, and a gap for whatever the totals show to be amiss.

    `totals` must count what the builder has a record for, and is None if the closing summary never came. The report
    names all tests if it has as many records as the runner counted, and otherwise only failures.
    """
    if totals is None:
        return replace(report, names=Names.FAILURES, gaps=gaps or (CUT_OFF,))
    named = report.counts.failed
    gaps += unnamed_failures(totals.failed, named)
    if totals.failed < named:
        gaps += (Gap(ProblemKind.UNREADABLE, f"names {named} failures but counts {totals.failed}"),)
    names = Names.ALL if report.counts.records >= totals.records else Names.FAILURES
    return replace(report, counts=totals, names=names, gaps=gaps)
