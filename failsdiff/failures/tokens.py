"""The tokens of a message, and which of them may be others in the next run of the same code."""

import re
from collections.abc import Callable
from functools import lru_cache
from itertools import pairwise

from failsdiff.failures.patterns import pattern

DTYPE = r"\b(?i:b?float|u?int|complex)\d++\w*+"
FLOAT_MARK, VARYING_MARK = "#", "*"
GENERATED = "it looks generated"

# Digits within a word, a version or a short string are not a number.
_NUMBER = r"""
    (?=[-\dnNIi]) (?<![\w.]) (?<![A-Za-z][-/]) (?!(?<=['"])\d++\.\d\d?['"])
    -?(?: \d++\.\d++(?:[eE][-+]?\d++)?+(?!\.\d) | \d\d?\.?[eE][-+]?\d{1,3}\b | \d++\.(?=\ *+[,\])])
        | (?:nan|NaN|Infinity|[Ii]nf)\b | \d++(?!\w|\.\d) )
"""
_BASE64 = r"(?<![^\W_]) (?=[\w-]{20}) (?=[a-z]*+[A-Z\d]) (?=(?:[\w-]{0,14}?[a-z][A-Z]){2}) [\w-]++"  # has - and _ in it
_TOKEN = rf"({_NUMBER} | {DTYPE} | {_BASE64} | [^\W_]++)"
_FLOAT = r"-?(?:\d++\.\d*+(?:[eE][-+]?\d++)? | \d\d?[eE][-+]?\d{1,3} | nan | NaN | Infinity | [Ii]nf)\Z"
_LITERAL = r"""
    (?<!\w) b? (?: '(?:[^'\\\n]|\\.)*+' | "(?:[^"\\\n]|\\.)*+" ) | \[[^\[\]\n]*+\] | \{[^{}\n]*+\} | (?<![\w.])NUM
"""
COMPARISON = r"(?i: [=!]=|equal|match|differ|\b(?:got|actual|received|but:?\ was|wanted|want)\b|expected.*\bto\ be\b )"

# A value after one of these words is handed out afresh. The number is the least length of such a value.
_LABELS = {
    **dict.fromkeys(("seed", "pid", "ppid", "tid", "process", "thread", "goroutine", "worker", "fd"), 1),
    **dict.fromkeys(("executor", "pool", "task"), 4),
    **dict.fromkeys(("id", "uuid", "guid", "nonce", "session", "transaction", "txn", "lease"), 4),
    "port": 5,
}
_CODE_LABELS = frozenset(("code", "status", "errno", "sqlstate", "version"))
_AMOUNTS = frozenset(("by", "total", "size", "count", "sum", "length", "shape"))
_UNITS = frozenset(("b", "byte", "bytes", "bits", "items", "rows", "records", "files", "elements", "parameters"))
_LABEL_GAP = 5  # characters between a label and its value, as in "'--seed', '7'"
_LONG_INTEGER = 7  # digits
_INTEGER_IN_A_NAME = 5

# For each letter, those that seldom follow it in the words of Python's standard library.
_SELDOM_BEFORE = """
    a:ahjoqz b:fghknqvwxz c:bfgjnqwxz d:hjkmpqwxz e:jz f:bcghjkmnpqvwxz g:bcdfjkpqvwxyz h:bcdfghjknpqsvwxz i:hijquwy
    j:bcdfghijklmnpqrstvwxyz k:bcdfhjkmpqrtuvxyz l:ghjkmqwxz m:cfghjnqrvwxyz n:jqxz o:hjqyz p:bgjkmnqvxz
    q:abcdefghijklmnopqrstvwxyz r:hjqxz s:bjvxz t:gjkqxz u:hjkquvwxyz v:bcdfghjklmnpqrstuvwxyz w:bcfgjkmpqtuvwxyz
    x:bghjkmnoqrsuvwxyz y:abdfghjkqruvxyz z:bcdfghjklmnpqrstuvwxyz
"""
_RARE_PAIRS = frozenset((row[0], letter) for row in _SELDOM_BEFORE.split() for letter in row[2:])
_ODD_SHARE = 0.2  # of a generated token's neighbouring characters; under 2% of words have that many rare pairs
_READABLE_SHARE = 0.65  # of a name's characters, which lie in words


def split_tokens(text: str) -> list[str]:
    """Return the text in pieces, with tokens at odd places and what parts them at even ones."""
    return pattern(_TOKEN).split(text)


def is_integer(token: str) -> bool:
    return token.lstrip("-").isdecimal() and token.isascii()


@lru_cache(maxsize=4096)
def is_float(token: str) -> bool:
    return bool(pattern(_FLOAT).match(token))


def is_number(token: str) -> bool:
    return is_integer(token) or is_float(token)


def significant_digits(number: str) -> int:
    return len(number.lower().partition("e")[0].replace(".", "").strip("-0"))


@lru_cache(maxsize=4096)
def shape_of(text: str, measured: bool = False) -> str:
    """Return the text with a mark for each token that may differ between two failures that are the same.

    In the message of a measurement, that goes for integers as it does for floats.
    """
    parts = split_tokens(text)
    shape = parts.copy()
    compares = is_comparison(text)
    for place in range(1, len(parts), 2):
        token = parts[place]
        if is_float(token) or (measured and is_integer(token)):
            shape[place] = FLOAT_MARK
        elif (looks_generated(token) or not token.isalpha()) and why_it_varies(parts, place, compares):
            shape[place] = VARYING_MARK
    return "".join(shape)


def without_literals(text: str, keep: Callable[[str], bool] | None = None) -> str:
    """Return the text with a mark for each list, number and string, but for the strings to `keep`."""

    def mark(found: re.Match[str]) -> str:
        return found[0] if keep and found[0][-1] in "'\"" and keep(found[0][1:-1]) else FLOAT_MARK

    for _ in range(3):  # from the innermost list outwards
        text = pattern(_LITERAL).sub(mark, text)
    return text


def is_comparison(text: str) -> bool:
    return bool(pattern(COMPARISON).search(text[:2000]))


def is_named_a_fact(parts: list[str], place: int) -> bool:
    """Return whether the words beside a token call it a code or an amount."""
    label = _label(parts, place)
    following = parts[place + 2].lower() if place + 2 < len(parts) and parts[place + 1] == " " else ""
    has_prefix = place > 1 and parts[place - 1] == "-" and parts[place - 2].isupper()  # as in ORA-00942
    return label in _CODE_LABELS or (
        is_integer(parts[place]) and (label in _AMOUNTS or following in _UNITS or has_prefix)
    )


def _label(parts: list[str], place: int) -> str:
    return _last_word(parts[place - 2]) if place > 1 and len(parts[place - 1]) <= _LABEL_GAP else ""


def why_it_varies(parts: list[str], place: int, compares: bool) -> str:
    """Return why the token may be another in the next run, or "" for a fact."""
    if is_named_a_fact(parts, place):
        return ""
    token, before, label = parts[place], parts[place - 1], _label(parts, place)
    is_verb = label == "process" and place > 3 and parts[place - 4] in ("not", "cannot", "to", "t")
    if label in _LABELS and len(token) >= _LABELS[label] and any(map(str.isdigit, token)) and not is_verb:
        return f"it is labelled `{label}`"
    if is_integer(token):
        in_a_name = before.endswith(("/", "_", "-", "#"))
        is_long = len(token) >= _INTEGER_IN_A_NAME if in_a_name else len(token) >= _LONG_INTEGER and not compares
        return GENERATED if is_long and not _is_chosen(token) else ""
    return GENERATED if looks_generated(token) else ""


def _last_word(token: str) -> str:
    """Return the last word of a name in small letters: "id" of "requestId"."""
    words = pattern(r"[A-Z]?[a-z]++|[A-Z]++").findall(token)
    return words[-1].lower() if words and token[-1].isalpha() else ""


def _is_chosen(integer: str) -> bool:
    """Return whether a person chose the number: it is round in decimal or binary, next to such a one, or a date."""
    value = abs(int(integer[-18:]))
    is_date = pattern(r"20[0-4]\d[01]\d[0-3]\d\Z").match(integer)
    return value % 1000 in (0, 999) or value % 1024 in (0, 1023) or bool(is_date)


@lru_cache(maxsize=16384)
def looks_generated(token: str) -> bool:
    """Return whether a token with letters reads as drawn at random, not as a word, a name or a code."""
    if len(token) < 5 or not token.isascii() or pattern(rf"0[xX]|{DTYPE}").match(token):
        return False
    if len(token) >= 6 and pattern(r"(?=.*\d)(?:[\da-f]++|[\dA-F]++)\Z").match(token):
        return True
    if pattern(r"[a-z]{3,5}\d{3}[a-z]{1,2}\d?\Z").match(token):  # a name with a size in it, as yuv420p
        return False
    runs = pattern(r"[A-Z]?[a-z]++|[A-Z]++(?![a-z])|[A-Z]|\d++").findall(token)
    if len(runs) > 1 and all(len(run) > 1 and run[1:].islower() for run in runs):  # a name in camel case
        return False
    rare = [sum(pair in _RARE_PAIRS for pair in pairwise(run.lower())) for run in runs]
    readable = sum(len(run) for run, odd in zip(runs, rare, strict=True) if len(run) > 2 and not odd and run.isalpha())
    odd_pairs = sum(rare) + len(runs) - 1
    least = 3 if token.isalpha() and len(token) == 5 else max(2, _ODD_SHARE * (len(token) - 1))
    return odd_pairs >= least and readable < _READABLE_SHARE * len(token)
