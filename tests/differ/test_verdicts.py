import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from failsdiff import reports
from tests.runs import (
    BOOM,
    FLAKY,
    PASS,
    SKIP,
    compare_files,
    compare_tests,
    dots,
    jobs,
    junit,
    passing,
    problems,
    verdicts,
)

OUTCOMES = [PASS, BOOM, FLAKY, SKIP, None]
TABLE = {
    PASS: [None, "newly_failing", "flaky", "newly_skipped", "removed"],
    FLAKY: [None, "newly_failing", "flaky", "newly_skipped", "removed"],
    BOOM: ["fixed", "still_failing", "flaky", "newly_skipped", "removed"],
    SKIP: [None, "newly_failing", "flaky", None, "removed"],
    None: ["added", "newly_failing", "flaky", "added", None],
}


def off_by(error):
    return f"AssertionError: {1 + error} != 1.0 within 7 places ({error} difference)"


@pytest.mark.parametrize("before", TABLE)
@pytest.mark.parametrize("after", OUTCOMES)
def test_the_table(before, after):
    result = compare_tests(
        *({"m::other": PASS} | ({"m::t": outcome} if outcome else {}) for outcome in (before, after))
    )
    verdict = TABLE[before][OUTCOMES.index(after)]
    assert verdicts(result) == ({("m::t", verdict)} if verdict else set())
    assert any(finding.silenced for finding in result.findings) == (before == BOOM and after in (SKIP, None))
    assert result.gate.exit_code == (verdict == "newly_failing")


def test_a_failure_that_spreads_is_new_in_the_job_that_it_reached():
    red, green = {"t": BOOM}, {"t": PASS}
    result = compare_files(jobs(linux=green, macos=green, windows=red), jobs(linux=red, macos=green, windows=red))
    new, still = result.findings
    assert (new.verdict, new.where, new.passes_in, new.known) == ("newly_failing", "linux", 1, "in other jobs")
    assert (still.verdict, still.jobs) == ("still_failing", ["windows"])


def test_any_worse_job_makes_a_change_worse():
    base = jobs(linux={"t": off_by(0.01)}, macos={"t": off_by(0.01)})
    (finding,) = compare_files(base, jobs(linux={"t": off_by(0.0001)}, macos={"t": off_by(0.5)})).findings
    assert (finding.trend, finding.blocks, finding.evidence[0].job) == ("worse", True, "macos")


def test_a_new_job_neither_fixes_nor_loses_what_its_stand_in_has():
    base = jobs(py311={"t": BOOM, **passing(20)})
    result = compare_files(base, base | jobs(py312={"t": PASS, "m::test_aa": SKIP}))
    assert (verdicts(result), result.problems) == ({("t", "still_failing")}, ())


def test_a_new_job_adds_the_tests_that_no_job_had():
    base = jobs(core={"a": PASS}, api={"b": PASS})
    assert verdicts(compare_files(base, base | jobs(web={"a": PASS, "b": PASS, "c": PASS}))) == {("c", "added")}


def test_a_module_that_fails_to_import_leaves_its_tests_unknown_and_is_fixed_when_they_run():
    running, broken = {"pkg.m.C::t": BOOM, **passing(20, "pkg.m::t")}, {"pkg.m": "ImportError: no x"}
    result = compare_tests(running, broken)
    assert (verdicts(result), result.problems) == ({("pkg.m", "newly_failing"), ("pkg.m.C::t", "unknown")}, ())
    result = compare_tests(broken, running)
    assert verdicts(result) == {("pkg.m", "fixed"), ("pkg.m.C::t", "newly_failing")}
    assert [finding.inferred for finding in result.findings] == [False, True]


def test_what_an_incomplete_head_lacks_is_not_fixed():
    tests = {"m::a": PASS, "m::b": PASS, "m::z": BOOM}
    result = compare_files({"r.xml": tests}, {"r.xml": junit(tests).partition('name="b"')[0]})
    assert (verdicts(result), result.gate.exit_code) == ({("m::z", "unknown")}, 3)


def test_an_incomplete_base_is_shown_but_does_not_block():
    tests = {"m::a": PASS, "m::b": PASS}
    result = compare_files({"r.xml": junit(tests).partition('name="b"')[0]}, {"r.xml": tests})
    assert (problems(result), result.findings, result.gate.exit_code) == ([("base", "cut_off", "default")], (), 0)


@pytest.mark.parametrize(("size", "gone", "is_problem"), [(20, 5, False), (20, 6, True), (60, 6, False), (60, 7, True)])
@pytest.mark.parametrize(("kind", "instead"), [("lost_tests", None), ("skipped_tests", SKIP)])
def test_many_tests_gone_are_one_problem(size, gone, is_problem, kind, instead):
    head = passing(size) | dict.fromkeys(passing(gone), instead)
    result = compare_tests(passing(size), {test: outcome for test, outcome in head.items() if outcome})
    assert problems(result) == [("head", kind, "default")] * is_problem
    assert len(result.findings) == (0 if is_problem else gone)


def test_a_module_failure_that_base_ran_its_tests_in_spite_of_does_not_account_for_losing_them():
    result = compare_tests({"m": "OSError: in teardown", **passing(20)}, {"m": "OSError: in setup"})
    assert problems(result) == [("head", "lost_tests", "default")]


@pytest.mark.parametrize(("outcome", "lost"), [(PASS, False), (SKIP, True)])
def test_tests_that_run_under_another_id_are_not_lost(outcome, lost):
    moved = {test.replace("m::", "n::"): outcome for test in passing(10)}
    result = compare_tests(passing(30), moved | dict(list(passing(30).items())[10:]))
    assert problems(result) == [("head", "lost_tests", "default")] * lost


def test_a_job_that_now_skips_everything_is_a_problem_however_much_it_skipped_before():
    skipped = dict.fromkeys(passing(100), SKIP)
    assert problems(compare_tests(skipped | passing(6), skipped)) == [("head", "skipped_tests", "default")]


def test_tests_that_only_one_job_lost_are_a_problem():
    base = jobs(linux=passing(100), macos=passing(100))
    assert problems(compare_files(base, jobs(linux=passing(94), macos=passing(100)))) == [
        ("head", "lost_tests", "linux")
    ]
    assert problems(compare_files(base, jobs(linux=passing(94), macos=passing(94)))) == []


@pytest.mark.parametrize(
    ("after", "new_test", "roaming"),
    [(PASS, "m.C::test_exp", True), (BOOM, "m.C::test_exp", False), (PASS, "m.D::test_exp", False)],
)
def test_a_cause_roams_when_it_has_left_tests_of_the_same_class(after, new_test, roaming):
    result = compare_tests({"m.C::test_abs": BOOM, new_test: PASS}, {"m.C::test_abs": after, new_test: BOOM})
    new = result.findings[1]
    assert (new.roaming, new.known, new.blocks) == (roaming, "in 1 other test", True)


outcomes = st.sampled_from([PASS, BOOM, "KeyError: 'k'", off_by(0.001), off_by(0.5)])
matrices = st.fixed_dictionaries(
    {path: st.fixed_dictionaries(dict.fromkeys(passing(4), outcomes)) for path in jobs(linux=0, macos=0)}
)


@settings(max_examples=25)
@given(matrices)
def test_a_run_has_no_news_against_itself(run):
    result = compare_files(run, run)
    assert {verdict for _, verdict in verdicts(result)} <= {"still_failing"}
    assert (result.problems, result.gate.exit_code) == ((), 0)


@settings(max_examples=25)
@given(matrices, matrices)
def test_the_order_of_tests_does_not_matter(base, head):
    backwards = {path: dict(reversed(tests.items())) for path, tests in head.items()}
    assert len({reports.render("json", compare_files(base, run), reports.View()) for run in (head, backwards)}) == 1


@settings(max_examples=25)
@given(matrices, matrices)
def test_swapping_the_sides_swaps_the_verdicts(base, head):
    def by_job(result):
        return {(f.test, e.job): e.trend or f.verdict for f in result.findings for e in f.evidence}

    opposite = {"fixed": "newly_failing", "newly_failing": "fixed", "worse": "better", "better": "worse"}
    forward = {key: opposite.get(verdict, verdict) for key, verdict in by_job(compare_files(base, head)).items()}
    assert forward == by_job(compare_files(head, base))


def test_a_teardown_error_beside_an_old_failure_is_a_plain_change_in_a_log_too():
    def log(errors, totals):
        failure = "=== FAILURES ===\n___ test_a ___\nm.py:3: in test_a\nE   KeyError: 1\n"
        summary = "=== short test summary info ===\nFAILED m.py::test_a - KeyError: 1\n"
        error = "=== ERRORS ===\n___ ERROR at teardown of test_a ___\nm.py:9: in db\nE   OSError: open\n"
        text = error * errors + failure + summary + "ERROR m.py::test_a - OSError: open\n" * errors
        return {"test.log": f"=== test session starts ===\ncollected 1 item\n\n{text}=== {totals} in 0.01s ===\n"}

    (finding,) = compare_files(log(0, "1 failed"), log(1, "1 failed, 1 error")).findings
    assert (finding.verdict, finding.trend, finding.cause.summary) == ("changed", None, "OSError: open")


def test_a_log_that_newly_skips_many_unnamed_tests_fixes_none():
    result = compare_files({"r.xml": passing(19) | {"m::z": BOOM}}, {"test.log": dots(10, skipped=10)})
    assert (verdicts(result), result.gate.exit_code) == ({("m::z", "unknown")}, 3)


@pytest.mark.parametrize(("second", "expected"), [(30, [("head", "missing_shard", "default")]), (32, [])])
def test_the_totals_show_whether_a_green_shard_went_with_its_tests(second, expected):
    base = {"shard-1.log": dots(30), "shard-2.log": dots(30), "shard-3.log": dots(2)}
    assert problems(compare_files(base, {"shard-1.log": dots(30), "shard-2.log": dots(second)})) == expected


def test_a_green_go_log_fixes_the_tests_of_the_packages_that_it_names():
    red = (
        "".join(f"--- FAIL: TestA (0.00s)\n    a_test.go:3: no\nFAIL\nFAIL\t{name}\t0.01s\n" for name in "pq")
        + "FAIL\n"
    )
    result = compare_files({"go.log": red}, {"go.log": "ok  \tp\t0.01s\n"})
    assert verdicts(result) == {("p::TestA", "fixed"), ("q::TestA", "unknown")}


def test_a_difference_in_the_middle_of_a_huge_message_is_seen():
    base, head = ({"t": "ValueError: " + "word " * 150_000 + middle + " word" * 150_000} for middle in ("up", "down"))
    assert verdicts(compare_tests(base, head)) == {("t", "changed")}


def test_a_cause_masks_a_parameter_only_while_it_joins_tests():
    def causes(*codecs):
        head = {f"m::test_read[{codec}]": f"LookupError: no codec {codec}" for codec in codecs}
        return {finding.cause for finding in compare_tests(dict.fromkeys(head, PASS), head).findings}

    (alone,), (joined,) = causes("gzip"), causes("gzip", "zstd")
    assert (alone.summary, joined.summary) == ("LookupError: no codec gzip", "LookupError: no codec <param>")
    assert alone.id == joined.id
