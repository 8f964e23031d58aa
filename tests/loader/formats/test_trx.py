import pytest

from tests.loader.reading import assert_no_cut_hides_a_failure, failing, gaps, report, statuses

ERROR = """<Output><ErrorInfo><Message>System.Exception : cold</Message>
<StackTrace>   at Lab.Oven.Heats() in Oven.cs:line 4</StackTrace></ErrorInfo></Output>"""


def trx(outcome="Passed", inside="", run="Completed", summary=""):
    return f"""<TestRun xmlns="http://microsoft.com/schemas/VisualStudio/TeamTest/2010">
    <Results><UnitTestResult testId="1" testName="Heats" outcome="{outcome}">{inside}</UnitTestResult></Results>
    <TestDefinitions><UnitTest id="1"><TestMethod className="Lab.Oven" name="Heats"/></UnitTest></TestDefinitions>
    <ResultSummary outcome="{run}">{summary}</ResultSummary></TestRun>"""


def error(text):
    return f'<RunInfos><RunInfo outcome="Error"><Text>{text}</Text></RunInfo></RunInfos>'


@pytest.mark.parametrize(
    ("outcome", "status"),
    [("Passed", "passed"), ("NotExecuted", "skipped"), ("Inconclusive", "skipped")]
    + [(outcome, "failed") for outcome in ("Failed", "Timeout", "Aborted", "NotRunnable", "InProgress", "Novel")],
)
def test_outcomes(outcome, status):
    assert statuses(report(trx(outcome))) == {"Lab.Oven::Heats": status}


def test_failure():
    (failure,) = report(trx("Failed", ERROR)).results.failures["Lab.Oven::Heats"]
    assert failure[:3] == ("System.Exception : cold", "   at Lab.Oven.Heats() in Oven.cs:line 4", "System.Exception")


@pytest.mark.parametrize(
    ("run", "summary", "expected"),
    [
        ("Failed", '<Counters failed="1"/>' + error("[xUnit.net 00:00:00.1]  Heats [FAIL]"), []),
        ("Aborted", "", ["stopped_early"]),
        ("Failed", error("The active test run was aborted. Reason: Test host process crashed"), ["stopped_early"]),
        ("Failed", '<Counters failed="2" timeout="1"/>', ["unnamed_failures"]),
    ],
)
def test_gaps(run, summary, expected):
    assert gaps(report(trx("Failed", run=run, summary=summary))) == expected


@pytest.mark.parametrize(
    ("text", "test"), [("TearDown failed for test fixture Lab.Oven\nstuck", "Lab.Oven"), ("No adapter", "(test run)")]
)
def test_a_failure_outside_any_test(text, test):
    assert failing(report(trx(run="Failed", summary=error(text)))) == {test}


def test_a_failed_data_row_is_the_only_finding():
    rows = '<InnerResults><UnitTestResult testId="1" testName="Heats (2)" outcome="Failed"/></InnerResults>'
    found = report(trx("Failed", rows, "Failed", '<Counters failed="2"/>'))
    assert (failing(found), gaps(found)) == ({"Lab.Oven::Heats (2)"}, [])


def test_a_file_cut_before_its_classes_still_names_a_failure():
    found = report(trx("Failed", ERROR).partition("<TestDefinitions>")[0])
    assert (failing(found), gaps(found)) == ({"Lab.Oven::Heats"}, ["cut_off"])


def test_any_cut():
    assert_no_cut_hides_a_failure(trx("Failed", ERROR))
