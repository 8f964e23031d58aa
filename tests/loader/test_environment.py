import json

import pytest

from failsdiff.loader import load_runs
from failsdiff.matcher import find_jobs
from tests.runs import PASS, jobs, junit, write_run

GREEN = {"m::a": PASS}
WANTED = {"numpy": "2.1.0", "typing-extensions": "4.12"}
ROWS = [{"name": "NumPy", "version": "2.1.0"}, {"name": "typing_extensions", "version": "4.12"}]
COMMIT = "0123456789abcdef0123456789abcdef01234567"
SESSION = "=== test session starts ===\nm.py::a PASSED [100%]\n=== 1 passed in 0.10s ===\n"
LISTS = {
    "freeze": "NumPy==2.1.0\n# Editable\n-e git+https://host/me@abc#egg=me\ntyping_extensions==4.12\n",
    "freeze from PowerShell": "NumPy==2.1.0\r\ntyping.extensions==4.12\r\n".encode("utf-16"),
    "freeze with URLs": "numpy @ file:///t/x1/numpy-2.1.0-cp312-none-any.whl#sha256=1\ntyping-extensions===4.12\n",
    "columns": "Package Version Editable project location\n------- ------- -----\nnumpy   2.1.0   /a b\n"
    "typing_extensions 4.12\n\n[notice] A new release of pip is available\n",
    "uv": "Using Python 3.12.1 environment at: .venv\n"
    "Package Version\n------- -------\nnumpy 2.1.0\ntyping-extensions 4.12\n",
    "JSON": json.dumps(ROWS) + "\n[notice] A new release of pip is available\n",
    "conda JSON": json.dumps([{"base_url": "u" * 40_000, **row} for row in ROWS], indent=2),
    "micromamba JSON": json.dumps({"log_history": [], "packages": ROWS}, indent=4),
    "conda": "# packages in environment at /e:\n#\n# Name  Version  Build  Channel\n"
    "numpy  2.1.0  py312_0  conda-forge\ntyping_extensions  4.12  pypi_0\n",
    "conda export": "# platform: linux-64\nnumpy=2.1.0=py312_0\ntyping_extensions=4.12=pypi_0\n",
    "conda explicit": "@EXPLICIT\nhttps://h/c/numpy-2.1.0-py_0.conda#a1\n"
    "https://h/c/typing-extensions-4.12-0.tar.bz2\n",
    "micromamba": 'List of packages in environment: "/e"\n\n  Name  Version  Build  Channel\n──────\n'
    "  numpy  2.1.0  py312_0  conda-forge\n  typing_extensions  4.12  py_0  conda-forge\n",
    "log": "Successfully installed numpy-1.0 typing-extensions-4.12\nSuccessfully installed numpy-2.1.0\n",
    "log of the same tests": f"Successfully installed numpy-2.1.0 typing_extensions-4.12\n{SESSION}"
    "Successfully installed uploader-1.0\n",
}


def found(files):
    return find_jobs(load_runs([str(write_run("run", files))]))[0]


def six(version):
    return f"six=={version}\n"


def log(version):
    return f"Successfully installed six-{version}\n"


@pytest.mark.parametrize("kind", LISTS)
def test_a_list_is_known_by_its_content_and_is_no_report(kind):
    [job] = found({"junit.xml": GREEN, "anything.txt": LISTS[kind]})
    assert (job.name, job.packages, job.coverage.gaps, job.coverage.counts.records) == ("default", WANTED, (), 1)


@pytest.mark.parametrize(
    "text", ["numpy>=2\nsix==1\n", "six==1\nsee the manual\n", "KEY=value\n", '[{"name": "a", "version": ', "[]"]
)
def test_other_text_is_no_list(text):
    assert found({"junit.xml": GREEN, "other.txt": text})[0].packages == {}


def test_a_log_that_begins_with_a_list_is_a_log():
    assert found({"output.txt": six(1) + SESSION})[0].results.tests == ("m::a",)


TWO = jobs(mysql=GREEN, sqlite=GREEN)
FLAT = {"junit-py311.xml": GREEN, "junit-py311-nightly.xml": GREEN}


@pytest.mark.parametrize(
    ("files", "versions"),
    [
        ({**TWO, "mysql/freeze.txt": six(1)}, ["1", None]),
        ({**TWO, "mysql/env/freeze.txt": six(1)}, ["1", None]),
        ({**TWO, "whatever.txt": six(1)}, ["1", "1"]),
        ({**TWO, "freeze.txt": six(1), "sqlite/freeze.txt": six(2)}, ["1", "2"]),
        ({**TWO, "freeze.txt": six(1), "sqlite/install.log": log(2)}, ["1", "2"]),
        ({**TWO, "mysql/freeze.txt": six(1), "mysql/output.log": log(2) + SESSION}, ["1", None]),
        ({**TWO, "packages-sqlite/list.txt": six(2)}, [None, "2"]),
        ({**TWO, "oracle/freeze.txt": six(1), "lint.log": log(2)}, [None, None]),
        ({**FLAT, "freeze-py311.txt": six(1)}, ["1", None]),
        ({**FLAT, "freeze-py311-nightly.txt": six(2), "freeze-py312.txt": six(3)}, [None, "2"]),
        ({**FLAT, "py311.log": log(1) + SESSION, "py311-nightly.log": log(2) + SESSION}, ["1", "2"]),
        ({"0_test (3.11).txt": log(1) + SESSION, "1_test (3.12).txt": SESSION, "2_lint.txt": log(3)}, ["1", None]),
        ({"nox.log": "".join(f"nox > Running session py31{n}\n{log(n)}{SESSION}" for n in (1, 2))}, ["1", "2"]),
    ],
)
def test_which_jobs_a_list_holds_for(files, versions):
    assert [job.packages.get("six") for job in found(files)] == versions


def with_property(name):
    return junit(GREEN).replace(
        "<testsuite>", f'<testsuite><properties><property name="{name}" value="{COMMIT}"/></properties>'
    )


@pytest.mark.parametrize(
    ("files", "commits"),
    [
        ({**TWO, "commit.txt": COMMIT + "\n"}, [COMMIT, COMMIT]),
        ({**TWO, "commit.txt": COMMIT, "mysql/GIT_SHA": "abc1234 Fix an error\n"}, ["abc1234", COMMIT]),
        ({**TWO, "wheel.sha256": COMMIT, "commit.txt": "unknown"}, ["", ""]),
        (jobs(mysql=with_property("git.commit.id"), sqlite=with_property("seed")), [COMMIT, ""]),
    ],
)
def test_the_commit(files, commits):
    assert [job.commit for job in found(files)] == commits
