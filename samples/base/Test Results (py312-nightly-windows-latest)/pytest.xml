<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="5" skipped="1" tests="10" time="0.159" timestamp="2027-01-04T11:17:43.258209+00:00" hostname="runner"><testcase classname="tests.test_kernels" name="test_softmax[float32]" time="0.014" /><testcase classname="tests.test_kernels" name="test_softmax[float64]" time="0.001" /><testcase classname="tests.test_kernels" name="test_running_mean" time="0.009"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1994 / 2000 (99.7%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.7247699499130249 (ACTUAL), 0.7247699771160931 (DESIRED)&#10; [1]: 0.41631990671157837 (ACTUAL), 0.4163199042704852 (DESIRED)&#10; [2]: 0.3679373264312744 (ACTUAL), 0.367937323251973 (DESIRED)&#10; [3]: 0.31571829319000244 (ACTUAL), 0.315718280947542 (DESIRED)&#10; [5]: 0.4041677713394165 (ACTUAL), 0.40416777529583175 (DESIRED)&#10;[+6 more lines; full report in element text]">tests/test_kernels.py:22: in test_running_mean
    np.testing.assert_allclose(kernels.running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1994 / 2000 (99.7%)
E   First 5 mismatches are at indices:
E    [0]: 0.7247699499130249 (ACTUAL), 0.7247699771160931 (DESIRED)
E    [1]: 0.41631990671157837 (ACTUAL), 0.4163199042704852 (DESIRED)
E    [2]: 0.3679373264312744 (ACTUAL), 0.367937323251973 (DESIRED)
E    [3]: 0.31571829319000244 (ACTUAL), 0.315718280947542 (DESIRED)
E    [5]: 0.4041677713394165 (ACTUAL), 0.40416777529583175 (DESIRED)
E   Max absolute difference among violations: 9.1064693e-07
E   Max relative difference among violations: 1.82968993e-06
E    ACTUAL: array([0.72477 , 0.41632 , 0.367937, ..., 0.49955 , 0.499453, 0.499458],
E         shape=(2000,))
E    DESIRED: array([0.72477 , 0.41632 , 0.367937, ..., 0.499549, 0.499453, 0.499457],
E         shape=(2000,))</failure></testcase><testcase classname="tests.test_kernels" name="test_dot" time="0.001"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1014 / 1024 (99%)&#10;First 5 mismatches are at indices:&#10; [0, 0]: 7.340171813964844 (ACTUAL), 7.3401714401698825 (DESIRED)&#10; [0, 1]: 6.273159027099609 (ACTUAL), 6.273158936294251 (DESIRED)&#10; [0, 2]: 7.654572010040283 (ACTUAL), 7.654572158670801 (DESIRED)&#10; [0, 3]: 7.308575630187988 (ACTUAL), 7.3085757546003425 (DESIRED)&#10; [0, 4]: 6.479545593261719 (ACTUAL), 6.479545229961704 (DESIRED)&#10;[+8 more lines; full report in element text]">tests/test_kernels.py:27: in test_dot
    np.testing.assert_allclose(kernels.dot(left, right), left @ right, rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1014 / 1024 (99%)
E   First 5 mismatches are at indices:
E    [0, 0]: 7.340171813964844 (ACTUAL), 7.3401714401698825 (DESIRED)
E    [0, 1]: 6.273159027099609 (ACTUAL), 6.273158936294251 (DESIRED)
E    [0, 2]: 7.654572010040283 (ACTUAL), 7.654572158670801 (DESIRED)
E    [0, 3]: 7.308575630187988 (ACTUAL), 7.3085757546003425 (DESIRED)
E    [0, 4]: 6.479545593261719 (ACTUAL), 6.479545229961704 (DESIRED)
E   Max absolute difference among violations: 3.41349082e-06
E   Max relative difference among violations: 3.11969368e-07
E    ACTUAL: array([[7.340172, 6.273159, 7.654572, ..., 9.292182, 7.279687, 9.610401],
E          [7.36365 , 6.401894, 7.819504, ..., 9.133561, 6.604396, 9.315886],
E          [6.743347, 6.880443, 7.852139, ..., 9.12109 , 6.761896, 9.178282],...
E    DESIRED: array([[7.340171, 6.273159, 7.654572, ..., 9.292181, 7.279687, 9.6104  ],
E          [7.36365 , 6.401893, 7.819504, ..., 9.13356 , 6.604396, 9.315887],
E          [6.743347, 6.880443, 7.852138, ..., 9.121091, 6.761896, 9.178282],...</failure></testcase><testcase classname="tests.test_kernels" name="test_pad_default_width" time="0.000"><failure message="KeyError: 'width'">tests/test_kernels.py:31: in test_pad_default_width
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
E   ValueError: cannot quantize float64 to int4</failure></testcase><testcase classname="tests.test_kernels" name="test_cache" time="0.000"><failure message="PermissionError: &lt;object object at 0x7f3d7bba7820&gt; is locked by pid 21701">tests/test_kernels.py:44: in test_cache
    assert kernels.open_cache()
           ^^^^^^^^^^^^^^^^^^^^
kernels.py:46: in open_cache
    raise PermissionError(f"{cache!r} is locked by pid {os.getpid()}")
E   PermissionError: &lt;object object at 0x7f3d7bba7820&gt; is locked by pid 21701</failure></testcase><testcase classname="tests.test_kernels" name="test_device_copy" time="0.000"><skipped type="pytest.skip" message="needs a GPU">tests/test_kernels.py:47: needs a GPU</skipped></testcase></testsuite></testsuites>