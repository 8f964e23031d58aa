import pytest

from failsdiff.failures.analyse import masked_in
from failsdiff.failures.noise import NOISE, mask, mask_name
from failsdiff.model.failure import Failure, Masked, Rules


@pytest.mark.parametrize("rule", NOISE, ids=lambda rule: rule.name)
def test_a_rule_masks_its_example_and_leaves_its_look_alike(rule):
    seen = []
    mask(rule.example, seen=seen)
    assert rule.name in {masked.rule for masked in seen}
    assert mask(rule.look_alike) == rule.look_alike


@pytest.mark.parametrize(
    "spellings",
    [
        (
            "'/tmp/pytest-of-ci/pytest-3/popen-gw1/test_a0/out.csv'",
            "'/private/var/folders/k1/x_9d0c/T/pytest-of-ann/pytest-0/test_a0/out.csv'",
            r"'C:\\Users\\RUNNER~1\\AppData\\Local\\Temp\\pytest-of-ci\\pytest-12\\test_a0\\out.csv'",
            "'/tmp/build-qwertyui/out.csv'",
        ),
        ("/tmp/tmpabcdefgh.csv is empty", "/tmp/tmp0_1x9k2z.csv is empty"),
        ("<A at 0x7f01c2a4be50>", "<A at 0x10c2a4be0>", "<A at 0x000001F4C2A4BE50>"),
        ("/opt/a/lib/python3.11/site-packages/x/y.py:3", r"C:\env\Lib\site-packages\x\y.py:41"),
        ("/home/runner/work/shop/shop/a/b.csv", "/Users/runner/work/shop/shop/a/b.csv", r"D:\a\shop\shop\a\b.csv"),
        ("['/opt/a/bin/python', 'x']", "['/usr/bin/python', 'x']"),
        (r"C:\Program Files (x86)\Py\Lib\site-packages\x.py", r"C:\Users\Ann Lee\env\Lib\site-packages\x.py", "x.py"),
        ("connect ECONNREFUSED ::1:40213", "connect ECONNREFUSED ::1:39001"),
        ("no database shop_gw0", "no database shop_gw12"),
        ("worker (pid(s) 2211, 2212) exited", "worker (pid(s) 913) exited"),
        ("object id 140479076583104", "object id 139702114000320"),
        ("_fast.cpython-311-darwin.so", "_fast.cpython-313t-darwin.so"),
        ("after 56 ms", "after 1.2s", "after 1m3.5s"),
        ("('127.0.0.1', 40213)", "('127.0.0.1', 5123)"),
        ("<Thread(main, stopped 140479076583104)>", "<Thread(main, stopped 6123)>"),
        ("at 2031-05-17 08:41:09.5 +0000 UTC m=+0.01", "at 2031-05-18 11:02:59.25 +0000 UTC m=+3.2"),
        ("datetime.datetime(2031, 5, 17, 8, 41, 9, 120)", "datetime.datetime(2031, 5, 18, 1, 2, 3, 456789)"),
        ("{1, 8, (3, 2)}", "{(3, 2), 8, 1}"),
        ("run_20311103_021409.log", "run_20311104_031502.log"),
        ('{"a": 1, "b": 2}', '{"b": 2, "a": 1}'),
    ],
)
def test_spellings_of_one_thing_are_masked_alike(spellings):
    assert len({mask(text) for text in spellings}) == 1


@pytest.mark.parametrize(
    ("test", "masked"),
    [
        ("a::test_b[<Cart object at 0x7f01c2a4be50>]", "a::test_b[<Cart object at <address>>]"),
        ("a::test_b[/tmp/tmpa8_k2x0q/in.csv]", "a::test_b[<tmp>/in.csv]"),
        ("a::test_b[0b1f6c1e-52d3-4c0a-9e57-3d1a8c7f2b90]", "a::test_b[<uuid>]"),
        ("src/lib.rs - total (line 12)", "src/lib.rs - total (line <line>)"),
        ("a::test_wait[5s-0x10-09:00:00]", "a::test_wait[5s-0x10-09:00:00]"),
    ],
)
def test_names_lose_only_the_noise_of_names(test, masked):
    assert mask_name(test) == masked


def test_what_was_masked_is_listed_with_its_rule():
    found = masked_in(Failure("OSError: ticket T-9 lost after 3.5s"), Rules(ignore_text=(r"T-\d+",)))
    assert found == (Masked("--ignore-text", "T-9", ""), Masked("duration", "3.5s", "<duration>"))
