"""Reports come from untrusted pull requests. Keep their text from acting on whatever shows it."""

import re

from failsdiff.model.text import clip, without_colour

# Control characters, line separators, marks that reverse the direction of text, and halves of surrogate pairs.
_ACTIVE = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]")
# GitHub's runner obeys `::name::` after leading blanks and `##[name]` anywhere; Azure and TeamCity have their own.
_COMMAND = re.compile(r"^[^\S\n]*+:(?=:)|#(?=#(?:vso|teamcity)?\[)", re.MULTILINE | re.IGNORECASE)
_LONGEST_ANNOTATION = 4000  # the runner cuts at 4,096 characters
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def one_line(text: str) -> str:
    """Return the text without colour, and with control characters and line breaks written as escapes."""
    return _ACTIVE.sub(lambda found: found[0].encode("unicode_escape").decode(), without_colour(text))


def lines(text: str) -> list[str]:
    return [one_line(line) for line in re.split(r"\r\n|\n", text)]


def no_commands(text: str) -> str:
    """Return finished output with nothing in it that a CI log would obey."""
    return _COMMAND.sub(lambda found: found[0] + "\\", text)


def no_commands_in_json(text: str) -> str:
    """Return JSON or TOML with nothing in it that a CI log would obey, and with its values unchanged."""
    return text.replace("##", "#\\u0023")


def annotation(level: str, title: str, message: str, file: str = "", line: int = 0) -> str:
    """Return the line that makes GitHub's runner show an error, warning or notice. The message may have many lines."""
    properties = {"file": file, "line": str(line) if line > 0 else "", "title": title}
    written = ",".join(
        f"{name}={no_commands(one_line(value)).translate(_IN_PROPERTY)}" for name, value in properties.items() if value
    )
    text = clip(no_commands("\n".join(lines(message))), _LONGEST_ANNOTATION)
    return f"::{level} {written}::{text.translate(_IN_MESSAGE)}\n"
