<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="2" skipped="0" tests="5" time="0.070" timestamp="2027-01-04T11:39:03.085867+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.005" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:22: in thumbnail
    raise ValueError(f"cannot quantize {small.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.003"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.75830078125 (ACTUAL), 0.7584184595590272 (DESIRED)&#10; [1]: 0.490478515625 (ACTUAL), 0.4904974528514467 (DESIRED)&#10; [2]: 0.4189453125 (ACTUAL), 0.4188557955807781 (DESIRED)&#10; [3]: 0.443359375 (ACTUAL), 0.44321255919031693 (DESIRED)&#10; [4]: 0.440234375 (ACTUAL), 0.44028621677276075 (DESIRED)&#10;Max absolute difference among violations: 0.00195838&#10;[+5 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.75830078125 (ACTUAL), 0.7584184595590272 (DESIRED)
E    [1]: 0.490478515625 (ACTUAL), 0.4904974528514467 (DESIRED)
E    [2]: 0.4189453125 (ACTUAL), 0.4188557955807781 (DESIRED)
E    [3]: 0.443359375 (ACTUAL), 0.44321255919031693 (DESIRED)
E    [4]: 0.440234375 (ACTUAL), 0.44028621677276075 (DESIRED)
E   Max absolute difference among violations: 0.00195838
E   Max relative difference among violations: 0.00383442
E    ACTUAL: array([0.758301, 0.490479, 0.418945, ..., 0.497497, 0.497249, 0.497   ],
E         shape=(2000,))
E    DESIRED: array([0.758418, 0.490497, 0.418856, ..., 0.496234, 0.496054, 0.495928],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>