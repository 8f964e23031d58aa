"""Put the content of snapshots where their files stand in a run."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from failsdiff.model.run import Run

_NO_NAME = "report"  # a file name that says nothing of a job


class Snapshot(NamedTuple):
    path: tuple[str, ...]  # of its file
    run: Run

    def placed(self, *, named: bool) -> Run:
        """In the folder of its file or, if `named`, in a folder below that, as an archive's files are."""
        folder = (*self.path[:-1], self.path[-1].rpartition(".")[0] or self.path[-1]) if named else self.path[:-1]
        if not folder:
            return self.run
        return replace(
            self.run,
            reports=tuple(replace(each, path=folder + (each.path or (_NO_NAME,))) for each in self.run.reports),
            environments=tuple(replace(e, path=folder + (e.path or (_NO_NAME,))) for e in self.run.environments),
            unread=tuple(file._replace(path=folder + file.path) for file in self.run.unread),
        )


def with_snapshots(run: Run, snapshots: Sequence[Snapshot]) -> Run:
    """A snapshot's name counts only where two would put different jobs at one path, and so hide a failure."""
    if not snapshots:
        return run
    loose = {report.path: report for report in run.reports}
    unnamed = [snapshot.placed(named=False) for snapshot in snapshots]
    claims = Counter(path for part in unnamed for path in {report.path for report in part.reports})
    reports, environments = list(run.reports), list(run.environments)
    unread, changed_files = list(run.unread), run.changed_files
    for snapshot, part in zip(snapshots, unnamed, strict=True):
        # One that was saved among its own reports adds nothing to them.
        clashes = any(claims[each.path] > 1 or loose.get(each.path, each) != each for each in part.reports)
        kept = snapshot.placed(named=True) if clashes and snapshot.path else part
        reports += [report for report in kept.reports if loose.get(report.path) != report]
        environments += kept.environments
        unread += kept.unread
        changed_files = kept.changed_files if changed_files is None else changed_files
    return Run(
        run.name, tuple(reports), run.passed_over, tuple(environments), tuple(dict.fromkeys(unread)), changed_files
    )
