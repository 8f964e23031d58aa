import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from failsdiff.model.run import Names, Status
from tests.loader.logs.reading import bodies, gaps, only, reports, statuses

SUITE = """
import unittest

class A(unittest.TestCase):
    def test_ok(self): pass
    def test_described(self):
        "All is ok"
        print("FAIL: test_ghost (x.Y)")
        self.fail("no")
    def test_sub(self):
        for i in range(3):
            with self.subTest(i=i): self.assertEqual(i, 0)
    def test_skipped(self): self.skipTest("no")
    @unittest.expectedFailure
    def test_unexpected(self): pass

class B(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise OSError("no database")
    def test_never(self): pass
"""
FAILURES = {
    "test_a.A::test_described": 1,
    "test_a.A::test_sub": 2,
    "test_a.A::test_unexpected": 1,
    "test_a.B": 1,
    "test_b": 1,
}
END = f"\n{'-' * 70}\nRan 2 tests in 0.001s\n\n"


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("suite")
    (folder / "test_a.py").write_text(SUITE)
    (folder / "test_b.py").write_text("import no_such_module")
    command = [sys.executable, "-m", "unittest"]
    return {
        flag: subprocess.run([*command, flag], cwd=folder, capture_output=True, text=True).stderr
        for flag in ("-b", "-vb", "-f")
    }


@pytest.mark.parametrize(("flag", "names"), [("-b", Names.FAILURES), ("-vb", Names.ALL)])
def test_a_real_run(runs, flag, names):
    report = only(runs[flag])
    assert (report.names, report.gaps) == (names, ())
    assert {test: len(failures) for test, failures in report.results.failures.items()} == FAILURES
    assert report.results.failures["test_a.A::test_described"][0].body.endswith("AssertionError: no")
    if names == Names.ALL:
        assert statuses(report).items() >= {("test_a.A::test_ok", "PASSED"), ("test_a.A::test_skipped", "SKIPPED")}


def test_failfast_fixes_nothing(runs):
    assert only(runs["-f"]).unreached == ("",)


@settings(derandomize=True, deadline=None)
@given(flag=st.sampled_from(["-b", "-vb"]), data=st.data())
def test_a_log_cut_anywhere_hides_no_failure(runs, flag, data):
    for report in reports(runs[flag][: data.draw(st.integers(0, len(runs[flag]) - 2))]):
        assert report.gaps or report.names == Names.NONE
        assert {report.results.status(test) for test in FAILURES} <= {Status.FAILED, Status.ABSENT}


def test_before_python_3_11():
    failure = f"{'=' * 70}\nFAIL: test_a (m.C) (i=1)\n{'-' * 70}\nAssertionError\n"
    report = only(f"test_a (m.C) ... test_b (m.C) ... ok\n\n{failure}{END}FAILED (failures=1)\n")
    assert statuses(report) == {"m.C::test_a": "FAILED", "m.C::test_b": "PASSED"}
    assert bodies(report) == ["AssertionError"]


def test_a_run_in_captured_output_is_no_run():
    inner = f"F\n{'=' * 70}\nFAIL: test_ghost (x.Y)\n{'-' * 70}\nboo\n{END}FAILED (failures=1)\n"
    outer = f"F.\n{'=' * 70}\nFAIL: test_a (m.C)\n{'-' * 70}\nreal\n\nStdout:\n{inner}{END}FAILED (failures=1)\n"
    assert (statuses(only(outer)), bodies(only(outer))) == ({"m.C::test_a": "FAILED"}, ["real"])


def test_the_test_running_at_a_crash_fails():
    report = only("test_a (m.C.test_a) ... ok\ntest_b (m.C.test_b) ... Segmentation fault (core dumped)\n")
    assert (statuses(report), gaps(report)) == ({"m.C::test_a": "PASSED", "m.C::test_b": "FAILED"}, ["stopped_early"])
