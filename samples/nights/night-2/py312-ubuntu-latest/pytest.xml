<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="2" skipped="0" tests="5" time="0.147" timestamp="2027-01-04T11:39:00.542189+00:00" hostname="runner"><testcase classname="nightly.test_nightly" name="test_resize[4]" time="0.018" /><testcase classname="nightly.test_nightly" name="test_resize[16]" time="0.009" /><testcase classname="nightly.test_nightly" name="test_thumbnail" time="0.000" /><testcase classname="nightly.test_nightly" name="test_running_mean" time="0.009"><failure message="AssertionError: &#10;Not equal to tolerance rtol=1e-09, atol=0&#10;&#10;Mismatched elements: 1998 / 2000 (99.9%)&#10;First 5 mismatches are at indices:&#10; [0]: 0.37852218747138977 (ACTUAL), 0.3785221883399955 (DESIRED)&#10; [1]: 0.4365290403366089 (ACTUAL), 0.4365290369202894 (DESIRED)&#10; [2]: 0.31898772716522217 (ACTUAL), 0.31898773254207385 (DESIRED)&#10; [3]: 0.24190136790275574 (ACTUAL), 0.2419013689146209 (DESIRED)&#10; [4]: 0.19874105453491211 (ACTUAL), 0.19874105183209015 (DESIRED)&#10;[+6 more lines; full report in element text]">nightly/test_nightly.py:52: in test_running_mean
    np.testing.assert_allclose(running_mean(values), np.cumsum(values) / np.arange(1, 2001), rtol=1e-9)
E   AssertionError: 
E   Not equal to tolerance rtol=1e-09, atol=0
E   
E   Mismatched elements: 1998 / 2000 (99.9%)
E   First 5 mismatches are at indices:
E    [0]: 0.37852218747138977 (ACTUAL), 0.3785221883399955 (DESIRED)
E    [1]: 0.4365290403366089 (ACTUAL), 0.4365290369202894 (DESIRED)
E    [2]: 0.31898772716522217 (ACTUAL), 0.31898773254207385 (DESIRED)
E    [3]: 0.24190136790275574 (ACTUAL), 0.2419013689146209 (DESIRED)
E    [4]: 0.19874105453491211 (ACTUAL), 0.19874105183209015 (DESIRED)
E   Max absolute difference among violations: 4.94180848e-07
E   Max relative difference among violations: 9.90503476e-07
E    ACTUAL: array([0.378522, 0.436529, 0.318988, ..., 0.498456, 0.498634, 0.498778],
E         shape=(2000,))
E    DESIRED: array([0.378522, 0.436529, 0.318988, ..., 0.498457, 0.498634, 0.498778],
E         shape=(2000,))</failure></testcase><testcase classname="nightly.test_nightly" name="test_download" time="0.000"><failure message="ConnectionResetError: the model server hung up">nightly/test_nightly.py:56: in test_download
    assert download()
           ^^^^^^^^^^
nightly/test_nightly.py:32: in download
    raise ConnectionResetError("the model server hung up")
E   ConnectionResetError: the model server hung up</failure></testcase></testsuite></testsuites>