"""Failures that are the same pass the same waiver, and match in history and in bisect."""

import tempfile
from datetime import date
from pathlib import Path

from hypothesis import assume, given, settings
from hypothesis import strategies as st

import failsdiff
from failsdiff.model.settings import Settings, Waiver
from tests.failures.test_measurements import BOUNDS
from tests.failures.test_numbers import WORDINGS as ASSERTIONS
from tests.failures.test_prose import WORDINGS as PROSE
from tests.failures.verdicts import TEST, verdict
from tests.history.nights import bisect, write_nights
from tests.runs import PASS, write_run

# Each makes a message from a size.
WORDINGS = [
    *(lambda size, wording=wording: wording.format(round(50 + 100 * size)) for wording in BOUNDS),
    *(
        lambda size, wording=wording: wording.format(4 + size, size, 1e-6)
        for wording in (*ASSERTIONS.values(), *PROSE.values())
    ),
    lambda size: f"assert {0.9 - size / 10:.2f} > 0.9",
    lambda size: f"ValueError: step {size:.3f} is too large",
]
NOISE = st.builds("\nin stage_{:08x} with seed {}".format, st.integers(2**28, 2**32 - 1), st.integers(0, 10**9))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.sampled_from(WORDINGS), st.floats(0.01, 3), st.floats(0.97, 1.03) | st.floats(0.2, 5), NOISE, NOISE)
def test_failures_that_are_the_same_are_so_everywhere(wording, size, factor, noise, other_noise):
    one, other = wording(size) + noise, wording(size * factor) + other_noise
    assume(verdict(one, other) == "same")
    with tempfile.TemporaryDirectory() as folder:
        green, first, second = (
            write_run(Path(folder, str(n)), night(text)) for n, text in enumerate((PASS, one, other))
        )
        ((_, cause, error),) = failsdiff.compare(green, first).findings[0].unwaived
        waiver = Waiver("known", date.max, tests=(TEST,), cause=cause.id, error=error)
        assert failsdiff.compare(green, second, Settings(waivers=(waiver,))).gate.status == "pass"
        history = write_nights(Path(folder, "nights"), map(night, (PASS, one, PASS, one, PASS)))
        assert failsdiff.compare(green, second, history=history).findings[0].verdict == "flaky"
    assert [onset.first_bad for onset in bisect(list(map(night, (PASS, one, other)))).onsets] == [1]


def night(outcome):
    return {"junit.xml": {TEST: outcome}}
