"""Regular expressions are compiled on first use: a run needs few of them, and start-up time counts."""

import re
from functools import cache

# A number as programs print it.
NUMBER = r"[-+]?(?:\d++(?:\.(?!\.)\d*+)?(?:[eE][-+]?\d++)?|\.\d++|(?:nan|NaN|Infinity|[Ii]nf)\b)"


@cache
def pattern(source: str) -> re.Pattern[str]:
    """Return the compiled pattern. It is verbose, its ^ and $ match at each line, and NUM stands for a number."""
    return re.compile(source.replace("NUM", NUMBER), re.VERBOSE | re.MULTILINE)
