<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="1" skipped="0" tests="5" time="0.139" timestamp="2027-01-04T11:39:00.850293+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.009" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000" /><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.015"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1996 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.5449262261390686 (ACTUAL), 0.5449262068934175 (DESIRED)&#10; [1]: 0.71028733253479 (ACTUAL), 0.7102873370490601 (DESIRED)&#10; [2]: 0.7479672431945801 (ACTUAL), 0.7479672670274701 (DESIRED)&#10; [3]: 0.7866824865341187 (ACTUAL), 0.7866825395510789 (DESIRED)&#10; [4]: 0.675583028793335 (ACTUAL), 0.6755830742722392 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1996 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.5449262261390686 (ACTUAL), 0.5449262068934175 (DESIRED)
E    [1]: 0.71028733253479 (ACTUAL), 0.7102873370490601 (DESIRED)
E    [2]: 0.7479672431945801 (ACTUAL), 0.7479672670274701 (DESIRED)
E    [3]: 0.7866824865341187 (ACTUAL), 0.7866825395510789 (DESIRED)
E    [4]: 0.675583028793335 (ACTUAL), 0.6755830742722392 (DESIRED)
E   Max absolute difference among violations: 4.52344561e-07
E   Max relative difference among violations: 9.30478889e-07
E    ACTUAL: array([0.544926, 0.710287, 0.747967, ..., 0.488116, 0.48836 , 0.488225],
E         shape=(2000,))
E    DESIRED: array([0.544926, 0.710287, 0.747967, ..., 0.488116, 0.48836 , 0.488225],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>