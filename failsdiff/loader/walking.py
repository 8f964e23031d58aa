"""Walk the folder of a run, and open its files."""

import os
import stat
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from failsdiff.errors import InputError, UsageError
from failsdiff.loader.files import (
    MAX_FILES,
    Contents,
    Parts,
    check_path,
    is_clutter,
    no_file,
    read_file,
    unreadable,
)
from failsdiff.model.run import Content, Unread

STDIN = "-"
MAX_VISITS = 1000  # each job may link to one shared folder, but links that fan out reach it millions of times


class File(NamedTuple):
    location: str
    path: Parts  # within its run
    size: int
    pipe: bool = False  # open in this process only
    special: bool = False  # in a folder, a link to nowhere, a pipe or a device, which is never opened
    empty_folder: bool = False


def list_run(name: str) -> Iterator[File]:
    """Yield the files of the run that the user named."""
    root = Path(name)
    try:
        if name == STDIN:
            if not sys.stdin:
                raise InputError("standard input is closed, and cannot be read")
            yield File(name, (), 0, pipe=True)
        elif name and root.is_dir():
            with refusing(name):
                yield from _list_folder(root)
        elif name:
            yield File(name, (), root.stat().st_size, pipe=not root.is_file() or name.startswith("/dev/"))
        else:
            raise UsageError("a run's path is empty; give a folder, a file or an archive")
    except OSError as error:
        raise InputError(f"{error.filename or name}: {error.strerror}") from error


def _list_folder(root: Path) -> Iterator[File]:
    pending: list[tuple[str, Parts, frozenset[str]]] = [(str(root), (), frozenset())]
    count = 0
    visits: Counter[str] = Counter()
    while pending:
        folder, path, above = pending.pop()
        if (real := os.path.realpath(folder)) in above:  # a link loop
            continue
        check_path(path)
        visits[real] += 1
        if visits[real] > MAX_VISITS:
            raise InputError(f"its links lead to {real} more than {MAX_VISITS:,} times")
        try:
            with os.scandir(folder) as scan:
                entries = sorted((entry for entry in scan if not is_clutter(entry.name)), key=lambda entry: entry.name)
        except OSError:
            yield File(folder, path, 0)  # reading it fails in turn, and becomes a problem
            continue
        if (count := count + len(entries)) > MAX_FILES:
            raise InputError(f"it holds more than {MAX_FILES:,} files; name the folder of the reports")
        if path and not entries:
            yield File(folder, path, 0, empty_folder=True)
        for entry in entries:
            file = File(entry.path, (*path, entry.name), 0)
            try:
                facts = entry.stat()
            except OSError as error:
                yield file._replace(special=entry.is_symlink() and not isinstance(error, PermissionError))
                continue
            if stat.S_ISDIR(facts.st_mode):
                pending.append((file.location, file.path, above | {real}))
            else:
                yield File(file.location, file.path, facts.st_size, special=not stat.S_ISREG(facts.st_mode))


def contents_of(file: File) -> Contents:
    """Open the file, and return what it holds."""
    if file.empty_folder:
        return Contents(unread=[Unread(file.path, Content.OTHER)])
    if file.special:
        return no_file(file.path, Contents())
    try:
        stream = sys.stdin.buffer if file.location == STDIN else open(file.location, "rb")  # noqa: PTH123, SIM115
        with stream, refusing(file.location):
            return read_file(stream, file.path)
    except OSError as error:
        return Contents([unreadable(file.path, error.strerror)])


@contextmanager
def refusing(name: str) -> Iterator[None]:
    """Put the input's name before the message of a limit that it passes."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{name} is refused: {error}") from None
