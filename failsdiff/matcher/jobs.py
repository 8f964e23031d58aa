"""Decide which reports make up which job.

All runs are grouped together: that `mysql.xml` is a job, and `results-2` a shard, may show only in the run that
also has `postgres.xml` and `results-1`.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from failsdiff.matcher.axes import axes_of, has_axis
from failsdiff.matcher.environments import with_environments
from failsdiff.matcher.merging import merge
from failsdiff.matcher.paths import Key, Placed, bare, grouped, names_tests, place, tests_of, tidy, without_step_logs
from failsdiff.matcher.repeats import without_merged_copies, without_packed_copies, without_repeating_logs
from failsdiff.matcher.tries import find_tries, with_tries_settled
from failsdiff.matcher.unread import with_unread
from failsdiff.model.job import OTHER_JOBS, UNNAMED, Job
from failsdiff.model.run import Names, Report, Run, Status

Family = tuple[str, str, str]  # a folder, and the text before and after a number

_NUMBER = re.compile(r"(?<![\d.])\d{1,4}(?!\d|\.\d|Test)")


def find_jobs(runs: Sequence[Run], job_pattern: str = "", guess_tries: bool = True) -> list[tuple[Job, ...]]:
    """Return the jobs of each run, sorted by name. The run that is judged comes last."""
    reports = [without_merged_copies(without_step_logs(run.reports)) for run in runs]
    reports = with_tries_settled(reports) if guess_tries else reports
    groups = _guess(reports, job_pattern, guess_tries, set())
    if telling := _telling_parts(groups):
        groups = _guess(reports, job_pattern, guess_tries, telling)
    test_jobs = {job for run in groups for job, items in run.items() if any(map(names_tests, items))}
    found = [
        with_environments(
            [merge(job, items, run.name) for job, items in sorted(_without_stray_text(group, test_jobs).items())],
            run.environments,
        )
        for run, group in zip(runs, groups, strict=True)
    ]
    return [*found[:-1], with_unread(found[-1], runs[-1], runs[-2:-1], job_pattern)]


def _guess(
    reports: list[list[Report]], job_pattern: str, guess_tries: bool, literal: set[str]
) -> list[dict[str, list[Placed]]]:
    placed = [[place(report, job_pattern, literal) for report in each] for each in reports]
    guessed = [[item for item in run if item.axes is None and not item.report.other_jobs] for run in placed]
    if guess_tries:
        find_tries(guessed)
    _drop_wrappers(guessed)
    _drop_common_folders(guessed)
    _find_modules(guessed)
    named = [[item for item in run if item.report.names is not Names.NONE] for run in guessed]
    _find_numbered_shards(named, in_stem=False)
    _find_numbered_shards(named, in_stem=True)
    own_jobs = {file for run in named for file in _files_that_are_jobs(run)}

    def name(item: Placed) -> str:
        if item.report.other_jobs:
            return OTHER_JOBS
        is_job = item.stem and ((item.folder, item.stem) in own_jobs or item.stem_has_axis)
        return "/".join(filter(None, (item.folder, item.stem if is_job else ""))) or UNNAMED

    groups = (grouped(without_repeating_logs(run, name), name) for run in placed)
    return [{job: without_packed_copies(items) for job, items in run.items()} for run in groups]


def _telling_parts(runs: list[dict[str, list[Placed]]]) -> set[str]:
    """Folders and files whose dropped words alone tell two jobs apart: `rust-2031-01-05` and `rust-2031-06-01`.

    They are no stamp of one run if another run has one of them too.
    """
    telling: set[str] = set()
    for run in runs:
        for job, items in run.items():
            for repeats in _repeats([item for item in items if item.axes is None and names_tests(item)]):
                parts = [set(map(bare, item.report.path)) for item in repeats]
                own = set.union(*parts) - set.intersection(*parts)
                elsewhere = (item for other in runs if other is not run for item in other.get(job, ()))
                if own - telling and any(bare(part) in own for item in elsewhere for part in item.report.path):
                    telling |= own
    return telling


def _repeats(items: list[Placed]) -> Iterator[list[Placed]]:
    """Reports of one job that hold the same tests, though their paths were read alike or as shards (`batch-32`)."""
    for alike in grouped(
        items, lambda item: (item.folder, item.module, item.stem, item.attempt, item.report.log)
    ).values():
        if len(alike) == 1:
            continue
        shards = grouped(alike, lambda item: item.shard)
        for shard in shards.values():
            if len(shard) > 1 and _overlapping(grouped(shard, lambda item: item.report.path)):
                yield shard
        # Real shards may all fail to import the same module, or list each other's tests as skipped.
        if len(shards) > 1 and not any(item.shards for item in alike):
            first, *others = map(_passed, shards.values())
            if all(2 * len(first & other) > max(len(first), len(other)) for other in others):
                yield alike


def _passed(items: Iterable[Placed]) -> set[str]:
    return {test for item in items for test, status in item.report.results.by_test().items() if status == Status.PASSED}


def _drop_wrappers(runs: list[list[Placed]]) -> None:
    """A folder around all of a run's reports is no part of a job's name, unless it tells jobs apart in some run."""
    shared = []
    for run in runs:
        paths = {item.folders for item in run if names_tests(item)} or {item.folders for item in run}
        levels = zip(*paths, strict=False)
        depth = next((i for i, level in enumerate(levels) if len(set(level)) > 1), min(map(len, paths), default=0))
        shared.append((next(iter(paths), ())[:depth], {folder for path in paths for folder in path[depth:]}))
    telling = set().union(*(rest for _, rest in shared))
    for run, (common, rest) in zip(runs, shared, strict=True):
        alone = not rest and len({item.stem for item in run}) == 1
        kept = tuple(
            folder
            for folder in common
            if folder in telling
            or axes_of(folder).keys() - {"variant", "nightly"}
            or (alone and folder == common[-1] and not run[0].stem)
        )
        for item in run:
            if item.folders[: len(common)] == common:
                item.folders = kept + item.folders[len(common) :]


def _drop_common_folders(runs: list[list[Placed]]) -> None:
    """Drop inner folders that all reports of a run lie in, as Jenkins's `builds/41`, unless they tell jobs apart."""
    paths = [{item.folders for item in run} for run in runs]
    common = [set.intersection(*(set(path[1:]) for path in run)) if len(run) > 1 else set() for run in paths]
    telling = {
        folder
        for run, own in zip(paths, common, strict=True)
        if len(run) > 1
        for path in run
        for folder in path
        if folder not in own
    }
    dropped = {folder for folder in set().union(*common) - telling if not has_axis(folder)}
    for item in (item for run in runs for item in run) if dropped else ():
        item.folders = (*item.folders[:1], *(folder for folder in item.folders[1:] if folder not in dropped))


def _find_modules(runs: list[list[Placed]]) -> None:
    """Make the folders inside an artifact parts of its job, from where they no longer hold the same tests."""
    depths = {id(item): _depth_of_artifact(item) for run in runs for item in run}

    def next_folder(item: Placed) -> tuple[str, ...]:
        return item.folders[: depths[id(item)] + 1]

    def place_of(item: Placed) -> tuple[object, ...]:
        return item.folders[: depths[id(item)]], item.attempt, item.report.log

    while True:
        siblings = (items for run in runs for items in grouped(filter(names_tests, run), place_of).values())
        jobs = {folders for items in siblings for folders in _overlapping(grouped(items, next_folder))}
        deeper = [
            item for run in runs for item in run if len(item.folders) > depths[id(item)] and next_folder(item) in jobs
        ]
        if not deeper:
            break
        for item in deeper:
            depths[id(item)] += 1
    for item in (item for run in runs for item in run):
        depth = depths[id(item)]
        item.folders, item.module = item.folders[:depth], "/".join(item.folders[depth:])


def _depth_of_artifact(item: Placed) -> int:
    """Return how many of its folders name its job for certain. A bare number is left to be a shard's."""
    if item.stem_has_axis or item.report.names is Names.FAILURES:
        return len(item.folders)
    named = (depth for depth, folder in enumerate(item.folders, 1) if has_axis(folder) or folder.isdecimal())
    return max(named, default=0 if item.is_in_one_build else 1)


def _find_numbered_shards(runs: list[list[Placed]], *, in_stem: bool) -> None:
    """Names that differ only by a number and hold different tests are shards: take the number out of them."""

    def blanks(item: Placed) -> list[tuple[Family, int]]:
        text = item.stem if in_stem else item.folder
        return [
            ((item.folder if in_stem else "", text[: number.start()], text[number.end() :]), int(number[0]))
            for number in _NUMBER.finditer(text)
            if item.shard is None and not (in_stem and item.is_named_for_a_class)
        ]

    found = [[(item, blanks(item)) for item in run] for run in runs]
    votes: dict[Family, set[bool]] = defaultdict(set)
    for run in found:
        families: dict[Family, dict[int, list[Placed]]] = defaultdict(lambda: defaultdict(list))
        for item, options in run:
            for family, number in options:
                families[family][number].append(item)
        for family, members in families.items():
            if (are_shards := _are_shards(members)) is not None:
                votes[family].add(are_shards)
    sharded = {family for family, answers in votes.items() if answers == {True}}
    for item, options in (entry for run in found for entry in run):
        for (_, before, after), number in [option for option in options if option[0] in sharded][-1:]:
            item.shard, rest = number, tidy(before + after)
            if in_stem:
                item.stem = rest
            else:
                item.folders = (rest,) if rest else ()


def _are_shards(members: dict[int, list[Placed]]) -> bool | None:
    """Return whether the reports of one run that differ in a number are shards, or None if the run does not show."""
    if len(members) < 2 or min(members) > 1 or max(members) > 2 * len(members):
        return None
    if _overlapping(members, as_shards=True):
        return False
    # Logs that name only failures cannot show that they share no tests, so their numbers must plainly count.
    has_no_hole = max(members) - min(members) + 1 == len(members)
    return True if has_no_hole or not _overlapping(members) else None


def _overlapping(groups: dict[Key, list[Placed]], as_shards: bool = False) -> list[Key]:
    """Return the groups that share most of their tests with others, or a test that fails in one and not in another.

    A group with a log that names only failures is returned too, since it may. Groups that are tried `as_shards` are
    spared that doubt, and may list each other's failing tests as skipped.
    """
    if len(groups) < 2:
        return []
    tests = {key: tests_of(items) for key, items in groups.items()}
    repeated = {test for test, holders in Counter(chain.from_iterable(tests.values())).items() if holders > 1}
    statuses: dict[str, set[Status]] = defaultdict(set)
    reports = [item.report for items in groups.values() for item in items]
    failing = repeated.intersection(test for report in reports for test in report.results.failures)
    for report in reports if failing else ():
        for test in failing.intersection(report.results.tests):
            statuses[test].add(report.results.status(test))
    against = {Status.PASSED} if as_shards else {Status.PASSED, Status.SKIPPED}
    disputed = {test for test, found in statuses.items() if Status.FAILED in found and found & against}
    return [
        key
        for key, held in tests.items()
        if 2 * len(held & repeated) > len(held)
        or not held.isdisjoint(disputed)
        or (not as_shards and any(item.report.names is Names.FAILURES for item in groups[key]))
    ]


def _files_that_are_jobs(run: list[Placed]) -> Iterable[tuple[str, str]]:
    for (folder, *_), items in grouped(run, lambda item: (item.folder, item.report.log, item.attempt)).items():
        stems = grouped((item for item in items if not item.stem_has_axis), lambda item: item.stem)
        yield from ((folder, stem) for stem in _overlapping(stems))


def _without_stray_text(jobs: dict[str, list[Placed]], test_jobs: set[str]) -> dict[str, list[Placed]]:
    """Beside real reports, error lines count only as what is left of a job that runs tests elsewhere."""
    if not any(names_tests(item) for items in jobs.values() for item in items):
        return jobs
    return {job: list(filter(names_tests, items)) or items for job, items in jobs.items() if job in test_jobs}
