"""Decide which job of base each job of head is compared with."""

import re
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate, chain, islice, takewhile
from typing import NamedTuple

from failsdiff.matcher.axes import axes_of, words_of
from failsdiff.model.job import UNNAMED, Job

_NEAR = 20  # versions on either side that a job is held against, which keeps pairing linear
_MOST_CANDIDATES = 200  # for the nearest job, likewise
_MAIN_BRANCH = re.compile(r"\A(?:main|master|trunk|develop|stable|base|pr)\b")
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
    for before, after in [*_matches(old, new, aliases)]:
        yield Partners(old.pop(before), new.pop(after), "" if aliases.get(before) == after else _renamed(before, after))
    holders = _holders(all_old) if new else {}
    for job in new.values():
        if unseen_old or not all_old:
            yield Partners(_standing_for(job, unseen_old or base[0]), job)
        else:
            nearest = _nearest(job, holders, all_old)
            yield Partners(nearest, job, f"job {job.name} is new, and is compared with {nearest.name}", new=True)
    for job in old.values():
        yield Partners(job, _standing_for(job, unseen_new) if unseen_new else None)


def _standing_for(job: Job, unseen: Job) -> Job:
    """Return the jobs that a source leaves out, under the name of one. Their gaps are told once, not for each."""
    return replace(unseen, name=job.name, coverage=replace(unseen.coverage, gaps=()))


def _renamed(before: str, after: str) -> str:
    return "" if before == after or UNNAMED in (before, after) else f"job {before} is now {after}"


def _matches(old: Mapping[str, Job], new: Mapping[str, Job], aliases: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """Yield pairs of names, from the surest rule to the least sure."""
    left_old, left_new = dict.fromkeys(old), dict.fromkeys(new)
    labels, prefixes = _branches(list(old), list(new))

    def take(pairs: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        for before, after in list(pairs) if left_old and left_new else ():
            if before in left_old and after in left_new:
                del left_old[before], left_new[after]
                yield before, after

    def without_label(name: str) -> Hashable:
        return _words(name) - labels

    def without_prefix(name: str) -> str:
        return next((name.removeprefix(prefix) for prefix in prefixes if name.startswith(prefix)), name)

    def outer_folder(name: str) -> Hashable:
        return _without_inner_folders(name, left_old.keys(), left_new.keys())

    yield from take((name, name) for name in old)
    yield from take((name, aliases.get(name, name)) for name in old)
    keys: list[Callable[[str], Hashable]] = [_words, without_label, lambda name: _words(without_prefix(name))]
    for key in (*keys, without_versions, lambda name: without_versions(without_prefix(name)), outer_folder):
        yield from take(_by(key, old, left_old, left_new))
    yield from take(_with_a_further_axis(left_old, left_new))
    yield from take(_with_the_same_tests(old, new))


def _by(
    key: Callable[[str], Hashable], old: Iterable[str], left_old: Container[str], left_new: Iterable[str]
) -> Iterator[tuple[str, str]]:
    """Yield likely pairs among the names that have one key."""
    gone: dict[Hashable, list[str]] = defaultdict(list)
    come: dict[Hashable, list[str]] = defaultdict(list)
    kept: dict[Hashable, list[str]] = defaultdict(list)
    for name in sorted(old, key=_version):
        (gone if name in left_old else kept)[key(name)].append(name)
    for name in sorted(left_new, key=_version):
        come[key(name)].append(name)
    for family, names in gone.items():
        yield from _in_order(names, come[family], kept[family])


def _version(name: str) -> list[int]:
    return [
        int(number) for word in words_of(name) if word.axis != "arch" for number in re.findall(r"\d{1,9}", word.value)
    ]


def _in_order(gone: list[str], come: list[str], kept: list[str]) -> Iterator[tuple[str, str]]:
    """Yield likely pairs among one job's versions: those with most words in common, and then in order.

    A version may give way to the next, and the oldest to any. Any other that is gone is lost.
    """
    versions = list(map(_version, kept))
    options = []
    for rank, before in enumerate(gone):
        place = bisect(versions, _version(before))  # among the versions that are kept; 0 for the oldest
        end = min(rank + _NEAR, len(come))
        for other in range(max(end - 2 * _NEAR, 0), end):
            after = come[other]
            if place in (0, bisect(versions, _version(after))):
                options.append((-len(_words(before) & _words(after)), abs(rank - other), before, after))
    return ((before, after) for *_, before, after in sorted(options))


def _with_a_further_axis(old: Iterable[str], new: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield each job that gained an axis, with its oldest value first: `linux` and `linux-py311`."""
    by_words = {_words(name): name for name in old}
    options = defaultdict(list)
    for name in sorted(new, key=_version):
        for word in sorted(_words(name)):
            if word[0] != "nightly" and (before := by_words.get(_words(name) - {word})):
                options[before].append((word[0], name))
    # One job with a further plain word may be another job, where several are the values of an axis.
    return ((before, name) for before, found in options.items() for axis, name in found if axis or len(found) > 1)


def _with_the_same_tests(old: Mapping[str, Job], new: Mapping[str, Job]) -> Iterator[tuple[str, str]]:
    """Yield each job whose tests no other runs, in base or in head, and whose axes are as before."""

    def alone(jobs: Mapping[str, Job]) -> dict[str, Job]:
        holders = Counter(job.results.ids for job in jobs.values())
        return {job.results.ids: job for job in jobs.values() if holders[job.results.ids] == 1 and job.results}

    after = alone(new)
    for tests, job in alone(old).items():
        if tests in after and job.coverage.names_all and job.setting == after[tests].setting:
            yield job.name, after[tests].name


@lru_cache(maxsize=8192)
def _words(name: str) -> frozenset[tuple[str, str]]:
    return frozenset((axis, text.lower() if axis == "os" else value) for text, axis, value in words_of(name))


def _branches(old: Sequence[str], new: Sequence[str]) -> tuple[frozenset[tuple[str, str]], list[str]]:
    """Return the words, and the beginnings, that all names of a side hold and that may name its branch.

    Where one word gives way to another, as `mysql` to `sqlite`, only a main branch's name shows that they are branches.
    """
    before, after = _shared_words(old), _shared_words(new)
    is_main = any(_MAIN_BRANCH.search(word) for _, word in before ^ after)
    if before - after and after - before and not is_main:
        return frozenset(), []
    return before | after, sorted(filter(None, (_shared_prefix(old), _shared_prefix(new))), key=len, reverse=True)


def _shared_words(names: Sequence[str]) -> frozenset[tuple[str, str]]:
    shared = frozenset.intersection(*map(_words, names)) if len(names) > 1 else frozenset()
    return frozenset(word for word in shared if not word[0])


def _shared_prefix(names: Sequence[str]) -> str:
    """Return the most words that all names begin with, and whose axes the rest of a name has too."""
    columns = zip(*(re.findall(r"[^-_/ ]*+[-_/ ]", name) for name in names), strict=False) if len(names) > 1 else ()
    shared: list[str] = [words[0] for words in takewhile(lambda words: len(set(words)) == 1, columns)]
    for prefix in reversed(list(accumulate(shared))):
        axes = axes_of(prefix).keys() - {"variant"}
        if axes <= axes_of(names[0].removeprefix(prefix)).keys() and (axes or not prefix[-2:-1].isdigit()):
            return prefix
    return ""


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


def _holders(jobs: Sequence[Job]) -> dict[str, list[list[Job]]]:
    """Return for each test the jobs that hold it, in lists of those with equal tests."""
    alike = defaultdict(list)
    for job in jobs:
        alike[job.results.ids].append(job)
    holders = defaultdict(list)
    for same in alike.values():
        for test in same[0].results.tests:
            holders[test].append(same)
    return holders


def _nearest(job: Job, holders: Mapping[str, list[list[Job]]], every: Sequence[Job]) -> Job:
    """Return the likest job that runs the same tests: the same OS, then most axes in common, then the newest."""
    sample = job.results.tests[:: 1 + len(job.results) // 50]
    lists = {id(same): same for test in sample for same in holders.get(test, ())[:_MOST_CANDIDATES]}
    candidates = list(islice(chain.from_iterable(lists.values()), _MOST_CANDIDATES)) or every[:_MOST_CANDIDATES]

    def closeness(other: Job) -> tuple[object, ...]:
        agree = [job.axes.get(axis) == other.axes.get(axis) for axis in {*job.axes, *other.axes}]
        return (
            job.axes.get("os") == other.axes.get("os"),
            -agree.count(False),
            job.axes.get("nightly") == other.axes.get("nightly"),
            len(_words(job.name) & _words(other.name)),
            [int(number) for number in re.findall(r"\d{1,9}", other.name)],
        )

    return max(candidates, key=closeness)
