"""Judge whether a value could be a secret. Removing one that is none makes two different failures look the same."""

import re
from enum import IntEnum

REDACTED = "[redacted]"

Span = tuple[int, int]  # where a secret starts and ends in its text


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
