"""The output of `go test -json`. It mixes with plain lines and CI wrapping like a log, but is a report."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TextIO

from failsdiff.loader import logs
from failsdiff.model.runs import Report


def read(text: TextIO) -> Iterator[Report]:
    for report in logs.read(text):
        yield replace(report, log=report.log and report.format != "go-json")
