"""CI masks secrets in logs but not in artifacts. They are removed as a report is read, so no output can show them.

Cleaning what is already clean changes nothing. Answers are cached, for a series repeats its texts every night.
"""

import re
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain

from failsdiff.loader.secrets.names import STEMS, find_asserted, find_named, lowered
from failsdiff.loader.secrets.shapes import HINTS, find_shapes
from failsdiff.loader.secrets.values import REDACTED, Span, is_odd
from failsdiff.model.failure import Failure
from failsdiff.model.run import NO_REASON, SEPARATOR, Environment, Names, Report, Results, Run
from failsdiff.model.test_id import LONGEST_NAME, shortened

LONGEST_FAILURE = 1 << 24  # characters in each of its texts; judging that many takes seconds
LONGEST_REASON = 300  # characters; enough for a sentence and a link
_REMEMBERED_TEXTS = 1 << 16  # more than one run holds, or the next run would find none of them
_REMEMBERED_LINES = 1 << 15
_CLUES = (*HINTS, *STEMS)
_REMEMBERED_LISTS = 64  # of IDs or reasons, which most jobs of a matrix share

_MOST_PASSES = 4  # a replacement can bring a name next to a value; in real texts the second pass finds nothing
_MOST_ECHOED = 64  # values, each of which costs one search of the text
_SHORTEST_PIECE = 4  # characters of a value that was cut; fewer match by chance
_LONGEST_PIECE = 120  # pytest keeps this many on each side of its dots
_AROUND_DOTS = r"""(?<![^\s'":=]) (?P<head>[^\s'":=]{0,120}?) \.\.\. (?P<tail>[^\s'"@;,&)\\]{0,120})"""


def redact_environment(environment: Environment) -> Environment:
    """Return the environment with no secret in its packages' names and versions."""
    packages = {_redact_cached(name): _redact_cached(version) for name, version in environment.packages.items()}
    return replace(environment, packages=packages)


def redact_failures(report: Report) -> Report:
    """Return the report with no secret in its failures, skip reasons, gaps and suites. Test IDs are left alone."""
    results = report.results
    failures = {test: tuple(map(_clean_failure, found)) for test, found in results.failures.items()}
    reasons, new_codes = _clean_reasons(results.reasons)
    codes = results.reason_codes
    if reasons != results.reasons:
        codes = codes.translate(new_codes) if reasons else ""
    return replace(
        report,
        results=replace(results, failures=failures, reasons=reasons, reason_codes=codes),
        gaps=tuple(gap._replace(text=_redact_cached(gap.text)) for gap in report.gaps),
        unreached=tuple(map(_redact_cached, report.unreached)),
        reached=tuple(map(_redact_cached, report.reached)),
        suites=tuple(map(_redact_cached, report.suites)),
        retried=tuple(map(_redact_cached, report.retried)),
        refailed=tuple(map(_redact_cached, report.refailed)),
        repeated=tuple(map(_redact_cached, report.repeated)),
    )


def redact_ids(runs: Sequence[Run]) -> list[Run]:
    """Return the runs with test IDs that hold no secret and are not huge. No two tests of a run get one ID.

    A log that names only failures may name one twin in base and the other in head, so those count in every run.
    """
    in_logs = _unclean_ids(report for run in runs for report in run.reports if report.names is Names.FAILURES)
    cleaned = []
    for run in runs:
        if own := _unclean_ids(run.reports):
            taken = {test for report in run.reports for test in report.results.tests if REDACTED in test}
            new_ids = _numbered(own | in_logs, taken)
            run = replace(run, reports=tuple(_renamed(report, new_ids) for report in run.reports))
        cleaned.append(run)
    return cleaned


def _unclean_ids(reports: Iterable[Report]) -> dict[str, str]:
    """Return each ID that must change, with its redacted form."""
    return {test: clean for ids in {each.results.ids for each in reports} for test, clean in _unclean_among(ids)}


@lru_cache(maxsize=_REMEMBERED_LISTS)
def _unclean_among(ids: str) -> list[tuple[str, str]]:
    tests = Results(ids).tests
    lines = ids.replace(SEPARATOR, "\n")
    if max(map(len, tests), default=0) <= LONGEST_NAME and redact(lines) == lines:
        return []
    return [(test, clean) for test in tests if (clean := shortened(redact(test))) != test]


def _numbered(redacted: Mapping[str, str], taken: Container[str]) -> dict[str, str]:
    """Return the new ID of each test.

    Twins, which differ only in a secret, are numbered in the order of their IDs: a digest would let anyone try
    passwords against it. Their count is part of the ID, so that a twin that is added cannot take another's place.
    """
    twins_by_id = defaultdict(list)
    for test, clean in sorted(redacted.items()):
        twins_by_id[clean].append(test)
    new_ids = {}
    for clean, twins in twins_by_id.items():
        for number, test in enumerate(twins, 1):
            suffix = f" ({number} of {len(twins)})"
            new_ids[test] = shortened(clean + suffix) if len(twins) > 1 else clean
            while new_ids[test] in taken:  # only if a test is already named like that
                new_ids[test] = shortened(new_ids[test] + suffix)
    return new_ids


def _renamed(report: Report, new_ids: Mapping[str, str]) -> Report:
    results = report.results
    renamed = Results.of(
        {new_ids.get(test, test): status for test, status in results.by_test().items()},
        {new_ids.get(test, test): found for test, found in results.failures.items()},
        {new_ids.get(test, test): reason for test, reason in results.reasons_by_test().items()},
    )
    return replace(report, results=renamed, last_test=new_ids.get(report.last_test, report.last_test))


def _clean_failure(failure: Failure) -> Failure:
    """Return the failure without secrets. A huge text loses its middle afterwards, so no secret is cut in two."""
    texts = failure.message, failure.body, failure.kind, failure.file
    if max(map(len, texts)) <= LONGEST_FAILURE:
        return _redact_failure(failure)
    from failsdiff.loader.logs.cursor import bounded  # which loads the reader of logs

    message, body, kind, file = (bounded([text], LONGEST_FAILURE) for text in redact_together(texts))
    return failure._replace(message=message, body=body, kind=kind, file=file, cut=True)


@lru_cache(maxsize=_REMEMBERED_TEXTS)
def _redact_failure(failure: Failure) -> Failure:
    message, body, kind, file = redact_together((failure.message, failure.body, failure.kind, failure.file))
    return failure._replace(message=message, body=body, kind=kind, file=file)


@lru_cache(maxsize=_REMEMBERED_LISTS)
def _clean_reasons(reasons: tuple[str, ...]) -> tuple[tuple[str, ...], Mapping[int, int]]:
    """Return the clean reasons, each once, and a table for `str.translate` from the old codes to the new."""
    cleaned = list(map(_clean_reason, reasons))
    distinct = tuple(sorted(set(cleaned) - {""}))
    codes = {reason: code for code, reason in enumerate(("", *distinct), ord(NO_REASON))}
    return distinct, {old: codes[reason] for old, reason in enumerate(("", *cleaned), ord(NO_REASON))}


@lru_cache(maxsize=_REMEMBERED_TEXTS)
def _clean_reason(reason: str) -> str:
    """Return the reason as one short line. Joining its lines or cutting it can make a value look secret."""
    line = redact(" ".join(redact(reason).split()))
    if len(line) <= LONGEST_REASON:
        return line
    end = LONGEST_REASON - 2 * len(REDACTED)  # leaves room for the dots and for one more redaction
    if (mark := line.find(REDACTED, end - len(REDACTED), end + len(REDACTED))) >= 0:
        end = mark + len(REDACTED)
    return redact(f"{line[:end].rstrip()} ...")


def redact(text: str) -> str:
    """Return the text with each secret replaced by REDACTED."""
    return redact_together([text])[0]


_redact_cached = lru_cache(maxsize=_REMEMBERED_TEXTS)(redact)


def redact_together(texts: Sequence[str]) -> Sequence[str]:
    """Return the texts without secrets. A value that is a secret in one of them is removed from all."""
    for _ in range(_MOST_PASSES):
        found = [_find(text) if text else [] for text in texts]
        if not any(found):
            break
        values = (text[start:end] for text, spans in zip(texts, found, strict=True) for start, end in spans)
        # A password such as "postgres" is also a word, and the text needs its other uses.
        echoed = list(filter(is_odd, dict.fromkeys(values)))[:_MOST_ECHOED]
        texts = [_replace(text, [*spans, *_echoes(text, echoed)]) for text, spans in zip(texts, found, strict=True)]
    return texts


def _find(text: str) -> list[Span]:
    """Return where the text holds secrets that are not yet redacted."""
    spans = list(find_asserted(text))
    if clues := _clues_in(text):
        spans += *find_shapes(text, clues), *find_named(text, clues)
    return [(start, end) for start, end in spans if not REDACTED.startswith(text[start:end])]


def _clues_in(text: str) -> set[str]:
    """Return the hints of shapes and the stems of names that the text may hold.

    No clue has a digit, and tracebacks that differ share nearly all lines once their digits are gone.
    """
    lines = text.encode(errors="replace").translate(None, b"0123456789").split(b"\n")
    return set(chain.from_iterable(filter(None, map(_clues_in_line, lines))))


@lru_cache(maxsize=_REMEMBERED_LINES)
def _clues_in_line(line: bytes) -> Sequence[str]:
    lower = lowered(line.decode())
    return [clue for clue in _CLUES if clue in lower]


def _echoes(text: str, values: Sequence[str]) -> Iterator[Span]:
    """Yield where the values stand, whole or as the ends that pytest leaves around `...`."""
    for value in values:
        start = text.find(value)
        while start >= 0:
            end = start + len(value)
            starts_word = not text[start - 1 : start].isalnum() or text.endswith(("\\n", "\\t"), 0, start)
            if starts_word and not text[end : end + 1].isalnum():
                yield start, end
            start = text.find(value, end)
    if not values or "..." not in text:
        return
    sizes = range(_SHORTEST_PIECE, _LONGEST_PIECE + 1)
    heads = {value[:size] for value in values for size in sizes[: len(value)]}
    tails = {value[-size:] for value in values for size in sizes[: len(value)]}
    for found in re.finditer(_AROUND_DOTS, text, re.VERBOSE):
        if found["head"] in heads:
            yield found.span("head")
        if found["tail"] in tails:
            yield found.span("tail")


def _replace(text: str, spans: Iterable[Span]) -> str:
    """Return the text with one REDACTED for each stretch that the spans cover."""
    parts: list[str] = []
    done = 0
    for start, end in sorted(spans):
        if start > done or not parts:
            parts += text[done:start], REDACTED
        done = max(done, end)
    return "".join([*parts, text[done:]])
