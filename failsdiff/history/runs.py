"""List the runs of a series."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from failsdiff.errors import InputError
from failsdiff.loader.files import is_clutter


def list_runs(paths: Sequence[str]) -> list[str]:
    """Oldest first. One folder stands for its entries, in natural order; several paths are runs themselves."""
    if len(paths) != 1 or not (paths[0] and (folder := Path(paths[0])).is_dir()):
        return list(paths)
    try:
        names = [entry.name for entry in folder.iterdir() if _may_be_a_run(entry.name)]
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    return [str(folder / name) for name in sorted(names, key=_natural)]


def list_history(folder: str) -> list[str]:
    if not (folder and os.path.isdir(folder)):  # noqa: PTH112 - unlike Path's method, it never raises
        raise InputError(
            f"--history {folder}: no such folder; it should hold a folder, archive or snapshot for each run"
        )
    if not (runs := list_runs([folder])):
        raise InputError(f"--history {folder}: the folder holds no runs")
    return runs


def _may_be_a_run(name: str) -> bool:
    return not (is_clutter(name) or name.startswith(".") or name.lower().endswith((".md", ".rst")))


def _natural(name: str) -> tuple[list[str | int], str]:
    """`night-9` comes before `night-10`, and `night-9.zip` before `night-9-again`."""
    pieces = re.split(r"([0-9]+)", re.sub(r"(?:\.[a-z][a-z0-9]*)+$", "", name.casefold()))
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name
