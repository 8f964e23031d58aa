"""CTRF, the Common Test Report Format: one JSON document."""

import re
from collections.abc import Iterable
from pathlib import PureWindowsPath
from typing import TextIO

from failsdiff.loader.builder import Record, ReportBuilder, count_failed, number, unnamed_failures
from failsdiff.loader.formats.jsontext import (
    DECODER,
    ERRORS,
    Fields,
    as_object,
    fault,
    list_at,
    mended,
    text_at,
    whole_items,
)
from failsdiff.model import test_id
from failsdiff.model.failure import Failure
from failsdiff.model.run import Gap, ProblemKind, Report, Status

STATUSES = {
    "passed": Status.PASSED,
    "failed": Status.FAILED,
    "skipped": Status.SKIPPED,
    "pending": Status.SKIPPED,
    "other": Status.SKIPPED,
}
# A reporter files under "other" whatever it has no word for, and keeps the runner's word in `rawStatus`.
_FAILING_RAW_STATUS = re.compile(r"time[d_ ]*out|abort|interrupt|error|crash|broken|cancel|notrunnable", re.IGNORECASE)
_TOOL = re.compile(r'"tool"\s*:\s*\{\s*"name"\s*:\s*"(?P<name>[^"]*)"')


def read(text: TextIO) -> Iterable[Report]:
    """Return the report of a CTRF document, or of as much of it as is whole."""
    source = mended(text.read())
    gaps: list[Gap] = []
    try:
        results = as_object(as_object(DECODER.decode(source)).get("results"))
    except ERRORS as error:
        tool = _TOOL.search(source)
        results = {"tests": whole_items(source, "tests"), "tool": tool and tool.groupdict()}
        gaps.append(fault(source, error))
    tests = results.get("tests")
    if not isinstance(tests, list):
        return [Report("ctrf", gaps=(Gap(ProblemKind.UNREADABLE, "has no list of tests"),))]
    runner = text_at(as_object(results.get("tool")), "name").lower()
    records = [_record(test, runner) for test in map(as_object, tests) if text_at(test, "status").lower() in STATUSES]
    if unread := len(tests) - len(records):
        gaps.append(Gap(ProblemKind.UNREADABLE, f"gives no known status for {unread} of its {len(tests)} tests"))
    if not gaps:
        gaps += unnamed_failures(number(as_object(results.get("summary")).get("failed")), count_failed(records))
    return [ReportBuilder(records).report("ctrf", gaps)]


def _record(test: Fields, runner: str) -> Record:
    status = STATUSES[word := text_at(test, "status").lower()]
    if word == "other" and _FAILING_RAW_STATUS.search(text_at(test, "rawStatus")):
        status = Status.FAILED
    tries = [each for each in map(as_object, list_at(test, "retryAttempts")) if each.get("status") == "failed"]
    if status is Status.PASSED and (tries or test.get("flaky") is True or number(test.get("retries"))):
        status = Status.FLAKY
    has_text = text_at(test, "message") or text_at(test, "trace")
    failed = tries[-1] if tries and not has_text else test
    file = text_at(test, "filePath")
    failure = Failure(text_at(failed, "message"), text_at(failed, "trace"), file=file, line=number(test.get("line")))
    name = _name(test, runner)
    variant = " ".join(filter(None, (PureWindowsPath(file).name, text_at(test, "browser"), text_at(test, "device"))))
    failures = (failure,) if status >= Status.FLAKY else ()
    return Record(name, status, failures, test_id.join(variant, name), reason=text_at(test, "message").strip())


def _name(test: Fields, runner: str) -> str:
    name = text_at(test, "name")
    suite = text_at(test, "suite") or " > ".join(part for part in list_at(test, "suite") if isinstance(part, str))
    if runner == "jest":  # the name holds the titles of its suites, as in Jest's other reports
        return test_id.join("", name)
    return test_id.join(suite, name.removeprefix(f"{suite}.") if suite else name)
