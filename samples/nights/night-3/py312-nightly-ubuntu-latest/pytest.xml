<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="2" skipped="0" tests="5" time="0.133" timestamp="2027-01-04T11:39:01.438543+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.009" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:22: in thumbnail
    raise ValueError(f"cannot quantize {small.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.004"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1998 / 2000 (99.9%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.15106788277626038 (ACTUAL), 0.1510678848504693 (DESIRED)&#10; [1]: 0.39295095205307007 (ACTUAL), 0.3929509532456886 (DESIRED)&#10; [2]: 0.49020540714263916 (ACTUAL), 0.49020541199473655 (DESIRED)&#10; [3]: 0.37674450874328613 (ACTUAL), 0.37674449716560615 (DESIRED)&#10; [4]: 0.3128467798233032 (ACTUAL), 0.312846761553355 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1998 / 2000 (99.9%)
E   First 5 mismatches are at indices:
E    [0]: 0.15106788277626038 (ACTUAL), 0.1510678848504693 (DESIRED)
E    [1]: 0.39295095205307007 (ACTUAL), 0.3929509532456886 (DESIRED)
E    [2]: 0.49020540714263916 (ACTUAL), 0.49020541199473655 (DESIRED)
E    [3]: 0.37674450874328613 (ACTUAL), 0.37674449716560615 (DESIRED)
E    [4]: 0.3128467798233032 (ACTUAL), 0.312846761553355 (DESIRED)
E   Max absolute difference among violations: 4.72952411e-07
E   Max relative difference among violations: 9.43927471e-07
E    ACTUAL: array([0.151068, 0.392951, 0.490205, ..., 0.495392, 0.495566, 0.49545 ],
E         shape=(2000,))
E    DESIRED: array([0.151068, 0.392951, 0.490205, ..., 0.495392, 0.495566, 0.49545 ],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>