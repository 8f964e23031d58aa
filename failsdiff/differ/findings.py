"""Read the failures behind each verdict once, and gather a test's jobs into findings."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from failsdiff.failures.analyse import analyse, reading_of
from failsdiff.failures.cause import OWN_NAME_MASKS, cause_of, causes_of
from failsdiff.failures.compare import judge, lead_cause
from failsdiff.failures.describe import changes
from failsdiff.failures.kinship import kinship_of
from failsdiff.failures.varying import Failures, Variation
from failsdiff.matcher.where import Matrix
from failsdiff.model import test_id
from failsdiff.model.failure import Analysis, Cause, Judgement, Kinship, Location, Rules, Trend, WhatChanged
from failsdiff.model.finding import Evidence, Finding, Verdict
from failsdiff.model.job import Matching, Pair
from failsdiff.model.run import Run, Status
from failsdiff.model.settings import Settings
from failsdiff.model.text import count
from failsdiff.workers import Workers

Found = Mapping[tuple[str, Verdict], list[Evidence]]  # by test and verdict, the evidence from each job

_ANALYSES_A_SECOND = 6_000
_EARLIER_RUNS = 5  # that are asked what varies
_MOST_TELLING_FIRST = (Trend.WORSE, None, Trend.BETTER)
_ABOUT_A_RUN = {Verdict.NEWLY_FAILING, Verdict.CHANGED, Verdict.STILL_FAILING, Verdict.FIXED, Verdict.FLAKY}


class _Case(NamedTuple):
    """The failures of one test in base and in head, for each job with one verdict. Jobs often share a text."""

    test: str
    rules: Rules
    fails_on_both_sides: bool
    sides: list[tuple[Failures, Failures]]
    earlier: list[list[Failures]]


class _Answer(NamedTuple):
    """What was concluded for one job."""

    judgement: Judgement | None
    analysis: Analysis
    marked: tuple[Failures, Failures] | None  # its failures, if the others showed something of their tokens


def examine(found: Found, settings: Settings, workers: Workers, earlier: Sequence[Run] = ()) -> Found:
    """Return the evidence with its failures analysed, and with what changed set apart from what still fails."""
    failing = [key for key, evidence in found.items() if any(each.base or each.head for each in evidence)]
    cases = [
        _Case(
            test,
            settings.rules_for(test),
            verdict is Verdict.STILL_FAILING,
            [(e.base, e.head) for e in found[test, verdict]],
            _earlier_failures(test, earlier, found[test, verdict][0].base),
        )
        for test, verdict in failing
    ]
    work = sum(1 + sum(base != head for base, head in case.sides[1:]) for case in cases)
    examined: dict[tuple[str, Verdict], list[Evidence]] = defaultdict(list, found)
    for (test, verdict), answers in zip(failing, workers.map(_examine, cases, work / _ANALYSES_A_SECOND), strict=True):
        for evidence, (judgement, analysis, marked) in zip(examined.pop((test, verdict)), answers, strict=True):
            settled = Verdict.CHANGED if judgement and not judgement.same else verdict
            base, head = marked or (evidence.base, evidence.head)
            examined[test, settled].append(
                evidence._replace(base=base, head=head, judgement=judgement, analysis=analysis)
            )
    return examined


def _earlier_failures(test: str, earlier: Sequence[Run], base: Failures) -> list[list[Failures]]:
    """Return how the test failed in its latest earlier runs, in one job of each. Base itself is often among them."""
    in_reports = (
        [each.results.failures[test] for each in run.reports if test in each.results.failures]
        for run in reversed(earlier)
    )
    others = (found[:1] for found in in_reports if found and base not in found)
    return list(islice(others, _EARLIER_RUNS))[::-1]


def _examine(case: _Case) -> list[_Answer]:
    """Return the answer for each job. Jobs that still fail in one way share one analysis."""
    answers = []
    still_failing: dict[str, Analysis] = {}
    variation = Variation([*case.earlier, *zip(*case.sides, strict=True)], case.rules)
    for sides in case.sides:
        base, head = marked = variation.marked(sides[0]), variation.marked(sides[1])
        judgement = judge(base, head, case.test, case.rules) if case.fails_on_both_sides else None
        way = "\n".join(f"{facts.root.kind}: {facts.shape}" for facts in analyse(head or base, case.rules))
        if not (judgement and judgement.same):
            analysis = _analysis(base, head, way, case, changed=judgement is not None)
        elif way in still_failing:
            analysis = still_failing[way]
        else:
            analysis = still_failing[way] = _analysis(base, head, way, case, changed=False)
        answers.append(_Answer(judgement, analysis, None if marked == sides else marked))
    return answers


def _analysis(base: Failures, head: Failures, way: str, case: _Case, changed: bool) -> Analysis:
    test, rules = case.test, case.rules
    old, new = causes_of(base, test, rules), causes_of(head, test, rules)
    if changed:
        cause: Cause | None = lead_cause(base, head, test, rules)
    else:
        head_has_text = any(failure.message or failure.body for failure in head)
        cause = next(iter(new if head_has_text else old or new), None)
    # A waived cause must let no other one in the same test pass.
    old_ids = tuple(each.id for each in old)
    to_waive = {each.id: each for each in new if each.id not in old_ids} | ({cause.id: cause} if base and cause else {})
    return Analysis(
        base=tuple(reading_of(failure, rules) for failure in base),
        head=tuple(reading_of(failure, rules) for failure in head),
        way=way,
        cause=cause,
        kinship=_kinship(head or base, cause, case),
        old_causes=old_ids,
        new_causes=tuple(each for _, each in sorted(to_waive.items())),
        changes=changes(base, head, test, rules) if changed else WhatChanged(),
        locations=tuple(dict.fromkeys(_locations(head, cause, case))) if cause else (),
    )


def _kinship(failures: Failures, cause: Cause | None, case: _Case) -> Kinship:
    found = analyse(failures, case.rules)
    own = (facts for facts in found if cause and (len(found) == 1 or cause_of(facts, case.test).id == cause.id))
    return next((kinship_of(facts, case.test) for facts in own), Kinship())


def _locations(head: Failures, cause: Cause, case: _Case) -> Iterator[Location]:
    """Yield where the project's code raised the cause, and then where its test stands."""
    for failure in head:
        if len(head) > 1 and cause.id not in (each.id for each in causes_of((failure,), case.test, case.rules)):
            continue
        places = [facts.root.project for facts in analyse((failure,), case.rules)]
        yield from (Location(place.file, place.line) for place in places if place.file)
        if failure.file:
            yield Location(failure.file, failure.line)


def make_findings(found: Found, matching: Matching, settings: Settings) -> tuple[Finding, ...]:
    """Return a finding for each test and verdict, in their order."""
    matrix = Matrix([pair.name for pair in matching.pairs])
    near = _pairs_by_test({test for test, _ in found}, matching.pairs)
    findings = [_finding(test, verdict, found[test, verdict], near[test], matrix) for test, verdict in sorted(found)]
    tests_of_cause = Counter(cause for cause, _ in {(each.cause.id, each.test) for each in findings if each.cause})
    findings = [
        _spelt_out(each, settings) if each.cause and tests_of_cause[each.cause.id] == 1 else each for each in findings
    ]
    return tuple(_with_known_causes(findings))


def _pairs_by_test(tests: set[str], pairs: Sequence[Pair]) -> dict[str, list[Pair]]:
    """Return for each test the jobs that hold it, or may have run it without naming it."""
    alike = defaultdict(list)
    for pair in pairs:
        alike[id(pair.tests) if pair.head.coverage.names_all else None].append(pair)
    unsure = alike.pop(None, [])
    near = {test: list(unsure) for test in tests}
    for same in alike.values():
        for test in tests.intersection(same[0].tests):
            near[test] += same
    return near


def _finding(test: str, verdict: Verdict, evidence: list[Evidence], pairs: Sequence[Pair], matrix: Matrix) -> Finding:
    """Return the finding, placed among the jobs that ran its test."""
    silenced_first = sorted(evidence, key=lambda each: not each.silenced)
    ordered = sorted(silenced_first, key=lambda each: _MOST_TELLING_FIRST.index(each.trend))
    jobs = {each.job for each in evidence}
    others, passes_in = [], 0
    for pair in pairs:
        if pair.name not in jobs:
            before, after = pair.statuses(test)
            passes_in += after is Status.PASSED
            may_have_run = after > Status.SKIPPED or not pair.head.coverage.names_all
            if may_have_run or (verdict not in _ABOUT_A_RUN and (before or after)):
                others.append(pair.name)
    where, lead = matrix.where(jobs, others), ordered[0]
    return Finding(
        test, verdict, tuple(ordered), where.text, where.says_all, passes_in, lead.analysis.cause, lead.trend
    )


def _spelt_out(finding: Finding, settings: Settings) -> Finding:
    """Return the finding with its test's name and parameters back in its cause's summary, for a cause of one test."""
    if not (finding.cause and any(mask in finding.cause.summary for mask in OWN_NAME_MASKS)):
        return finding
    lead = finding.evidence[0]
    plain = causes_of(lead.head or lead.base, "", settings.rules_for(finding.test))
    return replace(finding, cause=replace(finding.cause, summary=plain[0].summary)) if len(plain) == 1 else finding


def _with_known_causes(findings: Sequence[Finding]) -> Iterator[Finding]:
    """Yield the findings, with each new failure marked if base had its cause somewhere."""
    struck: dict[str, set[str]] = defaultdict(set)  # by cause, its tests in base
    left: dict[tuple[str, str], set[str]] = defaultdict(set)  # by cause and family, the tests that it has left
    for finding in findings:
        for cause in finding.evidence[0].analysis.old_causes:
            struck[cause].add(finding.test)
            if finding.verdict is Verdict.FIXED:
                left[cause, test_id.family_of(finding.test)].add(finding.test)
    for finding in findings:
        if finding.verdict is Verdict.NEWLY_FAILING and finding.cause and (tests := struck.get(finding.cause.id)):
            others = len(tests) - (finding.test in tests)
            known = f"in {count(others, 'other test')}" if others else "in other jobs"
            roaming = any(test != finding.test for test in left[finding.cause.id, test_id.family_of(finding.test)])
            finding = replace(finding, known=known, roaming=roaming)
        yield finding
