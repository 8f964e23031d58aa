"""A bisection for programs. Keys may be added; equal input gives equal bytes."""

from failsdiff.model.onset import Bisection, Onset
from failsdiff.reports import View
from failsdiff.reports.bisect.stories import commit_range, suspects
from failsdiff.reports.json import SCHEMA, dump, listed_causes


def render(result: Bisection, view: View) -> str:
    return dump(
        {
            "schema": SCHEMA,
            "runs": result.runs,
            "probes": result.probes,
            "onsets": [_onset(onset, result) for onset in result.onsets],
            "flaky": [
                {"test": flake.test, "jobs": flake.jobs, "cause": flake.cause.id, "roaming": flake.roaming}
                | {"failed": flake.failed, "runs": flake.runs, "strip": flake.marks}
                for flake in result.flakes
            ],
            "causes": listed_causes([*(f.cause for f in result.flakes), *(o.cause for o in result.onsets)]),
            "problems": result.problems,
            "guesses": result.guesses,
        }
    )


def _onset(onset: Onset, result: Bisection) -> dict[str, object]:
    commits = commit_range(onset, result)
    return {
        "test": onset.test,
        "jobs": onset.jobs,
        "cause": onset.cause.id,
        "kind": onset.kind,
        "hidden": onset.hidden,
        "last_good": None if onset.last_good is None else result.runs[onset.last_good],
        "first_bad": result.runs[onset.first_bad],
        "packages": [{**each.change._asdict(), "why": each.why or None} for each in suspects([onset])],
        "commits": commits and dict(zip(("before", "after"), commits, strict=True)),
        "strip": onset.marks,
        "notes": onset.notes,
    }
