"""What a failure text is reduced to."""

from enum import StrEnum
from typing import NamedTuple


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


class Number(NamedTuple):
    role: Role
    label: str  # "max abs" and "atol" are in one unit, as are "max rel" and "rtol"; "share" is a percentage
    value: float


class Masked(NamedTuple):
    """One piece of a message that a noise rule replaced."""

    rule: str
    text: str
    replacement: str


class Facts(NamedTuple):
    """One failure, ready to be compared."""

    root: Root
    text: str  # the message on one line, without noise and without the numbers that an assertion style explained
    shape: str  # the text with "#" for each float
    numbers: tuple[Number, ...]
    severe: str = ""  # "crash" or "time-out"

    def value(self, label: str) -> float | None:
        return next((number.value for number in self.numbers if number.label == label), None)
