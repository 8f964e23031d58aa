"""Real runs of the installed pytest: the log must say what the JUnit report of the same run says."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from failsdiff.loader.formats import junit
from failsdiff.model.run import Names, Status
from tests.loader.logs.reading import bodies, only, reports

SUITE = """
import logging, pytest

def test_passes():
    print("FAILED to connect", end="")
    logging.error("still fine")

def test_prints_a_run():
    print("=== test session starts ===\\ncollected 2 items\\n\\nx.py::test_ghost FAILED [ 50%]")
    print("=== FAILURES ===\\n___ test_ghost ___\\nE   boo\\n=== short test summary info ===")
    print("FAILED x.py::test_ghost - boo\\n=== 1 failed, 1 passed in 0.01s ===\\nCAPTURED")
    raise OSError("no inner run")

@pytest.mark.parametrize("text", ["a b", "x - y", "a::b", "me@host", "q] PASSED [z"])
def test_text(text):
    assert text == "a b"

class TestOuter:
    class TestInner:
        def test_lines(self):
            raise ValueError("two\\nFAILED x.py::test_phantom")

@pytest.fixture
def leaky():
    yield
    raise RuntimeError("teardown")

def test_teardown(leaky): pass
def test_twice(leaky): assert not leaky is None
def test_setup(no_such_fixture): pass
def test_skipped(): pytest.skip("no")
def test_expected(): pytest.xfail("known")
def test_last(): pass
"""
FLAGS = {
    "": Names.FAILURES,
    "-q --tb=native": Names.FAILURES,
    "--tb=line": Names.FAILURES,
    "--tb=no": Names.FAILURES,
    "-rN": Names.FAILURES,
    "-s": Names.FAILURES,
    "-rA --tb=short": Names.ALL,
    "-v": Names.ALL,
    "-v -s": Names.ALL,
    "-vv -rs --color=yes -o log_cli=1": Names.ALL,
}


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("suite")
    (folder / "pytest.ini").touch()
    (folder / "tests").mkdir()
    (folder / "tests" / "test_all.py").write_text(SUITE)
    (folder / "tests" / "test_broken.py").write_text("import no_such_module")
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTEST_ADDOPTS": "", "CI": "true"}

    def run(number, flags):
        options = f"-p no:cacheprovider --continue-on-collection-errors --junitxml={number}.xml {flags}".split()
        done = subprocess.run([sys.executable, "-m", "pytest", *options], cwd=folder, env=env, capture_output=True)
        with (folder / f"{number}.xml").open(encoding="utf-8") as xml:
            return flags, (done.stdout.decode(errors="replace"), *junit.read(xml))

    with ThreadPoolExecutor(2) as pool:
        return dict(pool.map(run, range(len(FLAGS)), FLAGS))


def failure_counts(report):
    return {test: len(failures) for test, failures in report.results.failures.items()}


@pytest.mark.parametrize("flags", FLAGS)
def test_the_log_agrees_with_the_report(runs, flags):
    text, expected = runs[flags]
    report = only(text)
    assert (report.names, report.gaps) == (FLAGS[flags], ())
    assert failure_counts(report) == failure_counts(expected)
    assert report.results.by_test().items() <= expected.results.by_test().items()
    if "-v" in flags:
        assert report.results.by_test() == expected.results.by_test()
    assert not any(body.endswith("CAPTURED") for body in bodies(report))
    (failure,) = report.results.failures["tests.test_all::test_prints_a_run"]
    assert "OSError: no inner run" in failure.message + failure.body


@settings(derandomize=True, deadline=None, max_examples=300)
@given(flags=st.sampled_from(list(FLAGS)), data=st.data())
def test_a_log_cut_anywhere_hides_no_failure(runs, flags, data):
    text, expected = runs[flags]
    for report in reports(text[: data.draw(st.integers(0, text.rindex(" in ")))]):
        assert report.gaps or report.names == Names.NONE
        for test in expected.results.failures:
            assert report.results.status(test) in (Status.FAILED, Status.ABSENT)
