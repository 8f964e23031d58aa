import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from failsdiff.github.downloads import file_names
from tests.github.fake import FORK, REPO, zipped
from tests.runs import BOOM, PASS, cli

RED, GREEN = {"m::test_a": BOOM}, {"m::test_a": PASS}
LINUX = {"linux": RED}


def fetch(*arguments, **options):
    return cli("fetch", "out", "--workflow", "ci.yml", *arguments, **options)


def names(folder="out"):
    return sorted(path.name for path in Path(folder).iterdir())


def fetched_commit(folder="out"):
    return Path(folder, "commit.txt").read_text().strip()


def test_a_red_run_is_the_base_and_compares_with_a_given_run(github):
    sha = github.commit()
    base = github.run(sha, {"linux": RED, "windows": GREEN})
    head = github.run(sha, {"linux": RED, "windows": RED}, event="pull_request", head_repository=FORK)
    done = fetch("--commit", "main")
    assert (done.returncode, names(), fetched_commit()) == (0, ["commit.txt", "linux.zip", "windows.zip"], sha)
    assert f"out: 2 artifacts of run {base['id']} (push at {sha[:7]}, failure)" in done.stderr
    assert cli("fetch", "head", "--run", head["id"], "--repo", REPO).returncode == 0
    assert cli("out", "head").returncode == 1
    assert cli("out", "head", "--job", "linux").returncode == 0


@pytest.mark.parametrize(
    ("fields", "said"),
    [
        ({"conclusion": "cancelled"}, "cancelled) did not run to its end"),
        ({"conclusion": "startup_failure"}, "did not run to its end"),
        ({"status": "in_progress", "conclusion": None}, "in_progress) did not run to its end"),
        ({"head_sha": "0" * 40}, "has no run\n"),
        ({"event": "pull_request", "head_repository": FORK}, "has no run that may serve"),
        ({"event": "pull_request"}, "has no run that may serve"),
        ({"event": "pull_request_target"}, "has no run that may serve"),
        ({"event": "workflow_run"}, "has no run that may serve"),
        ({"head_repository": FORK}, "has no run that may serve"),
        ({"head_repository": None}, "has no run that may serve"),
    ],
)
def test_an_unfit_run_is_walked_past(github, fields, said):
    good = github.run(github.commit(), LINUX)
    github.run(github.commit(), LINUX, **fields)
    done = fetch("--commit", "main")
    assert fetched_commit() == good["head_sha"]
    assert said in done.stderr


@pytest.mark.parametrize(
    ("expired", "said"),
    [
        ({}, "has no artifacts"),
        ({"wheel": False}, "has no artifact named test-*, only wheel"),
        ({"test-a": True}, "has expired artifacts: test-a"),
        ({"test-a": False, "test-b": True}, "has expired artifacts: test-b"),
    ],
)
def test_a_run_without_all_its_artifacts_is_walked_past(github, expired, said):
    good = github.run(github.commit(), {"test-a": RED})
    github.upload(good, "wheel", b"not wanted", expired=True)
    newer = github.run(github.commit(), {})
    for name, gone in expired.items():
        github.upload(newer, name, RED, gone)
    done = fetch("--commit", "main", "--artifact", "test-*")
    assert (fetched_commit(), names()) == (good["head_sha"], ["commit.txt", "test-a.zip"])
    assert said in done.stderr


def test_of_several_runs_at_a_commit_the_newest_usable_push_is_taken(github):
    sha = github.commit()
    github.run(sha, {"older": RED})
    github.run(sha, {"wanted": RED})
    github.run(sha, {"cancelled": RED}, conclusion="cancelled")
    github.run(sha, {"nightly": RED}, event="schedule")
    fetch("--commit", sha)
    assert names() == ["commit.txt", "wanted.zip"]


def test_the_walk_follows_first_parents_across_pages(github):
    good = github.run(github.commit(), LINUX)
    github.branches["side"] = good["head_sha"]
    for _ in range(120):
        side = github.commit(branch="side")
    github.run(side, LINUX, head_branch="side")
    github.commit(side)
    fetch("--commit", "main")
    assert fetched_commit() == good["head_sha"]


def test_no_base_within_the_limit_is_an_error(github):
    github.run(github.commit(), LINUX)
    for _ in range(3):
        github.commit()
    done = fetch("--commit", "main", "--limit", 2)
    assert (done.returncode, names(".")) == (2, [])
    assert "no usable run in 3 commits back from main (the limit is 2 ancestors)" in done.stderr
    assert fetch("--commit", "main", "--limit", 3).returncode == 0


@pytest.mark.parametrize("mergeable", [True, False])
def test_a_pull_requests_base_is_the_commit_that_it_was_merged_with(github, mergeable):
    opened_at = github.run(github.commit(), LINUX)
    github.push_to_pull()
    merged_with = github.run(github.commit(), LINUX)
    pull = github.push_to_pull()
    github.run(github.commit(), LINUX)
    if not mergeable:
        pull["merge_commit_sha"] = None
    fetch("--pr", 5)
    assert fetched_commit() == (merged_with if mergeable else opened_at)["head_sha"]


def test_the_newest_artifact_of_each_name_is_taken_from_all_pages(github):
    run = github.run(github.commit(), {"test-linux": RED, "test-macos": RED})
    github.upload(run, "test-windows", RED, expired=True)
    for number in range(230):
        github.upload(run, f"wheel-{number}", b"")
    github.upload(run, "test-linux", GREEN)
    github.upload(run, "test-windows", GREEN)
    fetch("--run", run["id"], "--artifact", "test-*")
    found = [Path(f"out/test-{job}.zip").read_bytes() for job in ("linux", "macos", "windows")]
    assert found == [zipped(GREEN), zipped(RED), zipped(GREEN)]


def test_every_byte_arrives_whatever_gh_is_told_about_terminals(github):
    content = zipped(RED) + b"\x1b[31m\\u001b\r\n" + bytes(range(256))
    run = github.run(github.commit(), {"linux": content})
    done = fetch("--run", run["id"], env={"GH_FORCE_TTY": "80", "CLICOLOR_FORCE": "1", "GH_DEBUG": "api"})
    assert done.returncode == 0, done.stderr
    assert Path("out/linux.zip").read_bytes() == content


def test_the_last_runs_sort_oldest_first(github):
    kept = [github.run(github.commit(), LINUX) for _ in range(10)]
    for _ in range(110):
        github.run(kept[0]["head_sha"], {}, event="pull_request", head_repository=FORK)  # from a fork's own main
    github.run(github.commit(), LINUX, conclusion="cancelled")
    github.run(github.commit(branch="other"), LINUX, head_branch="other")
    kept.append(github.run(github.commit(), LINUX, event="schedule"))
    assert fetch("--last", 4).returncode == 0
    folders = sorted(names(), key=lambda name: [int(number) for number in re.findall(r"\d+", name)])
    assert [fetched_commit(f"out/{name}") for name in folders] == [run["head_sha"] for run in kept[-4:]]
    done = cli("fetch", "nights", "--workflow", ".github/workflows/ci.yml", "--last", 4, "--event", "schedule")
    assert len(names("nights")) == 1
    assert "found only 1 usable run of the 4 asked for" in done.stderr


@pytest.mark.parametrize(
    ("artifacts", "files"),
    [
        (["tests (ubuntu, 3.12)", "résultats"], ["tests (ubuntu, 3.12).zip", "résultats.zip"]),
        (["../up", "/root", "C:\\x", "a\nb"], ["_._up.zip", "_root.zip", "C__x.zip", "a_b.zip"]),
        (["._linux", "NUL", "con.x", "conda"], ["__linux.zip", "_NUL.zip", "_con.x.zip", "conda.zip"]),
        (
            ["Linux", "linux", "linux~2", "a/b", "a:b"],
            ["Linux.zip", "linux~2.zip", "linux~2~2.zip", "a_b.zip", "a_b~2.zip"],
        ),
        (["é" * 300, "é" * 301], ["é" * 100 + ".zip", "é" * 100 + "~2.zip"]),
    ],
)
def test_file_names(artifacts, files):
    assert file_names(artifacts) == files


def test_an_artifacts_name_cannot_leave_the_folder(github):
    run = github.run(github.commit(), {"../up": RED, "commit.txt": RED})
    fetch("--run", run["id"])
    assert (names("."), names()) == (["out"], ["_._up.zip", "commit.txt", "commit.txt.zip"])


@pytest.mark.parametrize(("pattern", "status"), [("/49999/zip", 410), ("/blobs/49999", 500), ("/artifacts$", 403)])
def test_a_failure_leaves_nothing(github, pattern, status):
    github.run(github.commit(), {"linux": RED, "macos": RED, "windows": RED})
    github.refuse[pattern] = status
    done = fetch("--commit", "main")
    assert (done.returncode, names(".")) == (2, [])
    assert f"HTTP {status}" in done.stderr


def test_ctrl_c_leaves_nothing(github):
    run = github.run(github.commit(), {f"job-{number}": RED for number in range(9)})
    started, released = threading.Event(), threading.Event()
    github.on_download = lambda: (started.set(), released.wait(30))
    command = [sys.executable, "-m", "failsdiff", "fetch", "out", "--run", str(run["id"])]
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        assert started.wait(30)
        process.send_signal(signal.SIGINT)
        released.set()
    assert (process.returncode, names(".")) == (130, [])


def test_only_a_new_or_empty_folder_is_filled(github):
    github.run(github.commit(), LINUX)
    Path("out").mkdir()
    assert fetch("--commit", "main").returncode == 0
    Path("out/linux.zip").write_text("mine")
    for folder in ("out", "out/linux.zip", "."):
        done = cli("fetch", folder, "--run", 9000)
        assert (done.returncode, Path("out/linux.zip").read_text()) == (2, "mine")
        assert "name a new or empty folder" in done.stderr


@pytest.mark.parametrize(
    ("arguments", "env", "said"),
    [
        ("--workflow ci.yml", {}, "give one of --run, --pr, --commit and --last"),
        ("--run 1 --last 2", {}, "give one of"),
        ("--pr 5", {}, "--workflow ci.yml"),
        ("--run 9000 --branch main", {}, "--branch goes with --last"),
        ("--run 9000 --repo ../x", {}, "write OWNER/NAME"),
        ("--workflow ci.yml --last 1 --event pull_request", {}, "cannot serve as base"),
        ("--workflow ci.yml --last 1 --branch mian", {}, "no usable run on the branch mian"),
        ("--workflow cl.yml --commit main", {}, "workflows/cl.yml/runs: Not Found (HTTP 404); check the name"),
        ("--run 9000 --artifact x", {}, "has no artifact named x, only linux"),
        ("--run 9000", {"GH_TOKEN": "wrong"}, "gh auth login"),
        ("--run 9000", {"GH_REPO": ""}, "--repo"),
        ("--run 9000", {"PATH": os.devnull}, "install the GitHub CLI"),
    ],
)
def test_errors(github, arguments, env, said):
    github.run(github.commit(), LINUX)
    done = cli("fetch", "out", *arguments.split(), env=env)
    assert (done.returncode, names(".")) == (2, [])
    assert said in done.stderr
