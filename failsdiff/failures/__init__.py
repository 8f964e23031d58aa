"""Failure text to facts, and what follows from them: same or changed, what changed, and which cause."""

from failsdiff.failures.causes import causes_of, name_by_cause
from failsdiff.failures.facts import facts_of, masked_in, root_message
from failsdiff.failures.judging import judge, lead_cause
from failsdiff.failures.masking import mask_name
from failsdiff.failures.own_names import OWN_NAME_MASKS
from failsdiff.failures.wording import changes

__all__ = [
    "OWN_NAME_MASKS",
    "causes_of",
    "changes",
    "facts_of",
    "judge",
    "lead_cause",
    "mask_name",
    "masked_in",
    "name_by_cause",
    "root_message",
]
