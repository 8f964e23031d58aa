"""A run as one small file, as docs/snapshots.md describes it.

Every key and code is spelt out here, so that no change to the model changes what a stored file means.
"""

import gzip
import io
import json
import re
from collections.abc import Callable, Iterable
from itertools import chain, compress
from operator import lt
from sys import intern
from typing import Any, TypeVar

from failsdiff.errors import InputError
from failsdiff.loader.formats.junit_dialects import phase_of
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import (
    NO_REASON,
    SEPARATOR,
    Content,
    Counts,
    Environment,
    Gap,
    Names,
    ProblemKind,
    Report,
    Results,
    Run,
    Status,
    Unread,
)
from failsdiff.model.test_id import LONGEST_NAME

VERSION = 2

_FIRST_LINE = re.compile(rb"failsdiff snapshot ([1-9]\d{0,8})\n")
_LETTERS, _STATUSES = b"sprf", bytes([Status.SKIPPED, Status.PASSED, Status.FLAKY, Status.FAILED])
_TO_LETTERS, _TO_STATUSES = bytes.maketrans(_STATUSES, _LETTERS), bytes.maketrans(_LETTERS, _STATUSES)
_NAMES = {"all": Names.ALL, "failures": Names.FAILURES, "none": Names.NONE}
_FAILURE = {
    "message": str,
    "body": str,
    "kind": str,
    "file": str,
    "line": int,
    "cut": bool,
    "phase": str,
    "subtest": str,
}
_PHASES = {"test": Phase.TEST, "load": Phase.LOAD, "setup": Phase.SETUP, "teardown": Phase.TEARDOWN}
_LISTS = ("suites", "retried", "refailed", "repeated")
_COUNTS = ("records", "failed", "skipped")
_LARGEST_COUNT = 1 << 63

Item = TypeVar("Item")


def encode(run: Run) -> bytes:
    """Return the run as the compressed bytes of a snapshot."""
    id_lists = _numbered(report.results.ids for report in run.reports)
    failures = _numbered(one for report in run.reports for found in report.results.failures.values() for one in found)
    lists = [Results(ids).tests for ids in id_lists]
    places = _numbered(sorted(set().union(*lists)))
    document = {
        "ids": list(places),
        "id_lists": [_bounds({places[test] for test in tests}) for tests in lists],
        "failures": [{key: getattr(failure, key) for key in _FAILURE} for failure in failures],
        "reports": [_encode_report(report, id_lists, failures) for report in run.reports],
        "environments": [
            {"path": each.path, "packages": dict(each.packages), "commit": each.commit, "log": each.log}
            for each in run.environments
        ],
        "unread": [
            {"path": each.path, "content": each.content, "failures": each.failures, "unrun": each.unrun}
            for each in run.unread
        ],
        "changed_files": run.changed_files,
    }
    buffer = io.BytesIO()
    with gzip.GzipFile(fileobj=buffer, mode="wb", mtime=0) as file:  # `gzip.compress` would note the system
        file.write(f"failsdiff snapshot {VERSION}\n{json.dumps(document, separators=(',', ':'))}\n".encode())
    return buffer.getvalue()


def decode(data: bytes, count: Callable[[int], None]) -> Run:
    """Return the run in a decompressed snapshot. Damage raises ValueError, and a newer version InputError.

    `count` is told the size of what each index stands for, which may be far more than its few bytes.
    """
    first = _FIRST_LINE.match(data)
    if not first:
        raise ValueError("its first line gives no version")
    if (version := int(first[1])) > VERSION:
        raise InputError(f"it is a snapshot of format {version}, and this failsdiff reads up to {VERSION}; upgrade it")
    try:
        document = json.loads(data[first.end() :])
    except (ValueError, RecursionError):
        raise ValueError("it is cut off, or is not JSON") from None
    table = _list(document, "ids", str)
    _require(all(map(lt, ["", *table], table)) and SEPARATOR not in "".join(table), "its IDs are not sorted text")
    id_lists = [_decode_ids(bounds, table, count) for bounds in _list(document, "id_lists", list)]
    if version == 1:
        _upgrade_from_1(document, [tests for _, tests in id_lists])
    # Each as a test holds it, so that the many tests with one failure share one tuple.
    failures = [(_decode_failure(each),) for each in _list(document, "failures", dict)]
    return Run(
        name="",
        reports=tuple(_decode_report(each, id_lists, failures, count) for each in _list(document, "reports", dict)),
        environments=tuple(map(_decode_environment, _list(document, "environments", dict))),
        unread=tuple(map(_decode_unread, _list(document, "unread", dict))),
        changed_files=None if document.get("changed_files") is None else tuple(_list(document, "changed_files", str)),
    )


def _upgrade_from_1(document: dict[str, Any], id_lists: list[list[str]]) -> None:
    """Add the keys of format 2, with what the older evidence shows of them."""
    document.update(unread=[], changed_files=None)
    for failure in _list(document, "failures", dict):
        failure.update(phase=phase_of(_get(failure, "message", str)).value, subtest="")
    for report in _list(document, "reports", dict):
        report.setdefault("reached", [])
        report.update(reasons=[], reason_codes="", last_test="", **{key: [] for key in _LISTS})
        for gap in _list(report, "gaps", dict):
            gap["size"] = 0
        if report.get("format") in ("go", "go-json"):
            known = [*_at(id_lists, report.get("id_list")), *_list(report, "reached", str)]
            report["suites"] = sorted(filter(None, set(map(test_id.class_of, known))))


def _numbered(items: Iterable[Item]) -> dict[Item, int]:
    return {item: number for number, item in enumerate(dict.fromkeys(items))}


def _bounds(places: set[int]) -> list[int]:
    """Return where each unbroken stretch begins and ends: {0, 1, 2, 5} gives [0, 3, 5, 6]."""
    return sorted(places ^ {place + 1 for place in places})


def _encode_report(report: Report, id_lists: dict[str, int], failures: dict[Failure, int]) -> dict[str, object]:
    results = report.results
    places = {test: place for place, test in enumerate(results.tests)} if results.failures else {}
    return {
        "path": report.path,
        "format": report.format,
        "id_list": id_lists[results.ids],
        "statuses": results.statuses.translate(_TO_LETTERS).decode(),
        "failures": [[places[test], *map(failures.get, found)] for test, found in results.failures.items()],
        **{key: getattr(report.counts, key) for key in _COUNTS},
        "names": next(word for word, names in _NAMES.items() if names is report.names),
        "gaps": [{"kind": gap.kind.value, "text": gap.text, "size": gap.size} for gap in report.gaps],
        "reasons": results.reasons,
        "reason_codes": results.reason_codes,
        **{key: getattr(report, key) for key in _LISTS},
        "last_test": report.last_test,
        "unreached": report.unreached,
        "reached": report.reached,
        "log": report.log,
        "other_jobs": report.other_jobs,
    }


def _decode_ids(bounds: list[Any], table: list[str], count: Callable[[int], None]) -> tuple[str, list[str]]:
    in_pairs = len(bounds) % 2 == 0 and set(map(type, bounds)) <= {int}
    _require(in_pairs and all(map(lt, [-1, *bounds], [*bounds, len(table) + 1])), "a list of IDs is out of range")
    tests = list(chain.from_iterable(table[start:end] for start, end in zip(bounds[::2], bounds[1::2], strict=True)))
    ids = SEPARATOR.join(tests)
    count(len(ids) + 8 * len(tests))
    return ids, tests


def _decode_failure(stored: dict[str, Any]) -> Failure:
    values: list[Any] = list(map(stored.get, _FAILURE))
    _require(list(map(type, values)) == list(_FAILURE.values()), "a failure lacks a key, or has one of the wrong type")
    message, body, kind, file, line, cut, phase, subtest = values
    _require(phase in _PHASES, "it uses a word that is not known")
    # A series repeats most texts every night, and then holds each once.
    return Failure(intern(message), intern(body), kind, file, line, cut, _PHASES[phase], subtest)


def _decode_report(
    stored: dict[str, Any],
    id_lists: list[tuple[str, list[str]]],
    failures: list[tuple[Failure]],
    count: Callable[[int], None],
) -> Report:
    ids, tests = _at(id_lists, _get(stored, "id_list", int))
    count(max(len(ids) - LONGEST_NAME * len(tests), 0))  # huge IDs are shortened anew for each report
    letters = _get(stored, "statuses", str).encode(errors="replace")
    _require(len(letters) == len(tests) and not letters.translate(None, _LETTERS), "statuses do not fit their tests")
    statuses = letters.translate(_TO_STATUSES)
    found: dict[str, tuple[Failure, ...]] = {}
    for row in _list(stored, "failures", list):
        _require(bool(row), "an index points at nothing")
        place, *numbers = row
        test = _at(tests, place)
        _require(statuses[place] >= Status.FLAKY and test not in found, "failures do not fit their test's status")
        if len(numbers) == 1:
            found[test] = _at(failures, *numbers)
        else:
            found[test] = tuple(chain.from_iterable(_at(failures, number) for number in numbers))
            count(sum(len(failure.message) + len(failure.body) for failure in found[test][1:]))
    if sum(map(bool, found.values())) < statuses.count(Status.FAILED) + statuses.count(Status.FLAKY):
        failed = compress(tests, map(Status.FAILED.__eq__, statuses))
        found |= {test: (Failure(),) for test in failed if not found.get(test)}  # as readers give one without text
    counts = {key: _count(stored, key) for key in _COUNTS}
    names = _get(stored, "names", str)
    _require(names in _NAMES, "it uses a word that is not known")
    reasons, codes = tuple(map(intern, _list(stored, "reasons", str))), _get(stored, "reason_codes", str)
    in_range = all(0 <= ord(code) - ord(NO_REASON) <= len(reasons) for code in set(codes))
    _require(in_range and len(codes) == (len(tests) if reasons else 0), "reasons do not fit their tests")
    return Report(
        format=_get(stored, "format", str),
        results=Results(ids, statuses, found, reasons, codes),
        counts=Counts(**counts),
        names=_NAMES[names],
        gaps=tuple(map(_decode_gap, _list(stored, "gaps", dict))),
        unreached=tuple(_list(stored, "unreached", str)),
        reached=tuple(_list(stored, "reached", str)),
        last_test=_get(stored, "last_test", str),
        suites=tuple(_list(stored, "suites", str)),
        retried=tuple(_list(stored, "retried", str)),
        refailed=tuple(_list(stored, "refailed", str)),
        repeated=tuple(_list(stored, "repeated", str)),
        path=tuple(_list(stored, "path", str)),
        log=_get(stored, "log", bool),
        other_jobs=_get(stored, "other_jobs", bool),
    )


def _decode_gap(stored: object) -> Gap:
    kind = _get(stored, "kind", str)
    _require(kind in list(ProblemKind), "it uses a word that is not known")
    return Gap(ProblemKind(kind), _get(stored, "text", str), _count(stored, "size"))


def _decode_unread(stored: object) -> Unread:
    content = _get(stored, "content", str)
    _require(content in list(Content), "it uses a word that is not known")
    return Unread(
        tuple(_list(stored, "path", str)), Content(content), _count(stored, "failures"), _count(stored, "unrun")
    )


def _decode_environment(stored: object) -> Environment:
    packages = _get(stored, "packages", dict)
    _require(set(map(type, packages.values())) <= {str}, "a package's version is not text")
    return Environment(
        path=tuple(_list(stored, "path", str)),
        packages=packages,
        commit=_get(stored, "commit", str),
        log=_get(stored, "log", bool),
    )


def _get(stored: object, key: str, kind: type[Item]) -> Item:
    value = stored.get(key) if isinstance(stored, dict) else None
    if type(value) is not kind:
        raise ValueError(f"{key!r} is missing or of the wrong type")
    return value


def _count(stored: object, key: str) -> int:
    number = _get(stored, key, int)
    _require(0 <= number < _LARGEST_COUNT, "a count is out of range")
    return number


def _list(stored: object, key: str, kind: type[Item]) -> list[Item]:
    items = _get(stored, key, list)
    _require(set(map(type, items)) <= {kind}, f"{key!r} holds an item of the wrong type")
    return items


def _at(items: list[Item], index: object) -> Item:
    if type(index) is not int or not 0 <= index < len(items):
        raise ValueError("an index points at nothing")
    return items[index]


def _require(holds: bool, otherwise: str) -> None:
    if not holds:
        raise ValueError(otherwise)
