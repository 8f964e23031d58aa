"""What differs between two package lists, and which of those changes may have broken a test."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache

from failsdiff.model.failure import Failure
from failsdiff.model.job import Job, PackageChange, Suspect

# A folder of installed code, or a module that a message quotes or an exception's name begins with.
_MODULE = re.compile(
    r"""-packages[/\\]+(\w+)|(?:named|module|from) ['"](\w+)|(?<![\w./\\])(\w++)\.[\w.]+(?:Error|Warning)\b"""
)
_AROUND_A_MODULE = re.compile(r"^(?:python-|py)|-(?:python|py|nightly|weekly|cpu|gpu)$")


def package_changes(before: Mapping[str, str], after: Mapping[str, str]) -> tuple[PackageChange, ...]:
    """Return the changes by name. An empty list is an unknown one, and so differs from no other."""
    if not before or not after or before == after:
        return ()
    same = before.items() & after.items()
    return _changes(frozenset(before.items() - same), frozenset(after.items() - same))


def rank_suspects(
    failing: Iterable[tuple[Job, Job]], passing: Iterable[tuple[Job, Job]], failures: Iterable[Failure]
) -> tuple[Suspect, ...]:
    """Return each change in the failing jobs, the likeliest culprit first. A job is given before and after."""
    bad, good = (
        [package_changes(old.packages, new.packages) for old, new in jobs if old.packages and new.packages]
        for jobs in (failing, passing)
    )
    if not any(bad):
        return ()
    modules = {
        "".join(groups).strip("_").lower().replace("_", "-")
        for text in {text for failure in failures for text in (failure.message, failure.body, failure.kind)}
        for groups in _MODULE.findall(text)
    }
    # Jobs may come to one version from different ones.
    in_bad, in_good = (Counter((c.name, c.after) for changes in side for c in changes) for side in (bad, good))
    names = Counter(change.name for changes in bad for change in changes)
    suspects = [
        Suspect(
            change,
            in_bad[change.name, change.after],
            passes := in_good[change.name, change.after],
            only_failing=bool(good) and not passes and names[change.name] == len(bad),
            named=not modules.isdisjoint((change.name, _AROUND_A_MODULE.sub("", change.name))),
        )
        for change in dict.fromkeys(change for changes in bad for change in changes)
    ]
    return tuple(sorted(sorted(suspects, key=lambda suspect: suspect.change.name), key=_likelihood, reverse=True))


def _likelihood(suspect: Suspect) -> tuple[int, bool, int, bool]:
    """Return a key by which a likelier culprit is greater."""
    signs = suspect.only_failing + suspect.named
    is_an_upgrade = bool(suspect.change.before and suspect.change.after)
    return signs, suspect.only_failing, suspect.failing - suspect.passing, is_an_upgrade


@lru_cache(maxsize=256)  # the jobs of a matrix mostly change alike
def _changes(before: frozenset[tuple[str, str]], after: frozenset[tuple[str, str]]) -> tuple[PackageChange, ...]:
    from deepdiff import DeepDiff

    old, new = dict(before), dict(after)
    tree = DeepDiff(old, new, view="tree", threshold_to_diff_deeper=0)
    names = sorted(level.path(output_format="list")[0] for levels in tree.values() for level in levels)
    return tuple(PackageChange(name, old.get(name), new.get(name)) for name in names)
