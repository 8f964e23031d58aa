import io

import pytest

from failsdiff.loader.logs import unwrap
from failsdiff.loader.logs.cursor import Log, bounded, line_pattern
from failsdiff.model.text import OMISSION

STAMP = "2026-03-01T10:00:00.1234567Z"


def jobs(text):
    return [(job, "".join(chunks)) for job, chunks in unwrap.jobs(io.StringIO(text, newline=""))]


@pytest.mark.parametrize(
    "wrapped",
    [
        "one\n\n  two\n",
        "one\r\n\r\n  two\r\n",
        "one\r\r  two\r",
        "one   \n \n  two\t\r\n",
        "one\r\r\n\r\r\n  two\r\r\n",
        "o\0ne\n\n  \x1b[1;31mtwo\x1b[0m\n",
        "\x1b]8;;file:///a\x1b\\one\x1b]8;;\x1b\\\n\n  ^[[31mtwo^[[0m\n",
        f"{STAMP} ##[group]one\n{STAMP} \n\ufeff{STAMP} ##[error]  two\n",
        f"{STAMP} ##[section]one\r\n{STAMP}\r\n{STAMP}   two\r\n",
        "\x1b[0Ksection_start:1700000000:step_script[collapsed=true]\r\x1b[0Kone\n\n  two\n",
        f"{STAMP} 01O o\n{STAMP} 01O+ne\n{STAMP} 01O \n{STAMP} 01E   two\n",
        f"[{STAMP}] \x1b[8mha:////AAA=\x1b[0mone\n[{STAMP}] \n[{STAMP}]   two\n",
        "10:00:00 one\n10:00:00 \n10:00:01   two\n",
        "10:00:00  one\n10:00:00  \n10:00:01    two\n",
    ],
)
def test_wrapping_comes_off_and_indentation_stays(wrapped):
    assert jobs(wrapped) == [("", "one\n\n  two\n")]


@pytest.mark.parametrize("chunk", [70, 1000])
def test_columns_of_gh_name_the_jobs(chunk, monkeypatch):
    monkeypatch.setattr(unwrap, "CHUNK", chunk)
    text = f"a (1)\tSet up\t\ufeff{STAMP} x\na (1)\tTest\t{STAMP} ok\tpkg\na (1)\tTest\tmore\nb\tTest\t{STAMP} y\n"
    assert jobs(text) == [("a (1)", "x\nok\tpkg\nmore\n"), ("b", "y\n")]


def test_a_huge_line_keeps_its_ends():
    ((_, text),) = jobs("<" + "x" * 5 * unwrap.LONGEST_LINE + ">\nnext\n")
    assert text.startswith("<x") and text.endswith("x>\nnext\n") and len(text) < 2 * unwrap.LONGEST_LINE


def test_the_cursor_crosses_chunks():
    log = Log(["a\nb\n", "", "c\nstop\n", "last"])
    assert log.until(line_pattern("stop$")) == "a\nb\nc\n"
    assert (log.take(), log.ended_mid_line) == ("stop", False)
    assert (log.take(), log.ended_mid_line, log.take()) == ("last", True, None)


def test_too_much_text_loses_its_middle():
    assert bounded(["ab", "cdefgh", "yz"], limit=4) == f"ab{OMISSION}yz"
