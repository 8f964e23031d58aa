"""One module for each output format, all over one result."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

if TYPE_CHECKING:
    from failsdiff.model.finding import Result

# Module names, so that only the formats in use are imported.
FORMATS = {
    "text": "terminal",
    "json": "json",
    "markdown": "markdown",
    "github": "github",
    "junit": "junit",
    "html": "html.report",
    "waivers": "waivers",
}


class View(NamedTuple):
    """How a report is shown. It never changes what is concluded."""

    verbose: bool = False
    colour: bool = False
    width: int = 80


class Format(Protocol):
    def render(self, result: "Result", view: View) -> str: ...


def render(format: str, result: "Result", view: View) -> str:
    return cast(Format, import_module(f"failsdiff.reports.{FORMATS[format]}")).render(result, view)
