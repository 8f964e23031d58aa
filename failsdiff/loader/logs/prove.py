"""Perl's `prove`. Each file is a test, and under `-v` so is each of its test points."""

import re
from collections.abc import Iterator

from failsdiff.loader.builder import Record, ReportBuilder, count_failed, stopped_early
from failsdiff.loader.logs import tap
from failsdiff.loader.logs.cursor import Log, line_pattern
from failsdiff.loader.logs.runners import COMMAND_END, CUT_OFF, SIGNS, Execution
from failsdiff.loader.logs.tap import LINES, Stream
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Gap, Status

_CLOSING = (r"Test\ Summary\ Report$", r"All\ tests\ successful\.$", r"Result:\ ", r"FAILED--Further\ testing")
_STOP = line_pattern(*SIGNS["prove"], *_CLOSING, *COMMAND_END)
_RESULT = line_pattern(r"Result:\ ", r"FAILED--Further\ testing", *COMMAND_END)
_TAP = line_pattern(*LINES)
_FILE = re.compile(r"(?P<file>\S+\.t) \.\.+ ?(?P<rest>.*)")
_VERDICT = re.compile(
    r"""^(?: (?P<passed>ok (?:\ +\d+\ ms\b.*)? $) | (?P<skipped>skipped:) (?P<reason>.*)
           | Dubious,\ test | Failed\ \d+/\d+\ subtests | No\ subtests\ run | All\ \d+\ subtests\ passed ).*\n
        (?: (?:Failed\ \d+/|No\ subtests\ run|All\ \d+\ subtests|\t\() .*\n )*""",
    re.VERBOSE | re.MULTILINE,
)
# A planned test that never ran counts as failed.
_NOTHING_RAN = re.compile(r"No subtests run|Failed (\d+)/\1 subtests")
_DIAGNOSIS = re.compile(
    r"^ *#   Failed test(?: '(?P<name>.*)')?+.*\n(?: *#(?!   Failed | Looks like| Subtest).*\n)*", re.MULTILINE
)


def read(log: Log, before: str) -> Execution | None:
    """Return one execution of `prove`, or None if the sign misled."""
    records: list[Record] = []
    gaps: list[Gap] = []
    files: list[str] = []
    # Standard error is not in step with the rest: it may stand before the line that names its file.
    errors = "\n".join(re.findall(r"(?m)^ *#.*", before)) + "\n"
    while header := _FILE.match(log.peek() or ""):
        log.take()
        text = f"{header['rest']}\n{log.until(_STOP, limit=1 << 24)}"
        if verdict := _VERDICT.search(text):
            files.append(header["file"].replace("\\", "/"))
            records += _records(files[-1], text[: verdict.start()], errors, verdict)
            errors = text[verdict.end() :]
    log.until(_RESULT)
    if not (closing := log.peek() or "").startswith(("Result: PASS", "Result: FAIL", "Result: NOTESTS", "FAILED")):
        gaps.append(CUT_OFF)
    else:
        log.take()
        if (log.peek() or closing).startswith("FAILED--") or closing.startswith("FAILED--"):
            gaps.append(stopped_early("a test bailed out"))
        elif closing == "Result: FAIL" and not count_failed(records):
            gaps.append(stopped_early("the run failed, though no file did"))
    if not files and gaps == [CUT_OFF]:
        return None
    return Execution(ReportBuilder(records).report("prove", gaps), frozenset(files))


def _records(file: str, output: str, errors: str, verdict: re.Match[str]) -> Iterator[Record]:
    stream, lines = Stream(), Log([output])
    lines.until(_TAP)
    stream.read(lines, _TAP, _TAP)
    diagnoses = list(_DIAGNOSIS.finditer(errors + output))
    by_name = {found["name"]: _failure(found[0]) for found in diagnoses}
    points = list(tap.records_of(stream.top, (file,)))
    for point in points:
        failure = by_name.get(test_id.last_part(point.test))
        yield point._replace(failures=(failure,)) if point.failures and failure else point
    if verdict["passed"]:
        yield Record(file, Status.PASSED)
    elif verdict["skipped"]:
        yield Record(file, Status.SKIPPED, reason=verdict["reason"].strip())
    elif not points and not diagnoses and _NOTHING_RAN.search(verdict[0]):
        yield Record(file, Status.FAILED, (_failure(errors.strip() or verdict[0])._replace(phase=Phase.LOAD),))
    elif count_failed(points) and not any(tap.gaps_of(stream)):
        yield Record(file, Status.FAILED, echo=True)
    else:
        failures = () if points else tuple(_failure(found[0]) for found in diagnoses)
        yield Record(file, Status.FAILED, failures or (_failure(errors.strip() or verdict[0]),))


def _failure(text: str) -> Failure:
    return Failure(body=re.sub(r"(?m)^ *# ?", "", text).strip("\n"))
