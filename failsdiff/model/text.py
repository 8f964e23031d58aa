"""How amounts and lists are put into words, and text is made plain and short, so that every message agrees."""

import re
from collections.abc import Sequence
from typing import TypeVar

Item = TypeVar("Item")

ALL = 10**9  # as a limit, shows everything
OMISSION = "\n[...]\n"  # stands for the middle of a text that was too long to keep

# The escape character, and what pytest, newer gh and a wrong encoding write for it.
_ESCAPES = ("\x1b", "#x1B", "^[", "\ufffd", "\u241b")
_COLOUR = re.compile(rf"(?:{'|'.join(map(re.escape, _ESCAPES))})\[[\d;]*+[mK]")


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(items: Sequence[str], limit: int = 3) -> str:
    rest = len(items) - limit
    return ", ".join(items[:limit]) + (f" and {rest:,} more" if rest > 0 else "")


def shown_and_rest(items: Sequence[Item], most: int) -> tuple[Sequence[Item], Sequence[Item]]:
    """Return the first `most` items and the others. A line that says "and 1 more" could as well show it."""
    return (items, ()) if len(items) <= most + 1 else (items[:most], items[most:])


def clip(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[:longest] + " ..."


def without_colour(text: str) -> str:
    if any(escape[0] in text and escape in text for escape in _ESCAPES):  # one character is found much faster
        return _COLOUR.sub("", text)
    return text


# UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
_CODEC_BY_MARK = {
    b"\xff\xfe\x00\x00": "utf-32",
    b"\x00\x00\xfe\xff": "utf-32",
    b"\xff\xfe": "utf-16",
    b"\xfe\xff": "utf-16",
    b"\xef\xbb\xbf": "utf-8-sig",
}
_DECLARATION = re.compile(rb"""<\?xml\s[^>]*?\bencoding\s*=\s*["'](?P<encoding>[\w.-]+)["']""")


def encoding_of(start: bytes) -> str:
    """Return the codec that a byte order mark or else an XML declaration names, or "utf-8". It consumes the mark."""
    for mark, codec in _CODEC_BY_MARK.items():
        if start.startswith(mark):
            return codec
    declaration = _DECLARATION.match(start)
    if not declaration:
        return "utf-8"
    codec = declaration["encoding"].decode()
    try:
        # The declaration was just read as ASCII, so it is wrong if its codec reads it otherwise, as UTF-16 does.
        is_credible = declaration[0].decode(codec, "replace").startswith("<?xml")
    except (LookupError, UnicodeError):  # unknown, or no encoding of text
        return "utf-8"
    return codec if is_credible else "utf-8"
