"""Run the suites and store what their runners write: `python record.py TOOLS [SUITE...]`.

TOOLS is a folder for the npm packages and the old and new releases, which are installed there if they are missing.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
CHECKOUT = "/home/runner/work/suite/suite"

# The closeness assertions expect 4, so the error of GROWS rises 100-fold and that of JITTERS by a quarter.
SIDES = {
    "base": {"SIDE": "base", "RELEASE": "old", "GROWS": "4.0213", "JITTERS": "4.0213"},
    "head": {"SIDE": "head", "RELEASE": "new", "GROWS": "6.13", "JITTERS": "4.0268"},
}

CONDA = "micromamba create --quiet --yes --channel conda-forge --prefix"
# Each command makes the folder of its name within TOOLS.
INSTALLS = {
    "node_modules": "npm install --prefix . --no-audit --no-fund chai@4 jasmine jasmine-reporters jest"
    " jest-ctrf-json-reporter jest-junit mocha@10 vitest@4",
    "node-old": f"{CONDA} ./node-old nodejs=14",
    "rust-old": f"{CONDA} ./rust-old --no-deps rust=1.72 rust-std-$(uname -m)-unknown-linux-gnu=1.72",
    "python-old": f"{CONDA} ./python-old python=3.9 pytest=7 pandas=1.4 numpy=1",
    "python-new": f"{CONDA} ./python-new python=3.14 pytest pandas",
}


class Suite(NamedTuple):
    """Shell commands, which run in a copy of the suite's folder."""

    versions: dict[str, str]  # for each program, a command that prints its version
    outputs: dict[str, str]  # for each file, a command that writes it to $OUT
    build: str = "true"


def debian(package: str) -> str:
    return f"dpkg-query --show --showformat '${{Version}}' {package}"


def npm(package: str) -> str:
    return f"grep '\"version\"' node_modules/{package}/package.json"


def log(command: str) -> str:
    return f"{command} >$OUT 2>&1"


SUITES = {
    "go": Suite(
        {"Go": "go version", "gotestsum": debian("gotestsum")},
        {
            "plain.log": log("go test ./..."),
            "verbose.log": log("go test -v ./..."),
            "events.json": log("go test -json ./..."),
            "gotestsum.log": log("gotestsum"),
            "gotestsum.xml": "gotestsum --junitfile $OUT",
        },
    ),
    "testify": Suite(
        {"testify": debian("golang-github-stretchr-testify-dev")},
        {"verbose.log": log("CGO_ENABLED=0 GO111MODULE=off GOPATH=$PWD:/usr/share/gocode go test -v shop")},
    ),
    "jest": Suite(
        {"Jest": npm("jest"), "jest-junit": npm("jest-junit"), "CTRF reporter": npm("jest-ctrf-json-reporter")},
        {
            "verbose.log": log("jest --verbose"),
            "plain.log": log("jest --verbose=false"),
            "junit.xml": "JEST_JUNIT_OUTPUT_FILE=$OUT jest --reporters jest-junit",
            "ctrf.json": "jest --reporters jest-ctrf-json-reporter; mv ctrf/ctrf-report.json $OUT",
        },
    ),
    "vitest": Suite(
        {"Vitest": npm("vitest")},
        {
            "junit.xml": "vitest run --reporter junit --outputFile $OUT",
            "tap.log": log("vitest run --reporter tap"),
        },
    ),
    "mocha": Suite(
        {"Mocha": npm("mocha"), "Chai": npm("chai")},
        {
            "xunit.xml": "mocha --reporter xunit --reporter-option output=$OUT shop.test.js",
            "tap.log": log("mocha --reporter tap shop.test.js"),
        },
    ),
    "jasmine": Suite(
        {"Jasmine": npm("jasmine"), "jasmine-reporters": npm("jasmine-reporters")},
        {"junit.xml": "jasmine --random=false shop.spec.js"},
    ),
    "node": Suite(
        {"Node": "node --version"},
        {
            "tap.log": log("node --test --test-reporter tap shop.test.js"),
            "junit.xml": log("node --test --test-reporter junit shop.test.js"),
        },
    ),
    "cargo": Suite(
        {"Cargo": "cargo --version", "approx": debian("librust-approx-dev")},
        {
            "plain.log": log("cargo test --offline --features $SIDE --no-fail-fast"),
            "quiet.log": log("cargo test --offline --features $SIDE --no-fail-fast --quiet"),
        },
    ),
    "prove": Suite(
        {"Test::Harness": "prove --version", "Test::More": "perl -MTest::More -e 'print $Test::More::VERSION'"},
        {"verbose.log": log("prove --verbose --merge"), "tap.log": log("perl t/shop.t")},
    ),
    "bats": Suite(
        {"Bats": "bats --version"},
        {"tap.log": log("bats --tap shop.bats"), "junit.xml": log("bats --formatter junit shop.bats")},
    ),
    "googletest": Suite(
        {"googletest": debian("libgtest-dev"), "CTest": "ctest --version"},
        {"junit.xml": "build/shop --gtest_output=xml:$OUT", "ctest.xml": "ctest --test-dir build --output-junit $OUT"},
        build="cmake -B build && cmake --build build",
    ),
    "catch2": Suite(
        {"Catch2": debian("catch2")},
        {"junit.xml": "./shop --reporter junit --out $OUT"},
        build="g++ shop.cpp -o shop",
    ),
    "boost": Suite(
        {"Boost.Test": debian("libboost-test-dev")},
        {"junit.xml": "./shop --logger=JUNIT,message,$OUT"},
        build="g++ -DBOOST_TEST_DYN_LINK shop.cpp -o shop -lboost_unit_test_framework",
    ),
    "junit": Suite(
        {
            "JUnit": debian("junit5"),
            "assertions of JUnit": debian("junit4"),
            "Hamcrest": debian("libhamcrest-java"),
            "AssertJ": debian("libassertj-core-java"),
        },
        {
            # Without a limit, each failure has 70 frames of the launcher.
            "junit.xml": "java -XX:MaxJavaStackTraceDepth=12 -cp '.:jars/*' org.junit.platform.console.ConsoleLauncher"
            " --select-class ShopTest --reports-dir reports; mv reports/TEST-junit-jupiter.xml $OUT"
        },
        build="mkdir jars && ln -s /usr/share/java/{junit4,junit-jupiter-{api,engine},hamcrest,assertj-core,"
        "junit-platform-{commons,console,engine,launcher,reporting},opentest4j{,-reporting-{events,schema}},"
        "apiguardian-api,picocli}.jar jars && javac -cp 'jars/*' ShopTest.java",
    ),
    "nunit": Suite(
        {"NUnit": debian("nunit-console"), "Mono": "mono --version"},
        {"nunit.xml": "nunit-console -result=$OUT Shop.dll"},
        build="cp /usr/lib/cli/nunit.framework-*/*.dll . && mcs -debug -t:library -r:nunit.framework.dll Shop.cs",
    ),
    "node-releases": Suite(
        {"Node": "$TOOLS/node-old/bin/node --version", "then": "node --version"},
        {"xunit.xml": "PATH=$TOOLS/node-$RELEASE/bin:$PATH mocha -R xunit -O output=$OUT shop.test.js"},
    ),
    "rust-releases": Suite(
        {"Rust": "$TOOLS/rust-old/bin/rustc --version", "then": "rustc --version"},
        {"plain.log": log("PATH=$TOOLS/rust-$RELEASE/bin:$PATH rustc --test shop.rs && ./shop")},
    ),
    "python-releases": Suite(
        {
            "Python": "$TOOLS/python-old/bin/python --version",
            "pytest": "$TOOLS/python-old/bin/pytest --version",
            "pandas": "$TOOLS/python-old/bin/python -c 'import pandas; print(pandas.__version__)'",
            "then Python": "$TOOLS/python-new/bin/python --version",
            "then pytest": "$TOOLS/python-new/bin/pytest --version",
            "then pandas": "$TOOLS/python-new/bin/python -c 'import pandas; print(pandas.__version__)'",
        },
        {
            "unittest.log": log("$TOOLS/python-$RELEASE/bin/python -m unittest -v test_language"),
            "pytest.xml": "$TOOLS/python-$RELEASE/bin/pytest --tb=short --junitxml $OUT",
        },
    ),
}


def shell(command: str, folder: Path, variables: dict[str, str], *, check: bool = True) -> str:
    """Return what a command prints. It sees few of the caller's variables, since some reports list them all."""
    inherited = {name: os.environ[name] for name in ("HOME", "CARGO_HOME", "RUSTUP_HOME") if name in os.environ}
    path = f"{folder}/node_modules/.bin:{os.environ['PATH']}"
    env = {**inherited, "PATH": path, "LANG": "C.UTF-8", "TZ": "UTC", "CI": "true", **variables}
    done = subprocess.run(["bash", "-c", command], cwd=folder, env=env, capture_output=True, text=True, check=False)
    if check and done.returncode:
        sys.exit(f"{command} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def anonymous(output: bytes, folder: Path, tools: Path) -> bytes:
    """Return the output without the paths, names and system properties of the machine that made it."""
    output = output.replace(os.fsencode(os.path.relpath(tools / "node_modules", folder)), b"node_modules")
    output = output.replace(bytes(tools / "node_modules"), f"{CHECKOUT}/node_modules".encode())
    output = output.replace(os.fsencode(os.path.relpath(tools, folder)), b"/opt/hostedtoolcache")
    output = output.replace(bytes(tools), b"/opt/hostedtoolcache").replace(bytes(folder), CHECKOUT.encode())
    output = re.sub(rb'\b(hostname|machine-name|user|user-domain)="[^"]*"', rb'\1="runner"', output)
    output = re.sub(rb'\bos-version="[^"]*"', b'os-version="Unix"', output)
    return re.sub(rb'<property name="(?:java|jdk|os|sun|user)\.[^>]*>\n', b"", output)


def record(name: str, suite: Suite, tools: Path) -> None:
    """Replace the stored output of a suite, and its row in the README."""
    outputs = {}
    with tempfile.TemporaryDirectory() as temporary:
        folder = shutil.copytree(HERE / "suites" / name, Path(temporary).resolve() / "suite")
        (folder / "node_modules").symlink_to(tools / "node_modules")
        versions = []
        for program, command in suite.versions.items():
            version = re.search(r"\d+(\.\d+)+", shell(command, folder, {"TOOLS": str(tools)}))
            versions.append(f"{program} {version[0]}")
        shell(suite.build, folder, {})
        (folder / "out").mkdir()
        for side, variables in SIDES.items():
            for file, command in suite.outputs.items():
                out = folder / "out" / file
                # The exit code tells nothing, as every suite has failing tests.
                printed = shell(command, folder, {**variables, "TOOLS": str(tools), "OUT": str(out)}, check=False)
                if not out.exists():
                    sys.exit(f"{command} wrote no {file}:\n{printed}")
                outputs[Path(side, file)] = anonymous(out.read_bytes(), folder, tools)
                out.unlink()
    stored = HERE / "output" / name
    shutil.rmtree(stored, ignore_errors=True)
    for path, output in outputs.items():
        (stored / path).parent.mkdir(parents=True, exist_ok=True)
        (stored / path).write_bytes(output)
    row = f"| `{name}` | {', '.join(versions)} |"
    readme = HERE / "README.md"
    text, found = re.subn(rf"(?m)^\| `{name}` \|.*", row, readme.read_text(encoding="utf-8"))
    readme.write_text(text if found else f"{text}{row}\n", encoding="utf-8")
    print(row, flush=True)


def main(tools: Path, names: list[str]) -> None:
    if unknown := set(names) - set(SUITES):
        sys.exit(f"no suite {', '.join(sorted(unknown))}: choose from {', '.join(SUITES)}")
    tools.mkdir(parents=True, exist_ok=True)
    for folder, command in INSTALLS.items():
        if not (tools / folder).exists():
            subprocess.run(["bash", "-c", command], cwd=tools, check=True)
    for name in names or SUITES:
        record(name, SUITES[name], tools)


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), sys.argv[2:])
