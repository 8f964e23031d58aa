"""What particular runners mean by their JUnit XML. Each function mends the records of one suite or one file."""

import re
from collections.abc import Container, Iterator, Sequence
from itertools import takewhile

from failsdiff.loader.builder import Tally, go_crash, number, stopped_early
from failsdiff.model import test_id
from failsdiff.model.failure import Phase
from failsdiff.model.run import Gap, Status
from failsdiff.model.text import count

PYTEST_MODULE_SKIPPED = "collection skipped"

_XDIST_GROUP = re.compile(r"(?<=[\w\]])@[^\[\]:]+$")
_PYTEST_SKIP = re.compile(r"""\(['"].*?['"], \d+, ['"](?:Skipped: )?(?P<reason>.*)['"]\)""", re.DOTALL)
_GO_ECHO = re.compile(r"(?:\s*+(?:===|---) .*+)*+\s*+")
_GO_PANIC = re.compile(r"^(?:panic|fatal error): .*\n(?:.*\n){0,20}?goroutine \d+ ", re.MULTILINE)
_GO_FRAMING = re.compile(r"^ *+(?:(?:===|---) .*|\S+\.go:\d+: )", re.MULTILINE)
# The ID of the one case that a runner writes for a file, class or package that it could not load.
_STANDS_FOR_A_FILE = re.compile(
    r"""  Test\ suite\ failed\ to\ run::.*   # jest-junit
        | \S+\.[cm]?[jt]sx?                  # Vitest
        | TestMain                           # gotestsum
        | .*::initializationError            # JUnit""",
    re.VERBOSE,
)


def phase_of(message: str) -> Phase:
    """Return the phase that pytest names in a failure's message."""
    if message == "collection failure":
        return Phase.LOAD
    return Phase.TEARDOWN if message.startswith("failed on teardown") else Phase.TEST


def skip_reason(text: str) -> str:
    """Return the reason in the text of a `<skipped>`, which for a whole module pytest writes as a tuple."""
    found = _PYTEST_SKIP.fullmatch(text)
    return found["reason"] if found else text.strip()


def mend_pytest(tally: Tally, first: int, counted: int) -> None:
    """Mend the records from `first` on, of which the header counts `counted`."""
    tests, statuses = tally.tests, tally.statuses
    if "@" in "".join(tests[first:]):
        tests[first:] = [_XDIST_GROUP.sub("", test) for test in tests[first:]]
    # pytest-rerunfailures leaves a failed try as an empty record that the header does not count. Subtests, which
    # it does count, may turn the difference the other way.
    if counted not in (0, len(tests) - first):
        tries: dict[str, int] = {}
        for record in range(first, len(tests)):
            earlier = tries.get(tests[record])
            retried = earlier is not None and statuses[earlier] in (Status.PASSED, Status.FLAKY)
            if retried and statuses[record] == Status.PASSED:
                statuses[record] = Status.FLAKY
            tries[tests[record]] = record


def pytest_aborts(tally: Tally, first: int) -> Iterator[Gap]:
    """Yield the signs that pytest gave up, among the records from `first` on."""
    tests, statuses = tally.tests, tally.statuses
    failures = [tally.failures[record][0] for record in takewhile(first.__le__, reversed(tally.failures))]
    if any(failure.message == "internal error" for failure in failures) and "pytest::internal" in tests[first:]:
        yield stopped_early("pytest had an internal error")
    not_loaded = sum(failure.phase is Phase.LOAD for failure in failures)
    if not_loaded and not_loaded + statuses.count(Status.SKIPPED, first) == len(tests) - first:
        yield stopped_early(
            f"pytest ran no test after {count(not_loaded, 'error')} at collection;"
            " with --continue-on-collection-errors it runs the others"
        )


def drop_interrupted(tally: Tally, first: int) -> Iterator[Gap]:
    """pytest writes the test that an interrupt struck as a case without a name, which is no pass."""
    if test_id.UNNAMED not in tally.tests[first:]:
        return
    for record in range(first, len(tally.tests)):
        if tally.tests[record] == test_id.UNNAMED and tally.statuses[record] in (Status.PASSED, Status.FLAKY):
            tally.statuses[record] = Status.ABSENT
            yield stopped_early("it was interrupted in a test")


def mark_load_failure(tally: Tally, first: int) -> None:
    """Mark the failure of a suite that holds nothing but the case that stands for its file."""
    if len(tally.tests) == first + 1 and first in tally.failures and _STANDS_FOR_A_FILE.fullmatch(tally.tests[first]):
        tally.failures[first] = tuple(failure._replace(phase=Phase.LOAD) for failure in tally.failures[first])


def is_ctest_not_run(case: dict[str, str], message: str) -> bool:
    """Return whether CTest failed to start a test, which it writes as a skip but for the message."""
    is_ctest = case.get("status") == "notrun" and case.get("name") == case.get("classname")
    return is_ctest and bool(message) and not message.startswith(("SKIP_", "Disabled"))


def is_playwright(root: dict[str, str]) -> bool:
    """Return whether a `<testsuites>` is Playwright's, which names itself nowhere but always has these attributes."""
    return list(root) == ["id", "name", "tests", "failures", "skipped", "errors", "time"]


def drop_unrun_playwright(tally: Tally, annotated: Container[int]) -> Iterator[Gap]:
    """Playwright writes what it never got to as skipped too, but without the annotation that every real skip has."""
    skipped = (record for record, status in enumerate(tally.statuses) if status == Status.SKIPPED)
    yield from _drop_unrun(tally, [record for record in skipped if record not in annotated], "Playwright")


def drop_unrun_vitest(tally: Tally, untimed: Sequence[int]) -> Iterator[Gap]:
    """Vitest writes what it never got to as passed in no time at all, at the end of each file that it left.

    A test that ran after such a one shows a clock too coarse to tell by, as in a browser.
    """
    tests, statuses = tally.tests, tally.statuses
    unrun = [record for record in untimed if record < len(tests) and statuses[record] == Status.PASSED]
    without_time = set(untimed)
    for record in without_time if unrun else ():
        is_followed = record + 1 < len(tests) and test_id.class_of(tests[record + 1]) == test_id.class_of(tests[record])
        if is_followed and record + 1 not in without_time and statuses[record] == Status.PASSED:
            return
    yield from _drop_unrun(tally, unrun, "Vitest")


def _drop_unrun(tally: Tally, records: Sequence[int], runner: str) -> Iterator[Gap]:
    for record in records:
        tally.statuses[record] = Status.ABSENT
    if records:
        reason = f"{runner} did not run {count(len(records), 'test')} ({tally.tests[records[0]]})"
        yield stopped_early(reason, len(records))


def mocha_bail(tally: Tally, root: dict[str, str]) -> Iterator[Gap]:
    """Mocha's header counts every test that it found. A hook's failure accounts for those that it kept from running."""
    unlisted_skips = max(number(root.get("skipped")) - tally.statuses.count(Status.SKIPPED), 0)
    unrun = number(root.get("tests")) - len(tally.tests) - unlisted_skips
    last = len(tally.tests) - 1
    if unrun > 0 and last in tally.failures and not any('" hook' in tally.tests[record] for record in tally.failures):
        yield stopped_early(f"Mocha did not run {count(unrun, 'test')} after a failure", unrun)


def go_panics(tally: Tally) -> Iterator[Gap]:
    """A panic in a test ends its package's binary."""
    for record, found in tally.failures.items():
        if (package := test_id.class_of(tally.tests[record])) and _GO_PANIC.search(found[0].body):
            yield go_crash(package)


def mend_go(tally: Tally) -> tuple[str, ...]:
    """Take the framing off the reasons for skips, and return the packages."""
    tally.reasons = {record: _GO_FRAMING.sub("", text).strip() for record, text in tally.reasons.items()}
    return tuple(sorted(filter(None, set(map(test_id.class_of, tally.tests)))))


def pass_go_parents(tally: Tally) -> int:
    """A parent that fails only because a named subtest did is no second finding. Return how many there were."""
    tests, failures = tally.tests, tally.failures
    parents = {tests[record].rpartition("/")[0] for record in failures}
    echoes = [
        record
        for record, found in failures.items()
        if tests[record] in parents and all(_GO_ECHO.fullmatch(failure.body) for failure in found)
    ]
    for record in echoes:
        tally.statuses[record] = Status.PASSED
    return len(echoes)
