"""The report for programs. Keys may be added; equal input gives equal bytes."""

import json
from collections.abc import Iterable

from failsdiff.failures.analyse import root_message
from failsdiff.model.failure import Cause, Failure
from failsdiff.model.finding import Finding, Result
from failsdiff.model.job import Job
from failsdiff.reports import View
from failsdiff.reports.context import packages_by_job
from failsdiff.reports.escape import no_commands_in_json

SCHEMA = 1
LONGEST_MESSAGE = 4000  # characters; `explain` shows the whole


def render(result: Result, view: View) -> str:
    return dump(
        {
            "schema": SCHEMA,
            "gate": {"status": result.gate.status, "reasons": result.gate.reasons, "notes": result.gate.notes},
            "base": {"jobs": [_job(job) for job in result.matching.base if not job.other_jobs]},
            "head": {"jobs": [_job(job) for job in result.matching.head if not job.other_jobs]},
            "summary": result.summary,
            "findings": [_finding(finding) for finding in result.findings],
            "causes": listed_causes(finding.cause for finding in reversed(result.findings) if finding.cause),
            "problems": [
                {key: getattr(problem, key) for key in ("kind", "side", "job", "message", "size", "blocks")}
                | {"excuse": problem.excuse or None}
                for problem in result.problems
            ],
            "config": result.settings.source.file or None,
            "left_out": result.matching.left_out._asdict(),
            "guesses": result.matching.guesses,
            "packages": packages_by_job(result),
        }
    )


def dump(report: dict[str, object]) -> str:
    """An entry of a list on each line, in ASCII, and with nothing that a CI log would obey."""

    def value(item: object) -> str:
        if isinstance(item, list | tuple) and item:
            return "[\n    " + ",\n    ".join(map(json.dumps, item)) + "\n  ]"
        return json.dumps(item)

    text = ",\n".join(f'  "{key}": {value(item)}' for key, item in report.items())
    return "{\n" + no_commands_in_json(text) + "\n}\n"


def listed_causes(causes: Iterable[Cause]) -> list[dict[str, str]]:
    """Sorted by id. Of those that share one, the last stands for all."""
    by_id = {cause.id: cause for cause in causes}
    return [{"id": c.id, "summary": c.summary, "raised": c.raised} for _, c in sorted(by_id.items())]


def _job(job: Job) -> dict[str, object]:
    return {"name": job.name, "axes": job.axes, **job.coverage.counts._asdict()}


def _finding(finding: Finding) -> dict[str, object]:
    lead = finding.evidence[0]
    return {
        "test": finding.test,
        "verdict": finding.verdict,
        "jobs": finding.jobs,
        "where": finding.where,
        "trend": finding.trend,
        "cause": finding.cause and finding.cause.id,
        "roaming": finding.roaming,
        "inferred": finding.inferred,
        "silenced": finding.silenced,
        "skip_reason": finding.skip_reason or None,
        "blocks": finding.blocks,
        "excuse": finding.excuse or None,
        "rule": lead.judgement and lead.judgement.rule,
        "base_message": _message(lead.base),
        "head_message": _message(lead.head),
        "history": [{"job": each.job, **each.history._asdict()} for each in finding.evidence if each.history],
    }


def _message(failures: tuple[Failure, ...]) -> str | None:
    return "\n".join(dict.fromkeys(map(root_message, failures)))[:LONGEST_MESSAGE] if failures else None
