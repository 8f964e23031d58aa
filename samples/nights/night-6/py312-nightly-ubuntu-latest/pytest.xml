<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="4" skipped="0" tests="5" time="0.139" timestamp="2027-01-04T11:39:02.800579+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.012"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">nightly/test_nightly.py:43: in test_resize
    assert len(resize(rng.random(8), size)) == size
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:15: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.000"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">nightly/test_nightly.py:43: in test_resize
    assert len(resize(rng.random(8), size)) == size
               ^^^^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:15: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.001"><failure message="TypeError: interp() got an unexpected keyword argument 'align_corners'">nightly/test_nightly.py:47: in test_thumbnail
    assert len(thumbnail(rng.random(8))) == 4
               ^^^^^^^^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:20: in thumbnail
    small = resize(values, 4)
            ^^^^^^^^^^^^^^^^^
nightly/test_nightly.py:15: in resize
    raise TypeError("interp() got an unexpected keyword argument 'align_corners'")
E   TypeError: interp() got an unexpected keyword argument 'align_corners'</failure></testcase><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.004"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1996 / 2000 (99.8%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.11556098610162735 (ACTUAL), 0.11556098682032256 (DESIRED)&#10; [1]: 0.18270236253738403 (ACTUAL), 0.18270236831553405 (DESIRED)&#10; [2]: 0.41989413897196454 (ACTUAL), 0.41989415241283234 (DESIRED)&#10; [3]: 0.5608813762664795 (ACTUAL), 0.5608814206256529 (DESIRED)&#10; [4]: 0.5853359699249268 (ACTUAL), 0.5853359963482873 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1996 / 2000 (99.8%)
E   First 5 mismatches are at indices:
E    [0]: 0.11556098610162735 (ACTUAL), 0.11556098682032256 (DESIRED)
E    [1]: 0.18270236253738403 (ACTUAL), 0.18270236831553405 (DESIRED)
E    [2]: 0.41989413897196454 (ACTUAL), 0.41989415241283234 (DESIRED)
E    [3]: 0.5608813762664795 (ACTUAL), 0.5608814206256529 (DESIRED)
E    [4]: 0.5853359699249268 (ACTUAL), 0.5853359963482873 (DESIRED)
E   Max absolute difference among violations: 7.78258729e-07
E   Max relative difference among violations: 1.53922458e-06
E    ACTUAL: array([0.115561, 0.182702, 0.419894, ..., 0.50545 , 0.505675, 0.505822],
E         shape=(2000,))
E    DESIRED: array([0.115561, 0.182702, 0.419894, ..., 0.505449, 0.505675, 0.505821],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000" /></testsuite></testsuites>