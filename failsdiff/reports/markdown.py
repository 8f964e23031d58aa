"""Print a document as GitHub's Markdown, fitted to a comment: the verdict first, then from the most important on.

Untrusted text stands only in code. Backslashes would not do: GitHub finds mentions, issue references and
links in the rendered text, and passes over nothing but code.
"""

import re
from collections.abc import Iterable, Sequence
from itertools import count, islice
from typing import NamedTuple

from tabulate import tabulate

from failsdiff.reports.document import Block, Document, Legend, Row, Section, Table, Tone, Verbatim
from failsdiff.reports.escape import lines, no_commands, one_line

# A comment holds 65,536 characters, and whoever posts it adds a marker and a footer. Bytes of UTF-8 are counted,
# which are never fewer than characters, however those are counted.
ROOM = 65_000
_LONGEST = 1000  # bytes of a code span; so few can't hold every run of up to 80 backticks, the most that GitHub pairs
_NOTICE = 100  # bytes kept for each line that says what is left out
_LONGEST_VERBATIM = 5000  # characters; a waiver that was shortened would not match
_SIGNS = {Tone.GOOD: "✅ ", Tone.BAD: "❌ ", Tone.WARN: "⚠️ "}


class _Stretch(NamedTuple):
    """Blocks of one section under one title, which is shown even where no block fits."""

    title: str
    blocks: Iterable[Block]
    size: int
    folded: bool


def render(document: Document) -> str:
    """Return at most ROOM bytes. What is least important is dropped, and each section says how much of it was."""
    stretches = _stretches(document.sections)
    pieces = [_opening(document)]
    room = ROOM - _size(pieces[0]) - sum(_size(_frame(stretch, [])) + _NOTICE for stretch in stretches)
    for stretch in stretches:
        kept = []
        for block in stretch.blocks:
            if room < 0 or (room := room - _size(text := _block(block))) < 0:
                break
            kept.append(text)
        if room < 0 and len(kept) < stretch.size:
            kept.append(f"*{stretch.size - len(kept):,} of {stretch.size:,} left out, to fit a comment.*")
        pieces.append(_frame(stretch, kept))
    return no_commands("\n\n".join(pieces)) + "\n"


def _opening(document: Document) -> str:
    opening, verdict = document.opening, document.verdict
    lines = [f"{opening.label.capitalize()} {_words_or_code(opening.text)}.", *map(_part, opening.parts)]
    if verdict:
        lines.insert(0, f"## {_SIGNS.get(verdict.tone, '')}failsdiff {verdict.label}: {_words_or_code(verdict.text)}")
    return "\n\n".join(lines)


def _stretches(sections: Sequence[Section]) -> list[_Stretch]:
    """Return the urgent blocks of every section, and after them all others. The first must be read first."""
    urgent, others = [], []
    for section in reversed(sections):
        blocks, first = iter(section.blocks), min(section.urgent, section.size)
        urgent.append(_Stretch(section.title, islice(blocks, first), first, section.folded))
        title = f"{section.title}, continued" if first else section.title
        others.append(_Stretch(title, blocks, section.size - first, section.folded or bool(first)))
    return [stretch for stretch in (*urgent, *others) if stretch.size]


def _block(block: Block) -> str:
    """Return a table for a block with a size, and a heading or an item of a list for any other."""
    rows = [(label, code(text)) for label, text in block.lines()]
    items = [f"- {label}: {text}" if label else f"  - {text}" for label, text in rows]
    label = block.label.strip()
    if block.size:
        heading = table([f"{label.capitalize()}, {block.size}".replace(" ", "&nbsp;"), code(block.text)], rows)
    elif block.tone is Tone.CHAPTER:
        heading = "\n".join([f"#### {label.capitalize()} {code(block.text)}", *items])
    elif block.text:
        heading = "\n  ".join([f"- {label}: {code(block.text)}" if label else f"- {code(block.text)}", *items])
    else:
        heading = "\n".join(items)
    return "\n\n".join(filter(None, [heading, *map(_part, block.parts)]))


def _part(part: Row | Verbatim | Table | Legend) -> str:
    """Return what stands below a block's heading and rows."""
    match part:
        case Verbatim(text, language):
            whole = "\n".join(text)
            return fence(whole, language) if len(whole) <= _LONGEST_VERBATIM else "*One is too long to show.*"
        case Table(headers, rows):
            return table(headers, [list(map(code, row)) for row in rows])
        case Legend(meanings):
            return "Marks, oldest first: " + ", ".join(f"{code(mark)} {text}" for mark, text in meanings.items()) + "."
        case Row():
            return ""


def _words_or_code(text: str) -> str:
    """Return plain words and numbers as they are, and any other text as code."""
    return text if re.fullmatch(r"[a-z\d ,;()]*", text) else code(text)


def code(text: str) -> str:
    """Return any text as a code span, shortened if it is long."""
    data = one_line(text[: _LONGEST + 1]).encode()
    ellipsis = " ..." if max(len(data), len(text)) > _LONGEST else ""
    text = data[:_LONGEST].decode(errors="ignore") + ellipsis
    runs = set(map(len, re.findall("`+", text)))
    ticks = "`" * next(length for length in count(1) if length not in runs)
    padding = " " if runs else ""
    return f"{ticks}{padding}{text}{padding}{ticks}" if text.strip() else ""


def fence(text: str, language: str = "") -> str:
    """Return any text as a code block. A longer fence would not hold: GitHub counts only to 255 backticks."""
    inside = ("\\" + line if line.lstrip().startswith("```") else line for line in lines(text))
    return "\n".join([f"```{language}", *inside, "```"])


def table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    """Return a table of cells that are Markdown already: trusted words, or what `code` returns."""
    cells = [[*map(_cell, row)] for row in (headers, *rows)]
    text = tabulate(cells[1:], cells[0], tablefmt="github", stralign=None, disable_numparse=True)
    header, rule, *body = text.split("\n")
    return "\n".join([header, re.sub("-+", "---", rule), *body])  # the rule is as wide as the longest cell


def _cell(text: str) -> str:
    # Some renderers end the cell at a pipe that follows an even number of backslashes.
    return re.sub(r"(?<!\\)(\\*+)\|", r"\1\1\\|", text)


def _frame(stretch: _Stretch, parts: Sequence[str]) -> str:
    if stretch.folded:
        return "\n\n".join([f"<details><summary>{stretch.title}</summary>", *parts, "</details>"])
    return "\n\n".join([f"### {stretch.title}", *parts])


def _size(part: str) -> int:
    return len(no_commands(part).encode()) + len("\n\n")
