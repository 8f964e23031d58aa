"""Options that several commands share."""

from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from failsdiff.model.settings import Settings

Base = Annotated[
    str, typer.Argument(metavar="BASE", help="The earlier run: a folder, file or archive, or - for stdin.")
]
Head = Annotated[str, typer.Argument(metavar="HEAD", help="The run to judge.")]
Outputs = Annotated[
    list[str] | None,
    typer.Option("--output", metavar="FORMAT=PATH", help="Also write this format to a file. Repeatable."),
]
History = Annotated[
    str | None,
    typer.Option("--history", metavar="DIR", help="Earlier runs of the main branch, by which known flakes pass."),
]
Verbose = Annotated[bool, typer.Option("--verbose", "-v", help="Show every finding, and the files passed over.")]

# The options that make up `Settings`. Each is None unless it is given, so that the file's value holds.
FailOn = Annotated[
    list[str] | None,
    typer.Option(
        "--fail-on",
        metavar="WORDS",
        help="What blocks: any of new, worse, changed, silenced, skipped, removed, flaky, incomplete, with commas;"
        " or none. [default: new,worse,incomplete]",
    ),
]
Drift = Annotated[
    float | None,
    typer.Option("--drift", metavar="FACTOR", help="How many times an error size may grow or shrink. [default: 4]"),
]
Rtol = Annotated[
    float | None,
    typer.Option("--rtol", metavar="NUMBER", help="Relative tolerance for other floats in a message. [default: 0.05]"),
]
Atol = Annotated[
    float | None, typer.Option("--atol", metavar="NUMBER", help="Absolute tolerance for them. [default: 0]")
]
IgnoreText = Annotated[
    list[str] | None,
    typer.Option("--ignore-text", metavar="REGEX", help="Text in failures that varies by run. Repeatable."),
]
JobPattern = Annotated[
    str | None,
    typer.Option("--job-pattern", metavar="REGEX", help="Find each job's axes in its path, with named groups."),
]
CommonJobs = Annotated[bool | None, typer.Option("--common-jobs", help="Compare only the jobs that head has.")]
ExpectJobs = Annotated[
    list[str] | None, typer.Option("--expect-job", metavar="GLOB", help="A job that head must have. Repeatable.")
]
Jobs = Annotated[list[str] | None, typer.Option("--job", metavar="GLOB", help="Compare only these jobs. Repeatable.")]
IgnoreJobs = Annotated[
    list[str] | None, typer.Option("--ignore-job", metavar="GLOB", help="Leave these jobs out. Repeatable.")
]
Tests = Annotated[
    list[str] | None, typer.Option("--test", metavar="GLOB", help="Compare only these tests. Repeatable.")
]
IgnoreTests = Annotated[
    list[str] | None, typer.Option("--ignore-test", metavar="GLOB", help="Leave these tests out. Repeatable.")
]
Config = Annotated[
    str | None,
    typer.Option("--config", metavar="FILE", help="Settings and waivers. [default: failsdiff.toml or pyproject.toml]"),
]
ConfigName = Annotated[
    str | None, typer.Option("--config-name", metavar="NAME", help="What reports call that file, if it is a copy.")
]


def read_settings(context: typer.Context) -> "Settings":
    """Return the settings of the configuration file, overridden by the options that the command was given.

    A command takes such an option by naming its parameter for the file's key, as `fail_on` for `fail-on`.
    """
    from failsdiff.config import KEYS, load_settings

    given = {}
    for name, value in context.params.items():
        key = name.replace("_", "-")
        if key in KEYS and value not in (None, ()):  # a repeatable option is parsed to a tuple
            given[key] = list(value) if isinstance(value, tuple) else value
    return load_settings(context.params["config"], given, context.params["config_name"])
