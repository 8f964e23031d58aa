import json
from pathlib import Path

import pytest

from tests.github.fake import FORK
from tests.github.runner import STEPS
from tests.runs import BOOM, PASS

BASE = {"m::test_old": "KeyError: 'old'", "m::test_a": PASS}
SAME = {"linux": BASE, "windows": BASE}
BROKEN = SAME | {"windows": BASE | {"m::test_a": BOOM}}
LABEL = "failsdiff-override"
WAIVER = '[[{}waiver]]\ntest = "*test_a"\nreason = "known"\nexpires = 2999-01-01\n'


@pytest.fixture
def base(github):
    return github.run(github.commit(), SAME)


def test_no_expression_is_pasted_into_a_script_and_no_step_may_fail_quietly():
    for step in STEPS.values():
        assert "${{" not in step.get("run", "")
        assert not {"if", "continue-on-error"} & step.keys()


def test_old_failures_pass_with_no_comment(github, base, runner):
    runner.push(SAME)
    done = runner.gate(comment="true")
    assert done.code == 0, done.log
    reports = Path(done.outputs.pop("reports"))
    assert done.outputs == {
        "status": "pass",
        "overridden": "false",
        "base-run": "9000",
        "base-commit": base["head_sha"],
    }
    assert json.loads((reports / "report.json").read_bytes())["summary"]["still_failing"] == 1
    assert (reports / "report.html").exists()
    assert all(request.startswith("GET ") for request in github.requests)


def test_a_new_failure_blocks_whatever_the_checkout_and_the_pull_request_hold(github, base, runner):
    github.files["fix", "failsdiff.toml"] = WAIVER.format("")
    runner.push(BROKEN)
    done = runner.gate()
    assert (done.code, done.outputs["status"], github.comments) == (1, "regression", [])
    assert any(line.startswith("::error") and "boom" in line for line in done.log.splitlines())
    assert done.log.count("BLOCKED") == 1
    assert "boom" in done.summary
    assert f"[run 9000]({base['html_url']})" in done.summary


def test_the_base_is_where_the_branch_stood_for_the_tested_merge(github, base, runner):
    runner.push(SAME)
    moved = github.run(github.commit(), BROKEN)
    github.run(github.commit(), SAME, conclusion="cancelled")
    runner.push(BROKEN)
    github.run(github.commit(), SAME)
    done = runner.gate()
    assert (done.code, done.outputs["base-commit"]) == (0, moved["head_sha"])
    assert "1 passed over" in done.summary


def test_a_re_run_job_replaces_its_first_attempt(github, base, runner):
    runner.push(BROKEN)
    github.upload(runner.run, "windows", BASE)
    assert runner.gate().code == 0


@pytest.mark.parametrize(
    ("path", "prefix", "config"),
    [("failsdiff.toml", "", ""), ("pyproject.toml", "tool.failsdiff.", ""), ("ci/my gate.toml", "", "ci/my gate.toml")],
)
def test_the_configuration_is_the_base_branchs(github, base, runner, path, prefix, config):
    github.files["main", path] = WAIVER.format(prefix)
    runner.push(BROKEN)
    assert runner.gate(config=config).code == 0


def test_a_pyproject_without_the_table_means_defaults(github, base, runner):
    github.files["main", "pyproject.toml"] = '[project]\nname = "widgets"'
    runner.push(SAME)
    assert runner.gate().code == 0


@pytest.mark.parametrize(
    ("head", "inputs", "refused", "code", "said"),
    [
        ({"linux": BASE}, {}, "", 3, "windows"),
        ({}, {}, "", 2, "has no artifacts"),
        ({"linux": b"junk"}, {}, "", 2, "holds no test results"),
        (SAME | {"new": BASE}, {"artifacts": "new"}, "", 2, "no base"),
        (SAME, {"config": "absent.toml"}, "", 2, "merge it first"),
        (SAME, {"history": "many"}, "", 2, "must be a number"),
        (SAME, {"comment": "yes"}, "", 2, "true or false"),
        (SAME, {"options": "--drift '4"}, "", 2, "cannot be split"),
        (SAME, {"options": "--drfit 4"}, "", 2, "--drfit"),
        (BROKEN, {"options": "--version"}, "", 2, "no report"),
        (SAME, {}, "/contents/", 2, "HTTP 403"),
        (SAME, {}, "/actions/", 2, "lacks a permission"),
    ],
)
def test_it_fails_closed(github, base, runner, head, inputs, refused, code, said):
    github.refuse = {refused: 403} if refused else {}
    runner.push(head)
    done = runner.gate(**inputs)
    assert (done.code, done.outputs["status"]) == (code, "error" if code == 2 else "incomplete"), done.log
    assert said in done.summary
    assert "::error" in done.log


@pytest.mark.parametrize("code", [4, 1, 137])
def test_a_crash_of_the_comparison_is_no_verdict(base, runner, code):
    (packages,) = runner.context["runner.temp"].glob("*/lib/*/site-packages")
    program = packages / "failsdiff" / "__main__.py"
    original = program.read_bytes()
    program.write_text(f"raise SystemExit({code})")
    runner.push(SAME)
    try:
        done = runner.gate()
    finally:
        program.write_bytes(original)
    assert (done.code, done.outputs["status"]) == (4, "error")


def test_inputs_stay_text(base, runner, tmp_path):
    runner.push(BROKEN | {"docs": b"junk"})
    shell = f"$(touch {tmp_path}/ran)"
    done = runner.gate(artifacts=f"linux\n win* \n{shell}\n", options=f"--ignore-test '*test_a' --ignore-job '{shell}'")
    assert done.code == 0, done.log
    assert not (tmp_path / "ran").exists()


def test_artifact_names_stay_text_in_an_error(base, runner):
    runner.push({"x\n::notice::@team ##[group]": BASE})
    done = runner.gate(artifacts="linux")
    assert [line[:8] for line in done.log.splitlines()] == ["::error "]
    assert "##[" not in done.log
    assert [line[:4] for line in done.summary.splitlines() if "@team" in line] == ["    "]


def test_the_label_overrides_a_re_run_but_no_later_push(github, base, runner):
    runner.push(BROKEN)
    github.label("bug")
    assert runner.gate().code == 1
    github.label(LABEL)
    done = runner.gate(comment="true")
    assert (done.code, done.outputs["status"], done.outputs["overridden"]) == (0, "regression", "true")
    assert "::warning title=failsdiff::Overridden by maintainer" in done.log
    assert "**Overridden** by `maintainer`" in github.comments[0]["body"]
    assert done.summary.index("Overridden") < done.summary.index("boom")
    assert runner.gate(override_label="").code == 1
    runner.push(BROKEN)
    done = runner.gate()
    assert done.code == 1
    assert "older than this run" in done.summary


def test_a_run_that_the_label_started_is_overridden_until_it_is_removed(github, base, runner):
    runner.push(BROKEN)
    github.label(LABEL)
    runner.start(BROKEN)
    assert runner.gate({"action": "labeled", "label": {"name": "bug"}}).code == 1
    event = {"action": "labeled", "label": {"name": LABEL}}
    assert runner.gate(event).code == 0
    github.label(LABEL, "unlabeled")
    assert runner.gate(event).code == 1


def test_the_label_lets_in_the_repair_of_a_broken_configuration_if_labels_can_be_read(github, base, runner):
    github.files["main", "failsdiff.toml"] = "drfit = 4"
    runner.push(SAME)
    github.label(LABEL)
    done = runner.gate()
    assert (done.code, done.outputs["status"]) == (0, "error")
    assert "did you mean 'drift'" in done.summary
    github.refuse["/events"] = 403
    assert runner.gate().code == 2


def test_only_its_own_comment_is_kept_up_to_date(github, base, runner):
    runner.push(BROKEN)
    runner.gate(comment="true")
    first = github.comments.pop()["body"]
    github.comment(first, login="someone")
    for number in range(110):
        github.comment(f"another workflow, quoting\n{first}" if number else "coverage")
    others = [comment["body"] for comment in github.comments]
    runner.gate(comment="true")
    stale = runner.pull, runner.run
    runner.push(SAME)
    fixed = runner.gate(comment="true")
    runner.pull, runner.run = stale
    runner.gate(comment="true")
    assert [comment["body"] for comment in github.comments] == [*others, f"{first.splitlines()[0]}\n{fixed.summary}"]


def test_the_longest_comment_fits(github, runner):
    tests = [f"m::test_{'x' * 60}_{number}" for number in range(1500)]
    github.run(github.commit(), {"linux": dict.fromkeys(tests, PASS)})
    github.commit()
    runner.push({"linux": {test: f"Own{number}Error: {'word ' * 40}" for number, test in enumerate(tests)}})
    github.label("x" * 50)
    done = runner.gate(comment="true", override_label="x" * 50)
    assert [comment["body"].partition("\n")[2] for comment in github.comments] == [done.summary]


@pytest.mark.parametrize(("head", "code"), [(BROKEN, 1), (SAME | {"linux": dict.fromkeys(BASE, PASS)}, 0)])
def test_a_forks_read_only_token_changes_no_verdict(github, base, runner, head, code):
    github.refuse["^(POST|PATCH)"] = 403
    runner.push(head, head_repository=FORK)
    done = runner.gate(comment="true")
    assert done.code == code
    assert "::notice title=failsdiff::No comment was written" in done.log


def test_a_merge_queue_has_a_base_and_other_events_need_one(base, runner):
    runner.push(BROKEN, event="merge_group")
    assert runner.gate({"merge_group": {"base_ref": "refs/heads/main", "base_sha": base["head_sha"]}}).code == 1
    runner.start(BROKEN, event="workflow_dispatch")
    assert "set the input base" in runner.gate().summary
    assert runner.gate(base="main", workflow="ci.yml", comment="true").code == 1


def test_history_excuses_a_flaky_test(github, runner):
    for artifacts in (SAME, BROKEN, SAME, SAME, BROKEN, SAME, SAME):
        github.run(github.commit(), artifacts)
    runner.push(BROKEN)
    assert runner.gate().code == 1
    done = runner.gate(history="10")
    assert done.code == 0, done.log
