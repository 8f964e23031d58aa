import io

import pytest

from failsdiff.errors import InputError
from failsdiff.loader.formats import junit
from failsdiff.model.run import Status


def read(text):
    (report,) = junit.read(io.StringIO(text))
    return report


def statuses(report):
    return {test: Status(status).name.lower() for test, status in report.results.by_test().items()}


def suite(cases, header=""):
    return f"<testsuites><testsuite {header}>{cases}</testsuite></testsuites>"


@pytest.mark.parametrize(
    ("attributes", "children", "status", "failures"),
    [
        ("", "", "passed", 0),
        ("", "<system-out>error: fine</system-out>", "passed", 0),
        ("", "<skipped/>", "skipped", 0),
        ("", "<error/>", "failed", 1),
        ("", "<skipped/><failure/>", "failed", 1),
        ("", "<failure/><skipped/>", "failed", 1),
        ("", "<Failure/>", "failed", 1),
        ("", "<failure>a</failure><failure>b</failure><error>c</error>", "failed", 3),
        ('status="disabled"', "", "skipped", 0),
        ('status="notrun" result="suppressed"', "", "skipped", 0),
        ('status="run" result="completed"', "", "passed", 0),
        ('status="FAILED"', "", "failed", 1),
        ('result="Timed Out"', "<skipped/>", "failed", 1),
        ('status="passed"', "<failure/>", "failed", 1),
        ("", "<flakyFailure/><flakyError/>", "flaky", 1),
        ("", "<failure/><rerunFailure/><rerunFailure/>", "failed", 1),
        ("", "<rerunError/>", "failed", 1),
    ],
)
def test_a_case(attributes, children, status, failures):
    report = read(suite(f'<testcase classname="c" name="t" {attributes}>{children}</testcase>'))
    assert statuses(report) == {"c::t": status}
    assert len(report.results.failures.get("c::t", ())) == failures


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('<testsuites><testcase name="a"/></testsuites>', {"a": "passed"}),
        (suite('<testsuite><testcase name="a" classname="a"/></testsuite>'), {"a": "passed"}),
        ('<testsuite xmlns="urn:x"><testcase name="a"/></testsuite>', {"a": "passed"}),
        ('<j:testsuite xmlns:j="urn:x"><j:testcase name="a"><j:error/></j:testcase></j:testsuite>', {"a": "failed"}),
        (suite('<testcase name="a"/><error message="no db"/>', 'name="Db"'), {"a": "passed", "Db": "failed"}),
        (suite('<testcase name="a"><failure/></testcase><testcase name="a"/>'), {"a": "failed"}),
        (suite('<testcase name="a"><testcase name="b"><error/></testcase></testcase>'), {"a": "passed", "b": "failed"}),
        (suite('<testcase name="a"/><testcase name="a"/>', 'name="pytest" tests="1"'), {"a": "flaky"}),
        (suite('<testcase name="a"/><testcase name="a"/>', 'name="pytest" tests="7"'), {"a": "flaky"}),
        (suite('<testcase name=" a" classname=" a"/>'), {"a": "passed"}),
        (suite('<testcase name="a" failure="x"><skipped type="todo"/><failure/></testcase>'), {"a": "skipped"}),
        (
            suite(
                '<testcase name="T"><failure>=== RUN   T\n--- FAIL: T (0.00s)\n</failure></testcase>'
                '<testcase name="U"><failure>=== RUN   U\n    u_test.go:9: no db\n</failure></testcase>'
                '<testcase name="T/a"><failure/></testcase><testcase name="U/a"><failure/></testcase>'
            ),
            {"T": "passed", "T/a": "failed", "U": "failed", "U/a": "failed"},
        ),
        (suite('<testcase name="a"/><testcase name="a"/>', 'name="pytest" tests="2"'), {"a": "passed"}),
        (suite('<testcase name="a"/><testcase name="a"/>', 'name="mocha" tests="1"'), {"a": "passed"}),
        (
            suite('<testcase name="a[x]@db"/><testcase name="b[u@h]"/>', 'name="pytest"'),
            {"a[x]": "passed", "b[u@h]": "passed"},
        ),
        ("\n\n<?xml version='1.0'?>" + suite('<testcase name="a" time="0,5"/>', 'tests="9"'), {"a": "passed"}),
        (
            '<testsuites><testsuite name="x"><testcase name="a"/><testcase name="b"/></testsuite>'
            '<testsuite name="y"><testcase name="a"><failure/></testcase></testsuite></testsuites>',
            {"x::a": "passed", "y::a": "failed", "b": "passed"},
        ),
    ],
)
def test_a_report(text, expected):
    report = read(text)
    assert (statuses(report), report.gaps) == (expected, ())


@pytest.mark.parametrize(
    ("raw", "kept"),
    [("a\x00\x08b", "ab"), ("\x1b[31mb", "#x1B[31mb"), ("&#27;[0m&#x1b;", "#x1B[0m#x1B"), ("&#0;&#65;", "&#0;A")],
)
def test_characters_that_xml_forbids(raw, kept):
    report = read(suite(f'<testcase name="a"><failure>x y {raw}</failure></testcase>'))
    assert report.results.failures["a"][0].body == f"x y {kept}"


def test_a_failure_and_a_teardown_error_are_two_records_of_one_test():
    report = read(suite('<testcase name="a"><failure/></testcase><testcase name="a"><error/></testcase>'))
    assert (report.counts.records, len(report.results), len(report.results.failures["a"])) == (2, 1, 2)


@pytest.mark.parametrize(("message", "body"), [("", "disk full"), ("Failed", "disk full"), ("KeyError: 'k'", "")])
def test_output_is_the_reason_only_where_the_failure_gives_none(message, body):
    report = read(
        suite(f'<testcase name="a"><system-out>disk full</system-out><failure message="{message}"/></testcase>')
    )
    assert report.results.failures["a"][0].body == body


def test_a_huge_failure_is_kept_whole_and_huge_output_by_its_end():
    text = "some text\n" * 1_200_000 + "the end"
    cases = f'<testcase name="a"><failure>{text}</failure></testcase>'
    cases += f'<testcase name="b"><failure/><system-out>{text}</system-out></testcase>'
    (whole,), (tail,) = read(suite(cases)).results.failures.values()
    assert whole.body == text
    assert tail.cut and tail.body.endswith("the end") and len(tail.body) < 1_000_000


def test_a_header_that_counts_more_failures_than_are_named_is_a_gap():
    (gap,) = read(suite('<testcase name="a"><failure/></testcase>', 'failures="2" errors="1"')).gaps
    assert gap == ("unnamed_failures", "counts 3 failures but names 1", 2)


def test_a_report_cut_at_any_byte_has_a_gap_and_no_false_pass():
    text = suite('<testcase name="a"/><testcase name="b"><system-out>x</system-out><failure>é</failure></testcase>')
    for length in range(1, len(text)):
        report = read(text[:length])
        assert [gap.kind for gap in report.gaps] == ["cut_off"]
        assert statuses(report).items() <= {"a": "passed", "b": "failed"}.items()
    assert len(report.results) == 2


def test_entities_are_refused_and_a_dtd_is_not_loaded(tmp_path):
    (tmp_path / "x.dtd").write_text('<!ENTITY e "leak">')
    failing = suite('<testcase name="a"><failure>no &e; here</failure></testcase>')
    declared = read(f'<!DOCTYPE x [<!ENTITY e SYSTEM "{(tmp_path / "x.dtd").as_uri()}">]>{failing}')
    assert "entities" in declared.gaps[0].text
    external = read(f'<!DOCTYPE x SYSTEM "{(tmp_path / "x.dtd").as_uri()}">{failing}')
    assert external.results.failures["a"][0].body == "no  here"


@pytest.mark.parametrize("tag", ["testsuite", "testcase", "skipped", "x"])
def test_endless_nesting_is_refused(tag):
    with pytest.raises(InputError, match="nested more than"):
        read("<testsuites>" + f"<{tag}>" * 5000)


@pytest.mark.parametrize(
    ("children", "reason"),
    [
        ("<skipped>no gas\nat home\n\tat a.Oven.heats(Oven.java:1)\n</skipped>", "no gas\nat home"),
        ("<skipped/><system-out>- reason: 'no gas'</system-out>", "no gas"),
        ("<skipped/><system-out>warming up</system-out>", ""),
        ("<skipped message='no gas'/><system-out>- reason: 'other'</system-out>", "no gas"),
        ("<skipped message='SKIP_X'/><system-out>a.cc:1: Skipped\nno gas\n\n[  SKIPPED ] a</system-out>", "no gas"),
        ("<skipped message='SKIP_X'/><system-out>a.cc:1: Skipped\n[  SKIPPED ] a\n</system-out>", "SKIP_X"),
    ],
)
def test_a_reason_is_found_amid_other_text(children, reason):
    assert read(suite(f"<testcase name='a'>{children}</testcase>")).results.reason("a") == reason
