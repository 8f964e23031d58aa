import json
import os
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from failsdiff import cli as program
from failsdiff import pipeline
from tests.runs import BOOM, PASS, SAMPLES, cli, jobs, junit, write_run

BASE, HEAD = SAMPLES / "base", SAMPLES / "head"


def test_json_of_the_samples():
    done = cli(BASE, HEAD, "--format", "json")
    report = json.loads(done.stdout)
    assert (done.returncode, done.stderr, report["schema"], report["problems"]) == (1, "", 1, [])
    assert report["gate"]["reasons"] == ["2 tests newly fail", "1 test fails worse"]
    assert report["head"]["jobs"][0] == {
        "name": "py311-macos-latest",
        "axes": {"os": "macos", "python": "3.11"},
        "records": 10,
        "failed": 3,
        "skipped": 1,
    }
    assert [(f["test"].partition("::")[2], f["verdict"], f["where"], f["blocks"]) for f in report["findings"]] == [
        ("test_cache", "still_failing", "windows", False),
        ("test_dot", "still_failing", "all 9 jobs", False),
        ("test_pad_default_width", "fixed", "all 9 jobs", False),
        ("test_quantize", "changed", "all 9 jobs", False),
        ("test_resize[16]", "newly_failing", "nightly", True),
        ("test_resize[4]", "newly_failing", "nightly", True),
        ("test_running_mean", "changed", "all 9 jobs", True),
    ]
    assert {f["cause"] for f in report["findings"]} == {cause["id"] for cause in report["causes"]}
    assert cli("diff", BASE, HEAD, "--output", "json=out/r.json").stdout.endswith("1 fixed)\n")
    assert Path("out/r.json").read_text() == done.stdout


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ("--fail-on none", 0),
        ("--fail-on worse --drift 1e6", 0),
        ("--fail-on flaky,CHANGED --drift 1e6", 1),
        ("--ignore-job *nightly* --ignore-test *mean", 0),
        ("--job py311* --test test_resize*", 0),
        ("--test test_dot --expect-job *arm*", 3),
    ],
)
def test_options_decide_the_exit_code(options, code):
    assert cli(BASE, HEAD, *options.split()).returncode == code


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([BASE], "Missing argument"),
        ([BASE, "nowhere"], "nowhere: "),
        ([BASE, ""], "path is empty"),
        ([BASE, "."], "holds no test results"),
        (["-", "-"], "only one run"),
        ([BASE, HEAD, "--format", "jsno"], "did you mean 'json'"),
        ([BASE, HEAD, "--output", "r.json"], "FORMAT=PATH"),
        ([BASE, HEAD, "--output", "json=."], "cannot write"),
        ([BASE, HEAD, "--job-pattern", "("], "not a regular expression"),
        ([BASE, HEAD, "--config", "absent.toml"], "absent.toml: "),
    ],
)
def test_bad_usage_is_exit_2_with_its_cause(arguments, message):
    done = cli(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr and "Traceback" not in done.stderr


def test_a_bug_is_exit_4(monkeypatch, capsys):
    monkeypatch.setattr(pipeline, "diff", None)
    monkeypatch.setattr(program, "gc", Mock())
    monkeypatch.setattr(sys, "argv", ["failsdiff", str(BASE), str(HEAD)])
    with pytest.raises(SystemExit) as stop:
        program.main()
    assert stop.value.code == 4 and "bug in failsdiff" in capsys.readouterr().err


@pytest.mark.parametrize(("arguments", "code"), [(["--help"], 0), (["-h"], 0), ([], 2)])
def test_help_shows_the_comparison_and_the_other_commands(arguments, code):
    done = cli(*arguments)
    shown = done.stdout + done.stderr
    assert done.returncode == code
    assert "failsdiff base/ head/" in shown and "--fail-on" in shown and "--install-completion" in shown
    listed = shown.partition("Commands:\n")[2].partition("\n\n")[0]
    assert [line.split()[0] for line in listed.splitlines()] == ["diff", "explain", "bisect", "fetch", "snapshot"]


def test_help_imports_nothing_that_does_the_work():
    imported = cli("--help", env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr.split()
    assert "failsdiff.cli.fetch" in imported
    assert not {"failsdiff.config", "failsdiff.github.api", "failsdiff.loader", "rich"}.intersection(imported)


def test_version():
    assert cli("--version").stdout.startswith("failsdiff 0.")


@pytest.mark.parametrize("start", [[], ["diff"], ["--drift", "4"], ["--test", "fetch", "--test", "*"], ["--"]])
def test_the_comparison_is_the_default_command(start):
    assert cli(*start, BASE, HEAD).returncode == 1


def test_only_the_options_that_are_given_replace_the_files_settings():
    Path("failsdiff.toml").write_text('fail-on = "none"')
    assert cli(BASE, HEAD).returncode == 0
    assert cli(BASE, HEAD, "--fail-on", "new").returncode == 1


def test_a_side_from_standard_input():
    base = write_run("base", jobs(linux={"t": PASS}))
    assert cli(base, "-", input=junit({"t": BOOM})).returncode == 1
    assert cli("-", base, input=junit({"t": BOOM})).returncode == 0


def test_colour_only_where_it_is_wanted():
    assert "\x1b" not in cli(BASE, HEAD).stdout
    assert "\x1b[1;31m" in cli(BASE, HEAD, env={"FORCE_COLOR": "1"}).stdout
    assert "\x1b" not in cli(BASE, HEAD, env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout


def test_a_console_that_is_not_utf8():
    runs = write_run("base", jobs(linux={"größe": PASS})), write_run("head", jobs(linux={"größe": BOOM}))
    done = cli(*runs, env={"PYTHONIOENCODING": "ascii"})
    assert done.returncode == 1 and "gr\\xf6\\xdfe" in done.stdout


@pytest.mark.skipif(os.name == "nt", reason="Windows reports a closed pipe as another error")
@pytest.mark.parametrize(("head", "code"), [(BASE, 0), (HEAD, 1)])
def test_a_closed_pipe_keeps_the_verdict(head, code):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([sys.executable, "-m", "failsdiff", BASE, head], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (code, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_is_an_error():
    done = cli(BASE, BASE, "--output", "json=/dev/full")
    assert done.returncode == 2 and "No space left" in done.stderr


@pytest.mark.skipif(os.name == "nt", reason="needs /dev/stdout")
def test_an_output_that_is_standard_output_replaces_nothing():
    with Path("log").open("wb") as log:
        subprocess.run([sys.executable, "-m", "failsdiff", BASE, BASE, "--output=json=/dev/stdout"], stdout=log)
    assert Path("log").read_text().startswith("{") and Path("log").read_text().endswith("no news\n")


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("e", "explain"),
        ("--form", "--format"),
        ("--he", "--help"),
        ("a b --form", "--format"),
        ("bisect --rep", "--repeat"),
    ],
)
def test_completion(typed, word):
    words = {"COMP_WORDS": f"failsdiff {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert cli(env={"_FAILSDIFF_COMPLETE": "complete_bash", **words}).stdout.split() == [word]
