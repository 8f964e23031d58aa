import pytest

from failsdiff.model.run import Names
from tests.loader.reading import assert_no_cut_hides_a_failure, failing, gaps, report, said, statuses


def header(source, name):
    return f"     Running {source} (target/debug/deps/{name}-0123456789abcdef)\n"


def result(passed, failed=0, ignored=0):
    counts = f"{passed} passed; {failed} failed; {ignored} ignored; 0 measured; 0 filtered out"
    return f"\ntest result: {'FAILED' if failed else 'ok'}. {counts}; finished in 0.00s\n\n"


PANIC = "thread 't::heats' (7) panicked at src/lib.rs:3:5:\ncold"
HINT = "note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace"
LIBRARY, DOOR = header("unittests src/lib.rs", "lab"), header("tests/door.rs", "door")
PROGRESS = "test t::burns - should panic ... ok\ntest t::heats ... FAILED\ntest t::slow ... ignored, takes a day\n"
OPENS = "\nrunning 1 test\ntest opens ... ok\n" + result(1)
CLOSING = "error: 1 target failed:\n    `--lib`\n"
CRASH = """error: test failed, to rerun pass `--test door`

Caused by:
  process didn't exit successfully: `door-1` (signal: 6, SIGABRT: process abort signal)
"""


def unit(progress=PROGRESS, captured=f"---- t::heats stdout ----\n\n{PANIC}\n{HINT}\n"):
    details = f"\nfailures:\n\n{captured}\nfailures:\n    t::heats\n"
    return f"\nrunning 3 tests\n{progress}{details}{result(1, 1, 1)}error: test failed, to rerun pass `--lib`\n"


WHOLE = LIBRARY + unit() + DOOR + OPENS + CLOSING
QUIET = unit(". 1/3\nt::heats --- FAILED\ni") + "\nrunning 1 test\n." + result(1) + CLOSING
GHOSTS = f"test t::ghost ... FAILED\nrunning 3 tests\n{result(3)}failures:\n    t::ghost\n---- t::ghost stdout ----\n"


@pytest.mark.parametrize(
    "text",
    [
        WHOLE,
        LIBRARY + DOOR + unit() + OPENS + CLOSING,
        LIBRARY + unit(captured=f"---- t::heats stdout ----\n{GHOSTS}{PANIC}\n") + DOOR + OPENS + CLOSING,
        LIBRARY + unit(PROGRESS.replace("FAILED", f"\n{PANIC}\nFAILED"), "") + DOOR + OPENS + CLOSING,
    ],
    ids=["default", "standard error early", "lookalikes", "nocapture"],
)
def test_a_whole_run(text):
    found = report(text)
    assert statuses(found) == {
        "lab::t::burns": "passed",
        "lab::t::heats": "failed",
        "lab::t::slow": "skipped",
        "door::opens": "passed",
    }
    assert (said(found, "lab::t::heats"), found.names, found.gaps) == (PANIC, Names.ALL, ())


def test_quiet_names_only_failures():
    found = report(QUIET)
    assert (failing(found), found.names, found.counts, found.gaps) == ({"t::heats"}, Names.FAILURES, (4, 1, 1), ())


def test_later_binaries_never_run():
    (gap,) = report(LIBRARY + unit()).gaps
    assert "--no-fail-fast" in gap.text


def test_nothing_follows_doc_tests():
    test = "src/lib.rs - heat (line 3)"
    docs = f"   Doc-tests lab\n\nrunning 1 test\ntest {test} ... FAILED\n\nfailures:\n    {test}\n{result(0, 1)}"
    found = report(f"{LIBRARY}{OPENS}{docs}error: doctest failed, to rerun pass `--doc`\n")
    assert (failing(found), gaps(found)) == ({test}, [])


@pytest.mark.parametrize(
    ("progress", "test"),
    [("", "door"), ("test shuts ... ", "door::shuts"), ("thread 'shuts' has overflowed its stack\n", "door::shuts")],
)
def test_a_crash(progress, test):
    found = report(f"{DOOR}\nrunning 2 tests\ntest opens ... ok\n{progress}{CRASH}{CLOSING}")
    assert (failing(found), found.unreached, found.gaps) == ({test}, ("door::",), ())
    assert "SIGABRT" in said(found, test)


def test_a_program_named_like_its_library():
    found = report(LIBRARY + OPENS + header("unittests src/main.rs", "lab") + OPENS)
    assert found.results.tests == ("lab/src/lib.rs::opens", "lab/src/main.rs::opens")


@pytest.mark.parametrize("text", [WHOLE, QUIET, DOOR + OPENS + LIBRARY + unit()], ids=range(3))
def test_any_cut(text):
    assert_no_cut_hides_a_failure(text)
