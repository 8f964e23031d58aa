"""Write a series of runs from one letter for each night."""

import tempfile
from pathlib import Path

from failsdiff import Settings
from failsdiff.bisect.stored import bisect_runs
from tests.runs import FLAKY, PASS, SKIP, junit, write_run

TEST = "m::test_a"


def mismatch(size):
    return (
        "AssertionError: Tensor-likes are not close!\n\nMismatched elements: 25 / 250 (10.0%)\n"
        f"Greatest absolute difference: {size} at index (1,) (up to 1e-05 allowed)"
    )


def outcome(letter, night):
    """A digit is the size of an error; `v` and `t` have messages that differ every night."""
    if letter.isdigit():
        return mismatch(10.0 ** (int(letter) - 4) * (1 + night % 3 / 4))
    return {
        ".": PASS,
        "s": SKIP,
        "r": FLAKY,
        "A": "ValueError: bad shape",
        "B": "KeyError: 'axis'",
        "C": "ValueError: the model has no inputs",
        "F": "OSError: first try",
        "v": f"ValueError: no user called {chr(97 + night % 26) * 3}",
        "t": f"LookupError: token k{night}x9f3kq7w2m5zp8r4t is not known",
        "e": mismatch(0.001 * 2**night),
    }[letter]


def report(letter, night):
    """`-` lacks the test, `c` is cut off before it, and `_` is lost."""
    tests = {"m::passes": PASS} | ({} if letter in "-c_" else {TEST: outcome(letter, night)})
    return {"_": None, "c": junit(tests).removesuffix("</testsuite></testsuites>")}.get(letter, tests)


def series(**jobs):
    return [
        {f"{job}/junit.xml": found for job, letter in zip(jobs, row, strict=True) if (found := report(letter, night))}
        for night, row in enumerate(zip(*jobs.values(), strict=True))
    ]


def write_nights(folder, nights):
    for number, files in enumerate(nights):
        write_run(Path(folder, f"n{number}"), files).mkdir(parents=True, exist_ok=True)
    return str(folder)


def bisect(nights, **settings):
    with tempfile.TemporaryDirectory() as folder:
        return bisect_runs([write_nights(folder, nights)], Settings(**settings))


def ranges(result):
    return [
        (onset.last_good, onset.first_bad, "hidden" if onset.hidden else onset.kind.value) for onset in result.onsets
    ]
