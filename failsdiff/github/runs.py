"""Choose the runs of a workflow, and their artifacts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from itertools import count as count_from
from itertools import islice
from typing import Any, NamedTuple
from urllib.parse import quote

from failsdiff.errors import InputError, UsageError, nearest
from failsdiff.github import EVENTS, LIMIT
from failsdiff.github.api import PAGE, Repository
from failsdiff.model.text import count, some

_FINISHED = ("success", "failure", "timed_out")


class NoRunError(InputError):
    """GitHub answered, and has no run that will do."""


class Artifact(NamedTuple):
    id: int
    name: str


@dataclass(frozen=True)
class WorkflowRun:
    id: int
    number: int
    workflow: str
    commit: str
    created: str  # ISO 8601 in UTC, so that the text sorts by time; a re-run does not change it
    event: str
    state: str  # the conclusion, or the status until there is one
    url: str
    from_fork: bool
    artifacts: tuple[Artifact, ...] = ()

    def __str__(self) -> str:
        return f"run {self.id} ({self.event} at {self.commit[:7]}, {self.state})"


@dataclass
class Search:
    """Finds runs, and keeps the reason for each that it passes over."""

    repository: Repository
    patterns: Sequence[str] = ()  # of artifact names; none means all
    event: str | None = None
    limit: int = LIMIT
    passed_over: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if self.event not in (None, *EVENTS):
            raise UsageError(f"a run of {self.event!r} cannot serve as base; {nearest(self.event, EVENTS)}")

    def given(self, run: WorkflowRun) -> WorkflowRun:
        """Return the run with its artifacts. It may be in progress or from a fork, since it may be the head."""
        listed = _newest_artifacts(self.repository, run)
        if not listed:
            raise NoRunError(f"{run} has no artifacts")
        names = [name for name in listed if any(fnmatchcase(name, glob) for glob in self.patterns or ["*"])]
        if not names:
            raise NoRunError(f"{run} has no artifact named {' or '.join(self.patterns)}, only {some(list(listed))}")
        if expired := [name for name in names if listed[name]["expired"]]:
            raise NoRunError(f"{run} has expired artifacts: {some(expired)}")
        return replace(run, artifacts=tuple(Artifact(listed[name]["id"], name) for name in names))

    def at_or_before(self, workflow: str, commit: str) -> WorkflowRun:
        """Return the best usable run of the commit, or else of its nearest ancestor that has one."""
        looked_at = 0
        for sha in islice(_first_parents(self.repository, commit), self.limit + 1):
            looked_at += 1
            listed = self.repository.every(_runs_of(workflow), "workflow_runs", head_sha=sha, event=self.event)
            runs = [run for run in map(_read_run, listed) if _may_serve(run)]
            for run in _best_first(runs):
                if found := self._usable(run):
                    return found
            if not listed:
                self.passed_over.append(f"commit {sha[:7]} has no run")
            elif not runs:
                self.passed_over.append(f"commit {sha[:7]} has no run that may serve as base")
        raise self._nothing(
            f"no base: the workflow has no usable run in {count(looked_at, 'commit')} back from {commit}"
            f" (the limit is {count(self.limit, 'ancestor')})"
        )

    def latest(self, workflow: str, branch: str | None, wanted: int) -> list[WorkflowRun]:
        """Return the branch's last usable runs, oldest first. They are fewer than wanted if there are no more."""
        branch = branch or self.repository.get("")["default_branch"]
        candidates = islice(filter(_may_serve, self._newest_first(workflow, branch)), wanted + self.limit)
        runs = list(islice(filter(None, map(self._usable, candidates)), wanted))
        if not runs:
            raise self._nothing(f"the workflow has no usable run on the branch {branch}")
        return list(reversed(runs))

    def _newest_first(self, workflow: str, branch: str) -> Iterator[WorkflowRun]:
        """Yield the runs a page at a time, as gh can only fetch all pages at once."""
        seen = set()  # a run that starts meanwhile pushes another onto the next page too
        for page in count_from(1):
            answer = self.repository.get(_runs_of(workflow), branch=branch, event=self.event, per_page=PAGE, page=page)
            for run in map(_read_run, answer["workflow_runs"]):
                if run.id not in seen:
                    seen.add(run.id)
                    yield run
            if len(answer["workflow_runs"]) < PAGE:
                return

    def _usable(self, run: WorkflowRun) -> WorkflowRun | None:
        """Return the run with its artifacts, or note why it is passed over and return None."""
        if run.state not in _FINISHED:
            self.passed_over.append(f"{run} did not run to its end")
            return None
        try:
            return self.given(run)
        except NoRunError as error:
            self.passed_over.append(str(error))
            return None

    def _nothing(self, what: str) -> NoRunError:
        """Return the error for a search that found no run, with the reason for each that was passed over."""
        step = "The workflow must run on pushes to the base branch, and upload its reports even when tests fail."
        return NoRunError("\n".join([what, *(f"  {reason}" for reason in self.passed_over), step]))


def run_by_id(repository: Repository, run_id: int) -> WorkflowRun:
    return _read_run(repository.get(f"actions/runs/{run_id}"))


def base_commit(repository: Repository, pull: Any, merge: str | None) -> str:
    """Return the commit that a pull request was tested on top of.

    Workflows test a merge into the branch's tip, which the pull request's own `base.sha` can lag behind.
    """
    if merge:
        match [parent["sha"] for parent in repository.get(f"git/commits/{merge}")["parents"]]:
            case [tip, merged] if merged == pull["head"]["sha"]:
                return str(tip)
    return str(pull["base"]["sha"])


def _best_first(runs: Sequence[WorkflowRun]) -> list[WorkflowRun]:
    """Return the runs in the order of `EVENTS`, and those of one event newest first."""
    newest_first = sorted(runs, key=lambda run: run.created, reverse=True)
    return sorted(newest_first, key=lambda run: EVENTS.index(run.event))


def _newest_artifacts(repository: Repository, run: WorkflowRun) -> dict[str, Any]:
    """Return the newest artifact of each name, in order of name. Each attempt of a run uploads its own."""
    listed = repository.every(f"actions/runs/{run.id}/artifacts", "artifacts")
    # Ids do not rise with time, so they only break ties.
    oldest_first = sorted(listed, key=lambda item: (item["created_at"] or "", item["id"]))
    newest = {item["name"]: item for item in oldest_first}
    return {name: newest[name] for name in sorted(newest)}


def _runs_of(workflow: str) -> str:
    """Return the API's path for the runs of a workflow, which is given by its file or its id."""
    _, _, file_name = workflow.rpartition("/")
    return f"actions/workflows/{quote(file_name, safe='')}/runs"


def _read_run(item: Any) -> WorkflowRun:
    return WorkflowRun(
        id=item["id"],
        number=item["run_number"],
        workflow=str(item["workflow_id"]),
        commit=item["head_sha"],
        created=item["created_at"],
        event=item["event"],
        state=item["conclusion"] if item["status"] == "completed" else item["status"],
        url=item["html_url"],
        from_fork=(item["head_repository"] or {}).get("id") != item["repository"]["id"],  # null once a fork is deleted
    )


def _may_serve(run: WorkflowRun) -> bool:
    """Return whether the run can be trusted as a base.

    A fork's pull request can have any commit and any branch name as its head, and upload what it likes.
    """
    return run.event in EVENTS and not run.from_fork


def _first_parents(repository: Repository, ref: str) -> Iterator[str]:
    """Yield the commit and its ancestors, less those of merged branches: the base branch never stood at them."""
    while ref and (commits := repository.get("commits", sha=ref, per_page=PAGE)):
        parents = {commit["sha"]: [parent["sha"] for parent in commit["parents"]] for commit in commits}
        ref = commits[0]["sha"]
        while ref in parents:
            yield ref
            ref = next(iter(parents[ref]), "")
