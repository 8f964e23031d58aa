"""Print a traceback that pytest stored as data (its `longrepr`) as pytest itself prints it."""

from collections.abc import Iterator
from itertools import pairwise

from failsdiff.loader.jsontext import Fields, as_object, list_at, text_at
from failsdiff.loader.records import fit, number

_WIDTH = 80  # of pytest's output where there is no terminal
_BETWEEN_FRAMES = "_ " * (_WIDTH // 2)


def printed(longrepr: Fields) -> str:
    """Return the text of an exception, after those that led to it."""
    lines: list[str] = []
    for link in list_at(longrepr, "chain") or [[longrepr.get("reprtraceback"), None, None]]:
        match link:
            case [traceback, _, description]:
                lines += _traceback(as_object(traceback))
                if isinstance(description, str):
                    lines += ["", description]
    for section in list_at(longrepr, "sections"):
        match section:
            case [str(title), str(content), *_]:
                lines += [f" {title} ".center(_WIDTH, "-"), content]
    return fit("\n".join(lines).strip())


def _traceback(traceback: Fields) -> Iterator[str]:
    frames = [as_object(as_object(entry).get("data")) for entry in list_at(traceback, "reprentries")]
    for frame, following in pairwise([*frames, {}]):
        if frame.get("style") == "long":
            yield ""
        yield from _frame(frame)
        if following and "long" in (frame.get("style"), following.get("style")):
            yield _BETWEEN_FRAMES
    if extra := text_at(traceback, "extraline"):
        yield extra


def _frame(frame: Fields) -> Iterator[str]:
    source, variables = _lines(frame), _lines(as_object(frame.get("reprlocals")))
    place = _place(as_object(frame.get("reprfileloc")))
    if "style" not in frame:  # --tb=native, whose lines bring their own ends
        yield "".join(source).removesuffix("\n")
    elif frame["style"] == "short":
        yield from (*place, *source, *(" " * 8 + line for line in variables))
    else:
        yield from _arguments(as_object(frame.get("reprfuncargs")))
        yield from source
        if variables:
            yield from ("", *variables)
        if place and source:
            yield ""
        yield from place


def _arguments(arguments: Fields) -> list[str]:
    """Return the lines of `name = value`, filled to the width and followed by an empty one."""
    lines: list[str] = []
    for argument in list_at(arguments, "args"):
        match argument:
            case [str(name), str(value)]:
                shown = f"{name} = {value}"
                if lines and len(f"{lines[-1]}, {shown}") <= _WIDTH:
                    lines[-1] += f", {shown}"
                else:
                    lines.append(shown)
    return [*lines, ""] if lines else []


def _place(location: Fields) -> list[str]:
    """Return the line `file:number: message`, if there is a location."""
    message = text_at(location, "message").partition("\n")[0]
    return [f"{text_at(location, 'path')}:{number(location.get('lineno'))}: {message}"] if location else []


def _lines(fields: Fields) -> list[str]:
    return [line for line in list_at(fields, "lines") if isinstance(line, str)]
