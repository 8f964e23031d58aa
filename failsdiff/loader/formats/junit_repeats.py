"""Several cases with one ID in a JUnit report: tries of one test, or tests that nothing tells apart."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from failsdiff.loader.builder import ReportBuilder
from failsdiff.loader.formats.junit_dialects import Clues
from failsdiff.model import test_id
from failsdiff.model.failure import Failure
from failsdiff.model.run import Report, Status

_IDENTIFIER = re.compile(r"\w++(?:\(\))?")


def number_twins(builder: ReportBuilder, clues: Clues) -> None:
    """Label the failures of tests that only their order tells apart, so that one cannot pass for another."""
    records = Counter(builder.tests)
    twins = {builder.tests[index] for index in builder.failures if records[builder.tests[index]] > 1}
    if not twins or "pytest" in clues.suites or (len(records) > 1 and min(records.values()) > 1):  # subtests, repeats
        return
    passing = {test for test, status in zip(builder.tests, builder.statuses, strict=True) if status == Status.PASSED}
    seen: Counter[str] = Counter()
    for index, test in enumerate(builder.tests):
        if test in twins and test in passing and not _is_defined_once(test, clues):
            seen[test] += 1
            if found := builder.failures.get(index):
                builder.failures[index] = tuple(each._replace(subtest=f"number {seen[test]}") for each in found)


def with_repeats(report: Report, builder: ReportBuilder, clues: Clues) -> Report:
    """Return the report with its tests that have several records, as gotestsum, Gradle and Xcode write retries.

    A free-text title can be defined twice, and where passes repeat too, the repeats were asked for.
    """
    records = defaultdict(list)
    for index, test in enumerate(builder.tests):
        records[test].append(index)
    retried, refailed, repeated = [], [], []
    for test, (*earlier, last) in records.items():
        if not (earlier and _is_defined_once(test, clues)):
            continue
        if any(builder.statuses[index] != Status.FAILED for index in earlier):
            repeated.append(test)
        elif builder.statuses[last] == Status.PASSED:
            retried.append(test)
        elif len({_gist(builder.failures.get(index, ())) for index in (*earlier, last)}) == 1:
            refailed.append(test)
    if clues.is_go and any("/" not in test_id.name_of(test) for test in repeated):  # -count
        retried = []
    return replace(report, retried=tuple(retried), refailed=tuple(refailed), repeated=tuple(repeated))


def _is_defined_once(test: str, clues: Clues) -> bool:
    classname = test_id.class_of(test)
    has_own_suite = classname in clues.suites or classname.rpartition(".")[2] in clues.suites
    return bool(classname and has_own_suite and (clues.is_go or _IDENTIFIER.fullmatch(test_id.name_of(test))))


def _gist(failures: Sequence[Failure]) -> str:
    return re.sub(r"\d+", "", " ".join(failure.kind + failure.message[:200] for failure in failures))
