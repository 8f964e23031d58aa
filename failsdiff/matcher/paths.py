"""What a report's path says of its job, shard and attempt."""

import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeVar

from failsdiff.matcher.axes import has_axis
from failsdiff.model.run import Names, Report

Key = TypeVar("Key")

_EDGE = r"(?<![^\W_])(?:{})(?![^\W_]|\.\d)"
_SUFFIXES = re.compile(r"(?:\.(?:xml|trx|jsonl?|tap|txt|log|out|zip|tar|t?gz|bz2|xz))+$", re.IGNORECASE)
_LOG_ORDINAL = re.compile(r"^-?\d+_(?=.*\.txt$)")  # GitHub numbers the files of a log archive
_ATTEMPT = re.compile(_EDGE.format(r"(?:run[-_ ]?)?(?:attempt|try|(retry|rerun))[-_ #]*(\d{1,4})"), re.IGNORECASE)
# Bazel and .NET put earlier tries aside, and the last one in the usual place.
_SET_ASIDE = re.compile(r"(?:test_attempts\0attempt_|Retries\0[^\0]++\0)(\d{1,3})(?:\.xml$|\0)")
_BEFORE_THE_LAST = -1000  # added to the number of such a try
_RERUN = re.compile(_EDGE.format(r"re-?runs?|retry|retries|retried|last[-_]?failed"), re.IGNORECASE)
_AFTER_RUN_ID = re.compile(r"(?<=(?<![^\W_])\d{8})\d*+[-_](\d\d?)$")
# After one of these folders all is of one build, and before one of the others stands a module.
_BUILD_ROOT = re.compile(r"(?:bazel-)?testlogs")
_MODULE_OUTPUT = re.compile(r"(?:^|/)(?:target/(?:surefire|failsafe)-reports|build/test-results)/")
_MATRIX_IN_NAME = re.compile(r"\(.*,.*\)|(?<![^\W_])v?\d\d?\.\d\d?(?!\d)")
_SHARD = re.compile(
    _EDGE.format(r"""
        (?: (?:shard|split|partition|part|chunk|group|slice|batch) [-_ #]* | (?= \d+ [-_ ]? (?:of|/) [-_ ]? \d ) )
        (\d{1,4}) (?: [-_ ]? (?:of|/) [-_ ]? (\d{1,4}) )?
    """),
    re.IGNORECASE | re.VERBOSE,
)
_VARIES_BY_RUN = re.compile(
    _EDGE.format(r"""
        [0-9a-f]{8} (?:-[0-9a-f]{4}){3} -[0-9a-f]{12}                                   # UUID
      | 20\d\d [-_.]?[01]\d [-_.]?[0-3]\d (?: [T_ -] \d\d (?:[-:_.]?\d\d){1,2} (?:\.\d+)? Z? )?   # timestamp
      | (?=[a-f]*\d) [0-9a-f]{7,64} | \d{6}                                             # commit, run id
      | (?:run|build|pr) [-_ #]* \d{2,} | \#\d+                                         # run number
    """),
    re.IGNORECASE | re.VERBOSE,
)
_HASH = re.compile(r"(?<![^\W_])(?=\d*[a-f])[0-9a-f]{8,64}(?![^\W_])")
_FILLER = r"""(?: (?:unit)?tests?|results?|reports?|testresults?|junit(?:xml)?|pytest|xunit|xml|trx|ctrf|surefire
                | artifacts?|downloads?|outputs?|out|logs?|build|target|ci|job
                | (?:bazel-)?testlogs|failsafe|(?<=s\ )for )"""
_LEADING_FILLER = re.compile(rf"^(?:{_FILLER}(?:[-_. ]+|$|(?=[(\[])))+", re.IGNORECASE | re.VERBOSE)
_TRAILING_FILLER = re.compile(rf"[-_. ]+{_FILLER}$", re.IGNORECASE | re.VERBOSE)
_SEPARATORS = "-_., /"


@dataclass
class Placed:
    """A report on its way into a job."""

    report: Report
    folders: tuple[str, ...]
    stem: str
    shard: int | None = None
    shards: int | None = None  # the total, where the path states it
    attempt: int = 1
    axes: dict[str, str] | None = None  # from --job-pattern, which also settles the name
    module: str = ""  # the folders within its job that it lies in
    supplement: bool = False  # it holds only what a log adds to the report beside it

    @property
    def folder(self) -> str:
        return "/".join(self.folders)

    @property
    def is_hashed(self) -> bool:
        return bool(self.report.path and _HASH.search(self.report.path[-1]))

    @property
    def is_named_for_a_class(self) -> bool:
        """Surefire and Gradle name a file so, and then `linux` or a number in it says nothing of a job or shard."""
        return bool(self.report.path) and self.report.path[-1].startswith("TEST-")

    @property
    def stem_has_axis(self) -> bool:
        is_free = self.stem and not self.is_named_for_a_class
        return bool(is_free and (has_axis(self.stem) or _MATRIX_IN_NAME.search(self.stem)))

    @property
    def is_in_one_build(self) -> bool:
        """Whether its outermost folder is a module or target of a build, and no artifact with a name of its own."""
        path = self.report.path
        if not self.folders or has_axis(self.folders[0]):
            return False
        if (root := next((index for index, part in enumerate(path) if _BUILD_ROOT.fullmatch(part)), None)) is not None:
            return not any(self.folders[0] == _read_part(part, False)[0] for part in path[:root])
        return self.folders[0] in path and bool(_MODULE_OUTPUT.search("/".join(path)))

    @property
    def number_after_run_id(self) -> int | None:
        found = next(filter(None, (_AFTER_RUN_ID.search(bare(part)) for part in self.report.path)), None)
        return int(found[1]) if found else None

    def without_rerun(self) -> tuple[tuple[str, ...], str] | None:
        """Return its folders and stem without the word that may call it a rerun, if it has one."""
        if not _RERUN.search(self.folder if self.is_named_for_a_class else f"{self.folder}/{self.stem}"):
            return None
        *folders, stem = (_read_part(_RERUN.sub("", part), False)[0] for part in (*self.folders, self.stem))
        return tuple(filter(None, folders)), stem


def grouped(items: Iterable[Placed], key: Callable[[Placed], Key]) -> dict[Key, list[Placed]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return groups


def tests_of(items: Iterable[Placed]) -> set[str]:
    return set().union(*(item.report.results.tests for item in items))


def names_tests(item: Placed) -> bool:
    return item.report.names is not Names.NONE


def place(report: Report, job_pattern: str, literal: Container[str] = ()) -> Placed:
    """Return the report with what its path says.

    The `literal` folders and files keep the words that would else be taken for filler, a stamp or a shard.
    """
    path = report.path or ("",)
    if aside := _SET_ASIDE.search("\0".join(path)):
        path = tuple((aside.string[: aside.start()] + aside.string[aside.end() :]).split("\0"))
    parts = [_read_part(part, bool(literal) and bare(part) in literal) for part in path]
    *folders, stem = (text for text, _, _ in parts)
    shard, shards = next((shard for _, shard, _ in reversed(parts) if shard), (None, None))
    attempt = _BEFORE_THE_LAST + int(aside[1]) if aside else max(attempt for _, _, attempt in parts)
    *folders, stem = _without_repeats([*folders, stem])
    placed = Placed(report, tuple(filter(None, folders)), stem, shard, shards, attempt)
    if job_pattern and (found := re.search(job_pattern, "/".join(report.path))):
        axes = {axis: value for axis, value in found.groupdict().items() if value}
        for number in ("shard", "attempt"):
            if (value := axes.pop(number, "")).isdecimal():
                setattr(placed, number, int(value))
        name = "-".join(axes.values() if found.groupdict() else filter(None, found.groups() or [found[0]]))
        placed.folders, placed.stem, placed.axes = (name,), "", axes
    return placed


def _without_repeats(parts: list[str]) -> Iterator[str]:
    """Yield the parts of a path, with "" for each that only repeats words of an earlier one."""
    earlier: list[str] = []
    for part in parts:
        spaced = f" {' '.join(re.findall(r'[A-Za-z0-9.]+', part))} "
        yield "" if spaced.strip() and any(spaced in other for other in earlier) else part
        earlier.append(spaced)


def without_step_logs(reports: tuple[Report, ...]) -> list[Report]:
    """Return the reports less those of single steps.

    GitHub's log archive holds each job's log twice: whole as `0_job.txt`, and by step in the folder `job`.
    """
    whole = {
        (*report.path[:index], _LOG_ORDINAL.sub("", part).removesuffix(".txt").strip())
        for report in reports
        for index, part in enumerate(report.path)
        if _LOG_ORDINAL.match(part)
    }
    return [
        report
        for report in reports
        if not whole
        or not any((*report.path[:index], part.strip()) in whole for index, part in enumerate(report.path[:-1]))
    ]


def tidy(text: str) -> str:
    """Return the text without the holes that removed words leave."""
    text = re.sub(r"\([-_., ]*\)|\[[-_., ]*\]|(?<=[(\[])[-_., ]+|[-_., ]+(?=[)\]])", "", text)
    return re.sub(r"(, |[-_./ ])(?:, |[-_./]| (?![(\[]))+", r"\1", text).strip(_SEPARATORS)


def is_packed(folders: tuple[str, ...]) -> bool:
    return any(map(_SUFFIXES.search, folders))


def bare(part: str) -> str:
    return _SUFFIXES.sub("", _LOG_ORDINAL.sub("", part[:300]))


def plain_name(part: str) -> str:
    """Return the name of a file or folder in small letters, without all that says nothing of a job."""
    return _read_part(part, False)[0].lower()


def without_stamps(part: str) -> str:
    """Return the name of a file or folder without its suffix and what differs from run to run."""
    return _VARIES_BY_RUN.sub("", bare(part))


@lru_cache(maxsize=4096)
def _read_part(part: str, literal: bool) -> tuple[str, tuple[int, int | None] | None, int]:
    text = bare(part)
    attempt, shard = 1, None
    if found := _ATTEMPT.search(text):
        attempt, text = int(found[2]) + bool(found[1]), _ATTEMPT.sub("", text)  # the first retry is the second attempt
    text = text if literal else _VARIES_BY_RUN.sub("", text)
    if (found := _SHARD.search(text)) and (found[2] or not literal):
        shard, text = (int(found[1]), int(found[2]) if found[2] else None), _SHARD.sub("", text, count=1)
    if literal:
        return tidy(text), shard, attempt
    text = _LEADING_FILLER.sub("", tidy(text))
    while (shorter := _TRAILING_FILLER.sub("", text)) != text:
        text = shorter
    if re.fullmatch(r"\([^()]*\)|\[[^\[\]]*\]", text):
        text = text[1:-1]
    return text, shard, attempt
