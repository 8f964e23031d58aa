"""What changed, in a few short lines."""

import math
from collections.abc import Iterator, Sequence

from failsdiff.failures.alignment import token_changes
from failsdiff.failures.analyse import analyse
from failsdiff.failures.cause import cause_of
from failsdiff.failures.compare import ChangedFailure, other_subtests, pair_failures
from failsdiff.failures.differences import after_frames, times
from failsdiff.failures.patterns import pattern
from failsdiff.failures.tokens import DTYPE, split_tokens
from failsdiff.model.failure import (
    Change,
    Difference,
    FactChange,
    Facts,
    Failure,
    Role,
    Rules,
    TokenChange,
    WhatChanged,
)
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
    changed, gone, new, before, after, _ = pair_failures(base, head, test, rules)
    counts = []
    if new:
        counts.append(f"{len(new)} of {after} {'is' if len(new) == 1 else 'are'} new")
    if gone:
        counts.append(f"{len(gone)} of {before} {'is' if len(gone) == 1 else 'are'} gone")
    if changed and after > 1:
        counts.append(f"{len(changed)} of {after} changed")
    if subtests := other_subtests(base, head):
        counts.append(f"{_short(', '.join(subtests))} did not fail in base")
    lines = [Change("subtests", ", ".join(counts))] if counts else []
    facts: list[FactChange] = []
    for failure in changed[:_PAIRS]:
        part = _decisive_part(failure, rules)
        facts += (own := _fact_changes(part))
        lines += _describe(part, own, test, rules)
    return WhatChanged(tuple(dict.fromkeys(facts)), tuple(dict.fromkeys(lines)))


def differing_tokens(
    base: Sequence[Failure], head: Sequence[Failure], test: str, rules: Rules
) -> tuple[TokenChange, ...]:
    """Return each token that differs between two failures that were compared, with the reason for its verdict."""
    found = [
        change
        for old, new in pair_failures(base, head, test, rules).pairs
        for was, now in zip(old.ends, new.ends, strict=False)
        for change in token_changes(was, now, test, rules)
        if change.before or change.after
    ]
    if len(base) == len(head) == 1 and base[0].varying and base[0].varying == head[0].varying:
        before, after = (
            split_tokens(analyse((side[0]._replace(varying=(), steady=()),), rules)[0].text) for side in (base, head)
        )
        reason = "it is another in each job or run"
        found += (TokenChange(before[place], after[place], reason) for place in base[0].varying)
    return tuple(dict.fromkeys(found))


def _decisive_part(failure: ChangedFailure, rules: Rules) -> ChangedFailure:
    """Return the end of the chain, or the text after the frames, that decided, with its own differences."""
    base, head, differences = failure
    part = differences[0].part
    if part == "outer":
        base, head = base.ends[-1], head.ends[-1]
    elif part == "after":
        base, head = (after_frames(facts, rules) for facts in (base, head))
    return ChangedFailure(base, head, [each for each in differences if each.part == part])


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
    if "progress" in by_fact:
        yield Change("progress", by_fact["progress"].rule)
    if by_fact.keys() & {"distance", "bound"}:
        yield from _measured(base, head)
    edits = _word_diff(_settled(base, head, test, rules), head.text) if "message" in by_fact else ""
    if "message" in by_fact and base.text == head.text:  # what differs is masked
        edits = " ".join(_edit(each.before, each.after) for each in token_changes(base, head, test, rules))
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


def _measured(base: Facts, head: Facts) -> Iterator[Change]:
    pairs = ((old.turned_as(new), new) for old, new in zip(base.measurements, head.measurements, strict=False))
    for old, new in [(old, new) for old, new in pairs if old != new][:_EDITS]:
        if old.value == new.value:
            yield Change("measured", f"{old.bound:.6g} -> {new.bound:.6g}, against {new.value:.6g}")
        else:
            bounds = " -> ".join(dict.fromkeys(f"{each.bound:.6g}" for each in (old, new)))
            yield Change("measured", f"{old.value:.6g} -> {new.value:.6g}, against {bounds}")


def _line(change: FactChange, role: Role | None, difference: Difference) -> Change:
    """Return the line for a fact that is neither the message nor an error's size. Only a number has a role."""
    fact, before, after, _ = change
    if role is None:
        return Change("at" if fact == "statement" else fact, f"{before} -> {after}")
    if role is Role.TOLERANCE:
        how = "loosened" if difference.loosened else "tightened"
        return Change("allowed", f"{fact} {float(before):g} -> {float(after):g} ({how})")
    label = fact if role in (Role.SPECIFICATION, Role.COUNT) else "expected" if fact == "want" else "value"
    return Change(label, f"{float(before):.12g} -> {float(after):.12g}")


def _sheet(facts: Facts) -> dict[str, str]:
    root = facts.root
    sheet = {"type": root.kind, "raised": str(root.raised), "statement": _short(root.raised.statement)}
    sheet["message"] = clip(facts.text, _LONGEST_FACT)
    sheet |= {f"{_DTYPE_FACT}{index}": name for index, name in enumerate(pattern(DTYPE).findall(facts.text)[:_WINDOW])}
    return sheet | {number.label: repr(number.value) for number in reversed(facts.numbers)}


def _error(label: str, old: float, new: float) -> str:
    if label == "share":
        return f"{old:.3g}% -> {new:.3g}% of elements"
    text = f"{label} {old:.1e} -> {new:.1e}"
    if not (old and new and math.isfinite(old + new)):
        return text
    return f"{text} ({times(new / old)})" if new > old else f"{text} ({times(old / new)} smaller)"


def _word_diff(before: str, after: str) -> str | None:
    """Return the edits in their context, as "rows [3 -> 4] of"; None if the texts have little in common."""
    from difflib import SequenceMatcher

    old, new = before.split(), after.split()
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


def _settled(base: Facts, head: Facts, test: str, rules: Rules) -> str:
    """Return base's text with head's spelling of each token that counts as the same."""
    same = {change[:2] for change in token_changes(base, head, test, rules) if not change.matters}
    old, new = split_tokens(base.text), split_tokens(head.text)
    if len(old) != len(new):
        return base.text
    return "".join(now if (was, now) in same else was for was, now in zip(old, new, strict=True))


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
