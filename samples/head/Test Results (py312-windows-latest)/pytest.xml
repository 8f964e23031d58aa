<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="1" tests="10" time="0.153" timestamp="2027-01-04T11:17:45.176641+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.012" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.009"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.281005859375 (ACTUAL), 0.2809774143336278 (DESIRED)&#10; [1]: 0.2744140625 (ACTUAL), 0.27438124787780627 (DESIRED)&#10; [2]: 0.23795572916666666 (ACTUAL), 0.23802208799763583 (DESIRED)&#10; [3]: 0.37109375 (ACTUAL), 0.3712847457968884 (DESIRED)&#10; [4]: 0.41640625 (ACTUAL), 0.4163937339970782 (DESIRED)&#10;Max absolute difference among violations: 0.00559459&#10;[+5 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.281005859375 (ACTUAL), 0.2809774143336278 (DESIRED)
E    [1]: 0.2744140625 (ACTUAL), 0.27438124787780627 (DESIRED)
E    [2]: 0.23795572916666666 (ACTUAL), 0.23802208799763583 (DESIRED)
E    [3]: 0.37109375 (ACTUAL), 0.3712847457968884 (DESIRED)
E    [4]: 0.41640625 (ACTUAL), 0.4163937339970782 (DESIRED)
E   Max absolute difference among violations: 0.00559459
E   Max relative difference among violations: 0.01098541
E    ACTUAL: array([0.281006, 0.274414, 0.237956, ..., 0.505005, 0.505003, 0.50525 ],
E         shape=(2000,))
E    DESIRED: array([0.280977, 0.274381, 0.238022, ..., 0.505047, 0.505004, 0.505203],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1014 / 1024 (99%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 10.682796478271484 (ACTUAL), 10.682796004756545 (DESIRED)&#10; [0, 1]: 9.116983413696289 (ACTUAL), 9.116983008666773 (DESIRED)&#10; [0, 2]: 9.126459121704102 (ACTUAL), 9.12645830184572 (DESIRED)&#10; [0, 3]: 8.79696273803711 (ACTUAL), 8.796963255404966 (DESIRED)&#10; [0, 4]: 9.110851287841797 (ACTUAL), 9.11085205002043 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1014 / 1024 (99%)
E   First 5 mismatches are at indices:
E    [0, 0]: 10.682796478271484 (ACTUAL), 10.682796004756545 (DESIRED)
E    [0, 1]: 9.116983413696289 (ACTUAL), 9.116983008666773 (DESIRED)
E    [0, 2]: 9.126459121704102 (ACTUAL), 9.12645830184572 (DESIRED)
E    [0, 3]: 8.79696273803711 (ACTUAL), 8.796963255404966 (DESIRED)
E    [0, 4]: 9.110851287841797 (ACTUAL), 9.11085205002043 (DESIRED)
E   Max absolute difference among violations: 2.1130705e-06
E   Max relative difference among violations: 2.83962353e-07
E    ACTUAL: array([[10.682796,  9.116983,  9.126459, ...,  8.076435,  5.196195,
E            9.59014 ],
E          [ 9.548229,  7.562439,  6.897174, ...,  7.464347,  4.150218,...
E    DESIRED: array([[10.682796,  9.116983,  9.126458, ...,  8.076435,  5.196195,
E            9.59014 ],
E          [ 9.548229,  7.562439,  6.897174, ...,  7.464347,  4.150218,...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000" /><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="NotImplementedError: no int4 kernel for per-channel scales">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:39: in quantize
    raise NotImplementedError("no int4 kernel for per-channel scales")
E   NotImplementedError: no int4 kernel for per-channel scales</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000"><failure message="PermissionError: &lt;object object at 0x7f9b7554fb20&gt; is locked by pid 21713">tests/test_kernels.py:44: in test_cache
    assert kernels.open_cache()
           ^^^^^^^^^^^^^^^^^^^^
kernels.py:46: in open_cache
    raise PermissionError(f"{cache!r} is locked by pid {os.getpid()}")
E   PermissionError: &lt;object object at 0x7f9b7554fb20&gt; is locked by pid 21713</failure></testcase><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>