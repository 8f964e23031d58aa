"""Find what ran in base and did not in head: whole parts of a job, and too many single tests."""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress
from pathlib import PurePosixPath
from typing import NamedTuple

from failsdiff.differ.changed_files import ChangedFiles, tells_its_file
from failsdiff.differ.verdicts import Row
from failsdiff.failures.noise import mask_name
from failsdiff.model import test_id
from failsdiff.model.coverage import Coverage, ReportFile
from failsdiff.model.job import Pair
from failsdiff.model.run import Gap, ProblemKind, Results, Status
from failsdiff.model.settings import Settings
from failsdiff.model.text import clip, count, some

# A change may drop or skip a few tests on purpose. More than both of these looks like a run that stopped.
FEW_TESTS = 5
SMALL_SHARE = 0.1

# The reason for a skip that nobody chose: the test needs a module or a program, and that did not load.
_DID_NOT_LOAD = re.compile(
    r"""(?: could\ ?n[o']t | can[no']*t | unable\ to | failed\ to )
            \ (?: import | load | be\ (?:imported|loaded|found) | find | locate | open\ shared )
      | ImportError | ModuleNotFoundError | no\ module\ named | (?:import|load)\ (?:failed|error) | no\ such\ file
      | (?: not | n't ) \ (?: installed | importable | (?:in|on)\ (?:the\ )?\$?PATH )
      | (?: missing | no\ such ) \ (?: optional\ )? (?: dependency | module | executable | binary | program )
      | (?: ^\S+ | command | executable | binary | program | file | module | package | library ) \ (?: is\ | was\ )?
            (?: not\ found | missing | (?:not\ |un)available (?!\ (?:on|in|for|with|under|yet)\b) )""",
    re.IGNORECASE | re.VERBOSE,
)
_LONGEST_REASON = 150  # characters
_RAN = bytes(status > Status.SKIPPED for status in range(256))


def is_many(number: int, of: int) -> bool:
    """Return whether that many tests, of all that ran, are too many to drop without a word."""
    return number > FEW_TESTS and number > SMALL_SHARE * of


class Unrun(NamedTuple):
    """The tests of one job that ran in base and not in head, less those that the change meant to drop."""

    gone: list[str]
    skipped: list[str]
    not_loaded: list[str]  # skipped since an import or a program failed
    suites: list[str]  # Go packages that are gone
    size: int  # of those tests, or by the runners' totals or in packages where the tests are not named

    @property
    def tests(self) -> tuple[str, ...]:
        """The IDs of the tests or, where none is known, of the packages."""
        return tuple(sorted(self.gone + self.skipped + self.not_loaded or self.suites))


class Losses:
    """Holds each job of head against its partner in base, and against its siblings."""

    def __init__(self, pairs: Sequence[Pair], settings: Settings, changed_files: Sequence[str] | None) -> None:
        self._pairs = pairs
        self._settings = settings
        self._changed = None if changed_files is None else ChangedFiles(changed_files, [p.base for p in pairs])

    def unrun(self, pair: Pair, rows: Sequence[Row]) -> Unrun:
        """Return what the job ran in base and not in head."""
        base, head = pair.base.coverage, pair.head.coverage
        if pair.new:
            return Unrun([], [], [], [], 0)
        gone = [
            test for test in _gone(rows, base, head) if not self._is_meant(test, pair) or test in self._run_anywhere
        ]
        if gone and not pair.missing and "moves" not in self._settings.no_guess:
            takers = {other.name: other for test in gone for other in self._arrived.get(test, ())}
            takers = {name: other for name, other in takers.items() if pair.may_hand_tests_to(other)}
            gone = [test for test in gone if not any(other.name in takers for other in self._arrived.get(test, ()))]
        skipped, not_loaded = self._newly_skipped(pair, rows)
        if base.names_all and head.names_all:
            unrun = {*gone, *skipped, *not_loaded}
            suites = [
                suite
                for suite in _suites_without_tests(base, head)
                if self._went_whole(base.results.beginning_with(test_id.prefix_of(suite)), base.results, unrun)
            ]
            return Unrun(gone, skipped, not_loaded, suites, len(unrun))
        suites = [suite for suite in _unmoved_suites(base, head) if self._is_missed(suite, pair)]
        fewer = 0 if base.tests_run is None or head.tests_run is None else base.tests_run - head.tests_run
        return Unrun([], skipped, not_loaded, suites, max(fewer, len(skipped) + len(not_loaded), len(suites)))

    def _newly_skipped(self, pair: Pair, rows: Sequence[Row]) -> tuple[list[str], list[str]]:
        """Return the tests that are skipped without the change touching them, and those that could not load."""
        skipped, not_loaded = [], []
        for row in rows:
            if not (row.ran_before and row.after is Status.SKIPPED) or row.test in pair.base.coverage.unloaded:
                continue
            if _did_not_load(pair.head.coverage.skip_reason(row.test)):
                not_loaded.append(row.test)
            elif not self._is_meant(row.test, pair):
                skipped.append(row.test)
        return skipped, not_loaded

    def _is_meant(self, test: str, pair: Pair) -> bool:
        return self._changed is not None and self._changed.hold_test(test, pair.name)

    def _is_missed(self, suite: str, pair: Pair) -> bool:
        """Return whether a package that is gone was neither deleted on purpose nor filtered out."""
        return not (self._is_meant(suite, pair) or self._settings.ignores(test_id.prefix_of(suite)))

    def gaps(self, pair: Pair, unrun: Unrun) -> list[Gap]:
        """Return why head's job falls short of base's. A gap of its own explains any loss but a failed import."""
        base, head = pair.base.coverage, pair.head.coverage
        if pair.missing:
            deleted = self._changed and base.names_all and base.tests_run and not unrun.size
            return [] if deleted else [Gap(ProblemKind.MISSING_JOB, "base has it, and head has no report of it")]
        if head.names_none:
            return [Gap(ProblemKind.NO_TEST_NAMES, "its output names no tests, so nothing shows that any passed")]
        gaps = [] if pair.new else list(_not_loaded(base, head, unrun))
        if not head.gaps and (first := next(self._shortfalls(pair, unrun), None)):
            gaps.append(first)
        return gaps

    def _shortfalls(self, pair: Pair, unrun: Unrun) -> Iterator[Gap]:
        """Yield the ways to describe a loss, the most telling first."""
        base, head = pair.base.coverage, pair.head.coverage
        if head.names_all and not head.results and (base.results or base.counts.records):
            yield Gap(ProblemKind.EMPTY_REPORT, "its reports list no tests")
        if pair.new:
            if head.tests_run == 0 and any(compress(pair.after, pair.before.translate(_RAN))):
                yield Gap(ProblemKind.SKIPPED_TESTS, f"it skips all its tests, which {pair.base.name} ran in base")
            return
        yield from _lost_shards(base, head, unrun)
        if unrun.suites:
            yield Gap(ProblemKind.LOST_TESTS, f"it ran no test of package {some(unrun.suites)}")
        yield from self._lost_files(base, head, unrun)
        yield from self._lost_modules(base, head, unrun)
        if base.names_all and head.names_all:
            yield from self._lost_tests(pair, unrun)
            yield from _stopped_at_a_failure(base, head, unrun)
        else:
            yield from self._lost_by_totals(base, head, unrun)

    def _lost_files(self, base: Coverage, head: Coverage, unrun: Unrun) -> Iterator[Gap]:
        if len(base.parts.files) < 2 or not (tests := {*unrun.gone, *unrun.skipped}):
            return
        fewer = _files_that_ran(base) - _files_that_ran(head)
        lost = [
            file
            for file in base.parts.files
            if (file.stem, file.shard) in fewer and self._went_whole(file.results.tests, file.results, tests)
        ]
        if lost and _has_a_file_for_each_class(base.parts.files):
            lost = [file for file in lost if not _is_of_one_class(file)]
        if not lost and self._lacks_a_share(base, head, unrun):
            yield Gap(ProblemKind.LOST_TESTS, f"it has fewer reports than in base, and lost {some(unrun.gone, 1)}")
        if lost:
            paths = [file.path for file in lost]
            yield Gap(ProblemKind.LOST_TESTS, f"it lost the tests of {some(paths)} ({some(sorted(tests), 1)})")

    def _lacks_a_share(self, base: Coverage, head: Coverage, unrun: Unrun) -> bool:
        """Return whether a job whose tests are dealt anew in each run lacks a file, and a file's worth of tests."""
        files = base.parts.files
        if len(head.parts.files) >= len(files) or _has_a_file_for_each_class(files):
            return False
        return 2 * len(self._run_anywhere.intersection(unrun.gone)) > len(base.results) / len(files)

    def _lost_modules(self, base: Coverage, head: Coverage, unrun: Unrun) -> Iterator[Gap]:
        present, gone = {file.module for file in head.parts.files}, set(unrun.gone)
        files = (file for file in base.parts.files if file.module and file.module not in present)
        if lost := sorted({file.module for file in files if self._went_whole(file.results.tests, file.results, gone)}):
            yield Gap(ProblemKind.LOST_TESTS, f"it has no report from {some(lost)} ({some(unrun.gone, 1)})")

    def _went_whole(self, tests: Iterable[str], results: Results, unrun: set[str]) -> bool:
        """Return whether half or more of these tests of base did not run, so that the rest can hardly have moved."""
        ran = [test for test in tests if results.status(test) > Status.SKIPPED and self._settings.selects_test(test)]
        return 0 < len(ran) <= 2 * len(unrun.intersection(ran))

    def _lost_tests(self, pair: Pair, unrun: Unrun) -> Iterator[Gap]:
        head, gone, skipped = pair.head.coverage, unrun.gone, unrun.skipped
        ran = pair.before.translate(_RAN).count(1)
        if (gone or skipped) and (head.tests_run == 0 or is_many(len(gone) + len(skipped), ran)):
            fates = [f"{len(gone):,} gone ({some(gone, 1)})"] if gone else []
            fates += [f"{len(skipped):,} newly skipped{_because(head, skipped)}"] if skipped else []
            kind = ProblemKind.LOST_TESTS if len(gone) >= len(skipped) else ProblemKind.SKIPPED_TESTS
            yield Gap(kind, f"base ran {count(ran, 'test')}, and head has {' and '.join(fates)}")
        if len(gone) <= FEW_TESTS:
            return
        if len(alive := [test for test in gone if test in self._run_anywhere]) > FEW_TESTS:
            yield Gap(
                ProblemKind.LOST_TESTS, f"it lost {len(alive):,} tests that other jobs still run ({some(alive, 1)})"
            )
        functions = sorted({test_id.function_of(test) for test in gone if tells_its_file(test)})
        if self._changed and len(functions := [each for each in functions if not pair.ran_a_case_of(each)]) > FEW_TESTS:
            text = f"{len(functions):,} tests are gone from files that the change does not touch ({some(functions, 1)})"
            yield Gap(ProblemKind.LOST_TESTS, text)

    def _lost_by_totals(self, base: Coverage, head: Coverage, unrun: Unrun) -> Iterator[Gap]:
        """Yield a gap if the runner's totals fell far.

        A file that newly fails to load is a finding, and accounts for a fall that cannot be traced.
        """
        if base.tests_run is None or head.tests_run is None or not unrun.size or head.unloaded - base.unloaded:
            return
        skipped = min(head.counts.skipped - base.counts.skipped, unrun.size)
        text = f"it ran {count(head.tests_run, 'test')}, and base ran {base.tests_run:,}"
        text += f"; {skipped:,} more {'is' if skipped == 1 else 'are'} skipped" if skipped > 0 else ""
        if head.tests_run == 0 or is_many(unrun.size, base.tests_run):
            yield Gap(ProblemKind.SKIPPED_TESTS if 2 * skipped > unrun.size else ProblemKind.LOST_TESTS, text)

    @cached_property
    def _arrived(self) -> dict[str, list[Pair]]:
        """For each test, the jobs of base that did not hold it and now run it."""
        arrived = defaultdict(list)
        for pair in self._pairs:
            if pair.before != pair.after and pair.base.coverage.names_all and not pair.new:
                for test, before, after in zip(pair.tests, pair.before, pair.after, strict=True):
                    if before == Status.ABSENT and after > Status.SKIPPED:
                        arrived[test].append(pair)
        return arrived

    @cached_property
    def _run_anywhere(self) -> set[str]:
        return {test for pair in self._pairs for test in compress(pair.tests, pair.after.translate(_RAN))}


def _gone(rows: Sequence[Row], base: Coverage, head: Coverage) -> list[str]:
    """Return the tests that ran in base, that head lacks, and that nothing accounts for.

    A module's failure accounts for its tests, unless base had it too and ran them all the same. A test whose name
    turns up under another ID is too unsure a match to share a verdict, but is no sign of a run that stopped.
    """
    absent = (row.test for row in rows if row.ran_before and row.after is Status.ABSENT)
    gone = [
        test
        for test in absent
        if (base.is_unreached(test) or not head.is_unreached(test)) and not head.ran_within(test)
    ]
    if not gone:
        return []
    come = Counter(_name(row.test) for row in rows if row.before is Status.ABSENT and row.after > Status.SKIPPED)
    lost = []
    for test in gone:
        if come and come[name := _name(test)]:
            come[name] -= 1
        else:
            lost.append(test)
    return lost


@lru_cache(maxsize=65536)  # jobs mostly lose the same tests
def _name(test: str) -> str:
    return mask_name(test_id.last_part(test))


@lru_cache(maxsize=1024)
def _did_not_load(reason: str) -> bool:
    return bool(_DID_NOT_LOAD.search(reason))


def _because(head: Coverage, skipped: Collection[str]) -> str:
    """Return the commonest reason for these skips in brackets, or nothing if no source gives one."""
    reasons = Counter(filter(None, map(head.skip_reason, skipped)))
    return f" ({clip(reasons.most_common(1)[0][0], _LONGEST_REASON)})" if reasons else ""


def _not_loaded(base: Coverage, head: Coverage, unrun: Unrun) -> Iterator[Gap]:
    """Yield a gap if tests are newly skipped for a failed import.

    Where base does not name the tests that passed, a new reason and a lower total show them.
    """
    tests = unrun.not_loaded
    if not tests and unrun.size and not base.names_all:
        reasons = head.results.reasons_by_test().items()
        tests = [test for test, reason in reasons if _did_not_load(reason) and not base.results.status(test)]
    if tests:
        text = f"it newly skips {some(tests, 1)}, as an import or a program failed{_because(head, tests)}"
        yield Gap(ProblemKind.LOST_TESTS, text)


def _lost_shards(base: Coverage, head: Coverage, unrun: Unrun) -> Iterator[Gap]:
    """Yield a gap for the shards that are absent or idle.

    Fewer shards, or an idle one, are no loss if the others took over their work, in whatever new order.
    """
    present = head.parts.shards
    absent, idle = [], []
    lost = len(unrun.gone) if base.names_all and head.names_all else unrun.size
    for number, shard in sorted(base.parts.shards.items()) if present else ():
        ran = len(shard) - shard.statuses.count(Status.SKIPPED) if base.names_all else 0
        if number not in present:
            if not head.parts.shards_stated and (number < max(present) or 2 * lost > ran):
                absent.append(str(number))
        elif head.names_all and not present[number] and 2 * lost > ran > 0:
            idle.append(str(number))
    if absent:
        yield Gap(ProblemKind.MISSING_SHARD, f"shard {some(absent)} has no report")
    if idle:
        yield Gap(ProblemKind.EMPTY_REPORT, f"shard {some(idle)} lists no tests")


def _stopped_at_a_failure(base: Coverage, head: Coverage, unrun: Unrun) -> Iterator[Gap]:
    """Yield a gap if head seems to have stopped at a failure.

    A runner that gives up at a failure says so in no report. But the report ends there, and base's went on.
    """
    ends_in_base = {file.last_test for file in base.parts.files}
    for file in head.parts.files if unrun.gone and any(ends_in_base) else ():
        last = file.last_test
        if last not in ends_in_base and file.results.status(last) is Status.FAILED and base.results.status(last):
            text = f"{file.path} ends at the failure of {last}, and lacks {count(len(unrun.gone), 'test')} of base"
            yield Gap(ProblemKind.STOPPED_EARLY, text)


def _stopped_running(results: Results, tests: Sequence[str]) -> bool:
    """Return whether a part of head with these tests runs none. To skip a few is no loss of the part."""
    return not tests or (len(tests) > FEW_TESTS and all(results.status(test) is Status.SKIPPED for test in tests))


def _suites_without_tests(base: Coverage, head: Coverage) -> list[str]:
    results = head.results
    return [
        each for each in base.parts.suites if _stopped_running(results, results.beginning_with(test_id.prefix_of(each)))
    ]


def _unmoved_suites(base: Coverage, head: Coverage) -> list[str]:
    """Return the packages that head does not list, unless it lists a new one with the same last part."""
    if not (head.parts.suites or head.tests_run is None):  # this source lists no packages
        return []
    before, after = set(base.parts.suites), set(head.parts.suites)
    moved = {PurePosixPath(suite).name for suite in after - before}
    return sorted(suite for suite in before - after if PurePosixPath(suite).name not in moved)


def _files_that_ran(coverage: Coverage) -> Counter[tuple[str, int | None]]:
    """Return how many of the job's reports that run tests go by each name."""
    files = (file for file in coverage.parts.files if not _stopped_running(file.results, file.results.tests))
    return Counter((file.stem, file.shard) for file in files)


def _has_a_file_for_each_class(files: Sequence[ReportFile]) -> bool:
    """Return whether the runner writes a file for each class or spec, so that a file goes with its class."""
    names = [PurePosixPath(file.path).name for file in files]
    return any(name.startswith("TEST-") for name in names) or sum(map(_is_of_one_class, files)) >= min(len(files), 3)


def _is_of_one_class(file: ReportFile) -> bool:
    name = PurePosixPath(file.path).name
    classes = {test_id.class_of(test).partition("$")[0] for test in file.results.tests}
    if file.hashed:  # as Mocha's reporter names a spec's file; it has no class for it
        return len(classes) == 1 or len(file.results) <= FEW_TESTS
    words = re.findall(r"[^\W_]+", classes.pop()) if len(classes) == 1 else []
    if not words or name.startswith("TEST-"):
        return bool(words)
    is_plain_word = len(words) == 1 and words[0].islower()  # such as `e2e`, which is rather the name of a suite
    return not is_plain_word and "-".join(words) in "-".join(re.findall(r"[^\W_]+", name))
