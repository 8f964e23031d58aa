"""Weigh a comparison against earlier runs of the main branch, by the rules of docs/history.md."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from failsdiff.differ import family, regroup
from failsdiff.failures import judge
from failsdiff.history.past import Past, Track
from failsdiff.history.rhythm import HIT, PASS, RETRY, came_and_went, was_steady
from failsdiff.loader import require_results
from failsdiff.matcher import scopes
from failsdiff.model.findings import Comparison, Evidence, Precedent, Verdict
from failsdiff.model.jobs import Pair
from failsdiff.model.judgements import Trend
from failsdiff.model.runs import Names, Run, Status
from failsdiff.model.settings import Settings
from failsdiff.model.wording import count


def with_history(comparison: Comparison, head: Run, earlier: Sequence[Run], settings: Settings) -> Comparison:
    """New failures that the earlier runs show to be flakes become flaky, and old ones get their age."""
    if not any(report.results or report.counts.records for run in earlier for report in run.reports):
        require_results(earlier[-1])
    pairs = {pair.name: pair for pair in comparison.matching.pairs}
    past = Past(earlier, head, comparison.matching.pairs, settings)
    flakes = _Flakes(past)
    found: dict[tuple[str, Verdict], list[Evidence]] = defaultdict(list)
    for finding in comparison.findings:
        test, verdict = finding.test, finding.verdict
        old = verdict in (Verdict.STILL_FAILING, Verdict.CHANGED)
        # Reading failure texts is the cost of a long history, so only the job that has been red longest is dated.
        oldest = max(finding.evidence, key=lambda each: past.red_for(test, each.job)) if old else None
        for evidence in finding.evidence:
            precedent = _age(test, evidence, past) if evidence is oldest else None
            if verdict is Verdict.NEWLY_FAILING:
                precedent = flakes.weigh(test, evidence, pairs[evidence.job])
            now = Verdict.FLAKY if precedent and precedent.flaky else verdict
            found[test, now].append(evidence._replace(history=precedent))
    return replace(comparison, findings=regroup(found, comparison.matching, settings))


def _age(test: str, evidence: Evidence, past: Past) -> Precedent | None:
    """Since when the test has failed as it does in base."""
    tracks = [past.track(test, evidence.job, cause) for cause in past.causes(test, evidence.base)]
    if not (track := max(tracks, key=lambda track: len(track.streak), default=None)) or not track.runs:
        return None
    how = "" if evidence.judgement and evidence.judgement.same else " as in base"
    if not track.streak:
        return Precedent(0, track.runs, "", f"not failing{how or ' this way'} in the latest earlier run")
    since, size = past.names[track.streak[0]], len(track.streak)
    earlier = " or earlier" if size == track.runs else ""
    return Precedent(size, track.runs, since, f"failing{how} since {since}{earlier} ({count(size, 'run')})")


class _Flakes:
    def __init__(self, past: Past) -> None:
        self.past = past
        self._roamers: dict[tuple[str, str, str], list[Track]] = {}
        self._stopped: dict[str, set[str]] = {}
        self._excesses: dict[tuple[str, str], str] = {}

    def weigh(self, test: str, evidence: Evidence, pair: Pair) -> Precedent:
        """Each of the test's causes must be a flake."""
        told = evidence.head and all(failure.message or failure.body for failure in evidence.head)
        if not told:
            return Precedent(0, 0, "", "not consulted, since the failure has no text to compare")
        found = [self._weigh_cause(test, evidence, pair, cause) for cause in self.past.causes(test, evidence.head)]
        lead = min(found, key=lambda precedent: precedent.flaky)
        if not lead.flaky and any(precedent.flaky for precedent in found):
            return lead._replace(text=f"one of its causes is a flake; for another, {lead.text}")
        if lead.flaky and self._kept_tests_from_running(test, pair):
            return lead._replace(text=f"{lead.text}, but tests were left unrun", flaky=False)
        return lead

    def _kept_tests_from_running(self, test: str, pair: Pair) -> bool:
        if pair.name not in self._stopped:
            old, new = pair.base.results, pair.head.results
            lost = set(old.tests).difference(new.tests) if pair.head.names is Names.ALL else ()
            self._stopped[pair.name] = {scope for each in lost for scope in scopes(each)}
        return test in self._stopped[pair.name] or test.startswith(pair.head.unreached)

    def _weigh_cause(self, test: str, evidence: Evidence, pair: Pair, cause: str) -> Precedent:
        past, job = self.past, pair.name
        own = past.track(test, job, cause)
        tracks, where = ([], "") if was_steady(own.marks) else self._witnesses(own, cause)
        if not tracks:
            if RETRY in own.marks or HIT in own.marks:
                fixed = own.marks.rfind(PASS) > own.marks.rfind(HIT)
                return self._precedent([own], "", "that was fixed" if fixed else "it has not passed since")
            text = f"never failed this way in {count(own.runs, 'run')}" if own.runs else "no run has a result for it"
            return Precedent(0, own.runs, "", text)
        now, rules = past.of_cause(test, evidence.head, cause), past.settings.rules_for(test)
        if all(judge(was, now, test, rules).trend is Trend.WORSE for track in tracks for was in track.hits.values()):
            return self._precedent(tracks, where, "never this badly")
        return self._precedent(
            tracks, where, self._too_many_tests(pair, cause) or self._too_many_jobs(own, tracks, cause)
        )

    def _witnesses(self, own: Track, cause: str) -> tuple[list[Track], str]:
        """The nearest evidence that the cause comes and goes, and where that is."""
        for job in self.past.like(own.job):
            where = "" if job == own.job else f" of {job}"
            if came_and_went((track := self.past.track(own.test, job, cause)).marks):
                return [track], where
            if tracks := self._roaming(family(own.test), job, cause):
                return tracks, f"{where}, roaming among {len(tracks):,} tests of its family"
        return [], ""

    def _roaming(self, kin: str, job: str, cause: str) -> list[Track]:
        if (key := (kin, job, cause)) not in self._roamers:
            tracks = self.past.struck(job, cause, kin)
            marks = {track.marks.replace(RETRY, HIT) for track in tracks}
            moved = any({(HIT, PASS), (PASS, HIT)} <= {*zip(a, b, strict=True)} for a, b in combinations(marks, 2))
            self._roamers[key] = tracks if moved and any(came_and_went(track.marks) for track in tracks) else []
        return self._roamers[key]

    def _too_many_tests(self, pair: Pair, cause: str) -> str:
        if (key := (pair.name, cause)) not in self._excesses:
            now = sum(
                pair.base.results.status(pair.old_ids.get(test, test)) is not Status.FAILED
                and cause in self.past.causes(test, failures)
                for test, failures in pair.head.results.failures.items()
                if pair.head.results.status(test) is Status.FAILED
            )
            jobs = self.past.like(pair.name) if _far_more(now, 1) else []
            most = max((_most_at_once(self.past.struck(job, cause)) for job in jobs), default=1)
            self._excesses[key] = f"in at most {count(most, 'test')} at once, and now in {now:,}" * _far_more(now, most)
        return self._excesses[key]

    def _too_many_jobs(self, own: Track, witnesses: Sequence[Track], cause: str) -> str:
        """Evidence from another test or job does not cover a failure that has spread over the like jobs."""
        if came_and_went(own.marks):
            return ""
        jobs = self.past.like(own.job)
        now = sum(cause in self.past.causes(own.test, self.past.in_head(own.test, job)) for job in jobs)
        if not _far_more(now, 1):
            return ""
        most = max(_most_at_once([self.past.track(each.test, job, cause) for job in jobs]) for each in witnesses)
        return f"in at most {count(most, 'job')} at once, and now in {now:,}" * _far_more(now, most)

    def _precedent(self, tracks: Sequence[Track], where: str, but: str) -> Precedent:
        hits = {run for track in tracks for run in track.hits}
        runs = len({run for track in tracks for run in track.known})
        text = f"failed this way in {len(hits):,} of {count(runs, 'run')}{where}" + (f", but {but}" if but else "")
        return Precedent(len(hits), runs, self.past.names[min(hits)], text, flaky=not but)


def _most_at_once(tracks: Sequence[Track]) -> int:
    """Only flakes count: a breakage that struck many and was fixed raises no allowance."""
    runs = zip(*(track.marks for track in tracks if came_and_went(track.marks)), strict=True)
    return max((marks.count(HIT) + marks.count(RETRY) for marks in runs), default=1)


def _far_more(now: int, most: int) -> bool:
    return now > 2 * most + 1  # chance turns one into three often enough
