import re
from pathlib import Path

import pytest

from failsdiff.failures.noise import NOISE
from tests.failures.verdicts import verdict

PAGE = (Path(__file__).parents[2] / "docs" / "failures.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^\| `(.+)` \| `(.+)` \| (same|changed|worse|better) \|", PAGE, re.MULTILINE)


@pytest.mark.parametrize(("base", "head", "expected"), EXAMPLES)
def test_example(base, head, expected):
    assert verdict(base, head) == expected


def test_every_example_is_run():
    assert len(EXAMPLES) == PAGE.count("\n| `")


@pytest.mark.parametrize("rule", NOISE, ids=lambda rule: rule.name)
def test_every_noise_rule_is_listed(rule):
    assert f"\n| {rule.name} |" in PAGE
