"""Weigh a comparison against earlier runs of the main branch, by the rules of docs/history.md."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations

from failsdiff.differ.findings import make_findings
from failsdiff.history.past import Past, Track
from failsdiff.history.streaks import BRIEF, StreakSet, far_more, merge_marks
from failsdiff.loader import require_results
from failsdiff.model.finding import Comparison, Evidence, Precedent, Verdict
from failsdiff.model.job import Pair
from failsdiff.model.onset import Mark
from failsdiff.model.run import Run, Status
from failsdiff.model.settings import Settings
from failsdiff.model.test_id import family_of, scopes
from failsdiff.model.text import count


def with_history(comparison: Comparison, head: Run, earlier: Sequence[Run], settings: Settings) -> Comparison:
    """New failures that the earlier runs show to be flakes become flaky, and old ones get their age."""
    if not any(report.results or report.counts.records for run in earlier for report in run.reports):
        require_results(earlier[-1])
    pairs = {pair.name: pair for pair in comparison.matching.pairs}
    past = Past(earlier, head, comparison.matching.pairs, settings)
    flakes = _Flakes(past, pairs)
    found: dict[tuple[str, Verdict], list[Evidence]] = defaultdict(list)
    for finding in comparison.findings:
        test, verdict = finding.test, finding.verdict
        old = verdict in (Verdict.STILL_FAILING, Verdict.CHANGED)
        # Reading failure texts is the cost of a long history, so only the job that has been red longest is dated.
        oldest = max(finding.evidence, key=lambda each: past.red_for(test, each.job)) if old else None
        for evidence in finding.evidence:
            precedent = _age(test, evidence, past) if evidence is oldest else None
            if verdict is Verdict.NEWLY_FAILING:
                precedent = flakes.weigh(test, evidence)
            now = Verdict.FLAKY if precedent and precedent.flaky else verdict
            found[test, now].append(evidence._replace(history=precedent))
    return replace(comparison, findings=make_findings(found, comparison.matching, settings))


def _age(test: str, evidence: Evidence, past: Past) -> Precedent | None:
    """Since when the test has failed as it does in base."""
    tracks = [past.track(test, evidence.job, cause) for cause in past.causes(test, evidence.base)]
    if not (track := max(tracks, key=lambda track: len(track.current), default=None)) or not track.runs:
        return None
    how = "" if evidence.judgement and evidence.judgement.same else " as in base"
    if not track.current:
        return Precedent(0, track.runs, "", f"not failing{how or ' this way'} in the latest earlier run")
    since, size = past.names[track.current[0]], len(track.current)
    earlier = " or earlier" if size == track.runs else ""
    return Precedent(size, track.runs, since, f"failing{how} since {since}{earlier} ({count(size, 'run')})")


class _Witnesses:
    """The tracks that speak for or against a flake, and where they are."""

    def __init__(self, tracks: Sequence[Track], where: str = "") -> None:
        self.where = where
        self.marks = merge_marks(track.marks for track in tracks)
        self.record = StreakSet(each for track in tracks for each in track.brief)

    def precedent(self, names: Sequence[str], but: str) -> Precedent:
        hits, runs = self.marks.count(Mark.FAILS), len(self.marks) - self.marks.count(Mark.NO_ANSWER)
        text = f"failed this way in {hits:,} of {count(runs, 'run')}{self.where}" + (f", but {but}" if but else "")
        return Precedent(hits, runs, names[self.marks.index(Mark.FAILS)], text, flaky=not but)


class _Flakes:
    def __init__(self, past: Past, pairs: Mapping[str, Pair]) -> None:
        self.past, self.pairs = past, pairs
        # Many tests ask each of these, and the answer takes a pass over a job or a cause.
        self._stopped = cache(self._stopped_scopes)
        self._roaming = cache(self._roaming_by_family)
        self._new = cache(self._new_by_cause)
        self._in_job = cache(self._record_of_job)
        self._in_jobs = cache(self._records_by_test)
        self._widest = lru_cache(maxsize=4096)(self._widest_in_jobs)
        self._ages = lru_cache(maxsize=16)(self._ages_by_job)

    def weigh(self, test: str, evidence: Evidence) -> Precedent:
        """Each of the test's causes must be a flake."""
        told = evidence.head and all(failure.message or failure.body for failure in evidence.head)
        if not told:
            return Precedent(0, 0, "", "not consulted, since the failure has no text to compare")
        found = [self._weigh_cause(test, evidence, cause) for cause in self.past.causes(test, evidence.head)]
        lead, job = min(found, key=lambda precedent: precedent.flaky), evidence.job
        if not lead.flaky and any(precedent.flaky for precedent in found):
            return lead._replace(text=f"one of its causes is a flake; for another, {lead.text}")
        if lead.flaky and (test in self._stopped(job) or self.pairs[job].head.coverage.is_unreached(test)):
            return lead._replace(text=f"{lead.text}, but tests were left unrun", flaky=False)
        return lead

    def _stopped_scopes(self, job: str) -> set[str]:
        base, head = self.pairs[job].base, self.pairs[job].head
        lost = set(base.results.tests).difference(head.results.tests) if head.coverage.names_all else ()
        return {scope for each in lost for scope in scopes(each)}

    def _weigh_cause(self, test: str, evidence: Evidence, cause: str) -> Precedent:
        past, job = self.past, evidence.job
        own = past.track(test, job, cause)
        if not own.was_steady and (witnesses := self._witnesses(own, cause)):
            if witnesses.record.never_as_bad(past.of_cause(test, evidence.head, cause), past.likeness(test)):
                return witnesses.precedent(past.names, "never this badly")
            spread = self._too_many_tests(job, cause) or self._too_many_jobs(own, witnesses, cause)
            return witnesses.precedent(past.names, spread)
        if own.streaks:
            but = "that was fixed" if own.streaks[-1].streak.ended else "it has not passed since"
            return _Witnesses([own]).precedent(past.names, but)
        text = f"never failed this way in {count(own.runs, 'run')}" if own.runs else "no run has a result for it"
        return Precedent(0, own.runs, "", text)

    def _witnesses(self, own: Track, cause: str) -> _Witnesses | None:
        """The nearest evidence that the cause comes and goes."""
        for job in self.past.like(own.job):
            elsewhere = job != own.job
            track = self.past.track(own.test, job, cause) if elsewhere else own
            # A job that saw only one night of this job's longer streak adds nothing to it.
            if track.came_and_went and not (elsewhere and _hits(track) <= _hits(own)):
                return _Witnesses([track], f" of {job}" if elsewhere else "")
            if roaming := self._roaming(job, cause, elsewhere).get(family_of(own.test)):
                return roaming
        return None

    def _roaming_by_family(self, job: str, cause: str, elsewhere: bool) -> dict[str, _Witnesses]:
        families = defaultdict(list)
        for track in self.past.flickers(job).get(cause, ()):
            families[family_of(track.test)].append(track)
        return {
            kin: _Witnesses(
                tracks, f"{f' of {job}' if elsewhere else ''}, roaming among {len(tracks):,} tests of its family"
            )
            for kin, tracks in families.items()
            if any(track.came_and_went for track in tracks) and _moved(tracks)
        }

    def _too_many_tests(self, job: str, cause: str) -> str:
        if not far_more(now := self._new(job)[cause], 1):
            return ""
        return _excess(now, _widest(self._in_job(each, cause) for each in self.past.like(job)), "test")

    def _too_many_jobs(self, own: Track, witnesses: _Witnesses, cause: str) -> str:
        """Among the like jobs, then among all. Those long red count only against a job that never showed the flake."""
        like, ages = tuple(sorted(self.past.like(own.job))), self._ages(own.test, cause)
        for jobs, longest in ((like, BRIEF if own.came_and_went else math.inf), (self.past.jobs, BRIEF)):
            now = sum(ages[job] <= longest for job in jobs if job in ages)
            if far_more(now, 1) and (excess := _excess(now, self._widest(witnesses, jobs, cause), "job")):
                return excess
        return ""

    def _new_by_cause(self, job: str) -> Counter[str]:
        pair = self.pairs[job]
        return Counter(
            cause
            for test, failures in pair.head.results.failing().items()
            if pair.base.results.status(pair.old_ids.get(test, test)) is not Status.FAILED
            for cause in self.past.causes(test, failures)
        )

    def _ages_by_job(self, test: str, cause: str) -> dict[str, int]:
        """Of the jobs in which it fails so in head, for how many earlier runs it has."""
        past = self.past
        failing = (job for job in past.jobs if cause in past.causes(test, past.in_head(test, job)))
        return {job: len(past.track(test, job, cause).current) for job in failing}

    def _record_of_job(self, job: str, cause: str) -> StreakSet:
        """Only flakes count: a breakage that struck many and was fixed raises no allowance."""
        tracks = self.past.flickers(job).get(cause, ())
        return StreakSet(each for track in tracks if track.came_and_went for each in track.brief)

    def _records_by_test(self, jobs: tuple[str, ...], cause: str) -> dict[str, StreakSet]:
        found = defaultdict(list)
        for each in (each for job in jobs for each in self._in_job(job, cause).streaks):
            found[each.test].append(each)
        return {test: StreakSet(streaks) for test, streaks in found.items()}

    def _widest_in_jobs(self, witnesses: _Witnesses, jobs: tuple[str, ...], cause: str) -> StreakSet:
        records = self._in_jobs(jobs, cause)
        return _widest(records[test] for test in sorted(witnesses.record.tests) if test in records)


def _hits(track: Track) -> set[int]:
    return {run for each in track.streaks for run in each.streak.runs}


def _moved(tracks: Sequence[Track]) -> bool:
    """Whether the cause left one test for another."""
    swap = {(Mark.FAILS, Mark.PASSES), (Mark.PASSES, Mark.FAILS)}
    return any(swap <= {*zip(a, b, strict=True)} for a, b in combinations({track.marks for track in tracks}, 2))


def _widest(records: Iterable[StreakSet]) -> StreakSet:
    return max(records, key=lambda record: record.width, default=StreakSet(()))


def _excess(now: int, record: StreakSet, noun: str) -> str:
    if not far_more(now, record.width):
        return ""
    if (once := max(record.at_once.values(), default=1)) > record.width:
        return f"that was one breakage of {count(once, noun)}, and it is back in {now:,}"
    return f"in at most {count(record.width, noun)} at once, and now in {now:,}"
