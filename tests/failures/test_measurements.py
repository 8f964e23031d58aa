import pytest

from tests.failures.verdicts import verdict

# Each holds a value against a bound of 50.
BOUNDS = (
    "assert {} < 50",
    "assert 50 >= {}",
    "assert {0} <= 50\n +  where {0} = len(queue)",
    "{0} not less than or equal to 50 : leaked {0} bytes",
    "expected {} to be below 50",
    "took {}ms, which exceeds the budget of 50ms",
    "took {} ms (limit 0.05 s)",
    "expect(received).toBeLessThan(expected)\n\nExpected: < 50\nReceived:   {}",
    "Expected: a value less than <50>\n     but: was <{}>",
    "must be at most 50, got {}",
    "'size' must be <= 50: {}",
    "expected {} to be within 10..50",
    '"Error [ERR_TEST_FAILURE]: expected {0} to be above 50 {{'
    '\\n  cause: Error: expected {0} to be above 50\\n      at a (a.js:1:2)"',
    "assert <Quantity({}, 'meter / second ** 2')> < <Quantity(50, 'meter / second ** 2')>",
    "assert Decimal('{}') < Decimal('50')",
    "assert datetime.timedelta(seconds={}) < datetime.timedelta(seconds=50)",
    "assert ({} - 0) < (25 * 2)",
)


@pytest.mark.parametrize("wording", BOUNDS)
def test_the_distance_from_a_bound_is_an_error_size_once_the_value_has_moved(wording):
    def judged(base, head):
        return verdict(wording.format(base), wording.format(head))

    assert (judged(51, 55), judged(121, 141), judged(121, 260)) == ("same",) * 3
    assert (judged(55, 900), judged(900, 55)) == ("worse", "better")


@pytest.mark.parametrize(
    ("base", "head", "expected"),
    [
        ("assert 0.89 > 0.9", "assert 0.02 > 0.9", "worse"),
        ("assert 0.31 > 0.9", "assert 0.31 > 0.8", "changed"),
        ("assert 0.3117 > 0.9", "assert 0.3242 > 0.5", "changed"),
        ("assert 8.1e-25 > 0.01", "assert 2.3e-21 > 0.01", "same"),
        ("assert 0.51234 < 0.43121", "assert 0.73518 < 0.62344", "same"),
        ("assert 0.70 > 0.9", "assert 0.15 > 0.9", "worse"),
        ("200 pixels exceeds limit of 178", "90000 pixels exceeds limit of 178", "worse"),
        ("soft failures:\n1. no tea", "soft failures:\n1. no tea\n2. no mug", "worse"),
        ("assert 120 < 100", "assert 120 < 20", "changed"),
        ("assert 404 < 400", "assert 500 < 400", "changed"),
        ("too slow: 5.2s", "too slow: 520.0s", "worse"),
        ("dispersion 0.02 exceeds 0.01", "dispersion 5.0 exceeds 0.01", "worse"),
        ("it is 1,200 kB, over the limit of 1,000 kB", "it is 91,200 kB, over the limit of 1,000 kB", "worse"),
        ("took 59.0s, over the limit of 50s", "took 1m 2s, over the limit of 50s", "same"),
        ("Images differ by 1.2%", "Images differ by 64.0%", "worse"),
        ("assert 3 <= 2", "assert 4 <= 2", "changed"),
        ("assert 3 <= 2", "assert 40 <= 2", "worse"),
        ("assert 5001 == 5000", "assert 90000 == 5000", "changed"),
        ("assert 1.0001 == 1.0", "assert 1.5 == 1.0", "worse"),
        ("images not close (RMS 0.012)", "images not close (RMS 95.200)", "worse"),
        ("expected 5.02 to be approximately 5 \u00b10.001", "expected 5.2 to be approximately 5 \u00b10.001", "worse"),
        ("not close: [1.251, 2.502] and [1.25, 2.5]", "not close: [7.321, 4.102] and [7.32, 4.1]", "same"),
        ("not close: [1.251, 2.502] and [1.25, 2.5]", "not close: [1.875, 3.75] and [1.25, 2.5]", "worse"),
        ("HTTP 429 over 100 requests", "HTTP 503 over 100 requests", "changed"),
        ("row 17: value exceeds 100", "row 19: value exceeds 100", "changed"),
        ("version 2.10 is below 3.0", "version 2.11 is below 3.0", "changed"),
        ("shard 12 took 121 ms, over 50 ms", "shard 13 took 125 ms, over 50 ms", "changed"),
    ],
)
def test_what_is_a_measurement(base, head, expected):
    assert verdict(base, head) == expected


@pytest.mark.parametrize("wording", ["{} failed, 90 passed", "Failures: {}", "the suite ended with {} errors"])
def test_more_failures_under_a_wrapper_are_worse(wording):
    assert verdict(wording.format(2), wording.format(3)) == "worse"
    assert verdict(wording.format(3), wording.format(2)) == "better"


@pytest.mark.parametrize(
    "wording",
    [
        "step {} failed",
        "HTTP {} errors are retried",
        "Build #{} failed",
        "Request failed: {}",
        "{} Precondition Failed",
    ],
)
def test_a_number_beside_the_word_failed_need_not_count_failures(wording):
    assert verdict(wording.format(2), wording.format(3)) == "changed"
