"""What kind of thing a message says: how much it tells of the failure, and whether the test crashed or timed out."""

from enum import IntEnum
from functools import lru_cache

from failsdiff.failures.patterns import pattern
from failsdiff.model.failure import Severity


class Detail(IntEnum):
    """How much a message tells of a failure."""

    NONE = 0  # only that the test failed
    TRUTH = 1  # only that something was not true
    COMMONPLACE = 2  # what unrelated mistakes all say
    SPECIFIC = 3


_NO_DETAIL = r"""(?i:
    (?: (?:tests?\ |collection\ |assertion\ |assert\ )? (?:fail|failed|failure|error) )? \.?
)\Z"""
_ONLY_TRUTH = r"""(?i:
      assert\ (?:not\ )?(?:False|True|None|0|1|\[\]|'')
    | assert\ (?:not\ )?\#(?:\ (?:[=!]=|is|in|not\ in|is\ not)\ \#)?\ for\ drawn\ values
    | assert\ None\ is\ not\ None | (?:False|None|0)\ is\ not\ true | True\ is\ not\ false | unexpectedly\ None
    | expected:?\ <?(?:true|false)>?\ (?:but\ was:|to\ be)\ <?(?:true|false|truthy)>? | expected:\ not\ <null>
    | expect\(received\)\.\w+\(\w*\)[\w/. ]*(?:Expected:\ (?:true|false)\ )?Received:\ (?:true|false|null|undefined)
    | Assert\.\w+(?:\(\))?\ fail(?:ure|ed\.)(?:\ Expected:\ \w+\ Actual:\ (?:True|False))? | explicit\ panic
    | Expected:\ (?:True|False)\ But\ was:\ (?:True|False)
)\Z"""
_SMALL = r"(?:-?\d\d?|\#|None|True|False|\[\]|\{\}|'')"  # "#" stands for a float
_EXIT_STATUS = r"""(?i:
    (?:(?:process|command|test)\ )? (?:failed\ with\ |completed\ with\ )? (?:exit(?:ed)?(?:\ with)?(?:\ exit)?|return)
    \ (?:error\ )? (?:code|status):?\ -?\d+\.?
)$"""
_COMMONPLACE = rf"""
    (?:assert\ )? {_SMALL}\ (?:[=!<>]=?|is|is\ not)\ {_SMALL}$
  | expected:\ ?<\d\d?>\ but\ was:\ ?<\d\d?>$
  | {_EXIT_STATUS}
  | 'NoneType'\ object\ is\ not | \w+\ index\ out\ of\ range$ | (?:float\ )?division\ by\ zero$ | DID\ NOT\ RAISE
  | called\ `Option::unwrap | Object\ reference\ not\ set | error\ is\ over\ its\ bound$ | not\ (?:is|all)close\(\)$
"""
# Each kind of vague message, and the length in characters from which a message is not of that kind.
_VAGUE = ((Detail.NONE, _NO_DETAIL, 90), (Detail.TRUTH, _ONLY_TRUTH, 90), (Detail.COMMONPLACE, _COMMONPLACE, 200))

# How a process's death is told. The log readers look for the first three, which are verbose patterns.
PYTHON_FAULT = r"(?:Fatal\ Python\ error|Windows\ fatal\ exception):"
SHELL_SIGNAL = r"(?:Segmentation\ fault|Bus\ error|Illegal\ instruction|Aborted|Killed)"
# A signal as a shell and as Python number it, or an access violation on Windows.
FATAL_STATUS = r"(?:13[2-79]|-(?:[46789]|11)|3221225477|-1073741819|0xc0000005)\b"
_CTEST_DEATH = r"(?:SEGFAULT|Subprocess\ aborted|Child\ aborted|Subprocess\ killed)"

# In small letters. ^ and $ stand for the ends of "type: message".
_TIME_OUT = (
    *("timed out", "timeout >", "timeout (>", "exceeded timeout", "timeout exceeded", "timeout of ", "***timeout"),
    *("timeouterror:", "timeoutexception:", "deadline exceeded", "exceeded execution timeout"),
    *("^timeout$", "^timeout: ", "^timeout after", "timeout - async"),
)
_CRASH = (
    *("crashed", "segmentation fault", "segfault", "bus error", "illegal instruction", "core dumped"),
    *("sigsegv", "sigabrt", "sigkill", "sigbus", "sigill", "sigfpe", "killed by signal", "addresssanitizer"),
    *("fatal python error", "windows fatal exception", "access violation", "seh exception", "overflowed its stack"),
    *("subprocess aborted", "subprocess killed", "child aborted", "terminated abruptly", "^aborted$", "^killed$"),
    *("^panic: ", "^fatal error: all goroutines", "^fatal error: concurrent", "^fatal error: stack"),
)
_OUT_OF_MEMORY = (
    *("memoryerror", "outofmemory", "out of memory", "bad_alloc", "cannot allocate memory", "oomkilled"),
    "memory allocation of",
)
_FATAL_EXIT = rf"exit(?:ed\ with)?\ ?(?:code|status):?\ {FATAL_STATUS}"
_QUOTED = r"(?<!\w)'[^']*+'(?!\w)"
_OPENING = 200  # characters; further on, such a phrase is more likely to be quoted than meant
_LONGEST_QUOTE = 2000


@lru_cache(maxsize=4096)
def detail_of(message: str) -> Detail:
    """Return how much the message tells of its failure."""
    vague = (
        detail for detail, wording, longest in _VAGUE if len(message) < longest and pattern(wording).match(message)
    )
    return next(vague, Detail.SPECIFIC)


def says_nothing(message: str) -> bool:
    """Return whether only the statement that failed can tell this failure from another."""
    return detail_of(message) <= Detail.TRUTH


def is_only_an_outcome(text: str) -> bool:
    """Return whether the text says how a test ended and not why: "Failed", "SEGFAULT", "exited with code 1"."""
    text = text[:100].strip()
    return detail_of(text) is Detail.NONE or bool(pattern(rf"\w+\Z | {_EXIT_STATUS}").match(text))


def is_last_words(message: str) -> bool:
    """Return whether the message is CTest's or Python's own word that the process died or was ended."""
    return bool(pattern(rf"(?:Timeout|{_CTEST_DEATH})\Z | {PYTHON_FAULT}\ ").match(message))


def severity(kind: str, text: str) -> Severity | None:
    """Return whether a failure of this type and message is a time-out, a crash or a lack of memory."""
    if "Timeout" in kind or "TimedOut" in kind:
        return Severity.TIME_OUT
    if text.startswith(("assert ", "expect", "Expected", '"')):
        return None
    if "'" in text:  # a name, a value or a command line
        text = pattern(_QUOTED).sub("", text[:_LONGEST_QUOTE])
    opening = f"^{': '.join(filter(None, (kind, text[:_OPENING])))}$".lower().replace("^failed: ", "^")
    if ("time" in opening or "exceeded" in opening) and any(map(opening.__contains__, _TIME_OUT)):
        return Severity.TIME_OUT
    if ("memory" in opening or "alloc" in opening or "oom" in opening) and any(
        map(opening.__contains__, _OUT_OF_MEMORY)
    ):
        return Severity.OUT_OF_MEMORY
    fatal = any(map(opening.__contains__, _CRASH)) or ("exit" in opening and pattern(_FATAL_EXIT).search(opening))
    return Severity.CRASH if fatal else None
