"""Rules for records that several formats share."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from failsdiff.loader.tally import Tally
from failsdiff.model.failure import Failure
from failsdiff.model.run import Gap, ProblemKind, Report, Status
from failsdiff.model.text import count

_UNFIT = re.compile("[\0\ud800-\udfff]")
_ESCAPE = re.compile(r"""\\(?:[\\'"nrt]|x[0-9a-f]{2}|u[0-9a-f]{4})""")


class Record(NamedTuple):
    test: str
    status: Status
    failures: tuple[Failure, ...] = ()
    longer: str = ""  # the ID to use if `test` turns out to stand for several different tests
    echo: bool = False  # a parent that fails only because a named subtest did
    reason: str = ""  # why it was skipped


def fit(text: str) -> str:
    """JSON can spell NUL, which separates IDs, and lone surrogates, which cannot be written out."""
    return text if str.isascii(text) and "\0" not in text else _UNFIT.sub("\ufffd", text)


def unquoted(literal: str) -> str:
    """Return the string that Python's `repr` wrote as `literal`."""
    return fit(_ESCAPE.sub(lambda found: found[0].encode().decode("unicode_escape"), literal[1:-1]))


def report_of(format: str, records: Sequence[Record], gaps: Iterable[Gap] = ()) -> Report:
    """An echo is stored as passed, so that it is never a finding, and counted as the failure that was read."""
    meanings = Counter(test for test, _ in {(record.test, record.longer) for record in records})
    tally = Tally()
    for record in records:
        test = record.longer if record.longer and meanings[record.test] > 1 else record.test
        tally.add(fit(test), Status.PASSED if record.echo else record.status, record.failures, fit(record.reason))
    report = tally.report(format)
    counts = report.counts._replace(failed=report.counts.failed + sum(record.echo for record in records))
    return replace(report, counts=counts, gaps=tuple(dict.fromkeys(gaps)))


def count_failed(records: Iterable[Record]) -> int:
    return sum(record.status is Status.FAILED for record in records)


def unnamed_failures(counted: int, named: int) -> tuple[Gap, ...]:
    if counted <= named:
        return ()
    return (
        Gap(ProblemKind.UNNAMED_FAILURES, f"counts {count(counted, 'failure')} but names {named:,}", counted - named),
    )


def stopped_early(reason: str, tests_left: int = 0) -> Gap:
    return Gap(ProblemKind.STOPPED_EARLY, f"stopped early: {reason}", tests_left)


def go_crash(package: str) -> Gap:
    return stopped_early(f"the test binary of {package} crashed, and ran no further tests")


def number(value: object) -> int:
    """Read a count from a header, where nonsense counts as none."""
    return int(str(value)) if isinstance(value, int | str) and re.fullmatch(r"[0-9]{1,15}", str(value)) else 0
