<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="14" skipped="0" tests="14" time="0.382" timestamp="2027-01-04T16:41:33.534654+00:00" hostname="runner"><testcase classname="test_language.Language" name="test_abstract" time="0.001"><failure message="TypeError: Can't instantiate abstract class Till without an implementation for abstract methods 'open', 'ring'">test_language.py:27: in test_abstract
    Till()
E   TypeError: Can't instantiate abstract class Till without an implementation for abstract methods 'open', 'ring'</failure></testcase><testcase classname="test_language.Language" name="test_argument" time="0.000"><failure message="TypeError: Till.ring() missing 1 required positional argument: 'self'">test_language.py:33: in test_argument
    Till.ring()
E   TypeError: Till.ring() missing 1 required positional argument: 'self'</failure></testcase><testcase classname="test_language.Language" name="test_container" time="0.000"><failure message="TypeError: argument of type 'Language' is not a container or iterable">test_language.py:45: in test_container
    print(1 in self)
          ^^^^^^^^^
E   TypeError: argument of type 'Language' is not a container or iterable</failure></testcase><testcase classname="test_language.Language" name="test_division" time="0.000"><failure message="ZeroDivisionError: division by zero">test_language.py:24: in test_division
    print(1.0 / 0)
          ^^^^^^^
E   ZeroDivisionError: division by zero</failure></testcase><testcase classname="test_language.Language" name="test_empty" time="0.000"><failure message="ValueError: max() iterable argument is empty">test_language.py:30: in test_empty
    max([])
E   ValueError: max() iterable argument is empty</failure></testcase><testcase classname="test_language.Language" name="test_guess" time="0.000"><failure message="AttributeError: module 'os' has no attribute 'pth'. Did you mean: 'path'?">test_language.py:16: in test_guess
    os.pth()
    ^^^^^^
E   AttributeError: module 'os' has no attribute 'pth'. Did you mean: 'path'?</failure></testcase><testcase classname="test_language.Language" name="test_index" time="0.000"><failure message="TypeError: string indices must be integers, not 'str'">test_language.py:39: in test_index
    print(os.sep["total"])
          ^^^^^^^^^^^^^^^
E   TypeError: string indices must be integers, not 'str'</failure></testcase><testcase classname="test_language.Language" name="test_key" time="0.000"><failure message="TypeError: cannot use 'list' as a dict key (unhashable type: 'list')">test_language.py:48: in test_key
    print({[]: 1})
          ^^^^^^^
E   TypeError: cannot use 'list' as a dict key (unhashable type: 'list')</failure></testcase><testcase classname="test_language.Language" name="test_number" time="0.000"><failure message="TypeError: float() argument must be a string or a real number, not 'NoneType'">test_language.py:36: in test_number
    float(None)
E   TypeError: float() argument must be a string or a real number, not 'NoneType'</failure></testcase><testcase classname="test_language.Language" name="test_unbound" time="0.000"><failure message="UnboundLocalError: cannot access local variable 'total' where it is not associated with a value">test_language.py:21: in test_unbound
    print(total)
          ^^^^^
E   UnboundLocalError: cannot access local variable 'total' where it is not associated with a value</failure></testcase><testcase classname="test_language.Language" name="test_unpack" time="0.000"><failure message="ValueError: too many values to unpack (expected 2, got 3)">test_language.py:42: in test_unpack
    _, _ = [1, 2, 3]
    ^^^^
E   ValueError: too many values to unpack (expected 2, got 3)</failure></testcase><testcase classname="test_libraries" name="test_raises" time="0.000"><failure message="Failed: DID NOT RAISE KeyError">test_libraries.py:6: in test_raises
    with pytest.raises(KeyError):
         ^^^^^^^^^^^^^^^^^^^^^^^
E   Failed: DID NOT RAISE KeyError</failure></testcase><testcase classname="test_libraries" name="test_values" time="0.007"><failure message="AssertionError: Series are different&#10;&#10;Series values are different (50.0 %)&#10;[index]: [0, 1]&#10;[left]:  [a, b]&#10;[right]: [a, z]&#10;At positional index 1, first diff: b != z">test_libraries.py:11: in test_values
    pd.testing.assert_series_equal(pd.Series(["a", "b"], dtype=object), pd.Series(["a", "z"], dtype=object))
pandas/_libs/testing.pyx:53: in pandas._libs.testing.assert_almost_equal
    ???
pandas/_libs/testing.pyx:171: in pandas._libs.testing.assert_almost_equal
    ???
E   AssertionError: Series are different
E   
E   Series values are different (50.0 %)
E   [index]: [0, 1]
E   [left]:  [a, b]
E   [right]: [a, z]
E   At positional index 1, first diff: b != z</failure></testcase><testcase classname="test_libraries" name="test_length" time="0.001"><failure message="AssertionError: Series are different&#10;&#10;Series length are different&#10;[left]:  1, RangeIndex(start=0, stop=1, step=1)&#10;[right]: 2, RangeIndex(start=0, stop=2, step=1)">test_libraries.py:15: in test_length
    pd.testing.assert_series_equal(pd.Series([1]), pd.Series([1, 2]))
E   AssertionError: Series are different
E   
E   Series length are different
E   [left]:  1, RangeIndex(start=0, stop=1, step=1)
E   [right]: 2, RangeIndex(start=0, stop=2, step=1)</failure></testcase></testsuite></testsuites>