"""The output of `go test -json`. It mixes with plain lines and CI wrapping like a log, but is a report."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TextIO

from failsdiff.loader import logs
from failsdiff.model.run import Environment, Report, Unread


def read(text: TextIO) -> Iterator[Report | Environment | Unread]:
    for found in logs.read(text):
        yield replace(found, log=False) if isinstance(found, Report) and found.format == "go-json" else found
