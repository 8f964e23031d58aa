"""Lay the tests of two jobs side by side."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

from failsdiff.errors import UsageError
from failsdiff.failures.cause import name_by_cause
from failsdiff.matcher.pairing import Partners
from failsdiff.matcher.renames import find_renames
from failsdiff.model.failure import Failure
from failsdiff.model.job import Job, Pair
from failsdiff.model.run import Names, Results, Status
from failsdiff.model.settings import Settings
from failsdiff.model.test_id import class_of, join, scopes


class _Layout(NamedTuple):
    tests: tuple[str, ...]
    in_base: Sequence[int] | None  # each test's index, or -1; None where the IDs are those of the job
    in_head: Sequence[int] | None
    old_ids: dict[str, str]


def select_tests(tests: Iterable[str], settings: Settings) -> set[str]:
    """Return the tests that the filters select, and their modules, whose failure matters to whoever asked for them."""
    selected = set(filter(settings.selects_test, tests))
    return selected | {scope for test in selected for scope in scopes(test) if not settings.ignores(scope)}


class Aligner:
    """Jobs mostly hold the same IDs, so each distinct pair of lists is aligned once."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.guesses: dict[str, None] = {}
        self.left_out: set[str] = set()
        self._heads: list[Results] = []
        self._layouts: dict[tuple[str, str, bool], _Layout] = {}

    def align(self, partners: Sequence[Partners]) -> list[Pair]:
        self._heads = [each.head.results for each in partners if each.head]
        pairs = [self._pair(each) for each in by_cause(partners, self.settings)]
        all_named = all(pair.base.coverage.names_all and pair.head.coverage.names_all for pair in pairs)
        if self.settings.tests and all_named and not any(pair.tests for pair in pairs):
            raise UsageError(f"no test matches {', '.join(self.settings.tests)}; a glob covers a whole ID or name")
        if all_named and not any(pair.tests for pair in pairs) and any(pair.head.results for pair in pairs):
            raise UsageError(f"ignoring {', '.join(self.settings.ignore_tests)} leaves no test to compare")
        return pairs

    @cached_property
    def _classes_in_head(self) -> set[str]:
        return {
            class_of(test) for results in {each.ids: each for each in self._heads}.values() for test in results.tests
        }

    def _pair(self, partners: Partners) -> Pair:
        base = partners.base
        head = partners.head or Job(base.name)
        key = base.results.ids, head.results.ids, base.coverage.names_all and head.coverage.names_all
        if key not in self._layouts:
            self._layouts[key] = self._lay_out(base.results, head.results, all_named=key[2])
        tests, in_base, in_head, old_ids = self._layouts[key]
        before, after = _pick(base.results.statuses, in_base), _pick(head.results.statuses, in_head)
        return Pair(head.name, base, head, tests, before, after, old_ids, partners.new, partners.head is None)

    def _renames(self, base: Results, head: Results, all_named: bool) -> dict[str, str]:
        old_ids, guesses = find_renames(base.tests, head.tests, all_named, self._classes_in_head)
        self.guesses.update(dict.fromkeys(guesses))
        taken = set(old_ids.values())
        for test, (failure, *_) in base.failing().items():  # it may have gained a twin in another file, and a longer ID
            if failure.file and test not in taken and not head.status(test) and head.status(join(failure.file, test)):
                old_ids.setdefault(join(failure.file, test), test)
        return old_ids

    def _lay_out(self, base: Results, head: Results, all_named: bool) -> _Layout:
        settings = self.settings
        filtered = settings.tests or settings.ignore_tests
        if base.ids == head.ids and not filtered:
            return _Layout(head.tests, None, None, {})
        old_ids = {} if "renames" in settings.no_guess else self._renames(base, head, all_named)
        new_ids = dict(zip(old_ids.values(), old_ids, strict=True))
        in_base = dict(zip(map(new_ids.get, base.tests, base.tests), range(len(base)), strict=True))
        in_head = dict(zip(head.tests, range(len(head)), strict=True))
        tests = sorted(in_head | in_base)
        if filtered:
            selected = select_tests(tests, settings)
            self.left_out.update(test for test in tests if test not in selected)
            tests = [test for test in tests if test in selected]
        absent = repeat(-1)
        return _Layout(
            tuple(tests), list(map(in_base.get, tests, absent)), list(map(in_head.get, tests, absent)), old_ids
        )


def _pick(statuses: bytes, indexes: Sequence[int] | None) -> bytes:
    return statuses if indexes is None else bytes(map((statuses + bytes([Status.ABSENT])).__getitem__, indexes))


def by_cause(partners: Sequence[Partners], settings: Settings) -> Iterator[Partners]:
    """Yield the partners, with each cause standing as a test on both sides where one side names no tests."""

    def nameless(each: Partners) -> bool:
        return each.base.coverage.names_none or (each.head or each.base).coverage.names_none

    def failures(job: Job | None) -> list[Failure]:
        return [one for found in job.results.failing().values() for one in found] if job else []

    def renamed(job: Job) -> Job:
        causes = defaultdict(list)
        for failure in failures(job):
            name, marked = stand_ins[failure]
            causes[name].append(marked)
        results = Results.of(
            dict.fromkeys(causes, Status.FAILED), {name: tuple(found) for name, found in causes.items()}
        )
        coverage = job.coverage
        unreached = ("",) if coverage.unreached else ()  # a cause does not tell in which module it lies
        names = min(coverage.names, Names.FAILURES)
        return replace(job, coverage=replace(coverage, results=results, names=names, unreached=unreached))

    texts = [one for each in filter(nameless, partners) for job in (each.base, each.head) for one in failures(job)]
    stand_ins = dict(zip(texts, name_by_cause(texts, settings.rules), strict=True)) if texts else {}
    for each in partners:
        yield each._replace(base=renamed(each.base), head=each.head and renamed(each.head)) if nameless(each) else each
