<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="1" tests="10" time="0.164" timestamp="2027-01-04T11:17:41.450793+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.013" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.005"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1996 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.04005137458443642 (ACTUAL), 0.04005137395244718 (DESIRED)&#10; [1]: 0.3112153708934784 (ACTUAL), 0.3112153689820191 (DESIRED)&#10; [2]: 0.2945077419281006 (ACTUAL), 0.29450774249970735 (DESIRED)&#10; [3]: 0.38485169410705566 (ACTUAL), 0.3848516999504701 (DESIRED)&#10; [4]: 0.4360771179199219 (ACTUAL), 0.43607712123631337 (DESIRED)&#10;[+6 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1996 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.04005137458443642 (ACTUAL), 0.04005137395244718 (DESIRED)
E    [1]: 0.3112153708934784 (ACTUAL), 0.3112153689820191 (DESIRED)
E    [2]: 0.2945077419281006 (ACTUAL), 0.29450774249970735 (DESIRED)
E    [3]: 0.38485169410705566 (ACTUAL), 0.3848516999504701 (DESIRED)
E    [4]: 0.4360771179199219 (ACTUAL), 0.43607712123631337 (DESIRED)
E   Max absolute difference among violations: 5.72610683e-07
E   Max relative difference among violations: 1.15141737e-06
E    ACTUAL: array([0.040051, 0.311215, 0.294508, ..., 0.499419, 0.499504, 0.499657],
E         shape=(2000,))
E    DESIRED: array([0.040051, 0.311215, 0.294508, ..., 0.499419, 0.499504, 0.499657],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.002"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1011 / 1024 (98.7%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 6.967771530151367 (ACTUAL), 6.9677723849062785 (DESIRED)&#10; [0, 1]: 6.712262153625488 (ACTUAL), 6.712262219749572 (DESIRED)&#10; [0, 2]: 7.892491817474365 (ACTUAL), 7.892492266170445 (DESIRED)&#10; [0, 4]: 5.978473663330078 (ACTUAL), 5.97847380144681 (DESIRED)&#10; [0, 5]: 7.320197105407715 (ACTUAL), 7.32019783718818 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1011 / 1024 (98.7%)
E   First 5 mismatches are at indices:
E    [0, 0]: 6.967771530151367 (ACTUAL), 6.9677723849062785 (DESIRED)
E    [0, 1]: 6.712262153625488 (ACTUAL), 6.712262219749572 (DESIRED)
E    [0, 2]: 7.892491817474365 (ACTUAL), 7.892492266170445 (DESIRED)
E    [0, 4]: 5.978473663330078 (ACTUAL), 5.97847380144681 (DESIRED)
E    [0, 5]: 7.320197105407715 (ACTUAL), 7.32019783718818 (DESIRED)
E   Max absolute difference among violations: 2.61873767e-06
E   Max relative difference among violations: 2.69655937e-07
E    ACTUAL: array([[6.967772, 6.712262, 7.892492, ..., 7.379693, 7.065657, 6.545043],
E          [7.726824, 8.205246, 8.074816, ..., 6.614132, 7.260581, 6.91711 ],
E          [8.693756, 8.929445, 8.606018, ..., 7.744745, 8.357676, 8.792038],...
E    DESIRED: array([[6.967772, 6.712262, 7.892492, ..., 7.379693, 7.065657, 6.545043],
E          [7.726824, 8.205247, 8.074816, ..., 6.614131, 7.260581, 6.91711 ],
E          [8.693755, 8.929446, 8.606019, ..., 7.744744, 8.357676, 8.792038],...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000"><failure message="KeyError: 'width'">tests/test_kernels.py:31: in test_pad_default_width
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