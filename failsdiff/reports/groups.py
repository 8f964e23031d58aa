"""The facts of a group of findings in words, as every format shows them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from failsdiff.model import test_id
from failsdiff.model.failure import Cause, WhatChanged
from failsdiff.model.finding import Category, Finding, Group, Verdict
from failsdiff.model.job import Suspect
from failsdiff.model.text import count, shown_and_rest, some
from failsdiff.reports.document import Row, Tone

_TONES = {
    **dict.fromkeys([Category.NEW, Category.WORSE], Tone.BAD),
    **dict.fromkeys([Category.CHANGED, Category.SILENCED, Category.UNKNOWN, Category.FLAKY], Tone.WARN),
    **dict.fromkeys([Category.FIXED, Category.BETTER], Tone.GOOD),
}
_MOST_VARIANTS = 5
_SHORT_VARIANTS = 70  # characters, which fit one line
_MOST_SUSPECTS = 5
_MOST_OF_A_KIND = 3  # parameters, other causes or precedents


def tone_of(category: Category) -> Tone:
    return _TONES.get(category, Tone.PLAIN)


def size_of(group: Group) -> str:
    return count(len(group.findings), "test")


def place_of(finding: Finding) -> str:
    """Return where a finding is, with how many jobs that means and in how many others its test passes."""
    notes = []
    if len(finding.evidence) > 1 and not finding.where_says_all:
        notes.append(count(len(finding.evidence), "job"))
    if finding.passes_in and finding.verdict in (Verdict.NEWLY_FAILING, Verdict.CHANGED, Verdict.FLAKY):
        notes.append(f"passes in {count(finding.passes_in, 'other')}")
    return f"{finding.where} ({'; '.join(notes)})" if notes else finding.where


def facts(group: Group) -> Iterator[Row]:
    """Yield how the group's tests fail, what is known of that, and why it blocks or passes."""
    yield from _of_the_failure(group)
    yield from _of_its_surroundings(group)
    yield from _of_the_verdict(group)


def change_rows(changes: WhatChanged) -> list[Row]:
    return [Row(change.label, change.text) for change in changes.lines]


def _of_the_failure(group: Group) -> Iterator[Row]:
    """Yield how the tests fail. For a group of changed tests, what differs is that of its first."""
    lead = group.findings[0]
    if group.overall:
        yield Row("overall", group.overall)
    if group.category.importance >= Category.CHANGED.importance:
        if group.variants:
            shown, rest = shown_and_rest(group.variants, _MOST_VARIANTS)
            variants = [f"{tests:,}x {text}" for text, tests in shown] + [f"and {len(rest):,} more"] * bool(rest)
            yield Row("variants", variants if sum(map(len, variants)) > _SHORT_VARIANTS else ", ".join(variants))
        if raised := list(dict.fromkeys(cause.raised for cause in group.causes if cause.raised)):
            yield Row("raised", some(raised, 2))
    yield from change_rows(lead.changes)
    if lead.verdict in (Verdict.NEWLY_FAILING, Verdict.CHANGED):
        yield from _other_causes(lead)
    if group.parameters:
        yield Row("family", f"all {', '.join(group.parameters[:_MOST_OF_A_KIND])}")


def _other_causes(finding: Finding) -> Iterator[Row]:
    """Yield the causes for which the test fails in other jobs than the finding's most telling one."""
    jobs: dict[Cause, list[str]] = defaultdict(list)
    for evidence in finding.evidence:
        cause = evidence.analysis.cause
        if cause and finding.cause and cause.id != finding.cause.id:
            jobs[cause].append(evidence.job)
    for cause, names in list(jobs.items())[:_MOST_OF_A_KIND]:
        yield Row("also", f"in {names[0] if len(names) == 1 else count(len(names), 'job')}: {cause.summary}")


def _of_its_surroundings(group: Group) -> Iterator[Row]:
    known = group.findings[0].known
    if any(finding.roaming for finding in group.findings):
        yield Row("roaming", f"base had this cause {known}, and it has moved: perhaps a flake")
    elif known:
        yield Row("known", f"base had this cause {known}")
    if group.suspects:
        yield Row("packages", _suspects(group.suspects))
    yield from _history(group.findings)


def _suspects(suspects: Sequence[Suspect]) -> str:
    by_reason = defaultdict(list)
    for suspect in suspects[:_MOST_SUSPECTS]:
        by_reason[suspect.why].append(str(suspect.change))
    parts = [", ".join(changes) + (f" ({why})" if why else "") for why, changes in by_reason.items()]
    if rest := suspects[_MOST_SUSPECTS:]:
        parts.append(f"and {len(rest):,} more (--format json has all)")
    return "; ".join(parts)


def _history(findings: Sequence[Finding]) -> Iterator[Row]:
    """Yield one row if the history of all is alike, and otherwise the most telling, each with its tests or jobs."""
    precedents = {
        (finding.test, each.job): each.history for finding in findings for each in finding.evidence if each.history
    }
    subjects: dict[str, dict[str, None]] = defaultdict(dict)
    for test, job in sorted(precedents, key=lambda place: precedents[place].failed, reverse=True):
        subjects[precedents[test, job].text][job if len(findings) == 1 else test_id.last_part(test)] = None
    for text, names in list(subjects.items())[:_MOST_OF_A_KIND]:
        yield Row("history", f"{text}: {some(list(names), 1)}" if len(subjects) > 1 else text)
    if (rest := len(subjects) - _MOST_OF_A_KIND) > 0:
        yield Row("history", f"and {rest:,} more (--format json has all)")


def _of_the_verdict(group: Group) -> Iterator[Row]:
    findings = group.findings
    if all(finding.inferred for finding in findings):
        fixed = findings[0].verdict is Verdict.FIXED
        yield Row(
            "inferred", "head names only failures, and not these" if fixed else "base is incomplete, with no result"
        )
    if group.category is Category.SILENCED:
        fates = {"removed" if finding.verdict is Verdict.REMOVED else "skipped" for finding in findings}
        yield Row("now", f"{' or '.join(sorted(fates))}, not fixed")
    if reasons := list(dict.fromkeys(finding.skip_reason for finding in findings if finding.skip_reason)):
        yield Row("reason", some(reasons, 2))
    if group.excuse:
        yield Row("passes", group.excuse)
    if expired := next((finding.expired for finding in findings if finding.expired), None):
        yield Row("waiver", f"expired on {expired.expires}: {expired.reason}")


def fact_lines(group: Group) -> list[tuple[str, str]]:
    """Return the label and text of each of the group's facts."""
    return [line for row in facts(group) for line in row.lines()]
