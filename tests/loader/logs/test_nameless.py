import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from failsdiff.loader.logs import unwrap
from failsdiff.loader.logs.tracebacks import ERROR_LINES
from failsdiff.model.run import NAMELESS, Names
from tests.loader.logs.reading import bodies, only, reports

SHORT = "t.py:3: in test_a\n    load()\nE   KeyError: 'k'"
LONG = "    def test_a():\n>       assert 1 == 2\nE       assert 1 == 2\n\nt.py:2: AssertionError"
NATIVE = 'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    load()\nOSError: full'
CHAIN = "\n\nThe above exception was the direct cause of the following exception:\n"
COMPILER = "a.c:1:5: error: unknown type name 'u8'\n    1 | u8 x;\n      | ^~"


@pytest.mark.parametrize("row", ERROR_LINES, ids=lambda row: row.name)
def test_an_error_line_is_a_failure(row):
    report = only(f"building\n{row.example}\ncleaning up\n")
    assert (report.names, report.gaps, report.results.tests) == (Names.NONE, (), (NAMELESS,))
    assert bodies(report) == [row.example]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"KeyError: 'k'\nKeyError: 'k'\n{SHORT}\n{SHORT}\n", [SHORT, SHORT]),
        (f"KeyError: 'k'\n{SHORT}{CHAIN}{SHORT}\n", [SHORT + CHAIN + SHORT]),
        (f"assert 1 == 2\n{LONG}\n\n{LONG}\n", [LONG, LONG]),
        (f"{SHORT}\n\nFailed: Unexpected success\nof a test\n", [SHORT, "Failed: Unexpected success\nof a test"]),
        (f"{NATIVE}\nsecond line\n{NATIVE}", [f"{NATIVE}\nsecond line", NATIVE]),
        (f"starting\n{NATIVE}{CHAIN}\n{NATIVE}\nstopping\n", [f"{NATIVE}{CHAIN}\n{NATIVE}"]),
        (f"cc a.c\n{COMPILER}\nmake: *** [all] Error 1\nProcess completed with exit code 2.\n", [COMPILER]),
    ],
)
def test_text_is_cut_into_failures(text, expected):
    assert bodies(only(text)) == expected


@pytest.mark.parametrize("lines", range(14, 22))
def test_a_failure_may_cross_chunks(lines, monkeypatch):
    monkeypatch.setattr(unwrap, "CHUNK", 200)
    assert bodies(only("compiling\n" * lines + f"{NATIVE}\n" + "linking\n" * 5000 + COMPILER)) == [NATIVE, COMPILER]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "numpy==2.1.0\nexceptiongroup==1.2.2\n",
        "# Tool\n\nRun it:\n\n```\n=== 2 passed in 0.10s ===\nerror: no such file\n```\n",
        "ERROR: Final = 40\nassert ERROR\nclass ParseError(Exception):\n    pass\n",
        '{"files": {"errors.py": {"missing_lines": [1]}}}',
        "<html><body><p>error: none</p></body></html>",
        "gcc -Werror a.c\na.c:1:1: warning: unused\n0 errors\n",
    ],
)
def test_other_text_is_no_log(text):
    assert reports(text) == []


FRAGMENTS = [
    *("=== test session starts ===", "=== FAILURES ===", "=== short test summary info ===", "___ a ___", ". [100%]"),
    *("--- Captured stdout call ---", "FAILED t.py::a - x", "t.py::a ", "PASSED", "1 failed in 0.10s", "[gw0] ", "["),
    *("=" * 70, "FAIL: a (m.C)", "test_a (m.C) ... ", "Ran 1 test in 0.1s", "OK", "Killed", "!!! Interrupted !!!"),
    *("E   x", NATIVE, CHAIN, "Check warning on line 0 in a", "a failed", "Raw output", "\r", "\x1b", "\0", "\t"),
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.tuples(st.sampled_from(FRAGMENTS), st.sampled_from(["\n", "\n", ""]))))
def test_any_jumble_is_read_without_an_exception(pieces):
    assert all(report.log for report in reports("".join(map("".join, pieces))))
