"""pytest's console output, at any verbosity and with any style of traceback."""

from collections.abc import Iterator
from dataclasses import replace

from failsdiff.loader.logs.crashes import crash_in
from failsdiff.loader.logs.cursor import Log
from failsdiff.loader.logs.pytest.failures import Entry, failures, summary
from failsdiff.loader.logs.pytest.nodes import STATUSES
from failsdiff.loader.logs.pytest.session import Session, read_session, tests_in
from failsdiff.loader.logs.runners import Execution
from failsdiff.loader.logs.totals import CUT_OFF, checked
from failsdiff.loader.records import stopped_early
from failsdiff.loader.tally import Tally
from failsdiff.model import test_id
from failsdiff.model.runs import Counts, Failure, Gap, Names, ProblemKind, Report, Status


def read(log: Log, before: str) -> Execution | None:
    session = read_session(log)
    if " collected" in session.closing and not session.failures:  # --collect-only
        return None
    progress = session.progress
    listed = summary(session)
    tally = Tally()
    failed = set()
    for entry in failures(session, listed):
        tally.add(test_id.from_node(entry.node), Status.FAILED, [entry.failure()])
        failed.add(entry.node)
    crash = None if session.parts or session.closing else crash_in(progress.tail)
    in_one_process = set(progress.latest) <= {""}
    if crash and in_one_process and (victim := progress.running or progress.file):
        tally.add(test_id.from_node(victim), Status.FAILED, [crash])
    others = _other_outcomes(session, listed)
    for node, status in others.items():
        if node not in failed:
            tally.add(test_id.from_node(node), status)
    report = tally.report("pytest log")
    gaps = _gaps(session, crash)
    report = _with_totals(report, session, others, *gaps) if session.closing else checked(report, None, *gaps)
    ran = [node for node, _ in progress.outcomes] or [*progress.files, *(node for node in failed if "::" not in node)]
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
        yield stopped_early(crash.message)
    elif session.stop and not (progress.finished and session.stop.startswith("stopping after")):
        yield stopped_early(session.stop)
    elif not session.closing:
        yield CUT_OFF
    elif progress.finished is False and tests < progress.collected:
        yield stopped_early(f"{tests} of {progress.collected} tests ran")
    elif not tests:
        yield Gap(ProblemKind.EMPTY_REPORT, "ran no tests")


def _with_totals(report: Report, session: Session, others: dict[str, Status], *gaps: Gap) -> Report:
    """pytest counts a test once for each failing subtest or teardown, and once more if its body passed."""
    totals = session.totals
    passed, skipped = totals["passed"] + totals["xpassed"], totals["skipped"] + totals["xfailed"]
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
    unreached = _without_a_pass(session) if passed else ("",)
    return replace(report, counts=counts, names=Names.FAILURES, gaps=gaps, unreached=unreached)


def _without_a_pass(session: Session) -> tuple[str, ...]:
    """Where a file's marks show no pass, a test of it that no longer fails was skipped or removed, not fixed."""
    marks = session.progress.marks
    if sum(shown.count(".") for _, shown in marks) < session.totals["passed"]:
        return ()
    files = {file for file, _ in marks if file} - {file for file, shown in marks if "." in shown or "X" in shown}
    return tuple(test_id.from_node(file) + separator for file in sorted(files) for separator in ("::", "."))
