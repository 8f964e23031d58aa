"""The program behind `action.yml`. Its inputs are environment variables."""

import hashlib
import json
import os
import shlex
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import indent
from typing import Any
from urllib.parse import urlsplit

from failsdiff.cli import EXIT_BUG, EXIT_USAGE, console
from failsdiff.errors import FailsdiffError, UsageError
from failsdiff.github import folders, pulls
from failsdiff.github.api import GitHubError, Repository
from failsdiff.github.runs import NoRunError, Search, WorkflowRun, run_by_id
from failsdiff.reports.escape import lines, one_line

_REPORTS = {"json": "report.json", "markdown": "report.md", "html": "report.html"}
_NO_NEWS = ("still_failing", "added", "flaky")
_LONGEST_ERROR = 5000  # characters, to stay far within a comment


@dataclass
class _Check:
    """What is known so far. Until a comparison says otherwise, the check has failed."""

    repository: Repository
    event: Any
    folder: Path
    run: WorkflowRun | None = None
    base: WorkflowRun | None = None
    status: str = "error"
    exit_code: int = EXIT_USAGE
    news: bool = True
    overridden: bool = False
    sections: list[str] = field(default_factory=list)  # of the summary, in Markdown


def main() -> None:
    check = _Check(
        Repository(os.environ["GITHUB_REPOSITORY"], urlsplit(os.environ["GITHUB_SERVER_URL"]).netloc),
        json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes()),
        Path(tempfile.mkdtemp(prefix="failsdiff-", dir=os.environ["RUNNER_TEMP"])),
    )
    try:
        _compare(check, _gather(check))
    except FailsdiffError as error:
        message = "\n".join(lines(str(error)[:_LONGEST_ERROR]))
        _annotate("error", message)
        check.sections.insert(0, "## failsdiff: blocked, with no verdict\n\n" + indent(message, "    "))
    if check.exit_code and _input("override-label"):
        _override(check, _input("override-label"))
    summary = "\n\n".join(check.sections) + "\n"
    _append("GITHUB_STEP_SUMMARY", summary)
    _append("GITHUB_OUTPUT", "".join(f"{name}={value}\n" for name, value in _outputs(check).items()))
    if _input("comment").lower() == "true":
        _comment(check, summary)
    sys.exit(0 if check.overridden else check.exit_code)


def _input(name: str) -> str:
    return os.environ.get(f"INPUT_{name.upper().replace('-', '_')}", "").strip()


def _gather(check: _Check) -> list[str]:
    """Download all that the comparison needs, and return its arguments."""
    repository, folder = check.repository, check.folder
    check.run = run_by_id(repository, int(os.environ["GITHUB_RUN_ID"]))
    options, nights = _checked_inputs()
    branch, commit = _target(check)
    path, content = pulls.configuration(repository, branch, _input("config"))
    config = folder / "config" / (Path(path).name or "failsdiff.toml")  # even an empty one keeps the checkout's out
    console.write_file(config, content)
    options.append(f"--config-name={path}")
    if path == "failsdiff.toml" and not _input("config") and pulls.has_table_in_pyproject(repository, branch):
        check.sections.append("`[tool.failsdiff]` in `pyproject.toml` was ignored, because `failsdiff.toml` exists.")

    search = Search(repository, [glob.strip() for glob in _input("artifacts").splitlines() if glob.strip()])
    workflow = _input("workflow") or check.run.workflow
    runs = {"head": search.given(check.run)}
    runs["base"] = check.base = base = search.at_or_before(workflow, commit)
    check.sections.append(
        f"Base: [run {base.id}]({base.url}) at {base.commit[:7]}"
        + (f", as no later one will do ({len(search.passed_over)} passed over)." if search.passed_over else ".")
    )
    if nights:
        try:
            history = folders.by_date(search.latest(workflow, branch, nights))
            runs |= {f"history/{name}": run for name, run in history.items()}
            options.append(f"--history={folder / 'history'}")
        except NoRunError as error:  # history can only excuse, so the gate is no weaker without it
            _annotate("notice", f"No history: {error}")
    for reason in search.passed_over:
        console.say(f"passed over: {reason}")
    console.say(f"base: {base} {base.url}\nconfiguration: {path or 'none'} on {branch or 'the default branch'}")
    folders.download(repository, runs, folder)
    return [str(folder / "base"), str(folder / "head"), *options, f"--config={config}"]


def _checked_inputs() -> tuple[list[str], int]:
    if _input("comment").lower() not in ("true", "false"):
        raise UsageError(f"the input comment must be true or false, not {_input('comment')!r}")
    if not _input("history").isdecimal():
        raise UsageError(f"the input history must be a number of runs, not {_input('history')!r}")
    try:
        return shlex.split(_input("options")), int(_input("history"))
    except ValueError as error:
        raise UsageError(f"the input options cannot be split into words: {error}") from None


def _target(check: _Check) -> tuple[str | None, str]:
    """The branch that is merged into, if any, and the commit to compare with."""
    event, given = os.environ["GITHUB_EVENT_NAME"], _input("base")
    if event == "pull_request":
        pull = check.event["pull_request"]
        return pull["base"]["ref"], given or pulls.base_commit(check.repository, pull, os.environ["GITHUB_SHA"])
    if event == "merge_group":
        group = check.event["merge_group"]
        return group["base_ref"].removeprefix("refs/heads/"), given or group["base_sha"]
    if not given:
        raise UsageError(f"a {event} event has no base; run the gate on pull_request, or set the input base")
    return None, given


def _compare(check: _Check, arguments: list[str]) -> None:
    """In a process of its own, so that even a crash is reported and can be overridden."""
    reports = {format: check.folder / "reports" / name for format, name in _REPORTS.items()}
    outputs = [f"--output={format}={path}" for format, path in reports.items()]
    done = subprocess.run(
        [sys.executable, "-I", "-X", "utf8", "-m", "failsdiff", *arguments, "--format=github", *outputs],
        cwd=os.environ["GITHUB_WORKSPACE"],  # annotations name files relative to it
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=False,
    )
    said = done.stderr.decode(errors="replace").strip()
    if done.returncode not in (0, 1, 3) or not all(path.exists() for path in reports.values()):
        check.exit_code = EXIT_USAGE if done.returncode in (0, EXIT_USAGE) else EXIT_BUG
        raise FailsdiffError(said.removeprefix("failsdiff: ") or f"no report, and exit code {done.returncode}")
    if said:
        console.say(said)
    report = json.loads(reports["json"].read_bytes())
    check.status, check.exit_code = report["gate"]["status"], done.returncode
    check.news = bool(done.returncode) or any(n for verdict, n in report["summary"].items() if verdict not in _NO_NEWS)
    check.sections.insert(0, reports["markdown"].read_text(encoding="utf-8").rstrip())


def _override(check: _Check, label: str) -> None:
    """The label covers the code that was there when it was added, and no later push."""
    if not (check.run and (pull := check.event.get("pull_request"))):
        return
    try:
        added = pulls.labelling(check.repository, pull["number"], label)
    except GitHubError as error:
        _annotate("warning", f"The label {label} cannot override, as labels cannot be read: {error}")
        return
    started_this_run = check.event.get("action") == "labeled" and check.event["label"]["name"].lower() == label.lower()
    if added and (started_this_run or added.at > check.run.created):
        check.overridden = True
        _annotate("warning", f"Overridden by {added.by} with the label {label}")
        check.sections.insert(0, f"> [!WARNING]\n> **Overridden** by `{added.by}` with the label `{label}`.")
    elif added:
        check.sections.append(f"The label `{label}` is older than this run. Remove it, add it and re-run this job.")
    else:
        check.sections.append(f"To override, a maintainer adds the label `{label}` and re-runs this job.")


def _comment(check: _Check, summary: str) -> None:
    if not (check.run and (pull := check.event.get("pull_request"))):
        return
    gate = f"{check.run.workflow} {os.environ['GITHUB_JOB']} {_input('artifacts')}"  # each gate has its own comment
    marker = f"<!-- failsdiff {hashlib.sha256(gate.encode()).hexdigest()[:8]} -->"
    try:
        pulls.keep_comment(check.repository, pull, marker, summary, check.news)
    except GitHubError as error:
        _annotate(
            "notice", f"No comment was written; the report is in the summary. A fork's token cannot write. {error}"
        )


def _outputs(check: _Check) -> dict[str, object]:
    return {
        "status": check.status,
        "overridden": str(check.overridden).lower(),
        "base-run": check.base.id if check.base else "",
        "base-commit": check.base.commit if check.base else "",
        "reports": check.folder / "reports" if check.status != "error" else "",
    }


def _annotate(level: str, message: str) -> None:
    text = "%0A".join(one_line(line).replace("%", "%25").replace("##[", "#\\#[") for line in lines(message))
    console.show(f"::{level} title=failsdiff::{text}\n", as_utf8=True)


def _append(variable: str, text: str) -> None:
    with Path(os.environ[variable]).open("a", encoding="utf-8") as file:
        file.write(text)


if __name__ == "__main__":
    main()
