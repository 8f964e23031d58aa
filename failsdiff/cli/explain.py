"""`failsdiff explain BASE HEAD TEST`."""

from typing import TYPE_CHECKING, Annotated

import typer

from failsdiff.cli import console
from failsdiff.cli.diff import run_comparison
from failsdiff.cli.options import Base, Head, History, with_settings

if TYPE_CHECKING:
    from failsdiff.model.settings import Settings

EXAMPLES = """\b
Examples:
  failsdiff explain base/ head/ test_matmul
  failsdiff explain base/ head/ 'test_pad[3]' --job '*windows*'
"""


@with_settings(without=("tests", "ignore-tests", "expect-jobs"))
def command(
    base: Base,
    head: Head,
    test: Annotated[str, typer.Argument(metavar="TEST", help="A test's ID, or a part of it.")],
    *,
    settings: "Settings",
    history: History = None,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Show the failures of every job.")] = False,
) -> None:
    """Show one test's outcome in each job, both failures, and why they count as the same or not."""
    from failsdiff.differ.explain import explain
    from failsdiff.reports import render_explanation

    result = run_comparison(base, head, settings, history)
    console.show(render_explanation(explain(result, test, verbose), console.stdout_view(verbose)))
