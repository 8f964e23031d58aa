<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="2" skipped="0" tests="5" time="0.128" timestamp="2027-01-04T11:39:02.531843+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.009" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:22: in thumbnail
    raise ValueError(f"cannot quantize {small.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.011"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1996 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.19041334092617035 (ACTUAL), 0.19041333478391287 (DESIRED)&#10; [1]: 0.5047125816345215 (ACTUAL), 0.5047125773857486 (DESIRED)&#10; [2]: 0.5935244162877401 (ACTUAL), 0.5935244101067504 (DESIRED)&#10; [3]: 0.5425416827201843 (ACTUAL), 0.5425416782506891 (DESIRED)&#10; [4]: 0.546973705291748 (ACTUAL), 0.5469736951268775 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1996 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.19041334092617035 (ACTUAL), 0.19041333478391287 (DESIRED)
E    [1]: 0.5047125816345215 (ACTUAL), 0.5047125773857486 (DESIRED)
E    [2]: 0.5935244162877401 (ACTUAL), 0.5935244101067504 (DESIRED)
E    [3]: 0.5425416827201843 (ACTUAL), 0.5425416782506891 (DESIRED)
E    [4]: 0.546973705291748 (ACTUAL), 0.5469736951268775 (DESIRED)
E   Max absolute difference among violations: 4.01382875e-07
E   Max relative difference among violations: 8.09642471e-07
E    ACTUAL: array([0.190413, 0.504713, 0.593524, ..., 0.486302, 0.486376, 0.486585],
E         shape=(2000,))
E    DESIRED: array([0.190413, 0.504713, 0.593524, ..., 0.486302, 0.486376, 0.486585],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>