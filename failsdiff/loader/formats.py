"""Which reader a file gets. Content decides, never the extension."""

import re
from collections.abc import Iterable
from importlib import import_module
from typing import Protocol, TextIO, cast

from failsdiff.loader.xml import root_tag
from failsdiff.model.run import Environment, Report, Unread


class Reader(Protocol):
    """A module that reads one format. It raises nothing for bad input: the report carries a gap instead."""

    def read(self, text: TextIO) -> Iterable[Report | Environment | Unread]: ...


# Module names, so that only the readers in use are imported.
XML_ROOTS = {
    "testsuites": "junit",
    "testsuite": "junit",
    "TestRun": "trx",
    "test-results": "nunit",
    "test-run": "nunit",
    "test-suite": "nunit",
    "assemblies": "xunit",
    "assembly": "xunit",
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
    "pytest_json.reportlog": r"""(?sx) [\s\ufeff]*+ (?: \[ \s*+ )? \{
        (?: \s*+ "pytest_version" \s*:\s* "[^"]*+" ,? \s*+ (?: "\$ | \Z ) | .*? "\$report_type" \s*: )""",
    "pytest_json.jsonreport": r"""(?sx) [\s\ufeff]*+ \{ \s*+
        (?: "created" \s*:\s* [\d.]++ , \s*+ "duration" \s*:\s* [\d.e-]++ ,? \s*+ (?: "exitcode" | \Z )
          | (?= .*? "exitcode" \s*: ) (?= .*? "summary" \s*:\s* \{ ) .*? "(?:collected|total)" \s*:
          | "(?:collectors|tests)" \s*:\s* \[ .*? "nodeid" \s*: )""",
    "gojson_indented": rf"(?x) \s*+ (?= \{{ \r?\n ) {GO_EVENT}",
    "gojson": rf"(?x) (?s:.*?) (?! \{{ \r?\n ) {GO_EVENT}",
    "ctrf": r"""(?sx) [\s\ufeff]*+ \{ .*?
        (?: "reportFormat" \s*:\s* "CTRF" | "results" \s*:\s* \{ \s* "(?:tool|summary|tests)" \s*:\s* [{\[] )""",
}


def is_log_reader(reader: Reader) -> bool:
    """Return whether a file got its reader only because no format knew it."""
    return reader.read.__module__ == "failsdiff.loader.logs"


def reader_for(head: str) -> Reader | None:
    """Return the reader for a file that begins with `head`, or None for binary data and XML of other kinds."""
    if root := root_tag(head):
        name = XML_ROOTS.get(root) if re.search(SHARED_ROOTS.get(root, ""), head) else None
    elif "\0" in head[:512] and sum(map(head[:512].count, "\0\ufffd")) > 8:  # a log may hold a stray NUL
        name = None
    else:
        name = next((name for name, sign in TEXT_SIGNS.items() if re.match(sign, head)), "logs")
    return cast(Reader, import_module(f"failsdiff.loader.{name}")) if name else None
