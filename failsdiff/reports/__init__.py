"""Print a result. All analysis is on the result already, so nothing here imports more than the model."""

from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from failsdiff.model.finding import Explanation, Result
    from failsdiff.model.onset import Bisection

# The module and function of each format, so that only those in use are imported.
FORMATS = {
    "text": "diff.text",
    "json": "json.render",
    "markdown": "diff.comment",
    "github": "github.render",
    "junit": "junit.render",
    "html": "html.diff.render",
    "waivers": "waivers.render",
}
BISECT_FORMATS = {
    "text": "bisect.text",
    "json": "json.render_bisection",
    "markdown": "bisect.issue",
    "html": "html.bisect.render",
}


class View(NamedTuple):
    """How a report is shown. It never changes what is concluded."""

    verbose: bool = False
    colour: bool = False
    width: int = 80


def render(format: str, result: "Result", view: View) -> str:
    return _call(FORMATS[format], result, view)


def render_bisection(format: str, result: "Bisection", view: View) -> str:
    return _call(BISECT_FORMATS[format], result, view)


def render_explanation(explanation: "Explanation", view: View) -> str:
    return _call("explain.text", explanation, view)


def _call(function: str, result: object, view: View) -> str:
    module, _, name = function.rpartition(".")
    return str(getattr(import_module(f"{__name__}.{module}"), name)(result, view))
