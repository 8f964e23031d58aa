"""What the reports of .NET share: how tests are named and how exceptions are written."""

import re
from pathlib import PureWindowsPath
from xml.etree.ElementTree import Element

from failsdiff.model import test_id
from failsdiff.model.failure import Failure

_NAME_TOKEN = re.compile(r""" "(?:[^"\\]|\\.)*+"? | '\\?.' | [.(<\[\]>)] """, re.VERBOSE | re.DOTALL)
_EXCEPTION = re.compile(r"(?P<kind>\w+(?:[.+`]\w+)++) : ")


def split_name(full: str) -> tuple[str, str]:
    """Split `Shop.Cart("a.b").Adds(1.5)` into class and test, at the last dot outside any arguments."""
    depth, dot = 0, -1
    for token in _NAME_TOKEN.finditer(full):
        if token[0] == "." and depth == 0:
            dot = token.start()
        elif token[0] in "(<[":
            depth += 1
        elif token[0] in ")>]":
            depth = max(depth - 1, 0)
    return full[: max(dot, 0)], full[dot + 1 :]


def case_id(classname: str, shown: str) -> str:
    """Return the ID of a test whose shown name may or may not begin with its class."""
    if classname:
        return test_id.join(classname, shown.removeprefix(f"{classname}."))
    is_sentence = " " in shown.partition("(")[0]
    return test_id.join("", shown) if is_sentence else test_id.join(*split_name(shown))


def xunit_ids(classname: str, shown: str, method: str) -> tuple[str, str]:
    """Return the ID by method and arguments, as the JUnit logger gives it, and the ID by display name."""
    name = shown.removeprefix(f"{classname}.")
    if classname and method.isidentifier() and not name.startswith((f"{method}(", f"{method}<")):
        name = method + "".join(name.partition("(")[1:])
    return case_id(classname, name), case_id(classname, shown)


def assembly_id(path: str) -> str:
    """The folder differs from machine to machine."""
    return test_id.join("", PureWindowsPath(path).name)


def failure(message: str, stack_trace: str = "", kind: str = "") -> Failure:
    found = _EXCEPTION.match(message := message.strip())
    return Failure(message, stack_trace.strip("\r\n").rstrip(), kind or (found["kind"] if found else ""))


def reason_in(element: Element) -> str:
    """Return why a test was skipped. xUnit.net 2 has no `<message>` within its `<reason>`."""
    return (element.findtext("reason/message") or element.findtext("reason", "")).strip()


def failure_in(element: Element, otherwise: str) -> Failure:
    """Read the `<failure>` of NUnit and xUnit.net, or the `<reason>` that a test could not run."""
    found = element.find("failure")
    if found is None:
        return failure(element.findtext("reason/message") or otherwise)
    return failure(found.findtext("message", ""), found.findtext("stack-trace", ""), found.get("exception-type", ""))
