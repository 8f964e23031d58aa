"""Stream XML as test runners write it, which is often not quite XML."""

import re
from collections.abc import Callable, Collection, Sequence
from typing import TextIO
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from failsdiff.errors import InputError
from failsdiff.model.run import Gap, ProblemKind

MAX_DEPTH = 500  # NUnit nests a suite for each part of a namespace, and stays under 30
CHUNK = 1 << 16  # stays in the processor's cache through every pass over it
_LARGEST_CHUNK = 1 << 20
_LONGEST_REFERENCE = 12

_PROLOGUE = r"(?:[\s\ufeff]|<\?.*?\?>|<!--.*?-->|<!DOCTYPE(?:[^>\[]|\[.*?\])*+>)*+"
_ROOT = re.compile(_PROLOGUE + r"<(?:[\w.-]+:)?([\w.-]+)", re.DOTALL)
_DECLARED = r"(?i)[\s\ufeff]*+<(?:\?xml|!DOCTYPE|html\b)"
_LEADING_TAGS = r"""(?:<(?:[^<>"]++|"[^"<]*+")*+>\s*+)*+"""
_CONTROL_BYTES = bytes(set(range(32)) - set(b"\t\n\r\x1b"))
_FORBIDDEN_REFERENCE = re.compile(
    rb"""&(?=\#(?:
        x0*(?:[0-8bcef]|1[0-9a-f]|d[89a-f][0-9a-f]{2}|fff[ef])
      | 0*(?:[0-8]|1[124-9]|2\d|3[01]|5[5-7]\d{3}|6553[45])
    );)(?:\#(?:x0*1b|0*27);(?P<escape>))?""",
    re.VERBOSE | re.IGNORECASE,
)
_ESCAPE = b"#x1B"  # as pytest writes it, so that a colour code is still known for one
_ENDS_EARLY = {
    expat.errors.XML_ERROR_NO_ELEMENTS,
    expat.errors.XML_ERROR_UNCLOSED_TOKEN,
    expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    expat.errors.XML_ERROR_PARTIAL_CHAR,
}


def root_tag(head: str) -> str | None:
    """Return the name of the root element, without its prefix, if the text begins as XML."""
    found = _ROOT.match(head)
    return found[1] if found else None


def is_markup(head: str) -> bool:
    """Return whether a file that begins with `head` is XML or HTML. A log too may begin with a tag.

    Markup says what it is, or keeps its text within elements.
    """
    root = _ROOT.match(head)
    if not root:
        return False
    if re.match(_DECLARED, head):
        return True
    body = head[head.rindex("<", 0, root.end()) :]
    rest = re.sub(_LEADING_TAGS, "", body, count=1)
    if not rest or rest.startswith("<"):  # no text, or a tag that is cut off
        return True
    opened = set(re.findall(r"<([\w.:-]+)", body.removesuffix(rest)))
    if opened.isdisjoint(re.findall(r"</([\w.:-]+)", rest)):
        return False
    _, end_of_root, after_root = rest.rpartition(f"</{root[1]}>")
    text_follows_root = end_of_root and after_root.strip() and not after_root.lstrip().startswith("<")
    return not text_follows_root or "</" in after_root  # the element that closed may be an inner one of that name


def local_name(tag: str) -> str:
    """Return the tag without its namespace prefix."""
    return tag.rpartition(":")[2]


def check_depth(depth: int) -> None:
    if depth > MAX_DEPTH:
        raise InputError(f"its XML is nested more than {MAX_DEPTH} elements deep")


def new_parser() -> expat.XMLParserType:
    """Return a parser that refuses declared entities and attributes.

    Expat loads nothing external unless asked to; declared entities and default attributes would multiply.
    """

    def refuse(*_: object) -> None:
        raise expat.ExpatError("it declares XML entities or attributes, which are never expanded")

    parser = expat.ParserCreate("utf-8", intern=None)
    parser.buffer_text = True
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    return parser


def feed(parser: expat.XMLParserType, text: TextIO) -> tuple[Gap, ...]:
    """Parse to the end or to the first fault, and return the fault."""
    try:
        chunk, fed = text.read(CHUNK).lstrip(), 0
        while chunk:
            if "&" in chunk[-_LONGEST_REFERENCE:]:
                chunk += text.readline(_LONGEST_REFERENCE)
            parser.Parse(data := _clean(chunk), False)
            fed += len(data)
            # Expat before 2.6 scans an unfinished tag anew with each chunk, so a huge one gets larger chunks.
            chunk = text.read(min(max(CHUNK, fed - parser.CurrentByteIndex), _LARGEST_CHUNK))
        parser.Parse(b"", True)
    except expat.ExpatError as error:
        if str(error).partition(":")[0] in _ENDS_EARLY:
            return (Gap(ProblemKind.CUT_OFF, f"is cut off at line {parser.ErrorLineNumber}"),)
        return (Gap(ProblemKind.UNREADABLE, f"cannot be read as XML ({error})"),)
    return ()


def _clean(chunk: str) -> bytes:
    data = chunk.replace("\uffff", "").replace("\ufffe", "").encode()
    if any(byte in data for byte in _CONTROL_BYTES):  # these searches take half as long as one translation
        data = data.translate(None, _CONTROL_BYTES)
    data = data.replace(b"\x1b", _ESCAPE)
    return _FORBIDDEN_REFERENCE.sub(lambda found: b"&amp;" if found["escape"] is None else _ESCAPE, data)


def walk(
    text: TextIO,
    tags: Collection[str],
    visit: Callable[[Element, Sequence[Element]], None],
    mute: Collection[str] = (),
) -> tuple[Gap, ...]:
    """Call `visit(element, ancestors)` as each element in `tags` closes, drop that element, and return any fault.

    Tags lose their prefix. The text of elements in `mute` (captured output) is not kept.
    """
    parser, builder = new_parser(), TreeBuilder()
    ancestors: list[Element] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        ancestors.append(builder.start(local_name(tag), attributes))
        check_depth(len(ancestors))

    def data(piece: str) -> None:
        if ancestors[-1].tag not in mute:
            builder.data(piece)

    def end(tag: str) -> None:
        builder.end(local_name(tag))
        element = ancestors.pop()
        if element.tag in tags:
            visit(element, ancestors)
            if ancestors:
                del ancestors[-1][-1]

    parser.StartElementHandler, parser.CharacterDataHandler, parser.EndElementHandler = start, data, end
    return feed(parser, text)
