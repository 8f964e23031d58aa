import sys
from dataclasses import replace
from pathlib import Path

import pytest

from failsdiff import Settings
from failsdiff.bisect.search import Point, search
from failsdiff.errors import InputError
from failsdiff.running.probes import Prober
from tests.history.nights import outcome, ranges, report
from tests.runs import PASS, write_run


def searched(*tries, reports=report, **options):
    """Each of `tries` has a letter for each point. The command is replaced by what it would write."""
    ran = []

    class Scripted(Prober):
        def _run(self, point, folder):
            found = reports(tries[ran.count(int(point))][int(point)], int(point))
            ran.append(int(point))
            write_run(folder, {"output.log": ""} | ({"results/junit.xml": found} if found else {}))
            return 1

    points = [Point(str(n), str(n)) for n in range(len(tries[0]))]
    return search(points, Scripted("test", Path("probes"), 10, **options), len(tries), Settings()), ran


@pytest.mark.parametrize(
    ("points", "expected"),
    [
        ("......AAA", [(5, 6, "broke")]),
        (".........", []),
        ("AAAAAAAAA", [(None, 0, "broke")]),
        *[(f"...{gap * 2}..AA", [(6, 7, "broke")]) for gap in "_cs-B"],
        *[(f"...{gap * 2}AAAA", [(2, 5, "broke")]) for gap in "_cs-B"],
        ("BBBBBBAAA", [(5, 6, "changed")]),
        ("-----..AA", [(6, 7, "broke")]),
        ("------AAA", [(5, 6, "broke")]),
        ("...vvvvvv", [(2, 3, "broke")]),
        ("..CCCCAAA", [(1, 6, "broke")]),
        ("...tttttt", [(2, 3, "broke")]),
        ("111111333", [(None, 0, "broke"), (5, 6, "worse")]),
        ("..1111333", [(1, 2, "broke"), (5, 6, "worse")]),
        ("..3333111", [(1, 2, "broke")]),
    ],
)
def test_onsets(points, expected):
    result, ran = searched(points)
    assert ranges(result) == expected
    assert ran[:2] == [8, 0]
    assert len(ran) == len(set(ran)) == result.probes


def test_a_range_says_why_it_is_no_narrower():
    (onset,) = searched(".._BAAAAA")[0].onsets
    assert onset.notes == (
        "no answer from 2: it gave no test results (exit status 1)",
        "no answer from 3: it fails another way",
    )


@pytest.mark.parametrize(
    "tries",
    [
        ("....A.AAA", "......AAA", "......AAA"),  # a good point fails once
        ("......AAA", ".......AA", "......AAA"),  # a bad one passes once
        (".......A.", "......A.A", "........."),  # the failure is intermittent
    ],
)
def test_repeats_outvote_a_flake(tries):
    (onset,) = searched(*tries)[0].onsets
    assert (onset.last_good, onset.first_bad) == (5, 6)
    assert "its tries disagree" in onset.notes[0]


def test_causes_share_probes():
    def two_tests(letter, point):
        return {"m::test_a": outcome("A", 0) if point >= 21 else PASS, "m::test_b": outcome(letter, 0)}

    result, ran = searched("." * 23 + "B" * 41, reports=two_tests)
    assert ranges(result) == [(20, 21, "broke"), (22, 23, "broke")]
    assert len(ran) <= 10


def test_kept_probes_are_not_run_again_unless_asked_or_damaged():
    first, ran = searched("...._.AAA")
    assert searched("...._.AAA") == (first, [])
    assert searched("...._.AAA", fresh=True)[1] == ran
    next(Path("probes").glob("*.json")).write_text("{")
    assert len(searched("...._.AAA")[1]) == 1


@pytest.mark.parametrize(("points", "end", "broken"), [("_..A", "good", 0), ("..A_", "bad", 3)])
def test_an_end_without_results_is_an_error_and_is_not_kept(points, end, broken):
    with pytest.raises(InputError, match=f"at the {end} end.*output.log"):
        searched(points)
    assert broken in searched("..AA")[1]


def test_a_probe_that_timed_out_is_run_again_with_more_time():
    prober = Prober(f'"{sys.executable}" -c "import time; time.sleep(0.3)"', Path("probes"), 0.05)
    assert prober.probe("1", 0, "").fault == "timed out"
    assert replace(prober, timeout=60).probe("1", 0, "").status == 0
