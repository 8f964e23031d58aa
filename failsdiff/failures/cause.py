"""Causes: what the failures that one change would fix have in common."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from itertools import pairwise

from failsdiff.failures.analyse import VARIES, analyse, as_stand_in, varied
from failsdiff.failures.messages import Detail, detail_of, says_nothing
from failsdiff.failures.patterns import pattern
from failsdiff.failures.tokens import DTYPE, shape_of
from failsdiff.failures.traces.frames import holds_tests, module_of
from failsdiff.model import test_id
from failsdiff.model.failure import Cause, Facts, Failure, Role, Root, Rules, StandIn

_SUMMARY = 200  # characters
# A long dump (a model, a list of variables) under a full sentence is that failure's evidence, not its cause.
_DUMP_LINES = 20
_SENTENCE_WORDS = 8
_MAX_WORDS = 100  # in a message whose varying word is sought; the search is quadratic in them

_ANYWHERE = ("ImportError", "ModuleNotFoundError", "NoClassDefFoundError", "ClassNotFoundException")
_UNTOLD = ("Error", "AssertionError")  # some formats print these types and others don't

OWN_NAME_MASKS = _TEST, _PARAMETER = "<test>", "<param>"
_ORDINAL = r"\d{3,}"  # generated tests are numbered, and the numbers shift


def causes_of(failures: Sequence[Failure], test: str, rules: Rules) -> tuple[Cause, ...]:
    """Return the distinct causes of a test's failures, the most frequent first."""
    causes = [cause_of(facts, test) for facts in analyse(failures, rules)]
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


def cause_of(facts: Facts, test: str) -> Cause:
    """Return the cause. Its id is made of the message's shape, which failures that are the same have in common."""
    root, place = facts.root, facts.root.raised
    gist = _gist(facts)
    text = gist if facts.stands_in else without_test_name(gist, test)
    shape = shape_of(text, facts.is_measured)
    commonplace = detail_of(shape) <= Detail.COMMONPLACE and not (facts.numbers and not gist)
    if not facts.stands_in:
        same = text == shape
        text = without_parameters(text, test)
        shape = text if same else without_parameters(shape, test)
    in_test = not place.file or holds_tests(place.file) or (place.function == test_id.last_part(test) != "")
    where = "" if in_test or root.kind in _ANYWHERE else f"{module_of(place.file)} {place.function}"
    if commonplace and says_nothing(gist):
        where += place.statement
        text = f"{text or 'raised'} at `{place.statement}`" if place.statement not in ("", text) else text
    # Without its values, a comparison of two numbers reads alike in every test.
    two_values = any(number.label in ("want", "right") for number in facts.numbers)
    if (commonplace or two_values) and (in_test or not (place.function or place.statement)):
        where += test_id.function_of(test) if place.statement or two_values else test
    if facts.outer and root.handled:
        then = cause_of(facts.outer, test)
        where += then.id
        text = f"{text}, then {then.summary}" if then.summary not in text and root.message not in then.summary else text
    demands, expected = _specification(facts)
    key = "\0".join(("" if root.kind in _UNTOLD else root.kind, shape, ", ".join(demands), where))
    return _cause(key, root.kind, text, ", ".join(demands + expected), str(place))


@lru_cache(maxsize=4096)
def _cause(key: str, kind: str, text: str, specification: str, raised: str) -> Cause:
    summary = _summary(kind, f"{text} ({specification})" if specification else text)
    return Cause(f"{zlib.crc32(key.encode(errors='replace')):08x}", summary, raised)


def _gist(facts: Facts) -> str:
    """Return the part of the text that names the cause, and that does not depend on the runner's verbosity."""
    text, message = facts.text, facts.root.message
    if message.count("\n") >= _DUMP_LINES and not facts.numbers and not text.startswith("assert "):
        words = len(message.partition("\n")[0].split())
        if words >= _SENTENCE_WORDS:
            return " ".join(text.split(" ", words)[:words])
    return text.partition(" Full diff:")[0]


def _specification(facts: Facts) -> tuple[list[str], list[str]]:
    """Return what a closeness assertion demanded, as "250 elements" and "atol 1e-05", and the value it expected."""
    relative = "approx()" in facts.text  # its printed tolerance follows the values
    parts = [
        f"{value:.12g} {label}" if label in ("elements", "places", "digits") else f"{label} {value:g}"
        for role, label, value in facts.numbers
        if role is Role.SPECIFICATION or (role is Role.TOLERANCE and not relative)
    ]
    expected = [f"expected {value:g}" for role, _, value in reversed(facts.numbers) if role is Role.EXPECTED]
    return parts, sorted(expected, key=len)[:1]  # of two values, the rounder is the likelier


def _summary(kind: str, text: str) -> str:
    text = text[: 5 * _SUMMARY]
    if "<" in text:
        text = pattern(r"<[\w-]+\.(?:cc|cpp|cu|h|hpp)>\ ?").sub("", text)
    if text.startswith("["):  # a library's tag and status code, before the status's name
        text = pattern(r"\A\[\w+\]\ :\ \d+\ :\ \w+\ :\ ").sub("", text)
    line = ": ".join(filter(None, ("" if text.startswith("assert ") else kind, text))) or "(no message)"
    return line if len(line) <= _SUMMARY else line[: _SUMMARY - 3].rstrip() + "..."


def name_by_cause(failures: Sequence[Failure], rules: Rules) -> list[tuple[str, Failure]]:
    """Return each failure of a text that names no tests, marked as a stand-in, with the name that it stands under."""
    leads = [min(analyse((failure,), rules), key=_order, default=Facts(Root(), "", "", ())) for failure in failures]
    varying = _varying_words(leads)
    stand_ins = [StandIn(varying.get(_order(facts), "")) for facts in leads]
    causes = [cause_of(as_stand_in(facts, stand_in), "") for facts, stand_in in zip(leads, stand_ins, strict=True)]
    summaries = {cause.id: cause.summary for cause in sorted(causes, key=lambda cause: cause.summary, reverse=True)}
    uses = Counter(summaries.values())
    names = {key: f"{summary} ({key})" if uses[summary] > 1 else summary for key, summary in summaries.items()}
    return [
        (names[cause.id], failure._replace(stand_in=stand_in))
        for cause, failure, stand_in in zip(causes, failures, stand_ins, strict=True)
    ]


def _order(facts: Facts) -> tuple[str, str, str]:
    place = facts.root.raised
    return facts.root.kind, place.file and f"{module_of(place.file)} {place.function}", _gist(facts)


def _varying_words(leads: Sequence[Facts]) -> dict[tuple[str, str, str], str]:
    """Return the one word in which failures from one place differ. A number or dtype is a fact, and no such word."""
    families = defaultdict(list)
    measured = {_order(facts) for facts in leads if facts.numbers}  # a library's own wording names no test
    for key in sorted(set(map(_order, leads))):
        kind, place, text = key
        words = set(pattern(r"\w+").findall(text))
        if place and key not in measured and 2 < len(words) <= _MAX_WORDS:
            for word in sorted(words):
                masked = varied(text, word)
                if not word[0].isdigit() and not pattern(DTYPE).match(word) and VARIES in _summary(kind, masked):
                    families[kind, place, masked].append((key, word))
    # The largest family comes last, and so claims a failure that fits several.
    return dict(member for family in sorted(families.values(), key=len) if len(family) > 1 for member in family)


def without_test_name(text: str, test: str) -> str:
    """Return the text with the test's own name masked.

    Only words that say "test" are masked: the `axis` of `KeyError: 'axis'` is a fact, even in `test_axis`.
    """
    if "test" not in text and "Test" not in text:
        return text
    words = "_" + pattern(r"\W+").sub("_", pattern(_ORDINAL).sub("0", test_id.function_of(test))) + "_"
    name = test_id.last_part(test_id.function_of(test))
    if " " in name and name != test:
        text = text.replace(name, _TEST)
    return pattern(r"\b(?=\w*?[Tt]est)\w++").sub(partial(_own_word, words, name), text)


def _own_word(words: str, name: str, found: re.Match[str]) -> str:
    word = found[0]
    if word.lower() in ("test", "tests", "testing"):
        return word
    own = f"_{pattern(_ORDINAL).sub('0', word)}_" in words or (len(name) > len("test_") and name in word)
    return _TEST if own else word


def without_parameters(text: str, test: str) -> str:
    """Return the text with the test's parameters masked.

    A parameter of one character is left: it is too likely to stand in a message by chance.
    """
    present = {word: mark for word, mark in _own_words(test, text) if len(word) > 1 and word in text}
    for parameter in sorted(present, key=lambda part: (-len(part), part)):
        pieces = text.split(parameter)
        joined = [pieces[0]]
        for before, after in pairwise(pieces):
            within_word = before[-1:].isalnum() or after[:1].isalnum() or before.endswith("<")
            joined += (parameter if within_word else present[parameter], after)
        text = "".join(joined)
    return text


def _own_words(test: str, text: str) -> Iterator[tuple[str, str]]:
    """Yield what a message may repeat of a test's ID, each with its stand-in."""
    name, _, arguments = test_id.last_part(test_id.function_of(test)).partition("(")
    _, _, subtest = name.partition("/")
    parameters = test_id.parameters_of(test) or subtest
    for part in parameters, *parameters.split("-"), *arguments.split('"')[1::2]:  # .NET writes Reads("gzip")
        yield part, _PARAMETER
    if not name.istitle() and not name.islower() and name.isidentifier():  # several words, so no coincidence
        yield name, _TEST
    if f"/{name.removeprefix('test_')}." in text:  # a data file that is named for its test
        yield name.removeprefix("test_"), _TEST
