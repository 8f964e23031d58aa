"""Gather findings into the groups that a report shows as one block each, with what their tests have in common."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from failsdiff.differ.packages import package_changes, rank_suspects
from failsdiff.failures.kinship import group_ids, template_of
from failsdiff.matcher.where import Matrix
from failsdiff.model import test_id
from failsdiff.model.coverage import Ran
from failsdiff.model.finding import Category, Finding, Group, Result
from failsdiff.model.job import Pair, Suspect
from failsdiff.model.run import Status

# Generated tests carry their parameters in the name, without brackets.
_PARAMETER_IN_NAME = re.compile(
    r"(?<![^\W_])(?:b?float\d+|u?int\d+|complex\d+|[bf]?[fp]p?(?:16|32|64)|bool|cuda|gpu|mps)(?![^\W_])"
)
_MOST_SIBLINGS = 500  # looked at, which keeps a report of thousands of causes linear
_LONGEST_PARAMETER = 40  # characters; a longer one is data rather than a name


def with_groups(result: Result) -> Result:
    """Return the result with its groups, and with the packages that changed in the jobs that have new failures."""
    ids = {is_new: _group_ids(result.findings, is_new) for is_new in (True, False)}
    members: dict[tuple[str, Category, str, bool, str], list[Finding]] = defaultdict(list)
    for finding in result.findings:
        group = ids[finding.is_new_failure][finding.cause.id] if finding.cause else ""
        reason = "" if finding.cause else finding.skip_reason
        members[group, finding.category, reason, finding.blocks, finding.excuse].append(finding)
    jobs = _Jobs(result.matching.pairs)
    groups = [jobs.group(findings, group) for (group, *_), findings in members.items()]
    groups.sort(key=lambda group: (group.blocks, group.category.importance, len(group.findings)), reverse=True)
    failing = {job for finding in result.findings if finding.is_new_failure for job in finding.jobs}
    packages = {
        pair.name: changes
        for pair in jobs.with_packages
        if pair.name in failing and (changes := package_changes(pair.base.packages, pair.head.packages))
    }
    return replace(result, groups=tuple(groups), packages=packages)


def _group_ids(findings: Sequence[Finding], is_new: bool) -> dict[str, str]:
    """Return the groups of the new failures, or of the others. An old failure must not join two new ones."""
    own = (finding for finding in findings if finding.is_new_failure is is_new)
    return group_ids((finding.cause.id, finding.evidence[0].analysis.kinship) for finding in own if finding.cause)


class _Jobs:
    """What the jobs of a comparison say of a group."""

    def __init__(self, pairs: Sequence[Pair]) -> None:
        self._pairs = {pair.name: pair for pair in pairs}
        self._matrix = Matrix(list(self._pairs))
        self._parameters = cache(_parameters)
        # A new job's stand-in is meant to have other packages.
        self.with_packages = [pair for pair in pairs if pair.base.packages and pair.head.packages and not pair.new]

    def group(self, findings: Sequence[Finding], group_id: str) -> Group:
        causes = {finding.cause.id: finding.cause for finding in reversed(findings) if finding.cause}
        summary, variants = template_of(causes[finding.cause.id] for finding in findings if finding.cause)
        # A cause that strikes other tests in each job shows its pattern only over all of them.
        scattered = len({finding.where for finding in findings}) > 1
        return Group(
            findings=tuple(findings),
            id=group_id,
            summary=summary,
            variants=tuple(variants),
            overall=self._matrix.among_all({job for each in findings for job in each.jobs}) if scattered else "",
            parameters=self._shared_parameters(findings),
            suspects=self._suspects([finding for finding in findings if finding.is_new_failure]),
        )

    def _shared_parameters(self, findings: Sequence[Finding]) -> tuple[str, ...]:
        """Return the parameters that all the tests have, and some of their siblings in the job lack."""
        lead = findings[0]
        if len(findings) < 2 or not lead.cause:
            return ()
        shared = frozenset.intersection(*(self._parameters(finding.test) for finding in findings))
        siblings = self._pairs[lead.evidence[0].job].beginning_with(test_id.family_of(lead.test)) if shared else ()
        sample = siblings[:: 1 + len(siblings) // _MOST_SIBLINGS]
        others = list(filter(None, map(self._parameters, sample)))
        telling = (word for word in shared if any(word not in found for found in others))
        return tuple(sorted(word for word in telling if len(word) < _LONGEST_PARAMETER))

    def _suspects(self, findings: Sequence[Finding]) -> tuple[Suspect, ...]:
        if not (findings and self.with_packages):
            return ()
        failing = {job for finding in findings for job in finding.jobs}
        spared = (pair for pair in self.with_packages if pair.name not in failing and _passes(findings[0].test, pair))
        return rank_suspects(
            [(pair.base, pair.head) for pair in self.with_packages if pair.name in failing],
            [(pair.base, pair.head) for pair in spared],
            (failure for finding in findings for failure in finding.evidence[0].head),
        )


def _passes(test: str, pair: Pair) -> bool:
    return pair.head.results.status(test) is Status.PASSED or pair.ran_in_head(test) is Ran.PASSED_UNNAMED


def _parameters(test: str) -> frozenset[str]:
    in_name = _PARAMETER_IN_NAME.findall(test_id.last_part(test_id.function_of(test)).lower())
    return frozenset([*filter(None, test_id.parameters_of(test).split("-")), *in_name])
