<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="3" skipped="0" tests="5" time="0.070" timestamp="2027-01-04T11:39:03.491284+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.004" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:22: in thumbnail
    raise ValueError(f"cannot quantize {small.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.003"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.61669921875 (ACTUAL), 0.6168679043095773 (DESIRED)&#10; [1]: 0.625 (ACTUAL), 0.6251760473683321 (DESIRED)&#10; [2]: 0.5166015625 (ACTUAL), 0.5167337123283953 (DESIRED)&#10; [3]: 0.6220703125 (ACTUAL), 0.6220056016461246 (DESIRED)&#10; [4]: 0.590625 (ACTUAL), 0.5904081608097158 (DESIRED)&#10;Max absolute difference among violations: 0.00486722&#10;[+5 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.61669921875 (ACTUAL), 0.6168679043095773 (DESIRED)
E    [1]: 0.625 (ACTUAL), 0.6251760473683321 (DESIRED)
E    [2]: 0.5166015625 (ACTUAL), 0.5167337123283953 (DESIRED)
E    [3]: 0.6220703125 (ACTUAL), 0.6220056016461246 (DESIRED)
E    [4]: 0.590625 (ACTUAL), 0.5904081608097158 (DESIRED)
E   Max absolute difference among violations: 0.00486722
E   Max relative difference among violations: 0.00983013
E    ACTUAL: array([0.616699, 0.625   , 0.516602, ..., 0.496747, 0.496748, 0.497   ],
E         shape=(2000,))
E    DESIRED: array([0.616868, 0.625176, 0.516734, ..., 0.494379, 0.494416, 0.494549],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000"><failure message="ConnectionResetError: the model server hung up">nightly/test_nightly.py:56: in test_download
    assert download()
           ^^^^^^^^^^
nightly/test_nightly.py:32: in download
    raise ConnectionResetError("the model server hung up")
E   ConnectionResetError: the model server hung up</failure></testcase></testsuite></testsuites>