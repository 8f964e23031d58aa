"""Cut one pytest session into its parts, leaving out the sessions that its tests print."""

import re
from collections import Counter
from dataclasses import dataclass, field

from failsdiff.loader.logs.cursor import Log, bounded, line_pattern
from failsdiff.loader.logs.pytest.progress import MARKS, Progress
from failsdiff.loader.logs.runners import COMMAND_END, PYTEST_CLOSING, PYTEST_OPENING, PYTEST_SECTION, counted
from failsdiff.loader.logs.tracebacks import crash_in

SUMMARY = "short test summary info"
_WORDS = {".": "passed", "F": "failed", "E": "errors", "s": "skipped", "x": "xfailed", "X": "xpassed"}
_LONGEST_SUMMARY = 1 << 25
_CAPTURED_KEPT = 2000  # --tb=line names the failure in the line after the captured output

_STOP = r"""(?:!+\ (?:Interrupted|stopping\ after|KeyboardInterrupt|xdist\.|_pytest\.|Exit|session-timeout).*!$
    |INTERNALERROR>|=+\ xdist:\ (?:maximum|worker).*=$)"""
_HEADING = r"_++\ (?!_\ ).*\ _++$"  # the rule between two frames is "_ _ _"
_RULE = r"-++\ (?:Captured|generated|coverage:|Generated)\ .*-$"
_BANNER = r"={3,}+\ .*\ =++$"
_COLLECTED = r"(?:collecting\ \.\.\.\ )?collected\ \d+\ item"

_OPENING = line_pattern(*PYTEST_OPENING)
_COLLECTION = line_pattern(_COLLECTED)
_CLOSING = line_pattern(PYTEST_CLOSING)
_STOPPED = line_pattern(_STOP)
_OVER = line_pattern(*COMMAND_END)
_END_OF_PROGRESS = line_pattern(*PYTEST_OPENING, _COLLECTED, PYTEST_SECTION, PYTEST_CLOSING, _STOP, *COMMAND_END)
_END_OF_PART = line_pattern(*PYTEST_OPENING, _BANNER, _HEADING, _RULE, PYTEST_CLOSING, _STOP, MARKS, *COMMAND_END)
_END_OF_INNER = line_pattern(PYTEST_CLOSING, *COMMAND_END)
_GOES_ON = line_pattern(PYTEST_SECTION, _HEADING, _RULE)
_CUT_NAME = re.compile(r"^\[gw\d+\] .*\S\n\Z", re.MULTILINE)  # xdist writes a space after a whole one
_NOT_BLANK = line_pattern(".")
_KINDS = {"banner": line_pattern(_BANNER), "heading": line_pattern(_HEADING), "rule": line_pattern(_RULE)}
_SECTION = line_pattern(PYTEST_SECTION)
_QUIET_PROGRESS = line_pattern(MARKS)


@dataclass
class Part:
    kind: str  # a key of _KINDS
    title: str
    section: str  # the title of the banner it stands under
    text: str = ""
    is_output: bool = False  # of a test or a plugin, and so it may quote anything


@dataclass
class Session:
    progress: Progress = field(default_factory=Progress)
    parts: list[Part] = field(default_factory=list)
    totals: Counter[str] = field(default_factory=Counter)
    stop: str = ""  # why pytest says it stopped
    closing: str = ""  # the line with the totals, if it came

    @property
    def failures(self) -> int:
        return _failures(self.totals)


def tests_in(totals: Counter[str]) -> int:
    """Return how many tests a closing line's totals count."""
    return _failures(totals) + sum(totals[word] for word in ("passed", "skipped", "xfailed", "xpassed"))


def _failures(totals: Counter[str]) -> int:
    return sum(totals[word] for word in ("failed", "error", "errors", "subtests failed"))


def read_session(log: Log) -> Session:
    """Take one session from the log, and return its parts."""
    session = Session()
    loud = _take_opening(log)  # -q prints no opening, and no rule round its closing line
    if (log.peek() or "").startswith(("FAILED ", "ERROR ")):  # someone copied the summary without its banner
        session.parts.append(Part("banner", SUMMARY, SUMMARY))
    while session.parts or _read_progress(log, session.progress):
        if not _read_parts(log, session, loud):
            break
    if not (loud or session.closing or session.stop or log.ended_mid_line):
        _close_by_progress(session)
    return session


def _close_by_progress(session: Session) -> None:
    """-qq has no closing line. Take its marks for the totals, if they reach the end and each failure is listed."""
    marks = Counter("".join(shown for _, shown in session.progress.marks))
    summary = "".join(part.text for part in session.parts if part.title == SUMMARY)
    listed = len(re.findall(r"(?m)^(?:FAILED|ERROR) ", summary))
    if session.progress.finished and marks and listed == marks["F"] + marks["E"]:
        session.totals = Counter({word: marks[mark] for mark, word in _WORDS.items()})
        session.closing = ", ".join(f"{number} {word}" for word, number in session.totals.items())
        session.progress.settle()


def _take_opening(log: Log) -> bool:
    found = bool(log.at(_OPENING))
    if found and (log.take() or "").startswith("=") and (log.peek() or "").startswith("platform "):
        log.take()
    return found


def _read_progress(log: Log, progress: Progress) -> bool:
    """Read up to the first closing section or line, and return whether there is one."""
    while True:
        for chunk in log.chunks_until(_END_OF_PROGRESS):
            progress.feed(_CUT_NAME.sub("", chunk) if log.ended_mid_line else chunk)
        if log.at(_OVER):
            progress.tail += f"{log.peek()}\n"
        if log.peek() is None or log.at(_OVER) or (log.at(_OPENING) and crash_in(progress.tail)):
            return False
        if log.at(_COLLECTION) and not progress.collected:
            progress.feed(f"{log.take()}\n")
        elif log.at(_OPENING) or log.at(_COLLECTION):  # with -s, a test ran pytest, perhaps from mid-line
            log.until(_END_OF_INNER, 0)
            if log.at(_CLOSING):
                log.take()
        else:
            return True


def _read_parts(log: Log, session: Session, loud: bool) -> bool:
    """Read up to the session's end if possible, and return whether its tests turn out to be still running."""
    parts = session.parts
    inner: list[int] = []  # where in `parts` each session begins that a test printed
    while True:
        _read_text(log, parts)
        quoting = bool(parts) and (parts[-1].is_output or bool(inner))
        if log.peek() is None or (not quoting and _is_over(log, parts, loud)):
            _drop_unfinished(log, parts, inner)
            return False
        if not log.at(_CLOSING):
            _read_boundary(log, session, inner, quoting)
            continue
        line = log.take() or ""
        if _closes(session, line, loud, bool(inner), log):
            session.totals, session.closing = counted(line), line
            session.progress.settle()
            return False
        if inner:
            del parts[inner.pop() :]
        elif session.progress.finished is None and not quoting:
            parts.clear()  # with -s, they were a test's output
            return True


def _is_over(log: Log, parts: list[Part], loud: bool) -> bool:
    """Return whether the command has ended or, since -qq has no closing line, the next session begins."""
    if log.at(_OVER):
        return True
    after_summary = bool(parts) and parts[-1].title == SUMMARY
    return not loud and after_summary and bool(log.at(_OPENING) or log.at(_QUIET_PROGRESS))


def _drop_unfinished(log: Log, parts: list[Part], inner: list[int]) -> None:
    """Drop the inner sessions that never closed, and a last line that may have been cut."""
    if inner:
        del parts[inner[0] :]
    if log.ended_mid_line and parts:
        parts[-1].text = parts[-1].text[: parts[-1].text.rfind("\n", 0, -1) + 1]


def _read_boundary(log: Log, session: Session, inner: list[int], quoting: bool) -> None:
    """Take the line that ended a text: it opens an inner session, says why pytest stopped, or begins a part."""
    parts = session.parts
    if log.at(_OPENING) or log.at(_QUIET_PROGRESS):
        if _take_opening(log) or (log.take() and quoting and not inner):
            inner.append(len(parts))
            parts.append(Part("rule", "", _last_section(parts), is_output=True))
    elif log.at(_STOPPED):
        line = log.take() or ""
        if not inner and (not quoting or log.at(_CLOSING)):
            session.stop = session.stop or line.strip("!= ").partition(">")[0]
            parts.append(Part("rule", "", ""))
    else:
        _begin_part(log, parts)


def _last_section(parts: list[Part]) -> str:
    return parts[-1].section if parts else ""


def _read_text(log: Log, parts: list[Part]) -> None:
    part = parts[-1] if parts else Part("rule", "", "")
    if part.kind == "banner":
        part.text = bounded([part.text, log.until(_END_OF_PART, _LONGEST_SUMMARY)], _LONGEST_SUMMARY)
    elif part.kind == "heading":
        part.text = bounded([part.text, log.until(_END_OF_PART)])
    else:
        part.text = log.until(_END_OF_PART, _CAPTURED_KEPT)


def _begin_part(log: Log, parts: list[Part]) -> None:
    kind = next((kind for kind, pattern in _KINDS.items() if log.at(pattern)), "")
    known = log.at(_SECTION)
    line = log.take() or ""
    title = re.sub(r"^\S+ ", "", line).rpartition(" ")[0]
    section = title if known else _last_section(parts)
    of_failure = section in ("FAILURES", "ERRORS")
    is_captured = title.startswith("Captured")
    if known or (of_failure and kind in ("heading", "rule")):
        parts.append(Part(kind, title, section, is_output=is_captured))
    elif section == SUMMARY:  # a line of a message
        parts[-1].text += line + "\n"
    elif parts and parts[-1].kind != "rule":  # it ends a text, and one part stands for all that is of no interest
        parts.append(Part("rule", title if of_failure else "", section, is_output=is_captured or not of_failure))


def _closes(session: Session, line: str, loud: bool, inner: bool, log: Log) -> bool:
    """Return whether a closing line is the session's own: it must agree with what the progress showed."""
    log.until(_NOT_BLANK, 0)
    if log.at(_GOES_ON) or (loud and not line.startswith("=")):
        return False
    totals, progress = counted(line), session.progress
    tests, failures = progress.shown()
    if inner:  # which may have died before its own closing line
        failing = {node for node, word in progress.outcomes if word == "FAILED"}
        failing |= {file for file, marks in progress.marks if "F" in marks}
        text = session.parts[-1].text.replace("\\", "/")
        named = all(name.replace("\\", "/") in text for name in sorted(failing)[:3])
        return named and 0 < tests <= tests_in(totals) and 0 < failures == _failures(totals)
    if progress.finished is None and not session.stop and tests_in(totals):
        tests = progress.collected
    return tests_in(totals) >= tests and _failures(totals) >= failures
