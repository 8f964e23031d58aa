"""Decide which job of base each job of head is compared with."""

import re
from collections import defaultdict
from collections.abc import Container, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from failsdiff.matcher.axes import axes_of, words_of
from failsdiff.model.job import UNNAMED, Job

_WIDTH = re.compile(r"(?:fp|bf|float|int|utf|win|mingw|linux|lp)[-_]?(?:8|16|32|64)(?!\d)|(?:32|64)[-_ ]?bit")


class Partners(NamedTuple):
    base: Job
    head: Job | None  # None: the job is missing
    guess: str = ""
    new: bool = False


def pair_jobs(base: Sequence[Job], head: Sequence[Job], aliases: Mapping[str, str]) -> Iterator[Partners]:
    old, new = ({job.name: job for job in side if not job.other_jobs} for side in (base, head))
    unseen_old, unseen_new = (next((job for job in side if job.other_jobs), None) for side in (base, head))
    all_old = list(old.values())
    if len(old) == len(new) == 1 and not (unseen_old or unseen_new):
        yield Partners(base[0], head[0], _renamed(base[0].name, head[0].name))
        return
    for before, after in _matches(list(old), list(new), aliases):
        yield Partners(old.pop(before), new.pop(after), "" if aliases.get(before) == after else _renamed(before, after))
    for job in new.values():
        if unseen_old or not all_old:
            yield Partners(_standing_for(job, unseen_old or base[0]), job)
        else:
            nearest = _nearest(job, all_old)
            yield Partners(nearest, job, f"job {job.name} is new, and is compared with {nearest.name}", new=True)
    for job in old.values():
        yield Partners(job, _standing_for(job, unseen_new) if unseen_new else None)


def _standing_for(job: Job, unseen: Job) -> Job:
    """Return the jobs that a source leaves out, under the name of one. Their gaps are told once, not for each."""
    return replace(unseen, name=job.name, coverage=replace(unseen.coverage, gaps=()))


def _renamed(before: str, after: str) -> str:
    return "" if before == after or UNNAMED in (before, after) else f"job {before} is now {after}"


def _matches(old: list[str], new: list[str], aliases: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield pairs of names, from the surest rule to the least sure, and within a rule the closest first."""
    left_old, left_new = dict.fromkeys(old), dict.fromkeys(new)
    # What all names of one side hold, such as a branch, tells no jobs apart.
    labels = {name: shared for side in (old, new) for shared in [_shared_words(side)] for name in side}

    def without_label(name: str) -> Hashable:
        return _words(name) - labels[name]

    def outer_folder(name: str) -> Hashable:
        return _without_inner_folders(name, left_old.keys(), left_new.keys())

    for key in (str, lambda name: aliases.get(name, name), _words, without_versions, without_label, outer_folder):
        candidates = defaultdict(list)
        for name in left_new:
            candidates[key(name)].append(name)
        options = [(before, after) for before in left_old for after in candidates[key(before)]]
        for before, after in sorted(options, key=lambda names: -len(_words(names[0]) & _words(names[1]))):
            if before in left_old and after in left_new:
                del left_old[before], left_new[after]
                yield before, after


def _words(name: str) -> frozenset[tuple[str, str]]:
    return frozenset((axis, text.lower() if axis == "os" else value) for text, axis, value in words_of(name))


def _shared_words(names: Sequence[str]) -> frozenset[tuple[str, str]]:
    shared = frozenset.intersection(*map(_words, names)) if len(names) > 1 else frozenset()
    return frozenset(word for word in shared if not word[0])


def _without_inner_folders(name: str, old: Container[str], new: Container[str]) -> str:
    """Return a job's outer folder, if a job has that name.

    An upload step that moved changes the folders inside an artifact: `linux` becomes `linux/pkg/a`.
    """
    outer = name.partition("/")[0]
    adds_no_axis = all(axes_of(outer).get(axis) == value for axis, value in axes_of(name).items() if axis != "variant")
    return outer if adds_no_axis and (outer in old or outer in new) else name


def without_versions(name: str) -> tuple[tuple[str, str], ...]:
    """Return a name's words with its versions masked. Another OS, architecture or width in bits is no new version."""
    words = [(a, v if a in ("os", "arch") else re.sub(r"\d+(?:\.[\dx]+)*", "#", v)) for _, a, v in words_of(name)]
    return tuple(sorted(words + [("width", width) for width in _WIDTH.findall(name.lower())]))


def _nearest(job: Job, candidates: Sequence[Job]) -> Job:
    """Return the likest job that runs the same tests: the same OS, then most axes in common, then the newest."""
    sample = job.results.tests[:: 1 + len(job.results) // 50]

    def closeness(other: Job) -> tuple[object, ...]:
        agree = [job.axes.get(axis) == other.axes.get(axis) for axis in {*job.axes, *other.axes}]
        return (
            any(map(other.results.status, sample)),
            job.axes.get("os") == other.axes.get("os"),
            -agree.count(False),
            job.axes.get("nightly") == other.axes.get("nightly"),
            len(_words(job.name) & _words(other.name)),
            [int(number) for number in re.findall(r"\d{1,9}", other.name)],
        )

    return max(candidates, key=closeness)
