import pytest

from tests.failures.verdicts import verdict

# Each takes the value that was got, its distance from the expected 4, and the tolerance.
WORDINGS = {
    "go": "    till_test.go:9: got {0}, want 4 (tolerance {2})",
    "keywords": "total: got={0} want=4.0 eps={2}",
    "own error": "max abs error {1:.3e} exceeds {2}",
    "own relative error": "relative difference was {1:.3e}, allowed {2}",
    "own message over an assert": "off by {1:.2e}\nassert {1} < {2}",
    "own message over approx": "total is {0}\nassert {0} == 4.0 +- {2}",
    "tensor with a gradient": "assert tensor({1}, grad_fn=<MaxBackward1>) < {2}",
    "xunit": "Assert.Equal() Failure: Values are not within tolerance {2}\nExpected: 4\nActual:   {0}",
    "nunit": "  Expected: 4.0d +/- {2}.0d\n  But was:  {0}d\n  Off by:   -{1}d",
    "mstest": "Expected a difference no greater than <{2}> between expected value <4> and actual value <{0}>.",
    "assertj": "Expecting:\n  <{0}>\nto be close to:\n  <4.0>\nby less than <{2}> but difference was <{1}>.",
    "hamcrest": "Expected: a numeric value within <{2}> of <4.0>\n but: <{0}> differed by <{1}> more than delta <{2}>",
    "chai": "expected {0} to be close to 4 +/- {2}",
    "vitest": "expected {0} to be close to 4, received difference is {1}, but expected {2}",
    "rust approx": "assert_abs_diff_eq!(a, b, epsilon = {2})\n\n    left  = {0}\n    right = 4.0",
    "boost": "check g==w has failed [{0} != 4]: relative difference exceeds tolerance [{1} > {2}]",
    "boost close": "difference{{{1}}} between g{{{0}}} and w{{4}} exceeds {2}%",
    "testify": "Relative error is too high: {2} (expected)\n        < {1} (actual)",
}


@pytest.mark.parametrize("name", WORDINGS)
def test_the_error_size_decides_and_the_tolerance_is_exact(name):
    def failing(error, tolerance=1e-6):
        return WORDINGS[name].format(4 + error, error, tolerance)

    assert verdict(failing(0.3), failing(0.9)) == "same"
    assert verdict(failing(0.001), failing(0.03)) == "worse"
    assert verdict(failing(0.03), failing(0.001)) == "better"
    assert verdict(failing(0.001), failing(0.001, 1e-5)) == "changed"


@pytest.mark.parametrize(
    ("wording", "base", "head", "expected"),
    [
        ("got {}, want 4 (tolerance 0.001)", 4.01, 0, "worse"),
        ("got {}, want 4 (tolerance 0.001)", 4.01, "+Inf", "worse"),
        ("Expected {} to be close to 4, 2.", 4.01, "NaN", "worse"),
        ("Expected: 4 (rounded from 4)\nActual:   {0} (rounded from {0}1)", 4.001, 4.04, "worse"),
        ("got 1.5, want 1 +/- 0.01\ngot {}, want 4 +/- 0.0001", 4.001, 4.03, "worse"),
        ("Values differ at index [{}]\n Expected: 4.0d +/- 0.1d\n But was: 5.0d", 1, 7, "same"),
        ("got {}, want 4.0", 4.001, 4.1, "same"),
        ("got {}, want 4.0", 4.5, 5.0, "changed"),
        ("expected 3 inputs, got {} for Norm(eps=1e-05)", 4, 5, "changed"),
        ("expected 3, got {} within 2 tries", 4, 5, "changed"),
        ("server error {}", 502, 503, "changed"),
        ("bad Fit(max_error={})", 2, 3, "changed"),
        ("assert Fit(max_error={}) is None", 0.1, 0.2, "changed"),
        ("at rate {}\nassert 0.02 < 1e-06", 0.5, 0.9, "changed"),
    ],
)
def test_only_a_labelled_error_or_a_stated_tolerance_makes_an_error_size(wording, base, head, expected):
    assert verdict(wording.format(base), wording.format(head)) == expected
