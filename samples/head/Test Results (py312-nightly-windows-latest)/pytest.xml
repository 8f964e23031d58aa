<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="6" skipped="1" tests="10" time="0.154" timestamp="2027-01-04T11:17:46.143924+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.014" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.009"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.7509765625 (ACTUAL), 0.7507461198405025 (DESIRED)&#10; [1]: 0.8017578125 (ACTUAL), 0.8015635899456448 (DESIRED)&#10; [2]: 0.5699869791666666 (ACTUAL), 0.5700081486755496 (DESIRED)&#10; [3]: 0.62158203125 (ACTUAL), 0.6214953555031377 (DESIRED)&#10; [4]: 0.64765625 (ACTUAL), 0.6478028026337136 (DESIRED)&#10;Max absolute difference among violations: 0.00412668&#10;[+5 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.7509765625 (ACTUAL), 0.7507461198405025 (DESIRED)
E    [1]: 0.8017578125 (ACTUAL), 0.8015635899456448 (DESIRED)
E    [2]: 0.5699869791666666 (ACTUAL), 0.5700081486755496 (DESIRED)
E    [3]: 0.62158203125 (ACTUAL), 0.6214953555031377 (DESIRED)
E    [4]: 0.64765625 (ACTUAL), 0.6478028026337136 (DESIRED)
E   Max absolute difference among violations: 0.00412668
E   Max relative difference among violations: 0.0086282
E    ACTUAL: array([0.750977, 0.801758, 0.569987, ..., 0.495245, 0.495248, 0.49525 ],
E         shape=(2000,))
E    DESIRED: array([0.750746, 0.801564, 0.570008, ..., 0.493163, 0.493136, 0.493176],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1011 / 1024 (98.7%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 6.517094612121582 (ACTUAL), 6.517094314072129 (DESIRED)&#10; [0, 1]: 7.61409854888916 (ACTUAL), 7.614098774376557 (DESIRED)&#10; [0, 2]: 8.08425235748291 (ACTUAL), 8.084253172132279 (DESIRED)&#10; [0, 3]: 6.232659339904785 (ACTUAL), 6.2326591740743496 (DESIRED)&#10; [0, 4]: 7.927028656005859 (ACTUAL), 7.927028389216591 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1011 / 1024 (98.7%)
E   First 5 mismatches are at indices:
E    [0, 0]: 6.517094612121582 (ACTUAL), 6.517094314072129 (DESIRED)
E    [0, 1]: 7.61409854888916 (ACTUAL), 7.614098774376557 (DESIRED)
E    [0, 2]: 8.08425235748291 (ACTUAL), 8.084253172132279 (DESIRED)
E    [0, 3]: 6.232659339904785 (ACTUAL), 6.2326591740743496 (DESIRED)
E    [0, 4]: 7.927028656005859 (ACTUAL), 7.927028389216591 (DESIRED)
E   Max absolute difference among violations: 2.1682865e-06
E   Max relative difference among violations: 2.54708061e-07
E    ACTUAL: array([[6.517095, 7.614099, 8.084252, ..., 5.980788, 7.136402, 7.914416],
E          [8.393988, 8.618888, 8.480796, ..., 7.930711, 7.759161, 8.257676],
E          [8.997881, 8.287644, 8.416604, ..., 7.195945, 8.571732, 9.089764],...
E    DESIRED: array([[6.517094, 7.614099, 8.084253, ..., 5.980787, 7.136402, 7.914416],
E          [8.393988, 8.618888, 8.480796, ..., 7.930711, 7.759161, 8.257676],
E          [8.997881, 8.287644, 8.416604, ..., 7.195946, 8.571731, 9.089765],...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">tests/test_kernels.py:36: in test_resize
    assert len(kernels.resize(rng.random(8), size)) == size
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:33: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">tests/test_kernels.py:36: in test_resize
    assert len(kernels.resize(rng.random(8), size)) == size
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:33: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="NotImplementedError: no int4 kernel for per-channel scales">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:39: in quantize
    raise NotImplementedError("no int4 kernel for per-channel scales")
E   NotImplementedError: no int4 kernel for per-channel scales</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000"><failure message="PermissionError: &lt;object object at 0x7f82b0a6fc20&gt; is locked by pid 21719">tests/test_kernels.py:44: in test_cache
    assert kernels.open_cache()
           ^^^^^^^^^^^^^^^^^^^^
kernels.py:46: in open_cache
    raise PermissionError(f"{cache!r} is locked by pid {os.getpid()}")
E   PermissionError: &lt;object object at 0x7f82b0a6fc20&gt; is locked by pid 21719</failure></testcase><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>