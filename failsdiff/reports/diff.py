"""What a comparison says: its document, and the words that every format shares."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from itertools import compress, groupby
from typing import NamedTuple

from failsdiff.model.finding import Category, Finding, GateStatus, Group, Problem, Result, Verdict
from failsdiff.model.text import ALL, count, shown_and_rest, some
from failsdiff.reports import View, terminal
from failsdiff.reports.document import Block, Document, Row, Section, Table, Tone, Verbatim, listing
from failsdiff.reports.escape import one_line
from failsdiff.reports.groups import facts, place_of, size_of, tone_of
from failsdiff.reports.waivers import suggest


class Room(NamedTuple):
    """How much of a list is shown."""

    groups: int  # of one category
    tests: int  # of one group


class Limits(NamedTuple):
    blocking: Room
    news: Room  # failures that are new or changed, and do not block
    minor: Room
    problems: int  # of one kind
    waiver_lines: int  # past which the report only says how to print them
    brief: bool  # a minor finding need not say that it is in every job
    advice: str = ""  # on how to see what was left out


_SCREEN = Limits(Room(20, 10), Room(4, 1), Room(2, 1), 3, 16, True, " (-v shows them)")  # hundreds of findings fit two
_EVERYTHING = Limits(Room(ALL, ALL), Room(ALL, ALL), Room(ALL, ALL), ALL, ALL, True)
_COMMENT = Limits(Room(ALL, 10), Room(ALL, 3), Room(ALL, 3), ALL, ALL, False)  # Markdown itself drops what does not fit
_LONG_COMMENT = Limits(Room(ALL, 30), Room(ALL, 30), Room(ALL, 30), ALL, ALL, False)
_MOST_OPEN = 10  # groups of a category in a comment; further ones are folded, so as not to bury the conversation
_MOST_FILES = 20  # of one job
_NEWS = (Category.NEW, Category.WORSE, Category.CHANGED)
_IN_TOTALS = {Category.NEW: "newly failing", Category.SKIPPED: "newly skipped"}
_DECISIONS = {
    GateStatus.PASS: ("passed", Tone.GOOD),
    GateStatus.REGRESSION: ("blocked", Tone.BAD),
    GateStatus.INCOMPLETE: ("incomplete", Tone.WARN),
}


def text(result: Result, view: View) -> str:
    return terminal.render(document(result, _EVERYTHING if view.verbose else _SCREEN, view.verbose), view)


def comment(result: Result, view: View) -> str:
    from failsdiff.reports import markdown

    return markdown.render(document(result, _LONG_COMMENT if view.verbose else _COMMENT, view.verbose))


def document(result: Result, limits: Limits, verbose: bool) -> Document:
    shown = (group for group in result.groups if verbose or group.category is not Category.STILL_FAILING)
    by_category = [list(alike) for _, alike in groupby(shown, lambda group: (group.blocks, group.category))][::-1]
    sections = [
        *([_files(result)] if verbose else []),
        *(listing(title, label, items) for title, label, items in listings(result, verbose)),
        *(_category(groups, result, limits) for groups in by_category if not groups[0].blocks),
        _waivers(result, limits),
        *_problems(result.problems, limits),
        *(_category(groups, result, limits) for groups in by_category if groups[0].blocks),
    ]
    return Document(Block("compared", compared(result)), sections, verdict(result))


def verdict(result: Result) -> Block:
    """Return the decision, and its reasons with the other news: "blocked", "2 newly failing, 1 worse (3 fixed)"."""
    reasons, news = _totals(result, blocking=True), _totals(result, blocking=False)
    words = ", ".join(reasons) or ("nothing blocks" if news else "no news")
    decision, tone = _DECISIONS[result.gate.status]
    return Block(decision, f"{words} ({', '.join(news)})" if news else words, tone=tone)


def _totals(result: Result, blocking: bool) -> list[str]:
    tests: dict[Category, set[str]] = defaultdict(set)
    for group in result.groups:
        if group.blocks is blocking and group.category is not Category.STILL_FAILING:
            tests[group.category].update(finding.test for finding in group.findings)
    totals = [f"{len(found):,} {_IN_TOTALS.get(category, category)}" for category, found in tests.items()]
    if problems := sum(problem.blocks is blocking for problem in result.problems):
        totals.append(f"{count(problems, 'problem')} with the evidence")
    return totals


def compared(result: Result) -> str:
    """Return how much was compared, and how much of it still fails."""
    pairs = [pair for pair in result.matching.pairs if not pair.missing]
    heads = [pair.head.coverage for pair in pairs]
    words = count(len(pairs), "job")
    if all(head.names_all for head in heads):
        distinct = {id(pair.tests): pair for pair in pairs}.values()  # jobs with the same tests share one list
        tests = set().union(*(compress(pair.tests, pair.after) for pair in distinct))
        words += f", {count(len(tests), 'test')}"
    elif records := sum(head.counts.records for head in heads if not head.names_none):
        words += f", {count(records, 'result')}"
    if still := [finding for finding in result.findings if finding.verdict is Verdict.STILL_FAILING]:
        words += f"; {len(still):,} still {'fails' if len(still) == 1 else 'fail'} the same way{_oldest(still)}"
    return words


def _oldest(still_failing: Sequence[Finding]) -> str:
    """Return the end of the sentence about the tests that still fail, if history dates them."""
    ages = [evidence.history for finding in still_failing for evidence in finding.evidence if evidence.history]
    age = max(ages, key=lambda precedent: precedent.failed, default=None)
    if not (age and age.failed):
        return ""
    subject = "the oldest " if len(ages) > 1 else ""
    return f", {subject}for {count(age.failed, 'run')}{' or more' if age.failed == age.runs else ''}"


def listings(result: Result, verbose: bool) -> list[tuple[str, str, Sequence[str]]]:
    """Return the title, the label and the items of each list that says how the comparison was made."""
    return [
        ("Settings", "settings", _settings_used(result)),
        ("Not read", "not read", result.passed_over if verbose else ()),
        ("Guessed", "guessed", result.matching.guesses),
        ("Waivers that expired or were not needed", "waivers", result.gate.notes),
    ]


def _files(result: Result) -> Section:
    """Return a table of the files that each job was made of, so that a wrong guess is seen."""
    rows = []
    for pair in result.matching.pairs:
        base, head = (["/".join(file) for file in job.files] for job in (pair.base, pair.head))
        rows += [(pair.name, "both" if base == head else "head", path) for path in head[:_MOST_FILES]]
        rows += [(pair.name, "base", path) for path in base[:_MOST_FILES] if base != head and not pair.new]
        if (rest := len(head) - _MOST_FILES) > 0:
            rows.append((pair.name, "head", f"and {rest:,} more"))
    return Section("Files", [Block("files", parts=[Table(["job", "run", "file"], rows)])], 1)


def _settings_used(result: Result) -> list[str]:
    """Return a line for the configuration that was read, one that was not, and each filter that left something out."""
    settings, source, left_out = result.settings, result.settings.source, result.matching.left_out
    lines = [f"read {source.file}"] if source.file else []
    if source.ignored:
        lines.append(f"ignored [tool.failsdiff] in {source.ignored}, because {source.file} exists")
    if left_out.jobs:
        lines.append(f"left out {count(len(left_out.jobs), 'job')}: {some(left_out.jobs)}")
    if left_out.tests:
        filters = [f"only {some(settings.tests)}"] if settings.tests else []
        filters += [f"not {some(settings.ignore_tests)}"] if settings.ignore_tests else []
        failing = f", {left_out.failing:,} failing in head" if left_out.failing else ""
        lines.append(f"left out {count(left_out.tests, 'test')}{failing} ({'; '.join(filters)})")
    return lines


def _category(groups: Sequence[Group], result: Result, limits: Limits) -> Section:
    """Return the section of the groups that have one category, and all block or all pass."""
    category, blocking = groups[0].category, groups[0].blocks
    is_minor = not blocking and category not in _NEWS
    room = limits.blocking if blocking else limits.minor if is_minor else limits.news
    shown, rest = shown_and_rest(groups, room.groups)

    def blocks() -> Iterator[Block]:
        for group in shown:
            yield group_block(group, result, room.tests, limits.advice, brief=is_minor and limits.brief)
        if rest:
            tests = count(sum(len(group.findings) for group in rest), "more test")
            yield Block(
                category, f"and {tests} in {count(len(rest), 'other group')}{limits.advice}", tone=tone_of(category)
            )

    size = count(sum(len(group.findings) for group in groups), "test")
    if (failing := sum(bool(group.id) for group in groups)) > 1:
        size += f", {count(failing, 'group')}"
    title = f"{category.capitalize()}: {size}"
    return Section(title, blocks(), len(shown), folded=not blocking, urgent=_MOST_OPEN if blocking else 0)


def group_block(group: Group, result: Result, most_tests: int, advice: str = "", brief: bool = False) -> Block:
    """Return a group's facts and its tests by place. A brief one does not say that it is in every job."""
    jobs = len(result.matching.pairs)
    by_place: dict[str, list[Finding]] = defaultdict(list)
    for finding in group.findings:
        by_place[place_of(finding)].append(finding)
    places, other_places = shown_and_rest(sorted(by_place.values(), key=len, reverse=True), most_tests)
    rows = list(facts(group))
    for findings in places:
        if jobs > 1 and not (brief and len(findings[0].evidence) == jobs):
            rows.insert(0 if len(places) == 1 else len(rows), Row("where", place_of(findings[0])))
        if len(findings) > 1 or not findings[0].is_stand_in:
            named, unnamed = shown_and_rest([each.test for each in findings], max(most_tests // len(places), 1))
            rows.append(Row("tests", [*named, f"and {len(unnamed):,} more{advice}"] if unnamed else named))
    if other_places:
        rows.append(Row("", f"and {sum(map(len, other_places)):,} more in other jobs{advice}"))
    return Block(group.category, group.summary, rows, tone_of(group.category), size_of(group))


def _waivers(result: Result, limits: Limits) -> Section:
    source = result.settings.source
    waivers = [waiver.split("\n") for waiver in suggest(result.findings, result.problems, source)]
    title = f"To waive what blocks, add this to {escape(one_line(source.file_to_edit))} with a reason"
    if sum(map(len, waivers)) > limits.waiver_lines:
        advice = f"--format waivers prints {count(len(waivers), 'waiver')} to add to {source.file_to_edit}"
        return Section(title, [Block("to waive", f"what blocks below, {advice}")], 1)
    heading = Block("to waive", f"what blocks below, add this to {source.file_to_edit} with a reason:")
    blocks = (Block(parts=[Verbatim(lines, "toml")]) for lines in waivers)
    return Section(title, blocks, len(waivers), urgent=_MOST_OPEN, heading=heading)


def _problems(problems: Sequence[Problem], limits: Limits) -> Iterator[Section]:
    """Yield a section for each kind, so that a hundred missing jobs hide no other problem."""
    by_kind = defaultdict(list)
    for problem in problems:
        by_kind[problem.blocks, problem.side, problem.kind].append(problem)
    for (blocking, side, kind), alike in sorted(by_kind.items()):
        shown, rest = shown_and_rest(alike, limits.problems)
        blocks = list(map(problem_block, shown))
        if rest:
            blocks.append(Block(text=f"and {len(rest):,} more of this kind{limits.advice}"))
        title = f"{'Incomplete evidence' if blocking else 'Not blocking'}: {kind.replace('_', ' ')} in {side}"
        yield Section(title, blocks, len(blocks), folded=not blocking, urgent=_SCREEN.problems)


def problem_block(problem: Problem) -> Block:
    rows = [Row("passes", problem.excuse)] if problem.excuse else []
    if problem.expired:
        rows.append(Row("waiver", f"expired on {problem.expired.expires}: {problem.expired.reason}"))
    message = f"in base, {problem.message}" if problem.side == "base" else problem.message
    return Block("problem" if problem.blocks else "note", message, rows, Tone.WARN)


def problem_lines(problem: Problem) -> list[tuple[str, str]]:
    """Return the label and text of the problem itself, and of each of its facts."""
    block = problem_block(problem)
    return [(block.label, block.text), *block.lines()]
