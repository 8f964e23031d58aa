<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="5" skipped="1" tests="10" time="0.162" timestamp="2027-01-04T11:17:42.190790+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.014" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.005"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1995 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.6272382736206055 (ACTUAL), 0.6272382440713912 (DESIRED)&#10; [1]: 0.5006143450737 (ACTUAL), 0.5006143168483479 (DESIRED)&#10; [2]: 0.43095354239145917 (ACTUAL), 0.4309535315961308 (DESIRED)&#10; [3]: 0.35011520981788635 (ACTUAL), 0.35011521056768197 (DESIRED)&#10; [4]: 0.464239501953125 (ACTUAL), 0.46423947625408746 (DESIRED)&#10;[+6 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1995 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.6272382736206055 (ACTUAL), 0.6272382440713912 (DESIRED)
E    [1]: 0.5006143450737 (ACTUAL), 0.5006143168483479 (DESIRED)
E    [2]: 0.43095354239145917 (ACTUAL), 0.4309535315961308 (DESIRED)
E    [3]: 0.35011520981788635 (ACTUAL), 0.35011521056768197 (DESIRED)
E    [4]: 0.464239501953125 (ACTUAL), 0.46423947625408746 (DESIRED)
E   Max absolute difference among violations: 5.96085993e-07
E   Max relative difference among violations: 1.19024806e-06
E    ACTUAL: array([0.627238, 0.500614, 0.430954, ..., 0.500517, 0.500591, 0.5006  ],
E         shape=(2000,))
E    DESIRED: array([0.627238, 0.500614, 0.430954, ..., 0.500518, 0.500591, 0.500601],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.002"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1016 / 1024 (99.2%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 7.8895487785339355 (ACTUAL), 7.889548193446973 (DESIRED)&#10; [0, 1]: 6.398517608642578 (ACTUAL), 6.398517075681824 (DESIRED)&#10; [0, 2]: 9.958023071289062 (ACTUAL), 9.95802235253677 (DESIRED)&#10; [0, 3]: 7.832247257232666 (ACTUAL), 7.832247106909199 (DESIRED)&#10; [0, 4]: 6.6243133544921875 (ACTUAL), 6.624312733428669 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1016 / 1024 (99.2%)
E   First 5 mismatches are at indices:
E    [0, 0]: 7.8895487785339355 (ACTUAL), 7.889548193446973 (DESIRED)
E    [0, 1]: 6.398517608642578 (ACTUAL), 6.398517075681824 (DESIRED)
E    [0, 2]: 9.958023071289062 (ACTUAL), 9.95802235253677 (DESIRED)
E    [0, 3]: 7.832247257232666 (ACTUAL), 7.832247106909199 (DESIRED)
E    [0, 4]: 6.6243133544921875 (ACTUAL), 6.624312733428669 (DESIRED)
E   Max absolute difference among violations: 2.47827858e-06
E   Max relative difference among violations: 2.66492537e-07
E    ACTUAL: array([[ 7.889549,  6.398518,  9.958023, ...,  7.211185,  7.511716,
E            8.015306],
E          [ 7.767067,  8.015079, 10.401115, ...,  7.582896,  8.85996 ,...
E    DESIRED: array([[ 7.889548,  6.398517,  9.958022, ...,  7.211185,  7.511716,
E            8.015306],
E          [ 7.767067,  8.015079, 10.401116, ...,  7.582897,  8.85996 ,...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000"><failure message="KeyError: 'width'">tests/test_kernels.py:31: in test_pad_default_width
    assert list(kernels.pad(np.ones(1))) == [0, 1, 0]
                ^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:27: in pad
    width = options.get("width", 1) if HEAD else options["width"]
                                                 ^^^^^^^^^^^^^^^^
E   KeyError: 'width'</failure></testcase><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000" /><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:40: in quantize
    raise ValueError(f"cannot quantize {values.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000"><failure message="PermissionError: &lt;object object at 0x7fcfa8ec7820&gt; is locked by pid 21695">tests/test_kernels.py:44: in test_cache
    assert kernels.open_cache()
           ^^^^^^^^^^^^^^^^^^^^
kernels.py:46: in open_cache
    raise PermissionError(f"{cache!r} is locked by pid {os.getpid()}")
E   PermissionError: &lt;object object at 0x7fcfa8ec7820&gt; is locked by pid 21695</failure></testcase><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>