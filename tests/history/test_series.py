from pathlib import Path

from failsdiff.history.series import list_runs
from tests.runs import write_run


def test_a_folder_stands_for_its_entries_in_natural_order():
    write_run("all", dict.fromkeys(["n-10.zip", "n-9-again/a.xml", "n-9.snapshot", "N-2", "README.md", ".keep"], ""))
    assert [Path(run).name for run in list_runs(["all"])] == ["N-2", "n-9.snapshot", "n-9-again", "n-10.zip"]


def test_several_paths_keep_their_order():
    assert list_runs(["b", "a"]) == ["b", "a"]
