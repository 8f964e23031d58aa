"""Console logs and other copied text: find each runner's output and hand it to the module that reads it."""

import re
from collections.abc import Iterator
from importlib import import_module
from itertools import chain
from typing import TextIO, cast

from failsdiff.loader.environment import INSTALLED, installed
from failsdiff.loader.logs import check_page, executions
from failsdiff.loader.logs.cursor import Log, bounded, line_pattern
from failsdiff.loader.logs.nameless import Excerpts
from failsdiff.loader.logs.run_errors import RunErrors
from failsdiff.loader.logs.runners import SIGNS, Execution, Runner, any_sign
from failsdiff.loader.logs.unwrap import jobs
from failsdiff.model.run import Environment, Report, Unread

# A task runner names the environment of the commands that follow.
_ENVIRONMENTS = (
    r"(?P<tox>[\w.-]++)(?::|\ run-test:)\ commands\[\d+\](?:>|\ \|)",
    r"nox\ >\ Running\ session\ (?P<nox>.+)",
)
# Markdown or reStructuredText: a title, and a block of code further down. Its examples are no run.
_DOCUMENT = re.compile(r"\s*(?:\#{1,2} \S.*|\w.*\n={3,69})\n(?s:.*?)\n(?:```|\.\. code)")


def read(text: TextIO) -> Iterator[Report | Environment | Unread]:
    """Yield a report for each run of tests in a log, and nothing for text that is no log."""
    for job, chunks in jobs(text):
        beginning = next(chunks, "")
        run_errors = RunErrors()
        log = Log(run_errors.watching(chain([beginning], chunks)))
        if check_page.is_page(beginning):
            yield from check_page.read(log)
        elif not _DOCUMENT.match(beginning):
            path, excerpts = (job,) if job else (), Excerpts(beginning)
            installs: dict[tuple[str, ...], dict[str, str]] = {}
            reports = list(executions.reports(_executions(log, path, excerpts, installs)))
            yield from reports or excerpts.reports(path)
            yield from run_errors.reports(path)
            yield from excerpts.totals.found(path)
            yield from (Environment(where, packages, log=True) for where, packages in installs.items() if packages)


def _executions(
    log: Log, job: tuple[str, ...], excerpts: Excerpts, installs: dict[tuple[str, ...], dict[str, str]]
) -> Iterator[tuple[tuple[str, ...], Execution]]:
    """`installs` is filled with what pip installed before each execution, or in a log that has none."""
    sign, environment = any_sign(*_ENVIRONMENTS, INSTALLED), line_pattern(*_ENVIRONMENTS)
    pips_line = line_pattern(INSTALLED)
    packages: dict[str, str] = {}
    path = job
    while True:
        before = bounded(excerpts.watching(log.chunks_until(sign)))
        if log.peek() is None:
            installs.update({} if installs else {job: packages})
            return
        start = log.position
        if log.at(pips_line):
            packages |= installed(log.take() or "")
            continue
        if label := log.at(environment):
            path = (*job, label["tox"] or label["nox"])
        for name, signs in SIGNS.items():
            if log.position == start and log.at(line_pattern(*signs)):
                runner = cast(Runner, import_module(f"{__name__}.{name}"))
                if execution := runner.read(log, before):
                    installs.setdefault(path, {}).update(packages)
                    packages = {}
                    yield path, execution
        if log.position == start:
            excerpts.keep(f"{log.take()}\n")
