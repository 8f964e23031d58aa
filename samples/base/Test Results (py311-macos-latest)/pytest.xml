<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="1" tests="10" time="0.156" timestamp="2027-01-04T11:17:40.716936+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.006" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.005"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1993 / 2000 (99.7%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.15080155432224274 (ACTUAL), 0.15080155856721067 (DESIRED)&#10; [2]: 0.19125554958979288 (ACTUAL), 0.1912555540602695 (DESIRED)&#10; [3]: 0.18840424716472626 (ACTUAL), 0.1884042450578316 (DESIRED)&#10; [4]: 0.23192808628082276 (ACTUAL), 0.23192809327279504 (DESIRED)&#10; [5]: 0.24817617734273276 (ACTUAL), 0.2481761786817478 (DESIRED)&#10;[+6 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1993 / 2000 (99.7%)
E   First 5 mismatches are at indices:
E    [0]: 0.15080155432224274 (ACTUAL), 0.15080155856721067 (DESIRED)
E    [2]: 0.19125554958979288 (ACTUAL), 0.1912555540602695 (DESIRED)
E    [3]: 0.18840424716472626 (ACTUAL), 0.1884042450578316 (DESIRED)
E    [4]: 0.23192808628082276 (ACTUAL), 0.23192809327279504 (DESIRED)
E    [5]: 0.24817617734273276 (ACTUAL), 0.2481761786817478 (DESIRED)
E   Max absolute difference among violations: 3.42682096e-07
E   Max relative difference among violations: 6.86373776e-07
E    ACTUAL: array([0.150802, 0.235266, 0.191256, ..., 0.499451, 0.499693, 0.49982 ],
E         shape=(2000,))
E    DESIRED: array([0.150802, 0.235266, 0.191256, ..., 0.499452, 0.499693, 0.499821],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1006 / 1024 (98.2%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 7.66038179397583 (ACTUAL), 7.660382292421717 (DESIRED)&#10; [0, 1]: 7.960146903991699 (ACTUAL), 7.9601469267622225 (DESIRED)&#10; [0, 2]: 8.436771392822266 (ACTUAL), 8.436771896892294 (DESIRED)&#10; [0, 3]: 8.370189666748047 (ACTUAL), 8.370189253160685 (DESIRED)&#10; [0, 4]: 7.967019557952881 (ACTUAL), 7.967019210919522 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1006 / 1024 (98.2%)
E   First 5 mismatches are at indices:
E    [0, 0]: 7.66038179397583 (ACTUAL), 7.660382292421717 (DESIRED)
E    [0, 1]: 7.960146903991699 (ACTUAL), 7.9601469267622225 (DESIRED)
E    [0, 2]: 8.436771392822266 (ACTUAL), 8.436771896892294 (DESIRED)
E    [0, 3]: 8.370189666748047 (ACTUAL), 8.370189253160685 (DESIRED)
E    [0, 4]: 7.967019557952881 (ACTUAL), 7.967019210919522 (DESIRED)
E   Max absolute difference among violations: 3.47801874e-06
E   Max relative difference among violations: 3.69776366e-07
E    ACTUAL: array([[ 7.660382,  7.960147,  8.436771, ...,  7.670784,  8.345682,
E            8.951881],
E          [ 8.989811,  9.249994,  8.243003, ...,  7.41674 ,  8.717884,...
E    DESIRED: array([[ 7.660382,  7.960147,  8.436772, ...,  7.670783,  8.345681,
E            8.951882],
E          [ 8.989811,  9.249994,  8.243003, ...,  7.41674 ,  8.717884,...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000"><failure message="KeyError: 'width'">tests/test_kernels.py:31: in test_pad_default_width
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
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000" /><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>