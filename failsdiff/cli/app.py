"""The typer app: its commands, of which the comparison is the default."""

from typing import Any

import typer
from typer.core import TyperGroup

from failsdiff.cli import bisect, diff, fetch, snapshot

_DEFAULT = "diff"


class _GroupWithDefault(TyperGroup):
    """Takes `failsdiff BASE HEAD` for `failsdiff diff BASE HEAD`, in parsing, help and completion.

    Contexts and formatters are typed `Any` because typer does not export their classes.
    """

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        own_options = [name for option in self.get_params(ctx) for name in option.opts]
        if args and args[0] not in (*self.commands, *own_options):
            args = [_DEFAULT, *args]
        return super().parse_args(ctx, args)

    def format_usage(self, ctx: Any, formatter: Any) -> None:
        self.commands[_DEFAULT].format_usage(ctx, formatter)
        formatter.write_usage(ctx.command_path, self.subcommand_metavar, prefix="   or: ")

    def format_options(self, ctx: Any, formatter: Any) -> None:
        self.commands[_DEFAULT].format_options(ctx, formatter)
        with formatter.section("Shell completion"):
            formatter.write_dl([option.get_help_record(ctx) for option in self.params])
        self.format_commands(ctx, formatter)

    def shell_complete(self, ctx: Any, incomplete: str) -> list[Any]:
        offers = super().shell_complete(ctx, incomplete) + self.commands[_DEFAULT].shell_complete(ctx, incomplete)
        return list({offer.value: offer for offer in offers}.values())  # both offer --help


app = typer.Typer(
    cls=_GroupWithDefault,
    help=diff.diff.__doc__,
    epilog=diff.DIFF_EXAMPLES,
    no_args_is_help=True,
    rich_markup_mode=None,  # rich is slow to import
    context_settings={"help_option_names": ["-h", "--help"]},
)
# Every start imports all of these modules, so each command imports what does its work only when it runs.
for command, summary, examples in (
    (diff.diff, "Compare two runs. This is the default.", diff.DIFF_EXAMPLES),
    (diff.explain, "Show why one test has its verdict.", diff.EXPLAIN_EXAMPLES),
    (bisect.bisect, "Find when each failure began, and what changed then.", bisect.EXAMPLES),
    (fetch.fetch, "Download runs from GitHub Actions.", fetch.EXAMPLES),
    (snapshot.snapshot, "Store a run in one small file.", snapshot.EXAMPLES),
):
    app.command(short_help=summary, epilog=examples, no_args_is_help=True)(command)


def run() -> None:
    """Run the command that the arguments name. Calling `app` itself would also replace Python's exception hook."""
    typer.main.get_command(app).main(prog_name="failsdiff", windows_expand_args=False)  # our globs are not of files
