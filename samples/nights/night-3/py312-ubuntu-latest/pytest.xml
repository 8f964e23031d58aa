<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="2" skipped="0" tests="5" time="0.138" timestamp="2027-01-04T11:39:01.147774+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.014" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:22: in thumbnail
    raise ValueError(f"cannot quantize {small.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.004"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1995 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.4947086572647095 (ACTUAL), 0.4947086701230746 (DESIRED)&#10; [1]: 0.3877057731151581 (ACTUAL), 0.387705776918687 (DESIRED)&#10; [2]: 0.5405337413152059 (ACTUAL), 0.5405337479729161 (DESIRED)&#10; [3]: 0.44855254888534546 (ACTUAL), 0.44855255097390645 (DESIRED)&#10; [4]: 0.36328897476196287 (ACTUAL), 0.3632889775239677 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1995 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.4947086572647095 (ACTUAL), 0.4947086701230746 (DESIRED)
E    [1]: 0.3877057731151581 (ACTUAL), 0.387705776918687 (DESIRED)
E    [2]: 0.5405337413152059 (ACTUAL), 0.5405337479729161 (DESIRED)
E    [3]: 0.44855254888534546 (ACTUAL), 0.44855255097390645 (DESIRED)
E    [4]: 0.36328897476196287 (ACTUAL), 0.3632889775239677 (DESIRED)
E   Max absolute difference among violations: 3.14058834e-07
E   Max relative difference among violations: 6.19047532e-07
E    ACTUAL: array([0.494709, 0.387706, 0.540534, ..., 0.509382, 0.509148, 0.5089  ],
E         shape=(2000,))
E    DESIRED: array([0.494709, 0.387706, 0.540534, ..., 0.509383, 0.509148, 0.5089  ],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>