import pytest

from tests.runs import BOOM, PASS, compare_files, passing, verdicts

SAME = passing(3)
RED = {**SAME, "m::test_aa": BOOM}
AGAIN = {"m::test_aa": PASS}
FAILURE = '<failure message="busy"/>'


def suite(*cases, name="shop.Till", header=""):
    """Each case is its attributes and its content."""
    body = "".join(f"<testcase {attributes}>{content}</testcase>" for attributes, content in cases)
    return f'<testsuite name="{name}" {header}>{body}</testsuite>'


def repeats(outcomes, name="rings()"):
    case = f'classname="shop.Till" name="{name}"'
    return {"junit.xml": suite(*((case, FAILURE * (outcome == "F")) for outcome in outcomes))}


@pytest.mark.parametrize(
    ("plain", "tried"),
    [
        ({"junit.xml": SAME}, {"junit.xml": RED, "junit-rerun.xml": AGAIN}),
        ({"linux/junit.xml": SAME}, {"linux/junit.xml": RED, "linux/retry/junit.xml": AGAIN}),
        ({"a_test/test.xml": SAME}, {"a_test/test.xml": SAME, "a_test/test_attempts/attempt_1.xml": RED}),
        ({"net9.xml": SAME}, {"net9.xml": AGAIN, "Retries/k3Pqa/1/net9.xml": RED, "Retries/k3Pqa/2/net9.xml": AGAIN}),
        ({"linux-15176184379-1/a.xml": SAME}, {"linux-10568313677-1/a.xml": RED, "linux-10568313677-2/a.xml": SAME}),
    ],
)
def test_a_retry_in_another_file_is_flaky_and_no_loss_when_it_is_gone(plain, tried):
    result = compare_files(plain, tried)
    assert (verdicts(result), result.gate.exit_code) == ({("m::test_aa", "flaky")}, 0)
    assert compare_files(tried, plain).gate.exit_code == 0


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("linux/a.xml", "linux-retry/a.xml"),
        ("junit.xml", "junit-retry.xml"),
        ("r-15176184379-1/a.xml", "r-15176184379-2/a.xml"),
        ("r-15176184379-17/a.xml", "r-15176184379-21/a.xml"),
    ],
)
def test_jobs_that_only_sound_like_tries(first, second):
    assert compare_files({first: SAME, second: SAME}, {first: RED, second: SAME}).gate.exit_code == 1


@pytest.mark.parametrize(
    ("base", "head", "expected"),
    [
        ("P", "FFP", "flaky"),
        ("F", "FFF", "still_failing"),
        ("P", "PF", "newly_failing"),
        ("P", "FPP", "newly_failing"),
        ("PP", "FP", "newly_failing"),
        ("PF", "FF", "changed"),
    ],
)
def test_repeats_in_one_file(base, head, expected):
    assert verdicts(compare_files(repeats(base), repeats(head))) == {("shop.Till::rings()", expected)}


def test_vitest_lists_a_failure_again_for_each_retry():
    base, head = ({"a.xml": suite(('name="rings up"', FAILURE * tries), name="vitest tests")} for tries in (1, 3))
    assert compare_files(base, head).gate.exit_code == 0


def test_a_free_text_title_may_be_defined_twice():
    assert compare_files(repeats("P", "rings up"), repeats("FP", "rings up")).gate.exit_code == 1


@pytest.mark.parametrize(
    ("attributes", "content", "verdict"),
    [
        ('flaky="true"', FAILURE, "flaky"),
        ("", f'<skipped message="TEST_CASE tagged with !mayfail"/>{FAILURE}', "newly_skipped"),
    ],
)
def test_a_report_may_say_that_a_failure_is_none(attributes, content, verdict):
    other = ('name="b"', "")
    base, head = suite(('name="a"', ""), other), suite((f'name="a" {attributes}', content), other)
    assert verdicts(compare_files({"a.xml": base}, {"a.xml": head})) == {("a", verdict)}


def by_file(red):
    return suite(*((f'name="leak" file="{file}"', FAILURE * (file == red)) for file in "ab"))


def by_project(red):
    suites = (suite(('name="pays"', FAILURE * (host == red)), header=f'hostname="{host}"') for host in "ab")
    header = 'id="" name="" tests="2" failures="1" skipped="0" errors="0" time="1"'
    return f"<testsuites {header}>{''.join(suites)}</testsuites>"


def by_package(red):
    cases = {
        name: 'classname="" name="TestMain"' if name == red else f'classname="{name}" name="TestAdd"' for name in "ab"
    }
    suites = (suite((case, FAILURE * (name == red)), name=name) for name, case in cases.items())
    return f"<testsuites>{''.join(suites)}</testsuites>"


@pytest.mark.parametrize("report", [by_file, by_project, by_package])
def test_a_fixed_twin_does_not_hide_one_that_breaks(report):
    result = compare_files({"junit.xml": report("a")}, {"junit.xml": report("b")})
    assert {verdict for _, verdict in verdicts(result)} >= {"fixed", "newly_failing"}


def test_twins_with_nothing_to_tell_them_apart_count_by_their_order():
    def run(*outcomes):
        return {"a.xml": suite(*(('name="it renders"', outcome) for outcome in outcomes), ('name="other"', ""))}

    assert compare_files(run(FAILURE, ""), run("", FAILURE)).gate.exit_code == 1
    assert compare_files(run(FAILURE, ""), run(FAILURE, "")).gate.exit_code == 0


def test_a_failing_test_may_gain_a_twin_in_another_file():
    base = suite(('name="leak" file="a"', FAILURE))
    assert compare_files({"a.xml": base}, {"a.xml": by_file("a")}).gate.exit_code == 0


def test_a_hook_belongs_to_its_suite():
    def hook(test):
        return suite((f'name=\'db "before each" hook for "{test}"\'', FAILURE), ('name="site opens"', ""))

    result = compare_files({"a.xml": hook("reads")}, {"a.xml": hook("connects")})
    assert verdicts(result) == {('db "before each" hook', "still_failing")}
    green = suite(('name="db reads"', ""), ('name="site opens"', ""))
    assert (
        compare_files({"a.xml": green}, {"attempt-1/a.xml": hook("reads"), "attempt-2/a.xml": green}).gate.exit_code
        == 0
    )


@pytest.mark.parametrize(("listed", "code"), [("FAILED m.py::test_a - KeyError: 1\n", 0), ("", 3)])
def test_a_qq_log_has_finished_once_it_lists_its_failures(listed, code):
    def log(summary):
        return {"a.log": f"..F{' ' * 60}[3/3]\n{'=' * 9} short test summary info {'=' * 9}\n{summary}"}

    assert compare_files(log("FAILED m.py::test_a - KeyError: 1\n"), log(listed)).gate.exit_code == code
