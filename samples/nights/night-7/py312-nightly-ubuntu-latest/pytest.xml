<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="0" tests="5" time="0.073" timestamp="2027-01-04T11:39:03.288176+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.005"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">nightly/test_nightly.py:43: in test_resize
    assert len(resize(rng.random(8), size)) == size
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:15: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">nightly/test_nightly.py:43: in test_resize
    assert len(resize(rng.random(8), size)) == size
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:15: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:20: in thumbnail
    small = resize(values, 4)
            ^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:15: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.003"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.525390625 (ACTUAL), 0.5255849910017362 (DESIRED)&#10; [1]: 0.541015625 (ACTUAL), 0.5408474594393744 (DESIRED)&#10; [2]: 0.458984375 (ACTUAL), 0.45906456608741225 (DESIRED)&#10; [3]: 0.45263671875 (ACTUAL), 0.4525580137826032 (DESIRED)&#10; [4]: 0.4625 (ACTUAL), 0.46263805514311135 (DESIRED)&#10;Max absolute difference among violations: 0.00335596&#10;[+5 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.525390625 (ACTUAL), 0.5255849910017362 (DESIRED)
E    [1]: 0.541015625 (ACTUAL), 0.5408474594393744 (DESIRED)
E    [2]: 0.458984375 (ACTUAL), 0.45906456608741225 (DESIRED)
E    [3]: 0.45263671875 (ACTUAL), 0.4525580137826032 (DESIRED)
E    [4]: 0.4625 (ACTUAL), 0.46263805514311135 (DESIRED)
E   Max absolute difference among violations: 0.00335596
E   Max relative difference among violations: 0.00671525
E    ACTUAL: array([0.525391, 0.541016, 0.458984, ..., 0.499499, 0.49975 , 0.4995  ],
E         shape=(2000,))
E    DESIRED: array([0.525585, 0.540847, 0.459065, ..., 0.502088, 0.502277, 0.502048],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>