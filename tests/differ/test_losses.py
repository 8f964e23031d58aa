"""What did not run is no pass."""

import io
import json
import zipfile

import pytest

from failsdiff.loader.logs.nameless import RUN_ERRORS
from tests.runs import BOOM, PASS, SKIP, compare_files, compare_tests, dots, jobs, junit, passing, problems, verdicts

MANY = passing(200)
LOST, STOPPED = ("head", "lost_tests", "default"), ("head", "stopped_early", "default")


def without(tests, gone):
    return {test: outcome for test, outcome in tests.items() if test not in gone}


def skipping(tests, reason):
    """A report of MANY in which these tests are skipped."""
    return junit(MANY | dict.fromkeys(tests, SKIP)).replace("<skipped/>", f'<skipped message="{reason}"/>')


def changing(*files):
    return {"run.json": json.dumps({"failsdiff_run": 1, "changed_files": files})}


def go(*packages):
    return {"go.log": "".join(f"ok  \t{package}\t0.1s\n" for package in packages)}


def test_losses_count_against_what_ran():
    skipped = dict.fromkeys(passing(400, "n::test_"), SKIP)
    assert problems(compare_tests(skipped | passing(40), skipped | passing(30))) == [LOST]
    assert problems(compare_tests(skipped | passing(40), passing(40))) == []


def test_lost_and_skipped_tests_count_together():
    head = without(passing(40), passing(4)) | dict.fromkeys(list(passing(8))[4:], SKIP)
    (problem,) = compare_tests(passing(40), head).problems
    assert (problem.kind, problem.size, problem.tests) == ("lost_tests", 8, tuple(passing(8)))


@pytest.mark.parametrize("head", [{"m::a": SKIP}, {"m::b": SKIP}])
def test_a_job_that_runs_nothing_any_more_is_lost_however_small(head):
    result = compare_files(jobs(linux=MANY, macos={"m::a": PASS}), jobs(linux=MANY, macos=head))
    assert [(problem.job, problem.blocks) for problem in result.problems] == [("macos", True)]


def test_a_run_that_skips_everything_is_no_pass_even_if_base_did():
    assert problems(compare_tests({"m::a": SKIP}, {"m::a": SKIP})) == [("head", "empty_report", "default")]


def test_a_new_job_must_run_some_of_its_tests():
    head = jobs(py312=MANY, py313=dict.fromkeys(MANY, SKIP))
    assert problems(compare_files(jobs(py312=MANY), head)) == [("head", "skipped_tests", "py313")]


@pytest.mark.parametrize(
    ("reason", "lost"),
    [
        ("could not import 'yaml': No module named 'yaml'", True),
        ("ffmpeg not found", True),
        ("scipy is not installed", True),
        ("Missing optional dependency 'tables'", True),
        ("too slow on CI", False),
        ("DLL load failed while importing _core", True),
        ("numpy is not available", True),
        ("fork is not available on Windows", False),
        ("flaky: element not found", False),
        ("needs a GPU", False),
    ],
)
def test_one_test_is_lost_if_an_import_or_a_program_failed(reason, lost):
    result = compare_files({"r.xml": MANY}, {"r.xml": skipping(["m::test_aa"], reason)})
    assert problems(result) == [LOST] * lost
    assert [finding.skip_reason for finding in result.findings] == [reason]
    assert compare_files(*[{"r.xml": skipping(["m::test_aa"], reason)}] * 2).gate.exit_code == 0


def test_the_tests_of_a_skipped_module_are_skipped_for_its_reason():
    head = junit(MANY | {"pkg.extra": SKIP}).replace("<skipped/>", '<skipped message="not on Fridays"/>')
    result = compare_files({"r.xml": MANY | {"pkg.extra.C::t": PASS}}, {"r.xml": head})
    assert [(f.test, f.verdict, f.skip_reason) for f in result.findings] == [
        ("pkg.extra.C::t", "newly_skipped", "not on Fridays")
    ]


@pytest.mark.parametrize("skipped", [1, 50])
def test_fail_on_skipped_blocks_any_number(skipped):
    head = MANY | dict.fromkeys(passing(skipped), SKIP)
    assert compare_tests(MANY, head, fail_on=("skipped",)).gate.exit_code == 1


def test_fail_on_skipped_sees_a_skip_that_a_log_only_counts():
    runs = {"t.log": dots(40)}, {"t.log": dots(39, skipped=1)}
    assert [compare_files(*runs, **options).gate.exit_code for options in ({}, {"fail_on": ("skipped",)})] == [0, 3]


def test_a_filter_does_not_switch_off_the_totals_of_a_log():
    assert problems(compare_files({"t.log": dots(40)}, {"t.log": dots(20)}, ignore_tests=("other",))) == [LOST]


@pytest.mark.parametrize(
    ("name", "tests", "lost"),
    [
        ("e2e.xml", ["web.a::t", "web.b::t"], True),
        ("e2e.xml", ["e2e::t"], True),
        ("TEST-shop.CartTest.xml", ["shop.CartTest::a", "shop.CartTest$Empty::b"], False),
        ("test_e2e.xml", ["test_e2e::t"], True),
        ("junit-20310101T101010.xml", ["web.a::t"], True),
    ],
)
def test_a_report_is_lost_with_its_tests_unless_it_is_of_one_class(name, tests, lost):
    base = {"unit.xml": MANY, name: dict.fromkeys(tests, PASS)}
    assert problems(compare_files(base, {"unit.xml": MANY})) == [LOST] * lost


@pytest.mark.parametrize("name", ["{}.spec.js.xml", "cypress-0cc175b9c0f1b6a831c399e26977266{}.xml"])
def test_a_report_goes_with_its_spec_where_each_has_one(name):
    base = {
        name.format(spec): passing(size, f"{spec}.spec.js::{spec}_") for spec, size in {"a": 90, "b": 9, "c": 2}.items()
    }
    assert problems(compare_files(base, without(base, [name.format("c")]))) == []


@pytest.mark.parametrize(("size", "lost"), [(5, False), (6, True)])
def test_a_report_whose_tests_are_all_skipped_is_lost_unless_they_are_few(size, lost):
    e2e = passing(size, "e2e::check_")
    result = compare_files({"unit.xml": MANY, "e2e.xml": e2e}, {"unit.xml": MANY, "e2e.xml": dict.fromkeys(e2e, SKIP)})
    assert problems(result) == [LOST] * lost


def test_a_green_log_of_another_suite_is_missed():
    result = compare_files({"unit.xml": MANY, "e2e.log": dots(9)}, {"unit.xml": MANY})
    assert problems(result) == [("head", "missing_job", "e2e")]


def test_numbered_classes_are_no_shards():
    run = {f"TEST-net.Http{number}Spec.xml": {f"net.Http{number}Spec::t": PASS} for number in (1, 3)}
    assert compare_files(run, run).problems == ()


def test_a_changed_file_excuses_nothing_in_another_jobs_folder():
    base = jobs(web=MANY, api=passing(9, "tests.test_api::t_"))
    codes = [
        compare_files(base, jobs(web=MANY) | changing(f"{top}/tests/test_api.py")).gate.exit_code
        for top in ("web", "api")
    ]
    assert codes == [3, 0]


def test_results_in_another_format_count_by_their_rise():
    def run(failures):
        return MATRIX | {"allure/a.json": '{"status": "passed"}' + '{"status": "failed"}' * failures}

    assert [compare_files(run(2), run(failures)).gate.exit_code for failures in (2, 3)] == [0, 3]


def test_an_empty_log_among_logs_that_are_jobs_is_a_job():
    base = {"mysql.log": dots(9), "sqlite.log": dots(9)}
    assert problems(compare_files(base, base | {"oracle.log": ""})) == [("head", "empty_report", "oracle")]


def test_a_report_that_is_emptied_is_lost_and_one_that_is_merged_or_ignored_is_not():
    e2e = {"web.a::t": PASS, "web.b::u": PASS}
    base = {"unit.xml": MANY, "e2e.xml": e2e}
    assert problems(compare_files(base, {"unit.xml": MANY, "e2e.xml": {}})) == [LOST]
    assert problems(compare_files(base, {"all.xml": MANY | e2e})) == []
    assert problems(compare_files(base, {"unit.xml": MANY}, ignore_tests=("web.*",))) == []


def sharded(tests, shards, absent=None, shift=0):
    parts = {number: list(tests)[(number + shift) % shards :: shards] for number in range(1, shards + 1)}
    return {f"shard-{n}.xml": dict.fromkeys(part, PASS) for n, part in parts.items() if n != absent}


@pytest.mark.parametrize("absent", [1, 7, 20])
def test_an_absent_shard_is_lost_even_if_the_tests_were_dealt_anew(absent):
    result = compare_files(sharded(MANY, 20), sharded(MANY, 20, absent, shift=3))
    assert problems(result) == [("head", "missing_shard", "default")]


def test_fewer_shards_are_no_loss_and_a_hole_is_one_even_if_base_has_it():
    assert problems(compare_files(sharded(MANY, 20), sharded(MANY, 15))) == []
    assert compare_files(*[sharded(MANY, 20, absent=7)] * 2).gate.exit_code == 3


@pytest.mark.parametrize(
    ("head", "lost"),
    [
        (go("shop/a"), True),
        ({"go.log": "ok  \tshop/a\t0.1s\n?   \tshop/b\t[no test files]\n"}, True),
        (go("shop/a", "shop/c"), True),
        (go("store/a", "store/b"), False),
        (go("shop/a") | changing("b/b_test.go"), False),
        (go("shop/a") | changing("a/a_test.go"), True),
    ],
)
def test_a_go_package_is_lost_unless_it_moved_or_was_meant_to_go(head, lost):
    assert problems(compare_files(go("shop/a", "shop/b"), head)) == [LOST] * lost


def test_a_report_that_ends_at_a_failure_where_base_went_on_has_stopped():
    base = MANY | {"m::known": BOOM, "m::last": PASS}
    assert problems(compare_tests(base, without(base, ["m::last"]))) == [STOPPED]
    base = MANY | {"m::known": BOOM}
    assert problems(compare_tests(base, without(base, ["m::test_aa"]))) == []


@pytest.mark.parametrize(
    ("classname", "file"),
    [
        ("tests.test_old", "tests/test_old.py"),
        ("tests.test_old.TestCart", "backend/tests/test_old.py"),
        ("com.shop.OldTest$Inner", "src/test/java/com/shop/OldTest.java"),
        ("old.spec.ts", "e2e/old.spec.ts"),
        ("example.com/shop/old", "old/cart_test.go"),
    ],
)
def test_tests_of_a_changed_file_may_go_however_many(classname, file):
    go_version = (
        '<testsuite><properties><property name="go.version"/></properties>' if "/" in classname else "<testsuite>"
    )
    tests = MANY | passing(100, f"{classname}::check_")
    base, head = {"r.xml": junit(tests).replace("<testsuite>", go_version)}, {"r.xml": MANY}
    assert problems(compare_files(base, head | changing(file))) == []
    assert problems(compare_files(base, head | changing("tests/test_other.py", "tests.py", "old.md"))) == [LOST]


def test_a_change_excuses_no_failed_import_and_no_job_that_others_still_run():
    assert problems(compare_files({"r.xml": MANY}, {"r.xml": skipping(MANY, "No module named x")} | changing("m.py")))
    result = compare_files(jobs(linux=MANY, macos=MANY), jobs(linux=MANY) | changing("m.py"))
    assert problems(result) == [("head", "missing_job", "macos")]


@pytest.mark.parametrize(("gone", "lost"), [(passing(6, "a.b::t_"), True), ([f"a.b::t[{n}]" for n in range(9)], False)])
def test_with_changed_files_more_than_five_other_functions_are_lost_whatever_their_share(gone, lost):
    head = {"r.xml": MANY} | changing("x.py")
    assert problems(compare_files({"r.xml": MANY | dict.fromkeys(gone, PASS)}, head)) == [LOST] * lost


def test_a_manifest_speaks_only_from_the_top_and_must_be_sound():
    base = jobs(linux=MANY | passing(99, "n::check_"), macos=MANY)
    head = jobs(linux=MANY, macos=MANY)
    assert compare_files(base, head | {"linux/run.json": changing("n.py")["run.json"]}).gate.exit_code == 3
    broken = head | {"run.json": '{"failsdiff_run": 1, "changed_files": "n.py"}'}
    assert any("must be a list" in problem.message for problem in compare_files(head, broken).problems)


def empty_zip():
    zipfile.ZipFile(buffer := io.BytesIO(), "w").close()
    return buffer.getvalue()


MATRIX = {"results-linux/junit.xml": MANY, "results-macos/junit.xml": MANY}


@pytest.mark.parametrize(
    ("files", "job", "on_both_sides"),
    [
        ({"results-windows/pytest.log": ""}, "windows", True),
        ({"results-windows.zip": empty_zip()}, "windows", True),
        ({"results-windows/out.json": '[{"name": "a", "status": "passed"}]'}, "windows", True),
        ({"results-windows/report.html": "<html><p>3 failed</p></html>"}, "windows", False),
        ({"results-windows/setup.log": "ERROR: No matching distribution found for x\n"}, "windows", False),
        ({"results-mysql/out.log": ""}, "mysql", False),
        ({"mysql/pytest.log": "Collecting pytest\n"}, "mysql", False),
        ({"frontend/out.json": '{"numFailedTests": 2}'}, "frontend", True),
        ({"frontend/out.log": "\n  8 passing (3ms)\n  1 failing\n"}, "frontend", True),
    ],
)
def test_a_job_that_left_nothing_readable_is_a_problem(files, job, on_both_sides):
    result = compare_files(MATRIX, MATRIX | files)
    assert [(problem.job, problem.blocks) for problem in result.problems] == [(job, True)]
    assert compare_files(MATRIX | files, MATRIX | files).gate.exit_code == (3 if on_both_sides else 0)
    assert compare_files(MATRIX | files, MATRIX).gate.exit_code == 0


@pytest.mark.parametrize(
    "files",
    [
        {"results-linux/stderr.log": ""},
        {"results-linux/server/err.log": ""},
        {"logs-macos/out.txt": ""},
        {"coverage-linux/coverage.xml": "<coverage/>"},
        {"build-windows/app.exe": b"MZ" + bytes(100)},
        {"docs/build.log": "Running Sphinx\nERROR: bad reference\n"},
        {"lint/ruff.log": "Found 3 errors.\n"},
        {"results-linux/allure/a-result.json": '{"name": "a", "status": "passed"}'},
    ],
    ids=lambda files: next(iter(files)),
)
def test_other_files_make_no_job(files):
    assert compare_files(MATRIX, MATRIX | files).problems == ()


@pytest.mark.parametrize(
    ("log", "failures"),
    [
        (" Test Files  1 passed (1)\n      Tests  5 passed (5)\n     Errors  1 error\n", 1),
        (" Test Files  1 failed (1)\n      Tests  1 failed | 4 passed (5)\n     Errors  1 error\n", 2),
        ("  58 passed (6ms)\n  1 error was not a part of any test, see above for details\n", 1),
        ("web:test:       Tests  180 passed (180)\nweb:test:      Errors  1 error\n", 1),
        (" 180 pass\n 0 fail\n 1 error\nRan 180 tests across 3 files.\n", 1),
        ("\u2139 tests 182\n\u2139 pass 180\n\u2139 fail 2\n", 2),
        ("  180 tests passed\n  1 unhandled rejection\n", 1),
        ("Chrome Headless: Executed 180 of 182 (2 FAILED) ERROR\n", 2),
        ("12 examples, 2 failures\n", 2),
        ("[ERROR] Tests run: 9, Failures: 1, Errors: 1, Skipped: 0\n", 2),
        ("90% tests passed, 1 tests failed out of 10\n", 1),
        ("    ✔ returns 404 error\n  5 passing (2ms)\n2 errors generated.\n", 0),
    ],
)
@pytest.mark.parametrize("named", [0, 1, 2])
def test_an_unknown_runners_log_may_count_no_more_failures_than_the_report_names(log, failures, named):
    run = {"junit.xml": dict.fromkeys(passing(named, "n::t_"), BOOM) | MANY, "console.log": log}
    assert problems(compare_files(run, run)) == [("head", "unnamed_failures", "default")] * (failures > named)


def test_ctests_log_shows_that_it_stopped():
    run = {
        "junit.xml": {"a": PASS, "b": BOOM},
        "ctest.log": " 1/9 Test #1: a ...   Passed\n 2/9 Test #2: b ...***Failed\n",
    }
    assert [(problem.kind, problem.size) for problem in compare_files(run, run).problems] == [("stopped_early", 7)]


@pytest.mark.parametrize("row", RUN_ERRORS, ids=lambda row: row.name)
def test_an_error_after_the_tests_is_compared_like_a_test(row):
    green, red = ({"junit.xml": MANY, "out.log": f"all done\n{line}\n"} for line in ("", row.example))
    for base, head, verdict in [(green, red, "newly_failing"), (red, red, "still_failing"), (red, green, "fixed")]:
        result = compare_files(base, head)
        assert (verdicts(result), result.problems) == ({("(test run)", verdict)}, ())
