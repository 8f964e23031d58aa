"""What a bisection says: its stories, oldest first, with a strip of runs for each cause."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from failsdiff.model.onset import Bisection, Flake, FlakeGroup, Kind, Mark, OnsetGroup, Story
from failsdiff.model.text import ALL, count, shown_and_rest
from failsdiff.reports import View, terminal
from failsdiff.reports.document import Block, Document, Legend, Row, Section, Tone, listing
from failsdiff.reports.groups import change_rows

MEANINGS = {
    Mark.PASSES: "passes",
    Mark.FAILS: "fails this way",
    Mark.OTHER: "fails another way",
    Mark.NO_ANSWER: "no answer",
    Mark.NOT_RUN: "not tried",
}


class Limits(NamedTuple):
    groups: int  # of one story
    tests: int  # of one group
    items: int  # of any other list
    marks: int  # on one line


_ISSUE = Limits(5, 10, 10, 100)
_MOST_OPEN = 60  # blocks of an issue's body; further ones are folded


def text(result: Bisection, view: View) -> str:
    marks = terminal.room_for_values(view) // 10 * 10
    return terminal.render(
        document(result, Limits(ALL, ALL, ALL, marks) if view.verbose else Limits(2, 2, 5, marks)), view
    )


def issue(result: Bisection, view: View) -> str:
    from failsdiff.reports import markdown

    return markdown.render(document(result, _ISSUE._replace(groups=ALL) if view.verbose else _ISSUE))


def document(result: Bisection, limits: Limits) -> Document:
    onsets = [block for story in result.stories for block in _story(story, result, limits)]
    flakes = [_flake(group, result, limits) for group in result.flake_groups]
    sections = [
        listing("Guessed", "guessed", shortened(result.guesses, limits.items)),
        listing("Incomplete evidence", "problem", shortened(result.problems, limits.items), Tone.WARN)._replace(
            folded=False
        ),
        Section("Onsets", onsets, len(onsets), folded=False, urgent=_MOST_OPEN),
        Section("Flaky", flakes, len(flakes), folded=False),
    ]
    meanings = legend(result)
    opening = Block("bisected", extent(result), [Legend(meanings)] if meanings else [])
    return Document(opening, sections, Block("found", headline(result)))


def _story(story: Story, result: Bisection, limits: Limits) -> Iterator[Block]:
    yield Block(
        "began", f"{title(story, result)} ({size(story)})", list(story_rows(story, result, limits.items)), Tone.CHAPTER
    )
    shown, rest = shown_and_rest(story.groups, limits.groups)
    for group in shown:
        rows = [_strip(group.marks, result, limits), *group_rows(group, story)]
        rows.append(Row("tests", shortened(group.tests, limits.tests)))
        yield Block(label(group), group.cause.summary, rows, tone_of(group), count(len(group.tests), "test"))
    if rest:
        tests = count(len({test for group in rest for test in group.tests}), "test")
        yield Block(" ", f"and {count(len(rest), 'more cause')} in {tests} (-v shows them)")


def _flake(group: FlakeGroup, result: Bisection, limits: Limits) -> Block:
    rows = [_strip(group.flake.marks, result, limits), Row("rate", rate(group.flake))]
    if len(result.jobs) > 1:
        rows.append(Row("now in", group.where))
    rows.append(Row("tests", shortened(group.tests, limits.tests)))
    return Block("flaky", group.flake.cause.summary, rows, Tone.WARN, count(len(group.tests), "test"))


def _strip(marks: str, result: Bisection, limits: Limits) -> Row:
    """Return the row of marks. Of a search over very many points, untried neighbours are drawn as fewer."""
    width = limits.marks
    while len(marks) > 2 * width and Mark.NOT_RUN * 4 in marks:
        marks = marks.replace(Mark.NOT_RUN * 4, Mark.NOT_RUN * 3)
    return Row("points" if result.probes else "runs", [marks[at : at + width] for at in range(0, len(marks), width)])


def title(story: Story, result: Bisection) -> str:
    """Return when the story began."""
    after, first_bad = story.bounds
    bad = result.labels[first_bad]
    if story.bounds.is_dated:
        return f"{bad}{' or earlier' if story.bounds.width > 1 else ''}; last good {result.labels[after]}"
    if first_bad:
        return f"{bad} or earlier: it is never seen to pass"
    return f"{bad} or earlier: as old as the {'good end' if result.probes else 'first run'}"


def size(story: Story) -> str:
    tests = count(len(story.tests), "test")
    return f"{tests}, {len(story.groups):,} causes" if len(story.groups) > 1 else tests


def story_rows(story: Story, result: Bisection, most: int) -> Iterator[Row]:
    """Yield what changed between the two runs, with no more than `most` items in a list."""

    def row(label: str, items: Sequence[str]) -> Row:
        return Row(label, items[0] if len(items) == 1 else shortened(items, most))

    if len(result.jobs) > 1:
        yield Row("where", story.where)
    if story.suspects:
        yield row(
            "packages", [f"{each.change} ({each.why})" if each.why else str(each.change) for each in story.suspects]
        )
    elif story.knows_packages:
        yield Row("packages", "none changed")
    if result.subjects and story.bounds.is_dated:
        points = range(story.bounds.after + 1, story.bounds.first_bad + 1)
        yield row(
            "commit" if len(points) == 1 else "one of", [f"{result.labels[at]} {result.subjects[at]}" for at in points]
        )
    elif story.commits:
        old, new = story.commits
        yield Row("commits", f"none; both ran {new[:10]}" if old == new else f"{old[:10]}..{new[:10]}")


def label(group: OnsetGroup) -> str:
    if group.is_hidden:
        return "hidden"
    return "failing" if group.lead.first_bad == 0 else group.lead.kind


def tone_of(group: OnsetGroup) -> Tone:
    if group.is_hidden:
        return Tone.FAINT
    return Tone.WARN if group.lead.kind is Kind.CHANGED else Tone.BAD


def group_rows(group: OnsetGroup, story: Story) -> Iterator[Row]:
    if group.jobs != story.jobs:
        yield Row("where", group.where)
    if group.cause.raised:
        yield Row("raised", group.cause.raised)
    yield from change_rows(group.changes)
    taken_over = {onset.test for onset in group.onsets if onset.kind is not Kind.BROKE}
    if taken_over and group.lead.kind is Kind.BROKE:
        yield Row("note", f"{len(taken_over):,} of them failed another way until then")
    if group.hidden:
        yield Row("hidden", group.hidden)
    yield from (Row("note", note) for note in group.notes)


def rate(flake: Flake) -> str:
    struck = "struck this test or one of its family" if flake.roaming else "failed this way"
    return f"{struck} in {flake.failed} of {flake.runs} runs ({flake.failed / flake.runs:.0%})"


def extent(result: Bisection) -> str:
    """Return how much was bisected."""
    points = count(len(result.runs), "commit" if result.subjects else "value" if result.probes else "run")
    probes = f", {count(result.probes, 'probe')}" if result.probes else ""
    return f"{points} from {result.labels[0]} to {result.labels[-1]}, {count(len(result.jobs), 'job')}{probes}"


def headline(result: Bisection) -> str:
    parts = []
    if dated := [story for story in result.stories if story.bounds.is_dated]:
        tests = {test for story in dated for test in story.tests}
        parts.append(f"{count(len(dated), 'breakage')} of {count(len(tests), 'test')}")
    if old := {test for story in result.stories if not story.bounds.is_dated for test in story.tests}:
        parts.append(f"{count(len(old), 'test')} failing from the start")
    if result.flakes:
        parts.append(count(len({flake.test for flake in result.flakes}), "flaky test"))
    unsure = ", but its evidence is incomplete" if result.problems else ""
    return ", ".join(parts) or f"no test fails in {result.labels[-1]}{unsure}"


def legend(result: Bisection) -> dict[str, str]:
    """Return the meaning of each mark that some strip has."""
    used = set("".join([*(onset.marks for onset in result.onsets), *(flake.marks for flake in result.flakes)]))
    return {mark: meaning for mark, meaning in MEANINGS.items() if mark in used}


def shortened(items: Sequence[str], most: int) -> list[str]:
    shown, rest = shown_and_rest(items, most)
    return [*shown, f"and {len(rest):,} more"] if rest else list(shown)
