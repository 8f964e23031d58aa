import pytest

from tests.loader.reading import assert_no_cut_hides_a_failure, failing, gaps, report, said, statuses

FAILURE = "<failure><message>cold</message><stack-trace>at Heats()</stack-trace></failure>"


def fixture(attributes, case, header=""):
    return f"""<test-run {header}><test-suite type="Assembly" name="Lab.dll" result="Failed" site="Child">{FAILURE}
    <test-suite type="TestFixture" name="Oven" fullname="Lab.Oven" result="Failed" {attributes}>{FAILURE}
    <test-case name="Heats" fullname="Lab.Oven.Heats" {case}>{FAILURE * ("Failed" in case)}</test-case>
    </test-suite></test-suite></test-run>"""


@pytest.mark.parametrize(
    ("attributes", "status"),
    [
        ('result="Success"', "passed"),
        ('result="Ignored"', "skipped"),
        ('result="Inconclusive" success="False"', "skipped"),
        ('result="NotRunnable" executed="False"', "failed"),
        ('result="Error"', "failed"),
        ('executed="False"', "skipped"),
        ('executed="True" success="False"', "failed"),
    ],
)
def test_version_2(attributes, status):
    found = report(f'<test-results><test-case name="Lab.Oven.Heats" {attributes}/></test-results>')
    assert (found.format, statuses(found)) == ("nunit2", {"Lab.Oven::Heats": status})


@pytest.mark.parametrize(
    ("suite", "case", "expected"),
    [
        ('site="Child"', 'result="Failed"', {"Lab.Oven::Heats"}),
        ('site="SetUp"', 'result="Failed" site="Parent"', {"Lab.Oven::Heats"}),
        ('site="SetUp"', 'result="Skipped"', {"Lab.Oven"}),
        ('site="TearDown"', 'result="Passed"', {"Lab.Oven"}),
        ('site="TearDown"', 'result="Failed"', {"Lab.Oven", "Lab.Oven::Heats"}),
    ],
)
def test_a_suite_fails_unless_its_tests_carry_the_failure(suite, case, expected):
    found = report(fixture(suite, case))
    assert (failing(found), gaps(found)) == (expected, [])
    assert {said(found, test) for test in expected} == {"coldat Heats()"}


def test_an_assembly_that_does_not_load():
    found = report(rf'<test-suite type="Assembly" name="C:\b\Lab.dll" result="Failed">{FAILURE}</test-suite>')
    assert (failing(found), found.unreached) == ({"Lab.dll"}, ("",))


def test_a_cancelled_run():
    assert gaps(report(fixture("", 'result="Failed" label="Cancelled"'))) == ["stopped_early"]


def test_a_header_that_counts_more():
    (gap,) = report(fixture("", 'result="Failed"', 'failed="3"')).gaps
    assert gap.text == "counts 3 failures but names 1"


def test_broken_xml():
    assert gaps(report('<test-run><test-case name="a("b")"/></test-run>')) == ["unreadable"]


def test_any_cut():
    assert_no_cut_hides_a_failure(fixture('site="TearDown"', 'result="Failed"'))
