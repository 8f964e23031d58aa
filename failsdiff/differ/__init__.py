"""Verdicts for each test in each job, then findings. Pooling the jobs first would hide a failure that spreads."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from failsdiff.differ.findings import examine, make_findings
from failsdiff.differ.losses import FEW_TESTS, Losses, Unrun
from failsdiff.differ.problems import pair_problems, run_problems
from failsdiff.differ.verdicts import Row, differing, verdict_of
from failsdiff.model.finding import Comparison, Evidence, Problem, Verdict
from failsdiff.model.job import Matching, Pair
from failsdiff.model.run import Gap, ProblemKind, Run, Status
from failsdiff.model.settings import Settings
from failsdiff.workers import ALONE, Workers


def diff(
    matching: Matching,
    settings: Settings,
    changed_files: Sequence[str] | None = None,
    workers: Workers = ALONE,
    earlier: Sequence[Run] = (),
) -> Comparison:
    """Return the findings and problems. In its pairs, each job of head bears the gaps that base showed it to have."""
    losses = Losses(matching.pairs, settings, changed_files)
    pairs: list[Pair] = []
    problems: list[Problem] = []
    found: dict[tuple[str, Verdict], list[Evidence]] = defaultdict(list)
    for pair in matching.pairs:
        rows = differing(pair)
        if pair.new:  # it cannot have lost or fixed what its stand-in had, and adds only what no job of base has
            rows = [row for row in rows if row.after >= Status.FLAKY or not _in_base(pair, row.test, matching)]
        unrun = losses.unrun(pair, rows)
        pair, rows = _with_gaps(pair, rows, losses.gaps(pair, unrun), unrun, settings)
        pairs.append(pair)
        problems += pair_problems(pair, unrun, settings)
        for row in rows:
            if decided := verdict_of(pair, row):
                verdict, evidence = decided
                found[row.test, verdict].append(evidence)
    moves = [] if "moves" in settings.no_guess else list(_follow_moves(found, pairs))
    matching = replace(matching, pairs=tuple(pairs), guesses=(*matching.guesses, *dict.fromkeys(moves)))
    problems += run_problems(matching, settings)
    problems.sort(key=lambda problem: (problem.side, problem.job, problem.kind, problem.message))
    return Comparison(
        matching, make_findings(examine(found, settings, workers, earlier), matching, settings), tuple(problems)
    )


def _follow_moves(found: dict[tuple[str, Verdict], list[Evidence]], pairs: Sequence[Pair]) -> Iterator[str]:
    """Take a failing test that left one job for another as still failing, and yield each guess."""
    by_name = {pair.name: pair for pair in pairs}
    for test in [
        test for test, verdict in found if verdict is Verdict.REMOVED and (test, Verdict.NEWLY_FAILING) in found
    ]:
        left, arrived = found[test, Verdict.REMOVED], found[test, Verdict.NEWLY_FAILING]
        for old in [each for each in left if each.before is Status.FAILED]:
            for new in arrived:
                is_first = new.before is Status.ABSENT and not new.inferred
                if is_first and by_name[old.job].may_hand_tests_to(by_name[new.job]):
                    left.remove(old)
                    arrived.remove(new)
                    found[test, Verdict.STILL_FAILING].append(new._replace(before=old.before, base=old.base))
                    yield f"failing tests moved from job {old.job} to {new.job}"
                    break
    for key in [key for key, evidence in found.items() if not evidence]:
        del found[key]


def _with_gaps(
    pair: Pair, rows: list[Row], gaps: list[Gap], unrun: Unrun, settings: Settings
) -> tuple[Pair, list[Row]]:
    """Return the pair with these gaps in its head, and the rows that still deserve a verdict."""
    if gaps and len(unrun.skipped + unrun.not_loaded) > FEW_TESTS and "skipped" not in settings.fail_on:
        # One problem stands for them, in place of a finding for each.
        rows = [row for row in rows if row.after is not Status.SKIPPED or row.before is Status.FAILED]
    head = pair.head.coverage
    copies_before, copies = pair.base.coverage.parts.copies, head.parts.copies
    if 0 < copies < copies_before and not pair.new:  # the absent report may be the failing one
        rows = [row._replace(after=Status.ABSENT) if row.is_fix else row for row in rows]
        if not (gaps or head.gaps):
            text = f"base has {copies_before} reports of its tests, and head has {copies}"
            gaps = [Gap(ProblemKind.MISSING_JOB, text)]
    return replace(pair, head=replace(pair.head, coverage=head.with_gaps(*gaps))), rows


def _in_base(pair: Pair, test: str, matching: Matching) -> bool:
    return any(job.results.status(pair.old_ids.get(test, test)) for job in matching.base)
