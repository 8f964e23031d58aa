"""From a failure as the runner wrote it to the root of each exception chain in it."""

from collections.abc import Callable

from failsdiff.failures.messages import Detail, detail_of, is_last_words
from failsdiff.failures.patterns import pattern
from failsdiff.failures.traces import compiled, python, stacks
from failsdiff.failures.traces.frames import exception_name, located, split_header
from failsdiff.model.failure import Failure, Phase, Place, Root
from failsdiff.model.text import OMISSION, without_colour

# A reader is tried on a body that holds one of its hints, and the first to find something wins.
_READERS: tuple[tuple[tuple[str, ...], Callable[[str], list[Root]]], ...] = (
    (("+-+---------------- 1",), python.group_roots),
    (("\nE   ",), python.pytest_roots),
    (("Traceback (most recent call last):",), python.native_roots),
    ((" E   ",), python.indented_roots),
    (("\ngoroutine ", "\npanic: "), compiled.go_panic_roots),
    ((".go:",), compiled.go_roots),
    (("panicked at ",), compiled.rust_roots),
    (("FAILED:\n",), compiled.catch_roots),
    ((": Failure\n", ".cc:", ".cpp:", ".cxx:", ".h:", ".hpp:", "): error: ", "unknown file"), compiled.gtest_roots),
)
_STACK_HINTS = ("at ", "\u276f ", ".cs:")
# pytest lists the items of a set or dict in hash order, so those before its cut are a random sample.
_TRUNCATED = r"""
    (?: (?:(?<=\ set:)|(?<=Differing\ items:)) (?:\n\ *+(?!\.\.\.Full)\S.*+(?<!:)){3,8}+ \s++ | \.\.\.\s++ )?
    \.\.\.Full\ output\ truncated
"""
# What follows one of these marks is missing, or is printed only at some levels of verbosity.
_CUT_MARKS = (
    ("full report in element text]", r"\[\+\d+\ more\ lines?;\ full\ report"),
    ("...Full output truncated", _TRUNCATED),
    ("Use -v to get", r"Use\ -v\ to\ get"),
)
_LONGEST_WORD = 400
_CHECK_PAGE_LIMIT = 30_000  # a check page replaces the middle of longer output with an ellipsis, wherever that falls


def roots_of(failure: Failure) -> list[Root]:
    """Return the root of each chain of exceptions in the failure, and none for a record that only counts others."""
    message, body = _plain(failure.message), _plain(failure.body)
    if "failed subtest" in (message or body) and pattern(r"contains\ \d+\ failed\ subtests?\Z").match(message or body):
        return []
    if is_last_words(message):  # whose further output, or stacks, are a matter of chance
        return [Root("", message.partition("\n")[0])]
    if (gap := _gap(body, cut=failure.cut)) >= 0:
        # After the gap, lines that lack their own frames are the tail of an exception that began earlier.
        roots = _read(body[:gap]) or [root for root in _read(body) if root.deepest.function and root.kind]
        *whole, last = roots or _read_loose(message, body[:gap])
        if body[:gap].rstrip().endswith(last.message.rpartition("\n")[2]):
            last = last._replace(message=_without_torn_end(last.message))
        roots = [*whole, last]
    else:
        roots = _read(body) or _read_loose(message, body)
    kind = exception_name(failure.kind) if failure.kind else ""
    if failure.phase is Phase.TEARDOWN:
        roots = [root._replace(teardown=True) for root in roots]
    return [_finished(root, kind, cut=failure.cut or gap >= 0) for root in roots]


def _plain(text: str) -> str:
    if "[ERR_TEST_FAILURE]" in text[:40] and "\\n    " in text:  # Node quotes an error that it cannot pass on
        text = text.strip().strip('"').replace("\\n", "\n").replace('cause: "', "cause: ")
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    return without_colour(text).strip()


def _gap(body: str, *, cut: bool) -> int:
    """Return where text is missing, or -1."""
    if cut and OMISSION in body:
        return body.index(OMISSION)
    if "\u2026" not in body:
        return len(body) if cut and body else -1
    if cut or len(body) > _CHECK_PAGE_LIMIT:
        return body.index("\u2026")
    within_word = pattern(r"(?<=\w)\u2026(?=\w)").search(body)
    return within_word.start() if within_word else -1


def _without_torn_end(message: str) -> str:
    """Return a cut message without its last, partial word.

    Half a path, address, number or set can be neither masked nor compared.
    """
    before, brace, after = message.rpartition("{")
    if brace and "}" not in after:
        return before
    start = max(len(message) - _LONGEST_WORD, 0)
    torn = pattern(r"(?<!\S) (?:[\d:./-]++\ )? (?=\S*?[\d/\\{]) \S++ (?:\ \w{0,6})? \Z").search(message, start)
    return message[: torn.start()] if torn else message


def _read(text: str) -> list[Root]:
    text = "\n" + text
    for hints, reader in _READERS:
        for hint in hints:
            if hint in text:
                if roots := reader(text):
                    return roots
                break
    return []


def _read_loose(message: str, body: str) -> list[Root]:
    """Return the roots of a failure whose body is no traceback. It may repeat the message, go on, or be a stack."""
    if message.startswith("failed on "):  # pytest's wording for an error in a fixture
        message = message.partition(' with "')[2].removesuffix('"') or message
    if body and detail_of(message) is Detail.NONE:
        message = ""
    # Reporters drop or replace the line breaks of an attribute.
    opening = "".join(message[:60].split()).removesuffix("...")
    text = body if opening in "".join(body[:2000].split()) else f"{message}\n{body}".strip()
    if roots := _read(message) or (any(hint in text for hint in _STACK_HINTS) and stacks.stack_roots(text)):
        return roots
    if line := pattern(r"(?P<file>\S+\.py):(?P<line>\d{1,9}):\ ").match(body):  # --tb=line before pytest 9
        place = Place(line["file"], int(line["line"]))
        return [located(*split_header(body[line.end() :]), [place])._replace(cut=True)]
    # pytest's short summary ends in dots if the terminal is too narrow, even within the type.
    if not body and text.endswith("..."):
        kind, text = split_header(text[:-3]) if " " in text else ("", "")
        return [Root(kind, _without_torn_end(text), cut=True)]
    return [Root(*split_header(text))]


def _finished(root: Root, kind: str, *, cut: bool) -> Root:
    message = root.message
    for hint, mark in _CUT_MARKS:
        if hint in message and (found := pattern(mark).search(message)):
            message, cut = message[: found.start()], True
    if cut or (kind and not root.kind):
        return root._replace(kind=root.kind or kind, message=message.rstrip(), cut=cut or root.cut)
    return root
