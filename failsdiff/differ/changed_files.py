"""Tell which tests stand in the files that a change touches, and so may have gone on purpose."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import PurePosixPath

from failsdiff.model import test_id
from failsdiff.model.job import Job

Words = tuple[str, ...]

_MOST_WORDS = 32  # of a path or a class that are compared, from its end
_OF_TESTS = re.compile(r"(?i:test|spec)|e2e|IT\.")


class ChangedFiles:
    """A class and a path are compared as words: `tests.test_cart.TestTotal` stands in `src/tests/test_cart.py`."""

    def __init__(self, paths: Sequence[str], base: Collection[Job]) -> None:
        paths = list(filter(_OF_TESTS.search, paths))
        # A runner that starts in a subfolder names only the end of a file's path.
        self._folders_above: dict[Words, set[Words]] = defaultdict(set)  # by ending of a path
        for words in (words for path in paths for words in _spellings(PurePosixPath(path))):
            for start in range(len(words)):
                self._folders_above[words[start:]].add(words[:start])
        self._job_words = {word for job in base for word in _words_of_job(job.name)}
        packages = {suite for job in base for suite in job.coverage.parts.suites}
        self._packages = _packages_of({str(PurePosixPath(p).parent) for p in paths if p.endswith("_test.go")}, packages)
        self._hold_class = cache(self._find_class)

    def hold_test(self, test: str, job: str) -> bool:
        """Return whether the test, or the module or Go package that the ID stands for, is in a changed file."""
        return self._hold_class(test_id.class_of(test) or test, job)

    def _find_class(self, classname: str, job: str) -> bool:
        """Return whether the class is in a changed file.

        One under `web/` is not of the job `api`, if `web` is a job.
        """
        own = _words_of_job(job)
        above = (folders for module in _modules(classname) for folders in self._folders_above.get(module, ()))
        return classname in self._packages or any(
            own.intersection(folders) or self._job_words.isdisjoint(folders) for folders in above
        )


def tells_its_file(test: str) -> bool:
    """Return whether the test's class is a module or a path, as opposed to a title."""
    classname = test_id.class_of(test)
    return " " not in classname and (len(_words(classname)) > 1 or classname.startswith("test_"))


def _packages_of(folders: Collection[str], packages: Collection[str]) -> set[str]:
    """Return the Go package of each folder. A package's name is its module's, then its folder."""
    shortest: dict[str, str] = {}  # by ending
    for package in sorted(packages, key=len, reverse=True):
        parts = package.split("/")[-_MOST_WORDS:]
        shortest.update(("/".join(parts[start:]), package) for start in range(len(parts)))
    root = min(packages, key=len, default="")
    if all(f"{package}/".startswith(f"{root}/") for package in packages):
        shortest["."] = root
    return {shortest[folder] for folder in folders if folder in shortest}


def _words(name: str) -> Words:
    return tuple(name.replace("\\", ".").replace("/", ".").split("."))[-_MOST_WORDS:]


def _words_of_job(name: str) -> set[str]:
    return {*name.split("/"), *re.findall(r"\w+", name)}


def _spellings(path: PurePosixPath) -> tuple[Words, Words]:
    """Return the path with its suffix, as JavaScript's runners name a file, and without."""
    return _words(str(path)), _words(str(path).removesuffix(path.suffix))


def _modules(classname: str) -> Iterator[Words]:
    """Yield what the file of a class may be called: as the class, or as the module that the class is in."""
    words = _words(classname.partition("$")[0])
    yield words
    while len(words) > 1 and words[-1][:1].isupper():
        words = words[:-1]
        yield words
