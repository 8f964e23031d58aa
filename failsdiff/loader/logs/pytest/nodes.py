"""pytest's node IDs and words for outcomes, and what they are called elsewhere."""

import re

from failsdiff.model import test_id
from failsdiff.model.run import Status

STATUSES = {
    "PASSED": Status.PASSED,
    "XPASS": Status.PASSED,  # a strict one is written FAILED
    "SKIPPED": Status.SKIPPED,
    "XFAIL": Status.SKIPPED,
    "RERUN": Status.FLAKY,
    "FAILED": Status.FAILED,
    "ERROR": Status.FAILED,
    "SUBFAIL": Status.FAILED,
    "SUBFAILED": Status.FAILED,
}
# A subtest's description, "[message] (key=value)", stands before the word, after it or nowhere, by version.
OUTCOME = r"""
    (?:[\[(].{0,500}?[\])]\ (?=SUB))?
    (?P<word>PASSED|XPASS|SKIPPED|XFAIL|RERUN|FAILED|ERROR|SUB[A-Z]++)
"""
DESCRIPTION = r"(?:[\[(].{0,500}?[\])](?=\ [^\s:]++::))?"
# Parameters may hold anything, so the pattern that follows this one decides where they end.
NODE = r"[^\s\[][^\[\n]*?(?:\[.*?\](?:@[^\s\]]++)?)?"


def ungrouped(node: str) -> str:
    """Return the node without the "@group" of xdist's --dist loadgroup."""
    name, at, group = node.rpartition("@")
    return name if at and is_test(name) and "]" not in group else node


def without_worker(text: str) -> str:
    """Return a failure's text without the line in which xdist names the worker."""
    return re.sub(r"\A\[gw\d+\] \S+ -- Python .*\n", "", text).strip("\n")


def is_test(node: str) -> bool:
    """Return whether the node lies within a file, as a test or a class does, and is not a whole file or folder."""
    return "::" in node


def node_in(file: str, name: str) -> str:
    """Return the node of that name in a file."""
    return f"{file}::{name}"


def file_of(node: str) -> str:
    return node.partition("::")[0]


def prefixes_of(file: str) -> tuple[str, str]:
    """Return the beginnings of the IDs of a file's tests: of its functions, and of its classes' methods."""
    return test_id.prefixes_within(test_id.from_node(file))


def title_of(node: str) -> str:
    """Return the heading under which a node's failure is printed."""
    path, bracket, parameters = node.partition("[")
    return (path.partition("::")[2].replace("::", ".") or path) + bracket + parameters


def node_of(file: str, title: str) -> str:
    """Return the node that `title_of` gives this heading, which may end in a subtest's description."""
    name, bracket, parameters = re.sub(r"(?:^([^\s\[]++)|(\])) [\[(].*", r"\1\2", title).partition("[")
    return node_in(file, name.replace(".", "::") + bracket + parameters)
