"""Runs of many shapes, generated from a seed."""

import random
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from xml.sax.saxutils import escape, quoteattr

VARIANTS = ("py310", "py311", "py312", "py313", "py311-torch-nightly", "py312-torch-nightly", "py311-ort-nightly")
SYSTEMS = ("ubuntu-latest", "macos-latest", "windows-latest")
DTYPES = ("float16", "float32", "int32", "int64", "bool")
SKIPPED = (
    '<skipped type="pytest.skip" message="not supported for {0}">tests/ops_test.py:188: not supported for {0}</skipped>'
)
FRAMES = "".join(
    f"engine/layers/stage_{n}.py:{{line}}: in forward_{n}\n    return self.next_stage(inputs, weights, **options)\n"
    "           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^\n"
    for n in range(12)
)


@dataclass(frozen=True)
class Shape:
    """The defaults are the main input: 160,000 records a side, two thirds skipped, a few dozen tests failing."""

    jobs: int = 30
    tests: int = 5334
    failing_one_in: int = 150
    moved: bool = False  # in head, the package is renamed and every ordinal is shifted
    distinct_causes: bool = False  # each failing test is new in head, with a cause of its own
    tests_a_file: int = 0  # 0: one file a job
    targets: str = (
        ""  # the path of a report for each test in place of jobs, with {} for its name and {side} for its run
    )


def write_runs(folder: Path, shape: Shape, seed: int = 1) -> None:
    rng = random.Random(seed)
    if shape.targets:
        for side, number in product(("base", "head"), range(shape.tests)):
            file = folder / side / shape.targets.format(word(number), side=side)
            file.parent.mkdir(parents=True)
            file.write_text(f"<testsuite>{case(number, side == 'head', '', shape, rng)}</testsuite>", encoding="utf-8")
        return
    cells = product(("", *(f"-{word(n)}" for n in range(shape.jobs))), VARIANTS, SYSTEMS)
    jobs = [f"{variant}{extra}-{system}" for (extra, variant, system), _ in zip(cells, range(shape.jobs), strict=False)]
    for side, job in product(("base", "head"), jobs):
        numbers = list(range(shape.tests))
        size = shape.tests_a_file or shape.tests
        target = folder / side / f"Test Results ({job})"
        target.mkdir(parents=True)
        for start in range(0, shape.tests, size):
            part = numbers[start : start + size]
            rng.shuffle(part)
            cases = "".join(case(number, side == "head", job, shape, rng) for number in part)
            (target / (f"TEST-{word(start)}.xml" if shape.tests_a_file else "pytest.xml")).write_text(
                f'<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite name="pytest" tests="{len(part)}">'
                f"{cases}</testsuite></testsuites>",
                encoding="utf-8",
            )


def word(number: int) -> str:
    return "".join("bcdfghjklm"[int(digit)] + "o" for digit in str(number))


def case(number: int, head: bool, job: str, shape: Shape, rng: random.Random) -> str:
    moved, dtype = shape.moved and head, DTYPES[number % len(DTYPES)]
    classname = f"{'project' if moved else 'engine'}.tests.function_libs.ops_test.TestConsistency{word(number // 130)}"
    name = f"test_output_match_{number + moved:05}_{word(number // len(DTYPES))}_cpu_{dtype}"
    start = f'<testcase classname="{classname}" name="{name}" time="{rng.random():.3f}"'
    if number % shape.failing_one_in == 0 and (head or not shape.distinct_causes):
        message = f"KeyError: 'key_{word(number + 7)}'" if shape.distinct_causes else noisy_message(number, rng)
    elif head and number == 3 and "nightly" in job:
        message = "TypeError: resize() got an unexpected keyword argument 'antialias'"
    else:
        return f"{start}>{SKIPPED.format(dtype)}</testcase>" if number % 3 else f"{start} />"
    body = FRAMES.format(line=rng.randrange(10, 900)) + "\n".join(f"E   {line}" for line in message.split("\n"))
    return f"{start}><failure message={quoteattr(message)}>{escape(body)}</failure></testcase>"


def noisy_message(number: int, rng: random.Random) -> str:
    if number % 7 < 3:
        address, folder = f"0x7f{rng.getrandbits(40):010x}", f"/tmp/pytest-of-runner/pytest-{rng.randrange(99)}"
        return f"RuntimeError: <engine.Session object at {address}> cannot load {folder}/test_load0/model.onnx"
    count, index = rng.randint(20, 30), (rng.randrange(5), rng.randrange(50))
    return (
        f"AssertionError: Tensor-likes are not close!\n\nMismatched elements: {count} / 250 ({count / 2.5:.1f}%)\n"
        f"Greatest absolute difference: {rng.uniform(0.002, 0.004)} at index {index} (up to 1e-05 allowed)\n"
        f"Greatest relative difference: {rng.uniform(0.005, 0.05)} at index {index} (up to 0.001 allowed)"
    )


def write_chatty_report(path: Path, megabytes: int) -> None:
    """Nearly all captured output: half in many cases, half in one."""
    megabyte = "step 1234: loss went from 0.52 to 0.51 &amp; all is well here\n" * 17_000
    with path.open("w", encoding="utf-8") as file:
        file.write('<testsuite name="chatty">')
        for number in range(megabytes // 2):
            file.write(f'<testcase classname="m" name="test_{number}"><system-out>{megabyte}</system-out></testcase>')
        file.write('<testcase classname="m" name="test_last"><failure/><system-out><![CDATA[')
        file.writelines([megabyte] * (megabytes // 2))
        file.write("]]></system-out></testcase></testsuite>")


def write_build_log(path: Path, megabytes: int) -> None:
    """Build output as GitHub Actions stamps it, then a short pytest run."""
    stamp = "2031-03-28T10:11:12.1234567Z "
    megabyte = f"{stamp}[ 42%] Building CXX object engine/CMakeFiles/engine.dir/layers/stage.cc.o\n" * 10_000
    ending = ["=== test session starts ===", "collected 2 items", "", "m.py .F [100%]", ""]
    ending += [
        "=== short test summary info ===",
        "FAILED m.py::test_b - KeyError: 1",
        "= 1 failed, 1 passed in 0.01s =",
    ]
    with path.open("w", encoding="utf-8") as file:
        file.writelines([megabyte] * megabytes)
        file.writelines(f"{stamp}{line}\n" for line in ending)
