"""Rebuild the sample runs by running the suite once for each job and revision."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent
SUITE = SAMPLES / "suite"
JOBS = [
    f"{python}-{system}-latest"
    for python in ("py311", "py312", "py312-nightly")
    for system in ("ubuntu", "macos", "windows")
]
NIGHTLY_JOBS = ("py312-ubuntu-latest", "py312-nightly-ubuntu-latest")
LOST = (5, "py312-nightly-ubuntu-latest")
COMMITS = (1, 1, 2, 2, 2, 2, 3, 3)  # which one each night ran


def run_job(job: str, revision: str, report: Path, tests: str = "tests") -> None:
    subprocess.run(
        [sys.executable, "-m", "pytest", "--rootdir=.", "-c", os.devnull, "--tb=short", "-p", "no:cacheprovider",
         f"--junitxml={report}", tests],
        cwd=SUITE,
        env={**os.environ, "SAMPLE_JOB": job, "SAMPLE_REVISION": revision},
        stdout=subprocess.DEVNULL,
        check=False,
    )  # fmt: skip
    # Keep this machine's name and folders out of the repository.
    text = report.read_text(encoding="utf-8").replace(f"{SUITE}{os.sep}", "")
    report.write_text(re.sub(r'hostname="[^"]*"', 'hostname="runner"', text), encoding="utf-8")


def build_night(night: int, job: str) -> None:
    folder = SAMPLES / "nights" / f"night-{night}" / job
    run_job(job, str(night), folder / "pytest.xml", "nightly")
    packages = {
        "certifi": "2024.2.2" if night < 6 else "2024.6.2",
        "imagelib": f"2.0.dev{1 if night < 5 else 2}" if "nightly" in job else "1.9.4",
        "numpy": "2.0.0",
    }
    (folder / "pip-freeze.txt").write_text("".join(f"{name}=={version}\n" for name, version in packages.items()))
    (folder.parent / "commit.txt").write_text(hashlib.sha1(bytes([COMMITS[night - 1]])).hexdigest() + "\n")


def build_nights() -> None:
    shutil.rmtree(SAMPLES / "nights", ignore_errors=True)
    for night in range(1, len(COMMITS) + 1):
        for job in NIGHTLY_JOBS:
            if (night, job) != LOST:
                build_night(night, job)


def main() -> None:
    build_nights()
    for revision in ("base", "head"):
        shutil.rmtree(SAMPLES / revision, ignore_errors=True)
        for job in JOBS:
            run_job(job, revision, SAMPLES / revision / f"Test Results ({job})" / "pytest.xml")


if __name__ == "__main__":
    main()
