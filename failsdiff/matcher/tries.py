"""Find the tries that nothing numbers. A wrong guess excuses a failure, so each needs evidence from the results."""

import re
from collections.abc import Sequence
from dataclasses import replace

from failsdiff.loader.builder import joined
from failsdiff.matcher.paths import Placed, grouped, tests_of
from failsdiff.model.run import Report, Results, Status

_MOST_TRIES = 6  # a greater number is rather a version


def find_tries(runs: Sequence[list[Placed]]) -> None:
    """Give their numbers to the tries in `junit-rerun.xml` and in `RUN_ID-2`."""
    _find_numbers_after_run_id(runs)
    for run in runs:
        reruns = [(item, plain) for item in run if (plain := item.without_rerun())]
        first = grouped((item for item in run if reruns and not item.without_rerun()), lambda item: item.folders)
        results = {folders: joined([item.report for item in items]).results for folders, items in first.items()}
        for item, (folders, stem) in reruns:
            if folders in results and _reruns(item.report.results, results[folders], beside=folders == item.folders):
                item.folders, item.stem, item.attempt = folders, stem, item.attempt + 1


def _reruns(again: Results, first: Results, beside: bool) -> bool:
    """Return whether tests were run again because they had failed.

    A file `beside` the first may hold a failure's whole class, or after a green run, as with --last-failed, every test.
    """
    statuses = set(map(first.status, again.tests))
    if beside and Status.ABSENT not in statuses:
        return len(again) < len(first) or statuses == {Status.FAILED} or not first.failures
    return statuses == {Status.FAILED}


def _find_numbers_after_run_id(runs: Sequence[list[Placed]]) -> None:
    """Take the number for an attempt, unless it may as well count jobs or shards.

    Attempts begin at 1, follow a failure, and are seldom made of every job in every run.
    """
    numbered = [[(item, number) for item in run if (number := item.number_after_run_id) is not None] for run in runs]
    some_ran_once = False
    for run in numbered:
        first = [item.report for item, number in run if number == 1]
        is_green = first and not any(report.results.failures or report.gaps for report in first)
        if any(not 0 < number <= _MOST_TRIES or (number > 1 and is_green) for _, number in run):
            return
        tries = grouped((item for item, _ in run), _without_number).values()
        for items in tries:
            earliest, *later = (
                tests_of(each) for _, each in sorted(grouped(items, lambda item: item.number_after_run_id or 0).items())
            )
            if any(tests and tests.isdisjoint(earliest) for tests in later):
                return
            some_ran_once |= not later and items[0].number_after_run_id == 1
    for item, number in (entry for run in numbered for entry in run) if some_ran_once else ():
        (item.folders, item.stem), item.attempt = _without_number(item), number


def _without_number(item: Placed) -> tuple[tuple[str, ...], str]:
    *folders, stem = (
        re.sub(rf"(?:^|[-_]){item.number_after_run_id}$", "", part) for part in (*item.folders, item.stem)
    )
    return tuple(filter(None, folders)), stem


def with_tries_settled(runs: list[list[Report]]) -> list[list[Report]]:
    """Return the reports with each test that a file repeats after a failure as one that was retried.

    If any run shows the test to pass more than once, those were several tests or deliberate repeats.
    """
    repeated = {test for run in runs for report in run for test in report.repeated}
    return [
        [_settled(report, repeated) if report.retried or report.refailed else report for report in run] for run in runs
    ]


def _settled(report: Report, repeated: set[str]) -> Report:
    statuses, failures = report.results.by_test(), dict(report.results.failures)
    for test in failures.keys() & set(report.retried) - repeated:
        statuses[test], failures[test] = Status.FLAKY, failures[test][:1]
    for test in failures.keys() & set(report.refailed) - repeated:
        failures[test] = failures[test][-1:]
    return replace(report, results=Results.of(statuses, failures, report.results.reasons_by_test()))
