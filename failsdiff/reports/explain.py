"""One test in full, for whoever doubts its verdict."""

from collections import defaultdict
from collections.abc import Sequence

from failsdiff.errors import UsageError
from failsdiff.failures.analyse import facts_of, masked_in
from failsdiff.failures.cause import causes_of
from failsdiff.failures.describe import changes
from failsdiff.model.coverage import Ran
from failsdiff.model.failure import Failure, Rules
from failsdiff.model.finding import Evidence, Finding, Result, Verdict
from failsdiff.model.job import Pair
from failsdiff.model.run import Status
from failsdiff.model.text import count, some
from failsdiff.reports import View
from failsdiff.reports.escape import lines
from failsdiff.reports.page import Page

_MOST_CANDIDATES = 20
_MOST_NUMBERS = 40  # a printed array may hold thousands
_WITHOUT_RESULT = {
    Ran.PASSED_UNNAMED: "not named",
    Ran.SKIPPED: "skipped",
    Ran.SKIPPED_OR_REMOVED: "skipped or absent",
    Ran.UNREACHED: "not reached",
    Ran.UNKNOWN: "unknown",
}
_WHY = {
    Verdict.NEWLY_FAILING: "it fails in head, and no failure of it is known in this job of base",
    Verdict.FIXED: "it failed in base, and does not in head",
    Verdict.FLAKY: "it failed in head, and then passed on a retry",
    Verdict.NEWLY_SKIPPED: "it ran in base, and head skips it",
    Verdict.REMOVED: "head is complete, and has no result for it",
    Verdict.ADDED: "base has no result for it",
    Verdict.UNKNOWN: "it failed in base, and head may never have reached it",
}


def find_test(result: Result, part: str) -> str:
    """The one test that `part` names: by its whole ID, its end, or any piece of it."""
    tests = set().union(*{id(pair.tests): pair.tests for pair in result.matching.pairs}.values())
    wanted = _plain(part)
    spelt = {test: _plain(test) for test in tests} | {
        old: _plain(old) for pair in result.matching.pairs for old in pair.old_ids.values()
    }
    new_ids = {old: new for pair in result.matching.pairs for new, old in pair.old_ids.items()}
    for fits in (wanted.__eq__, lambda test: test.endswith("." + wanted), lambda test: wanted in test):
        found = [part] if part in tests else sorted({new_ids.get(t, t) for t, plain in spelt.items() if fits(plain)})
        if len(found) == 1:
            return found[0]
        if found:
            listed = "".join(f"\n  {test}" for test in found[:_MOST_CANDIDATES])
            rest = f"\n  and {len(found) - _MOST_CANDIDATES:,} more" if len(found) > _MOST_CANDIDATES else ""
            raise UsageError(f"{part!r} is part of {len(found):,} tests; name one of them:{listed}{rest}")
    raise UsageError(f"no test in either run has {part!r} in its ID")


def _plain(test: str) -> str:
    """A pytest node ID and the report's ID of the same test come out equal."""
    return test.lower().replace(".py::", ".").replace("::", ".").replace("/", ".")


def render(result: Result, test: str, view: View) -> str:
    page, rules = Page(view), result.settings.rules_for(test)
    found = {e.job: (finding, e) for finding in result.findings if finding.test == test for e in finding.evidence}
    page.heading("test", test)
    if old_ids := sorted({pair.old_ids[test] for pair in result.matching.pairs if test in pair.old_ids}):
        page.facts([("in base", old_ids)])
    page.heading("jobs", "")
    page.table(["job", "base", "head", "verdict"], [_row(pair, test, found) for pair in result.matching.pairs])
    for finding, alike in _group(test, list(found.values()), rules, view.verbose):
        _verdict(page, finding, alike, rules)
    return page.text()


def _row(pair: Pair, test: str, found: dict[str, tuple[Finding, Evidence]]) -> list[str]:
    before, after = pair.statuses(test)
    stand_in = f" (in {pair.base.name})" if pair.base.name != pair.name else ""
    verdict = _label(*found[pair.name]) if pair.name in found else ""
    return [
        pair.name,
        _outcome(before, pair.ran_in_base(test)) + stand_in,
        "no report" if pair.missing else _outcome(after, pair.ran_in_head(test)),
        verdict,
    ]


def _outcome(status: Status, ran: Ran) -> str:
    return _WITHOUT_RESULT.get(ran, status.name.lower())


def _label(finding: Finding, evidence: Evidence) -> str:
    marks = (evidence.trend, "inferred" * evidence.inferred, "silenced" * (finding.silenced and evidence.silenced))
    return ", ".join(filter(None, (finding.verdict.replace("_", " "), *marks)))


def _group(
    test: str, found: Sequence[tuple[Finding, Evidence]], rules: Rules, every_job: bool
) -> list[tuple[Finding, list[Evidence]]]:
    """Jobs with the same verdict and causes are told once."""
    groups = defaultdict(list)
    for finding, evidence in found:
        causes = tuple(
            tuple(cause.id for cause in causes_of(side, test, rules)) for side in (evidence.base, evidence.head)
        )
        key = _label(finding, evidence), causes, evidence.history, every_job and evidence.job
        groups[key].append((finding, evidence))
    return [(alike[0][0], [evidence for _, evidence in alike]) for alike in groups.values()]


def _verdict(page: Page, finding: Finding, alike: Sequence[Evidence], rules: Rules) -> None:
    evidence, others = alike[0], [each.job for each in alike[1:]]
    page.heading("job", evidence.job + (f"; alike in {some(others, 2)} (-v shows each)" if others else ""))
    for side, failures in (("base", evidence.base), ("head", evidence.head)):
        for number, failure in enumerate(failures, 1):
            page.heading(side, f"failure {number} of {count(len(failures), 'failure')}" if len(failures) > 1 else "")
            _failure(page, failure, rules)
    page.heading("verdict", _label(finding, evidence) + (": blocks" if finding.blocks else ""), "red" * finding.blocks)
    rows = [("rule", evidence.judgement.rule if evidence.judgement else _WHY[finding.verdict])]
    if evidence.history and evidence.history.flaky:
        rows = [("rule", "it fails in head, and that cause comes and goes in earlier runs")]
    rows += [("reason", evidence.skip_reason)] if evidence.skip_reason else []
    rows += [("history", evidence.history.text)] if evidence.history else []
    if finding.verdict is Verdict.CHANGED:
        rows += changes(evidence.base, evidence.head, finding.test, rules)
    rows += [("cause", f"{c.id} {c.summary}") for c in causes_of(evidence.head or evidence.base, finding.test, rules)]
    page.facts([*rows, *([("passes", finding.excuse)] if finding.excuse else [])])


def _failure(page: Page, failure: Failure, rules: Rules) -> None:
    message, body = failure.message.strip(), failure.body.strip("\r\n")
    # pytest shortens a long message, and says so in its last line.
    repeated = all(line.strip() in body or line.startswith("[+") for line in message.splitlines()[:200])
    page.verbatim(f"| {line}" for text in ("" if repeated else message, body) if text for line in lines(text))
    for facts in facts_of(failure, rules):
        rows = [
            ("root", str(facts.root).partition("\n")[0]),
            ("raised", str(facts.root.raised)),
            ("compared", facts.text),
        ]
        page.facts(row for row in rows if row[1])
        if facts.numbers:
            numbers = facts.numbers[:_MOST_NUMBERS]
            page.table(["number", "value", "role"], [(n.label, f"{n.value:.10g}", n.role) for n in numbers])
            if rest := len(facts.numbers) - len(numbers):
                page.prose(f"and {count(rest, 'more number')}, all compared")
    if masked := masked_in(failure, rules):
        page.table(
            ["masked", "as", "rule"], [(each.text, each.replacement, each.rule) for each in masked[:_MOST_NUMBERS]]
        )
