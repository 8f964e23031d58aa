"""Verdicts for each test in each job, then grouped. Pooling the jobs first would hide a failure that spreads."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from failsdiff.differ.kinship import family, mark_known_causes
from failsdiff.differ.losses import FEW_TESTS, Losses
from failsdiff.differ.problems import pair_problems, run_problems
from failsdiff.differ.verdicts import differing, verdict_of
from failsdiff.failures.cause import OWN_NAME_MASKS, causes_of
from failsdiff.failures.compare import judge, lead_cause
from failsdiff.matcher.where import Matrix
from failsdiff.model.failure import Cause, Failure, Judgement, Rules, Trend
from failsdiff.model.finding import Comparison, Evidence, Finding, Problem, Verdict
from failsdiff.model.job import Matching, Pair
from failsdiff.model.run import Gap, ProblemKind, Status
from failsdiff.model.settings import Settings
from failsdiff.workers import ALONE, Workers

__all__ = ["diff", "family", "regroup", "verdict_cause"]

_JUDGEMENTS_A_SECOND = 10_000
_MOST_TELLING = {Trend.WORSE: 0, None: 1, Trend.BETTER: 2}


def diff(
    matching: Matching, settings: Settings, changed_files: Sequence[str] | None = None, workers: Workers = ALONE
) -> Comparison:
    """Return the findings and problems. In its pairs, each job of head bears the gaps that base showed it to have."""
    losses = Losses(matching.pairs, settings, changed_files)
    pairs: list[Pair] = []
    problems: list[Problem] = []
    found: dict[tuple[str, Verdict], list[Evidence]] = defaultdict(list)
    for pair in matching.pairs:
        rows = differing(pair)
        if pair.new:  # it cannot have lost or fixed what its stand-in had, and adds only what no job of base has
            rows = [row for row in rows if row.after >= Status.FLAKY or not _in_base(pair, row.test, matching)]
        unrun = losses.unrun(pair, rows)
        gaps = losses.gaps(pair, unrun)
        if gaps and len(unrun.skipped + unrun.not_loaded) > FEW_TESTS and "skipped" not in settings.fail_on:
            # One problem stands for them, in place of a finding for each.
            rows = [row for row in rows if row.after is not Status.SKIPPED or row.before is Status.FAILED]
        if fewer_copies := _fewer_copies(pair):  # the absent report may be the failing one
            gaps = gaps if gaps or pair.head.coverage.gaps else [fewer_copies]
            rows = [row._replace(after=Status.ABSENT) if row.is_fix else row for row in rows]
        pair = replace(pair, head=replace(pair.head, coverage=pair.head.coverage.with_gaps(*gaps)))
        pairs.append(pair)
        problems += pair_problems(pair, unrun, settings)
        for row in rows:
            if decided := verdict_of(pair, row):
                verdict, evidence = decided
                found[row.test, verdict].append(evidence)
    matching = replace(matching, pairs=tuple(pairs))
    problems += run_problems(matching, settings)
    _judge_failures(found, settings, workers)
    problems.sort(key=lambda problem: (problem.side, problem.job, problem.kind, problem.message))
    return Comparison(matching, regroup(found, matching, settings), tuple(problems))


def _fewer_copies(pair: Pair) -> Gap | None:
    before, after = pair.base.coverage.parts.copies, pair.head.coverage.parts.copies
    if pair.new or not 0 < after < before:
        return None
    return Gap(ProblemKind.MISSING_JOB, f"base has {before} reports of its tests, and head has {after}")


def _judge_failures(found: dict[tuple[str, Verdict], list[Evidence]], settings: Settings, workers: Workers) -> None:
    """Tell changed from still failing. A test's jobs stay together, since they often share a text."""
    tests = [test for test, verdict in found if verdict is Verdict.STILL_FAILING]
    both = [(test, each) for test in tests for each in found.pop((test, Verdict.STILL_FAILING))]
    cases = [(each.base, each.head, test, settings.rules_for(test)) for test, each in both]
    seconds = sum(old != new for old, new, _, _ in cases) / _JUDGEMENTS_A_SECOND
    for (test, each), judgement in zip(both, workers.map(_judge, cases, seconds), strict=True):
        verdict = Verdict.STILL_FAILING if judgement.same else Verdict.CHANGED
        found.setdefault((test, verdict), []).append(each._replace(judgement=judgement))


def _judge(case: tuple[Sequence[Failure], Sequence[Failure], str, Rules]) -> Judgement:
    return judge(*case)


def regroup(
    found: Mapping[tuple[str, Verdict], list[Evidence]], matching: Matching, settings: Settings
) -> tuple[Finding, ...]:
    """A finding for each test and verdict, from its evidence in each job."""
    places = _Places(matching.pairs)
    findings = [_finding(test, verdict, found[test, verdict], places, settings) for test, verdict in sorted(found)]
    holders = Counter(cause for cause, _ in {(finding.cause.id, finding.test) for finding in findings if finding.cause})
    findings = [_spelt_out(each, settings) if each.cause and holders[each.cause.id] == 1 else each for each in findings]
    return tuple(mark_known_causes(findings, settings))


def _spelt_out(finding: Finding, settings: Settings) -> Finding:
    """A cause masks its test's name and parameters so as to join others. One that joins none reads better with them."""
    if not (finding.cause and any(mask in finding.cause.summary for mask in OWN_NAME_MASKS)):
        return finding
    lead = finding.evidence[0]
    plain = causes_of(lead.head or lead.base, "", settings.rules_for(finding.test))
    return replace(finding, cause=replace(finding.cause, summary=plain[0].summary)) if len(plain) == 1 else finding


def _in_base(pair: Pair, test: str, matching: Matching) -> bool:
    return any(job.results.status(pair.old_ids.get(test, test)) for job in matching.base)


def verdict_cause(test: str, evidence: Evidence, settings: Settings) -> Cause | None:
    """The cause that a verdict is about: what now fails, or else what failed."""
    rules = settings.rules_for(test)
    if evidence.judgement and not evidence.judgement.same:
        return lead_cause(evidence.base, evidence.head, test, rules)
    failures = evidence.head if any(f.message or f.body for f in evidence.head) else evidence.base or evidence.head
    return causes_of(failures, test, rules)[0] if failures else None


def _finding(test: str, verdict: Verdict, evidence: list[Evidence], places: "_Places", settings: Settings) -> Finding:
    evidence.sort(key=lambda each: (_MOST_TELLING[each.trend], not each.silenced))
    where, passes_in = places.describe(test, verdict, [each.job for each in evidence])
    lead = evidence[0]
    return Finding(test, verdict, tuple(evidence), where, passes_in, verdict_cause(test, lead, settings), lead.trend)


class _Places:
    def __init__(self, pairs: Sequence[Pair]) -> None:
        self.pairs = pairs
        self.matrix = Matrix([pair.name for pair in pairs])

    def describe(self, test: str, verdict: Verdict, jobs: list[str]) -> tuple[str, int]:
        """Where a finding is, among the jobs that ran its test, and in how many others the test passes."""
        others, passes_in, inside = [], 0, set(jobs)
        for pair in self.pairs:
            if pair.name not in inside:
                before, after = pair.statuses(test)
                passes_in += after is Status.PASSED
                unnamed = not pair.head.coverage.names_all
                if unnamed or after > Status.SKIPPED or (verdict not in _ABOUT_A_RUN and (before or after)):
                    others.append(pair.name)
        return self.matrix.where(jobs, others), passes_in


_ABOUT_A_RUN = {Verdict.NEWLY_FAILING, Verdict.CHANGED, Verdict.STILL_FAILING, Verdict.FIXED, Verdict.FLAKY}
