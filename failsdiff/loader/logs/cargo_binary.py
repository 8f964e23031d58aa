"""The output of one Rust test binary, from "running 3 tests" to "test result:"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from failsdiff.loader.logs.cursor import bounded
from failsdiff.loader.logs.totals import counted
from failsdiff.model.failure import Failure
from failsdiff.model.run import Counts, Status
from failsdiff.model.text import OMISSION

# Beginnings of the lines that matter. A test's captured output may hold any of them.
LINES = (r"test\ ", r"(?:failures|successes):$", r"----\ ", r".*\ ---\ FAILED$", r"thread\ '", r"(?:ok|FAILED)$")
WORDS = {"ok": Status.PASSED, "bench:": Status.PASSED, "FAILED": Status.FAILED, "ignored": Status.SKIPPED}

_TEST = re.compile(r"test (?P<test>.*?\S)(?: - (?:should panic|compile fail|compile))? ++\.\.\. ?(?P<rest>.*)")
_WORD = re.compile(r"(?P<word>ok|FAILED|ignored|bench:)(?:$|, | +[<(\d])")
_TERSE = re.compile(r"(?P<test>.+) --- FAILED")
_SECTION = re.compile(r"---- (?P<test>.+) stdout ----")
_THREAD = re.compile(r"thread '(?P<test>[^']+)' (?:\(\d+\) )?(?P<what>panicked|has overflowed)")
# Only the first panic of a process gets this hint, so it moves from test to test.
_HINT = re.compile(r"^note: (?:run with `RUST_BACKTRACE=1`|Some details are omitted).*\n?", re.MULTILINE)


@dataclass
class Binary:
    announced: int
    pieces: list[tuple[str, str]] = field(default_factory=list)  # a line that matters, and the text after it
    in_details: bool = False  # past the progress lines, among captured output
    reported: set[str] = field(default_factory=set)  # as failing, by the progress lines
    totals: Counts | None = None
    failed: list[str] = field(default_factory=list)  # as listed at the end
    crash: str | None = None

    def add(self, line: str, text: str) -> None:
        if line.startswith("test result: "):
            self._close(line)
        elif line.endswith("FAILED") and not self.in_details and (found := _TERSE.fullmatch(line) or _TEST.match(line)):
            self.reported.add(found["test"])
        self.in_details |= line in ("failures:", "successes:")
        self.pieces.append((line, text))

    def _close(self, line: str) -> None:
        """The binary's own totals add up to what it announced, and follow the list of the failures it reported."""
        totals = counted(line)
        heading, text = self.pieces[-1] if self.pieces else ("", "")
        listed = re.findall(r"(?m)^    (\S.*)", text) if heading == "failures:" else []
        records = sum(totals[word] for word in ("passed", "failed", "ignored", "measured"))
        agrees = not (self.in_details and self.reported) or not self.reported.isdisjoint(listed)
        if records == self.announced and agrees and (totals["failed"] or not listed):
            self.totals, self.failed = Counts(records, totals["failed"], totals["ignored"]), listed

    def outcomes(self) -> Iterator[tuple[str, Status, tuple[Failure, ...]]]:
        progress, output = self._progress()
        failed = dict.fromkeys(self.failed or (test for test, status in progress.items() if status is Status.FAILED))
        if self.totals and not self.totals.failed:
            failed.clear()
        captured = self._captured(failed)
        for test in failed:
            text = captured.get(test) or output.get(test, "")
            cut = OMISSION in text or not text or (self.totals is None and test in captured)
            yield test, Status.FAILED, (_failure(test, text, cut),)
        others = {test: status for test, status in progress.items() if status in (Status.PASSED, Status.SKIPPED)}
        if len(others.keys() | failed) <= self.announced:  # or else a test printed some of them
            yield from ((test, status, ()) for test, status in others.items() if test not in failed)

    def reasons(self) -> dict[str, str]:
        """Return the reason of each test that has `#[ignore = "reason"]`."""
        lines = filter(None, (_TEST.match(line) for line, _ in self.pieces if "ignored, " in line))
        return {found["test"]: found["rest"].partition("ignored, ")[2] for found in lines}

    def victim(self) -> str | None:
        """The test that a crash struck, where the output shows it."""
        overflow = (_THREAD.match(line) for line, _ in self.pieces)
        names = [found["test"] for found in overflow if found and found["what"] != "panicked"]
        return next(iter(names or [test for test, status in self._progress()[0].items() if status is None]), None)

    def _progress(self) -> tuple[dict[str, Status | None], dict[str, str]]:
        """Return each test's status, and what it wrote uncaptured. On one thread that comes before its status."""
        statuses: dict[str, Status | None] = {}
        output: dict[str, str] = {}
        waiting = ""
        for line, text in self.pieces:
            if line in ("failures:", "successes:") and not waiting:
                break
            if waiting and line in WORDS:
                statuses[waiting], waiting = WORDS[line], ""
            elif thread := _THREAD.match(line):
                test = waiting or thread["test"]
                output[test] = bounded([output.get(test, ""), f"{line}\n{text}"])
            elif found := _TEST.match(line):
                word = _WORD.match(found["rest"])
                statuses[found["test"]] = WORDS[word["word"]] if word else None
                if not word:
                    waiting = found["test"]
                    output[waiting] = f"{found['rest']}\n{text}"
            elif found := _TERSE.fullmatch(line):
                statuses[found["test"]] = Status.FAILED
        return statuses, output

    def _captured(self, failed: dict[str, None]) -> dict[str, str]:
        sections: dict[str, list[str]] = {}
        current: list[str] = []
        for line, text in self.pieces[: -2 if self.failed else None]:
            if (section := _SECTION.fullmatch(line)) and section["test"] in failed and section["test"] not in sections:
                current = sections[section["test"]] = [text]
            else:
                current.append(f"{line}\n{text}")
        return {test: bounded(parts) for test, parts in sections.items()}


def _failure(test: str, text: str, cut: bool) -> Failure:
    """What a test printed before its own panic is no part of the failure."""
    return Failure(body=_HINT.sub("", text[max(text.find(f"thread '{test}' "), 0) :]).strip("\n"), cut=cut)
