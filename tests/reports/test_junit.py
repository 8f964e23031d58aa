from datetime import date

import pytest
from junitparser import JUnitXml

from failsdiff import reports
from failsdiff.model.settings import Waiver
from failsdiff.reports import View
from tests.reports.hostile import TEXTS, result_with
from tests.runs import BOOM, FLAKY, PASS, compare_files, compare_tests, jobs, verdicts


def junit(result):
    return reports.render("junit", result, View())


def outcomes(result):
    suites = JUnitXml.fromstring(junit(result).encode())
    return {case.name: "".join(type(each).__name__ for each in case.result) for suite in suites for case in suite}


def test_only_what_blocks_fails():
    base = {"new": PASS, "waived": PASS, "fixed": BOOM, "still": BOOM, "flaky": PASS, "quiet": PASS}
    head = {"new": BOOM, "waived": BOOM, "fixed": PASS, "still": BOOM, "flaky": FLAKY, "quiet": PASS}
    result = compare_tests(base, head, waivers=(Waiver("known", date(2999, 1, 1), tests=("waived",)),))
    expected = {"compared": "", "new": "Failure", "waived": "Skipped", "fixed": "", "still": "Skipped", "flaky": ""}
    assert outcomes(result) == expected


@pytest.mark.parametrize(("fail_on", "outcome"), [(("incomplete",), "Error"), ((), "Skipped")])
def test_a_problem_is_an_error_if_it_blocks(fail_on, outcome):
    result = compare_files(jobs(a={"t": PASS}, b={"t": PASS}), jobs(a={"t": PASS}), fail_on=fail_on)
    assert outcomes(result) == {"compared": "", "missing_job in head job b": outcome}


@pytest.mark.parametrize("text", [*TEXTS, pytest.param("a" * 100_000, id="long")])
def test_any_text_gives_valid_xml(text):
    report = JUnitXml.fromstring(junit(result_with(text)).encode())
    assert (report.tests, report.failures, report.errors, report.skipped) == (5, 1, 1, 2)


def test_failsdiff_reads_its_own_report():
    base = {"m.C::test_a[x::y]": PASS, "bare": PASS}
    quiet, blocked = (junit(compare_tests(base, head)) for head in (base, dict.fromkeys(base, BOOM)))
    result = compare_files({"junit.xml": quiet}, {"junit.xml": blocked})
    assert verdicts(result) == {(test, "newly_failing") for test in base} and not result.problems
