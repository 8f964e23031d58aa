"""What the machine may do to a run: signals, a full disk, closed streams."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.runs import PASS, SAMPLES, junit, write_run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a POSIX shell and /dev/full")
PROGRAM = [sys.executable, "-m", "failsdiff"]
RUNS = [SAMPLES / "base", SAMPLES / "head"]


def shell(script, *arguments):
    return subprocess.run(["sh", "-c", script, "sh", *PROGRAM, *arguments], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("script", "arguments", "message"),
    [
        ('"$@" >/dev/full', ["--help"], "No space left"),
        ('"$@" >&-', ["--version"], "it is closed"),
        ('"$@" <&-', ["-", RUNS[1]], "cannot be read"),
        ('"$@" 2>/dev/full', ["absent", "absent"], ""),
        ('"$@"', [*RUNS, "--output", "json=/"], "Is a directory"),
        ('ulimit -f 1; PYTHONUNBUFFERED=1 "$@" >out', [*RUNS, "--format", "json"], "File too large"),
        ('ulimit -f 1; PYTHONUNBUFFERED= "$@" >out', [*RUNS, "--format", "json"], "File too large"),
    ],
)
def test_a_broken_stream_is_exit_2(script, arguments, message):
    done = shell(script, *arguments)
    assert done.returncode == 2 and message in done.stderr and "Traceback" not in done.stderr


def test_a_full_disk_leaves_the_old_file():
    Path("out").write_text("old")
    assert shell('ulimit -f 1; "$@"', *RUNS, "--output", "json=out").returncode == 2
    assert {file.name: file.read_text() for file in Path().iterdir()} == {"out": "old"}


def test_being_ended_unwinds_quietly():
    os.mkfifo("pipe")
    with subprocess.Popen([*PROGRAM, "pipe", RUNS[1]], stderr=subprocess.PIPE) as process, Path("pipe").open("w"):
        process.terminate()
        assert (process.communicate()[1], process.returncode) == (b"", 128 + signal.SIGTERM)


@pytest.mark.parametrize("kilobytes", [20_000, 28_000, 36_000])
def test_a_lack_of_memory_at_the_start_is_no_verdict(kilobytes):
    if subprocess.run(["sh", "-c", f'ulimit -v {kilobytes}; "$0" -c "import runpy"', sys.executable]).returncode:
        pytest.skip("Python itself does not start in so little")
    assert shell(f'ulimit -v {kilobytes}; "$@"', *RUNS).returncode in (2, 4)


@pytest.mark.parametrize(
    "script",
    [
        '"$@" a.xml run --output json=a.xml',
        '"$@" a.xml run --output json=run/../run/a.xml',
        'ln -s a.xml link; "$@" a.xml run --output json=link',
        '"$@" - run --output json=a.xml <a.xml',
        '"$@" a.xml run --output waivers=failsdiff.toml',
        '"$@" bisect a.xml run --output json=a.xml',
    ],
)
def test_an_output_never_replaces_an_input(script):
    files = {"a.xml": junit({"t": PASS}), "run/a.xml": junit({"t": PASS}), "failsdiff.toml": "drift = 5\n"}
    write_run(".", files)
    done = shell(script)
    assert done.returncode == 2 and "is part of the input" in done.stderr
    assert {name: Path(name).read_text() for name in files} == files
