import pytest

from tests.loader.reading import assert_no_cut_hides_a_failure, failing, gaps, report, reports, statuses

FAILURE = '<failure exception-type="Lab.Cold"><message>cold</message><stack-trace>at Heats()</stack-trace></failure>'


def case(result, name="Lab.Oven.Heats"):
    return f'<test name="{name}" type="Lab.Oven" method="Heats" result="{result}">{FAILURE * (result == "Fail")}</test>'


def assembly(inside, header=""):
    return f'<assemblies><assembly name="/b/Lab.dll" {header}>{inside}</assembly></assemblies>'


@pytest.mark.parametrize(
    ("result", "status"), [("Pass", "passed"), ("Fail", "failed"), ("Skip", "skipped"), ("NotRun", "skipped")]
)
def test_results(result, status):
    assert statuses(report(assembly(case(result)))) == {"Lab.Oven::Heats": status}


def test_version_1():
    found = report(f'<assembly total="1" failed="1"><class name="Lab.Oven">{case("Fail")}</class></assembly>')
    assert [failure[:3] for failure in found.results.failures["Lab.Oven::Heats"]] == [
        ("cold", "at Heats()", "Lab.Cold")
    ]


def test_rows_that_only_their_display_names_tell_apart():
    found = report(assembly(case("Pass", "when empty") + case("Fail", "when full")))
    assert statuses(found) == {"Lab.Oven::when empty": "passed", "Lab.Oven::when full": "failed"}


@pytest.mark.parametrize(
    ("attributes", "test", "expected"),
    [('type="test-class-cleanup" name="Lab.Oven"', "Lab.Oven", []), ('type="fatal"', "Lab.dll", ["stopped_early"])],
)
def test_errors_outside_tests(attributes, test, expected):
    found = report(assembly(f"<errors><error {attributes}>{FAILURE}</error></errors>", 'errors="1"'))
    assert (failing(found), gaps(found)) == ({test}, expected)


def test_a_header_that_counts_more():
    assert gaps(report(assembly(case("Pass"), 'failed="1"'))) == ["unnamed_failures"]


def test_a_maven_descriptor_is_no_report():
    assert reports("<assembly><id>dist</id></assembly>") == []


def test_any_cut():
    assert_no_cut_hides_a_failure(assembly(case("Pass", "a") + case("Fail", "b")))
