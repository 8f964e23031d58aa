"""The examples in the README and the docs, run as they stand."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

from failsdiff.config import load_settings
from tests.runs import PASS, ROOT, SAMPLES, cli, compare_files

PAGES = [ROOT / "README.md", ROOT / "CONTRIBUTING.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language):
    return [
        pytest.param(block, id=page.name)
        for page in PAGES
        for block in re.findall(
            rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL
        )
    ]


@pytest.fixture
def samples():
    shutil.copytree(SAMPLES, "samples")


@pytest.mark.parametrize("block", blocks("console"))
def test_commands_print_what_is_shown(block, samples):
    for example in re.split(r"^\$ ", block, flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        program, *arguments = shlex.split(command)
        done = cli(*arguments)
        assert program == "failsdiff" and done.returncode in (0, 1, 3), done.stderr
        assert not shown or doctest.OutputChecker().check_output(shown, done.stdout, doctest.ELLIPSIS), done.stdout


@pytest.mark.parametrize("block", blocks("toml"))
def test_configurations_load(block):
    Path("example.toml").write_text(block, encoding="utf-8")
    assert load_settings("example.toml") != load_settings()


@pytest.mark.parametrize("block", blocks("python"))
def test_programs_run(block, samples):
    assert "assert " in block
    exec(block, {})


@pytest.mark.parametrize("page", ["CONTRIBUTING.md", "docs/architecture.md"])
def test_the_files_that_a_contributor_is_sent_to_exist(page):
    paths = re.findall(r"`([\w/]+(?:\.py|/))`", (ROOT / page).read_text(encoding="utf-8"))
    folders = (ROOT, ROOT / "failsdiff", ROOT / "failsdiff/loader")
    assert paths and [path for path in paths if not any((folder / path).exists() for folder in folders)] == []


def test_paths_name_the_jobs_that_the_table_says():
    table = (ROOT / "docs/comparing.md").read_text(encoding="utf-8").partition("| path | job |")[2].partition("\n\n")[0]
    rows = re.findall(r"\| `(.+)` \| `(.+)` \|", table)
    assert rows
    for path, job in rows:
        assert compare_files(*[{path: {"t": PASS}}] * 2).matching.head[0].name == job


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\(([\w./-]+)(?:#([\w-]+))?\)", page.read_text(encoding="utf-8")):
        assert (page.parent / target).exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.+)", (page.parent / target).read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
