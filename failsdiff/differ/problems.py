"""Notice where the evidence is incomplete."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress

from failsdiff.differ.verdicts import Absence
from failsdiff.failures import mask_name
from failsdiff.model.findings import Problem
from failsdiff.model.jobs import OTHER_JOBS, UNNAMED, Job, Matching, Pair
from failsdiff.model.runs import Gap, Names, ProblemKind, Status
from failsdiff.model.settings import Settings, job_matches
from failsdiff.model.wording import count, some

# A change may drop a few tests on purpose. More than both of these looks like a run that stopped.
FEW_TESTS = 5
SMALL_SHARE = 0.1

_ACCEPT = "leave 'incomplete' out of --fail-on"
_IF_MEANT = {
    ProblemKind.MISSING_JOB: "pass --common-jobs or --ignore-job",
    ProblemKind.LOST_TESTS: f"pass --ignore-test for them, or {_ACCEPT}",
    ProblemKind.SKIPPED_TESTS: f"pass --ignore-test for them, or {_ACCEPT}",
    ProblemKind.NO_TEST_NAMES: _ACCEPT,
}


def head_problem(job: str, gap: Gap) -> Problem:
    remedy = _IF_MEANT.get(gap.kind, _ACCEPT if job in (UNNAMED, OTHER_JOBS) else f"pass --ignore-job, or {_ACCEPT}")
    return Problem(gap.kind, "head", job, f"{_told(job, gap)} If that was meant, {remedy}.")


def _told(job: str, gap: Gap) -> str:
    return f"{'the run' if job in (UNNAMED, OTHER_JOBS) else f'job {job}'}: {gap.text}."


def run_problems(matching: Matching, settings: Settings) -> Iterator[Problem]:
    """Those that belong to no pair of jobs."""
    for job in matching.base:
        yield from (Problem(gap.kind, "base", job.name, _told(job.name, gap)) for gap in job.gaps)
    for job in matching.head:
        yield from (head_problem(job.name, gap) for gap in job.gaps if job.other_jobs)
    for glob in settings.expect_jobs:
        if not any(job_matches(pair.name, (glob,)) for pair in matching.pairs):
            yield Problem(
                ProblemKind.MISSING_JOB, "head", glob, f"job {glob}: --expect-job names it, and head lacks it."
            )


def lost_tests(rows: Sequence[tuple[str, Status, Status]], base: Absence, head: Absence) -> list[str]:
    """The tests of base that head lacks, and that nothing accounts for.

    A module's failure accounts for its tests, unless base had it too and ran them all the same. A test whose name
    turns up under another ID is too unsure a match to share a verdict, but is no sign of a run that stopped.
    """
    gone = [t for t, _, after in rows if after is Status.ABSENT and (base.unreached(t) or not head.unreached(t))]
    come = Counter(_name(test) for test, before, after in rows if gone and not before and after > Status.SKIPPED)
    lost = []
    for test in gone:
        if come and come[name := _name(test)]:
            come[name] -= 1
        else:
            lost.append(test)
    return lost


@lru_cache(maxsize=65536)  # jobs mostly lose the same tests
def _name(test: str) -> str:
    return mask_name(test.rpartition("::")[2])


class HeadGaps:
    """Why a job of head falls short, by its own account or next to base and its siblings."""

    def __init__(self, pairs: Sequence[Pair], settings: Settings) -> None:
        self.pairs = pairs
        self.common_jobs = settings.common_jobs
        self.filtered = bool(settings.tests or settings.ignore_tests)

    def of(self, pair: Pair, lost: Sequence[str], skipped: int) -> list[Gap]:
        base, head = pair.base, pair.head
        if pair.missing:
            return [Gap(ProblemKind.MISSING_JOB, "base has it, and head has no report of it")]
        if head.names is Names.NONE:
            return [Gap(ProblemKind.NO_TEST_NAMES, "its output names no tests, so nothing shows that any passed")]
        gaps = list(head.gaps)
        if not gaps and head.names is Names.ALL and not head.results and (base.results or base.counts.records):
            gaps = [Gap(ProblemKind.EMPTY_REPORT, "its reports list no tests")]
        if pair.new:
            return gaps
        gaps = gaps or list(_missing_shards(base, head, set(lost)))
        size = len(pair.before) - pair.before.count(Status.ABSENT)
        if base.names is head.names is Names.ALL:
            gaps = gaps or self._lost(lost, size)
            if not (gaps or self.common_jobs) and 0 < head.copies < base.copies:
                text = f"base has {base.copies} reports of its tests, and head has {head.copies}"
                gaps = [Gap(ProblemKind.MISSING_JOB, text)]
        elif head.counts.records and not (self.filtered or head.unreached):  # the runners' totals are all there is
            size, skipped = _size(base), head.counts.skipped - base.counts.skipped
            if not gaps and _many(size - _size(head), size):
                gaps = [Gap(ProblemKind.LOST_TESTS, f"it ran {count(_size(head), 'test')}, and base ran {size:,}")]
        if _many(skipped, size) or (skipped > FEW_TESTS and head.counts.skipped == head.counts.records):
            gaps.append(Gap(ProblemKind.SKIPPED_TESTS, f"{skipped:,} of its {size:,} tests are newly skipped"))
        return gaps

    def _lost(self, lost: Sequence[str], size: int) -> list[Gap]:
        if _many(len(lost), size):
            return [
                Gap(ProblemKind.LOST_TESTS, f"{len(lost):,} of its {size:,} tests have no result ({some(lost, 1)})")
            ]
        if len(lost) > FEW_TESTS and len(alive := [test for test in lost if test in self._run_anywhere]) > FEW_TESTS:
            text = f"it lost {len(alive):,} tests that other jobs still run ({some(alive, 1)})"
            return [Gap(ProblemKind.LOST_TESTS, text)]
        return []

    @cached_property
    def _run_anywhere(self) -> set[str]:
        ran = bytes(status > Status.SKIPPED for status in range(256))
        return {test for pair in self.pairs for test in compress(pair.tests, pair.after.translate(ran))}


def _many(number: int, size: int) -> bool:
    return number > FEW_TESTS and number > SMALL_SHARE * size


def _size(job: Job) -> int:
    return len(job.results) if job.names is Names.ALL else job.counts.records


def _missing_shards(base: Job, head: Job, lost: set[str]) -> Iterator[Gap]:
    """Fewer shards, or an idle one, are no loss if their tests moved to the others."""
    absent, idle = [], []
    for number, shard in sorted(base.shards.items()) if head.shards else ():
        mostly_lost = 2 * len(lost.intersection(shard.tests)) > len(shard)
        unaccounted = not shard and (number < max(head.shards) or _size(head) < _size(base))  # a green log names none
        if number in head.shards:
            idle += [str(number)] * (mostly_lost and not head.shards[number])
        elif not head.shards_stated and (mostly_lost or unaccounted):
            absent.append(str(number))
    if absent:
        yield Gap(ProblemKind.MISSING_SHARD, f"shard {some(absent)} has no report")
    if idle and head.names is Names.ALL:
        yield Gap(ProblemKind.EMPTY_REPORT, f"shard {some(idle)} lists no tests")
