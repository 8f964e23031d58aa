import io
import zipfile

import pytest

from failsdiff.errors import UsageError
from tests.runs import BOOM, PASS, SKIP, compare_files, jobs, junit, passing, problems, verdicts

SAME, OTHER, THIRD = passing(3), passing(3, "n::test_"), passing(3, "o::test_")
RED = {**SAME, "m::test_aa": BOOM}


def names(files, **settings):
    return [job.name for job in compare_files(files, files, **settings).matching.head]


def pairs(base, head, **settings):
    files = ({f"{name}/junit.xml": SAME for name in side.split()} for side in (base, head))
    found = compare_files(*files, **settings).matching.pairs
    return {
        "missing" if p.missing else p.name: p.base.name + " (new)" * p.new
        for p in found
        if p.missing or p.base.name != p.name
    }


@pytest.mark.parametrize(
    ("path", "name"),
    [
        ("Test Results (py311-torch-nightly-macos-latest)/pytest.xml", "py311-torch-nightly-macos-latest"),
        ("test (ubuntu-24.04, 3.12, pre)/junit.xml", "ubuntu-24.04, 3.12, pre"),
        ("pytest [3.11, mysql]/out/report.xml", "3.11, mysql"),
        ("junit-linux-3.11.xml", "linux-3.11"),
        ("pr-77/my-download/linux-results.zip/junit.xml", "linux"),
        ("junit-4815162342-0c0ffee-linux-3.11.xml.gz", "linux-3.11"),
        ("linux_2031-02-03T04-05-06Z/JUNIT.XML", "linux"),
        ("linux/py311/junit.xml", "linux/py311"),
        ("test (linux, shard 1 of 1)/junit.xml", "linux"),
        ("junit.xml", "default"),
    ],
)
def test_a_job_is_named_by_its_path(path, name):
    assert names({path: SAME}) == [name]


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"linux/TEST-a.xml": SAME, "linux/TEST-a.windows.B.xml": OTHER}, ["linux"]),
        ({"linux/unit.xml": SAME, "linux/slow.xml": OTHER}, ["linux"]),
        ({"linux-1/a.xml": SAME, "linux-2/b.xml": OTHER}, ["linux"]),
        ({"test (linux, 3.11, 1)/a.xml": SAME, "test (linux, 3.11, 2)/a.xml": OTHER}, ["linux, 3.11"]),
        ({"jdk-17/a.xml": SAME, "jdk-21/a.xml": SAME}, ["jdk-17", "jdk-21"]),
        ({"api-1/a.xml": SAME, "api-2/a.xml": SAME}, ["api-1", "api-2"]),
        ({"mysql.xml": SAME, "sqlite.xml": SAME}, ["mysql", "sqlite"]),
        ({"py310.xml": SAME, "py311.xml": OTHER}, ["py310", "py311"]),
        ({"linux-01/a.xml": SAME, "linux-02/a.xml": OTHER}, ["linux"]),
        ({"node-0/a.xml": SAME, "node-1/a.xml": OTHER}, ["node"]),
        ({f"linux-{n}/a.xml": {f"m::t{n}": PASS} for n in range(1, 13)}, ["linux"]),
    ],
)
def test_files_are_not_jobs(files, expected):
    assert names(files) == expected


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("rust-2031-01-05/a.xml", "rust-2031-06-01/a.xml"),
        ("build/a.xml", "test/a.xml"),
        ("batch-1/a.xml", "batch-32/a.xml"),
        ("pg-150004.xml", "pg-160001.xml"),
    ],
)
def test_dropped_words_are_kept_where_they_alone_tell_jobs_apart(one, other):
    base = {one: RED, other: SAME}
    swapped = compare_files(base, {one: SAME, other: RED})
    assert verdicts(swapped) == {("m::test_aa", "fixed"), ("m::test_aa", "newly_failing")}
    assert compare_files(base, {other: SAME}).gate.exit_code == 3


def test_stamps_that_no_other_run_has_name_no_job():
    base, head = ({f"r-{stamp}.xml": RED for stamp in stamps} for stamps in ((1000001, 1000002), (2000001, 2000002)))
    result = compare_files(base, head)
    assert (len(result.matching.head), result.gate.exit_code) == (1, 0)
    fewer = compare_files(base, {"r-2000001.xml": SAME})
    assert (verdicts(fewer), fewer.gate.exit_code) == ({("m::test_aa", "unknown")}, 3)
    assert compare_files(base, {"r-2000001.xml": SAME}, common_jobs=True).gate.exit_code == 0


@pytest.mark.parametrize(
    ("one", "other"),
    [({"m": BOOM}, {"m": BOOM}), (SAME | dict.fromkeys(OTHER, SKIP), OTHER | dict.fromkeys(SAME, SKIP))],
)
def test_shards_that_share_only_an_import_error_or_skips_are_one_job(one, other):
    assert names({"linux-shard-1/a.xml": one, "linux-shard-2/a.xml": other}) == ["linux"]


def test_an_archive_beside_what_was_unpacked_from_it_counts_once():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("junit.xml", junit(RED))
    result = compare_files(jobs(linux=RED), jobs(linux=RED) | {"linux.zip": packed.getvalue()})
    assert verdicts(result) == {("m::test_aa", "still_failing")}


def test_a_job_pattern_replaces_the_guess():
    files = {"x/L_old_1.xml": SAME, "x/L_old_2.xml": SAME, "x/W_new_1.xml": SAME}
    matching = compare_files(files, files, job_pattern=r"(?P<os>[LW])_(?P<api>[a-z]+)").matching
    assert {job.name: job.axes for job in matching.head} == {
        "L-old": {"os": "L", "api": "old"},
        "W-new": {"os": "W", "api": "new"},
    }


@pytest.mark.parametrize(
    ("base", "head", "expected"),
    [
        ("linux", "windows", {"windows": "linux"}),
        ("nightly/linux nightly/macos", "pr/linux pr/macos", {}),
        ("main-linux main-macos", "fix-linux fix-macos", {"fix-linux": "main-linux", "fix-macos": "main-macos"}),
        ("pg-linux pg-macos", "pg-linux h2-macos", {"h2-macos": "pg-macos (new)", "missing": "pg-macos"}),
        ("win32 macos", "win64 macos", {"win64": "win32 (new)", "missing": "win32"}),
        ("gpu-fp16 cpu", "gpu-fp32 cpu", {"gpu-fp32": "gpu-fp16 (new)", "missing": "gpu-fp16"}),
        ("linux macos", "linux/pkg/a macos", {}),
        ("linux macos", "linux/nightly macos", {"linux/nightly": "linux (new)", "missing": "linux"}),
        (
            "py310-linux py310-macos",
            "py311-linux py311-macos",
            {"py311-linux": "py310-linux", "py311-macos": "py310-macos"},
        ),
        (
            "py39-macos-13 py310-macos-13",
            "py39-macos-14 py310-macos-14",
            {"py39-macos-14": "py39-macos-13", "py310-macos-14": "py310-macos-13"},
        ),
        ("ubuntu-22.04 macos", "ubuntu-latest macos", {"ubuntu-latest": "ubuntu-22.04"}),
        (
            "py311-linux py311-macos",
            "py311-linux py311-windows",
            {"py311-windows": "py311-linux (new)", "missing": "py311-macos"},
        ),
        (
            "py39-linux py311-linux py312-macos",
            "py39-linux py311-linux py312-macos py312-linux",
            {"py312-linux": "py311-linux (new)"},
        ),
        (
            "py311-linux py311-nightly-linux",
            "py311-linux py312-linux",
            {"py312-linux": "py311-linux (new)", "missing": "py311-nightly-linux"},
        ),
    ],
)
def test_pairing(base, head, expected):
    assert pairs(base, head) == expected


def test_an_alias_pairs_what_no_guess_would():
    assert pairs("old linux", "fresh linux", job_aliases={"old": "fresh"}) == {"fresh": "old"}


def test_each_guess_is_printed():
    result = compare_files(jobs(py310=SAME, macos=SAME), jobs(py311=SAME, macos=SAME))
    assert result.matching.guesses == ("job py310 is now py311",)


@pytest.mark.parametrize(
    ("base", "head", "missing"),
    [
        ({"mysql.xml": SAME, "sqlite.xml": SAME}, {"sqlite.xml": SAME}, "mysql"),
        ({"unit/py311.xml": SAME, "slow/py311.xml": OTHER}, {"unit/py311.xml": SAME}, "slow/py311"),
        (jobs(alpha=SAME, gamma=SAME), {"wrap/alpha/junit.xml": SAME}, "gamma"),
    ],
)
def test_a_lone_job_keeps_the_name_that_its_siblings_gave_it(base, head, missing):
    assert problems(compare_files(base, head)) == [("head", "missing_job", missing)]


@pytest.mark.parametrize(
    ("head", "expected"),
    [
        ({"r-1.xml": SAME, "r-3.xml": THIRD}, ["missing_shard"]),
        ({"r-1.xml": SAME, "r-2.xml": OTHER}, ["missing_shard"]),
        ({"r-1.xml": SAME, "r-2.xml": OTHER | THIRD}, []),
        ({"r-1.xml": SAME, "r-2.xml": OTHER, "r-3.xml": {}}, ["empty_report"]),
        ({"r-1.xml": SAME, "r-2.xml": OTHER | THIRD, "r-3.xml": {}}, []),
        ({"r-1-of-3.xml": SAME, "r-2-of-3.xml": OTHER, "r-3-of-3.xml": {}}, ["empty_report"]),
        ({"r-1.xml": passing(3, "p.m::test_"), "r-2.xml": passing(3, "p.n::test_") | passing(3, "p.o::test_")}, []),
        ({"r-shard-1-of-2.xml": SAME | OTHER | THIRD}, ["missing_shard"]),
    ],
)
def test_shards(head, expected):
    result = compare_files({"r-1.xml": SAME, "r-2.xml": OTHER, "r-3.xml": THIRD}, head)
    assert ([kind for _, kind, _ in problems(result)], result.findings) == (expected, ())


@pytest.mark.parametrize(
    ("first", "second", "verdict"),
    [
        (RED, SAME, "flaky"),
        (RED, {"m::test_aa": PASS}, "flaky"),
        (SAME, RED, "newly_failing"),
        (RED, RED, "newly_failing"),
        (RED, {"m::test_ab": PASS}, "newly_failing"),
    ],
)
def test_a_later_attempt_supersedes(first, second, verdict):
    result = compare_files(jobs(linux=SAME), jobs(linux_attempt_9=first, linux_attempt_10=second))
    assert (verdicts(result), result.problems) == ({("m::test_aa", verdict)}, ())


@pytest.mark.parametrize(("second", "verdict"), [(SAME, "flaky"), (OTHER, "newly_failing")])
def test_a_module_that_failed_to_load_passes_its_retry_when_its_tests_run(second, verdict):
    result = compare_files(jobs(linux=SAME), jobs(linux_attempt_1={"m": BOOM}, linux_attempt_2=second))
    assert ("m", verdict) in verdicts(result)


def test_job_filters():
    base, head = jobs(linux=SAME, macos=SAME, windows=SAME), jobs(linux=SAME, macos=RED)
    assert compare_files(base, head, jobs=("LIN*",)).gate.exit_code == 0
    assert compare_files(base, head, ignore_jobs=("macos",)).gate.exit_code == 3
    assert compare_files(base, head, ignore_jobs=("macos",), common_jobs=True).gate.exit_code == 0
    assert problems(compare_files(head, head, expect_jobs=("win*", "lin*"))) == [("head", "missing_job", "win*")]
    with pytest.raises(UsageError, match="no job to compare; head has linux, macos"):
        compare_files(base, head, jobs=("linx",))


LOG = """\
============================= test session starts ==============================
collected 3 items

m.py::test_aa FAILED                                                     [ 33%]
m.py::test_ab PASSED                                                     [ 66%]
m.py::test_ac PASSED                                                     [100%]

=========================== short test summary info ============================
FAILED m.py::test_aa - ValueError: boom
========================= 1 failed, 2 passed in 0.01s ==========================
"""


@pytest.mark.parametrize(
    "head",
    [
        {"linux/junit.xml": RED, "linux/console.log": LOG, "linux/notes.txt": "error: this is only a note\n"},
        {"0_linux.txt": LOG, "linux/4_Run tests.txt": LOG},
    ],
)
def test_one_run_counts_once(head):
    result = compare_files(jobs(linux=RED), head)
    assert (verdicts(result), result.matching.head[0].coverage.counts.records) == ({("m::test_aa", "still_failing")}, 3)


def test_a_job_that_broke_before_its_tests_shows_its_error():
    head = {"0_linux.txt": LOG, "1_macos.txt": "ERROR: No matching distribution found for torch==9\n"}
    result = compare_files({"0_linux.txt": LOG, "1_macos.txt": LOG}, head)
    (new,) = (finding for finding in result.findings if finding.blocks)
    assert "No matching distribution" in new.test and new.jobs == ["macos"]


def test_a_failure_that_only_the_log_beside_a_report_has_still_counts():
    head = {"linux/junit.xml": {"m::test_ab": PASS, "m::test_ac": PASS}, "linux/console.log": LOG}
    result = compare_files({**head, "linux/console.log": ""}, head)
    assert (verdicts(result), result.problems) == ({("m::test_aa", "newly_failing")}, ())
