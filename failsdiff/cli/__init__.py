"""Parse options, print, exit. Nothing else prints or exits."""

import gc
import os
import sys

# Each is a module here with a function `command`. Only the one in use is imported and built.
COMMANDS = ("diff", "explain", "bisect", "fetch", "snapshot")
_COMPLETION_OPTIONS = {"--install-completion", "--show-completion"}

EXIT_USAGE = 2
EXIT_BUG = 4  # never Python's 1, which would read as a regression


def main() -> None:
    """Run the command line. This module imports next to nothing, so that even a failed start has its exit code."""
    try:
        _run_and_explain_errors()
    except Exception as error:  # in the imports, or while another error was being told
        try:
            os.write(
                2, b"failsdiff: out of memory\n" if _is_out_of_memory(error) else f"failsdiff: {error!r}\n".encode()
            )
        finally:
            os._exit(EXIT_USAGE)


def _is_out_of_memory(error: Exception) -> bool:
    """A compiled module for which there is no room fails to import."""
    return isinstance(error, MemoryError) or (isinstance(error, ImportError) and "failed to map" in str(error))


def _run_and_explain_errors() -> None:
    from failsdiff.cli.console import drop_unwritten, exit_on_signals, prepare_stdout, say
    from failsdiff.errors import FailsdiffError

    gc.disable()  # a run is short and leaves few cycles, and collections would walk every record
    exit_on_signals()
    try:
        prepare_stdout()
        _run(sys.argv[1:])
    except (FailsdiffError, OSError) as error:  # the machine may have no room for the help text, or for a process
        say(f"failsdiff: {error}")
        sys.exit(EXIT_USAGE)
    except Exception as error:
        if _is_out_of_memory(error):
            raise
        import traceback

        say(traceback.format_exc() + "failsdiff: this is a bug in failsdiff, not a verdict. Please report it.")
        sys.exit(EXIT_BUG)
    finally:
        drop_unwritten()
        gc.freeze()  # or Python collects once more as it exits


def _run(arguments: list[str]) -> None:
    from importlib import import_module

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
