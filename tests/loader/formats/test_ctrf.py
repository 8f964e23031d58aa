import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.loader.reading import assert_no_cut_hides_a_failure, failing, gaps, report, reports, said, statuses

KEYS = ["name", "status", "suite", "message", "trace", "retries", "retryAttempts", "line", "rawStatus", "filePath"]


def ctrf(*tests, tool="any", failed=0):
    return json.dumps({"results": {"tool": {"name": tool}, "summary": {"failed": failed}, "tests": tests}})


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ({"status": "passed", "retries": 0, "flaky": False}, "passed"),
        ({"status": "passed", "retries": 1}, "flaky"),
        ({"status": "passed", "retryAttempts": [{"status": "failed"}]}, "flaky"),
        ({"status": "failed", "retries": 2}, "failed"),
        ({"status": "pending"}, "skipped"),
        ({"status": "other"}, "skipped"),
        ({"status": "other", "rawStatus": "timedOut"}, "failed"),
    ],
)
def test_statuses(fields, status):
    assert statuses(report(ctrf({"name": "heats", **fields}))) == {"heats": status}


@pytest.mark.parametrize(
    ("tool", "fields", "test"),
    [
        ("any", {"name": "heats", "suite": ["lab", "oven"]}, "lab > oven::heats"),
        ("any", {"name": "Lab.Oven.Heats(1.5)", "suite": "Lab.Oven"}, "Lab.Oven::Heats(1.5)"),
        ("jest", {"name": "oven heats", "suite": "a.test.js > oven"}, "oven heats"),
        ("any", {"name": "a\0b\ud800"}, "a\ufffdb\ufffd"),
    ],
)
def test_ids(tool, fields, test):
    assert report(ctrf({"status": "passed", **fields}, tool=tool)).results.tests == (test,)


def test_browsers_tell_tests_apart():
    tests = [{"name": "heats", "status": s, "browser": b} for s, b in [("passed", "firefox"), ("failed", "webkit")]]
    assert statuses(report(ctrf(*tests))) == {"firefox::heats": "passed", "webkit::heats": "failed"}


def test_a_flaky_test_keeps_the_failure_of_its_try():
    test = {"name": "heats", "status": "passed", "retryAttempts": [{"status": "failed", "message": "cold"}]}
    assert said(report(ctrf(test)), "heats") == "cold"


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        (ctrf(failed=2), "unnamed_failures"),
        (ctrf({"name": "heats", "status": 3}, None), "unreadable"),
        ('{"reportFormat": "CTRF", "results": 3}', "unreadable"),
        ('{"reportFormat": "CTRF", oops: 1}', "unreadable"),
        ('{"results": {"tests": ' + "[" * 200_000, "unreadable"),
    ],
    ids=range(5),
)
def test_gaps(text, kind):
    assert kind in gaps(report(text))


def test_a_cut_file_gives_up_its_whole_tests():
    text = ctrf({"name": "a", "status": "failed"}, {"name": "b", "status": "failed"})
    found = report(text[:-12])
    assert (failing(found), gaps(found)) == ({"a"}, ["cut_off"])
    assert_no_cut_hides_a_failure(text)


def test_other_json_is_no_report():
    assert reports('{"results": [{"name": "a"}]}') == []


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["failed", "passed", "\0"])
values = st.recursive(scalars, lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(KEYS), inner))


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.dictionaries(st.sampled_from(KEYS), values, max_size=4))
def test_fields_of_any_type_are_read(fields):
    assert report(ctrf({**fields, "status": "failed"})).counts.failed == 1
