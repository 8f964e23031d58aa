"""The examples and tables of docs/gating.md."""

import os
import re
import shutil
import subprocess
import sysconfig
from pathlib import Path

import pytest
import yaml

from tests.github.conftest import require
from tests.github.runner import ACTION
from tests.runs import BOOM, PASS, ROOT, cli, jobs, write_run

GUIDE = (ROOT / "docs" / "gating.md").read_text(encoding="utf-8")
TEN_LINES, WORKFLOW, GITLAB = re.findall(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)
FETCH, OTHER_CI = re.findall(r"```sh\n(.*?)```", GUIDE, re.DOTALL)
GREEN, RED = {"m::test_a": PASS}, {"m::test_a": BOOM}


def shell(script):
    require("bash")
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    env = {**os.environ, "PATH": path, "GIT_CONFIG_GLOBAL": os.devnull}
    return subprocess.run([shutil.which("bash"), "-ec", script], env=env, capture_output=True, text=True, check=False)


def actionlint(workflow):
    """With the action in the same repository, actionlint checks its metadata, inputs and outputs too."""
    require("actionlint")
    files = {".git/HEAD": "", ".github/workflows/ci.yml": workflow.replace("OWNER/failsdiff@REF", "./failsdiff")}
    write_run(".", files | {"failsdiff/action.yml": (ROOT / "action.yml").read_bytes()})
    return subprocess.run(["actionlint"], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("workflow", [WORKFLOW, WORKFLOW.partition("  gate:\n")[0] + TEN_LINES], ids=["whole", "ten"])
def test_the_workflows_pass_actionlint(workflow):
    done = actionlint(workflow)
    assert done.returncode == 0, done.stdout + done.stderr


def test_actionlint_knows_the_actions_inputs():
    assert 'input "coment" is not defined' in actionlint(WORKFLOW.replace("comment:", "coment:")).stdout


def test_the_tables_are_complete():
    options = set(re.findall(r"^  (--[a-z]+)", cli("fetch", "--help").stdout, re.MULTILINE))
    assert set(re.findall(r"^\| `([a-z-]+)[^|]*` \|", GUIDE, re.MULTILINE)) >= {
        *ACTION["inputs"],
        *ACTION["outputs"],
        *options,
    }
    assert options


def test_the_fetch_example(github):
    github.run(github.commit(), {"results-linux": RED})
    github.run(github.push_to_pull()["head"]["sha"], {"results-linux": RED}, event="pull_request")
    done = shell(FETCH)
    assert done.returncode == 0, done.stderr
    assert [path.name for path in Path("nights").iterdir()] == ["2030-01-01-run1"]


GITLAB_COMMANDS = "\n".join(["base=. CI_DEFAULT_BRANCH=main", *yaml.safe_load(GITLAB)["gate"]["script"][-3:]])


@pytest.mark.parametrize("recipe", [OTHER_CI, GITLAB_COMMANDS], ids=["any", "gitlab"])
@pytest.mark.parametrize(("head", "code"), [(GREEN, 0), (RED, 1)])
def test_in_the_recipes_a_change_cannot_waive_itself(recipe, head, code):
    require("git")
    write_run("upstream", {"failsdiff.toml": ""})
    done = shell(
        "cd upstream; git init -q -b main; git add .; git -c user.name=t -c user.email=t@example.invalid commit -qm t\n"
        "cd ..; git init -q; git remote add origin upstream; git fetch -q origin"
    )
    assert done.returncode == 0, done.stderr
    write_run(".", {"failsdiff.toml": 'fail-on = "none"'})
    for folder, outcomes in {"base": GREEN, "head": head, "results": head, "kept/results": GREEN}.items():
        write_run(folder, jobs(py312=outcomes, py313=GREEN))
    shutil.make_archive("results", "zip", "kept")
    done = shell(recipe)
    assert done.returncode == code, done.stderr
    assert ("<failure" in Path("gate.xml").read_text(encoding="utf-8")) == bool(code)
