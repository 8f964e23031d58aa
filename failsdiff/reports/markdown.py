"""The report for a job summary or a pull-request comment: the verdict first, what blocks open, the rest folded."""

from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby

from failsdiff.model.finding import GateStatus, Problem, Result
from failsdiff.model.text import count
from failsdiff.reports import View
from failsdiff.reports.blocks import Block, Section, arrange, compared, headline
from failsdiff.reports.escape import one_line
from failsdiff.reports.gfm import Group, code, fence, fit, table
from failsdiff.reports.outline import block_rows, problem_rows, settings_used
from failsdiff.reports.waivers import suggest

_SIGNS = {GateStatus.PASS: "✅", GateStatus.REGRESSION: "❌", GateStatus.INCOMPLETE: "⚠️"}
_MOST_OPEN = 10  # causes; further ones are folded, so that a comment does not bury the conversation
_MOST_ALIKE = 3  # problems of one kind
_LONGEST_WAIVER = 5000  # characters; a shortened one would not match
_TOO_LONG = "*One is too long to show; `--format waivers` prints it.*"


def render(result: Result, view: View) -> str:
    decision, reasons = headline(result)
    opening = f"## {_SIGNS[result.gate.status]} failsdiff {decision}: {reasons}\n\nCompared {compared(result)}."
    return fit(opening, list(_groups(result, view.verbose)))


def _groups(result: Result, verbose: bool) -> Iterator[Group]:
    def causes(title: str, blocks: Sequence[Block], folded: bool = True) -> Group:
        parts = (_block(block, result, 30 if verbose else 10 if block.blocks else 3) for block in blocks)
        return Group(title, parts, len(blocks), folded)

    blocks = [block for block in arrange(result.findings) if verbose or block.section is not Section.STILL_FAILING]
    blocking = [block for block in blocks if block.blocks]
    problems, like_problems = _first_of_each_kind([problem for problem in result.problems if problem.blocks])
    waivers = suggest(result.findings, result.problems, result.settings.source)
    file = escape(one_line(result.settings.source.file_to_edit))
    yield _problems("The evidence is incomplete", problems, folded=False)
    yield causes("What blocks", blocking[:_MOST_OPEN], folded=False)
    yield _waivers(f"To waive what blocks, add this to {file} with a reason", waivers[:_MOST_OPEN])
    yield causes(f"Also blocking: {_size(blocking[_MOST_OPEN:])}", blocking[_MOST_OPEN:])
    yield _problems(f"Also blocking: {count(len(like_problems), 'problem')} of the same kinds", like_problems)
    yield _list("Waivers that expired or were not needed", result.gate.notes)
    notes = [problem for problem in result.problems if not problem.blocks]
    yield _problems(f"Not blocking: {count(len(notes), 'problem')} with the evidence", notes)
    yield _list("Settings", settings_used(result))
    yield _list("Guessed", result.matching.guesses)
    for section, found in groupby((block for block in blocks if not block.blocks), lambda block: block.section):
        alike = list(found)
        yield causes(f"{section.capitalize()}: {_size(alike)}", alike)
    yield _waivers("Further waivers for what blocks", waivers[_MOST_OPEN:])
    yield _list("Not read", result.passed_over if verbose else ())


def _size(blocks: Sequence[Block]) -> str:
    causes = sum(block.cause is not None for block in blocks)
    tests = count(sum(len(block.findings) for block in blocks), "test")
    return f"{tests}, {count(causes, 'cause')}" if causes > 1 else tests


def _block(block: Block, result: Result, most_tests: int) -> str:
    label = f"{block.section.capitalize()}, {block.size}".replace(" ", "&nbsp;")
    rows = [(label, code(text)) for label, text in block_rows(block, result, most_tests)]
    return table([label, code(block.cause.summary) if block.cause else ""], rows)


def _first_of_each_kind(problems: Sequence[Problem]) -> tuple[list[Problem], list[Problem]]:
    """So that a hundred missing jobs push no failure out of the comment."""
    seen: Counter[str] = Counter()
    first: list[Problem] = []
    rest: list[Problem] = []
    for problem in problems:
        seen[problem.kind] += 1
        (first if seen[problem.kind] <= _MOST_ALIKE else rest).append(problem)
    return first, rest


def _problems(title: str, problems: Sequence[Problem], folded: bool = True) -> Group:
    parts = ("- " + "\n  - ".join(f"{label}: {code(text)}" for label, text in problem_rows(p)) for p in problems)
    return Group(title, parts, len(problems), folded)


def _waivers(title: str, waivers: Sequence[str]) -> Group:
    parts = (fence(w, "toml") if len(w) <= _LONGEST_WAIVER else _TOO_LONG for w in waivers)
    return Group(title, parts, len(waivers), folded=True)


def _list(title: str, items: Sequence[str]) -> Group:
    return Group(f"{title} ({len(items):,})", (f"- {code(item)}" for item in items), len(items), folded=True)
