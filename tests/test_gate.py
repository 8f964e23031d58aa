from datetime import date

import pytest

from failsdiff.model.settings import Waiver
from tests.runs import BOOM, FLAKY, PASS, SKIP, compare_files, compare_tests, jobs, passing

LATER, EARLIER = date(2999, 1, 1), date(2001, 1, 1)
GREEN, RED = {"m::t": PASS}, {"m::t": BOOM}


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        (PASS, BOOM, {"new"}),
        (BOOM, [BOOM, BOOM], {"worse", "changed"}),
        (BOOM, "KeyError: 'k'", {"changed"}),
        (BOOM, SKIP, {"silenced"}),
        (BOOM, None, {"silenced", "removed"}),
        (PASS, None, {"removed"}),
        (PASS, FLAKY, {"flaky"}),
        (PASS, SKIP, set()),
        (BOOM, PASS, set()),
        (BOOM, BOOM, set()),
    ],
)
def test_fail_on(before, after, words):
    base, head = {"m::u": PASS, "m::t": before}, {"m::u": PASS} | ({"m::t": after} if after else {})
    every = ("new", "worse", "changed", "silenced", "removed", "flaky", "incomplete")
    assert {word for word in every if compare_tests(base, head, fail_on=(word,)).gate.exit_code} == words


def test_a_regression_outranks_incomplete_evidence():
    base, head = jobs(linux=GREEN, macos=GREEN), jobs(linux=RED)
    gate = compare_files(base, head).gate
    assert (gate.exit_code, gate.reasons) == (1, ("1 test newly fails", "1 problem with the evidence"))
    assert compare_files(base, head, fail_on=("incomplete",)).gate.exit_code == 3
    assert compare_files(base, head, fail_on=()).gate.exit_code == 0


def test_fail_on_removed_sees_a_loss_too_large_to_list():
    assert compare_tests(passing(30), passing(3), fail_on=("removed",)).gate.exit_code == 3


def test_a_report_only_job_is_shown_and_excuses_no_other():
    base = jobs(linux=GREEN, nightly=GREEN)
    (finding,) = compare_files(base, jobs(linux=GREEN, nightly=RED), report_only_jobs=("nightly",)).findings
    assert (finding.blocks, finding.excuse) == (False, "report-only job")
    assert compare_files(base, jobs(linux=RED, nightly=RED), report_only_jobs=("nightly",)).gate.exit_code == 1
    assert compare_files(base, jobs(linux=GREEN), report_only_jobs=("nightly",)).gate.exit_code == 0


@pytest.mark.parametrize(
    ("waiver", "code", "notes"),
    [
        (Waiver("why", LATER, tests=("m::*",)), 0, ()),
        (Waiver("why", LATER, tests=("t",), jobs=("linux", "macos")), 0, ()),
        (Waiver("why", LATER, tests=("t",), jobs=("linux",)), 1, ()),
        (Waiver("why", LATER, tests=("n::*",)), 1, ("the waiver for n::* was not needed",)),
        (Waiver("why", LATER, problem="missing_job"), 1, ("the waiver for missing_job was not needed",)),
        (Waiver("why", EARLIER, tests=("t",)), 1, ("the waiver for t expired on 2001-01-01",)),
    ],
)
def test_waivers(waiver, code, notes):
    result = compare_files(jobs(linux=GREEN, macos=GREEN), jobs(linux=RED, macos=RED), waivers=(waiver,))
    assert (result.gate.exit_code, result.gate.notes, len(result.findings)) == (code, notes, 1)


@pytest.mark.parametrize(("outcome", "code"), [(BOOM, 0), ("KeyError: 'k'", 1), ([BOOM, "KeyError: 'k'"], 1)])
def test_a_waived_cause_lets_no_other_cause_pass(outcome, code):
    waiver = Waiver("why", LATER, cause=compare_tests(GREEN, RED).findings[0].cause.id)
    head = jobs(linux=RED, macos={"m::t": outcome})
    assert compare_files(jobs(linux=GREEN, macos=GREEN), head, waivers=(waiver,)).gate.exit_code == code


@pytest.mark.parametrize(("job", "code"), [("macos", 0), ("windows", 3)])
def test_a_problem_can_be_waived(job, code):
    waiver = Waiver("why", LATER, problem="missing_job", jobs=(job,))
    assert compare_files(jobs(linux=GREEN, macos=RED), jobs(linux=GREEN), waivers=(waiver,)).gate.exit_code == code
