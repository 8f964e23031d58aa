<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="1" skipped="0" tests="5" time="0.111" timestamp="2027-01-04T11:38:59.959904+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.014" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.001" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000" /><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.010"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1997 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.5530248880386353 (ACTUAL), 0.5530249022918642 (DESIRED)&#10; [1]: 0.7592779397964478 (ACTUAL), 0.759277969497163 (DESIRED)&#10; [2]: 0.8016843795776367 (ACTUAL), 0.8016843923900248 (DESIRED)&#10; [3]: 0.7864864468574524 (ACTUAL), 0.7864864703008594 (DESIRED)&#10; [4]: 0.7107203483581543 (ACTUAL), 0.7107203938780917 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1997 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.5530248880386353 (ACTUAL), 0.5530249022918642 (DESIRED)
E    [1]: 0.7592779397964478 (ACTUAL), 0.759277969497163 (DESIRED)
E    [2]: 0.8016843795776367 (ACTUAL), 0.8016843923900248 (DESIRED)
E    [3]: 0.7864864468574524 (ACTUAL), 0.7864864703008594 (DESIRED)
E    [4]: 0.7107203483581543 (ACTUAL), 0.7107203938780917 (DESIRED)
E   Max absolute difference among violations: 3.88233779e-07
E   Max relative difference among violations: 7.83138812e-07
E    ACTUAL: array([0.553025, 0.759278, 0.801684, ..., 0.495735, 0.495721, 0.495829],
E         shape=(2000,))
E    DESIRED: array([0.553025, 0.759278, 0.801684, ..., 0.495734, 0.495721, 0.495829],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>