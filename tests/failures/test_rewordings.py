import pytest

from tests.failures.verdicts import verdict

MISSING = "TypeError: {}__init__() missing 1 required positional argument: 'x'"
ABSTRACT = "TypeError: Can't instantiate abstract class Till {}"


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        (MISSING.format(""), MISSING.format("Till.")),
        (
            ABSTRACT.format("with abstract methods open, ring"),
            ABSTRACT.format("without an implementation for abstract methods 'open', 'ring'"),
        ),
        (
            "got an unexpected keyword argument 'sizes'",
            "got an unexpected keyword argument 'sizes'. Did you mean 'size'?",
        ),
        (
            "ValueError: too many values to unpack (expected 2)",
            "ValueError: too many values to unpack (expected 2, got 3)",
        ),
        ("TypeError: unhashable type: 'list'", "TypeError: cannot use 'list' as a dict key (unhashable type: 'list')"),
        ("ValueError: max() arg is an empty sequence", "ValueError: max() iterable argument is empty"),
        ("ZeroDivisionError: integer modulo by zero", "ZeroDivisionError: division by zero"),
        ("Cannot set property 'b' of undefined", "Cannot set properties of undefined (setting 'b')"),
    ],
)
def test_a_release_rewords_the_same_failure(older, newer):
    assert verdict(older, newer) == verdict(newer, older) == "same"


def test_a_detail_that_both_sides_have_is_compared():
    assert verdict(MISSING.format("Till."), MISSING.format("Basket.")) == "changed"
