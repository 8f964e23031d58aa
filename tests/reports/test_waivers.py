"""The printed waivers pass what was shown, and no more."""

from pathlib import Path

import pytest

from failsdiff import reports
from failsdiff.config import load_settings
from tests.runs import BOOM, PASS, SKIP, cli, compare_files, jobs, passing, write_run

GREEN = passing(60) | passing(60, "n::check_") | {"m::op[*]": PASS, "m::op[+]": PASS}
BASE = jobs(linux=GREEN, macos=GREEN)
TIMEOUT = "TimeoutError: no answer from the server"


def head(linux=(), macos=()):
    """Each job as in base, with these outcomes; None removes a test."""
    changed = {"linux": GREEN | dict(linux), "macos": GREEN | dict(macos)}
    return jobs(**{job: {test: how for test, how in tests.items() if how} for job, tests in changed.items()})


def gone(number, prefix="m::test_"):
    return dict.fromkeys(passing(number, prefix))


@pytest.mark.parametrize(
    ("shown", "more"),
    [
        (head({"m::test_aa": TIMEOUT, "m::test_ab": TIMEOUT}), head({"m::test_ac": TIMEOUT})),
        (head({"m::test_aa": TIMEOUT}), head(macos={"m::test_aa": TIMEOUT})),
        (head({"m::test_aa": TIMEOUT}), head({"m::test_aa": BOOM})),
        (head({"m::test_aa": TIMEOUT}, {"m::test_ab": TIMEOUT}), head({"m::test_ab": TIMEOUT})),
        (head({"m::op[*]": TIMEOUT}), head({"m::op[+]": TIMEOUT})),
        (head({"m::test_aa": "assert 0.001 < 1e-06"}), head({"m::test_aa": "assert 5.0 < 1e-06"})),
        (head(gone(8)), head(gone(9))),
        (head(gone(8)), head(gone(8, "n::check_"))),
        (head(gone(30)), head(gone(31))),
        (head(gone(30)), head(gone(30, "n::check_"))),
        (head({"m::test_aa": SKIP}), head({"m::test_aa": BOOM})),
    ],
)
def test_they_pass_what_was_shown_and_nothing_else(shown, more):
    fail_on = ("new", "skipped", "incomplete")
    blocked = compare_files(BASE, shown, fail_on=fail_on)
    text = reports.render("waivers", blocked, reports.View())
    Path("failsdiff.toml").write_text(text.replace('reason = ""', 'reason = "agreed"'), encoding="utf-8")
    options = {"fail_on": fail_on, "waivers": load_settings().waivers}
    assert blocked.gate.exit_code and not compare_files(BASE, shown, **options).gate.exit_code
    assert compare_files(BASE, more, **options).gate.exit_code


def test_one_for_a_go_package_passes_no_other():
    def log(*packages):
        return {"go.log": "".join(f"ok  \t{package}\t0.1s\n" for package in packages)}

    text = reports.render("waivers", compare_files(log("a", "b", "c"), log("a", "b")), reports.View())
    Path("failsdiff.toml").write_text(text.replace('reason = ""', 'reason = "agreed"'), encoding="utf-8")
    results = (compare_files(log("a", "b", "c"), log("a", kept), waivers=load_settings().waivers) for kept in "bc")
    assert [result.gate.exit_code for result in results] == [0, 3]


@pytest.fixture
def runs():
    return write_run("base", BASE), write_run("head", head({"m::test_aa": TIMEOUT}))


def test_they_say_the_failure_and_want_a_reason(runs):
    text = cli(*runs, "--format", "waivers").stdout
    assert f"\n# {TIMEOUT}\n" in text
    Path("failsdiff.toml").write_text(text, encoding="utf-8")
    assert "waiver 1: reason must be filled in" in cli(*runs).stderr


def test_they_fit_the_file_in_use(runs):
    Path("pyproject.toml").write_text("[tool.failsdiff]\ndrift = 5\n", encoding="utf-8")
    assert "add this to pyproject.toml" in cli(*runs).stdout
    waivers = cli(*runs, "--format", "waivers").stdout.replace('reason = ""', 'reason = "agreed"')
    Path("pyproject.toml").write_text("[tool.failsdiff]\ndrift = 5\n" + waivers, encoding="utf-8")
    assert cli(*runs).returncode == 0


@pytest.mark.parametrize("format", ["text", "markdown", "junit", "html"])
def test_the_report_says_what_it_read_ignored_and_left_out(runs, format):
    Path("pyproject.toml").write_text("[tool.failsdiff]\n", encoding="utf-8")
    Path("failsdiff.toml").write_text('ignore-tests = ["test_aa"]\nignore-jobs = ["mac*"]\n', encoding="utf-8")
    text = " ".join(cli(*runs, "--format", format).stdout.split())
    for words in ("read failsdiff.toml", "in pyproject.toml, because", "1 job: macos", "1 test, 1 failing in head"):
        assert words in text


@pytest.mark.parametrize(
    ("node", "matched"),
    [
        ("tests/test_a.py::TestB::test_c[1]", 1),
        ("tests/test_a.py::TestB::test_c", 2),
        ("./tests/test_a.py::TestB", 3),
        ("tests\\test_a.py::test_*", 1),
        ("tests/test_a.py", 4),
        ("tests/", 5),
    ],
)
def test_a_pytest_node_id_selects_what_pytest_would_run(node, matched):
    names = ["a.TestB::test_c[1]", "a.TestB::test_c[2]", "a.TestB::test_cd", "a::test_e", "ab::test_f"]
    base, red = ({"r.xml": {"m::t": PASS} | {f"tests.test_{n}": how for n in names}} for how in (PASS, BOOM))
    assert len(compare_files(base, red, tests=(node,)).findings) == matched
