"""`failsdiff BASE HEAD`."""

from typing import TYPE_CHECKING, Annotated

import typer

from failsdiff import reports
from failsdiff.cli import console
from failsdiff.cli.options import Base, Head, History, Outputs, Verbose, with_settings

if TYPE_CHECKING:
    from failsdiff.model.finding import Result
    from failsdiff.model.settings import Settings

EXAMPLES = """\b
Examples:
  failsdiff base/ head/
  failsdiff main.zip pr.zip --common-jobs --output json=report.json
  failsdiff old.log new.log --test 'tests.test_ops*' --drift 10

\b
Other commands, each with its own --help:
  failsdiff explain BASE HEAD TEST   why one test has its verdict
  failsdiff bisect RUNS...           when each failure began, and what changed then
  failsdiff fetch FOLDER             download runs from GitHub Actions
  failsdiff snapshot RUN -o FILE     store a run in one small file
  failsdiff --install-completion     set up completion for your shell

\b
Exit codes:
  0 nothing blocks   2 bad usage, or no results   4 a bug in failsdiff
  1 regression       3 incomplete evidence
"""


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        console.show(f"failsdiff {version('failsdiff')}\n")
        raise typer.Exit


@with_settings()
def command(
    base: Base,
    head: Head,
    *,
    settings: "Settings",
    format: Annotated[str, typer.Option("--format", metavar="FORMAT", help=f"{', '.join(reports.FORMATS)}.")] = "text",
    outputs: Outputs = None,
    history: History = None,
    verbose: Verbose = False,
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Compare two CI runs, job by job: what newly fails, what is fixed, what fails differently."""
    targets = console.parse_outputs(format, outputs or [], reports.FORMATS)
    console.protect_inputs([path for _, path in targets], [base, head, history, settings.source.file])
    result = run_comparison(base, head, settings, history)
    console.write_outputs(targets, lambda name, view: reports.render(name, result, view), verbose)
    raise typer.Exit(result.gate.exit_code)


def run_comparison(base: str, head: str, settings: "Settings", history: str | None = None) -> "Result":
    from failsdiff.pipeline import compare

    with console.progress_bar() as progress:
        return compare(base, head, settings, history=history, workers=console.workers(), progress=progress)
