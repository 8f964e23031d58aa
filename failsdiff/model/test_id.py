"""How a test's ID, `classname::name`, is put together and taken apart."""

import re
from collections.abc import Iterator
from functools import lru_cache

LONGEST_NAME = 4096
HOOK = re.compile(r'"(?:before|after) (?:each|all)" hook')  # in Mocha's name for the case of a hook that failed
UNNAMED = "(unnamed)"
WHOLE_RUN = "(test run)"  # the ID of a failure that belongs to no test and no suite


def join(classname: str, name: str) -> str:
    """Return the ID of a test. Jest and CTest repeat the name as the class, and some failures have only one of them."""
    if classname and name and classname != name:
        # One suite's name may be repeated in the ID of any number of tests.
        return f"{classname}::{name}" if len(classname) <= LONGEST_NAME else f"{shortened(classname)}::{name}"
    return name.strip() or classname or UNNAMED


@lru_cache(maxsize=16)
def shortened(name: str) -> str:
    """Return the name or, if it is huge, its beginning and a digest that tells it from others."""
    if len(name) <= LONGEST_NAME:
        return name
    from hashlib import sha256

    return f"{name[: LONGEST_NAME // 2]}...{sha256(name.encode(errors='replace')).hexdigest()[:16]}"


def class_of(test: str) -> str:
    """Return the test's class, module or package, which is empty if the ID has none."""
    classname, separator, _ = test.partition("::")
    return classname if separator else ""


def name_of(test: str) -> str:
    """Return the ID without its class."""
    _, separator, name = test.partition("::")
    return name if separator else test


def last_part(test: str) -> str:
    """Return the test's own name, without any class or suite."""
    return test.rpartition("::")[2]


def function_of(test: str) -> str:
    """Return the ID without its parameters."""
    return test.partition("[")[0]


def parameters_of(test: str) -> str:
    """Return what stands in the brackets of a parametrised test, which is empty if it has none."""
    return test.partition("[")[2].removesuffix("]")


def family_of(test: str) -> str:
    """Return the test's class or, where it has none, its parametrised function."""
    return class_of(test) or function_of(test)


def dotted(test: str) -> str:
    """Return an ID or a pytest node ID with dots between all its parts, so that both come out equal."""
    return test.replace(".py::", ".").replace("::", ".").replace("/", ".")


def prefix_of(classname: str) -> str:
    """Return how the IDs of a class's tests begin."""
    return f"{classname}::"


def scopes(test: str) -> Iterator[str]:
    """Yield the IDs that a failure or a skip of the test's whole class, module or package would have."""
    return scopes_of_class(class_of(test))


def scopes_of_class(classname: str) -> Iterator[str]:
    while classname:
        yield classname
        outer, _, inner = classname.rpartition(".")
        if outer:
            yield f"{outer}::{inner}"
        classname = outer


def globs_of_node(glob: str) -> list[str]:
    """Return the globs of the IDs that pytest would run if given this node ID, and none if it is no node ID."""
    path, _, inner = glob.partition("::")
    if not (path.endswith(".py") or (path.endswith("/") and not inner)):
        return []
    node = from_node(glob.removeprefix("./").rstrip("/"))
    if "[" in glob:
        return [node]
    scope = node.replace("::", ".")
    return [node, f"{node}[*", f"{scope}::*", f"{scope}.*"]


def from_node(node: str) -> str:
    """Return the ID that pytest's JUnit report gives to a node, which is a test or a file."""
    path, bracket, parameters = node.partition("[")
    file, *names = path.replace("::()", "").split("::")
    names.insert(0, file.removesuffix(".py").replace("\\", ".").replace("/", "."))
    return join(".".join(names[:-1]), names[-1] + bracket + parameters)


def prefixes_within(scope: str) -> tuple[str, str]:
    """Return how the IDs in a module or namespace begin: those of its own tests, and those of its classes' tests."""
    return prefix_of(scope), f"{scope}."


def from_parts(*parts: str) -> str:
    """Return the ID of a test within suites, given outermost first. Empty parts are left out."""
    return "::".join(filter(None, parts))
