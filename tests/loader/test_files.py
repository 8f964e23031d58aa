import bz2
import gzip
import io
import lzma
import os
import tarfile
import zipfile

import pytest

from failsdiff.errors import InputError
from failsdiff.loader import files, load_runs, require_results
from tests.runs import BOOM, PASS, junit, passing, write_run

REPORT = junit({"m::test_größe": BOOM, "m::test_ok": PASS})


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(name, content):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        info = tarfile.TarInfo(name)
        info.size = len(content)
        archive.addfile(info, io.BytesIO(content))
    return buffer.getvalue()


def load(contents):
    (run,) = load_runs([str(write_run("run", contents))])
    return run


@pytest.mark.parametrize(
    ("content", "inside"),
    [
        (REPORT, ()),
        (REPORT.encode("utf-8-sig"), ()),
        (REPORT.encode("utf-16"), ()),
        (("\ufeff" + REPORT).encode("utf-16-be"), ()),
        (REPORT.replace("utf-8", "utf-16"), ()),
        (("\r\n" + REPORT.replace("utf-8", "ISO-8859-1")).encode("latin-1"), ()),
        (gzip.compress(REPORT.encode()), ()),
        (bz2.compress(REPORT.encode(), 1), ()),
        (lzma.compress(REPORT.encode()), ()),
        (zipped({"a/r.xml": REPORT, "__MACOSX/a/._r.xml": b"\0"}), ("a", "r.xml")),
        (zipped({"../../r.xml": REPORT}), ("r.xml",)),
        (
            zipped({"job.zip": zipped({"t.tgz": tarred("/r", gzip.compress(REPORT.encode()))})}),
            ("job.zip", "t.tgz", "r"),
        ),
    ],
    ids=lambda value: "",
)
def test_content_decides_how_a_file_is_read(content, inside):
    (report,) = load({"download": content}).reports
    assert (report.path, report.gaps) == (("download", *inside), ())
    assert list(report.results.failures) == ["m::test_größe"]


def test_other_files_are_passed_over():
    others = {
        "coverage.xml": '<?xml version="1.0"?>\n<!-- x --><coverage/>',
        "testng-results.xml": '<testng-results total="2"/>',
        "plot.png": b"\x89PNG\r\n\x1a\n" + bytes(20) + b"\nerror: x\n",
        "README.md": "# Results\nSee the report.\n",
        "empty.txt": "",
        "x-1.0-py3-none-any.whl": zipped({"x-1.0.dist-info/WHEEL": "", "x/data.xml": REPORT}),
    }
    run = load({"junit.xml": REPORT, **others})
    assert (len(run.reports), set(run.passed_over)) == (1, {f"run/{name}" for name in others})


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("junit.xml", b"", "empty_report"),
        ("junit.xml", b"\0" * 100, "unreadable"),
        ("junit.xml", "<?xml version='1.0'?><tests", "unreadable"),
        ("junit.xml", REPORT[:-20], "cut_off"),
        ("job.zip", zipped({"r.xml": REPORT})[:-30], "unreadable"),
        ("job.zip", zipped({"r.xml": REPORT}, zipfile.ZIP_BZIP2), "unreadable"),
        ("job.gz", gzip.compress(REPORT.encode())[:-5], "unreadable"),
        ("job.tgz", tarred("r.xml", REPORT.encode())[:60], "unreadable"),
    ],
    ids=lambda value: "",
)
def test_a_damaged_report_is_a_gap(name, content, kind):
    assert [gap.kind for report in load({name: content}).reports for gap in report.gaps] == [kind]


def test_a_cut_off_archive_gives_up_its_whole_cases():
    packed = gzip.compress(junit({"m::test_0": BOOM, **passing(600)}).encode())
    (report,) = load({"r.xml.gz": packed[: len(packed) // 2]}).reports
    assert report.gaps and list(report.results.failures) == ["m::test_0"]


def test_a_run_without_results_says_why():
    with pytest.raises(InputError, match=r"run holds no test results: junit\.xml is empty"):
        require_results(load({"junit.xml": ""}))


def test_limits(monkeypatch):
    nested = REPORT.encode()
    for _ in range(20):
        nested = gzip.compress(nested)
    with pytest.raises(InputError, match="nested more than"):
        load({"r": nested})
    monkeypatch.setattr(files, "FREE_EXPANSION", 1 << 20)
    with pytest.raises(InputError, match="expands more than"):
        load({"r": zipped({"r.xml": "<testsuite>" + " " * (20 << 20)})})
    monkeypatch.setattr(files, "MAX_FILES", 10)
    with pytest.raises(InputError, match="more than 10 files"):
        load({"r": zipped(dict.fromkeys("abcdefghijkl", ""))})


@pytest.mark.skipif(os.name == "nt", reason="making links needs a privilege")
def test_link_loops_end():
    run = write_run("run", {"job/junit.xml": REPORT})
    (run / "job/again").symlink_to("..")
    (run / "self").symlink_to("self")
    assert len(load({}).reports) == 1
