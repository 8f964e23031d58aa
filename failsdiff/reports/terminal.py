"""Print a document for a terminal or a CI log: labels in a margin, and all else beside it."""

import textwrap
from collections.abc import Iterator

from failsdiff.model.text import clip
from failsdiff.reports import View
from failsdiff.reports.document import Block, Document, Legend, Row, Section, Table, Tone, Verbatim
from failsdiff.reports.escape import no_commands, one_line

_MARGIN = 11  # columns for a block's label
_ROW_LABEL = 8  # columns for a row's
_INDENT = " " * (_MARGIN + 2)
_NARROWEST = 30  # columns of text, however narrow the terminal
_LONGEST = 700  # characters of prose; a longer text ends in an ellipsis
_STYLES = {Tone.GOOD: "green", Tone.WARN: "yellow", Tone.BAD: "red", Tone.FAINT: "dim", Tone.CHAPTER: "reverse"}


def render(document: Document, view: View) -> str:
    blocks = [document.opening, *(block for section in document.sections for block in _blocks(section))]
    if document.verdict:
        blocks.append(document.verdict)
    lines = [line for block in blocks for line in _lines(block, view)]
    return no_commands("\n".join(lines).lstrip("\n")) + "\n"


def room_for_values(view: View) -> int:
    """Return how many columns a row's value has."""
    return max(view.width - len(_INDENT) - _ROW_LABEL - 2, _NARROWEST)


def _blocks(section: Section) -> list[Block]:
    """Return the section's blocks after its heading. A heading without text takes the first block onto its line."""
    blocks = list(section.blocks)
    if not (section.heading and blocks):
        return blocks
    if section.heading.text:
        return [section.heading, *blocks]
    first, *rest = blocks
    return [first._replace(label=section.heading.label, tone=section.heading.tone), *rest]


def _lines(block: Block, view: View) -> Iterator[str]:
    if block.label:
        yield ""
        yield from _heading(block, view)
    elif block.text:
        yield from (_INDENT + line for line in _wrap(block.text, view.width - len(_INDENT)))
    for part in block.parts:
        yield from ((_INDENT + line).rstrip() for line in _part(part, view))


def _heading(block: Block, view: View) -> Iterator[str]:
    """Yield the lines of a block's heading. Its size stands first, in the column of the rows' labels."""
    size = f"{block.size:<{_ROW_LABEL}}  " if block.size else ""
    first, *rest = _wrap(block.text, view.width - len(_INDENT + size))
    label = _styled(f"{block.label.upper():>{_MARGIN}}", f"bold {_STYLES.get(block.tone, '')}", view)
    yield f"{label}  {size}{first}".rstrip()
    yield from (_INDENT + " " * len(size) + line for line in rest)


def _part(part: Row | Verbatim | Table | Legend, view: View) -> list[str]:
    match part:
        case Row(label, value):
            lines = Row(label, _wrap(value, room_for_values(view)) if isinstance(value, str) else value).lines()
            return [
                f"{_styled(f'{label:<{_ROW_LABEL}}', 'dim', view)}  {one_line(text).strip()}" for label, text in lines
            ]
        case Verbatim(text):
            return list(map(one_line, text))
        case Table(headers, rows):
            from tabulate import tabulate

            cells = [list(map(one_line, row)) for row in rows]
            first, *rest = tabulate(cells, headers, tablefmt="plain", disable_numparse=True).splitlines()
            return [_styled(first, "dim", view), *rest]
        case Legend(meanings):
            unbreakable = "   ".join(f"{mark} {meaning}".replace(" ", "\xa0") for mark, meaning in meanings.items())
            return [line.replace("\xa0", " ") for line in _wrap(unbreakable, view.width - len(_INDENT))]


def _wrap(text: str, width: int) -> list[str]:
    text = one_line(clip(text, _LONGEST))
    return textwrap.wrap(text, max(width, _NARROWEST), break_long_words=False, break_on_hyphens=False) or [""]


def _styled(text: str, style: str, view: View) -> str:
    if not view.colour:
        return text
    from rich.style import Style

    return Style.parse(style).render(text)
