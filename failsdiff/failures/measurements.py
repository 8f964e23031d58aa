"""Numbers that a message holds against each other, in whatever wording, and how many failures it counts."""

import operator
import re
from collections.abc import Callable, Iterator

from failsdiff.failures.patterns import pattern
from failsdiff.failures.tokens import is_integer, significant_digits
from failsdiff.model.failure import Measurement, Relation

_LONGEST = 4000  # characters that are searched
_MOST = 50  # measurements in one message

_OPERAND = r"""
    (?<![\w.]) (?<!\d[:/-]) (?<![A-Za-z][-/]) (?P<number>NUM) (?![\d.:/-]?\d)
    (?: \ ?(?P<unit>[mnu\u00b5]?s|secs?|(?:milli)?seconds?|min(?:utes?)?|[kKMG]i?B)\b | [dfnL]?(?![^\W_]) )
"""
_FACTORS = {"ns": 1e-9, "us": 1e-6, "\u00b5s": 1e-6, "ms": 1e-3, "mil": 1e-3, "min": 60.0}
_FACTORS |= {f"{prefix}{suffix}": 1024.0**power for power, prefix in enumerate("kmg", 1) for suffix in ("b", "ib")}

_BOUND = r"""(?i:
    (?<![^\s(:])(?:[<>]=?|[\u2264\u2265])(?=\s) | (?:less|greater|more|fewer|lower|higher|larger|smaller|longer|shorter
                                              |slower|faster|bigger)[\ _]?than | at[\ _]?(?:most|least)
  | \b(?: below | above | under | over | exceed(?:s|ed|ing)? | not\ reach | limit | threshold | budget | bound | floor
        | allowed | slo | sla | max(?:imum)?(?![(_]) | min(?:imum)?(?![(_]) | between | outside )\b
)"""
_EQUAL = r"(?i: [=!]==? | equal | to\ be\b | \bis\ not\b | close\ to | \bapprox | \bnear\b | \u2248 )"
_GOT = r"(?i: \b(?:got|but\b.{0,60}?\b(?:was|is)|received|actual|found|input(?:_value)?) \b [\s:=<(\[]*+ \Z )"
_WANTED = r"(?i: \b(?:expect(?:ed|ing)?|want(?:ed)?) \b [\s:=<(\[]*+ \Z )"
CLOSENESS = r"(?i: close | approx | almost | toleran | \bnear\b | \bwithin\ \d | _eq! | \u00b1 | \+/- | \u2248 )"
# What may stand between an integer and its relation: a unit or a noun, and words that say nothing.
_PLAIN_GAP = r"""(?i:
    [^\s:;.]*+ (?:\ [^\s:;.,]++)?
    (?:[\s,(]++(?:is|was|are|were|not|to|be|should|must|expected|want|wanted|but|which|the|a|did|does|have|been|far
                 |strictly|still|in|it|as))*
    [\s,(]*+ \Z
)"""
# A number after one of these names a place or a kind, and measures nothing.
_ORDINAL = r"""(?i:
    (?: \b(?:status|code|errno|http|row|line|column|index|position|axis|dim|dimension|item|step|epoch|attempt|argument
            |version|python|id|seed|port)[\s:=]*+ | \#)\Z
)"""
_TOLERANCE = r"(?i: (?:tol|tolerance|eps|epsilon|delta|within|precision|relative|abs|rel|\u00b1|\+/-)[\s:=<]*+\Z )"
_BEFORE_RELATION, _AFTER_RELATION, _BEFORE_GOT = 40, 30, 120  # characters

_ARITHMETIC = r"(?<!\w)\((?P<left>NUM)\ (?P<sign>[-+*/])\ (?P<right>NUM)\)"
OPERATORS: dict[str, Callable[[float, float], float]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": lambda left, right: left / right if right else float("inf"),
}
_TIMEDELTA = r"(?:datetime\.)?timedelta\((?:days=(-?\d++),?\ ?)?(?:seconds=(\d++),?\ ?)?(?:microseconds=(\d++))?\)"
_THOUSANDS = r"(?<![\w.,\[(])\d{1,3}(?:,\d{3})++\b(?![,\])])"
_MINUTES = r"\b(\d{1,6})m\ ?(\d++(?:\.\d++)?)s\b"
_RANGE = r"""
    (?<![\w.])(?P<value>NUM) (?P<gap>[^\d\n]{0,40}?) \ (?:between|within|in\ (?:the\ )?range|outside)\ [<\[(]?
    (?P<low>NUM) >?(?:\.\.|,\ |\ and\ |\ to\ )<? (?P<high>NUM)
"""
_QUOTED_TEXT = r"""(?<!\w)(?:'(?!NUM')[^'\n]*+'|"(?!NUM")[^"\n]*+")(?!\w)"""

_COUNT = r"""(?i:
    (?: (?<![a-z]\ ) | (?<=with\ ) | (?<=found\ ) | (?<=had\ ) | (?<=has\ ) | (?<=were\ ) ) (?<![\w./:=\#-])
    (\d{1,9}) (?:\ (?:out\ )?of\ \d++)? (?:\ (?:(?:sub)?test|check|case|spec|assertion|example|file|item|validation)s?)?
    \ (?:failed(?!\ to\b)|failing|failures?|errors|(?<=\b1\ )error|(?<=validation\ )error)\b
  | (?:\b(?:failures|errors|failed\ [a-z]+s)|(?<![a-z]\ )\bfailed)[:=]\ *+(\d{1,9})(?![\w.]|\ [a-z!=<>])
)"""


def measurements_in(message: str) -> tuple[Measurement, ...]:
    """Return each value that is held against another. Where pytest printed the assertion, that alone is read."""
    text = message[:_LONGEST]
    if not pattern(r"\d").search(text):
        return ()
    closeness = bool(pattern(CLOSENESS).search(text))
    asserted = pattern(r"^\ *+assert\ .*").findall(text)
    for part in *asserted, text.partition("\n +  where ")[0]:
        if pattern(r"(?<![a-z])version|Version").search(part):
            continue
        if found := tuple(_measurements(_plain(part), closeness)):
            return found[:_MOST]
    if slow := "slow" in text and pattern(rf"too\ slow\W*+ (?:took\ )? {_OPERAND}").search(_plain(text)):
        return (Measurement(float(slow["number"]) * _FACTORS.get((slow["unit"] or "")[:3], 1), 0, Relation.BOUND),)
    return ()


def _plain(text: str) -> str:
    """Return the text with one number for each quantity, and without strings."""
    for wording, rewrite in _REWRITES:
        text = pattern(wording).sub(rewrite, text)
    return text


def _seconds(found: re.Match[str]) -> str:
    days, seconds, microseconds = (float(part or 0) for part in found.groups())
    return repr(86400 * days + seconds + microseconds / 1e6)


def _worked_out(found: re.Match[str]) -> str:
    value = OPERATORS[found["sign"]](float(found["left"]), float(found["right"]))
    whole = is_integer(found["left"]) and is_integer(found["right"]) and value.is_integer()
    return f"{value:.0f}" if whole else repr(value)


def _nearer_end(found: re.Match[str]) -> str:
    nearer = min(found["low"], found["high"], key=lambda end: abs(float(end) - float(found["value"])))
    return f"{found['value']}{found['gap']} outside {nearer}"


_REWRITES: tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...] = (
    (_TIMEDELTA, _seconds),
    (_THOUSANDS, lambda found: found[0].replace(",", "")),
    (_MINUTES, lambda found: f"{60 * int(found[1]) + float(found[2])}s"),
    (_ARITHMETIC, _worked_out),
    (_RANGE, _nearer_end),
    (_QUOTED_TEXT, ""),
)


def _measurements(text: str, closeness: bool) -> Iterator[Measurement]:
    """Yield a measurement for each two neighbouring numbers that the words around them relate."""
    operands = list(pattern(_OPERAND).finditer(text))
    starts = [0, *(operand.end() for operand in operands)]
    before = [text[start : operand.start()] for start, operand in zip(starts, operands, strict=False)]
    kept = [
        index
        for index, words in enumerate(before)
        if not (closeness and pattern(_TOLERANCE).search(words[-20:])) and not pattern(_ORDINAL).search(words[-20:])
    ]
    while len(kept) > 1:
        first, second = operands[kept[0]], operands[kept[1]]
        between = text[first.end() : second.start()]
        later = operands[kept[2]] if len(kept) > 2 else None
        if later and _bound_before_got(between, text[second.end() : later.start()]):
            kept.pop(0)
            continue
        if measurement := _related(before[kept.pop(0)], first, between, second, closeness):
            kept.pop(0)
            yield measurement


def _bound_before_got(before: str, after: str) -> bool:
    return bool(pattern(_BOUND).search(before[-_AFTER_RELATION:]) and _is_got(after))


def _is_got(words: str) -> bool:
    return len(words) <= _BEFORE_GOT and bool(pattern(_GOT).search(words))


def _related(
    before: str, first: re.Match[str], between: str, second: re.Match[str], closeness: bool
) -> Measurement | None:
    whole = all(is_integer(operand["number"]) and not operand["unit"] for operand in (first, second))
    equality = Relation.CLOSE if closeness else Relation.EQUAL
    has_distance = closeness or not all(is_integer(operand["number"]) for operand in (first, second))
    if _is_got(between) or between == ": ":
        if pattern(_BOUND).search(before[-_AFTER_RELATION:]):
            return _measurement(second, first, Relation.BOUND, whole)
        if has_distance and pattern(rf"{_WANTED}|{_EQUAL}").search(before[-_AFTER_RELATION:]):
            return _measurement(second, first, equality, whole)
    if has_distance and pattern(_WANTED).search(between[:_AFTER_RELATION]) and _is_got(before[-_AFTER_RELATION:]):
        return _measurement(first, second, equality, whole)
    for wording, relation in (_BOUND, Relation.BOUND), (_EQUAL, equality):
        found = pattern(wording).search(between) if len(between) <= _BEFORE_RELATION + _AFTER_RELATION else None
        if not found or "\n" in between.strip() or (relation is not Relation.BOUND and not has_distance):
            continue
        gap = between[: found.start()]
        is_plain = pattern(_PLAIN_GAP).match(gap) or (not whole and relation is Relation.BOUND)
        if is_plain and len(gap) <= _BEFORE_RELATION:
            value, bound = first, second
            if not found[0][0].isalpha() or relation is not Relation.BOUND:  # code has its constant on either side
                value, bound = sorted((first, second), key=lambda operand: -significant_digits(operand["number"]))
            return _measurement(value, bound, relation, whole)
    return None


def _measurement(value: re.Match[str], bound: re.Match[str], relation: Relation, whole: bool) -> Measurement:
    values = [float(operand["number"]) for operand in (value, bound)]
    units = [(operand["unit"] or "").lower()[:3] for operand in (value, bound)]
    if all(units):
        values[0] *= _FACTORS.get(units[0], 1) / _FACTORS.get(units[1], 1)
    return Measurement(values[0], values[1], relation, whole)


def failures_counted(message: str) -> int | None:
    """Return how many failures a wrapper says that it met: by its own count, or else by the lines that list them."""
    if "ail" not in message and "rror" not in message and "AIL" not in message:
        return None
    both_ends = message[:_LONGEST] + message[_LONGEST:][-_LONGEST:]
    if counts := pattern(_COUNT).findall(both_ends):
        return sum(int(before_word or after_word) for before_word, after_word in counts)
    is_numbered_list = pattern(r"(?i:failures|errors):$").search(message)
    entry = r"^\ *+\d++[.)]\ " if is_numbered_list else r"^\W*+FAIL(?:ED|URE)?\b"
    return len(pattern(entry).findall(message)) or None
