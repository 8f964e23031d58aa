"""The lines of `go test -json`. Packages run side by side, so their events are mixed."""

from collections import defaultdict
from itertools import repeat

from failsdiff.loader.jsontext import DECODER
from failsdiff.loader.logs.go_packages import FRAMING, RESULT, STATUSES, Output, Package
from failsdiff.loader.records import fit
from failsdiff.model.run import Status

FIELDS = ("Action", "Package", "Test", "Output", "ImportPath", "FailedBuild")


class Events:
    def __init__(self, packages: list[Package]) -> None:
        self.packages = packages
        self.open: dict[str, Package] = {}
        self.builds: defaultdict[str, Output] = defaultdict(Output)
        self.read = 0
        self.damaged = 0

    def add(self, line: str) -> None:
        try:
            fields = map(DECODER.decode(line).get, FIELDS, repeat(""))
            action, name, test, output, build, failed_build = map(fit, fields)
        except (ValueError, TypeError, RecursionError):
            self.damaged += 1
            return
        self.read += 1
        if action == "build-output":
            self.builds[build].write(output)
        elif action in ("start", "run", "pause", "cont", "output", *STATUSES):
            if name not in self.open:
                if action == "output" and not test and self.packages and self.packages[-1].name == name:
                    return  # written after the package's verdict
                self.open[name] = Package(name)
                self.packages.append(self.open[name])
            if test:
                _of_test(self.open[name], action, test, output)
            else:
                self._of_package(self.open[name], action, output, failed_build)

    def _of_package(self, package: Package, action: str, output: str, failed_build: str) -> None:
        if output in ("PASS\n", "FAIL\n"):
            package.closed = True
        elif action == "output" and not FRAMING.match(output):
            package.write(None, output)
        elif action in STATUSES:
            package.status = STATUSES[action]
            if action == "pass" and not package.tries:  # no test matched, or the package has only its coverage
                package.status = Status.SKIPPED
            if failed_build:
                package.build_errors = str(self.builds[failed_build])
            # Output may have been filtered out of the file, and with it the binary's last line.
            outputs = [each.output for each in package.tries if each.status is Status.FAILED]
            if outputs and not package.running and not any(map(str, (package.output, *outputs))):
                package.closed = True
            del self.open[package.name]


def _of_test(package: Package, action: str, test: str, output: str) -> None:
    known = package.latest.get(test)
    if action == "run":
        package.start(test)
        package.closed = False
    elif action in STATUSES:
        if known or not package.running:  # before Go 1.20, a result that a test prints becomes an event
            package.finish(test, STATUSES[action])
    elif action == "pause" and known:
        package.pause(known)
    elif action == "cont" and known and known.status is None:
        package.running.add(known)
    elif output in ("PASS\n", "FAIL\n") and test.startswith("Benchmark"):
        package.closed = True
    elif not FRAMING.match(output):
        # Before Go 1.20, a result that follows output without a newline does not.
        result = RESULT.match(output, max(output.rfind("--- "), 0))
        if result and result["test"] == test and known in package.running:
            output = output[: result.start()]
            package.finish(test, STATUSES[result["status"].lower()])
        package.write(known, output)
