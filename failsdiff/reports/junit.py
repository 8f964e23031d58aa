"""The report for a CI's own test view: a case for each finding and problem, and only what blocks fails."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from io import BytesIO

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from failsdiff.model import test_id
from failsdiff.model.finding import Finding, Group, Problem, Result, Verdict
from failsdiff.model.text import clip
from failsdiff.reports import View
from failsdiff.reports.diff import compared, listings, problem_lines, verdict
from failsdiff.reports.escape import lines, no_commands, one_line
from failsdiff.reports.groups import fact_lines
from failsdiff.reports.waivers import suggest

_LONGEST = 4000  # characters of a name or a fact; common XML parsers refuse a text of many megabytes
_PASSING = (Verdict.FIXED, Verdict.ADDED, Verdict.FLAKY)  # any other test that does not block is skipped, not green


def render(result: Result, view: View) -> str:
    cases = defaultdict(list)
    cases["failsdiff"] = [_overview(result, view), *(_problem(problem, result) for problem in result.problems)]
    for group in result.groups:
        cases[group.category] += [_finding(finding, group, result) for finding in group.findings]
    report = JUnitXml("failsdiff")
    for name, found in cases.items():
        suite = TestSuite(str(name))
        suite.add_testcases(found)
        report.add_testsuite(suite)
    report.update_statistics()  # type: ignore[no-untyped-call]
    report.write(written := BytesIO())
    return written.getvalue().decode() + "\n"


def _overview(result: Result, view: View) -> TestCase:
    """Return the case that is always there, as many readers take a report without cases for an error."""
    case = TestCase("compared", "failsdiff")
    rows = [(label, item) for _, label, items in listings(result, view.verbose) for item in items]
    decision = verdict(result)
    case.system_out = _text([(decision.label, decision.text), ("compared", compared(result)), *rows])
    return case


def _finding(finding: Finding, group: Group, result: Result) -> TestCase:
    case = TestCase(_line(test_id.name_of(finding.test)), _line(test_id.class_of(finding.test) or finding.test))
    analysis = finding.evidence[0].analysis
    rows = [("where", finding.where), *fact_lines(Group((finding,), suspects=group.suspects))]
    rows += [
        (side, found[0].messages[0]) for side, found in (("base", analysis.base), ("head", analysis.head)) if found
    ]
    message = _line(f"{group.category}: {finding.cause.summary}" if finding.cause else group.category)
    if finding.blocks:
        case.result = [_failed(Failure(message), rows, suggest([finding], [], result.settings.source), result)]
    else:
        case.result = [] if finding.verdict in _PASSING else [Skipped(message)]
        case.system_out = _text(rows)
    return case


def _problem(problem: Problem, result: Result) -> TestCase:
    case = TestCase(_line(f"{problem.kind} in {problem.side} job {problem.job}"), "failsdiff")
    rows = problem_lines(problem)
    if problem.blocks:
        case.result = [
            _failed(Error(_line(problem.message)), rows, suggest([], [problem], result.settings.source), result)
        ]
    else:
        (_, message), *_ = rows
        case.result = [Skipped(_line(message))]
        case.system_out = _text(rows)
    return case


def _failed(
    outcome: Failure | Error, rows: Iterable[tuple[str, str]], waivers: Sequence[str], result: Result
) -> Failure | Error:
    advice = f"to waive this, add to {result.settings.source.file_to_edit} with a reason"
    outcome.text = _text([*rows, (advice, "\n" + "\n\n".join(waivers))])
    return outcome


def _line(text: str) -> str:
    return no_commands(one_line(clip(text, _LONGEST)))


def _text(rows: Iterable[tuple[str, str]]) -> str:
    return no_commands("\n".join(line for label, text in rows for line in lines(f"{label}: {clip(text, _LONGEST)}")))
