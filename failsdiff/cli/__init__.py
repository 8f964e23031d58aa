"""Parse options, print, exit. Nothing else prints or exits."""

import gc
import os
import sys
from importlib import import_module

from failsdiff.cli.console import drop_unwritten, exit_on_signals, prepare_stdout, say
from failsdiff.errors import FailsdiffError

# Each is a module here with a function `command`. Only the one in use is imported and built.
COMMANDS = ("diff", "explain", "bisect", "fetch", "snapshot")
_COMPLETION_OPTIONS = {"--install-completion", "--show-completion"}

EXIT_USAGE = 2
EXIT_BUG = 4  # never Python's 1, which would read as a regression


def main() -> None:
    gc.disable()  # a run is short and leaves few cycles, and collections would walk every record
    exit_on_signals()
    try:
        prepare_stdout()
        _run(sys.argv[1:])
    except (FailsdiffError, OSError) as error:  # the machine may have no room for the help text, or for a process
        say(f"failsdiff: {error}")
        sys.exit(EXIT_USAGE)
    except MemoryError:
        say("failsdiff: out of memory")
        sys.exit(EXIT_USAGE)
    except Exception:
        import traceback

        say(traceback.format_exc() + "failsdiff: this is a bug in failsdiff, not a verdict. Please report it.")
        sys.exit(EXIT_BUG)
    finally:
        drop_unwritten()
        gc.freeze()  # or Python collects once more as it exits


def _run(arguments: list[str]) -> None:
    import typer  # not sooner, or an early Ctrl-C would show a traceback

    completing = "_FAILSDIFF_COMPLETE" in os.environ or bool(_COMPLETION_OPTIONS.intersection(arguments[:1]))
    if completing and _may_become_a_command():
        names, program = list(COMMANDS), "failsdiff"
    elif arguments and arguments[0] in COMMANDS:
        names, program, arguments = arguments[:1], f"failsdiff {arguments[0]}", arguments[1:]
    else:
        names, program = ["diff"], "failsdiff"
    app = typer.Typer(add_completion=completing, rich_markup_mode=None)
    for name in names:
        module = import_module(f"failsdiff.cli.{name}")
        settings = {"help_option_names": ["-h", "--help"]}
        app.command(name, epilog=module.EXAMPLES, no_args_is_help=True, context_settings=settings)(module.command)
    typer.main.get_command(app).main(arguments, program, windows_expand_args=False)  # our globs are not of files


def _may_become_a_command() -> bool:
    """After a word that begins no command, the shell is completing the short form, `failsdiff BASE HEAD`."""
    typed = (os.environ.get("COMP_WORDS") or os.environ.get("_TYPER_COMPLETE_ARGS", "")).split()[1:2]
    return any(name.startswith("".join(typed)) for name in COMMANDS)
