"""What pytest prints while tests run: a line or a mark for each, among whatever the tests print themselves."""

import re
from collections import Counter

from failsdiff.loader.logs.pytest.nodes import DESCRIPTION, NODE, OUTCOME, STATUSES, file_of, ungrouped
from failsdiff.loader.logs.runners import counted

_SHARE = r"\[\ *+(?:\d++%|\d++/\d++)\]"
_TAKEN = r"(?:\d++[hm]\ )?[\d.]++(?:[mu]?s|m)"
MARKS = rf"[.FEsxXRuy,-]++\ *+{_SHARE}$"
_TAIL = 1 << 16  # holds a dump of every thread's stack

_LINE = re.compile(
    rf"""\n(?:
        \[(?P<worker>gw\d+)\]\ (?P<by_worker>.*)
      | (?P<named>[^\s:]++::.*)
      | (?P<file>[^\s:]++(?<=\.py))\ (?P<after_file>.*)
      | (?P<marks>(?:[^\s:]++\ )?{MARKS})
      | (?P<alone>(?:PASSED|XPASS|SKIPPED|XFAIL|RERUN|FAILED|ERROR|SUB)(?!\ ++[\w.]++:|:).*)
      | (?:collecting\ \.\.\.\ )?collected\ (?P<collected>\d{{1,9}})\ items?(?:.*\ (?P<selected>\d{{1,9}})\ selected)?.*
      | \d++\ workers?\ \[(?P<sent>\d{{1,9}})\ items?\]
      | Running\ (?P<shard>\d{{1,9}})\ items\ in\ this\ shard
      | (?P<retry>run-last-failure:\ rerun\ previous\ \d+\ failures?(?!s?\ first))
    )""",
    re.VERBOSE | re.MULTILINE,
)
# After the word may come a reason or a subtest's description, and the share of tests done or the time taken.
_VERDICT = rf"{OUTCOME}(?:\ ?\(.*|\[.*|\ *+{_SHARE}|\ ++{_TAKEN})?\ *+$"
_ALONE = re.compile(_VERDICT, re.VERBOSE)
_NAMED = re.compile(rf"(?P<node>{NODE})(?:\ <-\ \S++)?\ {_VERDICT}", re.VERBOSE)
_STARTED = re.compile(r"[^\s:]+\.\w+::[^\s\[]++(?:\[.*?\](?:@\S+)?)?(?= |$)")
_BY_WORKER = re.compile(
    rf"""(?:{_SHARE}\ |{_TAKEN}\ )?{OUTCOME}{DESCRIPTION}\ (?P<node>{NODE})
    (?:\ <-\ \S++)?(?:\ ?$|\ (?=Fatal\ Python|Windows\ fatal))""",
    re.VERBOSE,
)
_MARKS = re.compile(rf"(?:(?P<file>\S++)\ )??(?P<marks>[.FEsxXRuy,-]*+)\ *+{_SHARE}$", re.VERBOSE)
_DONE = re.compile(r"\[ *(?:(?P<percent>\d+)%|(?P<done>\d+)/(?P<all>\d+))\]")
_AMID_OUTPUT = re.compile(r"PASSED|XPASS|(?<!SUB)(?:SKIPPED|XFAIL)|FAILED")
_REASON = re.compile(rf"\b(?:SKIPPED|XFAIL)\ \((?P<reason>.*)\)(?:\ *+{_SHARE}|\ ++{_TAKEN})?\ *+$", re.VERBOSE)


class Progress:
    """Fed with the text before pytest's first closing section."""

    def __init__(self) -> None:
        self.outcomes: list[tuple[str, str]] = []  # node and word, with -v
        self.marks: list[tuple[str, str]] = []  # file, if shown, and its marks, without -v
        self.files: dict[str, None] = {}
        self.file = ""
        self.running = ""  # the node that has begun and has no outcome yet
        self.latest: dict[str, str] = {}  # by worker: the node whose teardown may still fail
        self.silent: set[str] = set()  # nodes whose subtests' outcomes were captured, and so are not shown
        self.reasons: dict[str, str] = {}  # by node, for skips and expected failures
        self.collected = 0
        self.uncollected: Counter[str] | None = None  # the errors and skips of collection, where they are counted
        self.finished: bool | None = None  # None where no share is shown, as with -s
        self.retry = False
        self.tail = ""  # the text since the last test began

    def feed(self, chunk: str) -> None:
        text, start = "\n" + chunk, 1
        for line in _LINE.finditer(text):
            if named := line["named"]:
                if self.running:
                    self.tail = (self.tail + text[start : line.start()])[-_TAIL:]
                    start = line.start()
                if self._named(named):
                    self.tail, start = "", line.start() + 1
            elif line["worker"] and (found := _BY_WORKER.match(line["by_worker"])):
                self._note_outcome(found["node"], found["word"], line[0], line["worker"])
                self.running = ""
            elif line["alone"] and self.running and (found := _ALONE.match(line["alone"])):
                self._note_outcome(self.running, found["word"], line[0])
            elif line["file"] or line["marks"]:
                self._marked(line["file"], line["after_file"] or line["marks"] or "")
            else:
                self._announced(line)
        self.tail = (self.tail + text[start:])[-_TAIL:]

    def settle(self) -> None:
        """With -s, a test's output may run into its outcome from either side."""
        if self.running and (words := _AMID_OUTPUT.findall(self.tail.replace(self.running, ""))):
            self._note_outcome(self.running, words[-1], "")

    def shown(self) -> tuple[int, int]:
        """Return how many outcomes, and how many failures among them, were shown for certain."""
        if self.finished is None:
            return 0, 0
        words = [word for _, word in self.outcomes if word != "RERUN" and not word.startswith("SUB")]
        marks = "".join(marks for _, marks in self.marks)
        failures = words.count("FAILED") + words.count("ERROR") + marks.count("F") + marks.count("E")
        return len(words) + sum(map(marks.count, ".FEsxX")), failures

    def _announced(self, line: re.Match[str]) -> None:
        """Note what a line says of the tests that are to run, if it says anything."""
        if count := line["shard"] or line["selected"] or line["collected"] or line["sent"]:
            self.collected = int(count)
            if line["collected"]:
                self.uncollected = counted(line[0])
        elif line["retry"]:
            self.retry = True

    def _named(self, line: str) -> bool:
        found = _NAMED.match(line)
        started = found or _STARTED.match(line)
        if not started or "." not in file_of(line):
            return False
        node = found["node"] if found else started[0]
        if node == self.running:
            self.silent.add(node)
        elif "" in self.latest or not self.latest:  # xdist announces tests long before their outcomes
            self.settle()
        self.running = node
        self.files[file_of(node)] = None
        if found:
            self._note_outcome(node, found["word"], line)
        return True

    def _note_outcome(self, node: str, word: str, line: str, worker: str = "") -> None:
        if word in STATUSES:
            self.latest[worker] = ungrouped(node)
            self.outcomes.append((self.latest[worker], word))
        if word in ("SKIPPED", "XFAIL") and (found := _REASON.match(line, line.find(f"{word} ("))):
            self.reasons[ungrouped(node)] = found["reason"]
        if not word.startswith("SUB"):
            self.running = ""
        self._share(_DONE.search(line, 0, 30) if worker else _DONE.fullmatch(line, max(line.rfind("["), 0)))

    def _marked(self, file: str | None, rest: str) -> None:
        found = _MARKS.match(rest)
        self.file = file or (found and found["file"]) or self.file
        if self.file:
            self.files[self.file] = None
        if found:
            self.marks.append((self.file, found["marks"]))
            self._share(_DONE.search(rest))

    def _share(self, share: re.Match[str] | None) -> None:
        if share:
            self.finished = share["percent"] == "100" if share["percent"] else share["done"] == share["all"]
