"""Files to runs."""

import os
import stat
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from failsdiff.errors import InputError, UsageError
from failsdiff.loader.files import (
    MAX_FILES,
    Contents,
    Parts,
    check_expansion,
    check_path,
    is_clutter,
    no_file,
    read_file,
    unreadable,
)
from failsdiff.loader.secrets import redact_ids
from failsdiff.loader.unfolding import with_snapshots
from failsdiff.model.run import Content, Names, Report, Run, Unread
from failsdiff.workers import ALONE, Workers

STDIN = "-"
MAX_VISITS = 1000  # each job may link to one shared folder, but links that fan out reach it millions of times
_BYTES_A_SECOND = 80e6
_COST_OF_A_FILE = 10_000  # opening and recognising a file takes as long as parsing this many bytes

Progress = Callable[[int, int], None]  # work done, work in all


class _File(NamedTuple):
    location: str
    path: Parts  # within its run
    size: int
    pipe: bool = False  # open in this process only
    special: bool = False  # in a folder, a link to nowhere, a pipe or a device, which is never opened
    empty_folder: bool = False


def load_runs(names: Sequence[str], workers: Workers = ALONE, progress: Progress | None = None) -> list[Run]:
    """Read each folder, file or archive as one run. A run may hold no results: see `require_results`."""
    if names.count(STDIN) > 1:
        raise UsageError("only one run can come from standard input")
    listed = [list(_list_run(name)) for name in names]
    files = [file for run in listed for file in run]
    on_disk = [file for file in files if not file.pipe]
    total = sum(map(_cost, files))
    done, runs = 0, []
    known_ids: dict[str, str] = {}
    from_disk = workers.map(_read, on_disk, total / _BYTES_A_SECOND)
    for name, run in zip(names, listed, strict=True):
        whole = Contents()
        for file in run:
            if progress:
                progress(done, total)
            whole.add(_read(file) if file.pipe else next(from_disk), lambda report: _share_ids(report, known_ids))
            with _refusing(name):
                check_expansion(whole.excess)
            done += _cost(file)
        runs.append(with_snapshots(_run_of(name, whole), whole.snapshots))
    return redact_ids(runs)


def _run_of(name: str, contents: Contents) -> Run:
    # Of images, wheels and the like it is enough to know which folders hold any.
    unread = {file.path[:-1] if file.content is Content.OTHER else file: file for file in contents.unread}
    # A manifest inside one job's artifact does not speak for the run.
    manifests = (
        manifest
        for manifest in sorted(contents.manifests, key=lambda manifest: len(manifest.path))[:1]
        if all(report.path[: len(manifest.path) - 1] == manifest.path[:-1] for report in contents.reports)
    )
    return Run(
        name,
        tuple(contents.reports),
        tuple("/".join((name.rstrip("/"), *path)) for path in contents.passed_over),
        tuple(contents.environments),
        tuple(unread.values()),
        next((manifest.changed_files for manifest in manifests), None),
    )


def require_results(run: Run) -> None:
    if any(report.results or report.names is Names.FAILURES for report in run.reports):
        return
    if report := next((report for report in run.reports if report.gaps), None):
        why = f"{'/'.join(report.path) or 'it'} {report.gaps[0].text}"
    elif run.reports:
        why = "its reports list no tests"
    else:
        why = f"nothing there is a test report or log (passed over: {', '.join(run.passed_over[:3]) or 'no files'})"
    raise InputError(f"{run.name} holds no test results: {why}")


def _cost(file: _File) -> int:
    return file.size * (20 if file.location.endswith(("gz", "zip")) else 1) + _COST_OF_A_FILE


def _share_ids(report: Report, known: dict[str, str]) -> Report:
    """Jobs with the same tests then hold one string, searched for secrets once and compared by identity."""
    results = report.results
    return replace(report, results=replace(results, ids=known.setdefault(results.ids, results.ids)))


def _list_run(name: str) -> Iterator[_File]:
    root = Path(name)
    try:
        if name == STDIN:
            if not sys.stdin:
                raise InputError("standard input is closed, and cannot be read")
            yield _File(name, (), 0, pipe=True)
        elif name and root.is_dir():
            with _refusing(name):
                yield from _list_folder(root)
        elif name:
            yield _File(name, (), root.stat().st_size, pipe=not root.is_file() or name.startswith("/dev/"))
        else:
            raise UsageError("a run's path is empty; give a folder, a file or an archive")
    except OSError as error:
        raise InputError(f"{error.filename or name}: {error.strerror}") from error


def _list_folder(root: Path) -> Iterator[_File]:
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
            yield _File(folder, path, 0)  # reading it fails in turn, and becomes a problem
            continue
        if (count := count + len(entries)) > MAX_FILES:
            raise InputError(f"it holds more than {MAX_FILES:,} files; name the folder of the reports")
        if path and not entries:
            yield _File(folder, path, 0, empty_folder=True)
        for entry in entries:
            file = _File(entry.path, (*path, entry.name), 0)
            try:
                facts = entry.stat()
            except OSError as error:
                yield file._replace(special=entry.is_symlink() and not isinstance(error, PermissionError))
                continue
            if stat.S_ISDIR(facts.st_mode):
                pending.append((file.location, file.path, above | {real}))
            else:
                yield _File(file.location, file.path, facts.st_size, special=not stat.S_ISREG(facts.st_mode))


def _read(file: _File) -> Contents:
    if file.empty_folder:
        return Contents(unread=[Unread(file.path, Content.OTHER)])
    if file.special:
        return no_file(file.path, Contents())
    try:
        stream = sys.stdin.buffer if file.location == STDIN else open(file.location, "rb")  # noqa: PTH123, SIM115
        with stream, _refusing(file.location):
            return read_file(stream, file.path)
    except OSError as error:
        return Contents([unreadable(file.path, error.strerror)])


@contextmanager
def _refusing(name: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(f"{name} is refused: {error}") from None
