"""CTRF, the Common Test Report Format: one JSON document."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import Any, TextIO

from failsdiff.loader.records import Record, count_failed, fit, number, report_of, unnamed_failures
from failsdiff.model import test_id
from failsdiff.model.runs import Failure, Gap, ProblemKind, Report, Status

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
_TESTS = re.compile(r'"tests"\s*:\s*\[\s*')
_COMMA = re.compile(r"\s*,\s*")
_DECODER = json.JSONDecoder(strict=False)


def read(text: TextIO) -> Iterable[Report]:
    source = text.read().lstrip("\ufeff")
    gaps: list[Gap] = []
    try:
        results = _object(_object(_DECODER.decode(source)).get("results"))
    except (ValueError, RecursionError) as error:
        tool = _TOOL.search(source)
        results = {"tests": list(_whole_tests(source)), "tool": tool and tool.groupdict()}
        gaps.append(_fault(source, error))
    tests = results.get("tests")
    if not isinstance(tests, list):
        return [Report("ctrf", gaps=(Gap(ProblemKind.UNREADABLE, "has no list of tests"),))]
    runner = _text(_object(results.get("tool")), "name").lower()
    records = [_record(test, runner) for test in map(_object, tests) if _text(test, "status").lower() in STATUSES]
    if unread := len(tests) - len(records):
        gaps.append(Gap(ProblemKind.UNREADABLE, f"gives no known status for {unread} of its {len(tests)} tests"))
    if not gaps:
        gaps += unnamed_failures(number(_object(results.get("summary")).get("failed")), count_failed(records))
    return [report_of("ctrf", records, gaps)]


def _fault(source: str, error: Exception) -> Gap:
    if not isinstance(error, json.JSONDecodeError):
        return Gap(ProblemKind.UNREADABLE, "cannot be read as JSON (too deeply nested, or a number too long)")
    if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.+\\-]*\s*", source[error.pos :]):
        return Gap(ProblemKind.CUT_OFF, f"is cut off at line {error.lineno}")
    return Gap(ProblemKind.UNREADABLE, f"cannot be read as JSON ({error})")


def _whole_tests(source: str) -> Iterator[object]:
    """Yield the tests that stand before the fault in a document that does not parse."""
    before = _TESTS.search(source)
    with suppress(ValueError, RecursionError):
        while before:
            test, end = _DECODER.raw_decode(source, before.end())
            yield test
            before = _COMMA.match(source, end)


def _record(test: dict[str, Any], runner: str) -> Record:
    status = STATUSES[word := _text(test, "status").lower()]
    if word == "other" and _FAILING_RAW_STATUS.search(_text(test, "rawStatus")):
        status = Status.FAILED
    tries = [each for each in map(_object, _list(test, "retryAttempts")) if each.get("status") == "failed"]
    if status is Status.PASSED and (tries or test.get("flaky") is True or number(test.get("retries"))):
        status = Status.FLAKY
    failed = tries[-1] if tries and not (_text(test, "message") or _text(test, "trace")) else test
    file = _text(test, "filePath")
    failure = Failure(_text(failed, "message"), _text(failed, "trace"), file=file, line=number(test.get("line")))
    name = _name(test, runner)
    variant = " ".join(filter(None, (PureWindowsPath(file).name, _text(test, "browser"), _text(test, "device"))))
    return Record(name, status, (failure,) if status >= Status.FLAKY else (), test_id.join(variant, name))


def _name(test: dict[str, Any], runner: str) -> str:
    name = _text(test, "name")
    suite = _text(test, "suite") or " > ".join(part for part in _list(test, "suite") if isinstance(part, str))
    if runner == "jest":  # the name holds the titles of its suites, as in Jest's other reports
        return test_id.join("", name)
    return test_id.join(suite, name.removeprefix(f"{suite}.") if suite else name)


def _object(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _list(fields: dict[str, Any], key: str) -> list[object]:
    return value if isinstance(value := fields.get(key), list) else []


def _text(fields: dict[str, Any], key: str) -> str:
    return fit(value) if isinstance(value := fields.get(key), str) else ""
