"""Failure output of Go, Rust, googletest and Catch2."""

from failsdiff.failures.patterns import pattern
from failsdiff.failures.traces.frames import located
from failsdiff.model.failure import Place, Root

_GO_FRAME = r"^(?P<function>\S.*)\n\t(?P<file>.+\.go):(?P<line>\d{1,9})"
_GO_LOG = r"^[ \t]*+(?P<file>[\w./-]++(?<=\.go)):(?P<line>\d{1,9}):\s"
_GO_PROGRESS = r"^\ *+(?:===\ [A-Z]+\ |---\ [A-Z]+:\ |FAIL\b|exit\ status\ \d).*"
_RUST_PANIC = r"""
    ^\ *+thread\ '[^'\n]*+'\ (?:\(\d+\)\ )? panicked\ at\ (?:'(?P<quoted>(?s:.){0,4000}?)',\ )?  # quoted before 1.73
    (?P<file>\S+?):(?P<line>\d{1,9}):\d+:?$
"""
_GTEST_FAILURE = r"""
    ^(?: (?P<file>(?:[A-Za-z]:)?[^:(\n]++) [:(] (?P<line>\d{1,9}) \)? | unknown\ file )
    (?: :\ Failure$ | :\ error:\ (?=Expected|Value\ of|The\ difference|Failed|C\+\+) | (?P<bare>$) )
"""
_CATCH_FAILURE = r"^(?:(?P<file>(?:[A-Za-z]:)?[^:(\n]++) [:(] (?P<line>\d{1,9}) \)? :\ )? FAILED:$"


def go_panic_roots(text: str) -> list[Root]:
    panic = pattern(r"^(?P<kind>panic|fatal\ error):\ (?P<message>.*)").search(text)
    if not panic:
        return []
    frames = (
        Place(file, int(line), call.rpartition("(")[0].rpartition("/")[2].partition(".")[2])
        for call, file, line in pattern(_GO_FRAME).findall(text, panic.end())
    )
    message = panic["message"].partition(" [recovered")[0]
    # A time-out dumps every goroutine, wherever it happens to be.
    return [located(panic["kind"], message, () if message.startswith("test timed out") else frames)]


def go_roots(text: str) -> list[Root]:
    """Return all of a test's lines as one failure, since t.Log and t.Error print alike."""
    lines = pattern(_GO_LOG).findall(text)
    if not lines:
        return []
    message = pattern(_GO_LOG).sub("", pattern(_GO_PROGRESS).sub("", text))
    file, line = lines[-1]
    return [located("", message.strip(), [Place(file, int(line))])]


def rust_roots(text: str) -> list[Root]:
    """Return the first panic, since later ones only pass it on from thread to thread."""
    panic = pattern(_RUST_PANIC).search(text)
    if not panic:
        return []
    rest = pattern(r"^\ *+(?:note:\ run\ with|stack\ backtrace:|thread\ ')").split(text[panic.end() :], 1)[0]
    return [located("", (panic["quoted"] or rest).strip(), [Place(panic["file"], int(panic["line"]))])]


def gtest_roots(text: str) -> list[Root]:
    # The XML report opens with a bare location, where the console has "file:line: Failure".
    heads = [head for head in pattern(_GTEST_FAILURE).finditer(text) if head["bare"] is None or head.start() <= 1]
    roots = []
    for index, head in enumerate(heads, 1):
        section = text[head.end() : heads[index].start() if index < len(heads) else None]
        message = section.partition("\n[  FAILED  ]")[0].partition("\nStack trace:")[0].strip()
        roots.append(located("", message, [Place(head["file"], int(head["line"]))] if head["file"] else []))
    return roots


def catch_roots(text: str) -> list[Root]:
    _, *parts = pattern(_CATCH_FAILURE).split(text)
    roots = []
    for file, line, section in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
        message = pattern(r"^[-=]{40}").split(section, 1)[0]
        if last := pattern(r"^at\ (.+):(\d{1,9})$").search(message):  # the JUnit reporter puts the place last
            (file, line), message = last.groups(), message[: last.start()]
        roots.append(located("", message.strip(), [Place(file, int(line))] if file else []))
    return roots
