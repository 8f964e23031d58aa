"""pytest's console output, at any verbosity and with any style of traceback."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from failsdiff.loader.builder import EVERY_TEST, ReportBuilder, stopped_early
from failsdiff.loader.logs.cursor import Log
from failsdiff.loader.logs.pytest.failures import Entry, failures, summary
from failsdiff.loader.logs.pytest.nodes import STATUSES, file_of, is_test, prefixes_of
from failsdiff.loader.logs.pytest.session import SUMMARY, Session, read_session, tests_in
from failsdiff.loader.logs.runners import CUT_OFF, Execution, checked
from failsdiff.loader.logs.tracebacks import crash_in
from failsdiff.model import test_id
from failsdiff.model.failure import Failure
from failsdiff.model.run import Counts, Gap, Names, ProblemKind, Report, Status

# Every line bears the word of the first skip, which may be a subtest's.
_FOLDED = re.compile(
    r"""^(?:SKIPPED|(?P<subtest>.{0,500}?SUBSKIP.{0,500}?))\ \[(?P<count>\d{1,9})\]
        \ (?P<file>.+?)(?::\d+)?:\ (?P<reason>.*)""",
    re.VERBOSE | re.MULTILINE,
)
_TEST_FILE = re.compile(r"(?:^|/)(?:test[^/]*|[^/]*_tests?)\.py$")


def read(log: Log, before: str) -> Execution | None:
    """Return one execution of pytest, or None if it only collected tests."""
    session = read_session(log)
    if " collected" in session.closing and not session.failures:  # --collect-only
        return None
    progress = session.progress
    listed = summary(session)
    builder = ReportBuilder()
    failed = set()
    for entry in failures(session, listed):
        builder.add(test_id.from_node(entry.node), Status.FAILED, [entry.failure()])
        failed.add(entry.node)
    crash = None if session.parts or session.closing else crash_in(progress.tail)
    in_one_process = set(progress.latest) <= {""}
    if crash and in_one_process and (victim := progress.running or progress.file):
        builder.add(test_id.from_node(victim), Status.FAILED, [crash])
    others = _other_outcomes(session, listed)
    reasons = _skip_reasons(session, listed, others)
    for node, status in others.items():
        if node not in failed:
            builder.add(test_id.from_node(node), status, reason=reasons.get(node, ""))
    if session.closing:
        for file, reason in _skipped_files(session, listed).items():
            builder.add(test_id.from_node(file), Status.SKIPPED, reason=reason)
    report = builder.report("pytest log")
    gaps = _gaps(session, crash)
    report = _with_totals(report, session, others, *gaps) if session.closing else checked(report, None, *gaps)
    ran = [node for node, _ in progress.outcomes] or [*progress.files, *(node for node in failed if not is_test(node))]
    return Execution(report, frozenset(ran), progress.retry)


def _other_outcomes(session: Session, listed: list[Entry]) -> dict[str, Status]:
    progress = session.progress
    outcomes = progress.outcomes + [(entry.node, entry.word) for entry in listed if session.closing]
    statuses = {node: STATUSES[word] for node, word in outcomes if STATUSES[word] < Status.FLAKY}
    for node, word in outcomes:
        # Without -v or -rp, a test that was rerun and is not among the failures has passed unnamed.
        if word == "RERUN" and statuses.get(node, Status.PASSED if session.closing else None) == Status.PASSED:
            statuses[node] = Status.FLAKY
    if not session.closing:  # these may have a failure in the part of the log that is missing
        for node in (*progress.latest.values(), *progress.silent):
            statuses.pop(node, None)
    return statuses


def _gaps(session: Session, crash: Failure | None) -> Iterator[Gap]:
    progress = session.progress
    tests = tests_in(session.totals)
    if crash:
        yield stopped_early(crash.message, _tests_left(session))
    elif session.stop and not (progress.finished and session.stop.startswith("stopping after")):
        yield stopped_early(session.stop, _tests_left(session))
    elif not session.closing:
        yield CUT_OFF
    elif progress.finished is False and tests < progress.collected:
        yield stopped_early(f"{tests} of {progress.collected} tests ran", _tests_left(session))
    elif not tests:
        yield Gap(ProblemKind.EMPTY_REPORT, "ran no tests")


def _tests_left(session: Session) -> int:
    """Return how many of the selected tests have no outcome, or 0 if the log does not show it."""
    progress = session.progress
    if progress.outcomes:
        ran = len({node for node, _ in progress.outcomes})
    elif session.closing:
        uncollected = tests_in(progress.uncollected) if progress.uncollected else 0
        ran = tests_in(session.totals) - uncollected
    else:
        return 0
    return max(progress.collected - ran, 0)


def _with_totals(report: Report, session: Session, others: dict[str, Status], *gaps: Gap) -> Report:
    """Return the report with the counts that follow from the closing line.

    pytest counts a test once for each failing subtest or teardown, and once more if its body passed.
    """
    totals = session.totals
    passed, skipped = totals["passed"] + totals["xpassed"], totals["skipped"] + totals["xfailed"]
    if session.progress.outcomes and session.progress.uncollected is not None and "subtests" in session.closing:
        # The totals count skipped subtests too.
        tests = sum(status is Status.SKIPPED and is_test(node) for node, status in others.items())
        skipped = min(skipped, tests + session.progress.uncollected["skipped"])
    failing = report.results.statuses.count(Status.FAILED)
    gaps = checked(report, Counts(failed=session.failures), *gaps).gaps
    unnamed = max(session.failures - report.counts.failed, 0)
    named = sum(status >= Status.PASSED for status in others.values())
    # Skipped tests may be nameless (-rA, a whole module): absent, they count as removed, which is safer than fixed.
    if named >= passed and (passed or session.progress.outcomes):
        nameless = max(skipped - report.counts.skipped, 0)
        counts = Counts(len(report.results) + nameless + unnamed, failing + unnamed, skipped)
        return replace(report, counts=counts, gaps=gaps)
    counts = Counts(passed + skipped + failing + unnamed, failing + unnamed, skipped)
    unreached = _without_a_pass(session) if passed else (EVERY_TEST,)
    return replace(report, counts=counts, names=Names.FAILURES, gaps=gaps, unreached=unreached)


def _without_a_pass(session: Session) -> tuple[str, ...]:
    """Return the ID prefixes of the files in which no test passed.

    Where a file's marks show no pass, a test of it that no longer fails was skipped or removed, not fixed.
    """
    marks = session.progress.marks
    if sum(shown.count(".") for _, shown in marks) < session.totals["passed"]:
        return ()
    files = {file for file, _ in marks if file} - {file for file, shown in marks if "." in shown or "X" in shown}
    return tuple(prefix for file in sorted(files) for prefix in prefixes_of(file))


class _Folded(NamedTuple):
    """A line of -rs, which stands for all skips at one place and names no test."""

    times: int
    file: str  # where the skip was raised, which may be a conftest.py or a helper
    reason: str
    after_subtest: bool  # the session's first skip was a subtest's


def _skip_reasons(session: Session, listed: list[Entry], statuses: dict[str, Status]) -> dict[str, str]:
    """Return the reason of each skipped node, which is empty where the log does not show it."""
    shown = dict(session.progress.reasons)
    for entry in listed:
        if entry.word in ("SKIPPED", "XFAIL") and entry.message:
            shown[entry.node] = entry.message.partition("\n")[0].removeprefix("Skipped: ")
    by_file: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for line in _folded(session):
        by_file[line.file][line.reason] += line.times
    skipped = {node for node, word in session.progress.outcomes if word == "SKIPPED"}
    skips_in = Counter(map(_file, skipped))
    for node in skipped:
        beginning, in_file = shown.get(node, ""), by_file[_file(node)]
        # -v cuts a reason to the terminal's width, and xdist shows none.
        if beginning.endswith("...") or (not beginning and in_file.total() >= skips_in[_file(node)]):
            whole = [reason for reason in in_file if reason.startswith(beginning.removesuffix("..."))]
            shown[node] = whole[0] if len(whole) == 1 else beginning
    return {node: shown.get(node, "") for node, status in statuses.items() if status is Status.SKIPPED}


def _skipped_files(session: Session, listed: list[Entry]) -> dict[str, str]:
    """Return the files that were skipped as they were collected, with their reasons. -rs lists these first."""
    ran = {_file(node) for node in (*session.progress.files, *(entry.node for entry in listed))}
    ran.update(_file(node) for node, _ in session.progress.outcomes)
    files = {}
    left = _skips_at_collection(session, files_are_shown=bool(session.progress.files or session.progress.outcomes))
    for line in _folded(session):
        if left > 0 and line.times == 1 and line.file not in ran and _TEST_FILE.search(line.file):
            files[line.file] = line.reason
        left -= line.times
    return files


def _skips_at_collection(session: Session, files_are_shown: bool) -> int:
    """Return how many skips belong to no test. -q and xdist do not say, but such a skip has no mark."""
    progress = session.progress
    if progress.uncollected is not None:
        return progress.uncollected["skipped"]
    if not files_are_shown and progress.collected and not progress.marks:
        return 0
    marks = Counter("".join(shown for _, shown in progress.marks))
    if not files_are_shown and _lacks_marks_of_subtests(session, marks):
        # Only the first skip can be told: it is a file's if it is neither a test's nor a subtest's.
        folded = _folded(session)
        return 1 if folded and progress.marks and not marks["s"] and not folded[0].after_subtest else 0
    marked = marks["s"] + marks["-"]
    return session.totals["skipped"] - marked - sum(word == "SKIPPED" for _, word in progress.outcomes)


def _lacks_marks_of_subtests(session: Session, marks: Counter[str]) -> bool:
    """Return whether some subtests may have no mark. Those of unittest are captured with the test's output."""
    passed = session.totals["subtests passed"]
    return "subtests" in session.closing and (not passed or passed != marks["u"] + marks[","])


def _folded(session: Session) -> list[_Folded]:
    text = next((part.text for part in reversed(session.parts) if part.title == SUMMARY), "")
    return [
        _Folded(int(line["count"]), _file(line["file"]), line["reason"], bool(line["subtest"]))
        for line in _FOLDED.finditer(text)
    ]


def _file(node: str) -> str:
    return file_of(node).replace("\\", "/")
