"""The report for a step of GitHub Actions: an annotation for each thing that blocks, then the text report."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PureWindowsPath

from failsdiff.model.finding import Finding, Group, Problem, Result
from failsdiff.model.text import clip, count
from failsdiff.reports import View, diff
from failsdiff.reports.escape import annotation, one_line
from failsdiff.reports.groups import size_of

_MOST = 10  # errors that the runner keeps of one step
_MOST_PROBLEMS = 3  # of those, where groups need the rest
_MOST_TESTS = 5
_LONGEST_LINE = 300


def render(result: Result, view: View) -> str:
    by_group = defaultdict(list)
    for group in result.groups:
        if group.blocks:
            by_group[group.id or group.category].append(group)
    groups, problems = list(by_group.values()), [problem for problem in result.problems if problem.blocks]
    room = _MOST if len(groups) + len(problems) <= _MOST else _MOST - 1
    shown_problems = problems[: max(_MOST_PROBLEMS, room - len(groups))]
    shown_groups = groups[: room - len(shown_problems)]
    errors = [*(_group(groups, result) for groups in shown_groups), *map(_problem, shown_problems)]
    if room < _MOST:
        errors.append(_rest(groups[len(shown_groups) :], problems[len(shown_problems) :]))
    return "".join(errors) + diff.text(result, view)


def _group(groups: Sequence[Group], result: Result) -> str:
    """Return the annotation of one group, which may make some tests fail newly and others worse."""
    rows = [("", groups[0].summary)] if groups[0].summary else []
    for group in groups:
        if len(groups) > 1:
            rows.append((group.category, size_of(group)))
        rows += diff.group_block(group, result, _MOST_TESTS).lines()
    places = (place for group in groups for finding in group.findings for place in _places(finding))
    title = ", ".join(f"{group.category} in {size_of(group)}" for group in groups)
    return _error(title, rows, *next(places, ("", 0)))


def _problem(problem: Problem) -> str:
    return _error(problem.kind.replace("_", " "), diff.problem_lines(problem))


def _rest(groups: Sequence[Sequence[Group]], problems: Sequence[Problem]) -> str:
    """Return one annotation for all that have none of their own."""
    amounts = [count(len(left), noun) for left, noun in ((groups, "more group"), (problems, "more problem")) if left]
    rows = [(str(lead.category), lead.summary) for lead, *_ in groups[:_MOST]]
    return _error(" and ".join(amounts), [*rows, *(diff.problem_lines(problem)[0] for problem in problems[:_MOST])])


def _places(finding: Finding) -> Iterator[tuple[str, int]]:
    """Yield each file and line of the checkout in which to look for the finding's cause."""
    for evidence in finding.evidence:
        cause = evidence.analysis.cause
        if cause and finding.cause and cause.id == finding.cause.id:
            yield from ((path, line) for file, line in evidence.analysis.locations if (path := _in_checkout(file)))


def _in_checkout(file: str) -> str:
    file = file.replace("\\", "/").removeprefix(Path.cwd().as_posix() + "/").removeprefix("./")
    path = PureWindowsPath(file)  # which knows both kinds of root
    return "" if path.anchor or ".." in path.parts or len(file) > _LONGEST_LINE else file


def _error(title: str, rows: Iterable[tuple[str, str]], file: str = "", line: int = 0) -> str:
    texts = ((label, one_line(clip(text, _LONGEST_LINE))) for label, text in rows)
    message = "\n".join(f"{label}: {text}" if label else text for label, text in texts)
    return annotation("error", f"failsdiff: {title}", message, file, line)
