"""A bisection as one page: a timeline of causes, then each story, with a plot of error size where there is one."""

import math
from typing import NamedTuple

from failsdiff.model.onset import Bisection, Curve, Mark
from failsdiff.reports import View
from failsdiff.reports import bisect as words
from failsdiff.reports.html import page

_CLASSES = {
    Mark.FAILS: "bad",
    Mark.OTHER: "warn",
    Mark.PASSES: "good",
    Mark.NO_ANSWER: "plain",
    Mark.NOT_RUN: "untried",
}
_MOST_TICKS = 8


class _Cell(NamedTuple):
    first: int
    width: int
    mark: Mark


class _Dot(NamedTuple):
    run: int
    height: float  # in percent, from the top
    text: str


class _Plot(NamedTuple):
    label: str
    dots: list[_Dot]
    rules: list[tuple[float, str]]  # at powers of ten


def render(result: Bisection, view: View) -> str:
    return page(
        "bisect.html",
        styles=["bisect.css"],
        result=result,
        stories=result.stories,
        words=words,
        classes=_CLASSES,
        ticks=range(0, len(result.runs), math.ceil(len(result.runs) / _MOST_TICKS)),
        cells=_cells,
        plot=_plot,
    )


def _cells(marks: str) -> list[_Cell]:
    """Return a cell for each run, but only one for neighbours that were not tried."""
    cells: list[_Cell] = []
    for run, mark in enumerate(map(Mark, marks)):
        if cells and mark is cells[-1].mark is Mark.NOT_RUN:
            cells[-1] = cells[-1]._replace(width=cells[-1].width + 1)
        else:
            cells.append(_Cell(run, 1, mark))
    return cells


def _plot(curve: Curve) -> _Plot:
    """Return the sizes on a log scale, with NaN and infinity along the top edge and 0 along the bottom."""
    label, values = curve
    logs = {run: math.log10(value) for run, value in values.items() if 0 < value < math.inf}
    low = math.floor(min(logs.values(), default=0))
    high = max(math.ceil(max(logs.values(), default=0)), low + 1)

    def height(log: float) -> float:
        return round(90 - 78 * (log - low) / (high - low), 2)

    dots = [
        _Dot(run, height(logs[run]) if run in logs else 4 if value else 96, f"{value:.2g}")
        for run, value in values.items()
    ]
    powers = range(low, high + 1, 1 + (high - low) // 5)
    return _Plot(label, dots, [(height(power), f"1e{power}") for power in powers])
