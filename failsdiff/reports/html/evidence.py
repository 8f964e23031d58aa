"""What the page shows of one test: its failures in base and in head, and the size of its errors."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from failsdiff.failures.analyse import facts_of
from failsdiff.model.failure import Facts, Failure, Role, Rules
from failsdiff.model.finding import Evidence, Finding
from failsdiff.model.text import clip
from failsdiff.reports.escape import lines, one_line

_MOST_VARIANTS = 4  # ways in which one test fails across its jobs
_MOST_FAILURES = 3  # of one test in one job
_LONGEST = 3000  # characters of a message or a traceback
_BRIEF = 300  # of a message, once the budget is spent
_BUDGET = 3_000_000  # characters of failure text in a page; after that, tracebacks are left out
# Each error size that is drawn, and the tolerance in the same unit.
_ALLOWED = {"max abs": "atol", "max rel": "rtol", "max ULP": "ULP"}


class Texts:
    """Each distinct text is stored once, and named by its index. The first to come are kept at full length."""

    def __init__(self) -> None:
        self.indexes = {"": 0}
        self.room = _BUDGET

    def add(self, text: str) -> int:
        if text not in self.indexes:
            self.indexes[text] = len(self.indexes)
            self.room -= len(text)
        return self.indexes[text]

    def failure(self, failure: Failure, message: str) -> tuple[int, int]:
        """The message, and the end of the traceback, where the reason stands."""
        body = failure.body.strip("\r\n")
        if self.room <= 0:
            return self.add(clip(message, _BRIEF)), self.add(body and "Left out, to keep the page small.")
        return self.add(clip(message, _LONGEST)), self.add("... " * (len(body) > _LONGEST) + body[-_LONGEST:])

    def listed(self) -> list[str]:
        return ["\n".join(lines(text)) for text in self.indexes]


def variants(finding: Finding, rules: Rules, columns: Mapping[str, int], texts: Texts) -> Iterator[dict[str, object]]:
    """Jobs in which a test fails alike are told once, by the first of them."""
    alike: dict[object, list[Evidence]] = defaultdict(list)
    for each in finding.evidence:
        shapes = tuple((facts.root.kind, facts.shape) for facts in _facts(each.head or each.base, rules))
        alike[each.before, each.after, each.trend, shapes].append(each)
    for found in list(alike.values())[:_MOST_VARIANTS]:
        lead = found[0]
        base, head = ({_message(failure, rules): failure for failure in side} for side in (lead.base, lead.head))
        variant = {
            "jobs": [columns[each.job] for each in found],
            "base": [lead.before.name.lower(), len(lead.base), *_failures(base, head, texts)],
            "head": [lead.after.name.lower(), len(lead.head), *_failures(head, base, texts)],
            "rule": lead.judgement and texts.add(one_line(clip(lead.judgement.rule, _BRIEF))),
            "errors": list(_errors(_facts(lead.base, rules), _facts(lead.head, rules))),
        }
        yield {key: value for key, value in variant.items() if value}


def _facts(failures: Sequence[Failure], rules: Rules) -> list[Facts]:
    return [facts for failure in failures for facts in facts_of(failure, rules)]


def _message(failure: Failure, rules: Rules) -> str:
    return "\n\n".join(str(facts.root) for facts in facts_of(failure, rules)) or failure.message


def _failures(side: Mapping[str, Failure], other: Mapping[str, Failure], texts: Texts) -> list[tuple[int, int]]:
    """Those that the other side lacks come first."""
    return [texts.failure(side[message], message) for message in sorted(side, key=other.__contains__)[:_MOST_FAILURES]]


def _errors(base: Sequence[Facts], head: Sequence[Facts]) -> Iterator[dict[str, str | None]]:
    """Numbers go as text, as JSON has no NaN or infinity."""
    for label, tolerance in _ALLOWED.items():
        (before, was_allowed), (after, allowed) = (_largest(side, label, tolerance) for side in (base, head))
        if before or after:
            limit = allowed if after else was_allowed
            yield {"label": label, "base": before, "head": after, "tolerance": tolerance, "allowed": limit}


def _largest(side: Sequence[Facts], label: str, tolerance: str) -> tuple[str | None, str | None]:
    sizes = [
        (number.value, facts.value(tolerance))
        for facts in side
        for number in facts.numbers
        if number.label == label and number.role in (Role.ERROR, Role.UNSTEADY)
    ]
    if not sizes:
        return None, None
    size, allowed = max(sizes, key=lambda found: (math.isnan(found[0]), found[0]))
    return f"{size:.3g}", None if allowed is None else f"{allowed:.3g}"
