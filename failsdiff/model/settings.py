"""Everything that a user can decide about a comparison."""

import fnmatch
import math
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property, lru_cache

from failsdiff.errors import UsageError, nearest
from failsdiff.model import test_id
from failsdiff.model.failure import Rules

GUESSES = ("tries", "renames", "moves")  # that can be turned off
FAIL_ON = ("new", "worse", "changed", "silenced", "skipped", "removed", "flaky", "incomplete")


@dataclass(frozen=True)
class Waiver:
    """Lets findings or problems pass, through the day that it expires. All that it names must match."""

    reason: str
    expires: date
    tests: tuple[str, ...] = ()
    cause: str = ""
    verdict: str = ""
    problem: str = ""
    at_most: int | None = None  # a bound on the problem's size
    error: float | None = None  # the size of the error that was waived, which may drift
    jobs: tuple[str, ...] = ()

    def covers_test(self, test: str) -> bool:
        return not self.tests or self._globs.match_test(test)

    @cached_property
    def _globs(self) -> "_Globs":
        return _test_globs(self.tests)


@dataclass(frozen=True)
class Source:
    """Where the settings were read."""

    file: str = ""  # empty if there was none
    nested: bool = False  # they stand under [tool.failsdiff]
    ignored: str = ""  # a file whose [tool.failsdiff] was not read, because `file` exists

    @property
    def file_to_edit(self) -> str:
        return self.file or "failsdiff.toml"


@dataclass(frozen=True)
class Settings:
    fail_on: tuple[str, ...] = ("new", "worse", "incomplete")
    rules: Rules = field(default_factory=Rules)
    test_rules: tuple[tuple[str, Rules], ...] = ()  # by test glob; the last that matches wins
    job_pattern: str = ""
    job_aliases: Mapping[str, str] = field(default_factory=dict)  # old name to new
    no_guess: tuple[str, ...] = ()  # of GUESSES
    common_jobs: bool = False
    expect_jobs: tuple[str, ...] = ()
    jobs: tuple[str, ...] = ()
    ignore_jobs: tuple[str, ...] = ()
    report_only_jobs: tuple[str, ...] = ()
    tests: tuple[str, ...] = ()
    ignore_tests: tuple[str, ...] = ()
    waivers: tuple[Waiver, ...] = ()
    source: Source = field(default_factory=Source, compare=False)

    def __post_init__(self) -> None:
        for word in self.fail_on:
            if word not in FAIL_ON:
                raise UsageError(f"fail-on: {word!r} is not known; {nearest(word, (*FAIL_ON, 'none'))}")
        _check_pattern("job-pattern", self.job_pattern)
        if unknown := sorted(set(self.no_guess) - set(GUESSES)):
            raise UsageError(f"no-guess takes {', '.join(GUESSES)}, not {unknown[0]!r}")
        for rules in (self.rules, *(rules for _, rules in self.test_rules)):
            for name, value, least in (("rtol", rules.rtol, 0), ("atol", rules.atol, 0), ("drift", rules.drift, 1)):
                if not (math.isfinite(value) and value >= least):
                    raise UsageError(f"{name} must be a number of at least {least}, not {value}")
            for pattern in rules.ignore_text:
                _check_pattern("ignore-text", pattern)

    def rules_for(self, test: str) -> Rules:
        return next((rules for glob, rules in reversed(self.test_rules) if test_matches(test, (glob,))), self.rules)

    def selects_job(self, job: str) -> bool:
        return (not self.jobs or job_matches(job, self.jobs)) and not job_matches(job, self.ignore_jobs)

    def selects_test(self, test: str) -> bool:
        return (not self.tests or test_matches(test, self.tests)) and not self.ignores(test)

    def ignores(self, test: str) -> bool:
        return test_matches(test, self.ignore_tests)


def job_matches(job: str, globs: tuple[str, ...]) -> bool:
    return bool(globs) and _job_globs(globs).match(job.lower())


def test_matches(test: str, globs: tuple[str, ...]) -> bool:
    """Return whether a glob matches the whole ID, or the name without its class."""
    return bool(globs) and _test_globs(globs).match_test(test)


def literal_glob(name: str) -> str:
    """Return the glob that matches only this name."""
    return re.sub(r"[*?]", r"\\\g<0>", name)


class _Globs:
    """`*` and `?` are wild unless a backslash precedes them. Brackets are literal, so `test_pad[3]` can be pasted."""

    def __init__(self, globs: Iterable[str]) -> None:
        self._names: set[str] = set()  # a waiver may list thousands
        patterns = []
        for glob in globs:
            if re.search(r"(?<!\\)[*?]", glob):
                patterns.append(fnmatch.translate(re.sub(r"\\([*?])", r"[\1]", glob.replace("[", "[[]"))))
            else:
                self._names.add(re.sub(r"\\([*?])", r"\1", glob))
        self._pattern = re.compile("|".join(patterns)) if patterns else None

    def match(self, name: str) -> bool:
        return name in self._names or bool(self._pattern and self._pattern.match(name))

    def match_test(self, test: str) -> bool:
        return self.match(test) or self.match(test_id.name_of(test))


@lru_cache(maxsize=1024)
def _job_globs(globs: tuple[str, ...]) -> _Globs:
    return _Globs(glob.lower() for glob in globs)


@lru_cache(maxsize=1024)
def _test_globs(globs: tuple[str, ...]) -> _Globs:
    return _Globs([*globs, *(translated for glob in globs for translated in test_id.globs_of_node(glob))])


def _check_pattern(option: str, pattern: str) -> None:
    try:
        re.compile(pattern)
    except re.error as error:
        raise UsageError(f"{option}: {pattern!r} is not a regular expression ({error})") from None
