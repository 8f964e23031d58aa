"""What changed, in a few short lines."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache

from failsdiff.failures.cause import DTYPE, cause_of
from failsdiff.failures.compare import ChangedFailure, pair_failures
from failsdiff.failures.differences import same_number, times
from failsdiff.failures.numbers import split_numbers
from failsdiff.failures.patterns import pattern
from failsdiff.model.failure import Change, Facts, Failure, Role, Rules

_PAIRS = 3  # changed failures of one test that are spelled out
_WINDOW = 200  # words handed to difflib, which is quadratic
_CONTEXT = 3  # words on each side of an edit
_EDITS = 3
_PIECE = 60  # characters
_ALIKE = 0.5  # below this share of common words, a word-level diff is harder to read than both messages

_LABELS = {Role.ERROR: "error", Role.UNSTEADY: "error", Role.TOLERANCE: "allowed", Role.SPECIFICATION: "elements"}


def changes(base: Sequence[Failure], head: Sequence[Failure], test: str, rules: Rules) -> tuple[Change, ...]:
    """The facts that differ between a test's failures in base and in head."""
    return _changes(tuple(base), tuple(head), test, rules)


@lru_cache(maxsize=1024)
def _changes(base: tuple[Failure, ...], head: tuple[Failure, ...], test: str, rules: Rules) -> tuple[Change, ...]:
    changed, gone, new, before, after = pair_failures(base, head, test, rules)
    counts = []
    if new:
        counts.append(f"{len(new)} of {after} {'is' if len(new) == 1 else 'are'} new")
    if gone:
        counts.append(f"{len(gone)} of {before} {'is' if len(gone) == 1 else 'are'} gone")
    if changed and after > 1:
        counts.append(f"{len(changed)} of {after} changed")
    lines = [Change("subtests", ", ".join(counts))] if counts else []
    for changed_pair in changed[:_PAIRS]:
        lines += _describe(changed_pair, test, rules)
    return tuple(dict.fromkeys(lines))


def _describe(changed: ChangedFailure, test: str, rules: Rules) -> Iterator[Change]:
    base, head, found = changed
    decided = {difference.fact: difference.rule for difference in found}
    edits = _word_diff(base.text, head.text, rules) if "message" in decided else ""
    if edits is None:
        yield Change("was", cause_of(base, test).summary)
        return
    differing = _differing(tuple(_sheet(base).items()), tuple(_sheet(head).items()))
    errors = []
    roles = {number.label: number.role for number in head.numbers}
    for fact, old, new in differing:
        if fact not in decided:
            continue
        if fact not in roles:
            yield Change("at" if fact == "statement" else fact, f"{old} -> {new}")
        elif _LABELS.get(roles[fact]) == "error":
            errors.append(_error(fact, float(old), float(new)))
        elif roles[fact] is Role.TOLERANCE:
            yield Change("allowed", f"{fact} {float(old):g} -> {float(new):g} ({decided[fact].rpartition(' ')[2]})")
        else:
            label = _LABELS.get(roles[fact], "expected" if fact == "want" else "value")
            yield Change(label, f"{float(old):.12g} -> {float(new):.12g}")
    if errors:
        yield Change("error", ", ".join(errors))
    dtypes = [(old, new) for fact, old, new in differing if fact.startswith("dtype")]
    if dtypes and pattern(DTYPE).sub("", base.shape) == pattern(DTYPE).sub("", head.shape):
        yield Change("dtype", ", ".join(dict.fromkeys(f"{old} -> {new}" for old, new in dtypes)))
    elif edits:
        yield Change("message", edits)


def _sheet(facts: Facts) -> dict[str, str]:
    root = facts.root
    sheet = {"type": root.kind, "raised": str(root.raised), "statement": _short(root.raised.statement)}
    sheet["then"] = root.outer.kind if root.outer else ""
    sheet |= {f"dtype {index}": name for index, name in enumerate(pattern(DTYPE).findall(facts.text)[:_WINDOW])}
    return sheet | {number.label: repr(number.value) for number in reversed(facts.numbers)}


@lru_cache(maxsize=1024)
def _differing(old: tuple[tuple[str, str], ...], new: tuple[tuple[str, str], ...]) -> list[tuple[str, str, str]]:
    """The facts that both sheets have with other values."""
    from deepdiff import DeepDiff  # slow to import

    tree = DeepDiff(dict(old), dict(new), view="tree", threshold_to_diff_deeper=0)
    return sorted((level.path(output_format="list")[0], level.t1, level.t2) for level in tree.get("values_changed", ()))


def _error(label: str, old: float, new: float) -> str:
    if label == "share":
        return f"{old:.3g}% -> {new:.3g}% of elements"
    text = f"{label} {old:.1e} -> {new:.1e}"
    if not (old and new and math.isfinite(old + new)):
        return text
    return f"{text} ({times(new / old)})" if new > old else f"{text} ({times(old / new)} smaller)"


def _word_diff(before: str, after: str, rules: Rules) -> str | None:
    """The edits in their context, as "rows [3 -> 4] of"; None if the texts have little in common."""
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
    """Base's text with head's spelling of each number that counts as the same."""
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
