import json

import pytest

import failsdiff
from tests.runs import PASS, cli, write_run


def raised(message, file="shop/cart.py", line=12, function="total"):
    return f"{file}:{line}: in {function}\n    check(cart)\nE   {message}"


def compared(*texts, names=None):
    names = names or [f"tests.test_shop::test_{number}" for number in range(len(texts))]
    base = write_run("base", {"junit.xml": dict.fromkeys(names, PASS)})
    return failsdiff.compare(base, write_run("head", {"junit.xml": dict(zip(names, texts, strict=True))}))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            raised("TypeError: Object of type date is not serializable"),
            raised("TypeError: Object of type set is not serializable"),
        ),
        (raised("KeyError: 'tea'"), raised("KeyError: 'mug'")),
        (
            raised("AttributeError: module 'stats' has no attribute 'binom_test'"),
            raised("AttributeError: module 'stats' has no attribute 'binom_test'", "shop/tax.py"),
        ),
    ],
)
def test_one_group(one, other):
    (group,) = compared(one, other).groups
    assert len(group.causes) == 2


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            raised("HTTPError: 401 Client Error: refused for url: /a"),
            raised("HTTPError: 404 Client Error: refused for url: /a"),
        ),
        (raised("OSError: the call failed with 401: rejected"), raised("OSError: the call failed with 404: rejected")),
        (raised("OSError: [Errno 2] cannot open it"), raised("OSError: [Errno 13] cannot open it")),
        (raised("OperationalError: no such table: a"), raised("OperationalError: database is locked")),
        (raised("KeyError: 'tea'"), raised("KeyError: 'mug'", line=14)),
        (raised("KeyError: 'tea'"), raised("IndexError: 'tea'")),
        (
            raised("TypeError: 'NoneType' object is not iterable"),
            raised("TypeError: 'NoneType' object is not iterable", "shop/tax.py"),
        ),
        (raised("assert 15 == 150", "tests/helpers.py"), raised("assert 700 == 3", "tests/helpers.py")),
    ],
)
def test_two_groups(one, other):
    assert len(compared(one, other).groups) == 2


def test_the_cases_of_one_assertion_are_one_group():
    texts = [
        raised(f"assert {text}", "tests/test_shop.py", function="test_slug") for text in ("'a' == 'b'", "[1] == []")
    ]
    assert len(compared(*texts, names=[f"tests.test_shop::test_slug[{n}]" for n in (1, 2)]).groups) == 1


def test_a_block_shows_the_template_once_and_a_waiver_names_each_cause():
    compared(*(raised(f"RuntimeError: type {number} can't be converted") for number in (259, 261, 259)))
    text = cli("base", "head").stdout
    assert "RuntimeError: type 259 | 261 can't be converted" in text and "2x 259, 1x 261" in text
    findings = json.loads(cli("base", "head", "--format", "json").stdout)["findings"]
    assert [len({finding[key] for finding in findings}) for key in ("group", "cause")] == [1, 2]
    assert cli("base", "head", "--format", "waivers").stdout.count("cause = ") == 2
