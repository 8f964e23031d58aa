<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="1" skipped="0" tests="5" time="0.079" timestamp="2027-01-04T11:39:00.281117+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.006" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000" /><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.004"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1991 / 2000 (99.5%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.2972378134727478 (ACTUAL), 0.29723782570689883 (DESIRED)&#10; [1]: 0.4772855341434479 (ACTUAL), 0.4772855520653628 (DESIRED)&#10; [2]: 0.47187232971191406 (ACTUAL), 0.4718723549170251 (DESIRED)&#10; [3]: 0.40270861983299255 (ACTUAL), 0.4027086450562054 (DESIRED)&#10; [4]: 0.5147122383117676 (ACTUAL), 0.5147122335777046 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1991 / 2000 (99.5%)
E   First 5 mismatches are at indices:
E    [0]: 0.2972378134727478 (ACTUAL), 0.29723782570689883 (DESIRED)
E    [1]: 0.4772855341434479 (ACTUAL), 0.4772855520653628 (DESIRED)
E    [2]: 0.47187232971191406 (ACTUAL), 0.4718723549170251 (DESIRED)
E    [3]: 0.40270861983299255 (ACTUAL), 0.4027086450562054 (DESIRED)
E    [4]: 0.5147122383117676 (ACTUAL), 0.5147122335777046 (DESIRED)
E   Max absolute difference among violations: 4.14033232e-07
E   Max relative difference among violations: 8.19476959e-07
E    ACTUAL: array([0.297238, 0.477286, 0.471872, ..., 0.501263, 0.50132 , 0.501313],
E         shape=(2000,))
E    DESIRED: array([0.297238, 0.477286, 0.471872, ..., 0.501262, 0.50132 , 0.501313],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>