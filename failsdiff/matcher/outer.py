"""Failures outside any test, which stand as tests named for a package, module or class."""

from collections.abc import Iterator

from failsdiff.model.runs import Results, Status


def scopes(test: str) -> Iterator[str]:
    """The IDs that a failure of the test's package, module or class would have."""
    classname, separator, _ = test.partition("::")
    while separator and classname:
        yield classname
        outer, _, inner = classname.rpartition(".")
        if outer:
            yield f"{outer}::{inner}"
        classname = outer


def scopes_that_ran(results: Results) -> set[str]:
    classes = {test.partition("::")[0] for test, status in results.by_test().items() if status > Status.SKIPPED}
    return {scope for classname in classes for scope in scopes(classname + "::")}
