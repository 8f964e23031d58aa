"""Run the user's command at one point, and keep what it gave.

Each execution gets a new folder. A small record, written last and in one step, says that the folder is complete.
Nothing here ever deletes a folder.
"""

import hashlib
import json
import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

import psutil

from failsdiff.errors import InputError
from failsdiff.loader import load_runs
from failsdiff.model.run import Gap, Names, ProblemKind, Run, Status
from failsdiff.model.text import count
from failsdiff.running.worktrees import checked_out, environment

_RESULTS, _LOG = "results", "output.log"
_GRACE = 3.0  # seconds between asking a process to end and ending it


class Probe(NamedTuple):
    run: Run
    status: int | None  # the command's; None after a time-out
    log: Path
    record: Path

    @property
    def names_tests(self) -> bool:
        """Return whether any report would name a test that failed."""
        return any(
            report.names is Names.FAILURES or (report.names is Names.ALL and report.results)
            for report in self.run.reports
        )

    @property
    def fault(self) -> str:
        """Return why the probe may give no answer, in words that follow the point's name, or else nothing."""
        if self.status is None:
            return "timed out"
        return "" if self.names_tests else f"gave no test results (exit status {self.status})"

    def __str__(self) -> str:
        failed = sum(report.results.statuses.count(Status.FAILED) for report in self.run.reports)
        return self.fault or count(failed, "failure")


def default_store() -> Path:
    """Return the folder for probes in the user's cache, which is outside the working tree."""
    cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA") or Path.home() / ".cache"
    return Path(cache, "failsdiff", "probes")


@dataclass(frozen=True)
class Prober:
    command: str
    store: Path
    timeout: float
    commits: bool = False  # each point is a commit, to be checked out
    fresh: bool = False
    tell: Callable[[str], None] = lambda text: None

    def probe(self, point: str, attempt: int, title: str) -> Probe:
        """Return what the command gives at the point, from an earlier search if one kept it."""
        key = json.dumps([self.command, str(Path.cwd()), self.commits, point, attempt])
        record = self.store.absolute() / f"{hashlib.sha256(key.encode()).hexdigest()[:20]}.json"
        if not self.fresh and (probe := self._kept(record)):
            self.tell(f"{title}: {probe} (kept from an earlier search; --fresh runs it again)")
            return probe
        try:
            record.parent.mkdir(parents=True, exist_ok=True)
            folder = Path(tempfile.mkdtemp(prefix=f"{record.stem}-", dir=record.parent))
            (folder / _RESULTS).mkdir()
            self.tell(f"{title}: running; its output is in {folder / _LOG}")
            status = self._run(point, folder)
            facts = {"command": self.command, "point": point, "status": status, "timeout": self.timeout}
            draft = folder / record.name
            draft.write_text(json.dumps(facts | {"folder": folder.name}), encoding="utf-8")
            draft.replace(record)
        except OSError as error:
            raise InputError(f"cannot probe {point}: {error.filename}: {error.strerror}") from error
        probe = _read(folder, status, record)
        self.tell(f"{title}: {probe}")
        return probe

    def _run(self, point: str, folder: Path) -> int | None:
        env = environment() if self.commits else dict(os.environ)
        env |= {"FAILSDIFF_POINT": point, "FAILSDIFF_OUTPUT": str(folder / _RESULTS)}
        with checked_out(point) if self.commits else nullcontext(Path.cwd()) as tree:
            return run_command(self.command, tree, env, folder / _LOG, self.timeout)

    def _kept(self, record: Path) -> Probe | None:
        """Return the probe that the record names, or None if it is absent, damaged or worth running again."""
        try:
            facts = json.loads(record.read_bytes())
            if facts["status"] is None and facts["timeout"] < self.timeout:  # it may finish this time
                return None
            return _read(record.with_name(facts["folder"]), facts["status"], record)
        except (OSError, ValueError, KeyError, TypeError, InputError):
            return None


def _read(folder: Path, status: int | None, record: Path) -> Probe:
    """Return a probe of the reports in the output folder or, where there are none, of what the command printed."""
    (run,) = load_runs([str(folder / _RESULTS)])
    if not run.reports:
        (printed,) = load_runs([str(folder / _LOG)])
        run = replace(run, reports=printed.reports)
    if status is None:
        gap = Gap(ProblemKind.STOPPED_EARLY, "timed out")
        run = replace(run, reports=tuple(replace(report, gaps=(*report.gaps, gap)) for report in run.reports))
    return Probe(run, status, folder / _LOG, record)


def run_command(command: str, folder: Path, env: Mapping[str, str], log: Path, timeout: float) -> int | None:
    """Run a shell command so that nothing of it outlives the call. Return its status, or None after a time-out."""
    with (
        log.open("wb") as output,
        subprocess.Popen(
            command,
            shell=True,
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        ) as process,
    ):
        try:
            return process.wait(timeout)
        except subprocess.TimeoutExpired:
            return None
        finally:
            _end_tree(process)


def _end_tree(process: "subprocess.Popen[bytes]") -> None:
    """End both the process's tree and its group.

    The tree holds children that left the group, and the group holds those whose parent has gone.
    """
    tree = []
    if process.poll() is None:
        with suppress(psutil.Error):
            tree = [root := psutil.Process(process.pid), *root.children(recursive=True)]
    for member in tree:
        with suppress(psutil.Error):
            member.terminate()
    _, survivors = psutil.wait_procs(tree, _GRACE)
    for member in survivors:
        with suppress(psutil.Error):
            member.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
