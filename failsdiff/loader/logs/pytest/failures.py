"""Join a failure's three appearances: its progress line, its traceback, and its line of the short summary."""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass

from failsdiff.loader.logs.pytest.nodes import (
    DESCRIPTION,
    NODE,
    OUTCOME,
    STATUSES,
    file_of,
    is_test,
    node_in,
    node_of,
    title_of,
    ungrouped,
    without_worker,
)
from failsdiff.loader.logs.pytest.session import Part, Session
from failsdiff.model import test_id
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Status
from failsdiff.model.text import OMISSION

_ENTRY = re.compile(
    rf"^{OUTCOME}(?P<subtest>{DESCRIPTION})\ (?:\[\d+\]\ .*|(?P<node>{NODE})(?:\ -\ |$))", re.VERBOSE | re.MULTILINE
)
_HEADING_PREFIX = re.compile(r"^(?:ERROR at \w+ of |ERROR collecting |\[doctest\] )")
_SUBTEST = re.compile(r"[^\s\[]++(?:\[.*?\])? ([\[(].*[\])])$")
_ONE_LINE = re.compile(r"^\S[^\n:]*+(?::[\\/][^\n:]*+)?:\d+: (?P<message>.*)\n", re.MULTILINE)
_TEST_FILE = re.compile(r"^((?:[\w.-]++[/\\])*+(?:test_\w++|\w+_test|tests)\.py):\d+:", re.MULTILINE)


@dataclass
class Entry:
    """One outcome of one node."""

    node: str
    word: str
    message: str = ""
    body: str = ""
    cut: bool = False
    teardown: bool = False
    collecting: bool = False
    subtest: str = ""

    @property
    def section(self) -> str:
        if STATUSES[self.word] != Status.FAILED:
            return ""
        return "ERRORS" if self.word == "ERROR" else "FAILURES"

    def failure(self) -> Failure:
        """Return the entry as a failure.

        Outside CI, the summary shows only as much of a message's first line as the terminal's width allows.
        """
        message = "" if self.body and self.message.endswith("...") else self.message
        phase = Phase.TEST
        if self.teardown:
            phase = Phase.TEARDOWN
        elif self.collecting or (self.word == "ERROR" and not self.body and not is_test(self.node)):
            phase = Phase.LOAD
        elif self.word == "ERROR" and self.body:
            phase = Phase.SETUP
        cut = self.cut or not self.body or OMISSION in self.body
        return Failure(message, self.body, cut=cut, phase=phase, subtest=self.subtest)


def summary(session: Session) -> list[Entry]:
    """Return the entries of the short summary and of the summary of reruns. An inner session's come earlier."""
    texts = {part.title: part.text for part in session.parts if part.title.endswith("test summary info")}
    entries = []
    for text in texts.values():
        lines = [line for line in _ENTRY.finditer(text) if not line["node"] or re.match(r"[^:]+::|\S+$", line["node"])]
        for line, following in zip(lines, [*lines[1:], None], strict=False):
            if (node := line["node"]) and line["word"] in STATUSES:
                if line["word"] == "XPASS":  # before pytest 8 only a space precedes the reason
                    node = re.sub(r"(?:^([^\s\[]++)|(\])) .*", r"\1\2", node)
                end = following.start() if following else len(text)
                message = text[line.end() : end]
                entries.append(Entry(ungrouped(node), line["word"], message.strip(), subtest=line["subtest"] or ""))
    return entries


def failures(session: Session, listed: list[Entry]) -> Iterator[Entry]:
    """Yield every failure that can be given a name, with its text."""
    for section in ("ERRORS", "FAILURES"):
        yield from _failures_in(section, session, listed)


def _failures_in(section: str, session: Session, listed: list[Entry]) -> list[Entry]:
    files = {test_id.from_node(file) for file in session.progress.files}
    parts = [part for part in session.parts if part.section == section]
    headings = [part for part in parts if part.kind == "heading"]
    entries = _named(session, [entry for entry in listed if entry.section == section], section)
    count = _count(session, section)
    left = _pair(session, entries, headings)
    if listed and (count is None or len(entries) > count):  # a line of a message may have looked like an entry
        entries = [entry for entry in entries if _is_credible(entry, headings, files)]
    if count is None or len(entries) < count:
        entries += [entry for entry in _from_headings(session, left, headings) if not _is_stranger(entry, files)]
    if section == "FAILURES" and not headings:
        _pair_lines(entries, "".join(part.text for part in parts))
    return entries


def _is_credible(entry: Entry, headings: list[Part], files: set[str]) -> bool:
    """Return whether an entry has a traceback or, where none has, is in a file that ran."""
    return bool(entry.body) or not (headings or _is_stranger(entry, files))


def _is_stranger(entry: Entry, files: set[str]) -> bool:
    return bool(files) and is_test(entry.node) and test_id.from_node(file_of(entry.node)) not in files


def _count(session: Session, section: str) -> int | None:
    if not session.closing:
        return None
    errors = session.totals["error"] + session.totals["errors"]
    return errors if section == "ERRORS" else session.failures - errors


def _named(session: Session, listed: list[Entry], section: str) -> list[Entry]:
    """Return the summary's failures, and those that only the progress lines name.

    The summary is the better witness, but -r can leave failures out of it and the log can end within it.
    """
    count = _count(session, section)
    if count is not None and len(listed) >= count:
        return listed
    seen = Counter(entry.node for entry in listed)
    for node, word in session.progress.outcomes:
        if STATUSES[word] == Status.FAILED and (entry := Entry(node, word)).section == section:
            seen[node] -= 1
            if seen[node] < 0:
                listed.append(entry)
    return listed


def _pair(session: Session, entries: list[Entry], headings: list[Part]) -> list[Part]:
    """Give each entry the text under its heading, and return the headings left over. Both come in one order."""
    waiting: defaultdict[str, deque[Entry]] = defaultdict(deque)
    for entry in entries:
        waiting[title_of(entry.node)].append(entry)
    left = []
    for heading in headings:
        title = _title(heading)
        if queue := waiting[title] or waiting[title_of(node_of("", title))]:
            _fill(session, queue.popleft(), heading)
        else:
            left.append(heading)
    bare = [entry for entry in entries if not entry.body]
    if len(bare) != len(left) or not session.closing:
        return left
    for entry, heading in zip(bare, left, strict=True):  # a crashed worker or a plugin's item has any heading
        _fill(session, entry, heading)
    return []


def _title(heading: Part) -> str:
    return _HEADING_PREFIX.sub("", heading.title)


def _fill(session: Session, entry: Entry, heading: Part) -> Entry:
    entry.body = without_worker(heading.text)
    entry.teardown = heading.title.startswith("ERROR at teardown of ")
    entry.collecting = heading.title.startswith("ERROR collecting ")
    if label := _SUBTEST.match(_title(heading)):
        entry.subtest = label[1]
    entry.cut = not session.closing and heading is session.parts[-1]
    return entry


def _from_headings(session: Session, left: list[Part], headings: list[Part]) -> Iterator[Entry]:
    """Yield a failure for each heading left over whose node can be told.

    A heading lacks the file, which -v shows, or else the order of the marks, or else the traceback.
    """
    if not left:
        return
    word = "ERROR" if left[0].section == "ERRORS" else "FAILED"
    nodes = defaultdict(set)
    for node, _ in session.progress.outcomes:
        nodes[title_of(node)].add(node)
    marked = [file for file, marks in session.progress.marks for _ in range(marks.count(word[0]))]
    of_tests = [id(heading) for heading in headings if not heading.title.startswith("ERROR collecting ")]
    files = dict(zip(of_tests, marked, strict=True)) if session.closing and len(marked) == len(of_tests) else {}
    for heading in left:
        title = _title(heading)
        frame = _TEST_FILE.search(heading.text)
        file = files.get(id(heading)) or (frame[1] if frame else "")
        if heading.title.startswith("ERROR collecting "):
            node = title
        elif len(known := nodes[title] or nodes[title_of(node_of("", title))]) == 1:
            (node,) = known
        elif file and not session.progress.outcomes:
            node = node_in(file, title) if heading.title.startswith("[doctest]") else node_of(file, title)
        else:
            continue
        yield _fill(session, Entry(node, word), heading)


def _pair_lines(entries: list[Entry], text: str) -> None:
    """--tb=line has no headings, only a "file:line: message" for most failures, lately after the whole message."""
    lines = list(_ONE_LINE.finditer(text))
    index = start = 0
    for entry in entries:
        beginning = entry.message.partition("\n")[0].removesuffix("...")
        if not beginning and len(lines) != len(entries):
            continue
        nearby = range(index, min(index + 20, len(lines)))  # captured output may hold such lines too
        for found in nearby:
            if lines[found]["message"].startswith(beginning):
                block = text[start : lines[found].end()]
                whole = re.search(r"(?m)^E   .*\n(?:(?:E| ) .*\n|\n)*+", block)
                message = whole[0] if whole else ""
                entry.body = (message + lines[found].group()).rstrip()
                entry.cut = not whole
                index, start = found + 1, lines[found].end()
                break
