"""The parts that every traceback has: the line that opens an exception, and the frame that raised it."""

from collections.abc import Iterable
from functools import lru_cache

from failsdiff.failures.patterns import pattern
from failsdiff.model.failure import Place, Root

NOWHERE = Place()

# Frames that only report a failure, and that runners hide or show as they please.
_HELPERS = (
    *("/_pytest/", "/pluggy/", "/numpy/testing/", "/torch/testing/", "/pandas/_testing/", "/pandas/_libs/testing."),
    *("/pandas/util/_decorators.py", "/xarray/testing", "/unittest/case.py", "/unittest/mock.py"),
    *("/node_modules/jest", "/node_modules/@jest/"),
    *("/node_modules/expect/", "/node_modules/chai/", "/node_modules/@vitest/", "/node_modules/mocha/"),
    *("/src/runtime/", "/src/testing/", "/rustc/", "/org/junit/", "/junit/framework/", "/org/opentest4j/"),
    *("/org/assertj/", "/org/hamcrest/", "/org/testng/"),
)
# The standard libraries, whose frames move with every release.
_BUILT_IN = ("/<", "/node:", "/internal/process/")
_INLINED = ("<listcomp>", "<dictcomp>", "<setcomp>")  # frames of their own only before Python 3.12
_JVM = ("/java/", "/javax/", "/jdk/", "/sun/", "/kotlin/", "/scala/")
_PYTHON = ("/lib/python", "/lib64/python", "/lib/pypy", "/Lib/", "/x64/lib/")
_INSTALLED = ("/site-packages/", "/dist-packages/", "/node_modules/", "/pkg/mod/", "/.cargo/registry/")
CHECKOUT = r"(?:/(?:home|Users)/runner/work|/__w|\b[A-Z]:/a)/[\w.-]+/[\w.-]+/"

_HEADER = r"(?P<type>[A-Za-z_][\w.$<>]*+) (?:\ \[\w+\])? (?:\ ?:(?:\s|\Z) | \Z)"
_ENDINGS = ("Error", "Exception", "Failure", "Warning", "Exit", "Interrupt", "Expired", "Failed", "Throwable")


def located(kind: str, message: str, frames: Iterable[Place]) -> Root:
    """Return the exception with its places. Frames come deepest first, and are read only up to the project's first."""
    first = deepest = raised = NOWHERE
    for frame in frames:
        if frame.function in _INLINED:
            continue
        file, helper, standard, installed = _classify(frame.file)
        place = Place(file, frame.line, frame.function, frame.statement)
        if first is NOWHERE:
            first = place
        if deepest is NOWHERE and not helper:
            deepest = place
        if helper or standard:
            continue
        if raised is NOWHERE:
            raised = place
        if not installed:
            return Root(kind, message, raised, deepest, place)
    return Root(kind, message, raised, first if deepest is NOWHERE else deepest)


@lru_cache(maxsize=4096)
def _classify(written: str) -> tuple[str, bool, bool, bool]:
    """Return the file without its prefix, and whether it is a helper, in a standard library, and installed."""
    file = written.replace("\\", "/").removeprefix("file://").removeprefix("./")
    path = "/" + file
    helper = any(part in path for part in _HELPERS)
    standard = path.startswith(_JVM) or any(part in path for part in _BUILT_IN)
    for folder in _INSTALLED:
        if folder in path:
            return path.rpartition(folder)[2], helper, standard, True
    if file.startswith("/") or ":" in file or ".." in file:
        standard = standard or (file.endswith(".py") and any(part in path for part in _PYTHON))
        if checkout := pattern(CHECKOUT).search(file):
            file = file[checkout.end() :]
    return file, helper, standard, False


@lru_cache(maxsize=4096)
def module_of(file: str) -> str:
    """Return the part of a path that every format prints, and that survives the move of a package."""
    *folders, name = file.split("/")
    return "/".join([*folders[-1:], name]) if name.startswith(("__init__.", "index.", "mod.")) else name


@lru_cache(maxsize=4096)
def holds_tests(file: str) -> bool:
    name = file.rpartition("/")[2]
    stem = name.rpartition(".")[0]
    endings = ("_test", "_tests", "_unittest", ".test", ".spec", "_spec", "Test", "Tests", "IT")
    return name.startswith(("test_", "test.", "tests.")) or stem.endswith(endings) or "__tests__/" in file


def split_header(text: str, *, certain: bool = False) -> tuple[str, str]:
    """Return the type and the message. Unless the text is certain to be an exception, a type must look like one."""
    if text.startswith("assert "):  # pytest leaves the type out, unless the message holds a quote
        return "AssertionError", text
    header = pattern(_HEADER).match(text)
    kind = header and (header["type"].rpartition(".")[2] if certain else exception_name(header["type"]))
    return (kind, text[header.end() :].strip()) if header and kind else ("", text)


def exception_name(written: str) -> str:
    """Return a type without its module, or "" for what reporters put in its stead ("testCodeFailure", "REQUIRE")."""
    module, _, name = written.rpartition(".")
    plausible = name[:1].isupper() and " " not in written and (name.endswith(_ENDINGS) or module[:1].islower())
    return name if plausible else ""
