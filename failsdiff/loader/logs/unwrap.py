"""Take off what a CI service or a terminal puts round a program's output. No runner's reader knows of it."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, groupby
from typing import NamedTuple, TextIO

from failsdiff.model.text import without_colour

CHUNK = 1 << 18  # characters read at once: enough that Python's share of the time vanishes, and still in the cache
LONGEST_LINE = 1 << 20  # a longer line loses its middle


class Wrapping(NamedTuple):
    name: str
    hint: str  # text without which the pattern cannot match, and which is much faster to look for
    pattern: str  # a line's beginning is written \n, since `re` finds a leading literal far faster than ^
    replacement: str = ""


_TIME = r"\d\d:\d\d:\d\d"
_STAMP = rf"\d\d\d\d-\d\d-\d\dT{_TIME}[.\d]*+Z"
WRAPPINGS = (
    Wrapping("NUL, which no test ID may hold", "\0", r"\0+"),
    Wrapping("byte order mark of each step's log", "\ufeff", "\ufeff"),
    Wrapping("cursor or link", "\x1b", r"\x1b(?:\[[0-?]*+[ -/]*+[@-~]|[\]_][^\a\x1b\n]*+(?:\a|\x1b\\)|\(B)"),
    Wrapping("GitLab's continued line", "+", rf"\n{_STAMP}\ [0-9a-f][0-9a-f][OE]\+"),
    Wrapping(
        "timestamp of GitHub, Azure, GitLab or Jenkins",
        ":",
        rf"\n(?:{_STAMP}(?:\ (?:[0-9a-f][0-9a-f][OE]\ )?|(?=[\r\n]))|\[(?:{_STAMP}|{_TIME})\]\ ?)",
        "\n",
    ),
    Wrapping("GitLab section", "section_", r"section_(?:start|end):\d++:[\w.-]++(?:\[[\w=,]*+\])?\r?"),
    Wrapping("Windows line end", "\r", r"\r(?<!\r\r)\r*+\n", "\n"),
    Wrapping("carriage return", "\r", r"\r", "\n"),
    Wrapping("GitHub or Azure marker", "##[", r"\#\#\[(?:group|endgroup|error|warning|notice|command|section)\]"),
)
_WRAPPINGS = [(row.hint, re.compile(row.pattern, re.VERBOSE | re.ASCII), row.replacement) for row in WRAPPINGS]
_JENKINS_NOTE = re.compile(r"\x1b\[8mha:[^\x1b\n]*+")
# Jenkins puts one space after its clock, or two in a pipeline. Any further space is the program's own.
_CLOCK_AND_ONE_SPACE = re.compile(rf"\n{_TIME} \S", re.ASCII)
_CLOCK = re.compile(rf"\n{_TIME}(?: |(?=\n))", re.ASCII)
_CLOCK_OF_PIPELINE = re.compile(rf"\n{_TIME}(?:  ?|(?=\n))", re.ASCII)
_GH_COLUMNS = rf"(?P<job>[^\t\n]++)\t[^\t\n]*+\t\ufeff?{_STAMP}"


class _OfJob(NamedTuple):
    job: str
    lines: str


def jobs(text: TextIO) -> Iterator[tuple[str, Iterator[str]]]:
    """Yield each job's name and its output in chunks of whole lines. Only `gh run view --log` names jobs."""
    chunks = _chunks(text)
    first = next(chunks, "")
    chunks = chain([first], chunks)
    if columns := re.search(rf"(?m)^{_GH_COLUMNS}", first[:4096]):
        for job, parts in groupby(_by_job(chunks, columns["job"]), key=lambda part: part.job):
            yield job, (unwrap(part.lines) for part in parts)
    else:
        yield "", map(unwrap, chunks)


def unwrap(lines: str) -> str:
    """Return whole lines as the program wrote them, without colour. What a carriage return overwrote stays."""
    if "\x1b" in lines:
        lines = _JENKINS_NOTE.sub("", lines)  # first, since only its colour marks it
    lines = "\n" + without_colour(lines)
    for hint, pattern, replacement in _WRAPPINGS:
        if hint[0] in lines and hint in lines:  # one character is found ten times as fast as several
            lines = pattern.sub(replacement, lines)
    if _CLOCK.search(lines):
        lines = (_CLOCK if _CLOCK_AND_ONE_SPACE.search(lines) else _CLOCK_OF_PIPELINE).sub("\n", lines)
    if " \n" in lines or "\t\n" in lines:  # a copy from a terminal pads its lines
        lines = "\n".join(map(str.rstrip, lines.split("\n")))
    return lines.removeprefix("\n")


def _chunks(text: TextIO) -> Iterator[str]:
    rest = ""
    while chunk := text.read(CHUNK):
        end = chunk.rfind("\n") + 1 or chunk.rfind("\r", 0, -1) + 1
        if end:
            yield rest + chunk[:end]
            rest = ""
        rest += chunk[end:]
        if len(rest) > LONGEST_LINE:
            rest = rest[: LONGEST_LINE // 2] + rest[-LONGEST_LINE // 2 :]
    if rest:
        yield rest


def _by_job(chunks: Iterable[str], job: str) -> Iterator[_OfJob]:
    for chunk in chunks:
        lines, start = "\n" + chunk, 0
        while True:
            name = re.escape(job)
            other = re.compile(rf"\n(?!{name}\t){_GH_COLUMNS}").search(lines, start)
            own = lines[start : other.start() + 1 if other else None]
            yield _OfJob(job, re.sub(rf"\n{name}\t[^\t\n]*+\t", "\n", own)[1:])
            if not other:
                break
            job, start = other["job"], other.start()
