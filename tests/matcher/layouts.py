"""Runs as CI services lay them out, with one planted change. `python -m tests.matcher.layouts N` tries N seeds."""

import random
import sys
import tempfile
import uuid
from collections import Counter
from itertools import product
from pathlib import Path

import failsdiff
from tests.runs import BOOM, PASS, write_run

AXES = (
    ("ubuntu-latest", "windows-latest", "macos-14"),
    ("linux", "windows"),
    ("3.10", "3.11", "3.12"),
    ("py39", "py312"),
    ("jdk17", "jdk21"),
    ("17", "21"),
    ("mysql", "postgres", "sqlite"),
    ("x64", "arm64"),
    ("debug", "release"),
)
MODULES = ("core", "web", "billing", "search")
PLANTS = ("nothing", "regression", "swap", "lost job", "lost shard")

# Each gives a report's path. `job` holds the values of the axes, and `n` counts a job's `total` parts from 1.
SERVICES = {
    "github": lambda job, n, total, run: f"test-results-{'-'.join(job)}-{n}/junit.xml",
    "github, by name": lambda job, n, total, run: f"Test Results ({', '.join(job)}, shard {n})/pytest.xml",
    "github, with a run id": lambda job, n, total, run: f"junit-{run['id']}-{'-'.join(job)}/report-{n}.xml",
    "github, with a branch": lambda job, n, total, run: f"results-{run['branch']}-{'-'.join(job)}/part{n}.xml",
    "gitlab": lambda job, n, total, run: f"rspec {' '.join(job)} {n}_{total}/tmp/rspec-{run['next']()}.xml",
    "circleci": lambda job, n, total, run: f"test-{'-'.join(job)}/{n - 1}/test-results/junit.xml",
    "buildkite": lambda job, n, total, run: f"{'_'.join(job)}/tmp/junit-{run['uuid']()}.xml",
    "jenkins": lambda job, n, total, run: (
        "configurations/"
        + "".join(f"axis-a{i}/{value}/" for i, value in enumerate(job))
        + f"builds/{run['build']}/archive/junit{n}.xml"
    ),
    "bazel": lambda job, n, total, run: f"{'-'.join(job)}/bazel-testlogs/src/{MODULES[n - 1]}/all_test/test.xml",
    "maven": lambda job, n, total, run: (
        f"reports-{'-'.join(job)}/{MODULES[n - 1]}/target/surefire-reports/TEST-shop.{MODULES[n - 1]}.Test.xml"
    ),
    "gradle": lambda job, n, total, run: (
        f"{'-'.join(job)}/{MODULES[n - 1]}/build/test-results/test/TEST-shop.{MODULES[n - 1]}.Test.xml"
    ),
}
BY_MODULE = ("bazel", "maven", "gradle")  # whose parts keep their tests; shards are dealt anew in each run


def planted(seed):
    """Return a service, a plant, and the files of base and of head."""
    draw = random.Random(seed)
    service, plant = draw.choice(sorted(SERVICES)), draw.choice(PLANTS)
    axes = [
        AXES[draw.choice(kind)] for kind in draw.sample([(0, 1), (2, 3, 4, 5), (6,), (7,), (8,)], draw.randint(1, 2))
    ]
    jobs, total = list(product(*axes)), draw.randint(2, 4)
    tests = [
        f"shop.{MODULES[n % total]}::test_{'abcdefghijklmnopqrstuvwxyz'[n // 4]}{'wxyz'[n % 4]}"
        for n in range(draw.randint(12, 80))
    ]
    failing = {(job, test) for job in jobs for test in draw.sample(tests[1:], draw.randint(0, 2))}
    one, other = draw.sample(jobs, 2)
    before = failing | ({(one, tests[0])} if plant == "swap" else set())
    after = failing | ({(other, tests[0])} if plant in ("swap", "regression") else set())
    lost = {"lost job": {(one, n) for n in range(1, total + 1)}, "lost shard": {(one, draw.randint(1, total))}}

    def files(branch, red, absent):
        run = {"branch": branch, "id": draw.randrange(10**10, 10**11), "build": draw.randrange(10, 9000)}
        run |= {"uuid": lambda: uuid.UUID(int=draw.getrandbits(128)), "next": lambda: draw.randrange(10**9, 10**10)}
        order = tests if service in BY_MODULE else draw.sample(tests, len(tests))
        return {
            SERVICES[service](job, n, total, run): {t: BOOM if (job, t) in red else PASS for t in order[n - 1 :: total]}
            for job in jobs
            for n in range(1, total + 1)
            if (job, n) not in absent
        }

    return service, plant, files("main", before, ()), files("fix-cart", after, lost.get(plant, ()))


def fault(seed):
    """Return what went wrong for this seed, if anything."""
    service, plant, base, head = planted(seed)
    with tempfile.TemporaryDirectory() as folder:
        result = failsdiff.compare(write_run(Path(folder, "base"), base), write_run(Path(folder, "head"), head))
    if (result.gate.exit_code == 0) == (plant == "nothing"):
        return None
    return f"false {'block' if plant == 'nothing' else 'green'}: {service}, {plant}"


if __name__ == "__main__":
    seeds = range(int(sys.argv[1]))
    faults = {seed: found for seed in seeds if (found := fault(seed))}
    print(f"{len(faults)} faults in {len(seeds)} seeds", Counter(faults.values()), list(faults)[:20])
