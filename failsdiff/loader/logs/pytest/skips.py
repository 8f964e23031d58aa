"""Why tests were skipped, and which whole files were, from the progress lines and the short summary."""

import re
from collections import Counter, defaultdict
from typing import NamedTuple

from failsdiff.loader.logs.pytest.failures import Entry
from failsdiff.loader.logs.pytest.nodes import file_of
from failsdiff.loader.logs.pytest.session import SUMMARY, Session
from failsdiff.model.run import Status

# Every line bears the word of the first skip, which may be a subtest's.
_FOLDED = re.compile(
    r"""^(?:SKIPPED|.{0,500}?SUBSKIP.{0,500}?)\ \[(?P<count>\d{1,9})\]
        \ (?P<file>.+?)(?::\d+)?:\ (?P<reason>.*)""",
    re.VERBOSE | re.MULTILINE,
)
_TEST_FILE = re.compile(r"(?:^|/)(?:test[^/]*|[^/]*_tests?)\.py$")


class _Folded(NamedTuple):
    """A line of -rs, which stands for all skips at one place and names no test."""

    times: int
    file: str  # where the skip was raised, which may be a conftest.py or a helper
    reason: str


def reasons(session: Session, listed: list[Entry], statuses: dict[str, Status]) -> dict[str, str]:
    """Return the reason of each skipped node, which is empty where the log does not show it."""
    shown = dict(session.progress.reasons)
    for entry in listed:
        if entry.word in ("SKIPPED", "XFAIL") and entry.message:
            shown[entry.node] = entry.message.partition("\n")[0].removeprefix("Skipped: ")
    by_file: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for line in _folded(session):
        by_file[line.file][line.reason] += line.times
    skipped = {node for node, word in session.progress.outcomes if word == "SKIPPED"}
    skips_in = Counter(map(_file, skipped))
    for node in skipped:
        beginning, in_file = shown.get(node, ""), by_file[_file(node)]
        # -v cuts a reason to the terminal's width, and xdist shows none.
        if beginning.endswith("...") or (not beginning and in_file.total() >= skips_in[_file(node)]):
            whole = [reason for reason in in_file if reason.startswith(beginning.removesuffix("..."))]
            shown[node] = whole[0] if len(whole) == 1 else beginning
    return {node: shown.get(node, "") for node, status in statuses.items() if status is Status.SKIPPED}


def skipped_files(session: Session, listed: list[Entry]) -> dict[str, str]:
    """Return the files that were skipped as they were collected, with their reasons. -rs lists these first."""
    ran = {_file(node) for node in (*session.progress.files, *(entry.node for entry in listed))}
    ran.update(_file(node) for node, _ in session.progress.outcomes)
    files = {}
    left = _skips_at_collection(session, files_are_shown=bool(session.progress.files or session.progress.outcomes))
    for line in _folded(session):
        if left > 0 and line.times == 1 and line.file not in ran and _TEST_FILE.search(line.file):
            files[line.file] = line.reason
        left -= line.times
    return files


def _skips_at_collection(session: Session, files_are_shown: bool) -> int:
    """Return how many skips belong to no test. -q and xdist do not say, but such a skip has no mark."""
    progress = session.progress
    if progress.uncollected is not None:
        return progress.uncollected["skipped"]
    if not files_are_shown and ((progress.collected and not progress.marks) or "subtests" in session.closing):
        return 0  # marks are missing, or a subtest's may be
    marked = sum(marks.count("s") + marks.count("-") for _, marks in progress.marks)
    return session.totals["skipped"] - marked - sum(word == "SKIPPED" for _, word in progress.outcomes)


def _folded(session: Session) -> list[_Folded]:
    text = next((part.text for part in reversed(session.parts) if part.title == SUMMARY), "")
    return [_Folded(int(line["count"]), _file(line["file"]), line["reason"]) for line in _FOLDED.finditer(text)]


def _file(node: str) -> str:
    return file_of(node).replace("\\", "/")
