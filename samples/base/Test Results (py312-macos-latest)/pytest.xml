<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="1" tests="10" time="0.154" timestamp="2027-01-04T11:17:41.834948+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.010" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.005" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.009"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1995 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.8487253189086914 (ACTUAL), 0.8487253024422511 (DESIRED)&#10; [1]: 0.7831764221191406 (ACTUAL), 0.7831763899726123 (DESIRED)&#10; [2]: 0.6630871693293253 (ACTUAL), 0.6630871542211739 (DESIRED)&#10; [3]: 0.627816915512085 (ACTUAL), 0.6278169038391676 (DESIRED)&#10; [4]: 0.5871777057647705 (ACTUAL), 0.5871776906428767 (DESIRED)&#10;[+6 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1995 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.8487253189086914 (ACTUAL), 0.8487253024422511 (DESIRED)
E    [1]: 0.7831764221191406 (ACTUAL), 0.7831763899726123 (DESIRED)
E    [2]: 0.6630871693293253 (ACTUAL), 0.6630871542211739 (DESIRED)
E    [3]: 0.627816915512085 (ACTUAL), 0.6278169038391676 (DESIRED)
E    [4]: 0.5871777057647705 (ACTUAL), 0.5871776906428767 (DESIRED)
E   Max absolute difference among violations: 3.55184815e-07
E   Max relative difference among violations: 6.95062841e-07
E    ACTUAL: array([0.848725, 0.783176, 0.663087, ..., 0.507806, 0.507601, 0.50755 ],
E         shape=(2000,))
E    DESIRED: array([0.848725, 0.783176, 0.663087, ..., 0.507806, 0.507601, 0.50755 ],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1010 / 1024 (98.6%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 8.858532905578613 (ACTUAL), 8.858532603422429 (DESIRED)&#10; [0, 1]: 10.192797660827637 (ACTUAL), 10.19279735962364 (DESIRED)&#10; [0, 3]: 9.245609283447266 (ACTUAL), 9.245609050877924 (DESIRED)&#10; [0, 4]: 9.786113739013672 (ACTUAL), 9.786113772290324 (DESIRED)&#10; [0, 5]: 9.149147987365723 (ACTUAL), 9.149147515596653 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1010 / 1024 (98.6%)
E   First 5 mismatches are at indices:
E    [0, 0]: 8.858532905578613 (ACTUAL), 8.858532603422429 (DESIRED)
E    [0, 1]: 10.192797660827637 (ACTUAL), 10.19279735962364 (DESIRED)
E    [0, 3]: 9.245609283447266 (ACTUAL), 9.245609050877924 (DESIRED)
E    [0, 4]: 9.786113739013672 (ACTUAL), 9.786113772290324 (DESIRED)
E    [0, 5]: 9.149147987365723 (ACTUAL), 9.149147515596653 (DESIRED)
E   Max absolute difference among violations: 2.41097145e-06
E   Max relative difference among violations: 2.34829714e-07
E    ACTUAL: array([[ 8.858533, 10.192798, 11.577522, ..., 10.185581,  9.800187,
E           10.846386],
E          [ 8.112011,  9.565932, 12.298411, ...,  9.869726,  9.843122,...
E    DESIRED: array([[ 8.858533, 10.192797, 11.577522, ..., 10.185581,  9.800187,
E           10.846386],
E          [ 8.112011,  9.565932, 12.298411, ...,  9.869726,  9.843121,...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000"><failure message="KeyError: 'width'">tests/test_kernels.py:31: in test_pad_default_width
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