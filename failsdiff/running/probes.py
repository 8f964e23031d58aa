"""Run the user's command at one point, and keep what it gave.

Each execution gets a new folder. A small record, written last and in one step, says that the folder is complete.
Nothing here ever deletes a folder.
"""

import hashlib
import json
import os
import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from failsdiff.errors import InputError
from failsdiff.loader import load_runs
from failsdiff.model.run import Gap, Names, ProblemKind, Run, Status
from failsdiff.model.text import count
from failsdiff.running.processes import run_command
from failsdiff.running.worktrees import checked_out, environment

_RESULTS, _LOG = "results", "output.log"


class Probe(NamedTuple):
    run: Run
    status: int | None  # the command's; None after a time-out
    log: Path
    record: Path

    @property
    def names_tests(self) -> bool:
        return any(r.names is Names.FAILURES or (r.names is Names.ALL and r.results) for r in self.run.reports)

    @property
    def fault(self) -> str:
        """Why it may give no answer, in words that follow the point's name."""
        if self.status is None:
            return "timed out"
        return "" if self.names_tests else f"gave no test results (exit status {self.status})"

    def __str__(self) -> str:
        failed = sum(report.results.statuses.count(Status.FAILED) for report in self.run.reports)
        return self.fault or count(failed, "failure")


def default_store() -> Path:
    """Outside the user's tree."""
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
        try:
            facts = json.loads(record.read_bytes())
            if facts["status"] is None and facts["timeout"] < self.timeout:  # it may finish this time
                return None
            return _read(record.with_name(facts["folder"]), facts["status"], record)
        except (OSError, ValueError, KeyError, TypeError, InputError):
            return None


def _read(folder: Path, status: int | None, record: Path) -> Probe:
    """The reports in the output folder or, where there are none, what the command printed."""
    (run,) = load_runs([str(folder / _RESULTS)])
    if not run.reports:
        run = replace(run, reports=load_runs([str(folder / _LOG)])[0].reports)
    if status is None:
        gap = Gap(ProblemKind.STOPPED_EARLY, "timed out")
        run = replace(run, reports=tuple(replace(report, gaps=(*report.gaps, gap)) for report in run.reports))
    return Probe(run, status, folder / _LOG, record)
