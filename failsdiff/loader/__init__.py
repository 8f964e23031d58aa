"""Files to runs."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace

from failsdiff.errors import InputError, UsageError
from failsdiff.loader.files import (
    Contents,
    Snapshot,
    check_expansion,
)
from failsdiff.loader.secrets import redact_ids
from failsdiff.loader.walking import STDIN, File, contents_of, list_run, refusing
from failsdiff.model.run import Content, Names, Report, Run
from failsdiff.workers import ALONE, Workers

_BYTES_A_SECOND = 80e6
_USUAL_EXPANSION = 20
_COST_OF_A_FILE = 10_000  # opening and recognising a file takes as long as parsing this many bytes

Progress = Callable[[int, int], None]  # work done, work in all


def load_runs(names: Sequence[str], workers: Workers = ALONE, progress: Progress | None = None) -> list[Run]:
    """Return a run for each folder, file or archive. A run may hold no results: see `require_results`."""
    if names.count(STDIN) > 1:
        raise UsageError("only one run can come from standard input")
    listed = [list(list_run(name)) for name in names]
    files = [file for run in listed for file in run]
    on_disk = [file for file in files if not file.pipe]
    total = sum(map(_cost, files))
    done, runs = 0, []
    known_ids: dict[str, str] = {}
    from_disk = workers.map(contents_of, on_disk, total / _BYTES_A_SECOND)
    for name, run in zip(names, listed, strict=True):
        whole = Contents()
        for file in run:
            if progress:
                progress(done, total)
            whole.add(contents_of(file) if file.pipe else next(from_disk), lambda report: _share_ids(report, known_ids))
            with refusing(name):
                check_expansion(whole.excess)
            done += _cost(file)
        runs.append(_with_snapshots(_run_of(name, whole), whole.snapshots))
    return redact_ids(runs)


def _run_of(name: str, contents: Contents) -> Run:
    # Of images, wheels and the like it is enough to know which folders hold any.
    unread = {file.path[:-1] if file.content is Content.OTHER else file: file for file in contents.unread}
    return Run(
        name,
        tuple(contents.reports),
        tuple("/".join((name.rstrip("/"), *path)) for path in contents.passed_over),
        tuple(contents.environments),
        tuple(unread.values()),
        _changed_files(contents),
    )


def _changed_files(contents: Contents) -> tuple[str, ...] | None:
    """Return what the topmost manifest lists. One inside a single job's artifact does not speak for the run."""
    if not contents.manifests:
        return None
    manifest = min(contents.manifests, key=lambda manifest: len(manifest.path))
    folder = manifest.path[:-1]
    is_above_all = all(report.path[: len(folder)] == folder for report in contents.reports)
    return manifest.changed_files if is_above_all else None


def require_results(run: Run) -> None:
    if any(report.results or report.names is Names.FAILURES for report in run.reports):
        return
    if report := next((report for report in run.reports if report.gaps), None):
        why = f"{'/'.join(report.path) or 'it'} {report.gaps[0].text}"
    elif run.reports:
        why = "its reports list no tests"
    else:
        why = f"nothing there is a test report or log (passed over: {', '.join(run.passed_over[:3]) or 'no files'})"
    raise InputError(f"{run.name} holds no test results: {why}")


def _cost(file: File) -> int:
    is_packed = file.location.endswith(("gz", "zip"))
    return _COST_OF_A_FILE + (file.size * _USUAL_EXPANSION if is_packed else file.size)


def _share_ids(report: Report, known: dict[str, str]) -> Report:
    """Return the report with the one string that jobs with the same tests share, which is searched for secrets once."""
    results = report.results
    return replace(report, results=replace(results, ids=known.setdefault(results.ids, results.ids)))


def _with_snapshots(run: Run, snapshots: Sequence[Snapshot]) -> Run:
    """Return the run with the content of the snapshots where their files stand.

    A snapshot's name counts only where two would put different jobs at one path, and so hide a failure.
    """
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
