import pytest

from failsdiff.failures.analyse import facts_of
from failsdiff.failures.numbers import STYLES
from failsdiff.failures.patterns import pattern
from failsdiff.model.failure import Failure, Role
from tests.failures.verdicts import RULES, torch, verdict

# Each takes the value that was got and its distance from the expected 4.
WORDINGS = {
    "torch": "Scalars are not close!\n\nExpected 4.0 but got {0}.\nAbsolute difference: {1} (up to 1e-05 allowed)",
    "numpy 1": "Not equal to tolerance rtol=1e-07, atol=0\n"
    "Max absolute difference: {1}\n x: array([{0}])\n y: array([4.])",
    "numpy scalar": "Arrays are not almost equal to 7 decimals\n ACTUAL: np.float64({0})\n DESIRED: 4.0",
    "approx": "assert {0} == 4.0 \u00b1 4.0e-06\n  \n  comparison failed\n"
    "  Obtained: {0}\n  Expected: 4.0 \u00b1 4.0e-06",
    "approx, garbled": "assert 4.0 \ufffd 4.0e-06 == {0}",
    "isclose": "assert False\n +  where False = <built-in function isclose>((4 + {1}), 4.0, rel_tol=1e-07)",
    "bound": "assert {1} < 1e-06\n +  where {1} = abs(({0} - 4.0))",
    "unittest": "{0} != 4.0 within 7 places ({1} difference)",
    "unittest, expected first": "4.0 != {0} within 1e-06 delta ({1} difference)",
    "pandas": "Series values are different (50.0 %)\n[index]: [0, 1]\n[left]:  [1.0, {0}]\n[right]: [1.0, 4.0]",
    "xarray": "Differing values:\nL\n    array([1., {0}])\nR\n    array([1., 4.])",
    "xarray dataset": "Differing data variables:\nL   t  (x) float64 16B 1.0 {0}\nR   t  (x) float64 16B 1.0 4.0",
    "googletest": "Expected equality of these values:\n  got\n    Which is: {0}\n  4.0\n    Which is: 4",
    "catch2": "CHECK_THAT( a, WithinAbs(4.0, 1e-6) )\nwith expansion:\n  {0} is within 0.000001 of 4.0",
    "jest": "Expected: 4\nReceived: {0}\n\nExpected precision: 5\n"
    "Expected difference: < 0.000005\nReceived difference: {1}",
    "junit": "expected: <4.0> but was: <{0}>",
    "nunit": "Expected: 4.0d +/- 1E-06d\n  But was:  {0}",
}


def failing(wording, error):
    return "AssertionError: " + WORDINGS[wording].format(4 + error, error)


@pytest.mark.parametrize("style", STYLES, ids=lambda style: style.name)
def test_a_style_matches_its_example(style):
    assert style.hint in style.example
    assert pattern(style.pattern).search(style.example)


@pytest.mark.parametrize("wording", WORDINGS)
def test_the_error_size_decides_in_every_wording(wording):
    (facts,) = facts_of(Failure(failing(wording, 0.001)), RULES)
    assert facts.value("max abs") == pytest.approx(0.001)
    assert verdict(failing(wording, 0.001), failing(wording, 0.003)) == "same"
    assert verdict(failing(wording, 0.001), failing(wording, 0.03)) == "worse"
    assert verdict(failing(wording, 0.001), failing(wording, float("nan"))) == "worse"


def test_every_number_has_a_role():
    (facts,) = facts_of(Failure(torch() + "\nlayer 3 at 0.5"), RULES)
    assert set(facts.numbers) == {
        (Role.ERROR, "max abs", 0.002),
        (Role.ERROR, "share", 0.75),
        (Role.UNSTEADY, "max rel", 0.01),
        (Role.ECHO, "mismatched", 3),
        (Role.TOLERANCE, "atol", 1e-5),
        (Role.TOLERANCE, "rtol", 0.001),
        (Role.SPECIFICATION, "elements", 400),
        (Role.SPECIFICATION, "integer", 3),
        (Role.FLOAT, "float", 0.5),
    }
