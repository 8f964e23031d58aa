"""Exceptions followed by "at" frames: Java, .NET and JavaScript."""

from collections.abc import Iterator

from failsdiff.failures.patterns import pattern
from failsdiff.failures.traces.frames import located, split_header
from failsdiff.model.failure import Place, Root

_FRAME = r"""
    ^[ \t]*+ (?:
        at\ (?:[\w.@-]*+/){0,2} (?P<method>[\w$.<>-]++)
            \( (?P<source>[\w$-]++\.\w++|Native\ Method|Unknown\ Source) (?::(?P<jvm_line>\d{1,9}))? \) (?:\ ~?\[.*)?
      | \w{2,4}\ (?P<member>[^\s(]++) \ ?\( [^()\n]*+ \) (?:\ \[0x\w++\])?  # .NET translates "at", "in" and "line"
            \ \w{2,4}\ (?P<path>(?:[A-Za-z]:)?[^:\n]++) : (?:\w+\ )? (?P<net_line>\d{1,9}) \.?
      | at\ [\w.`+<>|\[\],]++ \( [^()\n]*+ \)
      | (?:at|\u276f)\ (?:async\ |new\ )? (?:(?P<function>[^\s(]++) (?:\ \[as\ \w+\])? \ \(?)?
            (?P<file>(?:file:/++|node:)?(?:[A-Za-z]:)?[^:\n]++) : (?P<line>\d{1,9}) : \d+ \)? (?:\ \{)?
      | at\ [^(\n]++ \( (?:<anonymous>|native|index\ \d+) \) (?:\ \{)?
    ) [ \t]*+$
"""
_CAUSE = r"""
    ^Caused\ by:\ | ^\ *+\[cause\]:\ \[? | ^\ ++cause:\ \[?(?=\w*(?:Error|Exception)) | ^\ *+Cause:\n
  | (?P<inner> (?<!-)-{3,4}>\ (?:\(Inner\ Exception\ \#\d+\)\ )?(?=[\w.]+Exception) | ^-{4,}\ (?=[\w.]+Exception\ :) )
"""
# NUnit and xUnit print an inner exception's frames last; the runtime prints them first.
_INNER_FRAMES = r"^(?:--\w+Exception | -{5}\ Inner\ Stack\ Trace.*)$"
_SOURCE_LINE = r"^\ *+(?P<marked>>)?\ *+\d*+\ \|(?P<statement>.*)"  # Jest's excerpt of the source

_PLAYWRIGHT_HEADING = r"\A\s*+(?:\d++\)\ )?(?:\[.*?\]\ \u203a\ )?\S+:\d++:\d++\ \u203a\ .*"  # which names the test
_BARE_PLACE = r"^\ ++at\ \S+:\d++\s*+\Z"
# What belongs to the frames, or points to files that the runner wrote.
_AFTER_FRAMES = r"""
    ^[ \t]*+(?: (?:at|\u276f)\ .* | \.\.\.\ .* | ---\ .* | Error\ Context:.* | attachment\ \#(?s:.*) | \^++ )$
"""


def stack_roots(text: str) -> list[Root]:
    if not pattern(_FRAME).search(text):
        return []
    if "MultipleFailuresError" in text and "\n\tSuppressed: " in text:  # JUnit's assertAll
        return [_root(part.replace("\n\t", "\n")) for part in text.split("\n\tSuppressed: ")[1:]]
    return [_root(text)]


def _root(text: str) -> Root:
    causes = list(pattern(_CAUSE).finditer(text))
    if not causes:
        return _exception(text)
    root = _exception(text[causes[-1].end() :], certain=causes[-1][0].startswith("Caused"))
    return root._replace(outer=_exception(text[: causes[0].start()]))


def _exception(text: str, *, certain: bool = False) -> Root:
    first = pattern(_FRAME).search(text)
    start = first.start() if first else len(text)
    message, stack = text[:start], text[start:]
    statement = ""
    if " |" in message:
        excerpt = list(pattern(_SOURCE_LINE).finditer(message))
        if statement := next((line["statement"].strip() for line in excerpt if line["marked"]), ""):
            message = message[: excerpt[0].start()]
    if "\n--" in stack:
        stack = pattern(_INNER_FRAMES).split(stack)[-1]
    if "... " in message:
        message = pattern(r"^\t\.\.\.\ \d+\ (?:more|common).*").sub("", message)
    if " \u203a " in message:
        message = pattern(_PLAYWRIGHT_HEADING).sub("", message)
    root = located(*split_header(pattern(_BARE_PLACE).sub("", message).strip(), certain=certain), _frames(stack))
    after = pattern(rf"{_FRAME} | {_SOURCE_LINE} | {_AFTER_FRAMES}").sub("", stack).strip()
    return root._replace(raised=root.raised._replace(statement=statement), after=after)


def frames_in(text: str) -> list[Place]:
    """Return the frames, outermost first. The deepest has the statement, if the source is shown."""
    frames = list(_frames(text))
    marked = (line["statement"].strip() for line in pattern(_SOURCE_LINE).finditer(text) if line["marked"])
    return [frames[0]._replace(statement=next(marked, "")), *frames[1:]][::-1] if frames else []


def _frames(stack: str) -> Iterator[Place]:
    for frame in pattern(_FRAME).finditer(stack):
        if frame["method"]:
            owner, _, method = frame["method"].rpartition(".")
            package = owner.split(".")[:-1]
            name = method.split("$")[1] if method.startswith("lambda$") else method
            yield Place("/".join([*package, frame["source"]]), int(frame["jvm_line"] or 0), name)
        elif frame["member"]:
            generated = pattern(r"<(\w+)>").search(frame["member"])  # async methods and lambdas
            name = generated[1] if generated else frame["member"].rpartition(".")[2]
            yield Place(frame["path"], int(frame["net_line"]), name)
        elif frame["file"]:
            name = (frame["function"] or "").rpartition(".")[2]
            # Through a source map, Jest names a test's frame for the matcher that it calls.
            unnamed = name.startswith("<") or pattern(r"to[A-Z]").match(name)
            yield Place(frame["file"], int(frame["line"]), "" if unnamed else name)
