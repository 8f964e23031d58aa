"""Notice a cause that strikes one family of parameters."""

import re
from collections.abc import Sequence
from functools import lru_cache

from failsdiff.differ import family
from failsdiff.model.job import Pair

# Generated tests carry their parameters in the name, without brackets.
_IN_NAME = re.compile(
    r"(?<![^\W_])(?:b?float\d+|u?int\d+|complex\d+|[bf]?[fp]p?(?:16|32|64)|bool|cuda|gpu|mps)(?![^\W_])"
)
_MOST_SIBLINGS = 500  # looked at, which keeps a report of thousands of causes linear
_LONGEST = 40  # characters; a longer parameter is data rather than a name


def shared_parameters(tests: Sequence[str], pair: Pair) -> list[str]:
    """Those that all of `tests` have, and some of their siblings in the job lack."""
    if len(tests) < 2 or not (shared := frozenset.intersection(*map(_parameters, tests))):
        return []
    siblings = pair.beginning_with(family(tests[0]))
    others = list(filter(None, map(_parameters, siblings[:: 1 + len(siblings) // _MOST_SIBLINGS])))
    return sorted(word for word in shared if len(word) < _LONGEST and any(word not in found for found in others))


@lru_cache(maxsize=4 * _MOST_SIBLINGS)
def _parameters(test: str) -> frozenset[str]:
    name, _, bracketed = test.partition("[")
    in_name = _IN_NAME.findall(name.rpartition("::")[2].lower())
    return frozenset([*filter(None, bracketed.removesuffix("]").split("-")), *in_name])
