"""The report for a browser. The verdict and the problems are markup; the grid is data, drawn a page at a time."""

from collections import Counter
from collections.abc import Mapping, Sequence

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from failsdiff.model.coverage import Ran
from failsdiff.model.finding import Finding, GateStatus, Result
from failsdiff.model.job import Pair
from failsdiff.model.text import clip
from failsdiff.reports import View
from failsdiff.reports.blocks import Block, Section, arrange, compared, details, headline
from failsdiff.reports.escape import no_commands_in_json, one_line
from failsdiff.reports.html import page
from failsdiff.reports.html.evidence import Texts, variants
from failsdiff.reports.outline import problem_rows, settings_used, waiver_for

_TONES = {
    **dict.fromkeys([Section.NEW, Section.WORSE, GateStatus.REGRESSION], "bad"),
    **dict.fromkeys([Section.CHANGED, Section.SILENCED, Section.UNKNOWN, Section.FLAKY, GateStatus.INCOMPLETE], "warn"),
    **dict.fromkeys([Section.FIXED, Section.BETTER, GateStatus.PASS], "good"),
}
_LONGEST = 2000  # characters of a name or a fact


def render(result: Result, view: View) -> str:
    pairs, blocks, texts = result.matching.pairs, arrange(result.findings), Texts()
    columns = {pair.name: index for index, pair in enumerate(pairs)}
    troubled = {problem.job for problem in result.problems if problem.side == "head"}
    data = {
        "jobs": [_job(pair, pair.name in troubled) for pair in pairs],
        "rows": [_row(block, result, columns, texts) for block in blocks],
        "texts": texts.listed(),
        "config": _line(result.settings.source.file_to_edit),
    }
    sections = Counter(block.section for block in blocks for _ in block.findings)
    return page(
        "report.html",
        styles=["report.css"],
        scripts=["elements.js", "evidence.js", "grid.js"] if blocks else [],
        headline=headline(result),
        tone=_TONES[result.gate.status],
        compared=compared(result),
        problems=[list(problem_rows(problem)) for problem in result.problems if problem.blocks],
        config=result.settings.source.file_to_edit,
        problem_waivers=waiver_for(result, problems=result.problems),
        notes=[list(problem_rows(problem)) for problem in result.problems if not problem.blocks],
        lists={
            "Waivers that expired or were not needed": result.gate.notes,
            "Settings": settings_used(result),
            "Guessed": result.matching.guesses,
            "Not read": result.passed_over if view.verbose else (),
        },
        sections=[(name, _TONES.get(name, "plain"), sections[name]) for name in reversed(Section) if sections[name]],
        blocks=blocks,
        data=Markup(no_commands_in_json(str(htmlsafe_json_dumps(data, separators=(",", ":"))))),
    )


def _job(pair: Pair, troubled: bool) -> dict[str, object]:
    axes = (pair.base if pair.missing else pair.head).axes
    return {"name": _line(pair.name), "axes": {_line(k): _line(v) for k, v in axes.items()}, "troubled": troubled}


def _row(block: Block, result: Result, columns: Mapping[str, int], texts: Texts) -> dict[str, object]:
    places = block.by_place()
    return {
        "section": block.section,
        "tone": _TONES.get(block.section, "plain"),
        "blocks": block.blocks,
        "excused": bool(block.excuse),
        "cause": block.cause.id if block.cause else "",
        "summary": _line(block.cause.summary) if block.cause else "",
        "where": _line(places[0][0]) if len(places) == 1 else "",
        "facts": [(label, _line(text)) for label, text in details(block, result)],
        "waiver": texts.add(clip(waiver_for(result, block.findings), 10 * _LONGEST)) if block.blocks else 0,
        "ran": "".join(_ran(pair, block.findings) for pair in result.matching.pairs),
        "tests": [
            {
                "id": _line(finding.test),
                "where": texts.add(_line(finding.where)),
                "jobs": [columns[each.job] for each in finding.evidence],
                "variants": list(variants(finding, result.settings.rules_for(finding.test), columns, texts)),
            }
            for finding in block.findings
        ],
    }


def _ran(pair: Pair, findings: Sequence[Finding]) -> str:
    """Whether a job ran any of the tests: "y", "n", or "?" where its evidence can't tell."""
    answers = {pair.ran_in_head(finding.test) for finding in findings}
    if Ran.YES in answers:
        return "y"
    return "?" if any(ran.is_unknown or ran is Ran.PASSED_UNNAMED for ran in answers) else "n"


def _line(text: str) -> str:
    return one_line(clip(text, _LONGEST))
