<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="2" skipped="0" tests="5" time="0.127" timestamp="2027-01-04T11:39:01.995087+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.009" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:22: in thumbnail
    raise ValueError(f"cannot quantize {small.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.004"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1997 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.5828989744186401 (ACTUAL), 0.5828989472148496 (DESIRED)&#10; [1]: 0.42758846282958984 (ACTUAL), 0.4275884363137821 (DESIRED)&#10; [2]: 0.5601812998453776 (ACTUAL), 0.560181288308812 (DESIRED)&#10; [3]: 0.6270068883895874 (ACTUAL), 0.6270068691945996 (DESIRED)&#10; [4]: 0.5642202854156494 (ACTUAL), 0.5642202683786326 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1997 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.5828989744186401 (ACTUAL), 0.5828989472148496 (DESIRED)
E    [1]: 0.42758846282958984 (ACTUAL), 0.4275884363137821 (DESIRED)
E    [2]: 0.5601812998453776 (ACTUAL), 0.560181288308812 (DESIRED)
E    [3]: 0.6270068883895874 (ACTUAL), 0.6270068691945996 (DESIRED)
E    [4]: 0.5642202854156494 (ACTUAL), 0.5642202683786326 (DESIRED)
E   Max absolute difference among violations: 6.85536479e-07
E   Max relative difference among violations: 1.36232948e-06
E    ACTUAL: array([0.582899, 0.427588, 0.560181, ..., 0.503067, 0.503224, 0.503396],
E         shape=(2000,))
E    DESIRED: array([0.582899, 0.427588, 0.560181, ..., 0.503067, 0.503225, 0.503396],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>