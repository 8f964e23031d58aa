import pytest

from failsdiff.errors import InputError, UsageError
from failsdiff.model.failure import Rules
from tests.history.nights import TEST, bisect, mismatch, ranges, series
from tests.runs import BOOM, PASS, jobs, passing

BROKE_AT_2 = [(1, 2, "broke")]


@pytest.mark.parametrize(
    ("nights", "expected"),
    [
        ("..AA", BROKE_AT_2),
        ("..A", BROKE_AT_2),
        ("AA..", []),
        ("AAAr", []),
        ("AAAA", [(None, 0, "broke")]),
        ("." * 11 + "AA", [(10, 11, "broke")]),
        # It follows the cause.
        ("..AABB", [(1, 2, "hidden"), (3, 4, "changed")]),
        ("..AAB", [(1, 2, "hidden"), (3, 4, "changed")]),
        ("..ACC", [(1, 2, "hidden"), (2, 3, "changed")]),
        ("..AC", [(1, 2, "hidden"), (2, 3, "changed")]),
        ("..AABAA", BROKE_AT_2),
        ("..AABBBAA", BROKE_AT_2),
        ("." + "A" * 31 + "B" * 40, [(0, 1, "hidden"), (31, 32, "changed")]),
        # Errors
        ("..1111", BROKE_AT_2),
        ("..1133", [*BROKE_AT_2, (3, 4, "worse")]),
        ("..3311", BROKE_AT_2),
        ("..11311", BROKE_AT_2),
        ("..1131133", [*BROKE_AT_2, (6, 7, "worse")]),
        ("..3311133", [*BROKE_AT_2, (6, 7, "worse")]),
        ("..eeeeee", BROKE_AT_2),
        # Messages that vary
        ("..vvvvv", BROKE_AT_2),
        ("..tt", BROKE_AT_2),
        ("..AAAvvvv", [(1, 2, "hidden"), (4, 5, "changed")]),
        ("..vvvttt", [(1, 2, "hidden"), (4, 5, "changed")]),
        ("..vvvBvvv", BROKE_AT_2),
        # Earlier flakes and breakages
        (".A..AAA", [(3, 4, "broke")]),
        (".A..AA", [(3, 4, "broke")]),
        ("A...A", [(3, 4, "broke")]),
        (".B..A", [(3, 4, "broke")]),
        (".v..v", [(3, 4, "broke")]),
        (".1..4", [(3, 4, "broke")]),
        (".AAAAA..A", [(7, 8, "broke")]),
        (".A.A.AAAAAA", [(4, 5, "broke")]),
        (".B.B.BAAA", [(4, 6, "broke")]),
        # Nights without an answer
        *[(f"..{gap}AA", [(1, 3, "broke")]) for gap in "_cs-"],
        *[(f"..A{gap}A", BROKE_AT_2) for gap in "_cs-"],
        ("_sAA", [(None, 2, "broke")]),
        ("--AA", BROKE_AT_2),
    ],
)
def test_onsets(nights, expected):
    result = bisect(series(linux=nights))
    assert (ranges(result), result.flakes) == (expected, ())


@pytest.mark.parametrize(
    ("nights", "marks", "note"),
    [
        ("._A", ".?X", "no answer from n1: it has no report of the job"),
        (".cA", ".?X", "no answer from n1: it is incomplete"),
        (".ssA", ".??X", "no answer from n1, n2: each skips the test"),
        ("--A", "??X", "the test is new, and has never passed"),
        (".vvv", ".XXX", "the message differs from run to run"),
        (".eeeee", ".XXXXX", "the error has crept up since, without a jump"),
        ("BB.A.AA", "oo.X.XX", "it failed this way before, last in n3, and then passed"),
    ],
)
def test_an_onset_says_what_qualifies_it(nights, marks, note):
    (onset,) = bisect(series(linux=nights)).onsets
    assert (onset.marks, onset.notes) == (marks, (note,))


@pytest.mark.parametrize(
    ("nights", "rate"),
    [
        (".A..A.A", (3, 7)),
        (".A...A", (2, 6)),
        ("A.AA._A.AA", (6, 9)),
        (".r..F", (2, 5)),
        (".t.t.t", (3, 6)),
        (".v.v.v", (3, 6)),
    ],
)
def test_what_comes_and_goes_is_flaky(nights, rate):
    result = bisect(series(linux=nights))
    assert (result.onsets, [(flake.failed, flake.runs) for flake in result.flakes]) == ((), [rate])


def test_a_flake_may_strike_another_job_each_time():
    result = bisect(series(linux=".A....", macos="...A..", windows=".....A"))
    assert (result.onsets, [(f.jobs, f.marks) for f in result.flakes]) == ((), [(("windows",), ".X.X.X")])


@pytest.mark.parametrize(
    ("strips", "onset", "flaky"),
    [
        ([".A.A.A", *[".....A"] * 3], (4, 5, "broke"), 0),  # a flake no longer, in any of them
        ([".A...A"] * 4, (4, 5, "broke"), 0),  # one breakage, undone and back
        ([".A.A.A", *["AAAAAA"] * 3], (None, 0, "broke"), 1),  # jobs that were red before are no spread
        (["." * 12 + "AAAA", ".AAA.AA.AAA.AA.."], (11, 12, "broke"), 0),  # too long for another job to explain
    ],
)
def test_a_flake_does_not_hide_a_breakage(strips, onset, flaky):
    result = bisect(series(**dict(zip(("linux", "macos", "windows", "nightly"), strips, strict=False))))
    assert (ranges(result), len(result.flakes)) == ([onset], flaky)


def test_small_errors_that_roam_do_not_explain_a_large_one():
    tests = passing(5)
    nights = [{"junit.xml": tests | {test: mismatch(0.01)}} for test in [*tests][:4]]
    assert ranges(bisect([*nights, {"junit.xml": tests | {[*tests][4]: mismatch(9)}}])) == [(3, 4, "broke")]


def roaming(*nights):
    tests = passing(12)
    return bisect([{"junit.xml": tests | {[*tests][n]: BOOM for n in struck}} for struck in nights])


def test_a_roaming_cause_is_flaky():
    result = roaming([0], [], [1], [2], [], [3])
    assert (result.onsets, [(f.roaming, f.failed, f.runs) for f in result.flakes]) == ((), [(True, 4, 6)])


def test_a_cause_that_moved_once_is_not_yet_a_flake():
    assert ranges(roaming([], [0], [1])) == BROKE_AT_2


def test_a_generated_looking_word_that_is_steady_is_a_fact():
    nights = [{"junit.xml": {TEST: f"KeyError: {key}"}} for key in [12345678] * 3 + [87654321] * 3]
    assert ranges(bisect(nights)) == [(None, 0, "broke"), (2, 3, "changed")]


def test_a_roaming_cause_that_strikes_far_more_tests_has_an_onset():
    result = roaming([0], [], [1], [2], [], range(4, 12))
    assert (set(ranges(result)), result.flakes) == ({(4, 5, "broke")}, ())


def test_each_job_has_its_own_onset():
    result = bisect(series(linux=".AAA", macos=".AAA", windows="...A"))
    assert [(o.jobs, o.first_bad) for o in result.onsets] == [(("linux", "macos"), 1), (("windows",), 3)]


def test_a_message_that_varies_by_job_too_is_one_onset():
    nights = [
        jobs(**{job: {TEST: f"KeyError: {job}{word}" if word else PASS} for job in ("linux", "macos")})
        for word in ("", "x", "y", "z")
    ]
    assert [onset.jobs for onset in bisect(nights).onsets] == [("linux", "macos")]


@pytest.mark.parametrize(
    ("nights", "expected"),
    [
        ({"py310": ".A__", "py311": "__AA", "docs": "...."}, [(0, 1, "broke")]),  # renamed
        ({"py310": "....", "py311": "__AA"}, BROKE_AT_2),  # new, and compared with the nearest
        ({"py310": "....", "py311": ".A_A"}, [(0, 1, "broke")]),  # lost, so that the nearest proves nothing
        ({"py310": "..._", "py311": ".A_A"}, [(0, 1, "broke")]),
    ],
)
def test_jobs_are_followed(nights, expected):
    assert ranges(bisect(series(**nights))) == expected


def test_tests_are_followed_through_several_renames():
    names = ["old.m::test_0604_test_add"] * 2 + ["old.m::test_0605_test_add", "new.m::test_0605_test_add"]
    result = bisect([{"junit.xml": {name: BOOM if night else PASS}} for night, name in enumerate(names)])
    assert (ranges(result), result.onsets[0].test, len(result.guesses)) == ([(0, 1, "broke")], names[-1], 2)


def log(failed, passed=20, whole=True, skipped=0):
    lines = ["=== test session starts ===", f"collected {passed + failed + skipped} items", ""]
    lines += [f"m.py {'.' * passed}{'F' * failed}{'s' * skipped} [100%]", ""] if whole else ["m.py .."]
    lines += ["=== short test summary info ===", f"FAILED m.py::test_a - {BOOM}"] * failed
    lines += [
        f"=== {'1 failed, ' * failed}{passed} passed{f', {skipped} skipped' * bool(skipped)} in 0.10s ==="
    ] * whole
    return {"test.log": "\n".join(lines) + "\n"}


@pytest.mark.parametrize(("second", "last_good"), [(log(0), 1), (log(0, whole=False), 0), (log(0, passed=2), 0)])
def test_a_log_that_names_only_failures_shows_a_pass_if_it_is_whole(second, last_good):
    assert ranges(bisect([log(0), second, log(1), log(1)])) == [(last_good, 2, "broke")]


@pytest.mark.parametrize(("between", "first_bad"), [([2], 1), ([2, 3], 1), ([1], 4), ([2, 1], 5)])
def test_a_log_that_skips_more_while_a_failure_is_away_shows_no_pass(between, first_bad):
    red = [log(1, skipped=1)] * 2
    result = bisect([log(0, skipped=1), *red, *(log(0, skipped=skipped) for skipped in between), *red])
    assert ranges(result) == [(first_bad - 1, first_bad, "broke")]


def test_a_module_that_fails_to_import_broke_after_its_tests_last_ran():
    whole, broken = {"junit.xml": {"pkg.m::test_a": PASS}}, {"junit.xml": {"pkg.m": "ImportError: no torch"}}
    result = bisect([whole, whole, broken], tests=("test_a",))
    assert (ranges(result), result.onsets[0].notes) == (BROKE_AT_2, ())


def test_a_broken_build_is_followed_by_its_error_lines():
    broken = {"build.log": "src/a.c:3:1: error: unknown type name 'tensor'\nmake: *** [all] Error 1\n"}
    assert set(ranges(bisect([*[{"junit.xml": {TEST: PASS}}] * 2, broken, broken]))) == set(BROKE_AT_2)


def test_options_narrow_it_and_set_what_is_the_same():
    nights = series(linux=".AA", macos="..A")
    assert ranges(bisect(nights, jobs=("mac*",))) == BROKE_AT_2
    assert ranges(bisect(nights, tests=("passes",))) == []
    jump = [{"junit.xml": {TEST: mismatch(size)}} for size in (0.1, 0.1, 0.9)]
    assert len(bisect(jump).onsets) == 2
    assert len(bisect(jump, test_rules=((TEST, Rules(drift=10)),)).onsets) == 1


def test_what_the_newest_run_lacks_is_said():
    result = bisect(series(linux="AAc", macos="AA_"))
    assert [problem.split(":")[0] for problem in result.problems] == ["n2, job linux", "n2 has no report of job macos"]


@pytest.mark.parametrize(
    ("nights", "settings", "error"),
    [
        ("A", {}, UsageError),
        (".A_", {}, InputError),
        (".A", {"jobs": ("macos",)}, UsageError),
        (".A", {"tests": ("test_b",)}, UsageError),
    ],
)
def test_bad_input(nights, settings, error):
    with pytest.raises(error):
        bisect(series(linux=nights), **settings)
