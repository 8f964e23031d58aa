"""A bisection as the body of an issue."""

from collections.abc import Iterable, Iterator, Sequence

from failsdiff.model.onset import Bisection
from failsdiff.model.text import count
from failsdiff.reports import View
from failsdiff.reports.bisect import stories as told
from failsdiff.reports.gfm import Group, code, fence, fit

_MOST_CAUSES, _MOST_ITEMS, _MOST_TESTS = 5, 10, 30


def render(result: Bisection, view: View) -> str:
    stories, flakes = told.stories(result), told.flake_groups(result)
    legend = ", ".join(f"{code(mark)} {meaning}" for mark, meaning in told.legend(result).items())
    headline = told.headline(result, stories)
    opening = f"## {headline if legend else code(headline)}\n\nBisected {code(told.extent(result))}."
    flaky = (
        _cause("flaky", flake.cause.summary, tests, [("runs", [flake.marks]), ("rate", [told.rate(flake)])])
        for flake, tests in flakes
    )
    parts = [part for story in stories for part in _story(story, result)]
    return fit(
        opening + f" A strip has a mark for each, oldest first: {legend}." * bool(legend),
        [
            Group("Incomplete evidence", (f"- {code(text)}" for text in result.problems), len(result.problems)),
            Group("Onsets", parts, len(parts)),
            Group("Flaky", flaky, len(flakes)),
            Group("Guesses", (f"- {code(text)}" for text in result.guesses), len(result.guesses), folded=True),
        ],
    )


def _story(story: told.Story, result: Bisection) -> Iterator[str]:
    yield f"#### Began {code(story.title)} ({story.size})\n\n{_facts(story.details(_MOST_ITEMS))}".rstrip()
    for block in story.blocks[:_MOST_CAUSES]:
        facts = [("points" if result.probes else "runs", block.marks), *block.details()]
        if (jobs := told.jobs_of(block.onsets)) != told.jobs_of(story.onsets):
            facts.append(("where", told.where(jobs, result)))
        yield _cause(block.label, block.lead.cause.summary, block.tests, [(label, [text]) for label, text in facts])
    if rest := story.blocks[_MOST_CAUSES:]:
        summaries = [f"{count(len(block.tests), 'test')}: {block.lead.cause.summary}" for block in rest]
        yield _folded(count(len(rest), "more cause"), summaries)


def _cause(label: str, summary: str, tests: Sequence[str], facts: list[tuple[str, list[str]]]) -> str:
    size = count(len(tests), "test")
    head = f"**{label.capitalize()}, {size}:** {code(summary)}"
    if len(tests) <= 3:
        return f"{head}\n\n{_facts([*facts, ('tests', list(tests))])}"
    return f"{head}\n\n{_facts(facts)}\n\n{_folded(size, tests)}"


def _facts(facts: Iterable[tuple[str, list[str]]]) -> str:
    return "\n".join(f"- {label}: {', '.join(map(code, items))}" for label, items in facts)


def _folded(title: str, items: Sequence[str]) -> str:
    listing = fence("\n".join(told.shortened(items, _MOST_TESTS)))
    return f"<details><summary>{title}</summary>\n\n{listing}\n\n</details>"
