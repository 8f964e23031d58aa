"""Read one file, and the files inside it if it is an archive. Nothing is unpacked to disk."""

import io
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import IO, Any, NamedTuple

from failsdiff.errors import InputError
from failsdiff.loader.archives import PIECE, Members, buffered, tar_members, zip_members
from failsdiff.loader.environment import Manifest, is_manifest, read_environment, read_manifest
from failsdiff.loader.formats import CONSOLE_LOG, content_of, reader_for, results_in
from failsdiff.loader.formats.xml import is_markup, root_tag
from failsdiff.loader.secrets import redact_environment, redact_failures
from failsdiff.model.run import Content, Environment, Gap, Names, ProblemKind, Report, Run, Unread
from failsdiff.model.text import encoding_of

MAX_NESTING = 8  # a gzipped report in a tar.gz in an artifact's zip in a zip of all artifacts is 5
MAX_FILES = 500_000  # a file for each class in each job of a large Java project is some 50,000
# Reports shrink about 30-fold and very repetitive logs 200-fold; deflate's best, which bombs use, is 1,000.
MAX_EXPANSION = 500
FREE_EXPANSION = 256 << 20
MAX_PATH = 100  # folders within each other

_HEAD = 1 << 16
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_SNAPSHOT = re.compile(rb"failsdiff snapshot \d")
_TAR_MAGIC_OFFSET = 257
_COMPRESSORS = {b"\x1f\x8b\x08": "gzip", **{b"BZh%d1AY" % level: "bz2" for level in range(10)}, b"\xfd7zXZ\x00": "lzma"}
# A file of such a name that gives no report is a problem, where any other is passed over.
_REPORT_NAME = re.compile(
    r"""(?: \.(?:xml|trx|tap|zip|tar|tgz|snapshot) (?:\.(?:gz|bz2|xz))? | \bctrf(?:-report)?\.json
          | \.(?:xml|trx|tap|log|json)\.zst | (?:junit|result|report)[^.]{0,99}\.(?:7z|rar|tar\.zst) )$""",
    re.IGNORECASE | re.VERBOSE,
)
_ERROR_PAGES = {"html", "HTML", "Error"}  # roots of what a failed download saves under the report's name

Parts = tuple[str, ...]
Found = Report | Environment | Unread | Manifest

_NO_NAME = "report"  # a file name that says nothing of a job


def is_clutter(name: str) -> bool:
    """Return whether the name is of a folder that holds other projects' fixtures, or of a shadow file of macOS."""
    return name in {".git", ".venv", "node_modules", "site-packages", "__MACOSX"} or name.startswith("._")


def unreadable(path: Parts, reason: object) -> Report:
    """Return a report that holds only the reason why its file cannot be read."""
    return Report("unreadable", gaps=(Gap(ProblemKind.UNREADABLE, f"cannot be read ({reason})"),), path=path)


class Snapshot(NamedTuple):
    path: tuple[str, ...]  # of its file
    run: Run

    def placed(self, *, named: bool) -> Run:
        """Return the run with its paths in the folder of its file or, if `named`, in a folder named for the file."""
        folder = self.path[:-1]
        if named:
            file = self.path[-1]
            folder += (file.rpartition(".")[0] or file,)
        if not folder:
            return self.run
        return replace(
            self.run,
            reports=tuple(replace(each, path=folder + (each.path or (_NO_NAME,))) for each in self.run.reports),
            environments=tuple(replace(e, path=folder + (e.path or (_NO_NAME,))) for e in self.run.environments),
            unread=tuple(file._replace(path=folder + file.path) for file in self.run.unread),
        )


@dataclass
class Contents:
    reports: list[Report] = field(default_factory=list)
    passed_over: list[Parts] = field(default_factory=list)
    environments: list[Environment] = field(default_factory=list)
    snapshots: list[Snapshot] = field(default_factory=list)
    unread: list[Unread] = field(default_factory=list)
    manifests: list[Manifest] = field(default_factory=list)
    excess: int = 0  # how much of FREE_EXPANSION it took

    def add(self, other: "Contents", prepare: Callable[[Report], Report]) -> None:
        """Take in another file's contents, with each report passed through `prepare`."""
        self.reports += map(prepare, other.reports)
        self.passed_over += other.passed_over
        self.environments += other.environments
        for path, run in other.snapshots:
            self.snapshots.append(Snapshot(path, replace(run, reports=tuple(map(prepare, run.reports)))))
        self.unread += other.unread
        self.manifests += other.manifests
        self.excess += other.excess


def read_file(stream: IO[bytes], path: Parts) -> Contents:
    """Return what the file holds, or the files inside it."""
    unpacker = _Unpacker(stream)
    unpacker.read(stream, path, depth=0)
    return unpacker.contents


def no_file(path: Parts, contents: Contents) -> Contents:
    """Return the contents with a note of something that has a name and no content to read."""
    if path and _REPORT_NAME.search(path[-1]):
        contents.reports.append(unreadable(path, "it is a link, a pipe or a device"))
    else:
        contents.passed_over.append(path)
    return contents


def check_expansion(excess: int) -> None:
    if excess > FREE_EXPANSION:
        raise InputError(f"it expands more than {MAX_EXPANSION}-fold; unpack it first if you trust it")


def check_path(path: Parts) -> None:
    if len(path) > MAX_PATH:
        raise InputError(f"its folders are nested more than {MAX_PATH} deep")


class _Stream(io.RawIOBase):
    """Counts what is read, and ends at a fault so that what came before it is still used."""

    def __init__(self, source: Any, count: Callable[[int], None]) -> None:
        self.source, self.count = source, count
        self.fault: Exception | None = None

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        filled = 0
        try:
            while not self.fault and (room := min(len(buffer) - filled, PIECE)) and (piece := self.source.read1(room)):
                buffer[filled : filled + len(piece)] = piece
                filled += len(piece)
        except (InputError, MemoryError):
            raise
        except Exception as error:  # each decompressor has errors of its own
            self.fault = error
        self.count(filled)
        return filled


class _Unpacker:
    def __init__(self, file: IO[bytes]) -> None:
        self.contents = Contents()
        self.file = file
        self.consumed = self.expanded = self.files = 0

    def read(self, source: IO[bytes], path: Parts, depth: int) -> None:
        if depth > MAX_NESTING:
            raise InputError(f"its archives are nested more than {MAX_NESTING} deep")
        raw = _Stream(source, self._count_expanded if depth else self._count_consumed)
        stream = io.BufferedReader(raw, _HEAD)
        head = stream.peek(_HEAD)
        first = len(self.contents.reports)
        if head.startswith(_ZIP):
            is_on_disk = not depth and source.seekable()
            self._read_members(zip_members(source if is_on_disk else buffered(stream)), path, depth)
        elif _SNAPSHOT.match(head):
            data = stream.read()
            if not raw.fault:  # a wrong checksum shows only at the end, and then no part can be trusted
                self._read_snapshot(data, path)
        elif head.startswith(b"ustar", _TAR_MAGIC_OFFSET):
            self._read_members(tar_members(stream), path, depth)
        elif compressor := next((name for magic, name in _COMPRESSORS.items() if head.startswith(magic)), None):
            self.read(import_module(compressor).open(stream), path, depth + 1)
        elif len(head) > 1 and any(magic.startswith(head) for magic in (*_COMPRESSORS, *_ZIP)):
            self.contents.reports.append(unreadable(path, "the archive is cut off"))
        else:
            self._keep(_read_text(stream, head, path), path)
        if raw.fault:
            self._note_fault(raw.fault, path, first)

    def _note_fault(self, fault: Exception, path: Parts, first: int) -> None:
        """Report a stream's fault in place of the empty reports, from `first` on, that it caused."""
        reports = self.contents.reports
        if any(report.gaps and report.results for report in reports[first:]):  # which shows the damage already
            return
        reports[first:] = [report for report in reports[first:] if report.results or not report.gaps]
        reports.append(unreadable(path, fault))

    def _read_snapshot(self, data: bytes, path: Parts) -> None:
        from failsdiff.loader.snapshot import decode

        try:
            run = decode(data, self._count_expanded)
        except ValueError as error:
            self.contents.reports.append(unreadable(path, f"a damaged snapshot: {error}"))
            return
        located: list[Found] = [*run.reports, *run.environments, *run.unread]
        for each in located:
            check_path(each.path)
        # It may have been written by a release that knew fewer secrets.
        reports, environments = map(redact_failures, run.reports), map(redact_environment, run.environments)
        run = replace(run, reports=tuple(reports), environments=tuple(environments))
        self.contents.snapshots.append(Snapshot(path, run))

    def _keep(self, found: Sequence[Found], path: Parts) -> None:
        if all(isinstance(each, Unread) for each in found):
            self.contents.passed_over.append(path)
        for each in found:
            check_path(path + each.path)
            if isinstance(each, Environment):
                self.contents.environments.append(replace(each, path=path + each.path))
            elif isinstance(each, Unread):
                self.contents.unread.append(each._replace(path=path + each.path))
            elif isinstance(each, Manifest):
                self.contents.manifests.append(each._replace(path=path))
            else:
                self.contents.reports.append(replace(redact_failures(each), path=path + each.path))

    def _read_members(self, members: Members, path: Parts, depth: int) -> None:
        is_empty = True
        while True:
            try:
                name, member = next(members)
            except StopIteration:
                if is_empty:
                    self._keep([Unread((), Content.NOTHING)], path)
                return
            except (InputError, MemoryError):
                raise
            except Exception as error:  # zipfile and tarfile raise many kinds for damaged input
                self.contents.reports.append(unreadable(path, error))
                return
            self.files += 1
            if self.files > MAX_FILES:
                raise InputError(f"it holds more than {MAX_FILES:,} files")
            if name.endswith("/"):
                continue
            is_empty = False
            parts = tuple(part for part in re.split(r"[/\\]", name) if part not in ("", ".", ".."))
            if any(map(is_clutter, parts)) or not (member or parts):
                self.contents.passed_over.append(path + parts)
            elif member is None:
                no_file(path + parts, self.contents)
            else:
                self.read(member, path + parts, depth + 1)

    def _count_consumed(self, count: int) -> None:
        self.consumed += count

    def _count_expanded(self, count: int) -> None:
        self.expanded += count
        # Measured against what was read so far, so that a large bomb is stopped as soon as a small one.
        if self.file.seekable():  # zipfile reads it directly
            self.consumed = max(self.consumed, self.file.tell())
        self.contents.excess = max(self.expanded - MAX_EXPANSION * self.consumed, 0)
        check_expansion(self.contents.excess)


def _read_text(stream: IO[bytes], head: bytes, path: Parts) -> list[Found]:
    """Return what a file says that is no archive. Bytes that do not decode are escaped, and so stay distinct."""
    encoding = encoding_of(head.lstrip())
    start = head.decode(encoding, "backslashreplace")
    text = io.TextIOWrapper(stream, encoding, "backslashreplace", newline="")
    name = path[-1] if path else ""
    if is_manifest(start):
        try:
            return [read_manifest(text)]
        except ValueError as error:
            return [unreadable(path=(), reason=error)]
    if environment := read_environment(start, text, name):
        return [environment]
    reader = reader_for(start) if start.strip() else None
    if reader in (None, CONSOLE_LOG) and (results := results_in(name, start, text)):
        return [results]
    unread = Unread((), content_of(name, start))
    if reader and (found := list(reader.read(text))):
        understood = any(isinstance(each, Report) and each.names is not Names.NONE for each in found)
        return [*found] if understood else [*found, unread]
    return [_failed_report(name, start) or unread]


def _failed_report(name: str, start: str) -> Report | None:
    """Return a report with a gap for a file that gave nothing, if its name or beginning shows that it should have."""
    root = root_tag(start) if is_markup(start) else None
    if not root and start.startswith("<?xml"):
        return unreadable(path=(), reason="no XML element stands at its beginning")
    other_xml = root and root not in _ERROR_PAGES and not start.endswith(root)  # unless cut off within the root's name
    if other_xml or not _REPORT_NAME.search(name):
        return None
    if start.strip():
        return unreadable(path=(), reason="it is not what its name says, or is packed in a way that is not read")
    return Report("unreadable", gaps=(Gap(ProblemKind.EMPTY_REPORT, "is empty"),))
