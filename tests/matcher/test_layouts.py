import pytest

from tests.matcher.layouts import fault
from tests.runs import BOOM, PASS, compare_files, jobs, passing, problems, verdicts

SAME, OTHER = passing(3), passing(3, "n::test_")
RED = {**SAME, "m::test_aa": BOOM}
SWAP = {("m::test_aa", "fixed"), ("m::test_aa", "newly_failing")}


def names(files):
    return [job.name for job in compare_files(files, files).matching.head]


def test_generated_layouts_give_no_false_green_and_no_false_block():
    assert {seed: found for seed in range(150) if (found := fault(seed))} == {}


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {
                "17-fast/core/17-fast/TEST-a.xml": SAME,
                "17-fast/web/17-fast/TEST-b.xml": OTHER,
                "21-fast/core/21-fast/TEST-a.xml": SAME,
            },
            ["17-fast", "21-fast"],
        ),
        (
            {"core/target/surefire-reports/TEST-a.xml": SAME, "web/target/surefire-reports/TEST-b.xml": OTHER},
            ["default"],
        ),
        ({"pg/target/surefire-reports/TEST-a.xml": SAME, "h2/target/surefire-reports/TEST-a.xml": SAME}, ["h2", "pg"]),
        ({"linux/pg/junit.xml": SAME, "linux/h2/junit.xml": SAME}, ["linux/h2", "linux/pg"]),
        ({"E2E (1.29, dns).xml": SAME, "E2E (1.30, net).xml": OTHER}, ["E2E (1.29, dns)", "E2E (1.30, net)"]),
        (
            {"linux/a.xml": RED, "macos/a.xml": SAME, "all/linux/a.xml": RED, "all/macos/a.xml": SAME},
            ["linux", "macos"],
        ),
        ({"Test results for 3.11/a.xml": SAME, "Test results for 3.12/a.xml": SAME}, ["3.11", "3.12"]),
    ],
)
def test_jobs_read_as_the_matrix_was_written(files, expected):
    assert names(files) == expected


def test_files_that_share_few_tests_are_jobs_if_they_disagree_on_one():
    def run(first, second):
        return {"junit-18.xml": passing(9, "a::t") | first, "junit-20.xml": passing(9, "b::t") | second}

    assert verdicts(compare_files(run(RED, SAME), run(SAME, RED))) == SWAP


def test_a_module_may_be_renamed_but_not_lost():
    def run(**modules):
        return {f"{name}/target/surefire-reports/TEST-{name}.xml": tests for name, tests in modules.items()}

    big = passing(80, "core::test_")
    assert compare_files(run(core=big, web=RED), run(core=big, site=RED)).gate.exit_code == 0
    assert compare_files(run(core=big, web=SAME), run(core=big)).gate.exit_code == 3


def test_versions_pair_in_order_and_none_is_dropped_from_the_middle():
    assert verdicts(compare_files(jobs(py39=RED, py312=SAME), jobs(py310=SAME, py313=RED))) == SWAP
    before = jobs(py310=SAME, py311=SAME, py312=SAME)
    assert compare_files(before, jobs(py311=SAME, py312=SAME, py313=SAME)).gate.exit_code == 0
    assert problems(compare_files(before, jobs(py310=SAME, py312=SAME, py313=SAME))) == [
        ("head", "missing_job", "py311")
    ]


@pytest.mark.parametrize(
    ("base", "head", "code"),
    [
        ("py310 py311 py312", "py39 py310 py311", 3),
        ("linux win all-features/linux all-features/win", "linux win", 3),
        ("linux macos", "linux-debug linux-release macos-debug macos-release", 0),
        ("main-linux main-windows", "fix-windows-paths-linux fix-windows-paths-windows", 0),
        ("linux-py311 linux-py312", "macos-py311 macos-py312", 3),
        ("linux-mysql macos-mysql", "linux-sqlite macos-sqlite", 3),
        ("shard-1 merged", "shard-1", 0),
    ],
)
def test_what_is_a_lost_job(base, head, code):
    runs = ({f"{name}/junit.xml": SAME for name in side.split()} for side in (base, head))
    assert compare_files(*runs).gate.exit_code == code


def test_a_failure_that_moves_between_cells_of_a_matrix_is_new():
    moved = {"m::test_moved": BOOM}
    assert compare_files(jobs(pg=SAME | moved, h2=SAME), jobs(pg=SAME, h2=SAME | moved)).gate.exit_code == 1


def test_a_job_may_gain_an_axis():
    head = jobs(linux_py311=RED, linux_py312=RED, macos_py311=SAME)
    assert compare_files(jobs(linux=RED, macos=SAME), head).gate.exit_code == 0


@pytest.mark.parametrize(("one", "other", "code"), [("unit", "slow", 0), ("linux", "macos", 1)])
def test_a_failing_test_may_move_to_a_job_with_the_same_setting(one, other, code):
    moved = {"m::test_moved": BOOM}
    base, head = jobs(**{one: SAME | moved, other: OTHER}), jobs(**{one: SAME, other: OTHER | moved})
    assert compare_files(base, head).gate.exit_code == code


def test_a_failing_test_may_gain_a_parameter():
    result = compare_files(jobs(a=SAME | {"m::test_x": BOOM}), jobs(a=SAME | {"m::test_x[cpu]": BOOM}))
    assert verdicts(result) == {("m::test_x[cpu]", "still_failing")}


def test_a_class_that_head_still_has_was_not_renamed():
    broker, proxy = ({f"{name}::test_a": BOOM, f"{name}::test_b": PASS} for name in ("Broker", "Proxy"))
    assert ("Proxy::test_a", "newly_failing") in verdicts(compare_files(jobs(one=broker), jobs(one=broker, two=proxy)))


def test_merges_are_printed():
    head = {"linux-1/a.xml": SAME, "linux-2/a.xml": OTHER, "linux-1-attempt-2/a.xml": SAME}
    guesses = compare_files(jobs(linux=SAME | OTHER), head).matching.guesses
    assert guesses == ("in head, a later try supersedes the first in linux", "shards are merged in linux (2)")


@pytest.mark.parametrize(
    ("guess", "base", "head"),
    [
        ("tries", {"junit.xml": SAME}, {"junit.xml": RED, "junit-rerun.xml": {"m::test_aa": PASS}}),
        ("renames", jobs(a=SAME | {"m::t": BOOM}), jobs(a=SAME | {"m::t[cpu]": BOOM})),
        ("moves", jobs(a=SAME | {"m::t": BOOM}, b=OTHER), jobs(a=SAME, b=OTHER | {"m::t": BOOM})),
    ],
)
def test_a_guess_can_be_turned_off(guess, base, head):
    assert [compare_files(base, head, no_guess=off).gate.exit_code for off in ((), (guess,))] == [0, 1]
