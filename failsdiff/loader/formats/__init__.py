"""Which reader a file gets, and what can be learnt of a file that gets none. Content decides the reader."""

import re
from collections.abc import Iterable
from importlib import import_module
from typing import NamedTuple, TextIO, cast

from failsdiff.loader.formats.xml import is_markup, root_tag
from failsdiff.model.run import Content, Environment, Report, Unread

_LOG_NAME = r"(?i)\.(?:log|txt|out)(?:\.\w{2,3})?$"
_DATA_NAME = r"(?i)\.(?:(?:nd)?jsonl?|xml|csv|tsv|ya?ml)(?:\.\w{2,3})?$"
_STATUS = r"""(?: (?:status|outcome|result|state)["']?\ ?[:=>]\ ?["']? | [,\t] )"""
_RESULT = rf"(?ix){_STATUS}(?:pass(?:ed)?|fail(?:ed)?|broken)\b"
_FAILURE = rf"(?ix){_STATUS}(?:fail(?:ed)?|broken)\b"
# The totals of Jest and Vitest, Mocha, Playwright and RSpec.
_JSON_TOTAL = r'"(?:numFailedTests|pending": ?\d+,\s*"failures|unexpected|failure_count)": ?(?P<failed>\d{1,9})'
_UNDECODED = r"\\x[89a-f][0-9a-f]"  # as "backslashreplace" writes a byte
_SAMPLE = 512  # bytes
_MOST_STRAY_BYTES = 8
_PIECE = 1 << 20  # characters


class Reader(NamedTuple):
    """Names the function that reads one format, so that only the modules in use are imported."""

    module: str  # within this package's parent
    function: str = "read"

    def read(self, text: TextIO) -> Iterable[Report | Environment | Unread]:
        """Return what the text says. Bad input raises nothing: the report carries a gap instead."""
        function = getattr(import_module(f"failsdiff.loader.{self.module}"), self.function)
        return cast(Iterable[Report | Environment | Unread], function(text))


CONSOLE_LOG = Reader("logs")  # of text that no format knows
_JUNIT = Reader("formats.junit")
_NUNIT = Reader("formats.dotnet", "read_nunit")
_XUNIT = Reader("formats.dotnet", "read_xunit")


XML_ROOTS = {
    "testsuites": _JUNIT,
    "testsuite": _JUNIT,
    "TestRun": Reader("formats.trx"),
    "test-results": _NUNIT,
    "test-run": _NUNIT,
    "test-suite": _NUNIT,
    "assemblies": _XUNIT,
    "assembly": _XUNIT,
}
# Roots that other XML has too (a Maven descriptor, a Windows manifest), and what a report holds beside them.
SHARED_ROOTS = {"assembly": r"\s(?:test-framework|run-date|total)\s*="}
# An event of `go test -json` up to its action, which may stand after any of its other keys.
GO_EVENT = r"""\{ \s*+
    (?: "(?:Time|Package|Test|Output|OutputType|Elapsed|ImportPath|FailedBuild|Key|Value|Path)" \s*+:\s*+
        (?: "(?:[^"\\\n]++|\\.)*+" | [\w.+-]++ ) \s*+,\s*+ )*+
    "Action" \s*+:\s*+ "(?:start|run|pause|cont|pass|bench|fail|output|skip|attr|artifacts|build-\w++)\b"""
# Tried in order on the beginning of a file that is not XML. Other text is taken for a console log.
TEXT_SIGNS = {
    Reader("formats.pytest_json", "read_report_log"): r"""(?sx) [\s\ufeff]*+ (?: \[ \s*+ )? \{
        (?: \s*+ "pytest_version" \s*:\s* "[^"]*+" ,? \s*+ (?: "\$ | \Z ) | .*? "\$report_type" \s*: )""",
    Reader("formats.pytest_json", "read_json_report"): r"""(?sx) [\s\ufeff]*+ \{ \s*+
        (?: "created" \s*:\s* [\d.]++ , \s*+ "duration" \s*:\s* [\d.e-]++ ,? \s*+ (?: "exitcode" | \Z )
          | (?= .*? "exitcode" \s*: ) (?= .*? "summary" \s*:\s* \{ ) .*? "(?:collected|total)" \s*:
          | "(?:collectors|tests)" \s*:\s* \[ .*? "nodeid" \s*: )""",
    Reader("logs", "read_indented_go_json"): rf"(?x) \s*+ (?= \{{ \r?\n ) {GO_EVENT}",
    Reader("logs", "read_go_json"): rf"(?x) (?s:.*?) (?! \{{ \r?\n ) {GO_EVENT}",
    Reader("formats.ctrf"): r"""(?sx) [\s\ufeff]*+ \{ .*?
        (?: "reportFormat" \s*:\s* "CTRF" | "results" \s*:\s* \{ \s* "(?:tool|summary|tests)" \s*:\s* [{\[] )""",
}


def reader_for(head: str) -> Reader | None:
    """Return the reader for a file that begins with `head`, or None for binary data and XML of other kinds."""
    root = root_tag(head) or ""
    if root in XML_ROOTS and re.search(SHARED_ROOTS.get(root, ""), head):
        return XML_ROOTS[root]
    if is_markup(head) or _is_binary(head):
        return None
    return next((reader for reader, sign in TEXT_SIGNS.items() if re.match(sign, head)), CONSOLE_LOG)


def _is_binary(head: str) -> bool:
    """Return whether the beginning holds a NUL, and more NULs and undecodable bytes than a log may hold by chance."""
    sample = re.sub(_UNDECODED, "\ufffd", head[: _SAMPLE * len(r"\xff")])[:_SAMPLE]
    return "\0" in sample and sample.count("\0") + sample.count("\ufffd") > _MOST_STRAY_BYTES


def results_in(name: str, start: str, text: TextIO) -> Unread | None:
    """Return what a data file says if its beginning, `start`, looks like test results. Only then is `text` read."""
    if not re.search(_DATA_NAME, name):
        return None
    if total := re.search(_JSON_TOTAL, start):
        return Unread((), Content.TOTALS, int(total["failed"]))
    if not re.search(_RESULT, start):
        return None
    pieces = iter(lambda: text.read(_PIECE), "")
    return Unread((), Content.RESULTS, sum(len(re.findall(_FAILURE, piece)) for piece in pieces))


def content_of(name: str, start: str) -> Content:
    """Return what a file is that shows no results at all."""
    if not start.strip() and (re.search(_LOG_NAME, name) or re.search(_DATA_NAME, name)):
        return Content.NOTHING
    return Content.TEXT if re.search(_LOG_NAME, name) else Content.OTHER
