<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="5" skipped="1" tests="10" time="0.160" timestamp="2027-01-04T11:17:41.068438+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.015" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.005"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1996 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.17282183468341827 (ACTUAL), 0.17282183349571945 (DESIRED)&#10; [1]: 0.20625048875808716 (ACTUAL), 0.20625049761158187 (DESIRED)&#10; [2]: 0.3420372009277344 (ACTUAL), 0.3420372154340378 (DESIRED)&#10; [3]: 0.39021751284599304 (ACTUAL), 0.39021752563137035 (DESIRED)&#10; [4]: 0.47655420303344725 (ACTUAL), 0.4765542354581115 (DESIRED)&#10;[+6 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1996 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.17282183468341827 (ACTUAL), 0.17282183349571945 (DESIRED)
E    [1]: 0.20625048875808716 (ACTUAL), 0.20625049761158187 (DESIRED)
E    [2]: 0.3420372009277344 (ACTUAL), 0.3420372154340378 (DESIRED)
E    [3]: 0.39021751284599304 (ACTUAL), 0.39021752563137035 (DESIRED)
E    [4]: 0.47655420303344725 (ACTUAL), 0.4765542354581115 (DESIRED)
E   Max absolute difference among violations: 3.67633452e-07
E   Max relative difference among violations: 7.55557204e-07
E    ACTUAL: array([0.172822, 0.20625 , 0.342037, ..., 0.496804, 0.496667, 0.496713],
E         shape=(2000,))
E    DESIRED: array([0.172822, 0.20625 , 0.342037, ..., 0.496804, 0.496667, 0.496713],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.002"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1009 / 1024 (98.5%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 6.403161525726318 (ACTUAL), 6.4031614268420265 (DESIRED)&#10; [0, 1]: 6.658620834350586 (ACTUAL), 6.65862155653816 (DESIRED)&#10; [0, 2]: 6.414258003234863 (ACTUAL), 6.414257535893281 (DESIRED)&#10; [0, 3]: 7.023102760314941 (ACTUAL), 7.023102475795668 (DESIRED)&#10; [0, 4]: 6.532107830047607 (ACTUAL), 6.532107549975523 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1009 / 1024 (98.5%)
E   First 5 mismatches are at indices:
E    [0, 0]: 6.403161525726318 (ACTUAL), 6.4031614268420265 (DESIRED)
E    [0, 1]: 6.658620834350586 (ACTUAL), 6.65862155653816 (DESIRED)
E    [0, 2]: 6.414258003234863 (ACTUAL), 6.414257535893281 (DESIRED)
E    [0, 3]: 7.023102760314941 (ACTUAL), 7.023102475795668 (DESIRED)
E    [0, 4]: 6.532107830047607 (ACTUAL), 6.532107549975523 (DESIRED)
E   Max absolute difference among violations: 2.8549615e-06
E   Max relative difference among violations: 3.23581965e-07
E    ACTUAL: array([[6.403162, 6.658621, 6.414258, ..., 7.11785 , 6.606874, 7.019691],
E          [8.803882, 7.544575, 7.541871, ..., 8.481359, 8.592985, 9.300085],
E          [9.292278, 8.824745, 8.180174, ..., 9.934187, 9.334342, 8.448831],...
E    DESIRED: array([[6.403161, 6.658622, 6.414258, ..., 7.11785 , 6.606874, 7.019692],
E          [8.803882, 7.544575, 7.541871, ..., 8.481358, 8.592986, 9.300086],
E          [9.292278, 8.824746, 8.180174, ..., 9.934186, 9.334342, 8.44883 ],...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000"><failure message="KeyError: 'width'">tests/test_kernels.py:31: in test_pad_default_width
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
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000"><failure message="PermissionError: &lt;object object at 0x7f350ca6f820&gt; is locked by pid 21689">tests/test_kernels.py:44: in test_cache
    assert kernels.open_cache()
           ^^^^^^^^^^^^^^^^^^^^
kernels.py:46: in open_cache
    raise PermissionError(f"{cache!r} is locked by pid {os.getpid()}")
E   PermissionError: &lt;object object at 0x7f350ca6f820&gt; is locked by pid 21689</failure></testcase><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>