<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="2" skipped="0" tests="5" time="0.130" timestamp="2027-01-04T11:39:01.714324+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.009" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:22: in thumbnail
    raise ValueError(f"cannot quantize {small.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.004"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1989 / 2000 (99.5%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.5986781716346741 (ACTUAL), 0.5986781468371715 (DESIRED)&#10; [1]: 0.5313726663589478 (ACTUAL), 0.5313726605481092 (DESIRED)&#10; [2]: 0.5553063154220581 (ACTUAL), 0.5553063103809633 (DESIRED)&#10; [3]: 0.4325745403766632 (ACTUAL), 0.43257454364081643 (DESIRED)&#10; [4]: 0.4812446594238281 (ACTUAL), 0.4812446739029291 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1989 / 2000 (99.5%)
E   First 5 mismatches are at indices:
E    [0]: 0.5986781716346741 (ACTUAL), 0.5986781468371715 (DESIRED)
E    [1]: 0.5313726663589478 (ACTUAL), 0.5313726605481092 (DESIRED)
E    [2]: 0.5553063154220581 (ACTUAL), 0.5553063103809633 (DESIRED)
E    [3]: 0.4325745403766632 (ACTUAL), 0.43257454364081643 (DESIRED)
E    [4]: 0.4812446594238281 (ACTUAL), 0.4812446739029291 (DESIRED)
E   Max absolute difference among violations: 4.73476158e-07
E   Max relative difference among violations: 9.78117257e-07
E    ACTUAL: array([0.598678, 0.531373, 0.555306, ..., 0.490532, 0.490644, 0.490586],
E         shape=(2000,))
E    DESIRED: array([0.598678, 0.531373, 0.555306, ..., 0.490532, 0.490644, 0.490586],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>