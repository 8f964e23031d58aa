"""Options that several commands share."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import Annotated, Any

import typer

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

# By key of the configuration file: the option, its type, its placeholder and its help.
_SETTINGS: dict[str, tuple[str, Any, str | None, str]] = {
    "fail-on": (
        "--fail-on",
        list[str],
        "WORDS",
        "What blocks: any of new, worse, changed, silenced, skipped, removed, flaky, incomplete, with commas; or none."
        " [default: new,worse,incomplete]",
    ),
    "drift": ("--drift", float, "FACTOR", "How many times an error size may grow or shrink. [default: 4]"),
    "rtol": ("--rtol", float, "NUMBER", "Relative tolerance for other floats in a message. [default: 0.05]"),
    "atol": ("--atol", float, "NUMBER", "Absolute tolerance for them. [default: 0]"),
    "ignore-text": ("--ignore-text", list[str], "REGEX", "Text in failures that varies by run. Repeatable."),
    "job-pattern": ("--job-pattern", str, "REGEX", "Find each job's axes in its path, with named groups."),
    "common-jobs": ("--common-jobs", bool, None, "Compare only the jobs that head has."),
    "expect-jobs": ("--expect-job", list[str], "GLOB", "A job that head must have. Repeatable."),
    "jobs": ("--job", list[str], "GLOB", "Compare only these jobs. Repeatable."),
    "ignore-jobs": ("--ignore-job", list[str], "GLOB", "Leave these jobs out. Repeatable."),
    "tests": ("--test", list[str], "GLOB", "Compare only these tests. Repeatable."),
    "ignore-tests": ("--ignore-test", list[str], "GLOB", "Leave these tests out. Repeatable."),
    "config": ("--config", str, "FILE", "Settings and waivers. [default: failsdiff.toml or pyproject.toml]"),
    "config-name": ("--config-name", str, "NAME", "What reports call that file, if it is a copy."),
}

Command = Callable[..., None]


def with_settings(*, without: tuple[str, ...] = ()) -> Callable[[Command], Command]:
    """Give a command the options that make up `Settings`, and call it with those as `settings`."""
    keys = {key.replace("-", "_"): key for key in _SETTINGS if key not in without}

    def decorate(command: Command) -> Command:
        @wraps(command)
        def run(**arguments: Any) -> None:
            from failsdiff.config import load_settings

            given = {key: value for name, key in keys.items() if (value := arguments.pop(name)) is not None}
            command(
                settings=load_settings(given.pop("config", None), given, given.pop("config-name", None)), **arguments
            )

        parameters = [p for p in inspect.signature(command).parameters.values() if p.name != "settings"]
        for name, key in keys.items():
            flag, kind, metavar, text = _SETTINGS[key]
            info = typer.Option(flag, metavar=metavar, help=text)
            option = Annotated[kind | None, info]  # type: ignore[valid-type]
            parameters.append(inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=option))
        run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return run

    return decorate
