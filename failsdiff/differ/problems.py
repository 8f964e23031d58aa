"""Say where the evidence is incomplete."""

from collections.abc import Iterator

from failsdiff.differ.losses import Unrun
from failsdiff.model.finding import Problem
from failsdiff.model.job import OTHER_JOBS, UNNAMED, Matching, Pair
from failsdiff.model.run import Gap, ProblemKind
from failsdiff.model.settings import Settings, job_matches
from failsdiff.model.text import count

_IF_MEANT = {ProblemKind.MISSING_JOB: " If head runs only part of the matrix, pass --common-jobs."}


def pair_problems(pair: Pair, unrun: Unrun, settings: Settings) -> Iterator[Problem]:
    """Yield a problem for each gap of the job in head. Each is as large as all that the job did not run."""
    base, head = pair.base.coverage, pair.head.coverage
    gaps = [gap for gap in head.gaps if not (settings.common_jobs and gap.kind is ProblemKind.MISSING_JOB)]
    unnamed = min(head.counts.skipped - base.counts.skipped, unrun.size) - len(unrun.skipped + unrun.not_loaded)
    if "skipped" in settings.fail_on and not gaps and unnamed > 0:
        gaps = [Gap(ProblemKind.SKIPPED_TESTS, f"it newly skips {count(unnamed, 'test')}, without naming which")]
    for gap in gaps:
        message = _told(pair.name, gap) + _IF_MEANT.get(gap.kind, "")
        yield Problem(gap.kind, "head", pair.name, message, max(gap.size, unrun.size), unrun.tests)


def run_problems(matching: Matching, settings: Settings) -> Iterator[Problem]:
    """Yield the problems that belong to no pair of jobs."""
    for job in matching.base:
        yield from (Problem(gap.kind, "base", job.name, _told(job.name, gap), gap.size) for gap in job.coverage.gaps)
    for job in matching.head:
        if job.other_jobs:
            gaps = job.coverage.gaps
            yield from (Problem(gap.kind, "head", job.name, _told(job.name, gap), gap.size) for gap in gaps)
    accounted_for = [pair.name for pair in matching.pairs if not pair.missing or pair.head.coverage.gaps]
    for glob in settings.expect_jobs:
        if not any(job_matches(name, (glob,)) for name in accounted_for):
            message = f"job {glob}: --expect-job names it, and head lacks it."
            yield Problem(ProblemKind.MISSING_JOB, "head", glob, message)
    coverages = [pair.head.coverage for pair in matching.pairs]
    if coverages and all(each.tests_run == 0 and not each.gaps for each in coverages):
        for pair in matching.pairs:
            yield Problem(ProblemKind.EMPTY_REPORT, "head", pair.name, f"{_subject(pair.name)}: it ran no test.")


def _told(job: str, gap: Gap) -> str:
    return f"{_subject(job)}: {gap.text.removesuffix('.')}."


def _subject(job: str) -> str:
    return "the run" if job in (UNNAMED, OTHER_JOBS) else f"job {job}"
