"""Searches that run real commands, in a real repository."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from tests.runs import BOOM, PASS, cli, junit

CULPRIT, UNBUILDABLE = 41, {30, 31, 32, 47}
CHECK = """
import os, pathlib, shutil
pathlib.Path("left-behind").touch(exist_ok=False)
shutil.copy("report.xml", os.environ["FAILSDIFF_OUTPUT"])
"""
# One child stays in the process group without its parent, and one leaves the group.
HANG = """
import os, pathlib, subprocess, sys, time
if os.environ["FAILSDIFF_POINT"] in ("good", "bad"):
    sys.exit(print("TAP version 13\\n1..1\\n" + "not " * (os.environ["FAILSDIFF_POINT"] == "bad") + "ok 1 - adds"))
sleep = [sys.executable, "-c", "import time; time.sleep(60)"]
pids = [os.getpid(), subprocess.Popen(sleep, start_new_session=True).pid]
if os.name == "posix":
    orphan = f"import subprocess as s; print(s.Popen({sleep}, stdout=s.DEVNULL).pid)"
    pids.append(int(subprocess.check_output([sys.executable, "-c", orphan])))
draft = pathlib.Path(__file__).with_name("draft")
draft.write_text("\\n".join([os.getcwd(), *map(str, pids)]))
draft.replace(draft.with_name("started"))
time.sleep(60)
"""


def git(*arguments, **options):
    return subprocess.run(["git", *arguments], check=True, capture_output=True, **options).stdout.decode().strip()


def commit(number, parents, branch="main", broken=None):
    """In the words of `git fast-import`. `test_a` fails another way from 10 to 24, and `test_b` from 5 on."""
    broken = number >= CULPRIT if broken is None else broken
    first = BOOM if broken else "KeyError: 'axis'" if 10 <= number < 25 else PASS
    report = junit({"m::test_a": first, "m::test_b": "OSError: unrelated" if number >= 5 else PASS})
    files = {"check.py": "does not build" if number in UNBUILDABLE else CHECK, "report.xml": report}
    return (
        f"commit refs/heads/{branch}\nmark :{number + 1}\ncommitter Test <test@example.com> {number + 1} +0000\n"
        f"data <<END\nChange {number}\nEND\n"
        + "".join(f"{word} :{parent + 1}\n" for word, parent in zip(("from", "merge"), parents, strict=False))
        + "".join(f"M 644 inline {name}\ndata <<END\n{text}\nEND\n" for name, text in files.items())
    )


@pytest.fixture
def repository(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    git("init", "--initial-branch=main", "project")
    monkeypatch.chdir("project")
    history = [commit(number, [number - 1] if number else []) for number in range(64)]
    history += [commit(100, [35], "side", False), commit(101, [100], "side"), commit(102, [38, 101], "merged")]
    git("fast-import", input="".join(history).encode())
    git("reset", "--hard")
    Path("check.py").write_text("work in progress")
    Path("notes.txt").write_text("untracked")
    before = state()
    yield
    assert state() == before


def state():
    files = {path: path.read_bytes() for path in (*Path().glob("*.*"), Path(".git/index")) if path.is_file()}
    return files, git("worktree", "list"), git("for-each-ref"), git("reflog")


def bisect_commits(span, *options, **more):
    return cli("bisect", "--commits", span, "--run", f'"{sys.executable}" check.py', *options, **more)


def sha(number):
    return git("rev-parse", f"main~{63 - number}")


def test_64_commits_take_at_most_12_probes_which_are_kept(repository):
    hook = {"GIT_INDEX_FILE": str(Path(".git/index").resolve()), "GIT_DIR": str(Path(".git").resolve())}
    done = bisect_commits("main~63..main", "--test", "test_a", "--format", "json", env=hook)
    report = json.loads(done.stdout)
    assert [(onset["last_good"], onset["first_bad"]) for onset in report["onsets"]] == [(sha(40), sha(41))]
    assert done.stderr.count("running") == report["probes"] <= 12
    assert "gave no test results" in done.stderr

    both = bisect_commits("main~63..main")
    assert f"commit    {sha(5)[:10]} Change 5\n" in both.stdout
    assert f"commit    {sha(41)[:10]} Change 41\n" in both.stdout
    assert both.stderr.count("kept") == report["probes"]


def test_a_merged_branch_is_one_step_which_can_be_searched_in_turn(repository):
    (onset,) = json.loads(bisect_commits("main~30..merged", "--test", "test_a", "--format", "json").stdout)["onsets"]
    assert onset["first_bad"] == git("rev-parse", "merged")
    inside = onset["notes"][0].split("--commits ")[1].split()[0]
    assert "Change 101" in bisect_commits(inside, "--test", "test_a").stdout


@pytest.mark.parametrize(("span", "message"), [("main..main~3", "descendant"), ("nowhere..main", "nowhere")])
def test_a_bad_range(repository, span, message):
    done = bisect_commits(span)
    assert done.returncode == 2
    assert message in done.stderr


def test_the_point_reaches_the_command_only_through_the_environment():
    Path("show.py").write_text(
        "import os; point = os.environ['FAILSDIFF_POINT']\n"
        "print('TAP version 13\\n1..1\\n' + 'not ' * (point != 'a, b') + 'ok 1 - adds')"
    )
    values = ["a, b", "$(echo x > made) & echo x > made"]
    options = [word for value in values for word in ("--values", value)]
    done = cli("bisect", "--run", f'"{sys.executable}" show.py', *options, "--probes", "p", "--format", "json")
    assert [[onset["last_good"], onset["first_bad"]] for onset in json.loads(done.stdout)["onsets"]] == [values]
    assert not Path("made").exists()


def eventually(condition):
    deadline = time.monotonic() + 20
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def ended(pid):
    try:
        return psutil.Process(int(pid)).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_time_out_ends_every_process_and_gives_no_answer():
    Path("hang.py").write_text(HANG)
    command = f'"{sys.executable}" hang.py'
    done = cli("bisect", "--run", command, "--values", "good,slow,bad", "--timeout", "2", "--probes", "p")
    assert "no answer from slow: it timed out" in done.stdout
    assert eventually(lambda: all(map(ended, Path("started").read_text().split("\n")[1:])))


@pytest.mark.skipif(os.name != "posix", reason="sends signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_no_process_worktree_or_kept_probe(repository, tmp_path, ending):
    (tmp_path / "hang.py").write_text(HANG)
    command = f'"{sys.executable}" "{tmp_path / "hang.py"}"'
    with subprocess.Popen(
        [sys.executable, "-m", "failsdiff", "bisect", "--commits", "main~9..", "--run", command],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as search:
        assert eventually((tmp_path / "started").exists)
        search.send_signal(ending)
    tree, *pids = (tmp_path / "started").read_text().split("\n")
    assert search.returncode == 128 + ending
    assert eventually(lambda: all(map(ended, pids)))
    assert not Path(tree).parent.exists()
    assert not list((tmp_path / "cache").rglob("*.json"))
