"""A team with a red matrix gates its merges, with the installed program and with the action."""

import shutil
import subprocess
import sysconfig
from datetime import UTC, datetime, timedelta

import pytest

from tests.github.conftest import github, installed_action, runner  # noqa: F401
from tests.runs import BOOM, PASS, jobs, write_run

OLD = {"m::test_legacy": "KeyError: 'locale'", "m::test_paths": PASS}
MAIN = {"linux": OLD, "macos": OLD, "windows": OLD}
BREAKS_WINDOWS = MAIN | {"windows": OLD | {"m::test_paths": BOOM}}


@pytest.fixture
def program(tmp_path):
    def gate(head, config=""):
        shutil.rmtree(tmp_path / "head", ignore_errors=True)
        write_run(tmp_path / "base", jobs(**MAIN))
        write_run(tmp_path / "head", jobs(**head))
        write_run(tmp_path, {"failsdiff.toml": config})
        command = [shutil.which("failsdiff", path=sysconfig.get_path("scripts")), "base", "head"]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False)
        return done.returncode, done.stdout

    return gate


@pytest.fixture
def action(github, runner):  # noqa: F811
    github.run(github.commit(), MAIN, conclusion="failure")

    def gate(head, config=""):
        github.files["main", "failsdiff.toml"] = config
        runner.push(head)
        done = runner.gate()
        return done.code, done.log

    return gate


@pytest.mark.parametrize("way", ["program", "action"])
def test_the_whole_story(way, request):
    gate = request.getfixturevalue(way)

    assert gate(MAIN)[0] == 0, "the base is red, and a harmless pull request passes"

    code, report = gate(BREAKS_WINDOWS)
    assert code == 1
    assert all(word in report for word in ("test_paths", "windows", "boom"))

    shown = report[report.index("[[waiver]]") :]
    waiver, _, rest = shown.replace('reason = ""', 'reason = "agreed"').partition("expires = ")
    code, report = gate(BREAKS_WINDOWS, f"{waiver}expires = {rest[:10]}")
    assert code == 0, "the waiver that the report shows lets it pass"
    assert "waived" in report

    yesterday = datetime.now(UTC).date() - timedelta(days=1)
    code, report = gate(BREAKS_WINDOWS, f"{waiver}expires = {yesterday}")
    assert code == 1
    assert f"expired on {yesterday}" in report

    code, report = gate({"linux": OLD, "windows": OLD})
    assert code == 3, "a job that uploads nothing blocks"
    assert "macos" in report
