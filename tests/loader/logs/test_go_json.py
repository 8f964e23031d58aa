import json

import pytest

from tests.loader.reading import assert_no_cut_hides_a_failure, failing, gaps, report, reports, said, statuses


def events(*rows, package="lab"):
    """Each row is an action, and then a test and its output if there are any."""
    fields = (dict(zip(("Action", "Test", "Output"), row.split("|"), strict=False)) for row in rows)
    return "".join(json.dumps({**each, "Package": package}, separators=(",", ":")) + "\n" for each in fields)


COLD = ("run|TestHeat", "output|TestHeat|    a_test.go:3: cold\n", "fail|TestHeat")
FINE = ("run|TestDoor", "pass|TestDoor")
END = ("output||FAIL\n", "fail")
RUN = events(*FINE, *COLD, *END)


@pytest.mark.parametrize("prefix", ["", "2030-01-02T03:04:05.0000000Z "])
def test_a_report_among_other_lines(prefix):
    found = report("".join(prefix + line for line in f"go: downloading x v1\n{RUN}done\n".splitlines(True)))
    assert statuses(found) == {"lab::TestDoor": "passed", "lab::TestHeat": "failed"}
    assert (found.format, found.log, found.gaps) == ("go-json", False, ())
    assert said(found, "lab::TestHeat") == "a_test.go:3: cold"


def test_packages_run_side_by_side():
    text = (
        events("run|TestHeat") + events("run|TestHeat", "pass|TestHeat", "pass", package="b") + events(*COLD[1:], *END)
    )
    assert statuses(report(text)) == {"b::TestHeat": "passed", "lab::TestHeat": "failed"}


def test_a_panic_belongs_to_the_subtest():
    panic = "output|TestA|panic: nil map [recovered]\n"
    found = report(events("run|TestA", "run|TestA/b", "fail|TestA/b", panic, "fail|TestA", "fail"))
    assert (failing(found), found.unreached, found.counts.failed) == ({"lab::TestA/b"}, ("lab::",), 2)
    assert said(found, "lab::TestA/b").startswith("panic: nil map")


@pytest.mark.parametrize(
    "text",
    [
        "# lab [lab.test]\na.go:1:2: undefined: x\nFAIL\tlab [build failed]\n" + events("pass", package="b"),
        '{"ImportPath":"x","Action":"build-output","Output":"a.go:1:2: undefined: x\\n"}\n'
        '{"Action":"fail","Package":"lab","FailedBuild":"x"}\n',
    ],
)
def test_a_failed_build(text):
    found = report(text)
    assert (failing(found), gaps(found)) == ({"lab"}, [])
    assert "undefined: x" in said(found, "lab")


@pytest.mark.parametrize(
    ("again", "status"), [((), "flaky"), (FINE, "failed")], ids=["only the failed test", "the whole package"]
)
def test_a_package_that_runs_again(again, status):
    found = report(RUN + events(*again, "run|TestHeat", "pass|TestHeat", "pass"))
    assert statuses(found)["lab::TestHeat"] == status


def test_what_go_1_19_makes_of_a_tests_output():
    rows = ("run|TestA", "fail|TestGhost", "output|TestA|no newline--- FAIL: TestA (0.00s)\n")
    assert statuses(report(events(*rows, *END))) == {"lab::TestA": "failed"}


@pytest.mark.parametrize(
    "line", ['{"Action":"run","Test":3}', '{"Action":"ru', '{"Action":' + "[" * 50_000], ids=range(3)
)
def test_a_damaged_line(line):
    assert gaps(report(f"{RUN}{line}\n")) == ["unreadable"]


def test_no_nul_reaches_an_id():
    assert report(events("pass|Test\0\udc00", "pass")).results.tests == ("lab::Test\ufffd\ufffd",)


def test_any_cut():
    assert gaps(report(events(*FINE))) == ["cut_off"]
    assert_no_cut_hides_a_failure(RUN)


@pytest.mark.parametrize(
    "style", [{}, {"sort_keys": True, "indent": 2}, {"indent": "\t"}, {"separators": (" , ", " : ")}]
)
def test_keys_in_any_order_and_with_any_spacing(style):
    lines = (json.dumps(dict(reversed(json.loads(line).items())), **style) + "\n" for line in RUN.splitlines())
    assert report("".join(lines)) == report(RUN)


def test_other_json_with_an_action_is_no_report():
    assert not reports('{"Effect": "Allow", "Action": "run"}\n')
