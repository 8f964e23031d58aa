"""`run.json`: what the CI itself says of a run."""

import json
import re
from typing import NamedTuple, TextIO

_SIGN = re.compile(r'\s*\{\s*"failsdiff_run"\s*:')


class Manifest(NamedTuple):
    path: tuple[str, ...]  # of its file
    changed_files: tuple[str, ...] | None


def is_manifest(start: str) -> bool:
    return bool(_SIGN.match(start))


def read_manifest(text: TextIO) -> Manifest:
    """Return what the file says, or raise ValueError with what is wrong with it."""
    try:
        document = json.load(text)
    except RecursionError:
        raise ValueError("its JSON is nested too deeply") from None
    if document["failsdiff_run"] != 1:
        raise ValueError("failsdiff_run must be 1; if that is a newer version, upgrade failsdiff")
    files = document.get("changed_files")
    if files is None:
        return Manifest((), None)
    if not (isinstance(files, list) and all(isinstance(file, str) for file in files)):
        raise ValueError("changed_files must be a list of paths")
    return Manifest((), tuple(file.replace("\\", "/").removeprefix("./") for file in files))
