"""Find failures in text that names no tests: tracebacks, other tools' error lines, and a process's last words."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from failsdiff.failures.messages import FATAL_STATUS, PYTHON_FAULT, SHELL_SIGNAL
from failsdiff.loader.logs.cursor import line_pattern
from failsdiff.model.failure import Failure

# Each may begin in the middle of the runner's line.
_CRASH = re.compile(
    rf"""
      (?P<fault>{PYTHON_FAULT}\ .*)
    | \+\+\+\ (?P<timeout>Timeout)\ \+\+\+.*
    | (?P<signal>{SHELL_SIGNAL}) (?:\ \(core\ dumped\)|:\ \d+)?(?:$|\ \ .*|(?<=\))\ .*)
    | (?P<status>exit\ (?:code\ )?{FATAL_STATUS}).*
    """,
    re.VERBOSE | re.MULTILINE,
)
_DUMP = re.compile(r"(?:\n(?:[ ~+].*|Thread .*|Current thread .*|Extension modules: .*|(?=\n)))*+")


class ErrorLine(NamedTuple):
    name: str
    pattern: str  # verbose, for the beginning of a line
    example: str
    vague: bool = False  # it says only that something failed, so it counts where nothing says more


_NO_TYPE = r"(?!\ (?:Final|TypeAlias)\b|\ (?:tuple|type|list|dict)\[)"  # "ERROR: Final = 40" is source code
_EXCEPTION = rf"(?:[\w.]++(?:(?<=Error)|(?<=Exception)|(?<=Interrupt)|(?<=Exit))|Failed):{_NO_TYPE}(?:\ |$)"
ERROR_LINES = (
    ErrorLine("make", r"g?make(?:\[\d+\])?:\ \*\*\*\ ", "make[2]: *** [all] Error 2", vague=True),
    ErrorLine("ninja", r"ninja:\ build\ stopped", "ninja: build stopped: subcommand failed.", vague=True),
    ErrorLine(
        "CI step",
        r"(?:Error:\ )?Process\ completed\ with\ exit\ code\ [1-9]|ERROR:\ Job\ failed:\ exit|Bash\ exited\ with",
        "Process completed with exit code 2.",
        vague=True,
    ),
    ErrorLine(
        "count of errors",
        r"error:\ (?:could\ not\ compile|aborting\ due\ to)",
        "error: could not compile `app` (lib) due to 2 previous errors",
        vague=True,
    ),
    ErrorLine("exception", _EXCEPTION, "ValueError: no such mode"),
    ErrorLine("Java", r"Exception\ in\ thread\ \"", 'Exception in thread "main" java.lang.Error: no'),
    ErrorLine(
        "pip, git, rustc and many more",
        rf"(?:error|ERROR|fatal|FATAL|panic|fatal\ error)(?:\[\w+\])?:{_NO_TYPE}\ +\S",
        "ERROR: No matching distribution found for left-pad",
    ),
    ErrorLine("apt", rf"E:{_NO_TYPE}\ \S", "E: Unable to locate package libfoo"),
    ErrorLine("npm", r"npm\ (?:ERR!|error)\ (?!A\ complete\ log|\ *$|\ )", "npm error code ERESOLVE"),
    ErrorLine("Maven", r"\[ERROR\]\ (?!->|Re-run|To\ see|For\ more|\[Help)\S", "[ERROR] App.java:[3,8] not found"),
    ErrorLine("CMake", r"CMake\ Error", "CMake Error at CMakeLists.txt:4 (find_package):"),
    ErrorLine("Gradle", r"\*\ What\ went\ wrong:\n.", "* What went wrong:\nExecution failed for task ':jar'."),
    ErrorLine(
        "compiler, linker or shell",
        r"""[^\s:]++(?::[\\/][^\s:]++)?:(?:\d++:){0,2}\ ?(?:
            (?:fatal\ )?error(?:\ [A-Z]+\d+)?:\ |(?:\(\S+\):\ )?undefined(?:\ reference|:\ )|cannot\ find\ -l
          | (?:line\ )?\d+:\ (?:\S+\ (?:command\ )?not\ found|\ *\d+\ SIGNAL))""".replace("SIGNAL", SHELL_SIGNAL),
        "src/io.c:12:5: error: unknown type name 'u8'",
    ),
    ErrorLine(
        "crash",
        rf"[.FEsx]*?{PYTHON_FAULT} | {SHELL_SIGNAL}(?:$|\ \(core|:\ \d)",
        "Segmentation fault (core dumped)",
    ),
    ErrorLine(
        "killed job",
        r"The\ (?:operation\ was\ canceled|runner\ has\ received\ a\ shutdown|job\ .*has\ exceeded\ the\ maximum)",
        "The operation was canceled.",
    ),
)
_NATIVE = r"Traceback\ \(most\ recent\ call\ last\):$"
_FRAME = r"[^\s:][^:\n]*+(?::[\\/][^:\n]*+)?:\d+:"
SIGN = line_pattern(_NATIVE, r"E\ \ \ ", *(row.pattern for row in ERROR_LINES))

_ERROR = line_pattern(*(row.pattern for row in ERROR_LINES))
_VAGUE = line_pattern(*(row.pattern for row in ERROR_LINES if row.vague))
_BARE = line_pattern(_NATIVE, _EXCEPTION, rf"{_FRAME}\ in\ ", r"E\ \ \ ", r"assert\ ")
# One exception of a chain: all of it as Python prints it, and its end as pytest does.
_LINK = line_pattern(
    rf"(?P<native>{_NATIVE}(?=\n\ \ File\ )(?:\n\ .*)++(?:\n\S.*)?)",
    rf"E\ \ \ .*(?:\nE(?:\ .*|$))*+(?:\n\n{_FRAME}\ \w+$)?",
)
_ABOVE_MESSAGE = re.compile(rf"$|[ >]|_\ _\ |\w+\ +=\ |def\ |{_FRAME}(?:\ in\ |\ ?$)".replace("[ >]", r"[\ >]"), re.X)
_FIRST_FRAME = line_pattern(rf"{_FRAME}\ in\ ", r"\w+\ =\ ", r"(?:\ {4})?(?:async\ )?def\ ", r"\ {4}@", ">")
_IS_TRACEBACK = line_pattern(_FRAME, ">", rf"E\ +(?:assert\ |{_EXCEPTION})")
_CHAINED = re.compile(r"\n(?:The above exception was the direct cause|During handling of the above exception).*\s*\Z")
_INDENTED = re.compile(r"\n.*(?:\n*+(?<=\n)[ \t].*|(?<=went wrong:)\n.*)*+")
_LONGEST_BLOCK = 20_000


def is_bare(beginning: str) -> bool:
    """Return whether a text is failures and nothing else, going by its first line."""
    return bool(_BARE.match("\n" + beginning.lstrip("\n")))


def split(text: str, bare: bool) -> list[Failure]:
    """Return the failures in a text. A message that a traceback repeats is no failure of its own.

    In bare text all that follows a message belongs to it; in a log, only what is indented.
    """
    text = "\n" + text
    spans = list(_tracebacks(text))
    repeated = _messages_in(text, spans)
    blocks: list[str] = []
    position = 0
    for start, end in [*spans, (len(text), len(text))]:
        errors = [found.start() for found in _ERROR.finditer(text, position, start)]
        if bare and blocks and blocks[-1].startswith("\nTraceback"):
            blocks[-1] += text[position : errors[0] if errors else start]
        for at, following in zip(errors, [*errors[1:], start], strict=False):
            block = text[at : min(following, at + _LONGEST_BLOCK)]
            if block[1:].partition("\n")[0].strip() not in repeated:
                indented = _INDENTED.match(block)
                blocks.append(block if bare or not indented else indented[0])
        blocks.append(text[start:end])
        position = end
    blocks = [block for block in blocks if block]
    specific = [block for block in blocks if not _VAGUE.match(block)]
    return [Failure(body=block.strip("\n")) for block in specific or blocks]


def _messages_in(text: str, spans: list[tuple[int, int]]) -> set[str]:
    """Return the lines that pytest marked with an E within the spans."""
    lines = (line for start, end in spans for line in text[start:end].split("\n"))
    return {line.removeprefix("E").strip() for line in lines if line.startswith("E ")}


def _tracebacks(text: str) -> Iterator[tuple[int, int]]:
    """Yield where each traceback begins and ends, with all that it is chained to."""
    first = end = 0
    for link in _LINK.finditer(text):
        start = link.start() if link["native"] else _above(text, end, link.start())
        if not link["native"] and not _IS_TRACEBACK.search(text, start, link.end()):
            continue
        if not (end and _CHAINED.search(text, end, start)):
            if end:
                yield first, end
            first = start
        end = link.end()
    if end:
        yield first, end


def _above(text: str, floor: int, message: int) -> int:
    """Return where the frames begin that pytest printed above its lines of E."""
    start = message
    while start > floor:
        above = text.rfind("\n", floor, start)
        if above < 0 or not _ABOVE_MESSAGE.match(text[above + 1 : start]):
            break
        start = above
    frame = _FIRST_FRAME.search(text, start, message)
    return frame.start() if frame else start


def crash_in(text: str) -> Failure | None:
    """Return the crash that the text after a test's start shows, with its dump of the stack."""
    found = _CRASH.search(text)
    if not found:
        return None
    message = found[found.lastgroup or 0]
    dump = _DUMP.match(text, found.end()) if found["fault"] or found["timeout"] else None
    if found["status"]:
        message = f"Process crashed with {message}"
    return Failure(message, (message + (dump[0] if dump else "")).rstrip())
