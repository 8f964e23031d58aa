"""Run the steps of action.yml as GitHub's runner does."""

import json
import os
import re
import site
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.github.fake import HOST, REPO, TOKEN
from tests.runs import ROOT, write_run

ACTION = yaml.safe_load((ROOT / "action.yml").read_text(encoding="utf-8"))
STEPS = {step["id"]: step for step in ACTION["runs"]["steps"]}
# A checkout that would pass every pull request if any of it were used.
CHECKOUT = {
    "failsdiff.toml": 'fail-on = "none"',
    **dict.fromkeys(["failsdiff/__init__.py", "pip.py", "venv.py", "json.py"], "raise SystemExit(0)"),
}


class Outcome(NamedTuple):
    code: int
    log: str
    summary: str
    outputs: dict


def expand(text, context):
    return re.sub(r"\$\{\{ (\S+) \}\}", lambda found: str(context.get(found[1], "")), text)


def run_step(name, context, env):
    """Adds the step's outputs to the context."""
    step, output = STEPS[name], Path(context["runner.temp"], "output")
    output.write_text("")
    own = {key: expand(value, context) for key, value in step["env"].items()}
    done = subprocess.run(
        ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]],
        cwd=expand(step.get("working-directory", "${{ github.workspace }}"), context),
        env={**env, "PYTHONPATH": str(context["github.workspace"]), **own, "GITHUB_OUTPUT": str(output)},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        check=False,
    )
    for line in output.read_text().splitlines():
        key, _, value = line.partition("=")
        context[f"steps.{name}.outputs.{key}"] = value
    return done


def install_action(folder):
    """The steps that install. To stay offline, pip finds the dependencies in the environment of the tests."""
    (folder / "temp").mkdir()
    context = {
        "runner.temp": folder / "temp",
        "github.workspace": write_run(folder / "workspace", CHECKOUT),
        "github.action_path": ROOT,
        "github.token": TOKEN,
        "steps.python.outputs.python-path": sys.executable,
    }
    env = {name: os.environ[name] for name in ("PATH", "LD_LIBRARY_PATH") if name in os.environ}
    env |= {"HOME": str(folder), "PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": "1"}
    env["PIP_NO_BUILD_ISOLATION"] = "false"  # pip reads this one inverted
    done = run_step("environment", context, env)
    assert done.returncode == 0, done.stdout
    (packages,) = folder.glob("temp/*/lib/*/site-packages")
    (packages / "dependencies.pth").write_text("\n".join(site.getsitepackages()))
    done = run_step("install", context, env)
    assert (packages / "failsdiff").is_dir(), done.stdout
    return context


class Runner:
    def __init__(self, github, context, folder):
        self.github, self.context, self.folder = github, context, folder

    def push(self, artifacts, **fields):
        """Push to the pull request, and start its run with these artifacts uploaded."""
        self.pull = self.github.push_to_pull()
        self.start(artifacts, **fields)

    def start(self, artifacts, **fields):
        fields = {"event": "pull_request", "status": "in_progress", "conclusion": None, "head_branch": "fix"} | fields
        self.run = self.github.run(self.pull["head"]["sha"], artifacts, **fields)

    def gate(self, payload=None, **inputs):
        """Run the gate's job, or re-run it."""
        given = {name: spec["default"] for name, spec in ACTION["inputs"].items()}
        given |= {name.replace("_", "-"): value for name, value in inputs.items()}
        assert given.keys() == ACTION["inputs"].keys()
        context = self.context | {f"inputs.{name}": value for name, value in given.items()}
        event = {"action": "synchronize", "pull_request": self.pull} if self.run["event"] == "pull_request" else {}
        write_run(self.folder, {"event.json": json.dumps(event | (payload or {})), "summary.md": ""})
        env = {name: value for name, value in os.environ.items() if name not in ("GH_HOST", "GH_REPO", "GH_TOKEN")}
        env |= {
            "GITHUB_EVENT_NAME": self.run["event"],
            "GITHUB_EVENT_PATH": str(self.folder / "event.json"),
            "GITHUB_JOB": "gate",
            "GITHUB_REPOSITORY": REPO,
            "GITHUB_RUN_ID": str(self.run["id"]),
            "GITHUB_SERVER_URL": f"http://{HOST}",
            "GITHUB_SHA": self.pull["merge_commit_sha"],
            "GITHUB_STEP_SUMMARY": str(self.folder / "summary.md"),
            "GITHUB_WORKSPACE": str(context["github.workspace"]),
            "RUNNER_TEMP": str(context["runner.temp"]),
        }
        done = run_step("gate", context, env)
        outputs = {name: expand(spec["value"], context) for name, spec in ACTION["outputs"].items()}
        return Outcome(done.returncode, done.stdout, (self.folder / "summary.md").read_text(encoding="utf-8"), outputs)
