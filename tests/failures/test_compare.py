import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from failsdiff.failures.analyse import facts_of
from failsdiff.failures.cause import causes_of
from failsdiff.failures.compare import judge, lead_cause
from failsdiff.failures.describe import changes
from failsdiff.failures.noise import NOISE
from failsdiff.failures.numbers import STYLES
from failsdiff.model.failure import Failure, Phase, Rules
from tests.failures.test_numbers import WORDINGS, failing
from tests.failures.test_traces import TEXTS
from tests.failures.verdicts import OPPOSITE, RULES, TEST, short, side, torch, verdict, wrapped

KEY, VALUE = "KeyError: 'a'", "ValueError: no rate"
HANDLING = "\n\nDuring handling of the above exception, another exception occurred:\n"
TEARDOWN = Failure('failed on teardown with "OSError: busy"', short("OSError: busy"), phase=Phase.TEARDOWN)
STDLIB = "\n/usr/lib/python3.12/os.py:9: in get\n    raise KeyError\nE   KeyError: 'HOME'"
SAMPLE = (
    "assert a == b\n  Extra items in the left set:" + "\n  '{}'" * 4 + "...\n  \n  ...Full output truncated (2 lines)"
)
GO_PANIC = "panic: boom\n\ngoroutine 7:\npanic(0x1)\n\t/go/src/runtime/panic.go:8\nshop.{}(0x2)\n\t/app/till.go:4"
JUNIT = "java.lang.AssertionError: no\n\tat org.junit.Assert.fail(Assert.java:8)\n\tat shop.Checks.{}(Checks.java:3)"

PAIRS = {
    "few mismatches scatter": (torch(count=1), torch(count=5), "same"),
    "many do not": (torch(count=2), torch(count=40), "worse"),
    "relative error beside an absolute one": (torch(relative=0.01), torch(relative=90), "same"),
    "relative error alone": ("Max relative difference: 0.01", "Max relative difference: 0.5", "worse"),
    "one size up and one down": (torch(0.002, count=300), torch(2.0, count=1), "worse"),
    "element count": (torch(total=400), torch(total=500), "changed"),
    "worse under a looser tolerance": (torch(), torch(0.5, atol=0.1), "worse"),
    "tolerance follows a random value": (
        "assert 3.1415926 == 3.1405926 +- 3.1e-06",
        "assert 7.2718281 == 7.2708281 +- 7.3e-06",
        "same",
    ),
    "expected value": ("assert 1.01 == 1.0 +- 1.0e-06", "assert 5.01 == 5.0 +- 5.0e-06", "changed"),
    "NaN in an array": (
        "Not equal to tolerance rtol=1e-07, atol=0\nMax absolute difference: 0.1",
        "Not equal to tolerance rtol=1e-07, atol=0\nx and y nan location mismatch:",
        "worse",
    ),
    "dtype of printed arrays": (
        "ACTUAL: array([1.5], dtype=float32)\n DESIRED: array([1.])",
        "ACTUAL: array([1.5], dtype=float16)\n DESIRED: array([1.])",
        "changed",
    ),
    "arrays of text": (
        " x: array(['a'])\n y: array(['z'])",
        " ACTUAL: array(['b'])\n DESIRED: array(['z'])",
        "changed",
    ),
    "decimal comma": (
        "Expected: 1,5d +/- 0,01d\n But was:  1,6d",
        "Expected: 1.5d +/- 0.01d\n But was:  1.61d",
        "same",
    ),
    "two-part version": ("needs version 2.10", "needs version 2.11", "changed"),
    "integer before a full stop": ("expected 100.", "expected 101.", "changed"),
    "wrapper": (wrapped(KEY), wrapped(KEY, "OSError: step 3 failed"), "changed"),
    "wrapper that quotes the root": (
        wrapped(KEY, "OSError: 'a' (see v1)"),
        wrapped(KEY, "OSError: 'a' (see v2)"),
        "same",
    ),
    "root": (wrapped(KEY), wrapped(VALUE), "changed"),
    "bug in a handler": (
        short(KEY) + HANDLING + short(VALUE),
        short(KEY) + HANDLING + short("TypeError: x"),
        "changed",
    ),
    "summary of a chain": (Failure("RuntimeError: step 2 failed"), wrapped(KEY), "same"),
    "place": (short(KEY), short(KEY, function="tax"), "changed"),
    "moved package": (short(KEY), short(KEY, file="store/cart.py"), "same"),
    "caller of the standard library": ("a.py:1: in f\n    x" + STDLIB, "a.py:1: in g\n    x" + STDLIB, "same"),
    "caller of the runtime's panic": (GO_PANIC.format("Ring"), GO_PANIC.format("Open"), "changed"),
    "caller of an assertion helper": (JUNIT.format("checkTax"), JUNIT.format("checkSum"), "changed"),
    "inlined comprehension": (
        short(KEY),
        "shop/cart.py:12: in total\n    x\n" + short(KEY, function="<listcomp>"),
        "same",
    ),
    "sample of a set": (SAMPLE.format(*"abcd"), SAMPLE.format(*"fbea"), "same"),
    "whole set": (*(SAMPLE.format(*items).partition("...")[0] for items in ("abcd", "fbea")), "changed"),
    "statement beside a message": (short(KEY, statement="a()"), short(KEY, statement="b()"), "same"),
    "bare assert": (
        short("assert False", statement="assert a"),
        short("assert False", statement="assert ab"),
        "changed",
    ),
    "crash": (VALUE, Failure("worker 'gw1' crashed while running 'a.py::b'"), "worse"),
    "CTest time-out": ("a.cc:1: Failure\nno", Failure("Timeout", "a.cc:1: Failure\nno"), "worse"),
    "a quoted time-out": ("assert 'ok' in log", "assert 'timed out' in log", "changed"),
    "one more": ([KEY], [KEY, VALUE], "worse"),
    "reordered": ([torch(0.002), KEY, torch(3.0)], [torch(4.0), torch(0.003), KEY], "same"),
    "the smaller of two grew": ([torch(0.002), torch(3.0)], [torch(3.0), torch(0.5)], "worse"),
    "fewer, but one grew": ([torch(0.002), KEY], [torch(0.5)], "worse"),
    "one of two replaced": ([KEY, VALUE], [KEY, "OSError: busy"], "changed"),
    "the count of subtests": ([KEY, "contains 1 failed subtest"], [KEY], "same"),
    "teardown follows": ([KEY], [KEY, TEARDOWN], "changed"),
    "no failures given": ([], [KEY, VALUE], "same"),
    "no text": (Failure(), short(KEY) + "\n" + short(VALUE), "same"),
    "no text, twice": ([Failure()], [Failure(), Failure()], "worse"),
    "cut summary": (Failure("OSError: no file '/tmp/pytest-of..."), "OSError: no file '/tmp/pytest-of-a/x/y'", "same"),
    "cut summary of another": (Failure("OSError: disk is f..."), "OSError: no file", "changed"),
    "cut approx": (
        Failure("assert 4.01 == 4.0 \u00b1..."),
        failing("approx", 0.01).removeprefix("AssertionError: "),
        "same",
    ),
    "cut attribute": (
        Failure("OSError: a\nb\n[+5 more lines; full report in element text]"),
        "OSError: a\nb\nc",
        "same",
    ),
    "verbosity": ("assert a == b\n  Use -v to get more diff", "assert a == b\n  Full diff:\n  - a", "same"),
    "shortened values": ("assert 'abc...xyz' == 'a'", "assert 'abcdefuvwxyz' == 'a'\n  - a", "same"),
    "other shortened values": ("assert 'abc...xyz' == 'a'", "assert 'abcdefuvwxyy' == 'a'", "changed"),
    "a list within a dict": ("{'a': [1, 2, 3, 4]}", "{'a': [1, 3, 2, 4]}", "changed"),
    "version without the word": ("engine 2.10 is required", "engine 2.11 is required", "changed"),
    "quoted float": ("assert '2.10' == '3'", "assert '2.11' == '3'", "changed"),
    "a limit that was set": ("Exceeded timeout of 5000 ms", "Exceeded timeout of 9000 ms", "changed"),
    "numbered temporary file": ("no /tmp/layer1.bin", "no /tmp/layer2.bin", "changed"),
    "ellipsis": (short("OSError: alpha be\u2026mma"), short("OSError: alpha beta gamma"), "same"),
    "omission": (
        Failure(body=short("OSError: a\nb") + "\n[...]\nE   y\nE   z", cut=True),
        short("OSError: a\nb\nc"),
        "same",
    ),
    "late in a long line": ("x " * 50_000 + "a", "x " * 50_000 + "b", "changed"),
    "last of many numbers": ("1.5 " * 10_000 + "2.5", "1.51 " * 10_000 + "9.5", "changed"),
}
WORSE_BOTH_WAYS = ("one size up and one down", "fewer, but one grew")


@pytest.mark.parametrize("name", PAIRS)
def test_pair(name):
    base, head, expected = PAIRS[name]
    assert verdict(base, head) == expected
    assert verdict(head, base) == (expected if name in WORSE_BOTH_WAYS else OPPOSITE[expected])


@pytest.mark.parametrize(
    ("base", "head", "rules"),
    [
        (torch(0.002), torch(0.05), Rules(drift=30)),
        (torch(1e-9), torch(1e-7), Rules(atol=1e-6)),
        ("step is 0.5", "step is 0.6", Rules(rtol=0.2)),
        ("lost T-1", "lost T-2", Rules(ignore_text=(r"T-\d",))),
    ],
)
def test_options_widen_what_is_the_same(base, head, rules):
    assert verdict(base, head) != "same"
    assert verdict(base, head, rules) == "same"


def test_a_shifted_ordinal_in_the_tests_own_name_is_no_change():
    assert verdict("no test_0604_add", "no test_0605_add", test="a::test_0605_add") == "same"


def test_the_rule_and_the_lead_cause_name_what_decided():
    base, head = side([KEY, torch(0.002)]), side([KEY, torch(0.08)])
    assert judge(base, head, TEST, RULES).rule == "max abs grew 40x, past --drift 4"
    assert "not close" in lead_cause(base, head, TEST, RULES).summary
    assert lead_cause(base, (*base, *side(VALUE)), TEST, RULES).summary == VALUE


NOISY = st.builds(
    "<Cart at 0x7f{:010x}> (pid {}) on 127.0.0.1:{} wrote /tmp/tmp{}/a.csv as {} after {:.3f}s, see a.py:{}".format,
    st.integers(2**36 + 1, 2**39).map(lambda number: number | 8),
    st.integers(10, 4_000_000),
    st.integers(32768, 60999),
    st.text("abcxyz019_", min_size=8, max_size=8),
    st.uuids(),
    st.floats(0, 500),
    st.integers(1, 9999),
)


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(["few mismatches scatter", "element count", "many do not", "expected value"]), NOISY, NOISY)
def test_noise_never_changes_a_verdict(name, one, other):
    base, head, expected = PAIRS[name]
    assert verdict(f"{base}\n{one}", f"{head}\n{other}") == expected
    assert verdict(f"{base}\n{one}", f"{base}\n{other}") == "same"


@settings(derandomize=True, deadline=None)
@given(st.sampled_from(sorted(WORDINGS)), st.floats(1e-5, 1e3), NOISY, NOISY)
def test_a_thirtyfold_error_is_always_worse(wording, error, one, other):
    base, head = f"{failing(wording, error)}\n{one}", f"{failing(wording, 30 * error)}\n{other}"
    assert verdict(wrapped(base), wrapped(head)) == "worse"


SAMPLES = [*(row.example for row in (*NOISE, *STYLES)), *(text for text, _ in TEXTS.values()), torch()]
TORN = st.builds(lambda text, a, b: text[:a] + text[b:], st.sampled_from(SAMPLES), *[st.integers(0, 150)] * 2)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.builds(Failure, TORN, TORN, cut=st.booleans()), min_size=2, max_size=3))
def test_mangled_text_is_still_judged(failures):
    base, head = failures[:1], failures[1:]
    assert judge(base, head, TEST, RULES).same or changes(base, head, TEST, RULES).lines
    assert causes_of(head, TEST, RULES)
    assert all("\n" not in facts.text for facts in facts_of(base[0], RULES))
