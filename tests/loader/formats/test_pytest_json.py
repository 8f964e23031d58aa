"""Real runs of pytest with its two JSON plugins: each file must say what the JUnit report of the run says."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest

from failsdiff.errors import InputError
from failsdiff.failures.traces import roots_of
from failsdiff.model.failure import Phase
from failsdiff.model.run import Status
from tests.loader.reading import failing, gaps, report, reports, statuses
from tests.runs import compare_files

SUITE = """
import os, pytest

def helper(values):
    assert values == [1, 2]

@pytest.fixture
def leaky():
    yield
    raise RuntimeError("teardown")

@pytest.fixture
def broken():
    raise OSError("setup")

def test_fails(): helper([1, 3])
def test_chain():
    try:
        {}["a"]
    except KeyError as error:
        raise ValueError("two\\nlines \\x1b[0m") from error
def test_teardown(leaky): pass
def test_twice(leaky): assert 0
def test_setup(broken): pass
def test_skipped(): pytest.skip("it's \\"off\\"")
@pytest.mark.xfail
def test_xfail(): assert 0
@pytest.mark.xfail
def test_xpass(): pass
@pytest.mark.xfail(strict=True, reason="known")
def test_strict(): pass
@pytest.mark.parametrize("text", ["a::b", "me@host"])
def test_text(text): pass
"""
STOPS = """
import os, pytest
def test_first(): pass
def test_second(): exec(os.environ["SECOND"])
def test_third(): pass
"""
FILES = {
    "test_all.py": SUITE,
    "test_broken.py": "import no_such_module",
    "test_optional.py": "import pytest; pytest.importorskip('no_such_module')",
    "stops.py": STOPS,
    "later.py": "def test_later(): pass",
    "pytest.ini": "",
}
GO_ON = "--continue-on-collection-errors"
both_formats = pytest.mark.parametrize("kind", ["jsonl", "json"])


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    @cache
    def run(flags, second="pass"):
        folder = tmp_path_factory.mktemp("suite")
        for name, text in FILES.items():
            (folder / name).write_text(text)
        plugins = "-p pytest_reportlog.plugin -p pytest_jsonreport.plugin"
        outputs = "--junitxml=out.xml --report-log=out.jsonl --json-report --json-report-file=out.json"
        env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "SECOND": second}
        command = [sys.executable, "-m", "pytest", *f"{plugins} {outputs} {flags}".split()]
        subprocess.run(command, cwd=folder, env=env | {"COLUMNS": "80"}, capture_output=True)
        return {file.suffix[1:]: file.read_text(encoding="utf-8") for file in folder.glob("out.*")}

    return run


def texts(found):
    """What is compared of each failure. JUnit's message also words the phase, which the JSON gives apart."""
    failures = found.results.failures
    return {test: [(roots_of(each), each.body, each.phase) for each in failures[test]] for test in failures}


@both_formats
@pytest.mark.parametrize("flags", ["", "--tb=short", "--tb=native --json-report-indent=2"])
def test_it_agrees_with_the_junit_report(run, flags, kind):
    files = run(f"{GO_ON} {flags}".strip())
    found, expected = report(files[kind]), report(files["xml"])
    assert (statuses(found), texts(found), found.gaps) == (statuses(expected), texts(expected), ())


@both_formats
def test_reasons_and_phases(run, kind):
    results = report(run(GO_ON)[kind]).results
    assert results.reason("test_all::test_skipped") == 'it\'s "off"'
    assert results.reason("test_optional").startswith("could not import 'no_such_module'")
    assert [each.phase for each in results.failures["test_all::test_twice"]] == [Phase.TEST, Phase.TEARDOWN]
    assert results.failures["test_broken"][0].phase is Phase.LOAD


@both_formats
@pytest.mark.parametrize(
    ("flags", "second", "left"),
    [
        ("stops.py", "raise KeyboardInterrupt", 2),
        ("stops.py", "pytest.exit('enough', 0)", 2),
        ("stops.py later.py -x", "assert 0", 2),
        ("", "pass", 11),
        ("no_such_file.py", "pass", 0),
    ],
)
def test_a_run_that_stopped_has_a_gap(run, flags, second, left, kind):
    found = report(run(flags, second)[kind])
    assert gaps(found) == ["stopped_early"]
    assert found.gaps[0].size == (left if kind == "json" else 0)
    assert found.results.status("stops::test_second") is not Status.PASSED


def test_a_killed_run_has_a_gap(run):
    found = report(run("stops.py", "os._exit(9)")["jsonl"])
    assert (statuses(found), gaps(found)) == ({"stops::test_first": "passed"}, ["cut_off"])


@both_formats
def test_deselecting_is_no_gap_but_running_nothing_is(run, kind):
    assert not report(run("stops.py -k first")[kind]).gaps
    assert report(run("stops.py --collect-only")[kind]).gaps


def test_totals_alone_are_a_gap(run):
    summary = {"report.json": run("stops.py --json-report-summary")["json"]}
    with pytest.raises(InputError, match="holds no test results"):
        compare_files(summary, summary)
    beside = summary | {"junit.xml": run("stops.py")["xml"]}
    assert "unreadable" not in [problem.kind for problem in compare_files(beside, beside).problems]


@both_formats
def test_a_file_cut_anywhere_has_a_gap(run, kind):
    text = run(GO_ON)[kind]
    failed = failing(report(text))
    for end in range(100, len(text) - 2, 211):
        found = report(text[:end])
        assert found.gaps
        assert {found.results.status(test) for test in failed} <= {Status.FAILED, Status.ABSENT}


@both_formats
@pytest.mark.parametrize("nonsense", [None, 7, "x", [[]], {"a": []}])
def test_a_value_of_the_wrong_type_raises_nothing(run, kind, nonsense):
    lines = run(GO_ON)[kind].splitlines()
    keys = set()
    for line in lines:
        json.loads(line, object_hook=keys.update)
    for key in (key for key in keys if not key.startswith("test_")):

        def spoil(fields, key=key):
            return fields | {key: nonsense} if key in fields else fields

        reports("".join(json.dumps(json.loads(line, object_hook=spoil)) + "\n" for line in lines))


@both_formats
@pytest.mark.parametrize("indent", [None, 2])
def test_sorted_keys_and_indentation(run, kind, indent):
    text = run(GO_ON)[kind]
    again = "".join(json.dumps(json.loads(line), sort_keys=True, indent=indent) + "\n" for line in text.splitlines())
    assert report(again) == report(text)


def test_a_log_made_into_an_array_is_a_gap(run):
    assert gaps(report(json.dumps([json.loads(line) for line in run(GO_ON)["jsonl"].splitlines()]))) == ["unreadable"]


def test_joined_logs_keep_each_session_s_gap(run):
    found = report(run("stops.py", "os._exit(9)")["jsonl"] + run(GO_ON)["jsonl"])
    assert (gaps(found), failing(found)) == (["cut_off"], failing(report(run(GO_ON)["jsonl"])))


def session(*stages, exit_code=0):
    """Each stage is "when outcome", where "sub" is a subtest's call."""
    events = [{"pytest_version": "9", "$report_type": "SessionStart"}]
    for when, outcome in map(str.split, stages):
        kind = "SubTestReport" if when == "sub" else "TestReport"
        events.append({"$report_type": kind, "nodeid": "a.py::t@group", "when": when.replace("sub", "call")})
        events[-1]["outcome"] = outcome
    events.append({"exitstatus": exit_code, "$report_type": "SessionFinish"})
    return "".join(json.dumps(event) + "\n" for event in events)


@pytest.mark.parametrize(
    ("stages", "status"),
    [
        (["sub skipped", "call passed", "teardown passed"], "passed"),
        (["sub passed", "call skipped", "teardown passed"], "skipped"),
        (["sub failed", "sub skipped", "call passed", "teardown passed"], "failed"),
        (["call rerun", "setup passed", "call passed", "teardown passed"], "flaky"),
        (["call rerun", "setup passed", "call failed", "teardown passed"], "failed"),
        (["??? failed"], "failed"),
    ],
)
def test_subtests_retries_and_a_crashed_worker(stages, status):
    found = report(session("setup passed", *stages, exit_code=int(status == "failed")))
    assert (statuses(found), found.gaps) == ({"a::t": status}, ())


def test_a_failed_run_without_a_failure_is_a_gap():
    assert gaps(report(session("call passed", "teardown passed", exit_code=1))) == ["unnamed_failures"]


@pytest.mark.parametrize(
    ("outcome", "exit_code", "expected"),
    [("skipped", 0, {"a::t": "passed"}), ("skipped", 1, {}), ("failed", 1, {"a::t": "failed"})],
)
def test_the_json_report_keeps_only_the_last_subtest_s_outcome(outcome, exit_code, expected):
    stages = {when: {"outcome": "passed"} for when in ("setup", "call", "teardown")}
    test = {"nodeid": "a.py::t", "outcome": outcome, **stages}
    found = report(json.dumps({"exitcode": exit_code, "summary": {"total": 1}, "tests": [test]}))
    assert (statuses(found), bool(found.gaps)) == (expected, not expected)
