"""Arrange onsets for a reader: a story for each run in which something began, and in it a block for each cause."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from failsdiff.differ.packages import Suspect, rank_suspects
from failsdiff.failures.describe import changes
from failsdiff.matcher.where import where_among
from failsdiff.model.onset import Bisection, Flake, Kind, Mark, Onset
from failsdiff.model.text import count, shown_and_rest

MEANINGS = {
    Mark.PASSES: "passes",
    Mark.FAILS: "fails this way",
    Mark.OTHER: "fails another way",
    Mark.NO_ANSWER: "no answer",
    Mark.NOT_RUN: "not tried",
}

Range = tuple[int, int]  # the last good run or -1, and the first bad one


@dataclass(frozen=True)
class Block:
    """The tests that one cause struck in one story."""

    onsets: Sequence[Onset]
    result: Bisection
    span: Range

    @property
    def lead(self) -> Onset:
        return self.onsets[0]

    @cached_property
    def tests(self) -> list[str]:
        return sorted({onset.test for onset in self.onsets})

    @property
    def label(self) -> str:
        if all(onset.hidden for onset in self.onsets):
            return "hidden"
        return "failing" if self.lead.first_bad == 0 else self.lead.kind

    @property
    def marks(self) -> str:
        """Those of most of its tests: one test's earlier trouble is not the cause's."""
        exact = [onset for onset in self.onsets if span_of(onset) == self.span]
        return Counter(onset.marks for onset in [o for o in exact if not o.hidden] or exact).most_common(1)[0][0]

    def details(self) -> Iterator[tuple[str, str]]:
        lead, labels = self.lead, self.result.labels
        if lead.cause.raised:
            yield "raised", lead.cause.raised
        if lead.kind is not Kind.BROKE and lead.last_good is not None:
            rules = self.result.settings.rules_for(lead.test)
            yield from changes(lead.failures[lead.last_good], lead.failures[lead.first_bad], lead.test, rules)
        elif taken := {onset.test for onset in self.onsets if onset.kind is not Kind.BROKE}:
            yield "note", f"{len(taken):,} of them failed another way until then"
        if hidden := [onset for onset in self.onsets if onset.hidden]:
            last = labels[max(onset.marks.rindex(Mark.FAILS) for onset in hidden)]
            yield "hidden", f"{self._scope(hidden)}last seen in {last}; it may still be there, behind a later cause"
        notes: dict[str, list[Onset]] = defaultdict(list)
        for onset in self.onsets:
            for note in onset.notes:
                notes[note].append(onset)
        for note, onsets in notes.items():
            yield "note", self._scope(onsets) + note

    def _scope(self, onsets: Sequence[Onset]) -> str:
        tests, jobs = {onset.test for onset in onsets}, jobs_of(onsets)
        if len(jobs) < len(jobs_of(self.onsets)):
            return f"in {where(jobs, self.result)}: "
        return f"for {count(len(tests), 'test')}: " if len(tests) < len(self.tests) else ""


@dataclass(frozen=True)
class Story:
    span: Range
    blocks: Sequence[Block]  # the largest first
    result: Bisection

    @cached_property
    def onsets(self) -> list[Onset]:
        return [onset for block in self.blocks for onset in block.onsets]

    @property
    def title(self) -> str:
        good, bad = self.span
        labels = self.result.labels
        if good < 0:
            first = "good end" if self.result.probes else "first run"
            return f"{labels[bad]} or earlier: " + ("it is never seen to pass" if bad else f"as old as the {first}")
        return f"{labels[bad]}{' or earlier' * (bad - good > 1)}; last good {labels[good]}"

    @property
    def size(self) -> str:
        return count(len({o.test for o in self.onsets}), "test") + f", {len(self.blocks):,} causes" * (
            len(self.blocks) > 1
        )

    @cached_property
    def suspects(self) -> list[Suspect]:
        return suspects([onset for onset in self.onsets if span_of(onset) == self.span])

    def details(self, most: int) -> Iterator[tuple[str, list[str]]]:
        """What changed between the two runs, with no more than `most` items in a list."""
        good, bad = self.span
        result = self.result
        exact = [onset for onset in self.onsets if span_of(onset) == self.span]
        pairs = [pair for onset in exact for pair in onset.failing]
        if len(result.jobs) > 1:
            yield "where", [where(jobs_of(self.onsets), result)]
        if packages := [f"{each.change}{f' ({each.why})' if each.why else ''}" for each in self.suspects]:
            yield "packages", shortened(packages, most)
        elif pairs and all(old.packages and new.packages for old, new in pairs):
            yield "packages", ["none changed"]
        if result.subjects and good >= 0:
            commits = [f"{result.labels[at]} {result.subjects[at]}" for at in range(good + 1, bad + 1)]
            yield "commit" if len(commits) == 1 else "one of", shortened(commits, most)
        elif known := next(filter(None, (commit_range(onset, result) for onset in exact)), None):
            old, new = known
            yield "commits", [f"none; both ran {new[:10]}" if old == new else f"{old[:10]}..{new[:10]}"]


def stories(result: Bisection) -> list[Story]:
    """Oldest first. A job that lost a night joins the story of the jobs that pin the same cause down more closely."""
    spans: dict[str, set[Range]] = defaultdict(set)
    for onset in result.onsets:
        spans[onset.cause.id].add(span_of(onset))
    grouped: dict[Range, dict[str, list[Onset]]] = defaultdict(lambda: defaultdict(list))
    for onset in result.onsets:
        good, bad = span_of(onset)
        inside = [span for span in spans[onset.cause.id] if good <= span[0] and span[1] <= bad]
        grouped[min(inside, key=lambda span: (span[1] - span[0], span))][onset.cause.id].append(onset)
    found = []
    for span in sorted(grouped, key=lambda span: span[::-1]):
        blocks = [
            Block(sorted(onsets, key=lambda o: (span_of(o) != span, o.kind is not Kind.BROKE)), result, span)
            for onsets in grouped[span].values()
        ]
        found.append(Story(span, sorted(blocks, key=lambda block: -len(block.tests)), result))
    return found


def flake_groups(result: Bisection) -> list[tuple[Flake, list[str]]]:
    """Flakes with one cause and one record, as the first of them and the tests of all."""
    groups: dict[tuple[str, str, tuple[str, ...]], list[Flake]] = defaultdict(list)
    for flake in result.flakes:
        groups[flake.cause.id, flake.marks, flake.jobs].append(flake)
    return sorted(((found[0], [flake.test for flake in found]) for found in groups.values()), key=lambda g: -len(g[1]))


def rate(flake: Flake) -> str:
    struck = "struck this test or one of its family" if flake.roaming else "failed this way"
    return f"{struck} in {flake.failed} of {flake.runs} runs ({flake.failed / flake.runs:.0%})"


def extent(result: Bisection) -> str:
    size = count(len(result.runs), "commit" if result.subjects else "value" if result.probes else "run")
    probes = f", {count(result.probes, 'probe')}" if result.probes else ""
    return f"{size} from {result.labels[0]} to {result.labels[-1]}, {count(len(result.jobs), 'job')}{probes}"


def headline(result: Bisection, told: Sequence[Story]) -> str:
    parts = []
    if dated := [story for story in told if story.span[0] >= 0]:
        tests = {onset.test for story in dated for onset in story.onsets}
        parts.append(f"{count(len(dated), 'breakage')} of {count(len(tests), 'test')}")
    if old := {onset.test for story in told if story.span[0] < 0 for onset in story.onsets}:
        parts.append(f"{count(len(old), 'test')} failing from the start")
    if result.flakes:
        parts.append(count(len({flake.test for flake in result.flakes}), "flaky test"))
    unsure = ", but its evidence is incomplete" * bool(result.problems)
    return ", ".join(parts) or f"no test fails in {result.labels[-1]}{unsure}"


def legend(result: Bisection) -> dict[Mark, str]:
    used = set("".join([*(onset.marks for onset in result.onsets), *(flake.marks for flake in result.flakes)]))
    return {mark: meaning for mark, meaning in MEANINGS.items() if mark in used}


def suspects(onsets: Sequence[Onset]) -> list[Suspect]:
    failing = {new.name: (old, new) for onset in onsets for old, new in onset.failing}
    passing = {new.name: (old, new) for onset in onsets for old, new in onset.passing if new.name not in failing}
    return rank_suspects(failing.values(), passing.values(), (f for o in onsets for f in o.failures[o.first_bad]))


def commit_range(onset: Onset, result: Bisection) -> tuple[str, str] | None:
    if result.subjects and onset.last_good is not None:
        return result.runs[onset.last_good], result.runs[onset.first_bad]
    return next(((old.commit, new.commit) for old, new in onset.failing if old.commit and new.commit), None)


def span_of(onset: Onset) -> Range:
    return -1 if onset.last_good is None else onset.last_good, onset.first_bad


def jobs_of(onsets: Sequence[Onset]) -> list[str]:
    return sorted({job for onset in onsets for job in onset.jobs})


def where(jobs: Sequence[str], result: Bisection) -> str:
    return where_among(jobs, result.jobs)


def shortened(items: Sequence[str], most: int) -> list[str]:
    shown, rest = shown_and_rest(items, most)
    return [*shown, f"and {len(rest):,} more"] if rest else list(shown)
