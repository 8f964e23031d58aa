"""Whether a test crashed or timed out, and so did not get to fail by itself."""

from failsdiff.failures.patterns import pattern

# In lower case. ^ and $ stand for the ends of "type: message".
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
# SIGABRT, SIGKILL and SIGSEGV as Python and a shell number them, and an access violation on Windows.
_FATAL_EXIT = r"exit(?:ed\ with)?\ ?(?:code|status):?\ (?:-6|-9|-11|134|137|139|3221225477|-1073741819|0xc0000005)\b"
_QUOTED = r"(?<!\w)'[^']*+'(?!\w)"
_OPENING = 200  # characters; further on, such a phrase is more likely to be quoted than meant
_LONGEST_QUOTE = 2000


def severity(kind: str, text: str) -> str:
    """One of "time-out", "crash" and ""."""
    if "Timeout" in kind or "TimedOut" in kind:
        return "time-out"
    if text.startswith(("assert ", "expect", "Expected", '"')):
        return ""
    if "'" in text:  # a name, a value or a command line
        text = pattern(_QUOTED).sub("", text[:_LONGEST_QUOTE])
    opening = f"^{': '.join(filter(None, (kind, text[:_OPENING])))}$".lower().replace("^failed: ", "^")
    if ("time" in opening or "exceeded" in opening) and any(map(opening.__contains__, _TIME_OUT)):
        return "time-out"
    fatal = any(map(opening.__contains__, _CRASH)) or ("exit" in opening and pattern(_FATAL_EXIT).search(opening))
    return "crash" if fatal else ""
