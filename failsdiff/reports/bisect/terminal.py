"""A bisection for a terminal: its stories, oldest first, with a strip of runs for each cause."""

from collections.abc import Sequence

from failsdiff.model.onset import Bisection
from failsdiff.model.text import ALL, count, shown_and_rest
from failsdiff.reports import View
from failsdiff.reports.bisect import stories as told
from failsdiff.reports.page import MARGIN, Page

_STYLES = {"hidden": "dim", "changed": "yellow"}
_FACTS = MARGIN + 12  # the column in which facts stand

Rows = list[tuple[str, str | Sequence[str]]]


def render(result: Bisection, view: View) -> str:
    page = Page(view)
    most_causes, most_tests, most_changes = (ALL, ALL, ALL) if view.verbose else (2, 2, 5)
    page.heading("bisected", told.extent(result))
    if legend := told.legend(result):
        page.prose("   ".join(f"{mark} {text}".replace(" ", "\xa0") for mark, text in legend.items()))
    page.listing("guessed", told.shortened(result.guesses, most_changes))
    page.listing("problem", told.shortened(result.problems, most_changes), "yellow")
    stories = told.stories(result)
    for story in stories:
        page.heading("began", f"{story.title} ({story.size})", "reverse")
        if rows := [(label, items[0] if len(items) == 1 else items) for label, items in story.details(most_changes)]:
            page.facts(rows)
        shown, rest = shown_and_rest(story.blocks, most_causes)
        for block in shown:
            size = count(len(block.tests), "test")
            page.heading(block.label, block.lead.cause.summary, _STYLES.get(block.label, "red"), size)
            facts: Rows = [_strip(block.marks, result, view), *block.details()]
            if (jobs := told.jobs_of(block.onsets)) != told.jobs_of(story.onsets):
                facts.insert(1, ("where", told.where(jobs, result)))
            page.facts([*facts, ("tests", told.shortened(block.tests, most_tests))])
        if rest:
            tests = count(len({test for block in rest for test in block.tests}), "test")
            page.heading("", f"and {count(len(rest), 'more cause')} in {tests} (-v shows them)")
    for flake, names in told.flake_groups(result):
        page.heading("flaky", flake.cause.summary, "yellow", count(len(names), "test"))
        facts = [_strip(flake.marks, result, view), ("rate", told.rate(flake))]
        if len(result.jobs) > 1:
            facts.append(("now in", told.where(flake.jobs, result)))
        page.facts([*facts, ("tests", told.shortened(names, most_tests))])
    page.heading("found", told.headline(result, stories))
    return page.text().replace("\xa0", " ")


def _strip(marks: str, result: Bisection, view: View) -> tuple[str, list[str]]:
    """Of a search over very many points, the untried stretches are drawn shorter."""
    width = max(view.width - _FACTS, 30) // 10 * 10
    while len(marks) > 2 * width and "_" * 4 in marks:
        marks = marks.replace("_" * 4, "_" * 3)
    return "points" if result.probes else "runs", [marks[at : at + width] for at in range(0, len(marks), width)]
