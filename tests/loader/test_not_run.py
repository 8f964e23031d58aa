"""What each reader keeps about tests that did not run: why, how many, and which files did not load."""

import json

import pytest

from failsdiff.model.failure import Phase
from failsdiff.model.run import Names
from tests.loader.reading import report, statuses

RULE, DASHES = "=" * 70, "-" * 70


def pytest_log(progress, summary, totals, collected="1 item"):
    return (
        f"=== test session starts ===\ncollected {collected}\n\n{progress}\n\n"
        f"=== short test summary info ===\n{summary}\n=== {totals} in 0.01s ===\n"
    )


def go_events(*rows):
    keys = ("Package", "Action", "Test", "Output")
    return "".join(json.dumps(dict(zip(keys, row.split("|"), strict=False))) + "\n" for row in rows)


REASONS = {
    "pytest -v": pytest_log("a.py::t SKIPPED (no db) [100%]", "", "1 skipped"),
    "pytest -v -rs": pytest_log("a.py::t SKIPPED (no...) [100%]", "SKIPPED [1] a.py:3: no db", "1 skipped"),
    "xdist -rs": pytest_log("[gw0] [100%] SKIPPED a.py::t ", "SKIPPED [1] a.py:3: no db", "1 skipped"),
    "pytest unfolded": pytest_log("a.py s [100%]", "SKIPPED a.py::t - Skipped: no db", "1 skipped"),
    "unittest": f"test_a (m.T.test_a) ... skipped 'no db'\n\n{DASHES}\nRan 1 test in 0.1s\n\nOK (skipped=1)\n",
    "go": "=== RUN   TestA\n    a.go:1: hi\n    a.go:2: no db\n--- SKIP: TestA (0.00s)\nPASS\nok  \tlab\t0.1s\n",
    "go -json": go_events("lab|run|TestA", "lab|output|TestA|    a.go:2: no db\n", "lab|skip|TestA", "lab|pass"),
    "gotestsum": "=== Skipped\n=== SKIP: lab TestA (0.00s)\n    a.go:2: no db\n\nDONE 1 tests, 1 skipped in 0.1s\n",
    "cargo": "running 1 test\ntest a ... ignored, no db\n\ntest result: ok. 0 passed; 0 failed; 1 ignored\n",
    "tap": "TAP version 13\nok 1 - a # SKIP no db\n1..1\n",
    "prove": "t/a.t .. skipped: no db\nResult: NOTESTS\n",
    "ctrf": '{"results": {"tests": [{"name": "a", "status": "skipped", "message": "no db"}]}}',
    "trx": '<TestRun><UnitTestResult testName="a" outcome="NotExecuted"><Output><ErrorInfo><Message>no db</Message>'
    "</ErrorInfo></Output></UnitTestResult></TestRun>",
    "nunit": '<test-run><test-case name="a" result="Skipped"><reason><message>no db</message></reason></test-case>'
    "</test-run>",
    "xunit": '<assemblies><test name="a" result="Skip"><reason><![CDATA[no db]]></reason></test></assemblies>',
}


@pytest.mark.parametrize("source", REASONS)
def test_the_reason_for_a_skip(source):
    assert list(report(REASONS[source]).results.reasons_by_test().values()) == ["no db"]


@pytest.mark.parametrize("opening", [True, False])
def test_a_module_that_pytest_skipped_at_collection(opening):
    summary = "SKIPPED [1] t/test_m.py:1: no numpy\nSKIPPED [1] t/test_a.py:3: no db"
    text = pytest_log("t/test_a.py .s   [100%]", summary, "1 passed, 2 skipped", "2 items / 1 skipped")
    found = report(text if opening else text[text.index(".s ") :])
    assert found.results.reasons_by_test() == {"t.test_m": "no numpy"}
    assert (found.counts, found.names, found.gaps) == ((3, 0, 2), Names.FAILURES, ())


def test_a_skip_raised_in_another_file_is_no_skipped_module():
    text = pytest_log("test_a.py .s   [100%]", "SKIPPED [1] test_base.py:3: no db", "1 passed, 1 skipped", "2 items")
    assert not report(text).results


@pytest.mark.parametrize("subtest", ["SUBSKIPPED(i=1) (no db)", "(i=1) SUBSKIP (no db)"])
def test_a_skipped_subtest_in_pytest(subtest):
    progress = f"a.py::t {subtest} [100%]\na.py::t PASSED [100%]"
    found = report(pytest_log(progress, "", "1 passed, 1 skipped, 1 subtests passed"))
    assert (statuses(found), found.counts) == ({"a::t": "passed"}, (1, 0, 0))


@pytest.mark.parametrize("docstring", ["", "\nIt adds."])
@pytest.mark.parametrize("whole", [False, True])
def test_a_skipped_subtest_in_unittest(docstring, whole):
    name = "test_a (m.T.test_a)"
    text = f"{name}{docstring} ... \n  {name} (i=1){docstring} ... skipped 'no db'\n"
    if whole:
        text += f"{name}{docstring} ... skipped 'all'\n"
    found = report(f"{text}\n{DASHES}\nRan 1 test in 0.1s\n\nOK (skipped={1 + whole})\n")
    assert (statuses(found), found.counts.skipped) == ({"m.T::test_a": "skipped" if whole else "passed"}, int(whole))


PHASES = {
    "pytest": (pytest_log("", "ERROR a.py - ImportError", "1 error"), Phase.LOAD),
    "pytest set-up": (pytest_log("", "ERROR a.py::t - OSError", "1 error"), Phase.TEST),
    "pytest teardown": (
        pytest_log("=== ERRORS ===\n___ ERROR at teardown of t ___\nE  x", "ERROR a.py::t - x", "1 error"),
        Phase.TEARDOWN,
    ),
    "unittest": (f"{RULE}\nERROR: m (unittest.loader._FailedTest.m)\n{DASHES}\nImportError: x\n", Phase.LOAD),
    "go build": ("FAIL\tlab [build failed]\nFAIL\n", Phase.LOAD),
    "go init": ("panic: x\n\ngoroutine 1:\nlab.init.0()\nFAIL\tlab\t0.1s\nFAIL\n", Phase.LOAD),
    "go test": ("panic: x\n\ngoroutine 7:\nlab.TestA.func1()\nFAIL\tlab\t0.1s\nFAIL\n", Phase.TEST),
    "jest": ("FAIL a.test.js\n  ● Test suite failed to run\n\n    SyntaxError\n", Phase.LOAD),
    "node": ("TAP version 13\nnot ok 1 - a.js\n  ---\n  exitCode: 1\n  ...\n1..1\n", Phase.LOAD),
    "prove": ("t/a.t .. \nDubious, test returned 2\nNo subtests run \nResult: FAIL\n", Phase.LOAD),
    "prove test": ("t/a.t .. \nDubious, test returned 1\nFailed 1/2 subtests \nResult: FAIL\n", Phase.TEST),
}


@pytest.mark.parametrize("source", PHASES)
def test_the_phase_of_a_failure(source):
    text, phase = PHASES[source]
    assert [each.phase for found in report(text).results.failures.values() for each in found] == [phase]


@pytest.mark.parametrize(
    ("text", "suites"),
    [
        (
            "ok  \ta\t(cached)\n?   \tb\t[no test files]\nok  \tc\t0.1s [no tests to run]\nFAIL\td [build failed]\n",
            ("a", "d"),
        ),
        (go_events("a|run|T", "a|pass|T", "a|pass", "b|skip", "c|pass", "d|fail"), ("a", "d")),
        ("=== Failed\n=== FAIL: a TestA (0.00s)\n\nDONE 9 tests, 1 failure in 0.1s\n", ()),
    ],
)
def test_the_go_packages_that_had_tests(text, suites):
    assert report(text).suites == suites


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("1..5\nok 1\nok 2\n", 3),
        ("1..5\nnot ok 1\nBail out!\n", 4),
        (pytest_log("a.py .  [ 20%]", "!!! KeyboardInterrupt !!!", "1 passed", "5 items"), 4),
        (pytest_log("", "ERROR a.py\n!!! Interrupted: 1 error !!!", "1 error", "5 items / 1 error"), 5),
        ('<TestRun><ResultSummary outcome="Aborted"><Counters total="6"/></ResultSummary></TestRun>', 6),
    ],
)
def test_how_many_tests_a_stop_left_out(text, size):
    assert [gap.size for gap in report(text).gaps] == [size]
