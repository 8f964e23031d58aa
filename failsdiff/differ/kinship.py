"""Relate new failures to those that base had with the same cause."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from failsdiff.failures.cause import causes_of
from failsdiff.model.finding import Finding, Verdict
from failsdiff.model.settings import Settings
from failsdiff.model.text import count


def family(test: str) -> str:
    """A test's class or, where it has none, its parametrised function."""
    return test.partition("::")[0] if "::" in test else test.partition("[")[0]


def mark_known_causes(findings: Sequence[Finding], settings: Settings) -> list[Finding]:
    new = {finding.cause.id for finding in findings if finding.verdict is Verdict.NEWLY_FAILING and finding.cause}
    struck: dict[str, set[str]] = defaultdict(set)
    left: dict[tuple[str, str], set[str]] = defaultdict(set)
    for finding in findings if new else ():
        for cause in causes_of(finding.evidence[0].base, finding.test, settings.rules_for(finding.test)):
            struck[cause.id].add(finding.test)
            if finding.verdict is Verdict.FIXED:
                left[cause.id, family(finding.test)].add(finding.test)

    def marked(finding: Finding) -> Finding:
        if not (finding.verdict is Verdict.NEWLY_FAILING and finding.cause and (tests := struck[finding.cause.id])):
            return finding
        others = len(tests) - (finding.test in tests)
        return replace(
            finding,
            known=f"in {count(others, 'other test')}" if others else "in other jobs",
            roaming=any(test != finding.test for test in left[finding.cause.id, family(finding.test)]),
        )

    return [marked(finding) for finding in findings]
