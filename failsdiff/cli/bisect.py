"""`failsdiff bisect RUNS...` and `failsdiff bisect --run COMMAND`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from failsdiff import reports
from failsdiff.cli import console, options
from failsdiff.errors import UsageError

if TYPE_CHECKING:
    from failsdiff.bisect.search import Point
    from failsdiff.model.onset import Bisection
    from failsdiff.model.settings import Settings

EXAMPLES = """\b
Examples:
  failsdiff bisect nights/
  failsdiff bisect mon.zip tue.zip wed.zip --job '*nightly*' --format markdown
  failsdiff bisect --commits v1.2..main --run 'pytest --junitxml="$FAILSDIFF_OUTPUT/r.xml"'
  failsdiff bisect --values 2.0.0,2.1.0,2.2.0 --run './test-with-numpy.sh "$FAILSDIFF_POINT"'

\b
Exit codes:
  0 it ran, whatever it found   2 bad usage or input   4 a bug in failsdiff
"""

_TIMEOUT = 3600.0


def bisect(
    context: typer.Context,
    runs: Annotated[
        list[str] | None, typer.Argument(metavar="[RUNS]...", help="A folder of runs, or the runs, oldest first.")
    ] = None,
    run: Annotated[
        str | None,
        typer.Option(
            "--run",
            metavar="COMMAND",
            help="Search with this shell command. It finds its point in $FAILSDIFF_POINT,"
            " and writes reports into $FAILSDIFF_OUTPUT or prints a test log.",
        ),
    ] = None,
    commits: Annotated[
        str | None, typer.Option("--commits", metavar="GOOD..BAD", help="Search these, in a temporary worktree.")
    ] = None,
    values: Annotated[
        list[str] | None,
        typer.Option("--values", metavar="GOOD,...,BAD", help="Search these. Or repeat the option for each."),
    ] = None,
    repeat: Annotated[
        int | None, typer.Option("--repeat", metavar="N", min=1, help="Try each point N times. [default: 1]")
    ] = None,
    timeout: Annotated[
        float | None, typer.Option("--timeout", metavar="SECONDS", help=f"For each try. [default: {_TIMEOUT:g}]")
    ] = None,
    probes: Annotated[
        Path | None, typer.Option("--probes", metavar="DIR", help="Keep probes here. [default: in the user's cache]")
    ] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Use no probe kept from an earlier search.")] = False,
    format: Annotated[
        str, typer.Option("--format", metavar="FORMAT", help=f"{', '.join(reports.BISECT_FORMATS)}.")
    ] = "text",
    outputs: options.Outputs = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show every cause, test and package.")] = False,
    # `read_settings` finds the rest in the context.
    drift: options.Drift = None,
    rtol: options.Rtol = None,
    atol: options.Atol = None,
    ignore_text: options.IgnoreText = None,
    job_pattern: options.JobPattern = None,
    jobs: options.Jobs = None,
    ignore_jobs: options.IgnoreJobs = None,
    tests: options.Tests = None,
    ignore_tests: options.IgnoreTests = None,
    config: options.Config = None,
    config_name: options.ConfigName = None,
) -> None:
    """Find when each failure of the newest run began, and which packages and commits changed then."""
    settings = options.read_settings(context)
    targets = console.parse_outputs(format, outputs or [], reports.BISECT_FORMATS)
    console.protect_inputs([path for _, path in targets], [*(runs or []), settings.source.file])
    if run is None:
        if commits or values or repeat or probes or fresh or timeout is not None:
            raise UsageError("--commits, --values, --repeat, --timeout, --probes and --fresh need --run COMMAND")
        result = _bisect_stored(runs or [], settings)
    else:
        from failsdiff.bisect.search import search
        from failsdiff.running.probes import Prober, default_store

        if runs or bool(commits) == bool(values) or not run.strip():
            raise UsageError("--run takes one quoted command, with either --commits or --values, and no stored runs")
        points = _commit_points(commits) if commits else _value_points(values or [])
        prober = Prober(run, probes or default_store(), _checked(timeout), bool(commits), fresh, console.say)
        console.exit_on_signals(once=True)  # so that the command and the worktree go too
        expected = 2 + (len(points) - 2).bit_length()  # both ends, then halving what lies between
        console.say(f"searching {len(points):,} points, in about {expected} probes a cause")
        result = search(points, prober, repeat or 1, settings)
    console.write_outputs(targets, lambda name, view: reports.render_bisection(name, result, view), verbose)


def _bisect_stored(runs: list[str], settings: "Settings") -> "Bisection":
    from failsdiff.bisect.stored import bisect_runs

    if not runs:
        raise UsageError("name a folder of runs, or search with --run COMMAND")
    with console.progress_bar() as progress:
        return bisect_runs(runs, settings, console.workers(), progress)


def _checked(timeout: float | None) -> float:
    """Return the time-out that was given, or else the default."""
    if timeout is not None and not timeout > 0:
        raise UsageError(f"--timeout must be more than 0 seconds, not {timeout:g}")
    return timeout or _TIMEOUT


def _commit_points(span: str) -> "list[Point]":
    from failsdiff.bisect.search import Point
    from failsdiff.running.worktrees import list_commits

    points = []
    for commit in list_commits(span):
        note = ""
        if len(commit.parents) > 1:
            mainline, branch, *_ = commit.parents
            note = f"it is a merge; --commits {mainline[:10]}..{branch[:10]} searches the branch that it brought in"
        points.append(Point(commit.sha, commit.sha[:10], commit.subject, note))
    return points


def _value_points(given: list[str]) -> "list[Point]":
    """Return a point for each value. A single `--values` is split at commas; repeated ones are taken whole."""
    from failsdiff.bisect.search import Point

    values = given if len(given) > 1 else re.findall(r"[^,\s]+", given[0])
    if len(values) < 2 or len(set(values)) < len(values):
        raise UsageError("--values takes two or more values, each once, from the good one to the bad one")
    return [Point(value, value) for value in values]
