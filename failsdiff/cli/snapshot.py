"""`failsdiff snapshot RUN -o FILE`."""

from typing import Annotated

import typer

from failsdiff.cli import console
from failsdiff.errors import UsageError
from failsdiff.model.text import count

EXAMPLES = """\b
Examples:
  failsdiff snapshot results/ -o nights/2025-03-01.snapshot
  failsdiff nights/2025-03-01.snapshot results/
"""


def snapshot(
    run: Annotated[str, typer.Argument(metavar="RUN", help="A folder, file or archive, or - for stdin.")],
    output: Annotated[str, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")],
) -> None:
    """Store a run, with its package lists and commit, in one small file that is accepted wherever a run is."""
    from failsdiff.loader import load_runs, require_results
    from failsdiff.loader.snapshot import encode
    from failsdiff.workers import Workers

    path = console.expanded(output)
    if output in ("", "-"):
        raise UsageError("--output needs the name of a file")
    console.protect_inputs([path], [run])
    with console.progress_bar() as progress, Workers(console.workers()) as pool:
        [loaded] = load_runs([run], pool, progress)
    require_results(loaded)
    data = encode(loaded)
    console.write_file(path, data)
    records = sum(report.counts.records for report in loaded.reports)
    reports = count(len(loaded.reports), "report")
    if incomplete := [report for report in loaded.reports if report.gaps]:
        reports += f" ({len(incomplete):,} incomplete)"
    console.say(f"wrote {output}: {reports}, {count(records, 'record')}, {count(len(data), 'byte')}")
