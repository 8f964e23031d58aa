"""Lay out text for a terminal or a CI log: labels in a margin, facts in a table beside it."""

import textwrap
from collections.abc import Iterable, Sequence

from tabulate import tabulate

from failsdiff.model.text import clip
from failsdiff.reports import View
from failsdiff.reports.escape import no_commands, one_line

MARGIN = 11
_LABEL = 8
_INDENT = " " * (MARGIN + 2)
_LONGEST = 700  # characters of prose; a longer text ends in an ellipsis


class Page:
    """Everything written here may be untrusted."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.lines: list[str] = []

    def heading(self, label: str, text: str, style: str = "", lead: str = "") -> None:
        """Start a paragraph. `lead` stands first, in the column of the facts' labels."""
        if self.lines:
            self.lines.append("")
        lead = f"{lead:<{_LABEL}}  " if lead else ""
        first, *rest = self.wrap(text, len(_INDENT + lead))
        self.lines.append(f"{self.styled(f'{label.upper():>{MARGIN}}', f'bold {style}')}  {lead}{first}".rstrip())
        self.lines += [_INDENT + " " * len(lead) + line for line in rest]

    def prose(self, text: str) -> None:
        self.lines += [_INDENT + line for line in self.wrap(text, len(_INDENT))]

    def listing(self, label: str, items: Sequence[str], style: str = "") -> None:
        if items:
            self.heading(label, items[0], style)
        for item in items[1:]:
            self.prose(item)

    def verbatim(self, lines: Iterable[str]) -> None:
        self.lines += [(_INDENT + one_line(line)).rstrip() for line in lines]

    def facts(self, rows: Iterable[tuple[str, str | Sequence[str]]]) -> None:
        """A text is wrapped. A list stands one item a line and is never cut, so that an ID can be pasted."""
        table = [
            (f"{label:.<{_LABEL}}" if not index else "", one_line(line))
            for label, value in rows
            for index, line in enumerate(
                self.wrap(value, len(_INDENT) + _LABEL + 2) if isinstance(value, str) else value
            )
        ]
        for line in tabulate(table, tablefmt="plain", disable_numparse=True).splitlines():
            label, rest = line[:_LABEL], line[_LABEL:]
            self.lines.append(_INDENT + self.styled(f"{label.rstrip('.'):<{_LABEL}}", "dim") + rest)

    def table(self, headers: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
        cells = [[one_line(cell) for cell in row] for row in rows]
        first, *rest = tabulate(cells, headers, tablefmt="plain", disable_numparse=True).splitlines()
        self.lines += [_INDENT + self.styled(first, "dim"), *(_INDENT + line for line in rest)]

    def wrap(self, text: str, used: int) -> list[str]:
        text = one_line(clip(text, _LONGEST))
        width = max(self.view.width - used, 30)
        return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False) or [""]

    def styled(self, text: str, style: str) -> str:
        if not self.view.colour:
            return text
        from rich.style import Style

        return Style.parse(style).render(text)

    def text(self) -> str:
        return no_commands("\n".join(self.lines)) + "\n"
