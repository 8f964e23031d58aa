"""The numbers of a message, each with its role."""

import math
import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from failsdiff.failures.assertions import Style, arrays, languages, python, rewordings
from failsdiff.failures.measurements import CLOSENESS, OPERATORS
from failsdiff.failures.patterns import pattern
from failsdiff.model.failure import Number, Role

# Rows apply in order, each to what the earlier ones left.
STYLES = (*arrays.STYLES, *python.STYLES, *languages.STYLES, *rewordings.STYLES)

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
# An expected value with more digits than people type was computed, perhaps from unseeded input.
_TYPED_DIGITS = 6

_ARRAY = r"(?<![\w.])NUM (?:(?:[\s,\[\]]|\.\.\.|\),\ \()++NUM)++"
_DECIMAL_COMMA = r"(?:(?<=[:\-]\ )|(?<=:\ \ )|(?<=:\ \ \ )|(?<=<))(-?\d++),(?=\d++(?:[dfm>\s]|E|$))"

# The first group that matches gives the role, as in a style. A `size` or a `bound` counts only beside other labels.
_LABELLED = r"""
    (?i: \b(?:
        (?P<rel> rel(?:ative)?[\ _.]{1,2}SIZE )
      | (?P<abs> (?:max(?:imum)?|mean|abs(?:olute)?|l2|rms)[\ _.]{0,2}SIZE | rmse? | mse | mae
               | off\ by | differs?\ by )
      | (?P<size> SIZE )
      | (?P<got> got | actual(?:\ value)? | received | obtained | but\ was | result
               | expect(?:ed|ing)(?=[\s:<]{1,9}NUM>?\s++to\ be\ close) )
      | (?P<want> want(?:ed)? | expected(?:\ value)? | desired | close\ to )
      | (?P<left> left ) | (?P<right> right )
      | (?P<rtol> rtol | rel_tol | max_relative )
      | (?P<atol> a?tol | abs_tol | tolerance | eps(?:ilon)? | delta | within | by\ less\ than | no\ greater\ than )
      | (?P<bound> exceeds | threshold | limit | allowed | (?:greater|larger|more)\ than | above )
    ) | (?P<atol_> \+/?- | \u00b1 ) | (?P<bound_> (?<=\ )>=?(?=\ ) ) )
    (?:\ (?:is|was|of)\b)? [\s:=]{0,16}+ (?:tensor\()?
    (?P<value> <?(?P<number>NUM) (?:(?:\.0)?[dfm]\b)? >?  # NUnit writes 1E-08.0d
               (?:\ \(rounded\ from\ NUM\))? )
    (?!\w|[.-]\d) (?P<unit>\ ?%|\ Percent|\ Ulps|\ decimal\ places)?
""".replace("SIZE", r"(?:diff(?:erence)?|err(?:or)?|deviation|residual)")
_UNITS = {"%": "percent", "Percent": "percent", "Ulps": "maxulp", "decimal places": "places"}
# The scan is slow, so it is tried only on text that holds one of these, in lower case.
_HINTS = (
    *("tol", "eps", "delta", "within", "close", "+/-", "+-", "\u00b1", "_eq!", "rounded"),
    *("diff", "off by", "err", "rms", "mse", "mae", "deviation", "residual"),
)
# Assertions that imply a tolerance and need not print it.
_IMPLIED = ("to be close to", "toBeCloseTo", "(rounded from ", "relative_eq!", "abs_diff_eq!", "ulps_eq!")
_RENAMED = {"size": "abs", "bound": "atol"}
_SIZES = frozenset(("abs", "rel", "size"))
_TOLERANCES = frozenset(("atol", "rtol", *_UNITS.values()))


def read_numbers(message: str) -> tuple[str, tuple[Number, ...]]:
    """Return the message without what the assertion styles explain, and the numbers that they found."""
    if "But was:" in message or "ctual:" in message or "actual value <" in message:  # .NET follows the locale
        message = pattern(_DECIMAL_COMMA).sub(r"\1.", message)
    matches: list[dict[str, str]] = []
    for style in STYLES:
        if style.hint in message:
            message = pattern(style.pattern).sub(partial(_explain, style, matches), message)
    if not any(not groups.keys().isdisjoint(_MEASURES) for groups in matches):
        message, more = read_prose(message, tolerant=any("atol" in groups for groups in matches))
        matches += more
        if not more:
            message, more = _read_arrays(message)
            matches += more
    if not matches:
        return message, ()
    stated = [number for groups in matches for number in _stated(groups)]
    labels = {number.label for number in stated}
    derived = [number for groups in matches for number in _derived(groups) if number.label not in labels]
    if "shapes " in message:  # arrays of two shapes are printed, but have no distance
        derived = []
    return message, (*stated, *derived)


def _read_arrays(message: str) -> tuple[str, list[dict[str, str]]]:
    """Return the message without two arrays of floats that were meant to be close, and those arrays."""
    if "." not in message or not pattern(CLOSENESS).search(message):
        return message, []
    arrays = [found[0] for found in pattern(_ARRAY).finditer(message) if "." in found[0].replace("...", "")]
    for got, want in pairwise(dict.fromkeys(arrays)):
        if len(_elements(got)) == len(_elements(want)):
            return pattern(_ARRAY).sub(_unless_integers, message), [{"gots": got, "wants": want}]
    return message, []


def _unless_integers(array: re.Match[str]) -> str:
    return "<n>" if "." in array[0].replace("...", "") else array[0]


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
    """Yield what follows from the printed values, for wordings that don't state it."""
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
    """Return the value of a printed argument.

    pytest prints an argument that was a sum or a product as it was written: "(2.0 + 0.001)".
    """
    if not printed.startswith("("):
        return float(printed)
    left, sign, right = printed[1:-1].split()
    return OPERATORS[sign](float(left), float(right))


def _elements(printed: str) -> list[str]:
    values = printed.partition("dtype=")[0].partition("shape=")[0].replace("...", " ")
    return pattern(r"(?<![\w.])NUM").findall(values)


def _distance(got: float, want: float) -> float:
    return 0.0 if got == want or (math.isnan(got) and math.isnan(want)) else abs(got - want)


def magnitude(value: float) -> float:
    """Return a key to sort by, since NaN has no order."""
    return math.inf if math.isnan(value) else value


def read_prose(message: str, *, tolerant: bool) -> tuple[str, list[dict[str, str]]]:
    """Return the message without the numbers of each comparison in it, and those numbers by role.

    The message is `tolerant` if a style has taken a tolerance out of it.
    """
    if message.startswith("assert "):  # pytest prints the operands, whose labels are data
        return message, []
    if not tolerant and not any(map(message.lower().__contains__, _HINTS)):
        return message, []
    implied = tolerant or any(phrase in message for phrase in _IMPLIED)
    pieces: list[str] = []
    matches, position = [], 0
    for comparison in _comparisons(message):
        if read := _telling(comparison, implied=implied):
            matches.append({_RENAMED.get(role, role): found["number"] for role, found in read.items()})
            for found in read.values():
                pieces += message[position : found.start("value")], "<n>"
                position = found.end("value")
    return "".join([*pieces, message[position:]]), matches


def _comparisons(message: str) -> list[dict[str, re.Match[str]]]:
    """Return labelled numbers in order. A role that comes again opens the next comparison."""
    comparisons: list[dict[str, re.Match[str]]] = [{}]
    for found in pattern(_LABELLED).finditer(message):
        role = next(name for name, text in found.groupdict().items() if text).rstrip("_")
        if role == "atol" and found["unit"]:
            role = _UNITS[found["unit"].strip()]
        if role in comparisons[-1]:
            comparisons.append({})
        comparisons[-1][role] = found
    return comparisons


def _telling(comparison: dict[str, re.Match[str]], *, implied: bool) -> dict[str, re.Match[str]]:
    """Return the numbers that tell an error's size.

    Without a tolerance, a got value or an "error 0.5" is just a number.
    """
    roles = set(comparison)
    floats = {role for role, found in comparison.items() if not found["number"].lstrip("+-").isdecimal()}
    pair = next((pair for pair in ({"got", "want"}, {"left", "right"}) if pair <= roles), set())
    tolerances = roles & _TOLERANCES
    # Beside whole numbers, "within 3" may count tries, and "eps=1e-05" be part of some object's repr.
    tolerant = implied or any(
        floats - tolerances or (role in floats and "=" not in comparison[role][0]) for role in tolerances
    )
    sized = floats & {"abs", "rel"} or (roles & _SIZES and (tolerant or (floats and "bound" in roles)))
    if not sized and not (pair and tolerant):
        return {}
    kept = pair | _SIZES | _TOLERANCES | ({"bound"} if sized else set())
    return {role: found for role, found in comparison.items() if role in kept}
