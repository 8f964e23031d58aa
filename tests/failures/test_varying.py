import pytest

import failsdiff
from tests.history.nights import write_nights
from tests.runs import cli, write_run

TEST = "m::test_order"


def run(name, wording, values):
    return write_run(name, {f"py31{job}/junit.xml": {TEST: wording.format(value)} for job, value in enumerate(values)})


def verdicts(wording, base, head, **options):
    result = failsdiff.compare(run("base", wording, base), run("head", wording, head), **options)
    return sorted(finding.trend or finding.verdict for finding in result.findings)


@pytest.mark.parametrize(
    ("wording", "base", "head", "expected"),
    [
        ("LookupError: no order {}", [7447, 1926], [3979, 7226], ["still_failing"]),
        ("LookupError: no queue {}", ["tea", "mug", "jar"], ["pot", "cup", "tin"], ["still_failing"]),
        ("ImportError: no module {}", ["fcntl", "winreg"], ["numpy", "pandas"], ["changed"]),
        ("OSError: it ended with status {}", [401, 403, 404], [500, 502, 503], ["changed"]),
        ("assert {} == 1000", [998, 997, 996], [120, 135, 150], ["changed"]),
        ("LookupError: no order {}", [7447], [3979], ["changed"]),
        ("LookupError: no order {}", [1093, 1093], [4417, 4417], ["changed"]),
        ("LookupError: no queue {}", ["tea", "tea"], ["tea", "mug"], ["changed", "still_failing"]),
        ("ValueError: it has {} axes", [3, 5], [4, 6], ["changed"]),
        ("LookupError: no commit {}", ["8fae4a3d", "8fae4a3d"], ["28482d09", "28482d09"], ["changed"]),
        ("assert {} < 100", [121, 133], [9041, 8712], ["worse"]),
    ],
)
def test_the_jobs_show_what_varies(wording, base, head, expected):
    assert verdicts(wording, base, head) == expected


def test_earlier_runs_show_what_varies():
    wording = "LookupError: no order {}"
    history = write_nights("nights", [{"py310/junit.xml": {TEST: wording.format(n)}} for n in (5121, 9225, 7447)])
    assert verdicts(wording, [7447], [3979], history=history) == ["still_failing"]


def test_explain_gives_each_differing_token_its_reason():
    run("base", "LookupError: no order {0[0]} in stage_{0[1]} at step 3", [(7447, "8fae4a3d"), (1926, "8fae4a3d")])
    run("head", "LookupError: no order {0[0]} in stage_{0[1]} at step 4", [(3979, "28482d09"), (7226, "77b1c0e5")])
    text = " ".join(cli("explain", "base", "head", TEST).stdout.split())
    assert "7447 3979 no it is another in each job or run" in text
    assert "8fae4a3d 28482d09 no it looks generated" in text
    assert "3 4 yes an integer changed" in text
