"""Everything that a user can decide about a comparison."""

import fnmatch
import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache

from failsdiff.errors import UsageError, nearest
from failsdiff.model.judgements import Rules

FAIL_ON = ("new", "worse", "changed", "silenced", "removed", "flaky", "incomplete")


@dataclass(frozen=True)
class Waiver:
    """Lets findings or problems pass, through the day that it expires. All that it names must match."""

    reason: str
    expires: date
    test: str = ""
    cause: str = ""
    problem: str = ""
    jobs: tuple[str, ...] = ()


@dataclass(frozen=True)
class Settings:
    fail_on: tuple[str, ...] = ("new", "worse", "incomplete")
    rules: Rules = field(default_factory=Rules)
    test_rules: tuple[tuple[str, Rules], ...] = ()  # by test glob; the last that matches wins
    job_pattern: str = ""
    job_aliases: Mapping[str, str] = field(default_factory=dict)  # old name to new
    common_jobs: bool = False
    expect_jobs: tuple[str, ...] = ()
    jobs: tuple[str, ...] = ()
    ignore_jobs: tuple[str, ...] = ()
    report_only_jobs: tuple[str, ...] = ()
    tests: tuple[str, ...] = ()
    ignore_tests: tuple[str, ...] = ()
    waivers: tuple[Waiver, ...] = ()

    def __post_init__(self) -> None:
        for word in self.fail_on:
            if word not in FAIL_ON:
                raise UsageError(f"fail-on: {word!r} is not known; {nearest(word, (*FAIL_ON, 'none'))}")
        _check_pattern("job-pattern", self.job_pattern)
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
    return bool(globs and _compile(globs, re.IGNORECASE)(job))


def test_matches(test: str, globs: tuple[str, ...]) -> bool:
    """A glob matches the whole ID, or the name without its class."""
    return bool(globs and ((matches := _compile(globs, re.NOFLAG))(test) or matches(test.partition("::")[2])))


@lru_cache(maxsize=1024)
def _compile(globs: tuple[str, ...], flags: re.RegexFlag) -> Callable[[str], object]:
    # Brackets are literal, so that `test_pad[3]` can be pasted.
    return re.compile("|".join(fnmatch.translate(glob.replace("[", "[[]")) for glob in globs), flags).match


def _check_pattern(option: str, pattern: str) -> None:
    try:
        re.compile(pattern)
    except re.error as error:
        raise UsageError(f"{option}: {pattern!r} is not a regular expression ({error})") from None
