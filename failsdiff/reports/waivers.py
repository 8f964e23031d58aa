"""The waivers that would let a blocked comparison pass, ready to paste."""

import json
from collections import defaultdict
from datetime import UTC, datetime, timedelta

from failsdiff.gate import new_causes
from failsdiff.model.findings import Finding, Result
from failsdiff.reports.inert import no_commands_in_json

_LIFETIME = timedelta(days=14)


def suggest(result: Result) -> list[str]:
    """One TOML table for each cause and each kind of problem that blocks, as narrow as is handy."""
    by_cause: dict[str, dict[str, Finding]] = defaultdict(dict)
    tables: list[dict[str, object]] = []
    for finding in result.findings:
        if finding.blocks:
            causes = {cause for each in finding.evidence for cause in new_causes(finding.test, each, result.settings)}
            for cause in sorted(causes):
                by_cause[cause][finding.test] = finding
            if not causes:
                tables.append({"test": finding.test})
    for cause, findings in by_cause.items():
        tables.append({"cause": cause} | ({"test": next(iter(findings))} if len(findings) == 1 else {}))
    jobs = defaultdict(list)
    for problem in result.problems:
        if problem.blocks:
            jobs[problem.kind.value].append(problem.job)
    tables += [{"problem": kind, "jobs": sorted(set(names))} for kind, names in jobs.items()]
    expires = datetime.now(UTC).date() + _LIFETIME
    return [
        "\n".join(["[[waiver]]", *map(_entry, table.items()), 'reason = "why this may merge"', f"expires = {expires}"])
        for table in tables
    ]


def _entry(item: tuple[str, object]) -> str:
    """JSON's strings and lists are TOML's too. What a report would have to escape is escaped in their way."""
    value = no_commands_in_json(json.dumps(item[1], ensure_ascii=False)).replace("#x1B", "#\\u00781B")
    return f"{item[0]} = " + "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in value)
