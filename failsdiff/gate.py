"""Policy: which findings and problems block."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import date
from typing import NamedTuple, TypeVar

from failsdiff.model.failure import Cause, Trend
from failsdiff.model.finding import Comparison, Evidence, Finding, Gate, GateStatus, Problem, Result, Unwaived, Verdict
from failsdiff.model.run import ProblemKind
from failsdiff.model.settings import Settings, Waiver, job_matches
from failsdiff.model.text import count, some

Subject = TypeVar("Subject", Finding, Problem)

# For each word of --fail-on, how the reason reads for one test and for several.
_REASONS = {
    "new": ("newly fails", "newly fail"),
    "worse": ("fails worse", "fail worse"),
    "changed": ("fails differently", "fail differently"),
    "silenced": ("failed and no longer runs", "failed and no longer run"),
    "skipped": ("is newly skipped", "are newly skipped"),
    "removed": ("is removed", "are removed"),
    "flaky": ("is flaky", "are flaky"),
}
_WORD_OF_VERDICT = {
    Verdict.NEWLY_FAILING: "new",
    Verdict.CHANGED: "changed",
    Verdict.NEWLY_SKIPPED: "skipped",
    Verdict.REMOVED: "removed",
    Verdict.FLAKY: "flaky",
}
# Besides `incomplete`, since such a problem stands for many findings.
_WORD_OF_PROBLEM = {ProblemKind.LOST_TESTS: "removed", ProblemKind.SKIPPED_TESTS: "skipped"}
_REPORT_ONLY = "report-only job"


class _Ruling(NamedTuple):
    excuse: str  # empty if it blocks
    expired: Waiver | None = None


def decide(comparison: Comparison, settings: Settings, today: date) -> Result:
    """Return the comparison with the gate's decision, and with each finding and problem marked if it blocks."""
    policy = _Policy(settings, today)
    findings = tuple(map(policy.rule_on_finding, comparison.findings))
    problems = tuple(map(policy.rule_on_problem, comparison.problems))
    tests = Counter(word for word, _ in policy.offences)
    reasons = [
        f"{count(tests[word], 'test')} {of_one if tests[word] == 1 else of_several}"
        for word, (of_one, of_several) in _REASONS.items()
        if tests[word]
    ]
    if blocking := sum(problem.blocks for problem in problems):
        reasons.append(f"{count(blocking, 'problem')} with the evidence")
    status = GateStatus.REGRESSION if tests else GateStatus.INCOMPLETE if blocking else GateStatus.PASS
    return Result(comparison.matching, findings, problems, Gate(status, tuple(reasons), policy.notes()), settings)


class _Policy:
    def __init__(self, settings: Settings, today: date) -> None:
        self.settings, self.today = settings, today
        self.used: set[int] = set()  # the identities of waivers, which may be too long to hash for each finding
        self.offences: set[tuple[str, str]] = set()  # word of --fail-on, test
        self._by_cause: dict[str, list[Waiver]] = defaultdict(list)  # those of findings; "" for any cause
        for waiver in settings.waivers:
            if not waiver.problem:
                self._by_cause[waiver.cause].append(waiver)

    def rule_on_finding(self, finding: Finding) -> Finding:
        """Return the finding, marked if it blocks.

        Each job is ruled on alone, so that an excuse for one job does not cover another.
        """
        rulings, unwaived = [], []
        for evidence in finding.evidence:
            if not (word := self._offence(finding.verdict, evidence)):
                continue
            causes: Sequence[Cause | None] = evidence.analysis.new_causes
            error = evidence.analysis.error
            for cause in causes or [None]:
                rulings.append(ruling := self._rule(evidence.job, self._waivers_of(finding, cause, error)))
                if not ruling.excuse:
                    self.offences.add((word, finding.test))
                    unwaived.append(Unwaived(evidence.job, cause, error))
        return _ruled(replace(finding, unwaived=tuple(unwaived)) if unwaived else finding, rulings)

    def rule_on_problem(self, problem: Problem) -> Problem:
        """Return the problem, marked if it blocks.

        Problems in base never block: a broken main must not block its own repair.
        """
        fail_on = self.settings.fail_on
        if problem.side == "base" or not ("incomplete" in fail_on or _WORD_OF_PROBLEM.get(problem.kind) in fail_on):
            return problem
        waivers = (
            waiver
            for waiver in self.settings.waivers
            if waiver.problem == problem.kind
            and (waiver.at_most is None or problem.size <= waiver.at_most)
            and all(map(waiver.covers_test, problem.tests or [""]))
        )
        return _ruled(problem, [self._rule(problem.job, waivers)])

    def notes(self) -> tuple[str, ...]:
        return tuple(
            f"the waiver for {waiver.problem or some(waiver.tests, 1) or waiver.cause} "
            + (f"expired on {waiver.expires}" if waiver.expires < self.today else "was not needed")
            for waiver in self.settings.waivers
            if waiver.expires < self.today or id(waiver) not in self.used
        )

    def _offence(self, verdict: Verdict, evidence: Evidence) -> str | None:
        """Return the word of --fail-on by which the verdict blocks in this job, if any."""
        fail_on = self.settings.fail_on
        if evidence.trend is Trend.WORSE and "worse" in fail_on:
            return "worse"
        if evidence.silenced and verdict is not Verdict.FIXED and "silenced" in fail_on:
            return "silenced"
        word = _WORD_OF_VERDICT.get(verdict)
        return word if word in fail_on else None

    def _waivers_of(self, finding: Finding, cause: Cause | None, error: float | None) -> Iterable[Waiver]:
        for waiver in self._by_cause[""] + (self._by_cause[cause.id] if cause else []):
            if waiver.verdict in ("", finding.verdict) and waiver.covers_test(finding.test):
                drift = self.settings.rules_for(finding.test).drift
                if waiver.error is None or error is None or error <= waiver.error * drift:
                    yield waiver

    def _rule(self, job: str, waivers: Iterable[Waiver]) -> _Ruling:
        if job_matches(job, self.settings.report_only_jobs):
            return _Ruling(_REPORT_ONLY)
        matching = [waiver for waiver in waivers if not waiver.jobs or job_matches(job, waiver.jobs)]
        if valid := [waiver for waiver in matching if waiver.expires >= self.today]:
            self.used.update(map(id, valid))
            return _Ruling(f"waived until {valid[0].expires}: {valid[0].reason}")
        return _Ruling("", next(iter(matching), None))


def _ruled(subject: Subject, rulings: Sequence[_Ruling]) -> Subject:
    if not rulings:
        return subject
    if all(ruling.excuse for ruling in rulings):
        return replace(subject, excuse="; ".join(dict.fromkeys(ruling.excuse for ruling in rulings)))
    return replace(subject, blocks=True, expired=next((each.expired for each in rulings if each.expired), None))
