import random
import string

import pytest

from failsdiff.failures.tokens import looks_generated
from tests.failures.verdicts import short, verdict


@pytest.mark.parametrize(
    ("wording", "base", "head"),
    [
        ("no table stage_{}", "8fae4a3d", "28482d09"),
        ("no table tmp_{}", "cybjqoexml", "xrkmjxxvjv"),
        ("pod web-{} is not ready", "4j96wrzwd8-lj64c", "n49864pbqn-2fj55"),
        ("token '{}' is too long", "FmZqFFVTz7rC-nKyZ3BAJg", "wFbvhDfXqXKZIg3Fs9FH2Q"),
        ("cannot read /tmp/run/{}.png", "a36dc66ce35b", "2800f96161a0"),
        ("500 for /orders/{}", "36463", "83019"),
        ("no lease for {}", "1591753014221512155", "2443312260112957540"),
        ("Command ['train', '--seed', '{}'] failed", "7", "99546606"),
        ("stopped on worker {}", "41078", "913"),
        ('{{"requestId": "{}"}}', "4411", "5207"),
        ("<Thread(Thread-{})> hangs", "2", "11"),
        ("CUDA out of memory. {} MiB is free", "121.39", "82.56"),
        ("unknown keys [{}]", "'a', 'b', 'c', 'd'", "'d', 'b', 'a', 'c'"),
        ("not a matrix: [{}]", "0.2786808 0.5650009 0.1231403", "0.6810386 0.5022506 0.4920198"),
    ],
)
def test_what_is_handed_out_afresh_is_noise(wording, base, head):
    assert verdict(wording.format(base), wording.format(head)) == "same"


@pytest.mark.parametrize(
    ("wording", "base", "head"),
    [
        ("no column {}", "surname", "address"),
        ("no attribute '{}'", "getUserById", "setItemToDb"),
        ("no kernel for {}", "conv2d", "conv3d"),
        ("no type {}", "Float8E4M3FNUZ", "Float8E5M2FNUZ"),
        ("curve {} is unknown", "secp256r1", "secp384r1"),
        ("failed with {}", "0xC0000005", "0x8007FE2A"),
        ("ORA-{}", "00942", "01017"),
        ("no pixel format {}", "yuv420p", "rgb565le"),
        ("could not process {} orders", "3400", "4519"),
        ("total is off by {}", "1234567", "9876543"),
        ("assert {{'id': {}}} == {{'id': 1000}}", "1001", "2750"),
        ("SQLSTATE {}", "42P01", "08S12"),
        ("no user with id {}", "42", "43"),
        ("connect to port {}", "80", "443"),
        ("wrote {} bytes", "18273645", "54637281"),
        ("overflow at {}", "2147483647", "4294967295"),
        ("assert {} == 0", "48273645", "19283746"),
        ("no table {}_8fae4a3d", "stage", "audit"),
        (
            "md5 is {}, not 9e107d9d372bb6826bd81d3542a419d6",
            "0cc175b9c0f1b6a831c399e269772661",
            "92eb5ffee6ae2fec3ad71c777531578f",
        ),
        ("assert '{}' == '2013-11-10T14:20:58'", "2013-11-10T14:20:57", "1970-01-01T00:00:01"),
        ("columns [{}] are out of order", "'a', 'b', 'c', 'd'", "'d', 'b', 'a', 'c'"),
    ],
)
def test_names_codes_and_compared_values_are_facts(wording, base, head):
    assert verdict(wording.format(base), wording.format(head)) == "changed"


@pytest.mark.parametrize("alphabet", ["0123456789abcdef", string.ascii_lowercase + string.digits, string.ascii_letters])
def test_nearly_every_random_token_looks_generated(alphabet):
    draw = random.Random(1)
    tokens = ["".join(draw.choices(alphabet, k=12)) for _ in range(500)]
    assert sum(map(looks_generated, tokens)) > 0.9 * len(tokens)


def test_values_that_a_property_based_test_drew_are_not_compared():
    def drawn(value, kind="AssertionError", statement="assert total(xs) == sum(xs)"):
        message = f"{kind}: assert 0 == {value}\nFalsifying example: test_total(\n    xs=[{value}],\n)"
        return short(message, statement=statement)

    assert verdict(drawn(7816), drawn(2.5)) == "same"
    missing = "KeyError: '{}'\nFalsifying example: test_total(key='{}')"
    assert verdict(missing.format("a", "a"), missing.format("zq", "zq")) == "same"
    assert verdict(missing.format("name", "a"), missing.format("price", "a")) == "changed"
    assert verdict(drawn(7816), drawn(7816, kind="TypeError")) == "changed"
    assert verdict(drawn(7816), drawn(3, statement="assert count(xs) == len(xs)")) == "changed"
