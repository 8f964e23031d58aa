<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="3" skipped="0" tests="5" time="0.128" timestamp="2027-01-04T11:39:02.264953+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.009" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:22: in thumbnail
    raise ValueError(f"cannot quantize {small.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.004"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1994 / 2000 (99.7%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.3628457486629486 (ACTUAL), 0.36284573848012847 (DESIRED)&#10; [1]: 0.2766511142253876 (ACTUAL), 0.2766511001027917 (DESIRED)&#10; [2]: 0.2097522815068563 (ACTUAL), 0.20975227044081599 (DESIRED)&#10; [3]: 0.35977116227149963 (ACTUAL), 0.35977114731379234 (DESIRED)&#10; [4]: 0.44811220169067384 (ACTUAL), 0.4481122126410962 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1994 / 2000 (99.7%)
E   First 5 mismatches are at indices:
E    [0]: 0.3628457486629486 (ACTUAL), 0.36284573848012847 (DESIRED)
E    [1]: 0.2766511142253876 (ACTUAL), 0.2766511001027917 (DESIRED)
E    [2]: 0.2097522815068563 (ACTUAL), 0.20975227044081599 (DESIRED)
E    [3]: 0.35977116227149963 (ACTUAL), 0.35977114731379234 (DESIRED)
E    [4]: 0.44811220169067384 (ACTUAL), 0.4481122126410962 (DESIRED)
E   Max absolute difference among violations: 5.75505473e-07
E   Max relative difference among violations: 1.13559774e-06
E    ACTUAL: array([0.362846, 0.276651, 0.209752, ..., 0.50855 , 0.508318, 0.508462],
E         shape=(2000,))
E    DESIRED: array([0.362846, 0.276651, 0.209752, ..., 0.50855 , 0.508318, 0.508462],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000"><failure message="ConnectionResetError: the model server hung up">nightly/test_nightly.py:56: in test_download
    assert download()
           ^^^^^^^^^^
nightly/test_nightly.py:32: in download
    raise ConnectionResetError("the model server hung up")
E   ConnectionResetError: the model server hung up</failure></testcase></testsuite></testsuites>