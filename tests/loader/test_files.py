import bz2
import gzip
import io
import lzma
import os
import struct
import tarfile
import zipfile

import pytest

from failsdiff.errors import InputError
from failsdiff.loader import files, load_runs, require_results, walking
from failsdiff.loader.builder import ReportBuilder
from failsdiff.model.failure import Failure
from failsdiff.model.run import Status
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


def header(name, size=0, kind=tarfile.REGTYPE):
    info = tarfile.TarInfo(name)
    info.size, info.type = size, kind
    return info.tobuf(tarfile.GNU_FORMAT)


def flipped(data, at):
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


def overlapping():
    """A zip whose index lists one member ten times."""
    packed = zipped({"r.xml": REPORT * 20}, zipfile.ZIP_STORED)
    start = packed.index(b"PK\1\2")
    index = packed[start:-22] * 10
    return packed[:start] + index + struct.pack("<4s4H2IH", b"PK\5\6", 0, 0, 10, 10, len(index), start, 0)


GREEN = header("a.xml", 512) + junit({"t": PASS}).encode().ljust(512)
END = bytes(1024)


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
        ("job.tar", GREEN, "unreadable"),
        ("job.tar", GREEN + GREEN[:300], "unreadable"),
        ("job.tar", GREEN + flipped(GREEN, 0) + END, "unreadable"),
        ("job.tar", GREEN + END + GREEN + END, "unreadable"),
        ("job.tar", header("big.bin", 1 << 60) + bytes(200_000), "unreadable"),
        ("job.tar", header("junit.xml", kind=tarfile.LNKTYPE) + END, "unreadable"),
        ("job.tgz", flipped(gzip.compress(GREEN + bytes(300_000)), -8), "unreadable"),
        ("job.zip", overlapping(), "unreadable"),
        ("job.log.xz", lzma.compress(b"")[:4], "unreadable"),
        ("junit.xml.zst", b"\x28\xb5\x2f\xfd" + bytes(20), "unreadable"),
        ("ctrf-report.json", '{"reportFor', "unreadable"),
        ("junit.xml", "<html><body>502 Bad Gateway</body></html>", "unreadable"),
        ("download", f"<?xml version='1.0'?><!--{' ' * 100_000}--><testsuite/>", "unreadable"),
        ("junit.xml", "<!DOCTYPE t [<!ATTLIST testcase name CDATA 'x'>]><testsuite/>", "unreadable"),
        ("junit.xml", "<testsuite><testcase/><testsuite name='b'><testcase/><testcase><testsuite>", "cut_off"),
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
        load({"r": header("folder", kind=tarfile.DIRTYPE) * 11})
    with pytest.raises(InputError, match="more than 10 files"):
        load({"r": zipped(dict.fromkeys("abcdefghijkl", ""))})


@pytest.mark.skipif(os.name == "nt", reason="making links needs a privilege")
def test_link_loops_end():
    run = write_run("run", {"job/junit.xml": REPORT})
    (run / "job/again").symlink_to("..")
    (run / "self").symlink_to("self")
    assert len(load({}).reports) == 1


@pytest.mark.skipif(os.name == "nt", reason="making links needs a privilege")
def test_links_that_fan_out_are_refused(monkeypatch):
    monkeypatch.setattr(walking, "MAX_VISITS", 10)
    run = write_run("run", {f"{level}/junit.xml": REPORT for level in range(30)})
    for level in range(29):
        for name in "ab":
            (run / f"{level}/{name}").symlink_to(f"../{level + 1}")
    with pytest.raises(InputError, match="more than 10 times"):
        load({})


@pytest.mark.skipif(os.name == "nt", reason="needs links and named pipes")
@pytest.mark.parametrize("target", [None, "nowhere", os.devnull])
def test_what_is_no_file_is_not_opened_and_is_a_gap_under_a_reports_name(target):
    run = write_run("run", {"a.xml": REPORT})
    for name in ("junit.xml", "other"):
        (run / name).symlink_to(target) if target else os.mkfifo(run / name)
    found = load({})
    assert [report.path for report in found.reports if report.gaps] == [("junit.xml",)]
    assert found.passed_over == ("run/other",)


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        ({"r": header("x", 1 << 32, tarfile.XHDTYPE)}, "tar header of more than 64 KiB"),
        ({"r": header("x", 1 << 32, tarfile.GNUTYPE_LONGNAME)}, "tar header of more than 64 KiB"),
        ({"r": zipped({"a/" * 101 + "r.xml": REPORT})}, "nested more than 100 deep"),
        ({str(n): bz2.compress(b"<testsuite>" + b" " * 600_000) for n in range(3)}, "run is refused: it expands"),
    ],
    ids=lambda value: "",
)
def test_refusals(monkeypatch, contents, message):
    monkeypatch.setattr(files, "FREE_EXPANSION", 1 << 20)
    with pytest.raises(InputError, match=message):
        load(contents)


def test_padding_after_a_bomb_buys_it_nothing(monkeypatch):
    monkeypatch.setattr(files, "FREE_EXPANSION", 1 << 20)
    monkeypatch.setattr(files, "MAX_EXPANSION", 20)
    with pytest.raises(InputError, match="expands more than"):
        load({"r": gzip.compress(b"<testsuite>" + b" " * (5 << 20)) + bytes(1 << 20)})


def test_huge_names_stay_apart_and_huge_failures_keep_their_ends(monkeypatch):
    monkeypatch.setattr("failsdiff.loader.secrets.LONGEST_FAILURE", 1 << 20)
    name, text = "n" * 5000, f"first {'x ' * 600_000}last"
    cases = "".join(f"<testcase name='{name}{n}'><failure>{text}</failure></testcase>" for n in (1, 2))
    (report,) = load({"r": f"<testsuite>{cases}</testsuite>"}).reports
    assert len(report.results.failures) == 2
    for test, (failure,) in report.results.failures.items():
        assert len(test) <= 4096 and len(failure.body) < len(text) and failure.cut
        assert failure.body.startswith("first") and failure.body.endswith("last")


def test_a_failed_test_always_has_a_failure():
    builder = ReportBuilder()
    builder.add("t", Status.FLAKY, [Failure("of the try that was made good")])
    builder.add("t", Status.FAILED)
    assert builder.report("").results.failures == {"t": (Failure(),)}


@pytest.mark.parametrize(
    "form",
    [
        b'<testsuite><testcase name="a\xe9"/><testcase name="a\xe8"/></testsuite>',
        b"TAP version 13\n1..2\nok 1 - a\xe9\nok 2 - a\xe8\n",
        b'{"results": {"tests": [{"name": "a\xe9", "status": "passed", "message": "C:\\\\x\\\\\xff"},'
        b'{"name": "a\xe8", "status": "passed"}]}}',
        b'{"Action":"pass","Test":"a\xe9"}\n{"Action":"pass","Test":"a\xe8"}\n{"Action":"pass"}\n',
    ],
)
def test_bytes_that_do_not_decode_stay_distinct(form):
    (report,) = load({"results": form}).reports
    assert (report.results.tests, report.gaps) == ((r"a\xe8", r"a\xe9"), ())


def test_html_in_a_log_names_no_encoding():
    (report,) = load({"job.log": 'page: <meta charset="latin1">\n1..1\nok 1 - é\n'.encode()}).reports
    assert report.results.tests == ("é",)


def test_binary_data_is_no_log():
    assert not load({"core": b"\0" + b"\xff" * 20 + b"\n1..1\nok 1 - a\n"}).reports


TAP_LOG = "1..1\nnot ok 1 - heats\n"


@pytest.mark.parametrize(
    "beginning",
    [
        '<meta charset="latin1">',
        '<meta charset="latin1">\n<link rel="icon">',
        "<frozen importlib._bootstrap>:241: RuntimeWarning: size changed",
        "<Oven object at 0x7f00>\n<Door object at 0x7f01>",
        "<config><oven>gas</oven></config>",
        "<config><oven/></config>",
    ],
)
def test_a_log_that_begins_with_a_tag_is_read(beginning):
    (report,) = load({"job.log": f"{beginning}\n{TAP_LOG}".encode()}).reports
    assert report.results.failing().keys() == {"heats"}


@pytest.mark.parametrize(
    "text",
    [
        f"<?xml version='1.0'?><build>\n{TAP_LOG}",
        f"<!DOCTYPE html><pre>\n{TAP_LOG}",
        f"<html><pre>\n{TAP_LOG}",
        f"<build>\n{TAP_LOG}</build>\n",
        f"<!-- a > b --><ci:build><ci:log>\n{TAP_LOG}</ci:log><ci:log>cut off",
        f"<build><![CDATA[\n{TAP_LOG}]]></build>",
        f"<meta charset=utf-8><title>Log</title><pre>\n{TAP_LOG}</pre>",
        f"<h1>Log</h1><pre>\n{TAP_LOG}</pre>",
    ],
)
def test_markup_that_quotes_a_log_is_passed_over(text):
    run = load({"page": text.encode()})
    assert (run.reports, len(run.passed_over)) == ((), 1)
