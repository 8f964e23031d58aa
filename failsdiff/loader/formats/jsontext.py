"""Read JSON that may be cut off, damaged or of another shape than expected."""

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from failsdiff.loader.builder import fit
from failsdiff.model.run import Gap, ProblemKind

Fields = dict[str, Any]

DECODER = json.JSONDecoder(strict=False)
ERRORS = (ValueError, RecursionError)  # what DECODER raises
_COMMA = re.compile(r"\s*,\s*")


def mended(source: str) -> str:
    """Return JSON without a leading byte order mark, and with each byte that did not decode as a valid escape."""
    source = source.lstrip("\ufeff")
    if r"\x" not in source:
        return source
    return r"\\".join(part.replace(r"\x", r"\\x") for part in source.split(r"\\"))


def fault(source: str, error: Exception) -> Gap:
    """Return the gap that says why a document did not parse."""
    if not isinstance(error, json.JSONDecodeError):
        return Gap(ProblemKind.UNREADABLE, "cannot be read as JSON (too deeply nested, or a number too long)")
    if error.msg.startswith("Unterminated") or re.fullmatch(r"[\w.+\\-]*\s*", source[error.pos :]):
        return Gap(ProblemKind.CUT_OFF, f"is cut off at line {error.lineno}")
    return Gap(ProblemKind.UNREADABLE, f"cannot be read as JSON ({error})")


def whole_items(source: str, key: str) -> list[object]:
    """Return the items of the list under `key` that stand before the fault in a document that does not parse."""
    items = []
    before = re.search(rf'"{key}"\s*:\s*\[\s*', source)
    with suppress(*ERRORS):
        while before:
            item, end = DECODER.raw_decode(source, before.end())
            items.append(item)
            before = _COMMA.match(source, end)
    return items


def unindented(lines: Iterable[str]) -> Iterator[str]:
    """Yield the lines, with each object that is spread over several, as `jq` writes it, joined into one."""
    pieces: list[str] = []
    for line in lines:
        if not pieces and line.rstrip() != "{":
            yield line
            continue
        pieces.append(line.strip())
        if line.rstrip() == "}":
            yield "".join(pieces) + "\n"
            pieces = []
    if pieces:
        yield "".join(pieces)


def as_object(value: object) -> Fields:
    """Return the value if it is an object, and otherwise an empty one."""
    return value if isinstance(value, dict) else {}


def list_at(fields: Fields, key: str) -> list[object]:
    """Return the list under a key, which is empty if something else stands there."""
    return value if isinstance(value := fields.get(key), list) else []


def text_at(fields: Fields, key: str) -> str:
    """Return the string under a key, which is empty if something else stands there."""
    return fit(value) if isinstance(value := fields.get(key), str) else ""
