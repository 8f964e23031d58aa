"""Find what ran in base and did not in head: whole parts of a job, and too many single tests."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress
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
            \ (?: import | load | be\ (?:imported|loaded|found) | find | locate )
      | ImportError | ModuleNotFoundError | no\ module\ named | import\ (?:failed|error)
      | (?: not | n't ) \ (?: installed | importable | found | (?:in|on)\ (?:the\ )?\$?PATH )
      | (?: missing | no\ such ) \ (?: optional\ )? (?: dependency | module | executable | binary | program )
      | \b (?: executable | binary ) \ (?: is\ )? (?: missing | unavailable | not\ available )""",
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
    size: int  # of all three, or by the runners' totals where the tests are not named

    @property
    def tests(self) -> tuple[str, ...]:
        return tuple(sorted(self.gone + self.skipped + self.not_loaded))


class Losses:
    """Holds each job of head against its partner in base, and against its siblings."""

    def __init__(self, pairs: Sequence[Pair], settings: Settings, changed_files: Sequence[str] | None) -> None:
        self._pairs = pairs
        self._settings = settings
        self._changed = None if changed_files is None else ChangedFiles(changed_files)

    def unrun(self, pair: Pair, rows: Sequence[Row]) -> Unrun:
        base, head = pair.base.coverage, pair.head.coverage
        if pair.new:
            return Unrun([], [], [], 0)
        gone = _gone(rows, base, head)
        skips = [row.test for row in rows if row.ran_before and row.after is Status.SKIPPED]
        skips = [test for test in skips if test not in base.unloaded]
        not_loaded = [test for test in skips if _did_not_load(head.skip_reason(test))]
        skipped = sorted(set(skips).difference(not_loaded))
        if changed := self._changed:
            gone = [test for test in gone if test in self._run_anywhere or not changed.hold_test(test)]
            skipped = [test for test in skipped if not changed.hold_test(test)]
        if base.names_all and head.names_all:
            return Unrun(gone, skipped, not_loaded, len(gone) + len(skipped) + len(not_loaded))
        fewer = 0 if base.tests_run is None or head.tests_run is None else base.tests_run - head.tests_run
        return Unrun([], skipped, not_loaded, max(fewer, len(skipped) + len(not_loaded)))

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
        yield from self._lost_suites(base, head, unrun)
        yield from self._lost_files(base, head, unrun)
        if base.names_all and head.names_all:
            yield from self._lost_tests(pair, unrun)
            yield from _stopped_at_a_failure(base, head, unrun)
        else:
            yield from self._lost_by_totals(base, head, unrun)

    def _lost_suites(self, base: Coverage, head: Coverage, unrun: Unrun) -> Iterator[Gap]:
        """A Go package is lost unless it moved, which its tests show or else the last part of its name."""
        if not (head.parts.suites or head.tests_run is None):  # this source does not list packages
            return
        before, after = set(base.parts.suites), set(head.parts.suites)
        moved = {suite.rpartition("/")[2] for suite in after - before}
        gone = set(unrun.gone)
        lost = []
        for suite in sorted(before - after):
            if base.names_all and head.names_all:
                is_lost = self._mostly_among(gone, base.results.beginning_with(test_id.prefix_of(suite)), base.results)
            else:
                meant = self._changed and self._changed.hold_package(suite)
                selected = self._settings.tests or not self._settings.ignores(test_id.prefix_of(suite))
                is_lost = bool(selected) and not meant and suite.rpartition("/")[2] not in moved
            if is_lost:
                lost.append(suite)
        if lost:
            yield Gap(ProblemKind.LOST_TESTS, f"it ran no test of package {some(lost)}", len(lost))

    def _lost_files(self, base: Coverage, head: Coverage, unrun: Unrun) -> Iterator[Gap]:
        if not (gone := set(unrun.gone)):
            return
        fewer = _files_by_name(base) - _files_by_name(head)
        lost = [
            file.path
            for file in base.parts.files
            if (file.stem, file.shard) in fewer
            and self._mostly_among(gone, file.results.tests, file.results)
            and not _is_of_one_class(file)
        ]
        if lost:
            yield Gap(ProblemKind.LOST_TESTS, f"{some(lost)} is gone with its tests ({some(unrun.gone, 1)})")

    def _mostly_among(self, gone: set[str], tests: Iterable[str], results: Results) -> bool:
        ran = [test for test in tests if results.status(test) > Status.SKIPPED and self._settings.selects_test(test)]
        return 2 * len(gone.intersection(ran)) > len(ran)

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
        """A file that newly fails to load is a finding, and accounts for a fall that cannot be traced."""
        if base.tests_run is None or head.tests_run is None or not unrun.size or head.unloaded - base.unloaded:
            return
        skipped = min(head.counts.skipped - base.counts.skipped, unrun.size)
        text = f"it ran {count(head.tests_run, 'test')}, and base ran {base.tests_run:,}"
        text += f"; {skipped:,} more {'is' if skipped == 1 else 'are'} skipped" if skipped > 0 else ""
        if head.tests_run == 0 or is_many(unrun.size, base.tests_run):
            yield Gap(ProblemKind.SKIPPED_TESTS if 2 * skipped > unrun.size else ProblemKind.LOST_TESTS, text)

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
    """Where base does not name the tests that passed, a new reason and a lower total show them."""
    tests = unrun.not_loaded
    if not tests and unrun.size and not base.names_all:
        reasons = head.results.reasons_by_test().items()
        tests = [test for test, reason in reasons if _did_not_load(reason) and not base.results.status(test)]
    if tests:
        text = f"it newly skips {some(tests, 1)}, as an import or a program failed{_because(head, tests)}"
        yield Gap(ProblemKind.LOST_TESTS, text)


def _lost_shards(base: Coverage, head: Coverage, unrun: Unrun) -> Iterator[Gap]:
    """Fewer shards, or an idle one, are no loss if the others took over their work, in whatever new order."""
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
    """A runner that gives up at a failure says so in no report. But the report ends there, and base's went on."""
    ends_in_base = {file.last_test for file in base.parts.files}
    for file in head.parts.files if unrun.gone and any(ends_in_base) else ():
        last = file.last_test
        if last not in ends_in_base and file.results.status(last) is Status.FAILED and base.results.status(last):
            text = f"{file.path} ends at the failure of {last}, and lacks {count(len(unrun.gone), 'test')} of base"
            yield Gap(ProblemKind.STOPPED_EARLY, text)


def _files_by_name(coverage: Coverage) -> Counter[tuple[str, int | None]]:
    return Counter((file.stem, file.shard) for file in coverage.parts.files if file.results)


def _is_of_one_class(file: ReportFile) -> bool:
    """Return whether the runner wrote the file for one class or spec, with whose deletion it goes."""
    name = file.path.rpartition("/")[2]
    classes = {test_id.class_of(test).partition("$")[0] for test in file.results.tests}
    if name.startswith("TEST-") and len(classes) == 1:
        return True
    if file.stamped and not file.stem:  # Mocha's reporter names a spec's file by a hash, and has no class for it
        return len(classes) == 1 or len(file.results) <= FEW_TESTS
    # A plain word, such as `e2e`, is rather the name of a suite.
    words = re.findall(r"[^\W_]+", classes.pop()) if len(classes) == 1 else []
    is_plain_word = len(words) == 1 and words[0].islower()
    return bool(words) and not is_plain_word and "-".join(words) in "-".join(re.findall(r"[^\W_]+", name))
