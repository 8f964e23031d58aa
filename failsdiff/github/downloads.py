"""Download runs into a folder that appears whole or not at all."""

import re
import tempfile
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from failsdiff.errors import FailsdiffError, UsageError
from failsdiff.github.api import Repository
from failsdiff.github.runs import WorkflowRun

_AT_ONCE = 4  # GitHub throttles a client that asks for much at the same time
_LONGEST_NAME = 200  # bytes; file systems take 255
_UNFIT = re.compile(
    r"""
      [\x00-\x1f\x7f-\x9f<>:"/\\|?*]                        # not allowed on some system
    | ^\.                                                   # hidden, and `._name` would not be read
    | ^(?= (?:con|prn|aux|nul|com\w|lpt\w) \ * (?:\.|$) )   # a device on Windows
    """,
    re.IGNORECASE | re.VERBOSE,
)


def by_date(runs: Sequence[WorkflowRun]) -> dict[str, WorkflowRun]:
    """Return the runs by a folder's name for each, such that natural order is oldest first."""
    return {f"{run.created[:10]}-run{run.number}": run for run in runs}


def file_names(artifacts: Sequence[str]) -> list[str]:
    """Return a distinct file name for each artifact, as near to its name as is safe, since that names the job."""
    names: dict[str, str] = {}  # by how a file system that ignores case sees them
    for artifact in artifacts:
        stem = _UNFIT.sub("_", artifact).encode(errors="replace")[:_LONGEST_NAME].decode(errors="ignore")
        name, copies = f"{stem}.zip", 1
        while _folded(name) in names:
            copies += 1
            name = f"{stem}~{copies}.zip"
        names[_folded(name)] = name
    return list(names.values())


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@contextmanager
def new_folder(folder: Path) -> Iterator[Path]:
    """Yield a draft that takes the folder's place if all goes well."""
    try:
        target = folder.resolve()
        if target == Path.cwd() or (target.exists() and (not target.is_dir() or any(target.iterdir()))):
            raise UsageError(f"{folder} is in use; name a new or empty folder, so that no two runs are mixed")
        target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".failsdiff-", dir=target.parent) as scratch:
            draft = Path(scratch, "draft")  # the temporary folder itself is readable by its owner only
            draft.mkdir()
            yield draft
            if target.exists():
                target.rmdir()
            draft.rename(target)
    except OSError as error:
        raise FailsdiffError(f"cannot write {folder}: {error.strerror}") from error


def download(
    repository: Repository,
    runs: Mapping[str, WorkflowRun],
    folder: Path,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> None:
    """Put each run in the subfolder of its key. Artifacts stay zipped, so nothing in them chooses a path."""
    paths, files = [], []
    for name, run in runs.items():
        (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / name / "commit.txt").write_text(run.commit + "\n", encoding="utf-8")
        paths += [f"actions/artifacts/{artifact.id}/zip" for artifact in run.artifacts]
        files += [folder / name / file for file in file_names([artifact.name for artifact in run.artifacts])]
    pool = ThreadPoolExecutor(_AT_ONCE)
    try:
        for done, _ in enumerate(pool.map(repository.download, paths, files), 1):
            progress(done, len(files))
    finally:
        pool.shutdown(cancel_futures=True)
