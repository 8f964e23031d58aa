<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="1" tests="10" time="0.172" timestamp="2027-01-04T11:17:40.349508+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.015" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.005"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1989 / 2000 (99.5%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.4968216121196747 (ACTUAL), 0.4968216140413153 (DESIRED)&#10; [1]: 0.3549121618270874 (ACTUAL), 0.35491215142983557 (DESIRED)&#10; [2]: 0.44513384501139325 (ACTUAL), 0.44513383685916513 (DESIRED)&#10; [3]: 0.34907007217407227 (ACTUAL), 0.3490700581782626 (DESIRED)&#10; [4]: 0.33144071102142336 (ACTUAL), 0.3314407040304017 (DESIRED)&#10;[+6 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1989 / 2000 (99.5%)
E   First 5 mismatches are at indices:
E    [0]: 0.4968216121196747 (ACTUAL), 0.4968216140413153 (DESIRED)
E    [1]: 0.3549121618270874 (ACTUAL), 0.35491215142983557 (DESIRED)
E    [2]: 0.44513384501139325 (ACTUAL), 0.44513383685916513 (DESIRED)
E    [3]: 0.34907007217407227 (ACTUAL), 0.3490700581782626 (DESIRED)
E    [4]: 0.33144071102142336 (ACTUAL), 0.3314407040304017 (DESIRED)
E   Max absolute difference among violations: 3.20362653e-07
E   Max relative difference among violations: 6.58456896e-07
E    ACTUAL: array([0.496822, 0.354912, 0.445134, ..., 0.486144, 0.486393, 0.486402],
E         shape=(2000,))
E    DESIRED: array([0.496822, 0.354912, 0.445134, ..., 0.486144, 0.486393, 0.486402],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.002"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1010 / 1024 (98.6%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 5.767787456512451 (ACTUAL), 5.767787943287916 (DESIRED)&#10; [0, 1]: 7.009342193603516 (ACTUAL), 7.00934202522447 (DESIRED)&#10; [0, 2]: 7.220316410064697 (ACTUAL), 7.22031688282898 (DESIRED)&#10; [0, 3]: 6.981392860412598 (ACTUAL), 6.981393025989552 (DESIRED)&#10; [0, 4]: 7.246608734130859 (ACTUAL), 7.246608177606889 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1010 / 1024 (98.6%)
E   First 5 mismatches are at indices:
E    [0, 0]: 5.767787456512451 (ACTUAL), 5.767787943287916 (DESIRED)
E    [0, 1]: 7.009342193603516 (ACTUAL), 7.00934202522447 (DESIRED)
E    [0, 2]: 7.220316410064697 (ACTUAL), 7.22031688282898 (DESIRED)
E    [0, 3]: 6.981392860412598 (ACTUAL), 6.981393025989552 (DESIRED)
E    [0, 4]: 7.246608734130859 (ACTUAL), 7.246608177606889 (DESIRED)
E   Max absolute difference among violations: 2.63594909e-06
E   Max relative difference among violations: 3.02015007e-07
E    ACTUAL: array([[5.767787, 7.009342, 7.220316, ..., 6.306357, 7.805588, 7.273533],
E          [6.758183, 9.101631, 8.987642, ..., 8.869567, 7.697376, 9.614279],
E          [5.367554, 7.205749, 6.629968, ..., 6.630685, 7.934836, 7.440277],...
E    DESIRED: array([[5.767788, 7.009342, 7.220317, ..., 6.306358, 7.805588, 7.273533],
E          [6.758183, 9.101631, 8.987643, ..., 8.869566, 7.697376, 9.614279],
E          [5.367554, 7.205749, 6.629968, ..., 6.630685, 7.934836, 7.440277],...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000"><failure message="KeyError: 'width'">tests/test_kernels.py:31: in test_pad_default_width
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