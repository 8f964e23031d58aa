"""Pair the jobs of two runs and align their tests."""

from collections.abc import Iterator, Sequence

from failsdiff.errors import UsageError
from failsdiff.matcher.jobs import find_jobs
from failsdiff.matcher.pairing import pair_jobs
from failsdiff.matcher.tests import Aligner
from failsdiff.model.job import Job, LeftOut, Matching, Pair
from failsdiff.model.settings import Settings
from failsdiff.model.text import some

__all__ = ["find_jobs", "match"]


def match(base: Sequence[Job], head: Sequence[Job], settings: Settings) -> Matching:
    # Jobs are selected after pairing, by their name in head, so that a glob need not know a job's old name.
    partners, jobs_left_out = [], []
    for each in pair_jobs(base, head, settings.job_aliases):
        name = (each.head or each.base).name
        if settings.selects_job(name) and (each.head or not settings.common_jobs):
            partners.append(each)
        else:
            jobs_left_out.append(name)
    if not partners and not any(job.other_jobs for job in head):
        raise UsageError(f"the options leave no job to compare; head has {some([job.name for job in head], 6)}")
    aligner = Aligner(settings)
    pairs = sorted(aligner.align(partners), key=lambda pair: pair.name)
    in_base, in_head = {pair.base.name for pair in pairs}, {pair.name for pair in pairs}
    failing = {test for pair in pairs if aligner.left_out for test in pair.head.results.failing()}
    return Matching(
        base=tuple(job for job in base if job.name in in_base or job.other_jobs),
        head=tuple(job for job in head if job.name in in_head or job.other_jobs),
        pairs=tuple(pairs),
        guesses=tuple(sorted({*(each.guess for each in partners if each.guess), *aligner.guesses, *_merges(pairs)})),
        left_out=LeftOut(tuple(sorted(jobs_left_out)), len(aligner.left_out), len(aligner.left_out & failing)),
    )


def _merges(pairs: Sequence[Pair]) -> Iterator[str]:
    """Yield a line for each way in which reports were taken for one job."""
    jobs = {"base": [pair.base for pair in pairs], "head": [pair.head for pair in pairs]}
    for side, found in jobs.items():
        if retried := sorted({job.name for job in found if job.tries > 1}):
            yield f"in {side}, a later try supersedes the first in {some(retried, 2)}"
    parts = {job.name: job.coverage.parts for job in jobs["head"]}
    if sharded := [f"{name} ({len(each.shards)})" for name, each in parts.items() if len(each.shards) > 1]:
        yield f"shards are merged in {some(sharded, 2)}"
    modules = {name: len({file.module for file in each.files}) for name, each in parts.items()}
    if merged := [f"{name} ({number:,})" for name, number in modules.items() if number > 1]:
        yield f"folders with different tests are merged in {some(merged, 2)}"
