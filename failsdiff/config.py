"""Settings from `failsdiff.toml` or `[tool.failsdiff]`, with options winning."""

import re
from collections.abc import Callable, Mapping
from datetime import date, datetime
from pathlib import Path
from typing import Any

from w3lib.encoding import html_to_unicode

from failsdiff.errors import UsageError, nearest
from failsdiff.model.judgements import Rules
from failsdiff.model.runs import ProblemKind
from failsdiff.model.settings import Settings, Waiver

Table = Mapping[str, Any]
Reader = Callable[[Any], Any]  # raises ValueError with what the value must be


def _typed(kind: type, description: str) -> Reader:
    def read(value: Any) -> Any:
        if not isinstance(value, kind):
            raise ValueError(description)
        return value

    return read


def _text(value: Any) -> str:
    if not (isinstance(value, str) and value.strip()):
        raise ValueError("a text in quotes, and not empty")
    return value


def _texts(value: Any) -> tuple[str, ...]:
    return tuple(map(_text, value if isinstance(value, list) else [value]))


def _number(value: Any) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float):
        raise ValueError("a number without quotes, such as 0.05")
    return float(value)


def _day(value: Any) -> date:
    try:
        return datetime.fromisoformat(str(value)).date()
    except ValueError:
        raise ValueError("a date as year-month-day, such as 2031-03-28") from None


def _fail_on(value: Any) -> tuple[str, ...]:
    words = [word for text in _texts(value) for word in re.split(r"[,\s]+", text.lower()) if word]
    if not words or ("none" in words and len(words) > 1):
        raise ValueError("a list of what blocks, or 'none' alone")
    return tuple(word for word in words if word != "none")


def _cause(value: Any) -> str:
    if not re.fullmatch(r"[0-9a-f]{8}", _text(value).lower()):
        raise ValueError("a cause's id of eight hex digits, as a blocked report shows it")
    return str(value).lower()


def _problem(value: Any) -> str:
    if (kind := _text(value).lower()) not in list(ProblemKind):
        raise ValueError(f"a kind of problem ({nearest(kind, [known.value for known in ProblemKind])})")
    return kind


_RULES: dict[str, Reader] = {"rtol": _number, "atol": _number, "drift": _number, "ignore-text": _texts}
_SETTINGS: dict[str, Reader] = {
    **_RULES,
    "fail-on": _fail_on,
    "job-pattern": _text,
    "job-aliases": lambda value: {old: _text(new) for old, new in _typed(dict, "a table of old = new")(value).items()},
    "common-jobs": _typed(bool, "true or false"),
    **dict.fromkeys(["expect-jobs", "jobs", "ignore-jobs", "report-only-jobs", "tests", "ignore-tests"], _texts),
    "tolerance": _typed(list, "tables written as [[tolerance]]"),
    "waiver": _typed(list, "tables written as [[waiver]]"),
}
_TOLERANCE: dict[str, Reader] = {"test": _text, **_RULES}
_WAIVER: dict[str, Reader] = {
    "test": _text,
    "cause": _cause,
    "problem": _problem,
    "jobs": _texts,
    "reason": _text,
    "expires": _day,
}


def load_settings(path: str | None = None, options: Table | None = None) -> Settings:
    """Without a path, look in the current folder. `options` has the file's keys, and replaces their values."""
    file, table = _find(path)
    given = _read(options or {}, _SETTINGS, "option")
    values = _read(table, _SETTINGS, str(file)) | given
    rules = Rules(**{key: values.pop(key) for key in Rules._fields if key in values})
    tolerances = [
        _tolerance(entry, rules, given, f"{file}, tolerance {number}")
        for number, entry in enumerate(values.pop("tolerance", []), 1)
    ]
    waivers = [_waiver(entry, f"{file}, waiver {number}") for number, entry in enumerate(values.pop("waiver", []), 1)]
    return Settings(rules=rules, test_rules=tuple(tolerances), waivers=tuple(waivers), **values)


def _find(path: str | None) -> tuple[Path, Table]:
    own = Path("failsdiff.toml")
    file = Path(path) if path else own if own.exists() else Path("pyproject.toml")
    if not (path or file.exists()):
        return file, {}
    try:
        _, text = html_to_unicode("text/plain; charset=utf-8", file.read_bytes())
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}") from error
    shared = file.name.lower() == "pyproject.toml"
    if shared and "tool.failsdiff" not in text and not path:
        return file, {}

    import tomllib

    try:
        table = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UsageError(f"{file} is not valid TOML: {error}") from None
    if shared or isinstance(table.get("tool"), dict):  # the file may have been saved under another name
        return file, table.get("tool", {}).get("failsdiff", {})
    return file, table


def _read(table: Any, readers: Mapping[str, Reader], where: str, required: tuple[str, ...] = ()) -> dict[str, Any]:
    """Return the values by the names of the fields that they fill."""
    if not isinstance(table, Mapping):
        raise UsageError(f"{where} must be a table")
    values = {}
    for key, value in table.items():
        if key not in readers:
            raise UsageError(f"{where}: unknown key {key!r}; {nearest(key, readers)}")
        try:
            values[key.replace("-", "_")] = readers[key](value)
        except ValueError as error:
            raise UsageError(f"{where}: {key} must be {error}, not {value!r}") from None
    if absent := [key for key in required if key not in table]:
        raise UsageError(f"{where} needs {' and '.join(map(repr, absent))}")
    return values


def _tolerance(table: Any, rules: Rules, given: Table, where: str) -> tuple[str, Rules]:
    values = _read(table, _TOLERANCE, where, required=("test",))
    test, noise = values.pop("test"), rules.ignore_text + values.pop("ignore_text", ())
    return test, rules._replace(ignore_text=noise, **{key: value for key, value in values.items() if key not in given})


def _waiver(table: Any, where: str) -> Waiver:
    waiver = Waiver(**_read(table, _WAIVER, where, required=("reason", "expires")))
    if bool(waiver.test or waiver.cause) == bool(waiver.problem):
        raise UsageError(f"{where} needs 'test', 'cause' or both; or else 'problem' alone")
    return waiver
