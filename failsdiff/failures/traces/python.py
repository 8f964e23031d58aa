"""Python tracebacks: pytest's styles, the interpreter's own, chains and exception groups."""

from collections.abc import Iterable, Iterator

from failsdiff.failures.patterns import pattern
from failsdiff.failures.traces.frames import located, split_header
from failsdiff.model.failure import Place, Root

_CAUSED = "\nThe above exception was the direct cause of the following exception"
_HANDLED = "\nDuring handling of the above exception, another exception occurred"
LINK = "above exception"  # which both say
_TRACEBACK = "Traceback (most recent call last):\n"

_MARKED_LINES = r"\nE\ \ \ .*+ (?:\nE(?:\ .*+)?$)*+"
_LOCATION = r"(?P<file>(?:[A-Za-z]:)?[^\s:][^\n:]*+) : (?P<line>\d{1,9}) : (?:\ (?P<rest>.*))?$"
_SHORT_FRAME = r"\n((?:[A-Za-z]:)?[^\s:][^\n:]*+):(\d{1,9}):\ in\ (.*+)\n\ ++(.*+)"
_DEFINITION = r"\n[ >]*+ (?:async\ )? def\ (\w+)"
_NATIVE_FRAME = r"""
    File\ "(?P<file>[^"\n]+)",\ line\ (?P<line>\d{1,9}) (?:,\ in\ (?P<function>.+))?
    (?:\n\ {4}(?P<statement>.*))?
"""


def pytest_roots(text: str) -> list[Root]:
    """Return the roots in a traceback whose exceptions pytest has marked with E, as in every --tb style but native."""
    blocks = list(pattern(_MARKED_LINES).finditer(text))
    links = []
    start = 0
    for index, block in enumerate(blocks, 1):
        before = text[start : block.start()]
        start = block.end()
        after = text[start : blocks[index].start() if index < len(blocks) else None]
        links.append((before, _pytest_exception(before, block[0], after)))
    return _roots_of_chains(links)


def indented_roots(text: str) -> list[Root]:
    """Return the roots in a traceback of pytest that pretty-printed XML has shifted to the right."""
    marked = pattern(r"^(\ ++)E\ \ \ ").search(text)
    return pytest_roots(text.replace("\n" + marked[1], "\n")) if marked else []


def _pytest_exception(before: str, block: str, after: str) -> Root:
    message = block.replace("\nE", "\n").strip()
    if message.startswith('File "'):  # a SyntaxError quotes the source first
        message = message.rpartition("\n")[2].strip()
    location = None
    one_line = not before.strip()
    if one_line or "\n>   " in before:
        location = pattern(r"\n" + _LOCATION).search(after)
    if location and one_line:  # --tb=line marks only the first line
        message += after[: location.start()].rstrip()
    frames = _pytest_frames(before, Place(location["file"], int(location["line"])) if location else None)
    if not location and "\n>   " in before[before.rfind("\n_ _ _") + 1 :] and not after.strip():
        frames = iter(())  # the text ends before it says where, and a caller is not the place
    return located(*split_header(message, certain=True), frames)


def _pytest_frames(text: str, location: Place | None) -> Iterator[Place]:
    """Yield the frames, deepest first. A long entry ends in its location; a short one begins with it."""
    end = len(text)
    while end >= 0:
        start = text.rfind("\n_ _ _", 0, end)
        entry = text[max(start, 0) : end]
        if end < len(text):
            last = pattern(_LOCATION).match(entry.rstrip().rpartition("\n")[2])
            location = Place(last["file"], int(last["line"])) if last and not last["rest"] else None
        if location:
            yield _long_frame(entry, location)
        else:
            yield from _short_frames(entry)
        end = start


def _long_frame(entry: str, location: Place) -> Place:
    definition = pattern(_DEFINITION).search(entry)
    _, marker, rest = entry.rpartition("\n>")
    statement = rest.partition("\n")[0].strip() if marker else ""
    return Place(location.file, location.line, definition[1] if definition else "", statement)


def _short_frames(text: str) -> Iterator[Place]:
    end = len(text)
    while (found := text.rfind(": in ", 0, end)) >= 0:
        end = text.rfind("\n", 0, found) + 1
        if frame := pattern(_LOCATION).match(text, end):
            source = pattern(r"\n\ +(.*)").match(text, frame.end())
            yield Place(frame["file"], int(frame["line"]), (frame["rest"] or "")[3:], source[1] if source else "")


def frames_in(text: str) -> Iterator[Place]:
    """Yield the frames of one exception in any style, outermost first."""
    if "\nE   " not in text:
        yield from reversed(list(_native_frames(text)))
        return
    for entry in text.split("\n_ _ _"):
        if "\n>   " not in entry:
            frames = pattern(_SHORT_FRAME).finditer(entry)
            yield from (Place(frame[1], int(frame[2]), frame[3], frame[4]) for frame in frames)
        elif location := pattern(r"\n" + _LOCATION).search(entry, entry.index("\n>   ")):
            yield _long_frame(entry, Place(location["file"], int(location["line"])))


def _native_frames(text: str) -> Iterator[Place]:
    frames = pattern(_NATIVE_FRAME).findall(text)
    return (Place(file, int(line), name, source.strip()) for file, line, name, source in reversed(frames))


def native_roots(text: str) -> list[Root]:
    before, *tracebacks = text.split(_TRACEBACK)
    links = []
    for traceback in tracebacks:
        indent = before.rpartition("\n")[2]
        if indent.isspace():  # quoted in a doctest's or a runner's own output
            traceback = ("\n" + traceback).replace("\n" + indent, "\n")[1:]
        if header := pattern(r"^\S").search(traceback):
            message = traceback[header.start() :].partition(_CAUSED)[0].partition(_HANDLED)[0].strip()
            places = _native_frames(traceback[: header.start()])
            links.append((before, located(*split_header(message, certain=True), places)))
        before = traceback
    return _roots_of_chains(links)


def group_roots(text: str) -> list[Root]:
    """Return each leaf of an exception group, as a failure of its own."""
    roots = []
    for member in pattern(r"^[E ]*+ (?:\+-)?\+-{16}\ \d+\ -{16}$").split(text)[1:]:
        lines = "\n".join(pattern(r"^[E ]*+\|\ ?(.*)").findall(member.partition("+" + "-" * 36)[0])).strip()
        if not pattern(r"\(\d+\ sub-exceptions?\)$").search(lines):
            roots += native_roots(lines) or [Root(*split_header(lines, certain=True))]
    return roots


def _roots_of_chains(links: Iterable[tuple[str, Root]]) -> list[Root]:
    """Return the first exception of each chain.

    Exceptions come root first, each with the text before it, which says whether it goes on a chain.
    """
    roots: list[Root] = []
    for before, exception in links:
        if roots and (_CAUSED in before or _HANDLED in before):
            roots[-1] = roots[-1]._replace(outer=exception, handled=_HANDLED in before)
        else:
            roots.append(exception)
    return roots
