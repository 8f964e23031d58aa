"""Work out all that there is to say of one test, for whoever doubts its verdict."""

from collections import defaultdict

from failsdiff.errors import UsageError
from failsdiff.failures.analyse import facts_of, masked_in
from failsdiff.failures.cause import causes_of
from failsdiff.failures.describe import differing_tokens
from failsdiff.model import test_id
from failsdiff.model.failure import Dissection, Failure
from failsdiff.model.finding import Evidence, ExplainedJobs, Explanation, Finding, Result

_MOST_CANDIDATES = 20


def explain(result: Result, part: str, every_job: bool = False) -> Explanation:
    """Return the explanation of the test that `part` names. Jobs with the same verdict and causes are told once."""
    test = find_test(result, part)
    rules = result.settings.rules_for(test)
    alike: dict[object, list[tuple[Finding, Evidence]]] = defaultdict(list)
    for finding in (finding for finding in result.findings if finding.test == test):
        for each in finding.evidence:
            causes = tuple(tuple(cause.id for cause in causes_of(side, test, rules)) for side in (each.base, each.head))
            marks = finding.verdict, each.trend, each.inferred, finding.silenced and each.silenced
            alike[each.job if every_job else (marks, causes, each.history)].append((finding, each))

    def dissected(failures: tuple[Failure, ...]) -> tuple[Dissection, ...]:
        return tuple(Dissection(each, facts_of(each, rules), masked_in(each, rules)) for each in failures)

    told = [
        ExplainedJobs(
            finding,
            evidence,
            others=tuple(each.job for _, each in others),
            base=dissected(evidence.base),
            head=dissected(evidence.head),
            causes=causes_of(evidence.head or evidence.base, test, rules),
            tokens=differing_tokens(evidence.base, evidence.head, test, rules),
        )
        for (finding, evidence), *others in alike.values()
    ]
    return Explanation(test, result, tuple(told))


def find_test(result: Result, part: str) -> str:
    """Return the one test that `part` names: by its whole ID, its end, or any piece of it."""
    pairs = result.matching.pairs
    tests = set().union(*{id(pair.tests): pair.tests for pair in pairs}.values())
    if part in tests:
        return part
    new_ids = {old: new for pair in pairs for new, old in pair.old_ids.items()}
    spellings = {test: test_id.dotted(test).lower() for test in (*tests, *new_ids)}
    wanted = test_id.dotted(part).lower()
    for fits in (wanted.__eq__, lambda test: test.endswith("." + wanted), lambda test: wanted in test):
        found = sorted({new_ids.get(test, test) for test, spelling in spellings.items() if fits(spelling)})
        if len(found) == 1:
            return found[0]
        if found:
            listed = "".join(f"\n  {test}" for test in found[:_MOST_CANDIDATES])
            rest = f"\n  and {len(found) - _MOST_CANDIDATES:,} more" if len(found) > _MOST_CANDIDATES else ""
            raise UsageError(f"{part!r} is part of {len(found):,} tests; name one of them:{listed}{rest}")
    raise UsageError(f"no test in either run has {part!r} in its ID")
