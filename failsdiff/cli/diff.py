"""`failsdiff BASE HEAD` and `failsdiff explain BASE HEAD TEST`, which print the same comparison."""

from typing import TYPE_CHECKING, Annotated

import typer

from failsdiff import reports
from failsdiff.cli import console, options

if TYPE_CHECKING:
    from failsdiff.model.finding import Result
    from failsdiff.model.settings import Settings

DIFF_EXAMPLES = """\b
Examples:
  failsdiff base/ head/
  failsdiff main.zip pr.zip --common-jobs --output json=report.json
  failsdiff old.log new.log --test 'tests.test_ops*' --drift 10

\b
Exit codes:
  0 nothing blocks   2 bad usage, or no results   4 a bug in failsdiff
  1 regression       3 incomplete evidence
"""
EXPLAIN_EXAMPLES = """\b
Examples:
  failsdiff explain base/ head/ test_matmul
  failsdiff explain base/ head/ 'test_pad[3]' --job '*windows*'
"""


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        console.show(f"failsdiff {version('failsdiff')}\n")
        raise typer.Exit


def diff(
    context: typer.Context,
    base: options.Base,
    head: options.Head,
    format: Annotated[str, typer.Option("--format", metavar="FORMAT", help=f"{', '.join(reports.FORMATS)}.")] = "text",
    outputs: options.Outputs = None,
    history: options.History = None,
    verbose: options.Verbose = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
    # `read_settings` finds the rest in the context.
    fail_on: options.FailOn = None,
    drift: options.Drift = None,
    rtol: options.Rtol = None,
    atol: options.Atol = None,
    ignore_text: options.IgnoreText = None,
    job_pattern: options.JobPattern = None,
    common_jobs: options.CommonJobs = None,
    expect_jobs: options.ExpectJobs = None,
    jobs: options.Jobs = None,
    ignore_jobs: options.IgnoreJobs = None,
    tests: options.Tests = None,
    ignore_tests: options.IgnoreTests = None,
    config: options.Config = None,
    config_name: options.ConfigName = None,
) -> None:
    """Compare two CI runs, job by job: what newly fails, what is fixed, what fails differently."""
    settings = options.read_settings(context)
    targets = console.parse_outputs(format, outputs or [], reports.FORMATS)
    console.protect_inputs([path for _, path in targets], [base, head, history, settings.source.file])
    result = _compare(base, head, settings, history)
    console.write_outputs(targets, lambda name, view: reports.render(name, result, view), verbose)
    raise typer.Exit(result.gate.exit_code)


def explain(
    context: typer.Context,
    base: options.Base,
    head: options.Head,
    test: Annotated[str, typer.Argument(metavar="TEST", help="A test's ID, or a part of it.")],
    history: options.History = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show the failures of every job.")] = False,
    # `read_settings` finds the rest in the context.
    fail_on: options.FailOn = None,
    drift: options.Drift = None,
    rtol: options.Rtol = None,
    atol: options.Atol = None,
    ignore_text: options.IgnoreText = None,
    job_pattern: options.JobPattern = None,
    common_jobs: options.CommonJobs = None,
    jobs: options.Jobs = None,
    ignore_jobs: options.IgnoreJobs = None,
    config: options.Config = None,
    config_name: options.ConfigName = None,
) -> None:
    """Show one test's outcome in each job, both failures, and why they count as the same or not."""
    from failsdiff.differ.explain import explain as explain_test

    result = _compare(base, head, options.read_settings(context), history)
    console.show(reports.render_explanation(explain_test(result, test, verbose), console.stdout_view(verbose)))


def _compare(base: str, head: str, settings: "Settings", history: str | None) -> "Result":
    from failsdiff.pipeline import compare

    with console.progress_bar() as progress:
        return compare(base, head, settings, history=history, workers=console.workers(), progress=progress)
