"""Console logs and other copied text: find each runner's output and hand it to the module that reads it."""

import io
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from importlib import import_module
from itertools import chain
from typing import TextIO, cast

from failsdiff.loader.builder import joined, retried
from failsdiff.loader.environment import INSTALLED, installed
from failsdiff.loader.formats.jsontext import unindented
from failsdiff.loader.logs import check_page
from failsdiff.loader.logs.cursor import Log, bounded, line_pattern
from failsdiff.loader.logs.nameless import Excerpts, RunErrors
from failsdiff.loader.logs.runners import SIGNS, Execution, LogReader, any_sign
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
            path = (job,) if job else ()
            excerpts = Excerpts(beginning)
            installs: dict[tuple[str, ...], dict[str, str]] = {}
            reports = list(_reports(_executions(log, path, excerpts, installs)))
            yield from reports or excerpts.reports(path)
            yield from run_errors.reports(path)
            yield from excerpts.totals.found(path)
            yield from (Environment(where, packages, log=True) for where, packages in installs.items() if packages)


def read_go_json(text: TextIO) -> Iterator[Report | Environment | Unread]:
    """Yield what `go test -json` says. It mixes with plain lines and CI wrapping like a log, but is a report."""
    for found in read(text):
        yield replace(found, log=False) if isinstance(found, Report) and found.format == "go-json" else found


def read_indented_go_json(text: TextIO) -> Iterator[Report | Environment | Unread]:
    """Yield what `go test -json` says after `jq`, which spreads each event over several lines."""
    return read_go_json(io.StringIO("".join(unindented(text))))


def _executions(
    log: Log, job: tuple[str, ...], excerpts: Excerpts, installs: dict[tuple[str, ...], dict[str, str]]
) -> Iterator[tuple[tuple[str, ...], Execution]]:
    """Yield each execution of a runner, with the labels that it stands under.

    `installs` is filled with what pip installed before each execution, or in a log that has none.
    """
    sign, environment = any_sign(*_ENVIRONMENTS, INSTALLED), line_pattern(*_ENVIRONMENTS)
    pips_line = line_pattern(INSTALLED)
    packages: dict[str, str] = {}
    path = job
    while True:
        before = bounded(excerpts.watching(log.chunks_until(sign)))
        if log.peek() is None:
            if not installs:
                installs[job] = packages
            return
        start = log.position
        if log.at(pips_line):
            packages |= installed(log.take() or "")
            continue
        if label := log.at(environment):
            path = (*job, label["tox"] or label["nox"])
        for name, signs in SIGNS.items():
            if log.position == start and log.at(line_pattern(*signs)):
                reader = cast(LogReader, import_module(f"{__name__}.{name}"))
                if execution := reader.read(log, before):
                    installs.setdefault(path, {}).update(packages)
                    packages = {}
                    yield path, execution
        if log.position == start:
            excerpts.keep(f"{log.take()}\n")


@dataclass
class _Whole:
    parts: list[Report] = field(default_factory=list)
    scope: set[str] = field(default_factory=set)


def _reports(executions: Iterable[tuple[tuple[str, ...], Execution]]) -> Iterator[Report]:
    """Yield a report for each whole that the executions are parts of, with a path that tells it from the others."""
    wholes: dict[tuple[tuple[str, ...], str], list[_Whole]] = {}
    whole = _Whole()
    for path, (report, scope, retry) in executions:
        known = wholes.setdefault((path, report.format), [])
        if retry and any(whole is other for other in known):
            first = whole.parts[-1]
            gaps = tuple(dict.fromkeys(first.gaps + report.gaps))
            whole.parts[-1] = replace(first, results=retried(first.results, report), gaps=gaps)
            continue
        # One that broke off before showing its scope may have been a part, and the whole must then bear its gap.
        may_be_a_part = bool(scope or report.gaps)
        covered = known[-1].scope if known else set()
        if not (may_be_a_part and covered and covered.isdisjoint(scope)):
            known.append(_Whole())
        whole = known[-1]
        whole.parts.append(report)
        whole.scope |= scope
    for (path, _), known in wholes.items():
        for number, whole in enumerate(known, 1):
            yield replace(joined(whole.parts), path=path if number == 1 else (*path, f"run {number}"), log=True)
