"""A judgement as one word, so that tables of pairs read at a glance."""

from failsdiff.failures.compare import judge
from failsdiff.model.failure import Failure, Rules

TEST = "tests.test_shop::test_total"
RULES = Rules()
OPPOSITE = {"same": "same", "changed": "changed", "worse": "better", "better": "worse"}


def side(given):
    """A text is a failure's body, and a list is several failures."""
    return tuple(Failure(body=f) if isinstance(f, str) else f for f in (given if isinstance(given, list) else [given]))


def verdict(base, head, rules=RULES, test=TEST):
    judgement = judge(side(base), side(head), test, rules)
    assert judgement.rule
    return "same" if judgement.same else str(judgement.trend or "changed")


def torch(error=0.002, count=3, total=400, atol=1e-5, relative=0.01):
    return (
        "AssertionError: Tensor-likes are not close!\n\n"
        f"Mismatched elements: {count} / {total} ({count / total:.1%})\n"
        f"Greatest absolute difference: {error} at index ({count}, 1) (up to {atol} allowed)\n"
        f"Greatest relative difference: {relative} at index (0, {count}) (up to 0.001 allowed)"
    )


def short(message, file="shop/cart.py", function="total", statement="check(cart)"):
    """As pytest --tb=short prints it."""
    return f"{file}:12: in {function}\n    {statement}\nE   " + message.replace("\n", "\nE   ")


def wrapped(root, outer="RuntimeError: step 2 failed"):
    link = "\n\nThe above exception was the direct cause of the following exception:\n"
    return short(root) + link + short(outer, function="run")
