"""The wordings of assertion libraries, as rows of a table that this package's modules fill.

A group's name gives the role of what it matches.

abs, rel, ulps          error sizes
count, total, share     mismatched elements: how many, of how many, in percent
atol, rtol, places...   tolerances (see numbers.py)
got, want               the two values
left, right             the same, where the wording does not say which is expected
gots, wants, sample     printed arrays, and one pair of their elements
scale                   the value that a printed tolerance was worked out from
plain                   matches where no tolerance is stated, so the values are held to the rule for floats as well

A name may end in underscores, so that two alternatives can use it.
"""

from typing import NamedTuple


class Style(NamedTuple):
    name: str
    hint: str  # the pattern is tried only on text that holds this
    pattern: str
    wording: str  # stands for the match, whichever release of the library wrote it; may name groups, as \g<name>
    example: str


FLOAT = r"(?=-?\d++[.eE]|NaN|-?Infinity|-?nan|-?inf)NUM"
TENSOR = r"(?:array|tensor)\((?:[^()]|\([^()]*+\))*+\)?"  # which may be cut off
