"""pytest's output with plugins, on other systems, and when a run goes wrong."""

import pytest

from failsdiff.loader.logs.pytest.nodes import ungrouped
from failsdiff.model import test_id
from failsdiff.model.run import Counts, Names
from tests.loader.logs.reading import bodies, gaps, only, reports, statuses

START = "=== test session starts ===\n"
SUMMARY = "=== short test summary info ===\n"
FAILING = f"{START}t.py .F [100%]\n{SUMMARY}FAILED t.py::test_b - boom\n=== 1 failed, 1 passed in 0.10s ===\n"
PASSING = f"{START}t.py .. [100%]\n=== 2 passed in 0.10s ===\n"


@pytest.mark.parametrize(
    ("node", "test"),
    [
        ("tests/test_a.py::TestB::test_c[p]", "tests.test_a.TestB::test_c[p]"),
        ("tests\\test_a.py::test_c[a/b.py::c]", "tests.test_a::test_c[a/b.py::c]"),
        ("tests/test_a.py::TestB::()::test_c", "tests.test_a.TestB::test_c"),
        ("t.py::test_c[me@host]@db", "t::test_c[me@host]"),
        ("t.py::test_c[me@host]", "t::test_c[me@host]"),
        ("tests/test_a.py", "tests.test_a"),
    ],
)
def test_ids_are_those_of_junit(node, test):
    assert test_id.from_node(ungrouped(node)) == test


@pytest.mark.parametrize(
    ("progress", "closing", "expected"),
    [
        ("t.py::a RERUN [100%]\nt.py::a PASSED [100%]", "1 passed, 1 rerun", {"t::a": "FLAKY"}),
        ("t.py::a RERUN [100%]\nt.py::a FAILED [100%]", "1 failed, 1 rerun", {"t::a": "FAILED"}),
        ("t.py::a@g \n[gw1] [100%] PASSED t.py::a@g ", "1 passed", {"t::a": "PASSED"}),
        ("t.py::a <- base.py XPASS (why) [100%]", "1 xpassed", {"t::a": "PASSED"}),
        ("t.py::a printedPASSEDmore\nt.py::b x\nXFAIL", "1 passed, 1 xfailed", {"t::a": "PASSED", "t::b": "SKIPPED"}),
        ("t.py::a [m] (i=1) SUBFAIL [100%]\nt.py::a PASSED [100%]", "1 failed, 1 passed", {"t::a": "FAILED"}),
        ("t.py::a SUBFAILED[m] (i=1) [100%]\nt.py::a PASSED [100%]", "1 failed, 1 passed", {"t::a": "FAILED"}),
    ],
)
def test_verbose_lines(progress, closing, expected):
    report = only(f"{START}{progress}\n=== {closing} in 61.00s (0:01:01) ===\n")
    assert (statuses(report), report.names, report.gaps) == (expected, Names.ALL, ())


def test_a_crashed_worker_fails_its_test_and_the_run_goes_on():
    report = only(
        f"{START}F. [100%]\n=== FAILURES ===\n___ t.py ___\n[gw0] linux -- Python 3.12.1 python\nworker 'gw0' crashed\n"
        f"{SUMMARY}FAILED t.py::test_a - wor...\n=== 1 failed, 1 passed in 1.00s ===\n"
    )
    assert (statuses(report), bodies(report), report.gaps) == ({"t::test_a": "FAILED"}, ["worker 'gw0' crashed"], ())


@pytest.mark.parametrize(
    ("ending", "message"),
    [
        ('Fatal Python error: Aborted\n\nCurrent thread 0x1:\n  File "t.py", line 1 in b\n', "Fatal Python error"),
        ("++++ Timeout ++++\n", "Timeout"),
        ("Killed\n", "Killed"),
        ("\nProcess completed with exit code 139.\n", "Process crashed"),
    ],
)
def test_the_test_running_at_a_crash_fails(ending, message):
    crashed, following = reports(
        f"{START}t.py::a PASSED [ 10%]\nt.py::z PASSED [ 20%]\nt.py::b {ending}nox > Running session next\n{PASSING}"
    )
    assert (crashed.results.status("t::a").name, gaps(crashed)) == ("PASSED", ["stopped_early"])
    assert crashed.results.failures["t::b"][0].message.startswith(message)
    assert not following.gaps


@pytest.mark.parametrize(
    ("text", "gap"),
    [
        (FAILING.rpartition("=== 1")[0], "cut_off"),
        (f"{START}t.py::a \nThe operation was canceled.\n", "cut_off"),
        (
            f"{START}t.py F\n{SUMMARY}FAILED t.py::a\n!!! stopping after 1 failures !!!\n=== 1 failed in 0.10s ===",
            "stopped_early",
        ),
        (f"{START}t.py .\n!!! KeyboardInterrupt !!!\n=== 1 passed in 0.10s ===", "stopped_early"),
        (f"{START}t.py .\nINTERNALERROR> KeyError\n=== 1 passed in 0.10s ===", "stopped_early"),
        (f"{START}2 workers [4 items]\n.. [ 50%]\n=== 2 passed in 0.10s ===", "stopped_early"),
        (f"{START}=== no tests ran in 0.10s ===", "empty_report"),
        (FAILING.replace("1 failed", "3 failed"), "unnamed_failures"),
    ],
)
def test_an_incomplete_run_has_a_gap(text, gap):
    assert gaps(only(text)) == [gap]


def test_totals_stand_for_the_tests_that_are_not_named():
    report = only(FAILING)
    assert (report.names, report.counts, report.log) == (Names.FAILURES, Counts(2, 1, 0), True)
    assert report.results.failures["t::test_b"][0].cut


def test_nothing_is_fixed_in_a_file_without_a_pass():
    report = only(f"{START}a.py s [ 50%]\nb.py . [100%]\n=== 1 passed, 1 skipped in 0.10s ===\n")
    assert report.unreached == ("a::", "a.")


def test_a_copied_summary_is_enough():
    assert statuses(only("FAILED t.py::test_b - boom\n1 failed in 0.10s")) == {"t::test_b": "FAILED"}


@pytest.mark.parametrize(
    ("text", "paths"),
    [
        (f"py311: commands[0]> pytest\n{FAILING}py312: commands[0]> pytest\n{PASSING}", [("py311",), ("py312",)]),
        (f"py38 run-test: commands[0] | pytest\n{FAILING}", [("py38",)]),
        (f"nox > Running session tests-3.12\n{FAILING}{PASSING}", [("tests-3.12",), ("tests-3.12", "run 2")]),
        (FAILING + PASSING, [(), ("run 2",)]),
        (FAILING + PASSING.replace("t.py", "other.py"), [()]),
        (f"{FAILING}{START}=== 2 tests collected in 0.10s ===\n", [()]),
    ],
)
def test_several_runs_in_one_log(text, paths):
    assert [report.path for report in reports(text)] == paths


def test_a_part_that_broke_off_leaves_the_whole_incomplete():
    assert gaps(only(PASSING + START)) == ["cut_off"]


def test_passing_under_last_failed_is_flaky():
    retry = f"{START}run-last-failure: rerun previous 1 failure\nt.py . [100%]\n=== 1 passed in 0.10s ===\n"
    assert statuses(only(FAILING + retry)) == {"t::test_b": "FLAKY"}


def test_each_job_of_gh_is_read_by_itself():
    jobs = {"test (3.12)": FAILING, "lint": "error: bad style\n", "docs": "built\n"}
    text = "".join(f"{job}\tRun\t2026-03-01T10:00:00.1Z {line}\n" for job in jobs for line in jobs[job].splitlines())
    assert [(r.path, r.names) for r in reports(text)] == [(("test (3.12)",), Names.FAILURES), (("lint",), Names.NONE)]


def test_half_a_name_is_no_test():
    assert statuses(only(f"{START}[gw0] [ 1%] FAILED t.py::test_a \n[gw0] [ 2%] FAILED t.py::te")) == {
        "t::test_a": "FAILED"
    }


@pytest.mark.parametrize(
    ("marks", "word", "totals", "is_of_module"),
    [
        ("u-u.s", "SKIPPED", "3 skipped, 2 subtests passed", True),
        ("u-u.s", "SKIPPED", "2 skipped, 2 subtests passed", False),
        (".", "SKIPPED", "2 skipped, 2 subtests passed", True),
        (".", "SUBSKIPPED(i=1)", "1 skipped, 2 subtests passed", False),
        ("s.", "SKIPPED", "2 skipped, 2 subtests passed", False),
    ],
)
def test_a_skipped_module_is_told_from_skipped_subtests_under_q(marks, word, totals, is_of_module):
    found = only(
        f"{marks}     [100%]\n=== short test summary info ===\n"
        f"{word} [1] test_oven.py:2: no gas\n1 passed, {totals} in 0.01s\n"
    )
    assert list(found.results.reasons_by_test().values()) == (["no gas"] if is_of_module else [])
