<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="0" tests="5" time="0.072" timestamp="2027-01-04T11:39:03.692558+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.004"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">nightly/test_nightly.py:43: in test_resize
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
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.003"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 2000 / 2000 (100%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.86669921875 (ACTUAL), 0.8667076808284581 (DESIRED)&#10; [1]: 0.55517578125 (ACTUAL), 0.5551434181394898 (DESIRED)&#10; [2]: 0.626953125 (ACTUAL), 0.6270539560849846 (DESIRED)&#10; [3]: 0.54833984375 (ACTUAL), 0.5484252335045627 (DESIRED)&#10; [4]: 0.525390625 (ACTUAL), 0.5253115108014498 (DESIRED)&#10;Max absolute difference among violations: 0.00463457&#10;[+5 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 2000 / 2000 (100%)
E   First 5 mismatches are at indices:
E    [0]: 0.86669921875 (ACTUAL), 0.8667076808284581 (DESIRED)
E    [1]: 0.55517578125 (ACTUAL), 0.5551434181394898 (DESIRED)
E    [2]: 0.626953125 (ACTUAL), 0.6270539560849846 (DESIRED)
E    [3]: 0.54833984375 (ACTUAL), 0.5484252335045627 (DESIRED)
E    [4]: 0.525390625 (ACTUAL), 0.5253115108014498 (DESIRED)
E   Max absolute difference among violations: 0.00463457
E   Max relative difference among violations: 0.00897762
E    ACTUAL: array([0.866699, 0.555176, 0.626953, ..., 0.513013, 0.512756, 0.513   ],
E         shape=(2000,))
E    DESIRED: array([0.866708, 0.555143, 0.627054, ..., 0.510263, 0.510113, 0.510249],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>