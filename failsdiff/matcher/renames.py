"""Recognise tests whose IDs changed. A wrong match hides a regression, so every rule is one to one or nothing."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Container, Hashable, Iterable, Iterator, Sequence, Sized
from functools import cache
from typing import TypeVar

from failsdiff.failures.noise import mask_name
from failsdiff.model import test_id

Key = TypeVar("Key", bound=Hashable)
Classes = dict[str, list[str]]  # the names of each class's tests

_NUMBER = re.compile(
    r"""
      (?<=[_a-z]) \d{1,6} (?=[-_][^\]])             # test_0604_matmul
    | ^ \d{1,6} (?=[-_ .:)]+\w)                     # 12 - adds
    | (?<=[\[\#]) \d{1,6} (?=[-_][A-Za-z] | \]\ )   # test_add[3-empty], and JUnit 5's [3] empty
    """,
    re.VERBOSE,
)
_DOCTEST_LINE = re.compile(r"\(line (\d{1,9})\)")
_LONG_COUNT = 10  # numbers in a row; parameters are seldom that regular
_MOST_NUMBERS = 4  # tried in one name
_DEEPEST_PACKAGE = 16
_COMMON_NAME = 20  # a test name that more classes than this have says nothing of which class became which


def find_renames(
    base: Sequence[str], head: Sequence[str], all_named: bool, alive: Container[str] = ()
) -> tuple[dict[str, str], list[str]]:
    """Return the ID in base for each ID of head that has another there, and the guesses behind them.

    A class that is `alive` in any job of head was not renamed.
    """
    gone, come = set(base).difference(head), set(head).difference(base)
    if not (gone and come):
        return {}, []
    old, new = _by_class(base), _by_class(head)
    match = cache(lambda before, after: list(_match_names(old[before], new[after])))
    moves = {before: after for before, after in _moved_classes(old, new, match, all_named) if before not in alive}
    guesses = [_describe_move(before, after) for before, after in moves.items()]
    old_ids = dict(_moved_modules(gone, come, moves))
    moves.update((name, name) for name in {_split(test)[0] for test in gone} if name in new)
    examples: dict[str, str] = {}
    for before, after in sorted(moves.items()):
        for rule, old_name, new_name in match(before, after):
            if rule or before != after:
                old_ids[_join(after, new_name)] = _join(before, old_name)
            if rule:
                examples.setdefault(rule, f"{rule}, as {old_name} is now {new_name}")
    for before, after in _qualified(gone.difference(old_ids.values()), come.difference(old_ids)):
        old_ids[after] = before
        examples.setdefault("qualified", f"only one side names a test's suite, as {before} is now {after}")
    return old_ids, [*dict.fromkeys(guesses), *examples.values()]


def _moved_modules(gone: set[str], come: set[str], moves: dict[str, str]) -> Iterator[tuple[str, str]]:
    """Yield the new and the old ID of each failed module that moved.

    A module that fails to import has no test names to be known by, and goes where its package went.
    """
    differing = (_differing_parts(before, after, 0) for before, after in moves.items())
    packages = {tuple(old): new for old, new in sorted(differing)}
    options = [
        (moved, ".".join(parts))
        for parts in (test.split(".") for test in gone if not test_id.class_of(test))
        for depth in range(min(len(parts), _DEEPEST_PACKAGE))
        if (new := packages.get(tuple(parts[:depth]))) is not None
        if (moved := ".".join(new + parts[depth:])) in come
    ]
    claims = Counter(test for option in options for test in option)
    return ((after, before) for after, before in options if claims[after] == claims[before] == 1)


def _qualified(gone: set[str], come: set[str]) -> Iterator[tuple[str, str]]:
    """Yield the old and the new ID where one is the other with a suite, file or package before it."""
    for longer, shorter in ((gone, come), (come, gone)):
        for short, long in sorted(
            _unique(longer, lambda test: test_id.class_of(test) and test_id.name_of(test)).items()
        ):
            if long and short in shorter:
                longer.remove(long)
                shorter.remove(short)
                yield (long, short) if longer is gone else (short, long)


def _split(test: str) -> tuple[str, str]:
    return test_id.class_of(test), test_id.name_of(test)


def _join(classname: str, name: str) -> str:
    return test_id.prefix_of(classname) + name if classname else name


def _by_class(tests: Iterable[str]) -> Classes:
    classes = defaultdict(list)
    for classname, name in map(_split, tests):
        classes[classname].append(name)
    return classes


def _one_to_one(old: Iterable[str], new: Iterable[str], key: Callable[[str], Hashable]) -> Iterator[tuple[str, str]]:
    before, after = _unique(old, key), _unique(new, key)
    return ((name, other) for shape, name in before.items() if name and (other := after.get(shape)))


def _unique(names: Iterable[str], key: Callable[[str], Key]) -> dict[Key, str | None]:
    found: dict[Key, str | None] = {}
    for name in names:
        shape = key(name)
        found[shape] = None if shape in found else name
    return found


def _match_names(old: list[str], new: list[str]) -> Iterator[tuple[str, str, str]]:
    """Yield the rule (none for equal names) and both names, within one class."""
    gone, come = dict.fromkeys(old), dict.fromkeys(new)

    def take(rule: str, matches: Iterable[tuple[str, str]]) -> Iterator[tuple[str, str, str]]:
        for before, after in matches:
            if before in gone and after in come:
                del gone[before], come[after]
                yield rule, before, after

    yield from take("", zip(old, old, strict=True))
    for position in range(_MOST_NUMBERS):
        if gone and come:
            before, after = _ordinals(old, position), _ordinals(new, position)
            yield from take("ordinals in test names shifted", ((before[k], after[k]) for k in before if k in after))
    if gone and come:
        yield from take("test names hold noise", _one_to_one(gone, come, mask_name))
        plain = [name for name in gone if "[" not in name]
        yield from take("a test gained a parameter", _one_to_one(plain, come, lambda name: name.partition("[")[0]))
        earlier, later = _doctests(gone), _doctests(come)
        for item, names in earlier.items():
            if len(names) == len(later[item]):
                yield from take("test names hold noise", zip(names, later[item], strict=True))


def _doctests(names: Iterable[str]) -> dict[str, list[str]]:
    """Return the doctests of each item in the order of their lines, which they keep when the lines shift."""
    items = defaultdict(list)
    for _, name in sorted((int(found[1]), name) for name in names if (found := _DOCTEST_LINE.search(name))):
        items[mask_name(name)].append(name)
    return items


def _ordinals(names: Iterable[str], position: int) -> dict[tuple[str, str], str]:
    """Return names whose number at `position` only counts them, by the text around that number.

    A number counts when it is padded with zeros, is followed by a whole test name, or runs without a break, from 0 or 1
    or for long, through names that differ without it. Any other number may be a parameter, and is identity.
    """
    families: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
    for name in names:
        found = _NUMBER.search(name)
        for _ in range(position):
            found = found and _NUMBER.search(name, found.end())
        if found:
            families[name[: found.start()]].append((found[0], name[found.end() :], name))
    ordinals = {}
    for prefix, members in families.items():
        numbers = sorted(int(digits) for digits, _, _ in members)
        tails = Counter(tail for _, tail, _ in members)
        padded = not prefix[-1:].isalpha() and any(len(digits) > 2 and digits[0] == "0" for digits, _, _ in members)
        unbroken = numbers == list(range(numbers[0], numbers[0] + len(numbers)))
        counting = unbroken and len(numbers) >= (3 if numbers[0] <= 1 else _LONG_COUNT)
        for _, tail, name in members:
            if tails[tail] == 1 and (padded or counting or tail.startswith("_test")):
                ordinals[prefix, tail] = name
    return ordinals


def _moved_classes(
    old: Classes, new: Classes, match: Callable[[str, str], Sized], all_named: bool
) -> Iterator[tuple[str, str]]:
    """Yield pairs of classes that only one side has, where most of their test names coincide."""
    gone = {name: tests for name, tests in old.items() if name and name not in new}
    come = {name: tests for name, tests in new.items() if name and name not in old}

    def alike(before: str, after: str, at_least: int) -> bool:
        if not all_named:  # only failures show, so a class may seem gone that is not: trust only another root folder
            return before.endswith((f".{after}", f"/{after}")) or after.endswith((f".{before}", f"/{before}"))
        most = max(at_least, max(len(old[before]), len(new[after])) // 2 + 1)
        return len(match(before, after)) >= most

    for length in (4, 3, 2, 1):  # a moved package keeps the end of its classes' names
        for before, after in list(_one_to_one(gone, come, lambda name: tuple(re.split(r"[./\\]", name)[-length:]))):  # noqa: B023
            if alike(before, after, 1):
                del gone[before], come[after]
                yield before, after
    forward, backward = _likeliest(gone, come), _likeliest(come, gone)
    for before, after in forward.items():
        if backward.get(after) == before and alike(before, after, 2):
            yield before, after


def _outlines(names: Collection[str]) -> set[str]:
    return {re.sub(r"\d+", "", name) for name in names}


def _likeliest(these: Classes, those: Classes) -> dict[str, str]:
    """Return for each of these classes the one of those that shares most test names with it, if there is no tie."""
    holders = defaultdict(list)
    for classname, names in those.items():
        for outline in _outlines(names):
            holders[outline].append(classname)
    likeliest = {}
    for classname, names in these.items():
        votes = Counter(
            other for name in _outlines(names) if len(holders[name]) <= _COMMON_NAME for other in holders[name]
        )
        best = votes.most_common(2)
        if best and (len(best) == 1 or best[0][1] > best[1][1]):
            likeliest[classname] = best[0][0]
    return likeliest


def _differing_parts(before: str, after: str, at_least: int) -> tuple[list[str], list[str]]:
    old, new = before.split("."), after.split(".")
    while len(old) > at_least < len(new) and old[-1] == new[-1]:
        del old[-1], new[-1]
    return old, new


def _describe_move(before: str, after: str) -> str:
    """Return the guess that a class moved, in words that are the same for all classes of one moved package."""
    old, new = _differing_parts(before, after, 1)
    return f"tests in {'.'.join(old)} are now in {'.'.join(new)}"
