"""The shortest true description of a set of jobs, in the words of their names."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import combinations
from typing import NamedTuple

from failsdiff.matcher.axes import words_of
from failsdiff.model.text import count, some

_MOST_TERMS = 3  # past this a description is harder to read than a list
_RARE = 100  # a set of fewer than one job in this many goes by its names, which keeps the search linear
_MOST_CANDIDATES = 16  # bounds the search in a matrix of hundreds of jobs


class Where(NamedTuple):
    text: str
    says_all: bool = False  # as in "both jobs" or "all but macos"


class _Term(NamedTuple):
    text: str
    jobs: int  # a bit for each job
    cost: float


class Matrix:
    def __init__(self, jobs: Sequence[str]) -> None:
        self.bits = {job: 1 << index for index, job in enumerate(jobs)}
        self.everywhere = (1 << len(jobs)) - 1
        self.described: dict[tuple[int, int], Where] = {}
        holders: dict[tuple[str, str], int] = defaultdict(int)
        for job, bit in self.bits.items():
            for text, axis, value in words_of(job):
                holders[text, axis] |= bit
                if axis == "os":  # ubuntu-24.04 is also ubuntu, and linux
                    holders[re.split(r"[-_ ](?=\d|latest)", text)[0], axis] |= bit
                    holders[value, "os family"] |= bit
                elif axis == "nightly":
                    holders[re.split(r"[-_]", text)[-1], "any nightly"] |= bit
        # Of words that mean the same jobs, the one to use: torch-nightly over nightly, ubuntu over ubuntu-latest.
        self.words: dict[int, tuple[str, str]] = {}
        for text, axis in sorted(holders, key=lambda word: (" " in word[1], not word[1], len(word[0]), word[0])):
            self.words.setdefault(holders[text, axis], (text, axis))

    def where(self, jobs: Collection[str], others: Iterable[str]) -> Where:
        """Return words for `jobs` that leave out `others`, the jobs in which the test ran with another outcome."""
        if len(jobs) * _RARE < len(self.bits):
            return Where(some(sorted(jobs)))
        key = self._mask(jobs), self._mask(others)
        if key not in self.described:
            self.described[key] = self._describe(*key)
        return self.described[key]

    def among_all(self, jobs: Collection[str]) -> str:
        """Return words for `jobs` that leave out every other job."""
        return self.where(jobs, self.bits.keys() - jobs).text

    def _mask(self, jobs: Iterable[str]) -> int:
        return sum(map(self.bits.__getitem__, jobs))

    def _describe(self, inside: int, outside: int) -> Where:
        names = [job for job, bit in self.bits.items() if bit & inside]
        if inside == self.everywhere:
            return Where({1: names[0], 2: "both jobs"}.get(len(names), f"all {len(names)} jobs"), says_all=True)
        terms = self._conjunction(inside, self.everywhere & ~inside)
        if outside and (among_those_run := self._conjunction(inside, outside)):
            terms = terms if terms and len(terms) <= len(among_those_run) + 1 else among_those_run
        if len(names) == 1 and (not terms or len(terms) > 1):
            return Where(names[0])
        if terms:
            return Where(", ".join(term.text for term in terms))
        if not outside:
            return Where(f"all {len(names)} jobs that run it", says_all=True)
        if alternatives := self._alternatives(inside, outside):
            return Where(alternatives)
        if outside.bit_count() < len(names) and outside.bit_count() <= _MOST_TERMS:
            return Where("all but " + ", ".join(job for job, bit in self.bits.items() if bit & outside), says_all=True)
        return Where(some(names) if len(names) <= 2 * _MOST_TERMS else f"{count(len(names), 'job')}: {some(names, 2)}")

    def _conjunction(self, inside: int, outside: int) -> Sequence[_Term]:
        """Return the cheapest terms that each hold for all of `inside` and together for none of `outside`."""
        terms = sorted(
            (term for term in self._terms(inside) if outside & ~term.jobs),
            key=lambda term: ((term.jobs & outside).bit_count(), term.cost),
        )[:_MOST_CANDIDATES]
        best: Sequence[_Term] = ()
        for size in range(1, _MOST_TERMS + 1):
            for chosen in combinations(terms, size):
                left = outside
                for term in chosen:
                    left &= term.jobs
                if not left and (not best or sum(t.cost for t in chosen) < sum(t.cost for t in best)):
                    best = chosen
            if best:
                break
        return sorted(best, key=lambda term: (term.text.startswith("not "), term.jobs.bit_count(), term.text))

    def _terms(self, inside: int) -> Iterable[_Term]:
        partial = defaultdict(list)
        for jobs, (text, axis) in self.words.items():
            if jobs & inside == inside:
                yield _Term(text, jobs, 1)
            elif not jobs & inside:
                yield _Term(f"not {text}", ~jobs, 1.2)
            elif axis:
                partial[axis].append((text, jobs))
        for words in partial.values():
            if len(words) == 2 and (either := words[0][1] | words[1][1]) & inside == inside:
                yield _Term(" or ".join(sorted(text for text, _ in words)), either, 1.5)

    def _alternatives(self, inside: int, outside: int) -> str:
        """Return words, or single jobs, that together cover `inside`: "nightly or py39-windows-latest"."""
        options = [(text, jobs) for jobs, (text, _) in self.words.items() if not jobs & outside]
        options += [(job, bit) for job, bit in self.bits.items() if bit & inside]
        chosen: list[str] = []
        left = inside
        while left and len(chosen) < _MOST_TERMS:
            text, jobs = max(options, key=lambda option: (option[1] & left).bit_count())
            chosen.append(text)
            left &= ~jobs
        return "" if left or len(chosen) == inside.bit_count() else " or ".join(chosen)
