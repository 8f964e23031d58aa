"""A failure as the runner wrote it, the facts that it is reduced to, and what is concluded from those."""

import math
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple


class Phase(StrEnum):
    """What the runner was doing when something failed."""

    TEST = "test"
    LOAD = "load"  # importing or building a file or package, none of whose tests then ran
    SETUP = "setup"
    TEARDOWN = "teardown"


class StandIn(NamedTuple):
    """Marks a failure whose test goes by the summary of its cause, for want of a name."""

    varying_word: str = ""  # of its message: the one in which the failures under that name differ


class Failure(NamedTuple):
    """One failure as the runner wrote it. Any part may be empty."""

    message: str = ""
    body: str = ""  # the traceback or output, which often repeats the message
    kind: str = ""  # the exception type, where the format has a field for it
    file: str = ""  # where the test stands, where the format has a field for it
    line: int = 0
    cut: bool = False  # the source dropped part of the text, so what it lacks proves nothing
    phase: Phase = Phase.TEST
    subtest: str = ""  # the label of the subtest that failed, where the source has it
    stand_in: StandIn | None = None  # set by the matcher, where a source names no tests
    # What the test's other failures show of its message:
    varying: tuple[int, ...] = ()  # the places of the tokens that are others in each job or run
    steady: tuple[str, ...] = ()  # the tokens that look generated, and yet recur


class Place(NamedTuple):
    """One frame of a stack. Any part may be unknown."""

    file: str = ""  # with forward slashes; without the install prefix or checkout folder, where that is recognised
    line: int = 0
    function: str = ""
    statement: str = ""

    def __str__(self) -> str:
        file = "/".join(self.file.split("/")[-2:])
        return f"{file} in {self.function}" if file and self.function else file


class Root(NamedTuple):
    """The exception at the root of a chain, as it was written."""

    kind: str = ""  # the exception type, without its module
    message: str = ""
    raised: Place = Place()  # the deepest frame outside the standard library and the assertion helpers
    deepest: Place = Place()  # the same, but it may lie in the standard library
    project: Place = Place()  # the deepest frame outside installed packages too: where an annotation belongs
    cut: bool = False  # the message may have gone on
    outer: "Root | None" = None  # the exception that reached the runner, if that is another
    handled: bool = False  # `outer` arose while this one was being handled, and does not name it as its cause
    teardown: bool = False  # raised while cleaning up after the test
    after: str = ""  # what the runner printed after the frames

    def __str__(self) -> str:
        return ": ".join(filter(None, (self.kind, self.message)))


class Role(StrEnum):
    ERROR = "error size"
    UNSTEADY = "unsteady error size"
    ECHO = "echo of the error"
    TOLERANCE = "tolerance"
    EXPECTED = "expected value"
    SPECIFICATION = "specification"
    FLOAT = "other float"
    COUNT = "count of failures"
    MEASURED = "measured value"
    BOUND = "bound"


class Number(NamedTuple):
    role: Role
    label: str  # "max abs" and "atol" are in one unit, as are "max rel" and "rtol"; "share" is a percentage
    value: float


class Relation(StrEnum):
    """How a value was meant to stand to another."""

    BOUND = "bound"
    CLOSE = "close"
    EQUAL = "equal"


class Measurement(NamedTuple):
    """A value that is held against another."""

    value: float
    bound: float
    relation: Relation
    whole: bool = False  # both are integers

    @property
    def distance(self) -> float:
        distance = abs(self.value - self.bound)
        return math.inf if math.isnan(distance) else distance

    def turned_as(self, other: "Measurement") -> "Measurement":
        """Return it with its numbers in the other's order. One message cannot always tell which is the bound."""
        crossed = self.bound != other.bound and (self.value == other.bound or self.bound == other.value)
        return self._replace(value=self.bound, bound=self.value) if crossed else self


class Masked(NamedTuple):
    """One piece of a message that a noise rule replaced."""

    rule: str
    text: str
    replacement: str


class Severity(StrEnum):
    """How a test ended that did not get to fail by itself."""

    CRASH = "crash"
    TIME_OUT = "time-out"
    OUT_OF_MEMORY = "lack of memory"


class Facts(NamedTuple):
    """One failure, ready to be compared."""

    root: Root
    text: str  # the message on one line, without noise and without the numbers that an assertion style explained
    shape: str  # the text with a mark for each token that may differ between failures that are the same
    numbers: tuple[Number, ...]
    severe: Severity | None = None
    measurements: tuple[Measurement, ...] = ()
    outer: "Facts | None" = None  # of the exception that reached the runner, if that is another
    steady: tuple[str, ...] = ()  # as the failure's
    stands_in: bool = False  # its test is named for it, so a name in the message is none of the test's

    @property
    def is_measured(self) -> bool:
        return bool(self.measurements)

    @property
    def ends(self) -> "tuple[Facts, ...]":
        """The facts at both ends of its chain."""
        return (self, self.outer) if self.outer else (self,)

    def value(self, label: str) -> float | None:
        return next((number.value for number in self.numbers if number.label == label), None)


class Rules(NamedTuple):
    """How far two failures may differ and still be the same."""

    rtol: float = 0.05
    atol: float = 0.0
    drift: float = 4.0
    ignore_text: tuple[str, ...] = ()  # regular expressions


class Trend(StrEnum):
    WORSE = "worse"
    BETTER = "better"


class Kinship(NamedTuple):
    """What may join a cause with others in one group."""

    site: str = ""  # the type, the statement of the project that raised it, and its HTTP status or errno
    line: str = ""  # the first of its message, unless the site alone decides
    message: str = ""  # if it is specific enough to be one defect wherever it is raised


@dataclass(frozen=True)
class Cause:
    """What failures that are the same have in common, in whichever test."""

    id: str  # eight hex digits, the same in every run
    summary: str  # one line
    raised: str = ""  # "optimizer/folding.py in lookup"


@dataclass(frozen=True)
class Judgement:
    """Whether a test fails in head as it did in base."""

    same: bool
    trend: Trend | None
    rule: str  # what decided, as a phrase for the reader


class Difference(NamedTuple):
    """A fact that makes two failures differ."""

    fact: str
    rule: str  # as a phrase for the reader
    trend: Trend | None = None
    loosened: bool = False  # of a tolerance
    part: Literal["root", "outer", "after"] = "root"  # an end of the chain, or what follows the frames


class TokenChange(NamedTuple):
    """A token of a message that is another in head."""

    before: str
    after: str
    reason: str  # as a phrase for the reader
    matters: bool = False
    trend: Trend | None = None


class FactChange(NamedTuple):
    """A fact that has another value in head, however little that may matter."""

    fact: str
    before: str
    after: str
    decisive: bool  # it is past its tolerance


class Change(NamedTuple):
    """A line on what differs: "error", "max abs 2.0e-03 -> 8.0e-02 (40x)"."""

    label: str
    text: str


class WhatChanged(NamedTuple):
    """How a test's failures differ between two runs."""

    facts: tuple[FactChange, ...] = ()
    lines: tuple[Change, ...] = ()  # the decisive facts, for a reader


ERROR_LABELS = ("max abs", "max rel", "max ULP")


class ErrorSize(NamedTuple):
    label: str  # as a number's
    value: float
    tolerance: str  # the label of the tolerance in the same unit
    allowed: float | None


class Reading(NamedTuple):
    """What a report shows of one failure."""

    messages: tuple[str, ...]  # the unmasked "Type: message" at each of its roots; never empty
    errors: tuple[ErrorSize, ...]
    miss: float | None = None  # how far its measurements are from their bounds, for want of an error size


class Location(NamedTuple):
    file: str
    line: int


class Analysis(NamedTuple):
    """All that is concluded from the failures of one test in one job."""

    base: tuple[Reading, ...] = ()  # one for each failure
    head: tuple[Reading, ...] = ()
    way: str = ""  # equal for jobs whose failures differ at most in their floats
    cause: Cause | None = None  # that the verdict is about: what now fails, or else what failed
    kinship: Kinship = Kinship()  # of that cause
    old_causes: tuple[str, ...] = ()  # the ids of those in base
    new_causes: tuple[Cause, ...] = ()  # those that waivers must cover
    changes: WhatChanged = WhatChanged()
    locations: tuple[Location, ...] = ()  # where to look for the cause, the likeliest first

    @property
    def error(self) -> float | None:
        """The largest error in head, in the first unit that any failure states. NaN counts as infinite."""
        errors = [error for reading in self.head for error in reading.errors]
        for label in ERROR_LABELS:
            if sizes := [math.inf if math.isnan(each.value) else each.value for each in errors if each.label == label]:
                return max(sizes)
        return max((reading.miss for reading in self.head if reading.miss is not None), default=None)


class Dissection(NamedTuple):
    """A failure with every step of its analysis."""

    failure: Failure
    facts: tuple[Facts, ...]
    masked: tuple[Masked, ...]
