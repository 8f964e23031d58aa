<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="1" tests="10" time="0.157" timestamp="2027-01-04T11:17:42.533628+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.018" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.009"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1996 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.8343365788459778 (ACTUAL), 0.8343365551931048 (DESIRED)&#10; [1]: 0.6057247519493103 (ACTUAL), 0.6057247369904546 (DESIRED)&#10; [2]: 0.5145392417907715 (ACTUAL), 0.5145392142049072 (DESIRED)&#10; [3]: 0.570967435836792 (ACTUAL), 0.5709673942834993 (DESIRED)&#10; [4]: 0.5153051853179932 (ACTUAL), 0.5153051464998525 (DESIRED)&#10;[+6 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1996 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.8343365788459778 (ACTUAL), 0.8343365551931048 (DESIRED)
E    [1]: 0.6057247519493103 (ACTUAL), 0.6057247369904546 (DESIRED)
E    [2]: 0.5145392417907715 (ACTUAL), 0.5145392142049072 (DESIRED)
E    [3]: 0.570967435836792 (ACTUAL), 0.5709673942834993 (DESIRED)
E    [4]: 0.5153051853179932 (ACTUAL), 0.5153051464998525 (DESIRED)
E   Max absolute difference among violations: 7.7219283e-07
E   Max relative difference among violations: 1.54865318e-06
E    ACTUAL: array([0.834337, 0.605725, 0.514539, ..., 0.496228, 0.496194, 0.496149],
E         shape=(2000,))
E    DESIRED: array([0.834337, 0.605725, 0.514539, ..., 0.496227, 0.496194, 0.496148],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.002"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1008 / 1024 (98.4%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 7.3980865478515625 (ACTUAL), 7.398086777102116 (DESIRED)&#10; [0, 1]: 9.063779830932617 (ACTUAL), 9.06377978774945 (DESIRED)&#10; [0, 2]: 8.772936820983887 (ACTUAL), 8.772936605343391 (DESIRED)&#10; [0, 3]: 9.130056381225586 (ACTUAL), 9.13005716309231 (DESIRED)&#10; [0, 4]: 7.971736907958984 (ACTUAL), 7.971737037547715 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1008 / 1024 (98.4%)
E   First 5 mismatches are at indices:
E    [0, 0]: 7.3980865478515625 (ACTUAL), 7.398086777102116 (DESIRED)
E    [0, 1]: 9.063779830932617 (ACTUAL), 9.06377978774945 (DESIRED)
E    [0, 2]: 8.772936820983887 (ACTUAL), 8.772936605343391 (DESIRED)
E    [0, 3]: 9.130056381225586 (ACTUAL), 9.13005716309231 (DESIRED)
E    [0, 4]: 7.971736907958984 (ACTUAL), 7.971737037547715 (DESIRED)
E   Max absolute difference among violations: 2.36213164e-06
E   Max relative difference among violations: 2.43338116e-07
E    ACTUAL: array([[ 7.398087,  9.06378 ,  8.772937, ...,  9.846037,  8.24715 ,
E            8.925806],
E          [ 7.961642, 10.74052 , 10.27409 , ..., 10.661991,  9.062383,...
E    DESIRED: array([[ 7.398087,  9.06378 ,  8.772937, ...,  9.846038,  8.24715 ,
E            8.925807],
E          [ 7.961643, 10.74052 , 10.274088, ..., 10.661991,  9.062383,...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000"><failure message="KeyError: 'width'">tests/test_kernels.py:31: in test_pad_default_width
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