"""Policy: which findings and problems block."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import TypeVar

from failsdiff.differ import cause_of
from failsdiff.failures import causes_of
from failsdiff.model.findings import Comparison, Evidence, Finding, Gate, GateStatus, Problem, Result, Verdict
from failsdiff.model.judgements import Trend
from failsdiff.model.runs import ProblemKind
from failsdiff.model.settings import Settings, Waiver, job_matches, test_matches
from failsdiff.model.wording import count

Subject = TypeVar("Subject", Finding, Problem)

# For each word of --fail-on, how the reason reads for one test and for several.
_REASONS = {
    "new": ("newly fails", "newly fail"),
    "worse": ("fails worse", "fail worse"),
    "changed": ("fails differently", "fail differently"),
    "silenced": ("failed and no longer runs", "failed and no longer run"),
    "removed": ("is removed", "are removed"),
    "flaky": ("is flaky", "are flaky"),
}
_WORDS = {
    Verdict.NEWLY_FAILING: "new",
    Verdict.CHANGED: "changed",
    Verdict.REMOVED: "removed",
    Verdict.FLAKY: "flaky",
}
_REPORT_ONLY = "report-only job"


def decide(comparison: Comparison, settings: Settings, today: date) -> Result:
    policy = _Policy(settings, today)
    findings = tuple(map(policy.rule_on_finding, comparison.findings))
    problems = tuple(map(policy.rule_on_problem, comparison.problems))
    tests = Counter(word for word, _ in policy.offences)
    reasons = [
        f"{count(tests[word], 'test')} {says[tests[word] > 1]}" for word, says in _REASONS.items() if tests[word]
    ]
    if blocking := sum(problem.blocks for problem in problems):
        reasons.append(f"{count(blocking, 'problem')} with the evidence")
    status = GateStatus.REGRESSION if tests else GateStatus.INCOMPLETE if blocking else GateStatus.PASS
    return Result(comparison.matching, findings, problems, Gate(status, tuple(reasons), policy.notes()), settings)


def new_causes(test: str, evidence: Evidence, settings: Settings) -> list[str]:
    """The ids that waivers must cover: a waived cause lets no other one in the same test pass."""
    if not evidence.base:
        return sorted(cause.id for cause in causes_of(evidence.head, test, settings.rules_for(test)))
    old, new = (
        {cause.id for cause in causes_of(failures, test, settings.rules_for(test))}
        for failures in (evidence.base, evidence.head)
    )
    lead = cause_of(test, evidence, settings)
    return sorted(new - old | ({lead.id} if lead else set()))


class _Policy:
    def __init__(self, settings: Settings, today: date) -> None:
        self.settings, self.today = settings, today
        self.used: set[Waiver] = set()
        self.offences: set[tuple[str, str]] = set()  # word of --fail-on, test

    def rule_on_finding(self, finding: Finding) -> Finding:
        """Each job is ruled on alone, so that an excuse for one job does not cover another."""
        rulings = []
        for evidence in finding.evidence if finding.verdict is not Verdict.STILL_FAILING else ():
            if word := self._offence(finding.verdict, evidence):
                waivers = [w for w in self.settings.waivers if not w.problem and _covers(w, finding.test, evidence.job)]
                by_cause = any(waiver.cause for waiver in waivers)
                causes = (by_cause and new_causes(finding.test, evidence, self.settings)) or [""]
                found = [self._rule(evidence.job, (w for w in waivers if w.cause in ("", cause))) for cause in causes]
                if not all(excuse for excuse, _ in found):
                    self.offences.add((word, finding.test))
                rulings += found
        return _ruled(finding, rulings)

    def rule_on_problem(self, problem: Problem) -> Problem:
        """Problems in base never block: a broken main must not block its own repair."""
        fail_on = self.settings.fail_on
        named = "incomplete" in fail_on or ("removed" in fail_on and problem.kind is ProblemKind.LOST_TESTS)
        if problem.side == "base" or not named:
            return problem
        waivers = (w for w in self.settings.waivers if w.problem == problem.kind and _covers(w, "", problem.job))
        return _ruled(problem, [self._rule(problem.job, waivers)])

    def notes(self) -> tuple[str, ...]:
        return tuple(
            f"the waiver for {waiver.test or waiver.cause or waiver.problem} "
            + (f"expired on {waiver.expires}" if waiver.expires < self.today else "was not needed")
            for waiver in self.settings.waivers
            if waiver.expires < self.today or waiver not in self.used
        )

    def _offence(self, verdict: Verdict, evidence: Evidence) -> str | None:
        words = ("worse" * (evidence.trend is Trend.WORSE), "silenced" * evidence.silenced, _WORDS.get(verdict))
        return next((word for word in words if word in self.settings.fail_on and verdict is not Verdict.FIXED), None)

    def _rule(self, job: str, waivers: Iterable[Waiver]) -> tuple[str, Waiver | None]:
        """Return the excuse, or else any waiver that has expired."""
        if job_matches(job, self.settings.report_only_jobs):
            return _REPORT_ONLY, None
        matching = list(waivers)
        valid = [waiver for waiver in matching if waiver.expires >= self.today]
        self.used.update(valid)
        return (
            (f"waived until {valid[0].expires}: {valid[0].reason}", None) if valid else ("", next(iter(matching), None))
        )


def _covers(waiver: Waiver, test: str, job: str) -> bool:
    return (not waiver.test or test_matches(test, (waiver.test,))) and (
        not waiver.jobs or job_matches(job, waiver.jobs)
    )


def _ruled(subject: Subject, rulings: Sequence[tuple[str, Waiver | None]]) -> Subject:
    if not rulings:
        return subject
    if all(excuse for excuse, _ in rulings):
        return replace(subject, excuse="; ".join(dict.fromkeys(excuse for excuse, _ in rulings)))
    return replace(subject, blocks=True, expired=next((waiver for _, waiver in rulings if waiver), None))
