"""Which causes one change would probably fix. Where that is in doubt, they stay apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from failsdiff.failures.patterns import pattern
from failsdiff.failures.tokens import without_literals
from failsdiff.failures.traces.frames import module_of
from failsdiff.model import test_id
from failsdiff.model.failure import Cause, Facts, Kinship

_SHARED_WORDS = 0.6  # of the longer of two messages that have one template
_MOST_TEMPLATES = 20  # of one statement that a message is held against, which keeps grouping linear
_LONGEST = 400  # characters of a message that are looked at

_ASSERTIONS = ("", "AssertionError", "AssertionFailedError", "ComparisonFailure", "Failed")
# What tells two defects apart however alike their messages are: an HTTP status, an errno, or an object that is missing.
_STATUS = r"""
    (?i:\b(?:errno|winerror|status(?:[\ _]?code)?|exit\ code)\W{0,4}(-?\d++))
  | (?<![\w.(\[])(?<!,\ )(4[0-2]\d|50\d)(?![\w.,)\]]) | \b(E(?!RROR|XPECT|MPTY)[A-Z]{4,}|NoneType)\b
"""
# What makes a message one of a kind: a name that is the project's or a library's, not the language's own.
_OWN_NAME = r"""
    [A-Za-z]{2}[_./][A-Za-z]{2} | ['"`](?!(?:int|str|float|list|dict|tuple|bytes|bool|set|function)\b)[A-Za-z]\w++['"`]
"""
_ABOUT_NOTHING = r"NoneType | \bundefined\b | \bnull\b | \A(?i:assert|expect)"
_SENTENCE_WORDS = 4


def kinship_of(facts: Facts, test: str) -> Kinship:
    root = facts.root
    place = next((end.root.project for end in facts.ends if end.root.project.file), root.raised)
    line = root.message.strip().partition("\n")[0][:_LONGEST]
    is_assertion = root.kind in _ASSERTIONS or bool(facts.numbers) or line.startswith("expect(")
    # An assertion in a test's helper fails for whatever its caller tested.
    caller = test_id.function_of(test) if is_assertion and pattern(r"(?i:test|spec)").search(place.file) else ""
    statuses = ["".join(found) for found in pattern(_STATUS).findall(facts.text[:_LONGEST])[:1]]
    site = (
        f"{root.kind} {facts.ends[-1].root.kind} {module_of(place.file)}:{place.line} {caller} {statuses}"
        if place.file
        else ""
    )
    is_own_assertion = caller and place.function == test_id.last_part(caller) and line.startswith("assert ")
    is_specific = (
        not is_assertion
        and facts.shape.count(" ") + 1 >= _SENTENCE_WORDS
        and pattern(_OWN_NAME).search(facts.shape[:_LONGEST])
        and not pattern(_ABOUT_NOTHING).search(facts.shape[:_LONGEST])
    )
    return Kinship(site, "" if is_own_assertion else line, f"{root.kind} {facts.shape}" if is_specific else "")


def group_ids(causes: Iterable[tuple[str, Kinship]]) -> dict[str, str]:
    """Return for each cause's id the id of its group, which is the least of its causes' ids."""
    leader: dict[str, str] = {}

    def group_of(cause: str) -> str:
        while leader[cause] != cause:
            leader[cause] = leader[leader[cause]]
            cause = leader[cause]
        return cause

    by_message: dict[str, str] = {}
    by_site: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
    for cause, (site, line, message) in sorted(set(causes)):
        leader.setdefault(cause, cause)
        kin = [by_message.setdefault(message, cause)] if message else []
        if site:
            words, templates = pattern(r"[^\W_]++|\#").findall(without_literals(line)), by_site[site]
            if alike := next((other for template, other in templates if _have_one_template(words, template)), None):
                kin.append(alike)
            elif len(templates) < _MOST_TEMPLATES:
                templates.append((words, cause))
        for other in kin:
            first, second = sorted((group_of(cause), group_of(other)))
            leader[second] = first
    return {cause: group_of(cause) for cause in leader}


def _have_one_template(one: list[str], other: list[str]) -> bool:
    shared = (Counter(one) & Counter(other)).total()
    return one[:1] == other[:1] and shared >= _SHARED_WORDS * max(len(one), len(other))


def template_of(causes: Iterable[Cause]) -> tuple[str, list[tuple[str, int]]]:
    """Return what the summaries of a group's causes have in common, and each variant with its count.

    The variants stand in the template if they are short. Summaries with little in common are each a variant.
    """
    counts = Counter(cause.summary for cause in causes).most_common()
    if len(counts) < 2:
        return counts[0][0] if counts else "", []
    texts = [summary.split(" ") for summary, _ in counts]
    start = _common_words(texts)
    end = _common_words([words[start:][::-1] for words in texts])
    variants = [" ".join(words[start : len(words) - end]) or "(nothing)" for words in texts]
    if 2 * (start + end) < len(texts[0]):
        return counts[0][0], counts
    shown = " | ".join(variants[:3] + ["..."] * (len(variants) > 3))
    middle = shown if len(shown) <= 60 else "..."
    template = " ".join([*texts[0][:start], middle, *texts[0][len(texts[0]) - end :]])
    return template, [(variant, count) for variant, (_, count) in zip(variants, counts, strict=True)]


def _common_words(texts: list[list[str]]) -> int:
    columns = zip(*texts, strict=False)
    return next((index for index, words in enumerate(columns) if len(set(words)) > 1), min(map(len, texts)))
