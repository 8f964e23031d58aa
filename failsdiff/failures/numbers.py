"""The numbers of a message, each with its role."""

import math
import operator
import re
from collections.abc import Callable, Iterator
from functools import partial

from failsdiff.failures.patterns import pattern
from failsdiff.failures.prose import read_prose
from failsdiff.failures.styles import STYLES, Style
from failsdiff.model.facts import Number, Role

_STATED = {
    "abs": (Role.ERROR, "max abs"),
    "ulps": (Role.ERROR, "max ULP"),
    "share": (Role.ERROR, "share"),
    "rel": (Role.UNSTEADY, "max rel"),
    "count": (Role.ECHO, "mismatched"),
    "total": (Role.SPECIFICATION, "elements"),
    "atol": (Role.TOLERANCE, "atol"),
    "rtol": (Role.TOLERANCE, "rtol"),
    "percent": (Role.TOLERANCE, "percent"),
    "maxulp": (Role.TOLERANCE, "ULP"),
    "places": (Role.TOLERANCE, "places"),
    "digits": (Role.TOLERANCE, "digits"),
    "scale": (Role.ECHO, "scale"),
}
_MEASURES = frozenset(("abs", "rel", "ulps", "got", "left", "gots"))
_OPERATORS: dict[str, Callable[[float, float], float]] = {"+": operator.add, "-": operator.sub, "*": operator.mul}
# An expected value with more digits than people type was computed, perhaps from unseeded input.
_TYPED_DIGITS = 6

# A number in free text. Digits within a word, a version or a short string are part of the text, and so exact.
_IN_TEXT = r"""
    (?=[-\dnNIi]) (?<![\w.]) (?<![A-Za-z][-/]) (?!(?<=['"])\d++\.\d\d?['"])
    ( -?(?: \d++\.\d++(?:[eE][-+]?\d++)?+(?!\.\d) | \d++\.?[eE][-+]?\d++\b | \d++\.(?=\ *+[,\])])
          | (?:nan|NaN|Infinity|[Ii]nf)\b INTEGER ) )
"""
_FLOATS = _IN_TEXT.replace("INTEGER", "")
_NUMBERS = _IN_TEXT.replace("INTEGER", r"| \d++(?!\w|\.\d)")
_DECIMAL_COMMA = r"(?:(?<=[:\-]\ )|(?<=:\ \ )|(?<=:\ \ \ )|(?<=<))(-?\d++),(?=\d++(?:[dfm>\s]|E|$))"


def read_numbers(message: str) -> tuple[str, tuple[Number, ...]]:
    """The message without what the assertion styles explain, and the numbers that they found."""
    if "But was:" in message or "ctual:" in message or "actual value <" in message:  # .NET follows the locale
        message = pattern(_DECIMAL_COMMA).sub(r"\1.", message)
    matches: list[dict[str, str]] = []
    for style in STYLES:
        if style.hint in message:
            message = pattern(style.pattern).sub(partial(_explain, style, matches), message)
    if not any(not groups.keys().isdisjoint(_MEASURES) for groups in matches):
        message, more = read_prose(message, tolerant=any("atol" in groups for groups in matches))
        matches += more
    if not matches:
        return message, ()
    stated = [number for groups in matches for number in _stated(groups)]
    labels = {number.label for number in stated}
    derived = [number for groups in matches for number in _derived(groups) if number.label not in labels]
    if "shapes " in message:  # arrays of two shapes are printed, but have no distance
        derived = []
    return message, (*stated, *derived)


def _explain(style: Style, matches: list[dict[str, str]], found: re.Match[str]) -> str:
    groups = {name.rstrip("_"): text for name, text in found.groupdict().items() if text is not None}
    matches.append(groups)
    wording = found.expand(style.wording) if "\\" in style.wording else style.wording
    if "gots" in groups:  # the elements echo the error, but their type is a fact
        wording += "".join(" " + dtype for dtype in dict.fromkeys(pattern(r"dtype=[\w.']+").findall(found[0])))
    return wording


def _stated(groups: dict[str, str]) -> Iterator[Number]:
    for name, text in groups.items():
        if name in _STATED:
            yield Number(*_STATED[name], abs(float(text)))
    if "count" in groups and float(groups["total"]):
        yield Number(Role.ERROR, "share", 100 * float(groups["count"]) / float(groups["total"]))


def _derived(groups: dict[str, str]) -> Iterator[Number]:
    """What follows from the printed values, for wordings that don't state it."""
    if pair := [name for name in ("got", "left", "want", "right") if name in groups]:
        values = [_value(groups[name]) for name in pair]
        yield Number(Role.ERROR, "max abs", _distance(*values))
        for name, value in zip(pair, values, strict=True):
            typed = float(f"{value:.{_TYPED_DIGITS}g}") == value
            if "plain" in groups and all(values):
                yield Number(Role.FLOAT, name, value)
            else:
                yield Number(Role.EXPECTED if typed and name != "got" else Role.ECHO, name, value)
    elif "wants" in groups:
        gots, wants = _elements(groups["gots"]), _elements(groups["wants"])
        if "share" in groups:
            yield Number(Role.ECHO, "mismatched", float(groups["share"]) / 100 * len(gots))
        pairs = list(zip(gots, wants, strict=True)) if len(gots) == len(wants) else []
        if "..." in groups["gots"] and not pairs:  # each side shows as many elements as fit its line
            pairs = list(zip(_elements(groups["gots"].partition("...")[0]), wants, strict=False))
            pairs = pairs[: len(_elements(groups["wants"].partition("...")[0]))]
        if "sample" in groups:
            got, _, want = groups["sample"].partition(" != ")
            pairs.append((got, want))
        distance = max((_distance(float(got), float(want)) for got, want in pairs), key=magnitude, default=0)
        if not distance and pairs and "..." not in groups["gots"]:  # the error hides behind the last printed digit
            distance = 0.5 * 10.0 ** -max(len(got.partition(".")[2]) for got in gots)
        if distance:
            yield Number(Role.ERROR, "max abs", distance)


def _value(printed: str) -> float:
    """pytest prints an argument that was a sum or a product as it was written: "(2.0 + 0.001)"."""
    if not printed.startswith("("):
        return float(printed)
    left, sign, right = printed[1:-1].split()
    return _OPERATORS[sign](float(left), float(right))


def _elements(printed: str) -> list[str]:
    values = printed.partition("dtype=")[0].partition("shape=")[0].replace("...", " ")
    return pattern(r"(?<![\w.])NUM").findall(values)


def _distance(got: float, want: float) -> float:
    return 0.0 if got == want or (math.isnan(got) and math.isnan(want)) else abs(got - want)


def magnitude(value: float) -> float:
    """A key to sort by, since NaN has no order."""
    return math.inf if math.isnan(value) else value


def without_floats(text: str) -> str:
    return pattern(_FLOATS).sub("#", text) if "." in text or "e-" in text or "e+" in text else text


def magnitudes(text: str) -> str:
    """The sign and nearest power of ten of each float, which jitter seldom moves."""
    values = map(float, pattern(_FLOATS).findall(text))
    return " ".join(f"{value * math.sqrt(10):e}".partition("e")[2] + "-" * (value < 0) for value in values)


def split_numbers(text: str) -> list[str]:
    """Words at even places, numbers at odd ones."""
    return pattern(_NUMBERS).split(text)


def is_integer(number: str) -> bool:
    return number.lstrip("-").isdecimal()
