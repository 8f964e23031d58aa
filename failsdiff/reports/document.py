"""What a report says, apart from how it looks. `terminal` and `markdown` each print any document.

Every text may come from an untrusted pull request, except labels, sizes and the titles of sections.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple


class Tone(StrEnum):
    PLAIN = "plain"
    GOOD = "good"
    WARN = "warn"
    BAD = "bad"
    FAINT = "faint"
    CHAPTER = "chapter"  # the block stands over those that follow it


class Row(NamedTuple):
    """A fact. A text may be wrapped; a list stands one item a line and is never cut, so that an ID can be pasted."""

    label: str
    value: str | Sequence[str]

    def lines(self) -> list[tuple[str, str]]:
        """Return the label and text of each line, where only the first has the label."""
        items = [self.value] if isinstance(self.value, str) else self.value
        return [("" if index else self.label, item) for index, item in enumerate(items)]


class Verbatim(NamedTuple):
    lines: Sequence[str]
    language: str = ""


class Table(NamedTuple):
    headers: Sequence[str]
    rows: Sequence[Sequence[str]]


class Legend(NamedTuple):
    meanings: dict[str, str]  # by mark


class Block(NamedTuple):
    """A heading and what stands under it. One without a label goes on from the block before it."""

    label: str = ""
    text: str = ""
    parts: Sequence[Row | Verbatim | Table | Legend] = ()
    tone: Tone = Tone.PLAIN
    size: str = ""  # "3 tests"

    def lines(self) -> list[tuple[str, str]]:
        """Return the label and text of each line of its rows."""
        return [line for part in self.parts if isinstance(part, Row) for line in part.lines()]


class Section(NamedTuple):
    title: str  # for Markdown
    blocks: Iterable[Block]  # read only as far as there is room
    size: int  # of those blocks
    folded: bool = True  # in Markdown
    urgent: int = 0  # how many of its blocks Markdown prints before any section's others
    heading: Block | None = None  # for a terminal, in place of the title


class Document(NamedTuple):
    """The sections go from the least to the most important, for in a terminal the eye lands on the end."""

    opening: Block
    sections: Sequence[Section]
    verdict: Block | None = None


def listing(title: str, label: str, items: Sequence[str], tone: Tone = Tone.PLAIN, urgent: int = 10) -> Section:
    """Return a section of one-line items."""
    heading = Block(label, tone=tone)
    return Section(f"{title} ({len(items):,})", [Block(text=item) for item in items], len(items), True, urgent, heading)
