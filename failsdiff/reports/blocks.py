"""Arrange findings for a reader: a block for each cause, with the facts that every format shows."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import compress

from failsdiff.differ import verdict_cause
from failsdiff.failures.describe import changes
from failsdiff.matcher.where import where_among
from failsdiff.model.failure import Cause, Trend
from failsdiff.model.finding import Finding, GateStatus, Result, Verdict
from failsdiff.model.text import count, some
from failsdiff.reports.context import history_rows, oldest, package_rows
from failsdiff.reports.parameters import shared_parameters


class Section(StrEnum):
    """From the least to the most important."""

    STILL_FAILING = "still fails"
    ADDED = "added"
    REMOVED = "removed"
    SKIPPED = "skipped"
    FIXED = "fixed"
    BETTER = "better"
    FLAKY = "flaky"
    UNKNOWN = "unknown"
    SILENCED = "silenced"
    CHANGED = "changed"
    WORSE = "worse"
    NEW = "new fail"


_RANK = {section: rank for rank, section in enumerate(Section)}
_BY_TREND = {Trend.WORSE: Section.WORSE, Trend.BETTER: Section.BETTER}
_BY_VERDICT = {
    Verdict.NEWLY_FAILING: Section.NEW,
    Verdict.NEWLY_SKIPPED: Section.SKIPPED,
    **{verdict: Section[verdict.name] for verdict in Verdict if verdict.name in Section.__members__},
}
_TOTALS = {Section.NEW: "newly failing", Section.SKIPPED: "newly skipped"}
_HEADLINES = {GateStatus.PASS: "passed", GateStatus.REGRESSION: "blocked", GateStatus.INCOMPLETE: "incomplete"}


@dataclass(frozen=True)
class Block:
    section: Section
    cause: Cause | None
    findings: tuple[Finding, ...]
    blocks: bool
    excuse: str

    @property
    def size(self) -> str:
        return count(len(self.findings), "test")

    def by_place(self) -> list[tuple[str, list[str]]]:
        """Where its tests have the verdict, the most common place first."""
        places = defaultdict(list)
        for finding in self.findings:
            places[_place(finding)].append(finding.test)
        return sorted(places.items(), key=lambda item: -len(item[1]))


def section_of(finding: Finding) -> Section:
    if finding.silenced:
        return Section.SILENCED
    return _BY_TREND[finding.trend] if finding.trend else _BY_VERDICT[finding.verdict]


def arrange(findings: Sequence[Finding]) -> list[Block]:
    """The most important first: what blocks, then by section, then by size."""
    grouped: dict[tuple[Section, str, bool, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        cause = finding.cause.id if finding.cause else finding.skip_reason
        grouped[section_of(finding), cause, finding.blocks, finding.excuse].append(finding)
    blocks = [Block(key[0], found[0].cause, tuple(found), key[2], key[3]) for key, found in grouped.items()]
    return sorted(blocks, key=lambda block: (not block.blocks, -_RANK[block.section], -len(block.findings)))


def details(block: Block, result: Result) -> Iterator[tuple[str, str]]:
    """Labelled facts. For a block of changed tests, what differs is that of its first test."""
    lead = block.findings[0]
    evidence, rules = lead.evidence[0], result.settings.rules_for(lead.test)
    if len({finding.where for finding in block.findings}) > 1:
        yield "overall", _overall_place(block, result)
    if block.cause and block.cause.raised and _RANK[block.section] >= _RANK[Section.CHANGED]:
        yield "raised", block.cause.raised
    if lead.verdict is Verdict.CHANGED:
        yield from changes(evidence.base, evidence.head, lead.test, rules)
    if lead.verdict in (Verdict.NEWLY_FAILING, Verdict.CHANGED):
        yield from _other_causes(lead, result)
    pair = next(pair for pair in result.matching.pairs if pair.name == evidence.job)
    if block.cause and (parameters := shared_parameters([finding.test for finding in block.findings], pair)):
        yield "family", f"all {', '.join(parameters[:3])}"
    if any(finding.roaming for finding in block.findings):
        yield "roaming", f"base had this cause {lead.known}, and it has moved: perhaps a flake"
    elif lead.known:
        yield "known", f"base had this cause {lead.known}"
    yield from package_rows(block.findings, result)
    yield from history_rows(block.findings)
    if all(finding.inferred for finding in block.findings):
        fixed = lead.verdict is Verdict.FIXED
        yield "inferred", "head names only failures, and not these" if fixed else "base is incomplete, with no result"
    if block.section is Section.SILENCED:
        yield "now", " or ".join(sorted({f.verdict.removeprefix("newly_") for f in block.findings})) + ", not fixed"
    if reasons := list(dict.fromkeys(filter(None, (finding.skip_reason for finding in block.findings)))):
        yield "reason", some(reasons, 2)
    if block.excuse:
        yield "passes", block.excuse
    if expired := next((finding.expired for finding in block.findings if finding.expired), None):
        yield "waiver", f"expired on {expired.expires}: {expired.reason}"


def headline(result: Result) -> tuple[str, str]:
    """The decision, and its reasons with the other news: ("blocked", "2 newly failing, 1 worse (3 fixed)")."""
    tests: dict[tuple[bool, Section], set[str]] = defaultdict(set)
    for finding in result.findings:
        tests[finding.blocks, section_of(finding)].add(finding.test)
    sections = [section for section in reversed(Section) if section is not Section.STILL_FAILING]
    reasons, news = (
        [f"{len(tests[blocks, s]):,} {_TOTALS.get(s, s)}" for s in sections if tests[blocks, s]]
        for blocks in (True, False)
    )
    for blocks, totals in ((True, reasons), (False, news)):
        if problems := sum(problem.blocks is blocks for problem in result.problems):
            totals.append(f"{count(problems, 'problem')} with the evidence")
    text = ", ".join(reasons) or ("nothing blocks" if news else "no news")
    return _HEADLINES[result.gate.status], text + (f" ({', '.join(news)})" if news else "")


def compared(result: Result) -> str:
    pairs = [pair for pair in result.matching.pairs if not pair.missing]
    text = count(len(pairs), "job")
    if all(pair.head.coverage.names_all for pair in pairs):
        lists = {id(pair.tests): pair for pair in pairs}.values()  # jobs with the same tests share one list
        tests = set().union(*(compress(pair.tests, pair.after) for pair in lists))
        text += f", {count(len(tests), 'test')}"
    elif records := sum(pair.head.coverage.counts.records for pair in pairs if not pair.head.coverage.names_none):
        text += f", {count(records, 'result')}"
    still = result.summary[Verdict.STILL_FAILING]
    return text + (f"; {still:,} still fail{'s' * (still == 1)} the same way{oldest(result)}" if still else "")


def _place(finding: Finding) -> str:
    counted = len(finding.evidence) == 1 or finding.where.startswith(("all ", "both "))
    notes = [] if counted else [count(len(finding.evidence), "job")]
    if finding.passes_in and finding.verdict in (Verdict.NEWLY_FAILING, Verdict.CHANGED, Verdict.FLAKY):
        notes.append(f"passes in {count(finding.passes_in, 'other')}")
    return finding.where + (f" ({'; '.join(notes)})" if notes else "")


def _overall_place(block: Block, result: Result) -> str:
    """A cause that strikes other tests in each job shows its pattern only over all of them."""
    jobs = {evidence.job for finding in block.findings for evidence in finding.evidence}
    return where_among(jobs, tuple(pair.name for pair in result.matching.pairs))


def _other_causes(finding: Finding, result: Result) -> Iterator[tuple[str, str]]:
    """A test stands under one cause, but may fail for another in some job."""
    jobs: dict[Cause, list[str]] = defaultdict(list)
    for evidence in finding.evidence[1:]:
        cause = verdict_cause(finding.test, evidence, result.settings)
        if cause and finding.cause and cause.id != finding.cause.id:
            jobs[cause].append(evidence.job)
    for cause, names in list(jobs.items())[:3]:
        yield "also", f"in {names[0] if len(names) == 1 else count(len(names), 'job')}: {cause.summary}"
