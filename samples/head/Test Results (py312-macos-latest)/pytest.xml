<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="3" skipped="1" tests="10" time="0.148" timestamp="2027-01-04T11:17:44.855145+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.014" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.011"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.0086212158203125 (ACTUAL), 0.00861853342483665 (DESIRED)&#10; [1]: 0.207763671875 (ACTUAL), 0.20775078575512063 (DESIRED)&#10; [2]: 0.3058268229166667 (ACTUAL), 0.305769318415074 (DESIRED)&#10; [3]: 0.252197265625 (ACTUAL), 0.2521542604823326 (DESIRED)&#10; [4]: 0.277734375 (ACTUAL), 0.27778942703615456 (DESIRED)&#10;Max absolute difference among violations: 0.00259149&#10;[+5 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.0086212158203125 (ACTUAL), 0.00861853342483665 (DESIRED)
E    [1]: 0.207763671875 (ACTUAL), 0.20775078575512063 (DESIRED)
E    [2]: 0.3058268229166667 (ACTUAL), 0.305769318415074 (DESIRED)
E    [3]: 0.252197265625 (ACTUAL), 0.2521542604823326 (DESIRED)
E    [4]: 0.277734375 (ACTUAL), 0.27778942703615456 (DESIRED)
E   Max absolute difference among violations: 0.00259149
E   Max relative difference among violations: 0.00511214
E    ACTUAL: array([0.008621, 0.207764, 0.305827, ..., 0.501001, 0.501251, 0.501   ],
E         shape=(2000,))
E    DESIRED: array([0.008619, 0.207751, 0.305769, ..., 0.502258, 0.50239 , 0.502148],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1020 / 1024 (99.6%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 6.291354179382324 (ACTUAL), 6.291354386156404 (DESIRED)&#10; [0, 1]: 7.278504848480225 (ACTUAL), 7.278504724830718 (DESIRED)&#10; [0, 2]: 6.0755510330200195 (ACTUAL), 6.075550627833534 (DESIRED)&#10; [0, 3]: 7.122053623199463 (ACTUAL), 7.122053357244682 (DESIRED)&#10; [0, 4]: 7.479103088378906 (ACTUAL), 7.479103312304714 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1020 / 1024 (99.6%)
E   First 5 mismatches are at indices:
E    [0, 0]: 6.291354179382324 (ACTUAL), 6.291354386156404 (DESIRED)
E    [0, 1]: 7.278504848480225 (ACTUAL), 7.278504724830718 (DESIRED)
E    [0, 2]: 6.0755510330200195 (ACTUAL), 6.075550627833534 (DESIRED)
E    [0, 3]: 7.122053623199463 (ACTUAL), 7.122053357244682 (DESIRED)
E    [0, 4]: 7.479103088378906 (ACTUAL), 7.479103312304714 (DESIRED)
E   Max absolute difference among violations: 2.67077238e-06
E   Max relative difference among violations: 2.85742393e-07
E    ACTUAL: array([[6.291354, 7.278505, 6.075551, ..., 7.636537, 9.310208, 8.47818 ],
E          [5.508709, 6.204426, 6.081005, ..., 7.394224, 8.118451, 8.348022],
E          [6.085011, 7.468997, 6.453374, ..., 7.729997, 9.45248 , 8.602574],...
E    DESIRED: array([[6.291354, 7.278505, 6.075551, ..., 7.636536, 9.310209, 8.47818 ],
E          [5.508709, 6.204426, 6.081006, ..., 7.394224, 8.118451, 8.348022],
E          [6.08501 , 7.468997, 6.453374, ..., 7.729996, 9.45248 , 8.602575],...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000" /><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="NotImplementedError: no int4 kernel for per-channel scales">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:39: in quantize
    raise NotImplementedError("no int4 kernel for per-channel scales")
E   NotImplementedError: no int4 kernel for per-channel scales</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000" /><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>