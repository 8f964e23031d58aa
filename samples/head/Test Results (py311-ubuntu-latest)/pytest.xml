<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="3" skipped="1" tests="10" time="0.149" timestamp="2027-01-04T11:17:43.619436+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.015" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.009"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.76904296875 (ACTUAL), 0.7690064487973601 (DESIRED)&#10; [1]: 0.806640625 (ACTUAL), 0.8063925218630583 (DESIRED)&#10; [2]: 0.755859375 (ACTUAL), 0.7554719073179562 (DESIRED)&#10; [3]: 0.73291015625 (ACTUAL), 0.7325746773433528 (DESIRED)&#10; [4]: 0.777734375 (ACTUAL), 0.7775413907373394 (DESIRED)&#10;Max absolute difference among violations: 0.00397087&#10;[+5 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.76904296875 (ACTUAL), 0.7690064487973601 (DESIRED)
E    [1]: 0.806640625 (ACTUAL), 0.8063925218630583 (DESIRED)
E    [2]: 0.755859375 (ACTUAL), 0.7554719073179562 (DESIRED)
E    [3]: 0.73291015625 (ACTUAL), 0.7325746773433528 (DESIRED)
E    [4]: 0.777734375 (ACTUAL), 0.7775413907373394 (DESIRED)
E   Max absolute difference among violations: 0.00397087
E   Max relative difference among violations: 0.00818932
E    ACTUAL: array([0.769043, 0.806641, 0.755859, ..., 0.484484, 0.484492, 0.48475 ],
E         shape=(2000,))
E    DESIRED: array([0.769006, 0.806393, 0.755472, ..., 0.486933, 0.486953, 0.487118],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1013 / 1024 (98.9%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 8.707453727722168 (ACTUAL), 8.707453070633537 (DESIRED)&#10; [0, 1]: 8.866408348083496 (ACTUAL), 8.866408461903465 (DESIRED)&#10; [0, 2]: 7.990218162536621 (ACTUAL), 7.990218534900941 (DESIRED)&#10; [0, 3]: 7.899275779724121 (ACTUAL), 7.899275713587094 (DESIRED)&#10; [0, 4]: 8.69253158569336 (ACTUAL), 8.692531735880852 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1013 / 1024 (98.9%)
E   First 5 mismatches are at indices:
E    [0, 0]: 8.707453727722168 (ACTUAL), 8.707453070633537 (DESIRED)
E    [0, 1]: 8.866408348083496 (ACTUAL), 8.866408461903465 (DESIRED)
E    [0, 2]: 7.990218162536621 (ACTUAL), 7.990218534900941 (DESIRED)
E    [0, 3]: 7.899275779724121 (ACTUAL), 7.899275713587094 (DESIRED)
E    [0, 4]: 8.69253158569336 (ACTUAL), 8.692531735880852 (DESIRED)
E   Max absolute difference among violations: 1.80765659e-06
E   Max relative difference among violations: 2.32785877e-07
E    ACTUAL: array([[8.707454, 8.866408, 7.990218, ..., 8.604198, 9.889163, 8.719866],
E          [6.911753, 7.668141, 7.167252, ..., 7.263972, 8.414969, 9.1378  ],
E          [6.430953, 6.450414, 6.617953, ..., 6.646089, 7.61587 , 6.93665 ],...
E    DESIRED: array([[8.707453, 8.866408, 7.990219, ..., 8.604197, 9.889164, 8.719865],
E          [6.911753, 7.668141, 7.167251, ..., 7.263972, 8.414969, 9.1378  ],
E          [6.430953, 6.450414, 6.617954, ..., 6.646089, 7.61587 , 6.936649],...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000" /><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="NotImplementedError: no int4 kernel for per-channel scales">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:39: in quantize
    raise NotImplementedError("no int4 kernel for per-channel scales")
E   NotImplementedError: no int4 kernel for per-channel scales</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000" /><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>