import pytest

from failsdiff.failures.cause import causes_of, name_by_cause
from failsdiff.failures.compare import judge
from tests.failures.verdicts import RULES, TEST, short, side, torch

NONE = "TypeError: 'NoneType' object is not subscriptable"


def cause(test, text):
    return causes_of(side(text), test, RULES)[0]


def own(message, name):
    return f"t::{name}", short(message, "tests/test_t.py", name)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("t::test_a", torch(0.002)), ("t::test_b", torch(9.0, count=70))),
        (("t::test_0001_test_add", "No module 'gen.test_add'"), ("t::test_0002_test_mul", "No module 'gen.test_mul'")),
        (("t::test_a[int8-cpu]", "no kernel for int8"), ("t::test_a[half-cpu]", "no kernel for half")),
        (("p::TestZone/north", "north has no depot"), ("p::TestZone/south", "south has no depot")),
        (("t.test_a::test_x", "cannot load test_a"), ("t.test_b::test_y", "cannot load test_b")),
        (own("AttributeError: no attribute 'float'", "test_a"), own("AttributeError: no attribute 'float'", "test_b")),
        (("t::test_a", short(NONE)), ("t::test_b", short(NONE, "shop\\cart.py"))),
        (("T::loadsTill()", "no fixture for loadsTill"), ("T::savesTill()", "no fixture for savesTill")),
        (('T::Reads(codec: "gzip")', "gzip is missing"), ('T::Reads(codec: "zstd")', "zstd is missing")),
        (("t::test_tea", "no golden/tea.txt"), ("t::test_mug", "no golden/mug.txt")),
        (("t::test_a", "assert 0.31 > 0.9"), ("t::test_a", "assert 0.32 > 0.9")),
        (("t::test_a", "step 0.00099 is too small"), ("t::test_b", "step 1.01e-3 is too small")),
        (("t::test_a", "off by 0.002\nassert 0.002 < 1e-06"), ("t::test_b", "off by 7.5\nassert 7.5 < 1e-06")),
        (("t::a", short("ImportError: no x", "a.py")), ("t::b", short("ImportError: no x", "b.py"))),
    ],
)
def test_one_cause(one, other):
    assert cause(*one).id == cause(*other).id


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("t::test_axis", "KeyError: 'axis'"), ("t::test_pads", "KeyError: 'pads'")),
        (("t::test_a", short(NONE)), ("t::test_b", short(NONE, function="tax"))),
        (("t::test_a", "step 3 is out of range"), ("t::test_b", "step 9 is out of range")),
        (own("assert 0.31 > 0.9", "test_a"), own("assert 0.31 > 0.9", "test_b")),
        (own(NONE, "test_a"), own(NONE, "test_b")),
        (("t::test_a", torch(total=400)), ("t::test_b", torch(total=9))),
        *((("t::test_a", text), ("t::test_b", text)) for text in ("", "assert False", "exit code 1", "assert 1 == 0")),
    ],
)
def test_two_causes(one, other):
    assert cause(*one).id != cause(*other).id


def test_an_id_is_the_same_in_every_process_since_waivers_name_it():
    assert cause(TEST, "ValueError: no rate").id == "04e5aa2b"


def test_a_summary_drops_modules_and_signatures():
    text = "engine.capi.Fail: /src/graph.cc:81 void net::Graph::Check(const Node&) const cycle found"
    assert cause(TEST, text).summary == "Fail: cycle found"
    assert len(cause(TEST, "word " * 500).summary) <= 200


def test_causes_come_most_frequent_first_whatever_the_order():
    texts = ["KeyError: 'a'", torch(0.1), torch(0.2)]
    causes = causes_of(side(texts), TEST, RULES)
    assert causes == causes_of(side(texts[::-1]), TEST, RULES)
    assert [cause.summary.split(":")[0] for cause in causes] == ["AssertionError", "KeyError"]


def test_nameless_failures_are_named_without_the_word_that_varies():
    texts = [short(f"ImportError: cannot load {name} from disk") for name in ("add", "mul")]
    others = [short(NONE), short(NONE, function="tax"), short("KeyError: 'a'"), short("KeyError: 'b'")]
    names, failures = zip(*name_by_cause(side(texts + others), RULES), strict=True)
    assert names[:2] == ("ImportError: cannot load <varies> from disk",) * 2
    assert len(set(names)) == 5
    first, second, *_ = ([failure] for failure in failures)
    assert judge(first, second, names[0], RULES).same
    assert causes_of(first, names[0], RULES) == causes_of(second, names[0], RULES)
