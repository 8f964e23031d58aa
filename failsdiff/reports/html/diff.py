"""The report for a browser. The verdict and the problems are markup; the grid is data, drawn a page at a time."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from failsdiff.model.coverage import Ran
from failsdiff.model.failure import ERROR_LABELS, ErrorSize, Failure, Reading
from failsdiff.model.finding import Category, Evidence, Finding, Group, Result
from failsdiff.model.job import Pair
from failsdiff.model.text import clip
from failsdiff.reports import View
from failsdiff.reports.diff import compared, listings, problem_lines, verdict
from failsdiff.reports.escape import lines, no_commands_in_json, one_line
from failsdiff.reports.groups import fact_lines, place_of, size_of, tone_of
from failsdiff.reports.html import page
from failsdiff.reports.waivers import suggest

_LONGEST = 2000  # characters of a name or a fact

_MOST_VARIANTS = 4  # ways in which one test fails across its jobs
_MOST_FAILURES = 3  # of one test in one job
_LONGEST_TEXT = 3000  # characters of a message or a traceback
_BRIEF = 300  # of a message, once the budget is spent
_BUDGET = 3_000_000  # characters of failure text in a page; after that, tracebacks are left out


def render(result: Result, view: View) -> str:
    pairs, source, texts = result.matching.pairs, result.settings.source, _Texts()
    columns = {pair.name: index for index, pair in enumerate(pairs)}
    troubled = {problem.job for problem in result.problems if problem.side == "head"}
    data = {
        "jobs": [_job(pair, pair.name in troubled) for pair in pairs],
        "rows": [_row(group, result, columns, texts) for group in result.groups],
        "texts": texts.listed(),
        "config": _line(source.file_to_edit),
    }
    tests = Counter(finding.category for finding in result.findings)
    return page(
        "diff.html",
        styles=["diff.css"],
        scripts=["elements.js", "evidence.js", "grid.js"] if result.groups else [],
        verdict=verdict(result),
        compared=compared(result),
        problems=[problem_lines(problem) for problem in result.problems if problem.blocks],
        config=source.file_to_edit,
        problem_waivers="\n\n".join(suggest([], result.problems, source)),
        notes=[problem_lines(problem) for problem in result.problems if not problem.blocks],
        lists=listings(result, view.verbose),
        sections=[(category, tone_of(category), tests[category]) for category in reversed(Category) if tests[category]],
        groups=result.groups,
        size_of=size_of,
        data=Markup(no_commands_in_json(str(htmlsafe_json_dumps(data, separators=(",", ":"))))),
    )


def _job(pair: Pair, troubled: bool) -> dict[str, object]:
    axes = (pair.base if pair.missing else pair.head).axes
    return {"name": _line(pair.name), "axes": {_line(k): _line(v) for k, v in axes.items()}, "troubled": troubled}


def _row(group: Group, result: Result, columns: Mapping[str, int], texts: "_Texts") -> dict[str, object]:
    places = {place_of(finding) for finding in group.findings}
    waivers = "\n\n".join(suggest(group.findings, [], result.settings.source))
    return {
        "section": group.category,
        "tone": tone_of(group.category),
        "blocks": group.blocks,
        "excused": bool(group.excuse),
        "cause": " ".join(cause.id for cause in group.causes[:5]),
        "summary": _line(group.summary),
        "where": _line(places.pop()) if len(places) == 1 else "",
        "facts": [(label, _line(text)) for label, text in fact_lines(group)],
        "waiver": texts.add(clip(waivers, 10 * _LONGEST)),
        "ran": "".join(_ran(pair, group.findings) for pair in result.matching.pairs),
        "tests": [
            {
                "id": _line(finding.test),
                "where": texts.add(_line(finding.where)),
                "jobs": [columns[each.job] for each in finding.evidence],
                "variants": list(_variants(finding, columns, texts)),
            }
            for finding in group.findings
        ],
    }


def _ran(pair: Pair, findings: Sequence[Finding]) -> str:
    """Return whether a job ran any of the tests: "y", "n", or "?" where its evidence can't tell."""
    answers = {pair.ran_in_head(finding.test) for finding in findings}
    if Ran.YES in answers:
        return "y"
    return "?" if any(ran.is_unknown or ran is Ran.PASSED_UNNAMED for ran in answers) else "n"


def _line(text: str) -> str:
    return one_line(clip(text, _LONGEST))


class _Texts:
    """Each distinct text is stored once, and named by its index. The first to come are kept at full length."""

    def __init__(self) -> None:
        self.indexes = {"": 0}
        self.room = _BUDGET

    def add(self, text: str) -> int:
        if text not in self.indexes:
            self.indexes[text] = len(self.indexes)
            self.room -= len(text)
        return self.indexes[text]

    def failure(self, failure: Failure, message: str) -> tuple[int, int]:
        """Return the indexes of the message and of the traceback's end, where the reason stands."""
        body = failure.body.strip("\r\n")
        if self.room <= 0:
            return self.add(clip(message, _BRIEF)), self.add(body and "Left out, to keep the page small.")
        ending = body if len(body) <= _LONGEST_TEXT else f"... {body[-_LONGEST_TEXT:]}"
        return self.add(clip(message, _LONGEST_TEXT)), self.add(ending)

    def listed(self) -> list[str]:
        return ["\n".join(lines(text)) for text in self.indexes]


def _variants(finding: Finding, columns: Mapping[str, int], texts: _Texts) -> Iterator[dict[str, object]]:
    """Yield each way in which a test fails. Jobs in which it fails alike are told once, by the first of them."""
    alike: dict[object, list[Evidence]] = defaultdict(list)
    for each in finding.evidence:
        alike[each.before, each.after, each.trend, each.analysis.way].append(each)
    for found in list(alike.values())[:_MOST_VARIANTS]:
        lead, analysis = found[0], found[0].analysis
        base, head = _by_message(lead.base, analysis.base), _by_message(lead.head, analysis.head)
        variant = {
            "jobs": [columns[each.job] for each in found],
            "base": [lead.before.name.lower(), len(lead.base), *_failures(base, head, texts)],
            "head": [lead.after.name.lower(), len(lead.head), *_failures(head, base, texts)],
            "rule": lead.judgement and texts.add(one_line(clip(lead.judgement.rule, _BRIEF))),
            "errors": list(_errors(analysis.base, analysis.head)),
        }
        yield {key: value for key, value in variant.items() if value}


def _by_message(failures: Sequence[Failure], readings: Sequence[Reading]) -> dict[str, Failure]:
    pairs = zip(failures, readings, strict=True)
    return {"\n\n".join(reading.messages) or failure.message: failure for failure, reading in pairs}


def _failures(side: Mapping[str, Failure], other: Mapping[str, Failure], texts: _Texts) -> list[tuple[int, int]]:
    """Return the indexes of a few of one side's failures, first those that the other side lacks."""
    return [texts.failure(side[message], message) for message in sorted(side, key=other.__contains__)[:_MOST_FAILURES]]


def _errors(base: Sequence[Reading], head: Sequence[Reading]) -> Iterator[dict[str, str | None]]:
    """Yield each kind of error size that either side has. Numbers go as text, as JSON has no NaN or infinity."""
    for label in ERROR_LABELS:
        before, after = _largest(base, label), _largest(head, label)
        if latest := after or before:
            yield {
                "label": label,
                "base": _number(before.value if before else None),
                "head": _number(after.value if after else None),
                "tolerance": latest.tolerance,
                "allowed": _number(latest.allowed),
            }


def _largest(readings: Sequence[Reading], label: str) -> ErrorSize | None:
    sizes = [error for reading in readings for error in reading.errors if error.label == label]
    return max(sizes, key=lambda error: math.inf if math.isnan(error.value) else error.value, default=None)


def _number(value: float | None) -> str | None:
    return None if value is None else f"{value:.3g}"
