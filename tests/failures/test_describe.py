import pytest

from failsdiff.failures.describe import changes
from tests.failures.verdicts import RULES, TEST, short, side, torch


@pytest.mark.parametrize(
    ("base", "head", "expected"),
    [
        (torch(), torch(0.003), []),
        (torch(), torch(0.08, count=124), [("error", "max abs 2.0e-03 -> 8.0e-02 (40x), 0.75% -> 31% of elements")]),
        (torch(0.08), torch(), [("error", "max abs 8.0e-02 -> 2.0e-03 (40x smaller)")]),
        (torch(), torch(atol=0.001), [("allowed", "atol 1e-05 -> 0.001 (loosened)")]),
        ("1.5 != 1.0 within 7 places", "1.5 != 1.0 within 2 places", [("allowed", "places 7 -> 2 (loosened)")]),
        ("got torch.float32, want int8", "got torch.float64, want int8", [("dtype", "float32 -> float64")]),
        ("KeyError: no rate", "OSError: no rate", [("type", "KeyError -> OSError")]),
        (short("OSError"), short("OSError", "a/b.py", "f"), [("raised", "shop/cart.py in total -> a/b.py in f")]),
        ("a b c d e 3 rows at 0.500", "a b c d e 4 rows at 0.501", [("message", "... c d e [3 -> 4] rows at 0.501")]),
        ("the cart is empty", "the cart is not empty", [("message", "the cart is [+ not] empty")]),
        ("KeyError: 'a'", "OSError: the disk is full", [("was", "KeyError: 'a'")]),
        (["KeyError: 'a'"], ["KeyError: 'a'"] * 3, [("subtests", "2 of 3 are new")]),
        ("x " * 9000 + "a", "x " * 9000 + "b", [("message", "... x x x [a -> b]")]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_only_the_facts_that_differ_are_shown(base, head, expected):
    assert list(changes(side(base), side(head), TEST, RULES).lines) == expected


def test_every_fact_that_differs_is_kept_with_whether_it_decided():
    facts = changes(side(torch()), side(torch(0.003, atol=0.001)), TEST, RULES).facts
    assert {("atol", "1e-05", "0.001", True), ("max abs", "0.002", "0.003", False)} <= set(facts)
