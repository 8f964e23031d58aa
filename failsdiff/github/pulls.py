"""A pull request's base, the base branch's configuration, the override label and the comment."""

from base64 import b64decode
from typing import Any, NamedTuple
from urllib.parse import quote

from failsdiff.errors import UsageError
from failsdiff.github.api import GitHubError, Repository

_CONFIGURATIONS = ("failsdiff.toml", "pyproject.toml")
_OWN_LOGIN = "github-actions[bot]"  # who writes with a workflow's token; no person can take a name with brackets


class Labelling(NamedTuple):
    by: str
    at: str  # as `WorkflowRun.created`


def base_commit(repository: Repository, pull: Any, merge: str | None) -> str:
    """Workflows test a merge into the branch's tip, which the pull request's own `base.sha` can lag behind."""
    parents = [parent["sha"] for parent in repository.get(f"git/commits/{merge}")["parents"]] if merge else []
    return str(parents[0] if parents[1:] == [pull["head"]["sha"]] else pull["base"]["sha"])


def configuration(repository: Repository, branch: str | None, path: str) -> tuple[str, bytes]:
    """The file's path and content at the tip of the branch, or of the default one. Both are empty if it has none."""
    for candidate in [path] if path else _CONFIGURATIONS:
        if (content := _content(repository, branch, candidate)) is not None:
            return candidate, content
    if path:
        raise UsageError(f"{path} is not on the base branch, from which the configuration is read; merge it first")
    return "", b""


def has_table_in_pyproject(repository: Repository, branch: str | None) -> bool:
    return b"tool.failsdiff" in (_content(repository, branch, "pyproject.toml") or b"")


def _content(repository: Repository, branch: str | None, path: str) -> bytes | None:
    try:
        file = repository.get(f"contents/{quote(path)}", ref=branch and f"refs/heads/{branch}")
    except GitHubError as error:
        if error.status != 404:
            raise
        return None
    if isinstance(file, list) or file.get("encoding") != "base64":
        raise UsageError(f"{path} on the base branch is not a file of at most 1 MB")
    return b64decode(file["content"])


def labelling(repository: Repository, number: int, label: str) -> Labelling | None:
    """Who added the label, if it is on now. A re-run's event still holds the labels of the first attempt."""
    events = [
        event
        for event in repository.every(f"issues/{number}/events")
        if event["event"] in ("labeled", "unlabeled") and event["label"]["name"].casefold() == label.casefold()
    ]
    last = max(events, key=lambda event: (event["created_at"], event["id"]), default=None)
    if not last or last["event"] == "unlabeled":
        return None
    return Labelling((last["actor"] or {}).get("login", "a deleted user"), last["created_at"])


def keep_comment(repository: Repository, pull: Any, marker: str, text: str, news: bool) -> None:
    """Update the action's own comment. Start one only if there is news."""
    number = pull["number"]
    if repository.get(f"pulls/{number}")["head"]["sha"] != pull["head"]["sha"]:
        return  # the comment belongs to the run of a later push
    for comment in repository.every(f"issues/{number}/comments"):
        if (comment["user"] or {}).get("login") == _OWN_LOGIN and comment["body"].startswith(marker):
            repository.send("PATCH", f"issues/comments/{comment['id']}", body=f"{marker}\n{text}")
            return
    if news:
        repository.send("POST", f"issues/{number}/comments", body=f"{marker}\n{text}")
