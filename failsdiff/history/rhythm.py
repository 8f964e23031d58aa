"""Tell a flake from a breakage by the order of a test's outcomes, written as one mark for each run."""

import re

HIT = "F"  # failed with the cause in question
RETRY = "R"  # did so, and passed on a retry
PASS = "P"
OTHER = "o"  # failed with other causes only
UNKNOWN = "?"  # lost, incomplete, skipped or absent

SHORT = 3  # runs in a row: one flake in five fails four times running in fewer than 1% of its streaks

_STREAK = re.compile(r"[^PR]+")  # only a pass ends one
_SHORT_STREAK = re.compile(rf"(?<=[PR])[^PR]{{1,{SHORT}}}(?=[PR])")


def came_and_went(marks: str) -> bool:
    if was_steady(marks):
        return False
    several = len(_streaks(marks)) > 1 and any(HIT in streak for streak in _SHORT_STREAK.findall(marks))
    return several or RETRY in marks or PASS + HIT + PASS in marks


def was_steady(marks: str) -> bool:
    """Whether the latest streak was too long for chance, whatever came before it."""
    return any(streak.count(HIT) > SHORT for streak in _streaks(marks)[-1:])


def _streaks(marks: str) -> list[str]:
    return [streak for streak in _STREAK.findall(marks) if HIT in streak]
