import pytest

from tests.failures.verdicts import verdict


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("requests.exceptions.ReadTimeout: no answer", "worse"),
        ("Error: Timeout of 2000ms exceeded.", "worse"),
        ("SEH exception with code 0xc0000005 thrown in the test body.", "worse"),
        (f"CalledProcessError: Command '{'x ' * 200}' died with <Signals.SIGSEGV: 11>.", "worse"),
        ("RuntimeError: child exited with code 3221225477", "worse"),
        ("RuntimeError: child exited with code 1390", "changed"),
        ("Failed: DID NOT RAISE <class 'TimeoutError'>", "changed"),
        ("AssertionError: TimeoutError not raised", "changed"),
        ("AttributeError: 'Job' object has no attribute 'crashed'", "changed"),
    ],
)
def test_a_crash_or_time_out_is_worse_but_a_mention_of_one_is_not(text, expected):
    assert verdict("ValueError: no rate", text) == expected
