"""Read a value, and judge whether it could be a secret. Removing one that is none makes two failures look the same."""

import re
from collections.abc import Iterator
from enum import IntEnum
from functools import cache

REDACTED = "[redacted]"

Span = tuple[int, int]  # where a secret starts and ends in its text

_JUDGED = 300  # characters of a value; only one that is found secret is read further, which keeps the time linear

_QUOTED = r"""[bru]? (?P<quote>\\{0,7}['"])
    (?P<value> (?: (?!(?P=quote)) (?:\\.|[^\n]) )*+ ) (?P=quote)?"""
_BARE = r"""(?P<value> \{[^{}\s:'"]{1,200}\}(?=;)                  # ODBC's braces
    | (?: (?! [;&,] (?:[\w.-]{1,40}(?:\ \w{1,20}){0,3}=|\s|$)      # the next setting
            | \\+[nrt'"] | </ ) [^\s'"`\0] )++ )"""
_AFTER_A_STRING = r"[)\]},;]*(?:\s|$)|\.\w+\("  # the quote closed a string, as in input("password: ")
_OTHER_SIDE = r"""\ [=!]=\ b?['"] (?P<value>[^'"\n]++)"""  # password: 'a' != 'b'
_COLLECTION = r"(?!\[redacted)(?:[A-Z]\w{0,30})?[(\[{](?=\s?[(\[{]?b?\\*['\"])"  # and wrappers, such as Some("x")
_ITEM = r"""(?P<quote>\\*['"]) (?P<value>[^'"\\\n]*+) (?P=quote) (?P<key>:)? | (?P<end>[)\]}\n])"""
_SCHEME = r"(?i:bearer|basic|token|digest|negotiate|ntlm|api-?key|bot)\ (?=\S)"
_COOKIE = (
    r"""\ ?(?P<name>[\w.%-]{1,100})=(?P<value>[^\s;,'"\\>]{0,4096}+)(?:(?<==[A-Z][a-z]{2}),[^;\n'"]{1,40})?[;,]?"""
)
_NEXT_HEADER = r"(?i)cookies?[:=][^=]{0,100}="  # which is read in its own turn
_COOKIE_SETTINGS = {"path", "domain", "expires", "max-age", "samesite"}
_CALL_OR_INDEX = r"[A-Za-z_][A-Za-z_.:]*(?:\d\d[a-z]*)?[(\[](?:[\w.(\[]*(?:[)\],.].*)?)|f$"
_VARIABLE = r"[A-Za-z_][A-Za-z_.]*"
_SOURCE_LINE = r"(?:>|\ {4})"


class Look(IntEnum):
    """How a value must look to count as a secret. The less its name proves, the more the value has to."""

    ANY = 0  # hunter
    ODD = 1  # hunter22, but no word and no name from a program
    RANDOM = 2  # f3A9c01xB7e2D4k8
    NEVER = 3


_STAND_IN = r"""(?ix)
      none | null | nil | undefined | true | false | yes | no | on | off | nan | -?\d{1,3} | \d+\.\d+  # no value
    | str | string | bytes | int | bool | any | secretstr                       # a type
    | include | omit | same-origin | bearer | basic                             # a mode
    | [\W_]* | x{3,} | \[?(?:redacted|filtered|hidden|masked)\]? | \[redacted\].*  # masked already
    | <.*> | <\w+[ .\[].* | \$\{.* | \$\(.* | (?-i:\$[A-Z_]+|\$[a-z_]+) | \{\{.* | \{[a-z_.]*\}? | %\(\w+\)s | %[srvq]
"""
_COMPLAINT = r"""(?ix) (?:^|\ )
    (?: required | missing | invalid | incorrect | wrong | expired | empty | blank | unset | denied | failed | mismatch
      | must | cannot | should | not | too | is | expected | provided | option | argument | flag | requires )
    (?: [.!]?$ | \  )
"""
_PATH = r"(?:~|\.{1,2})?(?:/[a-z_.][a-z\d_.-]*)+/?|[A-Z]:[\\/].*|\w+://.*|[\w/.-]+\.(?:pem|key|json|txt|ya?ml|py|csv)"
_NAME_IN_PROGRAM = r"[a-z]+\d{0,3}(?:_[a-z]+\d{0,3}|_\d{1,3})+|[A-Z]+\d?(?:_[A-Z]+\d?)+|[A-Za-z_]+(?:\.[A-Za-z_]+\d?)+"


def has_look(value: str, look: Look) -> bool:
    """Return whether the value looks at least as secret as `look` asks."""
    if look is Look.NEVER or re.fullmatch(_STAND_IN, value) or re.fullmatch(_PATH, value):
        return False
    if look is Look.ANY:
        return not re.search(_COMPLAINT, value)
    if look is Look.ODD:
        return is_odd(value)
    return _is_random(value)


def is_odd(value: str) -> bool:
    """Return whether the value is unlike a word, a number, a sentence and a name from a program."""
    if len(value) < 7 or not re.search("[A-Za-z]", value) or re.fullmatch(_NAME_IN_PROGRAM, value):
        return False
    if re.search(r"\s", value):
        return False
    hyphenated_words = len(value) >= 16 and value.count("-") >= 2
    return bool(re.search(r"[\d!@#$%^&*+]", value)) or hyphenated_words or _is_random(value)


def _is_random(value: str) -> bool:
    """Return whether the value is long and keeps changing between digits, capitals and small letters."""
    if len(value) < 16 or not re.fullmatch(r"[\w+/=.~!@#$%^&*()-]+", value):
        return False
    changes = len(re.findall(r"[A-Za-z](?=\d)|\d(?=[A-Za-z])|[a-z](?=[A-Z])", value))
    return changes >= max(4, len(value) // 6)


def secrets_in_value(text: str, start: int, look: Look, name: str, before: str) -> Iterator[Span]:
    """Yield the secrets in the value at `start`. `name` is its name, and `before` what the line holds before that."""
    if opening := _match(_COLLECTION, text, start):
        yield from _items(text, opening.end(), max(look, Look.ODD))
        return
    quoted = _match(_QUOTED, text, start)
    if quoted and re.match(_AFTER_A_STRING, quoted["value"]):
        return
    inside = quoted.start("value") if quoted else start
    if name.lower().endswith(("cookie", "cookies")) and _match(_COOKIE, text, inside):
        yield from _cookies(text, inside)
    elif scheme := _match(_SCHEME, text, inside):
        if name.lower().endswith("authorization") and _match(r"[\w.~+/=-]{12}", text, scheme.end()):
            look = Look.ANY
        yield from _bare_value(text, scheme.end(), look, name, before)
    elif quoted:
        yield from _quoted_value(quoted, look, name)
    else:
        yield from _bare_value(text, start, look, name, before)


def _quoted_value(quoted: re.Match[str], look: Look, name: str) -> Iterator[Span]:
    """Yield a quoted value if it is a secret, and then also the value that it is compared with."""
    if _is_working_folder(name, quoted["value"]) or not has_look(quoted["value"], look):
        return
    yield _in_full(quoted).span("value")
    if (other := _match(_OTHER_SIDE, quoted.string, quoted.end())) and has_look(other["value"], look):
        yield other.span("value")


def _bare_value(text: str, start: int, look: Look, name: str, before: str) -> Iterator[Span]:
    """Yield the value without quotes at `start`, if it is a secret."""
    found = _match(_BARE, text, start)
    if not found:
        return
    value = _without_punctuation(found["value"])
    if not _is_working_folder(name, value) and has_look(value, look) and not _is_code(found, value, before):
        yield start, start + len(_without_punctuation(_in_full(found)["value"]))


def _in_full(found: re.Match[str]) -> re.Match[str]:
    """Return the match of the whole value, of which `found` may cover only the part that was judged."""
    if found.end() < found.start() + _JUDGED:
        return found
    return found.re.match(found.string, found.start()) or found


def _is_working_folder(name: str, value: str) -> bool:
    """Return whether the value is the shell's PWD, and not ODBC's."""
    return name in ("PWD", "OLDPWD") and value.startswith("/")


def _without_punctuation(value: str) -> str:
    """Return a bare value without what belongs to the text around it."""
    return value if value.startswith("{") else value.rstrip(")]}>,;:.")


def _is_code(found: re.Match[str], value: str, before: str) -> bool:
    """Return whether a bare value is an expression that gives a secret, as in `connect(password=db.password)`."""
    if re.fullmatch(_CALL_OR_INDEX, found["value"]):
        return True
    if not re.fullmatch(_VARIABLE, value):
        return False
    is_argument = found.string.startswith((",", ")"), found.start() + len(value))
    names_a_secret = re.search(r"(?i)(?:^|[._])(?:password|token|key|pw|pwd)$|^self\.", value)
    return is_argument and bool(names_a_secret or re.match(_SOURCE_LINE, before))


def _items(text: str, start: int, look: Look) -> Iterator[Span]:
    """Yield the secrets among the strings of a list or a tuple, or among the values of a dict."""
    for item in _compiled(_ITEM).finditer(text, start, start + _JUDGED):
        if item["end"]:
            return
        if not item["key"] and has_look(item["value"], look):
            yield item.span("value")


def _cookies(text: str, start: int) -> Iterator[Span]:
    """Yield the values in `a=1; b=2` that could identify a session."""
    while cookie := _compiled(_COOKIE).match(text, start):
        start = cookie.end()
        look = Look.ANY if len(cookie["value"]) >= 8 else Look.ODD
        if cookie["name"].lower() not in _COOKIE_SETTINGS and has_look(cookie["value"], look):
            yield cookie.span("value")
        if not cookie[0].endswith((";", ",")) or re.search(_NEXT_HEADER, cookie[0]):
            return


def _match(pattern: str, text: str, start: int) -> re.Match[str] | None:
    return _compiled(pattern).match(text, start, start + _JUDGED)


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.VERBOSE)
