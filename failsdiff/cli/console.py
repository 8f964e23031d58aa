"""The terminal and the output files."""

import io
import os
import shutil
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from failsdiff.errors import FailsdiffError, UsageError, nearest
from failsdiff.reports import View

if TYPE_CHECKING:
    from rich.progress import Progress

_PATIENCE = 1.0  # seconds before a progress bar appears
_WIDEST = 120


def workers() -> int:
    """Return how many processes to use."""
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(usable, 8)  # past this, starting processes costs more than they save


def exit_on_signals(*, once: bool = False) -> None:
    """Make Ctrl-C and being ended unwind quietly. With `once`, a second signal can't cut that short."""
    endings = [getattr(signal, name) for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if hasattr(signal, name)]

    def unwind(number: int, frame: object) -> None:
        if once:
            for ending in endings:
                signal.signal(ending, signal.SIG_IGN)
        raise SystemExit(128 + number)

    for ending in endings:
        if signal.getsignal(ending) is not signal.SIG_IGN:  # as under nohup
            signal.signal(ending, unwind)


def prepare_stdout() -> None:
    """Make sure that a failure to write to standard output will be noticed."""
    if not sys.stdout:
        raise FailsdiffError("cannot write to standard output: it is closed")
    # Under PYTHONUNBUFFERED, a write to a filling disk stops short unnoticed.
    if isinstance(sys.stdout.buffer, io.FileIO):
        sys.stdout = os.fdopen(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, closefd=False)


def drop_unwritten() -> None:
    """Discard output that cannot be flushed. Otherwise Python tries again at exit, and exits 120."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def say(text: str) -> None:
    """Write a diagnostic, which may quote untrusted file names."""
    from failsdiff.reports.escape import lines, no_commands

    with suppress(OSError):  # the exit code must get out even so
        print(no_commands("\n".join(lines(text))), file=sys.stderr)


def parse_outputs(format: str, outputs: Sequence[str], formats: Mapping[str, object]) -> list[tuple[str, Path | None]]:
    """Return each format to write with its file. The last is for standard output, and has None."""
    targets: list[tuple[str, Path | None]] = []
    for output in outputs:
        name, _, path = output.partition("=")
        if not path:
            raise UsageError(f"--output {output}: write it as FORMAT=PATH, such as json=report.json")
        targets.append((name.lower(), expanded(path)))
    targets.append((format.lower(), None))
    for name, _ in targets:
        if name not in formats:
            raise UsageError(f"{name!r} is not a format; {nearest(name, formats)}")
    return targets


def protect_inputs(outputs: Iterable[Path | None], inputs: Iterable[str | None]) -> None:
    """Refuse an output that would replace one of the inputs, or a file in one. `-` is standard input."""
    real_inputs = {os.path.realpath("/dev/stdin" if name == "-" else name): name for name in inputs if name}
    for output in outputs:
        for real_input, name in real_inputs.items():
            if output and os.path.isfile(output) and Path(os.path.realpath(output)).is_relative_to(real_input):  # noqa: PTH113
                raise UsageError(f"{output} exists and is part of the input {name}; delete it, or write elsewhere")


def expanded(path: str) -> Path:
    """Return the path with `~` expanded, which a shell does not do after `FORMAT=`."""
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own method raises for an unknown user


def write_outputs(
    targets: Sequence[tuple[str, Path | None]], render: Callable[[str, View], str], verbose: bool
) -> None:
    for format, path in targets:
        if path:
            write_file(path, render(format, View(verbose)).encode("utf-8", "backslashreplace"))
        else:
            show(render(format, stdout_view(verbose)), as_utf8=format != "text")


def stdout_view(verbose: bool) -> View:
    """Return the colour and width that suit standard output."""
    terminal = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    colour = not os.environ.get("NO_COLOR") and (terminal or bool(os.environ.get("FORCE_COLOR")))
    return View(verbose, colour, min(shutil.get_terminal_size().columns, _WIDEST) if terminal else 80)


def show(text: str, as_utf8: bool = False) -> None:
    """Write to standard output. A reader that has gone (`| head`) does not change the exit code."""
    import typer

    data = text.encode("utf-8" if as_utf8 else sys.stdout.encoding, "backslashreplace")
    try:
        typer.echo(data if as_utf8 else data.decode(sys.stdout.encoding), nl=False, color=True)
    except BrokenPipeError:
        pass
    except OSError as error:
        raise FailsdiffError(f"cannot write to standard output: {error.strerror}") from error


def write_file(path: Path, data: bytes) -> None:
    """Replace the file in one step, so that a full disk or Ctrl-C leaves no half of it."""
    real = Path(os.path.realpath(path))
    draft = real.parent / f".failsdiff.{os.getpid()}.tmp"
    try:
        if path.exists() and os.path.samestat(path.stat(), os.fstat(sys.stdout.fileno())):  # as /dev/stdout is
            sys.stdout.buffer.write(data)
            return
        if path.exists() and not path.is_file():  # a pipe or a device
            path.write_bytes(data)
            return
        draft.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(data)
        draft.replace(real)
    except OSError as error:
        raise FailsdiffError(f"cannot write {path}: {error.strerror}") from error
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def progress_bar(title: str = "reading") -> Iterator[Callable[[int, int], None]]:
    """Yield a function that takes the work done and the work in all. Quick work, or no terminal, shows nothing."""
    bars: list[Progress] = []
    latest = {"done": 0, "total": 1}

    def appear() -> None:
        from rich.console import Console
        from rich.progress import Progress

        bar = Progress(console=Console(stderr=True), transient=True, redirect_stdout=False)
        bar.add_task(title, completed=latest["done"], total=latest["total"])
        bar.start()
        bars.append(bar)

    timer = threading.Timer(_PATIENCE, appear)

    def update(done: int, total: int) -> None:
        latest.update(done=done, total=total)
        # Not sooner: workers must be forked before any thread starts.
        if timer.ident is None and sys.stderr and sys.stderr.isatty():
            timer.start()
        for bar in bars:
            bar.update(bar.task_ids[0], completed=done, total=total)

    try:
        yield update
    finally:
        timer.cancel()
        if timer.ident is not None:
            timer.join()
        for bar in bars:
            bar.stop()
