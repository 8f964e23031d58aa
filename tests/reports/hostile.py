"""Text that would act on whatever shows it, and a result with that text in every place that a report prints."""

import re
from dataclasses import replace
from datetime import date

from hypothesis import strategies as st

from failsdiff.differ.groups import with_groups
from failsdiff.model.failure import Analysis, Cause, Failure, Reading
from failsdiff.model.finding import Group, Problem, Unwaived
from failsdiff.model.run import ProblemKind
from failsdiff.model.settings import Waiver
from tests.runs import BOOM, PASS, compare_files, jobs

TEXTS = [
    "@octocat fixes #12 and GH-13, :tada:",
    "https://example.com www.example.com a@example.com [a](b) ![a](b) [^1]",
    "</code></pre></details></script><!--<script>alert(1)</script><img src=x onerror=alert(1)>",
    "a | b \\| c \\\\| @d |",
    "` `` ``` @a\n```\n~~~\n# @b",
    "`" * 300 + "\n" + "`" * 300 + " @a",
    "\n::error::a\r::stop-commands::b\n  ::notice::c ##[error]d ###[group]e",
    "%0A::error::a,line=1",
    "\x1b[2J\x00\x0b\x85\u2028\u202e\ud800\uffff ]]> &amp; \"'",
    " ",
]
mixtures = st.lists(st.sampled_from([*"`|\\\n\r <>*_&#:[]", "@a", "##[", "::", "```", "<b>", "é"])).map("".join)


def result_with(text):
    result = compare_files(jobs(a={"t": PASS}, b={"t": PASS}), jobs(a={"t": BOOM}, b={"t": PASS}))
    finding, expired = result.findings[0], Waiver(text, date(2020, 1, 1))
    evidence = finding.evidence[0]._replace(base=(Failure(text + "x"),), head=(Failure(text, text, file=text, line=1),))
    readings = (Reading((text + "x",), ()),), (Reading((text,), ()),)
    cause = Cause("0", text, text)
    evidence = evidence._replace(analysis=Analysis(*readings, cause=cause))
    finding = replace(finding, unwaived=(Unwaived(text, cause),))
    finding = replace(finding, test=text, where=text, evidence=(evidence,), cause=Cause("0", text, text), known=text)
    problem = Problem(ProblemKind.CUT_OFF, "head", text, text)
    pair, other = result.matching.pairs
    other = replace(other, name=text, head=replace(other.head, axes={text: text}))
    findings = replace(finding, expired=expired), replace(finding, blocks=False, excuse=text, unwaived=())
    return replace(
        result,
        findings=findings,
        groups=tuple(Group((each,)) for each in findings),
        problems=(replace(problem, blocks=True, expired=expired), replace(problem, excuse=text)),
        matching=replace(result.matching, guesses=(text,), pairs=(pair, other)),
        gate=replace(result.gate, notes=(text,)),
        passed_over=(text,),
    )


def commands(output):
    """The lines that GitHub's runner would obey."""
    return [line for line in re.split(r"\r\n?|\n", output) if line.lstrip().startswith("::") or "##[" in line]


def many_causes(number, **changes):
    result = compare_files(jobs(a={"t": PASS}), jobs(a={"t": BOOM}))
    findings = (
        replace(result.findings[0], test=f"m::test_{n}", cause=Cause(f"{n:08x}", f"KeyError: key {n}"), **changes)
        for n in range(number)
    )
    return with_groups(replace(result, findings=tuple(findings)))
