"""Write small runs, and run the program on them."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.sax.saxutils import quoteattr

import failsdiff

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "samples"
PASS, SKIP, FLAKY = "<pass>", "<skip>", "<flaky>"
BOOM = "ValueError: boom"
_CHILDREN = {PASS: "", SKIP: "<skipped/>", FLAKY: '<flakyFailure message="OSError: first try"/>'}


def junit(outcomes):
    """A report of {ID: outcome}. An outcome is PASS, SKIP, FLAKY, a failure's message or a list of those."""
    cases = []
    for test, outcome in outcomes.items():
        classname, _, name = test.rpartition("::")
        parts = outcome if isinstance(outcome, list) else [outcome]
        children = "".join(_CHILDREN.get(part, f"<failure message={quoteattr(part)}/>") for part in parts)
        cases.append(f"<testcase classname={quoteattr(classname)} name={quoteattr(name)}>{children}</testcase>")
    return f'<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite>{"".join(cases)}</testsuite></testsuites>'


def passing(count, prefix="m::test_"):
    return {f"{prefix}{chr(97 + number // 26)}{chr(97 + number % 26)}": PASS for number in range(count)}


def dots(passed, skipped=0):
    """The log of a green pytest."""
    totals = f"{passed} passed" + f", {skipped} skipped" * bool(skipped)
    progress = f"m.py {'.' * passed}{'s' * skipped} [100%]"
    return (
        f"=== test session starts ===\ncollected {passed + skipped} items\n\n{progress}\n\n=== {totals} in 0.01s ===\n"
    )


def write_run(folder, files):
    """`files` maps each path to its bytes, its text or the outcomes of a report."""
    for name, content in files.items():
        path = Path(folder, name)
        path.parent.mkdir(parents=True, exist_ok=True)
        text = junit(content) if isinstance(content, dict) else content
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(folder)


def jobs(**outcomes):
    return {f"{name.replace('_', '-')}/junit.xml": tests for name, tests in outcomes.items()}


def compare_files(base, head, **settings):
    with tempfile.TemporaryDirectory() as folder:
        runs = write_run(Path(folder, "base"), base), write_run(Path(folder, "head"), head)
        return failsdiff.compare(*runs, failsdiff.Settings(**settings))


def compare_tests(base, head, **settings):
    return compare_files({"junit.xml": base}, {"junit.xml": head}, **settings)


def verdicts(result):
    return {(finding.test, finding.verdict.value) for finding in result.findings}


def problems(result):
    return [(problem.side, problem.kind.value, problem.job) for problem in result.problems]


def cli(*arguments, env=None, **options):
    return subprocess.run(
        [sys.executable, "-m", "failsdiff", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONIOENCODING": "utf-8", **(env or {})},
        check=False,
        **options,
    )
