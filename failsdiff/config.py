"""Settings from `failsdiff.toml` or `[tool.failsdiff]`, with options winning."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from datetime import date, datetime
from enum import StrEnum
from pathlib import Path
from typing import Any

from failsdiff.errors import UsageError, nearest
from failsdiff.model.failure import Rules
from failsdiff.model.finding import Verdict
from failsdiff.model.run import ProblemKind
from failsdiff.model.settings import Settings, Source, Waiver
from failsdiff.model.text import encoding_of

Table = Mapping[str, Any]
Reader = Callable[[Any], Any]  # raises ValueError with what the value must be


def _typed(kind: type, description: str) -> Reader:
    """Return a reader that accepts any value of this type."""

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


def _one_of(kinds: type[StrEnum], description: str) -> Reader:
    """Return a reader that accepts the members of this enumeration, in either case."""

    def read(value: Any) -> str:
        if (word := _text(value).lower()) not in list(kinds):
            raise ValueError(f"{description} ({nearest(word, [known.value for known in kinds])})")
        return word

    return read


def _aliases(value: Any) -> dict[str, str]:
    if not isinstance(value, dict):
        raise ValueError("a table of old = new")
    return {old: _text(new) for old, new in value.items()}


def _size(value: Any) -> int:
    if type(value) is not int or value < 0:
        raise ValueError("a whole number without quotes, such as 8")
    return value


def _reason(value: Any) -> str:
    if not (isinstance(value, str) and value.strip()):
        raise ValueError("filled in with why this may merge")
    return value


_RULES: dict[str, Reader] = {"rtol": _number, "atol": _number, "drift": _number, "ignore-text": _texts}
_SETTINGS: dict[str, Reader] = {
    **_RULES,
    "fail-on": _fail_on,
    "job-pattern": _text,
    "job-aliases": _aliases,
    "no-guess": _texts,
    "common-jobs": _typed(bool, "true or false"),
    **dict.fromkeys(["expect-jobs", "jobs", "ignore-jobs", "report-only-jobs", "tests", "ignore-tests"], _texts),
    "tolerance": _typed(list, "tables written as [[tolerance]]"),
    "waiver": _typed(list, "tables written as [[waiver]]"),
}
KEYS = frozenset(_SETTINGS)
_TOLERANCE: dict[str, Reader] = {"test": _text, **_RULES}
_WAIVER: dict[str, Reader] = {
    "test": _texts,
    "cause": _cause,
    "verdict": _one_of(Verdict, "a verdict"),
    "problem": _one_of(ProblemKind, "a kind of problem"),
    "at-most": _size,
    "error": _number,
    "jobs": _texts,
    "reason": _reason,
    "expires": _day,
}


def load_settings(path: str | None = None, options: Table | None = None, name: str | None = None) -> Settings:
    """Return the settings of the file at `path`, or else of the current folder's.

    `options` has the file's keys, and replaces their values. `name` is what messages call the file.
    """
    source, table = _find(path)
    source = source if name is None else replace(source, file=name)
    file = source.file
    given = _read(options or {}, _SETTINGS, "option")
    values = _read(table, _SETTINGS, file) | given
    rules = Rules(**{key: values.pop(key) for key in Rules._fields if key in values})
    tolerances = [
        _tolerance(entry, rules, given, f"{file}, tolerance {number}")
        for number, entry in enumerate(values.pop("tolerance", []), 1)
    ]
    waivers = [_waiver(entry, f"{file}, waiver {number}") for number, entry in enumerate(values.pop("waiver", []), 1)]
    return Settings(rules=rules, test_rules=tuple(tolerances), waivers=tuple(waivers), source=source, **values)


def _find(path: str | None) -> tuple[Source, Table]:
    """Return the file that holds the settings, and their table. Both are empty if there is none."""
    own, shared = Path("failsdiff.toml"), Path("pyproject.toml")
    if path:
        return _parse(Path(path))
    # A pyproject.toml without our table is none of our business, even if it does not decode.
    has_table = shared.is_file() and "tool.failsdiff" in _read_text(shared, errors="replace")
    if own.exists():
        source, table = _parse(own)
        return replace(source, ignored=shared.name if has_table else ""), table
    return _parse(shared) if has_table else (Source(), {})


def _read_text(file: Path, errors: str = "strict") -> str:
    try:
        data = file.read_bytes()
        return data.decode(encoding_of(data), errors)
    except OSError as error:
        raise UsageError(f"{file}: {error.strerror}") from error
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding, "replace").count("\n") + 1
        raise UsageError(f"{file}: line {line} is not valid {error.encoding.upper()}; save the file as UTF-8") from None


def _parse(file: Path) -> tuple[Source, Table]:
    import tomllib

    try:
        table = tomllib.loads(_read_text(file))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise UsageError(f"{file} is not valid TOML: {error}") from None
    # A pyproject.toml may have been saved under another name.
    if file.name.lower() == "pyproject.toml" or isinstance(table.get("tool"), dict):
        return Source(str(file), nested=True), table.get("tool", {}).get("failsdiff", {})
    return Source(str(file)), table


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
    """Return a tolerance's test glob and its rules. An option that was `given` wins over the tolerance too."""
    values = _read(table, _TOLERANCE, where, required=("test",))
    test, noise = values.pop("test"), rules.ignore_text + values.pop("ignore_text", ())
    return test, rules._replace(ignore_text=noise, **{key: value for key, value in values.items() if key not in given})


def _waiver(table: Any, where: str) -> Waiver:
    values = _read(table, _WAIVER, where, required=("reason", "expires"))
    if "test" in values and not values["test"]:
        raise UsageError(f"{where}: test lists no tests")
    waiver = Waiver(tests=values.pop("test", ()), **values)
    if not (waiver.tests or waiver.cause or waiver.problem):
        raise UsageError(f"{where} needs 'test', 'cause' or both; or else 'problem'")
    if waiver.problem and (waiver.cause or waiver.verdict):
        raise UsageError(f"{where} has 'problem', which goes with neither 'cause' nor 'verdict'")
    if waiver.at_most is not None and not waiver.problem:
        raise UsageError(f"{where} has 'at-most', which needs 'problem'")
    return waiver
