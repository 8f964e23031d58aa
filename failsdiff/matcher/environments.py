"""Decide which package lists and commits hold for which job."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from failsdiff.matcher.axes import has_axis, words_of
from failsdiff.matcher.paths import place
from failsdiff.model.job import Job
from failsdiff.model.run import Environment, Report

Parts = tuple[str, ...]

_GENERIC = """pip uv conda mamba freeze list packages package requirements deps dependencies env environment versions
    installed install setup info meta metadata commit git sha test tests results reports logs"""


class _Fit(NamedTuple):
    """The greater, the nearer."""

    depth: int  # parts of the path in common
    words: int  # of the job's name, in the rest of the path
    whole: bool  # a list, which outranks a log beside it


def with_environments(jobs: Sequence[Job], environments: Sequence[Environment]) -> tuple[Job, ...]:
    if not environments:
        return tuple(jobs)
    below: dict[Parts, dict[str, Job]] = defaultdict(dict)
    for job in jobs:
        for file in job.files:
            for depth in range(len(file) + 1):
                below[file[:depth]][job.name] = job
    found: dict[str, list[tuple[_Fit, Environment]]] = defaultdict(list)
    for environment in sorted(environments, key=lambda each: each.path):
        depth = next((n for n in range(len(environment.path), 0, -1) if environment.path[:n] in below), 0)
        owners, words = _owners(environment, depth, list(below[environment.path[:depth]].values()))
        # A report's own file is no nearer than a list beside it.
        fit = _Fit(min(depth, len(environment.path) - 1), words, not environment.log)
        for job in owners:
            found[job.name].append((fit, environment))
    return tuple(_settled(job, sorted(found[job.name], key=lambda each: each[0])) for job in jobs)


def _owners(environment: Environment, depth: int, near: Sequence[Job]) -> tuple[Sequence[Job], int]:
    """Return those jobs of the nearest folder that the rest of the path names, and by how many words it does."""
    if depth == len(environment.path):
        return near, 0
    placed = place(Report("", path=environment.path[depth:]), "")
    known = {job.name: _words(job.name) | _words("/".join(job.files[0])) for job in near}
    stem = _words(placed.stem)
    # A list may be called anything, but a log that no job's name explains is of another job, such as a linter's.
    if not (has_axis(placed.stem) or (environment.log and len(near) > 1)):
        stem &= frozenset().union(*(_words(job.name) for job in near))
    elif not environment.log:
        stem = frozenset(word for word in stem if word[0] or any(word in words for words in known.values()))
    words = stem | _words(placed.folder)
    named = [job for job in near if words <= known[job.name]]
    return [job for job in named if words and _words(job.name) <= words] or named, len(words)


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[tuple[str, str]]:
    return frozenset((axis, value) for word, axis, value in words_of(text) if word.lower() not in _GENERIC.split())


def _settled(job: Job, found: Sequence[tuple[_Fit, Environment]]) -> Job:
    """Return the job with its packages and commit.

    The nearest lists hold. A log names only what it installed, so a nearer one is laid over them.
    """
    lists = [(fit, each) for fit, each in found if each.packages]
    nearest = max((fit for fit, _ in lists if fit.whole), default=None)
    used = list(takewhile(lambda each: nearest is None or each[0] >= nearest, reversed(lists)))
    packages = {name: version for _, each in reversed(used) for name, version in each.packages.items()}
    return replace(job, packages=packages, commit=next((e.commit for _, e in reversed(found) if e.commit), ""))
