"""Causes: what the failures that one change would fix have in common."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import lru_cache

from failsdiff.failures.facts import analyse, says_nothing
from failsdiff.failures.numbers import magnitudes, without_floats
from failsdiff.failures.own_names import VARIES, without_parameters, without_test_name
from failsdiff.failures.patterns import pattern
from failsdiff.failures.places import holds_tests, module_of
from failsdiff.model.facts import Facts, Role, Root
from failsdiff.model.judgements import Cause, Rules
from failsdiff.model.runs import Failure

_SUMMARY = 200  # characters
_OPENING = 30  # characters of a summary by which a stand-in name is known
# A long dump (a model, a list of variables) under a full sentence is that failure's evidence, not its cause.
_DUMP_LINES = 20
_SENTENCE_WORDS = 8
_MAX_WORDS = 100  # in a message whose varying word is sought; the search is quadratic in them

DTYPE = r"\b(?:b?float|u?int|complex)\d++\w*+"
_SMALL = r"(?:-?\d\d?|\#|None|True|False|\[\]|\{\}|'')"
# Messages that unrelated mistakes share. They join failures only where the same code outside the tests raised them.
_COMMONPLACE = rf"""
    (?:assert\ )? {_SMALL}\ (?:[=!<>]=?|is|is\ not)\ {_SMALL}$
  | expected:\ ?<\d\d?>\ but\ was:\ ?<\d\d?>$
  | (?i:(?:(?:process|command|test)\ )?(?:failed\ with\ |completed\ with\ )?(?:exit(?:ed)?(?:\ with)?(?:\ exit)?|return)
        \ (?:error\ )?(?:code|status):?\ -?\d+\.?)$
  | 'NoneType'\ object\ is\ not | \w+\ index\ out\ of\ range$ | (?:float\ )?division\ by\ zero$ | DID\ NOT\ RAISE
  | called\ `Option::unwrap | Object\ reference\ not\ set | error\ is\ over\ its\ bound$ | not\ (?:is|all)close\(\)$
"""
_ANYWHERE = ("ImportError", "ModuleNotFoundError", "NoClassDefFoundError", "ClassNotFoundException")
_UNTOLD = ("Error", "AssertionError")  # some formats print these types and others don't


def causes_of(failures: Sequence[Failure], test: str, rules: Rules) -> tuple[Cause, ...]:
    """The distinct causes of a test's failures, the most frequent first."""
    causes = [cause_of(facts, test) for facts in facts_in(failures, test, rules)]
    if len(causes) == 1:
        return (causes[0],)
    if not causes:
        return (cause_of(Facts(Root(), "", "", ()), test),) if failures else ()
    counts = Counter(cause.id for cause in causes)
    causes.sort(key=lambda cause: (-counts[cause.id], cause.id, cause.summary, cause.raised))
    first: dict[str, Cause] = {}
    for cause in causes:
        first.setdefault(cause.id, cause)
    return tuple(first.values())


def facts_in(failures: Sequence[Failure], test: str, rules: Rules) -> Sequence[Facts]:
    """The facts of a test's failures. Under a stand-in name, its varying word is masked."""
    found = analyse(failures, rules)
    if VARIES not in test:
        return found
    masked = []
    for facts in found:
        before = test.partition(VARIES)[0]
        summary = _summary(facts.root.kind, _gist(facts))
        word = summary.startswith(before) and pattern(r"\w+").match(summary, len(before))
        text = _varied(facts.text, word[0]) if word else facts.text
        masked.append(facts._replace(text=text, shape=without_floats(text)))
    return masked


def cause_of(facts: Facts, test: str) -> Cause:
    root, place = facts.root, facts.root.raised
    gist = _gist(facts)
    commonplace = _commonplace(gist) and not (facts.numbers and not gist)
    stand_in = " " in test and test.startswith(_summary(root.kind, gist)[:_OPENING])
    text = gist if stand_in else without_parameters(without_test_name(gist, test), test)
    in_test = (
        not place.file or holds_tests(place.file) or (bool(place.function) and place.function in test.split("::")[-1:])
    )
    where = "" if in_test or root.kind in _ANYWHERE else f"{module_of(place.file)} {place.function}"
    if commonplace and says_nothing(gist):
        where += place.statement
        text = f"{text or 'raised'} at `{place.statement}`" if place.statement not in ("", text) else text
    if commonplace and (in_test or not (place.function or place.statement)):
        where += test.partition("[")[0] if place.statement else test
    return _cause(root.kind, text, _specification(facts), where, str(place), measured=bool(facts.numbers))


@lru_cache(maxsize=4096)
def _cause(kind: str, text: str, specification: str, where: str, raised: str, *, measured: bool) -> Cause:
    sizes = "" if measured else magnitudes(text)  # beside an error size, a float may be its echo
    key = "\0".join(("" if kind in _UNTOLD else kind, without_floats(text), specification + sizes, where))
    summary = _summary(kind, f"{text} ({specification})" if specification else text)
    return Cause(f"{zlib.crc32(key.encode(errors='replace')):08x}", summary, raised)


def _gist(facts: Facts) -> str:
    """The part of the text that names the cause, and that does not depend on the runner's verbosity."""
    text, message = facts.text, facts.root.message
    if message.count("\n") >= _DUMP_LINES and not facts.numbers and not text.startswith("assert "):
        words = len(message.partition("\n")[0].split())
        if words >= _SENTENCE_WORDS:
            return " ".join(text.split(" ", words)[:words])
    return text.partition(" Full diff:")[0]


@lru_cache(maxsize=4096)
def _commonplace(text: str) -> bool:
    return says_nothing(text) or (len(text) < _SUMMARY and bool(pattern(_COMMONPLACE).match(without_floats(text))))


def _specification(facts: Facts) -> str:
    """What a closeness assertion demanded: "250 elements, atol 1e-05"."""
    if not facts.numbers:
        return ""
    relative = "approx()" in facts.text  # its printed tolerance follows the values
    parts = [
        f"{value:.12g} {label}" if label in ("elements", "places", "digits") else f"{label} {value:g}"
        for role, label, value in facts.numbers
        if role is Role.SPECIFICATION or (role is Role.TOLERANCE and not relative)
    ]
    if expected := [f"expected {value:g}" for role, _, value in facts.numbers if role is Role.EXPECTED]:
        parts.append(min(reversed(expected), key=len))  # of two values, the rounder is the likelier
    return ", ".join(parts)


def _summary(kind: str, text: str) -> str:
    text = text[: 5 * _SUMMARY]
    if "<" in text:
        text = pattern(r"<[\w-]+\.(?:cc|cpp|cu|h|hpp)>\ ?").sub("", text)
    if text.startswith("["):  # a library's tag and status code, before the status's name
        text = pattern(r"\A\[\w+\]\ :\ \d+\ :\ \w+\ :\ ").sub("", text)
    line = ": ".join(filter(None, ("" if text.startswith("assert ") else kind, text))) or "(no message)"
    return line if len(line) <= _SUMMARY else line[: _SUMMARY - 3].rstrip() + "..."


def name_by_cause(failures: Sequence[Failure], rules: Rules) -> list[str]:
    """A stand-in test name for each failure of text that names no tests."""
    leads = [min(analyse((failure,), rules), key=_order, default=Facts(Root(), "", "", ())) for failure in failures]
    varying = _varying_words(leads)
    causes = []
    for facts in leads:
        word = varying.get(_order(facts))
        causes.append(cause_of(facts._replace(text=_varied(facts.text, word)) if word else facts, ""))
    summaries = {cause.id: cause.summary for cause in sorted(causes, key=lambda cause: cause.summary, reverse=True)}
    uses = Counter(summaries.values())
    return [summaries[cause.id] + (f" ({cause.id})" if uses[summaries[cause.id]] > 1 else "") for cause in causes]


def _order(facts: Facts) -> tuple[str, str, str]:
    place = facts.root.raised
    return facts.root.kind, place.file and f"{module_of(place.file)} {place.function}", _gist(facts)


def _varying_words(leads: Sequence[Facts]) -> dict[tuple[str, str, str], str]:
    """For failures from one place that are equal but for one word, that word. A number or dtype is a fact."""
    families = defaultdict(list)
    measured = {_order(facts) for facts in leads if facts.numbers}  # a library's own wording names no test
    for key in sorted(set(map(_order, leads))):
        kind, place, text = key
        words = set(pattern(r"\w+").findall(text))
        if place and key not in measured and 2 < len(words) <= _MAX_WORDS:
            for word in sorted(words):
                varied = _varied(text, word)
                if not word[0].isdigit() and not pattern(DTYPE).match(word) and VARIES in _summary(kind, varied):
                    families[kind, place, varied].append((key, word))
    # The largest family comes last, and so claims a failure that fits several.
    return dict(member for family in sorted(families.values(), key=len) if len(family) > 1 for member in family)


def _varied(text: str, word: str) -> str:
    return pattern(r"\w+").sub(lambda found: VARIES if found[0] == word else found[0], text)
