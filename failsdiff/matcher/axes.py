"""Read a job's axes from its name."""

import re
from functools import lru_cache
from typing import NamedTuple


class Word(NamedTuple):
    text: str  # as the name spells it: "ubuntu-24.04"
    axis: str  # "" for a word of no known axis
    value: str  # "linux"


_VERSION = r"(?:[-_ ]?v?\d+(?:\.(?:\d+|x))*)"
_RELEASE = r"(?:[-_ ](?:latest|(?!3\.\d)\d\d(?:\.\d\d)?(?![.\d])|20\d\d))?"
# The axis, its value (None: the version in the word, or the word) and its spellings. The first row that fits wins.
_AXES: list[tuple[str, str | None, str]] = [
    ("os", "linux", rf"(?:ubuntu|debian|alpine|centos|fedora|rhel|(?:many|musl|rocky|alma)?linux)\d*{_RELEASE}"),
    ("os", "windows", rf"(?:windows|win)\d*{_RELEASE}"),
    ("os", "macos", rf"(?:mac[-_ ]?os|macosx|osx|darwin|mac)\d*{_RELEASE}"),
    ("os", "freebsd", rf"freebsd\d*{_RELEASE}"),
    ("arch", "x64", r"x86[-_]64|x64|amd64"),
    ("arch", "arm64", r"aarch64|arm64|arm"),
    ("arch", "x86", r"x86|i[36]86"),
    ("arch", None, r"armv\dl?|ppc64(?:le)?|s390x|riscv64|wasm32"),
    ("python", None, rf"(?:c?python|pypy|py|cp){_VERSION}t?|3\.\d\d?(?:\.\d+)?t?(?!\.\d)"),
    ("node", None, rf"node(?:js)?{_VERSION}"),
    ("java", None, rf"(?:java|(?:open)?jdk|temurin){_VERSION}"),
    ("go", None, rf"go(?:lang)?{_VERSION}"),
    ("ruby", None, rf"j?ruby{_VERSION}"),
    ("php", None, rf"php{_VERSION}"),
    ("dotnet", None, rf"(?:dot)?net{_VERSION}"),
    ("nightly", None, r"nightly|weekly|pre(?:-?release)?|dev(?:deps)?|beta|canary|upstream|experimental"),
]
_WORD = re.compile(
    "|".join(rf"({spellings})(?![^\W_])" for _, _, spellings in _AXES) + r"|[^\W_]+(?:\.\d+)*", re.IGNORECASE
)


@lru_cache(maxsize=4096)
def words_of(name: str) -> tuple[Word, ...]:
    words: list[Word] = []
    end = 0
    for found in _WORD.finditer(name):
        text = found[0]
        axis, value, _ = _AXES[found.lastindex - 1] if found.lastindex else ("", None, "")
        follows_a_plain_word = words and not words[-1].axis and name[end : found.start()] in ("-", "_")
        if follows_a_plain_word and (axis == "nightly" or (text[0].isdigit() and words[-1].text.isalpha())):
            # A flag or a number belongs to the word before it: torch-nightly, postgres-16, django-3.2.
            text = words.pop().text + name[end : found.end()]
            axis = axis if axis == "nightly" else ""
        words.append(Word(text, axis, value or _value(axis, text.lower())))
        end = found.end()
    return tuple(words)


def _value(axis: str, text: str) -> str:
    if axis in ("", "arch", "nightly"):
        return text
    version = re.sub(r"^\D+", "", text)
    if axis == "python" and "." not in version and version[1:2].isdigit():
        version = f"{version[0]}.{version[1:]}"
    return f"pypy{version}" if text.startswith("pypy") else version


def has_axis(name: str) -> bool:
    return any(word.axis for word in words_of(name))


def axes_of(name: str) -> dict[str, str]:
    """Return the value of each axis in a job's name. Words of no known axis stand together as `variant`."""
    values: dict[str, dict[str, None]] = {}
    for word in words_of(name):
        values.setdefault(word.axis or "variant", {})[word.value] = None
    return {axis: " ".join(found) for axis, found in sorted(values.items())}
