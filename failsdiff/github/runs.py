"""Choose the runs of a workflow, and their artifacts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from itertools import count as count_from
from itertools import groupby, islice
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
        """Any run will do, even one in progress or from a fork: it may be the head."""
        if isinstance(found := self._with_artifacts(run), str):
            raise NoRunError(f"{run} {found}")
        return found

    def at_or_before(self, workflow: str, commit: str) -> WorkflowRun:
        looked_at = 0
        for sha in islice(_first_parents(self.repository, commit), self.limit + 1):
            looked_at += 1
            listed = self.repository.every(_runs_of(workflow), "workflow_runs", head_sha=sha, event=self.event)
            runs = sorted(filter(_may_serve, map(_read_run, listed)), key=lambda run: run.created, reverse=True)
            for run in sorted(runs, key=lambda run: EVENTS.index(run.event)):
                if found := self._usable(run):
                    return found
            if not runs:
                self.passed_over.append(f"commit {sha[:7]} has no run{' that may serve as base' * bool(listed)}")
        raise self._nothing(
            f"no base: the workflow has no usable run in {count(looked_at, 'commit')} back from {commit}"
            f" (the limit is {count(self.limit, 'ancestor')})"
        )

    def latest(self, workflow: str, branch: str | None, wanted: int) -> list[WorkflowRun]:
        """Oldest first, and fewer than wanted if there are no more."""
        branch = branch or self.repository.get("")["default_branch"]
        candidates = islice(filter(_may_serve, self._newest_first(workflow, branch)), wanted + self.limit)
        runs = list(islice(filter(None, map(self._usable, candidates)), wanted))
        if not runs:
            raise self._nothing(f"the workflow has no usable run on the branch {branch}")
        return runs[::-1]

    def _newest_first(self, workflow: str, branch: str) -> Iterator[WorkflowRun]:
        """Page by page, as gh can only fetch them all. A run that starts meanwhile makes one appear twice."""
        seen = set()
        for page in count_from(1):
            answer = self.repository.get(_runs_of(workflow), branch=branch, event=self.event, per_page=PAGE, page=page)
            for run in map(_read_run, answer["workflow_runs"]):
                if run.id not in seen:
                    seen.add(run.id)
                    yield run
            if len(answer["workflow_runs"]) < PAGE:
                return

    def _usable(self, run: WorkflowRun) -> WorkflowRun | None:
        found = self._with_artifacts(run) if run.state in _FINISHED else "did not run to its end"
        if isinstance(found, str):
            self.passed_over.append(f"{run} {found}")
            return None
        return found

    def _with_artifacts(self, run: WorkflowRun) -> WorkflowRun | str:
        """The run with the newest artifact of each name, or else what is wrong with it."""
        listed = self.repository.every(f"actions/runs/{run.id}/artifacts", "artifacts")
        listed.sort(key=lambda item: (item["name"], item["created_at"] or "", item["id"]))  # ids do not rise with time
        newest = {name: list(attempts)[-1] for name, attempts in groupby(listed, lambda item: item["name"])}
        names = [name for name in newest if any(fnmatchcase(name, glob) for glob in self.patterns or ["*"])]
        if not newest:
            return "has no artifacts"
        if not names:
            return f"has no artifact named {' or '.join(self.patterns)}, only {some(list(newest))}"
        if expired := [name for name in names if newest[name]["expired"]]:
            return f"has expired artifacts: {some(expired)}"
        return replace(run, artifacts=tuple(Artifact(newest[name]["id"], name) for name in names))

    def _nothing(self, what: str) -> NoRunError:
        step = "The workflow must run on pushes to the base branch, and upload its reports even when tests fail."
        return NoRunError("\n".join([what, *(f"  {reason}" for reason in self.passed_over), step]))


def run_by_id(repository: Repository, run_id: int) -> WorkflowRun:
    return _read_run(repository.get(f"actions/runs/{run_id}"))


def _runs_of(workflow: str) -> str:
    return f"actions/workflows/{quote(workflow.rpartition('/')[2], safe='')}/runs"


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
    """A fork's pull request can have any commit and any branch name as its head, and upload what it likes."""
    return run.event in EVENTS and not run.from_fork


def _first_parents(repository: Repository, ref: str) -> Iterator[str]:
    """The commits of merged branches are left out: the base branch never stood at them."""
    while ref and (commits := repository.get("commits", sha=ref, per_page=PAGE)):
        parents = {commit["sha"]: [parent["sha"] for parent in commit["parents"]] for commit in commits}
        ref = commits[0]["sha"]
        while ref in parents:
            yield ref
            ref = next(iter(parents[ref]), "")
