"""The members of zip and tar archives. Damage raises an error of any kind, and a passed limit InputError."""

import io
import re
from collections.abc import Iterator
from typing import IO, cast

from failsdiff.errors import InputError

MAX_BUFFERED = 2 << 30  # a zip's index stands at its end, so one inside an archive or a pipe is held in memory
PIECE = 1 << 16  # the most that is asked of a member at once, and the longest header of a tar

_PACKAGE = re.compile(r"\.dist-info/WHEEL$|^META-INF/MANIFEST\.MF$|^\[Content_Types\]\.xml$|^info-.*\.tar\.zst$")
_END_OF_TAR = bytes(512)

Members = Iterator[tuple[str, IO[bytes] | None]]  # a folder's name ends in a slash; a link or a device has no content


def buffered(stream: IO[bytes]) -> IO[bytes]:
    """Return a copy of the stream in memory, in which one can seek."""
    buffer = io.BytesIO()
    while piece := stream.read(1 << 20):
        if buffer.write(piece) and buffer.tell() > MAX_BUFFERED:
            raise InputError(f"it holds a zip of more than {MAX_BUFFERED >> 30} GiB; unpack it first")
    return buffer


def zip_members(stream: IO[bytes]) -> Members:
    """Yield each member's name and content."""
    import zipfile

    with zipfile.ZipFile(stream) as archive:
        if any(map(_PACKAGE.search, archive.namelist())):  # a wheel or jar, whose test data are no results
            yield "", None
            return
        if sum(info.compress_size for info in archive.infolist()) > stream.seek(0, io.SEEK_END):
            raise ValueError("its members overlap, or their sizes are wrong")
        for info in archive.infolist():
            if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # expanded without a bound
                raise ValueError(f"{info.filename} is not packed with deflate; unpack it first")
            with archive.open(info) as member:
                yield info.filename, member


def tar_members(stream: IO[bytes]) -> Members:
    """Yield each member's name and content, and check that the archive ends properly."""
    import tarfile

    tape = _Tape(stream)
    with tarfile.TarFile(fileobj=cast(IO[bytes], tape)) as archive:
        for info in archive:
            name = f"{info.name}/" if info.isdir() else info.name
            yield name, archive.extractfile(info) if info.isfile() else None
    # tarfile takes a cut or damaged header for the end, and stops short of the checksum of the compression round it.
    if tape.last != _END_OF_TAR:
        raise ValueError("the archive is cut off or damaged")
    while tape.read(PIECE):
        if tape.last.strip(b"\0"):
            raise ValueError("more data follow the end of the archive")


class _Tape:
    """A stream for tarfile, which would read or skip as much as a header asks for, even past the end."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream, self.position, self.last = stream, 0, b""

    def read(self, size: int) -> bytes:
        if not 0 <= size <= PIECE:
            raise InputError(f"it has a tar header of more than {PIECE >> 10} KiB")
        self.last = self.stream.read(size)
        self.position += len(self.last)
        return self.last

    def seek(self, position: int) -> None:
        while position != self.position:
            if position < self.position or not self.read(min(position - self.position, PIECE)):
                raise ValueError("the archive is cut off or damaged")

    def tell(self) -> int:
        return self.position
