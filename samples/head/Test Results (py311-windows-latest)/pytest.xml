<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="1" tests="10" time="0.151" timestamp="2027-01-04T11:17:44.253926+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.018" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.008"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.18505859375 (ACTUAL), 0.18508680116220333 (DESIRED)&#10; [1]: 0.10284423828125 (ACTUAL), 0.10288243196990876 (DESIRED)&#10; [2]: 0.3701171875 (ACTUAL), 0.37010066908399875 (DESIRED)&#10; [3]: 0.36474609375 (ACTUAL), 0.3648470534141601 (DESIRED)&#10; [4]: 0.33828125 (ACTUAL), 0.33846553336153545 (DESIRED)&#10;Max absolute difference among violations: 0.00384583&#10;[+5 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.18505859375 (ACTUAL), 0.18508680116220333 (DESIRED)
E    [1]: 0.10284423828125 (ACTUAL), 0.10288243196990876 (DESIRED)
E    [2]: 0.3701171875 (ACTUAL), 0.37010066908399875 (DESIRED)
E    [3]: 0.36474609375 (ACTUAL), 0.3648470534141601 (DESIRED)
E    [4]: 0.33828125 (ACTUAL), 0.33846553336153545 (DESIRED)
E   Max absolute difference among violations: 0.00384583
E   Max relative difference among violations: 0.00762286
E    ACTUAL: array([0.185059, 0.102844, 0.370117, ..., 0.502753, 0.502751, 0.5025  ],
E         shape=(2000,))
E    DESIRED: array([0.185087, 0.102882, 0.370101, ..., 0.500733, 0.500716, 0.500563],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1014 / 1024 (99%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 7.468617916107178 (ACTUAL), 7.468618449715304 (DESIRED)&#10; [0, 1]: 7.9234209060668945 (ACTUAL), 7.923420928930524 (DESIRED)&#10; [0, 2]: 7.958795547485352 (ACTUAL), 7.958795538715795 (DESIRED)&#10; [0, 3]: 6.475156784057617 (ACTUAL), 6.475157028022738 (DESIRED)&#10; [0, 4]: 7.892587184906006 (ACTUAL), 7.8925877907253215 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1014 / 1024 (99%)
E   First 5 mismatches are at indices:
E    [0, 0]: 7.468617916107178 (ACTUAL), 7.468618449715304 (DESIRED)
E    [0, 1]: 7.9234209060668945 (ACTUAL), 7.923420928930524 (DESIRED)
E    [0, 2]: 7.958795547485352 (ACTUAL), 7.958795538715795 (DESIRED)
E    [0, 3]: 6.475156784057617 (ACTUAL), 6.475157028022738 (DESIRED)
E    [0, 4]: 7.892587184906006 (ACTUAL), 7.8925877907253215 (DESIRED)
E   Max absolute difference among violations: 2.88944472e-06
E   Max relative difference among violations: 3.63375139e-07
E    ACTUAL: array([[7.468618, 7.923421, 7.958796, ..., 5.848863, 7.309861, 6.64599 ],
E          [7.158766, 7.915261, 8.262506, ..., 6.615518, 8.563623, 7.781463],
E          [9.713384, 9.602306, 9.10841 , ..., 8.55546 , 9.645538, 9.067843],...
E    DESIRED: array([[7.468618, 7.923421, 7.958796, ..., 5.848863, 7.309861, 6.64599 ],
E          [7.158766, 7.915261, 8.262506, ..., 6.615518, 8.563623, 7.781463],
E          [9.713384, 9.602307, 9.108411, ..., 8.555461, 9.645538, 9.067844],...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[4]" time="0.000" /><testcase classname="tests.test_kernels" name="test_resize[16]" time="0.000" /><testcase classname="tests.test_kernels" name="test_quantize" time="0.000"><failure message="NotImplementedError: no int4 kernel for per-channel scales">tests/test_kernels.py:40: in test_quantize
    assert kernels.quantize(rng.random(8)).max() &lt; 16
           ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
kernels.py:39: in quantize
    raise NotImplementedError("no int4 kernel for per-channel scales")
E   NotImplementedError: no int4 kernel for per-channel scales</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000"><failure message="PermissionError: &lt;object object at 0x7f2b52b4fb20&gt; is locked by pid 21707">tests/test_kernels.py:44: in test_cache
    assert kernels.open_cache()
           ^^^^^^^^^^^^^^^^^^^^
kernels.py:46: in open_cache
    raise PermissionError(f"{cache!r} is locked by pid {os.getpid()}")
E   PermissionError: &lt;object object at 0x7f2b52b4fb20&gt; is locked by pid 21707</failure></testcase><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>