import json
import re
import tomllib
from pathlib import Path

import pytest

from failsdiff import reports
from failsdiff.config import load_settings
from failsdiff.differ.explain import explain, find_test
from failsdiff.errors import UsageError
from failsdiff.reports import View, render_explanation
from tests.runs import BOOM, PASS, SKIP, compare_files, compare_tests, jobs, passing


def text(result, **view):
    return reports.render("text", result, View(**view))


def labels(report):
    return [label for line in report.splitlines() if (label := line[:11].strip())]


def test_no_news_is_two_lines():
    assert text(compare_tests({"t": BOOM, "u": PASS}, {"t": BOOM, "u": PASS})) == (
        "   COMPARED  1 job, 2 tests; 1 still fails the same way\n\n     PASSED  no news\n"
    )


def test_what_blocks_comes_last():
    base = {"m::a": PASS, "m::b": BOOM, "m::c": BOOM, "m::d": BOOM}
    head = {"m::a": "OSError: disk", "m::b": PASS, "m::c": "KeyError: 'k'", "m::d": SKIP}
    report = text(compare_files(jobs(linux=base, macos=base), jobs(linux=head)))
    expected = ["COMPARED", "FIXED", "UNKNOWN", "SILENCED", "CHANGED", "TO WAIVE", "PROBLEM", "NEW FAIL", "BLOCKED"]
    assert labels(report) == expected
    assert "--common-jobs" in report and max(map(len, report.splitlines())) <= 80


def test_long_lists_are_shortened_but_ids_are_never_cut():
    tests = passing(30, "m::test_" + "long_" * 30)
    result = compare_tests(tests, dict.fromkeys(tests, BOOM))
    assert min(tests) in text(result) and "and 20 more (-v shows them)" in text(result)
    assert all(test in text(result, verbose=True) for test in tests)


def test_a_family_of_parameters_is_named():
    tests = {f"m::test_{op}[{dtype}-cpu]": PASS for op in ("add", "mul") for dtype in ("float16", "float32")}
    result = compare_tests(tests, tests | {test: BOOM for test in tests if "float16" in test})
    assert re.search(r"family +all float16\n", text(result))


def test_another_cause_in_another_job_is_shown():
    result = compare_files(
        jobs(linux={"t": PASS}, macos={"t": PASS}), jobs(linux={"t": BOOM}, macos={"t": "OSError: x"})
    )
    assert re.search(r"also +in macos: OSError: x\n", text(result))


HOSTILE = "::error::x\n::stop-commands::y ##[group]z ##vso[task.complete] \x9b2J \u202e"


@pytest.mark.parametrize("format", ["text", "json", "explain"])
def test_untrusted_text_stays_text(format):
    test = "m::" + HOSTILE
    result = compare_tests({test: PASS}, {test: "ValueError: " + "word " * 9 + HOSTILE})
    view = View(verbose=True)
    report = (
        render_explanation(explain(result, test), view) if format == "explain" else reports.render(format, result, view)
    )
    assert "stop-commands" in report
    assert not re.search(r"^\s*::|##(vso)?\[|[\x9b\u202e]", report, re.MULTILINE)
    assert format != "json" or json.loads(report)["findings"][0]["test"] == test


def test_the_waivers_shown_let_the_run_pass():
    tests = {'m::a["x\\y"]': PASS, "m::b": PASS, "m::c": PASS, "m::d": BOOM}
    head = dict.fromkeys(tests, BOOM) | {'m::a["x\\y"]': "OSError: disk", "m::d": [BOOM, "KeyError: 'k'"]}
    runs = jobs(linux=tests, macos=tests), jobs(linux=head)
    pasted = reports.render("waivers", compare_files(*runs), reports.View()).replace('reason = ""', 'reason = "agreed"')
    Path("failsdiff.toml").write_text(pasted)
    gate = compare_files(*runs, waivers=load_settings().waivers).gate
    assert (gate.exit_code, gate.notes, len(tomllib.loads(pasted)["waiver"])) == (0, (), 4)


def test_explain_shows_the_jobs_the_noise_the_numbers_and_the_rule():
    def failure(error, pid):
        return f"AssertionError: {1 + error} != 1.0 within 7 places ({error} difference) : in pid {pid}"

    base = jobs(linux={"m::t": failure(0.001, 4011)}, macos={"m::t": PASS})
    result = compare_files(base, jobs(linux={"m::t": failure(0.5, 5120)}, macos={"m::t": SKIP}))
    report = " ".join(render_explanation(explain(result, "m::t"), View()).split())
    for expected in (
        "linux failed failed changed, worse macos passed skipped newly skipped",
        failure(0.001, 4011),
        "max abs 0.5 error size",
        "5120 no it is labelled `pid`",
        "past --drift 4",
    ):
        assert expected in report


def test_explain_finds_a_test_by_a_part_of_its_id():
    tests = dict.fromkeys(["tests.m.C::test_add", "tests.m.C::test_add_many", "tests.m.C::test_sub"], PASS)
    result = compare_tests(tests, tests)
    for part in ("test_add", "tests/m.py::C::test_add"):
        assert find_test(result, part) == "tests.m.C::test_add"
    assert find_test(result, "MANY") == "tests.m.C::test_add_many"
    with pytest.raises(UsageError, match=r"part of 2 tests; name one of them:\n  tests\.m\.C::test_add\n"):
        find_test(result, "_ad")
    with pytest.raises(UsageError, match="no test"):
        find_test(result, "mul")


def test_a_cause_that_strikes_other_tests_in_each_job_is_placed_overall():
    green = {"a": PASS, "b": PASS}
    base = jobs(py311_linux=green, py312_linux=green, py311_windows=green, py312_windows=green)
    head = base | jobs(py311_windows=green | {"a": BOOM}, py312_windows=green | {"b": BOOM})
    assert re.search(r"overall +windows\n", text(compare_files(base, head)))
