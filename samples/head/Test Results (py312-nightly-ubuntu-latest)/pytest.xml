<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="5" skipped="1" tests="10" time="0.154" timestamp="2027-01-04T11:17:45.503070+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.010" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.000" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.009"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.310791015625 (ACTUAL), 0.3107510240367125 (DESIRED)&#10; [1]: 0.498046875 (ACTUAL), 0.4978498678806021 (DESIRED)&#10; [2]: 0.3444010416666667 (ACTUAL), 0.34410876526459083 (DESIRED)&#10; [3]: 0.3603515625 (ACTUAL), 0.3600312492433712 (DESIRED)&#10; [4]: 0.35234375 (ACTUAL), 0.3519968707642046 (DESIRED)&#10;Max absolute difference among violations: 0.00330675&#10;[+5 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.310791015625 (ACTUAL), 0.3107510240367125 (DESIRED)
E    [1]: 0.498046875 (ACTUAL), 0.4978498678806021 (DESIRED)
E    [2]: 0.3444010416666667 (ACTUAL), 0.34410876526459083 (DESIRED)
E    [3]: 0.3603515625 (ACTUAL), 0.3600312492433712 (DESIRED)
E    [4]: 0.35234375 (ACTUAL), 0.3519968707642046 (DESIRED)
E   Max absolute difference among violations: 0.00330675
E   Max relative difference among violations: 0.00657734
E    ACTUAL: array([0.310791, 0.498047, 0.344401, ..., 0.507758, 0.507754, 0.50775 ],
E         shape=(2000,))
E    DESIRED: array([0.310751, 0.49785 , 0.344109, ..., 0.508321, 0.508263, 0.508292],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1013 / 1024 (98.9%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 6.876465320587158 (ACTUAL), 6.876465562775413 (DESIRED)&#10; [0, 1]: 5.531146049499512 (ACTUAL), 5.531145919803953 (DESIRED)&#10; [0, 2]: 8.389163970947266 (ACTUAL), 8.389164266819755 (DESIRED)&#10; [0, 3]: 7.551687240600586 (ACTUAL), 7.551687532354188 (DESIRED)&#10; [0, 4]: 7.868292808532715 (ACTUAL), 7.8682920788483 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1013 / 1024 (98.9%)
E   First 5 mismatches are at indices:
E    [0, 0]: 6.876465320587158 (ACTUAL), 6.876465562775413 (DESIRED)
E    [0, 1]: 5.531146049499512 (ACTUAL), 5.531145919803953 (DESIRED)
E    [0, 2]: 8.389163970947266 (ACTUAL), 8.389164266819755 (DESIRED)
E    [0, 3]: 7.551687240600586 (ACTUAL), 7.551687532354188 (DESIRED)
E    [0, 4]: 7.868292808532715 (ACTUAL), 7.8682920788483 (DESIRED)
E   Max absolute difference among violations: 2.1649193e-06
E   Max relative difference among violations: 2.57332516e-07
E    ACTUAL: array([[ 6.876465,  5.531146,  8.389164, ...,  8.150784,  6.752594,
E            9.088457],
E          [ 6.827521,  7.025189,  9.721557, ...,  8.570925,  8.38652 ,...
E    DESIRED: array([[ 6.876466,  5.531146,  8.389164, ...,  8.150783,  6.752594,
E            9.088458],
E          [ 6.827522,  7.02519 ,  9.721557, ...,  8.570925,  8.386521,...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">tests/test_kernels.py:36: in test_resize
    assert len(kernels.resize(rng.random(8), size)) == size
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:33: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">tests/test_kernels.py:36: in test_resize
    assert len(kernels.resize(rng.random(8), size)) == size
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:33: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="NotImplementedError: no int4 kernel for per-channel scales">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:39: in quantize
    raise NotImplementedError("no int4 kernel for per-channel scales")
E   NotImplementedError: no int4 kernel for per-channel scales</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000" /><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>