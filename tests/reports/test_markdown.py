import re
import tomllib
from dataclasses import replace
from xml.etree import ElementTree

import cmarkgfm
import pytest
from hypothesis import given

from failsdiff import reports
from failsdiff.differ.groups import with_groups
from failsdiff.model.finding import Problem, Verdict
from failsdiff.model.run import ProblemKind
from failsdiff.reports import View
from failsdiff.reports.document import Block, Document, Row, Section, Table, Verbatim
from failsdiff.reports.markdown import ROOM, code, render, table
from tests.reports.hostile import TEXTS, commands, many_causes, mixtures, result_with
from tests.runs import BOOM, PASS, compare_files, compare_tests, jobs


def markdown(result, **view):
    return reports.render("markdown", result, View(**view))


def rendered(text):
    """As GitHub's own parser renders it, with raw HTML let through."""
    page = cmarkgfm.github_flavored_markdown_to_html(text, options=cmarkgfm.Options.CMARK_OPT_UNSAFE)
    return ElementTree.fromstring(f"<body>{page}</body>")


def outside_code(text):
    page = rendered(text)
    for span in page.iter("code"):
        span.text = ""
    return re.sub(r"<code></code>|\s", "", ElementTree.tostring(page, "unicode", short_empty_elements=False))


@pytest.mark.parametrize(
    ("head", "first_line"),
    [
        (jobs(a={"t": PASS}, b={"t": PASS}), "## ✅ failsdiff passed: no news"),
        (jobs(a={"t": BOOM}, b={"t": PASS}), "## ❌ failsdiff blocked: 1 newly failing"),
        (jobs(a={"t": PASS}), "## ⚠️ failsdiff incomplete: 1 problem with the evidence"),
    ],
)
def test_the_first_line_is_the_verdict(head, first_line):
    assert markdown(compare_files(jobs(a={"t": PASS}, b={"t": PASS}), head)).splitlines()[0] == first_line


def test_what_blocks_is_open_and_the_rest_folded():
    page = rendered(markdown(compare_tests({"new": PASS, "old": "KeyError: k"}, {"new": BOOM, "old": PASS})))
    assert [span.text for span in page.findall("table//code")] == [BOOM, "new"]
    assert [span.text for span in page.findall("details/table//code")] == ["KeyError: k", "old"]
    assert tomllib.loads(page.find("details/pre/code").text)["waiver"][0]["test"] == ["new"]


@pytest.mark.parametrize("text", TEXTS)
def test_untrusted_text_stands_in_code_alone(text):
    hostile, harmless = (markdown(result_with(each), verbose=True) for each in (text, "x"))
    assert outside_code(hostile) == outside_code(harmless)


@given(mixtures)
def test_no_text_leaves_its_cell_or_its_fence(text):
    def document(text):
        parts = [Row("d", text), Table(["e"], [[text]]), Verbatim([text])]
        blocks = [Block("c", text, parts, size="1 test"), Block("f", text + ".", parts)]
        return render(Document(Block("a", "a"), [Section("b", blocks, 2, folded=False)]))

    assert outside_code(document(text)) == outside_code(document("x"))
    assert not commands(document(text))


@pytest.mark.parametrize("text", ["a|b", "`a`", "a``b`", "<b>&amp;*c*", "C:\\a\\b", "test[é-1]"])
def test_a_cell_reads_as_it_was_written(text):
    assert rendered(table(["a"], [[code(text)]])).find(".//td/code").text == text


@pytest.mark.parametrize("piece", ["a", "😀", "|", "\x01", "##["])
def test_huge_texts_fit_and_push_nothing_out(piece):
    report = markdown(result_with(piece * 100_000))
    assert len(report.encode()) <= ROOM and "left out" not in report


def test_the_least_important_is_dropped_first_and_counted():
    blocking, fixed = many_causes(2000), many_causes(5, verdict=Verdict.FIXED, blocks=False)
    report = markdown(with_groups(replace(blocking, findings=fixed.findings + blocking.findings)))
    assert 60_000 < len(report.encode()) <= ROOM
    left_out = int(re.search(r"([\d,]+) of 1,990 left out", report)[1].replace(",", ""))
    assert len(rendered(report).findall(".//table")) == 2000 - left_out
    assert "Fixed: 5 tests, 5 groups</summary>\n\n*5 of 5 left out" in report and "[[waiver]]" in report


def test_many_problems_leave_room_for_failures():
    problems = [Problem(ProblemKind.MISSING_JOB, "head", f"j{n}", f"j{n} is missing" * 9, True) for n in range(2000)]
    report = markdown(replace(many_causes(1), problems=tuple(problems)))
    assert len(report.encode()) <= ROOM and "m::test_0" in report and "j0 is missing" in report
