"""`failsdiff fetch FOLDER`."""

from pathlib import Path
from typing import Annotated

import typer

from failsdiff.cli import console
from failsdiff.errors import UsageError
from failsdiff.github import EVENTS, LIMIT
from failsdiff.model.text import count

EXAMPLES = """\b
Examples:
  failsdiff fetch base/ --workflow ci.yml --pr 123
  failsdiff fetch base/ --workflow ci.yml --commit main --artifact 'results-*'
  failsdiff fetch head/ --run 9876543210 --repo OWNER/NAME
  failsdiff fetch nights/ --workflow ci.yml --last 30 --event schedule
"""


def fetch(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder.")],
    run: Annotated[int | None, typer.Option(metavar="ID", help="This run.")] = None,
    pr: Annotated[int | None, typer.Option(metavar="NUMBER", help="The base run of this pull request.")] = None,
    commit: Annotated[
        str | None, typer.Option(metavar="REF", help="The run at this commit or branch, or the nearest before it.")
    ] = None,
    last: Annotated[int | None, typer.Option(metavar="N", min=1, help="The last N runs, each in a folder.")] = None,
    workflow: Annotated[str | None, typer.Option(metavar="FILE", help="The workflow's file name, or its id.")] = None,
    branch: Annotated[
        str | None, typer.Option(metavar="NAME", help="The branch for --last. [default: the default branch]")
    ] = None,
    event: Annotated[str | None, typer.Option(metavar="NAME", help=f"Only runs of: {', '.join(EVENTS)}.")] = None,
    artifact: Annotated[
        list[str] | None, typer.Option(metavar="GLOB", help="Only artifacts of this name. Repeatable.")
    ] = None,
    limit: Annotated[
        int, typer.Option(metavar="N", min=0, help="How many commits, or with --last runs, may be passed over.")
    ] = LIMIT,
    repo: Annotated[str | None, typer.Option(metavar="OWNER/NAME", help="[default: the current folder's]")] = None,
) -> None:
    """Download the artifacts of GitHub Actions runs, red ones included, through the gh program."""
    from failsdiff.github import downloads
    from failsdiff.github.api import Repository
    from failsdiff.github.runs import Search, base_commit, run_by_id

    if sum(choice is not None for choice in (run, pr, commit, last)) != 1 or commit == "":
        raise UsageError("give one of --run, --pr, --commit and --last")
    if run is None and not workflow:
        raise UsageError("name the workflow's file, as in --workflow ci.yml")
    if branch and not last:
        raise UsageError(f"--branch goes with --last; for the newest run of a branch, write --commit {branch}")
    repository = Repository(repo)
    search = Search(repository, artifact or (), event, limit)
    with downloads.new_folder(folder) as draft, console.progress_bar("downloading") as progress:
        if pr is not None:
            pull = repository.get(f"pulls/{pr}")
            commit = base_commit(repository, pull, pull.get("merge_commit_sha"))
        if workflow and last:
            runs = downloads.by_date(search.latest(workflow, branch, last))
        elif workflow and commit:
            runs = {"": search.at_or_before(workflow, commit)}
        else:
            assert run is not None  # the only choice that is left
            runs = {"": search.given(run_by_id(repository, run))}
        for reason in search.passed_over:
            console.say(f"passed over: {reason}")
        downloads.download(repository, runs, draft, progress)
    for name, found in runs.items():
        console.say(f"{folder / name}: {count(len(found.artifacts), 'artifact')} of {found} {found.url}")
    if last and len(runs) < last:
        console.say(f"found only {count(len(runs), 'usable run')} of the {last:,} asked for")
