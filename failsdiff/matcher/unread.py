"""Decide what the files that were not understood mean: nothing, a gap in a job, or a job without results."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import PurePosixPath

from failsdiff.matcher.axes import axes_of, has_axis, words_of
from failsdiff.matcher.paths import place, without_stamps
from failsdiff.model.coverage import Coverage
from failsdiff.model.job import Job
from failsdiff.model.run import Content, Gap, ProblemKind, Report, Run, Status, Unread
from failsdiff.model.text import count

Parts = tuple[str, ...]

_SPEAKS_OF_TESTS = re.compile(r"(?!.*coverage).*(?:(?<!la)test|result|junit)", re.IGNORECASE)
# What is said of a job that left nothing else, the most telling first.
_GAPS = {
    Content.RESULTS: Gap(ProblemKind.UNREADABLE, "holds test results in a format that is not read"),
    Content.TOTALS: Gap(ProblemKind.UNREADABLE, "is the output of a test runner that is not read"),
    Content.TEXT: Gap(ProblemKind.NO_TEST_NAMES, "names no tests"),
    Content.NOTHING: Gap(ProblemKind.EMPTY_REPORT, "is empty"),
    Content.OTHER: Gap(ProblemKind.NO_TEST_NAMES, "is no test report"),
}


def with_unread(jobs: Sequence[Job], run: Run, earlier: Sequence[Run], job_pattern: str) -> tuple[Job, ...]:
    """Return the jobs of the newest run, with the gaps and the further jobs that its unread files show."""
    if not (jobs and run.unread):
        return tuple(jobs)
    layout = _Layout(jobs, job_pattern)
    by_name = {job.name: job for job in jobs}
    before = [file for other in earlier for file in other.unread]
    failures_before = {tuple(map(without_stamps, file.path)): file.failures for file in sorted(before, key=_failures)}
    strays: dict[str, list[Unread]] = defaultdict(list)
    for file in run.unread:
        if not (owners := layout.owners(file.path)):
            strays[layout.name(file.path)].append(file)
        elif gap := _excess(file, owners, failures_before.get(tuple(map(without_stamps, file.path)), 0)):
            job = by_name[owners[0].name]
            by_name[job.name] = replace(job, coverage=job.coverage.with_gaps(gap))
    strays_before: dict[str, list[Unread]] = defaultdict(list)
    for file in before if strays else ():
        strays_before[layout.name(file.path)].append(file)
    for name, files in strays.items():
        if _is_a_job(files, strays_before[name], layout.is_sibling(files[0].path)):
            lead = min(files, key=lambda file: list(_GAPS).index(file.content))
            kind, text, _ = _GAPS[lead.content]
            gap = Gap(kind, f"{'/'.join(lead.path)} {text}, and the job has no report", sum(map(_failures, files)))
            by_name.setdefault(name, Job(name, axes_of(name), Coverage(gaps=(gap,)), files=(lead.path,)))
    return tuple(job for _, job in sorted(by_name.items()))


def _failures(file: Unread) -> int:
    return file.failures


def _excess(file: Unread, owners: Sequence[Job], failures_before: int) -> Gap | None:
    """Return a gap if the file counts more failures than the reports of its job, or says that the runner stopped."""
    if not (file.failures or file.unrun) or any(job.coverage.names_none for job in owners):
        return None
    if file.unrun:
        text = f"{'/'.join(file.path)} stopped early: {count(file.unrun, 'test')} did not run"
        return Gap(ProblemKind.STOPPED_EARLY, text, file.unrun)
    named = sum(job.coverage.counts.failed + job.results.statuses.count(Status.FLAKY) for job in owners)
    # Results in another format may mark one failure many times, or be mere data, so only a rise counts.
    if file.failures <= max(named, failures_before if file.content is Content.RESULTS else 0):
        return None
    text = f"{'/'.join(file.path)} counts {count(file.failures, 'failure')}, and the reports name {named:,}"
    return Gap(ProblemKind.UNNAMED_FAILURES, text, file.failures - named)


def _is_a_job(files: Sequence[Unread], before: Sequence[Unread], is_sibling: bool) -> bool:
    """Return whether files that belong to no job with reports are of a test job, and not of a build or a linter."""
    contents = {file.content for file in files}
    is_telling = contents == {Content.NOTHING} or bool(contents & {Content.RESULTS, Content.TOTALS})
    if any(file.failures for file in files if file.content is Content.TOTALS):
        return True
    if before:
        return (is_sibling and is_telling) or sum(map(_failures, files)) > sum(map(_failures, before))
    logs = ("/".join(file.path) for file in files if file.content in (Content.TEXT, Content.NOTHING))
    return is_sibling or is_telling or any(map(_SPEAKS_OF_TESTS.match, logs))


class _Layout:
    """Where the reports of a run's jobs lie."""

    def __init__(self, jobs: Sequence[Job], job_pattern: str) -> None:
        self._job_pattern = job_pattern
        self._jobs = {job.name: job for job in jobs}
        self._below: dict[Parts, dict[str, Job]] = defaultdict(dict)  # by folder or file
        self._with_word: dict[tuple[str, str], set[str]] = defaultdict(set)
        for job in jobs:
            for file in job.files:
                for depth in range(len(file) + 1):
                    self._below[file[:depth]][job.name] = job
            for word in _words(job.name) | _words("/".join(job.files[0])):
                self._with_word[word].add(job.name)
        self._report_folders = {file[:-1] for job in jobs for file in job.files}
        # The folders in which files of one suffix are jobs, as `mysql.log` is beside `sqlite.log`.
        holders = Counter((job.files[0][:-1], _suffix(job.files[0])) for job in jobs)
        self._file_jobs = {folder_and_suffix for folder_and_suffix, number in holders.items() if number > 1}
        self._shapes = {(path[:-1], _shape(path[-1])) for path in self._below if path and has_axis(path[-1])}

    def name(self, path: Parts) -> str:
        """Return the name of the job that a file would be of."""
        placed = place(Report("", path=path), self._job_pattern)
        if placed.axes is not None:
            return placed.folder
        branch = self._branch(path)
        placed = place(Report("", path=branch), "")
        is_a_folder = branch != path or _suffix(path) in ("", ".zip", ".tar", ".gz", ".tgz")  # perhaps an empty one
        names_a_job = is_a_folder or has_axis(placed.stem) or (path[:-1], _suffix(path)) in self._file_jobs
        return "/".join(filter(None, (placed.folder, placed.stem if names_a_job else "")))

    def owners(self, path: Parts) -> list[Job]:
        """Return the jobs with reports that a file may belong to."""
        branch, name = self._branch(path), self.name(path)
        if branch in self._below:
            return list(self._below[branch].values())
        if name in self._jobs:
            return [self._jobs[name]]
        folder = branch[:-1]
        near = self._below[folder]
        is_of_one_job = len(near) == 1 and folder and (folder in self._report_folders or has_axis("/".join(folder)))
        if not name or (is_of_one_job and not has_axis(branch[-1])):
            return list(near.values())
        named = set.intersection(*(self._with_word[word] for word in _words(name))) if _words(name) else near
        return [self._jobs[name] for name in sorted(named)]

    def is_sibling(self, path: Parts) -> bool:
        """Return whether a file's folder is named as that of a job with reports is, but for the values of its axes."""
        branch = self._branch(path)
        by_pattern = place(Report("", path=path), self._job_pattern).axes is not None
        return by_pattern or (branch[:-1], _shape(branch[-1])) in self._shapes

    def _branch(self, path: Parts) -> Parts:
        """Return the path up to the first folder or file that holds no report."""
        return next((path[:depth] for depth in range(1, len(path)) if path[:depth] not in self._below), path)


@lru_cache(maxsize=4096)
def _words(text: str) -> frozenset[tuple[str, str]]:
    return frozenset((word.axis, word.value) for word in words_of(text))


def _suffix(path: Parts) -> str:
    return PurePosixPath(*path[-1:]).suffix.lower()


def _shape(part: str) -> frozenset[str]:
    """Return a name's words with each axis for its value: {"results", "os"} for `results-windows.zip`."""
    return frozenset(word.axis or word.value for word in words_of(without_stamps(part)) if word.axis != "nightly")
