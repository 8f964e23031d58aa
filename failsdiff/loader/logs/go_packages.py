"""What the tests of a Go package did, and what follows from it. The text and the JSON of `go test` both end here."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import repeat

from failsdiff.loader.builder import Record, fit
from failsdiff.loader.formats.jsontext import DECODER, mended
from failsdiff.loader.logs.cursor import LONGEST_TEXT, bounded
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Status
from failsdiff.model.test_id import WHOLE_RUN
from failsdiff.model.text import OMISSION

STATUSES = {"pass": Status.PASSED, "fail": Status.FAILED, "skip": Status.SKIPPED}
DEEPEST = 50  # levels of subtests that are looked for in a name
LAST_WORDS = 10  # lines taken for the cause where a process ended without a panic

FRAMING = re.compile(r"^(?:=== [A-Z]+ | *--- (?:PASS|FAIL|SKIP): |FAIL\t|exit status \d+$).*\n?", re.MULTILINE)
RESULT = re.compile(r"--- (?P<status>PASS|FAIL|SKIP): (?P<test>\S+) \(-?[\d.]+s\)$")
_LOGGED = re.compile(r"^(?P<indent> +)\S+\.go:\d+:.*\n(?:(?P=indent)[ \t].*\n)*", re.MULTILINE)
_PANIC = re.compile(r"^(?:panic: |fatal error: |SIG[A-Z]+: )", re.MULTILINE)
# Without -v, only a frame of the stack shows that a test had begun.
_IN_A_TEST = re.compile(r"\btesting\.tRunner\b|\.Test(?!Main\b)\w")
_TIMED_OUT = re.compile(r"^\t\t(\S+) \([\w.]+\)$", re.MULTILINE)
# `t.Log` and `t.Error` print alike, so only the words hint at which one a parent called.
_COMPLAINT = re.compile(r"\s(?:want|wanted|got|(?:un)?expected|error|failed|mismatch)\b", re.IGNORECASE)

_EVENT_FIELDS = ("Action", "Package", "Test", "Output", "ImportPath", "FailedBuild")


class Output:
    """Text that arrives in many small pieces, kept `bounded`."""

    def __init__(self) -> None:
        self._pieces: list[str] = []
        self._size = 0

    def write(self, text: str) -> None:
        self._pieces.append(text)
        self._size += len(text)
        if self._size > 4 * LONGEST_TEXT:
            self._pieces, self._size = [str(self)], LONGEST_TEXT

    def __str__(self) -> str:
        return bounded(["".join(self._pieces)])


@dataclass(eq=False)
class Try:
    """One execution of a test, of which `-count` makes several."""

    name: str
    parent: "Try | None"
    order: int
    status: Status | None = None
    parallel: bool = False
    output: Output = field(default_factory=Output)
    last_logged: int = 0  # how many tries had begun when this one last wrote


@dataclass
class Package:
    name: str = ""
    status: Status | None = None  # None until `go test` has given its verdict
    closed: bool = False  # the test binary wrote its own last line, so it did not crash
    build_errors: str | None = None
    tries: list[Try] = field(default_factory=list)
    latest: dict[str, Try] = field(default_factory=dict)
    running: set[Try] = field(default_factory=set)  # neither finished nor paused
    output: Output = field(default_factory=Output)

    def parent_of(self, name: str) -> Try | None:
        """Return the latest try of a subtest's parent. A subtest's own name may hold slashes."""
        parts = name.split("/", DEEPEST)
        names = ("/".join(parts[:depth]) for depth in range(len(parts) - 1, 0, -1))
        return next(filter(None, map(self.latest.get, names)), None)

    def start(self, name: str) -> Try:
        self.latest[name] = new = Try(name, self.parent_of(name), len(self.tries))
        self.tries.append(new)
        self.running.add(new)
        return new

    def pause(self, paused: Try) -> None:
        paused.parallel = True
        self.running.discard(paused)

    def finish(self, name: str, status: Status) -> Try:
        found = self.latest.get(name)
        if found is None or found.status is not None:
            found = self.start(name)
        found.status = status
        self.running.discard(found)
        return found

    def write(self, writer: Try | None, text: str) -> None:
        (writer or self).output.write(text)
        if writer and text.startswith(" "):
            writer.last_logged = len(self.tries)

    @property
    def crashed(self) -> bool:
        return self.status is Status.FAILED and not self.closed


def records(packages: Iterable[Package]) -> list[Record]:
    """Return the records of all packages, in which a failure that a retry made good is flaky.

    A package that runs again with nothing but its failed tests is a retry, as `gotestsum --rerun-fails` makes.
    """
    found: list[Record] = []
    failed: dict[str, set[str]] = {}
    places: dict[str, int] = {}  # of the record that holds a test's failure
    for package in packages:
        names = {each.name for each in package.tries if each.parent is None}
        is_retry = bool(names) and names <= failed.get(package.name, set())
        failed.setdefault(package.name, set()).update(t.name for t in package.tries if t.status is Status.FAILED)
        for record in _records(package):
            place = places.get(record.test)
            if place is None and record.failures:
                places[record.test] = len(found)
            elif place is not None and is_retry and record.status is Status.PASSED:
                found[place] = found[place]._replace(status=Status.FLAKY)
            elif place is not None and record.failures:  # more tries are not more failures
                if is_retry or found[place].status is Status.FLAKY:
                    found[place] = record
                    continue
                record = record._replace(failures=())
            found.append(record)
    return found


def _records(package: Package) -> Iterator[Record]:
    panic = _panic(package) if package.crashed else ""
    victims = _victims(package, panic) if package.crashed else set()
    failing = [each for each in package.tries if each.status is Status.FAILED or each in victims]
    first_failing_child = {each.parent: each.order for each in reversed(failing)}
    for each in package.tries:
        test = test_id.join(package.name, each.name)
        if each.status is Status.FAILED or each in victims:
            failures = _own_failures(each, panic, first_failing_child.get(each), is_victim=each in victims)
            yield Record(test, Status.FAILED, failures, echo=not failures)
        elif each.status is Status.SKIPPED:
            yield Record(test, each.status, reason=_skip_reason(str(each.output)))
        elif each.status is not None:
            yield Record(test, each.status)
    if package.status is Status.FAILED and not victims and (package.crashed or not failing):
        yield Record(package.name or WHOLE_RUN, Status.FAILED, (_failure_outside_tests(package, panic),))


def _own_failures(failed: Try, panic: str, first_failing_child: int | None, *, is_victim: bool) -> tuple[Failure, ...]:
    """Return a try's failure, or none if it fails only because a subtest did."""
    output = str(failed.output).removesuffix(panic)
    logged = "".join(found[0] for found in _LOGGED.finditer(output))
    if first_failing_child is not None:
        complains = logged and (failed.last_logged > first_failing_child or _COMPLAINT.search(logged))
        return (_failure(logged),) if complains else ()
    if is_victim:
        return (_failure(panic or _last_words(output)),)
    return (_failure(logged or output),)


def _failure_outside_tests(package: Package, panic: str) -> Failure:
    text = package.build_errors or panic or _last_words(str(package.output))
    began = package.closed or package.tries or _IN_A_TEST.search(panic)
    return _failure(text)._replace(phase=Phase.LOAD if package.build_errors or not began else Phase.TEST)


def _skip_reason(output: str) -> str:
    """Return the last thing that a test logged, without its place. `t.Skip` prints as `t.Log` does."""
    logged = [found[0] for found in _LOGGED.finditer(output)]
    return " ".join(logged[-1].split()[1:]) if logged else ""


def _panic(package: Package) -> str:
    """Return a crashed binary's panic, which `go test -json` credits to whichever test it named last."""
    writers = [each.output for each in reversed(package.tries) if each.status in (None, Status.FAILED)]
    for text in map(str, (package.output, *writers)):
        if found := _PANIC.search(text):
            return text[found.start() :]
    return ""


def _victims(package: Package, panic: str) -> set[Try]:
    """Return the tests that a crash struck, with their parents. A test that was paused or waiting is none."""
    if panic.startswith("panic: test timed out") and (names := _TIMED_OUT.findall(panic.partition("\n\n")[0])):
        struck = [package.latest.get(name) or package.start(name) for name in names]
    elif "[recovered" in panic.partition("\ngoroutine ")[0]:  # `testing` reported the test and then let it panic
        failed = [each for each in package.tries if each.status is Status.FAILED]
        parents = {each.parent for each in failed}
        leaves = [each for each in failed if each not in parents]
        struck = [leaves[-1]] if leaves else []
    else:  # the text reports a subtest only when its parent ends, but one with a later sibling is over
        youngest = {each.parent: each for each in package.tries}
        struck = [each for each in package.running if each.parallel or youngest[each.parent] is each]
    victims: set[Try] = set()
    for each in struck:
        victims.add(each)
        while each.parent and each.parent not in victims:
            victims.add(each := each.parent)
    return victims


def _last_words(output: str) -> str:
    return "\n".join(output.splitlines()[-LAST_WORDS:]) or "The test binary exited."


def _failure(text: str) -> Failure:
    return Failure(body=textwrap.dedent(text).strip("\n"), cut=OMISSION in text)


class Events:
    """The lines of `go test -json`. Packages run side by side, so their events are mixed."""

    def __init__(self, packages: list[Package]) -> None:
        self.packages = packages
        self.open: dict[str, Package] = {}
        self.builds: defaultdict[str, Output] = defaultdict(Output)
        self.read = 0
        self.damaged = 0

    def add(self, line: str) -> None:
        try:
            fields = map(DECODER.decode(mended(line)).get, _EVENT_FIELDS, repeat(""))
            action, name, test, output, build, failed_build = map(fit, fields)
        except (ValueError, TypeError, RecursionError):
            self.damaged += 1
            return
        self.read += 1
        if action == "build-output":
            self.builds[build].write(output)
        elif action in ("start", "run", "pause", "cont", "output", *STATUSES):
            if name not in self.open:
                if action == "output" and not test and self.packages and self.packages[-1].name == name:
                    return  # written after the package's verdict
                self.open[name] = Package(name)
                self.packages.append(self.open[name])
            if test:
                _of_test(self.open[name], action, test, output)
            else:
                self._of_package(self.open[name], action, output, failed_build)

    def _of_package(self, package: Package, action: str, output: str, failed_build: str) -> None:
        if output in ("PASS\n", "FAIL\n"):
            package.closed = True
        elif action == "output" and not FRAMING.match(output):
            package.write(None, output)
        elif action in STATUSES:
            package.status = STATUSES[action]
            if action == "pass" and not package.tries:  # no test matched, or the package has only its coverage
                package.status = Status.SKIPPED
            if failed_build:
                package.build_errors = str(self.builds[failed_build])
            # Output may have been filtered out of the file, and with it the binary's last line.
            outputs = [each.output for each in package.tries if each.status is Status.FAILED]
            if outputs and not package.running and not any(map(str, (package.output, *outputs))):
                package.closed = True
            del self.open[package.name]


def _of_test(package: Package, action: str, test: str, output: str) -> None:
    known = package.latest.get(test)
    if action == "run":
        package.start(test)
        package.closed = False
    elif action in STATUSES:
        if known or not package.running:  # before Go 1.20, a result that a test prints becomes an event
            package.finish(test, STATUSES[action])
    elif action == "pause" and known:
        package.pause(known)
    elif action == "cont" and known and known.status is None:
        package.running.add(known)
    elif output in ("PASS\n", "FAIL\n") and test.startswith("Benchmark"):
        package.closed = True
    elif not FRAMING.match(output):
        # Before Go 1.20, a result that follows output without a newline does not.
        result = RESULT.match(output, max(output.rfind("--- "), 0))
        if result and result["test"] == test and known in package.running:
            output = output[: result.start()]
            package.finish(test, STATUSES[result["status"].lower()])
        package.write(known, output)
