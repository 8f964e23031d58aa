<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="5" skipped="1" tests="10" time="0.152" timestamp="2027-01-04T11:17:45.822573+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.010" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.005"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.04693603515625 (ACTUAL), 0.04692943714897302 (DESIRED)&#10; [1]: 0.32373046875 (ACTUAL), 0.3238720748775166 (DESIRED)&#10; [2]: 0.4993489583333333 (ACTUAL), 0.49940913362660355 (DESIRED)&#10; [3]: 0.490234375 (ACTUAL), 0.49013014776635344 (DESIRED)&#10; [4]: 0.4015625 (ACTUAL), 0.4015001804330983 (DESIRED)&#10;Max absolute difference among violations: 0.00452038&#10;[+5 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.04693603515625 (ACTUAL), 0.04692943714897302 (DESIRED)
E    [1]: 0.32373046875 (ACTUAL), 0.3238720748775166 (DESIRED)
E    [2]: 0.4993489583333333 (ACTUAL), 0.49940913362660355 (DESIRED)
E    [3]: 0.490234375 (ACTUAL), 0.49013014776635344 (DESIRED)
E    [4]: 0.4015625 (ACTUAL), 0.4015001804330983 (DESIRED)
E   Max absolute difference among violations: 0.00452038
E   Max relative difference among violations: 0.00895473
E    ACTUAL: array([0.046936, 0.32373 , 0.499349, ..., 0.506006, 0.505753, 0.50575 ],
E         shape=(2000,))
E    DESIRED: array([0.046929, 0.323872, 0.499409, ..., 0.508175, 0.508027, 0.507915],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1013 / 1024 (98.9%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 6.556201934814453 (ACTUAL), 6.556201215464732 (DESIRED)&#10; [0, 1]: 7.663830757141113 (ACTUAL), 7.663829653020929 (DESIRED)&#10; [0, 2]: 7.657992839813232 (ACTUAL), 7.657992944745238 (DESIRED)&#10; [0, 3]: 6.8490095138549805 (ACTUAL), 6.84900944178587 (DESIRED)&#10; [0, 4]: 5.469132423400879 (ACTUAL), 5.469132586049157 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1013 / 1024 (98.9%)
E   First 5 mismatches are at indices:
E    [0, 0]: 6.556201934814453 (ACTUAL), 6.556201215464732 (DESIRED)
E    [0, 1]: 7.663830757141113 (ACTUAL), 7.663829653020929 (DESIRED)
E    [0, 2]: 7.657992839813232 (ACTUAL), 7.657992944745238 (DESIRED)
E    [0, 3]: 6.8490095138549805 (ACTUAL), 6.84900944178587 (DESIRED)
E    [0, 4]: 5.469132423400879 (ACTUAL), 5.469132586049157 (DESIRED)
E   Max absolute difference among violations: 2.99498317e-06
E   Max relative difference among violations: 2.64713654e-07
E    ACTUAL: array([[ 6.556202,  7.663831,  7.657993, ...,  6.949887,  6.699058,
E            7.948864],
E          [ 9.2054  , 10.101866,  9.465873, ...,  8.058343,  7.51403 ,...
E    DESIRED: array([[ 6.556201,  7.66383 ,  7.657993, ...,  6.949888,  6.699058,
E            7.948865],
E          [ 9.205402, 10.101865,  9.465872, ...,  8.058343,  7.51403 ,...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">tests/test_kernels.py:36: in test_resize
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