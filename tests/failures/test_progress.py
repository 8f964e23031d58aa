import pytest

from failsdiff.model.failure import Failure, Phase
from tests.failures.verdicts import short, torch, verdict

STATEMENTS = ["till.open()", "fill(cart, 3)", "check(receipt)"]
HANDLING = "\n\nDuring handling of the above exception, another exception occurred:\n"


def long(failing, message="ValueError: no", first_line=10, statements=STATEMENTS):
    source = "".join(f"        {statement}\n" for statement in statements[:failing])
    marked = "E       " + message.replace("\n", "\nE       ")
    place = f"tests/test_shop.py:{first_line + failing}: ValueError"
    return f"    def test_total():\n{source}>       {statements[failing]}\n{marked}\n\n{place}"


def in_short(failing):
    return f"tests/test_shop.py:{10 + failing}: in test_total\n    {STATEMENTS[failing]}\nE   ValueError: no"


def native(failing):
    frame = f'  File "tests/test_shop.py", line {10 + failing}, in test_total\n    {STATEMENTS[failing]}'
    return f"Traceback (most recent call last):\n{frame}\nValueError: no"


@pytest.mark.parametrize("style", [long, in_short, native])
def test_an_earlier_statement_is_worse_and_a_later_one_a_change(style):
    assert (verdict(style(2), style(0)), verdict(style(0), style(2))) == ("worse", "changed")


def test_a_larger_error_at_a_later_statement_is_only_a_change():
    assert verdict(long(0, torch(0.002)), long(1, torch(9.0))) == "changed"


def test_moving_or_editing_the_test_is_no_progress():
    assert verdict(long(2), long(2, first_line=3)) == "same"
    assert verdict(long(2), long(1, statements=STATEMENTS[1:])) == "same"
    assert verdict(long(2), long(2, first_line=3, statements=[*STATEMENTS[:2], "check(shut)"])) == "same"


def test_without_the_source_an_edit_neither_blocks_nor_hides_a_grown_error():
    def failing(line, statement, message="KeyError: 'k'"):
        return f"tests/test_shop.py:{line}: in test_total\n    {statement}\nE   {message}"

    assert verdict(failing(9, "get(cart, 'k')"), failing(6, 'get(cart, "k")')) == "same"
    assert verdict(failing(9, "get(cart, 'k')"), failing(6, "get(basket, 'k')")) == "changed"
    small, large = (
        failing(9, "assert e < 0.01", "assert 0.02 < 0.01"),
        failing(12, "assert err < 0.01", "assert 5.0 < 0.01"),
    )
    assert verdict(small, large) == "worse"


@pytest.mark.parametrize("phase", [Phase.SETUP, Phase.LOAD])
def test_failing_before_the_test_begins_is_worse(phase):
    early, own = Failure(body="OSError: no database", phase=phase), "ValueError: no"
    assert (verdict(own, early), verdict(early, own)) == ("worse", "changed")


def test_running_out_of_memory_is_worse():
    assert verdict("AssertionError: no", "java.lang.OutOfMemoryError: Java heap space") == "worse"


def test_another_subtest_is_worse():
    def subtests(*labels):
        return [Failure(body="AssertionError: no", subtest=label) for label in labels]

    assert verdict(subtests("(unit='m')"), subtests("(unit='kg')")) == "worse"
    assert verdict(subtests("(step=0.5)", "(step=0.1)"), subtests("(step=0.2)")) == "worse"
    assert verdict(subtests("(seed=71)"), subtests("(seed=5)")) == "same"
    assert verdict(subtests("(i=1)"), subtests("(index=1)")) == "same"
    assert verdict(subtests(""), subtests("(unit='kg')")) == "same"


def test_both_ends_of_a_chain_count():
    def handling(error):
        return short("KeyError: 'gpu'") + HANDLING + short(torch(error))

    assert (verdict(handling(0.002), handling(0.003)), verdict(handling(0.002), handling(5.0))) == ("same", "worse")
    assert verdict(short("KeyError: 'gpu'"), handling(0.002)) == "changed"


def test_what_follows_the_frames_counts():
    text = "Error: no\n    at pay (app/till.js:3:9) {{\n  code: '{}'\n}}"
    assert verdict(text.format("ECONNRESET"), text.format("EACCES")) == "changed"
