"""A test's own name, module and parameters, where a message repeats them."""

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from failsdiff.failures.patterns import pattern

VARIES = "<varies>"  # in a stand-in name, the word that differs among the failures that it stands for
OWN_NAME_MASKS = _TEST, _PARAMETER = "<test>", "<param>"
_ORDINAL = r"\d{3,}"  # generated tests are numbered, and the numbers shift


def without_test_name(text: str, test: str) -> str:
    """Only words that say "test" are masked: the `axis` of `KeyError: 'axis'` is a fact, even in `test_axis`."""
    if "test" not in text and "Test" not in text:
        return text
    words = "_" + pattern(r"\W+").sub("_", pattern(_ORDINAL).sub("0", test.partition("[")[0])) + "_"
    name = test.partition("[")[0].rpartition("::")[2]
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
    """A parameter of one character is left: it is too likely to stand in a message by chance."""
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
    """What a message may repeat of a test's ID, each with its stand-in."""
    name, bracket, written = test.partition("[")
    name, _, arguments = name.rpartition("::")[2].partition("(")
    parameters = written.removesuffix("]") if bracket else name.partition("/")[2]
    for part in parameters, *parameters.split("-"), *arguments.split('"')[1::2]:  # .NET writes Reads("gzip")
        yield part, _PARAMETER
    if not name.istitle() and not name.islower() and name.isidentifier():  # several words, so no coincidence
        yield name, _TEST
    if f"/{name.removeprefix('test_')}." in text:  # a data file that is named for its test
        yield name.removeprefix("test_"), _TEST
