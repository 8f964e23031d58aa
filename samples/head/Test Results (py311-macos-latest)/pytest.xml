<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="3" skipped="1" tests="10" time="0.150" timestamp="2027-01-04T11:17:43.929695+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.012" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.012"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.1827392578125 (ACTUAL), 0.18278516942651069 (DESIRED)&#10; [1]: 0.27490234375 (ACTUAL), 0.27496204090906784 (DESIRED)&#10; [2]: 0.4674479166666667 (ACTUAL), 0.4673950925458706 (DESIRED)&#10; [3]: 0.408447265625 (ACTUAL), 0.4083834986507642 (DESIRED)&#10; [4]: 0.3630859375 (ACTUAL), 0.3629741451228826 (DESIRED)&#10;Max absolute difference among violations: 0.00335423&#10;[+5 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.1827392578125 (ACTUAL), 0.18278516942651069 (DESIRED)
E    [1]: 0.27490234375 (ACTUAL), 0.27496204090906784 (DESIRED)
E    [2]: 0.4674479166666667 (ACTUAL), 0.4673950925458706 (DESIRED)
E    [3]: 0.408447265625 (ACTUAL), 0.4083834986507642 (DESIRED)
E    [4]: 0.3630859375 (ACTUAL), 0.3629741451228826 (DESIRED)
E   Max absolute difference among violations: 0.00335423
E   Max relative difference among violations: 0.00673243
E    ACTUAL: array([0.182739, 0.274902, 0.467448, ..., 0.489489, 0.489745, 0.4895  ],
E         shape=(2000,))
E    DESIRED: array([0.182785, 0.274962, 0.467395, ..., 0.492205, 0.492451, 0.492305],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.002"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1016 / 1024 (99.2%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 6.265208721160889 (ACTUAL), 6.265208507234206 (DESIRED)&#10; [0, 1]: 7.006552696228027 (ACTUAL), 7.006552612073527 (DESIRED)&#10; [0, 2]: 7.820948123931885 (ACTUAL), 7.820948515862466 (DESIRED)&#10; [0, 3]: 6.275785446166992 (ACTUAL), 6.275785422537349 (DESIRED)&#10; [0, 4]: 7.713773727416992 (ACTUAL), 7.7137735835295675 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1016 / 1024 (99.2%)
E   First 5 mismatches are at indices:
E    [0, 0]: 6.265208721160889 (ACTUAL), 6.265208507234206 (DESIRED)
E    [0, 1]: 7.006552696228027 (ACTUAL), 7.006552612073527 (DESIRED)
E    [0, 2]: 7.820948123931885 (ACTUAL), 7.820948515862466 (DESIRED)
E    [0, 3]: 6.275785446166992 (ACTUAL), 6.275785422537349 (DESIRED)
E    [0, 4]: 7.713773727416992 (ACTUAL), 7.7137735835295675 (DESIRED)
E   Max absolute difference among violations: 2.89989662e-06
E   Max relative difference among violations: 3.0682353e-07
E    ACTUAL: array([[ 6.265209,  7.006553,  7.820948, ...,  7.715637,  6.720438,
E            7.411135],
E          [ 9.155284,  9.222283,  9.794533, ...,  9.268276, 10.058253,...
E    DESIRED: array([[ 6.265209,  7.006553,  7.820949, ...,  7.715636,  6.720438,
E            7.411135],
E          [ 9.155284,  9.222283,  9.794532, ...,  9.268276, 10.058254,...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000" /><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="NotImplementedError: no int4 kernel for per-channel scales">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:39: in quantize
    raise NotImplementedError("no int4 kernel for per-channel scales")
E   NotImplementedError: no int4 kernel for per-channel scales</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000" /><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>