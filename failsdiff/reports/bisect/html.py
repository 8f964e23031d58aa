"""A bisection as one page: a timeline of causes, then each story, with a plot of error size where there is one."""

import math
from itertools import groupby
from typing import NamedTuple

from failsdiff.failures.analyse import facts_of
from failsdiff.failures.numbers import magnitude
from failsdiff.model.failure import Role
from failsdiff.model.onset import Bisection, Mark, Onset
from failsdiff.reports import View
from failsdiff.reports.bisect import stories as told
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
    stories = told.stories(result)
    return page(
        "bisect.html",
        styles=["bisect.css"],
        result=result,
        stories=stories,
        told=told,
        classes=_CLASSES,
        ticks=range(0, len(result.runs), math.ceil(len(result.runs) / _MOST_TICKS)),
        cells=_cells,
        plot=lambda onset: _plot(onset, result),
    )


def _cells(marks: str) -> list[_Cell]:
    """A cell for each run, and one for each stretch that was not tried."""
    stretches = groupby(enumerate(marks), key=lambda item: item[1] == Mark.NOT_RUN or item)
    return [_Cell(run, 1 + len(rest), Mark(mark)) for (run, mark), *rest in (list(items) for _, items in stretches)]


def _plot(onset: Onset, result: Bisection) -> _Plot | None:
    """On a log scale, with NaN and infinity along the top edge and 0 along the bottom."""
    rules = result.settings.rules_for(onset.test)

    def sizes(run: int) -> list[tuple[str, float]]:
        numbers = [n for failure in onset.failures[run] for facts in facts_of(failure, rules) for n in facts.numbers]
        return [(n.label, n.value) for n in numbers if n.role in (Role.ERROR, Role.UNSTEADY)]

    labels = {label for label, _ in sizes(onset.first_bad)}
    if not (label := next((each for each in ("max abs", "max ULP", "max rel", "share") if each in labels), None)):
        return None
    values = {
        run: max(found, key=magnitude)
        for run in range(len(result.runs))
        if (found := [abs(value) for name, value in sizes(run) if name == label])
    }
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
