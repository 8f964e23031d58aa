"""What a run says of its surroundings: package lists, pip's line in a log, the commit, and `run.json`."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from failsdiff.loader.formats.jsontext import mended
from failsdiff.loader.secrets import redact
from failsdiff.model.run import Environment

LONGEST_LIST = 1 << 22  # characters; conda's JSON takes 300 for a package
INSTALLED = r"Successfully\ installed\ \S+-\d"  # verbose, for the beginning of a log's line

_NAME = r"(?P<name>\w[\w.-]*+)"
_VERSION = r"(?P<version>\d[\w.!+-]*+)"
# By kind of list: how it begins, after any remarks, and one row.
_LISTS = {
    "pip freeze": ("", rf"{_NAME}(?:\[[\w, -]*+\])?(?:===?| @ )(?P<version>[^\s;]++)(?:\s*+[;\#\\].*)?"),
    "pip list": (r"Package ++Version\b.*\n-[- ]++$", rf"{_NAME} ++{_VERSION}(?: .*)?"),
    "conda list": (r"\# Name ++Version\b.*", rf"{_NAME} ++(?P<version>\S++)(?: ++\S++){{1,2}}"),
    "conda list --export": ("", rf"{_NAME}=(?P<version>[^\s=]++)=\S++"),
    "conda list --explicit": (
        "@EXPLICIT$",
        r"\w++://(?:[^\s/]*+/)++(?P<name>[\w.-]+?)-(?P<version>[^\s-]++)-[^\s-]+\.(?:conda|tar\.bz2)(?:\#\S*)?",
    ),
    "micromamba list": (r"Name ++Version ++Build\b.*\n[─-]++$", rf"{_NAME} ++(?P<version>\S++)(?: ++\S++){{1,2}}"),
}
# An editable install is the project itself, which its commit describes.
_REMARK = re.compile(
    r"""$ | \#(?!\ Name\ ) | -e\  | --[a-z] | \[notice\] | WARNING: | DEPRECATION: | You\ should\ consider\ upgrading
    | Using\ Python\ \S+\ environment | List\ of\ packages\ in\ environment""",
    re.VERBOSE,
)
_JSON = re.compile(
    r"""\s*+ (?: \{ \s*+ "log_history":\ \[\], \s*+ "packages":\  )?  # micromamba's wrapping
    (?= \[ \s*+ \{ (?=[^{}]*?"name") (?=[^{}]*?"version") )""",
    re.VERBOSE,
)
_VERSION_IN_URL = r"/[\w.]++-(\d[\w.!+%]*?)(?:-[\w.-]+\.whl|\.tar\.gz)|@([0-9a-f]{12})[0-9a-f]{28}\b"
_COMMIT_NAME = r"(?i)(?:^|[\W_])(?:(?:git)?(?:commit(?:id|sha|hash)?|sha|rev|revision)|git[\W_]?hash)(?:[\W_]|$)"
_COMMIT = re.compile(r"\s*(?:commit )?([0-9a-f]{7,64})(?:-dirty)?(?!\S)", re.IGNORECASE)

_MANIFEST = re.compile(r'\s*\{(?s:.*?)"failsdiff_run"\s*:')  # first, unless a tool has sorted the keys


def read_environment(start: str, text: TextIO, file: str) -> Environment | None:
    """Return what a list or a commit's file says. `text` is read only if its beginning, `start`, is a list's."""
    if len(start) < 4096 and (commit := commit_in(file, start)):
        return Environment(commit=commit)
    if opening := _JSON.match(start):
        return Environment(packages=dict(_json_rows(text.read(LONGEST_LIST)[opening.end() :])))
    if not _REMARK.match(first := start.lstrip()[:200]) and not re.match(r"[\w.\[\], -]+(?:=| @ | Version)|@", first):
        return None
    # The last line may be cut, unless the file is short.
    rows = list(_rows(start if len(start) < 16_000 else start.rpartition("\n")[0]))
    if not rows or None in rows:
        return None
    return Environment(packages=dict(filter(None, _rows(text.read(LONGEST_LIST)))))


def commit_in(name: str, value: str) -> str:
    """Return the commit that a file or property holds, if its name says so: a checksum looks the same."""
    found = _COMMIT.match(value)
    return found[1].lower() if found and re.search(_COMMIT_NAME, name) else ""


def installed(line: str) -> dict[str, str]:
    """Return the packages of pip's `Successfully installed` line."""
    words = (re.fullmatch(r"(\w[\w.-]*)-(\d[\w.!+]*)", word[:200]) for word in line.split()[2:])
    return dict(_package(*word.groups()) for word in words if word)


def _rows(text: str) -> Iterator[tuple[str, str] | None]:
    """Yield each package, and None for a line that has no place in a list."""
    lines = "\n".join(line for line in map(str.strip, text.splitlines()) if not _REMARK.match(line))
    for heading, row in _LISTS.values():
        if not (found := re.match(heading, lines, re.MULTILINE)):
            continue
        matches = [re.fullmatch(row, _short(line)) for line in lines[found.end() :].strip().splitlines()]
        if matches and matches[0]:
            yield from (match and _package(match["name"], match["version"]) for match in matches)
            return


def _short(line: str) -> str:
    """Return the beginning of a row. Its URL is redacted first, since a cut password is no longer known as one."""
    return (redact(line) if "://" in line else line)[:1000]


def _json_rows(text: str) -> Iterator[tuple[str, str]]:
    try:
        rows, _ = json.JSONDecoder().raw_decode(mended(text))  # pip may add a notice
    except (ValueError, RecursionError):
        return
    for row in rows:
        match row:
            case {"name": str(name), "version": str(version)}:
                yield _package(name, version)


def _package(name: str, version: str) -> tuple[str, str]:
    if "://" in version and (found := re.search(_VERSION_IN_URL, version)):
        version = (found[1] or found[2]).replace("%2B", "+")
    return re.sub(r"[-_.]+", "-", redact(name)).lower(), redact(version)


class Manifest(NamedTuple):
    path: tuple[str, ...]  # of its file
    changed_files: tuple[str, ...] | None


def is_manifest(start: str) -> bool:
    """Return whether a file that begins so is a `run.json`."""
    return bool(_MANIFEST.match(start))


def read_manifest(text: TextIO) -> Manifest:
    """Return what the file says, or raise ValueError with what is wrong with it."""
    try:
        document = json.loads(mended(text.read()))
    except RecursionError:
        raise ValueError("its JSON is nested too deeply") from None
    if document.get("failsdiff_run") != 1:
        raise ValueError("failsdiff_run must be 1; if that is a newer version, upgrade failsdiff")
    files = document.get("changed_files")
    if files is None:
        return Manifest((), None)
    if not (isinstance(files, list) and all(isinstance(file, str) for file in files)):
        raise ValueError("changed_files must be a list of paths")
    return Manifest((), tuple(file.replace("\\", "/").removeprefix("./") for file in files))
