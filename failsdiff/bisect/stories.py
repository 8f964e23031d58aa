"""Arrange onsets for a reader: a story for each run in which something began, and in it a group for each cause."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from failsdiff.differ.packages import rank_suspects
from failsdiff.failures.analyse import analyse
from failsdiff.failures.describe import changes
from failsdiff.failures.numbers import magnitude
from failsdiff.matcher.where import Matrix
from failsdiff.model.failure import Role, WhatChanged
from failsdiff.model.job import Suspect
from failsdiff.model.onset import Bisection, Bounds, Curve, Flake, FlakeGroup, Kind, Mark, Onset, OnsetGroup, Story
from failsdiff.model.text import count

_PLOTTED = ("max abs", "max ULP", "max rel", "share")  # the first of these that a failure states


def with_stories(result: Bisection) -> Bisection:
    """Return the bisection with the suspects of each onset, its stories, oldest first, and its flakes in groups."""
    onsets = [replace(each, suspects=_suspects([each]), commits=_commits(each, result)) for each in result.onsets]
    matrix = Matrix(result.jobs)
    by_bounds = _by_bounds(onsets)
    oldest_first = sorted(by_bounds, key=lambda bounds: (bounds.first_bad, bounds.after))
    stories = (_story(bounds, by_bounds[bounds], result, matrix) for bounds in oldest_first)
    flakes: dict[tuple[str, str, tuple[str, ...]], list[Flake]] = defaultdict(list)
    for flake in result.flakes:
        flakes[flake.cause.id, flake.marks, flake.jobs].append(flake)
    flake_groups = (
        FlakeGroup(alike[0], tuple(flake.test for flake in alike), matrix.among_all(alike[0].jobs))
        for alike in sorted(flakes.values(), key=len, reverse=True)
    )
    return replace(result, onsets=tuple(onsets), stories=tuple(stories), flake_groups=tuple(flake_groups))


def _by_bounds(onsets: Sequence[Onset]) -> dict[Bounds, dict[str, list[Onset]]]:
    """Return the onsets by story and cause. A job that lost a night joins those that date its cause better."""
    of_cause: dict[str, set[Bounds]] = defaultdict(set)
    for onset in onsets:
        of_cause[onset.cause.id].add(onset.bounds)
    found: dict[Bounds, dict[str, list[Onset]]] = defaultdict(lambda: defaultdict(list))
    for onset in onsets:
        within = sorted(filter(onset.bounds.contain, of_cause[onset.cause.id]))
        found[min(within, key=lambda bounds: bounds.width)][onset.cause.id].append(onset)
    return found


def _story(bounds: Bounds, by_cause: dict[str, list[Onset]], result: Bisection, matrix: Matrix) -> Story:
    groups = [_group(onsets, bounds, result, matrix) for onsets in by_cause.values()]
    groups.sort(key=lambda group: len(group.tests), reverse=True)
    onsets = [onset for group in groups for onset in group.onsets]
    exact = [onset for onset in onsets if onset.bounds == bounds]
    jobs = [pair for onset in exact for pair in onset.failing]
    return Story(
        bounds,
        tuple(groups),
        where=matrix.among_all(_jobs_of(onsets)),
        suspects=_suspects(exact),
        knows_packages=bool(jobs) and all(old.packages and new.packages for old, new in jobs),
        commits=next((onset.commits for onset in exact if onset.commits), None),
    )


def _group(onsets: list[Onset], bounds: Bounds, result: Bisection, matrix: Matrix) -> OnsetGroup:
    broke_first = sorted(onsets, key=lambda onset: onset.kind is not Kind.BROKE)
    onsets = sorted(broke_first, key=lambda onset: onset.bounds != bounds)
    lead, rules = onsets[0], result.settings.rules_for(onsets[0].test)
    # Those of most of its tests: one test's earlier trouble is not the cause's.
    exact = [onset for onset in onsets if onset.bounds == bounds]
    in_view = [onset for onset in exact if not onset.hidden] or exact
    [(marks, _)] = Counter(onset.marks for onset in in_view).most_common(1)
    changed = WhatChanged()
    if lead.kind is not Kind.BROKE and lead.last_good is not None:
        changed = changes(lead.failures[lead.last_good], lead.failures[lead.first_bad], lead.test, rules)
    hidden = ""
    if behind := [onset for onset in onsets if onset.hidden]:
        last = result.labels[max(onset.marks.rindex(Mark.FAILS) for onset in behind)]
        hidden = f"{_scope(behind, onsets, matrix)}last seen in {last}; it may still be there, behind a later cause"
    return OnsetGroup(
        tuple(onsets),
        marks,
        where=matrix.among_all(_jobs_of(onsets)),
        changes=changed,
        hidden=hidden,
        notes=tuple(_notes(onsets, matrix)),
        errors=_curve(lead, result),
    )


def _notes(onsets: Sequence[Onset], matrix: Matrix) -> Iterator[str]:
    by_note: dict[str, list[Onset]] = defaultdict(list)
    for onset in onsets:
        for note in onset.notes:
            by_note[note].append(onset)
    return (_scope(some, onsets, matrix) + note for note, some in by_note.items())


def _scope(some: Sequence[Onset], every: Sequence[Onset], matrix: Matrix) -> str:
    """Return the words that limit a note to some of a group's onsets, which are none if it holds for all."""
    if len(jobs := _jobs_of(some)) < len(_jobs_of(every)):
        return f"in {matrix.among_all(jobs)}: "
    tests = {onset.test for onset in some}
    return f"for {count(len(tests), 'test')}: " if len(tests) < len({onset.test for onset in every}) else ""


def _curve(onset: Onset, result: Bisection) -> Curve | None:
    """Return the size of the error in each run, if the failure states one."""
    rules = result.settings.rules_for(onset.test)

    def sizes(run: int, label: str) -> list[float]:
        numbers = (number for facts in analyse(onset.failures[run], rules) for number in facts.numbers)
        return [abs(each.value) for each in numbers if each.label == label and each.role in (Role.ERROR, Role.UNSTEADY)]

    label = next((label for label in _PLOTTED if sizes(onset.first_bad, label)), None)
    if label is None:
        return None
    by_run = {run: sizes(run, label) for run in range(len(result.runs))}
    return Curve(label, {run: max(found, key=magnitude) for run, found in by_run.items() if found})


def _suspects(onsets: Sequence[Onset]) -> tuple[Suspect, ...]:
    failing = {new.name: (old, new) for onset in onsets for old, new in onset.failing}
    passing = {new.name: (old, new) for onset in onsets for old, new in onset.passing if new.name not in failing}
    failures = (failure for onset in onsets for failure in onset.failures[onset.first_bad])
    return rank_suspects(failing.values(), passing.values(), failures)


def _commits(onset: Onset, result: Bisection) -> tuple[str, str] | None:
    """Return the commits of the last good and the first bad run, if they are known."""
    if result.subjects and onset.last_good is not None:
        return result.runs[onset.last_good], result.runs[onset.first_bad]
    return next(((old.commit, new.commit) for old, new in onset.failing if old.commit and new.commit), None)


def _jobs_of(onsets: Sequence[Onset]) -> set[str]:
    return {job for onset in onsets for job in onset.jobs}
