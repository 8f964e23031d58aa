from datetime import date
from pathlib import Path

import pytest

from failsdiff import Rules, Settings
from failsdiff.config import load_settings
from failsdiff.errors import UsageError
from failsdiff.model.settings import Waiver

FULL = """
fail-on = ["new", "silenced"]
drift = 10
ignore-text = 'req-\\d+'
report-only-jobs = ["*nightly*"]
job-aliases = { old = "new" }

[[tolerance]]
test = "*float16*"
drift = 30
rtol = 0.5

[[waiver]]
test = "test_größe"
reason = "upstream"
expires = 2031-03-28
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_a_full_file(encoding):
    Path("failsdiff.toml").write_text(FULL, encoding=encoding, newline="\r\n")
    rules = Rules(drift=10, ignore_text=(r"req-\d+",))
    assert load_settings() == Settings(
        fail_on=("new", "silenced"),
        rules=rules,
        test_rules=(("*float16*", rules._replace(drift=30, rtol=0.5)),),
        report_only_jobs=("*nightly*",),
        job_aliases={"old": "new"},
        waivers=(Waiver("upstream", date(2031, 3, 28), tests=("test_größe",)),),
    )


def test_a_file_that_does_not_decode_is_refused_with_its_line():
    Path("failsdiff.toml").write_text(FULL, encoding="cp1252")
    with pytest.raises(UsageError, match=r"failsdiff\.toml: line 14 is not valid UTF-8; save"):
        load_settings()


def test_a_pyproject_without_our_table_need_not_decode():
    Path("pyproject.toml").write_text("# größe", encoding="cp1252")
    assert load_settings() == Settings()


def test_options_win():
    Path("failsdiff.toml").write_text(FULL, encoding="utf-8")
    settings = load_settings(options={"drift": 2.0, "fail-on": ["none"]})
    rules = settings.rules_for("m::test_add[float16]")
    assert (settings.fail_on, rules.drift, rules.rtol, settings.rules_for("m::t").rtol) == ((), 2, 0.5, 0.05)


def test_where_the_settings_are_found():
    assert load_settings() == Settings()
    Path("pyproject.toml").write_text("not even toml")
    assert load_settings() == Settings()
    Path("pyproject.toml").write_text("[project]\nname = 'x'\n[tool.failsdiff]\ndrift = 7")
    assert load_settings().rules.drift == 7
    Path("failsdiff.toml").write_text("drift = 8")
    assert (load_settings().rules.drift, load_settings("pyproject.toml").rules.drift) == (8, 7)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("fail_on = 'new'", "unknown key 'fail_on'; did you mean 'fail-on'"),
        ("fail-on = 'worst'", "'worst' is not known; did you mean 'worse'"),
        ("fail-on = 'none,new'", "'none' alone"),
        ("drift = '4,5'", "drift must be a number"),
        ("drift = 0.5", "drift must be a number of at least 1"),
        ("rtol = nan", "rtol must be a number"),
        ("ignore-text = ['(']", "is not a regular expression"),
        ("drift = 4,5", r"not valid TOML.*line 1"),
        ("[waiver]\ntest = 'a'", r"\[\[waiver\]\]"),
        ("[[waiver]]\ntest = 'a'", "waiver 1 needs 'reason' and 'expires'"),
        ("[[waiver]]\nreason = 'r'\nexpires = 2031-01-01", "needs 'test', 'cause'"),
        ("[[waiver]]\ntest = 'a'\nreason = 'r'\nexpires = '01/02/2031'", "expires must be a date as year-month-day"),
        ("[[waiver]]\nproblem = 'missing-job'", "did you mean 'missing_job'"),
    ],
)
def test_a_mistake_is_named(text, message):
    Path("failsdiff.toml").write_text(text)
    with pytest.raises(UsageError, match=message):
        load_settings()
