"""The report for a CI's own test view: a case for each finding and problem, and only what blocks fails."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from io import BytesIO

from junitparser import Error, Failure, JUnitXml, Skipped, TestCase, TestSuite

from failsdiff.failures.analyse import root_message
from failsdiff.model.finding import Finding, Problem, Result, Verdict
from failsdiff.model.text import clip
from failsdiff.reports import View
from failsdiff.reports.blocks import Block, arrange, compared, details, headline
from failsdiff.reports.escape import lines, no_commands, one_line
from failsdiff.reports.outline import problem_rows, settings_used, waiver_for

_LONGEST = 4000  # characters of a name or a fact; common XML parsers refuse a text of many megabytes
_PASSING = (Verdict.FIXED, Verdict.ADDED, Verdict.FLAKY)  # any other test that does not block is skipped, not green


def render(result: Result, view: View) -> str:
    cases = defaultdict(list)
    cases["failsdiff"] = [_overview(result, view), *(_problem(problem, result) for problem in result.problems)]
    for block in arrange(result.findings):
        cases[block.section] += [_finding(finding, block, result) for finding in block.findings]
    report = JUnitXml("failsdiff")
    for name, found in cases.items():
        suite = TestSuite(str(name))
        suite.add_testcases(found)
        report.add_testsuite(suite)
    report.update_statistics()  # type: ignore[no-untyped-call]
    report.write(written := BytesIO())
    return written.getvalue().decode() + "\n"


def _overview(result: Result, view: View) -> TestCase:
    """Always there, as many readers take a report without cases for an error."""
    case = TestCase("compared", "failsdiff")
    listed: dict[str, Sequence[str]] = {
        "settings": settings_used(result),
        "guessed": result.matching.guesses,
        "waivers": result.gate.notes,
    }
    listed["not read"] = result.passed_over if view.verbose else ()
    rows = [(label, item) for label, items in listed.items() for item in items]
    case.system_out = _text([headline(result), ("compared", compared(result)), *rows])
    return case


def _finding(finding: Finding, block: Block, result: Result) -> TestCase:
    classname, _, name = finding.test.partition("::")
    case = TestCase(_line(name or classname), _line(classname))
    lead = finding.evidence[0]
    rows = [("where", finding.where), *details(replace(block, findings=(finding,)), result)]
    rows += [(side, root_message(found[0])) for side, found in (("base", lead.base), ("head", lead.head)) if found]
    message = _line(block.section + (f": {finding.cause.summary}" if finding.cause else ""))
    if finding.blocks:
        case.result = [_failed(Failure(message), rows, waiver_for(result, findings=[finding]), result)]
    else:
        case.result = [] if finding.verdict in _PASSING else [Skipped(message)]
        case.system_out = _text(rows)
    return case


def _problem(problem: Problem, result: Result) -> TestCase:
    case = TestCase(_line(f"{problem.kind} in {problem.side} job {problem.job}"), "failsdiff")
    rows = list(problem_rows(problem))
    if problem.blocks:
        case.result = [_failed(Error(_line(problem.message)), rows, waiver_for(result, problems=[problem]), result)]
    else:
        case.result = [Skipped(_line(rows[0][1]))]
        case.system_out = _text(rows)
    return case


def _failed(outcome: Failure | Error, rows: Iterable[tuple[str, str]], waiver: str, result: Result) -> Failure | Error:
    advice = f"to waive this, add to {result.settings.source.file_to_edit} with a reason"
    outcome.text = _text([*rows, (advice, "\n" + waiver)])
    return outcome


def _line(text: str) -> str:
    return no_commands(one_line(clip(text, _LONGEST)))


def _text(rows: Iterable[tuple[str, str]]) -> str:
    return no_commands("\n".join(line for label, text in rows for line in lines(f"{label}: {clip(text, _LONGEST)}")))
