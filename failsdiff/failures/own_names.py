"""A test's own name, module and parameters, where a message repeats them."""

import re
from functools import partial
from itertools import pairwise

from failsdiff.failures.patterns import pattern

VARIES = "<varies>"  # in a stand-in name, the word that differs among the failures that it stands for
_ORDINAL = r"\d{3,}"  # generated tests are numbered, and the numbers shift


def without_test_name(text: str, test: str) -> str:
    """Only words that say "test" are masked: the `axis` of `KeyError: 'axis'` is a fact, even in `test_axis`."""
    if "test" not in text and "Test" not in text:
        return text
    words = "_" + pattern(r"\W+").sub("_", pattern(_ORDINAL).sub("0", test.partition("[")[0])) + "_"
    name = test.partition("[")[0].rpartition("::")[2]
    if " " in name and name != test:
        text = text.replace(name, "<test>")
    return pattern(r"\b(?=\w*?[Tt]est)\w++").sub(partial(_own_word, words, name), text)


def _own_word(words: str, name: str, found: re.Match[str]) -> str:
    word = found[0]
    if word.lower() in ("test", "tests", "testing"):
        return word
    own = f"_{pattern(_ORDINAL).sub('0', word)}_" in words or (len(name) > len("test_") and name in word)
    return "<test>" if own else word


def without_parameters(text: str, test: str) -> str:
    """A parameter of one character is left: it is too likely to stand in a message by chance."""
    name, bracket, written = test.partition("[")
    stem = name.rpartition("::test_")[2]
    if stem != name and stem + "." in text:  # a data file that is named for its test
        text = pattern(r"(?<=/)\w++(?=\.\w)").sub(lambda found: "<test>" if found[0] == stem else found[0], text)
    parameters = written.removesuffix("]") if bracket else test.rpartition("::")[2].partition("/")[2]
    present = {part for part in (parameters, *parameters.split("-")) if len(part) > 1 and part in text}
    for parameter in sorted(present, key=lambda part: (-len(part), part)):
        pieces = text.split(parameter)
        joined = [pieces[0]]
        for before, after in pairwise(pieces):
            within_word = before[-1:].isalnum() or after[:1].isalnum() or before.endswith("<")
            joined += (parameter if within_word else "<param>", after)
        text = "".join(joined)
    return text
