"""Whole reports, byte for byte. After a change that is meant, run `make golden` and read the diff."""

import os
import re
import shutil
from pathlib import Path

import pytest

from tests.runs import BOOM, FLAKY, PASS, SAMPLES, SKIP, cli, jobs, junit, passing, write_run

GOLDEN = Path(__file__).parent / "golden"
SUFFIXES = {"text": "txt", "markdown": "md", "junit": "xml", "json": "json", "github": "github.txt", "waivers": "toml"}
COMMANDS = {
    **{f"samples.{suffix}": f"samples/base samples/head --format {name}" for name, suffix in SUFFIXES.items()},
    **{f"troubled.{suffix}": f"base head --config waivers.toml --format {name}" for name, suffix in SUFFIXES.items()},
    **{f"bisect.{SUFFIXES[name]}": f"bisect samples/nights --format {name}" for name in ("text", "markdown", "json")},
    "verbose.txt": "samples/base samples/head -v",
    "history.txt": "samples/base samples/head --history samples/nights",
    "explain.txt": "explain samples/base samples/head running_mean",
}


@pytest.fixture
def runs():
    """The samples, and a pair of runs with a little of everything that they lack."""
    shutil.copytree(SAMPLES, "samples")
    base = passing(12) | {"m::known": BOOM, "m::silenced": "KeyError: 'k'", "m::waived": PASS}
    head = base | {"m::silenced": SKIP, "m::waived": "OSError: disk", "m::test_aa": FLAKY, "m::added": PASS}
    write_run("base", jobs(linux_py312=base, macos_py312=base, windows_py312=base))
    write_run("head", jobs(linux_py313=head | {"m::test_ab": "TypeError: no"}, macos_py313=junit(head)[:400]))
    Path("waivers.toml").write_text('[[waiver]]\ntest = "waived"\nreason = "agreed"\nexpires = 2999-01-01\n')


@pytest.mark.parametrize("name", COMMANDS)
def test_the_report_is_as_recorded(name, runs):
    report = re.sub(r"expires = [\d-]+", "expires = DATE", cli(*COMMANDS[name].split()).stdout).replace("\\\\", "/")
    if os.environ.get("WRITE_GOLDEN"):
        (GOLDEN / name).write_text(report, encoding="utf-8")
    assert report == (GOLDEN / name).read_text(encoding="utf-8")
