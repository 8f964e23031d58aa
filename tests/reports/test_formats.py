"""What holds for every format that people read."""

import html
from datetime import date

import pytest

from failsdiff import reports
from failsdiff.model.settings import Waiver
from failsdiff.reports import View
from tests.reports.hostile import TEXTS, commands, result_with
from tests.runs import BOOM, PASS, ROOT, cli, compare_files, jobs

FORMATS = ["markdown", "github", "junit", "html"]


@pytest.mark.parametrize("format", FORMATS)
def test_nothing_that_the_terminal_shows_is_lost(format):
    waivers = (
        Waiver("on its way", date(2999, 1, 1), tests=("waived",)),
        Waiver("too late", date(2020, 1, 1), tests=("expired",)),
        Waiver("idle", date(2999, 1, 1), tests=("unused",)),
    )
    base = {"m::waived": PASS, "m::expired": PASS, "m::other": "KeyError: old"}
    head = {"m::waived": BOOM, "m::expired": "OSError: disk", "m::other": "TypeError: something else"}
    result = compare_files(jobs(py310_linux=base, py310_macos=base), jobs(py311_linux=head), waivers=waivers)
    text = " ".join(html.unescape(reports.render(format, result, View())).split())
    for fact in (
        *("blocked", "m::expired", "OSError: disk", "KeyError: old", "--common-jobs", "is now py311-linux"),
        *("waived until 2999-01-01: on its way", "expired on 2020-01-01: too late", "unused was not needed"),
        "--format waivers" if format == "github" else "[[waiver]]",
    ):
        assert fact in text.lower() or fact in text


@pytest.mark.parametrize("format", ["markdown", "junit", "html"])
@pytest.mark.parametrize("text", TEXTS)
def test_a_report_can_be_printed_to_a_ci_log(format, text):
    output = reports.render(format, result_with(text), View(verbose=True))
    assert not commands(output)
    assert not set(output) & set("\x00\x1b\x85\u2028\u202e\ud800")


def test_the_example_in_the_docs_writes_all_in_one_pass(tmp_path):
    example = (ROOT / "docs/reports.md").read_text("utf-8").split("```")[1].replace("\\\n", "")
    _, _, base, head, *options = example.split()
    done = cli(ROOT / base, ROOT / head, *options)
    outputs = [done.stdout, *(path.read_text("utf-8") for path in tmp_path.iterdir())]
    assert done.returncode == 1 and ["align_corners" in output for output in outputs] == [True] * len(FORMATS)
