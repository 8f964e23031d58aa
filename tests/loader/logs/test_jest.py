import pytest

from failsdiff.model.run import Names
from tests.loader.reading import assert_no_cut_hides_a_failure, failing, gaps, report, said, statuses

FAILURE = "  ● oven \u203a fan \u203a spins\n\n    stuck\n      ● ghost\n    FAIL t/ghost.test.js\n\n"
CONSOLE = "  ● Console\n\n    console.log\n      Tests:       9 failed, 9 total\n\n"
TREE = "  ✓ plugs in (2 ms)\n  oven\n    ○ skipped grills\n    fan\n      ✕ spins (1 ms)\n      ✎ todo hums\n\n"


def summary(suites="1 failed, 1 passed, 2 total", tests="1 failed, 1 skipped, 1 todo, 2 passed, 5 total"):
    return f"Test Suites: {suites}\nTests:       {tests}\nSnapshots:   0 total\n"


def default(failure=FAILURE, **totals):
    return f"FAIL t/a.test.js (5.1 s)\n{CONSOLE}{failure}PASS t/b.test.js\n\n{summary(**totals)}"


def verbose(other="opens"):
    return f" FAIL  t/a.test.js\n{TREE}{FAILURE}  console.log\n    hi\n\n PASS  t/b.test.js\n  √ {other}\n\n{summary()}"


REPEATED = default().replace("Test Suites", f"Summary of all failing tests\nFAIL t/a.test.js\n{FAILURE}\nTest Suites")


@pytest.mark.parametrize(
    ("text", "names"), [(default(), Names.FAILURES), (REPEATED, Names.FAILURES), (verbose(), Names.ALL)], ids=range(3)
)
def test_every_style_agrees(text, names):
    found = report(text)
    assert (failing(found), found.names, found.counts, found.gaps) == ({"oven fan spins"}, names, (5, 1, 2), ())
    assert said(found, "oven fan spins") == "stuck\n  ● ghost\nFAIL t/ghost.test.js"


def test_the_file_joins_an_id_only_where_it_is_needed():
    assert statuses(report(verbose("plugs in"))) == {
        "t/a.test.js::plugs in": "passed",
        "t/b.test.js::plugs in": "passed",
        "oven grills": "skipped",
        "oven fan spins": "failed",
        "oven fan hums": "skipped",
    }


def test_a_file_that_fails_to_run():
    found = report(default("  ● Test suite failed to run\n\n    no module\n\n", tests="1 passed, 1 total"))
    assert (said(found, "t/a.test.js"), found.unreached, found.gaps) == ("no module", ("",), ())


def test_a_logged_retry():
    text = " LOGGING RETRY ERRORS  oven heats\n RETRY 1 \n\n    cold\n\nPASS t/a.test.js\n"
    assert statuses(report(text + summary("1 passed, 1 total", "1 passed, 1 total"))) == {"oven heats": "flaky"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (default(suites="1 failed, 1 passed, 2 of 7 total"), ["stopped_early"]),
        (default(suites="1 failed, 1 skipped, 1 passed, 2 of 3 total"), []),
        (default(tests="2 failed, 2 total"), ["unnamed_failures"]),
        (default(FAILURE * 2, tests="2 failed, 2 total"), []),
        (default(FAILURE * 2), []),
        (default().partition("Test Suites")[0], ["cut_off"]),
    ],
    ids=["bail", "a skipped file", "miscount", "one title twice", "a hook fails too", "cut"],
)
def test_gaps(text, expected):
    assert gaps(report(text)) == expected


@pytest.mark.parametrize("text", [default(), verbose()], ids=["default", "verbose"])
def test_any_cut(text):
    assert_no_cut_hides_a_failure(text)
