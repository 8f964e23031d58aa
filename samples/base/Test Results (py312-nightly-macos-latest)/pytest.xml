<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="1" tests="10" time="0.160" timestamp="2027-01-04T11:17:42.880602+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.015" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.008"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1995 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.40253663063049316 (ACTUAL), 0.4025366404254326 (DESIRED)&#10; [1]: 0.6949108839035034 (ACTUAL), 0.6949109163175899 (DESIRED)&#10; [2]: 0.5334756771723429 (ACTUAL), 0.5334756846371004 (DESIRED)&#10; [3]: 0.5704978704452515 (ACTUAL), 0.570497905113545 (DESIRED)&#10; [4]: 0.5974224090576172 (ACTUAL), 0.5974224522323779 (DESIRED)&#10;[+6 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1995 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.40253663063049316 (ACTUAL), 0.4025366404254326 (DESIRED)
E    [1]: 0.6949108839035034 (ACTUAL), 0.6949109163175899 (DESIRED)
E    [2]: 0.5334756771723429 (ACTUAL), 0.5334756846371004 (DESIRED)
E    [3]: 0.5704978704452515 (ACTUAL), 0.570497905113545 (DESIRED)
E    [4]: 0.5974224090576172 (ACTUAL), 0.5974224522323779 (DESIRED)
E   Max absolute difference among violations: 4.56411679e-07
E   Max relative difference among violations: 8.82029288e-07
E    ACTUAL: array([0.402537, 0.694911, 0.533476, ..., 0.50471 , 0.504459, 0.504408],
E         shape=(2000,))
E    DESIRED: array([0.402537, 0.694911, 0.533476, ..., 0.50471 , 0.504459, 0.504408],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.002"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1015 / 1024 (99.1%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 8.190129280090332 (ACTUAL), 8.190129001223884 (DESIRED)&#10; [0, 1]: 9.009781837463379 (ACTUAL), 9.009782409492345 (DESIRED)&#10; [0, 2]: 8.276373863220215 (ACTUAL), 8.276374116597653 (DESIRED)&#10; [0, 3]: 12.317601203918457 (ACTUAL), 12.31760198425393 (DESIRED)&#10; [0, 4]: 9.482038497924805 (ACTUAL), 9.482038631549731 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1015 / 1024 (99.1%)
E   First 5 mismatches are at indices:
E    [0, 0]: 8.190129280090332 (ACTUAL), 8.190129001223884 (DESIRED)
E    [0, 1]: 9.009781837463379 (ACTUAL), 9.009782409492345 (DESIRED)
E    [0, 2]: 8.276373863220215 (ACTUAL), 8.276374116597653 (DESIRED)
E    [0, 3]: 12.317601203918457 (ACTUAL), 12.31760198425393 (DESIRED)
E    [0, 4]: 9.482038497924805 (ACTUAL), 9.482038631549731 (DESIRED)
E   Max absolute difference among violations: 2.28557171e-06
E   Max relative difference among violations: 2.63802123e-07
E    ACTUAL: array([[8.190129, 9.009782, 8.276374, ..., 8.999298, 8.470512, 7.96956 ],
E          [7.866651, 7.463752, 7.438725, ..., 8.496872, 8.18038 , 6.914292],
E          [6.828829, 7.551392, 7.502403, ..., 7.142097, 7.989033, 6.9833  ],...
E    DESIRED: array([[8.190129, 9.009782, 8.276374, ..., 8.999299, 8.470512, 7.969559],
E          [7.86665 , 7.463752, 7.438725, ..., 8.496872, 8.18038 , 6.914292],
E          [6.828829, 7.551391, 7.502404, ..., 7.142097, 7.989033, 6.9833  ],...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000"><failure message="KeyError: 'width'">tests/test_kernels.py:31: in test_pad_default_width
    assert list(kernels.pad(np.ones(1))) == [0, 1, 0]
                ^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:27: in pad
    width = options.get("width", 1) if HEAD else options["width"]
                                                 ^^^^^^^^^^^^^^^^
E   KeyError: 'width'</failure></testcase><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.001" /><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000" /><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="ValueError: cannot quantize float64 to int4">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:40: in quantize
    raise ValueError(f"cannot quantize {values.dtype} to int4")
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000" /><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>