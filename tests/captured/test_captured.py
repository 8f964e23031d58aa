"""What real runners wrote for the suites in this folder, compared through the public interface."""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest

import failsdiff

OUTPUT = Path(__file__).parent / "output"
REASON = "needs a printer"

# A verdict and a trend for each way in which the name of a test ends.
VERDICTS = {
    "breaks": ("newly_failing", None),
    "fixed": ("fixed", None),
    "same": ("still_failing", None),
    "skipped": ("newly_skipped", None),
    "grows": ("changed", "worse"),
    "jitters": ("still_failing", None),
}


class Capture(NamedTuple):
    suite: str
    file: str
    assertions: str = ""  # each has a test that grows and one that jitters
    skip_reason: str | None = REASON  # empty if the runner writes none, None if it does not name the skipped test
    within_skipped: int = 0  # tests that the skipped test holds, which are skipped with it


CAPTURES = (
    Capture("bats", "junit.xml"),
    Capture("bats", "tap.log"),
    Capture("boost", "junit.xml", "tolerance close close_fraction small"),
    Capture("cargo", "plain.log", "abs_diff relative ulps"),
    Capture("cargo", "quiet.log", "abs_diff relative ulps", skip_reason=None),
    Capture("catch2", "junit.xml", "Approx WithinAbs WithinRel WithinULP", skip_reason=None),
    Capture("go", "events.json", "Prose"),
    Capture("go", "gotestsum.log", "Prose", skip_reason=None),  # its summary is read for failures only
    Capture("go", "gotestsum.xml", "Prose"),
    Capture("go", "plain.log", "Prose", skip_reason=None),
    Capture("go", "verbose.log", "Prose"),
    Capture("googletest", "ctest.xml", "Near DoubleEq"),
    Capture("googletest", "junit.xml", "Near DoubleEq"),
    Capture("jasmine", "junit.xml", "toBeCloseTo"),
    Capture("jest", "ctrf.json", "toBeCloseTo", skip_reason=""),
    Capture("jest", "junit.xml", "toBeCloseTo", skip_reason=""),
    Capture("jest", "plain.log", "toBeCloseTo", skip_reason=None),
    Capture("jest", "verbose.log", "toBeCloseTo", skip_reason=""),
    Capture("junit", "junit.xml", "equals junit4 hamcrest assertj"),
    Capture("mocha", "tap.log", "closeTo", skip_reason=""),
    Capture("mocha", "xunit.xml", "closeTo", skip_reason=""),
    Capture("node", "junit.xml", "prose"),
    Capture("node", "tap.log", "prose"),
    Capture("nunit", "nunit.xml", "Within Percent Array"),
    Capture("prove", "tap.log", "prose", within_skipped=1),
    Capture("prove", "verbose.log", "prose", within_skipped=1),
    Capture("testify", "verbose.log", "InDelta InEpsilon"),
    Capture("vitest", "junit.xml", "toBeCloseTo closeTo", skip_reason=""),
    Capture("vitest", "tap.log", "toBeCloseTo closeTo", skip_reason=""),
)

# Base is an old release and head a new one, and each of these tests fails in both.
PYTHON = "guess unbound division abstract empty argument number index unpack container key"
RELEASES = {
    ("node-releases", "xunit.xml"): "read assign",
    ("python-releases", "pytest.xml"): f"{PYTHON} raises values length",
    ("python-releases", "unittest.log"): PYTHON,
    ("rust-releases", "plain.log"): "equal unequal note plain",
}


def row(suite, file, subject, *values):
    return pytest.param(suite, file, *values, id=f"{suite}/{file} {subject}")


def names_in(capture):
    """Return the names of the tests that must have a finding."""
    names = ["breaks", "fixed", "same"]
    if capture.skip_reason is not None:
        names.append("skipped")
    return names + [f"{assertion} {end}" for assertion in capture.assertions.split() for end in ("grows", "jitters")]


@cache
def compared(suite, file):
    return failsdiff.compare(OUTPUT / suite / "base" / file, OUTPUT / suite / "head" / file)


def finding_of(suite, file, name):
    """Return the one finding of a test, whichever way its language spells the name: "a b", "a_b", "TestAB", "aB()"."""
    spelling = r"(\b|_|Test)" + name.replace(" ", "[ _]?") + r"(\(\))?$"
    found = [finding for finding in compared(suite, file).findings if re.search(spelling, finding.test, re.IGNORECASE)]
    assert len(found) == 1
    return found[0]


VERDICT_ROWS = [
    *(row(c.suite, c.file, name, name, VERDICTS[name.split()[-1]]) for c in CAPTURES for name in names_in(c)),
    *(row(*source, name, name, VERDICTS["same"]) for source, names in RELEASES.items() for name in names.split()),
]
REASON_ROWS = [row(c.suite, c.file, "reason", c.skip_reason) for c in CAPTURES if c.skip_reason is not None]
WHOLE_ROWS = [
    *(row(c.suite, c.file, "whole", len(names_in(c)) + c.within_skipped, "regression") for c in CAPTURES),
    *(row(*source, "whole", len(names.split()), "pass") for source, names in RELEASES.items()),
]


@pytest.mark.parametrize(("suite", "file", "name", "expected"), VERDICT_ROWS)
def test_verdict(suite, file, name, expected):
    finding = finding_of(suite, file, name)
    assert (finding.verdict, finding.trend) == expected


@pytest.mark.parametrize(("suite", "file", "reason"), REASON_ROWS)
def test_skip_reason(suite, file, reason):
    found = finding_of(suite, file, "skipped").skip_reason
    if reason:
        assert found.endswith(reason)  # googletest puts the file and line first
    else:
        assert not found


@pytest.mark.parametrize(("suite", "file", "findings", "status"), WHOLE_ROWS)
def test_nothing_else_is_found(suite, file, findings, status):
    result = compared(suite, file)
    assert (len(result.findings), result.problems, result.gate.status) == (findings, (), status)


def test_every_captured_file_has_a_row():
    stored = {(path.parent.parent.name, path.name) for path in OUTPUT.glob("*/*/*")}
    assert stored == {(capture.suite, capture.file) for capture in CAPTURES} | set(RELEASES)
