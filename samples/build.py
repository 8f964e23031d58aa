"""Rebuild the sample runs by running the suite once for each job and revision."""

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


def run_job(job: str, revision: str, report: Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "pytest", "--rootdir=.", "-c", os.devnull, "--tb=short", "-p", "no:cacheprovider",
         f"--junitxml={report}", "tests"],
        cwd=SUITE,
        env={**os.environ, "SAMPLE_JOB": job, "SAMPLE_REVISION": revision},
        stdout=subprocess.DEVNULL,
        check=False,
    )  # fmt: skip
    # Keep this machine's name and folders out of the repository.
    text = report.read_text(encoding="utf-8").replace(f"{SUITE}{os.sep}", "")
    report.write_text(re.sub(r'hostname="[^"]*"', 'hostname="runner"', text), encoding="utf-8")


def main() -> None:
    for revision in ("base", "head"):
        shutil.rmtree(SAMPLES / revision, ignore_errors=True)
        for job in JOBS:
            run_job(job, revision, SAMPLES / revision / f"Test Results ({job})" / "pytest.xml")


if __name__ == "__main__":
    main()
