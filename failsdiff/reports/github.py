"""The report for a step of GitHub Actions: an annotation for each thing that blocks, then the text report."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path, PureWindowsPath

from failsdiff.failures.analyse import facts_of
from failsdiff.failures.cause import causes_of
from failsdiff.model.finding import Finding, Problem, Result
from failsdiff.model.text import clip, count
from failsdiff.reports import View, terminal
from failsdiff.reports.blocks import Block, arrange
from failsdiff.reports.escape import no_commands, one_line
from failsdiff.reports.outline import block_rows, problem_rows

_MOST = 10  # errors that the runner keeps of one step
_MOST_PROBLEMS = 3  # of those, where causes need the rest
_MOST_TESTS = 5
_LONGEST_LINE = 300
_LONGEST_MESSAGE = 4000  # the runner cuts at 4,096 characters
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def render(result: Result, view: View) -> str:
    by_cause = defaultdict(list)
    for block in arrange([finding for finding in result.findings if finding.blocks]):
        by_cause[block.cause.id if block.cause else block.section].append(block)
    causes, problems = list(by_cause.values()), [problem for problem in result.problems if problem.blocks]
    room = _MOST if len(causes) + len(problems) <= _MOST else _MOST - 1
    shown_problems = problems[: max(_MOST_PROBLEMS, room - len(causes))]
    shown_causes = causes[: room - len(shown_problems)]
    errors = [*(_cause(blocks, result) for blocks in shown_causes), *map(_problem, shown_problems)]
    if room < _MOST:
        errors.append(_rest(causes[len(shown_causes) :], problems[len(shown_problems) :]))
    return "".join(errors) + terminal.render(result, view)


def _cause(blocks: Sequence[Block], result: Result) -> str:
    """One cause may make some tests fail newly, and others worse."""
    rows = [("", blocks[0].cause.summary)] if blocks[0].cause else []
    for block in blocks:
        rows += [*([(block.section, block.size)] if len(blocks) > 1 else []), *block_rows(block, result, _MOST_TESTS)]
    places = (place for block in blocks for finding in block.findings for place in _places(finding, result))
    return _error(", ".join(f"{block.section} in {block.size}" for block in blocks), rows, *next(places, ("", 0)))


def _problem(problem: Problem) -> str:
    return _error(problem.kind.replace("_", " "), problem_rows(problem))


def _rest(causes: Sequence[Sequence[Block]], problems: Sequence[Problem]) -> str:
    amounts = [count(len(left), noun) for left, noun in ((causes, "more cause"), (problems, "more problem")) if left]
    rows = [(blocks[0].section, blocks[0].cause.summary if blocks[0].cause else "") for blocks in causes[:_MOST]]
    return _error(" and ".join(amounts), [*rows, *(next(problem_rows(problem)) for problem in problems[:_MOST])])


def _places(finding: Finding, result: Result) -> Iterator[tuple[str, int]]:
    """Where the project's code raised the finding's cause, or else where its test stands."""
    rules = result.settings.rules_for(finding.test)
    for failure in (failure for evidence in finding.evidence for failure in evidence.head):
        if finding.cause and finding.cause.id in (cause.id for cause in causes_of((failure,), finding.test, rules)):
            raised = [(facts.root.project.file, facts.root.project.line) for facts in facts_of(failure, rules)]
            for file, line in (*raised, (failure.file, failure.line)):
                if relative := _in_checkout(file):
                    yield relative, line


def _in_checkout(file: str) -> str:
    file = file.replace("\\", "/").removeprefix(Path.cwd().as_posix() + "/").removeprefix("./")
    path = PureWindowsPath(file)  # which knows both kinds of root
    return "" if path.anchor or ".." in path.parts or len(file) > _LONGEST_LINE else file


def _error(title: str, rows: Iterable[tuple[str, str]], file: str = "", line: int = 0) -> str:
    properties = {"file": file, "line": str(line) if line > 0 else "", "title": f"failsdiff: {title}"}
    written = ",".join(f"{k}={no_commands(one_line(v)).translate(_IN_PROPERTY)}" for k, v in properties.items() if v)
    message = "\n".join(f"{label}: " * bool(label) + one_line(clip(text, _LONGEST_LINE)) for label, text in rows)
    return f"::error {written}::{clip(no_commands(message), _LONGEST_MESSAGE).translate(_IN_MESSAGE)}\n"
