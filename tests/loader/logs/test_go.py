import pytest

from failsdiff.model.run import Names
from tests.loader.reading import assert_no_cut_hides_a_failure, failing, gaps, report, reports, said, statuses

PLAIN = """\
ok  \tlab/door\t(cached)
no newline--- FAIL: TestFan (0.00s)
    a_test.go:2: stuck
--- FAIL: TestHeat (0.00s)
    a_test.go:4: warming up
    --- FAIL: TestHeat/to_200 (0.00s)
        a_test.go:5: cold
            --- FAIL: TestGhost (0.00s)
FAIL
FAIL\tlab/oven\t0.01s
FAIL
"""
VERBOSE = """\
=== RUN   TestOpens
--- PASS: TestOpens (0.00s)
PASS
ok  \tlab/door\t0.01s
=== RUN   TestFan
=== PAUSE TestFan
=== RUN   TestHeat
    a_test.go:4: warming up
=== RUN   TestHeat/to_200
    a_test.go:5: cold
        --- FAIL: TestGhost (0.00s)
--- FAIL: TestHeat (0.00s)
    --- FAIL: TestHeat/to_200 (0.00s)
=== CONT  TestFan
    a_test.go:2: stuck
no newline--- FAIL: TestFan (0.00s)
FAIL
FAIL\tlab/oven\t0.01s
FAIL
"""
END = "FAIL\tlab\t0.01s\nFAIL\n"
SUMMARY = """\
DONE 9 tests, 3 failures in 0.1s

=== Failed
=== FAIL: oven TestHeat/to_200 (0.00s)
    a_test.go:5: cold
    --- FAIL: TestHeat/to_200 (0.00s)

=== FAIL: oven TestHeat (0.00s)

=== FAIL: oven TestFan (0.00s)
    a_test.go:2: stuck

=== FAIL: oven TestFan (re-run 1) (0.00s)
    a_test.go:2: stuck

DONE 2 runs, 12 tests, 4 failures in 0.2s
"""


@pytest.mark.parametrize(("text", "names"), [(PLAIN, Names.FAILURES), (VERBOSE, Names.ALL)])
def test_plain_and_verbose_agree(text, names):
    found = report(text)
    assert {test: said(found, test) for test in failing(found)} == {
        "lab/oven::TestFan": "a_test.go:2: stuck",
        "lab/oven::TestHeat/to_200": "a_test.go:5: cold\n    --- FAIL: TestGhost (0.00s)",
    }
    assert statuses(found)["lab/oven::TestHeat"] == "passed"
    assert (found.names, found.gaps, found.unreached, found.counts.failed) == (names, (), (), 3)


@pytest.mark.parametrize(("before", "after"), [("    a.go:1: got 1, want 2\n", ""), ("", "    a.go:9: left open\n")])
def test_a_parent_with_a_failure_of_its_own(before, after):
    text = f"--- FAIL: TestA (0.00s)\n{before}    --- FAIL: TestA/b (0.00s)\n{after}FAIL\n{END}"
    assert failing(report(text)) == {"lab::TestA", "lab::TestA/b"}


@pytest.mark.parametrize(
    "printed",
    [
        "=== RUN   TestGhost\n--- FAIL: TestGhost (0.00s)\nFAIL\n",
        "PASS\nok  \tother\t0.1s\n",
        "FAIL\tother\t0.1s\n",
        "panic: not really\n",
        "DONE 3 tests in 0.1s\n",
    ],
)
def test_output_that_looks_like_the_runners(printed):
    found = report(f"=== RUN   TestA\n{printed}--- PASS: TestA (0.00s)\nPASS\nok  \tlab\t0.1s\n")
    assert (statuses(found), found.gaps) == ({"lab::TestA": "passed"}, ())


@pytest.mark.parametrize(
    ("text", "test", "cause"),
    [
        ("--- FAIL: TestA (0.00s)\npanic: nil map [recovered]\n", "lab::TestA", "panic: nil map"),
        ("panic: test timed out after 1s\n\trunning tests:\n\t\tTestA (1s)\n", "lab::TestA", "panic: test timed"),
        ("=== RUN   TestP\n=== PAUSE TestP\n=== RUN   TestA\nbye\n", "lab::TestA", "bye"),
        ("panic: in init\n", "lab", "panic: in init"),
    ],
)
def test_a_crash_leaves_the_rest_of_its_package_unreached(text, test, cause):
    found = report(text + END)
    assert (statuses(found), found.unreached) == ({test: "failed"}, ("lab::",))
    assert gaps(found) == ([] if test == "lab" else ["stopped_early"])
    assert said(found, test).startswith(cause)


def test_a_failed_build():
    found = report("# lab [lab.test]\na.go:1:2: undefined: x\nok  \tb\t0.1s\nFAIL\tlab [build failed]\nFAIL\n")
    assert (said(found, "lab"), found.unreached) == ("# lab [lab.test]\na.go:1:2: undefined: x", ("lab::",))


def test_count_is_no_retry():
    failure = "=== RUN   TestA\n    a.go:1: cold\n--- FAIL: TestA (0.00s)\n"
    found = report(f"{failure * 2}=== RUN   TestA\n--- PASS: TestA (0.00s)\nFAIL\n{END}")
    assert (statuses(found), said(found, "lab::TestA")) == ({"lab::TestA": "failed"}, "a.go:1: cold")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PLAIN.removesuffix("FAIL\n"), ["cut_off"]),
        ("--- FAIL: TestA (0.00s)\nFAIL\nexit status 1\nFAIL\tlab\t0.1s\n", []),
        ("=== RUN   TestA\n--- PASS: TestA (0.00s)\nPASS\n", []),
        ("$ go test -failfast ./...\n" + PLAIN, ["stopped_early"]),
        ("ok  \tlab\t0.1s\n##[error]The operation was canceled.\n", ["stopped_early"]),
        (SUMMARY.replace("4 failures", "6 failures"), ["unnamed_failures"]),
    ],
)
def test_gaps(text, expected):
    assert gaps(report(text)) == expected


def test_two_commands_are_two_reports():
    assert [len(failing(each)) for each in reports(PLAIN + PLAIN)] == [2, 2]


def test_gotestsum_with_retries():
    found = report("FAIL\nFAIL\tlab/oven\t0.1s\n" + SUMMARY)
    assert statuses(found) == {
        "lab/oven::TestFan": "failed",
        "lab/oven::TestHeat": "passed",
        "lab/oven::TestHeat/to_200": "flaky",
    }
    assert (found.counts.records, found.gaps) == (12, ())


@pytest.mark.parametrize("text", [PLAIN, VERBOSE, SUMMARY], ids=["plain", "verbose", "gotestsum"])
def test_any_cut(text):
    assert_no_cut_hides_a_failure(text)
