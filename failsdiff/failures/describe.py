"""What changed, in a few short lines."""

import math
from collections.abc import Iterator, Sequence

from failsdiff.failures.cause import DTYPE, cause_of
from failsdiff.failures.compare import ChangedFailure, pair_failures
from failsdiff.failures.differences import same_number, times
from failsdiff.failures.numbers import split_numbers
from failsdiff.failures.patterns import pattern
from failsdiff.model.failure import Change, Difference, FactChange, Facts, Failure, Role, Rules, WhatChanged
from failsdiff.model.text import clip

_PAIRS = 3  # changed failures of one test that are spelled out
_WINDOW = 200  # words handed to difflib, which is quadratic
_CONTEXT = 3  # words on each side of an edit
_EDITS = 3
_PIECE = 60  # characters
_ALIKE = 0.5  # below this share of common words, a word-level diff is harder to read than both messages

_DTYPE_FACT = "dtype "  # and its place in the message
_LONGEST_FACT = 1000  # characters


def changes(base: Sequence[Failure], head: Sequence[Failure], test: str, rules: Rules) -> WhatChanged:
    """Return the facts that differ between a test's failures in base and in head, and lines that tell them."""
    changed, gone, new, before, after = pair_failures(base, head, test, rules)
    counts = []
    if new:
        counts.append(f"{len(new)} of {after} {'is' if len(new) == 1 else 'are'} new")
    if gone:
        counts.append(f"{len(gone)} of {before} {'is' if len(gone) == 1 else 'are'} gone")
    if changed and after > 1:
        counts.append(f"{len(changed)} of {after} changed")
    lines = [Change("subtests", ", ".join(counts))] if counts else []
    facts: list[FactChange] = []
    for failure in changed[:_PAIRS]:
        facts += (own := _fact_changes(failure))
        lines += _describe(failure, own, test, rules)
    return WhatChanged(tuple(dict.fromkeys(facts)), tuple(dict.fromkeys(lines)))


def _fact_changes(failure: ChangedFailure) -> list[FactChange]:
    """Return every fact that both failures have with different values, also where a tolerance covers that."""
    from deepdiff import DeepDiff  # slow to import

    tree = DeepDiff(_sheet(failure.base), _sheet(failure.head), view="tree", threshold_to_diff_deeper=0)
    values = {level.path(output_format="list")[0]: (level.t1, level.t2) for level in tree.get("values_changed", ())}
    decisive = {difference.fact for difference in failure.differences}
    return [FactChange(fact, old, new, fact in decisive) for fact, (old, new) in sorted(values.items())]


def _describe(failure: ChangedFailure, facts: Sequence[FactChange], test: str, rules: Rules) -> Iterator[Change]:
    base, head, differences = failure
    by_fact = {difference.fact: difference for difference in differences}
    edits = _word_diff(base.text, head.text, rules) if "message" in by_fact else ""
    if edits is None:
        yield Change("was", cause_of(base, test).summary)
        return
    roles = {number.label: number.role for number in head.numbers}
    decisive = [each for each in facts if each.decisive and each.fact != "message"]
    errors = [each for each in decisive if roles.get(each.fact) in (Role.ERROR, Role.UNSTEADY)]
    yield from (_line(each, roles.get(each.fact), by_fact[each.fact]) for each in decisive if each not in errors)
    if errors:
        yield Change("error", ", ".join(_error(each.fact, float(each.before), float(each.after)) for each in errors))
    dtypes = [each for each in facts if each.fact.startswith(_DTYPE_FACT)]
    if dtypes and pattern(DTYPE).sub("", base.shape) == pattern(DTYPE).sub("", head.shape):
        yield Change("dtype", ", ".join(dict.fromkeys(f"{each.before} -> {each.after}" for each in dtypes)))
    elif edits:
        yield Change("message", edits)


def _line(change: FactChange, role: Role | None, difference: Difference) -> Change:
    """Return the line for a fact that is neither the message nor an error's size. Only a number has a role."""
    fact, before, after, _ = change
    if role is None:
        return Change("at" if fact == "statement" else fact, f"{before} -> {after}")
    if role is Role.TOLERANCE:
        how = "loosened" if difference.loosened else "tightened"
        return Change("allowed", f"{fact} {float(before):g} -> {float(after):g} ({how})")
    label = "elements" if role is Role.SPECIFICATION else "expected" if fact == "want" else "value"
    return Change(label, f"{float(before):.12g} -> {float(after):.12g}")


def _sheet(facts: Facts) -> dict[str, str]:
    root = facts.root
    sheet = {"type": root.kind, "raised": str(root.raised), "statement": _short(root.raised.statement)}
    sheet["message"] = clip(facts.text, _LONGEST_FACT)
    sheet["then"] = root.outer.kind if root.outer else ""
    sheet |= {f"{_DTYPE_FACT}{index}": name for index, name in enumerate(pattern(DTYPE).findall(facts.text)[:_WINDOW])}
    return sheet | {number.label: repr(number.value) for number in reversed(facts.numbers)}


def _error(label: str, old: float, new: float) -> str:
    if label == "share":
        return f"{old:.3g}% -> {new:.3g}% of elements"
    text = f"{label} {old:.1e} -> {new:.1e}"
    if not (old and new and math.isfinite(old + new)):
        return text
    return f"{text} ({times(new / old)})" if new > old else f"{text} ({times(old / new)} smaller)"


def _word_diff(before: str, after: str, rules: Rules) -> str | None:
    """Return the edits in their context, as "rows [3 -> 4] of"; None if the texts have little in common."""
    from difflib import SequenceMatcher

    old, new = _settled(before, after, rules).split(), after.split()
    start = _common(old, new)
    end = _common(old[start:][::-1], new[start:][::-1])
    middles = old[start : len(old) - end][:_WINDOW], new[start : len(new) - end][:_WINDOW]
    steps = SequenceMatcher(None, *middles, autojunk=False).get_opcodes()
    kept = start + end + sum(last - first for step, first, last, _, _ in steps if step == "equal")
    if kept < _ALIKE * (start + end + sum(map(len, middles)) / 2):
        return None
    edits = [step for step in steps if step[0] != "equal"]
    parts: list[str] = []
    shown = 0  # words of head's text that have been dealt with
    for _, old_first, old_last, first, last in edits[:_EDITS]:
        between = new[shown : start + first]
        lead = between[:_CONTEXT] if parts else []
        if len(between) > len(lead) + _CONTEXT:
            between = [*lead, "...", *between[-_CONTEXT:]]
        parts += [
            *map(_short, between),
            _edit(" ".join(middles[0][old_first:old_last]), " ".join(middles[1][first:last])),
        ]
        shown = start + last
    rest = new[shown:]
    return " ".join([*parts, *map(_short, rest[:_CONTEXT]), *(["..."] if rest[_CONTEXT:] else [])])


def _settled(before: str, after: str, rules: Rules) -> str:
    """Return base's text with head's spelling of each number that counts as the same."""
    old, new = split_numbers(before), split_numbers(after)
    if len(old) == len(new):
        old[1::2] = [
            now if same_number(was, now, rules) else was for was, now in zip(old[1::2], new[1::2], strict=True)
        ]
    return "".join(old)


def _common(old: Sequence[str], new: Sequence[str]) -> int:
    differing = (index for index, (was, now) in enumerate(zip(old, new, strict=False)) if was != now)
    return next(differing, min(len(old), len(new)))


def _edit(old: str, new: str) -> str:
    if not old or not new:
        return f"[+ {_short(new)}]" if new else f"[- {_short(old)}]"
    skip = _common(old, new) - _PIECE // 3
    if skip > 0 and max(len(old), len(new)) > _PIECE:  # the difference lies late in a long word
        old, new = "..." + old[skip:], "..." + new[skip:]
    return f"[{_short(old)} -> {_short(new)}]"


def _short(text: str) -> str:
    return text if len(text) <= _PIECE else text[: _PIECE - 3] + "..."
