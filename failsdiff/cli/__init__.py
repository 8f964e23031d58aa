"""Parse options, print, exit. Nothing else prints or exits."""

import gc
import os
import sys

EXIT_USAGE = 2
EXIT_BUG = 4  # never Python's 1, which would read as a regression


def main() -> None:
    """Run the command line. This module imports next to nothing, so that even a failed start has its exit code."""
    try:
        _run_and_explain_errors()
    except Exception as error:  # in the imports, or while another error was being told
        try:
            if _is_out_of_memory(error):
                os.write(2, b"failsdiff: out of memory\n")  # a constant, which needs none
            else:
                os.write(2, f"failsdiff: {error!r}\n".encode())
        finally:
            os._exit(EXIT_USAGE)


def _is_out_of_memory(error: Exception) -> bool:
    """Return whether memory ran out. A compiled module for which there is no room raises ImportError."""
    return isinstance(error, MemoryError) or (isinstance(error, ImportError) and "failed to map" in str(error))


def _run_and_explain_errors() -> None:
    from failsdiff.cli.console import drop_unwritten, exit_on_signals, prepare_stdout, say
    from failsdiff.errors import FailsdiffError

    gc.disable()  # a run is short and leaves few cycles, and collections would walk every record
    exit_on_signals()
    try:
        prepare_stdout()
        from failsdiff.cli import app  # not sooner, or an early Ctrl-C would show a traceback

        app.run()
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
