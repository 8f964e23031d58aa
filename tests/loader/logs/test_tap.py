import pytest

from tests.loader.reading import assert_no_cut_hides_a_failure, failing, gaps, report, reports, said, statuses

PERL = """\
ok 1 - opens
# Subtest: oven
    not ok 1 - heats
    #   got: 20
    1..1
    # Looks like you failed 1 test of 1.
not ok 2 - oven
1..2
"""
NODE = """\
TAP version 13
# Subtest: oven
    # Subtest: heats
    not ok 1 - heats
      ---
      duration_ms: 0.5
      failureType: 'testCodeFailure'
      error: |-
        cold
        ...
        not ok 2 - ghost
      name: 'RangeError'
      stack: |-
        heat (a.js:1:2)
      ...
    1..1
not ok 1 - oven
  ---
  duration_ms: 0.9
  type: 'suite'
  failureType: 'subtestsFailed'
  ...
1..1
# fail 1
"""


@pytest.mark.parametrize(
    ("line", "test", "status"),
    [
        ("ok", "1", "passed"),
        ("not ok 1", "1", "failed"),
        ("ok 1 heats in 12ms", "heats", "passed"),
        ("not ok 1 heats # timeout after 1s", "heats", "failed"),
        ("ok 1 - heats # time=3ms", "heats", "passed"),
        ("ok 1 - heats # skip no gas", "heats", "skipped"),
        ("not ok 1 - heats # TODO", "heats", "skipped"),
        (r"not ok 1 - heats \# TODO", "heats # TODO", "failed"),
    ],
)
def test_points(line, test, status):
    assert statuses(report(f"1..1\n{line}\n")) == {test: status}


def test_a_parent_that_repeats_its_subtest_is_stored_as_passed():
    found = report(PERL)
    assert statuses(found) == {"opens": "passed", "oven": "passed", "oven::heats": "failed"}
    assert (found.counts.failed, found.gaps, said(found, "oven::heats")) == (2, (), "  got: 20")


def test_a_parent_that_breaks_its_plan_fails():
    assert failing(report(PERL.replace("    1..1", "    1..3"))) == {"oven", "oven::heats"}


def test_node_gives_the_ids_of_its_junit_reporter():
    found = report(NODE)
    assert (statuses(found), found.gaps) == ({"test::heats": "failed"}, ())
    (failure,) = found.results.failures["test::heats"]
    assert failure[:3] == ("cold\n...\nnot ok 2 - ghost", "    at heat (a.js:1:2)", "RangeError")


def test_a_node_file_that_does_not_load():
    yaml = "  ---\n  duration_ms: 1\n  failureType: 'testCodeFailure'\n  exitCode: 1\n  ...\n"
    found = report(f"TAP version 13\n# Error: no module\n# Subtest: a.js\nnot ok 1 - a.js\n{yaml}1..1\n")
    assert (said(found, "test::a.js"), found.unreached) == ("Error: no module", ("",))


@pytest.mark.parametrize(
    "text",
    [
        "TAP version 13\n# door\nok 1 equal\n# oven\nnot ok 2 equal\n1..2\n",
        "TAP version 13\n1..1\nnot ok 1 - oven # time=1ms {\n    1..1\n    not ok 1 - equal\n}\n",
    ],
    ids=["tape", "braces"],
)
def test_other_ways_to_group(text):
    assert failing(report(text)) == {"oven::equal"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1..2\nok 1\nBail out! no gas\n", ["stopped_early"]),
        ("1..2\nok 1\n", ["stopped_early"]),
        ("1..1\nok 1\nok 2\n", ["unreadable"]),
        ("ok 1\nok 2\n", ["cut_off"]),
        ("1..1\nok 1", []),
        (NODE.replace("# fail 1", "# fail 4"), ["unnamed_failures"]),
    ],
)
def test_gaps(text, expected):
    assert gaps(report(text)) == expected


def test_streams_of_different_tests_are_one_report():
    assert statuses(report("1..1\nok 1 a\n1..1\nnot ok 1 b\n")) == {"a": "passed", "b": "failed"}


def test_a_stray_line_is_no_stream():
    assert reports("ok 1 thing was copied\n") == []


def test_deep_nesting():
    text = "".join(f"{' ' * depth}not ok 1 - a\n" for depth in range(2000, -1, -1))
    assert report(f"TAP version 14\n{text}1..1\n").counts.failed == 2001


@pytest.mark.parametrize("text", [PERL, NODE], ids=["perl", "node"])
def test_any_cut(text):
    assert_no_cut_hides_a_failure(text)


MOCHA = """\
not ok 1 oven heats
  expected {
    ok: false

  }
  # degrees
      at Context.<anonymous> (oven.js:9:38)
printed by the next test
ok 2 oven opens
# tests 2
# fail 1
1..2
"""


def test_indented_text_under_a_failed_point_is_its_failure():
    found = report(MOCHA)
    assert statuses(found) == {"oven heats": "failed", "oven opens": "passed"}
    assert said(found, "oven heats") == (
        "expected {\n  ok: false\n\n}\n# degrees\n    at Context.<anonymous> (oven.js:9:38)"
    )
    assert_no_cut_hides_a_failure(MOCHA)


def test_indented_text_ends_before_the_subtests_of_the_next_point():
    found = report("not ok 1 - door\n  stuck\n    not ok 1 - heats\n    1..1\nnot ok 2 - oven\n1..2\n")
    assert (failing(found), said(found, "door")) == ({"door", "oven::heats"}, "stuck")


@pytest.mark.parametrize(("written", "reason"), [("-", ""), ("- no gas", "no gas"), ("-O is set", "-O is set")])
def test_a_dash_alone_is_no_part_of_a_reason(written, reason):
    assert report(f"1..1\nok 1 heats # SKIP {written}\n").results.reason("heats") == reason


@pytest.mark.parametrize("indent", ["", "    "])
def test_a_skipped_subtest_is_named_by_its_comment(indent):
    text = f"1..2\n{indent}# Subtest: oven\n    1..0 # SKIP no gas\nok 1 # skip no gas\nok 2 # skip no gas\n"
    assert statuses(report(text)) == {"oven": "skipped", "2": "skipped"}
