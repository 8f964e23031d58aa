"""Tell which tests stand in the files that a change touches, and so may have gone on purpose."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from failsdiff.model import test_id

Words = tuple[str, ...]

_MOST_WORDS = 32  # of a path or a class that are compared, from its end


class ChangedFiles:
    """A class and a path are compared as words: `tests.test_cart.TestTotal` stands in `src/tests/test_cart.py`."""

    def __init__(self, paths: Sequence[str]) -> None:
        spellings = (words for path in paths for words in _spellings(PurePosixPath(path)))
        self._endings = {ending for words in spellings for ending in _endings(words)}
        self._go_folders = {_words(path)[:-2] for path in paths if path.endswith("_test.go")}

    def hold_test(self, test: str) -> bool:
        """Return whether the test, or the module that the ID stands for, is in a changed file."""
        classname = test_id.class_of(test) or test
        # A runner that starts in a subfolder names only the end of a file's path.
        return any(module in self._endings for module in _modules(classname)) or self.hold_package(classname)

    def hold_package(self, package: str) -> bool:
        """Return whether a Go package has a changed test file. Its name is its module's, then its folder."""
        return not self._go_folders.isdisjoint(_endings(_words(package)))


def tells_its_file(test: str) -> bool:
    """Return whether the test's class is a module or a path, as opposed to a title."""
    classname = test_id.class_of(test)
    return " " not in classname and (len(_words(classname)) > 1 or classname.startswith("test_"))


def _words(name: str) -> Words:
    return tuple(name.replace("\\", ".").replace("/", ".").split("."))[-_MOST_WORDS:]


def _endings(words: Words) -> Iterator[Words]:
    return (words[start:] for start in range(len(words)))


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
