import subprocess
import sys
from xml.etree import ElementTree

import pytest

from failsdiff.failures.analyse import analyse, reading_of
from failsdiff.failures.cause import causes_of
from failsdiff.model.failure import Failure
from tests.failures.verdicts import RULES, TEST, verdict, wrapped

TEXTS = {
    "java": (
        "java.lang.RuntimeException: no total\n\tat shop.Till.ring(Till.java:9)\n"
        "Caused by: shop.Overdrawn: by 3\n\tat java.base/java.util.Objects.check(Objects.java:2)\n"
        "\tat shop.Card.lambda$pay$0(Card.java:31)\n\t... 4 more",
        [("Overdrawn: by 3", "shop/Card.java in pay")],
    ),
    "junit assertAll": (
        "org.opentest4j.MultipleFailuresError: Multiple Failures (2 failures)\n\tat shop.A.b(A.java:1)\n"
        "\tSuppressed: a.FirstError: one\n\t\tat shop.A.c(A.java:2)\n"
        "\tSuppressed: a.SecondError: two\n\t\tat shop.A.d(A.java:3)",
        [("FirstError: one", "shop/A.java in c"), ("SecondError: two", "shop/A.java in d")],
    ),
    "dotnet": (
        "System.Exception: no total ---> System.IO.IOException: disk full\r\n   at System.IO.File.Open(String p)\r\n"
        "   at Shop.Till.<Save>d__3.MoveNext() in C:\\src\\Shop\\Till.cs:line 8\r\n"
        "   --- End of inner exception stack trace ---\r\n   at Shop.T.Run() in C:\\src\\T.cs:line 2",
        [("IOException: disk full", "Shop/Till.cs in Save")],
    ),
    "nunit": (
        "System.Exception : no total\n  ----> System.IO.IOException : disk full\n"
        "   at Shop.T.Run() in /src/T.cs:line 2\n--IOException\n   at Shop.Till.Save() in /src/Till.cs:line 8",
        [("IOException: disk full", "src/Till.cs in Save")],
    ),
    "javascript": (
        "Error: no total\n    at run (/app/till.js:3:9)\n\n[cause]: RangeError: too many\n"
        "    at Object.openSync (node:fs:5:1)\n    at Card.pay (file:///app/card.js:7:2)",
        [("RangeError: too many", "app/card.js in pay")],
    ),
    "jest": (
        "no total\n\n  2 |   open();\n> 3 |   ring();\n    |   ^\n\n  at Object.<anonymous> (test/till.test.js:3:3)",
        [("no total", "test/till.test.js")],
    ),
    "go": (
        "=== RUN   TestA\n    till_test.go:9: got 1\n--- FAIL: TestA (0.01s)",
        [("got 1", "till_test.go")],
    ),
    "go panic": (
        "panic: boom [recovered]\n\ngoroutine 7 [running]:\npanic({0x1?})\n\t/go/src/runtime/panic.go:8 +0x1\n"
        "example.com/shop/till.Ring(0x2?)\n\t/app/till/till.go:4 +0x2",
        [("panic: boom", "till/till.go in Ring")],
    ),
    "rust": (
        "thread 'a' (12) panicked at src/till.rs:4:9:\nno total\nnote: run with `RUST_BACKTRACE=1`",
        [("no total", "src/till.rs")],
    ),
    "rust before 1.73": ("thread 'a' panicked at 'no total', src/till.rs:4:9", [("no total", "src/till.rs")]),
    "googletest": (
        "[ RUN      ] A.B\ntill.cc:4: Failure\none\ntill.cc:6: Failure\ntwo\n[  FAILED  ] A.B (0 ms)",
        [("one", "till.cc"), ("two", "till.cc")],
    ),
    "catch2": ("FAILED:\n  CHECK( a )\nat till.cc:4", [("CHECK( a )", "till.cc")]),
    "concatenated subtests": (
        wrapped("KeyError: 'a'") + "\n" + wrapped("KeyError: 'b'"),
        [("KeyError: 'a'", "shop/cart.py in total"), ("KeyError: 'b'", "shop/cart.py in total")],
    ),
    "syntax error": (
        'a.py:1: in <module>\n    import b\nE     File "b.py", line 1\nE       (\nE   SyntaxError: unclosed',
        [("SyntaxError: unclosed", "a.py in <module>")],
    ),
    "indented": ("a.py:1: in f\n        g()\n    E   OSError: no", [("OSError: no", "a.py in f")]),
    "mono": ("no\n  at Shop.Till.Save () [0x00000] in /src/Till.cs:8 ", [("no", "src/Till.cs in Save")]),
    "colour": ("#x1B[31mValueError\x1b[0m: empty", [("ValueError: empty", "")]),
    "a count of subtests": ("contains 2 failed subtests", []),
}


@pytest.mark.parametrize("name", TEXTS)
def test_root_and_place(name):
    text, expected = TEXTS[name]
    assert [(str(facts.root), str(facts.root.raised)) for facts in analyse([Failure(body=text)], RULES)] == expected


def test_an_annotation_goes_to_the_deepest_frame_of_the_project():
    body = (
        "/home/runner/work/shop/shop/shop/cart.py:7: in total\n    load()\n"
        ".venv/lib/python3.12/site-packages/yaml/load.py:90: in load\n    fail()\nE   ValueError: bad"
    )
    (facts,) = analyse([Failure(body=body)], RULES)
    assert str(facts.root.raised) == "yaml/load.py in load"
    assert (facts.root.project.file, facts.root.project.line) == ("shop/cart.py", 7)


def test_the_root_message_is_not_masked():
    assert reading_of(Failure("outer", wrapped("OSError: pid 4411 is gone")), RULES).messages == (
        "OSError: pid 4411 is gone",
    )


LIBRARY = """
import json

def parse(text):
    return json.loads(text)

def load():
    try:
        parse("{")
    except ValueError as error:
        raise RuntimeError("no prices") from error
"""
SUITE = """
import prices

def test_chain():
    prices.load()

def test_group():
    raise ExceptionGroup("all", [KeyError("a"), ExceptionGroup("some", [OSError("b"), TypeError("c")])])

def test_bare():
    ready = False
    assert ready
"""


def test_every_traceback_style_of_pytest_gives_the_same_facts(tmp_path):
    (tmp_path / "prices.py").write_text(LIBRARY)
    (tmp_path / "test_prices.py").write_text(SUITE)
    runs = []
    for style in ("auto", "long", "short", "native"):
        command = [sys.executable, "-m", "pytest", "--disable-warnings", f"--tb={style}", "--junitxml=out.xml"]
        subprocess.run(command, cwd=tmp_path, capture_output=True, check=False)
        found = ElementTree.parse(tmp_path / "out.xml").iter("failure")
        runs.append([Failure(failure.get("message"), failure.text) for failure in found])
    for chain, group, bare in runs:
        (facts,) = analyse([chain], RULES)
        assert (facts.root.kind, facts.root.raised.function) == ("JSONDecodeError", "parse")
        assert [facts.root.kind for facts in analyse([group], RULES)] == ["KeyError", "OSError", "TypeError"]
        assert analyse([bare], RULES)[0].root.raised.statement == "assert ready"
        for first, other in zip(runs[0], (chain, group, bare), strict=True):
            assert verdict(first, other) == "same"
            assert causes_of([first], TEST, RULES)[0].id == causes_of([other], TEST, RULES)[0].id
