"""The report for a terminal or a CI log. What blocks comes last, where the eye lands."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby

from failsdiff.model.finding import GateStatus, Problem, Result
from failsdiff.model.text import ALL, count, shown_and_rest
from failsdiff.reports import View
from failsdiff.reports.blocks import Block, Section, arrange, compared, details, headline
from failsdiff.reports.outline import problem_rows, settings_used
from failsdiff.reports.page import Page
from failsdiff.reports.waivers import suggest

_STYLES = {
    **dict.fromkeys([Section.NEW, Section.WORSE, GateStatus.REGRESSION], "red"),
    **dict.fromkeys(
        [Section.CHANGED, Section.SILENCED, Section.UNKNOWN, Section.FLAKY, GateStatus.INCOMPLETE], "yellow"
    ),
    **dict.fromkeys([Section.FIXED, Section.BETTER, GateStatus.PASS], "green"),
}
_NEWS = (Section.NEW, Section.WORSE, Section.CHANGED)
# How many causes a section shows, and how many tests of each, so that hundreds of findings fit a screen or two.
_BLOCKING, _PROMINENT, _MINOR = (20, 10), (4, 1), (2, 1)
_MOST_LINES_OF_WAIVERS = 16


def render(result: Result, view: View) -> str:
    page = Page(view)
    page.heading("compared", compared(result))
    page.listing("settings", settings_used(result))
    if view.verbose:
        page.listing("not read", result.passed_over)
    page.listing("guessed", result.matching.guesses)
    page.listing("waivers", result.gate.notes)
    blocks = [block for block in arrange(result.findings) if view.verbose or block.section is not Section.STILL_FAILING]
    sections = [list(found) for _, found in groupby(blocks, key=lambda block: (block.blocks, block.section))]
    for blocking in (False, True):
        if blocking:
            _waivers(page, result)
            _problems(page, result.problems)
        for section in reversed(sections):
            if section[0].blocks is blocking:
                _section(page, section, result)
    page.heading(*headline(result), style=_STYLES[result.gate.status])
    return page.text()


def _section(page: Page, blocks: Sequence[Block], result: Result) -> None:
    section, style = blocks[0].section, _STYLES.get(blocks[0].section, "")
    room = _BLOCKING if blocks[0].blocks else _PROMINENT if section in _NEWS else _MINOR
    most_causes, most_tests = (ALL, ALL) if page.view.verbose else room
    obvious = () if room is not _MINOR else ("both jobs", f"all {len(result.matching.pairs)} jobs")
    shown, rest = shown_and_rest(blocks, most_causes)
    for block in shown:
        page.heading(section, block.cause.summary if block.cause else "", style, block.size)
        rows: list[tuple[str, str | Sequence[str]]] = [*details(block, result)]
        places, other_places = shown_and_rest(block.by_place(), most_tests)
        for where, tests in places:
            named, unnamed = shown_and_rest(tests, max(most_tests // len(places), 1))
            if len(result.matching.pairs) > 1 and where not in obvious:
                rows.insert(0 if len(places) == 1 else len(rows), ("where", where))
            if not (block.cause and tests == [block.cause.summary]):  # a cause that stands as a test
                rows.append(("tests", [*named, *([_more(f"{len(unnamed):,} more")] if unnamed else [])]))
        if other_places:
            rows.append(("", _more(f"{sum(len(tests) for _, tests in other_places):,} more in other jobs")))
        page.facts(rows)
    if rest:
        tests_left = count(sum(len(block.findings) for block in rest), "more test")
        page.heading(section, _more(f"{tests_left} with {count(len(rest), 'other cause')}"), style)


def _waivers(page: Page, result: Result) -> None:
    source = result.settings.source
    waivers = suggest(result.findings, result.problems, source)
    lines = [line for waiver in waivers for line in waiver.split("\n")]
    if len(lines) > _MOST_LINES_OF_WAIVERS and not page.view.verbose:
        advice = f"--format waivers prints {count(len(waivers), 'waiver')} to add to {source.file_to_edit}"
        page.heading("to waive", f"what blocks below, {advice}")
    elif lines:
        page.heading("to waive", f"what blocks below, add this to {source.file_to_edit} with a reason:")
        page.verbatim(lines)


def _problems(page: Page, problems: Sequence[Problem]) -> None:
    by_kind = defaultdict(list)
    for problem in problems:
        by_kind[problem.blocks, problem.side, problem.kind].append(problem)
    for _, alike in sorted(by_kind.items()):
        shown, rest = shown_and_rest(alike, ALL if page.view.verbose else 3)
        for problem in shown:
            heading, *facts = problem_rows(problem)
            page.heading(*heading, style="yellow")
            page.facts(facts)
        if rest:
            page.prose(_more(f"{len(rest):,} more of this kind"))


def _more(what: str) -> str:
    return f"and {what} (-v shows them)"
