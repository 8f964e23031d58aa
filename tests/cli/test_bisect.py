import json
import re
import shlex

import pytest

from tests.history.nights import TEST, series, write_nights
from tests.runs import PASS, ROOT, SAMPLES, cli


def test_the_example_in_the_manual_is_what_the_program_prints():
    manual = (ROOT / "docs/bisecting.md").read_text(encoding="utf-8")
    command, shown = re.search(r"```console\n\$ failsdiff (.*?)\n(.*?)```", manual, re.DOTALL).groups()
    done = cli(*shlex.split(command), cwd=ROOT)
    assert (done.returncode, done.stdout, done.stderr) == (0, shown, "")


def test_json_names_runs_as_the_user_did_and_ranks_packages():
    names = [f"nights/night-{n}" for n in (3, 4, 5, 6)]
    report = json.loads(cli("bisect", *names, "--test", "test_resize[4]", "--format", "json", cwd=SAMPLES).stdout)
    (onset,) = report["onsets"]
    assert (report["schema"], onset["last_good"], onset["first_bad"]) == (1, names[1], names[3])
    assert onset["packages"] == [
        {"name": "imagelib", "before": "2.0.dev1", "after": "2.0.dev2", "why": "only in the failing jobs"},
        {"name": "certifi", "before": "2024.2.2", "after": "2024.6.2", "why": None},
    ]
    assert onset["commits"]["before"] == (SAMPLES / names[1] / "commit.txt").read_text().strip()


def test_a_job_that_lost_a_night_joins_the_story_of_the_others():
    text = cli("bisect", write_nights("nights", series(linux="..AA", macos=".._A"))).stdout
    assert re.findall(r"BEGAN  (.*)", text) == ["n2; last good n1 (1 test)"]
    assert "in macos: no answer from n2" in text


def test_a_stray_file_is_no_night(tmp_path):
    write_nights("nights", series(linux=".A"))
    (tmp_path / "nights/notes.txt").write_text("kept for a month")
    assert "2 runs from n0 to n1" in cli("bisect", "nights").stdout


def test_the_page_plots_the_error_of_each_night():
    page = cli("bisect", write_nights("nights", series(linux=".1_13")), "--format", "html").stdout
    dots = re.findall(r'<circle cx="[\d.]+%" cy="([\d.]+)%" r="3.5"><title>(.*?)<', page)[:3]
    assert [text for _, text in dots] == ["n1: 0.0013", "n3: 0.001", "n4: 0.12"]
    assert float(dots[2][0]) < float(dots[0][0]) < float(dots[1][0])


@pytest.mark.parametrize("format", ["text", "json", "markdown", "html"])
@pytest.mark.parametrize("nights", ["..", "AA", ".AABB", ".A.A.A", ".133"])
def test_every_format_shows_every_kind_of_result(format, nights):
    done = cli("bisect", write_nights("nights", series(linux=nights)), "--format", format)
    assert (done.returncode, TEST in done.stdout) == (0, nights != "..")


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_text_from_a_report_stays_text(format):
    nasty = "<script>x</script> @someone ##[error]"
    write_nights("nights", [{"junit.xml": {f"m::{nasty}": outcome}} for outcome in (PASS, f"ValueError: {nasty}")])
    shown = cli("bisect", "nights", "--format", format).stdout
    assert "someone" in shown
    assert "##[" not in shown
    assert format == "text" or "<script>" not in re.sub("`[^`\n]*`" if format == "markdown" else "\0", "", shown)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["nowhere"], "nowhere"),
        (["-v"], "name a folder of runs"),
        (["a", "b", "--repeat", "2"], "need --run"),
        (["--run", "exit 0"], "either --commits or --values"),
        (["a", "--run", "exit 0", "--values", "1,2"], "no stored runs"),
        (["--run", "exit 0", "--values", "1"], "two or more values"),
        (["--run", "exit 0", "--values", "1,2", "--timeout", "0"], "more than 0"),
        (["--run", "exit 0", "--commits", "main"], "GOOD..BAD"),
        (["--run", "exit 7", "--values", "1,2", "--probes", "p"], "gave no test results (exit status 7)"),
        (["a", "b", "--format", "junit"], "not a format"),
    ],
)
def test_bad_usage(arguments, message):
    done = cli("bisect", *arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert message in done.stderr
