"""The closing summary of gotestsum, which in most of its formats is all that names the failing tests."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from failsdiff.loader.logs.cursor import Log, line_pattern
from failsdiff.loader.logs.go_packages import FRAMING, STATUSES, Package
from failsdiff.loader.logs.runners import COMMAND_END, counted
from failsdiff.model.run import Counts, Status

DONE = r"DONE\ (?:\d+\ runs,\ )?\d+\ tests?\b.*\ in\ [\d.]+s$"
HEADING = r"===\ (?:Failed|Skipped|Errors)$"

_STOP = line_pattern(DONE, HEADING, r"===\ (?:FAIL|SKIP):\ ", *COMMAND_END)
_ENTRY = re.compile(
    r"=== (?P<status>FAIL|SKIP): (?P<package>\S+) (?P<test>\S*+) ?(?:\(re-run (?P<rerun>\d{1,6})\) )?\(.*\)$"
)


class Summary(NamedTuple):
    packages: list[Package]  # a package once more for each round of retries
    totals: Counts | None
    errors: str  # of the build, and of `go test` itself


class _Round(NamedTuple):
    """One execution of a package. They sort as they ran."""

    retry: int  # 0 for the first execution
    package: str


def read_summary(log: Log, known: Sequence[str]) -> Summary:
    """Take the summary from the log, and return what it says.

    The summary leaves the module's path off a package, which `known` has in full if the format showed it.
    """
    rounds: dict[_Round, Package] = {}
    errors = ""
    while (line := log.peek()) is not None and line.startswith("=== "):
        log.take()
        text = log.until(_STOP)
        if line == "=== Errors":
            errors = text
        elif entry := _ENTRY.match(line):
            full_names = [name for name in known if f"/{name}".endswith(f"/{entry['package']}")]
            name = min(full_names, key=len, default=entry["package"])
            key = _Round(int(entry["rerun"] or 0), name)
            package = rounds.setdefault(key, Package(name, Status.PASSED, closed=True))
            _add(package, entry["test"], STATUSES[entry["status"].lower()], text)
    for package in rounds.values():
        for each in reversed(package.tries):  # a subtest is listed before its parent
            each.parent, package.latest[each.name] = package.parent_of(each.name), each
    if not log.at(line_pattern(DONE)):
        return Summary([rounds[key] for key in sorted(rounds)], None, errors)
    totals = counted(log.take() or "")
    _add_passed_retries(rounds, totals["runs"] - 1)
    counts = Counts(totals["tests"] + totals["test"], totals["failures"] + totals["failure"], totals["skipped"])
    return Summary([rounds[key] for key in sorted(rounds)], counts, errors)


def _add(package: Package, test: str, status: Status, text: str) -> None:
    if status is Status.FAILED:
        package.status = status
    if not test or re.search(r"(?m)^panic: ", text):
        package.closed = False
    if not test:
        package.write(None, text)
        return
    package.finish(test, status).output.write(FRAMING.sub("", text))


def _add_passed_retries(rounds: dict[_Round, Package], last: int) -> None:
    """Each round runs what failed in the one before, and only failures are listed."""
    for (number, name), package in list(rounds.items()):
        if number < last and package.closed:
            retry = rounds.setdefault(_Round(number + 1, name), Package(name, Status.PASSED, closed=True))
            for each in package.tries:
                if each.status is Status.FAILED and each.name not in retry.latest and retry.closed:
                    retry.finish(each.name, Status.PASSED)
