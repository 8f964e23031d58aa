import pytest

from failsdiff.model.run import Names
from tests.loader.logs.reading import bodies, gaps, only, reports, statuses

TRACEBACK = "t.py:3: in test_a\n    load()\nE   KeyError: 'k'"
OUTPUT = f"KeyError: 'k'\nKeyError: 'k'\n{TRACEBACK}\n{TRACEBACK}"


def page(totals, output=OUTPUT):
    return f"""GitHub Actions / Test Results failed Mar 1, 2026 in 0s
{totals} in 3m 2s
Results for commit 0a1b2c3.
Check warning on line 0 in m.C
@github-actions github-actions / Test Results
2 out of 3 runs failed: test_a[x (y)] (m.C)

artifacts/linux/pytest.xml [took 0s]
artifacts/macos/pytest.xml [took 1m 2s]
Raw output
{output}

Check failure on line 0 in m
test_b (m) with error
artifacts/linux/pytest.xml [took 0s]
Raw output
no fixture
Check notice on line 0 in .github
3 tests found
Raw output
m - test_c failed
View more details on GitHub Actions"""


def test_a_page_has_a_report_for_each_job_shown_and_one_for_the_rest():
    linux, macos, others = found = reports(page("1 errors, 1 fail, 2\u2008537 pass"))
    assert (linux.path, macos.path) == (("artifacts", "linux", "pytest.xml"), ("artifacts", "macos", "pytest.xml"))
    assert statuses(linux) == {"m.C::test_a[x (y)]": "FAILED", "m::test_b": "FAILED"}
    assert bodies(macos) == [TRACEBACK, TRACEBACK]
    assert (others.other_jobs, others.path, len(others.results)) == (True, (), 0)
    assert {(report.names, report.gaps, report.unreached) for report in found} == {(Names.FAILURES, (), ())}


@pytest.mark.parametrize(
    ("totals", "text"),
    [
        ("1 077 fail, 5 pass", "counts 1,077 failures but names 2"),
        ("1 parse errors, 2 fail", "says that 1 of its reports could not be parsed"),
        ("copied without its top", "ends before its closing summary"),
    ],
)
def test_a_page_that_may_hide_failures_fixes_nothing(totals, text):
    found = reports(page(totals))
    assert [gap.text for report in found for gap in report.gaps] == [text] == [gap.text for gap in found[-1].gaps]
    assert {report.unreached for report in found} == {("",)}


@pytest.mark.parametrize(
    ("output", "cut"), [("a … b", False), ("a" * 32000 + "…" + "b" * 31999, True)], ids=["short", "long"]
)
def test_abridged_output_is_marked(output, cut):
    (failure,) = reports(page("2 fail", output))[1].results.failures["m.C::test_a[x (y)]"]
    assert failure.cut == cut


def test_a_green_page_stands_for_every_job():
    report = only("All 1 200 tests pass, 3 skipped in 4s\nResults for commit 0a1b2c3.\n")
    assert (report.other_jobs, gaps(report)) == (True, [])
