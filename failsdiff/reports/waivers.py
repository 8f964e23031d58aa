"""The waivers that pass what blocks and nothing else, as TOML to paste."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta

from failsdiff.model import test_id
from failsdiff.model.failure import Cause
from failsdiff.model.finding import Finding, Problem, Result, Verdict
from failsdiff.model.run import ProblemKind
from failsdiff.model.settings import Source, literal_glob
from failsdiff.model.text import clip
from failsdiff.reports import View
from failsdiff.reports.escape import no_commands, no_commands_in_json, one_line

_LIFETIME = timedelta(days=14)
_MOST_LOST = 20  # tests, or else classes, that a problem's waiver lists; past that its size alone bounds it
_LONGEST_COMMENT = 200  # characters

Value = str | int | float | Sequence[str]


def render(result: Result, view: View) -> str:
    waivers = suggest(result.findings, result.problems, result.settings.source)
    if not waivers:
        return "# Nothing blocks.\n"
    opening = no_commands(one_line(f"# Add these to {result.settings.source.file_to_edit}, and give each a reason."))
    return "\n\n".join([opening, *waivers]) + "\n"


def suggest(findings: Sequence[Finding], problems: Sequence[Problem], source: Source) -> list[str]:
    """Return a TOML table for each set of tests that block for one cause in the same jobs, and for each problem."""
    header = "[[tool.failsdiff.waiver]]" if source.nested else "[[waiver]]"
    expires = datetime.now(UTC).date() + _LIFETIME
    tables = []
    for words, keys in (*_of_findings(findings), *_of_problems(problems)):
        comment = no_commands(one_line(f"# {clip(words, _LONGEST_COMMENT)}"))
        entries = [f"{key} = {_value(value)}" for key, value in keys.items()]
        tables.append("\n".join([header, comment, *entries, 'reason = ""', f"expires = {expires}"]))
    return tables


def _of_findings(findings: Sequence[Finding]) -> Iterator[tuple[str, dict[str, Value]]]:
    """Yield what each waiver is for, in words, and its keys."""
    tests: dict[tuple[str, str, tuple[str, ...]], list[str]] = defaultdict(list)
    errors: dict[tuple[str, str], float] = {}  # by cause and test
    summaries: dict[str, str] = {}
    for finding in findings:
        # A cause says enough of a failure. Any other waiver must not pass the test's failing too.
        verdict = "" if finding.verdict in (Verdict.NEWLY_FAILING, Verdict.CHANGED) else finding.verdict.value
        jobs: dict[str, list[str]] = defaultdict(list)
        for job, cause, error in finding.unwaived:
            if error is not None:
                errors[_id_of(cause), finding.test] = max(error, errors.get((_id_of(cause), finding.test), 0))
            jobs[_id_of(cause)].append(job)
            if cause:
                summaries.setdefault(cause.id, cause.summary)
        for cause_id, names in jobs.items():
            tests[cause_id, verdict, tuple(sorted(names))].append(finding.test)
    for (cause_id, verdict, job_names), found in tests.items():
        keys: dict[str, Value] = {
            "test": _globs(found),
            "jobs": _globs(job_names),
            "cause": cause_id,
            "verdict": verdict,
        }
        if sizes := [errors[cause_id, test] for test in found if (cause_id, test) in errors]:
            keys["error"] = float(max(sizes))
        yield summaries.get(cause_id, verdict.replace("_", " ")), {key: value for key, value in keys.items() if value}


def _id_of(cause: Cause | None) -> str:
    return cause.id if cause else ""


def _of_problems(problems: Sequence[Problem]) -> Iterator[tuple[str, dict[str, Value]]]:
    alike: dict[tuple[ProblemKind, int, tuple[str, ...]], list[Problem]] = defaultdict(list)
    for problem in problems:
        if problem.blocks:
            alike[problem.kind, problem.size, problem.tests].append(problem)
    for (kind, size, tests), found in alike.items():
        keys: dict[str, Value] = {"problem": kind.value, "jobs": _globs(sorted({problem.job for problem in found}))}
        if globs := _covering(tests):
            keys["test"] = globs
        yield found[0].message, keys | {"at-most": size}


def _covering(tests: Sequence[str]) -> list[str]:
    """Return globs of the tests, or of their classes, if either are few enough to read."""
    if len(tests) <= _MOST_LOST:
        return _globs(tests)
    globs = {
        literal_glob(test_id.prefix_of(classname)) + "*"
        if (classname := test_id.class_of(test))
        else literal_glob(test)
        for test in tests
    }
    return sorted(globs) if len(globs) <= _MOST_LOST else []


def _globs(names: Sequence[str]) -> list[str]:
    return list(map(literal_glob, names))


def _value(value: Value) -> str:
    """Return the value as TOML, whose strings are JSON's, with escapes for what a report would have to alter."""
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return f"{value:.3g}"
    if isinstance(value, str):
        text = no_commands_in_json(json.dumps(value, ensure_ascii=False)).replace("#x1B", "#\\u00781B")
        return "".join(character if character.isprintable() else f"\\U{ord(character):08x}" for character in text)
    items = list(map(_value, value))
    return f"[{items[0]}]" if len(items) == 1 else "\n".join(["[", *(f"  {item}," for item in items), "]"])
