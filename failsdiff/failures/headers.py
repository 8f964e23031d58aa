"""The line that opens an exception: its type, then its message."""

from failsdiff.failures.patterns import pattern

_HEADER = r"(?P<type>[A-Za-z_][\w.$<>]*+) (?:\ \[\w+\])? (?:\ ?:(?:\s|\Z) | \Z)"
_ENDINGS = ("Error", "Exception", "Failure", "Warning", "Exit", "Interrupt", "Expired", "Failed", "Throwable")


def split_header(text: str, *, certain: bool = False) -> tuple[str, str]:
    """The type and the message. Unless the text is certain to be an exception, a type must look like one."""
    if text.startswith("assert "):  # pytest leaves the type out, unless the message holds a quote
        return "AssertionError", text
    header = pattern(_HEADER).match(text)
    kind = header and (header["type"].rpartition(".")[2] if certain else exception_name(header["type"]))
    return (kind, text[header.end() :].strip()) if header and kind else ("", text)


def exception_name(written: str) -> str:
    """A type without its module, or "" for what reporters put in its stead ("testCodeFailure", "REQUIRE")."""
    module, _, name = written.rpartition(".")
    plausible = name[:1].isupper() and " " not in written and (name.endswith(_ENDINGS) or module[:1].islower())
    return name if plausible else ""
