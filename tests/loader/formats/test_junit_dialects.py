"""How runners mark in their JUnit XML that tests did not run."""

import subprocess
import sys
from pathlib import Path

import pytest

import failsdiff
from tests.loader.reading import gaps, report, statuses
from tests.runs import compare_files, problems, write_run

SUITE = {"test_a.py": "def test_a(): pass\ndef test_known(): assert 0\n", "test_z.py": "def test_last(): pass\n"}


def run_pytest(side, files, *options):
    """Run the real pytest, and return the folder with its report and its log."""
    project = write_run(f"{side}-project", SUITE | files)
    Path(side).mkdir()
    command = [sys.executable, "-m", "pytest", f"--junitxml=../{side}/junit.xml", "-pno:hypothesispytest", *options]
    Path(side, "test.log").write_bytes(subprocess.run(command, cwd=project, capture_output=True, check=False).stdout)
    return Path(side)


@pytest.mark.parametrize(
    ("files", "options", "evidence", "code"),
    [
        ({"test_b.py": "import absent\n"}, [], "junit.xml", 3),
        ({"test_b.py": "import absent\n"}, ["-ojunit_suite_name=mine"], "junit.xml", 3),
        ({"test_b.py": "import absent\n"}, ["--continue-on-collection-errors"], "junit.xml", 0),
        ({"test_b.py": "def test_b(): raise KeyboardInterrupt\n"}, [], "junit.xml", 3),
        ({"conftest.py": "def pytest_runtest_logfinish(): raise OSError\n"}, [], "junit.xml", 3),
        ({}, ["-x"], "", 3),
        ({}, [], "", 0),
    ],
)
def test_a_pytest_that_stopped_is_incomplete_even_against_itself(files, options, evidence, code):
    run = run_pytest("run", files, *options) / evidence
    assert failsdiff.compare(run, run).gate.exit_code == code


def test_a_module_that_pytest_skips_for_an_import_is_lost():
    head = run_pytest("head", {"test_z.py": "import pytest\npytest.importorskip('absent')\n" + SUITE["test_z.py"]})
    (problem,) = failsdiff.compare(run_pytest("base", {}), head).problems
    assert problem.tests == ("test_z::test_last",) and "(could not import 'absent'" in problem.message


def test_a_log_shows_that_only_a_subtest_was_skipped():
    test = "import pytest\ndef test_last(subtests):\n    with subtests.test(): pytest.skip('not this one')\n"
    result = failsdiff.compare(run_pytest("base", {}), run_pytest("head", {"test_z.py": test}, "-v"))
    assert [finding.verdict for finding in result.findings] == ["still_failing"]


@pytest.mark.parametrize(
    ("message", "status", "found"),
    [
        ("Unable to find executable", "failed", ["stopped_early"]),
        ("Fixture dependency failed", "failed", ["stopped_early"]),
        ("SKIP_RETURN_CODE=77", "skipped", []),
    ],
)
def test_ctest_writes_a_test_that_it_could_not_start_as_a_skip(message, status, found):
    case = f'<testcase name="t" classname="t" status="notrun"><skipped message="{message}"/></testcase>'
    read = report(f"<testsuite>{case}</testsuite>")
    assert (statuses(read), gaps(read)) == ({"t": status}, found)


def test_playwright_annotates_every_real_skip():
    read = report(
        '<testsuites id="" name="" tests="2" failures="0" skipped="2" errors="0" time="1"><testsuite name="a.js">'
        '<testcase name="meant" classname="a.js"><properties><property name="fixme" value="no printer"/></properties>'
        '<skipped>\n</skipped></testcase><testcase name="left" classname="a.js"><skipped>\n</skipped></testcase>'
        "</testsuite></testsuites>"
    )
    assert (statuses(read), read.results.reason("a.js::meant")) == ({"a.js::meant": "skipped"}, "no printer")
    assert [(gap.kind, gap.size) for gap in read.gaps] == [("stopped_early", 1)]


@pytest.mark.parametrize(("times", "ran"), [("0.002 0 0", 1), ("0 0", 0), ("0.002 0 0.001 0", 4), ("0.002", 1)])
def test_vitest_writes_what_it_never_got_to_as_passed_in_no_time(times, ran):
    cases = "".join(f'<testcase classname="a.js" name="t{n}" time="{t}"/>' for n, t in enumerate(times.split()))
    read = report(f'<testsuites name="vitest tests"><testsuite name="a.js">{cases}</testsuite></testsuites>')
    assert (len(read.results), bool(read.gaps)) == (ran, ran < len(times.split()))


@pytest.mark.parametrize(
    ("tests", "name", "stopped"), [(9, "t", True), (3, "t", False), (9, "&quot;before all&quot; hook", False)]
)
def test_mochas_header_counts_what_bail_left_out(tests, name, stopped):
    read = report(
        f'<testsuites tests="{tests}" skipped="2"><testsuite name="Root Suite"/><testsuite name="a">'
        f'<testcase name="{name}"><failure message="no"/></testcase></testsuite></testsuites>'
    )
    assert gaps(read) == ["stopped_early"] * stopped


def test_gotestsum_shows_packages_reasons_and_panics():
    read = report(
        '<testsuite name="p"><properties><property name="go.version" value="go1"/></properties>'
        '<testcase classname="p" name="TestA"><skipped message="=== RUN   TestA&#xA;    a_test.go:3: later&#xA;'
        '--- SKIP: TestA (0.00s)&#xA;"/></testcase><testcase classname="p" name="TestB">'
        "<failure>panic: nil map\n\ngoroutine 7 [running]:\n</failure></testcase></testsuite>"
    )
    assert (read.suites, read.results.reason("p::TestA"), gaps(read)) == (("p",), "later", ["stopped_early"])


@pytest.mark.parametrize(
    "case",
    ['classname="Test suite failed to run" name="a.js"', 'classname="a.test.ts" name="a.test.ts"', 'name="TestMain"'],
)
def test_a_job_in_which_nothing_loaded_is_incomplete_even_against_itself(case):
    broken = f'<testsuite><testcase {case}><failure message="no"/></testcase></testsuite>'
    running = '<testsuite><testcase classname="b" name="t"/></testsuite>'
    for suites, expected in [(broken, [("head", "stopped_early", "default")]), (broken + running, [])]:
        run = {"junit.xml": f"<testsuites>{suites}</testsuites>"}
        assert [problem for problem in problems(compare_files(run, run)) if problem[0] == "head"] == expected
