"""Load, match, diff, gate."""

import os
from dataclasses import replace
from datetime import UTC, datetime

from failsdiff.differ import diff
from failsdiff.differ.groups import with_groups
from failsdiff.gate import decide
from failsdiff.history.series import list_history
from failsdiff.loader import Progress, load_runs, require_results
from failsdiff.matcher import find_jobs, match
from failsdiff.model.finding import Result
from failsdiff.model.settings import Settings
from failsdiff.workers import Workers


def compare(
    base: str | os.PathLike[str],
    head: str | os.PathLike[str],
    settings: Settings | None = None,
    *,
    history: str | os.PathLike[str] | None = None,
    workers: int = 1,
    progress: Progress | None = None,
) -> Result:
    """Return the comparison of two runs, each a folder, a file or an archive.

    Bad input raises `FailsdiffError`.
    `history` is a folder of earlier runs of the main branch, by which a new failure may prove flaky.
    More than one worker reads large runs in other processes, which needs the usual `__main__` guard.
    """
    settings = settings or Settings()
    earlier = [] if history is None else list_history(os.fspath(history))
    with Workers(workers) as pool:
        loaded = load_runs([os.fspath(base), os.fspath(head), *earlier], pool, progress)
        runs = loaded[:2]
        for run in runs:
            require_results(run)
        base_jobs, head_jobs = find_jobs(runs, settings.job_pattern, "tries" not in settings.no_guess)
        comparison = diff(match(base_jobs, head_jobs, settings), settings, runs[1].changed_files, pool, loaded[2:])
    if earlier:
        from failsdiff.history.flakes import with_history

        comparison = with_history(comparison, runs[1], loaded[2:], settings)
    result = with_groups(decide(comparison, settings, datetime.now(UTC).date()))
    return replace(result, passed_over=tuple(path for run in runs for path in run.passed_over))
