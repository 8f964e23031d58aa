"""GitHub's Markdown with untrusted text in it, fitted to a comment.

Untrusted text stands only in code. Backslashes would not do: GitHub finds mentions, issue references and
links in the rendered text, and passes over nothing but code.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from tabulate import tabulate

from failsdiff.reports.escape import lines, no_commands, one_line

# A comment holds 65,536 characters, and whoever posts it adds a marker and a footer. Bytes of UTF-8 are counted,
# which are never fewer than characters, however those are counted.
ROOM = 65_000
_LONGEST = 1000  # bytes of a code span; so few can't hold every run of up to 80 backticks, the most that GitHub pairs
_NOTICE = 100  # bytes kept for each line that says what is left out


class Group(NamedTuple):
    """Parts under one title. The title is trusted text, and is shown even where no part fits."""

    title: str
    parts: Iterable[str]  # read only as far as they fit
    total: int
    folded: bool = False


def code(text: str) -> str:
    """Any text as a code span, shortened if it is long."""
    data = one_line(text[: _LONGEST + 1]).encode()
    text = data[:_LONGEST].decode(errors="ignore") + " ..." * (max(len(data), len(text)) > _LONGEST)
    runs = set(map(len, re.findall("`+", text)))
    ticks = "`" * next(length for length in count(1) if length not in runs)
    padding = " " if runs else ""
    return f"{ticks}{padding}{text}{padding}{ticks}" if text.strip() else ""


def fence(text: str, language: str = "") -> str:
    """Any text as a code block. A longer fence would not hold: GitHub counts no further than 255 backticks."""
    inside = ("\\" + line if line.lstrip().startswith("```") else line for line in lines(text))
    return "\n".join([f"```{language}", *inside, "```"])


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Cells are Markdown already: trusted words, or what `code` returns."""
    cells = [[*map(_cell, row)] for row in (headers, *rows)]
    text = tabulate(cells[1:], cells[0], tablefmt="github", stralign=None, disable_numparse=True)
    header, rule, *body = text.split("\n")
    return "\n".join([header, re.sub("-+", "---", rule), *body])  # the rule is as wide as the longest cell


def _cell(text: str) -> str:
    # Some renderers end the cell at a pipe that follows an even number of backslashes.
    return re.sub(r"(?<!\\)(\\*+)\|", r"\1\1\\|", text)


def fit(opening: str, groups: Sequence[Group]) -> str:
    """A document of at most ROOM bytes. Groups and their parts come most important first, and the last are dropped."""
    groups = [group for group in groups if group.total]
    room = ROOM - _size(opening) - sum(_size(_frame(group, [])) + _NOTICE for group in groups)
    pieces = [opening]
    for group in groups:
        kept = []
        for part in group.parts if room > 0 else ():
            if (room := room - _size(part)) < 0:
                break
            kept.append(part)
        if room <= 0 and len(kept) < group.total:
            kept.append(f"*{group.total - len(kept):,} of {group.total:,} left out, to fit a comment.*")
        pieces.append(_frame(group, kept))
    return no_commands("\n\n".join(pieces)) + "\n"


def _frame(group: Group, parts: Sequence[str]) -> str:
    if group.folded:
        return "\n\n".join([f"<details><summary>{group.title}</summary>", *parts, "</details>"])
    return "\n\n".join([f"### {group.title}", *parts])


def _size(part: str) -> int:
    return len(no_commands(part).encode()) + len("\n\n")
