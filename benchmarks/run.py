"""Time whole commands on generated input, and print ratios from this one run. Needs Linux or macOS."""

import compileall
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from inputs import Shape, write_build_log, write_chatty_report, write_runs
from tabulate import tabulate

ROOT = Path(__file__).resolve().parent.parent
FAILSDIFF = [sys.executable, "-m", "failsdiff"]
SAMPLES = [ROOT / "samples/base", ROOT / "samples/head"]
BASELINE_LIBRARIES = ROOT / ".venv/baselines"  # apart, since junitparser takes to lxml if it finds it
MAIN = Shape()
SHAPES = {
    "main input": MAIN,
    "a tenth of the records fail": Shape(failing_one_in=10),
    "every ID moved": Shape(moved=True),
}
# Each with a tenth of its size.
EXTREMES = {
    "20,000 small files": (Shape(tests_a_file=16), Shape(tests_a_file=16, tests=533)),
    "500 jobs": (Shape(jobs=500, tests=320), Shape(jobs=50, tests=320)),
    **{
        name: tuple(Shape(tests=tests, failing_one_in=1, targets=path) for tests in (2000, 200))
        for name, path in (
            ("2,000 failing Maven modules", "{}/target/surefire-reports/TEST-a.xml"),
            ("2,000 failing jobs, all renamed", "{0}{side}/junit.xml"),
        )
    },
    "20,000 distinct causes": tuple(
        Shape(jobs=1, tests=tests, failing_one_in=1, distinct_causes=True) for tests in (20_000, 2_000)
    ),
}

Command = Sequence[str | Path]
Rows = Iterator[list[str]]


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process

    def row(self, name: str, note: str = "") -> list[str]:
        return [name, f"{self.seconds:.2f}", f"{self.megabytes:.0f}", note]


def once(command: Command) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if os.waitstatus_to_exitcode(status) not in (0, 1):
        sys.exit(f"failed: {command}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def measure(*commands: Command, rounds: int = 5) -> list[Cost]:
    """The median of each command. They take turns, so that a busy moment weighs on all alike."""
    costs = [[once(command) for command in commands] for _ in range(rounds)]
    return [sorted(each)[rounds // 2] for each in zip(*costs, strict=True)]


def aside(write: Callable[..., None], *arguments: object) -> None:
    """In another process, since a command's peak memory starts at that of its parent."""
    with ProcessPoolExecutor(1) as pool:
        pool.submit(write, *arguments).result()


def runs(shape: Shape) -> list[Path]:
    folder = Path(f"{hash(shape):x}".strip("-"))
    if not folder.exists():
        aside(write_runs, folder, shape)
    return [folder / "base", folder / "head"]


def snapshot(run: Path) -> Path:
    once([*FAILSDIFF, "snapshot", run, "-o", file := run.with_suffix(".snapshot")])
    return file


def main_input() -> Rows:
    base, head = runs(MAIN)
    commands: dict[str, Command] = {
        name: ["env", f"PYTHONPATH={libraries}", sys.executable, ROOT / f"benchmarks/baselines/{file}.py", base, head]
        for name, file, libraries in (
            ("junitparser script", "junitparser_diff", ""),
            ("the same with lxml installed", "junitparser_diff", BASELINE_LIBRARIES),
            ("Rust script", "rust_diff", BASELINE_LIBRARIES),
            ("bare XML parse", "bare_parse", ""),
        )
    }
    commands["failsdiff"] = [*FAILSDIFF, base, head]
    commands["failsdiff, snapshot as base"] = [*FAILSDIFF, snapshot(base), head]
    commands["failsdiff, two snapshots"] = [*FAILSDIFF, snapshot(base), snapshot(head)]
    costs = measure(*commands.values(), rounds=9)
    for name, cost in zip(commands, costs, strict=True):
        yield cost.row(name, f"{costs[0].seconds / cost.seconds:.1f}x as fast as the first")
    share = snapshot(base).stat().st_size / sum(file.stat().st_size for file in base.rglob("*.xml"))
    yield ["size of the snapshot", "", "", f"{share:.2%} of the XML"]


def shapes() -> Rows:
    costs = measure(*([*FAILSDIFF, *runs(shape)] for shape in SHAPES.values()))
    for name, cost in zip(SHAPES, costs, strict=True):
        yield cost.row(name, f"{cost.seconds / costs[0].seconds:.1f}x the main input's time")


def growth() -> Rows:
    tenfold = {f"{name}, tenfold": (replace(shape, tests=shape.tests * 10), shape) for name, shape in SHAPES.items()}
    for name, sizes in (tenfold | EXTREMES).items():
        large, small = measure(*([*FAILSDIFF, *runs(shape)] for shape in sizes), rounds=1)
        ratios = large.seconds / small.seconds, large.megabytes / small.megabytes
        yield large.row(name, "{:.1f}x the time and {:.1f}x the memory of a tenth".format(*ratios))
        shutil.rmtree(runs(sizes[0])[0].parent)


def streams() -> Rows:
    for name, write, megabytes in (
        ("report of captured output", write_chatty_report, 2000),
        ("build log", write_build_log, 1000),
    ):
        aside(write, small := Path("small"), 2)
        aside(write, large := Path("large"), megabytes)
        cost, size = once([*FAILSDIFF, small, large]), large.stat().st_size
        yield cost.row(f"{size / 1e9:.1f} GB {name}", f"{size / 1e6 / cost.seconds:.0f} MB/s")
        large.unlink()


def start_up() -> Rows:
    commands = {
        "import typer": [sys.executable, "-c", "import typer"],
        "--help": [*FAILSDIFF, "--help"],
        "the samples": [*FAILSDIFF, *SAMPLES],
    }
    costs = measure(*commands.values(), rounds=15)
    for name, cost in zip(commands, costs, strict=True):
        yield cost.row(name, f"{cost.seconds / costs[0].seconds:.1f}x the first")


def commands() -> Rows:
    base, head = runs(MAIN)
    zips = [shutil.make_archive(side.name, "zip", side) for side in (base, head)]
    cases: dict[str, Command] = {
        f"--format {name}": [base, head, "--format", name]
        for name in ("text", "json", "markdown", "github", "junit", "html")
    }
    cases["two zips"] = zips
    cases["explain"] = ["explain", base, head, "match_00003"]
    cases["snapshot"] = ["snapshot", base, "-o", "one.snapshot"]
    Path("nights").mkdir()
    before, after = snapshot(base), snapshot(head)
    for night in range(90):
        shutil.copy(before if night < 60 else after, f"nights/{night}.snapshot")
    cases["bisect, 90 snapshots"] = ["bisect", "nights"]
    cases["--history, 90 snapshots"] = [base, head, "--history", "nights"]
    costs = measure(*([*FAILSDIFF, *case] for case in cases.values()), rounds=3)
    for name, cost in zip(cases, costs, strict=True):
        yield cost.row(name, f"{cost.seconds / costs[0].seconds:.1f}x the first")


PARTS: dict[str, Callable[[], Rows]] = {
    "main": main_input,
    "shapes": shapes,
    "start-up": start_up,
    "commands": commands,
    "growth": growth,
    "streams": streams,
}

if __name__ == "__main__":
    compileall.compile_dir(ROOT / "failsdiff", quiet=1)  # as an installation does
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        for part in sys.argv[1:] or PARTS:
            table = tabulate(PARTS[part](), [part, "seconds", "MB", "ratio"], "github", disable_numparse=True)
            print(table, end="\n\n", flush=True)
