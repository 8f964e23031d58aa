"""What particular runners mean by their JUnit XML. Each function mends the records of one suite or one file."""

import re
from collections import defaultdict
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from failsdiff.loader.builder import ReportBuilder, go_crash, number, stopped_early
from failsdiff.model import test_id
from failsdiff.model.failure import Phase
from failsdiff.model.run import Gap, Status
from failsdiff.model.text import count

PYTEST_MODULE_SKIPPED = "collection skipped"

_PYTEST_INTERNAL = test_id.join("pytest", "internal")
_XDIST_GROUP = re.compile(r"(?<=[\w\]])@[^\[\]:]+$")
_PYTEST_SKIP = re.compile(r"""\(['"].*?['"], \d+, ['"](?:Skipped: )?(?P<reason>.*)['"]\)""", re.DOTALL)
_STACK_FRAME = re.compile(r"\n[ \t]++at [^\s(]++\(")
# Where a runner says in a case's output why it skipped the case.
_REASONS_IN_OUTPUT = {
    "Boost.Test": r"(?m)^- reason: '(?P<reason>.*)'$",
    "googletest under CTest": r": Skipped\n(?P<reason>(?:(?!\[  SKIPPED ).+\n)+)",
}
_GO_ECHO = r"(?:\s*+(?:===|---) .*+)*+\s*+"
_GO_PANIC = r"(?m)^(?:panic|fatal error): .*\n(?:.*\n){0,20}?goroutine \d+ "
_GO_FRAMING = r"(?m)^ *+(?:(?:===|---) .*|\S+\.go:\d+: )"
_HOOKS_TEST = r'(?s) (?:for|in) ".*"$'
_SCRIPT = re.compile(r"\S+\.[cm]?[jt]sx?")


@dataclass
class Clues:
    """What a file shows of the runner that wrote it, beside its results."""

    root: dict[str, str] = field(default_factory=dict)  # the attributes of the outermost suite
    is_go: bool = False
    is_mocha: bool = False
    is_vitest: bool = False
    untimed: list[int] = field(default_factory=list)  # the indexes of Vitest's records that took no time at all
    annotations: dict[int, str] = field(default_factory=dict)  # by index: Playwright's reason for a skip

    suites: set[str] = field(default_factory=set)  # their names
    hosts: dict[int, str] = field(default_factory=dict)  # the `hostname` of the records from each index on

    def note_suite(self, header: dict[str, str], first: int, *, is_root: bool) -> None:
        self.suites.add(header.get("name", ""))
        self.hosts[first] = header.get("hostname", "")
        if is_root:
            self.root, self.is_vitest = header, header.get("name") == "vitest tests"
        if header.get("name") == "Root Suite":
            self.is_mocha = True


def mend_file(builder: ReportBuilder, clues: Clues) -> list[Gap]:
    """Mend all records of a file, and return the signs that its runner stopped early."""
    stops: list[Gap] = []
    if _is_playwright(clues.root):
        stops += _drop_unrun_playwright(builder, clues.annotations)
    if clues.is_vitest:  # it lists a failure again for each retry
        builder.failures = {index: tuple(dict.fromkeys(found)) for index, found in builder.failures.items()}
    if clues.untimed:
        stops += _drop_unrun_vitest(builder, clues.untimed)
    if clues.is_mocha:
        stops += _mocha_bail(builder, clues.root)
    for index in builder.failures:
        if '" hook' in builder.tests[index]:  # named for whichever test came first
            builder.tests[index] = re.sub(_HOOKS_TEST, "", test_id.name_of(builder.tests[index]))
    if clues.is_go:
        builder.reasons = {index: re.sub(_GO_FRAMING, "", text).strip() for index, text in builder.reasons.items()}
        stops += _go_panics(builder)
    return stops


def mend_suite(
    builder: ReportBuilder, first: int, header: dict[str, str], outer: dict[str, str], *, has_failures: bool
) -> list[Gap]:
    """Mend a suite's records, which begin at `first`, and return the signs that its runner stopped early.

    `header` holds the suite's attributes, and `outer` those of the suite round it.
    """
    stops: list[Gap] = []
    counted = number(header.get("tests"))
    is_pytest = header.get("name") == "pytest" or outer.get("name") == "pytest tests"
    may_be_renamed_pytest = "hostname" in header and counted < len(builder.tests) - first
    if is_pytest or may_be_renamed_pytest:
        stops += _drop_interrupted(builder, first)
    if is_pytest:
        _mend_pytest(builder, first, counted)
    if has_failures:
        stops += _pytest_aborts(builder, first)
        _mark_load_failure(builder, first)
        for index in takewhile(first.__le__, reversed(builder.failures)):
            if builder.tests[index] == "TestMain" and header.get("name"):  # gotestsum's case for a package
                builder.tests[index] = test_id.join("", header["name"])
    return stops


def phase_of(message: str) -> Phase:
    """Return the phase that pytest names in a failure's message."""
    if message == "collection failure":
        return Phase.LOAD
    if message.startswith("failed on setup"):
        return Phase.SETUP
    return Phase.TEARDOWN if message.startswith("failed on teardown") else Phase.TEST


def skip_reason(text: str) -> str:
    """Return the reason in the text of a `<skipped>`.

    pytest writes a tuple for a whole module, and JUnit follows a failed assumption with its stack.
    """
    found = _PYTEST_SKIP.fullmatch(text)
    return found["reason"] if found else _STACK_FRAME.split(text, maxsplit=1)[0].strip()


def reason_in_output(given: str, output: str) -> str:
    """Return the reason for a skip that the case's output holds, or else the one `given` by its `<skipped>`."""
    if given and not given.startswith("SKIP_"):  # CTest gives only the name of the rule by which it saw a skip
        return given
    for pattern in _REASONS_IN_OUTPUT.values():
        if found := re.search(pattern, output):
            return found["reason"].strip()
    return given


def _mend_pytest(builder: ReportBuilder, first: int, counted: int) -> None:
    """Mend the records from `first` on, of which the header counts `counted`."""
    tests, statuses = builder.tests, builder.statuses
    if "@" in "".join(tests[first:]):
        tests[first:] = [_XDIST_GROUP.sub("", test) for test in tests[first:]]
    # pytest-rerunfailures leaves a failed try as an empty record that the header does not count. Subtests, which
    # it does count, may turn the difference the other way.
    if counted not in (0, len(tests) - first):
        tries: dict[str, int] = {}
        for index in range(first, len(tests)):
            earlier = tries.get(tests[index])
            retried = earlier is not None and statuses[earlier] in (Status.PASSED, Status.FLAKY)
            if retried and statuses[index] == Status.PASSED:
                statuses[index] = Status.FLAKY
            tries[tests[index]] = index


def _pytest_aborts(builder: ReportBuilder, first: int) -> Iterator[Gap]:
    """Yield the signs that pytest gave up, among the records from `first` on."""
    tests, statuses = builder.tests, builder.statuses
    failures = [builder.failures[index][0] for index in takewhile(first.__le__, reversed(builder.failures))]
    if any(failure.message == "internal error" for failure in failures) and _PYTEST_INTERNAL in tests[first:]:
        yield stopped_early("pytest had an internal error")
    not_loaded = sum(failure.phase is Phase.LOAD for failure in failures)
    if not_loaded and not_loaded + statuses.count(Status.SKIPPED, first) == len(tests) - first:
        yield stopped_early(
            f"pytest ran no test after {count(not_loaded, 'error')} at collection;"
            " with --continue-on-collection-errors it runs the others"
        )


def _drop_interrupted(builder: ReportBuilder, first: int) -> Iterator[Gap]:
    """Drop the nameless case that pytest writes for a test that an interrupt struck, and yield a gap for it."""
    if test_id.UNNAMED not in builder.tests[first:]:
        return
    for index in range(first, len(builder.tests)):
        if builder.tests[index] == test_id.UNNAMED and builder.statuses[index] in (Status.PASSED, Status.FLAKY):
            builder.statuses[index] = Status.ABSENT
            yield stopped_early("it was interrupted in a test")


def _mark_load_failure(builder: ReportBuilder, first: int) -> None:
    """Mark the failure of a suite that holds nothing but the case that stands for its file."""
    if len(builder.tests) == first + 1 and first in builder.failures and _stands_for_a_file(builder.tests[first]):
        builder.failures[first] = tuple(failure._replace(phase=Phase.LOAD) for failure in builder.failures[first])


def _stands_for_a_file(test: str) -> bool:
    """Return whether a runner gives this ID to a file, class or package that it could not load."""
    classname = test_id.class_of(test)
    by_jest = classname == "Test suite failed to run"
    by_junit = bool(classname) and test_id.last_part(test) == "initializationError"
    by_gotestsum = test == "TestMain"
    by_vitest = bool(_SCRIPT.fullmatch(test))
    return by_jest or by_junit or by_gotestsum or by_vitest


def is_ctest_not_run(case: dict[str, str], message: str) -> bool:
    """Return whether CTest failed to start a test, which it writes as a skip but for the message."""
    is_ctest = case.get("status") == "notrun" and case.get("name") == case.get("classname")
    return is_ctest and bool(message) and not message.startswith(("SKIP_", "Disabled"))


def _is_playwright(root: dict[str, str]) -> bool:
    """Return whether a `<testsuites>` is Playwright's, which names itself nowhere but always has these attributes."""
    return list(root) == ["id", "name", "tests", "failures", "skipped", "errors", "time"]


def _drop_unrun_playwright(builder: ReportBuilder, annotated: Container[int]) -> Iterator[Gap]:
    """Drop the tests that Playwright never got to, and yield a gap for them.

    Playwright writes what it never got to as skipped too, but without the annotation that every real skip has.
    """
    skipped = (index for index, status in enumerate(builder.statuses) if status == Status.SKIPPED)
    yield from _drop_unrun(builder, [index for index in skipped if index not in annotated], "Playwright")


def _drop_unrun_vitest(builder: ReportBuilder, untimed: Sequence[int]) -> Iterator[Gap]:
    """Drop the tests that Vitest never got to, and yield a gap for them.

    Vitest writes what it never got to as passed in no time at all, at the end of each file that it left.

    A test that ran after such a one shows a clock too coarse to tell by, as in a browser.
    """
    tests, statuses = builder.tests, builder.statuses
    unrun = [index for index in untimed if index < len(tests) and statuses[index] == Status.PASSED]
    without_time = set(untimed)
    for index in unrun:
        is_followed = index + 1 < len(tests) and test_id.class_of(tests[index + 1]) == test_id.class_of(tests[index])
        if is_followed and index + 1 not in without_time:
            return
    yield from _drop_unrun(builder, unrun, "Vitest")


def _drop_unrun(builder: ReportBuilder, records: Sequence[int], runner: str) -> Iterator[Gap]:
    for index in records:
        builder.statuses[index] = Status.ABSENT
    if records:
        reason = f"{runner} did not run {count(len(records), 'test')} ({builder.tests[records[0]]})"
        yield stopped_early(reason, len(records))


def _mocha_bail(builder: ReportBuilder, root: dict[str, str]) -> Iterator[Gap]:
    """Yield a gap if Mocha stopped at a failure.

    Mocha's header counts every test that it found. A hook's failure accounts for those that it kept from running.
    """
    unlisted_skips = max(number(root.get("skipped")) - builder.statuses.count(Status.SKIPPED), 0)
    unrun = number(root.get("tests")) - len(builder.tests) - unlisted_skips
    last = len(builder.tests) - 1
    if (
        unrun > 0
        and last in builder.failures
        and not any('" hook' in builder.tests[index] for index in builder.failures)
    ):
        yield stopped_early(f"Mocha did not run {count(unrun, 'test')} after a failure", unrun)


def _go_panics(builder: ReportBuilder) -> Iterator[Gap]:
    """Yield a gap for each panic in a test, which ends its package's binary."""
    for index, found in builder.failures.items():
        if (package := test_id.class_of(builder.tests[index])) and re.search(_GO_PANIC, found[0].body):
            yield go_crash(package)


def go_packages(builder: ReportBuilder) -> tuple[str, ...]:
    """Return the packages of a Go report's tests."""
    return tuple(sorted(filter(None, set(map(test_id.class_of, builder.tests)))))


def mark_go_echoes(builder: ReportBuilder) -> None:
    """Mark each parent that fails only because a named subtest did, and so is no second finding."""
    parents = {builder.tests[index].rpartition("/")[0] for index in builder.failures}
    for index, found in builder.failures.items():
        if builder.tests[index] in parents and all(re.fullmatch(_GO_ECHO, failure.body) for failure in found):
            builder.mark_echo(index)


def may_fail(reason: str) -> bool:
    """Return whether this is the skip by which Catch2 says that the failure after it is none."""
    return reason.endswith("tagged with !mayfail")


def playwright_projects(builder: ReportBuilder, clues: Clues) -> dict[str, list[int]]:
    """Return the indexes of each project's records. Playwright writes the project as a suite's `hostname`."""
    projects: dict[str, list[int]] = defaultdict(list)
    if _is_playwright(clues.root) and any(clues.hosts.values()):
        for start, end in pairwise([*clues.hosts, len(builder.tests)]):
            projects[test_id.shortened(clues.hosts[start])] += range(start, min(end, len(builder.tests)))
    return {name: indexes for name, indexes in projects.items() if indexes}
