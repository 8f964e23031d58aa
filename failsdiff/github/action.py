"""The policy of the action: what it compares, when a label overrides it, and when it comments.

`cli/action.py` supplies the environment, runs the comparison and prints.
"""

import hashlib
import shlex
from base64 import b64decode
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from failsdiff.errors import UsageError
from failsdiff.github import downloads
from failsdiff.github.api import GitHubError, Repository
from failsdiff.github.runs import NoRunError, Search, WorkflowRun, base_commit, run_by_id

_NO_NEWS = ("still_failing", "added", "flaky")
_OWN_LOGIN = "github-actions[bot]"  # who writes with a workflow's token; no person can take a name with brackets


class Inputs(NamedTuple):
    """The inputs of `action.yml`, as they were typed."""

    artifacts: str
    config: str
    options: str
    history: str
    comment: str
    override_label: str
    workflow: str
    base: str


class Trigger(NamedTuple):
    """The job in which the action runs, and the event that started it."""

    run_id: int
    job: str
    commit: str  # for a pull request, its trial merge
    event_name: str
    event: Any


@dataclass
class Check:
    """One use of the action, and what it has found so far. Until a comparison says otherwise, it has failed."""

    repository: Repository
    inputs: Inputs
    trigger: Trigger
    folder: Path
    log: Callable[[str], None]
    annotate: Callable[[str, str], None]  # takes a level and a message
    head: WorkflowRun | None = None
    base: WorkflowRun | None = None
    status: str = "error"
    has_news: bool = True
    overridden: bool = False
    sections: list[str] = field(default_factory=list)  # of the summary, in Markdown

    @property
    def summary(self) -> str:
        return "\n\n".join(self.sections) + "\n"


def gather(check: Check) -> list[str]:
    """Download all that the comparison needs, and return its arguments."""
    inputs, folder = check.inputs, check.folder
    check.head = run_by_id(check.repository, check.trigger.run_id)  # first, so that a label can override any error
    options, nights = _parse_inputs(inputs)
    branch, commit = _target(check)
    config_name, config_copy = _copy_configuration(check, branch)

    search = Search(check.repository, [glob.strip() for glob in inputs.artifacts.splitlines() if glob.strip()])
    workflow = inputs.workflow or check.head.workflow
    runs = {"head": search.given(check.head)}
    runs["base"] = check.base = base = search.at_or_before(workflow, commit)
    why = f", as no later one will do ({len(search.passed_over)} passed over)" if search.passed_over else ""
    check.sections.append(f"Base: [run {base.id}]({base.url}) at {base.commit[:7]}{why}.")
    if nights:
        try:
            history = downloads.by_date(search.latest(workflow, branch, nights))
            runs |= {f"history/{name}": run for name, run in history.items()}
            options.append(f"--history={folder / 'history'}")
        except NoRunError as error:  # history can only excuse, so the gate is no weaker without it
            check.annotate("notice", f"No history: {error}")

    for reason in search.passed_over:
        check.log(f"passed over: {reason}")
    check.log(f"base: {base} {base.url}")
    check.log(f"configuration: {config_name or 'none'} on {branch or 'the default branch'}")
    downloads.download(check.repository, runs, folder)
    options += [f"--config-name={config_name}", f"--config={config_copy}"]
    return [str(folder / "base"), str(folder / "head"), *options]


def _parse_inputs(inputs: Inputs) -> tuple[list[str], int]:
    """Return the comparison's options and the number of runs of history. Raise if any input is malformed."""
    if inputs.comment.lower() not in ("true", "false"):
        raise UsageError(f"the input comment must be true or false, not {inputs.comment!r}")
    if not inputs.history.isdecimal():
        raise UsageError(f"the input history must be a number of runs, not {inputs.history!r}")
    try:
        return shlex.split(inputs.options), int(inputs.history)
    except ValueError as error:
        raise UsageError(f"the input options cannot be split into words: {error}") from None


def _target(check: Check) -> tuple[str | None, str]:
    """Return the branch that is merged into, if any, and the commit to compare with."""
    trigger, given = check.trigger, check.inputs.base
    if trigger.event_name == "pull_request":
        pull = trigger.event["pull_request"]
        return pull["base"]["ref"], given or base_commit(check.repository, pull, trigger.commit)
    if trigger.event_name == "merge_group":
        group = trigger.event["merge_group"]
        return group["base_ref"].removeprefix("refs/heads/"), given or group["base_sha"]
    if not given:
        raise UsageError(
            f"a {trigger.event_name} event has no base; run the gate on pull_request, or set the input base"
        )
    return None, given


def _copy_configuration(check: Check, branch: str | None) -> tuple[str, Path]:
    """Copy the base branch's configuration, and return its path there and the copy's.

    Where there is none, the first is empty and so is the copy, which keeps the pull request's own file from being read.
    """
    path, content = _find_configuration(check.repository, branch, check.inputs.config)
    copy = check.folder / "config" / (Path(path).name or "failsdiff.toml")
    copy.parent.mkdir()
    copy.write_bytes(content)
    if path == "failsdiff.toml" and not check.inputs.config:
        pyproject = _read_file(check.repository, branch, "pyproject.toml")
        if pyproject and b"tool.failsdiff" in pyproject:
            check.sections.append(
                "`[tool.failsdiff]` in `pyproject.toml` was ignored, because `failsdiff.toml` exists."
            )
    return path, copy


def _find_configuration(repository: Repository, branch: str | None, given: str) -> tuple[str, bytes]:
    """Return the configuration's path and content. Both are empty if none is given and the branch has none."""
    for path in [given] if given else ["failsdiff.toml", "pyproject.toml"]:
        if (content := _read_file(repository, branch, path)) is not None:
            return path, content
    if given:
        raise UsageError(f"{given} is not on the base branch, from which the configuration is read; merge it first")
    return "", b""


def _read_file(repository: Repository, branch: str | None, path: str) -> bytes | None:
    """Return the file at the tip of the branch, or of the default branch. Return None if it is not there."""
    try:
        file = repository.get(f"contents/{quote(path)}", ref=f"refs/heads/{branch}" if branch else None)
    except GitHubError as error:
        if error.status != 404:
            raise
        return None
    if isinstance(file, list) or file.get("encoding") != "base64":
        raise UsageError(f"{path} on the base branch is not a file of at most 1 MB")
    return b64decode(file["content"])


def record_verdict(check: Check, report: Any, markdown: str) -> None:
    """Store what the comparison concluded, given its JSON and Markdown reports."""
    check.status = report["gate"]["status"]
    verdicts = [verdict for verdict, tests in report["summary"].items() if tests]
    check.has_news = check.status != "pass" or any(verdict not in _NO_NEWS for verdict in verdicts)
    check.sections.insert(0, markdown.rstrip())


def apply_override(check: Check) -> None:
    """Let a failed check pass if it has the label. That covers the code present when it was added, no later push."""
    label, event = check.inputs.override_label, check.trigger.event
    pull = event.get("pull_request")
    if check.status == "pass" or not (label and pull and check.head):
        return
    try:
        added = _labelling(check.repository, pull["number"], label)
    except GitHubError as error:
        check.annotate("warning", f"The label {label} cannot override, as labels cannot be read: {error}")
        return
    started_this_run = event.get("action") == "labeled" and event["label"]["name"].lower() == label.lower()
    if not added:
        check.sections.append(f"To override, a maintainer adds the label `{label}` and re-runs this job.")
    elif started_this_run or added.at > check.head.created:
        check.overridden = True
        check.annotate("warning", f"Overridden by {added.by} with the label {label}")
        check.sections.insert(0, f"> [!WARNING]\n> **Overridden** by `{added.by}` with the label `{label}`.")
    else:
        check.sections.append(f"The label `{label}` is older than this run. Remove it, add it and re-run this job.")


class _Labelling(NamedTuple):
    by: str
    at: str  # as `WorkflowRun.created`


def _labelling(repository: Repository, number: int, label: str) -> _Labelling | None:
    """Return who added the label and when, or None if it is not on now.

    GitHub is asked because a re-run's event still holds the labels of the first attempt.
    """
    events = [
        event
        for event in repository.every(f"issues/{number}/events")
        if event["event"] in ("labeled", "unlabeled") and event["label"]["name"].casefold() == label.casefold()
    ]
    # Times are in whole seconds, so the id orders the events within one.
    last = max(events, key=lambda event: (event["created_at"], event["id"]), default=None)
    if not last or last["event"] == "unlabeled":
        return None
    return _Labelling((last["actor"] or {}).get("login", "a deleted user"), last["created_at"])


def keep_comment(check: Check) -> None:
    """Put the summary in the action's own comment, if one is wanted. Failing to write it does not fail the check."""
    pull = check.trigger.event.get("pull_request")
    if check.inputs.comment.lower() != "true" or not (pull and check.head):
        return
    gate = f"{check.head.workflow} {check.trigger.job} {check.inputs.artifacts}"  # each gate has its own comment
    marker = f"<!-- failsdiff {hashlib.sha256(gate.encode()).hexdigest()[:8]} -->"
    try:
        _write_comment(check, pull, marker)
    except GitHubError as error:
        check.annotate(
            "notice", f"No comment was written; the report is in the summary. A fork's token cannot write. {error}"
        )


def _write_comment(check: Check, pull: Any, marker: str) -> None:
    """Update the comment that begins with the marker. Start one only if there is news."""
    repository, number, body = check.repository, pull["number"], f"{marker}\n{check.summary}"
    if repository.get(f"pulls/{number}")["head"]["sha"] != pull["head"]["sha"]:
        return  # the comment belongs to the run of a later push
    for comment in repository.every(f"issues/{number}/comments"):
        if (comment["user"] or {}).get("login") == _OWN_LOGIN and comment["body"].startswith(marker):
            repository.send("PATCH", f"issues/comments/{comment['id']}", body=body)
            return
    if check.has_news:
        repository.send("POST", f"issues/{number}/comments", body=body)
