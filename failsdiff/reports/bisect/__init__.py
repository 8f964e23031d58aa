"""The reports of a bisection: one module for each format."""

from importlib import import_module
from typing import TYPE_CHECKING

from failsdiff.reports import View

if TYPE_CHECKING:
    from failsdiff.model.onset import Bisection

FORMATS = {"text": "terminal", "json": "json", "markdown": "markdown", "html": "html"}


def render(format: str, result: "Bisection", view: View) -> str:
    return str(import_module(f"{__name__}.{FORMATS[format]}").render(result, view))
