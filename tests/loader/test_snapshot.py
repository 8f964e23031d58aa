import gzip
import io
import json
import tempfile
import zipfile
from dataclasses import fields, replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import failsdiff
from failsdiff.errors import InputError
from failsdiff.loader import files, load_runs
from failsdiff.loader.snapshot import VERSION, decode, encode
from failsdiff.matcher import find_jobs
from failsdiff.model.failure import Failure, Phase
from failsdiff.model.run import Environment, Gap, Report, Results, Run, Status, Unread
from failsdiff.reports import View, render
from tests.loader.logs.test_check_page import page
from tests.runs import BOOM, FLAKY, PASS, SAMPLES, SKIP, cli, compare_files, jobs, junit, problems, write_run

VERSION_1 = Path(__file__).parent / "version-1.snapshot"  # never written again: it stands for what users have stored
SMALL = {**jobs(linux={"m::a": PASS, "m::b": BOOM}, windows={"m::a": SKIP}), "freeze.txt": "numpy==2.0\n"}
VERSION_2 = Path(__file__).parent / "version-2.snapshot"  # of RICH, and likewise never written again
RICH = {
    "run.json": '{"failsdiff_run": 1, "changed_files": ["m.py"]}',
    "linux/junit.xml": '<testsuite><testcase classname="m" name="a"><skipped message="no GPU"/></testcase>'
    '<testcase name="n"><error message="collection failure"/></testcase></testsuite>',
    "macos/go.log": "ok  \tp\t0.1s\nok  \tq\t0.1s\n",
    "windows/test.log": "",
}
PAGE = page("2 fail, 7 pass")
LOG = "Successfully installed numpy-2.0\n.F [100%]\nFAILED m.py::a - KeyError: 1\n1 failed, 1 passed in 0.10s\n"


def snapshot(run):
    return encode(load_runs([str(run)])[0])


def snapshot_of(content):
    with tempfile.TemporaryDirectory() as folder:
        return snapshot(write_run(folder, content))


def loaded(data):
    Path("stored").write_bytes(data)
    return load_runs(["stored"])[0]


def zipped(content):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in content.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def document():
    return json.loads(gzip.decompress(snapshot_of(SMALL)).partition(b"\n")[2])


def packed(content, version=VERSION):
    return gzip.compress(f"failsdiff snapshot {version}\n{json.dumps(content)}".encode())


def job_names(content):
    return [job.name for job in compare_files(content, content).matching.head]


OUTCOMES = st.dictionaries(
    st.sampled_from(["m::a", "m::b[1]", "m::b[2]", "n::é", "n"]),
    st.sampled_from([PASS, SKIP, FLAKY, BOOM, "assert 1.5 < 1.0", "assert 9.5 < 1.0", [BOOM, "KeyError: 1"]]),
)
PATHS = ["linux/a.xml", "linux/b.xml", "py311-mac/a.xml", "linux-attempt-2/a.xml", "shard-1-of-2/a.xml", "win.log"]
CONTENTS = (
    OUTCOMES | OUTCOMES.map(lambda tests: junit(tests)[:-30]) | st.sampled_from([LOG, LOG[:-30], PAGE, "six==1\n", ""])
)
RUNS = st.dictionaries(st.sampled_from(PATHS), CONTENTS).map(lambda run: {"linux/c.xml": {"m::a": PASS}, **run})
OPTIONS = st.fixed_dictionaries(
    {},
    optional={
        "job_pattern": st.sampled_from([r"(?P<file>\w+)\.xml", r"^(?P<os>[a-z]+)"]),
        "common_jobs": st.booleans(),
        "ignore_tests": st.just(("m::b*",)),
        "rules": st.just(failsdiff.Rules(rtol=10, ignore_text=("boom",))),
    },
)


@given(RUNS, RUNS, OPTIONS)
@settings(derandomize=True, max_examples=40, deadline=None, database=None)
def test_snapshots_give_the_findings_of_their_runs_under_any_options(base, head, options):
    stored = ({"nightly-py39.snapshot": snapshot_of(run)} for run in (base, head))
    expected = render("json", compare_files(base, head, **options), View())
    assert render("json", compare_files(*stored, **options), View()) == expected


@pytest.mark.parametrize("text", [None, LOG, LOG[:-30], PAGE, "ValueError: no test names\n"], ids=lambda t: str(t)[:9])
def test_all_evidence_is_kept(text):
    [original] = load_runs([str(write_run("run", {"output.txt": text}) if text else SAMPLES / "head")])
    copy = loaded(encode(original))
    assert original.reports and (copy.reports, copy.environments) == (original.reports, original.environments)


def test_the_format_covers_the_model():
    """A new field needs a place in the format, and a meaning for files that lack it."""
    sizes = [len(fields(each)) for each in (Run, Report, Results, Environment)]
    assert [*sizes, *(len(each._fields) for each in (Failure, Gap, Unread)), len(Status)] == [6, 15, 5, 4, 11, 3, 4, 5]


def test_version_1_still_opens():
    [found] = find_jobs(load_runs([str(VERSION_1)]))
    job = next(job for job in found if job.name == "py312-nightly-ubuntu-latest")
    assert (len(found), job.coverage.counts, job.packages, job.commit) == (9, (10, 5, 1), {"numpy": "2.1.0"}, "0123abc")
    test = "tests.test_kernels::test_running_mean"
    assert job.results.status(test) is Status.FAILED
    assert job.results.failures[test][0].message.startswith("AssertionError: \nNot equal to tolerance ")


def test_version_2_still_opens():
    run = decode(gzip.decompress(VERSION_2.read_bytes()), lambda size: None)
    assert run == replace(load_runs([str(write_run("run", RICH))])[0], name="", passed_over=())
    report = next(report for report in run.reports if report.format == "junit")
    assert (report.results.reason("m::a"), report.last_test, run.changed_files) == ("no GPU", "n", ("m.py",))
    assert report.results.failures["n"][0].phase is Phase.LOAD and len(run.unread) == 1


def as_version_1(content):
    """Today's document without what format 1 lacks."""
    del content["unread"], content["changed_files"]
    for failure in content["failures"]:
        del failure["phase"], failure["subtest"]
    for report in content["reports"]:
        for key in ("reasons", "reason_codes", "suites", "last_test", "retried", "refailed", "repeated"):
            del report[key]
        report["gaps"] = []
    return packed(content, version=1)


def test_version_1_shows_a_run_that_loaded_nothing_and_its_go_packages():
    content = json.loads(gzip.decompress(snapshot_of(RICH)).partition(b"\n")[2])
    stored = {"old.snapshot": as_version_1(content)}
    assert ("head", "stopped_early", "linux") in problems(compare_files(stored, stored))
    assert ("head", "lost_tests", "macos") in problems(
        compare_files(stored, RICH | {"macos/go.log": "ok  \tp\t0.1s\n"})
    )


def test_an_old_snapshot_loses_its_secrets_as_it_is_read():
    content = document()
    content["ids"][1] = "m::b[https://ci:Tr0ub4dor@host]"
    content["failures"][0]["message"] = "OSError: password='Tr0ub4dor'"
    content["environments"][0]["packages"]["x"] = "https://ci:Tr0ub4dor@host/x"
    run = loaded(as_version_1(content))
    assert "Tr0ub4dor" not in repr(run) and repr(run).count("[redacted]") >= 3


def test_the_command_writes_equal_bytes_without_secrets():
    token = "ghp_" + "a1" * 18
    write_run("run", {"a.xml": {f"m::a[{token}]": f"OSError: {token}"}, "freeze.txt": f"x @ https://u:{token}@h/x\n"})
    for seed in "12":
        done = cli("snapshot", "run", "-o", f"out/{seed}", env={"PYTHONHASHSEED": seed})
        assert done.returncode == 0 and "1 report, 1 record" in done.stderr
    assert Path("out/1").read_bytes() == Path("out/2").read_bytes()
    assert token.encode() not in gzip.decompress(Path("out/1").read_bytes())
    with Path("out/1").open("rb") as stdin:
        assert "1 still fails the same way" in cli("-", "run", stdin=stdin).stdout


@pytest.mark.parametrize(
    ("run", "output", "message"),
    [
        ("run/freeze.txt", "out", "holds no test results"),
        ("run", "run/linux/junit.xml", "is part of the input run"),
        ("run", "-", "needs the name of a file"),
        ("run", "run/freeze.txt/out", "cannot write"),
    ],
)
def test_the_command_refuses(run, output, message):
    write_run("run", SMALL)
    done = cli("snapshot", run, "-o", output)
    assert done.returncode == 2 and message in done.stderr


def test_jobs_with_the_same_tests_share_their_ids():
    first, second = loaded(snapshot_of(jobs(linux={"m::a": PASS}, windows={"m::a": BOOM}))).reports
    assert first.results.ids is second.results.ids


@pytest.mark.parametrize("name", ["py39-mac.snapshot", "junit.xml", "attempt-2-shard-1-of-4", "all/run.gz"])
def test_its_own_name_means_nothing(name):
    for stored in ({name: snapshot_of(SMALL)}, {"artifact.zip": zipped({name: snapshot_of(SMALL)})}):
        result = compare_files(SMALL, stored)
        assert [(job.name, job.packages) for job in result.matching.head] == [
            ("linux", {"numpy": "2.0"}),
            ("windows", {"numpy": "2.0"}),
        ]
        assert not result.problems and not result.matching.guesses


def test_snapshots_as_parts_of_a_run():
    one = snapshot(write_run("run", {"junit.xml": {"m::a": PASS}}) / "junit.xml")
    assert job_names({"mysql/x.snapshot": one, "sqlite/y.snapshot": one}) == ["mysql", "sqlite"]
    assert job_names({"mysql.snapshot": one, "sqlite.snapshot": one}) == ["mysql", "sqlite"]
    result = compare_files(SMALL, {**SMALL, "copy.snapshot": snapshot_of(SMALL)})
    assert [job.coverage.counts for job in result.matching.head] == [
        job.coverage.counts for job in result.matching.base
    ]


def test_a_failed_test_without_a_failure_still_fails():
    content = document()
    for report in content["reports"]:
        report["failures"] = []
    assert {"m::b": (Failure(),)} in [report.results.failures for report in loaded(packed(content)).reports]


def test_a_newer_version_is_refused():
    with pytest.raises(InputError, match=f"stored is refused: it is a snapshot of format {VERSION + 1}.*upgrade"):
        loaded(packed("anything", VERSION + 1))


def test_a_cut_or_flipped_byte_never_gives_other_results():
    data = snapshot_of(SMALL)
    whole = loaded(data).reports
    for at in range(0, len(data), 3):
        assert not any(report.results for report in loaded(data[:at]).reports)
        reports = loaded(data[:at] + bytes([data[at] ^ 4]) + data[at + 1 :]).reports
        assert reports == whole or not any(report.results for report in reports)


def test_a_damaged_part_is_incomplete_evidence():
    result = compare_files(SMALL, {**SMALL, "more.snapshot": snapshot_of(SMALL)[:-9]})
    assert result.gate.exit_code == 3 and [kind for _, kind, _ in problems(result)] == ["unreadable"]


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("ids", ["m::b", "m::a"]),
        ("ids", ["m::a", "m::a"]),
        ("ids", ["", "m::a"]),
        ("ids", ["m::a", "m::b\0c"]),
        ("ids", ["m::a", 1]),
        ("id_lists", [[0, 3], [0, 1]]),
        ("id_lists", [[0], [0, 1]]),
        ("id_lists", [[-2, 2], [0, 1]]),
        ("failures", []),
        ("failures", [{"message": 1}]),
        ("environments", [{"path": [], "packages": {"a": 1}, "commit": "", "log": False}]),
        ("reports", None),
        ("report.statuses", "p"),
        ("report.statuses", "pp"),
        ("report.statuses", "xf"),
        ("report.id_list", -1),
        ("report.failures", [[]]),
        ("report.failures", [[1, True]]),
        ("report.failures", [[1, 0], [1]]),
        ("report.records", 10**400),
        ("report.names", "some"),
        ("report.gaps", [{"kind": "odd", "text": ""}]),
        ("report.path", "linux"),
        ("report.log", 0),
        ("report.reasons", ["without codes"]),
        ("report.reason_codes", "09"),
        ("unread", [{"path": [], "content": "odd", "failures": 0, "unrun": 0}]),
        ("changed_files", [1]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_inconsistent_content_is_unreadable(key, value):
    content = document()
    linux = next(report for report in content["reports"] if "linux" in report["path"])
    (linux if "." in key else content)[key.rpartition(".")[2]] = value
    [report] = loaded(packed(content)).reports
    assert not report.results and "damaged snapshot" in report.gaps[0].text


@pytest.mark.parametrize("body", [b"", b"[]", b"\xff\xfe", b"[" * 100_000], ids=lambda body: str(len(body)))
def test_a_body_that_is_no_object_is_unreadable(body):
    [report] = loaded(gzip.compress(b"failsdiff snapshot 1\n" + body)).reports
    assert "damaged snapshot" in report.gaps[0].text


@pytest.mark.parametrize(
    "bomb", [{"padding": " " * 3_000_000}, {"ids": ["m" * 10_000], "id_lists": [[0, 1]] * 300}], ids=["gzip", "lists"]
)
def test_expansion_is_limited(bomb, monkeypatch):
    monkeypatch.setattr(files, "FREE_EXPANSION", 1 << 16)
    with pytest.raises(InputError, match="expands more than"):
        loaded(packed(document() | bomb))
