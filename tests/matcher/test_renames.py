import pytest

from failsdiff.errors import UsageError
from failsdiff.matcher.renames import find_renames
from tests.runs import BOOM, PASS, compare_tests, verdicts


def renames(base, head, all_named=True):
    old_ids, guesses = find_renames(base.split(" | "), head.split(" | "), all_named)
    assert bool(old_ids) == bool(guesses)
    return {old: new for new, old in old_ids.items()}


@pytest.mark.parametrize(
    ("base", "head", "expected"),
    [
        (
            "m::t[<F at 0x7f3a2c1d9e50>]",
            "m::t[<F at 0x7f00aa11bb22>]",
            {"m::t[<F at 0x7f3a2c1d9e50>]": "m::t[<F at 0x7f00aa11bb22>]"},
        ),
        ("lib.rs - area (line 12)", "lib.rs - area (line 15)", {"lib.rs - area (line 12)": "lib.rs - area (line 15)"}),
        (
            "f (line 5) | f (line 98)",
            "f (line 100) | f (line 7)",
            {"f (line 5)": "f (line 7)", "f (line 98)": "f (line 100)"},
        ),
        ("C::[1] a | C::[2] c | C::[3] d", "C::[1] a | C::[2] b | C::[3] c", {"C::[2] c": "C::[3] c"}),
        ("t[0-a] | t[1-c] | t[2-d]", "t[0-a] | t[1-b] | t[2-c]", {"t[1-c]": "t[2-c]"}),
        ("old.m::t | old.broken", "new.m::t | new.broken", {"old.m::t": "new.m::t", "old.broken": "new.broken"}),
        ("adds", "cart.test.js::adds", {"adds": "cart.test.js::adds"}),
        ("shop/cart::TestAdd", "TestAdd", {"shop/cart::TestAdd": "TestAdd"}),
        ("a.tests.m::t", "tests.m::t", {"a.tests.m::t": "tests.m::t"}),
        ("a.X::t | a.Y::t", "b.X::t | b.Y::t", {"a.X::t": "b.X::t", "a.Y::t": "b.Y::t"}),
        ("m.Old::a | m.Old::b | m.Old::c", "m.New::a | m.New::b", {"m.Old::a": "m.New::a", "m.Old::b": "m.New::b"}),
        ("m::t_0604_matmul", "m::t_0605_matmul", {"m::t_0604_matmul": "m::t_0605_matmul"}),
        ("a.m::t_0604_add", "b.m::t_0605_add", {"a.m::t_0604_add": "b.m::t_0605_add"}),
        (
            "m::t_0_a | m::t_1_c | m::t_2_d",
            "m::t_0_a | m::t_1_b | m::t_2_c | m::t_3_d",
            {"m::t_1_c": "m::t_2_c", "m::t_2_d": "m::t_3_d"},
        ),
    ],
)
def test_matched(base, head, expected):
    assert renames(base, head) == expected


@pytest.mark.parametrize(
    ("base", "head"),
    [
        ("m::test_pad[3]", "m::test_pad[4]"),
        ("adds", "a.js::adds | b.js::adds"),
        ("m::t[1-1] | m::t[2-4] | m::t[3-9]", "m::t[1-1] | m::t[2-9] | m::t[3-4]"),
        ("m::t[3-cpu]", "m::t[4-cpu]"),
        ("f (line 5) | f (line 9)", "f (line 7)"),
        ("old.broken", "new.broken"),
        ("m::test_0003", "m::test_0004"),
        ("m::test_conv_3_channels", "m::test_conv_4_channels"),
        ("m::t[float16-cpu]", "m::t[float32-cpu]"),
        ("m::t_0001_x | m::t_0002_x", "m::t_0001_x | m::t_0003_x"),
        ("m::t[0x10]", "m::t[0x20]"),
        ("m.Cart::test_empty", "m.Queue::test_empty"),
        ("m.A::a | m.A::b | m.B::a | m.B::b", "m.C::a | m.C::b"),
        ("m.A::a | m.A::b | m.A::c", "m.A::c | m.B::a | m.B::b"),
        ("m::t[<F at 0x7f3a2c1d9e50>] | m::t[<F at 0x7f3a2c1d9e60>]", "m::t[<F at 0x7f00aa11bb22>]"),
    ],
)
def test_when_in_doubt_not_matched(base, head):
    assert renames(base, head) == {}


def test_where_only_failures_are_named_a_class_is_not_known_to_be_gone():
    assert renames("cpu.m::a | cpu.m::b", "gpu.m::a | gpu.m::b", all_named=False) == {}
    assert renames("pkg.tests.m::a", "tests.m::a", all_named=False) == {"pkg.tests.m::a": "tests.m::a"}


def test_a_moved_test_goes_by_its_new_id_and_keeps_its_failure():
    result = compare_tests({"old.m::a": BOOM, "old.n::b": PASS}, {"new.m::a": "KeyError: 'k'", "new.n::b": PASS})
    assert verdicts(result) == {("new.m::a", "changed")}
    assert result.matching.guesses == ("tests in old are now in new",)


def test_test_filters():
    base, head = {"m::t[1]": PASS, "m::t[2]": PASS, "n::u": PASS}, {"m::t[1]": BOOM, "m::t[2]": BOOM, "n": BOOM}
    assert verdicts(compare_tests(base, head, tests=("t[1]",))) == {("m::t[1]", "newly_failing")}
    assert verdicts(compare_tests(base, head, tests=("n::*",))) == {("n", "newly_failing")}
    assert verdicts(compare_tests(base, head, ignore_tests=("m::*", "n"))) == set()
    with pytest.raises(UsageError, match="leaves no test to compare"):
        compare_tests(base, head, ignore_tests=("*",))
    with pytest.raises(UsageError, match="no test matches typo"):
        compare_tests(base, head, tests=("typo",))


@pytest.mark.parametrize(("size", "matched"), [(12, 12), (4, 0)])
def test_a_long_count_is_an_ordinal_wherever_it_starts(size, matched):
    base, head = (" | ".join(f"m::t_{start + n}_{chr(97 + n)}" for n in range(size)) for start in (1300, 1301))
    assert len(renames(base, head)) == matched
