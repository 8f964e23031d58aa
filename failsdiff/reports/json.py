"""The report for programs. Keys may be added; equal input gives equal bytes."""

import json
from collections.abc import Iterable, Sequence

from failsdiff.model.failure import Cause, Reading
from failsdiff.model.finding import Finding, Result
from failsdiff.model.job import Job
from failsdiff.model.onset import Bisection, Flake, Onset
from failsdiff.reports import View
from failsdiff.reports.escape import no_commands_in_json

SCHEMA = 1
LONGEST_MESSAGE = 4000  # characters; `explain` shows the whole


def render(result: Result, view: View) -> str:
    groups = {id(finding): group.id or None for group in result.groups for finding in group.findings}
    return _dump(
        {
            "schema": SCHEMA,
            "gate": {"status": result.gate.status, "reasons": result.gate.reasons, "notes": result.gate.notes},
            "base": {"jobs": [_job(job) for job in result.matching.base if not job.other_jobs]},
            "head": {"jobs": [_job(job) for job in result.matching.head if not job.other_jobs]},
            "summary": result.summary,
            "findings": [_finding(finding) | {"group": groups[id(finding)]} for finding in result.findings],
            "causes": _causes(finding.cause for finding in reversed(result.findings) if finding.cause),
            "problems": [
                {key: getattr(problem, key) for key in ("kind", "side", "job", "message", "size", "blocks")}
                | {"excuse": problem.excuse or None}
                for problem in result.problems
            ],
            "config": result.settings.source.file or None,
            "left_out": result.matching.left_out._asdict(),
            "guesses": result.matching.guesses,
            "packages": [
                {"job": job, "changes": [change._asdict() for change in changes]}
                for job, changes in result.packages.items()
            ],
        }
    )


def render_bisection(result: Bisection, view: View) -> str:
    return _dump(
        {
            "schema": SCHEMA,
            "runs": result.runs,
            "probes": result.probes,
            "onsets": [_onset(onset, result) for onset in result.onsets],
            "flaky": list(map(_flake, result.flakes)),
            "causes": _causes([*(each.cause for each in result.flakes), *(each.cause for each in result.onsets)]),
            "problems": result.problems,
            "guesses": result.guesses,
        }
    )


def _dump(report: dict[str, object]) -> str:
    """Return JSON in ASCII, with an entry of a list on each line and with nothing that a CI log would obey."""

    def value(item: object) -> str:
        if isinstance(item, list | tuple) and item:
            return "[\n    " + ",\n    ".join(map(json.dumps, item)) + "\n  ]"
        return json.dumps(item)

    text = ",\n".join(f'  "{key}": {value(item)}' for key, item in report.items())
    return "{\n" + no_commands_in_json(text) + "\n}\n"


def _causes(causes: Iterable[Cause]) -> list[dict[str, str]]:
    """Return the causes by id. Of those that share one, the last stands for all."""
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
        "base_message": _message(lead.analysis.base),
        "head_message": _message(lead.analysis.head),
        "changes": [change._asdict() for change in finding.changes.facts],
        "history": [{"job": each.job, **each.history._asdict()} for each in finding.evidence if each.history],
    }


def _message(readings: Sequence[Reading]) -> str | None:
    messages = dict.fromkeys(reading.messages[0] for reading in readings)
    return "\n".join(messages)[:LONGEST_MESSAGE] if readings else None


def _flake(flake: Flake) -> dict[str, object]:
    keys = {"test": flake.test, "jobs": flake.jobs, "cause": flake.cause.id, "roaming": flake.roaming}
    return keys | {"failed": flake.failed, "runs": flake.runs, "strip": flake.marks}


def _onset(onset: Onset, result: Bisection) -> dict[str, object]:
    return {
        "test": onset.test,
        "jobs": onset.jobs,
        "cause": onset.cause.id,
        "kind": onset.kind,
        "hidden": onset.hidden,
        "last_good": None if onset.last_good is None else result.runs[onset.last_good],
        "first_bad": result.runs[onset.first_bad],
        "packages": [{**each.change._asdict(), "why": each.why or None} for each in onset.suspects],
        "commits": onset.commits and dict(zip(("before", "after"), onset.commits, strict=True)),
        "strip": onset.marks,
        "notes": onset.notes,
    }
