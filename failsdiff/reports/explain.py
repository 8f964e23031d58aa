"""One test in full, for whoever doubts its verdict."""

from collections.abc import Iterator

from failsdiff.model.coverage import Ran
from failsdiff.model.failure import Dissection
from failsdiff.model.finding import Evidence, ExplainedJobs, Explanation, Finding, Verdict
from failsdiff.model.job import Pair
from failsdiff.model.run import Status
from failsdiff.model.text import count, some
from failsdiff.reports import View, terminal
from failsdiff.reports.document import Block, Document, Row, Section, Table, Tone, Verbatim
from failsdiff.reports.escape import lines
from failsdiff.reports.groups import change_rows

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


def text(explanation: Explanation, view: View) -> str:
    return terminal.render(document(explanation), view)


def document(explanation: Explanation) -> Document:
    test, result = explanation.test, explanation.result
    pairs = result.matching.pairs
    own = (finding for finding in result.findings if finding.test == test)
    verdicts = {evidence.job: _label(finding, evidence) for finding in own for evidence in finding.evidence}
    outcomes = [[*_outcomes(pair, test), verdicts.get(pair.name, "")] for pair in pairs]
    blocks = [Block("jobs", parts=[Table(["job", "base", "head", "verdict"], outcomes)])]
    blocks += (block for jobs in explanation.jobs for block in _blocks(jobs))
    old_ids = sorted({pair.old_ids[test] for pair in pairs if test in pair.old_ids})
    return Document(
        Block("test", test, [Row("in base", old_ids)]), [Section("Jobs", blocks, len(blocks), folded=False)]
    )


def _outcomes(pair: Pair, test: str) -> tuple[str, str, str]:
    """Return the job's name, and what became of the test in base and in head."""
    before, after = pair.statuses(test)
    stand_in = f" (in {pair.base.name})" if pair.base.name != pair.name else ""
    in_head = "no report" if pair.missing else _outcome(after, pair.ran_in_head(test))
    return pair.name, _outcome(before, pair.ran_in_base(test)) + stand_in, in_head


def _outcome(status: Status, ran: Ran) -> str:
    return _WITHOUT_RESULT.get(ran, status.name.lower())


def _label(finding: Finding, evidence: Evidence) -> str:
    words = [finding.verdict.replace("_", " ")]
    if evidence.trend:
        words.append(evidence.trend)
    if evidence.inferred:
        words.append("inferred")
    if finding.silenced and evidence.silenced:
        words.append("silenced")
    return ", ".join(words)


def _blocks(jobs: ExplainedJobs) -> Iterator[Block]:
    finding, evidence = jobs.finding, jobs.evidence
    alike = f"; alike in {some(jobs.others, 2)} (-v shows each)" if jobs.others else ""
    yield Block("job", evidence.job + alike)
    for side, failures in (("base", jobs.base), ("head", jobs.head)):
        for number, failure in enumerate(failures, 1):
            which = f"failure {number} of {count(len(failures), 'failure')}" if len(failures) > 1 else ""
            yield Block(side, which, list(_failure(failure)))
    if tokens := jobs.tokens[:_MOST_NUMBERS]:
        cells = [(each.before, each.after, "yes" if each.matters else "no", each.reason) for each in tokens]
        yield Block("tokens", "that differ", [Table(["base", "head", "matters", "why"], cells)])
    rows = [Row("rule", _rule(finding, evidence))]
    if evidence.skip_reason:
        rows.append(Row("reason", evidence.skip_reason))
    if evidence.history:
        rows.append(Row("history", evidence.history.text))
    rows += change_rows(evidence.analysis.changes)
    rows += [Row("cause", f"{cause.id} {cause.summary}") for cause in jobs.causes]
    if finding.excuse:
        rows.append(Row("passes", finding.excuse))
    if finding.blocks:
        yield Block("verdict", f"{_label(finding, evidence)}: blocks", rows, Tone.BAD)
    else:
        yield Block("verdict", _label(finding, evidence), rows)


def _rule(finding: Finding, evidence: Evidence) -> str:
    if evidence.history and evidence.history.flaky:
        return "it fails in head, and that cause comes and goes in earlier runs"
    return evidence.judgement.rule if evidence.judgement else _WHY[finding.verdict]


def _failure(dissection: Dissection) -> Iterator[Row | Table | Verbatim]:
    message, body = dissection.failure.message.strip(), dissection.failure.body.strip("\r\n")
    # pytest shortens a long message, and says so in its last line.
    repeated = all(line.strip() in body or line.startswith("[+") for line in message.splitlines()[:200])
    texts = [body] if repeated else [message, body]
    yield Verbatim([f"| {line}" for text in texts if text for line in lines(text)])
    for facts in dissection.facts:
        rows = {"root": str(facts.root).partition("\n")[0], "raised": str(facts.root.raised), "compared": facts.text}
        yield from (Row(label, value) for label, value in rows.items() if value)
        if numbers := facts.numbers[:_MOST_NUMBERS]:
            yield Table(
                ["number", "value", "role"], [(each.label, f"{each.value:.10g}", each.role) for each in numbers]
            )
        if rest := len(facts.numbers) - len(numbers):
            yield Verbatim([f"and {count(rest, 'more number')}, all compared"])
    if masked := dissection.masked[:_MOST_NUMBERS]:
        yield Table(["masked", "as", "rule"], [(each.text, each.replacement, each.rule) for each in masked])
