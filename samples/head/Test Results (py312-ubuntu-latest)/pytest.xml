<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="3" skipped="1" tests="10" time="0.123" timestamp="2027-01-04T11:17:44.567667+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.005" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.000" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.004"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.634765625 (ACTUAL), 0.6348336490735152 (DESIRED)&#10; [1]: 0.3701171875 (ACTUAL), 0.3701400540426891 (DESIRED)&#10; [2]: 0.3951822916666667 (ACTUAL), 0.395084872986355 (DESIRED)&#10; [3]: 0.47265625 (ACTUAL), 0.4726665846326059 (DESIRED)&#10; [4]: 0.469921875 (ACTUAL), 0.4700364919769706 (DESIRED)&#10;Max absolute difference among violations: 0.00457047&#10;[+5 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.634765625 (ACTUAL), 0.6348336490735152 (DESIRED)
E    [1]: 0.3701171875 (ACTUAL), 0.3701400540426891 (DESIRED)
E    [2]: 0.3951822916666667 (ACTUAL), 0.395084872986355 (DESIRED)
E    [3]: 0.47265625 (ACTUAL), 0.4726665846326059 (DESIRED)
E    [4]: 0.469921875 (ACTUAL), 0.4700364919769706 (DESIRED)
E   Max absolute difference among violations: 0.00457047
E   Max relative difference among violations: 0.00936785
E    ACTUAL: array([0.634766, 0.370117, 0.395182, ..., 0.492492, 0.492746, 0.49275 ],
E         shape=(2000,))
E    DESIRED: array([0.634834, 0.37014 , 0.395085, ..., 0.493923, 0.49415 , 0.494236],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1011 / 1024 (98.7%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 5.455829620361328 (ACTUAL), 5.455829506584839 (DESIRED)&#10; [0, 1]: 6.167342185974121 (ACTUAL), 6.167342001215076 (DESIRED)&#10; [0, 2]: 8.965738296508789 (ACTUAL), 8.965739115964261 (DESIRED)&#10; [0, 3]: 6.326694965362549 (ACTUAL), 6.326695114841425 (DESIRED)&#10; [0, 4]: 6.7404584884643555 (ACTUAL), 6.740458634960591 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1011 / 1024 (98.7%)
E   First 5 mismatches are at indices:
E    [0, 0]: 5.455829620361328 (ACTUAL), 5.455829506584839 (DESIRED)
E    [0, 1]: 6.167342185974121 (ACTUAL), 6.167342001215076 (DESIRED)
E    [0, 2]: 8.965738296508789 (ACTUAL), 8.965739115964261 (DESIRED)
E    [0, 3]: 6.326694965362549 (ACTUAL), 6.326695114841425 (DESIRED)
E    [0, 4]: 6.7404584884643555 (ACTUAL), 6.740458634960591 (DESIRED)
E   Max absolute difference among violations: 2.50147014e-06
E   Max relative difference among violations: 2.51002194e-07
E    ACTUAL: array([[ 5.45583 ,  6.167342,  8.965738, ...,  6.668374,  6.612674,
E            5.572249],
E          [ 8.922213,  7.587577, 10.417398, ...,  6.835292,  7.194514,...
E    DESIRED: array([[ 5.45583 ,  6.167342,  8.965739, ...,  6.668374,  6.612674,
E            5.57225 ],
E          [ 8.922213,  7.587577, 10.417398, ...,  6.835291,  7.194514,...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000" /><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="NotImplementedError: no int4 kernel for per-channel scales">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:39: in quantize
    raise NotImplementedError("no int4 kernel for per-channel scales")
E   NotImplementedError: no int4 kernel for per-channel scales</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000" /><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>