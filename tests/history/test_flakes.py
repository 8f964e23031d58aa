import json
from pathlib import Path

import pytest

import failsdiff
from failsdiff.loader import load_runs
from failsdiff.loader.snapshot import encode
from failsdiff.reports import FORMATS
from tests.runs import BOOM, PASS, SKIP, cli, jobs, junit, passing, verdicts, write_run

TEST, OTHER = "m::test_aa", "KeyError: 'k'"
GREEN = passing(12)
FAMILY = list(GREEN)


def failing(*tests, message=BOOM):
    return GREEN | dict.fromkeys(tests, message)


NIGHTS = {
    ".": GREEN,
    "F": failing(TEST),
    "o": failing(TEST, message=OTHER),
    "s": failing(TEST, message=SKIP),
    "r": junit(failing(TEST)).replace("<failure", "<flakyFailure"),
    "c": junit(GREEN)[:-40],  # cut off, after the test passed
    "?": "",  # lost
}


def write(nights, head, base=None):
    for number, night in enumerate(nights):
        write_run(f"nights/night-{number}", night)
    write_run("base", base or dict.fromkeys(head, GREEN))
    write_run("head", head)


def compare(nights, head, base=None, **settings):
    write(nights, head, base)
    return failsdiff.compare("base", "head", failsdiff.Settings(**settings), history="nights")


def linux(*nights):
    return [jobs(linux=NIGHTS[night] if isinstance(night, str) else night) for night in nights]


def story(result):
    [text] = {evidence.history.text for finding in result.findings for evidence in finding.evidence}
    return text


@pytest.mark.parametrize(
    ("nights", "flaky"),
    [
        ("..F..", True),
        (".FF..FF.", True),
        (".FF...F", True),
        ("..r..", True),
        (".FFFFF..F..", True),
        (".....", False),
        ("..o.o.", False),
        (".FF...", False),
        ("F....", False),
        ("....F", False),
        ("F...F", False),
        (".FFFF..FFFF.", False),
        (".F..FFFFF..", False),
        (".F?F.", False),
        (".FcF.", False),
        (".FsF.", False),
        (".FoF.", False),
        (".F?.", False),
        (".Fc.", False),
    ],
)
def test_what_came_and_went_is_flaky(nights, flaky):
    result = compare(linux(*nights), jobs(linux=failing(TEST)))
    assert verdicts(result) == {(TEST, "flaky" if flaky else "newly_failing")}
    assert result.gate.exit_code == (not flaky)


def size(error):
    return f"AssertionError: Not equal to tolerance rtol=1e-07, atol=0\nMax absolute difference: {error}"


@pytest.mark.parametrize(
    ("nights", "now", "text"),
    [
        (".F.?.F.", BOOM, "failed this way in 2 of 6 runs"),
        (".F.F.", OTHER, "never failed this way in 5 runs"),
        (".F.F.", [BOOM, OTHER], "one of its causes is a flake; for another, never failed this way in 5 runs"),
        (".FF..", BOOM, "failed this way in 2 of 5 runs, but that was fixed"),
        ("...FF", BOOM, "failed this way in 2 of 5 runs, but it has not passed since"),
        ([".", failing(TEST, message=size(0.01)), "."], size(0.02), "failed this way in 1 of 3 runs"),
        (
            [".", failing(TEST, message=size(0.01)), "."],
            size(9.0),
            "failed this way in 1 of 3 runs, but never this badly",
        ),
        ([".", failing(TEST, message=""), "."], "", "not consulted, since the failure has no text to compare"),
    ],
)
def test_the_evidence_is_told(nights, now, text):
    result = compare(linux(*nights), jobs(linux=failing(TEST, message=now)))
    assert story(result) == text
    assert result.gate.exit_code == (not text.endswith("runs") or "never" in text)


def test_each_job_is_decided_alone():
    nights = [jobs(py311_linux=NIGHTS[night], py312_linux=GREEN, py311_windows=GREEN) for night in ".F."]
    head = dict.fromkeys(nights[0], failing(TEST))
    found = {finding.verdict: (finding.jobs, finding.blocks) for finding in compare(nights, head).findings}
    assert found == {"flaky": (["py311-linux", "py312-linux"], False), "newly_failing": (["py311-windows"], True)}
    assert verdicts(compare(nights, head, jobs=("py312-linux",))) == {(TEST, "flaky")}


def matrix(*strips):
    """One strip for each of some like jobs, whose last two marks are base and head."""
    names = [f"py3{10 + minor}-linux/junit.xml" for minor in range(len(strips))]
    *nights, base, head = [
        {name: NIGHTS[mark] for name, mark in zip(names, marks, strict=True)} for marks in zip(*strips, strict=True)
    ]
    return compare(nights, head, base)


@pytest.mark.parametrize(
    ("strips", "blocked", "ending"),
    [
        ([".F..F", *["....F"] * 3], 4, "in at most 1 job at once, and now in 4"),
        ([".F.....F", "..F....F", "...F...F", "....F..F"], 4, "in at most 1 job at once, and now in 4"),
        ([".F..F"] * 4, 4, "that was one breakage of 4 jobs, and it is back in 4"),
        ([".F..F", *[".F..."] * 3], 0, "1 of 3 runs"),
        ([".F.F..F"] * 4, 0, "2 of 5 runs"),
        ([".r..F"] * 4, 0, "1 of 3 runs"),
        ([".F....F", *["FFFFFFF"] * 3], 0, "1 of 5 runs"),
        (["......F", ".F.....", *["FFFFFFF"] * 3], 1, "in at most 1 job at once, and now in 4"),
        ([".FF...F", "..F...."], 1, "that was fixed"),
        ([".FF....F", "....F..."], 0, "of py311-linux"),
    ],
)
def test_a_flake_does_not_cover_a_breakage_of_the_like_jobs(strips, blocked, ending):
    findings = matrix(*strips).findings
    assert sum(len(finding.jobs) for finding in findings if finding.blocks) == blocked
    [first] = [each for finding in findings for each in finding.evidence if each.job == "py310-linux"]
    assert first.history.text.endswith(ending)


def test_a_breakage_of_unlike_jobs_that_was_undone_in_a_night_blocks_when_it_is_back():
    nights = [jobs(**dict.fromkeys(("linux", "macos", "windows", "linux_nightly"), NIGHTS[night])) for night in ".F.F"]
    assert story(compare(nights[:-1], nights[-1])).endswith("one breakage of 4 jobs, and it is back in 4")


@pytest.mark.parametrize("before", [[9, 9, 9, 9], [0.01, 9, 0.01, 0.01]])
def test_a_fixed_breakage_does_not_set_how_bad_a_flake_may_be(before):
    nights = [failing(TEST, message=size(error)) if error else GREEN for error in (0, *before, 0, 0.01, 0)]
    assert story(compare(linux(*nights), jobs(linux=failing(TEST, message=size(9))))).endswith("never this badly")


@pytest.mark.parametrize(("job", "code"), [("py312-linux", 0), ("py311-windows", 1), ("py311-linux-nightly", 1)])
def test_a_lone_job_must_be_like_too(job, code):
    nights = [jobs(py311_linux=NIGHTS[night]) for night in ".F."]
    assert compare(nights, {f"{job}/junit.xml": failing(TEST)}).gate.exit_code == code


ROAMING = [".", failing(FAMILY[1]), failing(FAMILY[2]), ".", failing(FAMILY[3])]


@pytest.mark.parametrize(
    ("nights", "head", "ending"),
    [
        (ROAMING, failing(TEST), "3 of 5 runs, roaming among 3 tests of its family"),
        (ROAMING, failing(*FAMILY[4:7]), "of its family"),
        (ROAMING, failing(*FAMILY[4:]), "but in at most 1 test at once, and now in 8"),
        ([".", failing(*FAMILY[:4]), failing(*FAMILY[4:8]), "."], failing(*FAMILY[8:]), "of its family"),
        ([".", failing(*FAMILY[:5]), "."], failing(*FAMILY[:5]), "one breakage of 5 tests, and it is back in 5"),
        ([".", *[failing(FAMILY[1])] * 4, failing(FAMILY[2]), "."], failing(TEST), "never failed this way in 7 runs"),
        (ROAMING, GREEN | {"elsewhere::test_x": BOOM}, "no run has a result for it"),
        (ROAMING, failing(TEST, message=OTHER), "never failed this way in 5 runs"),
        ([".", failing(*FAMILY[1:3]), "."], failing(TEST), "never failed this way in 3 runs"),
        ([".", *[failing(FAMILY[1])] * 2, *[failing(FAMILY[2])] * 2, "."], failing(TEST), "this way in 6 runs"),
    ],
)
def test_a_roaming_cause(nights, head, ending):
    result = compare(linux(*nights), jobs(linux=head))
    assert story(result).endswith(ending)
    assert result.gate.exit_code == (not ending.endswith("family"))


def test_a_fixed_breakage_raises_no_allowance():
    nights = linux(".", *[failing(*FAMILY[4:])] * 2, *ROAMING)
    assert compare(nights, jobs(linux=failing(*FAMILY[4:]))).gate.exit_code == 1


def test_nor_does_a_fixed_breakage_of_tests_that_later_flaked():
    nights = linux(".", *[failing(*FAMILY[:6])] * 4, ".", *map(failing, FAMILY[:6]), ".")
    assert compare(nights, jobs(linux=failing(*FAMILY[:6]))).gate.exit_code == 1


def test_a_module_that_fails_to_import_still_blocks():
    broken = {"m": "ImportError: no luck", "n::test_b": PASS}
    whole = GREEN | {"n::test_b": PASS}
    result = compare(linux(whole, broken, whole), jobs(linux=broken), jobs(linux=whole))
    assert result.gate.exit_code == 1 and story(result).endswith("but tests were left unrun")


@pytest.mark.parametrize(
    ("nights", "text"),
    [
        (".F.FF?F", "failing since night-3 (3 runs)"),
        ("ooFF", "failing since night-2 (2 runs)"),
        ("FFF", "failing since night-0 or earlier (3 runs)"),
        ("F..", "not failing this way in the latest earlier run"),
    ],
)
def test_an_old_failure_shows_its_age(nights, text):
    result = compare(linux(*nights), *[jobs(linux=failing(TEST))] * 2)
    assert verdicts(result) == {(TEST, "still_failing")} and story(result) == text


def test_a_changed_failure_is_dated_as_base_had_it():
    result = compare(linux(*".o.FF"), jobs(linux=NIGHTS["o"]), jobs(linux=NIGHTS["F"]))
    assert verdicts(result) == {(TEST, "changed")} and story(result) == "failing as in base since night-3 (2 runs)"


def test_the_command_line():
    write(linux(*".F..F."), jobs(linux=failing(TEST)))
    Path("nights/night-6.snapshot").write_bytes(encode(load_runs(["base"])[0]))
    Path("nights/night-7.snapshot").write_bytes(encode(load_runs(["base"])[0])[:-9])
    text, run = "failed this way in 2 of 7 runs", ("base", "head", "--history", "nights")
    assert cli(*run, *(f"--output={name}=out.{name}" for name in FORMATS)).returncode == 0
    assert [name for name in FORMATS if text not in Path(f"out.{name}").read_text(encoding="utf-8")] == ["waivers"]
    assert json.loads(Path("out.json").read_bytes())["findings"][0]["history"] == [
        {"job": "linux", "failed": 2, "runs": 7, "since": "night-1", "text": text, "flaky": True}
    ]
    assert text in cli("explain", *run, "test_aa").stdout
    assert cli(*run, "--fail-on", "flaky").returncode == 1


@pytest.mark.parametrize(
    ("files", "message"), [({}, "no such folder"), ({".keep": ""}, "no runs"), ({"a/b.txt": "hi"}, "no test results")]
)
def test_a_useless_folder_is_an_error(files, message):
    write_run("nights", files)
    with pytest.raises(failsdiff.FailsdiffError, match=message):
        compare([], jobs(linux=GREEN))
