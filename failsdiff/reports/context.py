"""What surrounds a finding: the packages that changed under it, and its history."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from failsdiff.differ.packages import Suspect, package_changes, rank_suspects
from failsdiff.model.coverage import Ran
from failsdiff.model.failure import Trend
from failsdiff.model.finding import Finding, Result, Verdict
from failsdiff.model.job import Pair
from failsdiff.model.run import Status
from failsdiff.model.text import count, some

_MOST_SUSPECTS = 5
_MOST_PRECEDENTS = 3


def package_rows(findings: Sequence[Finding], result: Result) -> Iterator[tuple[str, str]]:
    """For findings of one cause."""
    suspects = _suspects([finding for finding in findings if _is_new(finding)], result)
    by_reason = defaultdict(list)
    for suspect in suspects[:_MOST_SUSPECTS]:
        by_reason[suspect.why].append(str(suspect.change))
    if suspects:
        text = "; ".join(", ".join(changes) + (f" ({why})" if why else "") for why, changes in by_reason.items())
        rest = len(suspects) - _MOST_SUSPECTS
        yield "packages", text + (f"; and {rest:,} more (--format json has all)" if rest > 0 else "")


def packages_by_job(result: Result) -> list[dict[str, object]]:
    """The whole difference, for each job that has one and has new failures."""
    failing = {job for finding in result.findings if _is_new(finding) for job in finding.jobs}
    return [
        {"job": pair.name, "changes": [change._asdict() for change in changes]}
        for pair in _listed(result)
        if pair.name in failing and (changes := package_changes(pair.base.packages, pair.head.packages))
    ]


def history_rows(findings: Sequence[Finding]) -> Iterator[tuple[str, str]]:
    """One row if the history of all is alike, and otherwise the most telling, each with its tests or jobs."""
    found = [(e.history, finding.test, e.job) for finding in findings for e in finding.evidence if e.history]
    subjects: dict[str, dict[str, None]] = defaultdict(dict)
    for precedent, test, job in sorted(found, key=lambda each: -each[0].failed):
        subjects[precedent.text][job if len(findings) == 1 else test.rpartition("::")[2]] = None
    for text, names in list(subjects.items())[:_MOST_PRECEDENTS]:
        yield "history", text + (f": {some(list(names), 1)}" if len(subjects) > 1 else "")
    if (rest := len(subjects) - _MOST_PRECEDENTS) > 0:
        yield "history", f"and {rest:,} more (--format json has all)"


def oldest(result: Result) -> str:
    """The end of a sentence about the tests that still fail."""
    still = (finding for finding in result.findings if finding.verdict is Verdict.STILL_FAILING)
    ages = [evidence.history for finding in still for evidence in finding.evidence if evidence.history]
    age = max(ages, key=lambda precedent: precedent.failed, default=None)
    if not (age and age.failed):
        return ""
    return f", {'the oldest ' * (len(ages) > 1)}for {count(age.failed, 'run')}{' or more' * (age.failed == age.runs)}"


def _is_new(finding: Finding) -> bool:
    return finding.verdict is Verdict.NEWLY_FAILING or (
        finding.verdict is Verdict.CHANGED and finding.trend is not Trend.BETTER
    )


def _listed(result: Result) -> list[Pair]:
    """A new job's stand-in is meant to have other packages."""
    return [pair for pair in result.matching.pairs if pair.base.packages and pair.head.packages and not pair.new]


def _suspects(findings: Sequence[Finding], result: Result) -> list[Suspect]:
    def spared(pair: Pair) -> bool:
        """A job that does not run the test says nothing of a package."""
        test = findings[0].test
        return pair.statuses(test)[1] is Status.PASSED or pair.ran_in_head(test) is Ran.PASSED_UNNAMED

    if not findings or not (pairs := _listed(result)):
        return []
    failing = {job for finding in findings for job in finding.jobs}
    return rank_suspects(
        [(pair.base, pair.head) for pair in pairs if pair.name in failing],
        [(pair.base, pair.head) for pair in pairs if pair.name not in failing and spared(pair)],
        (failure for finding in findings for failure in finding.evidence[0].head),
    )
