"""The commits of a range, and a checkout of one that leaves the user's tree alone."""

import os
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from failsdiff.errors import FailsdiffError, InputError, UsageError


class Commit(NamedTuple):
    sha: str
    parents: list[str]
    subject: str


def list_commits(span: str) -> list[Commit]:
    """Return GOOD..BAD with both ends, oldest first. A merged branch is one step, as it was for CI."""
    good, dots, bad = span.partition("..")
    if not (good and dots) or bad.startswith("."):
        raise UsageError(f"--commits {span}: write it as GOOD..BAD, such as v1.2..main")
    good, bad = _resolve(good), _resolve(bad or "HEAD")
    commits = _log("--first-parent", "--reverse", f"{good}..{bad}")
    if not (commits and commits[0].parents):
        raise UsageError(f"--commits {span}: BAD must be a descendant of GOOD; in a shallow clone, fetch more history")
    # The start is GOOD, unless GOOD lies on another branch: then it is where the two lines parted.
    start, *_ = commits[0].parents
    return [*_log("--max-count=1", start), *commits]


@contextmanager
def checked_out(sha: str) -> Iterator[Path]:
    """Yield a new worktree of the commit, so that nothing that one probe leaves behind reaches the next."""
    folder = tempfile.TemporaryDirectory(prefix="failsdiff-", ignore_cleanup_errors=True)
    tree = Path(folder.name, "tree").resolve()
    try:
        _git("-c", f"core.hooksPath={os.devnull}", "worktree", "add", "--quiet", "--detach", str(tree), sha)
        yield tree
    finally:
        folder.cleanup()
        with suppress(FailsdiffError):  # it may never have been added; twice forced, since git locks one that it adds
            _git("worktree", "remove", "--force", "--force", str(tree))


def environment() -> dict[str, str]:
    """Return our environment without a git hook's variables, which would point git at the user's tree and index."""
    pointers = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")
    return {name: value for name, value in os.environ.items() if name not in pointers}


def _resolve(name: str) -> str:
    try:
        return _git("rev-parse", "--verify", "--end-of-options", name + "^{commit}").strip()
    except InputError as error:
        raise UsageError(f"--commits: cannot find the commit {name} ({error})") from None


def _log(*arguments: str) -> list[Commit]:
    text = _git("log", "--no-show-signature", "--encoding=UTF-8", "--format=%H%x00%P%x00%s", *arguments, "--")
    rows = (line.split("\0", 2) for line in text.split("\n") if line)
    return [Commit(sha, parents.split(), subject) for sha, parents, subject in rows]


def _git(*arguments: str) -> str:
    try:
        done = subprocess.run(["git", *arguments], env=environment(), stdin=subprocess.DEVNULL, capture_output=True)
    except OSError as error:
        raise UsageError(f"--commits needs git, which cannot be run: {error.strerror}") from error
    if done.returncode:
        raise InputError(f"git: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout.decode(errors="replace")
