"""The program behind `action.yml`: read the runner's environment, run the comparison, write to the runner's files.

What the action decides is in `github/action.py`.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from textwrap import indent
from urllib.parse import urlsplit

from failsdiff.cli import EXIT_BUG, EXIT_USAGE, console
from failsdiff.errors import FailsdiffError
from failsdiff.github import action
from failsdiff.github.api import Repository
from failsdiff.reports.escape import annotation, lines

_REPORTS = {"json": "report.json", "markdown": "report.md", "html": "report.html"}
_VERDICT_CODES = (0, 1, 3)  # pass, regression, incomplete
_LONGEST_ERROR = 5000  # characters, to stay far within a comment


class _CrashError(FailsdiffError):
    """The comparison ended in a way that no bad input explains."""


def main() -> None:
    check = _read_environment()
    try:
        exit_code = _compare(check, action.gather(check))
    except (FailsdiffError, OSError) as error:
        exit_code = EXIT_BUG if isinstance(error, _CrashError) else EXIT_USAGE
        message = "\n".join(lines(str(error)[:_LONGEST_ERROR]))
        _annotate("error", message)
        check.sections.insert(0, "## failsdiff: blocked, with no verdict\n\n" + indent(message, "    "))
    action.apply_override(check)
    _append("GITHUB_STEP_SUMMARY", check.summary)
    _append("GITHUB_OUTPUT", "".join(f"{name}={value}\n" for name, value in _outputs(check).items()))
    action.keep_comment(check)
    sys.exit(0 if check.overridden else exit_code)


def _read_environment() -> action.Check:
    """Return the check that the runner's variables describe, with a new folder for its files."""
    env = os.environ
    return action.Check(
        repository=Repository(env["GITHUB_REPOSITORY"], urlsplit(env["GITHUB_SERVER_URL"]).netloc),
        inputs=action.Inputs(*(env.get(f"INPUT_{name.upper()}", "").strip() for name in action.Inputs._fields)),
        trigger=action.Trigger(
            run_id=int(env["GITHUB_RUN_ID"]),
            job=env["GITHUB_JOB"],
            commit=env["GITHUB_SHA"],
            event_name=env["GITHUB_EVENT_NAME"],
            event=json.loads(Path(env["GITHUB_EVENT_PATH"]).read_bytes()),
        ),
        folder=Path(tempfile.mkdtemp(prefix="failsdiff-", dir=env["RUNNER_TEMP"])),
        log=console.say,
        annotate=_annotate,
    )


def _compare(check: action.Check, arguments: list[str]) -> int:
    """Run the comparison and return its exit code. It has its own process, so that even a crash can be overridden."""
    reports = {format: check.folder / "reports" / name for format, name in _REPORTS.items()}
    outputs = [f"--output={format}={path}" for format, path in reports.items()]
    done = subprocess.run(
        [sys.executable, "-I", "-X", "utf8", "-m", "failsdiff", *arguments, "--format=github", *outputs],
        cwd=os.environ["GITHUB_WORKSPACE"],  # annotations name files relative to it
        stdin=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        check=False,
    )
    said = done.stderr.decode(errors="replace").strip()
    if done.returncode not in _VERDICT_CODES or not all(path.exists() for path in reports.values()):
        message = said.removeprefix("failsdiff: ") or f"no report, and exit code {done.returncode}"
        if done.returncode in (0, EXIT_USAGE):  # an option such as --help gives 0 and no report
            raise FailsdiffError(message)
        raise _CrashError(message)
    if said:
        console.say(said)
    markdown = reports["markdown"].read_text(encoding="utf-8")
    action.record_verdict(check, json.loads(reports["json"].read_bytes()), markdown)
    return done.returncode


def _outputs(check: action.Check) -> dict[str, object]:
    """Return the values of the outputs that `action.yml` declares."""
    return {
        "status": check.status,
        "overridden": str(check.overridden).lower(),
        "base-run": check.base.id if check.base else "",
        "base-commit": check.base.commit if check.base else "",
        "reports": check.folder / "reports" if check.status != "error" else "",
    }


def _annotate(level: str, message: str) -> None:
    console.show(annotation(level, "failsdiff", message), as_utf8=True)


def _append(variable: str, text: str) -> None:
    with Path(os.environ[variable]).open("a", encoding="utf-8") as file:
        file.write(text)


if __name__ == "__main__":
    main()
