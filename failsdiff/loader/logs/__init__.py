"""Console logs and other copied text: find each runner's output and hand it to the module that reads it."""

from collections.abc import Iterator
from importlib import import_module
from typing import TextIO, cast

from failsdiff.loader.logs import executions
from failsdiff.loader.logs.cursor import Log, line_pattern
from failsdiff.loader.logs.runners import SIGNS, Execution, Runner, any_sign
from failsdiff.loader.logs.unwrap import jobs
from failsdiff.model.runs import Report


def read(text: TextIO) -> Iterator[Report]:
    """Yield a report for each run of tests in a log, and nothing for text that is no log."""
    for job, chunks in jobs(text):
        yield from executions.reports(_executions(Log(chunks), (job,) if job else ()))


def _executions(log: Log, path: tuple[str, ...]) -> Iterator[tuple[tuple[str, ...], Execution]]:
    sign = any_sign()
    while True:
        before = log.until(sign)
        if log.peek() is None:
            return
        start = log.position
        for name, signs in SIGNS.items():
            if log.position == start and log.at(line_pattern(*signs)):
                runner = cast(Runner, import_module(f"{__name__}.{name}"))
                if execution := runner.read(log, before):
                    yield path, execution
        if log.position == start:
            log.take()
