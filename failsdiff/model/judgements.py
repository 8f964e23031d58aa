"""What is concluded from failure texts."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple


class Rules(NamedTuple):
    """How far two failures may differ and still be the same."""

    rtol: float = 0.05
    atol: float = 0.0
    drift: float = 4.0
    ignore_text: tuple[str, ...] = ()  # regular expressions


class Trend(StrEnum):
    WORSE = "worse"
    BETTER = "better"


@dataclass(frozen=True)
class Cause:
    """What the failures that one change would fix have in common."""

    id: str  # eight hex digits, the same in every run
    summary: str  # one line
    raised: str = ""  # "optimizer/folding.py in lookup"


@dataclass(frozen=True)
class Judgement:
    """Whether a test fails in head as it did in base."""

    same: bool
    trend: Trend | None
    rule: str  # what decided, as a phrase for the reader


class Change(NamedTuple):
    """One fact that differs: ("error", "max abs 2.0e-03 -> 8.0e-02 (40x)")."""

    label: str
    text: str
