"""Blocks and problems as labelled rows of bounded size, for the formats that are read away from a terminal."""

from collections.abc import Iterator, Sequence

from failsdiff.model.finding import Finding, Problem, Result
from failsdiff.model.text import count, some
from failsdiff.reports.blocks import Block, details
from failsdiff.reports.waivers import suggest


def block_rows(block: Block, result: Result, most_tests: int) -> Iterator[tuple[str, str]]:
    """Its facts, then its tests by place. A row that continues the one above has no label."""
    yield from details(block, result)
    places = block.by_place()[:most_tests]
    unnamed = len(block.findings)
    for where, tests in places:
        if len(result.matching.pairs) > 1:
            yield "where", where
        for index, test in enumerate(tests[: most_tests // len(places)]):
            unnamed -= 1
            if not (block.cause and test == block.cause.summary):  # a cause that stands as a test
                yield "" if index else "tests", test
    if unnamed:
        yield "", f"and {unnamed:,} more"


def problem_rows(problem: Problem) -> Iterator[tuple[str, str]]:
    yield "problem" if problem.blocks else "note", "in base, " * (problem.side == "base") + problem.message
    if problem.excuse:
        yield "passes", problem.excuse
    if problem.expired:
        yield "waiver", f"expired on {problem.expired.expires}: {problem.expired.reason}"


def settings_used(result: Result) -> list[str]:
    """Return a line for the configuration that was read, one that was not, and each filter that left something out."""
    settings, source, left_out = result.settings, result.settings.source, result.matching.left_out
    lines = [f"read {source.file}"] if source.file else []
    if source.ignored:
        lines.append(f"ignored [tool.failsdiff] in {source.ignored}, because {source.file} exists")
    if left_out.jobs:
        lines.append(f"left out {count(len(left_out.jobs), 'job')}: {some(left_out.jobs)}")
    if left_out.tests:
        filters = [f"only {some(settings.tests)}"] if settings.tests else []
        filters += [f"not {some(settings.ignore_tests)}"] if settings.ignore_tests else []
        failing = f", {left_out.failing:,} failing in head" if left_out.failing else ""
        lines.append(f"left out {count(left_out.tests, 'test')}{failing} ({'; '.join(filters)})")
    return lines


def waiver_for(result: Result, findings: Sequence[Finding] = (), problems: Sequence[Problem] = ()) -> str:
    return "\n\n".join(suggest(findings, problems, result.settings.source))
