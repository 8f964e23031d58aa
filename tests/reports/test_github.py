import re
from dataclasses import replace
from urllib.parse import unquote

import pytest

from failsdiff import reports
from failsdiff.model.finding import Problem
from failsdiff.model.run import ProblemKind
from failsdiff.reports import View
from tests.reports.hostile import TEXTS, commands, many_causes, result_with
from tests.runs import BOOM, PASS, compare_files, compare_tests


def annotations(result):
    found = []
    for line in commands(reports.render("github", result, View())):
        assert "##[" not in line
        properties, message = re.fullmatch(r"::error (.*?)::(.*)", line).groups()
        pairs = (each.split("=", 1) for each in properties.split(","))
        found.append({key: unquote(value) for key, value in pairs} | {"message": unquote(message)})
    return found


def failing(body, attributes=""):
    case = f'<testcase name="t" {attributes}><failure message="{BOOM}">{body}</failure></testcase>'
    return compare_files({"junit.xml": {"t": PASS}}, {"junit.xml": f"<testsuite>{case}</testsuite>"})


def traceback(*files):
    frames = "".join(f'  File "{file}", line {line}, in f\n    g()\n' for line, file in enumerate(files, 7))
    return f"Traceback (most recent call last):\n{frames}{BOOM}"


def test_one_annotation_for_each_cause_that_blocks():
    base = {"a": PASS, "b": PASS, "c": PASS, "d": BOOM}
    found = annotations(compare_tests(base, {"a": BOOM, "b": BOOM, "c": "OSError: 100%0A full", "d": PASS}))
    assert [each["title"] for each in found] == ["failsdiff: new fail in 2 tests", "failsdiff: new fail in 1 test"]
    assert found[1]["message"] == "OSError: 100%0A full\ntests: c"


def test_a_cause_that_stands_as_a_test_is_named_once():
    (found,) = annotations(compare_files({"r.xml": {"t": PASS}}, {"build.log": f"{BOOM}\n"}, fail_on=("new",)))
    assert found["message"].count("ValueError") == 1


def test_nothing_is_annotated_where_nothing_blocks():
    assert annotations(compare_tests({"t": PASS}, {"t": BOOM}, fail_on=())) == []


@pytest.mark.parametrize(
    ("body", "attributes", "place"),
    [
        (traceback("/home/runner/work/p/p/src/a.py"), "", ("src/a.py", "7")),
        (traceback("D:\\a\\p\\p\\src\\a.py"), "", ("src/a.py", "7")),
        (traceback("tests/a.py", "src/b.py", "/env/site-packages/c/d.py"), "", ("src/b.py", "8")),
        (traceback("a,b%.py"), "", ("a,b%.py", "7")),
        (traceback("/elsewhere/a.py"), 'file="tests/t.py" line="3"', ("tests/t.py", "3")),
        (traceback("C:\\elsewhere\\a.py"), "", (None, None)),
        ("", 'file="../t.py" line="3"', (None, None)),
        ("", 'file="t.py"', ("t.py", None)),
    ],
)
def test_a_place_is_in_the_checkout(body, attributes, place):
    [found] = annotations(failing(body, attributes))
    assert (found.get("file"), found.get("line")) == place


def test_the_working_directory_is_a_checkout(tmp_path):
    assert annotations(failing(traceback(tmp_path / "src" / "a.py")))[0]["file"] == "src/a.py"


@pytest.mark.parametrize(
    ("causes", "problems", "last"),
    [
        (10, 0, "new fail in 1 test"),
        (5, 5, "missing job"),
        (11, 0, "2 more groups"),
        (1, 30, "22 more problems"),
        (30, 30, "24 more groups and 27 more problems"),
    ],
)
def test_past_ten_the_last_sums_up_the_rest(causes, problems, last):
    problem = Problem(ProblemKind.MISSING_JOB, "head", "a", "job a is missing", blocks=True)
    found = annotations(replace(many_causes(causes), problems=(problem,) * problems))
    assert len(found) == 10 and found[-1]["title"] == f"failsdiff: {last}"


@pytest.mark.parametrize("text", [*TEXTS, pytest.param("a" * 100_000, id="long")])
def test_untrusted_text_makes_no_command_or_property(text):
    found = annotations(result_with(text))
    assert [set(each) for each in found] == [{"title", "message"}] * 2
    assert all(len(each["message"]) <= 4096 for each in found)
