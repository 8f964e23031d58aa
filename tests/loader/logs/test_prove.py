import pytest

from tests.loader.reading import assert_no_cut_hides_a_failure, gaps, report, said, statuses


def prove(points="", passed="ok"):
    return f"""\
t/door.t .. {passed}

#   Failed test 'heats'
#   at t/oven.t line 2.
t/oven.t .. {points}
Dubious, test returned 1 (wstat 256, 0x100)
Failed 1/1 subtests
No gas at t/stove.t line 1.
t/stove.t ..
Dubious, test returned 2 (wstat 512, 0x200)
No subtests run

Test Summary Report
Result: FAIL
"""


VERBOSE = prove("\nnot ok 1 - heats\n1..1", "\nok 1 - opens\n1..1\nok")


def test_each_file_is_a_test():
    found = report(prove())
    assert (statuses(found), gaps(found)) == ({"t/door.t": "passed", "t/oven.t": "failed", "t/stove.t": "failed"}, [])
    assert "Failed test 'heats'" in said(found, "t/oven.t")
    assert said(found, "t/stove.t") == "No gas at t/stove.t line 1."


def test_verbose_names_the_points():
    found = report(VERBOSE)
    assert statuses(found) == {
        "t/door.t": "passed",
        "t/door.t::opens": "passed",
        "t/oven.t": "passed",
        "t/oven.t::heats": "failed",
        "t/stove.t": "failed",
    }
    assert "line 2" in said(found, "t/oven.t::heats")


def test_a_bail_out():
    assert gaps(report(prove() + "FAILED--Further testing stopped: no gas\n")) == ["stopped_early"]


@pytest.mark.parametrize("text", [prove(), VERBOSE], ids=["plain", "verbose"])
def test_any_cut(text):
    assert_no_cut_hides_a_failure(text)
