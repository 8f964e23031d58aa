"""Closeness in any other wording, read from the word before each number: "got 4.02, want 4 (tolerance 0.001)"."""

import re

from failsdiff.failures.patterns import pattern

# The first group that matches gives the role, as in a style. A `size` or a `bound` counts only beside other labels.
_LABELLED = r"""
    (?i: \b(?:
        (?P<rel> rel(?:ative)?[\ _.]{1,2}SIZE )
      | (?P<abs> (?:max(?:imum)?|mean|abs(?:olute)?|l2|rms)[\ _.]{0,2}SIZE | rmse | mse | mae )
      | (?P<size> SIZE | off\ by | differs?\ by )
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
    *("diff", "err", "mse", "mae", "deviation", "residual"),
)
# Assertions that imply a tolerance and need not print it.
_IMPLIED = ("to be close to", "toBeCloseTo", "(rounded from ", "relative_eq!", "abs_diff_eq!", "ulps_eq!")
_RENAMED = {"size": "abs", "bound": "atol"}
_SIZES = frozenset(("abs", "rel", "size"))
_TOLERANCES = frozenset(("atol", "rtol", *_UNITS.values()))


def read_prose(message: str, *, tolerant: bool) -> tuple[str, list[dict[str, str]]]:
    """The message without the numbers of each comparison in it, and those numbers by role.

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
    """Labelled numbers in order. A role that comes again opens the next comparison."""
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
    """The numbers that tell an error's size. Without a tolerance, a got value or an "error 0.5" is just a number."""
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
