from fnmatch import fnmatch

import pytest

from failsdiff.matcher.axes import axes_of
from failsdiff.matcher.where import Matrix

JOBS = [
    f"{variant}-{system}-latest"
    for variant in ("py310", "py311", "py312", "py311-torch-nightly", "py312-torch-nightly", "py311-ort-nightly")
    for system in ("ubuntu", "macos", "windows")
]


@pytest.mark.parametrize(
    ("name", "axes"),
    [
        ("py311-ubuntu-latest", {"python": "3.11", "os": "linux"}),
        ("py39-torch-nightly-macos-13", {"python": "3.9", "os": "macos", "nightly": "torch-nightly"}),
        ("ubuntu-24.04, 3.12, pre", {"os": "linux", "python": "3.12", "nightly": "pre"}),
        ("3.11, mysql", {"python": "3.11", "variant": "mysql"}),
        ("linux-3.11", {"os": "linux", "python": "3.11"}),
        ("Windows-2022_x86_64_jdk-17", {"os": "windows", "arch": "x64", "java": "17"}),
        ("pypy3.10-django-3.2", {"python": "pypy3.10", "variant": "django-3.2"}),
        ("machine-winter", {"variant": "machine winter"}),
    ],
)
def test_axes(name, axes):
    assert axes_of(name) == axes


@pytest.mark.parametrize(
    ("globs", "where"),
    [
        ("*", "all 18 jobs"),
        ("*windows*", "windows"),
        ("*nightly*", "nightly"),
        ("*torch*ubuntu* *torch*macos*", "torch-nightly, not windows"),
        ("py310* py312*", "not py311"),
        ("py311-ubuntu* py311-macos* py311-windows*", "py311, not nightly"),
        ("py310-macos-latest", "py310-macos-latest"),
        ("py310* *ort*", "py310 or ort-nightly"),
        ("py310-macos* py312-windows*", "py310-macos-latest, py312-windows-latest"),
    ],
)
def test_where(globs, where):
    inside = [job for job in JOBS if any(fnmatch(job, glob) for glob in globs.split())]
    assert Matrix(JOBS).where(inside, set(JOBS) - set(inside)).text == where


def test_where_is_told_among_the_jobs_that_ran_the_test():
    scattered = [JOBS[0], JOBS[4], JOBS[11]]
    assert Matrix(JOBS).where(scattered, []).text == "all 3 jobs that run it"
