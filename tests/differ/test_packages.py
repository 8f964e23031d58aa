import json

from failsdiff.differ.packages import package_changes, rank_suspects
from failsdiff.model.failure import Failure
from failsdiff.model.job import Job
from failsdiff.reports import View, render
from failsdiff.reports.groups import facts
from tests.runs import BOOM, PASS, compare_files, jobs


def test_changes():
    before, after = {"a": "1", "b": "1", "c'[": "1"}, {"a": "1", "b": "2", "d": "1"}
    assert list(map(str, package_changes(before, after))) == ["b 1 -> 2", "c'[ 1 removed", "d 1 added"]
    assert package_changes(before, before) == package_changes({}, after) == package_changes(before, {}) == ()


def moved(*names):
    old = dict.fromkeys(["all", "both", "only", "pyyaml", "some"], "1")
    return Job("job", packages=old), Job("job", packages=old | dict.fromkeys(names, "2"))


def test_suspects_are_ranked():
    common = "all", "both", "only", "pyyaml"
    failure = Failure(body='File "/env/site-packages/yaml/a.py"\nC:\\env\\site-packages\\both\\b.py:3: all is lost')
    suspects = rank_suspects([moved(*common, "some"), moved(*common)], [moved("all", "pyyaml")] * 2, [failure])
    assert [(suspect.change.name, suspect.why) for suspect in suspects] == [
        ("both", "only in the failing jobs, in the traceback"),
        ("only", "only in the failing jobs"),
        ("pyyaml", "in the traceback"),
        ("some", ""),
        ("all", ""),
    ]


def test_a_passing_job_without_a_list_clears_nothing():
    [suspect] = rank_suspects([moved("all")], [(Job("job"), Job("job"))], [])
    assert suspect.why == ""


def test_the_report_shows_the_difference_for_jobs_with_new_failures():
    base = {**jobs(nightly={"m::a": PASS}, stable={"m::a": PASS}), "freeze.txt": "six==1\ntorch==1\n"}
    head = jobs(nightly={"m::a": BOOM}, stable={"m::a": PASS})
    result = compare_files(
        base, {**head, "freeze.txt": "six==2\ntorch==1\n", "nightly/freeze.txt": "six==2\ntorch==2\n"}
    )
    [group] = result.groups
    assert dict(facts(group))["packages"] == "torch 1 -> 2 (only in the failing jobs); six 1 -> 2"
    changes = [{"name": name, "before": "1", "after": "2"} for name in ("six", "torch")]
    assert json.loads(render("json", result, View()))["packages"] == [{"job": "nightly", "changes": changes}]
