"""Hold what was parsed against what the runner itself counted."""

import re
from collections import Counter
from dataclasses import replace

from failsdiff.loader.records import unnamed_failures
from failsdiff.model.run import Counts, Gap, Names, ProblemKind, Report

CUT_OFF = Gap(ProblemKind.CUT_OFF, "ends before its closing summary")


def counted(summary: str) -> Counter[str]:
    """Read "2 failed, 1 subtests passed in 3s" as {"failed": 2, "subtests passed": 1}."""
    pairs = re.findall(r"(?<![\w.])(\d{1,12}) ((?:subtests? )?[a-z]+)", summary)
    return Counter({word: int(number) for number, word in pairs})


def checked(report: Report, totals: Counts | None, *gaps: Gap) -> Report:
    """Return a `Tally`'s report with the runner's totals, `gaps`, and a gap for whatever the totals show to be amiss.

    `totals` must count what the tally has a record for, and is None if the closing summary never came. The report
    names all tests if it has as many records as the runner counted, and otherwise only failures.
    """
    if totals is None:
        return replace(report, names=Names.FAILURES, gaps=gaps or (CUT_OFF,))
    named = report.counts.failed
    gaps += unnamed_failures(totals.failed, named)
    if totals.failed < named:
        gaps += (Gap(ProblemKind.UNREADABLE, f"names {named} failures but counts {totals.failed}"),)
    names = Names.ALL if report.counts.records >= totals.records else Names.FAILURES
    return replace(report, counts=totals, names=names, gaps=gaps)
